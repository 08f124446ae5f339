// Hover, completion and formatting, as the language server gives them.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { diff } from "@codemirror/merge";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-types";

import { report, tell } from "./page";
import { applyEdits, position, range, span } from "./positions";
import { feature, live, quick } from "./requests";

const orElse = <T>(nothing: T) => (failure: unknown) => (report(failure), nothing);

async function hover({ state: { doc } }: EditorView, at: number, side: number): Promise<Tooltip | null> {
  const params = { position: position(doc, Math.max(0, side < 0 ? at - 1 : at)) };
  const found = await feature<lsp.Hover & { contents: lsp.MarkupContent }>("hover", params, doc.toString(), live);
  if (!found?.range) return null;
  const { from, to } = span(doc, found.range);
  const dom = Object.assign(document.createElement("div"), { className: "hover", textContent: found.contents.value });
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}

async function complete(context: CompletionContext) {
  const { doc } = context.state;
  const word = context.matchBefore(/[a-z][\w-]+/i);
  if (!word && !context.explicit) return null;
  const items = await feature<lsp.CompletionItem[]>("completion", { position: position(doc, context.pos) }, doc.toString(), quick);
  const options = (items ?? []).map(({ label }) => ({ label }));
  // A grid's symbols go after the cells before the cursor, and a list that came unasked would hide the rows.
  if (items?.[0]?.textEdit) return context.explicit ? { from: context.pos, options } : null;
  return { from: word?.from ?? context.matchBefore(/\w*/)?.from ?? context.pos, options };
}

export async function format(editor: EditorView) {
  const { doc } = editor.state;
  const params = { options: { tabSize: 2, insertSpaces: true } };
  const edits = await feature<lsp.TextEdit[]>("formatting", params, doc.toString(), quick);
  if (!edits) return tell("Mend the syntax errors first.");
  // The server replaces the whole text. Changing only what differs leaves the cursor where it is.
  const formatted = edits[0]?.newText ?? doc.toString();
  const changes = diff(doc.toString(), formatted, { scanLimit: 5000 });
  applyEdits(editor, doc, changes.map(({ fromA, toA, fromB, toB }) => ({ range: range(doc, fromA, toA), newText: formatted.slice(fromB, toB) })));
}

export const language = [
  hoverTooltip((editor, at, side) => hover(editor, at, side).catch(orElse(null))),
  // Enter is for new lines, so a suggestion must be picked before it is taken.
  autocompletion({ override: [(context) => complete(context).catch(orElse(null))], selectOnOpen: false, icons: false }),
];
