// Lets the words of a scene drive its figure, and presents the scenes. It uses only the element's public surface.

/** The size that a presented scene is laid out at. */
const STAGE = { width: 900, height: 506 };
const [FORWARD, BACK] = [
  ["PageDown", "ArrowRight"],
  ["PageUp", "ArrowLeft"],
];

class Scene {
  /** The buttons in its words. Each sets attributes of the figure. */
  #cues;
  /** The cue on show, or -1. */
  #cue = -1;
  #figure;
  /** The figure's attributes before any cue. @type {Record<string, string | null>} */
  #opening;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.#figure = section.getElementsByTagName("hanoi-tower")[0];
    this.#cues = [...section.querySelectorAll("button")];
    const names = this.#cues.flatMap((cue) => Object.keys(cue.dataset));
    this.#opening = Object.fromEntries(names.map((name) => [name, this.#figure.getAttribute(name)]));
    this.#cues.forEach((cue, index) =>
      cue.addEventListener("click", () => this.#show(index === this.#cue ? -1 : index)),
    );
  }

  /** @param {number} index */
  #show(index) {
    this.#cue = index;
    for (const [name, value] of Object.entries({ ...this.#opening, ...this.#cues[index]?.dataset })) {
      if (value) this.#figure.setAttribute(name, value);
      else this.#figure.removeAttribute(name);
    }
    this.#cues.forEach((cue, own) => (cue.ariaCurrent = own === index ? "step" : null));
  }

  /**
   * Takes the next cue, or the next step of a figure that has step buttons. Says whether there was one.
   * @param {1 | -1} way
   */
  advance(way) {
    if (this.#figure.getAttribute("controls") === "steps")
      return way > 0 ? this.#figure.next() : this.#figure.previous();
    const cue = this.#cue + way;
    return cue >= -1 && cue < this.#cues.length && (this.#show(cue), true);
  }
}

const html = document.documentElement;
const scenes = [...document.querySelectorAll("section")].map((section) => new Scene(section));
const isPresenting = () => html.classList.contains("presenting");
const sceneInView = () =>
  scenes.findIndex(({ section }) => section.getBoundingClientRect().bottom > innerHeight / 3);

/** @param {number} index */
function goTo(index) {
  const { section } = scenes[index] ?? {};
  if (!section) return;
  section.scrollIntoView();
  history.replaceState(null, "", `#${section.id}`);
}

/** @param {boolean} presents */
function present(presents) {
  const index = Math.max(
    isPresenting() ? scenes.findIndex(({ section }) => location.hash === `#${section.id}`) : sceneInView(),
    0,
  );
  html.classList.toggle("presenting", presents);
  html.style.setProperty("--zoom", String(Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height)));
  history.replaceState(null, "", location.pathname + (presents ? "?present" : ""));
  goTo(index);
}

/** A browser allows this only during a click or a key press, and an iPhone not at all. */
const fillScreen = () => html.requestFullscreen?.().catch(() => {});

const start = /** @type {HTMLElement} */ (document.getElementById("present"));
start.hidden = false;
start.addEventListener("click", () => (present(true), fillScreen()));
addEventListener("resize", () => isPresenting() && present(true));
addEventListener(
  "scrollend",
  () => isPresenting() && history.replaceState(null, "", `#${scenes[sceneInView()].section.id}`),
);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));

// Before the figures hear it, so that a press is one step wherever the focus is.
addEventListener(
  "keydown",
  (event) => {
    const isTyping = /** @type {Element} */ (event.composedPath()[0]).matches?.(
      "input, select, [contenteditable]",
    );
    if (!isPresenting() || (isTyping && !event.key.startsWith("Page"))) return;
    if (event.key === "Escape") present(false);
    const way = FORWARD.includes(event.key) ? 1 : BACK.includes(event.key) ? -1 : 0;
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    if (!document.fullscreenElement) fillScreen();
    if (!scenes[sceneInView()].advance(way)) goTo(sceneInView() + way);
  },
  { capture: true },
);

if (new URLSearchParams(location.search).has("present")) {
  html.classList.add("presenting");
  present(true);
}
