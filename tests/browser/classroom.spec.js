import { readFile } from "node:fs/promises";
import { serve } from "../../scripts/static-server.js";
import { button, enter, expect, expectAccessible, expectMove, node, param, tab, test } from "./fixtures.js";

test("a worksheet and its key are one page each, on A4 and on Letter", async ({ page, open }) => {
  for (const query of ["n=2", "n=3", "n=4&pegs=Left,Middle,Right", "n=5&lang=ko&theme=dark"]) {
    await open(`mode=worksheet&seed=5&${query}`);
    await expect(page.locator(".papers > *")).toHaveCount(2);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), `${query} ${format}`).toHaveLength(2);
    }
  }
  await expectAccessible(page);
  const colours = await page
    .locator(".papers :is(text, rect, path, h2, p, li)")
    .evaluateAll((all) =>
      all.flatMap((part) => ["color", "fill", "stroke"].map((name) => getComputedStyle(part)[name])),
    );
  expect([...new Set(colours)].filter((colour) => !/^(none|rgba?\((\d+), \2, \2\b.*)$/.test(colour))).toEqual(
    [],
  );
});

test("a worksheet keeps its seed, and says which sizes it has", async ({ page, open }) => {
  await open("mode=worksheet&n=4");
  await expect.poll(() => param(page, "seed")).toMatch(/^\d+$/);
  const sheet = await page.locator(".papers").textContent();
  await page.reload();
  await expect(page.locator(".papers")).toHaveText(sheet);
  await button(page, "Another sheet").click();
  await expect(page.locator(".papers")).not.toHaveText(sheet);
  await open("mode=worksheet&n=64");
  await expect(page.getByRole("alert")).toContainText("2 to 5 disks");
});

test("Teach gives a worksheet with no answers, and a link to one round", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("n=4");
  await button(page, "Teach").click();
  await button(page, "Copy a link to ten questions").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\?mode=practice&seed=\d+$/);
  await button(page, "Worksheet").click();
  await expect(page.locator(".key pre")).toContainText("hanoi(n - 1, spare, goal, start)");
  await button(page, "With answers").click();
  await expect.poll(() => param(page, "key")).toBe("0");
  await page.reload();
  await expect(page.locator(".paper > :last-child")).toHaveText(["def hanoi(n, start, goal, spare):"]);
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("a clicker steps, and B hides what comes next", async ({ page, open }) => {
    await open();
    await button(page, "Teach").click();
    await button(page, "Present this screen").click();
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
    for (const key of ["PageDown", "PageDown", "PageDown", "PageUp", "b"]) await page.keyboard.press(key);
    await expectMove(page, 2);
    await expect(node(page, 3)).toHaveText("?");
    await page.keyboard.press(".");
    await expect(node(page, 3)).toContainText("3 → 2");
    await button(page, "Stop presenting").click();
    await expect.poll(() => param(page, "present")).toBe(null);
  });

  test("the tree stays beside the code", async ({ page, open }) => {
    await open("present&open=code&step=2");
    for (const part of [".board", ".diagram", ".code-line[aria-current]"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.98 });
  });

  test("no text is under 24 px", async ({ page, open }) => {
    const small = (widget) =>
      [...widget.querySelectorAll("*")]
        .filter((part) => [...part.childNodes].some((child) => child.nodeType === 3 && child.data.trim()))
        .filter((part) => part.checkVisibility() && part.getBoundingClientRect().width > 3)
        .filter((part) => {
          const { width } = part.getBoundingClientRect();
          const scale = part.getBBox ? width / part.getBBox().width : part.currentCSSZoom;
          return parseFloat(getComputedStyle(part).fontSize) * scale < 23.9;
        })
        .map((part) => part.outerHTML.slice(0, 80));
    for (const query of [
      "step=3",
      "n=4&open=code&lang=ko",
      "mode=practice&seed=1",
      "mode=play&map",
      "mode=countdown",
    ]) {
      await open(`present&${query}`);
      await expect.poll(() => page.locator(".widget").evaluate(small), { message: query }).toEqual([]);
    }
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("after one visit every part works with no server, and the page can be installed", async ({
    page,
    context,
  }) => {
    const site = await serve("dist");
    await page.goto(site.url);
    await isKept(page);
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    site.close();
    await page.goto(`${site.url}?n=4&step=8&open=code`);
    await expectMove(page, 8);
    await tab(page, "Check").click();
    await enter(page, "1 2\n1 3\n2 3");
    await expect(page.locator(".verdict")).toContainText("3 moves");
    await tab(page, "Practice").click();
    await expect(page.locator("[data-question]")).toBeVisible();
  });

  test("a redeploy is seen on the next visit", async ({ page }) => {
    const site = await serve("dist");
    await page.goto(site.url);
    await isKept(page);
    const body = (await readFile("dist/index.html", "utf8")).replace(
      "<head>",
      '<head><meta name="redeployed">',
    );
    site.pages.set(`${new URL(site.url).pathname}index.html`, { body });
    await page.reload();
    await expect(page.locator("meta[name=redeployed]")).toHaveCount(1);
    site.close();
  });

  test("an element and an iframe register nothing", async ({ page, post, site, context }) => {
    await page.clock.install();
    await post(`<hanoi-tower step="1"></hanoi-tower><iframe src="${site.url}?step=2"></iframe>`);
    await expectMove(page, 1);
    await page.frameLocator("iframe").locator("[data-disk='1']").waitFor();
    await page.clock.runFor(10_000);
    for (const frame of page.frames())
      expect(await frame.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(context.serviceWorkers()).toEqual([]);
  });
});
