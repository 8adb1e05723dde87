import {
  PHONE,
  button,
  current,
  expect,
  expectMove,
  expectPosition,
  node,
  param,
  position,
  test,
} from "./fixtures.js";

const places = (page) =>
  page.locator("[data-call]").evaluateAll((calls) => calls.map((call) => call.getAttribute("transform")));
const depth = (page) => page.getByRole("slider", { name: "Depth" });

async function expectWholeAndStill(page, n) {
  const before = await places(page);
  expect(before).toHaveLength(2 ** n - 1);
  for (const move of [1, 2 ** (n - 1), 2 ** n - 1]) {
    await page.getByLabel("Move number").fill(String(move));
    await page.keyboard.press("Enter");
    await expectMove(page, move);
    expect(await places(page)).toEqual(before);
    for (const part of [current(page), page.locator(".diagram"), page.locator(".steps")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}

test("eight disks show whole, and hold still", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await open("n=8");
  await expectWholeAndStill(page, 8);
});

test("a call is a job, and the row under the tree is the output", async ({ page, open }) => {
  await open("n=2&pegs=A,B,C");
  await expect(page.locator("[data-call]")).toHaveText(["1 disk A → B", "2 disks A → C", "1 disk B → C"]);
  await expect(page.locator("g.move")).toHaveText(["disk 1: A→B", "disk 2: A→C", "disk 1: B→C"]);
  await button(page, "Code and stack").click();
  await expect(node(page, 2)).toHaveText("hanoi(2, A, C, B)");
  await open("label=move");
  await expect(node(page, 2)).toHaveText("1 → 2");
  await expect(node(page, 2)).toHaveAttribute("data-call", "hanoi(2, 1, 2, 3)");
});

test("at 64 disks the root is in view, and one click on it reaches the middle move", async ({
  page,
  open,
}) => {
  await open("n=64&step=12345678901234567890");
  await node(page, 2n ** 63n)
    .locator(".card")
    .click();
  await expectMove(page, 2n ** 63n);
  await expectPosition(page, `${"2".repeat(63)}3`);
});

test("the depth slider seals and opens, and its link opens the same", async ({ page, open }) => {
  await open("n=6");
  await depth(page).press("Home");
  await expect(depth(page)).toHaveAttribute("aria-valuetext", "3 steps");
  await expect(page.locator("[data-call]")).toHaveCount(3);
  for (const pegs of ["222221", "222223", "333333"]) {
    await button(page, "Next step").click();
    await expectPosition(page, pegs);
  }
  await depth(page).press("ArrowRight");
  await expect.poll(() => param(page, "depth")).toBe("2");
  await page.reload();
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("max", "7");
  await expect(page.locator(".disk:has(.block)")).toHaveText("4 disks");
  await depth(page).click({ position: { x: 3, y: 14 } });
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => position(page)).toBe("222223");
  await depth(page).press("End");
  await expect.poll(() => param(page, "depth")).toBe(null);
});

test("the highlight travels and a new layout glides, unless motion is reduced", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.animated = new Set();
    Element.prototype.animate = function (...values) {
      // A disk or a role slides with the film that it is drawn on.
      const part = this.matches(".films svg") ? this.firstElementChild : this;
      window.animated.add(part.classList[0] ?? "layer");
      return animate.apply(this, values);
    };
  });
  for (const [reducedMotion, expected] of [
    ["no-preference", ["disk", "layer", "node", "pile-name", "role-tag", "spark"]],
    ["reduce", []],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await open("n=4&step=3&depth=2");
    await depth(page).press("End");
    await expect(page.locator("[data-call]")).toHaveCount(15);
    await button(page, "Next move").click();
    await expectMove(page, 4);
    expect(await page.evaluate("[...animated].sort()")).toEqual(expected);
  }
});

test("a far step of 64 disks fades in, and starts no flight for each disk", async ({ page, open }) => {
  await open("n=64");
  const animated = await page.locator(".widget").evaluate(async (widget) => {
    const field = widget.querySelector(".move-field input");
    Object.assign(field, { value: "1234567890123456789" }).dispatchEvent(new Event("change"));
    await new Promise(requestAnimationFrame);
    const layer = widget.querySelector("[data-layer=disks]");
    return [layer.getAnimations().length, layer.getAnimations({ subtree: true }).length];
  });
  expect(animated).toEqual([1, 1]);
});

test("a flying disk makes the browser lay nothing out", async ({ page, open }) => {
  await open("n=4");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable");
  const layouts = async () =>
    (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;
  // The flight is moved by hand, so that no clock decides how many frames it has.
  const fly = (times) =>
    page.locator("[data-disk='1']").evaluate(async ({ ownerSVGElement: film }, times) => {
      for (const time of times) {
        film.getAnimations()[0].currentTime = time;
        await new Promise(requestAnimationFrame);
      }
      return film.getBoundingClientRect().top;
    }, times);
  await page.locator(".widget").evaluate(async (widget) => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    await new Promise(requestAnimationFrame);
    widget.getAnimations({ subtree: true }).forEach((animation) => animation.pause());
  });
  const [top, before] = [await fly([0, 0]), await layouts()];
  expect(await fly([20, 40, 60, 80, 100, 120])).toBeLessThan(top);
  expect((await layouts()) - before).toBeLessThanOrEqual(1);
});

test("pointing at a node marks its sub-tower and its span", async ({ page, open }) => {
  await open("n=4");
  await node(page, 12).locator(".card").hover();
  await expect(page.locator(".disk.marked")).toHaveText(["3", "2", "1"]);
  await expect(page.locator(".ruler .span")).toHaveAttribute("x", "53.33%");
});

test("a call that is sealed by its handle is one step", async ({ page, open }) => {
  await open("n=4");
  await node(page, 4).locator(".card").hover();
  await node(page, 4).locator("[data-toggle]").click();
  await expect(page.locator("g.move").first()).toContainText("7 moves");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Move number")).toHaveValue("7");
  await expectMove(page, 4);
  await expect(page.locator(".pile-name")).toHaveText("3 disks");
});

for (const layout of ["diagram", "outline"]) {
  test(`the ${layout} works by keyboard`, async ({ page, open }) => {
    await open(`n=20&step=7&tree=${layout}`);
    await current(page).focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(node(page, 10)).toHaveAttribute("aria-expanded", "false");
    for (const key of ["ArrowRight", "End", "Enter"]) await page.keyboard.press(key);
    await expectMove(page, 786432);
    await expect(current(page)).toBeFocused();
    await expect(current(page)).toBeInViewport({ ratio: 0.9 });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("five disks show whole, and hold still", async ({ page, open }) => {
    await open("n=5");
    await expectWholeAndStill(page, 5);
  });

  test("the tree of 64 disks follows the cursor, and the controls stay in reach", async ({ page, open }) => {
    await open("n=64&step=12345678901234567890");
    await expect(current(page)).toBeInViewport({ ratio: 0.9 });
    await button(page, "Last move").tap();
    await expectMove(page, 2n ** 64n - 1n);
    for (const part of [current(page), node(page, 2n ** 63n), button(page, "Next move")])
      await expect(part).toBeInViewport({ ratio: 0.9 });
  });
});
