// In a post with very many figures, those far down get their frames later, so that the first is usable sooner.
import { idle } from "./idle.js";

/** More than any screen shows, so nothing that is in view moves. */
const FIRST_TURN = 30;
const LATER_TURN = 25;

/** @type {Map<Element, () => void>} */
const waiting = new Map();
/** How many have come since the page last had a pause. */
let arrivals = 0;
/** A page that is shown further down needs the heights of all above. */
let isAtTop = false;
let hasDeferred = false;

/** @param {number} [count] */
const giveTurns = (count) => [...waiting.keys()].slice(0, count).forEach(takeTurn);

function leaveTop() {
  const wasShort = isAtTop && hasDeferred;
  isAtTop = false;
  giveTurns();
  // A link within the post has jumped to where its target was before the frames above it came.
  if (wasShort) document.querySelector(":target")?.scrollIntoView();
}

export function startTurns() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A reload and Back bring the reader to where they were.
  isAtTop = !location.hash && !scrollY && !["reload", "back_forward"].includes(visit?.type);
  for (const type of ["scroll", "hashchange", "beforeprint"])
    addEventListener(type, leaveTop, { capture: true, once: true });
}

async function workThrough() {
  do {
    await idle();
    giveTurns(LATER_TURN);
  } while (waiting.size);
  arrivals = 0;
}

/** @type {(element: Element, giveFrame: () => void) => void} */
export function inTurn(element, giveFrame) {
  if (!arrivals++) workThrough();
  if (arrivals <= FIRST_TURN || !isAtTop) return giveFrame();
  waiting.set(element, giveFrame);
  hasDeferred = true;
}

/** Out of turn, if it is still waiting. @param {Element} element */
export function takeTurn(element) {
  const giveFrame = waiting.get(element);
  waiting.delete(element);
  giveFrame?.();
}
