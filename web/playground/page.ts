// What every part of the page needs from it.

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/** Shows a message until the next edit, choice or errand, or takes it away. */
export function tell(news = "") {
  element("notice", HTMLElement).hidden = news === "";
  element("news", HTMLElement).textContent = news;
}

/** Lists some work until it is done. */
export async function errand<T>(doing: string, work: () => Promise<T>) {
  tell();
  const line = element("errands", HTMLElement).appendChild(Object.assign(document.createElement("li"), { textContent: `${doing}…` }));
  return work().finally(() => line.remove());
}

/** An answer that takes longer than this is not waited for in silence. */
export const PATIENCE_MILLISECONDS = 400;

export const isOvertaken = (failure: unknown) => failure instanceof DOMException && failure.name === "AbortError";
export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure));

/** Tells of a failure, unless the work was only overtaken by an edit. */
export function report(failure: unknown) {
  if (!isOvertaken(failure)) tell(messageOf(failure));
}

/** A browser may forbid storage altogether. */
export function ifAllowed<T>(use: () => T) {
  try {
    return use() ?? undefined;
  } catch {
    return undefined;
  }
}

/** For this tab alone, through a reload. */
export const remember = (name: string, value: string) => ifAllowed(() => sessionStorage.setItem(`mazec-${name}`, value));
export const remembered = (name: string) => ifAllowed(() => sessionStorage.getItem(`mazec-${name}`));
