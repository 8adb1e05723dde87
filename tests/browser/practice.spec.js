import {
  PHONE,
  button,
  expect,
  published,
  expectAccessible,
  expectPosition,
  param,
  position,
  installClock,
  tab,
  test,
} from "./fixtures.js";

const expectQuestion = (scope, number) =>
  expect(scope.locator("[data-question]")).toHaveAttribute("data-question", String(number));
const choices = (scope) => scope.locator(".choices button");
const OWN = `def tower(k, src, tmp, dst):
    if k == 0:
        return
    tower(k - 1, src, dst, tmp)
    print(src, dst)
    tower(k - 1, tmp, src, dst)
tower(3, "L", "M", "R")`;

/** The first of the fewest moves that bring every disk to `goal`. */
function nextMove(pegs, goal) {
  if (!pegs) return;
  const [smaller, peg] = [pegs.slice(0, -1), Number(pegs.at(-1))];
  return peg === goal ? nextMove(smaller, goal) : (nextMove(smaller, 6 - peg - goal) ?? `${peg} → ${goal}`);
}

/** Gives the first answer on offer, by keys alone, and goes on. */
async function answerByKeys(page, number) {
  await expectQuestion(page, number);
  if (number > 1) await expect(page.locator(".caption")).toBeFocused();
  await expect(page.locator(".feedback")).toHaveText("");
  const keys = number === 9 ? ["Tab", "ArrowDown", "Tab", "ArrowDown", "Tab", "Enter"] : ["a"];
  for (const key of keys) await page.keyboard.press(key, { delay: 30 });
  await expect(page.locator(".feedback .primary")).toBeFocused();
  await expect(page.locator(".feedback .primary")).toBeInViewport();
  const isRight = !(await page.locator(".feedback.wrong").count());
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  return isRight;
}

for (const [query, options] of [
  ["seed=7", {}],
  ["seed=8&lang=ko&theme=dark", PHONE],
]) {
  test.describe(query, () => {
    test.use(options);
    test("a round by keyboard counts first tries, and links each miss to its step", async ({
      page,
      open,
    }) => {
      await open(`mode=practice&${query}`);
      let right = 0;
      for (let number = 1; number <= 10; number++) right += await answerByKeys(page, number);
      await expect(page.locator(".round-result h2")).toHaveText(
        new RegExp(`^${right} of 10|중 ${right}문제`),
      );
      const misses = page.locator(".round-result a");
      await expect(misses).toHaveCount(10 - right);
      await expectAccessible(page);
      await misses.first().click();
      await expect(page.locator(".mode-watch [aria-current=step]")).toBeVisible();
      await page.goBack();
      await expect(misses).toHaveCount(10 - right);
    });
  });
}

test("a seed is chosen and kept, and a reload keeps the round", async ({ page, open }) => {
  await open();
  await tab(page, "Practice").click();
  await expect.poll(() => param(page, "seed")).toMatch(/^\d+$/);
  const right = nextMove(await position(page), 3);
  await choices(page).filter({ hasText: right }).click();
  await expect(page.locator(".feedback")).toContainText("Right.");
  await button(page, "Next question").click();
  const asked = await page.locator(".caption").textContent();
  await expect(page).toHaveURL(/#answers=\d$/);
  await page.reload();
  await expectQuestion(page, 2);
  await expect(page.locator(".caption")).toHaveText(asked);
});

test("a wrong move is played out, and a double click answers once", async ({ page, open }) => {
  await open("mode=practice&seed=7");
  await expectPosition(page, "321");
  await choices(page).filter({ hasText: "3 → 1" }).dblclick();
  await expectPosition(page, "121");
  await expect(page.locator(".feedback")).toContainText("Not that.");
  await button(page, "Next question").dblclick();
  await expectQuestion(page, 2);
  await expect(page.locator(".feedback")).toHaveText("");
});

test("a play-out that is left half-way is found at its end", async ({ page, open }) => {
  await installClock(page);
  await open("mode=practice&seed=2880#answers=5,0,2&review=3");
  const end = await position(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play it again").click();
  await expect(page.locator(".stage")).toHaveAttribute("aria-busy", "true");
  expect(await position(page)).not.toBe(end);
  await tab(page, "Watch").click();
  await tab(page, "Practice").click();
  await expect(page.locator(".mode-practice .stage")).not.toHaveAttribute("aria-busy");
  await expectPosition(page, end);
});

test("Share gives the class the same round, without the sharer's answers", async ({ page, open }) => {
  await open("mode=practice&seed=7#answers=0,0");
  await page.locator(".share-button").click();
  await page.goto(await published(page));
  await expectQuestion(page, 1);
  expect(param(page, "seed")).toBe("7");
});

test("the learner's function is asked about in its own names", async ({ page, open, post }) => {
  await open(`#source=${encodeURIComponent(OWN)}`);
  await button(page, "Practise with this function").click();
  await choices(page).filter({ hasText: "L → M" }).click();
  await button(page, "Next question").click();
  await tab(page, "Check").click();
  await button(page, "Practise with this function").click();
  await expectQuestion(page, 2);
  await post(`<hanoi-tower mode="practice" seed="7"><pre slot="source">${OWN}</pre></hanoi-tower>`);
  await choices(page).filter({ hasText: "R → M" }).click();
  await button(page, "Next question").click();
  await expect(page.locator(".caption")).toContainText(/tower\(\d, [LMR], [LMR], [LMR]\)/);
});

test("a round tells its post the score once, and its result can be copied", async ({
  page,
  post,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await post(`<hanoi-tower mode="practice" seed="7" answers="0,0,0,0,0,0,0,0,0"></hanoi-tower>
<script>heard = []; addEventListener("hanoi-score", ({ detail }) => heard.push(detail))</script>`);
  await expectQuestion(page, 10);
  await expect(page.locator(".legend")).toHaveText(
    "hanoi(n, start, goal, spare) moves n disks from start to goal.",
  );
  await expect(page.locator(".code-line")).toHaveCount(8);
  await expect(page.locator(".code-line[aria-current]")).toHaveCount(0);
  await choices(page).first().click();
  await button(page, "See the result").click();
  const result = await page.locator(".round-result h2").textContent();
  expect(await page.evaluate("heard")).toEqual([{ score: parseInt(result), total: 10, seed: 7n }]);
  await open("mode=practice&seed=7#answers=0,0,0,0,0,0,0,0,0,0");
  await button(page, "Copy the result").click();
  // This page's address is a local one, so no link goes with it.
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`Tower of Hanoi, round 7: ${result}`);
});
