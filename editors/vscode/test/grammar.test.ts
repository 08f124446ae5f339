import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));

const grammars = new Map([
  ["source.maze", readFileSync("syntaxes/maze.json", "utf8")],
  ["markdown.maze.codeblock", readFileSync("syntaxes/markdown.json", "utf8")],
  ["text.html.markdown", '{ "scopeName": "text.html.markdown", "patterns": [] }'],
]);
const registry = new textmate.Registry({
  onigLib: Promise.resolve({
    createOnigScanner: (patterns) => new oniguruma.OnigScanner(patterns),
    createOnigString: (text) => new oniguruma.OnigString(text),
  }),
  loadGrammar: async (scope) => textmate.parseRawGrammar(grammars.get(scope) ?? "", "grammar.json"),
  getInjections: (scope) => (scope === "text.html.markdown" ? ["markdown.maze.codeblock"] : []),
});

/** Each highlighted piece of the text, with the first word of its scope. */
async function highlighted(scope: string, text: string): Promise<string[]> {
  const grammar = await registry.loadGrammar(scope);
  assert.ok(grammar);
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .map(({ startIndex, endIndex, scopes }) => `${line.slice(startIndex, endIndex)}=${scopes.at(-1)?.split(".")[0]}`)
      .filter((piece) => /=(keyword|comment|string|constant|support|variable|entity)$/.test(piece));
  });
}

test("statements", async () => {
  assert.deepEqual(await highlighted("source.maze", 'Title "a // b" // c\nlegend { # = wall }\nexpect steps 8'), [
    "Title=keyword", '"a // b"=string', "// c=comment",
    "legend=keyword", "#=variable", "wall=support",
    "expect=keyword", "steps=support", "8=constant",
  ]);
});

test("a grid ends at its own brace, and its cells are no numbers", async () => {
  assert.deepEqual(await highlighted("source.maze", "grid {\n{{0, 1}}\n}\nwalk { R2 }"), [
    "grid=keyword", "walk=keyword", "R=support", "2=constant",
  ]);
});

test("the words of a legend", async () => {
  assert.deepEqual(await highlighted("source.maze", "legend { v = oneway down, b = floor with box }"), [
    "legend=keyword", "v=variable", "oneway=support", "down=support",
    "b=variable", "floor=support", "with=support", "box=support",
  ]);
});

test("rules", async () => {
  assert.deepEqual(await highlighted("source.maze", "rules { cost to.cost + fuel when move is up|left } origin 1"), [
    "rules=keyword", "cost=keyword", "to=support", "cost=support", "fuel=variable",
    "when=keyword", "move=support", "is=keyword", "up|left=support", "origin=keyword", "1=constant",
  ]);
});

test("only maze fences of Markdown are highlighted, even an unfinished one", async () => {
  assert.deepEqual(await highlighted("text.html.markdown", "title\n```maze\ngrid {\nS.\n```\nS title"), [
    "grid=keyword", "S=keyword",
  ]);
});

const pest = readFileSync("../../grammar/maze.pest", "utf8");

test("every word that starts a statement is highlighted", async () => {
  const rules = /^keyword = _\{([^}]*)/m.exec(pest)?.[1]?.match(/kw_\w+/g) ?? [];
  assert.ok(rules.length > 10);
  for (const rule of rules) {
    const keyword = new RegExp(`^${rule} += .*?"(\\w+)"`, "m").exec(pest)?.[1];
    assert.equal((await highlighted("source.maze", `${keyword} x`))[0], `${keyword}=keyword`);
  }
});

test("no keyword of the rules is highlighted as a name", async () => {
  const keywords = [...pest.matchAll(/^kw_\w+ += .*"(\w+)" ~ !word_char/gm)].map(([, keyword]) => keyword);
  assert.ok(keywords.length > 10);
  for (const keyword of [...keywords, "on"]) {
    const pieces = await highlighted("source.maze", `rules { ${keyword} x }`);
    assert.match(pieces[1] ?? "", new RegExp(`^${keyword}=(keyword|support)$`));
  }
});
