// When each element of a post is drawn: as it nears the viewport, before printing, or at idle.
import { idle, savesData } from "./idle.js";
import { loadApp } from "./release.js";

/** These need more than the first download, which could not arrive in the moment before printing. */
const NEEDS_MORE =
  "[mode], [source], [moves], [strip], [panels], [predict], [solver], [tree], [source-from], :has(pre, [slot=source])";
/** Each costs memory, and a post with more is unlikely to be printed. */
const MOST_WOKEN_EARLY = 50;

/** The elements that are not mounted yet, each with what wakes it. @type {Map<Element, () => void>} */
const asleep = new Map();
/** @type {IntersectionObserver} */
let nearing;
let [wokenEarly, isPreparing] = [0, false];

/** It has a picture to print. @param {Element} element */
const isBaked = (element) => Boolean(element.querySelector(":scope > [slot=picture]"));

export function startWaking() {
  nearing = new IntersectionObserver(
    (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && asleep.get(target)?.()),
    { rootMargin: "100%" },
  );
  addEventListener("beforeprint", () => [...asleep].forEach(([element, wake]) => isBaked(element) || wake()));
}

async function prepareAtIdle() {
  await idle();
  await loadApp();
  for (const [element, wake] of asleep) {
    if (wokenEarly === MOST_WOKEN_EARLY || !element.matches(NEEDS_MORE) || isBaked(element)) continue;
    wokenEarly++;
    wake();
    await idle();
  }
}

/** @type {(element: Element, wake: () => void) => void} */
export function sleep(element, wake) {
  asleep.set(element, wake);
  nearing.observe(element);
  if (isPreparing || savesData() || isBaked(element)) return;
  isPreparing = true;
  // A figure reports a failure itself, once it is wanted.
  prepareAtIdle()
    .catch(() => {})
    .finally(() => (isPreparing = false));
}

/** @param {Element} element */
export function stopSleeping(element) {
  asleep.delete(element);
  nearing.unobserve(element);
}
