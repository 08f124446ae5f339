// The picture or the playable page beside the source, and the controls above them.

import type { EditorView } from "@codemirror/view";

import { element, report } from "./page";
import { applyEdits } from "./positions";
import { type Drawn, expansions, live, picture, toggleWall, type View } from "./requests";

const select = (id: string) => element(id, HTMLSelectElement);
const [puzzle, figure, theme, search] = [select("puzzle"), select("figure"), select("theme"), select("search")];
const controls = element("view", HTMLFormElement);
const step = element("step", HTMLInputElement);
const image = element("picture", HTMLImageElement);
const game = element("game", HTMLIFrameElement);
const result = element("result", HTMLElement);
const darkScreen = matchMedia("(prefers-color-scheme: dark)");

const isPlaying = () => new FormData(controls).get("tab") === "play";

/** Keeps the choice if it is still there. */
function offer(menu: HTMLSelectElement, options: HTMLOptionElement[]) {
  const chosen = menu.value;
  menu.replaceChildren(...options);
  menu.selectedIndex = Math.max(0, options.findIndex((option) => option.value === chosen));
  menu.hidden = options.length < 2;
}

export class Preview {
  #editor: EditorView;
  /** Where the slider has been put, until the search changes. */
  #expanded?: number;
  #isDrawing = false;
  #isOutdated = false;

  constructor(editor: EditorView) {
    this.#editor = editor;
    controls.oninput = ({ target }) => {
      if (target === step) this.#expanded = step.valueAsNumber;
      else if (target !== theme) this.#expanded = undefined;
      void this.#refresh();
    };
    darkScreen.onchange = () => void this.#refresh();
    image.onclick = (event) => void this.#toggleWall(event).catch(report);
    void this.#refresh();
  }

  get view(): View {
    return {
      puzzle: Number(puzzle.value),
      figure: figure.value || undefined,
      theme: theme.value || undefined,
      search: search.value || undefined,
      expanded: this.#expanded,
      hasFog: element("fog", HTMLInputElement).checked,
      isScreenDark: darkScreen.matches,
    };
  }

  follow() {
    this.#expanded = undefined;
    void this.#refresh();
  }

  /** Of many quick changes, only the latest is drawn. */
  async #refresh() {
    this.#isOutdated = true;
    if (this.#isDrawing) return;
    [this.#isDrawing, result.ariaBusy] = [true, "true"];
    while (this.#isOutdated) {
      this.#isOutdated = false;
      await this.#draw().catch(report);
    }
    [this.#isDrawing, result.ariaBusy] = [false, "false"];
  }

  async #draw() {
    const [view, text, format] = [this.view, this.#editor.state.doc.toString(), isPlaying() ? "html" : undefined];
    const { file, ...drawn } = await picture(live, { ...view, format, isPlayed: true }, text);
    this.#describe(drawn);
    if (file && format) {
      // A new page would lose the reader's walk.
      const page = await file.text();
      if (game.srcdoc !== page) game.srcdoc = page;
    } else if (file) {
      URL.revokeObjectURL(image.src);
      [image.src, image.alt, image.hidden] = [URL.createObjectURL(file), `The maze: ${drawn.summary}`, false];
      if (view.expanded === undefined) await this.#fitSlider(view, text, drawn.expanded);
      element("expanded", HTMLOutputElement).value = drawn.expanded === null ? "" : `${drawn.expanded} of ${step.max}`;
    }
  }

  #describe({ puzzles, figures, summary, format, notes }: Drawn) {
    result.classList.toggle("stale", format === null);
    element("summary", HTMLElement).textContent = summary || "There is no maze to draw until the source is mended.";
    element("notes", HTMLElement).textContent = notes.join("\n");
    if (!summary) return;
    offer(puzzle, puzzles.map((name, index) => new Option(`Puzzle ${name}`, String(index))));
    offer(figure, [new Option("No figure", ""), ...figures.map((name) => new Option(`Figure ${name}`, name))]);
  }

  async #fitSlider(view: View, text: string, expanded: number | null) {
    step.max = String(await expansions(view, text).catch(() => 0));
    if (this.#expanded === undefined) step.value = String(expanded ?? step.max);
  }

  async #toggleWall({ clientX, clientY }: MouseEvent) {
    const [{ left, top, width, height }, { doc }] = [image.getBoundingClientRect(), this.#editor.state];
    const edit = await toggleWall(this.view, [(clientX - left) / width, (clientY - top) / height], doc.toString());
    if (edit) applyEdits(this.#editor, doc, [edit]);
  }
}
