/**
 * A number as text for the wasm, which reads and checks it.
 * @param {string} name
 * @param {unknown} value
 * @returns {string}
 */
export function exact(name, value) {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new RangeError(`${name} is past 2^53, where a number is not exact. Pass a BigInt or a string.`);
  }
  return String(value);
}
