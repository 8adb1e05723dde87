// The public surface of each release. These tests stay for good: add to them, and never loosen them.
import { readFile } from "node:fs/promises";
import { attributes } from "../released/attributes.js";
import { CALLS, LINKS, PAGE_LINKS, call, observe } from "../released/cases.js";
import { LATER_LINKS } from "../released/later.js";
import { button, expect, expectMove, expectPosition, test } from "./fixtures.js";

const recorded = JSON.parse(await readFile("tests/released/recorded.json", "utf8"));
const tower = (page) => page.locator("hanoi-tower");
// Play's plan gave the game away, so it waits for its button.
const corrected = (link, seen) =>
  link.startsWith("mode=play")
    ? { parts: seen.parts.replace(/ \.diagram/, ""), current: undefined, hidesPlan: undefined }
    : {};
// The listing prints where it used to fill a buffer. The running line is still the one that does the same.
const withoutBuffer = ({ line, ...seen }) => ({
  ...seen,
  ...(line && { line: /print|out\b|console/.test(line) ? "prints" : line }),
});
const expectAsRecorded = (page, link, seen) =>
  expect
    .poll(() => page.locator(".widget").evaluate(observe).then(withoutBuffer), { message: link })
    .toEqual({ ...withoutBuffer(seen[link]), ...corrected(link, seen[link]) });

test("every link opens as it did", async ({ page, open }) => {
  for (const link of [...LINKS, ...PAGE_LINKS]) {
    await page.goto("about:blank");
    await open(link);
    await expectAsRecorded(page, link, recorded.page);
  }
});

test("every attribute works as it did", async ({ page, post }) => {
  for (const link of LINKS) {
    await post(`<hanoi-tower ${attributes(link)}></hanoi-tower>`);
    await expectAsRecorded(page, link, recorded.element);
  }
});

test("the links of later formats open, as links and as attributes", async ({ page, open, post }) => {
  for (const [link, pegs, part, text] of LATER_LINKS) {
    for (const show of [
      () => page.goto("about:blank").then(() => open(link)),
      () => post(`<hanoi-tower ${attributes(link)}>`),
    ]) {
      await show();
      await expect(page.locator(part), link).toContainText(text);
      await expect(page.getByRole("alert"), link).toHaveCount(0);
      if (pegs) await expectPosition(page, pegs);
    }
  }
});

test("every function answers as it did", async ({ page, post, site }) => {
  await post("");
  for (const one of CALLS) {
    const name = JSON.stringify(one);
    expect(await page.evaluate(call, [site.url, ...one]), name).toEqual(recorded.calls[name]);
  }
});

test("step, play, pause and hanoi-step", async ({ page, post }) => {
  await post(`<div><hanoi-tower n="64" speed="4"></hanoi-tower></div><script>
    const figure = document.querySelector("hanoi-tower"), heard = [];
    figure.parentNode.addEventListener("hanoi-step", (event) => heard.push(event.detail));
  </script>`);
  await expectPosition(page, "1".repeat(64));
  for (const [value, step] of [
    ["5", 5n],
    ["2n ** 63n", 2n ** 63n],
    ["'18446744073709551615'", 2n ** 64n - 1n],
    ["0", 0n],
  ])
    expect(await page.evaluate(`figure.step = ${value}, figure.step`)).toBe(step);
  expect(await page.evaluate("heard")).toEqual([
    { step: 5n, disk: 1, from: 3, to: 1 },
    { step: 2n ** 63n, disk: 64, from: 1, to: 3 },
    { step: 2n ** 64n - 1n, disk: 1, from: 2, to: 3 },
    { step: 0n, disk: null, from: null, to: null },
  ]);
  await expect(page.evaluate("figure.step = 2 ** 60")).rejects.toThrow("BigInt");
  await page.evaluate("heard.length = 0, figure.play()");
  await expect.poll(() => page.evaluate("heard.length")).toBeGreaterThan(2);
  await page.evaluate("figure.pause()");
  await expect(button(page, "Pause")).toHaveCount(0);
  expect(await page.evaluate("heard[0].step")).toBe(1n);
  await page.evaluate("figure.play(), figure.step = 9");
  await expect(button(page, "Pause")).toHaveCount(0);
  await expectMove(page, 9);
});

test("a changed attribute keeps what the reader chose", async ({ page, post }) => {
  await post('<hanoi-tower n="4" step="8"></hanoi-tower>');
  await button(page, "Next move").click();
  await tower(page).evaluate((figure) => figure.setAttribute("pegs", "A,B,C"));
  await expect(page.locator(".peg-name")).toHaveText(["A", "B", "C"]);
  await expectMove(page, 9);
  await tower(page).evaluate((figure) => figure.setAttribute("step", "2"));
  await expectMove(page, 2);
  expect(await tower(page).evaluate((figure) => figure.shadowRoot.mode)).toBe("open");
});

const COLOURS = {
  background: [".widget", "background-color"],
  surface: [".stage", "background-color"],
  shade: [".done > .card", "fill"],
  text: [".caption", "color"],
  muted: [".panel-head p", "color"],
  line: [".widget", "border-top-color"],
  stroke: [".edge", "stroke"],
  accent: ["[aria-current=step] > .card", "fill"],
  "on-accent": ["[aria-current=step] > .label", "fill"],
  wash: [".waiting > .card", "fill"],
  warning: [".refused", "stroke"],
  "warning-wash": [".verdict.wrong", "background-color"],
  peg: [".wood", "fill"],
  "disk-text": [".disk-number", "fill"],
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8].map((n) => [`disk-${n}`, [`[data-disk='${n}'] rect`, "fill"]]),
  ),
};

test("every CSS variable reaches what it names", async ({ page, post }) => {
  const variables = [
    ...Object.entries(COLOURS).map(([name, target], index) => [name, `rgb(${index}, 9, 9)`, ...target]),
    ["height", "700px", ".widget", "height"],
    ["radius", "3px", ".widget", "border-top-left-radius"],
    ["font", "cursive", ".caption", "font-family"],
    ["code-font", "fantasy", ".code-line code", "font-family"],
  ];
  await post(`<style>hanoi-tower { ${variables.map(([name, value]) => `--hanoi-${name}: ${value};`).join("")} }</style>
    <hanoi-tower n="8" step="3" panels="board,tree,code"></hanoi-tower>
    <hanoi-tower mode="check" text="1 3&#10;1 3&#10;1 2" step="2"></hanoi-tower>`);
  for (const [name, value, selector, property] of variables)
    await expect(page.locator(selector).first(), name).toHaveCSS(property, value);
});

test("the snippets that Share wrote still work", async ({ page, post, site }) => {
  await post(
    `<script type="module" src="${site.url}embed.js"></script>
     <hanoi-tower n="4" step="8" style="display:block;min-height:580px;--hanoi-height:580px"><a href="x">x</a></hanoi-tower>
     <iframe src="${site.url}?n=4&amp;step=9&amp;lang=en&amp;embed=1" title="x" width="100%" height="580" frameborder="0"></iframe>`,
    { script: false },
  );
  await expectMove(page, 8);
  expect((await tower(page).boundingBox()).height).toBe(580);
  await expectMove(page.frameLocator("iframe"), 9);
});

test("the entry files are there", async ({ page, site }) => {
  for (const file of ["index.html", "standalone.html"]) {
    await page.goto(`${site.url}${file}?n=4&step=8`);
    await expectMove(page, 8);
  }
  for (const lang of ["en", "ko"]) {
    await page.goto(`${site.url}tutorial/${lang}.html`);
    await tower(page).first().scrollIntoViewIfNeeded();
    await expect(page.locator(`.widget[lang=${lang}] [data-disk]`).first()).toBeVisible();
  }
  const manifest = JSON.parse(await readFile("dist/package.json", "utf8"));
  expect(manifest).toMatchObject({ name: "hanoi-in-order", main: "embed.js", types: "embed.d.ts" });
  expect(await readFile("dist/embed.d.ts", "utf8")).toContain("HanoiTowerElement");
});
