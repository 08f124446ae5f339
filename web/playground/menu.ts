// The sources that can be picked: the drafts, an opened article's fences, the examples and the cookbook.

import { type Draft, drafts, ownDraft } from "./draft";
import { element } from "./page";

/** A draft has its key too. */
type Source = [name: string, text: string, key?: string];

const LONGEST_LABEL = 30;

const examples = import.meta.glob<string>("../../examples/*.maze", { query: "?raw", import: "default", eager: true });
const cookbook = import.meta.glob<string>("../../examples/cookbook/*.maze", { query: "?raw", import: "default", eager: true });
const named = (files: Record<string, string>) => Object.entries(files).map(([path, text]): Source => [path.replace(/.*\/|\.maze$/g, ""), text]);

export const FIRST_EXAMPLE = examples["../../examples/dungeon.maze"] ?? "";

const menu = element("sources", HTMLSelectElement);
const sources = new WeakMap<HTMLOptionElement, Source>();
const draftGroup = element("drafts", HTMLOptGroupElement);

function option(label: string, source: Source) {
  const made = new Option(label);
  sources.set(made, source);
  return made;
}

export function addGroup(label: string, members: Source[]) {
  const group = Object.assign(document.createElement("optgroup"), { label });
  group.append(...members.map((source) => option(source[0], source)));
  draftGroup.after(group);
}

/** Its title or else its first line, and when it was last edited. */
function describe({ key, text }: Draft) {
  const beginning = (/^\s*title\s*"(.+)"/im.exec(text) ?? /(\S.*)/.exec(text))?.[1] ?? "";
  const edited = Number(/\d+/.exec(key)?.[0]);
  const time = edited ? new Date(edited).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" }) : "";
  return [[...beginning.slice(0, 2 * LONGEST_LABEL)].slice(0, LONGEST_LABEL).join(""), time].filter(Boolean).join(" · ");
}

export function showDrafts() {
  const all = drafts();
  draftGroup.replaceChildren(...all.map((draft) => option(describe(draft), ["maze", draft.text, draft.key])));
  draftGroup.hidden = all.length === 0;
  const own = all.findIndex((draft) => draft.key === ownDraft());
  element("delete", HTMLElement).hidden = own < 0;
  if (own >= 0) menu.selectedIndex = own + 1;
}

export function fillMenu(onPick: (...source: Source) => void) {
  addGroup("Cookbook", named(cookbook));
  addGroup("Examples", named(examples));
  clearChoice();
  showDrafts();
  addEventListener("storage", showDrafts);
  menu.onchange = () => {
    const [chosen] = menu.selectedOptions;
    const source = chosen && sources.get(chosen);
    if (source) onPick(...source);
  };
}

/** After an edit the text is no longer that example, and picking it again must load it. */
export function clearChoice() {
  menu.selectedIndex = 0;
}
