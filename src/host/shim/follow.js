// For `follow`: keeps a figure in view, and takes each of its cues as the reader reaches it.
import { cuesOf, takeCue } from "./cues.js";
import { ancestors } from "./page-theme.js";

/** Where the reader's eye is, as a share of the height that the figure leaves to the text. */
const READING_SHARE = 0.5;
/** Cues that stand closer than this are still taken this far apart, so that none is skipped. */
const LEAST_SPACING = 48;
const STILLNESS_MILLIS = 150;
const PAGING_KEYS = ["PageDown", "PageUp", " "];

/** The bottom of a bar that the site keeps at the top of the window. @param {Element} figure */
function headerBottom(figure) {
  const { left, width } = figure.getBoundingClientRect();
  const bars = document
    .elementsFromPoint(left + width / 2, 1)
    .flatMap((part) => [part, ...ancestors(part)])
    .filter((part) => !part.matches("hanoi-tower") && !part.contains(figure))
    .filter((part) => /fixed|sticky/.test(getComputedStyle(part).position))
    .map((part) => part.getBoundingClientRect().bottom);
  return Math.max(0, ...bars.filter((bottom) => bottom < innerHeight / 4));
}

/** Until then, a figure shows what its own settings say. @param {Element} figure */
const isScrolled = (figure) => ancestors(figure).some(({ scrollTop }) => scrollTop > 0);

/**
 * The index of the last cue that has passed `line`, or -1.
 * @param {Element[]} cues
 * @param {number} line
 */
function lastReached(cues, line) {
  const { scrollTop, scrollHeight } = document.scrollingElement ?? document.documentElement;
  let turn = -Infinity;
  const turns = cues.map((cue) => (turn = Math.max(cue.getBoundingClientRect().top, turn + LEAST_SPACING)));
  const left = scrollHeight - innerHeight - scrollTop;
  // The last cues may be too near the end to rise to the line, so there it comes down to them.
  const lowering = Math.min(
    scrollTop,
    Math.max(0, Math.min(turn, innerHeight + LEAST_SPACING * cues.length) + 1 - line - left),
  );
  return turns.findLastIndex((top) => top <= line + (left < innerHeight ? lowering : 0));
}

/**
 * Gives a function that keeps one rule in a sheet of its own, until `signal` ends that.
 * @param {Document | ShadowRoot} scope
 * @param {AbortSignal} signal
 */
function ruleIn(scope, signal) {
  const sheet = new CSSStyleSheet();
  scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
  signal.addEventListener("abort", () => {
    scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter((other) => other !== sheet);
  });
  let current = "";
  return (/** @type {string} */ rule) => void (rule !== current && sheet.replaceSync((current = rule)));
}

/** Selects what a link leads to in the text after the figure, which Markdown may have put in a paragraph. @param {Element} figure */
function laterTarget(figure) {
  const id = `#${CSS.escape(figure.id)}`;
  return `:is(${id}, p:has(> ${id})) ~ :target, :is(${id}, p:has(> ${id})) ~ * :target`;
}

/**
 * Makes Page Down move by the height that the figure leaves, so that it skips no text. The padding lasts only
 * while the key is down: the browser would take the figure's own buttons to be out of view, and scroll to them.
 * @param {() => number} coveredHeight
 * @param {AbortSignal} signal
 */
function shortenPaging(coveredHeight, signal) {
  const styleRoot = ruleIn(document, signal);
  const pad = (/** @type {KeyboardEvent} */ { key }) =>
    styleRoot(PAGING_KEYS.includes(key) ? `:root { scroll-padding-top: ${coveredHeight()}px }` : "");
  addEventListener("keydown", pad, { signal });
  for (const type of ["keyup", "blur"]) addEventListener(type, () => styleRoot(""), { signal });
}

/**
 * @param {Element} figure
 * @param {ShadowRoot} root
 * @param {AbortSignal} signal
 */
export function follow(figure, root, signal) {
  const [styleFigure, stylePost] = [ruleIn(root, signal), ruleIn(document, signal)];
  let [reached, frame, isFirstLook] = [-1, 0, true];
  /** A cue that was pressed stays through the scrolling that brought it, or the figure, into view. */
  let heldAt = -Infinity;
  const hold = (/** @type {Event} */ event) => {
    if (cuesOf(figure).some((cue) => event.composedPath().includes(cue))) heldAt = performance.now();
  };
  addEventListener("click", hold, { signal });
  for (const type of ["wheel", "touchmove"])
    addEventListener(type, () => (heldAt = -Infinity), { passive: true, signal });

  /** Whether it stands over the text, and not beside it. @param {Element} cue */
  const covers = (cue) => {
    const [box, words] = [figure, cue].map((part) => part.getBoundingClientRect());
    return words.left < box.right && box.left < words.right;
  };
  /** @param {Element | null | undefined} part Of the text. */
  const uncover = (part) => {
    const [box, words] = [figure, part ?? figure].map((shown) => shown.getBoundingClientRect());
    if (part && covers(part) && words.top < box.bottom && words.top >= box.top - LEAST_SPACING)
      scrollBy(0, words.top - box.bottom - LEAST_SPACING);
  };
  let coveredHeight = 0;
  shortenPaging(() => coveredHeight, signal);
  const update = () => {
    frame = 0;
    const [cues, box, header] = [cuesOf(figure), figure.getBoundingClientRect(), headerBottom(figure)];
    const { height } = box;
    if (!height) return;
    const last = cues.at(-1);
    const isAbove = !last || covers(last);
    // It leaves with the paragraph of its last cue, so that it does not cover the rest of the post.
    const end = (last?.closest("p, li, td, blockquote") ?? last ?? figure).getBoundingClientRect().bottom;
    const top = `min(var(--hanoi-top, ${header}px), ${isAbove ? Math.max(-height, Math.min(Math.round(end - height), innerHeight)) : innerHeight}px)`;
    styleFigure(`:host { top: ${top} }`);
    const textTop = header + (isAbove ? height : 0);
    coveredHeight = last && box.bottom > 0 && box.top < innerHeight ? textTop : header;
    if (last) {
      stylePost(isAbove ? `${laterTarget(figure)} { scroll-margin-top: ${textTop}px }` : "");
      // The browser has gone to the address's heading before this script came.
      if (isFirstLook) uncover(document.querySelector(laterTarget(figure)));
    }
    isFirstLook = false;
    const index = isScrolled(figure)
      ? lastReached(cues, textTop + READING_SHARE * (innerHeight - textTop))
      : -1;
    const isHeld = performance.now() - heldAt < STILLNESS_MILLIS;
    if (isHeld) heldAt = performance.now();
    else if (index !== reached) takeCue(figure, cues[index]);
    reached = index;
  };
  const schedule = () => void (frame ||= requestAnimationFrame(update));
  for (const type of ["scroll", "resize"])
    addEventListener(type, schedule, { capture: true, passive: true, signal });
  // The browser takes a cue under the figure to be in view, and does not scroll when Tab reaches it.
  const focusedCue = () => cuesOf(figure).find((link) => link.matches(":focus-visible"));
  addEventListener("focusin", () => uncover(focusedCue()), { signal });
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  schedule();
}
