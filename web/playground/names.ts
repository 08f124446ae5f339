// What the downloads of a text are called.

import type { Change } from "./draft";

const LONGEST_NAME = 40;

/** The names of the examples and of the opened files, by their texts. */
const known = new Map<string, string>();
/** The known text that the present one is an edit of. */
let origin = "";

export const titleOf = (text: string) => /^\s*title\s*"(.+)"/im.exec(text)?.[1];

/** The editor has one kind of line ending, whatever a file has. */
export const giveName = (text: string, name: string) => known.set(text.replace(/\r\n?/g, "\n"), name);

export function follow(text: string, change: Change) {
  if (change !== "edit") origin = text;
}

/** A text keeps the name of its file until it gets another title. */
export function nameOf(text: string) {
  const title = titleOf(text);
  const words = title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["maze"];
  const inherited = title === titleOf(origin) ? known.get(origin) : undefined;
  return known.get(text) ?? inherited ?? [...words.join("-")].slice(0, LONGEST_NAME).join("");
}
