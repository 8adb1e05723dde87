// Turns a picture into pixels, by laying it out off screen and copying its shapes to a canvas.
// An SVG image for each frame would be simpler, but Chromium keeps a megabyte of each for minutes.
// `ui/browser/raster.rs` is the other side.

export class Raster {
  #host = document.createElement("div");
  #context;
  #density;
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
    this.#host.inert = true;
    document.body.append(this.#host);
  }

  paint() {
    const picture = /** @type {SVGSVGElement} */ (this.stage.firstElementChild);
    const toCanvas = new DOMMatrix()
      .scale(this.#density)
      .multiply(DOMMatrix.fromMatrix(picture.getScreenCTM() ?? undefined).inverse());
    this.#paint(picture, toCanvas, 1);
  }

  /**
   * @param {Element} element
   * @param {DOMMatrix} toCanvas
   * @param {number} outerOpacity
   */
  #paint(element, toCanvas, outerOpacity) {
    const [style, context] = [getComputedStyle(element), this.#context];
    const opacity = outerOpacity * Number(style.opacity);
    if (!(element instanceof SVGGraphicsElement) || style.display === "none") return;
    for (const child of element.children) this.#paint(child, toCanvas, opacity);
    const pens =
      element.childElementCount || style.visibility !== "visible" ? undefined : this.#pens(element, style);
    if (!pens) return;
    context.setTransform(toCanvas.multiply(element.getScreenCTM() ?? undefined));
    Object.assign(context, {
      lineWidth: parseFloat(style.strokeWidth),
      lineCap: style.strokeLinecap,
      lineJoin: style.strokeLinejoin,
      miterLimit: 4,
    });
    context.setLineDash(style.strokeDasharray.split(",").map(parseFloat).filter(Number.isFinite));
    const order = /** @type {const} */ (["fill", "stroke"]);
    for (const pen of style.paintOrder.startsWith("stroke") ? order.toReversed() : order) {
      context[`${pen}Style`] = style[pen];
      context.globalAlpha = opacity * Number(style[`${pen}Opacity`]);
      if (style[pen] !== "none") pens[pen]();
    }
  }

  /**
   * How to fill a shape or a text, and how to outline it.
   * @param {SVGGraphicsElement} element
   * @param {CSSStyleDeclaration} style
   */
  #pens(element, style) {
    const context = this.#context;
    if (element instanceof SVGTextContentElement) {
      if (!element.getNumberOfChars()) return;
      context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      context.textRendering = "geometricPrecision";
      const [text, { x, y, height }] = [element.textContent ?? "", element.getExtentOfChar(0)];
      const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = context.measureText(text);
      const baseline = y + (height * above) / (above + below);
      return {
        fill: () => context.fillText(text, x, baseline),
        stroke: () => context.strokeText(text, x, baseline),
      };
    }
    if (!(element instanceof SVGGeometryElement)) return;
    const path = new Path2D(element.getAttribute("d") ?? "");
    if (!(element instanceof SVGPathElement)) {
      const { x, y, width, height } = element.getBBox();
      path.roundRect(x, y, width, height, Number(element.getAttribute("rx") ?? element.getAttribute("r")));
    }
    return { fill: () => context.fill(path), stroke: () => context.stroke(path) };
  }

  pixels() {
    const { width, height } = this.#context.canvas;
    return this.#context.getImageData(0, 0, width, height).data;
  }

  async png() {
    return new Uint8Array(await (await this.#context.canvas.convertToBlob()).arrayBuffer());
  }

  close() {
    this.#host.remove();
  }
}
