// The public module. types.d.ts declares it, and docs/embedding.md describes it.
import { define } from "./element.js";
import { exact } from "./exact.js";
import { loadJobs } from "./release.js";

// A server that renders a page imports this too, and a post may load it from two addresses.
if (globalThis.customElements && !customElements.get("hanoi-tower")) define();

/** @type {Awaited<ReturnType<import("./start-app.js").Jobs["functions"]>> | undefined} */
let solvers;
const functions = async () => (solvers = await (await loadJobs()).functions());

/** @type {typeof import("./types.js").moveAt} */
export async function moveAt(n, k) {
  return (solvers ?? (await functions())).moveAt(n, k);
}

/** @type {typeof import("./types.js").output} */
export async function output(n, options) {
  const { format = "pairs", solver = "recursive" } = options ?? {};
  return (await functions()).output(exact("n", n), String(format), String(solver));
}

/** Calls take turns, so that a hundred at once do not start a hundred workers. @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {string} task
 * @param {unknown[]} values
 * @returns {Promise<any>}
 */
function inWorker(task, values) {
  const result = queue.then(async () => {
    const job = (await loadJobs()).open();
    return job.call(task, values).finally(job.close);
  });
  queue = result.catch(() => {});
  return result;
}

/** @type {typeof import("./types.js").check} */
export async function check(text, options) {
  return inWorker("check", [
    text instanceof ArrayBuffer ? new Uint8Array(text) : text,
    exact("n", options?.n ?? ""),
  ]);
}

/** @type {typeof import("./types.js").trace} */
export async function trace(source, options) {
  const { n = 3, judge, language, input } = options ?? {};
  return inWorker("trace", [
    source,
    exact("n", n ?? 3),
    String(judge ?? "none"),
    String(language ?? ""),
    String(input ?? ""),
  ]);
}

/** @type {typeof import("./types.js").run} */
export async function run(source, options) {
  return inWorker("run", [source, String(options?.input ?? ""), String(options?.language ?? "")]);
}

/** @type {typeof import("./types.js").picture} */
export async function picture(settings = {}) {
  /** @type {(name: string, value: unknown) => string} */
  const spelled = (name, value) =>
    Array.isArray(value) ? value.join(name === "captions" ? "|" : ",") : exact(name, value);
  const isQuery = typeof settings === "string" || settings instanceof URLSearchParams;
  const given = isQuery
    ? []
    : Object.entries(settings).filter(([, value]) => value !== undefined && value !== null);
  const query = isQuery
    ? settings
    : new URLSearchParams(given.map(([name, value]) => [name, spelled(name, value)]));
  const { Commission, settle } = await (await loadJobs()).drawing();
  const commission = Commission.ofQuery(String(query));
  try {
    await settle(commission, (...values) => inWorker("answer", values));
    return commission.picture();
  } finally {
    commission.free();
  }
}
