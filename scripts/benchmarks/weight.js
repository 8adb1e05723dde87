import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

/** The most bytes, gzipped, that a first view may transfer. */
export const BUDGET = 150_000;

/**
 * The gzipped size of all that a page asks `site` for until it is at rest.
 * @param {import("@playwright/test").Page} page
 * @param {import("./run.js").Site} site
 * @param {() => Promise<unknown>} visit
 */
export async function transferred(page, site, visit) {
  /** @type {Set<string>} */
  const files = new Set(["icon.svg"]);
  page.on("request", (request) => {
    if (request.url().startsWith(site.url))
      files.add(
        request
          .url()
          .slice(site.url.length)
          .replace(/[?#].*/, "") || "index.html",
      );
  });
  await visit();
  await page.locator("[data-disk]").first().waitFor();
  await page.waitForLoadState("networkidle");
  const sizes = await Promise.all(
    [...files].map(async (file) => gzipSync(await readFile(`dist/${file}`)).length),
  );
  return sizes.reduce((sum, size) => sum + size);
}

/** @type {import("./run.js").Benchmark} */
export async function weight(page, site) {
  const first = await transferred(page, site, () => page.goto(site.url));
  const whole = await transferred(page, site, () => page.goto(`${site.url}?mode=play`));
  return [
    {
      name: "first view, in kB of gzip",
      value: first / 1000,
      most: BUDGET / 1000,
      detail: `a link to Play takes ${(whole / 1000).toFixed(0)} kB`,
    },
  ];
}
