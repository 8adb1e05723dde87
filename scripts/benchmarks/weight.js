// What a first view, and each later part, transfers.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

/** @type {import("./run.js").Benchmark} */
export async function weight(page, site) {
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
    files.clear();
    files.add("icon.svg");
    await page.goto(site.url + link, { waitUntil: "networkidle" });
    const sizes = await Promise.all(
      [...files].map(async (file) => gzipSync(await readFile(`dist/${file}`)).length),
    );
    return Math.round(sizes.reduce((sum, size) => sum + size) / 1000);
  };
  const first = await transferred("");
  const [code, play, check] = [
    await transferred("?open=code"),
    await transferred("?mode=play"),
    await transferred("?mode=check#text=1+3"),
  ];
  const python = await transferred(
    `?mode=check#source=${encodeURIComponent(await readFile("tests/pasted/python-prompts.txt", "utf8"))}`,
  );
  const detail = `a link to the code takes ${code} kB, to Play ${play}, to a checked text ${check}`;
  return [
    { name: "first view, in kB of gzip", value: first, most: 250, detail },
    {
      name: "the first verdict on a Python program, in kB of gzip",
      value: python,
      most: 1000,
      detail: "from a cold start",
    },
  ];
}
