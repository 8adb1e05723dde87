// Any recursion in Check, in an element and through `trace`, and the desk around it.
import { readFileSync } from "node:fs";
import { PHONE, button, editor, enter, expect, expectText, tab, test, verdict } from "./fixtures.js";

const sample = (name) => readFileSync(`tests/${name}`, "utf8");
const linked = (text) => `#source=${encodeURIComponent(text)}`;
const FIB = sample("recursions/fibonacci.py");
const NO_RETURN = sample("faults/list-no-return.boj11729.py");
const RECORDED = JSON.parse(sample("recursions/expected.json"));
const calls = (scope) => scope.locator(".diagram [data-call]");
const drawn = (scope) => calls(scope).evaluateAll((all) => all.map((node) => node.dataset.call).sort());

test("a pasted recursion gets its own calls, no board and no verdict", async ({ page, open }) => {
  await open("mode=check");
  for (const [name, recorded] of Object.entries(RECORDED)) {
    await enter(page, sample(`recursions/${name}.py`));
    await expect.poll(() => drawn(page)).toEqual(recorded.calls.map(([call]) => call).sort());
    await expect(verdict(page)).toHaveAttribute("data-verdict", "other");
    await expect(page.locator("[data-disk], .cm-line.faulty")).toHaveCount(0);
  }
});

test("results appear as calls return, and alike calls light up together", async ({ page, open }) => {
  await open(linked(FIB));
  await expect(page.locator(".returned")).toHaveCount(0);
  await page.locator(".steps button").last().click();
  await expect(page.locator('[data-call="fib(5)"] .returned')).toHaveText("↑5");
  await page.locator('[data-call="fib(2)"]').first().hover();
  await expect(page.locator(".twin")).toHaveCount(3);
  await expect(page.locator(".caption")).toContainText("It is called 3 times");
});

test("a step and an input outlast another tab, Back and a reload", async ({ page, open }) => {
  await open(linked(FIB.replace("fib(5)", "fib(int(input()) + int(input()))")));
  await page.getByRole("textbox", { name: "Input", exact: true }).fill("1\n3");
  await expect(calls(page)).toHaveCount(9);
  for (let step = 0; step < 2; step++) await button(page, "Next step").click();
  const running = page.locator("[data-call][aria-current=step]");
  await expect(running).toHaveAttribute("data-call", "fib(3)");
  await tab(page, "Watch").click();
  await expect(page.locator("[data-disk]")).toHaveCount(3);
  await page.goBack();
  await expect(running).toHaveAttribute("data-call", "fib(3)");
  await page.reload();
  await expect(running).toHaveAttribute("data-call", "fib(3)");
  await expect(calls(page)).toHaveCount(9);
});

test("an element, a filmstrip and trace have the same calls", async ({ page, post, site }) => {
  await post(`<hanoi-tower id="one" source="${FIB}"></hanoi-tower>
    <hanoi-tower id="strip" strip="all" source="${sample("recursions/factorial.py")}"></hanoi-tower>`);
  await expect(calls(page.locator("#one"))).toHaveCount(15);
  await page.locator("#strip").scrollIntoViewIfNeeded();
  await expect(page.locator("#strip").getByText("factorial(4)", { exact: true }).first()).toBeVisible();
  const traced = await page.evaluate(
    async ([url, ...sources]) => {
      const { trace } = await import(url);
      return Promise.all(sources.map((source) => trace(source)));
    },
    [`${site.url}embed.js`, FIB, NO_RETURN],
  );
  expect(traced[0].tree.map(({ call, returned, parent }) => [call, returned, parent])).toEqual(
    RECORDED.fibonacci.calls,
  );
  expect([traced[0].verdict, traced[0].fix, traced[1].faultyLines]).toEqual(["other", null, [5]]);
  expect(traced[1].fix).toContain("        return\n");
});

test("in Watch, a waiting call shows its own values and its own line", async ({ page, open }) => {
  await open("n=3&step=1&open=code");
  await expect(page.locator(".code-panel .values")).toContainText("n = 1");
  await page.locator(".frame-row").first().click();
  await expect(page.locator(".code-panel .values")).toContainText("n = 3");
  await expect(page.locator(".code-line[aria-current]")).toContainText("hanoi(n - 1, start, spare, goal)");
});

test("the code panel copies the form of the judge that Check has", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("mode=check");
  await page.getByLabel("Judge").selectOption("leetcode0806");
  await tab(page, "Watch").click();
  await button(page, "Code and stack").click();
  await button(page, "Copy for judge").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("def hanota(");
});

test("the editor and the report keep their places from the first key on", async ({ page, open }) => {
  await open("mode=check");
  const places = async () => {
    const [input, { x, y }] = await Promise.all(
      [".check-input", ".check-result"].map((part) => page.locator(part).boundingBox()),
    );
    return [input, x, y];
  };
  const empty = await places();
  for (const text of ["d", "def f(n:\n    return f(n)", FIB, NO_RETURN]) {
    await enter(page, text);
    await expect(page.locator(".job")).toHaveCount(0);
    expect(await places()).toEqual(empty);
  }
});

test("Ctrl+Z undoes Apply, and a closing brace goes one level out", async ({ page, open }) => {
  await open(linked(NO_RETURN));
  await page.getByText("Show the fix").click();
  await button(page, "Apply").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "optimal");
  await page.keyboard.press("Control+z");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "endless");
  await button(page, "Clear").click();
  await editor(page).click();
  await page.keyboard.type("f() {\nx\n}");
  await expectText(page, "f() {\n    x\n}");
});

test("a report goes with its text when the next one's grammar cannot load", async ({ page, open }) => {
  await open(linked(NO_RETURN));
  await expect(page.getByText("Show the fix")).toBeVisible();
  await page.route(/java/, (route) => route.abort());
  await enter(page, sample("recursions/fibonacci.java"));
  await expect(page.locator(".job.failed")).toBeVisible();
  await expect(page.locator("[data-verdict], .fix")).toHaveCount(0);
});

test("a reload keeps the last keys of a long burst", async ({ page, open }) => {
  await open(linked("# "));
  await editor(page).press("Control+End");
  const typed = "abcdefghij".repeat(5);
  await page.keyboard.type(typed);
  await page.reload();
  await expectText(page, `# ${typed}`);
});

test("a reload keeps the keys whose address was written too late for it", async ({ page, open }) => {
  // This listener runs before the app's, and after the browser has taken the address to reload.
  await page.addInitScript(() => addEventListener("beforeunload", () => window.writeLate?.()));
  await open(linked("# "));
  await editor(page).press("Control+End");
  const earlier = page.url();
  await page.keyboard.type("late");
  await expect(page).toHaveURL(/late/);
  const reloaded = page.waitForEvent("load");
  await page.evaluate((earlier) => {
    const latest = location.href;
    history.replaceState(history.state, "", earlier);
    window.writeLate = () => history.replaceState(history.state, "", latest);
    location.reload();
  }, earlier);
  await reloaded;
  await expectText(page, "# late");
});

test("a link that is reloaded before the app is there keeps its own text", async ({ page, open, site }) => {
  await open(linked("# earlier"));
  await page.route("**/app_bg.wasm", () => {}, { times: 1 });
  await page.goto(`${site.url}?theme=dark&${linked("# later")}`, { waitUntil: "domcontentloaded" });
  await page.reload();
  await expectText(page, "# later");
});

test("twenty figures share a few workers", async ({ page, post }) => {
  let [running, most] = [0, 0];
  page.on("worker", (worker) => {
    most = Math.max(most, ++running);
    worker.on("close", () => running--);
  });
  const figure = (n) => `<hanoi-tower style="width:60px" source="${FIB}# ${n}"></hanoi-tower>`;
  await post(`<div style="display:flex">${Array.from({ length: 20 }, (_, n) => figure(n)).join("")}</div>`);
  await expect(page.locator('[data-call="fib(5)"]')).toHaveCount(20);
  expect(most).toBeLessThanOrEqual(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the fix opens clear of the controls", async ({ page, open }) => {
    await open(linked(NO_RETURN));
    await page.getByText("Show the fix").tap();
    const gap = async () => {
      const [fix, controls] = await Promise.all(
        [".fix", ".console"].map((part) => page.locator(part).boundingBox()),
      );
      return controls.y - (fix.y + fix.height);
    };
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  });
});
