// The worker. Each message is a task, or a file that it asked for. An empty one asks if it is there.
import { tasks, usedBytes } from "./tasks.js";

/** @typedef {{ progress: number } | { wants: string } | { result: unknown, memory: number } | { error: string, isFatal: boolean }} Reply */

/** @param {Reply} reply */
const send = (reply) =>
  postMessage(reply, {
    transfer: "result" in reply && reply.result instanceof Uint8Array ? [reply.result.buffer] : [],
  });

/** The page fetches for us, since only it knows where the files are. @type {Map<string, (content: unknown) => void>} */
const wanted = new Map();
const known = tasks(
  (progress) => send({ progress }),
  (name) => new Promise((resolve) => (wanted.set(name, resolve), send({ wants: name }))),
);

addEventListener("message", async ({ data: { task, values, file, content } }) => {
  if (file) return wanted.get(file)?.(content);
  try {
    const result = task && (await known[task](...values));
    send({ result, memory: usedBytes() });
  } catch (error) {
    send({ error: /** @type {Error} */ (error).message, isFatal: error instanceof WebAssembly.RuntimeError });
  }
});
