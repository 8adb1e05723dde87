import { PHONE, button, expect, expectPosition, node, param, test } from "./fixtures.js";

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
        const { from, to, via } = stack.at(-1) ?? { from: 1, to: 3, via: 2 };
        const roles = { from, to, via };
        const expected = { call: stack.map(spell).at(-1), roles, stack: stack.map(spell), moves };
        expect(await page.locator(".widget").evaluate(look)).toEqual(expected);
      }
    });
  }
}

test("the two roles that swap slide to each other's pegs, and back", async ({ page, open }) => {
  await open("by=call&line=1");
  const slides = (key) =>
    page.locator(".widget").evaluate(async (widget, key) => {
      const tags = [...widget.querySelectorAll(".role-tag")];
      await Promise.all(
        tags.flatMap((tag) => tag.ownerSVGElement.getAnimations().map(({ finished }) => finished)),
      );
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise(requestAnimationFrame);
      return tags.filter((tag) => tag.ownerSVGElement.getAnimations().length).map((tag) => tag.textContent);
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
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("max", "45");
  for (let press = 0; press < 3; press++) await button(page, "Next step").click();
  await page.reload();
  await expect(running(page)).toHaveAttribute("data-call", "hanoi(2, 2, 1, 3)");
  await button(page, "Step out").click();
  await expect(step(page)).toHaveValue("11");
  await expect(running(page)).toHaveAttribute("data-call", "hanoi(3, 2, 3, 1)");
});

test("the code has the running call's values, and each frame says where it waits", async ({ page, open }) => {
  await open("step=5&open=code&pegs=A,B,C");
  await expect(page.locator(".values span")).toHaveText([
    "n = 1",
    'start = "B"',
    'goal = "A"',
    'spare = "C"',
  ]);
  await expect(page.locator(".code-line[aria-current] code")).toHaveText("print(start, goal)");
  await expect(page.locator(".frame-row .aside")).toHaveText([
    "waits at line 7",
    "waits at line 5",
    "returns to line 5",
  ]);
  await expect(page.locator(".listing")).toContainText('hanoi(3, "A", "C", "B")');
});

test("a click on a line runs to it, and Copy program gives the submission", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("open=code");
  for (const call of ["hanoi(2, 1, 2, 3)", "hanoi(3, 1, 3, 2)"]) {
    await page.locator(".code-line").nth(5).click();
    await expect(running(page)).toHaveAttribute("data-call", call);
  }
  await expect(page.locator(".listing")).not.toContainText("input()");
  await button(page, "Copy program").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/input\(\).*sys.stdout.write/s);
});

test("the right arrow steps after a stride or a speed is chosen", async ({ page, open }) => {
  await open();
  for (const [index, [menu, value]] of [
    ["Step by", "call"],
    ["Speed", "2"],
  ].entries()) {
    await page.getByLabel(menu).focus();
    await page.getByLabel(menu).selectOption(value);
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".caption strong")).toHaveText(`Step ${index + 1} of 21.`);
    await expect(page.getByLabel(menu)).toHaveValue(value);
  }
});

test("Space plays after a click on any button, and presses one that the keyboard reached", async ({
  page,
  open,
}) => {
  await open("n=9&speed=0.05");
  for (const name of ["Next move", "Output", "One disk more"]) {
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

test("zoom enlarges the labels", async ({ page, open }) => {
  const heights = [];
  for (const zoom of ["normal", "large"]) {
    await open(`n=5&step=16&zoom=${zoom}`);
    heights.push((await running(page).locator(".label").boundingBox()).height);
  }
  expect(heights[1]).toBeGreaterThan(heights[0] * 1.25);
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
    test(`${query} shows the board, the whole diagram and the controls`, async ({ page, open }) => {
      await open(query);
      await expect(page.locator(".diagram [data-call]")).toHaveCount(7);
      for (const part of [".board", "[data-move='7']", ".transport"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    });
  }
});
