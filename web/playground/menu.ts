// The sources that can be picked: the drafts, an opened article's fences, the examples and the cookbook.

import { type Draft, drafts, ownDraft } from "./draft";
import { example, GROUPS } from "./examples";
import { giveName, titleOf } from "./names";
import { element } from "./page";

export interface Source {
  /** What its downloads are called. */
  name?: string;
  text: string;
  /** A draft's key. */
  key?: string;
  figure?: string;
}

const LONGEST_LABEL = 30;

export const FIRST_EXAMPLE = example("dungeon");

const menu = element("sources", HTMLSelectElement);
const sources = new WeakMap<HTMLOptionElement, Source>();
const draftGroup = element("drafts", HTMLOptGroupElement);

function option(label: string, source: Source, value = label) {
  const made = new Option(label, value);
  sources.set(made, source);
  if (source.name) giveName(source.text, source.name);
  return made;
}

function group(label: string, options: HTMLOptionElement[]) {
  const made = Object.assign(document.createElement("optgroup"), { label });
  made.append(...options);
  return made;
}

export const addGroup = (label: string, members: Source[]) => draftGroup.after(group(label, members.map((source) => option(source.name ?? "", source))));

/** Its title or else its first line that is more than an opening, and when it was last edited. */
function describe({ key, text }: Draft) {
  const beginning = titleOf(text) ?? /^\s*(?!\w+\s*\{\s*$)(\S.*)/m.exec(text)?.[1]?.replace(/^\/\/\s*/, "") ?? "";
  const edited = Number(/\d+/.exec(key)?.[0]);
  const time = edited ? new Date(edited).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" }) : "";
  return [[...beginning.slice(0, 2 * LONGEST_LABEL)].slice(0, LONGEST_LABEL).join(""), time].filter(Boolean).join(" · ");
}

export function showDrafts() {
  const all = drafts();
  const labels = all.map(describe);
  const numbered = (label: string, index: number) => {
    const older = labels.slice(index + 1).filter((other) => other === label).length;
    return older > 0 ? `${label} (${older + 1})` : label;
  };
  draftGroup.replaceChildren(...all.map((draft, index) => option(numbered(labels[index] ?? "", index), draft)));
  draftGroup.hidden = all.length === 0;
  const own = all.findIndex((draft) => draft.key === ownDraft());
  element("delete", HTMLElement).hidden = own < 0;
  if (own >= 0) menu.selectedIndex = own + 1;
}

export function fillMenu(onPick: (source: Source) => void) {
  for (const [label, members] of Object.entries(GROUPS)) {
    menu.append(group(label, members.map(([title, file, figure]) => option(title, { name: file.replace(/.*\//, ""), text: example(file), figure }, file))));
  }
  clearChoice();
  showDrafts();
  addEventListener("storage", showDrafts);
  menu.onchange = () => {
    const [chosen] = menu.selectedOptions;
    const source = chosen && sources.get(chosen);
    if (!source) return;
    onPick(source);
    // A new text clears the choice, but this one is the menu's own.
    if (!source.key) chosen.selected = true;
  };
}

/** After an edit the text is no longer that example, and picking it again must load it. */
export function clearChoice() {
  menu.selectedIndex = 0;
}
