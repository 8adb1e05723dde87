// A static host on a free local port, for the tests and the benchmark.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".gif": "image/gif",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** @param {string} path */
export const mediaType = (path) => TYPES[extname(path)] ?? "application/octet-stream";

/** @typedef {{ body: string | Buffer, headers?: Record<string, string> }} Page */
/** Says whether it has dealt with a request. @typedef {(path: string, response: import("node:http").ServerResponse) => unknown} Quirk */

/**
 * Serves `folder` under a sub-path. Pages put in `pages` are served at their path.
 * @param {string} folder
 * @param {Quirk} [quirk] How this host differs from a good one.
 * @returns {Promise<{ origin: string, url: string, pages: Map<string, Page>, close: () => void }>}
 */
export async function serve(folder, quirk) {
  const prefix = "/some/path/";
  /** @type {Map<string, Page>} */
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const asked = new URL(request.url ?? "", "http://localhost").pathname;
    if (quirk?.(asked, response)) return;
    const path = asked.replace(/\/$/, "/index.html");
    const page = pages.get(path);
    const file = path.startsWith(prefix) ? join(folder, normalize(path.slice(prefix.length - 1))) : "";
    const body = page?.body ?? (await readFile(file).catch(() => undefined));
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": mediaType(path),
      // As GitHub Pages sends it.
      "access-control-allow-origin": "*",
      ...page?.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  return { origin, url: origin + prefix, pages, close: () => server.close().closeAllConnections() };
}
