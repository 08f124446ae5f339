// Joins the parts of the page.

import { type Choices, choices, choose, NEW_FILE, offer, pictureName, view } from "./controls";
import { deleteOwnDraft, keep, restore, store, workOn } from "./draft";
import { createEditor, load } from "./editor";
import { download, sourcesOf } from "./files";
import { format } from "./language";
import { linkTo, takeLink } from "./link";
import { offerNew } from "./maker";
import { addGroup, clearChoice, fillMenu, FIRST_EXAMPLE, showDrafts, type Source } from "./menu";
import { follow, giveName, nameOf } from "./names";
import { element, report, tell } from "./page";
import { forgetWalk, watchGame } from "./play";
import { Preview } from "./preview";
import { adviser, live, painter, quick, referee } from "./requests";

const editor = createEditor(restore() ?? FIRST_EXAMPLE, (change) => {
  const isEdit = change !== "load";
  tell();
  keep(text(), change);
  follow(text(), change);
  clearChoice();
  showDrafts();
  for (const engine of [live, painter, quick, referee, adviser]) engine.abandon();
  if (change !== "edit") forgetWalk();
  if (!isEdit) offer({ puzzles: [], figures: [] });
  choose(isEdit ? { expanded: undefined } : NEW_FILE);
});
const text = () => editor.state.doc.toString();
const preview = new Preview(editor);
follow(text(), "load");

function show(source: Source, chosen: Choices = { figure: source.figure }) {
  if (source.name) giveName(source.text, source.name);
  load(editor, source.text);
  choose(chosen);
  workOn(source.key);
  showDrafts();
}

/** Nothing else holds a maze that was just made, so it becomes a draft at once. It replaces only the text that it was asked for beside. */
function showMade(made: string, askedBeside: string) {
  if (text() === askedBeside) {
    show({ text: made });
    keep(made, "new");
  } else {
    store(made);
    tell("The new maze is among your drafts, since you have changed the text meanwhile.");
  }
  showDrafts();
}

function deleteDraft() {
  if (!confirm("Delete this draft?")) return;
  deleteOwnDraft();
  show({ text: FIRST_EXAMPLE });
}

async function openFile(file?: File) {
  if (!file) return;
  const { sources, warnings } = await sourcesOf(file);
  const stem = file.name.replace(/\.[^.]*$/, "");
  show({ name: stem, text: sources[0] ?? "" });
  if (sources.length > 1) {
    addGroup(file.name, sources.map((text, index) => ({ name: `${stem}-${index + 1}`, text })));
    warnings.push(`This is the first of ${sources.length} fences. The others are in the menu.`);
  }
  if (warnings.length > 0) tell(warnings.join("\n"));
}

async function followLink() {
  const link = await takeLink();
  if (link) show({ text: link.text }, link.choices);
}

async function share() {
  const link = await linkTo(text(), choices);
  try {
    await navigator.clipboard.writeText(link);
    tell("Copied a link that holds this source and these choices.");
  } catch {
    tell(link);
  }
}

const chooser = element("file", HTMLInputElement);
const downloads = element("downloads", HTMLElement);
fillMenu(show);
watchGame((file) => void openFile(file).catch(report));
element("new", HTMLElement).onclick = () => {
  const before = text();
  offerNew(preview.isOrder ? before : undefined, (made) => showMade(made, before));
};
element("delete", HTMLElement).onclick = deleteDraft;
element("open", HTMLElement).onclick = () => chooser.click();
chooser.onchange = () => void openFile(chooser.files?.[0]).catch(report).finally(() => (chooser.value = ""));
element("format", HTMLElement).onclick = () => void format(editor).then(() => editor.focus(), report);
element("share", HTMLElement).onclick = () => void share().catch(report);
element("dismiss", HTMLElement).onclick = element("view", HTMLElement).oninput = () => tell();
for (const button of downloads.querySelectorAll("button")) {
  button.onclick = () => {
    downloads.hidePopover();
    const parts = [nameOf(text()), ...(button.value === "maze" ? [] : pictureName())];
    download(parts.filter(Boolean).join("-"), button.value, view(), text()).catch(report);
  };
}
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]).catch(report);
};
onhashchange = () => void followLink().catch(report);
followLink().catch(report);
