import { readFile } from "node:fs/promises";
import { PYTHON_LINK } from "../../scripts/benchmarks/weight.js";
import { recordFirstFrames } from "../../scripts/frame-recorder.js";
import {
  button,
  current,
  enter,
  expect,
  expectMove,
  expectPosition,
  installClock,
  tab,
  test,
} from "./fixtures.js";

const { folder } = JSON.parse(await readFile("dist/release.json", "utf8"));
const retry = (scope) => scope.getByRole("button", { name: /^Retry/ });

/** Answers 503 for the first `times` requests of each matching file. Gives a way to mend the server. */
async function breakServer(page, pattern, times = Infinity) {
  const refused = new Map();
  await page.context().route(pattern, (route) => {
    const { pathname } = new URL(route.request().url());
    refused.set(pathname, (refused.get(pathname) ?? 0) + 1);
    return refused.get(pathname) <= times ? route.fulfill({ status: 503 }) : route.continue();
  });
  return () => (times = 0);
}

test("the first frame is there before any wasm, where the live one will be", async ({ page, site }) => {
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(`${site.url}?lang=ko&theme=dark`, { waitUntil: "domcontentloaded" });
  await expectPosition(page, "111");
  await expect(page.locator("[data-call]")).toHaveCount(7);
  await expect(page.locator(".caption")).toContainText("목표입니다");
  const boxes = () =>
    Promise.all(["[data-disk='3']", "[data-move='7']"].map((part) => page.locator(part).boundingBox()));
  const before = await boxes();
  await (await asked).continue();
  await button(page, "다음 이동").waitFor();
  (await boxes()).forEach(({ x, y }, index) =>
    expect(Math.hypot(x - before[index].x, y - before[index].y)).toBeLessThan(3),
  );
});

test("the recorded first frames have the elements and the words of the live page", async ({ page, site }) => {
  // Sizes depend on the machine's fonts.
  const outline = (html) => html.replace(/<(\w+)(?:[^>]*?( class="[^"]*"))?[^>]*>/g, "<$1$2>").split("\n");
  const recorded = await readFile("style/first-frame.html", "utf8");
  expect(outline(recorded), "Run node scripts/first-frame.js").toEqual(
    outline(await recordFirstFrames(page, site.url)),
  );
});

test("a link to a program asks for Check and the engine before the app is there", async ({ page, site }) => {
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url().split("/").at(-1)));
  await page.route("**/app_bg.wasm", () => {});
  await page.goto(site.url + PYTHON_LINK, { waitUntil: "domcontentloaded" });
  const { check } = JSON.parse(await readFile("dist/splits.json", "utf8"));
  const needed = [...check, "worker_bg.wasm", "grammar-runtime.wasm"];
  await expect.poll(() => needed.filter((name) => !asked.has(name))).toEqual([]);
});

test("a program's verdict needs neither the editor nor the checker of output", async ({ page, site }) => {
  await page.route(/editor\.js|checker_bg/, () => {});
  await page.goto(site.url + PYTHON_LINK, { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-verdict=optimal]")).toBeVisible();
});

test("output is checked without the engine", async ({ page, open }) => {
  await page.route(/worker_bg|grammar-/, (route) => route.abort());
  await open("mode=check#text=1+3");
  await expect(page.locator(".verdict")).toContainText("Correct moves");
});

test("a link with settings gets no frame that contradicts it", async ({ page, site }) => {
  await page.route("**/*.wasm", () => {});
  for (const link of ["?n=5", "?step=1", "?mode=play", "?embed", "#n=4", "?lang=KO", "?theme=Dark"]) {
    await page.goto("about:blank");
    await page.goto(site.url + link, { waitUntil: "domcontentloaded" });
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.locator("[data-disk]"), link).toHaveCount(0);
  }
});

test("any file may fail once", async ({ page, site }) => {
  await breakServer(page, /\.(js|css|wasm)/, 1);
  await page.goto(`${site.url}?open=code&step=2`);
  await expect(page.locator(".frame-row")).toHaveCount(2);
  await expect(page.locator("body")).toHaveCSS("margin", "0px");
  await tab(page, "Check").click();
  await enter(page, "1 3");
  await expect(page.locator(".verdict")).toContainText("Correct moves");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

for (const file of ["page.js", "start-app.js", "app_bg.wasm"]) {
  test(`the page reports that ${file} failed, and Retry mends it`, async ({ page, site }) => {
    const mend = await breakServer(page, `**/${file}*`);
    await page.goto(`${site.url}?step=4`);
    await expect(page.getByText("could not start")).toBeVisible();
    mend();
    await retry(page).click();
    await expectMove(page, 4);
  });
}

for (const [file, start, result] of [
  ["split_extras.wasm", (page) => button(page, "Output").click(), ".output-line"],
  ["split_play.wasm", (page) => tab(page, "Play").click(), "[data-pick]"],
  ["split_share.wasm", (page) => button(page, "Share").click(), "dialog[open]"],
  [
    "checker_bg.wasm",
    (page) =>
      tab(page, "Check")
        .click()
        .then(() => enter(page, "1 3")),
    ".example",
  ],
  [
    "worker_bg.wasm",
    (page) =>
      tab(page, "Check")
        .click()
        .then(() => button(page, "A right program").click()),
    "[data-verdict=optimal]",
  ],
]) {
  test(`a part reports that ${file} failed, and Retry mends it`, async ({ page, open }) => {
    const mend = await breakServer(page, `**/${file}`);
    await open();
    await start(page);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    mend();
    await retry(page).click();
    await expect(page.locator(result).first()).toBeVisible();
  });
}

test("elements that cannot load show their content, and one Retry mends them all", async ({ page, post }) => {
  const mend = await breakServer(page, "**/*.wasm");
  await post('<hanoi-tower step="2"><p>Fallback</p></hanoi-tower>'.repeat(2));
  await expect(page.getByText("Fallback").first()).toBeVisible();
  await expect(page.getByText("could not be loaded")).toHaveCount(2);
  mend();
  await retry(page).first().click();
  await expect(current(page)).toHaveCount(2);
});

test("scripts that were cached before a redeploy find the new release", async ({
  page,
  site,
  open,
  post,
}) => {
  for (const name of ["page.js", "embed.js"]) {
    const body = (await readFile(`dist/${name}`, "utf8")).replaceAll(folder, "./assets/gone/");
    const headers = { "access-control-allow-origin": "*" };
    await page.route(`**/${name}*`, (route) =>
      route.fulfill({ body, headers, contentType: "text/javascript" }),
    );
  }
  await open("step=3&open=code");
  await expect(page.locator(".frame-row")).toHaveCount(3);
  await post('<hanoi-tower step="5"></hanoi-tower>');
  await expectMove(page, 5);
  expect(
    await page.evaluate(async (url) => (await (await import(`${url}embed.js`)).check("1 3")).n, site.url),
  ).toBe(1);
});

test("a page that was open during a redeploy reloads on Retry, at the same step", async ({ page, open }) => {
  await open("step=3");
  const mend = await breakServer(page, "**/split_*.wasm");
  await page.route("**/release.json", (route) => route.fulfill({ json: { folder: "./assets/next/" } }));
  await button(page, "Code and stack").click();
  await retry(page).waitFor();
  page.once("request", (request) => request.url().endsWith("release.json") && mend());
  await Promise.all([page.waitForEvent("load").then(mend), retry(page).click()]);
  await expect(page.locator(".frame-row")).toHaveCount(3);
});

test("of 500 elements only those near the viewport mount, and the others still answer", async ({
  page,
  post,
}) => {
  await post(`${'<hanoi-tower n="12" step="1,000"></hanoi-tower>'.repeat(500)}<script>
    const figures = document.querySelectorAll("hanoi-tower"), heard = [];
    document.addEventListener("hanoi-step", ({ detail }) => heard.push(detail.step));
  </script>`);
  await current(page).first().waitFor();
  expect(await page.locator(".widget").count()).toBeLessThan(6);
  expect(await page.evaluate("figures[300].step")).toBe(1000n);
  await page.evaluate("figures[200].step = 7, figures[400].setAttribute('step', 9)");
  await expect.poll(() => page.evaluate("heard")).toEqual([7n, 9n]);
  await expect(page.locator(".root")).toHaveCount(500);
  const height = await page.evaluate("document.body.scrollHeight");
  await page.evaluate("figures[499].scrollIntoView()");
  await expectMove(page.locator("hanoi-tower").last(), 1000);
  expect(await page.evaluate("document.body.scrollHeight")).toBe(height);
});

test("a link into a post of 500 elements shows its place, from inside the post or from outside", async ({
  page,
  post,
}) => {
  await post(`${"<hanoi-tower></hanoi-tower>".repeat(500)}<h2 id="end">End</h2>`);
  await page.evaluate("location.hash = 'end'");
  await expect(page.locator(".root")).toHaveCount(500);
  await expect(page.locator("#end")).toBeInViewport();
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator(".root")).toHaveCount(500);
  await expect(page.locator("#end")).toBeInViewport();
});

test("the page runs under a strict content security policy", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  site.pages.set(`${new URL(site.url).pathname}strict.html`, {
    body: await readFile("dist/index.html"),
    headers,
  });
  await page.goto(`${site.url}strict.html`);
  await tab(page, "Check").click();
  await enter(page, "1 3");
  await expect(page.locator(".verdict")).toContainText("Correct moves");
  expect([page.workers().length, await page.evaluate("violations")]).toEqual([1, []]);
});

test("a stalled download ends in Retry", async ({ page, open }) => {
  await installClock(page);
  await open();
  const asked = new Promise((resolve) => page.route("**/split_play.wasm", resolve, { times: 1 }));
  await tab(page, "Play").click();
  await asked;
  await expect(async () => {
    await page.clock.fastForward(11_000);
    await retry(page).click({ timeout: 500 });
  }).toPass();
  await expect(page.locator("[data-pick]")).toHaveCount(3);
});

test("a post that was open during a redeploy takes the new release on Retry, and keeps its steps", async ({
  page,
  post,
}) => {
  await post('<hanoi-tower step="2"></hanoi-tower><hanoi-tower step="3"></hanoi-tower>');
  const [first, second] = await page.locator("hanoi-tower").all();
  await button(first, "Next move").click();
  await breakServer(page, `**/${folder.slice(2)}*`);
  const json = { ...JSON.parse(await readFile("dist/release.json", "utf8")), folder: "./assets/next/" };
  await page.route("**/release.json", async (route) =>
    route.fulfill({ response: await route.fetch(), json }),
  );
  await page.route("**/assets/next/*", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("assets/next/", folder) }),
    }),
  );
  await second.evaluate((tower) => tower.setAttribute("panels", "stack"));
  await retry(second).click();
  await expect(second.locator(".frame-row")).toHaveCount(3);
  await expectMove(first, 3);
});
