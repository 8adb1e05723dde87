// Work that is done once, such as a download.

/**
 * All calls share the first one's result. After a failure, the next call tries again.
 * @template {unknown[]} Values
 * @template Result
 * @param {(...values: Values) => Promise<Result>} work
 * @returns {(...values: Values) => Promise<Result>}
 */
export function onceItWorks(work) {
  /** @type {Promise<Result> | undefined} */
  let result;
  return (...values) =>
    (result ??= work(...values).catch((error) => {
      result = undefined;
      throw error;
    }));
}
