// What an author's bundler needs besides embed.js. The `exports` of package.json choose for each.
import { mkdir, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { assetsModule, files, loader } from "./assets.js";
import { NOWHERE, SITE, bundle } from "./esbuild.js";
import { inlined, unpacking } from "./inlining.js";

const FOLDER = "dist/inlined";

/** The element for a bundler that follows imports and no addresses, as esbuild does: each file is a module. */
export async function writeInlined() {
  await mkdir(`${FOLDER}/files`, { recursive: true });
  for (const [name, text] of inlined)
    await writeFile(`${FOLDER}/files/${name}.js`, `export default "${text}";\n`);

  const imports = [...inlined.keys()].map((name) => `"${name}": () => import("./files/${name}.js")`);
  const contents = `import { retrying } from ${JSON.stringify(resolve(SITE, "download.js"))};
    export { retrying };
    const files = { ${imports} };
    export const download = ${unpacking("(await retrying(files[name])).default")};`;
  const fromModules = { entryPoints: [], stdin: { contents, resolveDir: "." }, external: ["./files/*"] };
  await writeFile(`${FOLDER}/download.js`, await bundle("", {}, fromModules));

  const modules = [...files.keys()].filter((name) => !inlined.has(name));
  const options = {
    external: [...modules, "download.js"].map((name) => `./${name}`),
    // As under webpack, a module has no address here but the one that the bundler gives it.
    define: { ...NOWHERE, "import.meta.webpack": "true" },
  };
  const swapped = { ...loader, "assets.js": assetsModule("./") };
  for (const name of ["embed.js", ...modules])
    await writeFile(`${FOLDER}/${name}`, await bundle(`${SITE}/${name}`, swapped, options));
  await writeFile(`${FOLDER}/embed.d.ts`, 'export * from "../embed.js";\n');
}
