// Reads the shapes and texts of an SVG that the browser has laid out, as things to draw on a canvas.

/** @typedef {OffscreenCanvasRenderingContext2D} Context */
/** In whole pixels of the canvas. @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ box: Box, draw(): void }} Shape */

/** Around a box, for smoothed edges and for letters that lean out of theirs. */
const MARGIN = 4;

/**
 * How to fill a shape or a text, and how to outline it.
 * @param {SVGGraphicsElement} element
 * @param {CSSStyleDeclaration} style
 * @param {Context} context
 */
function pensOf(element, style, context) {
  if (element instanceof SVGTextContentElement) {
    if (!element.getNumberOfChars()) return;
    const font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const withFont = () => Object.assign(context, { font, textRendering: "geometricPrecision" });
    const [text, { x, y, height }] = [element.textContent ?? "", element.getExtentOfChar(0)];
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = withFont().measureText(text);
    const baseline = y + (height * above) / (above + below);
    return {
      fill: () => withFont().fillText(text, x, baseline),
      stroke: () => withFont().strokeText(text, x, baseline),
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

/** @type {(element: SVGGraphicsElement, transform: DOMMatrix, margin: number) => Box} */
function boxOf(element, transform, margin) {
  const { x, y, width, height } = element.getBBox();
  const corners = [x - margin, x + width + margin].flatMap((x) =>
    [y - margin, y + height + margin].map((y) => transform.transformPoint({ x, y })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    left: Math.floor(Math.min(...xs)),
    top: Math.floor(Math.min(...ys)),
    right: Math.ceil(Math.max(...xs)),
    bottom: Math.ceil(Math.max(...ys)),
  };
}

/**
 * Of an element with no children, if it draws anything.
 * @param {SVGGraphicsElement} element
 * @param {CSSStyleDeclaration} style
 * @param {number} opacity With that of all around it.
 * @param {DOMMatrix} toCanvas From the screen.
 * @param {Context} context
 * @returns {Shape[]}
 */
export function shapeOf(element, style, opacity, toCanvas, context) {
  const pens = style.visibility === "visible" && pensOf(element, style, context);
  if (!pens) return [];
  const transform = toCanvas.multiply(element.getScreenCTM() ?? undefined);
  const { strokeWidth, strokeLinecap: lineCap, strokeLinejoin: lineJoin } = style;
  const line = { lineWidth: parseFloat(strokeWidth), lineCap, lineJoin, miterLimit: 4 };
  const dashes = style.strokeDasharray.split(",").map(parseFloat).filter(Number.isFinite);
  const order = /** @type {const} */ (["fill", "stroke"]);
  const passes = (style.paintOrder.startsWith("stroke") ? order.toReversed() : order)
    .map((pen) => ({ pen, colour: style[pen], alpha: opacity * Number(style[`${pen}Opacity`]) }))
    .filter(({ colour }) => colour !== "none");
  const draw = () => {
    context.setTransform(transform);
    Object.assign(context, line).setLineDash(dashes);
    for (const { pen, colour, alpha } of passes) {
      context[`${pen}Style`] = colour;
      context.globalAlpha = alpha;
      pens[pen]();
    }
  };
  return [{ box: boxOf(element, transform, MARGIN + line.lineWidth), draw }];
}
