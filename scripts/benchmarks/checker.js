// The checker on the output of 20 disks and on ten times as much, and how long it holds the page.
import { median } from "./median.js";

/** @param {[number, string]} job The megabytes, and the format of a move, in which # is its number. */
function makeText([size, format]) {
  /** @type {(n: number, a: number, b: number, memo?: Record<string, string>) => string} */
  const moves = (n, a, b, memo = {}) =>
    (memo[`${n}${a}${b}`] ??= n
      ? `${moves(n - 1, a, 6 - a - b, memo)}${format.replace("a", `${a}`).replace("b", `${b}`)}${moves(n - 1, 6 - a - b, b, memo)}`
      : "");
  // Going there and back a few times first makes a legal output of any size.
  const text =
    moves(20, 1, 3) + (size > 10 ? (moves(20, 3, 1) + moves(20, 1, 3)).repeat(4) + moves(20, 3, 2) : "");
  let number = 0;
  const numbered = text.replaceAll("#", () => `${++number}`);
  Object.assign(window, { text: new TextDecoder().decode(new TextEncoder().encode(numbered)) });
}

/** @param {string} url */
async function timeChecks(url) {
  const { text } = /** @type {{ text: string }} */ (/** @type {unknown} */ (window));
  // The worker says how large its memory is in each reply.
  let memory = 0;
  window.Worker = class extends Worker {
    constructor(/** @type {ConstructorParameters<typeof Worker>} */ ...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => (memory = Math.max(memory, data.memory ?? 0)));
    }
  };
  const { check } = await import(`${url}embed.js`);
  await check("1 3");
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    const { verdict } = await check(text);
    times.push(performance.now() - start);
    if (!["optimal", "longer"].includes(verdict)) throw new Error(`misread: ${verdict}`);
  }
  return { times, memory, size: text.length };
}

/**
 * The longest time for which the page runs no timer, from a paste or a drop until its verdict.
 * @param {Element} area
 * @param {"paste" | "drop"} way
 */
async function longestHold(area, way) {
  const { text } = /** @type {{ text: string }} */ (/** @type {unknown} */ (window));
  const data = new DataTransfer();
  if (way === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "out.txt"));
  await new Promise((resolve) => setTimeout(resolve, 500));
  let [last, longest] = [performance.now(), 0];
  area.dispatchEvent(
    way === "paste"
      ? new ClipboardEvent(way, { clipboardData: data, cancelable: true })
      : new DragEvent(way, { dataTransfer: data, bubbles: true }),
  );
  for (
    let turnsLeft = 10;
    turnsLeft;
    turnsLeft -= Number(Boolean(area.closest(".widget")?.querySelector(".board")))
  ) {
    await new Promise((resolve) => setTimeout(resolve));
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
  }
  return longest;
}

/** @type {import("./run.js").Benchmark} */
export async function checker(page, site) {
  /** @type {(size: number, format: string) => Promise<{ millis: number, memory: number, size: number }>} */
  const run = async (size, format) => {
    await page.goto(site.url);
    await page.evaluate(makeText, /** @type {[number, string]} */ ([size, format]));
    const { times, ...rest } = await page.evaluate(timeChecks, site.url);
    return { millis: median(times), ...rest };
  };
  /** @param {"paste" | "drop"} way */
  const hold = async (way) => {
    const holds = [];
    while (holds.length < 3) {
      await page.goto(`${site.url}?mode=check`);
      await page.evaluate(makeText, /** @type {[number, string]} */ ([40, "a b\n"]));
      holds.push(await page.locator(".cm-content").evaluate(longestHold, way));
    }
    return median(holds);
  };
  const [small, large, list] = [await run(4, "a b\n"), await run(40, "a b\n"), await run(6, "[a,b],")];
  const sentences = await run(4, "#. Move the top disk from a to b\n");
  const [pasted, dropped] = [await hold("paste"), await hold("drop")];
  return [
    {
      name: "checking 4 MB, in ms",
      value: small.millis,
      most: 50,
      detail: [
        "20 disks as pairs",
        `as an array on one line, ${list.millis.toFixed(0)} ms`,
        `as ${(sentences.size / 1e6).toFixed(0)} MB of numbered sentences, ${sentences.millis.toFixed(0)} ms`,
      ].join("; "),
    },
    {
      name: "time for 40 MB ÷ time for 4 MB",
      value: large.millis / small.millis,
      most: 12,
      detail: `${large.millis.toFixed(0)} / ${small.millis.toFixed(0)} ms`,
    },
    {
      name: "the worker's memory for 40 MB ÷ that size",
      value: large.memory / large.size,
      most: 4,
      detail: `${(large.memory / 1e6).toFixed(0)} MB`,
    },
    {
      name: "the longest that 40 MB holds the page, in ms",
      value: Math.max(pasted, dropped),
      most: 100,
      detail: `pasted ${pasted.toFixed(0)}, as a file ${dropped.toFixed(0)}`,
    },
  ];
}
