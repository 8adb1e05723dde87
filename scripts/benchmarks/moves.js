// Many calls of `moveAt`, beside an awaited JavaScript function that gives the same moves.
import { median } from "./median.js";

/** @param {string} url */
async function measure(url) {
  const { moveAt } = await import(`${url}embed.js`);
  /** @type {(n: number, k: number) => Promise<{ disk: number, from: number, to: number }>} */
  const script = async (n, k) => {
    const peg = (/** @type {number} */ place) => (n % 2 || !place ? place : 3 - place) + 1;
    return { disk: 32 - Math.clz32(k & -k), from: peg((k & (k - 1)) % 3), to: peg(((k | (k - 1)) + 1) % 3) };
  };
  for (let k = 1; k < 1000; k++)
    if (JSON.stringify(await moveAt(20, k)) !== JSON.stringify(await script(20, k)))
      throw new Error("moves differ");
  /** @type {number[][]} */
  const times = [[], []];
  for (let round = 0; round < 18; round++) {
    const [run, start] = [round % 2 ? script : moveAt, performance.now()];
    for (let k = 1; k <= 100_000; k++) await run(20, k);
    times[round % 2].push(performance.now() - start);
  }
  return times;
}

/** @type {import("./run.js").Benchmark} */
export async function moves(page, site) {
  site.pages.set("/blank.html", { body: "<!doctype html>" });
  await page.goto(`${site.origin}/blank.html`);
  const [ours, script] = (await page.evaluate(measure, site.url)).map(median);
  const name = "100,000 calls of `moveAt` ÷ an awaited JavaScript function";
  return [{ name, value: ours / script, most: 5, detail: `${ours.toFixed(1)} / ${script.toFixed(1)} ms` }];
}
