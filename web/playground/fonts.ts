// The font files that a PDF takes its missing characters from.

import { element, errand, isOvertaken, messageOf, tell } from "./page";
import { errands, picture } from "./requests";

const chooser = element("font", HTMLInputElement);
/** By name, so that choosing a file again replaces it. */
const chosen = new Map<string, File>();

export const fonts = () => [...chosen.values()];

function showFonts() {
  const remover = (name: string) => {
    const button = Object.assign(document.createElement("button"), { textContent: `× ${name}`, ariaLabel: `Remove ${name}` });
    button.onclick = () => (chosen.delete(name), showFonts(), chooser.focus());
    return button;
  };
  element("fonts", HTMLElement).replaceChildren(...[...chosen.keys()].map(remover));
}

/** Setting a tiny maze with it shows at once whether a file is a font. */
async function add(file: File) {
  await errand(`Reading ${file.name}`, () => picture(errands, { puzzle: 0, hasFog: false, isScreenDark: false, format: "pdf" }, "SG", [file]));
  chosen.set(file.name, file);
  showFonts();
}

chooser.onchange = () => {
  void Promise.allSettled([...(chooser.files ?? [])].map(add)).then((results) => {
    const refusals = results.flatMap((result) => (result.status === "rejected" && !isOvertaken(result.reason) ? [messageOf(result.reason)] : []));
    if (refusals.length > 0) tell(refusals.join("\n"));
  });
  chooser.value = "";
};
