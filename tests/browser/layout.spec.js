import { PHONE, button, current, expect, test } from "./fixtures.js";

const WRONG_OUTPUT = "#text=7%0A1+3%0A1+2%0A1+3%0A3+2%0A2+3%0A2+1%0A1+3";
const VIEWS = [
  "n=64&step=12345678901234567890",
  "n=4&step=13&solver=memo",
  "n=4&step=4&solver=iterative&open=code,output",
  "predict=call&step=2",
  "n=3&by=call&step=3&speed=10000",
  "n=12&by=line&step=1365&open=code,output&pegs=source,helper,target&code=rust",
  "n=64&step=6148914691236517205&open=code,count&base=0",
  "n=5&step=9&tree=outline",
  "n=7&depth=2&step=31",
  "mode=play",
  "mode=countdown&step=5",
  "mode=practice&seed=7#answers=0,0,0,0,0",
  "mode=play&map",
  "moves=1>2,1>2&step=2",
  `mode=check&given=3${WRONG_OUTPUT}`,
];

/** The controls and texts that stick out sideways from a box that clips them, or that cut their own text. */
function clipped(widget) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const sticksOut = (element, { left, right }) => {
    for (let box = element; box; box = box.parentElement) {
      const [frame, { overflowX, contain }] = [box.getBoundingClientRect(), getComputedStyle(box)];
      // This list scrolls sideways.
      if (box.matches(".output-panel .scroller")) return false;
      const clips = box === widget || overflowX !== "visible" || contain === "strict";
      if (clips && frame.width && (left < frame.left - 1 || right > frame.right + 1)) return true;
    }
  };
  const cutsOwnText = (control) => {
    if (control.type === "text") return control.scrollWidth > control.clientWidth + 1;
    if (control.localName !== "select") return false;
    const style = getComputedStyle(control);
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room =
      control.clientWidth - 2 * parseFloat(style.paddingLeft) - (style.appearance === "none" ? 0 : 16);
    return pen.measureText(control.selectedOptions[0].text).width > room + 1;
  };
  const found = [...widget.querySelectorAll("button, select, input, summary")]
    .filter((control) => control.checkVisibility())
    .filter(
      (control) => sticksOut(control.parentElement, control.getBoundingClientRect()) || cutsOwnText(control),
    )
    .map((control) => control.ariaLabel ?? control.textContent);
  const [walker, range] = [document.createTreeWalker(widget, NodeFilter.SHOW_TEXT), new Range()];
  for (let text; (text = walker.nextNode());) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest("option, textarea")) continue;
    range.selectNode(text);
    const [bounds, card] = [
      range.getBoundingClientRect(),
      parent.closest("g.node")?.querySelector(".card")?.getBoundingClientRect(),
    ];
    const leavesCard = card && (bounds.left < card.left - 1 || bounds.right > card.right + 1);
    const isCutShort = parent.closest(".board") && text.data.endsWith("…");
    if (leavesCard || isCutShort || (bounds.width && sticksOut(parent, bounds))) found.push(text.data);
  }
  return found;
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [740, 360],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({
      ...(Math.min(width, height) < 400 && PHONE),
      viewport: { width, height },
      reducedMotion: "reduce",
    });
    test("no control or text is clipped, in either language", async ({ page, open }) => {
      for (const query of VIEWS) {
        for (const lang of ["en", "ko"]) {
          await open(`lang=${lang}&${query}`);
          await page.locator(".caption").waitFor();
          expect.soft(await page.locator(".widget").evaluate(clipped), `${lang} ${query}`).toEqual([]);
        }
      }
    });
  });
}

test("a laptop shows the board, the tree, the whole function and the stack without scrolling", async ({
  page,
  open,
}) => {
  for (const code of ["python", "java", "cpp", "javascript", "rust"]) {
    for (const program of ["step=0", "step=5", "step=5&solver=memo"]) {
      await open(`n=4&open=code&code=${code}&${program}`);
      const lines = await page.locator(".code-line code").allTextContents();
      const first = lines.findIndex((line) => line.includes("hanoi("));
      const last =
        lines.findLastIndex((line) => line.includes("hanoi(n - 1")) + (program.includes("memo") ? 2 : 1);
      const parts = [first, last].map((index) => page.locator(".code-line").nth(index));
      for (const part of [
        ...parts,
        ...[".board", ".diagram", ".transport"].map((part) => page.locator(part)),
        ...(await page.locator(".frame-row").all()),
      ])
        await expect(part, `${code} ${program}`).toBeInViewport({ ratio: 0.98 });
      await expect(page.locator("[data-call]")).toHaveCount(program.includes("memo") ? 13 : 15);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    }
  }
});

test("the controls are in view, whatever is open", async ({ page, open }) => {
  for (const [width, height] of [
    [1366, 657],
    [900, 600],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    for (const query of [
      "open=code",
      "open=code,output,count&solver=memo&predict",
      "mode=countdown",
      WRONG_OUTPUT.replace("#", "mode=check#"),
    ]) {
      await open(query);
      await expect(page.locator(".steps"), `${width} ${query}`).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a blog's column keeps the arguments of each frame", async ({ page, post }) => {
  await post(
    '<hanoi-tower n="4" step="5" panels="code,stack" pegs="left,middle,right" style="width:680px"></hanoi-tower>',
  );
  await expect(page.locator(".frame-row")).toHaveCount(4);
  expect(await page.locator(".widget").evaluate(clipped)).toEqual([]);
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
    for (const selector of [".board", ".code-line[aria-current]", ".steps", ".frame-row[aria-current]"])
      await expect(page.locator(selector)).toBeInViewport({ ratio: 0.9 });
  });

  test("six disks carry their numbers, and the whole tree of three shows", async ({ page, open }) => {
    await open("n=6");
    await expect(page.locator(".disk")).toHaveText(["6", "5", "4", "3", "2", "1"]);
    await open();
    await expect(page.locator("[data-move='7']")).toBeInViewport({ ratio: 1 });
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
