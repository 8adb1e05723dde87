import { readFileSync } from "node:fs";
import {
  PHONE,
  WRONG_FUNCTION,
  button,
  editor,
  enter,
  expect,
  published,
  expectText,
  paste,
  tab,
  test,
  verdict,
} from "./fixtures.js";

const RIGHT = WRONG_FUNCTION.replace(/a, b, c\)$/, "b, a, c)");
const JAVA = readFileSync("tests/pasted/commented.java", "utf8");

test("Tab indents, Enter keeps the indentation, and Escape then Tab leaves", async ({ page, post }) => {
  await post('<hanoi-tower mode="check"></hanoi-tower>');
  await editor(page).click();
  await page.keyboard.type("def f(n):\nif n:\npass");
  for (const key of ["Enter", "Shift+Tab", "x", "Tab", "1", "Space", "h"]) await page.keyboard.press(key);
  await expectText(page, "def f(n):\n    if n:\n        pass\n    x    1 h");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(editor(page)).not.toBeFocused();
});

test("Korean is composed without a lost or doubled letter", async ({ page, open }) => {
  await open(`#source=${encodeURIComponent(`${RIGHT} # `)}`);
  await editor(page).press("Control+End");
  const browser = await page.context().newCDPSession(page);
  for (const stages of ["ㅇ우워원", "ㅍ파판"]) {
    for (const text of stages) {
      await browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await expect(page.locator(".job")).toHaveCount(0);
    }
    await browser.send("Input.insertText", { text: stages.at(-1) });
  }
  await expectText(page, `${RIGHT} # 원판`);
});

test("a sample, a fix, a file and Clear are each one step of undo, also after another tab", async ({
  page,
  open,
}) => {
  await open("mode=check");
  await button(page, "One with a mistake").click();
  await expect(editor(page)).toContainText("One line is wrong");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from(WRONG_FUNCTION) });
  await expectText(page, WRONG_FUNCTION);
  await page.getByText("Show the fix").click();
  await expect(page.locator(".diff code")).toHaveText(["f(n - 1, a, b, c)", "f(n - 1, b, a, c)"]);
  await button(page, "Apply").click();
  await expectText(page, RIGHT);
  await button(page, "Clear").click();
  await tab(page, "Watch").click();
  await tab(page, "Check").click();
  for (const text of [RIGHT, WRONG_FUNCTION]) {
    await button(page, "Undo").click();
    await expectText(page, text);
  }
  await editor(page).press("Control+z");
  await expect(editor(page)).toContainText("One line is wrong");
  await expect(verdict(page)).toContainText("For n = 2, hanoi ends after 3 moves");
});

test("a text at the limit outlasts a reload, in its own tab and in another", async ({ page, open }) => {
  await open("mode=check");
  await enter(page, `${"# 원판을 옮긴다 0123456789\n".repeat(5500)}${RIGHT}`);
  await expect(verdict(page)).toContainText("right for every n");
  await page.reload();
  await expect(verdict(page)).toContainText("right for every n");
  await tab(page, "Play").click();
  await page.reload();
  await page.goBack();
  await expect(verdict(page)).toContainText("right for every n");
  await expect(page.locator(".cm-gutterElement").last()).toHaveText(/\d/);
});

test("a half-typed program leaves the picture where it was, dimmed", async ({ page, open }) => {
  await open(`#source=${encodeURIComponent(RIGHT)}`);
  const boxes = () =>
    Promise.all([".editor", ".board", ".console"].map((part) => page.locator(part).boundingBox()));
  const before = await boxes();
  await editor(page).press("Control+End");
  await page.keyboard.type(" + (");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "broken");
  await expect(page.locator(".check.stale .board")).toBeVisible();
  await expect(page.locator(".cm-line.faulty")).toHaveCount(1);
  expect(await boxes()).toEqual(before);
});

test("a notebook is a program, opened or pasted", async ({ page, open }) => {
  await open("mode=check");
  await page.locator("input[type=file]").setInputFiles("tests/pasted/notebook.ipynb");
  await expect(verdict(page)).toContainText("right for every n");
  await button(page, "Clear").click();
  await paste(page, readFileSync("tests/pasted/notebook.ipynb", "utf8"));
  await expect(verdict(page)).toContainText("right for every n");
});

test("a shared program fits a chat message, or Share says that it does not", async ({ page, open }) => {
  await open(`#source=${encodeURIComponent(JAVA)}`);
  await button(page, "Share").click();
  const link = await published(page);
  expect(link.length).toBeLessThan(2000);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(verdict(page)).toContainText("right for every n");
  await enter(page, `# ${Array.from({ length: 900 }, (_, index) => (index ** 3).toString(36))}\n${RIGHT}`);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("2,000");
});

test("an answer that arrives after its screen has gone does no harm", async ({ page, open }) => {
  await open("mode=check&judge=boj11729");
  for (const name of ["Watch", "Play", "Practice"]) {
    await enter(page, `${JAVA}// ${name}`);
    await tab(page, name).click();
    await tab(page, "Check").click();
  }
  await expect(verdict(page)).toHaveAttribute("data-verdict", "accepted");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [n, source] of [
    [2, WRONG_FUNCTION],
    [64, JAVA],
  ]) {
    test(`the verdict and the board of ${n} disks are in view together`, async ({ page, open }) => {
      await open(`n=${n}#source=${encodeURIComponent(source)}`);
      await page.locator(".board").evaluate((board) => board.scrollIntoView({ block: "nearest" }));
      for (const part of [".verdict", ".board"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.98 });
      for (const width of [360, 480, 700, 900]) {
        await page.setViewportSize({ width, height: 640 });
        await expect
          .poll(() =>
            page
              .locator(".body, html")
              .evaluateAll((all) => all.filter((part) => part.scrollWidth > part.clientWidth).length),
          )
          .toBe(0);
      }
    });
  }
});
