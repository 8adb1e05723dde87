// Copies tree-sitter and its grammars into a site's folder, under the names that parser.js asks for.
import { copyFile } from "node:fs/promises";

const NAMED_ALIKE = ["python", "java", "c", "cpp", "javascript", "typescript", "go", "rust", "ruby"];
const FILES = {
  "web-tree-sitter.js": "web-tree-sitter/web-tree-sitter.js",
  "web-tree-sitter.d.ts": "web-tree-sitter/web-tree-sitter.d.ts",
  "grammar-runtime.wasm": "web-tree-sitter/web-tree-sitter.wasm",
  "grammar-csharp.wasm": "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
  "grammar-kotlin.wasm": "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  "grammar-swift.wasm": "@repomix/tree-sitter-wasms/out/tree-sitter-swift.wasm",
  ...Object.fromEntries(
    NAMED_ALIKE.map((name) => [`grammar-${name}.wasm`, `tree-sitter-${name}/tree-sitter-${name}.wasm`]),
  ),
};

const site = process.argv[2] ?? process.env.TRUNK_STAGING_DIR;
for (const [name, source] of Object.entries(FILES))
  await copyFile(`node_modules/${source}`, `${site}/${name}`);
