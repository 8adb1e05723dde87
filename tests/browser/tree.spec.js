import { PHONE, button, current, expect, expectMove, node, test } from "./fixtures.js";

const boxes = (page) =>
  page
    .locator("[data-move] > .card")
    .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));

test("five disks show whole, in move order, and hold still", async ({ page, open }) => {
  await open("n=5");
  const before = await boxes(page);
  expect(before).toHaveLength(31);
  const centres = before.map(({ x, width }) => x + width / 2);
  expect(centres).toEqual(centres.toSorted((a, b) => a - b));
  for (const move of [1, 16, 31]) {
    await node(page, move).click();
    await expectMove(page, move);
    expect((await boxes(page)).map(({ x, width }) => Math.round(x + width / 2))).toEqual(
      centres.map(Math.round),
    );
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("pointing at a node marks its sub-tower and its span", async ({ page, open }) => {
  await open("n=4");
  await node(page, 12).hover();
  await expect(page.locator(".disk.marked")).toHaveText(["3", "2", "1"]);
  await expect(page.locator(".ruler .span")).toHaveAttribute("x", "53.33%");
});

test("a folded subtree is stepped over", async ({ page, open }) => {
  await open("n=4");
  await node(page, 4).hover();
  await node(page, 4).locator("[data-toggle]").click();
  await expect(node(page, 4)).toContainText("moves 1–7");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Move number")).toHaveValue("7");
  await expectMove(page, 4);
});

for (const layout of ["diagram", "outline"]) {
  test(`the ${layout} works by keyboard`, async ({ page, open }) => {
    await open(`n=20&step=7&tree=${layout}`);
    await current(page).focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(node(page, 10)).toHaveAttribute("aria-expanded", "false");
    for (const key of ["ArrowRight", "End", "Enter"]) await page.keyboard.press(key);
    await expectMove(page, 786432);
    await expect(current(page)).toBeFocused();
    await expect(current(page)).toBeInViewport({ ratio: 0.9 });
  });
}

test("the diagram pans and zooms, and leaves the wheel to the page", async ({ page, open }) => {
  await open("n=30&step=5");
  const before = await current(page).boundingBox();
  await current(page).hover();
  await page.mouse.down();
  await page.mouse.move(before.x - 60, before.y + 20, { steps: 4 });
  await page.mouse.up();
  expect((await current(page).boundingBox()).x).toBeLessThan(before.x - 50);
  await button(page, "Zoom in").click();
  await expect
    .poll(async () => (await current(page).boundingBox()).width)
    .toBeGreaterThan(before.width * 1.3);
  const passes = (view) => view.dispatchEvent(new WheelEvent("wheel", { deltaY: 99, cancelable: true }));
  expect(await page.locator(".viewport").evaluate(passes)).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the outline follows the cursor, and the controls stay in reach", async ({ page, open }) => {
    await open("n=64&step=12345678901234567890");
    await expect(current(page)).toBeInViewport({ ratio: 0.9 });
    await button(page, "Last move").tap();
    await expectMove(page, 2n ** 64n - 1n);
    await expect(current(page)).toBeInViewport({ ratio: 0.9 });
    await expect(button(page, "Next move")).toBeInViewport({ ratio: 1 });
  });
});
