// Colours from the language server's semantic tokens, for the lines on screen.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-types";

import { offset, range } from "./positions";
import { feature, tokenTypes, withoutWaiting } from "./requests";

const recolour = StateEffect.define<DecorationSet>();

// Until new colours come, the old ones move with the text.
const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(recolour))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

function refresh(editor: EditorView) {
  const { state: { doc }, viewport } = editor;
  const [text, params] = [doc.toString(), { range: range(doc, viewport.from, viewport.to) }];
  withoutWaiting(
    text,
    (engine) => Promise.all([tokenTypes(engine), feature<lsp.SemanticTokens>("semanticTokens/range", params, text, engine)]),
    ([names, tokens]) => editor.state.doc === doc && tokens && paint(editor, names, tokens),
  );
}

function paint(editor: EditorView, names: string[], tokens: lsp.SemanticTokens) {
  const marks = [];
  for (let index = 0, line = 0, character = 0; index < tokens.data.length; index += 5) {
    const [down = 0, right = 0, length = 0, type = 0] = tokens.data.slice(index, index + 5);
    [line, character] = [line + down, down > 0 ? right : character + right];
    const from = offset(editor.state.doc, { line, character });
    marks.push(Decoration.mark({ class: `token-${names[type]}` }).range(from, from + length));
  }
  editor.dispatch({ effects: recolour.of(Decoration.set(marks)) });
}

const refresher = ViewPlugin.define((editor) => {
  const soon = () => setTimeout(() => refresh(editor), 30);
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
