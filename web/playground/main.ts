// Joins the parts of the page.

import { deleteOwnDraft, keep, restored, workOn } from "./draft";
import { createEditor, load } from "./editor";
import { download, sourcesOf } from "./files";
import { format } from "./language";
import { linkTo, takeLinkedSource } from "./link";
import { addGroup, clearChoice, fillMenu, FIRST_EXAMPLE, showDrafts } from "./menu";
import { element, report, tell } from "./page";
import { Preview } from "./preview";
import { live } from "./requests";

/** What downloads are called. */
let name = "maze";

const editor = createEditor(restored() ?? FIRST_EXAMPLE, (isEdit) => {
  tell();
  keep(text(), isEdit);
  if (isEdit) clearChoice();
  showDrafts();
  live.abandon();
  preview.follow();
});
const text = () => editor.state.doc.toString();
const preview = new Preview(editor);

function show(newName: string, source: string, draft?: string) {
  name = newName;
  load(editor, source);
  workOn(draft);
  showDrafts();
}

function deleteDraft() {
  if (!confirm("Delete this draft?")) return;
  deleteOwnDraft();
  clearChoice();
  show("maze", FIRST_EXAMPLE);
}

async function openFile(file?: File) {
  if (!file) return;
  const { sources, warnings } = await sourcesOf(file);
  const stem = file.name.replace(/\.[^.]*$/, "");
  clearChoice();
  show(stem, sources[0] ?? "");
  if (sources.length > 1) {
    addGroup(file.name, sources.map((source, index) => [`${stem}-${index + 1}`, source]));
    warnings.push(`This is the first of ${sources.length} fences. The others are in the menu.`);
  }
  if (warnings.length > 0) tell(warnings.join("\n"));
}

async function followLink() {
  const source = await takeLinkedSource();
  if (source !== undefined) show("maze", source);
}

async function share() {
  const link = await linkTo(text());
  try {
    await navigator.clipboard.writeText(link);
    tell("Copied a link that holds this source.");
  } catch {
    tell(link);
  }
}

const chooser = element("file", HTMLInputElement);
const downloads = element("downloads", HTMLElement);
fillMenu(show);
element("delete", HTMLElement).onclick = deleteDraft;
element("open", HTMLElement).onclick = () => chooser.click();
chooser.onchange = () => void openFile(chooser.files?.[0]).catch(report).finally(() => (chooser.value = ""));
element("format", HTMLElement).onclick = () => void format(editor).catch(report);
element("share", HTMLElement).onclick = () => void share().catch(report);
element("dismiss", HTMLElement).onclick = () => tell();
for (const button of downloads.querySelectorAll("button")) {
  button.onclick = () => {
    downloads.hidePopover();
    download(name, button.value, preview.view, text()).catch(report);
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
