import { loadWhole, sheets } from "./builds.js";

/** @typedef {import("./builds.js").Build} Build */
/** @typedef {import("./small.js").Mounted} Mounted */
/** @typedef {(build: Build, carried: string | undefined, onLack: () => void) => Mounted} Mount */

const CONTROLS = "a, button, select, input, [tabindex]";

/** The widget in one shadow root. It keeps its state when it is stopped, or moved to the whole build. */
export class Tenant {
  /** @type {Mounted | undefined} */
  mounted;
  /** @type {string | undefined} */
  #carried;
  #mount;
  #sight = new IntersectionObserver((entries) =>
    this.mounted?.setOnScreen(entries[entries.length - 1].isIntersecting),
  );

  /**
   * @param {Element} host
   * @param {Mount} mount
   */
  constructor(host, mount) {
    this.root = host.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = sheets;
    this.#mount = mount;
  }

  /** @param {Build} build */
  start(build) {
    this.root.replaceChildren();
    this.mounted = this.#mount(build, this.#carried, () => this.#moveToWhole());
    this.#sight.observe(this.root.host);
  }

  stop() {
    this.#sight.disconnect();
    this.#carried = this.mounted?.carry() ?? this.#carried;
    this.mounted?.free();
    this.mounted = undefined;
  }

  async #moveToWhole() {
    const asking = this.mounted;
    const whole = await loadWhole().catch(console.error);
    if (this.mounted !== asking) return;
    if (!whole) return asking?.loadFailed();

    const focused = this.root.activeElement;
    const optionsWereOpen = this.root.querySelector("[popover]")?.checkVisibility?.();
    const { scrollX, scrollY } = window;
    this.stop();
    this.start(whole);
    // The new widget draws in microtasks, all before the next task.
    await new Promise((resolve) => setTimeout(resolve));
    if (this.root.querySelector(".page")) scrollTo(scrollX, scrollY);
    if (optionsWereOpen) /** @type {HTMLElement} */ (this.root.querySelector("[popover]")).showPopover();
    if (focused && !this.root.activeElement) this.#twinOf(focused)?.focus({ preventScroll: true });
  }

  /** @param {Element} control */
  #twinOf(control) {
    /** @param {Element} element */
    const name = (element) => element.getAttribute("aria-label") ?? element.textContent;
    const controls = /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(CONTROLS)]);
    return controls.find((other) => name(other) === name(control)) ?? controls[0];
  }
}
