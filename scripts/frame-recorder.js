// Turns the live page into the templates that src/host/shim/page.js chooses from.

/** A tall window, a laptop and a phone. Other screens scale the nearest. */
const ROOMS = {
  tall: { width: 1440, height: 900 },
  wide: { width: 1280, height: 720 },
  narrow: { width: 360, height: 640 },
};
const LOADING = { en: "Loading…", ko: "불러오는 중…" };

/**
 * @param {Element} widget
 * @param {string} loading
 */
function withoutControls(widget, loading) {
  const copy = /** @type {Element} */ (widget.cloneNode(true));
  const controls = "header > :not(h1), .depth, .spark, [data-toggle], .tabs, .drawers";
  copy.querySelectorAll(controls).forEach((control) => control.remove());
  const status = Object.assign(document.createElement("p"), { className: "loading", textContent: loading });
  copy.querySelector(".transport")?.replaceWith(status);
  // A strict content security policy blocks a style attribute.
  for (const element of [copy, ...copy.querySelectorAll("*")])
    for (const name of element.getAttributeNames())
      if (/^(aria-.*|role|style|tabindex)$/.test(name)) element.removeAttribute(name);
  copy.className = "root prerendered page";
  return copy.outerHTML.replaceAll("<!---->", "");
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 */
export async function recordFirstFrames(page, address) {
  let templates = "";
  for (const [lang, loading] of Object.entries(LOADING))
    for (const [room, size] of Object.entries(ROOMS)) {
      await page.setViewportSize(size);
      await page.goto(`${address}?lang=${lang}`, { waitUntil: "networkidle" });
      await page.locator(".widget [data-call]").first().waitFor();
      const frame = await page.locator(".widget").evaluate(withoutControls, loading);
      templates += `<template class="${room}" lang="${lang}">${frame}</template>\n`;
    }
  return templates;
}
