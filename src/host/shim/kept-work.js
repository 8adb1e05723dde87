// Keeps what a reader has typed, played or answered in an element, for as long as the browser's tab lives.
//
// Format 1, in sessionStorage: the name is `hanoi-work-1`, the page's path, the figure's id or place, and its settings
// with any cue that sets a task, with spaces between them. The value is the query of a link to that work.
import { SETTINGS } from "./names.js";

/** Any other cue only changes the view of the same work. */
const SETS_A_TASK = /\b(mode|predict)\b/;

/** What each mounted element does when the reader leaves. @type {Set<() => void>} */
const keepers = new Set();

export function keepWorkOnLeaving() {
  const keepAll = () => keepers.forEach((keep) => keep());
  addEventListener("pagehide", keepAll);
  // A phone may end a hidden page without a word.
  document.addEventListener("visibilitychange", keepAll);
}

/** One mounted figure's work. Each cue that sets a task has work of its own. */
export class KeptWork {
  #figure;
  #place;
  #name = "";
  /** As it was before the reader did anything, when there is nothing to keep. @type {string | undefined} */
  #untouched;
  #keep = () => {
    const work = this.#figure.work();
    try {
      if (work && work !== this.#untouched) sessionStorage.setItem(this.#name, work);
      else if (work) sessionStorage.removeItem(this.#name);
    } catch {
      // A sandbox or a full store: the figure works on without.
    }
  };

  /**
   * @param {Element} element
   * @param {import("./app.js").Figure} figure
   */
  constructor(element, figure) {
    this.#figure = figure;
    const index = () =>
      Array.prototype.indexOf.call(document.getElementsByTagName(element.localName), element);
    this.#place = `hanoi-work-1 ${location.pathname} ${element.id || index()}`;
    keepers.add(this.#keep);
  }

  /**
   * From now on the figure has these attributes.
   * @param {string} attributes
   * @param {boolean} resumes Whether to bring back what was done with them before.
   */
  begin(attributes, resumes) {
    const isNamed = (/** @type {string[]} */ [name, value]) =>
      name === "hanoi-cue" ? SETS_A_TASK.test(value) : SETTINGS.includes(name);
    const name = `${this.#place} ${new URLSearchParams([...new URLSearchParams(attributes)].filter(isNamed))}`;
    if (name === this.#name) return;
    this.#name = name;
    this.#untouched = resumes ? this.#figure.work() : undefined;
    try {
      const work = this.#untouched && sessionStorage.getItem(this.#name);
      if (work) this.#figure.resume(work);
    } catch {
      // As above.
    }
  }

  keep() {
    this.#keep();
  }

  end() {
    this.#keep();
    keepers.delete(this.#keep);
  }
}
