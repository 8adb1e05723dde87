import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectMove,
  expectPosition,
  node,
  param,
  position,
  test,
  textbook,
} from "./fixtures.js";

const caption = (page) => page.locator(".caption");
const expectLeft = (page, left) =>
  expect(page.locator("[data-moves-left]")).toHaveAttribute("data-moves-left", String(left));
const peg = (page, number) => page.locator(`[data-pick="${number}"]`);

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function play(page, open, query = "") {
  await open(`mode=play&${query}`);
  await peg(page, 1).waitFor();
}

test("a detour is explained, can be undone, and is marked at the end", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play(page, open);
  await page.keyboard.type("12");
  await expect(caption(page)).toContainText("8 instead of 7");
  await expectLeft(page, 7);
  await expect.poll(() => param(page, "position")).toBe("211");
  await button(page, "Undo").click();
  await expectPosition(page, "111");
  await button(page, "Redo").click();
  await page.keyboard.type("23123213212313");
  await expect(caption(page)).toHaveText(
    "Solved in 8 moves. The minimum is 7, and the first detour was move 1.",
  );
  await expect(page.locator("[data-seek]", { hasText: "detour" })).toHaveText([/^11.*\+1$/]);
  await expectAccessible(page);
  await button(page, "Copy").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("8\n1 2\n2 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n");
  await button(page, "Replay").click();
  await expectPosition(page, "211");
  await button(page, "Restart").click();
  await expectPosition(page, "111");
});

test("an illegal move changes nothing, lets go and names the rule", async ({ page, open }) => {
  await play(page, open, "position=311");
  await peg(page, 1).focus();
  await page.keyboard.press("Enter");
  await expect(peg(page, 1)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("3");
  await expect(caption(page)).toContainText("a larger disk never lies on a smaller one");
  await expect(peg(page, 1)).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("2");
  await expect(caption(page)).toContainText("no disk on peg 2");
  await expectPosition(page, "311");
});

test("a mouse and a pen drag a disk", async ({ page, open, context }) => {
  await play(page, open);
  await page.locator("[data-disk='1']").dragTo(peg(page, 3));
  await expectPosition(page, "311");
  const input = await context.newCDPSession(page);
  for (const [type, at] of [
    ["mousePressed", 1],
    ["mouseMoved", 2],
    ["mouseReleased", 2],
  ]) {
    await input.send("Input.dispatchMouseEvent", {
      type,
      pointerType: "pen",
      button: "left",
      ...(await centre(peg(page, at))),
    });
  }
  await expectPosition(page, "321");
});

test("hints come in stages, and the plan can be played for you", async ({ page, open }) => {
  await play(page, open, "position=1231&speed=30");
  for (const hint of [
    "Disk 4 is the largest disk out of place",
    /Disk 4 needs peg 3, so disks 1–3 need peg 2, so/,
    "Move disk 1 from peg 1 to peg 3.",
  ]) {
    await button(page, "Hint").click();
    await expect(caption(page)).toContainText(hint);
  }
  await button(page, "More").click();
  await button(page, "Finish for me").click();
  await expectLeft(page, 0);
  await expect.poll(() => param(page, "position")).toBe("3333");
});

test("a game starts from Watch, a shuffle, the tower or a link", async ({ page, open }) => {
  await open("n=64&step=3");
  await page.getByRole("link", { name: "Play" }).click();
  await expectLeft(page, 2n ** 64n - 4n);
  const watched = await position(page);
  await button(page, "Shuffle").click();
  await expect.poll(() => param(page, "position")).toMatch(/^(?=.*2.*2.*2)[123]{64}$/);
  const shuffled = await position(page);
  await button(page, "Shuffle").click();
  await expect.poll(() => position(page)).not.toBe(shuffled);
  await button(page, "More").click();
  await button(page, "New game").click();
  await expectLeft(page, 2n ** 64n - 1n);
  await button(page, "Start where Watch was").click();
  await expectPosition(page, watched);
  await button(page, "One disk fewer").click();
  await expectLeft(page, 2n ** 63n - 1n);
  await play(page, open, "position=1241");
  await expect(page.getByRole("alert")).toContainText("“4” is not a peg");
});

test("the keys alone reach a shuffle, a hint and a move", async ({ page, open }) => {
  await play(page, open, "n=30");
  await button(page, "Shuffle").press("Enter");
  await expect.poll(() => param(page, "position")).toMatch(/^[123]{30}$/);
  const smallest = Number((await position(page))[0]);
  await page.keyboard.type(`${smallest}${(smallest % 3) + 1}`);
  await expect(page.locator("[data-disk='1']")).toHaveAttribute("data-peg", String((smallest % 3) + 1));
  await page.keyboard.press("h");
  await expect(caption(page)).toContainText("the largest disk out of place");
});

test("Predict takes two digits, and never shows the move that it asks for", async ({ page, open }) => {
  await open("predict");
  await page.locator(".predict").waitFor();
  for (const [index, [, from, to]] of textbook(3).entries()) {
    await expect(node(page, index + 1)).toHaveText("?");
    await page.keyboard.type(`${to}${from}`);
    await expect(page.locator(".predict.wrong")).toContainText("Try again.");
    await expect(page.locator(".answers .missed")).toHaveText(`${to}→${from}`);
    await expect(page.locator(".board .refused")).toHaveCount(1);
    await page.keyboard.press(String(to));
    await page.keyboard.press("Escape");
    await page.keyboard.type(`${from}${to}`);
    await expectMove(page, index + 1);
  }
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("an enlarged board keeps a dragged disk under the pointer", async ({ page, open }) => {
    await play(page, open);
    const [disk, target] = [page.locator("[data-disk='1']"), await centre(peg(page, 2))];
    await disk.hover();
    await page.mouse.down();
    await page.mouse.move(target.x, target.y, { steps: 3 });
    const held = await centre(disk);
    expect(Math.hypot(held.x - target.x, held.y - target.y)).toBeLessThan(3);
    await page.mouse.up();
    await expectPosition(page, "211");
  });
});

test("a disk that is dropped outside the board goes back", async ({ page, open }) => {
  await play(page, open);
  await page.locator("[data-disk='1']").dragTo(button(page, "Hint"));
  await expect(peg(page, 1)).toHaveAttribute("aria-pressed", "false");
  await expectPosition(page, "111");
});

test("the plan and the map are closed at first, and the map shows a detour", async ({ page, open }) => {
  await play(page, open);
  await expect(caption(page)).toContainText("never onto a smaller disk");
  await expect(page.locator(".map, [data-call]")).toHaveCount(0);
  await button(page, "Map").click();
  const heightAboveShortest = async () =>
    Math.round((await centre(page.locator(".shortest"))).y - (await centre(page.locator(".here"))).y);
  await page.keyboard.type("13");
  await expectPosition(page, "311");
  await expect.poll(heightAboveShortest).toBe(0);
  await page.keyboard.type("32");
  await expect.poll(heightAboveShortest).toBeGreaterThan(20);
  await expect(page.getByRole("img", { name: /27 positions.*adds 2/ })).toBeVisible();
  expect((await page.locator(".map .points").getAttribute("d")).match(/M/g)).toHaveLength(27);
  await page.locator(".here").hover({ force: true });
  const pointed = await page.locator("[data-layer=pointed] .disk").all();
  const [smallest, middle, largest] = await Promise.all(pointed.map(centre));
  expect([Math.round(smallest.x - middle.x), Math.round(middle.x - largest.x)]).toEqual([36, 0]);
  await expectAccessible(page);
  await button(page, "Plan").click();
  await expect(node(page, 3)).toContainText("→");
  await play(page, open, "n=7");
  await expect(button(page, "Map")).toHaveCount(0);
});

test("a game becomes a figure of its moves", async ({ page, open }) => {
  await play(page, open);
  await page.keyboard.type("121323");
  await button(page, "More").click();
  await button(page, "Use as a figure").click();
  await expect.poll(() => param(page, "moves")).toBe("1>2,1>3,2>3");
  await page.reload();
  await page.locator("[data-disk='1']").waitFor();
  await page.keyboard.press("End");
  await expectPosition(page, "331");
});

test("without the coach there is no verdict", async ({ page, open }) => {
  await play(page, open);
  await button(page, "More").click();
  await button(page, "Coach").click();
  await page.keyboard.type("12");
  await expect(caption(page)).toHaveText("Disk 1 went from peg 1 to peg 2.");
});

test("an embed asks what comes next, and explains a wrong answer", async ({ page, post }) => {
  await post('<hanoi-tower predict step="4"></hanoi-tower><hanoi-tower predict="call" n="4"></hanoi-tower>');
  const [moves, calls] = await page.locator("hanoi-tower").all();
  await expect(node(moves, 5)).toHaveText("?");
  await button(moves, "From peg 2 to peg 3").click();
  await expect(moves.locator(".predict")).toContainText("The larger job takes disks 1–2 from peg 2 to peg 3");
  await button(moves, "From peg 2 to peg 1").click();
  await expectMove(moves, 5);
  await button(calls, "From peg 1 to peg 2").click();
  await expect(calls.locator(".predict")).toContainText("The pegs are right, but not n.");
  await calls.getByRole("combobox", { name: "Disks" }).selectOption("3");
  await button(calls, "From peg 1 to peg 2").click();
  await expect(calls.locator(".predict")).toContainText("Right. hanoi(3, 1, 2, 3) makes the next call");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger taps and drags, and still scrolls the post", async ({ page, post, context }) => {
    await post('<hanoi-tower mode="play" lang="ko"></hanoi-tower><p style="height:2000px"></p>');
    for (const number of [1, 3])
      await page.touchscreen.tap(...Object.values(await centre(peg(page, number))));
    await expectPosition(page, "311");
    const input = await context.newCDPSession(page);
    const swipe = async (start, ...path) => {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      for (const point of path)
        await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const [disk, middle] = [await centre(page.locator("[data-disk='2']")), await centre(peg(page, 2))];
    await swipe(disk, { x: disk.x, y: disk.y - 30 }, { x: disk.x, y: disk.y - 60 }, middle);
    await expectPosition(page, "321");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const bare = { x: middle.x + 45, y: middle.y };
    await swipe(bare, { ...bare, y: bare.y - 30 }, { ...bare, y: bare.y - 70 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expectPosition(page, "321");
  });
});
