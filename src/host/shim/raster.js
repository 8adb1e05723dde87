// Turns a picture into pixels, by laying it out off screen and copying its shapes to a canvas.
// An SVG image for each frame would be simpler, but Chromium keeps a megabyte of each for minutes.
// `ui/browser/raster.rs` is the other side.
import { shapeOf } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

/** With more changes than this, drawing everything is quicker than sorting out what they touch. */
const MOST_PATCHES = 200;

/** @type {(one: import("./shapes.js").Box, other: import("./shapes.js").Box) => boolean} */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/**
 * Few boxes that cover all of these: one around each group that shares rows.
 * @param {import("./shapes.js").Box[]} boxes
 */
function bandsOf(boxes) {
  /** @type {import("./shapes.js").Box[]} */
  const bands = [];
  for (const box of [...boxes].sort((one, other) => one.top - other.top)) {
    const band = bands.at(-1);
    if (!band || band.bottom <= box.top) bands.push({ ...box });
    else {
      band.left = Math.min(band.left, box.left);
      band.right = Math.max(band.right, box.right);
      band.bottom = Math.max(band.bottom, box.bottom);
    }
  }
  return bands;
}

/** An animation changes little from frame to frame, so only that is read and drawn again. */
export class Raster {
  #host = document.createElement("div");
  #context;
  #density;
  #changes = new MutationObserver((records) => this.#forget(records));
  /** For an element, all that is drawn in it. @type {WeakMap<Element, Shape[]>} */
  #shapes = new WeakMap();
  /** What is on the canvas. @type {Set<Shape>} */
  #drawn = new Set();
  /** Where it was last painted. @type {import("./shapes.js").Box[]} */
  #patches = [];
  /** The picture is put in here. */
  stage = document.createElement("div");

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} density Pixels to a CSS pixel.
   * @param {string} rules The picture's style sheet.
   */
  constructor(width, height, density, rules) {
    const canvas = new OffscreenCanvas(width * density, height * density);
    this.#context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    this.#density = density;
    const [root, sheet] = [this.#host.attachShadow({ mode: "closed" }), new CSSStyleSheet()];
    sheet.replaceSync(
      `:host { all: initial; position: fixed; top: 0; left: 0; contain: strict; forced-color-adjust: none } ${rules}`,
    );
    root.adoptedStyleSheets = [sheet];
    root.append(this.stage);
    this.#changes.observe(this.stage, {
      attributes: true,
      characterData: true,
      childList: true,
      subtree: true,
    });
    this.#host.inert = true;
    document.body.append(this.#host);
  }

  paint() {
    const picture = /** @type {SVGSVGElement} */ (this.stage.firstElementChild);
    const toCanvas = new DOMMatrix()
      .scale(this.#density)
      .multiply(DOMMatrix.fromMatrix(picture.getScreenCTM() ?? undefined).inverse());
    this.#forget(this.#changes.takeRecords());
    const [before, shapes] = [this.#drawn, this.#shapesIn(picture, toCanvas, 1)];
    this.#drawn = new Set(shapes);
    const changed = [
      ...shapes.filter((shape) => !before.has(shape)),
      ...[...before].filter((shape) => !this.#drawn.has(shape)),
    ];
    const { width, height } = this.#context.canvas;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    this.#patches = changed.length > MOST_PATCHES ? [whole] : bandsOf(changed.map(({ box }) => box));
    for (const patch of this.#patches) this.#repaint(shapes, patch);
  }

  /**
   * @param {Shape[]} shapes
   * @param {import("./shapes.js").Box} patch
   */
  #repaint(shapes, patch) {
    const [context, clip] = [this.#context, new Path2D()];
    clip.rect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top);
    context.save();
    context.clip(clip);
    for (const { box, draw } of shapes) if (overlap(box, patch)) draw();
    context.restore();
  }

  /** @param {MutationRecord[]} records */
  #forget(records) {
    for (const { target, type } of records) {
      const element = target instanceof Element ? target : target.parentElement;
      // One piece of a text moves the others, and an attribute is inherited by all inside.
      const text = element?.closest("text");
      const changed = text ?? element;
      if (text || type === "attributes")
        changed?.querySelectorAll("*").forEach((inner) => this.#shapes.delete(inner));
      for (let outer = changed; outer; outer = outer.parentElement) this.#shapes.delete(outer);
    }
  }

  /**
   * @param {Element} element
   * @param {DOMMatrix} toCanvas
   * @param {number} outerOpacity
   * @returns {Shape[]}
   */
  #shapesIn(element, toCanvas, outerOpacity) {
    const known = this.#shapes.get(element);
    if (known) return known;
    const style = getComputedStyle(element);
    if (!(element instanceof SVGGraphicsElement) || style.display === "none") return [];
    const opacity = outerOpacity * Number(style.opacity);
    const shapes = element.childElementCount
      ? [...element.children].flatMap((child) => this.#shapesIn(child, toCanvas, opacity))
      : shapeOf(element, style, opacity, toCanvas, this.#context);
    this.#shapes.set(element, shapes);
    return shapes;
  }

  /** For each box that the last painting touched, its pixels as RGBA, its left, its top and its width. */
  changes() {
    const { width, height } = this.#context.canvas;
    const boxes = this.#patches
      .map(({ left, top, right, bottom }) => ({
        left: Math.max(left, 0),
        top: Math.max(top, 0),
        right: Math.min(right, width),
        bottom: Math.min(bottom, height),
      }))
      .filter(({ left, top, right, bottom }) => left < right && top < bottom);
    return boxes.map(({ left, top, right, bottom }) => {
      const { data, width } = this.#context.getImageData(left, top, right - left, bottom - top);
      return [data, left, top, width];
    });
  }

  async png() {
    return new Uint8Array(await (await this.#context.canvas.convertToBlob()).arrayBuffer());
  }

  close() {
    this.#changes.disconnect();
    this.#host.remove();
  }
}
