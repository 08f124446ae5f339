// Each text that the user has written is a draft, and stays until they delete it.
//
// A draft is never changed in place: an edit stores a new one, and removes only the one that this tab was working on.
// So two tabs cannot overwrite each other's text.

import { isExample } from "./examples";
import { ifAllowed, tell } from "./page";

/** What each draft's key in `localStorage` begins with. The time of its last edit follows. */
const DRAFT = "mazec-draft";
/** These two are in `sessionStorage`, so each tab keeps its own through a reload. */
const TAB_TEXT = "mazec-draft";
const TAB_DRAFT = "mazec-own-draft";

export interface Draft {
  key: string;
  text: string;
}

/** The latest first. */
export function drafts(): Draft[] {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(DRAFT))) ?? [];
  return keys.sort().reverse().map((key) => ({ key, text: localStorage.getItem(key) ?? "" }));
}

/** The key of the draft that this tab's edits replace. */
export const ownDraft = () => ifAllowed(() => sessionStorage.getItem(TAB_DRAFT));

/** Without a key, the next edit begins a new draft. */
export function workOn(key = "") {
  ifAllowed(() => sessionStorage.setItem(TAB_DRAFT, key));
}

/** The text that this tab had. A new tab goes on with the latest draft. */
export function restore() {
  const own = ifAllowed(() => sessionStorage.getItem(TAB_TEXT));
  const latest = own === undefined ? drafts()[0] : undefined;
  if (latest) workOn(latest.key);
  return own ?? latest?.text;
}

/** Returns the draft's key. A text that is a draft already stays that one. */
export function store(text: string) {
  const key = drafts().find((draft) => draft.text === text)?.key ?? `${DRAFT}-${Date.now()}-${Math.random()}`;
  localStorage.setItem(key, text);
  return key;
}

/** How a text came to be: by an edit of the one before, as new work in its place, or from somewhere that still has it. */
export type Change = "edit" | "new" | "load";

export function keep(text: string, change: Change) {
  try {
    const isWork = change !== "load" && text.trim() !== "";
    // To work on another draft that has this text would let the next edit remove it.
    const isElsewhere = isExample(text) || drafts().some((draft) => draft.text === text && draft.key !== ownDraft());
    const key = isWork && !isElsewhere ? store(text) : undefined;
    if (isWork && change === "edit" && key !== ownDraft()) deleteOwnDraft();
    workOn(key);
    sessionStorage.setItem(TAB_TEXT, text);
  } catch {
    tell("The browser will not keep this text through a reload. Download the source to keep it.");
  }
}

export function deleteOwnDraft() {
  localStorage.removeItem(ownDraft() ?? "");
}
