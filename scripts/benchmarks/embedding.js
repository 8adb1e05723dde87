// Widgets in a post: how soon they are usable, and whether memory grows with use.
import { median } from "./median.js";
import { WASM_BYTES, keepMemories } from "./memories.js";

/** An init script: `window.ready` gives the time at which the first widget has been painted. */
function watch() {
  const painted = async () => {
    while (!document.querySelector("hanoi-tower")?.shadowRoot?.querySelector("[data-disk]"))
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  Object.assign(window, { ready: painted() });
}

/** @param {number} count */
async function step(count) {
  const tower = /** @type {HTMLElementTagNameMap["hanoi-tower"]} */ (document.querySelector("hanoi-tower"));
  for (let index = 0; index < count; index++) {
    const heard = new Promise((resolve) => tower.addEventListener("hanoi-step", resolve, { once: true }));
    tower.step = tower.step + 1n;
    await heard;
    if (index % 500 === 0) await new Promise(requestAnimationFrame);
  }
}

/** @param {number} count */
async function addAndRemove(count) {
  for (let index = 0; index < count; index++) {
    const tower = document.createElement("hanoi-tower");
    document.body.prepend(tower);
    tower.setAttribute("autoplay", "");
    while (!tower.shadowRoot?.querySelector("[data-disk]"))
      await new Promise((resolve) => setTimeout(resolve));
    tower.remove();
  }
  await new Promise(requestAnimationFrame);
}

/** @type {import("./run.js").Benchmark} */
export async function embedding(page, site) {
  await page.addInitScript(keepMemories);
  await page.addInitScript(watch);
  const devtools = await page.context().newCDPSession(page);
  /** @type {(count: number, n: number) => Promise<number>} */
  const open = async (count, n) => {
    const towers = `<p>Some prose.</p><hanoi-tower n="${n}"></hanoi-tower>`.repeat(count);
    site.pages.set("/post.html", {
      body: `<!doctype html><script type="module" src="${site.url}embed.js"></script><body style="width:720px">${towers}`,
    });
    await page.goto(`${site.origin}/post.html`);
    return page.evaluate("ready");
  };
  /** @type {number[][]} */
  const times = [[], []];
  for (let round = 0; round < 18; round++) times[round % 2].push(await open(round % 2 ? 500 : 5, 4));
  const [few, many] = times.map(median);

  const memory = async () => {
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    return usedSize + embedderHeapUsedSize + Number(await page.evaluate(WASM_BYTES));
  };
  /** @type {(name: string, work: (count: number) => Promise<void>, count: number) => Promise<import("./run.js").Figure>} */
  const growth = async (name, work, count) => {
    await open(1, 20);
    // The DOM's heap swings by a megabyte with what the browser has cached at that moment.
    const typical = async () => {
      const samples = [];
      while (samples.length < 5) samples.push(await page.evaluate(work, count / 50).then(memory));
      return median(samples);
    };
    const before = await typical();
    await page.evaluate(work, count);
    const after = await typical();
    return {
      name,
      value: after / before,
      most: 1.1,
      detail: `${(after / 1e6).toFixed(2)} / ${(before / 1e6).toFixed(2)} MB`,
    };
  };
  return [
    {
      name: "time until a post of 500 widgets is usable ÷ one of 5",
      value: many / few,
      most: 1.2,
      detail: `${many.toFixed(0)} / ${few.toFixed(0)} ms`,
    },
    await growth("memory after ÷ before 100,000 steps", step, 100_000),
    await growth("memory after ÷ before adding and removing 1,000 widgets", addAndRemove, 1000),
  ];
}
