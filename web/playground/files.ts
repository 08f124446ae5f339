// Files in and out.

import { element, tell } from "./page";
import { errands, open, picture, type View } from "./requests";

const MOST_BYTES = 32 << 20;

export async function sourcesOf(file: File) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 32 MiB; use the mazec command.`);
  tell(`Reading ${file.name}…`);
  errands.abandon();
  return open(file.name, new Uint8Array(await file.arrayBuffer()));
}

export async function download(name: string, format: string, view: View, text: string) {
  if (format === "maze") return save(`${name}.maze`, new Blob([text]));
  tell(`Drawing ${name}.${format}…`);
  errands.abandon();
  const { file, notes, summary } = await picture(errands, { ...view, format, isPlayed: false }, text, element("font", HTMLInputElement).files?.[0]);
  const advice = notes.some((note) => note.startsWith("no font here")) ? ["You can choose a font file in the Download menu."] : [];
  tell(summary ? [...notes, ...advice].join("\n") : "Mend the source first.");
  if (file) save(`${name}.${format}`, file);
}

function save(name: string, file: Blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
