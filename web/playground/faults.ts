// Faults and their fixes: marked in the source, and listed under it.

import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import * as lsp from "vscode-languageserver-types";

import type { Engine } from "./engine";
import { element } from "./page";
import { applyEdits, range, span } from "./positions";
import { diagnostics, feature, withoutWaiting } from "./requests";

/** A word that is still being typed is not yet a fault. */
const PAUSE_MILLISECONDS = 300;

async function find(doc: Text, engine: Engine): Promise<Diagnostic[]> {
  const [text, everywhere] = [doc.toString(), { range: range(doc, 0, doc.length), context: { diagnostics: [] } }];
  const [found, fixes] = await Promise.all([diagnostics(text, engine), feature<lsp.CodeAction[]>("codeAction", everywhere, text, engine)]);
  return found.map((fault) => ({
    ...span(doc, fault.range),
    severity: fault.severity === lsp.DiagnosticSeverity.Error ? "error" : "warning",
    message: lsp.Diagnostic.getMessageString(fault),
    source: String(fault.code),
    actions: (fixes ?? [])
      .filter((fix) => JSON.stringify(fix.diagnostics) === JSON.stringify([fault]))
      .map(({ title, edit }) => ({ name: title, apply: (editor) => applyEdits(editor, doc, Object.values(edit?.changes ?? {}).flat()) })),
  }));
}

const button = (textContent: string, className: string, onclick: () => void) => Object.assign(document.createElement("button"), { textContent, className, onclick });

function listed(editor: EditorView, { from, to, severity, message, actions = [] }: Diagnostic) {
  const goThere = () => {
    editor.dispatch({ selection: { anchor: Math.min(from, editor.state.doc.length) }, scrollIntoView: true });
    editor.focus();
  };
  const item = Object.assign(document.createElement("li"), { className: severity });
  const fixes = actions.map((fix) => button(fix.name, "fix", () => (fix.apply(editor, from, to), editor.focus())));
  item.append(button(`Line ${editor.state.doc.lineAt(from).number}`, "line", goThere), message, ...fixes);
  return item;
}

function check(editor: EditorView) {
  const { doc } = editor.state;
  const show = (faults: Diagnostic[]) => {
    if (editor.state.doc !== doc) return;
    element("faults", HTMLElement).replaceChildren(...faults.map((fault) => listed(editor, fault)));
    // The list takes its room from the source, and must not take the line that is being typed.
    const effects = editor.hasFocus ? EditorView.scrollIntoView(editor.state.selection.main.head) : [];
    editor.dispatch(setDiagnostics(editor.state, faults), { effects });
  };
  withoutWaiting(doc.toString(), (engine) => find(doc, engine), show);
}

const checker = ViewPlugin.define((editor) => {
  const soon = () => setTimeout(() => check(editor), PAUSE_MILLISECONDS);
  let timer = soon();
  return {
    update({ docChanged }: ViewUpdate) {
      if (!docChanged) return;
      clearTimeout(timer);
      timer = soon();
    },
  };
});

export const faults = [checker, lintGutter()];
