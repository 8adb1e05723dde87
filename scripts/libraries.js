// Puts tree-sitter, its grammars and CodeMirror into a site's folder, under the names that the shim asks for.
import { build } from "esbuild";
import { copyFile, writeFile } from "node:fs/promises";
import { FILES } from "./grammars.js";

const site = process.argv[2] ?? process.env.TRUNK_STAGING_DIR;
for (const [name, source] of Object.entries(FILES))
  await copyFile(`node_modules/${source}`, `${site}/${name}`);

await writeFile(`${site}/web-tree-sitter.d.ts`, 'export * from "web-tree-sitter";');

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
