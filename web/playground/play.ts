// The Play tab. Its page is sandboxed, so the playground keeps the walk for it, tells it of more states, and takes the
// files that are dropped on it.

import { element, remember, remembered, report } from "./page";
import { advice, adviser, live, table, type View } from "./requests";

interface Question {
  ask: "table" | "advice";
  walks: string[][];
}

type Message = { walk: string } | { dropped: File } | Question;

/** Runs in the page, before the page's own script. */
const BRIDGE = `<script>
document.documentElement.dataset.walk = name;
addEventListener("walked", (event) => parent.postMessage({ walk: event.detail }, "*"));
addEventListener("asked", (event) => parent.postMessage(event.detail, "*"));
onmessage = ({ source, data }) => source === parent && dispatchEvent(new CustomEvent(data.ask, { detail: data.answer }));
ondragover = (event) => event.preventDefault();
ondrop = (event) => (event.preventDefault(), parent.postMessage({ dropped: event.dataTransfer.files[0] }, "*"));
</script>`;

const frame = () => element("game", HTMLIFrameElement);
let shown = "";
/** What the page was made from. */
let played: { view: View; text: string } | undefined;

const keptWalks = () => (JSON.parse(remembered("walk") || "[]") as string[][][]).map((walk) => walk.flat());
export const asPlayed = (view: View, walks = keptWalks()): View => ({ ...view, format: "html", search: undefined, expanded: undefined, walks });

export function forgetWalk() {
  shown = "";
  remember("walk", "");
}

export function play(page: string, view: View, text: string) {
  if (remembered("walked-puzzle") !== String(view.puzzle)) forgetWalk();
  remember("walked-puzzle", String(view.puzzle));
  played = { view, text };
  // The arrow keys are for the walker, unless the user is at work somewhere else.
  const takesKeys = document.activeElement?.matches("body, #game, #sources, #new, #view *");
  if (page === shown) return takesKeys ? frame().focus() : undefined;
  shown = page;
  // Giving a frame another page would add to the browser's history, and a new frame does not.
  const next = Object.assign(frame().cloneNode() as HTMLIFrameElement, { name: remembered("walk") ?? "", srcdoc: page + BRIDGE });
  next.onload = () => takesKeys && next.focus();
  frame().replaceWith(next);
}

async function answer({ ask, walks }: Question, view: View, text: string) {
  if (ask === "table") return table(asPlayed(view, walks), text);
  // The way from the start is the answer, which `live` has looked for anyway.
  const walk = walks.flat();
  if (walk.length > 0) adviser.abandon();
  return { walk, ...(await advice(walk.length > 0 ? adviser : live, asPlayed(view, walks), text)) };
}

export function watchGame(onDrop: (file: File) => void) {
  onmessage = ({ source, data }: MessageEvent<Message>) => {
    if (source !== frame().contentWindow) return;
    if ("dropped" in data) onDrop(data.dropped);
    else if ("walk" in data) remember("walk", shown && data.walk);
    else if (played) answer(data, played.view, played.text).then((answer) => (source as Window).postMessage({ ask: data.ask, answer }, "*"), report);
  };
}
