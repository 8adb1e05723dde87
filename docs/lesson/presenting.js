// Shows the lesson to a class: one paragraph and its figure at a time. It drives the figures by their cues.

/** The size that a scene is laid out at, before it is enlarged to fill the screen. */
const STAGE = { width: 900, height: 506 };
/** @type {Record<string, 1 | -1 | undefined>} */
const KEYS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** What one press shows. @typedef {{ scene: HTMLElement, words: Element, figure: HTMLElementTagNameMap["hanoi-tower"] | null, cue?: HTMLAnchorElement }} Beat */

const html = document.documentElement;
const scenes = [...document.querySelectorAll("section")];
const followed = /** @type {HTMLElement} */ (document.querySelector("hanoi-tower[follow]"));
const bar = /** @type {HTMLElement} */ (document.getElementById("presenter"));
const menu = /** @type {HTMLSelectElement} */ (bar.querySelector("select"));

/** @type {Beat[]} */
const beats = scenes.flatMap((scene) =>
  [...scene.querySelectorAll(":scope > p")].flatMap((words) => {
    const cues = /** @type {HTMLAnchorElement[]} */ ([
      ...words.querySelectorAll("a[title], a[data-hanoi-cue]"),
    ]);
    const figureOf = (/** @type {string} */ selector) =>
      /** @type {Beat["figure"]} */ (document.querySelector(selector));
    if (cues.length) return cues.map((cue) => ({ scene, words, cue, figure: figureOf(cue.hash) }));
    // Closing words keep the figure that came before them.
    const neighbour = [words.nextElementSibling, words.previousElementSibling].find((part) =>
      part?.matches("hanoi-tower:not(.still)"),
    );
    const figure = /** @type {Beat["figure"]} */ (neighbour ?? (scene.closest(".story") && followed));
    return [{ scene, words, figure }];
  }),
);
let at = 0;

const isPresenting = () => html.classList.contains("presenting");

/** @param {number} index */
function show(index) {
  if (!beats[index]) return;
  at = index;
  const { scene, words, figure, cue } = beats[at];
  for (const part of document.querySelectorAll(".on-show")) part.classList.remove("on-show");
  for (const part of [scene, words, figure]) part?.classList.add("on-show");
  scene.closest("details")?.setAttribute("open", "");
  // Setting an attribute that a cue has set ends that cue.
  if (cue) cue.click();
  else if (figure === followed) followed.setAttribute("mode", followed.getAttribute("mode") ?? "");
  menu.value = scene.id;
  history.replaceState(null, "", `#${scene.id}`);
}

/** A figure with step buttons and no cue takes its own steps first. @param {1 | -1} way */
function advance(way) {
  const { figure, cue } = beats[at];
  const hasSteps = !cue && figure?.getAttribute("controls") === "steps" && !figure.hasAttribute("mode");
  if (!(hasSteps && (way > 0 ? figure.next() : figure.previous()))) show(at + way);
}

/** @param {string | undefined} id */
const showScene = (id) =>
  show(
    Math.max(
      0,
      beats.findIndex(({ scene }) => scene.id === id),
    ),
  );

function fitScreen() {
  html.style.setProperty(
    "--zoom",
    String(Math.max(1, Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height))),
  );
}

/** @param {boolean} presents */
function markAddress(presents) {
  const others = location.search
    .slice(1)
    .split("&")
    .filter((part) => part && !/^present\b/.test(part));
  const query = [...(presents ? ["present"] : []), ...others].join("&");
  history.replaceState(null, "", location.pathname + (query && `?${query}`) + location.hash);
}

/** @param {string | undefined} sceneId */
function start(sceneId) {
  html.classList.add("presenting");
  followed.removeAttribute("follow");
  markAddress(true);
  fitScreen();
  showScene(sceneId);
}

function stop() {
  if (!isPresenting()) return;
  html.classList.remove("presenting");
  followed.setAttribute("follow", "");
  markAddress(false);
  if (document.fullscreenElement) document.exitFullscreen();
  beats[at].scene.scrollIntoView();
}

/** A browser allows this only during a click or a key press, and an iPhone not at all. */
const fillScreen = () => html.requestFullscreen?.().catch(() => {});

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const isTyping = /** @type {Element} */ (event.composedPath()[0]).matches?.(
    "input, select, [contenteditable]",
  );
  if (!isPresenting() || (isTyping && !event.key.startsWith("Page"))) return;
  if (event.key === "Escape") stop();
  const way = KEYS[event.key];
  if (!way) return;
  event.preventDefault();
  event.stopPropagation();
  if (!document.fullscreenElement) fillScreen();
  advance(way);
}

export function offerPresenting() {
  const titleOf = (/** @type {HTMLElement} */ scene) =>
    (scene.closest("details") ?? scene).querySelector("summary, h2")?.textContent ?? "";
  menu.append(...scenes.map((scene) => new Option(titleOf(scene), scene.id)));
  menu.addEventListener("change", () => (showScene(menu.value), menu.blur()));
  /** @type {Record<string, () => void>} */
  const actions = {
    present: () => (
      start(scenes.find((scene) => scene.getBoundingClientRect().bottom > innerHeight / 2)?.id),
      void fillScreen()
    ),
    back: () => advance(-1),
    forward: () => advance(1),
    stop,
  };
  for (const [id, action] of Object.entries(actions))
    document.getElementById(id)?.addEventListener("click", action);
  addEventListener("resize", fitScreen);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || stop());
  // Before the figures hear it, so that a press is one step wherever the focus is.
  addEventListener("keydown", takeKey, { capture: true });
  if (new URLSearchParams(location.search).has("present"))
    customElements.whenDefined("hanoi-tower").then(() => start(location.hash.slice(1)));
}
