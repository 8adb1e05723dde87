// What is drawn in the editor besides its text: colours, the running and the faulty line, errors and values.
import { Decoration, EditorView, MatchDecorator, StateEffect, StateField, ViewPlugin } from "./codemirror.js";

/** A line from 1, its class, and a note to show after it. The values are on line 0. @typedef {[number, string, string]} Mark */

const KEYWORDS =
  "class|const|def|elif|else|fn|for|fun|func|function|if|import|int|let|public|return|static|var|void|while|yield";
const pieces = new MatchDecorator({
  regexp: new RegExp(
    `("(?:\\\\.|[^"])*"|'(?:\\\\.|[^'])*'|(?:^|\\s)(?:# |// ).*)|\\b(?:${KEYWORDS})\\b`,
    "g",
  ),
  decoration: ([, quiet]) => Decoration.mark({ class: quiet ? "string" : "keyword" }),
});

export const colouring = ViewPlugin.define(
  (view) => ({
    decorations: pieces.createDeco(view),
    update(update) {
      this.decorations = pieces.updateDeco(update, this.decorations);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** @type {import("./codemirror.js").StateEffectType<import("./codemirror.js").DecorationSet>} */
const remark = StateEffect.define();

const lines = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(remark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Whether the last change was typed, and the caret is still there. */
const typing = StateField.define({
  create: () => false,
  update: (was, change) => (change.docChanged ? !replacesAll(change.changes) : was),
});
export const marking = [lines, typing];
const isBeingEdited = (/** @type {EditorView} */ view) => view.hasFocus && view.state.field(typing);

/**
 * A note is an attribute that the style sheet shows, so it is never selected, copied or typed into.
 * The first mark is brought into view, unless the reader is typing.
 * @param {EditorView} view
 * @param {Mark[]} marks
 */
export function setMarks(view, marks) {
  const { doc } = view.state;
  view.dom.dataset.values = marks.find(([, kind]) => kind === "values")?.[2] ?? "";
  view.dom.toggleAttribute(
    "data-dimming",
    marks.some(([, kind]) => kind === "highlighted"),
  );
  const ranges = marks
    .filter(([line]) => line >= 1 && line <= doc.lines)
    .map(([line, kind, note]) => {
      const attributes = {
        ...(note && { "data-note": note }),
        ...(kind === "highlighted" && { "data-highlighted": "" }),
        ...(kind === "running" && { "aria-current": "true" }),
      };
      return Decoration.line({ class: kind, attributes }).range(doc.line(line).from);
    });
  view.dispatch({ effects: remark.of(Decoration.set(ranges, true)) });
  if (!ranges.length || isBeingEdited(view)) return;
  // CodeMirror's own way would scroll the page too.
  const [{ top, bottom }, scroller] = [view.lineBlockAt(ranges[0].from), view.scrollDOM];
  if (top < scroller.scrollTop || bottom + 8 > scroller.scrollTop + scroller.clientHeight)
    scroller.scrollTop = top - scroller.clientHeight / 2;
}

/** @param {import("./codemirror.js").ChangeSet} changes */
export function replacesAll(changes) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed === changes.length;
}
