import { defaultKeymap, history, historyKeymap, invertedEffects, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { nextDiagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";

import type { Change } from "./draft";
import { faults } from "./faults";
import { highlighting } from "./highlight";
import { format, language } from "./language";
import { element, report } from "./page";

/** Marks a change from one text to another. Its undoing has the mark too, so that no draft takes that for an edit. */
const loading = StateEffect.define();
const isLoading = (change: Transaction) => change.effects.some((effect) => effect.is(loading));

/** A change that leaves less than this share of a text begins a new draft, so that the old one is not lost. */
const LEAST_LEFT_BY_AN_EDIT = 0.5;

function kindOf({ transactions, changes, startState }: ViewUpdate): Change {
  if (transactions.some(isLoading)) return "load";
  let left = 0;
  changes.iterGaps((_from, _to, length) => (left += length));
  return left < LEAST_LEFT_BY_AN_EDIT * startState.doc.length ? "new" : "edit";
}

export function createEditor(doc: string, onChange: (change: Change) => void) {
  const [undoButton, redoButton] = [element("undo", HTMLButtonElement), element("redo", HTMLButtonElement)];
  const editor = new EditorView({
    doc,
    parent: element("editor", HTMLElement),
    extensions: [
      lineNumbers(),
      history(),
      invertedEffects.of((change) => (isLoading(change) ? [loading.of(null)] : [])),
      keymap.of([{ key: "F8", run: nextDiagnostic }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      faults,
      highlighting,
      language,
      EditorView.contentAttributes.of({ "aria-label": "The puzzle's source" }),
      // The page opens a dropped file, where CodeMirror would insert it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => {
        [undoButton.disabled, redoButton.disabled] = [undoDepth(update.state) === 0, redoDepth(update.state) === 0];
        if (update.docChanged) onChange(kindOf(update));
      }),
    ],
  });
  undoButton.onclick = () => undo(editor);
  redoButton.onclick = () => redo(editor);
  addEventListener("keydown", (event) => pressShortcut(editor, event) && event.preventDefault());
  return editor;
}

/** These work wherever the focus is, as it is not in the source after a click on the picture. */
function pressShortcut(editor: EditorView, event: KeyboardEvent) {
  // On a Mac this combination types a letter, so only the key's place tells it.
  if (event.shiftKey && event.altKey && event.code === "KeyF") return (format(editor).catch(report), true);
  const isElsewhere = !event.defaultPrevented && !document.activeElement?.closest("dialog, .cm-editor");
  const key = isElsewhere && (event.ctrlKey || event.metaKey) ? event.key.toLowerCase() : "";
  if (key === "z" && !event.shiftKey) return undo(editor);
  return (key === "z" || key === "y") && redo(editor);
}

/** Undo brings the earlier text back. */
export function load(editor: EditorView, text: string) {
  const changes = { from: 0, to: editor.state.doc.length, insert: text };
  editor.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, effects: loading.of(null), annotations: isolateHistory.of("full") });
}
