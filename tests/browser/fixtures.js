import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { enterText } from "../../scripts/enter-text.js";
import { serve } from "../../scripts/static-server.js";

export { enterText, expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Every test fails on a script error, and on a request to a host that it did not start. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const site = await serve("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    // The browser logs a shape that it cannot draw, and the wasm a panic.
    page.on(
      "console",
      (message) => /^Error: <\w+> attribute|^panicked/.test(message.text()) && faults.push(message.text()),
    );
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
  /** Opens a blog post on an origin of its own. */
  post: async ({ page, site }, use) => {
    const blog = await serve("dist");
    await use(async (body, { headers, script = true } = {}) => {
      const head = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title>`;
      const tag = script ? `<script type="module" src="${site.url}embed.js"></script>` : "";
      blog.pages.set("/post.html", { body: head + tag + body, headers });
      await page.goto(`${blog.origin}/post.html`);
    });
    blog.close();
  },
  /** Writes a project that has the release installed. Its other packages are found further up. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  project: async ({}, use) => {
    const folder = await mkdtemp(resolve("target/host-"));
    await cp("dist", join(folder, "node_modules/hanoi-in-order"), { recursive: true });
    await use(async (files) => {
      for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
        await mkdir(dirname(join(folder, name)), { recursive: true });
        await writeFile(join(folder, name), text);
      }
      return folder;
    });
    await rm(folder, { recursive: true });
  },
  open: ({ page, site }, use) =>
    // A link with no settings at all shows only the first action.
    use(async (query = "n=3") => {
      await page.goto(`${site.url}?${query}`);
      await page.locator(".widget .body > *").first().waitFor({ state: "attached" });
      await expect(page.locator(".loading, .job")).toHaveCount(0);
    }),
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("link", { name, exact: true });
export const current = (scope) => scope.locator("[data-move][aria-current=step]");
export const node = (scope, move) => scope.locator(`[data-move="${move}"]`);
export const expectMove = (scope, move) => expect(current(scope)).toHaveAttribute("data-move", String(move));
export const param = (page, name) => new URL(page.url()).searchParams.get(name);

/** One digit a disk, smallest first. */
export const position = (scope) =>
  scope.locator("[data-disk]").evaluateAll((disks) =>
    disks
      .sort((a, b) => a.dataset.disk - b.dataset.disk)
      .map((disk) => disk.dataset.peg)
      .join(""),
  );
export const expectPosition = (scope, digits) => expect.poll(() => position(scope)).toBe(digits);

/** The position after `step` moves, from how often each disk has moved and which way it circles. */
export function positionAfter(n, step) {
  return Array.from({ length: n }, (_, index) => {
    const moves = (BigInt(step) + (1n << BigInt(index))) >> BigInt(index + 1);
    return ((moves * ((n - index) % 2 ? 2n : 1n)) % 3n) + 1n;
  }).join("");
}

/** The textbook's moves, as [disk, from, to]. */
export const textbook = (n, a = 1, b = 3, c = 6 - a - b) =>
  n === 0 ? [] : [...textbook(n - 1, a, c, b), [n, a, b], ...textbook(n - 1, c, b, a)];

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

/** Playwright's clock, for pages opened after this. Its own frame ids exceed the standard's 32 bits. */
export async function installClock(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const [request, cancel, ids] = [requestAnimationFrame, cancelAnimationFrame, []];
    window.requestAnimationFrame = (run) => ids.push(request(run));
    window.cancelAnimationFrame = (id) => cancel(ids[id - 1]);
  });
}

/** Makes `window.calls[name]` count the page's calls of each timer and history function. */
export const countCalls = (page) =>
  page.addInitScript(() => {
    window.calls = {};
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [window, "setTimeout"],
      [history, "replaceState"],
    ]) {
      const original = owner[name].bind(owner);
      window.calls[name] = 0;
      owner[name] = (...args) => (window.calls[name]++, original(...args));
    }
  });

export async function expectIdle(page) {
  const callsInAWhile = async () => {
    const total = () => Object.values(window.calls).reduce((sum, count) => sum + count);
    const before = total();
    await new Promise((resolve) => AbortSignal.timeout(400).addEventListener("abort", resolve));
    return total() - before;
  };
  await expect.poll(() => page.evaluate(callsInAWhile)).toBe(0);
}

/** Scrolls through a post, so that each of its elements mounts. */
export async function mountAll(page) {
  for (const tower of await page.locator("hanoi-tower").all()) {
    await tower.scrollIntoViewIfNeeded();
    await tower.locator(".widget").waitFor();
  }
  await expect(page.locator(".loading, .job")).toHaveCount(0);
}

/** A function whose second call, on line 5, has its pegs in the wrong order. */
export const WRONG_FUNCTION = `def f(n, a, b, c):
    if n == 0: return
    f(n - 1, a, c, b)
    print(a, c)
    f(n - 1, a, b, c)`;

export const editor = (scope) => scope.locator(".cm-content");
/** The verdict on the text as it stands. The one before stays on screen while a check is under way. */
export const verdict = (scope) => scope.locator(".check:not(:has(.job)) .verdict");
export const enter = (scope, text) => editor(scope).evaluate(enterText, text);
export const expectText = (scope, text) =>
  expect.poll(async () => (await scope.locator(".cm-line").allTextContents()).join("\n")).toBe(text);

export const paste = (page, text) =>
  editor(page).evaluate((area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text.repeat ? text : text.piece.repeat(text.times));
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);

/** Share's text, with the test's server in place of the address that stands in for a local one. */
export const published = async (page) =>
  (await page.getByLabel("Text to paste").inputValue()).replaceAll(
    "https://your-site.example/hanoi/",
    new URL(".", page.url()).href,
  );
