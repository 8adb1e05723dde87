// How soon a pasted program has its verdict, and how fast the machine is beside CPython.
import { execFileSync } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { enterText } from "../enter-text.js";
import { median } from "./median.js";

/** The usual styles: printing, lists to print later, a generator, joined lists and a loop. */
const PYTHON = [
  "readline-early-exit.boj1914.py",
  "parallel-lists-zip.boj11729.py",
  "generator-yield-from.boj11729.py",
  "lambda-one-liner.boj1914.py",
  "loop-bits.boj11729.py",
];

/**
 * From typing a text until its verdict is in the page, the median of three.
 * @param {Element} area
 * @param {string} program
 */
async function timeVerdict(area, program) {
  const result = /** @type {Element} */ (area.closest(".check"));
  const shown = () => result.querySelector("[data-verdict]")?.textContent;
  const enter = async (/** @type {string} */ text) => {
    const before = shown();
    const changed = new Promise((resolve) => {
      const observer = new MutationObserver(() => shown() !== before && resolve(observer.disconnect()));
      observer.observe(result, { subtree: true, childList: true, characterData: true });
    });
    const start = performance.now();
    enterText(area, text);
    await changed;
    const time = performance.now() - start;
    while (result.querySelector(".job")) await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise((resolve) => setTimeout(resolve, 50));
    return time;
  };
  const times = [];
  for (let round = 0; round < 4; round++) {
    times.push(await enter(program));
    await enter("");
  }
  // The first loads the grammar.
  return times.slice(1).sort((a, b) => a - b)[1];
}

/** @param {[string, string]} job The site, and a program. */
async function timeRun([url, program]) {
  const { run } = await import(`${url}embed.js`);
  await run(program, { input: "3\n" });
  const start = performance.now();
  const { stdout } = await run(program, { input: "20\n" });
  return { millis: performance.now() - start, length: stdout.length };
}

/** @type {import("./run.js").Benchmark} */
export async function programs(page, site) {
  const names = (await readdir("tests/programs")).filter((name) => name.includes("-"));
  await page.addInitScript(`window.enterText = ${enterText}`);
  await page.goto(`${site.url}?mode=check`);
  const verdicts = [];
  for (const name of names) {
    const program = await readFile(`tests/programs/${name}`, "utf8");
    verdicts.push(await page.locator(".cm-content").evaluate(timeVerdict, program));
  }
  const detail = `the median of ${names.length} samples; the slowest takes ${Math.max(...verdicts).toFixed(0)} ms`;
  const figures = [{ name: "a program's verdict, in ms", value: median(verdicts), most: 50, detail }];
  for (const name of PYTHON) {
    const [path, ours, real] = [
      `tests/runs/${name}`,
      /** @type {number[]} */ ([]),
      /** @type {number[]} */ ([]),
    ];
    while (ours.length < 3) {
      const { millis, length } = await page.evaluate(
        timeRun,
        /** @type {[string, string]} */ ([site.url, await readFile(path, "utf8")]),
      );
      const start = performance.now();
      const printed = execFileSync("python3", [path], {
        input: "20\n",
        maxBuffer: 1 << 26,
        env: { ...process.env, PYTHONUNBUFFERED: "" },
      });
      real.push(performance.now() - start);
      ours.push(millis);
      if (printed.length !== length) throw new Error(`misrun: ${name}`);
    }
    const [own, rival] = [ours, real].map(median);
    figures.push({
      name: `20 disks in Python ÷ in CPython: ${name.split(".")[0]}`,
      value: own / rival,
      most: 1,
      detail: `${own.toFixed(0)} / ${rival.toFixed(0)} ms`,
    });
  }
  return figures;
}
