// Runs the benchmarks and prints a table. It fails if a figure misses its target.
import { chromium } from "@playwright/test";
import { args, executablePath } from "../chromium.js";
import { serve } from "../static-server.js";
import { baking } from "./baking.js";
import { checker } from "./checker.js";
import { embedding } from "./embedding.js";
import { gif } from "./gif.js";
import { machine } from "./machine.js";
import { moves } from "./moves.js";
import { fixes, programs } from "./programs.js";
import { solvers } from "./solvers.js";
import { playing, stepping } from "./stepping.js";
import { waiting } from "./waiting.js";
import { weight } from "./weight.js";

/** @typedef {{ name: string, value: number, most?: number, least?: number, detail: string }} Figure */
/** @typedef {Awaited<ReturnType<typeof serve>>} Site */
/** @typedef {(page: import("@playwright/test").Page, site: Site) => Promise<Figure[]>} Benchmark */

/** @type {Record<string, Benchmark>} */
const benchmarks = {
  weight,
  waiting,
  stepping,
  playing,
  embedding,
  baking,
  solvers,
  moves,
  checker,
  programs,
  fixes,
  machine,
  gif,
};
const picked = process.argv.slice(2);
const site = await serve("dist");
const browser = await chromium.launch({ executablePath, args });
console.log(
  `Chromium ${browser.version()}\n\n| figure | measured | target | from |\n| --- | --- | --- | --- |`,
);
for (const [key, benchmark] of Object.entries(benchmarks)) {
  if (picked.length && !picked.includes(key)) continue;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  for (const { name, value, most = Infinity, least = -Infinity, detail } of await benchmark(page, site)) {
    const isMet = least <= value && value <= most;
    const target = most < Infinity ? `≤ ${most}` : `≥ ${least}`;
    console.log(
      `| ${name} | ${Number(value.toPrecision(3))} | ${target}${isMet ? "" : " MISSED"} | ${detail} |`,
    );
    if (!isMet) process.exitCode = 1;
  }
  await page.close();
}
await browser.close();
site.close();
