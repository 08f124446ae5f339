// The controls above the picture, and what has been chosen with them.

import { element, remember, remembered } from "./page";
import type { Drawn, View } from "./requests";

const NAMES = ["tab", "puzzle", "figure", "theme", "fog", "search", "expanded"] as const;
/** All are text, as in a link. What is left out is as the source has it. */
export type Choices = Partial<Record<(typeof NAMES)[number], string>>;

const select = (id: string) => element(id, HTMLSelectElement);
const menus = { puzzle: select("puzzle"), figure: select("figure"), theme: select("theme"), search: select("search") };
const [step, fog] = [element("step", HTMLInputElement), element("fog", HTMLInputElement)];
const tabs = document.querySelectorAll<HTMLButtonElement>(".tabs button");
const darkScreen = matchMedia("(prefers-color-scheme: dark)");

export const toQuery = (choices: Choices) => new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
export const fromQuery = (query: URLSearchParams): Choices => Object.fromEntries(NAMES.map((name) => [name, query.get(name) ?? undefined]));

export let choices = fromQuery(new URLSearchParams(remembered("choices")));
let onChange: () => void = () => undefined;

export function choose(changes: Choices) {
  choices = { ...choices, ...changes };
  remember("choices", toQuery(choices).toString());
  showChoices();
  onChange();
}

/** The tab, the theme and the fog are the reader's, and the rest belongs to one file. */
export const NEW_FILE: Choices = { puzzle: undefined, figure: undefined, search: undefined, expanded: undefined };

function showChoices() {
  for (const [name, menu] of Object.entries(menus)) {
    menu.selectedIndex = Math.max(0, [...menu.options].findIndex((option) => option.value === choices[name as keyof typeof menus]));
  }
  fog.checked = Boolean(choices.fog);
  element("result", HTMLElement).dataset.tab = choices.tab || "picture";
  for (const tab of tabs) tab.ariaPressed = String(tab.value === (choices.tab ?? ""));
}

export const view = (): View => ({
  puzzle: Number.parseInt(choices.puzzle ?? "") >>> 0,
  figure: choices.figure || undefined,
  theme: choices.theme || undefined,
  search: choices.search || undefined,
  expanded: choices.expanded ? Number(choices.expanded) : undefined,
  hasFog: Boolean(choices.fog),
  isScreenDark: darkScreen.matches,
});

export function offer({ puzzles, figures }: Pick<Drawn, "puzzles" | "figures">) {
  menus.puzzle.replaceChildren(...puzzles.map((name, index) => new Option(`Puzzle ${name}`, String(index))));
  menus.figure.replaceChildren(new Option("No figure", ""), ...figures.map((name) => new Option(`Figure ${name}`, name)));
  for (const menu of [menus.puzzle, menus.figure]) menu.hidden = menu.options.length < 2;
  showChoices();
}

/** `expanded` is missing if the picture shows no search. */
export function showProgress(expanded: number | null, most = Number(step.max)) {
  step.max = String(most);
  step.value = choices.expanded ?? String(expanded ?? most);
  element("expanded", HTMLOutputElement).value = expanded === null ? "" : `${expanded} of ${most}`;
}

/** What tells this picture from the others of its file. */
export const pictureName = () => [menus.puzzle.hidden ? "" : menus.puzzle.selectedOptions[0]?.text.replace("Puzzle ", ""), menus.figure.value, choices.search, choices.expanded, choices.theme];

export function watchControls(listener: () => void) {
  onChange = darkScreen.onchange = listener;
  const slide = (cells: number) => () => {
    step.stepUp(cells);
    choose({ expanded: step.value });
  };
  step.oninput = slide(0);
  element("previous", HTMLElement).onclick = slide(-1);
  element("next", HTMLElement).onclick = slide(1);
  menus.puzzle.oninput = () => choose({ ...NEW_FILE, puzzle: menus.puzzle.value });
  menus.figure.oninput = () => choose({ figure: menus.figure.value, search: undefined, expanded: undefined });
  menus.search.oninput = () => choose({ search: menus.search.value, expanded: undefined });
  menus.theme.oninput = () => choose({ theme: menus.theme.value });
  fog.oninput = () => choose({ fog: fog.checked ? "on" : undefined });
  for (const tab of tabs) tab.onclick = () => choose({ tab: tab.value });
  showChoices();
}
