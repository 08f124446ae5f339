// The Play tab. Its page is sandboxed, so the playground keeps the walk for it, and takes the files that are dropped on it.

import { element, remember, remembered } from "./page";

type Message = { walk: string } | { dropped: File };

/** Runs in the page, before the page's own script. */
const BRIDGE = `<script>
document.documentElement.dataset.walk = name;
addEventListener("walked", (event) => parent.postMessage({ walk: event.detail }, "*"));
ondragover = (event) => event.preventDefault();
ondrop = (event) => (event.preventDefault(), parent.postMessage({ dropped: event.dataTransfer.files[0] }, "*"));
</script>`;

const frame = () => element("game", HTMLIFrameElement);
let shown = "";

export function forgetWalk() {
  shown = "";
  remember("walk", "");
}

export function play(page: string, puzzle: number) {
  if (remembered("walked-puzzle") !== String(puzzle)) forgetWalk();
  remember("walked-puzzle", String(puzzle));
  // The arrow keys are for the walker, unless the user is at work somewhere else.
  const takesKeys = document.activeElement?.matches("body, #game, #sources, #view *");
  if (page === shown) return takesKeys ? frame().focus() : undefined;
  shown = page;
  // Giving a frame another page would add to the browser's history, and a new frame does not.
  const next = Object.assign(frame().cloneNode() as HTMLIFrameElement, { name: remembered("walk") ?? "", srcdoc: page + BRIDGE });
  next.onload = () => takesKeys && next.focus();
  frame().replaceWith(next);
}

export function watchGame(onDrop: (file: File) => void) {
  onmessage = ({ source, data }: MessageEvent<Message>) => {
    if (source !== frame().contentWindow) return;
    if ("dropped" in data) onDrop(data.dropped);
    else if (shown) remember("walk", data.walk);
  };
}
