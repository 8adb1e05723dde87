// What a first view, and each later part, transfers.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

export const PYTHON_LINK = `?mode=check#source=${encodeURIComponent(await readFile("tests/pasted/python-prompts.txt", "utf8"))}`;
export const POST = '<script type="module" src="embed.js"></script><hanoi-tower></hanoi-tower>';

/** In kilobytes. @param {string[]} files */
async function gzipped(files) {
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await readFile(`dist/${file}`)).length));
  return Math.round(sizes.reduce((sum, size) => sum + size) / 1000);
}

/**
 * In kilobytes of gzip.
 * @param {import("@playwright/test").Page} page It must allow service workers.
 * @param {import("./run.js").Site} site
 */
export async function weigh(page, site) {
  /** @type {Set<string>} */
  const files = new Set();
  page.context().on("request", (request) => {
    if (request.url().startsWith(site.url))
      files.add(
        request
          .url()
          .slice(site.url.length)
          .replace(/[?#].*/, "") || "index.html",
      );
  });
  /**
   * The gzipped kilobytes of all that a link asks for until it is at rest.
   * @param {string} link
   */
  const transferred = async (link) => {
    await page.goto("about:blank");
    files.clear();
    files.add("icon.svg");
    await page.goto(site.url + link, { waitUntil: "networkidle" });
    return gzipped([...files].filter((file) => file !== "post.html"));
  };
  // The offline copy is counted apart.
  await page.addInitScript(
    () =>
      location.search !== "?keep" &&
      Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
  );
  const first = await transferred("");
  const [code, play, check] = [
    await transferred("?open=code"),
    await transferred("?mode=play"),
    await transferred("?mode=check#text=1+3"),
  ];
  const python = await transferred(PYTHON_LINK);
  site.pages.set(`${new URL(site.url).pathname}post.html`, {
    body: POST,
  });
  const post = await transferred("post.html");
  await page.goto(`${site.url}?keep`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  const offline = await gzipped(kept.map((url) => url.slice(site.url.length)));
  return { first, code, play, check, python, post, offline };
}

/** @type {import("./run.js").Benchmark} */
export async function weight(page, site) {
  const { first, code, play, check, python, post, offline } = await weigh(page, site);
  const detail = `a link to the code takes ${code} kB, to Play ${play}, to a checked text ${check}`;
  return [
    { name: "first view, in kB of gzip", value: first, most: 220, detail },
    {
      name: "a post with one figure, in kB of gzip",
      value: post,
      most: 220,
      detail: "the script, the app and its styles",
    },
    {
      name: "the first verdict on a Python program, in kB of gzip",
      value: python,
      most: 900,
      detail: "from a cold start",
    },
    { name: "the offline copy, in kB of gzip", value: offline, most: 1500, detail: "with Python alone" },
  ];
}
