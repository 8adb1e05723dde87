// Puts each language's parts of the worker into its grammar's file, as custom sections, so that a
// language is one download. src/host/shim/front-ends.js takes them out again.
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { SITE } from "./release/esbuild.js";
import { splitsOf } from "./release/splits.js";

/** @type {(number: number) => number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

/** @type {(name: string, content: Buffer) => Buffer} */
function customSection(name, content) {
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), content]);
  return Buffer.concat([Buffer.from([0, ...leb128(body.length)]), body]);
}

const splits = splitsOf(await readFile(`${SITE}/front-ends/__wasm_split.js`, "utf8"));
for (const [language, names] of splits) {
  for (const name of names) {
    const part = await readFile(`${SITE}/front-ends/${name}.wasm`);
    const sections = [customSection("part-name", Buffer.from(name)), customSection("part", part)];
    await appendFile(`${SITE}/grammar-${language}.wasm`, Buffer.concat(sections));
  }
}

// These take the place of the splitter's own loader, which can neither fetch through the page nor link again.
const loads = [...splits.keys()].map((language) => `reportLinked as __wasm_split_load_${language}`);
await writeFile(`${SITE}/worker-loads.js`, `export { ${loads} } from "./front-ends.js";`);
const glue = await readFile(`${SITE}/worker.js`, "utf8");
await writeFile(`${SITE}/worker.js`, glue.replaceAll(`from "./__wasm_split.js"`, `from "./worker-loads.js"`));
