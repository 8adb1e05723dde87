// `<hanoi-tower>`: when its figure is mounted, and how attributes, cues and members reach that.
import { attributeQuery, codeFor } from "./code-block.js";
import { forgetCue, listenToCues, offerToCues } from "./cues.js";
import { exact } from "./exact.js";
import { follow } from "./follow.js";
import { KeptWork, keepWorkOnLeaving } from "./kept-work.js";
import { SWITCHES, isOn, nameIn } from "./names.js";
import { keepOwnEvents } from "./own-events.js";
import { followPageTheme } from "./page-theme.js";
import { app, loadApp, options } from "./release.js";
import { StandIn } from "./stand-in.js";
import { adoptStyles, stylePost } from "./styles.js";
import { inTurn, startTurns, takeTurn } from "./turns.js";
import { sleep, startWaking, stopSleeping } from "./waking.js";

/** @typedef {import("./app.js").Figure} Figure */

/** The mounted elements, each with what makes it anew. @type {Map<Element, () => void>} */
const mounted = new Map();
/** Frameworks remove an attribute for `false`, and these need to hear it. */
const REFLECTED = [...SWITCHES, "follow"];
const CONTENT = { childList: true, characterData: true, subtree: true };

export function define() {
  startTurns();
  startWaking();
  stylePost();
  listenToCues();
  keepWorkOnLeaving();
  options.restart = () => [...mounted.values()].forEach((restart) => restart());
  for (const name of REFLECTED) Object.defineProperty(HanoiTower.prototype, name, reflected(name));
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
  /** @type {KeptWork | undefined} */
  #work;
  /** The query of the current cue. */
  #cue = "";
  /** Whether it asks for a code block that is not there. */
  #lacksCode = false;
  /** Watches the document while that is so. */
  #search = new MutationObserver(() => this.#isWanted && this.#wake());
  /** @type {StandIn | undefined} */
  #madeStandIn;
  /** Ends all that follows the post: its theme, and its scrolling. */
  #following = new AbortController();

  constructor() {
    super();
    this.#attributes.observe(this, { attributes: true, ...CONTENT });
    // A script may have set a property before this class was defined.
    for (const name of ["step", ...REFLECTED].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      // A constructor may not add attributes.
      if (name === "step") Reflect.set(this, name, value);
      else queueMicrotask(() => Reflect.set(this, name, value));
    }
  }

  get #standIn() {
    if (!this.#madeStandIn) keepOwnEvents(this.#root);
    return (this.#madeStandIn ??= new StandIn(this.#root));
  }

  connectedCallback() {
    offerToCues(this, (query) => this.#takeCue(query));
    // The observer does not see into another window.
    this.#isWanted ||= this.ownerDocument !== document;
    if (!this.#figure && !this.#left) this.#forgetChanges();
    if (this.#isWanted) this.#takePlace();
    else inTurn(this, () => this.isConnected && this.#takePlace());
  }

  #takePlace() {
    adoptStyles(this.#root);
    this.#followPost();
    if (this.#figure) return;
    sleep(this, () => this.#wake());
    this.#standIn.showWaiting();
    if (this.#isWanted) this.#load();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      stopSleeping(this);
      this.#following.abort();
      this.#search.disconnect();
      this.#unmount();
    });
  }

  #unmount() {
    if (this.#figure) this.#left = { state: this.#figure.state(), isPlaying: this.#figure.isPlaying() };
    this.#work?.end();
    this.#work = undefined;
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

  #want() {
    if (this.#isWanted) return;
    this.#isWanted = true;
    if (this.isConnected) this.#followTheme();
  }

  #load() {
    this.#standIn.showWaiting();
    loadApp().then(
      () => this.#wake(),
      () => this.#standIn.showTrouble("failed", this.#lang(), () => this.#load()),
    );
  }

  /** Mounts the figure if that can be done by now, and passes on what waits for it. */
  #wake() {
    takeTurn(this);
    if (!this.#isWanted && !app && this.isConnected) this.#load();
    this.#want();
    if (!this.#figure && app && this.isConnected && this.#findCode()) {
      mounted.set(this, () => (this.#unmount(), this.#load()));
      this.#standIn.makeWay();
      this.#figure = new app.Figure(
        this.#standIn.holder,
        this.#left?.state ?? this.#applied,
        this.#surroundingLang(),
      );
      this.#work = new KeptWork(this, this.#figure);
      this.#work.begin(this.#applied, !this.#left);
      if (this.#left) this.#figure.setPlaying(this.#left.isPlaying);
      this.#applyAttributes([]);
    }
    if (!this.#figure) return;
    this.#step = undefined;
    for (const request of this.#waiting.splice(0)) request(this.#figure);
  }

  #canChangeStep() {
    return app?.canChangeStep([...this.#touched].join());
  }

  #surroundingLang() {
    return this.parentElement?.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
  }

  #lang() {
    return this.getAttribute("lang") ?? this.#surroundingLang();
  }

  /** Whether it has the code block that it asks for, if any. If not, it says so and waits for one. */
  #findCode() {
    stopSleeping(this);
    const hadLacked = this.#lacksCode;
    // A block may have come or changed unseen. A new step stays to be applied, since that tells the post of it.
    const hasChanged = this.#query() !== this.#applied;
    if (hasChanged && this.#left) this.#touched.add("source");
    else if (hasChanged && (hadLacked || !this.#canChangeStep())) this.#forgetChanges();
    this.#search.disconnect();
    if (!this.#lacksCode) return true;
    this.#search.observe(this.ownerDocument, CONTENT);
    if (!hadLacked || !this.#root.querySelector(".troubled"))
      this.#standIn.showTrouble("missing", this.#lang());
    return false;
  }

  #query() {
    const code = codeFor(this, (selector) =>
      /** @type {Document} */ (this.getRootNode()).querySelector(selector),
    );
    this.#lacksCode = code === "missing";
    if (code && code !== "missing") this.#attributes.observe(/** @type {Element} */ (code.block), CONTENT);
    const query = attributeQuery(this, code === "missing" ? undefined : code, this.#cue);
    if (this.#declaredStep) query.set("step", this.#declaredStep);
    return query.toString();
  }

  /** @param {string} query */
  #takeCue(query) {
    this.#applyAttributes([]);
    this.#work?.keep();
    this.#cue = query;
    this.#touched.add("hanoi-cue");
    this.#applyAttributes([]);
    this.#work?.begin(this.#applied, true);
    this.#wake();
  }

  #followPost() {
    this.#following.abort();
    this.#following = new AbortController();
    const isFollowed = isOn(this.getAttribute("follow"));
    this.#standIn.holder.classList.toggle("followed", isFollowed);
    if (!this.isConnected) return;
    if (this.#isWanted) this.#followTheme();
    // A reader can arrive far below it, by a link or a reload. Only following brings it into view there.
    if (isFollowed) follow(this, this.#root, this.#following.signal);
  }

  #followTheme() {
    followPageTheme(this, (isDark) => this.#standIn.setDark(isDark), this.#following.signal);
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
    let hasNewContent = false;
    for (const { target, attributeName } of [...records, ...this.#attributes.takeRecords()]) {
      if (target === this && attributeName) this.#touched.add(attributeName);
      else hasNewContent = true;
    }
    if ((hasNewContent || this.#touched.has("source-from")) && this.#query() !== this.#applied)
      this.#touched.add("source");
    if (!this.#touched.size) return;
    if (this.#touched.has("follow")) this.#followPost();
    // What a script sets later than a cue is meant to be seen.
    if (this.#cue.split("&").some((field) => this.#touched.has(nameIn(field)))) {
      this.#cue = "";
      this.#touched.add("hanoi-cue");
      forgetCue(this);
    }
    if (this.#figure && this.#lacksCode && this.isConnected) {
      this.#unmount();
      this.#left = undefined;
      this.#wake();
    } else if (this.#figure) {
      const [before, names] = [this.#applied, [...this.#touched].join()];
      this.#forgetChanges();
      this.#figure.attributesChanged(before, this.#applied, names, this.#freshStep);
    } else if (app && this.isConnected && (this.#isWanted || this.#canChangeStep())) {
      this.#wake();
    } else if (!this.#left) {
      this.#forgetChanges();
    }
  }
}

/** @param {string | null} text */
const digits = (text) => (text && /^\d+$/.test(text) ? BigInt(text) : undefined);
