// What a post, a browser or a reader may do around a figure.
import { readFile, readdir } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { button, expect, expectMove, mountAll, test } from "./fixtures.js";

const FIGURE = '<hanoi-tower step="4"></hanoi-tower>';

/** How light a colour of an element is, from 0 to 255. */
const lightness = (locator, property) =>
  locator.first().evaluate((element, property) => {
    const [red, green, blue] = getComputedStyle(element)[property].match(/\d+/g).map(Number);
    return (red + green + blue) / 3;
  }, property);

test("theme=page follows the post's own switch, and not the system", async ({ page, post }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await post(`<style>body { background: #fff } .night body { background: oklch(20% 0 0) }</style>
    <hanoi-tower theme="page"></hanoi-tower>`);
  const background = () => lightness(page.locator(".widget"), "backgroundColor");
  await expect.poll(background).toBeGreaterThan(200);
  await page.evaluate(() => document.documentElement.classList.add("night"));
  await expect.poll(background).toBeLessThan(60);
});

for (const colorScheme of ["light", "dark"]) {
  test(`labels stand out in forced ${colorScheme} colours`, async ({ page, post }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    await post('<hanoi-tower theme="light" step="4"></hanoi-tower>');
    const behind = await lightness(page.locator(".stage"), "backgroundColor");
    for (const label of [".peg-name", "[data-move='7'] > .label"])
      expect(Math.abs((await lightness(page.locator(label), "fill")) - behind), label).toBeGreaterThan(150);
  });
}

test("a browser's forced dark mode leaves the figure's colours alone", async ({ page, post, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await post('<hanoi-tower theme="light" step="4"></hanoi-tower>');
  await expectMove(page, 4);
  // The post itself darkens, and shows through the figure's round corners.
  const { x, y, width, height } = await page.locator(".stage").boundingBox();
  const look = () => page.screenshot({ clip: { x, y: y + 20, width, height: height - 20 } });
  const before = await look();
  const browser = await context.newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await look()).equals(before)).toBe(true);
});

test("labels stay legible where a dark mode is forced on a light system", async ({ page, post, context }) => {
  await post('<hanoi-tower theme="light" step="4"></hanoi-tower>');
  const browser = await context.newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await browser.send("Emulation.setEmulatedMedia", {
    features: [{ name: "prefers-color-scheme", value: "light" }],
  });
  await expect.poll(() => lightness(page.locator(".peg-name"), "fill")).toBeGreaterThan(200);
});

test("the figure grows with the reader's default font size", async ({ page, post, context }) => {
  const height = async () => {
    await post(FIGURE);
    await expectMove(page, 4);
    return (await page.locator(".peg-name").first().boundingBox()).height;
  };
  const usual = await height();
  const browser = await context.newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 24, fixed: 20 } });
  expect((await height()) / usual).toBeGreaterThan(1.3);
});

test("the caption goes on changing after a translator has replaced its text", async ({ page, post }) => {
  await post(FIGURE);
  await expectMove(page, 4);
  await page.locator(".caption").evaluate((caption) => {
    const [walker, texts] = [document.createTreeWalker(caption, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: "übersetzt" }));
  });
  await button(page, "Next move").click();
  await expect(page.locator(".caption")).toHaveText(/^Move 5 of 7\.[^ü]*$/);
});

test("an element that is moved into another document keeps its styles and its step", async ({
  page,
  post,
}) => {
  await post(`${FIGURE}<iframe width="700" height="700"></iframe>`);
  await button(page, "Next move").click();
  await page.evaluate(() => frames[0].document.body.append(document.querySelector("hanoi-tower")));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[data-disk='1'] rect")).toHaveCSS("fill", "rgb(242, 155, 136)");
  await button(frame, "Next move").click();
  await expectMove(frame, 6);
});

test("on narrower paper, with no script to measure again, nothing is cropped", async ({
  page,
  post,
  context,
}) => {
  await post('<hanoi-tower n="4" step="15"></hanoi-tower>');
  await expectMove(page, 15);
  const browser = await context.newCDPSession(page);
  await browser.send("Emulation.setScriptExecutionDisabled", { value: true });
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 700, height: 900 });
  for (const [part, panel] of [
    ["[data-disk='4']", ".board-panel"],
    ["[data-move='15']", ".tree-panel"],
  ]) {
    const [inner, outer] = await Promise.all([part, panel].map((one) => page.locator(one).boundingBox()));
    expect(inner.x + inner.width, part).toBeLessThanOrEqual(outer.x + outer.width);
    expect(inner.y + inner.height, part).toBeLessThanOrEqual(outer.y + outer.height);
  }
});

test("an iframe's link covers no control", async ({ page, open }) => {
  for (const width of [320, 720])
    for (const query of ["", "panels=tree", "panels=code", "mode=check&text=1+2", "mode=countdown"]) {
      await page.setViewportSize({ width, height: 500 });
      await open(`embed=1&${query}`);
      const covered = await page.getByRole("link", { name: "Open in the full page" }).evaluate((link) => {
        const words = link.getBoundingClientRect();
        const meets = (box) =>
          box.left < words.right &&
          words.left < box.right &&
          box.top < words.bottom &&
          words.top < box.bottom;
        const controls = [...link.getRootNode().querySelectorAll("button, select, input, textarea")];
        return controls.filter((one) => meets(one.getBoundingClientRect())).map((one) => one.outerHTML);
      });
      expect(covered, `${width} ${query}`).toEqual([]);
    }
});

test("a figure without its full controls is as high as its content", async ({ page, post }) => {
  await post(`<hanoi-tower panels="board" controls="none" caption="none"></hanoi-tower>
    <hanoi-tower panels="board" controls="steps" caption="&lt;b>Mine"></hanoi-tower>`);
  await mountAll(page);
  const [bare, stepped] = await page.locator("hanoi-tower").all();
  await expect(bare.getByRole("button")).toHaveCount(0);
  expect((await bare.boundingBox()).height).toBeLessThan(260);
  await expect(stepped.getByRole("button")).toHaveCount(4);
  await expect(stepped.locator(".caption")).toHaveText("<b>Mine");
});

test("standalone.html offers no script that is not there", async ({ page }) => {
  await page.goto(String(pathToFileURL("dist/standalone.html")));
  await page.locator(".share-button").click();
  await expect(page.getByRole("button", { name: "A picture" })).toBeVisible();
  await expect(page.getByRole("button", { name: "My own HTML" })).toHaveCount(0);
});

test("every link between the documents in dist/ leads somewhere", async () => {
  const files = await readdir("dist");
  const texts = await Promise.all(
    files.filter((file) => file.endsWith(".md")).map((file) => readFile(`dist/${file}`, "utf8")),
  );
  const targets = [...texts.join().matchAll(/\]\(([^)#]+)/g)].map(([, target]) => target);
  expect(targets).toContain("hosts.md");
  expect(targets.filter((target) => !files.includes(target))).toEqual([]);
});
