// How the figure uses its room, and what every reader can do with it.
import {
  PHONE,
  button,
  enter,
  expect,
  expectMove,
  expectPosition,
  node,
  tab,
  test,
  verdict,
} from "./fixtures.js";

const meet = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test("a first visit offers one action, and the rest appears in place once any is taken", async ({
  page,
  open,
}) => {
  await open("");
  await expect(page.locator(".body").getByRole("button")).toHaveCount(2);
  await expect(page.getByRole("slider")).toHaveCount(0);
  const stage = await page.locator(".stage").boundingBox();
  await button(page, "Next move").click();
  await page.keyboard.press("Home");
  await expect(button(page, "Code and stack")).toBeVisible();
  expect(await page.locator(".stage").boundingBox()).toEqual(stage);
});

test("in a high window the board stands over the tree, and the moves close under it", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open();
  const [pegs, root, leaf, move] = await Promise.all(
    ["[data-layer=stand]", "[data-move='4']", "[data-move='1']", ".move >> nth=0"].map((part) =>
      page.locator(part).boundingBox(),
    ),
  );
  expect(Math.abs(pegs.x + pegs.width / 2 - root.x - root.width / 2)).toBeLessThan(4);
  expect(pegs.width).toBeGreaterThan(800);
  expect(move.y - leaf.y - leaf.height).toBeLessThan(90);
});

test("on its side, a phone keeps the board and the tree beside the code", async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await open("open=code&step=2");
  for (const part of ["[data-disk='3']", "[data-move][aria-current]", ".code-line[aria-current]"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
});

test("at the middle of 64 disks, the move is current, the root has both its calls, and the tag is clear", async ({
  page,
  open,
}) => {
  await open(`n=64&step=${2n ** 63n}`);
  await expect(page.locator(".move.running")).toHaveCount(1);
  await expect(page.locator("[data-call^='hanoi(63,']")).toHaveCount(2);
  expect(
    meet(
      await page.locator(".callout rect").boundingBox(),
      await page.locator("[data-disk='63']").boundingBox(),
    ),
  ).toBe(false);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("no dot covers the running call, and the stack says what it hides", async ({ page, open }) => {
    await open("n=6&step=9");
    const label = await page.locator(".running > .card").boundingBox();
    for (const dot of await page.locator(".dot").all())
      expect(meet(label, await dot.boundingBox())).toBe(false);
    await open("n=6&step=9&open=code");
    await expect(page.locator(".stack-panel .hidden-rows")).toHaveText("↑ 3");
  });

  test("a tap seals a call, and the slider opens a sealed root", async ({ page, open }) => {
    await open();
    await node(page, 4).locator("[data-toggle] path").tap({ force: true });
    await expect(page.locator("[data-call]")).toHaveCount(1);
    await expect(page.locator(".depth")).toContainText("1 step");
    await page.getByRole("slider", { name: "Depth" }).press("End");
    await expect(page.locator("[data-call]")).toHaveCount(7);
  });

  test("a swipe that starts on one of Build's lines scrolls, and a fifth line blames none", async ({
    page,
    post,
    context,
  }) => {
    await post('<hanoi-tower mode="build" seed="7"></hanoi-tower><p style="height:900px"></p>');
    const { x, y } = await page.locator(".tray button").last().boundingBox();
    const browser = await context.newCDPSession(page);
    for (const [index, type] of ["touchStart", ...Array(8).fill("touchMove"), "touchEnd"].entries())
      await browser.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + 40, y: y + 10 - 25 * index }],
      });
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(50);
    await expect(page.locator(".function [data-piece]")).toHaveCount(0);
    for (let count = 0; count < 5; count++) await page.locator(".tray button").first().press("Enter");
    await button(page, "Run it").click();
    await expect(page.locator(".feedback")).toContainText("Four lines are enough");
    await expect(page.locator(".faulty")).toHaveCount(0);
  });
});

test("autoplay waits under reduced motion, and can be paused whatever the controls", async ({
  page,
  post,
}) => {
  for (const controls of ["steps", "none"]) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await post(`<hanoi-tower n="9" autoplay controls="${controls}"></hanoi-tower>`);
    await expect(button(page, "Play animation")).toBeVisible();
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.reload();
    await button(page, "Pause").click();
    await expect(button(page, "Play animation")).toBeVisible();
  }
});

test("a translator may take the tabs and the verdict, and neither code nor names", async ({ page, open }) => {
  await open("mode=check");
  await button(page, "A right program").click();
  const isTranslated = (part) => !part.closest("[translate=no]");
  for (const [part, may] of [
    [tab(page, "Watch"), true],
    [verdict(page), true],
    [page.locator(".cm-content"), false],
    [page.locator(".peg-name").first(), false],
  ])
    expect(await part.evaluate(isTranslated)).toBe(may);
});

test("a tap picks its peg where rectangles take no account of zoom", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open("mode=play&present");
  const pegs = await Promise.all([1, 2].map((peg) => page.locator(`[data-pick='${peg}']`).boundingBox()));
  await page.evaluate(() => {
    const zoomed = Element.prototype.getBoundingClientRect;
    Element.prototype.getBoundingClientRect = function () {
      const { x, y, width, height } = zoomed.call(this);
      return new DOMRect(...[x, y, width, height].map((length) => length / this.currentCSSZoom));
    };
  });
  for (const { x, y, width, height } of pegs) await page.mouse.click(x + width / 2, y + height / 2);
  await expectPosition(page, "211");
});

test("Undo brings back the game that a change of disks has replaced", async ({ page, open }) => {
  await open("mode=play");
  await button(page, "Shuffle").click();
  await button(page, "More").click();
  await page.getByRole("button", { name: "New game" }).click();
  for (const key of "13") await page.keyboard.press(key);
  await button(page, "One disk more").click();
  await expectPosition(page, "1111");
  await button(page, "Undo").click();
  await expectPosition(page, "311");
});

test("Practice takes Check's function when its tab is opened, and a worksheet the nearest size", async ({
  page,
  open,
}) => {
  await open("n=8&step=1");
  await expectMove(page, 1);
  await button(page, "Teach").click();
  await button(page, "Worksheet").click();
  await expect(page.locator(".papers > *")).toHaveCount(2);
  await tab(page, "Check").click();
  await enter(
    page,
    "def f(n, a, b, c):\n    if n == 0: return\n    f(n - 1, a, c, b)\n    print(a, c)\n    f(n - 1, b, a, c)\nf(3, 'x', 'y', 'z')",
  );
  await expect(verdict(page)).toHaveAttribute("data-verdict", "optimal");
  await tab(page, "Practice").click();
  await expect(page.locator(".peg-name")).toHaveText(["x", "y", "z"]);
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  for (const lang of ["en", "ko"])
    test(`64 disks fit the screen with all their controls, in ${lang}`, async ({ open, page }) => {
      await open(`n=64&step=${2n ** 63n}&lang=${lang}`);
      await expect(page.locator(".transport.long")).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    });
});
