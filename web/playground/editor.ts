import { defaultKeymap, history, historyKeymap, invertedEffects, isolateHistory } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

import { highlighting } from "./highlight";
import { format, language } from "./language";
import { element, report } from "./page";

/** Marks a change from one text to another. Its undoing has the mark too, so that no draft takes that for an edit. */
const loading = StateEffect.define();
const isLoading = (change: Transaction) => change.effects.some((effect) => effect.is(loading));

/** `onChange` is told whether the change is the user's own work. */
export function createEditor(doc: string, onChange: (isEdit: boolean) => void) {
  const formatKey = { key: "Shift-Alt-f", run: (editor: EditorView) => (format(editor).catch(report), true) };
  return new EditorView({
    doc,
    parent: element("editor", HTMLElement),
    extensions: [
      lineNumbers(),
      history(),
      invertedEffects.of((change) => (isLoading(change) ? [loading.of(null)] : [])),
      keymap.of([formatKey, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      highlighting,
      language,
      EditorView.contentAttributes.of({ "aria-label": "The puzzle's source" }),
      // The page opens a dropped file, where CodeMirror would insert it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) onChange(!transactions.some(isLoading));
      }),
    ],
  });
}

/** Undo brings the earlier text back. */
export function load(editor: EditorView, text: string) {
  const changes = { from: 0, to: editor.state.doc.length, insert: text };
  editor.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, effects: loading.of(null), annotations: isolateHistory.of("full") });
}
