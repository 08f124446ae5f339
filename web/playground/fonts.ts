// The font files that a PDF takes its missing characters from.

import { element, tell } from "./page";

const chooser = element("font", HTMLInputElement);
/** By name, so that choosing a file again replaces it. */
const chosen = new Map<string, File>();

export const fonts = () => [...chosen.values()];

function showFonts() {
  const remover = (name: string) => {
    const button = Object.assign(document.createElement("button"), { textContent: `× ${name}`, ariaLabel: `Remove ${name}` });
    button.onclick = () => (chosen.delete(name), showFonts());
    return button;
  };
  element("fonts", HTMLElement).replaceChildren(...[...chosen.keys()].map(remover));
  tell();
}

chooser.onchange = () => {
  for (const file of chooser.files ?? []) chosen.set(file.name, file);
  chooser.value = "";
  showFonts();
};
