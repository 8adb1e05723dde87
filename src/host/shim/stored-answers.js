// `bake` runs a post's programs once, and stores what the engine answered. A reader then needs no engine to
// step through them.
import { download } from "./download.js";

/**
 * Names one question to one release: 64 bits of FNV-1a.
 * @param {string} version
 * @param {string} text
 * @param {Uint8Array} question
 */
export function fingerprint(version, text, question) {
  let hash = 0xcbf29ce484222325n;
  for (const bytes of [new TextEncoder().encode(`${version}\0${text}\0`), question])
    for (const byte of bytes) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

/**
 * Nothing, unless the post has this very answer and it can be fetched.
 * @param {unknown[]} values Those of the task `answer`.
 */
export async function storedAnswer([text, question]) {
  const links = [...document.querySelectorAll("link[data-hanoi-answer]")];
  if (!links.length || typeof text !== "string") return;
  const version = import.meta.url.split("/").at(-2) ?? "";
  const wanted = fingerprint(version, text, /** @type {Uint8Array} */ (question));
  const link = /** @type {HTMLLinkElement | undefined} */ (
    links.find((link) => link.getAttribute("data-hanoi-answer") === wanted)
  );
  const response = link && (await download(new URL(link.href)).catch(() => undefined));
  return response && new Uint8Array(await response.arrayBuffer());
}
