// Plays a puzzle from its table of states, which `src/render/scene/game.rs` writes. It knows no rule.

/**
 * @typedef {object} Game
 * @property {number} rows
 * @property {number} cols
 * @property {boolean} hasThinWalls
 * @property {boolean} hasFog
 * @property {{log: string, word: string, arrow: string | null}[]} moves
 * @property {number[]} places
 * @property {number[]} holdings
 * @property {(number | null)[]} hints
 * @property {string[]} holdingNames
 * @property {number[]} finished
 * @property {number[]} sliding
 * @property {(number | null)[]} next
 * @property {number[] | null} costs
 * @property {number | null} best
 * @property {number[] | null} spread
 * @typedef {{move: number, state: number, cost: number}} Leg
 */

const SWIPE_PIXELS = 24;
const ARROW_ORDER = "←↑↓→↖↗↙↘";
/** @type {Record<string, string>} */
const ARROW_KEYS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{game: Game, board: {left: number, top: number, cell: number, wall: number}}} */
const { game, board } = JSON.parse(byId("data").textContent ?? "");
const svg = /** @type {SVGSVGElement} */ (byId("board").firstElementChild);
const log = /** @type {HTMLInputElement} */ (byId("log"));
const [finished, sliding] = [new Set(game.finished), new Set(game.sliding)];

/** What the reader has done. A slide is one turn of many legs. @type {Leg[][]} */
const turns = [];

const state = () => turns.at(-1)?.at(-1)?.state ?? 0;
const placeOf = (/** @type {number} */ at) => game.places[at] ?? 0;
const rowOf = (/** @type {number} */ place) => Math.floor(place / game.cols);
const colOf = (/** @type {number} */ place) => place % game.cols;
const named = (/** @type {string | undefined} */ letters) => game.moves.findIndex((move) => move.log === letters);
const spelled = (/** @type {number} */ cost) => String(Number(cost.toFixed(6)));

/** @param {number} from @param {number} move @returns {Leg | undefined} */
function leg(from, move) {
  const index = from * game.moves.length + move;
  const ahead = move < 0 ? null : game.next[index];
  return ahead == null ? undefined : { move, state: from + ahead, cost: game.costs?.[index] ?? 1 };
}

const legsFrom = (/** @type {number} */ from) => game.moves.flatMap((_, move) => leg(from, move) ?? []);

/** Makes a move if it can be made. @param {number} move */
function go(move) {
  const turn = [];
  for (let next = leg(state(), move); next; next = sliding.has(next.state) ? leg(next.state, move) : undefined) {
    turn.push(next);
  }
  if (turn.length > 0) turns.push(turn);
  return turn.length > 0;
}

/** The move that lands on a place, or else straight towards it as far as that goes. @param {number} target */
function goTowards(target) {
  const landing = legsFrom(state()).find((it) => placeOf(it.state) === target);
  if (landing) return void go(landing.move);
  const offset = () => [rowOf(target) - rowOf(placeOf(state())), colOf(target) - colOf(placeOf(state()))];
  const distance = () => Math.hypot(...offset());
  const [down = 0, right = 0] = offset();
  if ((down === 0) === (right === 0)) return;
  for (let before = Infinity; distance() > 0 && distance() < before; ) {
    before = distance();
    go(named(direction(down, right)));
  }
}

/** @param {number} down @param {number} right */
function direction(down, right) {
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? "D" : "U";
  return right > 0 ? "R" : "L";
}

/** @param {string} tag @param {string} name @param {number} weight As a share of a cell. */
function layer(tag, name, weight) {
  const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
  element.setAttribute("class", name);
  element.setAttribute("stroke-width", String(weight * board.cell));
  return element;
}

const spread = layer("path", "spread", 0);
const fog = layer("path", "fog", 0);
const trail = layer("path", "trail", 0.12);
// It begins clear of the letter on the start or on a portal.
trail.setAttribute("stroke-dasharray", "1e7");
trail.setAttribute("stroke-dashoffset", String(-0.45 * board.cell));
const hinted = layer("circle", "hint", 0.08);
const walker = layer("circle", "walker", 0.06);

const middle = (/** @type {number} */ place) => [board.left + (colOf(place) + 0.5) * board.cell, board.top + (rowOf(place) + 0.5) * board.cell];

/** @param {Element} circle @param {number} place @param {number} radius As a share of a cell. */
function put(circle, place, radius) {
  const [cx, cy] = middle(place);
  Object.entries({ cx, cy, r: radius * board.cell }).forEach(([name, value]) => circle.setAttribute(name, String(value)));
}

/**
 * A path over some places, a run at a time.
 * @param {(place: number) => boolean} covers
 * @param {number} rim How far it reaches past the edge of the board.
 */
function cover(covers, rim) {
  /** @param {number} origin @param {number} index @param {number} last */
  const line = (origin, index, last) => origin + index * board.cell + (index === 0 ? -rim : index === last ? rim : 0);
  let path = "";
  for (let place = 0; place < game.rows * game.cols; place++) {
    if (!covers(place)) continue;
    const first = place;
    while (colOf(place + 1) > 0 && covers(place + 1)) place++;
    const [left, right] = [colOf(first), colOf(place) + 1].map((col) => line(board.left, col, game.cols));
    const [top, bottom] = [rowOf(first), rowOf(first) + 1].map((row) => line(board.top, row, game.rows));
    path += `M${left} ${top}H${right}V${bottom}H${left}z`;
  }
  return path;
}

/** Where the walker has been or could have gone next, and among blocks the four cells beside it. @param {number[]} states */
function revealed(states) {
  const places = new Set(states.flatMap((at) => [at, ...legsFrom(at).map((it) => it.state)]).map(placeOf));
  for (const place of game.hasThinWalls ? [] : states.map(placeOf)) {
    const beside = [place - 1, place + 1].filter((it) => rowOf(it) === rowOf(place));
    [...beside, place - game.cols, place + game.cols].forEach((it) => places.add(it));
  }
  return places;
}

/** @param {number} cost */
function verdict(cost) {
  if (finished.has(state())) {
    return cost <= (game.best ?? 0) + 1e-6 ? "Solved, and nobody could do better." : "Solved, but there is a better way.";
  }
  return legsFrom(state()).length === 0 ? "No move is left. Undo, or restart." : "";
}

function show() {
  const legs = turns.flat();
  const states = [0, ...legs.map((it) => it.state)];
  const cost = legs.reduce((sum, it) => sum + it.cost, 0);
  const seen = game.hasFog && !finished.has(state()) ? revealed(states) : undefined;
  fog.setAttribute("d", seen ? cover((place) => !seen.has(place), game.hasThinWalls ? board.wall : 0) : "");
  spread.setAttribute("d", game.spread ? cover((place) => (game.spread?.[place] || Infinity) <= legs.length, 0) : "");
  const joins = ["M", ...legs.map((it) => (game.moves[it.move]?.log === "J" ? "M" : "L"))];
  trail.setAttribute("d", states.map((at, index) => `${joins[index]}${middle(placeOf(at))}`).join(""));
  put(walker, placeOf(state()), 0.26);
  put(hinted, 0, 0);

  // Under fog, the best score and the kinds of move would tell of what is unseen.
  const best = game.best === null || seen ? "" : `best ${spelled(game.best)}`;
  const held = game.holdingNames[game.holdings[state()] ?? 0];
  const hasCosts = seen ? legs.some((it) => it.cost !== 1) : game.costs;
  byId("score").textContent = [`${hasCosts ? "Cost" : "Steps"} ${spelled(cost)}`, best, held].filter(Boolean).join(" · ");
  byId("news").textContent = verdict(cost);
  byId("ending").hidden = !finished.has(state());
  log.value = legs.map((it) => game.moves[it.move]?.log).join("");
  // A disabled button would lose the keyboard's place.
  buttons.forEach((button, move) => {
    button.ariaDisabled = String(!leg(state(), move));
    button.hidden = Boolean(seen) && move === named("J") && !leg(state(), move);
    button.className = "";
  });
}

function hint() {
  const next = leg(state(), game.hints[state()] ?? -1);
  if (next) {
    put(hinted, placeOf(next.state), 0.38);
    buttons[next.move]?.classList.add("hinted");
    byId("news").textContent = `Try ${game.moves[next.move]?.word}.`;
  } else if (!finished.has(state())) {
    byId("news").textContent = game.best === null ? "This maze has no route." : "There is no way from here. Undo, or restart.";
  }
}

/** @param {() => unknown} change */
const showing = (change) => () => {
  change();
  show();
};

const buttons = game.moves.map(({ word, arrow }, move) => {
  const button = document.createElement("button");
  button.textContent = arrow ?? word;
  button.ariaLabel = word;
  button.onclick = showing(() => go(move));
  return button;
});

const rank = (/** @type {Element} */ button) => [...ARROW_ORDER, button.textContent].indexOf(button.textContent);
byId("moves").append(...[...buttons].sort((one, other) => rank(one) - rank(other)));

byId("undo").onclick = showing(() => turns.pop());
byId("restart").onclick = showing(() => turns.splice(0));
byId("hint").onclick = hint;
byId("copy").onclick = () => {
  log.select();
  // Where the clipboard is refused, the log is at least selected.
  navigator.clipboard?.writeText(log.value).then(() => (byId("news").textContent = "Copied."), () => undefined);
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const shortcut = [...document.querySelectorAll("button")].find((it) => it.ariaKeyShortcuts === event.key.toUpperCase());
  const button = buttons[named(ARROW_KEYS[event.key])] ?? shortcut;
  if (button) event.preventDefault();
  button?.click();
});

/** @type {PointerEvent | undefined} */
let pressed;
svg.addEventListener("pointerdown", (event) => {
  pressed = event.isPrimary && event.button === 0 ? event : undefined;
  svg.setPointerCapture(event.pointerId);
});
svg.addEventListener("pointerup", (event) => {
  if (!pressed) return;
  const [down, right] = [event.clientY - pressed.clientY, event.clientX - pressed.clientX];
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const [row, col] = [Math.floor((y - board.top) / board.cell), Math.floor((x - board.left) / board.cell)];
  if (Math.hypot(down, right) >= SWIPE_PIXELS) go(named(direction(down, right)));
  else if (row >= 0 && row < game.rows && col >= 0 && col < game.cols) goTowards(row * game.cols + col);
  pressed = undefined;
  show();
});

show();
byId("board").className = "ready";
