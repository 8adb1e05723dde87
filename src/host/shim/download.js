const PAUSES = [250, 750];

/**
 * Tries up to three times. The last failure is a `NetworkError`.
 * @template T
 * @param {(attempt: number) => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function retrying(load) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await load(attempt);
    } catch (cause) {
      if (attempt === PAUSES.length) {
        throw Object.assign(new Error(`A file could not be downloaded. ${cause}`, { cause }), {
          name: "NetworkError",
        });
      }
      await new Promise((resolve) => setTimeout(resolve, PAUSES[attempt]));
    }
  }
}

/**
 * `fetch`, tried again unless the whole file arrives.
 * @param {URL} url
 */
export const download = (url) =>
  retrying(async (attempt) => {
    const response = await globalThis.fetch(url, { cache: attempt ? "reload" : "default" });
    if (!response.ok) throw new Error(`${url} gave ${response.status}`);
    // With a type of our own, a host that does not know wasm works too.
    const type = url.pathname.endsWith(".js") ? "text/javascript" : "application/wasm";
    return new Response(await response.arrayBuffer(), { headers: { "content-type": type } });
  });
