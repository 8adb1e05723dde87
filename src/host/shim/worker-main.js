// The worker. Its first message is the compiled wasm, and each later one a task.
import { instantiate, tasks } from "./tasks.js";

/** @typedef {{ progress: number } | { result: unknown, memory: number } | { error: string, isFatal: boolean }} Reply */

/** @param {Reply} reply */
const send = (reply) =>
  postMessage(reply, {
    transfer: "result" in reply && reply.result instanceof Uint8Array ? [reply.result.buffer] : [],
  });

const known = tasks((progress) => send({ progress }));
/** @type {WebAssembly.Memory} */
let memory;

addEventListener("message", async ({ data: { module, task, values } }) => {
  try {
    const result = module ? void (memory = await instantiate(module)) : await known[task](...values);
    send({ result, memory: memory.buffer.byteLength });
  } catch (error) {
    send({ error: /** @type {Error} */ (error).message, isFatal: error instanceof WebAssembly.RuntimeError });
  }
});
