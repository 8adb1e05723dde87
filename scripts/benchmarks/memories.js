/** An init script: it keeps each wasm memory that the page creates in `window.memories`. */
export function keepMemories() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  Object.assign(window, { memories });
  for (const name of /** @type {const} */ (["instantiate", "instantiateStreaming"])) {
    const original = /** @type {(...values: unknown[]) => Promise<any>} */ (WebAssembly[name]);
    WebAssembly[name] = async (/** @type {unknown[]} */ ...values) => {
      const result = await original(...values);
      const { memory } = (result.instance ?? result).exports;
      if (memory && !memories.includes(memory)) memories.push(memory);
      return result;
    };
  }
}

/** An expression for the bytes of them all. */
export const WASM_BYTES = "memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)";
