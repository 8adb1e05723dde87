import { PHONE, button, expect, expectMove, expectPosition, node, param, test } from "./fixtures.js";

const running = (page) => page.locator("[aria-current=step]");
const step = (page) => page.getByLabel("Move number");

/** What a real recursion has on its stack after each call begins, moves or returns. */
function trace(n, base) {
  const [steps, stack] = [[], []];
  let moves = 0;
  const note = () => steps.push({ stack: [...stack], moves });
  (function hanoi(n, from, to, via) {
    stack.push({ n, from, to, via });
    note();
    if (n > base) hanoi(n - 1, from, via, to);
    if (n > 0) (moves++, note());
    if (n > base) hanoi(n - 1, via, to, from);
    stack.pop();
    note();
  })(n, 1, 3, 2);
  return steps;
}

const look = (widget) => ({
  call: widget.querySelector("[aria-current=step]")?.dataset.call,
  roles: Object.fromEntries(
    [...widget.querySelectorAll("[data-place]")].map(({ dataset }) => [dataset.role, +dataset.place]),
  ),
  stack: [...widget.querySelectorAll(".frame-row code")].map((row) => row.textContent),
  pile: widget.querySelectorAll(".disk.marked").length,
  moves: +widget.querySelector(".move-field input").value,
});

for (const args of ["from,to,via", "from,via,to", "from,to"]) {
  for (const base of [1, 0]) {
    test(`by call, every panel follows a traced run with ${args} and base ${base}`, async ({
      page,
      open,
    }) => {
      await open(`by=call&open=code&args=${args}&base=${base}`);
      await page.locator(".code-line").first().waitFor();
      await expect(page.locator("[data-call]")).toHaveCount(base ? 7 : 15);
      await expect(page.locator("[data-call]:not([data-move])")).toHaveCount(base ? 0 : 8);
      const spell = (call) => `hanoi(${["n", ...args.split(",")].map((name) => call[name]).join(", ")})`;
      for (const { stack, moves } of trace(3, base)) {
        await page.keyboard.press("ArrowRight");
        const { n, ...roles } = stack.at(-1) ?? { n: 3, from: 1, to: 3, via: 2 };
        const expected = { call: stack.map(spell).at(-1), roles, stack: stack.map(spell), pile: n, moves };
        expect(await page.locator(".widget").evaluate(look)).toEqual(expected);
      }
    });
  }
}

test("a node shows its call, or with label=move its move alone", async ({ page, open }) => {
  await open("pegs=A,B,C&args=from,to");
  await expect(node(page, 2)).toHaveText("hanoi(2, A, B)2A→BC");
  await expect(page.locator(".edge-label")).toHaveText(["1st", "1st", "2nd", "1st", "2nd", "2nd"]);
  await open("label=move");
  await expect(node(page, 2)).toHaveText("21→2");
  await expect(node(page, 2)).toHaveAttribute("data-call", "hanoi(2, 1, 2, 3)");
});

test("the two roles that swap slide to each other's pegs, and back", async ({ page, open }) => {
  await open("by=call&line=1");
  const slides = (key) =>
    page.locator(".widget").evaluate(async (widget, key) => {
      const tags = [...widget.querySelectorAll(".role-tag")];
      await Promise.all(tags.flatMap((tag) => tag.getAnimations().map(({ finished }) => finished)));
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise(requestAnimationFrame);
      return tags.filter((tag) => tag.getAnimations().length).map((tag) => tag.textContent);
    }, key);
  expect(await slides("ArrowRight")).toEqual(["spare", "goal"]);
  expect(await slides("ArrowLeft")).toEqual(["spare", "goal"]);
});

test("step over and step out take whole calls, and the link and the timeline keep the stride", async ({
  page,
  open,
}) => {
  await open("n=4");
  await page.getByLabel("Step by").selectOption("call");
  await button(page, "Next step").click();
  await button(page, "Step over").click();
  await expectPosition(page, "2221");
  await expect(page.getByRole("slider")).toHaveAttribute("max", "45");
  for (let press = 0; press < 3; press++) await button(page, "Next step").click();
  await page.reload();
  await expect(running(page)).toHaveAttribute("data-call", "hanoi(2, 2, 1, 3)");
  await button(page, "Step out").click();
  await expect(step(page)).toHaveValue("11");
  await expect(running(page)).toHaveAttribute("data-call", "hanoi(3, 2, 3, 1)");
});

test("the code has the running call's values, and each frame says where it waits", async ({ page, open }) => {
  await open("step=5&open=code&pegs=A,B,C");
  const values = page.locator(".code-line", { hasText: "def hanoi" }).locator("[data-value]");
  await expect
    .poll(() => values.evaluateAll((all) => all.map((one) => one.textContent + one.dataset.value)))
    .toEqual(["n1", "startB", "goalA", "spareC"]);
  await expect(page.locator(".frame-row .aside")).toHaveText([
    "waits at line 9",
    "waits at line 7",
    "returns to line 7",
  ]);
  await expect(page.locator(".listing")).toContainText('hanoi(n, "A", "C", "B")');
});

test("dragging the silhouette looks at another part, and leaves the step alone", async ({ page, open }) => {
  await open("n=6&step=3");
  const { x, y, width } = await page.locator(".silhouette").boundingBox();
  await expect(node(page, 61)).toHaveCount(0);
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width - 20, y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(node(page, 61)).toBeInViewport();
  expect((await page.locator(".silhouette .window").boundingBox()).x).toBeGreaterThan(x + width / 2);
  await expect(step(page)).toHaveValue("3");
  await page.keyboard.press("ArrowRight");
  await expect(node(page, 4)).toBeInViewport();
});

test("Space plays after a click on any button, and presses one that the keyboard reached", async ({
  page,
  open,
}) => {
  await open("n=9&speed=0.05");
  for (const name of ["Next move", "Output", "Zoom in", "One disk more"]) {
    await button(page, name).click();
    const link = page.url();
    await page.keyboard.press("Space");
    await expect(button(page, "Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(button(page, "Play animation")).toBeVisible();
    expect(page.url().replace(/&step=\d/, "")).toBe(link.replace(/&step=\d/, ""));
  }
  for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.locator("[data-disk]")).toHaveCount(11);
});

test("arrowing through Goal leaves Start alone", async ({ page, open }) => {
  await open("from=2");
  await button(page, "Options and keys").click();
  await page.getByLabel("Goal peg").press("ArrowUp");
  await expect.poll(() => ["from", "to"].map((name) => param(page, name))).toEqual(["2", "1"]);
  await button(page, "Swap start and goal").click();
  await expectPosition(page, "111");
});

test("a notice goes once its value is fixed, and a field has its own", async ({ page, open }) => {
  await open("step=99&speed=x");
  await button(page, "Next move").click();
  await expect(page.getByRole("alert")).toHaveText(/^“speed=x”[^“]*$/);
  await page.getByLabel("Speed").selectOption("2");
  await step(page).fill("99");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("“99” was not used. Enter a whole number from 0 to 7.");
  await button(page, "Next move").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Options and keys").click();
  await page.getByLabel("Peg names").fill("A,A");
  await page.keyboard.press("Enter");
  await expect(page.locator(".options").getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("zoom outlasts Options and a reload", async ({ page, open }) => {
  await open("n=5&step=3");
  await button(page, "Zoom in").click();
  await expect.poll(() => param(page, "zoom")).toBe("large");
  const { width } = await running(page).boundingBox();
  await button(page, "Options and keys").click();
  await page.reload();
  await expectMove(page, 3);
  expect((await running(page).boundingBox()).width).toBe(width);
});

test("the race is found under the solver", async ({ page, open }) => {
  await open();
  await expect(button(page, "Race")).toHaveCount(0);
  await button(page, "Options and keys").click();
  await button(page, "Race the three solvers").click();
  await expect(button(page, "Run the race")).toBeInViewport();
});

test("unfolding in the outline leaves the row where it is", async ({ page, open }) => {
  await open("n=12&step=2100&tree=outline");
  const row = node(page, 2064);
  await row.scrollIntoViewIfNeeded();
  const { y } = await row.boundingBox();
  await row.locator("[data-toggle]").click();
  await expect(row).toHaveAttribute("aria-expanded", "true");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect((await row.boundingBox()).y).toBeCloseTo(y, 0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const query of ["lang=en", "lang=ko", "by=call", "by=line&lang=ko"]) {
    test(`${query} shows the board, the whole diagram and what to look for`, async ({ page, open }) => {
      await open(query);
      await expect(page.locator(".diagram [data-call]")).toHaveCount(7);
      for (const part of [".board", "[data-move='7']", ".panel-head span", ".transport"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    });
  }

  test("a finger drags the zoomed diagram up and down", async ({ page, open, context }) => {
    await open("n=4&step=1&tree=diagram&zoom=largest");
    const [input, before] = [await context.newCDPSession(page), await node(page, 1).boundingBox()];
    const { y } = await page.locator(".viewport").boundingBox();
    const at = (down) => [{ x: 200, y: y + 10 + down }];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const down of [20, 40, 60])
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(down) });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect((await node(page, 1).boundingBox()).y).toBeGreaterThan(before.y + 40);
  });
});
