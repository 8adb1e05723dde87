import { button, countCalls, current, expect, expectIdle, expectMove, expectPosition } from "./fixtures.js";
import { param, positionAfter, test } from "./fixtures.js";

test("buttons and keys step through the published solution", async ({ page, open }) => {
  await open();
  await expect(current(page)).toHaveCount(0);
  for (const [index, digits] of ["311", "321", "221", "223", "123", "133", "333"].entries()) {
    await (index < 3 ? page.keyboard.press("ArrowRight") : button(page, "Next move").click());
    await expectPosition(page, digits);
    await expectMove(page, index + 1);
  }
  await button(page, "Previous move").click();
  await expectMove(page, 6);
  await page.keyboard.press("Home");
  await expectPosition(page, "111");
});

test("64 disks are exact at the edges of 32, 53 and 64 bits", async ({ page, open }) => {
  await open("n=64");
  for (const step of [2n ** 32n, 2n ** 53n + 1n, 2n ** 63n, 2n ** 64n - 1n]) {
    await page.getByLabel("Move number").fill((step - 1n).toLocaleString("en"));
    await page.keyboard.press("Enter");
    await button(page, "Next move").click();
    await expectMove(page, step);
    await expectPosition(page, positionAfter(64, step));
    await expect(current(page)).toBeInViewport({ ratio: 0.9 });
    expect(await page.locator("*").count()).toBeLessThan(3000);
  }
  await page.keyboard.press("ArrowRight");
  await expectMove(page, 2n ** 64n - 1n);
});

test("the timeline drags, and its arrow keys make single moves", async ({ page, open }) => {
  await open("n=64");
  const box = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  await page.mouse.move(box.x + 8, box.y + 20);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 20, box.y + 20, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.press("ArrowLeft");
  await expectMove(page, 2n ** 64n - 2n);
});

test("a disk flies, unless motion is reduced", async ({ page, open }) => {
  const places = () =>
    page.locator(".widget").evaluate(async (widget) => {
      const seen = new Set();
      widget.querySelector("[aria-label='Next move']").click();
      for (const start = performance.now(); performance.now() - start < 700;) {
        await new Promise(requestAnimationFrame);
        seen.add(widget.querySelector("[data-disk='1']").getBoundingClientRect().x);
      }
      return seen.size;
    });
  await open();
  expect(await places()).toBeGreaterThan(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open();
  expect(await places()).toBe(1);
});

test("fast play is quiet, spares the history, and ends with the address right", async ({ page, open }) => {
  await countCalls(page);
  await open("n=12&speed=1000");
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.press("Space");
  await expect(page.locator(".caption")).toHaveAttribute("aria-live", "off");
  await expect.poll(() => param(page, "step")).toBe("4095");
  await expect(page.locator(".caption")).toHaveAttribute("aria-live", "polite");
  const [calls, seconds] = await page.evaluate(() => [window.calls.replaceState, performance.now() / 1000]);
  expect(calls).toBeLessThan(22 + seconds * 2.5);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await expectIdle(page);
});

test("the address restores every choice", async ({ page, open }) => {
  await open();
  await button(page, "One disk more").click();
  await button(page, "Options and keys").click();
  await page.getByLabel("Goal peg").selectOption("2");
  await page.getByLabel("Peg names").fill("<b>, B&C, 끝");
  await page.getByLabel("Peg names").press("Enter");
  await page.getByLabel("Theme").selectOption("dark");
  await page.keyboard.press("Escape");
  await button(page, "Last move").click();
  await button(page, "한국어").click();
  await expect.poll(() => param(page, "lang")).toBe("ko");
  await page.reload();
  await expectPosition(page, "2222");
  await expect(page.locator(".caption")).toContainText("B&C 기둥");
  await expect(page.locator(".board")).toContainText("<b>");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a bad value falls back alone, in a link or in a field", async ({ page, open }) => {
  await open("n=4&amp;step=99&from=2");
  await expect(page.getByRole("alert")).toContainText(/step=99.*0 to 15/);
  await expectPosition(page, "2222");
  await page.getByRole("textbox", { name: "Disks" }).fill("65");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("1 to 64");
  await expect(page.getByRole("textbox", { name: "Disks" })).toHaveValue("4");
});

test("Escape hands the keys back from a field and the tree, and the focus from the options", async ({
  page,
  open,
}) => {
  await open();
  await page.getByRole("textbox", { name: "Disks" }).fill("4");
  for (const key of ["Enter", "Escape", "ArrowRight"]) await page.keyboard.press(key);
  await expectMove(page, 1);
  await page.getByRole("textbox", { name: "Disks" }).fill("9");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("textbox", { name: "Disks" })).toBeFocused();
  await expect(page.locator("[data-disk]")).toHaveCount(4);
  await page.locator("[data-move='1']").focus();
  for (const key of ["Escape", "ArrowRight"]) await page.keyboard.press(key);
  await expectMove(page, 2);
  await button(page, "Options and keys").press("Enter");
  await page.getByLabel("Goal peg").focus();
  await page.keyboard.press("Escape");
  await expect(button(page, "Options and keys")).toBeFocused();
});
