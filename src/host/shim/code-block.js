// Reads a post's code block as highlighters leave it. The element runs this on the DOM and the command on
// a parsed file, so it uses only what both kinds of node have.

/**
 * @typedef {object} PostNode
 * @property {number} nodeType
 * @property {string | null} [nodeValue]
 * @property {string} [tagName]
 * @property {Iterable<{ name: string, value: string }>} [attributes]
 * @property {Iterable<PostNode>} [childNodes]
 * @property {PostNode | null} parentNode
 * @property {PostNode | null} previousSibling
 * @property {PostNode | null} nextSibling
 */
/** `classes` has the words around the block that may name its language. @typedef {{ block: PostNode, text: string, classes: string }} Code */

const [ELEMENT, TEXT] = [1, 3];
const FURNITURE_TAGS = /^(button|script|style|svg|template|textarea|figcaption|nav)$/;
const FURNITURE_CLASSES =
  /(^|\s)(linenos?|linenodiv|lnt?|gutter|rouge-gutter|line-?number|line-numbers-(rows|wrapper)|hljs-ln-numbers|react-syntax-highlighter-line-number|copy|copy-?(button|btn)|md-annotation)(\s|$)/;
const LINE_TAGS = /^(div|p|tr|li)$/;
/** Once an ancestor holds one of these, it is part of the post and not of the block. */
const PROSE_TAGS = /^(p|h[1-6]|body|hanoi-tower)$/;

/** @param {PostNode} node */
const tagOf = (node) => (node.nodeType === TEXT ? "" : (node.tagName?.toLowerCase() ?? ""));
/** @type {(node: PostNode, name: string) => string | undefined} */
export const attributeOf = (node, name) =>
  [...(node.attributes ?? [])].find((other) => other.name === name)?.value;
/** @param {PostNode} node */
const childrenOf = (node) => [...(node.childNodes ?? [])];
/** @type {(node: PostNode) => string} */
const plainText = (node) =>
  node.nodeType === TEXT ? (node.nodeValue ?? "") : childrenOf(node).map(plainText).join("");

/** A line number, a Copy button and the like. @param {PostNode} node */
const isFurniture = (node) =>
  FURNITURE_TAGS.test(tagOf(node)) ||
  FURNITURE_CLASSES.test(attributeOf(node, "class") ?? "") ||
  attributeOf(node, "aria-hidden") === "true" ||
  /user-select:\s*none/.test(attributeOf(node, "style") ?? "");

/** @param {PostNode} block @returns {string[][]} Its lines, each as the texts that it is made of. */
function linesOf(block) {
  /** @type {string[][]} */
  const lines = [[]];
  /** @param {PostNode} node */
  const visit = (node) => {
    if (node.nodeType === TEXT) {
      const [first, ...later] = (node.nodeValue ?? "").split(/\r?\n/).map((text) => (text ? [text] : []));
      lines[lines.length - 1].push(...first);
      lines.push(...later);
    } else if (tagOf(node) === "br") {
      lines.push([]);
    } else if (node.nodeType === ELEMENT && !isFurniture(node)) {
      const before = lines.length;
      childrenOf(node).forEach(visit);
      const hasEnded = lines.length > before && !lines[lines.length - 1].length;
      if (LINE_TAGS.test(tagOf(node)) && !hasEnded) lines.push([]);
    }
  };
  childrenOf(block).forEach(visit);
  return lines;
}

/** @param {PostNode} block */
function textOf(block) {
  const lines = linesOf(block);
  while (lines.length && !lines[lines.length - 1].join("").trim()) lines.pop();
  while (lines.length && !lines[0].join("").trim()) lines.shift();
  // With inline styles, a line's number is marked by nothing but an element of its own.
  const first = Number(lines[0]?.[0]);
  const isNumbered = lines.every((line, index) => line[0]?.trim() === String(first + index));
  const texts = lines.map((line) => line.slice(Number(isNumbered)).join(""));
  return texts.join("\n").replaceAll("\u00a0", " ").trimEnd();
}

/** @type {(node: PostNode) => PostNode[]} The code blocks at or under it. A column of line numbers is none. */
function blocksIn(node) {
  if (node.nodeType !== ELEMENT || isFurniture(node)) return [];
  if (tagOf(node) !== "pre") return childrenOf(node).flatMap(blocksIn);
  return /^\s*\d[\d\s]*$/.test(plainText(node)) ? [] : [node];
}

/** @param {PostNode} block */
function classesOf(block) {
  /** @type {(node: PostNode | null) => PostNode[]} */
  const wrappers = (node) =>
    node?.nodeType !== ELEMENT || [node, ...childrenOf(node)].some((part) => PROSE_TAGS.test(tagOf(part)))
      ? []
      : [node, ...wrappers(node.parentNode)];
  const nodes = [
    ...childrenOf(block).filter((child) => tagOf(child) === "code"),
    block,
    ...wrappers(block.parentNode),
  ];
  // After its own class, highlight.js writes the language that it has only guessed.
  const isGuessed = (/** @type {PostNode} */ node) =>
    attributeOf(node, "data-highlighted") && attributeOf(node, "class")?.startsWith("hljs");
  return nodes
    .filter((node) => !isGuessed(node))
    .flatMap((node) =>
      ["class", "data-lang", "data-language", "lang"].map((name) => attributeOf(node, name) ?? ""),
    )
    .join(" ")
    .replace(/\b(language|lang|highlight(-source)?)-/g, "");
}

/** @type {(node: PostNode) => PostNode | undefined} */
function blockBefore(node) {
  for (let earlier = node.previousSibling; earlier; earlier = earlier.previousSibling) {
    const block = blocksIn(earlier).at(-1);
    if (block) return block;
  }
  return node.parentNode ? blockBefore(node.parentNode) : undefined;
}

/**
 * Python-Markdown and pandoc wrap each of the element's two tags in a paragraph. A browser then ends the
 * element before the block, and all that is left of its closing tag is an empty paragraph after it.
 * @param {PostNode} figure
 */
function spilledBlock(figure) {
  /** @type {(node: PostNode | null | undefined) => PostNode | undefined} */
  const next = (node) => {
    const sibling = node?.nextSibling ?? undefined;
    return sibling &&
      sibling.nodeType !== ELEMENT &&
      (sibling.nodeType !== TEXT || !plainText(sibling).trim())
      ? next(sibling)
      : sibling;
  };
  const isEmptyParagraph = (/** @type {PostNode | undefined} */ node) =>
    node && tagOf(node) === "p" && !plainText(node).trim() && !childrenOf(node).some((child) => tagOf(child));
  if (!figure.parentNode || tagOf(figure.parentNode) !== "p" || next(figure)) return;
  let wrapper = next(figure.parentNode);
  while (isEmptyParagraph(wrapper)) wrapper = next(wrapper);
  return wrapper && isEmptyParagraph(next(wrapper)) ? blocksIn(wrapper)[0] : undefined;
}

/**
 * The program that a figure asks for, other than by its `source` attribute.
 * @param {PostNode} figure
 * @param {(selector: string) => PostNode | null | undefined} select
 * @returns {Code | "missing" | undefined} Nothing for a figure that asks for none.
 */
export function codeFor(figure, select) {
  const from = attributeOf(figure, "source-from")?.trim();
  let block;
  if (from === undefined) {
    const slotted = childrenOf(figure).find((child) => attributeOf(child, "slot") === "source");
    block = blocksIn(slotted ?? figure)[0] ?? slotted;
    const source = attributeOf(figure, "source");
    if (source?.trim() && !slotted) return;
    block ??= spilledBlock(figure);
    const isAskedFor =
      /```|~~~/.test(plainText(figure)) || (source !== undefined && !attributeOf(figure, "mode"));
    if (!block && !isAskedFor) return;
  } else if (from.toLowerCase() === "previous") {
    block = blockBefore(figure);
  } else {
    try {
      const chosen = select(from);
      block = chosen && (blocksIn(chosen)[0] ?? (tagOf(chosen) === "code" ? chosen : undefined));
    } catch {
      // It is no selector, and so finds nothing.
    }
  }
  const text = block && textOf(block);
  return block && text ? { block, text, classes: classesOf(block) } : "missing";
}

/**
 * A figure's attributes, code and cue, as `settings/attributes.rs` reads them.
 * @param {PostNode} figure
 * @param {Code | undefined} code
 * @param {string} [cue]
 */
export function attributeQuery(figure, code, cue) {
  const query = new URLSearchParams([...(figure.attributes ?? [])].map(({ name, value }) => [name, value]));
  if (code) query.set("source", code.text);
  if (code) query.set("hanoi-classes", code.classes);
  if (cue) query.set("hanoi-cue", cue.trim());
  return query;
}
