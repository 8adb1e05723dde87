// The checker on the output of 20 disks, and on ten times as much.
import { wholeGlue } from "./build.js";

/** @param {{ url: string, glue: string, n: number, format: string }} job */
async function measure({ url, glue, n, format }) {
  const { check } = await import(`${url}embed.js`);
  await check("1 3");
  const { memory } = await (await import(url + glue)).default();
  // Written here, so that the wasm's memory grows only by checking.
  /** @type {(n: number, a: number, b: number, memo?: Record<string, string>) => string} */
  const moves = (n, a, b, memo = {}) =>
    (memo[`${n}${a}${b}`] ??= n
      ? `${moves(n - 1, a, 6 - a - b, memo)}${format.replace("a", `${a}`).replace("b", `${b}`)}${moves(n - 1, 6 - a - b, b, memo)}`
      : "");
  // Going there and back a few times first makes a legal output of any size.
  const text =
    moves(Math.min(n, 20), 1, 3) +
    (n > 20 ? (moves(20, 3, 1) + moves(20, 1, 3)).repeat(4) + moves(20, 3, 2) : "");
  const before = memory.buffer.byteLength;
  const times = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    const { verdict, moves } = await check(text);
    times.push(performance.now() - start);
    if (moves * format.length !== text.length || !["optimal", "longer"].includes(verdict))
      throw new Error(`misread: ${verdict}`);
  }
  return {
    millis: times.sort((a, b) => a - b)[1],
    bytes: memory.buffer.byteLength - before,
    size: text.length,
  };
}

/** @type {import("./run.js").Benchmark} */
export async function checker(page, site) {
  /** @type {(n: number, format: string) => ReturnType<typeof measure>} */
  const run = async (n, format) => {
    await page.goto(site.url);
    return page.evaluate(measure, { url: site.url, glue: await wholeGlue(), n, format });
  };
  const [small, large, list] = [await run(20, "a b\n"), await run(21, "a b\n"), await run(20, "[a,b],")];
  /** @param {number} bytes */
  const megabytes = (bytes) => (bytes / 1e6).toFixed(0);
  return [
    { name: "checking 4 MB, in seconds", value: small.millis / 1000, most: 0.5, detail: "20 disks as pairs" },
    {
      name: "checking 6 MB on one line, in seconds",
      value: list.millis / 1000,
      most: 0.75,
      detail: "20 disks as an array",
    },
    {
      name: "time for 40 MB ÷ time for 4 MB",
      value: large.millis / small.millis,
      most: 12,
      detail: `${large.millis.toFixed(0)} / ${small.millis.toFixed(0)} ms`,
    },
    {
      name: "memory for 40 MB ÷ memory for 4 MB",
      value: large.bytes / small.bytes,
      most: 15,
      detail: `${megabytes(large.bytes)} / ${megabytes(small.bytes)} MB`,
    },
  ];
}
