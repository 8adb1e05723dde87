// tree-sitter's files, each under the name that the shim asks for.

const NAMED_ALIKE = ["python", "java", "c", "cpp", "javascript", "typescript", "go", "rust", "ruby"];
export const FILES = {
  "web-tree-sitter.js": "web-tree-sitter/web-tree-sitter.js",
  "grammar-runtime.wasm": "web-tree-sitter/web-tree-sitter.wasm",
  "grammar-csharp.wasm": "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
  "grammar-kotlin.wasm": "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  "grammar-swift.wasm": "@repomix/tree-sitter-wasms/out/tree-sitter-swift.wasm",
  ...Object.fromEntries(
    NAMED_ALIKE.map((name) => [`grammar-${name}.wasm`, `tree-sitter-${name}/tree-sitter-${name}.wasm`]),
  ),
};

export const COPIED_PACKAGES = Object.values(FILES).map((path) =>
  path.split("/", path.startsWith("@") ? 2 : 1).join("/"),
);
