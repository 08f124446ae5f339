// The sources that can be picked: the draft, an opened article's fences, the examples and the cookbook.

import { lastEdited } from "./draft";
import { element } from "./page";

type Source = [name: string, text: string];

const examples = import.meta.glob<string>("../../examples/*.maze", { query: "?raw", import: "default", eager: true });
const cookbook = import.meta.glob<string>("../../examples/cookbook/*.maze", { query: "?raw", import: "default", eager: true });
const named = (files: Record<string, string>) => Object.entries(files).map(([path, text]): Source => [path.replace(/.*\/|\.maze$/g, ""), text]);

export const FIRST_EXAMPLE = examples["../../examples/dungeon.maze"] ?? "";

const menu = element("sources", HTMLSelectElement);
const texts = new WeakMap<HTMLOptionElement, string>();
const draft = new Option("Your last draft", "maze");

export function addGroup(label: string, sources: Source[]) {
  const group = Object.assign(document.createElement("optgroup"), { label });
  for (const [name, text] of sources) texts.set(group.appendChild(new Option(name)), text);
  draft.after(group);
}

export function showDraft() {
  draft.hidden = draft.disabled = lastEdited() === undefined;
}

export function fillMenu(onPick: (...source: Source) => void) {
  menu.append(draft);
  addGroup("Cookbook", named(cookbook));
  addGroup("Examples", named(examples));
  showDraft();
  menu.onchange = () => {
    const [option = draft] = menu.selectedOptions;
    onPick(option.value, texts.get(option) ?? lastEdited() ?? "");
  };
}

/** After an edit the text is no longer that example, and picking it again must load it. */
export function clearChoice() {
  menu.selectedIndex = 0;
}
