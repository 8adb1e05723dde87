// The three solvers at 20 disks, beside a plain copy and beside JavaScript that gives the same bytes.
import { wholeGlue } from "./build.js";

/** @param {{ url: string, glue: string }} files */
async function measure({ url, glue }) {
  const { output } = await import(`${url}embed.js`);
  await output(1);
  const whole = await import(url + glue);
  const { memory } = await whole.default();
  const before = memory.buffer.byteLength;
  const expected = await output(20);
  for (const solver of ["memo", "iterative"]) await output(20, { solver });
  const peak = (memory.buffer.byteLength - before + expected.length) / expected.length;

  const encoder = new TextEncoder();
  function recursiveScript() {
    const lines = [String(2 ** 20 - 1)];
    /** @type {(n: number, a: number, b: number, c: number) => void} */
    const solve = (n, a, b, c) => {
      if (n > 1) solve(n - 1, a, c, b);
      lines.push(`${a} ${b}`);
      if (n > 1) solve(n - 1, c, b, a);
    };
    solve(20, 1, 3, 2);
    return encoder.encode(`${lines.join("\n")}\n`);
  }
  function memoScript() {
    const cache = new Map();
    /** @type {(n: number, a: number, b: number, c: number) => string} */
    const solve = (n, a, b, c) => {
      const key = `${n} ${a} ${b}`;
      if (!cache.has(key))
        cache.set(key, n ? `${solve(n - 1, a, c, b)}${a} ${b}\n${solve(n - 1, c, b, a)}` : "");
      return cache.get(key);
    };
    return encoder.encode(`${2 ** 20 - 1}\n${solve(20, 1, 3, 2)}`);
  }
  for (const bytes of [recursiveScript(), memoScript()]) {
    if (bytes.length !== expected.length || bytes.some((byte, index) => byte !== expected[index]))
      throw new Error("outputs differ");
  }

  const target = new Uint8Array(expected.length);
  const runs = {
    copy: () => target.set(expected),
    memoAlone: () => whole.outputLength("20", "pairs", "memo"),
    memo: () => output(20, { solver: "memo" }),
    recursive: () => output(20, { solver: "recursive" }),
    iterative: () => output(20, { solver: "iterative" }),
    memoScript,
    recursiveScript,
  };
  /** @type {Record<string, number[]>} */
  const samples = {};
  // Rounds take turns, so that a busy moment slows every runner alike.
  for (let round = 0; round < 9; round++) {
    for (const [name, run] of Object.entries(runs)) {
      const start = performance.now();
      let count = 0;
      for (; performance.now() - start < 80; count++) await run();
      (samples[name] ??= []).push((performance.now() - start) / count);
    }
  }
  // The fastest round is the one that paid least for another runner's garbage.
  const fastest = Object.entries(samples).map(([name, times]) => [name, Math.min(...times)]);
  return { peak, times: /** @type {Record<string, number>} */ (Object.fromEntries(fastest)) };
}

/** @type {import("./run.js").Benchmark} */
export async function solvers(page, site) {
  const glue = await wholeGlue();
  await page.goto(site.url);
  const { peak, times } = await page.evaluate(measure, { url: site.url, glue });
  /** @type {(a: string, b: string) => { value: number, detail: string }} */
  const ratio = (a, b) => ({
    value: times[a] / times[b],
    detail: `${times[a].toFixed(2)} / ${times[b].toFixed(2)} ms`,
  });
  return [
    { name: "memoised solver ÷ a copy of 4 MB", ...ratio("memoAlone", "copy"), most: 2 },
    { name: "memoised JavaScript ÷ `output` with `memo`", ...ratio("memoScript", "memo"), least: 5 },
    {
      name: "recursive JavaScript ÷ `output` with `recursive`",
      ...ratio("recursiveScript", "recursive"),
      least: 10,
    },
    {
      name: "recursive JavaScript ÷ `output` with `iterative`",
      ...ratio("recursiveScript", "iterative"),
      least: 10,
    },
    {
      name: "peak memory ÷ output size",
      value: peak,
      most: 3,
      detail: "wasm growth plus the returned array",
    },
  ];
}
