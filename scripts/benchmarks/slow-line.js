// A host behind a phone's slow line. The server paces itself, so a worker's requests are slowed too.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { mediaType, serve } from "../static-server.js";
import { median } from "./median.js";

const BYTES_A_MILLISECOND = 1_600_000 / 8 / 1000;
const DELAY_MILLIS = 150;
const PIECE_BYTES = 3000;

/** @param {string} folder */
export async function serveSlowly(folder) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  /** When the line will have sent all that it has been given. */
  let freeAt = 0;
  /** @type {(body: Buffer, response: import("node:http").ServerResponse) => Promise<void>} */
  const send = async (body, response) => {
    for (let at = 0; at < body.length && !response.destroyed; at += PIECE_BYTES) {
      const piece = body.subarray(at, at + PIECE_BYTES);
      freeAt = Math.max(freeAt, performance.now() - 2) + piece.length / BYTES_A_MILLISECOND;
      await sleep(freeAt - performance.now());
      response.write(piece);
    }
    response.end();
  };
  const site = await serve(folder, (asked, response) => {
    const path = asked.replace(/\/$/, "/index.html");
    try {
      const read = () =>
        site.pages.get(path)?.body ??
        readFileSync(join(folder, path.replace(new URL(site.url).pathname, "")));
      const body = packed.get(path) ?? gzipSync(read());
      packed.set(path, body);
      response.writeHead(200, {
        "content-type": mediaType(path),
        "content-encoding": "gzip",
        "cache-control": "max-age=600",
      });
      return sleep(DELAY_MILLIS).then(() => send(body, response));
    } catch {
      return false;
    }
  });
  return site;
}

/**
 * The median time until `isDone` holds in a browser with an empty cache. A first visit only warms the server.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {string} isDone An expression.
 */
export async function timeUntil(page, address, isDone) {
  const times = [];
  while (times.length < 4) {
    const fresh = await /** @type {import("@playwright/test").Browser} */ (page.context().browser()).newPage({
      serviceWorkers: "block",
    });
    await fresh.addInitScript(`window.done = (async () => {
      while (!(${isDone})) await new Promise(requestAnimationFrame);
      return performance.now();
    })()`);
    await fresh.goto(address, { waitUntil: "commit" });
    times.push(Number(await fresh.evaluate("done")));
    await fresh.close();
  }
  return median(times.slice(1));
}
