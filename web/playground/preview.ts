// The picture or the playable page beside the source, and the lines under it.

import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

import { choices, offer, showProgress, view, watchControls } from "./controls";
import { element, isOvertaken, messageOf, PATIENCE_MILLISECONDS, report } from "./page";
import { asPlayed, play } from "./play";
import { applyEdits } from "./positions";
import { expansions, live, picture, referee, toggleWall, type View } from "./requests";

const image = element("picture", HTMLImageElement);
const result = element("result", HTMLElement);

const NO_MAZE = "There is no maze to draw until the source is mended.";
const ORDER = "This is an order for puzzles. Press New to make one.";

/** Without `hasPicture`, the last one is hidden, since it shows something else. */
function describe(summary: string, hasPicture: boolean, notes: string[] = []) {
  result.classList.toggle("stale", !hasPicture);
  element("summary", HTMLElement).textContent = summary;
  element("notes", HTMLElement).textContent = notes.join("\n");
}

export class Preview {
  #editor: EditorView;
  /** What the picture was drawn from. */
  #shown?: { doc: Text; view: View };
  /** The text and the choices for which the slider has its length. */
  #measured?: { doc: Text; search: string };
  #isDrawing = false;
  #isOutdated = false;
  /** It runs on through work that an edit overtakes, or steady typing would keep an old picture up. */
  #slow?: ReturnType<typeof setTimeout>;
  /** The tab that is being drawn, and how to stop waiting for it, since a game must not wait for a picture's search. */
  #awaited?: { tab?: string; leave(): void };
  isOrder = false;

  constructor(editor: EditorView) {
    this.#editor = editor;
    watchControls(() => void this.#refresh());
    image.onclick = (event) => void this.#toggleWall(event).catch(report);
    void this.#refresh();
  }

  /** Of many quick changes, only the latest is drawn. */
  async #refresh() {
    this.#isOutdated = true;
    if (this.#awaited?.tab !== choices.tab) this.#awaited?.leave();
    if (this.#isDrawing) return;
    [this.#isDrawing, result.ariaBusy] = [true, "true"];
    while (this.#isOutdated) {
      this.#isOutdated = false;
      this.#slow ??= setTimeout(() => describe("Working…", false), PATIENCE_MILLISECONDS);
      await new Promise<void>((leave) => {
        this.#awaited = { tab: choices.tab, leave };
        void this.#draw().catch((failure) => isOvertaken(failure) || this.#describe(messageOf(failure), false)).then(() => leave());
      });
    }
    [this.#isDrawing, result.ariaBusy] = [false, "false"];
  }

  #describe(...what: Parameters<typeof describe>) {
    clearTimeout(this.#slow);
    this.#slow = undefined;
    describe(...what);
  }

  async #draw() {
    const [shown, { doc }, isPlaying] = [view(), this.#editor.state, choices.tab === "play"];
    const asked = isPlaying ? picture(referee, asPlayed(shown), doc.toString()) : picture(live, shown, doc.toString());
    const { file, ...drawn } = await asked;
    if (isPlaying !== (choices.tab === "play")) return;
    this.isOrder = drawn.isOrder;
    if (drawn.puzzles.length > 0 || drawn.isOrder) offer(drawn);
    this.#describe(drawn.isOrder ? ORDER : (drawn.summary ?? NO_MAZE), Boolean(file), drawn.notes);
    if (!file) return;
    if (isPlaying) return play(await file.text(), shown, doc.toString());
    URL.revokeObjectURL(image.src);
    [image.src, image.alt, image.hidden] = [URL.createObjectURL(file), `The maze: ${drawn.summary}`, false];
    this.#shown = { doc, view: shown };
    await this.#fitSlider(doc, shown, drawn.expanded);
  }

  async #fitSlider(doc: Text, shown: View, expanded: number | null) {
    const search = JSON.stringify([shown.puzzle, shown.figure, shown.search]);
    if (this.#measured?.doc === doc && this.#measured.search === search) return showProgress(expanded);
    showProgress(expanded, await expansions(shown, doc.toString()).catch(() => 0));
    this.#measured = { doc, search };
  }

  async #toggleWall({ clientX, clientY }: MouseEvent) {
    const [{ left, top, width, height }, { doc }] = [image.getBoundingClientRect(), this.#editor.state];
    if (this.#shown?.doc !== doc) return;
    const edit = await toggleWall(this.#shown.view, [(clientX - left) / width, (clientY - top) / height], doc.toString());
    if (edit) applyEdits(this.#editor, doc, [edit]);
  }
}
