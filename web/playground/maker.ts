// The New dialog.

import { errand } from "./files";
import { element, report } from "./page";
import { create, type Recipe } from "./requests";

const dialog = element("maker", HTMLDialogElement);
const form = element("recipe", HTMLFormElement);
const input = (id: string) => element(`new-${id}`, HTMLInputElement);
const [board, kind] = [element("new-board", HTMLSelectElement), element("new-kind", HTMLSelectElement)];

/** The latest source with a `fill`. It outlasts the puzzle that replaces it, so that New can make another. */
let order: string | undefined;

/** Those of the order itself win over the dialog's. */
const orderHas = (statements: RegExp) => kind.value === "order" && statements.test(order ?? "");
const hasOwnGrid = () => orderHas(/^\s*(grid|level)\b/im);

function showFields() {
  const fields = {
    board: !hasOwnGrid() && !orderHas(/^\s*board\b/im),
    rows: !hasOwnGrid(),
    cols: !hasOwnGrid() && board.value !== "round",
    levels: !hasOwnGrid(),
    thin: !hasOwnGrid(),
    loops: kind.value === "plain",
  };
  for (const [id, isNeeded] of Object.entries(fields)) element(`new-${id}`, HTMLElement).toggleAttribute("disabled", !isNeeded);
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
    errand("Making a maze", () => create(recipe(), kind.value === "order" ? order : undefined)).then(onMade, report);
  };
  showFields();
  dialog.showModal();
}
