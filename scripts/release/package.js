// Makes dist/ a package of its own, as the checkout is.
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { SITE } from "./esbuild.js";

/** npm writes a command's path without a leading dot, and takes it either way. @param {string} path */
const inDist = (path) => path.replace(/^(\.\/|dist\/)/, "");

export async function writePackage() {
  const root = JSON.parse((await readFile("package.json", "utf8")).replaceAll("./dist/", "./"));
  const { name, version, description, type, engines, exports, bin } = root;
  const manifest = {
    name,
    version,
    description,
    type,
    engines,
    main: "embed.js",
    types: "embed.d.ts",
    exports,
    bin: bin && Object.fromEntries(Object.entries(bin).map(([command, path]) => [command, inDist(path)])),
  };
  await writeFile("dist/package.json", JSON.stringify(manifest, null, 2));
  await copyFile(`${SITE}/types.d.ts`, "dist/embed.d.ts");
  await copyFile("docs/embedding.md", "dist/README.md");
  for (const name of ["embedding.md", "posts.md", "hosts.md", "checking.md", "programs.md", "performance.md"])
    await copyFile(`docs/${name}`, `dist/${name}`);
}
