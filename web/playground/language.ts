// Faults, fixes, hover, completion and formatting, as the language server gives them.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import * as lsp from "vscode-languageserver-types";

import { report, tell } from "./page";
import { applyEdits, position, range, span } from "./positions";
import { diagnostics, quick, feature } from "./requests";

const orElse = <T>(nothing: T) => (failure: unknown) => (report(failure), nothing);

async function faults({ state: { doc } }: EditorView): Promise<Diagnostic[]> {
  const everywhere = { range: range(doc, 0, doc.length), context: { diagnostics: [] } };
  const [found, fixes] = await Promise.all([diagnostics(doc.toString()), feature<lsp.CodeAction[]>("codeAction", everywhere, doc.toString())]);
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

async function hover({ state: { doc } }: EditorView, at: number, side: number): Promise<Tooltip | null> {
  const params = { position: position(doc, Math.max(0, side < 0 ? at - 1 : at)) };
  const found = await feature<lsp.Hover & { contents: lsp.MarkupContent }>("hover", params, doc.toString());
  if (!found?.range) return null;
  const { from, to } = span(doc, found.range);
  const dom = Object.assign(document.createElement("div"), { className: "hover", textContent: found.contents.value });
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}

async function complete(context: CompletionContext) {
  const { doc } = context.state;
  const word = context.matchBefore(/[a-z][\w-]+/);
  if (!word && !context.explicit) return null;
  const items = await feature<lsp.CompletionItem[]>("completion", { position: position(doc, context.pos) }, doc.toString());
  return { from: word?.from ?? context.matchBefore(/\w*/)?.from ?? context.pos, options: (items ?? []).map(({ label }) => ({ label })) };
}

export async function format(editor: EditorView) {
  const { doc } = editor.state;
  const params = { options: { tabSize: 2, insertSpaces: true } };
  const edits = await feature<lsp.TextEdit[]>("formatting", params, doc.toString(), quick);
  if (edits) applyEdits(editor, doc, edits);
  else tell("Mend the syntax errors first.");
}

export const language = [
  linter((editor) => faults(editor).catch(orElse([])), { delay: 300, autoPanel: true }),
  lintGutter(),
  hoverTooltip((editor, at, side) => hover(editor, at, side).catch(orElse(null))),
  // Enter is for new lines, so a suggestion must be picked before it is taken.
  autocompletion({ override: [(context) => complete(context).catch(orElse(null))], selectOnOpen: false, icons: false }),
];
