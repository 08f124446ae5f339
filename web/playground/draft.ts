// Each tab keeps its own text through a reload. The latest that was edited outlives the tab, and any example loaded over it.

import { tell } from "./page";

const KEY = "mazec-draft";

/** A browser may forbid storage altogether. */
function read(storage: () => Storage) {
  try {
    return storage().getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export const lastEdited = () => read(() => localStorage);
export const restored = () => read(() => sessionStorage) ?? lastEdited();

export function keep(text: string, isEdit: boolean) {
  try {
    sessionStorage.setItem(KEY, text);
    if (isEdit) localStorage.setItem(KEY, text);
  } catch {
    tell("The browser will not keep this text through a reload. Download the source to keep it.");
  }
}
