// What every part of the page needs from it.

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/** Shows a message until the next edit, or takes it away. */
export function tell(news = "") {
  element("notice", HTMLElement).hidden = news === "";
  element("news", HTMLElement).textContent = news;
}

/** Tells of a failure, unless the work was only overtaken by an edit. */
export function report(failure: unknown) {
  const isOvertaken = failure instanceof DOMException && failure.name === "AbortError";
  if (!isOvertaken) tell(failure instanceof Error ? failure.message : String(failure));
}
