// How long `bake` takes, and how soon a reader sees what it has made.
import { execFileSync } from "node:child_process";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { serveSlowly, timeUntil } from "./slow-line.js";

const FOLDER = "target/baking";
const PAGES = 200;

/** No two pages share a picture or a program, so nothing is drawn or run only once. @param {number} index */
const post = (index) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>
<body style="max-width:720px"><p>${"Some words. ".repeat(20)}</p>
<hanoi-tower n="${3 + (index % 6)}" step="${index % 8}" caption="Figure ${index}"></hanoi-tower>
<pre><code class="language-python">def carry${index}(k, a, b, c):
    if k:
        carry${index}(k - 1, a, c, b)
        print(a, c)
        carry${index}(k - 1, b, a, c)
carry${index}(3, 1, 2, 3)</code></pre>
<hanoi-tower id="calls" source-from="previous" panels="board,tree,code"></hanoi-tower>
<p><a href="#calls" title="step=3&highlight=call:2">One</a>, <a href="#calls" title="step=4">two</a>.</p>
<hanoi-tower strip="all" caption="Strip ${index}"></hanoi-tower>
<hanoi-tower n="64" step="${index + 1}000000"></hanoi-tower>
<hanoi-tower mode="play" pegs="a${index},b,c"></hanoi-tower>`;

/** @type {import("./run.js").Benchmark} */
export async function baking(page) {
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER, { recursive: true });
  for (let index = 0; index < PAGES; index++) await writeFile(`${FOLDER}/${index}.html`, post(index));
  const start = performance.now();
  execFileSync("node", ["dist/command.js", "bake", FOLDER]);
  const seconds = (performance.now() - start) / 1000;

  const site = await serveSlowly(FOLDER);
  const isSeen = `document.querySelector("hanoi-tower img")?.naturalWidth && document.querySelector("hanoi-tower link").sheet`;
  const [seen, alive] = [
    await timeUntil(page, `${site.url}1.html`, isSeen),
    await timeUntil(
      page,
      `${site.url}1.html`,
      `document.querySelector("hanoi-tower")?.shadowRoot?.querySelector(".alive")`,
    ),
  ];
  site.close();
  return [
    {
      name: `baking ${PAGES} pages of five figures, in seconds`,
      value: seconds,
      most: 10,
      detail: "each page has a program of its own",
    },
    {
      name: "until a baked figure is seen on a slow line, in seconds",
      value: seen / 1000,
      most: 0.5,
      detail: `it is alive after ${(alive / 1000).toFixed(1)}`,
    },
  ];
}
