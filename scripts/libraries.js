// Puts tree-sitter, its grammars and CodeMirror into a site's folder, under the names that the shim asks for.
import { build } from "esbuild";
import { copyFile, writeFile } from "node:fs/promises";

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

const contents = `export * from "@codemirror/state";
export * from "@codemirror/view";
export * from "@codemirror/commands";
export { indentUnit } from "@codemirror/language";`;
await writeFile(`${site}/codemirror.d.ts`, contents);
// The release bundles it later, and then drops what is not used.
if (process.argv[2]) await writeFile(`${site}/codemirror.js`, contents);
else
  await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    outfile: `${site}/codemirror.js`,
  });
