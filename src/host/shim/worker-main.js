// The worker. Its first message is the compiled wasm, and each later one a task, or a file that it asked for.
import { instantiate, tasks } from "./tasks.js";

/** @typedef {{ progress: number } | { wants: string } | { result: unknown, memory: number } | { error: string, isFatal: boolean }} Reply */

/** @param {Reply} reply */
const send = (reply) =>
  postMessage(reply, {
    transfer: "result" in reply && reply.result instanceof Uint8Array ? [reply.result.buffer] : [],
  });

/** The page fetches for us, since only it knows where the files are. @type {Map<string, (bytes: Uint8Array) => void>} */
const wanted = new Map();
const known = tasks(
  (progress) => send({ progress }),
  (name) => new Promise((resolve) => (wanted.set(name, resolve), send({ wants: name }))),
);
/** @type {WebAssembly.Memory} */
let memory;

addEventListener("message", async ({ data: { module, task, values, file, bytes } }) => {
  if (file) return wanted.get(file)?.(bytes);
  try {
    const result = module ? void (memory = await instantiate(module)) : await known[task](...values);
    send({ result, memory: memory.buffer.byteLength });
  } catch (error) {
    send({ error: /** @type {Error} */ (error).message, isFatal: error instanceof WebAssembly.RuntimeError });
  }
});
