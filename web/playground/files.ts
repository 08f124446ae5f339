// Files in and out. Each waits its turn, and is listed until it is done.

import { fonts } from "./fonts";
import { element, errand, tell } from "./page";
import { errands, open, picture, type View } from "./requests";

const MOST_BYTES = 32 << 20;

element("stop", HTMLElement).onclick = () => errands.abandon();

export async function sourcesOf(file: File) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 32 MiB; use the mazec command.`);
  return errand(`Reading ${file.name}`, async () => open(file.name, new Uint8Array(await file.arrayBuffer())));
}

export async function download(name: string, format: string, view: View, text: string) {
  if (format === "maze") return save(`${name}.maze`, new Blob([text]));
  const files = ["pdf", "svg"].includes(format) ? fonts() : [];
  const { file, notes, summary } = await errand(`Drawing ${name}.${format}`, () => picture(errands, { ...view, format }, text, files));
  // The browser's fonts cannot be put in a file, so installing one would not help.
  const advised = notes.map((note) => note.replace(/^(no font here.*); install one.*/s, "$1; add font files in the Download menu"));
  if (!summary || notes.length > 0) tell(summary ? advised.join("\n") : "Mend the source first.");
  if (file) save(`${name}.${format}`, file);
}

function save(name: string, file: Blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
