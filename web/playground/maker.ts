// The New dialog.

import { element, errand, report } from "./page";
import { create, type Recipe } from "./requests";

const dialog = element("maker", HTMLDialogElement);
const form = element("recipe", HTMLFormElement);
const input = (id: string) => element(`new-${id}`, HTMLInputElement);
const select = (id: string) => element(`new-${id}`, HTMLSelectElement);
const [board, kind, algorithm, look] = [select("board"), select("kind"), select("algorithm"), select("look")];

/** A larger maze can be neither played nor told apart on a screen. */
const MOST_CELLS = 250_000;

/** The latest source with a `fill`. It outlasts the puzzle that replaces it, so that New can make another. */
let order: string | undefined;

/** Those of the order itself win over the dialog's. */
const orderHas = (statements: RegExp) => kind.value === "order" && statements.test(order ?? "");
const hasOwnGrid = () => orderHas(/^\s*(grid|level)\b/im);

function showFields() {
  const isCarved = kind.value === "plain" && algorithm.value !== "scatter";
  const fields = {
    board: !hasOwnGrid() && !orderHas(/^\s*board\b/im),
    rows: !hasOwnGrid(),
    cols: !hasOwnGrid() && board.value !== "round",
    levels: !hasOwnGrid(),
    thin: !hasOwnGrid(),
    algorithm: kind.value === "plain",
    look: kind.value === "plain",
    weave: isCarved && board.value === "square",
    loops: isCarved,
  };
  for (const [id, isNeeded] of Object.entries(fields)) element(`new-${id}`, HTMLElement).toggleAttribute("disabled", !isNeeded);
  const { size: [rows, cols] = [0, 0], levels = 1 } = recipe();
  // Ring number n has up to 2πn cells.
  const cells = levels * rows * (board.value === "round" ? Math.PI * rows : cols);
  input("rows").setCustomValidity(cells > MOST_CELLS ? "That is more than 250,000 cells. Choose a smaller size, or use the mazec command." : "");
}

function recipe(): Recipe {
  const number = (id: string) => (input(id).disabled ? undefined : input(id).valueAsNumber);
  const [rows, levels] = [number("rows"), number("levels")];
  return {
    board: board.disabled ? "square" : board.value,
    size: rows === undefined ? undefined : [rows, number("cols") ?? rows],
    levels: levels === 1 ? undefined : levels,
    thin: input("thin").checked && !input("thin").disabled,
    loops: number("loops") ?? 0,
    algorithm: algorithm.disabled ? undefined : algorithm.value,
    weave: number("weave") ?? 0,
    seed: Math.floor(Math.random() * 1e9),
  };
}

/** `source` is given if it has a `fill`. */
export function offerNew(source: string | undefined, onMade: (text: string) => void) {
  const isNewOrder = source !== undefined && source !== order;
  order = source ?? order;
  element("new-order", HTMLOptionElement).disabled = order === undefined;
  if (isNewOrder) {
    // Logic mazes are small, and an order that counts no wall needs thin ones.
    [kind.value, board.value, input("rows").value, input("cols").value] = ["order", "square", "7", "7"];
    input("thin").checked = !/fill\s*\{[^}]*(#|rest)/i.test(source);
  }
  form.oninput = showFields;
  form.onsubmit = ({ submitter }) => {
    if (submitter?.id !== "make") return;
    const style = look.value && !look.disabled ? `style { look = ${look.value} }\n` : "";
    const chosen = recipe();
    // This comment also names the draft.
    const heading = [chosen.size?.join("×"), chosen.board, chosen.algorithm].filter(Boolean).join(" ");
    errand("Making a maze", () => create(chosen, kind.value === "order" ? order : undefined)).then((made) => onMade(`// ${heading}\n${made}${style}`), report);
  };
  showFields();
  dialog.showModal();
}
