import { loadFor } from "./builds.js";
import { exact } from "./exact.js";
import { Tenant } from "./tenant.js";

/** @typedef {import("./tenant.js").Mounted} Mounted */

const FAILED = "This figure could not be loaded. 그림을 불러오지 못했습니다.";

export class HanoiTower extends HTMLElement {
  /** @type {Tenant} */
  #tenant = new Tenant(this, (build, carried, onLack) => {
    const lang = this.parentElement?.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
    return build.mountElement(this.#tenant.root, this.#applied ?? "", lang, carried, onLack);
  });
  /** The attributes that the widget knows of, as a query string. @type {string | undefined} */
  #applied;
  /** The attributes that were set or removed since. @type {Set<string | null>} */
  #touched = new Set();
  #attributes = new MutationObserver((records) => this.#applyAttributes(records));
  /** What was asked of the widget while it was not there. @type {((mounted: Mounted) => void)[]} */
  #waiting = [];
  /** The step while the widget is not there. @type {bigint | undefined} */
  #step;

  constructor() {
    super();
    this.#attributes.observe(this, { attributes: true });
    // A script may have set the property before this class was defined.
    if (Object.hasOwn(this, "step")) {
      const { step } = this;
      Reflect.deleteProperty(this, "step");
      this.step = step;
    }
  }

  async connectedCallback() {
    if (this.#tenant.mounted) return;
    const place = this.#reservePlace();
    const build = await loadFor(this.#query()).catch(console.error);
    if (!this.isConnected || this.#tenant.mounted) return;
    if (!build) {
      place.replaceChildren(FAILED, document.createElement("slot"));
      return;
    }
    if (this.#applied === undefined) {
      this.#applied = this.#query();
      this.#attributes.takeRecords();
      this.#touched.clear();
    }
    this.#tenant.start(build);
    this.#applyAttributes([]);
    for (const request of this.#waiting.splice(0)) this.#ask(request);
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#step = this.#tenant.mounted?.step() ?? this.#step;
      this.#tenant.stop();
    });
  }

  /** @returns {bigint} */
  get step() {
    this.#applyAttributes([]);
    return this.#tenant.mounted?.step() ?? this.#step ?? digits(this.getAttribute("step")) ?? 0n;
  }

  /** @param {bigint | number | string} value */
  set step(value) {
    const text = exact("step", value);
    this.#step = digits(text);
    this.#ask((mounted) => mounted.seek(text));
  }

  play() {
    this.#ask((mounted) => mounted.play());
  }

  pause() {
    this.#ask((mounted) => mounted.pause());
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    /** @type {HTMLElement | null} */ (this.#tenant.root.querySelector(".widget"))?.focus(options);
  }

  /** @param {(mounted: Mounted) => void} request */
  #ask(request) {
    this.#applyAttributes([]);
    if (this.#tenant.mounted) request(this.#tenant.mounted);
    else this.#waiting.push(request);
  }

  #query() {
    return new URLSearchParams([...this.attributes].map(({ name, value }) => [name, value])).toString();
  }

  /**
   * Attributes that change together are read together, so `from` and `to` can swap.
   * @param {MutationRecord[]} records
   */
  #applyAttributes(records) {
    for (const record of [...records, ...this.#attributes.takeRecords()])
      this.#touched.add(record.attributeName);
    if (!this.#tenant.mounted || !this.#touched.size) return;
    const before = this.#applied ?? "";
    this.#applied = this.#query();
    this.#tenant.mounted.attributesChanged(before, this.#applied, [...this.#touched].join());
    this.#touched.clear();
  }

  /** An empty frame of the widget's height, so that the post does not jump. */
  #reservePlace() {
    const [frame, place] = [document.createElement("div"), document.createElement("div")];
    frame.className = "widget element pending";
    place.className = "body";
    frame.append(place);
    this.#tenant.root.replaceChildren(frame);
    return place;
  }
}

/** @param {string | null} text */
const digits = (text) => (text && /^\d+$/.test(text) ? BigInt(text) : undefined);
