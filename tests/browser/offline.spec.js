import { readFile } from "node:fs/promises";
import { serve } from "../../scripts/static-server.js";
import { WRONG_FUNCTION, enter, expect, expectMove, installClock, tab, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit every part works with no server, and the page can be installed", async ({
  page,
  context,
}) => {
  const site = await serve("dist");
  await page.goto(site.url);
  await isKept(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();
  await page.goto(`${site.url}?n=4&step=8&open=code`);
  await expectMove(page, 8);
  await tab(page, "Check").click();
  await enter(page, "1 2\n1 3\n2 3");
  await expect(page.locator(".verdict")).toContainText("3 moves");
  await tab(page, "Practice").click();
  await expect(page.locator("[data-question]")).toBeVisible();
});

test("the offline copy waits while the reader waits for a part", async ({ page, site }) => {
  const asked = new Promise((resolve) => page.route("**/split_play.wasm", resolve));
  await page.goto(`${site.url}?mode=play`);
  const download = await asked;
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).pending.length)).toBe(1);
  await download.continue();
  await isKept(page);
});

test("a redeploy is seen on the next visit", async ({ page }) => {
  const site = await serve("dist");
  await page.goto(site.url);
  await isKept(page);
  const body = (await readFile("dist/index.html", "utf8")).replace(
    "<head>",
    '<head><meta name="redeployed">',
  );
  site.pages.set(`${new URL(site.url).pathname}index.html`, { body });
  await page.reload();
  await expect(page.locator("meta[name=redeployed]")).toHaveCount(1);
  site.close();
});

test("an element and an iframe register nothing", async ({ page, post, site, context }) => {
  await installClock(page);
  await post(`<hanoi-tower step="1"></hanoi-tower><iframe src="${site.url}?step=2"></iframe>`);
  await expectMove(page, 1);
  await page.frameLocator("iframe").locator("[data-disk='1']").waitFor();
  await page.clock.runFor(10_000);
  for (const frame of page.frames())
    expect(await frame.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(context.serviceWorkers()).toEqual([]);
});

const JAVA = await readFile("tests/pasted/commented.java", "utf8");
const keptGrammars = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.flatMap(({ url }) => url.match(/(?<=grammar-)\w+/) ?? []).sort();
  });

test("a host that redirects index.html works, and so does its kept copy", async ({ page }) => {
  const site = await serve(
    "dist",
    (path, response) => path.endsWith("/index.html") && response.writeHead(308, { location: "./" }).end(),
  );
  await page.goto(site.url);
  await isKept(page);
  await page.goto(`${site.url}index.html`);
  await expect(page.locator(".widget [data-disk]")).toHaveCount(3);
  site.close();
  await page.goto(`${site.url}?step=2`);
  await expectMove(page, 2);
});

for (const [name, fault] of Object.entries({
  "answers 503": (response) => response.writeHead(503).end("Busy"),
  stalls: () => true,
  "stalls in mid-answer": (response) => (
    response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html>"),
    true
  ),
})) {
  test(`the kept copy stands in for a host that ${name}`, async ({ page }) => {
    let isDown = false;
    const site = await serve("dist", (_, response) => isDown && fault(response));
    await page.goto(site.url);
    await isKept(page);
    isDown = true;
    await page.goto(`${site.url}?mode=check#source=${encodeURIComponent(WRONG_FUNCTION)}`);
    await expect(page.locator(".verdict")).toHaveAttribute("data-verdict", "illegal");
    site.close();
  });
}

test("a page that was given in place of a wasm file is never kept", async ({ page }) => {
  const spoilt = new Set();
  const headers = { "content-type": "text/html", "cache-control": "max-age=600" };
  const site = await serve(
    "dist",
    (path, response) =>
      path.endsWith(".wasm") &&
      !spoilt.has(path) &&
      spoilt.add(path) &&
      response.writeHead(200, headers).end("<!doctype html>"),
  );
  await page.goto(site.url);
  await isKept(page);
  for (const isOnline of [true, false]) {
    await page.goto(`${site.url}?step=${Number(isOnline)}#source=${encodeURIComponent(JAVA)}`);
    await expect(page.locator(".verdict")).toHaveAttribute("data-verdict", "optimal");
    await expect.poll(() => keptGrammars(page)).toContain("java");
    site.close();
  }
});

test("a grammar is kept once it is used, also on the first visit, and all are once the page is installed", async ({
  page,
  open,
}) => {
  await open(`#source=${encodeURIComponent(JAVA)}`);
  await isKept(page);
  await expect.poll(() => keptGrammars(page)).toEqual(["java", "python", "runtime"]);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect.poll(() => keptGrammars(page)).toHaveLength(13);
});

test("nothing is kept under Save-Data", async ({ page, open, context }) => {
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await installClock(page);
  await open();
  await page.clock.runFor(10_000);
  expect([
    await page.evaluate(() => navigator.serviceWorker.getRegistrations()),
    context.serviceWorkers(),
  ]).toEqual([[], []]);
});
