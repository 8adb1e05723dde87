// Pictures from settings. `bin/drawing.rs` is the other side.
import init, { Commission } from "./drawing.js";

/** The worker's task `answer`. @typedef {(text: string, question: Uint8Array) => Promise<Uint8Array>} Answerer */

/** @type {Promise<unknown> | undefined} */
let starting;

/** @param {import("./tasks.js").Fetcher} fetchFile */
export async function drawing(fetchFile) {
  starting ??= fetchFile("drawing_bg.wasm")
    .then((module) => init({ module_or_path: module }))
    .catch((error) => ((starting = undefined), Promise.reject(error)));
  await starting;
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
    const [text, question] = request;
    result = { text, question, ...result, answer: await answer(text, question) };
    commission.receive(result.answer);
  }
  return result;
}
