// Between CodeMirror's offsets and the protocol's lines and columns. Both count UTF-16 units.

import { isolateHistory } from "@codemirror/commands";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-types";

export function position(doc: Text, offset: number): lsp.Position {
  const line = doc.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export const offset = (doc: Text, { line, character }: lsp.Position) => doc.line(line + 1).from + character;
export const span = (doc: Text, { start, end }: lsp.Range) => ({ from: offset(doc, start), to: offset(doc, end) });
export const range = (doc: Text, from: number, to: number): lsp.Range => ({ start: position(doc, from), end: position(doc, to) });

/** Does nothing if the text is no longer the one that the edits were made for. */
export function applyEdits(editor: EditorView, doc: Text, edits: lsp.TextEdit[]) {
  if (editor.state.doc !== doc) return;
  const changes = editor.state.changes(edits.map((edit) => ({ ...span(doc, edit.range), insert: edit.newText })));
  // A selection would be erased by the next key.
  const selection = { anchor: changes.mapPos(editor.state.selection.main.head, 1) };
  editor.dispatch({ changes, selection, userEvent: "input.edit", annotations: isolateHistory.of("full") });
}
