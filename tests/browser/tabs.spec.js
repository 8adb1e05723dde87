import { button, enter, expect, expectMove, expectPosition, tab, test } from "./fixtures.js";

const expectTab = (page, name) => expect(tab(page, name)).toHaveAttribute("aria-current", "page");

async function play(page, keys) {
  await page.locator("[data-pick]").first().waitFor();
  await page.keyboard.type(keys);
}

test("Watch still steps after a visit to Play", async ({ page, open }) => {
  await open();
  await tab(page, "Play").click();
  await play(page, "");
  await tab(page, "Watch").click();
  await page.getByLabel("Move number").fill("5");
  await page.keyboard.press("Enter");
  await button(page, "Next move").click();
  await expectMove(page, 6);
});

test("a game outlasts another tab, and a reload in either", async ({ page, open }) => {
  await open();
  await tab(page, "Play").click();
  await play(page, "122312");
  await tab(page, "Watch").click();
  await button(page, "One disk more").click();
  await expectPosition(page, "1111");
  await page.reload();
  await tab(page, "Play").click();
  await expectPosition(page, "321");
  await page.reload();
  await play(page, "3213212313");
  await expect(page.locator(".caption")).toContainText("Solved in 8 moves. The minimum is 7");
  await button(page, "Restart").click();
  await expectPosition(page, "111");
});

test("Back and Forward go through the tabs, and steps add no entry", async ({ page, open }) => {
  await open();
  const entries = await page.evaluate(() => history.length);
  await button(page, "Next move").click();
  await tab(page, "Play").click();
  await play(page, "12");
  await tab(page, "Check").click();
  await page.getByLabel("Output of a classic mistake").selectOption({ index: 1 });
  await expectMove(page, 3);
  expect(await page.evaluate(() => history.length)).toBe(entries + 2);
  await page.goBack();
  await expectTab(page, "Play");
  await expectPosition(page, "321");
  await page.goBack();
  await expectTab(page, "Watch");
  await expectMove(page, 1);
  await page.reload();
  await expectMove(page, 1);
  for (const name of ["Play", "Check"]) {
    await page.goForward();
    await expectTab(page, name);
  }
  await expect(page.locator(".verdict")).toContainText("Move 3 breaks a rule");
  expect(await page.evaluate(() => history.length)).toBe(entries + 2);
});

test("a link that differs only in its fragment is opened, and Back leaves it", async ({ page, open }) => {
  await open("mode=check#text=1+3");
  await expect(page.locator(".verdict")).toContainText("n = 1");
  await page.evaluate(() => (location.hash = "text=1+2%0A1+3%0A2+3"));
  await expect(page.locator(".verdict")).toContainText("n = 2");
  await page.goBack();
  await expect(page.locator(".verdict")).toContainText("n = 1");
});

test("a correction does not stick to the next text", async ({ page, open }) => {
  await open("mode=check&given=5#text=1+2%0A1+3%0A2+3");
  await expect(page.locator(".verdict")).toContainText("n = 5");
  await enter(page, "A B\nA C\nB C");
  await expect(page.locator(".verdict")).toContainText("Correct moves: n = 2");
});
