import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

import { highlighting } from "./highlight";
import { format, language } from "./language";
import { element, report } from "./page";

const LOADED = "load";

/** `onChange` is told whether the change is the user's own work. */
export function createEditor(doc: string, onChange: (isEdit: boolean) => void) {
  const formatKey = { key: "Shift-Alt-f", run: (editor: EditorView) => (format(editor).catch(report), true) };
  return new EditorView({
    doc,
    parent: element("editor", HTMLElement),
    extensions: [
      lineNumbers(),
      history(),
      keymap.of([formatKey, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      highlighting,
      language,
      EditorView.contentAttributes.of({ "aria-label": "The puzzle's source" }),
      // The page opens a dropped file, where CodeMirror would insert it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) onChange(!transactions.some((change) => change.isUserEvent(LOADED)));
      }),
    ],
  });
}

/** Undo brings the earlier text back. */
export function load(editor: EditorView, text: string) {
  const changes = { from: 0, to: editor.state.doc.length, insert: text };
  editor.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, userEvent: LOADED, annotations: isolateHistory.of("full") });
}
