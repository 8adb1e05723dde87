import { PHONE, button, current, expect, test } from "./fixtures.js";

const WRONG_OUTPUT = "#text=7%0A1+3%0A1+2%0A1+3%0A3+2%0A2+3%0A2+1%0A1+3";
const VIEWS = [
  "n=64&step=12345678901234567890",
  "n=4&step=13&solver=memo",
  "n=4&step=4&solver=iterative&open=code,output",
  "predict=call&step=2",
  "mode=play",
  "mode=countdown&step=5",
  `mode=check&given=3${WRONG_OUTPUT}`,
];

/** The controls that stick out sideways from a box that clips them, or that cut their own value. */
function cutControls(widget) {
  const isCut = (control) => {
    const { left, right } = control.getBoundingClientRect();
    for (let box = control.parentElement; box; box = box.parentElement) {
      const frame = box.getBoundingClientRect();
      const clips = box === widget || getComputedStyle(box).overflowX !== "visible";
      if (clips && frame.width && (left < frame.left - 1 || right > frame.right + 1)) return true;
    }
    return control.type === "text" && control.scrollWidth > control.clientWidth + 1;
  };
  const controls = [...widget.querySelectorAll("button, select, input, summary")];
  return controls
    .filter((control) => control.checkVisibility() && isCut(control))
    .map((cut) => cut.outerHTML);
}

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [1024, 768],
  [1920, 1080],
]) {
  test(`no control is cut off at ${width} × ${height}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    for (const query of VIEWS) {
      for (const lang of ["en", "ko"]) {
        await open(`lang=${lang}&${query}`);
        await page.locator(".caption").waitFor();
        expect(await page.locator(".widget").evaluate(cutControls), `${lang} ${query}`).toEqual([]);
      }
    }
  });
}

test("a laptop shows the figure, the listing and its buttons at once", async ({ page, open }) => {
  await open("n=4&step=5&open=code");
  for (const part of [current(page), page.locator(".code-line[aria-current]"), button(page, "Next line")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test("a wide screen keeps the arguments of each frame beside the other drawers", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 950 });
  await open("n=6&step=9&open=code,output,count");
  const isWhole = (calls) => calls.map((call) => call.scrollWidth <= call.clientWidth);
  await expect.poll(() => page.locator(".frame-row code").evaluateAll(isWhole)).toEqual(Array(6).fill(true));
});

test("the handle of a folded call in the lowest row can be pressed", async ({ page, open }) => {
  await open("n=4&fold=4,12");
  const { x, y, width, height } = await page.locator("[data-move='4'] [data-toggle]").boundingBox();
  await page.mouse.click(x + width / 2, y + height - 3);
  await expect(page.locator("[data-move='4']")).toHaveAttribute("aria-expanded", "true");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board stays in view beside the code, its buttons and the stack", async ({ page, open }) => {
    await open("step=3");
    await button(page, "Code and stack").tap();
    await page.locator(".frame-row[aria-current]").waitFor();
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    for (const selector of [".board", ".code-line[aria-current]", ".line-steps", ".frame-row[aria-current]"])
      await expect(page.locator(selector)).toBeInViewport({ ratio: 0.9 });
  });

  test("six disks carry their numbers, and the whole tree of three shows", async ({ page, open }) => {
    await open("n=6");
    await expect(page.locator(".disk")).toHaveText(["6", "5", "4", "3", "2", "1"]);
    await open();
    await expect(page.locator("[data-move='7'] .pegs")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a phone’s side", () => {
  test.use({ ...PHONE, viewport: { width: 740, height: 360 } });

  for (const query of ["step=3", "n=4&step=13&solver=memo", "n=4&step=3&predict"]) {
    test(`${query} shows the board, the current call and the controls`, async ({ page, open }) => {
      await open(query);
      for (const part of [page.locator(".board"), current(page), button(page, "Next move")])
        await expect(part).toBeInViewport({ ratio: 0.95 });
    });
  }
});
