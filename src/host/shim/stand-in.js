// What an element shows before its figure is there: a baked picture, an empty frame, or why there is none.

const MESSAGES = {
  failed: { en: "This figure could not be loaded.", ko: "그림을 불러오지 못했습니다." },
  missing: {
    en: "This figure is meant to show a code block of the post, and found none. Check its source-from, or put the block between its tags with an empty line on each side.",
    ko: "이 그림이 보여 줄 코드 블록을 글에서 찾지 못했습니다. source-from을 확인하거나, 코드 블록을 앞뒤에 빈 줄을 두고 태그 사이에 넣어 주세요.",
  },
};
const RETRY = { en: "Retry", ko: "다시 시도" };

/** The elements that wait for another try. @type {Set<() => void>} */
const failed = new Set();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Node[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The author's own content. It is printed in place of a figure that has not arrived. */
const fallback = () =>
  make("div", { className: "fallback" }, make("slot", { name: "source" }), make("slot", {}));

/** The inside of one element's shadow root. */
export class StandIn {
  /** The figure is mounted in here. */
  holder = make("div", { className: "holder" });
  /** Its class tells the style sheet when the post is dark. */
  #darkMark = make("i", { hidden: true });
  #picture = make("slot", { name: "picture", className: "picture" });
  #arrival = new MutationObserver(() => this.#revealIfReady());
  #host;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#host = root.host;
    root.append(this.holder);
    this.#picture.addEventListener("slotchange", () => this.#notePicture());
  }

  #notePicture() {
    this.holder.classList.toggle("baked", Boolean(this.#host.querySelector(":scope > [slot=picture]")));
  }

  /** @param {boolean} isDark */
  setDark(isDark) {
    this.#darkMark.classList.toggle("on-dark", isDark);
  }

  /** @param {Node[]} content */
  #show(...content) {
    this.#arrival.disconnect();
    this.#notePicture();
    this.holder.classList.remove("alive");
    this.holder.replaceChildren(this.#darkMark, this.#picture, ...content);
  }

  /** A frame of the widget's height, so that the post does not jump. @param {Node[]} content */
  #frame(...content) {
    const theme = this.#host.getAttribute("theme")?.match(/^(auto|light|dark)$/)?.[0] ?? "page";
    return make(
      "div",
      { className: `root placeholder element theme-${theme}` },
      make("div", { className: "body" }, ...content),
    );
  }

  showWaiting() {
    this.#show(fallback(), this.#frame());
  }

  /**
   * @param {keyof typeof MESSAGES} trouble
   * @param {string} langTag
   * @param {() => void} [retry]
   */
  showTrouble(trouble, langTag, retry) {
    const lang = langTag.startsWith("ko") ? "ko" : "en";
    const parts = [
      ...fallback().children,
      make("p", { role: "alert", textContent: MESSAGES[trouble][lang] }),
    ];
    // They all wait for the same file, so one button serves them all.
    const retryAll = () => [...failed].forEach((load) => (failed.delete(load), load()));
    if (retry) failed.add(retry);
    if (retry) parts.push(make("button", { textContent: RETRY[lang], onclick: retryAll }));
    const frame = this.#frame(...parts);
    frame.classList.add("troubled");
    this.#show(frame);
  }

  /** Call it just before mounting. A baked picture stays until the figure has all its parts. */
  makeWay() {
    this.#show(fallback());
    if (this.holder.matches(".baked")) this.#arrival.observe(this.holder, { childList: true, subtree: true });
  }

  #revealIfReady() {
    const isReady = () =>
      this.holder.querySelector(".widget") && !this.holder.querySelector(":is(.loading, .job):not(.failed)");
    if (!isReady()) return;
    // Its panels measure themselves, and are drawn, in the frame between.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        if (!isReady()) return;
        this.#arrival.disconnect();
        this.holder.classList.add("alive");
      }),
    );
  }
}
