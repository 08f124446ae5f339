// Colours from the language server's semantic tokens, for the lines on screen.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-types";

import { report } from "./page";
import { offset, range } from "./positions";
import { feature, tokenTypes } from "./requests";

const recolour = StateEffect.define<DecorationSet>();

// Until new colours come, the old ones move with the text.
const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(recolour))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

async function refresh(editor: EditorView) {
  const { state, viewport } = editor;
  const params = { range: range(state.doc, viewport.from, viewport.to) };
  const [names, tokens] = await Promise.all([tokenTypes(), feature<lsp.SemanticTokens>("semanticTokens/range", params, state.doc.toString())]);
  if (editor.state.doc !== state.doc || !tokens) return;
  const marks = [];
  for (let index = 0, line = 0, character = 0; index < tokens.data.length; index += 5) {
    const [down = 0, right = 0, length = 0, type = 0] = tokens.data.slice(index, index + 5);
    [line, character] = [line + down, down > 0 ? right : character + right];
    const from = offset(state.doc, { line, character });
    marks.push(Decoration.mark({ class: `token-${names[type]}` }).range(from, from + length));
  }
  editor.dispatch({ effects: recolour.of(Decoration.set(marks)) });
}

const refresher = ViewPlugin.define((editor) => {
  const soon = () => setTimeout(() => void refresh(editor).catch(report), 30);
  let timer = soon();
  return {
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (!docChanged && !viewportChanged) return;
      clearTimeout(timer);
      timer = soon();
    },
  };
});

export const highlighting = [colours, refresher];
