// tree-sitter, and the grammars that it has been given. `parser.rs` is the other side.
import { frontEndIn, link } from "./front-ends.js";
import { onceItWorks } from "./once.js";
import { Language, Parser } from "./web-tree-sitter.js";

/** @typedef {import("./instances.js").Fetcher} Fetcher */

/** @type {(fetchFile: Fetcher) => Promise<void>} */
const startParser = onceItWorks(async (fetchFile) =>
  Parser.init({ wasmBinary: await fetchFile("grammar-runtime.wasm"), locateFile: () => "" }),
);
/** @type {Map<string, { parser: Parser, frontEnd: import("./front-ends.js").FrontEnd }>} */
const languages = new Map();

/**
 * @param {string} language
 * @param {Fetcher} fetchFile
 */
export async function loadLanguage(language, fetchFile) {
  const known = languages.get(language);
  if (known) return known;
  const [bytes] = await Promise.all([fetchFile(`grammar-${language}.wasm`), startParser(fetchFile)]);
  const grammar = await WebAssembly.compile(bytes);
  const frontEnd = await frontEndIn(grammar);
  const loaded = { parser: new Parser().setLanguage(Language.loadSync(grammar)), frontEnd };
  languages.set(language, loaded);
  return loaded;
}

/**
 * The names of its kinds and fields, and six numbers for each node.
 * @param {import("./web-tree-sitter.js").Tree} tree
 */
function flattened(tree) {
  /** @type {Map<string, number>} */
  const names = new Map();
  const named = (/** @type {string} */ name) => names.get(name) ?? names.set(name, names.size).size - 1;
  const [cursor, rows] = [tree.walk(), /** @type {number[]} */ ([])];
  for (let depth = 0; depth >= 0;) {
    const flags = Number(cursor.nodeIsNamed) + 2 * Number(cursor.nodeIsMissing);
    const [kind, field] = [cursor.nodeType, cursor.currentFieldName ?? ""].map(named);
    rows.push(depth, kind, field, flags, cursor.startIndex, cursor.endIndex);
    if (cursor.gotoFirstChild()) depth++;
    else while (!cursor.gotoNextSibling() && depth-- > 0) cursor.gotoParent();
  }
  cursor.delete();
  tree.delete();
  // A grammar may have a token that is the character between the names.
  return [[...names.keys()].map((name) => name.replaceAll("\0", "")).join("\0"), Uint32Array.from(rows)];
}

/**
 * Does `work`, which fails if it asks for a grammar that is not loaded, and is then tried again.
 * @template T
 * @param {Fetcher} fetchFile
 * @param {(parse: (language: string, text: string) => unknown) => T} work
 * @returns {Promise<T>}
 */
export async function parsing(fetchFile, work) {
  let asked = "";
  try {
    return work((language, text) => {
      asked = language;
      const tree = languages.get(language)?.parser.parse(text);
      return tree ? flattened(tree) : undefined;
    });
  } catch (error) {
    if (!asked || error instanceof WebAssembly.RuntimeError) throw error;
    const wasLoaded = languages.has(asked);
    const { frontEnd } = await loadLanguage(asked, fetchFile);
    if (!link(asked, frontEnd) && wasLoaded) throw error;
    return parsing(fetchFile, work);
  }
}
