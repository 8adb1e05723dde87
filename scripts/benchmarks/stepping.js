// What a step, a seek and a frame of play cost, with every panel open.

const ALL_OPEN = "open=code,output,count,race";
const PLAYS = [
  { n: 5, speed: 1 },
  { n: 64, speed: 1, drawers: "code,output" },
  { n: 64, speed: 4 },
  { n: 64, speed: 30 },
  { n: 64, speed: 10_000 },
];

/**
 * The time of each change of move, until the page is laid out again.
 * @param {Element} widget
 * @param {{ count: number, total: string, isSeek: boolean }} job
 */
async function timeChanges(widget, { count, total, isSeek }) {
  const field = /** @type {HTMLInputElement} */ (widget.querySelector(".move-field input"));
  const channel = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));
  const times = [];
  let step = BigInt(field.value);
  for (let index = 0; index < count; index++) {
    step = (isSeek ? step * 6364136223846793005n + 1442695040888963407n : step + 1n) % (BigInt(total) + 1n);
    // Past the painting of the frame before.
    await nextTask();
    const start = performance.now();
    field.value = String(step);
    field.dispatchEvent(new Event("change"));
    await nextTask();
    widget.getBoundingClientRect();
    times.push(performance.now() - start);
    if (!widget.querySelector(`[data-move="${step}"][aria-current]`) && step > 0n)
      throw new Error(`move ${step} is not shown`);
    await new Promise(requestAnimationFrame);
  }
  return times.sort((a, b) => a - b);
}

/** Frames a second: the median of seven seconds, after one to warm up. */
async function frameRate() {
  const start = await new Promise(requestAnimationFrame);
  const seconds = Array(9).fill(0);
  while (!seconds[8])
    seconds[Math.min(8, Math.floor(((await new Promise(requestAnimationFrame)) - start) / 1000))]++;
  return seconds.slice(1, 8).sort((a, b) => a - b)[3];
}

/** @type {import("./run.js").Benchmark} */
export async function stepping(page, site) {
  /** @param {string} query */
  const open = async (query) => {
    await page.goto(`${site.url}?${query}`);
    await page.locator("[data-disk]").first().waitFor();
  };
  /** @type {(n: number, isSeek: boolean) => Promise<number[]>} */
  const changes = async (n, isSeek) => {
    const total = 2n ** BigInt(n) - 1n;
    await open(`n=${n}&step=${total / 3n}&${ALL_OPEN}`);
    await page.locator(".widget").evaluate(timeChanges, { count: 60, total: String(total), isSeek });
    return page.locator(".widget").evaluate(timeChanges, { count: 200, total: String(total), isSeek });
  };
  /** @param {number[]} sorted */
  const median = (sorted) => sorted[sorted.length >> 1];
  const [few, many, seeks] = [
    median(await changes(4, false)),
    median(await changes(64, false)),
    await changes(64, true),
  ];

  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await open("");
  const idle = await page.evaluate(frameRate);
  const figures = [];
  for (const { n, speed, drawers } of PLAYS) {
    await open(`n=${n}&speed=${speed}&autoplay&open=${drawers ?? "none"}`);
    const rate = await page.evaluate(frameRate);
    const name = `frame rate in play ÷ at rest, CPU slowed 4×: ${n} disks, ${speed} a second${drawers ? ", code and output open" : ""}`;
    figures.push({
      name,
      value: rate / idle,
      least: 0.95,
      detail: `${rate.toFixed(0)} / ${idle.toFixed(0)} fps`,
    });
  }
  const slowSeek = seeks[Math.floor(seeks.length * 0.99)];
  return [
    {
      name: "a step at 64 disks ÷ at 4",
      value: many / few,
      most: 2,
      detail: `medians, ${many.toFixed(1)} / ${few.toFixed(1)} ms`,
    },
    {
      name: "a seek at 64 disks ÷ a frame",
      value: (slowSeek * idle) / 1000,
      most: 1,
      detail: `99th percentile ${slowSeek.toFixed(1)} ms, median ${median(seeks).toFixed(1)} ms`,
    },
    ...figures,
  ];
}
