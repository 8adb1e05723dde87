// Reads the loader that the splitter writes.

/**
 * For each split point, the modules that it needs, without their endings and in the order of linking.
 * @param {string} loader
 * @returns {Map<string, string[]>}
 */
export function splitsOf(loader) {
  const loads = loader.matchAll(
    /const __wasm_split_load_(\w+) = wrapAsyncCb\(makeLoad\(([^]*?), \[(.*?)\]\)/g,
  );
  return new Map(
    [...loads].map(([, name, fetcher, chunks]) => [
      name,
      [...(chunks.match(/chunk_\d+/g) ?? []), ...(fetcher.match(/split_\w+(?=\.wasm)/) ?? [])],
    ]),
  );
}
