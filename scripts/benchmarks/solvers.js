// `output` at 20 disks, beside the best plain JavaScript that gives the same bytes.
import { WASM_BYTES, keepMemories } from "./memories.js";

/** @param {string} url */
async function measure(url) {
  const { output } = await import(`${url}embed.js`);
  const expected = await output(20);
  const head = new TextEncoder().encode(`${2 ** 20 - 1}\n`);

  /** @param {boolean} remembers */
  function script(remembers) {
    const bytes = new Uint8Array(head.length + 4 * (2 ** 20 - 1));
    const starts = new Int32Array(21 * 16);
    bytes.set(head);
    let end = head.length;
    /** @type {(a: number, b: number) => void} */
    const write = (a, b) => {
      bytes[end] = 48 + a;
      bytes[end + 1] = 32;
      bytes[end + 2] = 48 + b;
      bytes[end + 3] = 10;
      end += 4;
    };
    /** @type {(n: number, a: number, b: number, c: number) => void} */
    const solve = (n, a, b, c) => {
      if (n > 1) solve(n - 1, a, c, b);
      write(a, b);
      if (n > 1) solve(n - 1, c, b, a);
    };
    /** @type {typeof solve} */
    const memoised = (n, a, b, c) => {
      const [key, size] = [n * 16 + a * 4 + b, 4 * (2 ** n - 1)];
      if (starts[key]) return void (bytes.copyWithin(end, starts[key], starts[key] + size), (end += size));
      starts[key] = end;
      if (n > 1) memoised(n - 1, a, c, b);
      write(a, b);
      if (n > 1) memoised(n - 1, c, b, a);
    };
    (remembers ? memoised : solve)(20, 1, 3, 2);
    return bytes;
  }
  for (const bytes of [script(false), script(true)]) {
    if (bytes.length !== expected.length || bytes.some((byte, index) => byte !== expected[index]))
      throw new Error("outputs differ");
  }

  const runs = {
    memo: () => output(20, { solver: "memo" }),
    recursive: () => output(20, { solver: "recursive" }),
    iterative: () => output(20, { solver: "iterative" }),
    memoScript: () => script(true),
    recursiveScript: () => script(false),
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
  return {
    size: expected.length,
    times: /** @type {Record<string, number>} */ (Object.fromEntries(fastest)),
  };
}

/** @type {import("./run.js").Benchmark} */
export async function solvers(page, site) {
  await page.addInitScript(keepMemories);
  site.pages.set("/blank.html", { body: "<!doctype html>" });
  await page.goto(`${site.origin}/blank.html`);
  await page.evaluate(async (url) => (await import(`${url}embed.js`)).output(1), site.url);
  const before = Number(await page.evaluate(WASM_BYTES));
  const { size, times } = await page.evaluate(measure, site.url);
  const peak = (Number(await page.evaluate(WASM_BYTES)) - before + size) / size;
  /** @type {(rival: string, solver: string) => import("./run.js").Figure} */
  const ratio = (rival, solver) => ({
    name: `${rival === "memoScript" ? "memoised" : "recursive"} JavaScript ÷ \`output\` with \`${solver}\``,
    value: times[rival] / times[solver],
    least: 1,
    detail: `${times[rival].toFixed(2)} / ${times[solver].toFixed(2)} ms`,
  });
  return [
    ratio("memoScript", "memo"),
    ratio("recursiveScript", "recursive"),
    ratio("recursiveScript", "iterative"),
    {
      name: "peak memory ÷ output size",
      value: peak,
      most: 3,
      detail: "wasm growth plus the returned array",
    },
  ];
}
