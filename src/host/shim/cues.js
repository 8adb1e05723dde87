// Links that drive a figure. One listener serves the whole document, so it does not matter when a link is added.
import { isCue } from "./names.js";
import { ancestors } from "./page-theme.js";

const HELD = "data-hanoi-cue";
/** Of a figure, or of the window if that is lower. With less in view, a cue scrolls to it. */
const SEEN_SHARE = 0.5;

/** What makes each figure take a query. @type {WeakMap<Element, (query: string) => void>} */
const takers = new WeakMap();
/** @type {WeakMap<Element, Element>} */
const currentCues = new WeakMap();

/**
 * The figure that a link is a cue for. Such a link gives up its title, which would be shown and spoken.
 * @param {Element | null | undefined} link
 */
function adopt(link) {
  if (!(link instanceof HTMLAnchorElement) || !link.hash) return;
  const query = link.title || link.getAttribute(HELD);
  const pathOf = (/** @type {{ origin: string, pathname: string }} */ url) =>
    url.origin + url.pathname.replace(/(\/index)?(\.html)?\/?$/, "");
  const isHere = link.getAttribute("href")?.startsWith("#") || pathOf(link) === pathOf(location);
  if (!query || !isHere || !isCue(query)) return;
  const [[id]] = new URLSearchParams(link.hash.slice(1).replace(/[+&=]/g, encodeURIComponent));
  const figure = /** @type {Document} */ (link.getRootNode()).getElementById?.(id);
  if (!figure || !takers.has(figure)) return;
  if (link.title) {
    link.setAttribute(HELD, query);
    link.removeAttribute("title");
    // The routers of MkDocs Material and VitePress leave a link alone that has a target.
    link.target ||= "_self";
  }
  return figure;
}

/** @param {Element} figure In the order of the text. */
export function cuesOf(figure) {
  const links = figure.id
    ? /** @type {Document} */ (figure.getRootNode()).querySelectorAll(`a[title], a[${HELD}]`)
    : [];
  return [...links].filter((link) => adopt(link) === figure);
}

/** @param {Element} figure */
export function forgetCue(figure) {
  currentCues.get(figure)?.removeAttribute("aria-current");
  currentCues.delete(figure);
}

/**
 * @param {Element} figure
 * @param {Element | undefined} cue With none, the figure goes back to its own settings.
 */
export function takeCue(figure, cue) {
  forgetCue(figure);
  cue?.setAttribute("aria-current", "true");
  if (cue) currentCues.set(figure, cue);
  takers.get(figure)?.(cue?.getAttribute(HELD) ?? "");
}

let isAdopting = false;

/** @type {(figure: Element, take: (query: string) => void) => void} */
export function offerToCues(figure, take) {
  takers.set(figure, take);
  if (isAdopting || !figure.id) return;
  isAdopting = true;
  // The text after the figure may still be on its way into the document.
  const adoptAll = () => ((isAdopting = false), document.querySelectorAll("a[title]").forEach(adopt));
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", adoptAll, { once: true });
  else queueMicrotask(adoptAll);
}

/** @param {Element} figure */
function bringIntoView(figure) {
  for (const part of ancestors(figure)) if (part instanceof HTMLDetailsElement) part.open = true;
  const { top, bottom, height } = figure.getBoundingClientRect();
  if (Math.min(bottom, innerHeight) - Math.max(top, 0) >= SEEN_SHARE * Math.min(height, innerHeight)) return;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  figure.scrollIntoView({ block: "nearest", behavior: isCalm ? "instant" : "smooth" });
}

export function listenToCues() {
  const linkOf = (/** @type {Event} */ event) =>
    event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  for (const type of ["pointerover", "focusin"])
    addEventListener(type, (event) => adopt(linkOf(event)), true);
  addEventListener(
    "click",
    (event) => {
      const link = linkOf(event);
      const figure = event.ctrlKey || event.metaKey || event.shiftKey ? undefined : adopt(link);
      if (!figure) return;
      event.preventDefault();
      takeCue(figure, link);
      bringIntoView(figure);
    },
    true,
  );
}
