// What the page tells the post around its iframe. Any site may frame it, so nothing here holds the reader's text.

const SETTLING_MILLIS = 120;
/** With these as its attributes, the page's host has an element's height. */
const SHAPING = ["mode", "panels", "controls", "strip", "predict", "solver", "moves", "box"];

/** @param {{ type: string } & Record<string, unknown>} message */
const post = (message) => parent.postMessage(message, "*");

/** The height that an element of this width would have. @param {ShadowRoot} root */
function wantedHeight(root) {
  const widget = root.querySelector(".widget.frame");
  if (!widget || root.querySelector(".loading:not(.failed)")) return;
  const settings = new URLSearchParams(location.search);
  for (const name of SHAPING) {
    const value = settings.get(name);
    if (value === null) root.host.removeAttribute(name);
    else root.host.setAttribute(name, value);
  }
  widget.classList.replace("frame", "element");
  const height = Math.ceil(widget.getBoundingClientRect().height);
  widget.classList.replace("element", "frame");
  return height;
}

/** @param {ShadowRoot} root */
export function tellParent(root) {
  if (parent === self) return;
  addEventListener("hanoi-score", ({ type, detail }) =>
    post({
      type,
      ...detail,
      seed: Number.isSafeInteger(Number(detail.seed)) ? Number(detail.seed) : String(detail.seed),
    }),
  );
  addEventListener("hanoi-verdict", ({ type, detail: { verdict, submission } }) =>
    post({
      type,
      verdict,
      submission: submission && { verdict: submission.verdict, n: submission.n, line: submission.line },
    }),
  );
  // Share's preview. An address can hold the reader's text, so it goes to our own site alone.
  if (window.name === "hanoi-preview")
    addEventListener("hanoi-address", (event) =>
      parent.postMessage(
        { address: /** @type {CustomEvent} */ (event).detail },
        location.protocol === "file:" ? "*" : "/",
      ),
    );

  let [told, isDue] = [0, false];
  const measure = () => {
    isDue = false;
    const height = wantedHeight(root);
    if (height && height !== told) post({ type: "hanoi-height", height: (told = height) });
  };
  const schedule = () => void (isDue ||= Boolean(setTimeout(measure, SETTLING_MILLIS)));
  // What is drawn inside a picture changes at every step, and never changes its height.
  const matters = (/** @type {MutationRecord} */ { target }) => !(target instanceof SVGElement);
  new MutationObserver((records) => records.some(matters) && schedule()).observe(root, {
    childList: true,
    subtree: true,
  });
  addEventListener("resize", schedule);
  schedule();
}
