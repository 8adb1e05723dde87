import { readFile } from "node:fs/promises";
import { button, expect, expectMove, expectPosition, node, test, textbook } from "./fixtures.js";

const runningLine = (page) => page.locator(".code-line[aria-current] code");
const frames = (page) => page.locator(".frame-row code");
const pairs = (n) =>
  `${2 ** n - 1}\n${textbook(n)
    .map(([, a, b]) => `${a} ${b}\n`)
    .join("")}`;

test("the code opens on request, and steps into, over and out", async ({ page, open }) => {
  await open("args=from,via,to");
  await button(page, "Code and stack").click();
  await expect(runningLine(page)).toHaveText("hanoi(3, 1, 2, 3)");
  await expect(button(page, "Code and stack")).toBeFocused();
  await page.getByLabel("Step by").selectOption("line");
  for (let line = 0; line < 4; line++) await button(page, "Next line").click();
  await expect(frames(page)).toHaveText(["hanoi(3, 1, 2, 3)", "hanoi(2, 1, 3, 2)"]);
  await expect(page.locator(".frame-row").last()).toContainText("returns to line 5");
  await button(page, "Step out").click();
  await expectPosition(page, "221");
  await page.reload();
  await expect(runningLine(page)).toHaveText("hanoi(n - 1, start, goal, spare)");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(`Shift+${key}`);
  await expectPosition(page, "333");
});

test("a frame shows its node and its sub-tower", async ({ page, open }) => {
  await open("n=64&step=1&open=code");
  await page.locator(".frame-row", { hasText: "hanoi(5," }).click();
  await expect(page.locator(".disk.marked")).toHaveCount(5);
  await expect(node(page, 16)).toHaveClass(/selected/);
  await expect(node(page, 16)).toBeInViewport();
});

test("a repeated call is a cache hit that points to the first", async ({ page, open }) => {
  await open("solver=memo&step=6");
  await expect(page.locator("button.entry")).toHaveCount(4);
  await button(page, "Next move").click();
  await expect(node(page, 7)).toContainText("↩");
  await page.locator(".entry.hit").click();
  await expectMove(page, 1);
  await open("solver=memo&n=20");
  await expect(page.locator(".saving")).toContainText(/1,048,575 calls.*57 are distinct/);
});

test("the loop shows the move number in binary", async ({ page, open }) => {
  await open("solver=iterative&n=4&step=12");
  await expect(page.getByRole("img", { name: "1100" }).locator(".lowest small")).toHaveText("3");
  await expect(page.locator(".circuit")).toContainText("1 → 2 → 3 → 1");
});

test("output lines lead to their moves, and are copied and saved", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("n=5&open=output");
  await page.locator("[data-seek='4']").click();
  await expectMove(page, 4);
  await button(page, "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(pairs(5));
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(await readFile(await download.path(), "utf8")).toBe(pairs(5));
});

test("at 64 disks only the visible lines exist, and copying is refused", async ({ page, open }) => {
  await open("n=64&step=18446744073709551615&open=output");
  await expect(page.locator(".output-line[aria-current] code")).toHaveText("2 3");
  expect(await page.locator(".output-line").count()).toBeLessThan(20);
  await button(page, "Copy").click();
  await expect(page.getByRole("alert")).toContainText(/22 disks.*73\.8 EB/);
  await page.getByLabel("Format").selectOption("count");
  await page.getByRole("combobox", { name: "Disks" }).selectOption("100");
  await expect(page.locator(".output-head")).toHaveText(String(2n ** 100n - 1n));
});

test("the race draws a time and a count for each solver", async ({ page, open }) => {
  await open("open=race");
  await button(page, "Run the race").click();
  await expect(page.locator(".lap")).toHaveText([/[mµ]s.*1,048,575/, /[mµ]s.*109/, /[mµ]s.*: 0/]);
});

test("moveAt and output answer exactly, or reject with the cause", async ({ page, open, site }) => {
  await open();
  const call = (name, ...args) =>
    page.evaluate(
      async ([url, name, args]) =>
        (await import(`${url}embed.js`))[name](...args).then(
          (result) => (result instanceof Uint8Array ? new TextDecoder().decode(result) : result),
          (error) => error instanceof Error && error.message,
        ),
      [site.url, name, args],
    );
  expect(await call("moveAt", 64, 2n ** 63n)).toEqual({ disk: 64, from: 1, to: 3 });
  expect(await call("moveAt", 3, "8")).toContain("1 to 7");
  expect(await call("moveAt", 64, 2 ** 60)).toContain("BigInt");
  for (const solver of ["recursive", "memo", "iterative"])
    expect(await call("output", 12, { solver })).toBe(pairs(12));
  expect(await call("output", 100, { format: "count" })).toBe(`${2n ** 100n - 1n}\n`);
  expect(await call("output", 23)).toContain("22 disks");
  expect(await call("output", 3, { format: "csv" })).toContain("pairs, array, disks, count");
});
