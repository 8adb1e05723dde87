// What a step, a seek and a frame of play cost, with the code and the stack open.
import { median } from "./median.js";

const PLAYS = [1, 4, 10, 30, 100, 10_000].map((speed) => ({ n: 64, speed, by: "move" }));
PLAYS.push(
  { n: 5, speed: 4, by: "move" },
  { n: 8, speed: 4, by: "move" },
  { n: 8, speed: 30, by: "move" },
  { n: 64, speed: 4, by: "call" },
  { n: 64, speed: 10, by: "call" },
  { n: 64, speed: 30, by: "line" },
);

/**
 * Makes each change at the start of a frame, and gives the times until they are painted. A change
 * is a key, or a move to type into the field.
 * @param {Element} widget
 * @param {string[]} changes
 */
async function timeChanges(widget, changes) {
  const field = /** @type {HTMLInputElement} */ (widget.querySelector(".move-field input"));
  const channel = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));
  const said = () => widget.querySelector(".caption")?.textContent;
  const times = [];
  for (const change of changes) {
    // A list scrolls in the frame after its change.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const [before, start] = [said(), performance.now()];
    if (change.startsWith("Arrow")) dispatchEvent(new KeyboardEvent("keydown", { key: change }));
    else Object.assign(field, { value: change }).dispatchEvent(new Event("change"));
    await nextTask();
    times.push(performance.now() - start);
    if (said() === before) throw new Error(`${change} changed nothing`);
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

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} link
 */
async function open(page, link) {
  await page.goto(`${link}&open=code`);
  await page.locator(".code-line").first().waitFor();
}

/** @type {import("./run.js").Benchmark} */
export async function stepping(page, site) {
  /**
   * For each change, the median of its times in five passes.
   * @param {string} query
   * @param {string[]} changes
   */
  const timed = async (query, changes) => {
    await open(page, `${site.url}?${query}`);
    /** @type {number[][]} */
    const passes = [];
    while (passes.length < 5) passes.push(await page.locator(".widget").evaluate(timeChanges, changes));
    return changes.map((_, index) => median(passes.map((pass) => pass[index])));
  };
  const figures = [];
  const thereAndBack = ["ArrowRight", "ArrowLeft"].flatMap((key) => Array(14).fill(key));
  for (const by of ["move", "call", "line"]) {
    const few = median(await timed(`n=4&step=1&by=${by}`, thereAndBack));
    const many = median(await timed(`n=64&step=${(2n ** 64n - 1n) / 3n}&by=${by}`, thereAndBack));
    figures.push({
      name: `a step by ${by} at 64 disks ÷ at 4`,
      value: many / few,
      most: 1.2,
      detail: `${many.toFixed(1)} / ${few.toFixed(1)} ms`,
    });
  }
  let step = 1n;
  const anywhere = Array.from({ length: 100 }, () =>
    String((step = (step * 6364136223846793005n + 1442695040888963407n) % 2n ** 64n)),
  );
  const seeks = await timed("n=64", anywhere);
  const slowest = Math.max(...seeks);
  const detail = `${slowest.toFixed(1)} ms; the median is ${median(seeks).toFixed(1)} ms`;
  return [
    ...figures,
    { name: "the slowest seek at 64 disks ÷ a frame", value: (slowest * 60) / 1000, most: 1, detail },
  ];
}

/** @type {import("./run.js").Benchmark} */
export async function playing(page, site) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await open(page, `${site.url}?n=64`);
  const idle = await page.evaluate(frameRate);
  const figures = [];
  for (const { n, speed, by } of PLAYS) {
    await open(page, `${site.url}?n=${n}&speed=${speed}&by=${by}&step=1&autoplay&loop`);
    const rate = await page.evaluate(frameRate);
    const name = `frame rate in play ÷ at rest: ${n} disks, by ${by}, ${speed} a second`;
    figures.push({ name, value: rate / idle, least: 0.916, detail: `${rate} / ${idle} fps` });
  }
  return figures;
}
