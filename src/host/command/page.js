// One built page: its figures and cues, and how text is added to it with no other byte changed.
import { selectAll, selectOne } from "css-select";
import { parse } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import { attributeQuery, codeFor } from "../shim/code-block.js";
import { SETTINGS, isCue, isOn, nameIn } from "../shim/names.js";

/** @typedef {import("domhandler").Element} Element */
/** @typedef {import("domhandler").AnyNode} Node */
/** @typedef {{ start: number, end: number, text: string }} Edit */

/** On all that `bake` has put into a page, so that a later run can replace it. */
export const MARK = "data-hanoi-baked";
const OF_ELEMENT = ["source-from", "follow"];
const OF_HTML =
  /^(id|class|style|title|slot|hidden|dir|role|tabindex|translate|inert|part|markdown|on.*|(?!source).*[-:@.].*)$/;
/** After the first page, these draw every other from their own scripts, and never run one of its. */
const SINGLE_PAGE_GENERATORS = /^(VitePress|VuePress|Docusaurus|Gatsby)/i;

export class Page {
  #document;
  #offset;

  /** @param {string} html */
  constructor(html) {
    this.html = html;
    this.#offset = Number(html.startsWith("\ufeff"));
    this.#document = parse(html.slice(this.#offset), { treeAdapter: adapter, sourceCodeLocationInfo: true });
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {Element[]} */ (selectAll(selector, /** @type {Node} */ (this.#document)));
  }

  figures() {
    return this.#all("hanoi-tower").map((element) => this.#figure(element));
  }

  /** @param {Element} element */
  #figure(element) {
    const { attribs } = element;
    const code = codeFor(
      element,
      (selector) => /** @type {Element | null} */ (selectOne(selector, /** @type {Node} */ (this.#document))),
    );
    const unknown = Object.keys(attribs).filter(
      (name) => ![...SETTINGS, ...OF_ELEMENT].includes(name) && !OF_HTML.test(name),
    );
    const faults = unknown.map((name) => `“${name}” is not a setting.`);
    const { startOffset = 0, endOffset = 0, startTag, endTag } = element.sourceCodeLocation ?? {};
    if (this.#swallowsText(element))
      faults.push("It has no end tag, so it would hide the text after it. Write </hanoi-tower>, and not />.");
    else if (code === "missing") {
      const where =
        "source-from" in attribs
          ? `“source-from=${attribs["source-from"]}” finds no code block.`
          : "Its source is empty, or is a fence that was not made a code block. Leave an empty line on each side of the fence.";
      faults.push(where);
    }
    const queryWith = (/** @type {string | undefined} */ cue) =>
      String(attributeQuery(element, code === "missing" ? undefined : code, cue));
    const cues = this.#all("a[title][href*='#']")
      .filter((link) => attribs.id && idOf(link) === attribs.id && isCue(link.attribs.title))
      .map((link) => {
        const unknown = link.attribs.title
          .replace(/^\s*\?/, "")
          .split("&")
          .map(nameIn)
          .filter((name) => name && !SETTINGS.includes(name));
        return {
          line: lineOf(link),
          query: queryWith(link.attribs.title),
          faults: unknown.map((name) => `“${name}” is not a setting.`),
        };
      });
    return {
      line: lineOf(element),
      query: queryWith(undefined),
      lang: langAround(element),
      isFollowed: isOn(attribs.follow),
      theme: attribs.theme?.trim().toLowerCase() ?? "page",
      /** In pixels, where its `style` sets one. */
      height: Number(attribs.style?.match(/--hanoi-height:\s*([\d.]+)px\s*(;|$)/)?.[1]) || undefined,
      cues,
      faults,
      start: this.#offset + startOffset,
      end: this.#offset + endOffset,
      /** Last among its children, where a framework that hydrates the page minds it least. */
      pictureAt: this.#offset + (endTag?.startOffset ?? startTag?.endOffset ?? 0),
    };
  }

  /** Whether it lacks its end tag, and so holds what was meant to follow it. @param {Element} element */
  #swallowsText({ sourceCodeLocation: place, parent, children }) {
    if (!place?.startTag || place.endTag) return false;
    const isSelfClosed = this.html.endsWith("/>", this.#offset + place.startTag.endOffset);
    // MkDocs and pandoc put the two tags around a fence into paragraphs of their own.
    if (!isSelfClosed && parent && "name" in parent && parent.name === "p") return false;
    return children.some((child) =>
      "attribs" in child ? !(MARK in child.attribs) : child.type === "text" && child.data.trim(),
    );
  }

  /** Cues whose figure is not in the page. */
  strayCues() {
    const ids = new Set(this.#all("[id]").map(({ attribs }) => attribs.id));
    const links = this.#all("a[title*='='][href^='#']").filter(
      (link) => isCue(link.attribs.title) && !ids.has(idOf(link)),
    );
    return links.map((link) => ({ line: lineOf(link), id: idOf(link) }));
  }

  /** Whether the author loads the element's script already. */
  hasScript() {
    return this.#all(`script[type=module][src]:not([${MARK}])`).some(({ attribs }) =>
      /(^|\/)embed\.js(\?|$)/.test(attribs.src),
    );
  }

  /** Where a script has to go, in a page from which a reader reaches the others with no new load. */
  entryScriptAt() {
    const isEntry = this.#all("meta[name=generator]").some(({ attribs }) =>
      SINGLE_PAGE_GENERATORS.test(attribs.content ?? ""),
    );
    const end = isEntry ? this.#all("head")[0].sourceCodeLocation?.endTag?.startOffset : undefined;
    return end && this.#offset + end;
  }

  /**
   * What leads from this page's addresses to the top of the site.
   * @param {string[]} folders Those that the page lies in.
   */
  wayUp(folders) {
    const base = this.#all("base[href]")[0]?.attribs.href;
    const root = "http://site/";
    const here = root + folders.map((folder) => `${encodeURIComponent(folder)}/`).join("");
    if (base === undefined) return "../".repeat(folders.length);
    const { pathname } = new URL(".", new URL(base, here));
    if (!/^(\/|\w+:)/.test(base)) return "../".repeat(pathname.split("/").length - 2);
    // An absolute base is the page's own address, or else the site's.
    return "../".repeat(pathname.endsWith(new URL(here).pathname) ? folders.length : 0);
  }

  /** What takes out all that an earlier run has put in. @returns {Edit[]} */
  unbaking() {
    return this.#all(`[${MARK}]`).map(({ sourceCodeLocation: place }) => ({
      start: this.#offset + (place?.startOffset ?? 0),
      end: this.#offset + (place?.endOffset ?? 0),
      text: "",
    }));
  }

  /** @param {Edit[]} edits None overlaps another. */
  edited(edits) {
    const lastFirst = edits.toSorted((one, other) => other.start - one.start || other.end - one.end);
    return lastFirst.reduce(
      (html, { start, end, text }) => html.slice(0, start) + text + html.slice(end),
      this.html,
    );
  }
}

/** @param {Element} element */
const lineOf = (element) => element.sourceCodeLocation?.startLine ?? 1;

/** @param {Element} link */
const idOf = (link) =>
  [
    ...new URLSearchParams(
      link.attribs.href.replace(/^[^#]*#/, "").replace(/[+&=]/g, encodeURIComponent),
    ).keys(),
  ][0];

/** @type {(element: Element) => string} */
function langAround({ parent }) {
  return parent && "attribs" in parent ? (parent.attribs.lang ?? langAround(parent)) : "";
}

/** @param {string} text */
export const escaped = (text) =>
  text.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
