// What `src/plugin/` answers.

import type * as lsp from "vscode-languageserver-types";

import liveModule from "../../target/wasm32-unknown-unknown/wasm/mazec_live.wasm?url";
import wholeModule from "../../target/wasm32-unknown-unknown/wasm/mazec_whole.wasm?url";
import { Engine } from "./engine";
import { isOvertaken, PATIENCE_MILLISECONDS, report } from "./page";
import { drawLine, type WantedLine } from "./scribe";

export interface View {
  puzzle: number;
  figure?: string;
  theme?: string;
  search?: string;
  expanded?: number;
  hasFog: boolean;
  format?: string;
  /** On the Play tab, the log of each move of the reader's walks, with the present walk last. */
  walks?: string[][];
  isScreenDark: boolean;
}

export interface Drawn {
  puzzles: string[];
  figures: string[];
  summary: string | null;
  isOrder: boolean;
  format: string | null;
  expanded: number | null;
  notes: string[];
}

export interface Recipe {
  board: string;
  size?: [rows: number, cols: number];
  levels?: number;
  thin: boolean;
  loops: number;
  algorithm?: string;
  weave: number;
  seed: number;
}

const MEDIA_TYPES: Record<string, string> = {
  png: "image/png",
  svg: "image/svg+xml",
  gif: "image/gif",
  pdf: "application/pdf",
  html: "text/html",
};

/** For the text as it stands. An edit abandons its work. */
export const live = new Engine(liveModule);
/** For what must not wait for a search. It never runs one. */
export const quick = new Engine(liveModule);
/** For the text as it stands, if its maze is so large that it is shown as pixels. */
export const painter = new Engine(wholeModule);
/** For the Play tab's page and its tables of states, which wait for no search. */
export const referee = new Engine(liveModule);
/** For the Play tab's hints, each of which abandons the one before. */
export const adviser = new Engine(liveModule);
/** For files to open and to keep, which go on through edits. */
export const errands = new Engine(wholeModule);

async function ask<T>(engine: Engine, request: object, source: string | Uint8Array): Promise<[T, Uint8Array<ArrayBuffer>]> {
  const reply = await engine.ask(request, source);
  const end = reply.indexOf(10);
  return [JSON.parse(new TextDecoder().decode(reply.subarray(0, end))) as T, reply.subarray(end + 1)];
}

const value = async <T>(engine: Engine, request: object, source: string | Uint8Array) => (await ask<T>(engine, request, source))[0];

export function feature<T>(method: string, params: object, text: string, engine: Engine) {
  const request = { ask: "feature", method: `textDocument/${method}`, params: { textDocument: { uri: "untitled:puzzle.maze" }, ...params } };
  return value<T | null>(engine, request, text);
}

/** Shows what `live` answers after its searches. If they are slow or fail, it shows what `quick` answers meanwhile. */
export function withoutWaiting<T>(text: string, question: (engine: Engine) => Promise<T>, show: (answer: T) => void) {
  let isSettled = false;
  const meanwhile = () => isSettled || question(quick).then((answer) => isSettled || show(answer), report);
  setTimeout(meanwhile, PATIENCE_MILLISECONDS);
  value(live, { ask: "analysis" }, text)
    .then(() => question(live))
    .then((answer) => ((isSettled = true), show(answer)), (failure) => (isSettled = isOvertaken(failure)));
}

export async function tokenTypes(engine: Engine) {
  const capabilities = await value<{ semanticTokensProvider: { legend: lsp.SemanticTokensLegend } }>(engine, { ask: "capabilities" }, "");
  return capabilities.semanticTokensProvider.legend.tokenTypes;
}

/** `lines` are those that the browser has drawn, because an earlier reply wanted them. */
export async function picture(engine: Engine, view: View, text: string, fonts: File[] = [], lines?: ReturnType<typeof drawLine>[]): Promise<Drawn & { file?: Blob }> {
  const attached = [...fonts, ...(lines ?? []).map((line) => line.pixels)];
  const source = attached.length > 0 ? await new Blob([text, ...attached]).bytes() : text;
  const request = { ask: "picture", view, fonts: fonts.map(({ name, size }) => ({ name, size })), lines: lines?.map((line) => line.place) };
  const [drawn, bytes] = await ask<(Drawn & { wanted?: WantedLine[] }) | null>(engine, request, source);
  if (drawn === null) return picture(painter, view, text);
  if (drawn.wanted?.length && !lines) return picture(engine, view, text, fonts, drawn.wanted.map(drawLine));
  return { ...drawn, file: drawn.format === null ? undefined : new Blob([bytes], { type: MEDIA_TYPES[drawn.format] }) };
}

export async function table(view: View, text: string): Promise<object> {
  const [{ format, notes }, json] = await ask<Drawn>(referee, { ask: "table", view }, text);
  if (format === null) throw new Error(notes.join("\n"));
  return JSON.parse(new TextDecoder().decode(json)) as object;
}

export const advice = (engine: Engine, view: View, text: string) => value<object>(engine, { ask: "advice", view }, text);
export const create = (recipe: Recipe, order?: string) => value<string>(errands, { ask: "new", ...recipe, isOrder: order !== undefined }, order ?? "");
export const diagnostics = (text: string, engine: Engine) => value<lsp.Diagnostic[]>(engine, { ask: "diagnostics" }, text);
export const expansions = (view: View, text: string) => value<number>(live, { ask: "expansions", view }, text);
export const toggleWall = (view: View, at: number[], text: string) => value<lsp.TextEdit | null>(live, { ask: "toggleWall", view, at }, text);
export const open = (name: string, file: Uint8Array) => value<{ sources: string[]; warnings: string[] }>(errands, { ask: "open", name }, file);
