// Check's editor, on CodeMirror. `ui/browser/editor.rs` is the other side.
import { colouring, marking, replacesAll, setMarks } from "./editor-marks.js";
import { EditorState, EditorView, StateEffect, StateField, Compartment, Annotation } from "./codemirror.js";
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentLess,
  indentMore,
  indentUnit,
} from "./codemirror.js";
import { invertedEffects, isolateHistory, keymap, lineNumbers, placeholder, undo } from "./codemirror.js";
import { mayBeNotebook } from "./notebook.js";

/** @typedef {string | File} Input */
/** @typedef {(input: Input, how: "edited" | "replaced" | "held") => void} Listener */

/** A file or a text that is too long to edit takes the document's place. @type {import("./codemirror.js").StateEffectType<Input | null>} */
const hold = StateEffect.define();
const held = StateField.define({
  create: () => /** @type {Input | null} */ (null),
  update: (value, { effects, docChanged }) => {
    const effect = effects.find((effect) => effect.is(hold));
    return effect ? effect.value : docChanged ? null : value;
  },
});
const undoingHolds = invertedEffects.of(({ startState, state }) =>
  startState.field(held) === state.field(held) ? [] : [hold.of(startState.field(held))],
);
/** On a change that the app made, and need not hear of. */
const known = Annotation.define();

/** A widget's undo history outlasts its editor, which is made anew with the tab. @type {WeakMap<Node, unknown>} */
const kept = new WeakMap();
const FIELDS = { history: historyField };

/** @type {import("./codemirror.js").Command} */
function indent(view) {
  if (!view.state.selection.main.empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection(view.state.facet(indentUnit)), { userEvent: "input" });
  return true;
}

/**
 * Keeps the line's indentation. It adds a level after what opens a block, and drops one after Python's `return`.
 * @type {import("./codemirror.js").Command}
 */
function breakLine(view) {
  const { state } = view;
  const { from } = state.selection.main;
  const [before, level] = [state.sliceDoc(state.doc.lineAt(from).from, from), state.facet(indentUnit)];
  const isPython = /^\s*def .*:\s*$/m.test(state.sliceDoc(0, from));
  const endsBlock = isPython && /^\s*return\b(.*[\w)\]"'])?\s*$/.test(before);
  const indentation = before.match(/^\s*/)?.[0] ?? "";
  const margin = endsBlock
    ? indentation.replace(level, "")
    : indentation + (/[:{]\s*$/.test(before) ? level : "");
  view.dispatch(state.replaceSelection(`\n${margin}`), { userEvent: "input", scrollIntoView: true });
  return true;
}

/** A `}` that begins its line goes one level out. @type {import("./codemirror.js").Command} */
function closeBlock(view) {
  const { state } = view;
  const { from, to } = state.selection.main;
  const start = state.doc.lineAt(from).from;
  const [margin, level] = [state.sliceDoc(start, from), state.facet(indentUnit)];
  if (margin.trim() || !margin.endsWith(level)) return false;
  const insert = `${margin.slice(0, -level.length)}}`;
  view.dispatch({
    changes: { from: start, to, insert },
    selection: { anchor: start + insert.length },
    userEvent: "input.type",
  });
  return true;
}

/** Python does not let tabs and spaces mix, so a level is what the text already uses. */
const textIndentation = indentUnit.compute(
  ["doc"],
  ({ doc }) => doc.sliceString(0, 5000).match(/^(\t| {2,4})\S/m)?.[1] ?? "    ",
);

export class Editor {
  #view;
  #root;
  #labels = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {number} mostEdited The length past which a text is held.
   * @param {Listener} onInput
   * @param {(line: number) => void} onLineNumber
   */
  constructor(parent, text, mostEdited, onInput, onLineNumber) {
    const root = (this.#root = /** @type {ShadowRoot} */ (parent.getRootNode()));
    /** Takes a file, a notebook or a long text whole. @param {DataTransfer | null} data */
    const take = (data) => {
      const text = data?.getData("text/plain") ?? "";
      const notebook = mayBeNotebook(text) ? new File([text], "pasted.ipynb") : undefined;
      const input = text ? (notebook ?? (text.length > mostEdited ? text : undefined)) : data?.files[0];
      if (input) onInput(input, "held");
      return Boolean(input);
    };
    const extensions = [
      [held, undoingHolds, history(), textIndentation, colouring, marking, this.#labels.of([])],
      lineNumbers({
        domEventHandlers: {
          click: (view, { from }) => (onLineNumber(view.state.doc.lineAt(from).number), true),
        },
      }),
      keymap.of([
        { key: "Tab", run: indent, shift: indentLess },
        { key: "Enter", run: breakLine },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // A phone's keyboard sends text, and no key.
      EditorView.inputHandler.of((view, _from, _to, text) => text === "}" && closeBlock(view)),
      EditorView.domEventHandlers({
        paste: (event) => take(event.clipboardData),
        drop: (event) => take(event.dataTransfer),
      }),
      EditorView.updateListener.of(({ state, startState, changes, transactions, docChanged }) => {
        const input = state.field(held);
        if (
          (!docChanged && input === startState.field(held)) ||
          transactions.some((transaction) => transaction.annotation(known))
        )
          return;
        onInput(input ?? state.doc.toString(), input ? "held" : replacesAll(changes) ? "replaced" : "edited");
      }),
    ];
    const state = kept.has(root)
      ? EditorState.fromJSON(kept.get(root), { extensions }, FIELDS)
      : EditorState.create({ doc: text, extensions });
    this.#view = new EditorView({ state, parent, root });
  }

  /**
   * Replaces all that it holds, as one step of undo.
   * @param {string} text
   * @param {Input | null} long
   */
  replace(text, long) {
    const { state } = this.#view;
    const doc = state.toText(text);
    if (state.doc.eq(doc) && state.field(held) === long) return;
    const annotations = [isolateHistory.of("full"), known.of(true)];
    this.#view.dispatch({
      changes: { from: 0, to: state.doc.length, insert: doc },
      effects: hold.of(long),
      annotations,
    });
  }

  /**
   * @param {string} name
   * @param {string} hint What stands in it while it has no text.
   */
  label(name, hint) {
    const attributes = { "aria-label": name, autocorrect: "off", autocapitalize: "off", tabindex: "0" };
    this.#view.dispatch({
      effects: this.#labels.reconfigure([EditorView.contentAttributes.of(attributes), placeholder(hint)]),
    });
  }

  /** @param {import("./editor-marks.js").Mark[]} marks */
  mark(marks) {
    setMarks(this.#view, marks);
  }

  /** Takes the keyboard, so that Ctrl+Z reaches it. A touch screen would only open its own. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) this.#view.focus();
  }

  undo() {
    undo(this.#view);
  }

  close() {
    kept.set(this.#root, this.#view.state.toJSON(FIELDS));
    this.#view.destroy();
  }
}
