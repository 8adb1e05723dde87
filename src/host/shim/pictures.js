// Pictures from settings. `bin/drawing.rs` is the other side.
import init, { Commission } from "./drawing.js";
import { Instance } from "./instances.js";

/**
 * The worker's task `answer`.
 * @typedef {(text: string, question: Uint8Array, language: string | null) => Promise<Uint8Array>} Answerer
 */

const instance = new Instance("drawing_bg.wasm", init);

/** @param {import("./instances.js").Fetcher} fetchFile */
export async function drawing(fetchFile) {
  await instance.start(fetchFile);
  return { Commission, settle };
}

/**
 * Has its text checked, to the last stage.
 * @param {Commission} commission
 * @param {Answerer} answer
 * @returns {Promise<{ text: string, question: Uint8Array, answer: Uint8Array } | undefined>} The first question, with the last answer.
 */
async function settle(commission, answer) {
  /** @type {Awaited<ReturnType<typeof settle>>} */
  let result;
  for (let request; (request = commission.request());) {
    const [text, question, language] = request;
    result = { text, question, ...result, answer: await answer(text, question, language) };
    commission.receive(result.answer);
  }
  return result;
}
