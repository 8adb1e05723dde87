// A host such as a slide deck sees only the element, and would act on keys and swipes meant for it.

/** @param {Event} event @param {string} selector */
const isWithin = (event, selector) => Boolean(/** @type {Element} */ (event.target).closest?.(selector));

/** @param {KeyboardEvent} event */
function isOwnKey(event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.key === "Tab";
  const presses = [" ", "Enter"].includes(event.key) && isWithin(event, "button, summary, a");
  const scrolls = /^Arrow(Up|Down)$/.test(event.key) && isWithin(event, ".scroller, .listing, .prose");
  const types = !isShortcut && isWithin(event, "input:not(.timeline *), select, textarea, .cm-editor");
  return event.defaultPrevented || presses || scrolls || types;
}

/** @param {ShadowRoot} root */
export function keepOwnEvents(root) {
  for (const type of ["keydown", "keypress"]) {
    root.addEventListener(type, (event) => {
      if (isOwnKey(/** @type {KeyboardEvent} */ (event))) event.stopPropagation();
    });
  }
  for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"]) {
    const keep = (/** @type {Event} */ event) => {
      if (isWithin(event, ".play-board, .piece, .timeline, .depth, .cm-editor")) event.stopPropagation();
    };
    root.addEventListener(type, keep, { passive: true });
  }
}
