// What a step, a seek and a frame of play cost, with every panel open.

import { median } from "./median.js";

const ALL_OPEN = "open=code,output,count,race";
const PLAYS = [
  { n: 5, speed: 1 },
  { n: 64, speed: 1, drawers: "code,output" },
  { n: 64, speed: 4 },
  { n: 64, speed: 30 },
  { n: 64, speed: 10_000 },
];

/**
 * Goes to each of `steps` at the start of a frame. Gives the time until the page is laid out, and
 * until it is painted.
 * @param {Element} widget
 * @param {string[]} steps
 */
async function timeChanges(widget, steps) {
  const field = /** @type {HTMLInputElement} */ (widget.querySelector(".move-field input"));
  const channel = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));
  const times = [];
  for (const step of steps) {
    // A list scrolls in the frame after its change.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const start = performance.now();
    field.value = step;
    field.dispatchEvent(new Event("change"));
    // The panels draw in microtasks.
    for (let turn = 0; turn < 50; turn++) await undefined;
    widget.getBoundingClientRect();
    const laidOut = performance.now() - start;
    for (const current of [`[data-move="${step}"]`, `[data-seek="${step}"]`])
      if (!widget.querySelector(`${current}[aria-current]`)) throw new Error(`move ${step} is not shown`);
    await nextTask();
    times.push({ laidOut, painted: performance.now() - start });
  }
  return times;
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
  /**
   * For each of 100 changes, the median of its times in five passes.
   * @param {number} n
   * @param {(step: bigint) => bigint} next
   */
  const changes = async (n, next) => {
    const total = 2n ** BigInt(n) - 1n;
    let step = total / 3n;
    await open(`n=${n}&step=${step}&${ALL_OPEN}`);
    const steps = Array.from({ length: 100 }, () => String((step = (next(step) % total) + 1n)));
    /** @type {Awaited<ReturnType<typeof timeChanges>>[]} */
    const passes = [];
    while (passes.length < 5) passes.push(await page.locator(".widget").evaluate(timeChanges, steps));
    /** @param {"laidOut" | "painted"} stage */
    const until = (stage) => steps.map((_, index) => median(passes.map((pass) => pass[index][stage])));
    return { laidOut: until("laidOut"), painted: until("painted") };
  };
  const few = median((await changes(4, (step) => step)).painted);
  const many = median((await changes(64, (step) => step)).painted);
  const seeks = await changes(64, (step) => step * 6364136223846793005n + 1442695040888963407n);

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
  const [slowSeek, slowPainted] = [seeks.laidOut, seeks.painted].map((times) => Math.max(...times));
  return [
    {
      name: "a step at 64 disks ÷ at 4",
      value: many / few,
      most: 2,
      detail: `medians, ${many.toFixed(1)} / ${few.toFixed(1)} ms`,
    },
    {
      name: "the slowest seek at 64 disks, until laid out ÷ a frame",
      value: (slowSeek * idle) / 1000,
      most: 1,
      detail: `${slowSeek.toFixed(1)} ms; with painting ${slowPainted.toFixed(1)} ms, median ${median(seeks.painted).toFixed(1)} ms`,
    },
    ...figures,
  ];
}
