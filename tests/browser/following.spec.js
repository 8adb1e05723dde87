import { readFileSync } from "node:fs";
import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectPosition,
  positionAfter,
  tab,
  test,
} from "./fixtures.js";

const sample = (name) => readFileSync(`tests/programs/${name}`, "utf8");
const WRONG = sample("py-wrong-second-call-order.py");
const running = (page) => page.locator("[data-call][aria-current=step]");
const verdict = (page) => page.locator(".verdict");

test("a wrong function opens at its faulty line, and one click makes it right", async ({ page, open }) => {
  await open("mode=check");
  await page.locator("textarea").fill(WRONG);
  await expect(verdict(page)).toContainText("move 5 of top breaks a rule");
  await expect(page.locator(".code-line.faulty[aria-current] .gutter")).toHaveText("11");
  await expect(running(page)).toHaveAttribute("data-call", "top(2, A, C, B)");
  await expect(page.locator(".role-tag")).toHaveText(["begin", "side", "goal"]);
  await expect(button(page, "Apply it")).toBeHidden();
  await page.getByText("Show the fix").click();
  await expectAccessible(page);
  await button(page, "Apply it").click();
  await expect(verdict(page)).toContainText("right for every n");
  await expect(page.locator("textarea")).toHaveValue(
    WRONG.trimEnd().replace("side, goal, begin)", "side, begin, goal)"),
  );
  await expect(page.locator(".proof li")).toHaveCount(3);
});

test("its step and stride outlast another tab and a reload, at 64 disks", async ({ page, open }) => {
  await open(`n=64&by=call&step=5#source=${encodeURIComponent(sample("go-printf.go"))}`);
  await expectPosition(page, positionAfter(64, 5n));
  await page.keyboard.press("ArrowRight");
  await expect(running(page)).toHaveAttribute("data-call", /^shift\(2, /);
  const caption = await page.locator(".caption").textContent();
  await tab(page, "Watch").click();
  await expect(page.locator("[data-call]").first()).toHaveAttribute("data-call", /^hanoi\(/);
  await page.goBack();
  await page.reload();
  await expect(page.locator(".caption")).toHaveText(caption);
  await page.locator("textarea").fill("1 3");
  await expect(page.locator(".code-line, .strides")).toHaveCount(0);
});

test("an endless recursion is drawn running past zero", async ({ page, open }) => {
  await open(`lang=ko&by=call#source=${encodeURIComponent(sample("py-wrong-missing-return.py"))}`);
  await expect(verdict(page)).toContainText("멈추지 않습니다");
  await page.keyboard.press("End");
  await expect(page.locator(".frame-row").last()).toContainText("towers(-3, ");
});

test.describe(() => {
  test.use(PHONE);
  test("an element shows the author's own code, as text", async ({ page, post }) => {
    const source = WRONG.replace("'A'", "'&lt;img src=x&gt;'");
    await post(`<hanoi-tower panels="board,tree,code"><pre slot="source">${source}</pre></hanoi-tower>`);
    await expect(page.locator(".listing")).toContainText("'<img src=x>'");
    await expect(page.locator("textarea")).toBeHidden();
    await expect(page.locator("img")).toHaveCount(0);
  });
});

test("trace gives the moves, the lines and the proof", async ({ page, post, site }) => {
  await post("");
  const trace = (...values) =>
    page.evaluate(
      async ([url, values]) => (await import(url)).trace(...values),
      [`${site.url}embed.js`, values],
    );
  expect(await trace(sample("go-printf.go"), { n: 2 })).toMatchObject({
    verdict: "optimal",
    n: 2,
    calls: 3,
    moves: ["AB", "AC", "BC"].map(([from, to]) => ({ from, to })),
    faultyLines: [],
    provenForAll: true,
  });
  expect(await trace(WRONG)).toMatchObject({ verdict: "illegal", faultyLines: [11], provenForAll: false });
  expect(await trace("1 3")).toMatchObject({ verdict: "unreadable", moves: [] });
  await expect(trace(WRONG, { n: 17 })).rejects.toThrow("from 1 to 16");
});
