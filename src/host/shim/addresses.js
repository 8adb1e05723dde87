// The files that tasks ask for. Each address is written out, so that an author's bundler can follow it.

/** @type {Record<string, () => URL>} */
export const ADDRESSES = {
  "worker_bg.wasm": () => new URL("./worker_bg.wasm", import.meta.url),
  "checker_bg.wasm": () => new URL("./checker_bg.wasm", import.meta.url),
  "solver_bg.wasm": () => new URL("./solver_bg.wasm", import.meta.url),
  "files_bg.wasm": () => new URL("./files_bg.wasm", import.meta.url),
  "drawing_bg.wasm": () => new URL("./drawing_bg.wasm", import.meta.url),
  "grammar-runtime.wasm": () => new URL("./grammar-runtime.wasm", import.meta.url),
  "grammar-python.wasm": () => new URL("./grammar-python.wasm", import.meta.url),
  "grammar-java.wasm": () => new URL("./grammar-java.wasm", import.meta.url),
  "grammar-c.wasm": () => new URL("./grammar-c.wasm", import.meta.url),
  "grammar-cpp.wasm": () => new URL("./grammar-cpp.wasm", import.meta.url),
  "grammar-javascript.wasm": () => new URL("./grammar-javascript.wasm", import.meta.url),
  "grammar-typescript.wasm": () => new URL("./grammar-typescript.wasm", import.meta.url),
  "grammar-csharp.wasm": () => new URL("./grammar-csharp.wasm", import.meta.url),
  "grammar-kotlin.wasm": () => new URL("./grammar-kotlin.wasm", import.meta.url),
  "grammar-go.wasm": () => new URL("./grammar-go.wasm", import.meta.url),
  "grammar-rust.wasm": () => new URL("./grammar-rust.wasm", import.meta.url),
  "grammar-swift.wasm": () => new URL("./grammar-swift.wasm", import.meta.url),
  "grammar-ruby.wasm": () => new URL("./grammar-ruby.wasm", import.meta.url),
};
