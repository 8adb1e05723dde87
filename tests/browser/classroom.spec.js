import { button, expect, expectAccessible, expectMove, node, param, test } from "./fixtures.js";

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
