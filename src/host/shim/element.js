import { exact } from "./exact.js";
import { keepOwnEvents } from "./own-events.js";
import { followPageTheme } from "./page-theme.js";
import { app, loadApp, options } from "./release.js";
import { adoptStyles } from "./styles.js";
import { sleep, startWaking, stopSleeping } from "./waking.js";

/** @typedef {import("./app.js").Figure} Figure */

const FAILED = { en: "This figure could not be loaded.", ko: "그림을 불러오지 못했습니다." };
const RETRY = { en: "Retry", ko: "다시 시도" };
/** A change of one of these can change the step, which a post may be listening for. */
const STEP_ATTRIBUTES = ["step", "n", "range", "mode"];

/** The mounted elements, each with what makes it anew. @type {Map<Element, () => void>} */
const mounted = new Map();
/** The elements that wait for another try. @type {Set<() => void>} */
const failed = new Set();

/** Frameworks remove an attribute for `false`, and these need to hear it. */
const SWITCHES = [
  "coach",
  "plan",
  "map",
  "marks",
  "predict",
  "autoplay",
  "loop",
  "key",
  "box",
  "present",
  "hide",
];

export function define() {
  startWaking();
  options.restart = () => [...mounted.values()].forEach((restart) => restart());
  for (const name of SWITCHES) Object.defineProperty(HanoiTower.prototype, name, reflected(name));
  customElements.define("hanoi-tower", HanoiTower);
}

/**
 * @param {string} name
 * @returns {PropertyDescriptor & ThisType<HTMLElement>}
 */
const reflected = (name) => ({
  get() {
    return this.getAttribute(name);
  },
  set(/** @type {unknown} */ value) {
    if (value === undefined || value === null) this.removeAttribute(name);
    else this.setAttribute(name, typeof value === "boolean" ? String(Number(value)) : String(value));
  },
});

class HanoiTower extends (globalThis.HTMLElement ?? Object) {
  #root = this.attachShadow({ mode: "open" });
  /** @type {Figure | undefined} */
  #figure;
  /** Whether it is near the viewport, or a script has used it. */
  #isWanted = false;
  /** What it showed when it was last taken out of the document. @type {{ state: string, isPlaying: boolean } | undefined} */
  #left;
  /** The attributes that the figure knows of, as a query string. */
  #applied = "";
  /** The attributes that were set or removed since. @type {Set<string | null>} */
  #touched = new Set();
  #attributes = new MutationObserver((records) => this.#applyAttributes(records));
  /** What was asked of the figure while it was not there. @type {((figure: Figure) => void)[]} */
  #waiting = [];
  /** The step that was assigned meanwhile. @type {bigint | undefined} */
  #step;
  /** Whether `step` was assigned before it was in a document, as a framework does. It then stands for the attribute. */
  #isStepDeclared = false;
  /** @type {string | undefined} */
  #declaredStep;
  /** The step that the running script assigned, which attributes that it sets next must not undo. @type {string | undefined} */
  #freshStep;
  /** Its class tells the style sheet when the post is dark. */
  #darkMark = Object.assign(document.createElement("i"), { hidden: true });
  #following = new AbortController();

  constructor() {
    super();
    keepOwnEvents(this.#root);
    this.#applied = this.#query();
    this.#attributes.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    // A script may have set a property before this class was defined.
    for (const name of ["step", ...SWITCHES].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      // A constructor may not add attributes.
      if (name === "step") Reflect.set(this, name, value);
      else queueMicrotask(() => Reflect.set(this, name, value));
    }
  }

  connectedCallback() {
    adoptStyles(this.#root);
    this.#followTheme();
    if (this.#figure) return;
    // The observer does not see into another window.
    this.#isWanted ||= this.ownerDocument !== document;
    if (!this.#left) this.#forgetChanges();
    sleep(this, () => this.#wake());
    this.#showFrame();
    if (this.#isWanted) this.#load();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      stopSleeping(this);
      this.#following.abort();
      this.#unmount();
    });
  }

  #unmount() {
    if (this.#figure) this.#left = { state: this.#figure.state(), isPlaying: this.#figure.isPlaying() };
    this.#figure?.free();
    this.#figure = undefined;
    mounted.delete(this);
  }

  /** @returns {bigint} */
  get step() {
    this.#applyAttributes([]);
    const written = () =>
      app?.stepOf(this.#left?.state ?? this.#query()) ?? digits(this.getAttribute("step"));
    return this.#figure?.step() ?? this.#step ?? written() ?? 0n;
  }

  /** @param {bigint | number | string | null | undefined} value */
  set step(value) {
    const text = exact("step", value ?? "") || undefined;
    this.#isStepDeclared ||= !this.isConnected && !this.#figure && !this.#left;
    if (this.#isStepDeclared) {
      this.#declaredStep = text;
      this.#touched.add("step");
      // Other properties may follow, and are read together with it.
      queueMicrotask(() => this.#applyAttributes([]));
      if (!this.#figure) return;
    }
    if (text === undefined) return;
    [this.#step, this.#freshStep] = [digits(text), text];
    this.#ask((figure) => figure.seek(text));
    queueMicrotask(() => (this.#applyAttributes([]), (this.#freshStep = undefined)));
  }

  play() {
    this.#ask((figure) => figure.setPlaying(true));
  }

  pause() {
    this.#ask((figure) => figure.setPlaying(false));
  }

  next() {
    return this.#takeStep(true);
  }

  previous() {
    return this.#takeStep(false);
  }

  /** @param {boolean} isForward */
  #takeStep(isForward) {
    this.#applyAttributes([]);
    this.#wake();
    return this.#figure?.takeStep(isForward) ?? false;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#wake();
    /** @type {HTMLElement | null} */ (this.#root.querySelector(".widget"))?.focus(options);
  }

  /** @param {(figure: Figure) => void} request */
  #ask(request) {
    this.#applyAttributes([]);
    this.#waiting.push(request);
    this.#wake();
  }

  #load() {
    this.#showFrame();
    loadApp().then(
      () => this.#wake(),
      () => this.#showFailure(),
    );
  }

  /** Mounts the figure if that can be done by now, and passes on what waits for it. */
  #wake() {
    if (!this.#isWanted && !app && this.isConnected) this.#load();
    this.#isWanted = true;
    if (!this.#figure && app && this.isConnected) {
      stopSleeping(this);
      mounted.set(this, () => (this.#unmount(), this.#load()));
      this.#show(fallback());
      this.#figure = new app.Figure(this.#root, this.#left?.state ?? this.#applied, this.#surroundingLang());
      if (this.#left) this.#figure.setPlaying(this.#left.isPlaying);
      this.#applyAttributes([]);
    }
    if (!this.#figure) return;
    this.#step = undefined;
    for (const request of this.#waiting.splice(0)) request(this.#figure);
  }

  #surroundingLang() {
    return this.parentElement?.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
  }

  #query() {
    const query = new URLSearchParams([...this.attributes].map(({ name, value }) => [name, value]));
    const source = this.querySelector(':scope > [slot="source"]')?.textContent;
    if (source) query.set("source", source);
    if (this.#declaredStep) query.set("step", this.#declaredStep);
    return query.toString();
  }

  /** @param {Node[]} content */
  #show(...content) {
    this.#root.replaceChildren(this.#darkMark, ...content);
  }

  #followTheme() {
    this.#following.abort();
    this.#following = new AbortController();
    if (this.getAttribute("theme")?.trim().toLowerCase() !== "page" || !this.isConnected) return;
    followPageTheme(
      this,
      (isDark) => this.#darkMark.classList.toggle("on-dark", isDark),
      this.#following.signal,
    );
  }

  /** Makes the attributes as they are now the ones that the figure will start from. */
  #forgetChanges() {
    this.#attributes.takeRecords();
    this.#touched.clear();
    this.#applied = this.#query();
  }

  /**
   * Attributes that change together are read together, so `from` and `to` can swap.
   * @param {MutationRecord[]} records
   */
  #applyAttributes(records) {
    for (const { target, attributeName } of [...records, ...this.#attributes.takeRecords()]) {
      if (target === this && attributeName) this.#touched.add(attributeName);
      else if (this.#query() !== this.#applied) this.#touched.add("source");
    }
    if (!this.#touched.size) return;
    if (this.#touched.has("theme")) this.#followTheme();
    if (this.#figure) {
      const [before, names] = [this.#applied, [...this.#touched].join()];
      this.#forgetChanges();
      this.#figure.attributesChanged(before, this.#applied, names);
      if (this.#freshStep && names.split(",").includes("n")) this.#figure.seek(this.#freshStep);
    } else if (app && this.isConnected && STEP_ATTRIBUTES.some((name) => this.#touched.has(name))) {
      this.#wake();
    } else if (!this.#left) {
      this.#forgetChanges();
    }
  }

  /**
   * A frame of the widget's height, so that the post does not jump.
   * @param {Node[]} content
   */
  #showFrame(...content) {
    const [frame, body] = [document.createElement("div"), document.createElement("div")];
    frame.className = `root placeholder element theme-${this.getAttribute("theme")?.match(/^(page|light|dark)$/)?.[0] ?? "auto"}`;
    body.className = "body";
    body.append(...content);
    frame.append(body);
    this.#show(...(content.length ? [] : [fallback()]), frame);
  }

  #showFailure() {
    const lang = (this.getAttribute("lang") ?? this.#surroundingLang()).startsWith("ko") ? "ko" : "en";
    const [message, retry] = [document.createElement("p"), document.createElement("button")];
    message.textContent = FAILED[lang];
    retry.textContent = RETRY[lang];
    // They all wait for the same file, so one button serves them all.
    failed.add(() => this.#load());
    retry.onclick = () => [...failed].forEach((load) => (failed.delete(load), load()));
    this.#showFrame(...fallback().children, message, retry);
  }
}

/** The author's own content. It is printed in place of a figure that has not arrived. */
function fallback() {
  const holder = Object.assign(document.createElement("div"), { className: "fallback" });
  holder.append(
    Object.assign(document.createElement("slot"), { name: "source" }),
    document.createElement("slot"),
  );
  return holder;
}

/** @param {string | null} text */
const digits = (text) => (text && /^\d+$/.test(text) ? BigInt(text) : undefined);
