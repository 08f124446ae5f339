// Plays a puzzle from its table of states, which `src/render/scene/game.rs` writes, and from the
// shapes of its cells, which `src/render/html.rs` writes. It knows no rule and no kind of board.
// In the playground the table may hold only the states near the walk, and the page asks its host for more.

/**
 * @typedef {object} Game
 * @property {boolean} hasFog
 * @property {boolean} hasWalker
 * @property {boolean} hasNumbers
 * @property {string | null} goal
 * @property {string} aim
 * @property {Record<string, string>} words
 * @property {number | null} walker
 * @property {{log: string, word: string, arrow: string | null, lacking: boolean, direction: Point | null, jumps: boolean, long: [short: number, length: number] | null, piece: number | null}[]} moves
 * @property {number[]} places
 * @property {number[]} views
 * @property {number[][]} viewTokens
 * @property {string[]} reasons
 * @property {number[]} veiled
 * @property {number[]} holdings
 * @property {(number | null)[]} hints
 * @property {string[]} holdingNames
 * @property {number[]} finished
 * @property {number[]} unexplored
 * @property {number[]} sliding
 * @property {Point[] | null} headings
 * @property {Record<number, number | [reason: number, ahead?: number] | null>} next
 * @property {Record<number, number | null> | null} costs
 * @property {Record<number, number> | null} landings
 * @property {Record<number, Point[]>} bodies
 * @property {number | null} best
 * @property {number[] | null} spread
 * @typedef {{move: number, state: number, cost: number, landing?: number | undefined}} Leg
 * @typedef {{walk: string[], verdict: string, moves?: string[], cost?: number}} Advice
 * @typedef {[x: number, y: number]} Point
 */

/**
 * Points are measured in cells, from the top left corner of the board.
 * @typedef {object} Board
 * @property {number} left In pixels, like the next three.
 * @property {number} top
 * @property {number} cell
 * @property {number} rim How far the outer walls reach past the cells.
 * @property {boolean} isSquare
 * @property {boolean} wraps Whether opposite sides are joined.
 * @property {Point} extent
 * @property {Point[]} centers One for each place.
 * @property {string[]} names The same, as a screen reader is told them.
 * @property {number[] | null} levels The level of each place, if there are several.
 * @property {Point[][]} outlines Each different outline, measured from a cell's centre.
 * @property {number[]} shapes Which outline each place has.
 * @property {number[][] | null} inSight The places that can be seen from each one under fog.
 */

const SWIPE_PIXELS = 24;
/** If the whole picture makes a cell smaller than the first, the view zooms to the second. */
const [SMALLEST_CELL_PIXELS, ZOOMED_CELL_PIXELS] = [14, 26];
/** How far past its edge a shape can tint the screen. The fog reaches that much further. */
const BLUR_PIXELS = 2;
/** An arrow key has only four ways, so it can miss a move by more than a swipe can. */
const [STRAIGHT_DEGREES, SWIPE_DEGREES, KEY_DEGREES] = [25, 45, 72];
const LOSS_MILLISECONDS = 1200;
const ARROW_ORDER = "←↑↓→↖↗↙↘";
/** @type {Record<string, Point>} */
const ARROW_KEYS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** The corners of a number pad lead along the diagonals, or else to another level. @type {Record<string, string[]>} */
const CORNER_KEYS = { Home: ["[UL]"], End: ["[DL]"], PageUp: ["[UR]", "[above]"], PageDown: ["[DR]", "[below]"] };

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{game: Game, board: Board, sprites: string[], fingerprint: string}} */
const data = JSON.parse(byId("data").textContent ?? "");
const { board, fingerprint } = data;
let { game, sprites } = data;
const svg = /** @type {SVGSVGElement} */ (byId("board").firstElementChild);
const log = /** @type {HTMLInputElement} */ (byId("log"));
let [finished, sliding, unexplored] = [new Set(game.finished), new Set(game.sliding), new Set(game.unexplored)];
/** The cost of the answer, once it is known. */
let best = game.best;

/** What the reader has done. A slide is one turn of many legs. @type {Leg[][]} */
const turns = [];
/** The walks that Restart has put aside, which Undo brings back. @type {Leg[][][]} */
const restarted = [];
/** Why the latest move failed. */
let refusal = "";
/** The move that a hint or Space has chosen, and that Enter makes. */
let chosenMove = -1;
/** The timer that undoes the latest turn, while that is a losing one. @type {ReturnType<typeof setTimeout> | undefined} */
let loss;
/** The place of the piece that the next move is for, if the reader picks pieces. @type {number | null} */
let picked = null;

const say = (/** @type {string} */ name, value = "") => (game.words[name] ?? "").replaceAll("{1}", () => value);
const state = () => turns.at(-1)?.at(-1)?.state ?? 0;
const placeOf = (/** @type {number} */ at) => game.places[at] ?? 0;
const placeInFocus = () => picked ?? placeOf(state());
const centerOf = (/** @type {number} */ place) => board.centers[place] ?? [0, 0];
const inPixels = (/** @type {Point} */ [x, y]) => [board.left + x * board.cell, board.top + y * board.cell];
const named = (/** @type {string | undefined} */ letters) => game.moves.findIndex((move) => move.log === letters);
const spelled = (/** @type {number} */ cost) => String(Number(cost.toFixed(6)));

/** @param {number} from @param {number} move @returns {Leg | undefined} */
function leg(from, move) {
  const index = from * game.moves.length + move;
  const ahead = move < 0 ? null : game.next[index];
  return typeof ahead === "number" ? { move, state: from + ahead, cost: game.costs?.[index] ?? 1, landing: game.landings?.[index] } : undefined;
}

/**
 * A move as the reader is offered it. One that loses is offered like any other, since its absence would give the
 * puzzle away. Under fog, so is one that a piece stops.
 * @param {number} from @param {number} move @returns {Leg | undefined}
 */
function offer(from, move) {
  const index = from * game.moves.length + move;
  const failure = move >= 0 ? game.next[index] : null;
  if (!Array.isArray(failure)) return leg(from, move);
  const [reason, ahead] = failure;
  const isOffered = ahead !== undefined || (game.hasFog && game.veiled.includes(reason));
  return isOffered ? { move, state: from + (ahead ?? 0), cost: 0, landing: game.landings?.[index] } : undefined;
}

const offersFrom = (/** @type {number} */ from) => game.moves.flatMap((_, move) => offer(from, move) ?? []);

const offersInFocus = () => offersFrom(state()).filter((it) => game.moves[it.move]?.piece === picked);

/** A plain move as the picked piece or the walker makes it, or else the shortest longer one that is on offer. @param {number} plain */
function orLonger(plain) {
  const own = game.moves.findIndex((it) => picked !== null && it.piece === picked && it.long?.[0] === plain && it.long[1] <= 1);
  const move = own < 0 ? plain : own;
  const longer = offersInFocus().filter((it) => game.moves[it.move]?.long?.[0] === plain);
  const length = (/** @type {Leg} */ it) => game.moves[it.move]?.long?.[1] ?? 1;
  return offer(state(), move) ? move : (longer.sort((one, other) => length(one) - length(other))[0]?.move ?? move);
}

/** Makes a move, or notes why it cannot be made. A losing move is made, and soon undone. @param {number} move */
function go(move) {
  const turn = [];
  let at = state();
  // Round joined sides, a slide may never end.
  for (let next = leg(at, move); next && turn.length < game.places.length; next = sliding.has(at) ? leg(at, move) : undefined) {
    turn.push(next);
    at = next.state;
  }
  const failure = move >= 0 && (turn.length === 0 || sliding.has(at)) ? game.next[at * game.moves.length + move] : null;
  const [reason, ahead] = Array.isArray(failure) ? failure : [];
  refusal = game.reasons[reason ?? -1] ?? "";
  if (ahead !== undefined) {
    turn.push({ move, state: at + ahead, cost: 0 });
    loss = setTimeout(() => [undoLoss(), show()], LOSS_MILLISECONDS);
  }
  if (turn.length > 0) turns.push(turn);
  else if (picked !== null) refusal ||= say("blocked");
  if (turn[0]?.landing !== undefined) followPiece(turn[0]);
}

/** Keeps a piece picked after its move. Two moves of it in one direction become one, if the rules have such a move. @param {Leg} last */
function followPiece(last) {
  picked = last.landing ?? null;
  const [earlier, made] = [turns.at(-2)?.[0], game.moves[last.move]];
  const first = game.moves[earlier?.move ?? -1];
  if (!earlier || earlier.landing !== made?.piece || first?.long?.[0] !== made?.long?.[0]) return;
  const whole = offersFrom(turns.at(-3)?.[0]?.state ?? 0).find((it) => it.state === last.state && it.landing === last.landing && game.moves[it.move]?.piece === first?.piece);
  if (whole && whole.cost <= earlier.cost + last.cost) turns.splice(-2, 2, [whole]);
}

/** The move that takes the picked piece nearest to an offset from where it is. @param {Point} offset */
function movePieceBy(offset) {
  const shift = (/** @type {Leg} */ it) => between(centerOf(placeInFocus()), centerOf(it.landing ?? 0));
  const miss = (/** @type {Leg} */ it) => Math.hypot(...between(shift(it), offset));
  const alike = offersInFocus().filter((it) => it.landing !== undefined && dot(shift(it), offset) > 0.8 * Math.hypot(...shift(it)) * Math.hypot(...offset));
  go(alike.sort((one, other) => miss(one) - miss(other))[0]?.move ?? orLonger(moveTowards(offset)));
}

/** The pieces that can be picked, by their places, each with the centres of its cells. @returns {Map<number, Point[]>} */
function bodies() {
  const view = game.viewTokens[game.views[state()] ?? 0] ?? [];
  const found = new Map();
  for (let index = 0; index < view.length; index += 2) {
    const [offsets, place] = [game.bodies[view[index] ?? -1], view[index + 1] ?? 0];
    const [x, y] = centerOf(place);
    if (offsets) found.set(place, offsets.map(([right, down]) => [x + right, y + down]));
  }
  return new Map([...found].sort(([one], [other]) => one - other));
}

function undo() {
  if (turns.length > 0) turns.pop();
  else turns.push(...(restarted.pop() ?? []));
}

function undoLoss() {
  if (loss !== undefined) turns.pop();
  clearTimeout(loss);
  loss = undefined;
}

/** The move that lands on a place, or else steps straight towards it, which are one turn. @param {number} target */
function goTowards(target, preferred = -1) {
  if (game.headings) return turnOrGo(between(centerOf(placeOf(state())), centerOf(target)));
  if (picked !== null) {
    const offsets = (bodies().get(picked) ?? []).map((center) => between(center, centerOf(target)));
    const nearest = offsets.sort((one, other) => Math.hypot(...one) - Math.hypot(...other))[0];
    return nearest && Math.hypot(...nearest) > 0 ? movePieceBy(nearest) : undefined;
  }
  if (!game.hasWalker) return go(moveTowards(between([board.extent[0] / 2, board.extent[1] / 2], centerOf(target))));
  const landings = offersFrom(state()).filter((it) => placeOf(it.state) === target);
  const landing = landings.find((it) => it.move === preferred) ?? landings[0];
  if (landing) return go(landing.move);
  if (board.levels?.[target] !== board.levels?.[placeOf(state())]) return void (refusal = say("elsewhere"));
  const offset = () => between(centerOf(placeOf(state())), centerOf(target));
  const [move, earlier] = [moveTowards(offset()), turns.length];
  const isAhead = () => progress(move, offset()) > Math.max(0.5, Math.hypot(...offset()) - 1e-6);
  if (isAhead()) go(move);
  // A slide, a long move and a loss are each the last of a tap.
  const isStep = (/** @type {number} */ from, /** @type {Leg | undefined} */ next) => next && !sliding.has(next.state) && Math.hypot(...stride(from, next.state)) < 1.5 && progress(move, stride(from, next.state)) > 0;
  const from = turns[earlier - 1]?.at(-1)?.state ?? 0;
  if (refusal || !isStep(from, turns[earlier]?.[0])) return;
  while (isAhead() && isStep(state(), leg(state(), move))) go(move);
  turns.push(turns.splice(earlier).flat());
}

/** A walker that steers goes forward if a tap lies ahead, and otherwise turns towards it. @param {Point} offset */
function turnOrGo(offset) {
  const [x, y] = game.headings?.[state()] ?? [0, 0];
  const [ahead, right] = [dot([x, y], offset), dot([-y, x], offset)];
  if (ahead !== 0 || right !== 0) go(named(ahead >= Math.abs(right) ? "F" : right > 0 ? "R" : "L"));
}

/** @param {Point} from @param {Point} to @returns {Point} */
const between = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** How much of an offset lies in the direction of a move. @param {number} move @param {Point} offset */
const progress = (move, offset) => dot(game.moves[move]?.direction ?? [0, 0], offset);

/** @type {(one: Point, other: Point) => number} */
const dot = ([x, y], [right, down]) => x * right + y * down;

/** @param {Point} offset */
const moveTowards = (offset) => highest(game.moves, (move) => progress(move, offset));

/** The index with the highest score. @param {unknown[]} items @param {(index: number) => number} score */
const highest = (items, score) => [...items.keys()].reduce((one, other) => (score(other) > score(one) ? other : one));

/** From the cell of one state to that of another. @type {(from: number, to: number) => Point} */
const stride = (from, to) => between(centerOf(placeOf(from)), centerOf(placeOf(to)));

/**
 * Makes the move that a key or a swipe means. That is the side that it points at, wall or not. Where it points between
 * two sides, or the sides differ from cell to cell, it is the open way that fits best.
 * @param {Point} way @param {number} slack The angle by which a move can miss the way, in degrees.
 */
function steer(way, slack) {
  const missOf = (/** @type {Point} */ offset) => (Math.acos(Math.min(1, dot(offset, way) / Math.hypot(...offset) / Math.hypot(...way) || 0)) * 180) / Math.PI;
  const straight = moveTowards(way);
  const isStraight = missOf(game.moves[straight]?.direction ?? [0, 0]) <= (board.isSquare ? SWIPE_DEGREES + 1 : STRAIGHT_DEGREES);
  if (isStraight) return go(orLonger(straight));
  if (game.headings) return void (refusal = say("help-steer"));
  const miss = (/** @type {number} */ move) => {
    const next = game.moves[move]?.jumps ? undefined : offer(state(), move);
    return missOf(next ? stride(state(), next.state) : [0, 0]);
  };
  const best = highest(game.moves, (move) => -miss(move));
  if (miss(best) < slack) go(orLonger(best));
  else refusal = say("wall");
}

/** Whether the trail breaks off at a move, as it does through joined sides. @type {(move: number, from: number, to: number) => boolean} */
const isBroken = (move, from, to) => game.moves[move]?.jumps || (board.wraps && dot(game.headings?.[from] ?? game.moves[move]?.direction ?? [0, 0], stride(from, to)) < 0);

/** @param {string} tag @param {string} name @param {number} weight As a share of a cell. */
function layer(tag, name, weight) {
  const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
  element.setAttribute("class", name);
  element.setAttribute("stroke-width", String(weight * board.cell));
  return element;
}

const spread = layer("path", "spread", 0);
const trail = layer("path", "trail", 0.12);
const tokens = layer("g", "tokens", 0);
const handles = layer("g", "handles", 0);
const fog = layer("path", "fog", 0);
const fringe = layer("path", "fringe", 0);
// It begins clear of the letter on the start or on a portal.
trail.setAttribute("stroke-dasharray", "1e7");
trail.setAttribute("stroke-dashoffset", String(-0.45 * board.cell));
const hinted = layer("circle", "hint", 0.08);
// Among numbers the walker is a ring, and an icon stands in a corner.
const walker = layer("circle", "walker", game.hasNumbers ? 0.1 : 0.06);
const nose = layer("path", "nose", 0.03);
svg.classList.toggle("numbered", game.hasNumbers);
svg.classList.toggle("no-walker", !game.hasWalker);
if (game.landings) svg.setAttribute("role", "group");
const stripe = board.cell / 6;
layer("defs", "", 0).innerHTML = `<pattern id="mist" width="${stripe}" height="${stripe}" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="${stripe}" height="${stripe}"/><path d="M${stripe / 2} 0v${stripe}" stroke-width="${stripe / 3}"/></pattern>`;
const figure = layer("g", "figure", 0);
figure.innerHTML = sprites[game.walker ?? -1] ?? "";
walker.classList.toggle("unseen", game.walker !== null && !game.hasNumbers);

const middle = (/** @type {number} */ place) => inPixels(centerOf(place));

/** @param {Element} circle @param {number} place @param {number} radius As a share of a cell. */
function put(circle, place, radius) {
  const [cx, cy] = middle(place);
  Object.entries({ cx, cy, r: radius * board.cell }).forEach(([name, value]) => circle.setAttribute(name, String(value)));
}

/** The pieces, keys, doors and gates as they are in a state. @param {number} at */
function showTokens(at) {
  const view = game.viewTokens[game.views[at] ?? 0] ?? [];
  const token = (/** @type {number} */ index) => `<g transform="translate(${middle(view[index + 1] ?? 0)})">${sprites[view[index] ?? 0]}</g>`;
  tokens.innerHTML = view.map((_, index) => (index % 2 === 0 ? token(index) : "")).join("");
}

/** Lays a handle on each piece that can be picked, which a pointer or Tab reaches. */
function showHandles() {
  const [all, hadFocus] = [bodies(), handles.contains(document.activeElement)];
  if (!all.has(picked ?? -1)) picked = [...all.keys()][0] ?? null;
  const square = (/** @type {Point} */ [x, y]) => `M${inPixels([x - 0.5, y - 0.5])}h${board.cell}v${board.cell}h${-board.cell}z`;
  const handle = (/** @type {[number, Point[]]} */ [place, centers]) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    const attributes = { d: centers.map(square).join(""), tabindex: 0, role: "button", "aria-label": say("piece", board.names[place]), "data-place": place };
    Object.entries(attributes).forEach(([name, value]) => path.setAttribute(name, String(value)));
    path.onfocus = path.onpointerdown = () => {
      picked = place;
      showChoices();
    };
    return path;
  };
  handles.replaceChildren(...[...all].map(handle));
  if (hadFocus) /** @type {SVGElement | null} */ (handles.querySelector(`[data-place="${picked}"]`))?.focus();
}

function showHeading() {
  const heading = game.headings?.[state()];
  if (!heading) return;
  const [[x, y], [right, down]] = [centerOf(placeOf(state())), heading];
  const corner = (/** @type {number} */ ahead, /** @type {number} */ aside) => inPixels([x + ahead * right - aside * down, y + ahead * down + aside * right]);
  nose.setAttribute("d", `M${corner(0.52, 0)}L${corner(0.24, 0.17)}L${corner(0.24, -0.17)}z`);
}

/** A path round some places. @param {Iterable<number>} places */
function outlined(places) {
  const outline = (/** @type {number} */ place) => {
    const [x, y] = centerOf(place);
    const corners = board.outlines[board.shapes[place] ?? 0] ?? [];
    return `M${corners.map(([right, down]) => inPixels([x + right, y + down])).join("L")}z`;
  };
  return [...places].map(outline).join("");
}

/** A path over all but some places. It runs anticlockwise, so their outlines cut holes in it. @param {Set<number>} places */
function allBut(places) {
  const rim = board.rim + (BLUR_PIXELS * board.cell) / cellPixels();
  const [right = 0, bottom = 0] = inPixels(board.extent).map((pixels) => pixels + rim);
  const [left, top] = [board.left - rim, board.top - rim];
  return `M${left} ${top}V${bottom}H${right}V${top}z${outlined(places)}`;
}

/** Where the walker has been or could have gone next, and what it has had in sight. @param {number[]} states */
function revealed(states) {
  const reached = states.flatMap((at) => [at, ...offersFrom(at).map((it) => it.state)]).map(placeOf);
  return new Set([...reached, ...states.flatMap((at) => board.inSight?.[placeOf(at)] ?? [])]);
}

const whole = { width: svg.viewBox.baseVal.width, height: svg.viewBox.baseVal.height };
/** How many times the picture is enlarged, once the reader has chosen. @type {number | undefined} */
let chosenZoom;
/** The pixels that are free for the picture. @returns {Point} */
const room = () => [byId("board").clientWidth || whole.width, parseFloat(getComputedStyle(svg).maxHeight) || whole.height];
/** The pixels of a cell, when the whole picture is shown. */
const cellPixels = () => board.cell * Math.min(1, room()[0] / whole.width, room()[1] / whole.height);
const zoom = () => chosenZoom ?? (cellPixels() < SMALLEST_CELL_PIXELS ? ZOOMED_CELL_PIXELS / cellPixels() : 1);
const magnification = () => (zoom() * cellPixels()) / board.cell;

/** The width and height of the view, in the picture's own measure. @returns {Point} */
const viewSize = () => [Math.min(whole.width, room()[0] / magnification()), Math.min(whole.height, room()[1] / magnification())];

/** Puts the view's top left corner as near to a point as the picture allows. @param {number} x @param {number} y */
function viewFrom(x, y) {
  const [width, height] = viewSize();
  const within = (/** @type {number} */ from, /** @type {number} */ spare) => Math.max(0, Math.min(spare, from));
  svg.setAttribute("viewBox", `${within(x, whole.width - width)} ${within(y, whole.height - height)} ${width} ${height}`);
  Object.assign(svg.style, { width: `${width * magnification()}px`, height: `${height * magnification()}px` });
}

/** Moves the view only when the walker nears its edge, so that the maze holds still for the next tap. */
function follow() {
  const [[x = 0, y = 0], [width, height], old] = [middle(placeInFocus()), viewSize(), svg.viewBox.baseVal];
  const edge = (/** @type {number} */ from, /** @type {number} */ at, /** @type {number} */ shown) => Math.min(at - shown / 4, Math.max(from, at - (3 * shown) / 4));
  viewFrom(edge(old.x, x, width), edge(old.y, y, height));
  svg.classList.toggle("zoomed", zoom() > 1);
  byId("zoom-in").hidden = byId("zoom-out").hidden = cellPixels() >= ZOOMED_CELL_PIXELS && zoom() === 1;
  byId("help").textContent = help();
}

/** Returns whether the view has moved. @param {Point} pixels */
function pan([right, down]) {
  const { x, y } = svg.viewBox.baseVal;
  viewFrom(x + right / magnification(), y + down / magnification());
  return x !== svg.viewBox.baseVal.x || y !== svg.viewBox.baseVal.y;
}

/** @param {number} factor */
function zoomBy(factor) {
  chosenZoom = Math.max(1, Math.min(zoom() * factor, (4 * ZOOMED_CELL_PIXELS) / cellPixels()));
  follow();
}

/** Whether some move has no button and no arrow key of its own. */
const hasLongMoves = game.moves.some((move) => (move.long?.[1] ?? 0) > 1);

function help() {
  const hasSteps = !board.isSquare || game.moves.some((move) => move.direction && !move.lacking);
  const ofWalker = game.headings ? "help-steer" : hasSteps ? "help" : "help-taps";
  const moving = game.hasWalker ? ofWalker : game.landings ? "help-pieces" : "help-all";
  return [moving, hasLongMoves && "help-choose", zoom() > 1 && "help-pan", "help-keys"].flatMap((name) => (name ? say(name) : [])).join(" ");
}

function whereabouts() {
  const ways = offersInFocus().map((it) => game.moves[it.move]?.word).join(", ");
  const where = game.hasWalker || picked !== null ? say(game.hasWalker ? "where" : "piece", board.names[placeInFocus()]) : "";
  return [where, ways && say("ways", ways), turns.length === 0 && game.goal && say("goal", game.goal)].filter(Boolean).join(" ");
}

/** A host, such as the playground, keeps the walks for a page that has no storage. @param {string} [walk] */
function keptWalk(walk) {
  if (walk !== undefined) dispatchEvent(new CustomEvent("walked", { detail: walk }));
  try {
    const key = `mazec-walk ${location.pathname} ${fingerprint}`;
    return walk === undefined ? sessionStorage.getItem(key) : sessionStorage.setItem(key, walk);
  } catch {
    return document.documentElement.dataset.walk;
  }
}

/** The log of each leg of each turn. @param {Leg[][]} walk */
const logsOf = (walk) => walk.map((turn) => turn.map((it) => game.moves[it.move]?.log ?? ""));

/** Walks a walk again, as far as the table allows. @param {string[][]} logs */
function retraced(logs) {
  /** @type {Leg[][]} */
  const walk = [];
  for (const ofTurn of logs) {
    /** @type {Leg[]} */
    const turn = [];
    for (const letters of ofTurn) {
      const next = leg((turn.at(-1) ?? walk.at(-1)?.at(-1))?.state ?? 0, named(letters));
      if (!next) return walk;
      turn.push(next);
    }
    walk.push(turn);
  }
  return walk;
}

/** What the reader has done in a state whose moves the host has yet to tell. @type {(() => unknown)[]} */
const waiting = [];
/** The walks for which a table was last asked for. */
let askedFor = "";
/** The logs of a whole walk that ends as cheaply as it can, from the host's latest hint. @type {string[]} */
let advised = [];
let wantsHint = false;

const askHost = (/** @type {string} */ ask, /** @type {string[][]} */ walks) => dispatchEvent(new CustomEvent("asked", { detail: { ask, walks } }));
const whenExplored = (/** @type {() => unknown} */ action) => () => (unexplored.has(state()) ? waiting.push(action) : action());

/** Asks one move early, so that the reader seldom waits. */
function askForStates() {
  if (![state(), ...offersFrom(state()).map((it) => it.state)].some((at) => unexplored.has(at))) return;
  const walks = [...restarted, turns].map((walk) => logsOf(walk).flat());
  if (askedFor !== JSON.stringify(walks)) askHost("table", walks);
  askedFor = JSON.stringify(walks);
}

/** @param {{game: Game, sprites: string[]}} table */
function useTable(table) {
  ({ game, sprites } = table);
  [finished, sliding, unexplored] = [new Set(game.finished), new Set(game.sliding), new Set(game.unexplored)];
}

/** A table is of no use if the reader has since walked out of it, or is about to be taken back from a loss. @param {{game: Game, sprites: string[]}} table */
function takeTable(table) {
  const [old, wasWaiting, chosen] = [{ game, sprites }, unexplored.has(state()), game.moves[chosenMove]?.log];
  const logs = [...restarted, turns].map(logsOf);
  useTable(table);
  const walks = logs.map(retraced);
  if (walks.some((walk, index) => walk.length < (logs[index]?.length ?? 0))) {
    askedFor = "";
    useTable(old);
    return askForStates();
  }
  turns.splice(0, Infinity, ...(walks.pop() ?? []));
  restarted.splice(0, Infinity, ...walks);
  chosenMove = named(chosen);
  if (wasWaiting) show();
  while (waiting.length > 0 && !unexplored.has(state())) waiting.shift()?.();
}

/** @param {Advice} advice */
function takeAdvice({ walk, verdict, moves, cost }) {
  if (moves) advised = [...walk, ...moves];
  if (walk.length === 0 && cost !== undefined) best = cost;
  showScore();
  if (finished.has(state())) show();
  if (!wantsHint || String(walk) !== String(logsOf(turns).flat())) return;
  wantsHint = false;
  if (moves) hint();
  else byId("news").textContent = say(verdict === "hopeless" && walk.length === 0 ? "unsolvable" : verdict);
}

const costSoFar = () => turns.flat().reduce((sum, it) => sum + it.cost, 0);

function verdict() {
  if (refusal) return refusal;
  if (finished.has(state())) return say(best === null ? "done" : costSoFar() <= best + 1e-6 ? "perfect" : "solved");
  return offersFrom(state()).length === 0 && !unexplored.has(state()) ? say("stuck") : "";
}

/** Under fog, the best score and the kinds of move would tell of what is unseen. */
function showScore() {
  const isFoggy = game.hasFog && !finished.has(state());
  const toBeat = best === null || isFoggy ? "" : say("best", spelled(best));
  const held = game.holdingNames[game.holdings[state()] ?? 0];
  const hasCosts = isFoggy ? turns.flat().some((it) => it.cost !== 1) : game.costs;
  byId("score").textContent = [say(hasCosts ? "cost" : "steps", spelled(costSoFar())), toBeat, held].filter(Boolean).join(" · ");
}

function show() {
  const legs = turns.flat();
  const states = [0, ...legs.map((it) => it.state)];
  const seen = game.hasFog && !finished.has(state()) ? revealed(states) : undefined;
  fog.setAttribute("d", seen ? allBut(seen) : "");
  // Between rooms the floor is the same on both sides, and a fringe would hide a thin wall.
  const beyond = seen && board.rim === 0 ? [...seen].flatMap((place) => board.inSight?.[place] ?? []).filter((place) => !seen.has(place)) : [];
  fringe.setAttribute("d", outlined(new Set(beyond)));
  const hasSpread = (game.spread ?? []).flatMap((step, place) => (step > 0 && step <= legs.length ? [place] : []));
  spread.setAttribute("d", outlined(hasSpread));
  const joins = ["M", ...legs.map((it, index) => (isBroken(it.move, states[index] ?? 0, it.state) ? "M" : "L"))];
  trail.setAttribute("d", states.map((at, index) => `${joins[index]}${middle(placeOf(at))}`).join(""));
  showTokens(state());
  showHandles();
  put(walker, placeOf(state()), game.hasNumbers ? 0.42 : 0.26);
  showHeading();
  const corner = game.hasNumbers ? ` translate(${-0.33 * board.cell},${-0.33 * board.cell}) scale(0.5)` : "";
  figure.setAttribute("transform", `translate(${middle(placeOf(state()))})${corner}`);
  walker.classList.toggle("lost", loss !== undefined);
  follow();
  askForStates();

  showScore();
  byId("news").textContent = verdict();
  byId("ending").hidden = !finished.has(state());
  log.value = legs.map((it) => game.moves[it.move]?.log).join("");
  showChoices();
}

/** The moves that are open to the walker or the picked piece. */
function showChoices() {
  put(hinted, 0, 0);
  chosenMove = -1;
  byId("where").textContent = whereabouts();
  for (const handle of handles.children) handle.classList.toggle("picked", handle.getAttribute("data-place") === String(picked));
  buttons.forEach((button, move) => {
    const isRare = game.moves[move]?.log.startsWith("[D+") || (game.hasFog && !finished.has(state()) && move === named("J"));
    button.hidden = Boolean(game.moves[move]?.long || game.moves[move]?.lacking) || (isRare && !offer(state(), move));
    // A disabled button would lose the keyboard's place.
    button.ariaDisabled = String(button.hidden || !offer(state(), orLonger(move)));
    button.className = "";
  });
}

/** Marks the move that Enter will make. @param {Leg} next @param {string} sentence */
function choose(next, sentence) {
  picked = game.moves[next.move]?.piece ?? null;
  show();
  chosenMove = next.move;
  put(hinted, next.landing ?? placeOf(next.state), game.hasWalker || picked !== null ? 0.38 : 0);
  buttons[game.moves[next.move]?.long ? -1 : next.move]?.classList.add("hinted");
  byId("news").textContent = say(sentence, game.moves[next.move]?.word);
}

function chooseNext() {
  const earlier = chosenMove;
  showing(() => undefined)();
  const offers = offersInFocus();
  const next = offers[(offers.findIndex((it) => it.move === earlier) + 1) % offers.length];
  if (next) choose(next, "chosen");
}

function hint() {
  showing(() => undefined)();
  if (finished.has(state())) return;
  const walk = logsOf(turns).flat();
  const isOnAdvisedWay = walk.every((letters, index) => letters === advised[index]);
  const next = leg(state(), game.hints[state()] ?? (isOnAdvisedWay ? named(advised[walk.length]) : -1));
  if (next) return choose(next, "try");
  wantsHint = unexplored.size > 0;
  byId("news").textContent = say(wantsHint ? "thinking" : best === null ? "unsolvable" : "hopeless");
  if (wantsHint) askHost("advice", [walk]);
}

/** @param {() => unknown} change */
const showing = (change) =>
  whenExplored(() => {
    undoLoss();
    [refusal, wantsHint] = ["", false];
    change();
    show();
    // Only the reader changes what is kept, so a walk outlasts an edit of the maze that blocks it and is undone.
    keptWalk(JSON.stringify([...restarted, turns].map(logsOf)));
  });

const buttons = game.moves.map(({ word, arrow }, move) => {
  const button = document.createElement("button");
  button.textContent = arrow ?? word;
  button.ariaLabel = word;
  button.onclick = showing(() => go(orLonger(move)));
  return button;
});

const rank = (/** @type {Element} */ button) => [...ARROW_ORDER, button.textContent].indexOf(button.textContent);
byId("moves").append(...[...buttons].sort((one, other) => rank(one) - rank(other)));

for (const element of document.querySelectorAll("[data-word]")) element.textContent = say(element.getAttribute("data-word") ?? "");
for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.getAttribute("data-label") ?? "");
byId("aim").textContent = game.aim;
byId("undo").onclick = () => showing(loss === undefined ? undo : () => undefined)();
byId("restart").onclick = showing(() => turns.length > 0 && restarted.push(turns.splice(0)));
byId("hint").onclick = whenExplored(hint);
byId("zoom-in").onclick = () => zoomBy(1.5);
byId("zoom-out").onclick = () => zoomBy(1 / 1.5);
addEventListener("resize", follow);
byId("copy").onclick = () => {
  log.select();
  // Where the clipboard is refused, the log is at least selected.
  navigator.clipboard?.writeText(log.value).then(() => (byId("news").textContent = say("copied")), () => undefined);
};

/** What a key does, if anything. @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionOf(event) {
  const [key, way] = [event.key.toUpperCase(), ARROW_KEYS[event.key]];
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.altKey || (isCommand && (key !== "Z" || event.shiftKey))) return undefined;
  if (way && event.shiftKey) return () => pan([(way[0] * svg.clientWidth) / 4, (way[1] * svg.clientHeight) / 4]);
  if (way) return showing(() => steer(way, KEY_DEGREES));
  if (key === " " && hasLongMoves && !finished.has(state())) return whenExplored(chooseNext);
  if (key === "ENTER" && chosenMove >= 0) return showing(() => go(chosenMove));
  const corners = CORNER_KEYS[event.key]?.map(named).filter((move) => move >= 0) ?? [];
  const corner = corners.find((move) => offer(state(), orLonger(move))) ?? corners[0];
  const button = buttons[corner ?? -1] ?? [...document.querySelectorAll("button")].find((it) => it.ariaKeyShortcuts === key);
  return button && (() => button.click());
}

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (action) event.preventDefault();
  action?.();
});
// Firefox presses the button that has the focus when Space comes up.
addEventListener("keyup", (event) => event.key === " " && actionOf(event) && event.preventDefault());

svg.addEventListener("wheel", (event) => !event.ctrlKey && pan([event.deltaX, event.deltaY]) && event.preventDefault(), { passive: false });

/** The press that may become a tap or a swipe. A second finger ends that, and pans instead. @type {PointerEvent | undefined} */
let pressed;
/** Where each finger last was. @type {Map<number, Point>} */
const fingers = new Map();
svg.addEventListener("pointerdown", (event) => {
  pressed = event.isPrimary && event.button === 0 ? event : undefined;
  fingers.set(event.pointerId, [event.clientX, event.clientY]);
  svg.setPointerCapture(event.pointerId);
});
svg.addEventListener("pointermove", (event) => {
  const last = fingers.get(event.pointerId);
  if (!last) return;
  if (!pressed) pan([(last[0] - event.clientX) / fingers.size, (last[1] - event.clientY) / fingers.size]);
  fingers.set(event.pointerId, [event.clientX, event.clientY]);
});
svg.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
svg.addEventListener("pointerup", (event) => {
  if (!pressed) return;
  const [down, right] = [event.clientY - pressed.clientY, event.clientX - pressed.clientX];
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  /** @type {Point} */
  const point = [(x - board.left) / board.cell, (y - board.top) / board.cell];
  const isOnBoard = point.every((at, axis) => at >= 0 && at < (board.extent[axis] ?? 0));
  const isSwipe = Math.hypot(down, right) >= SWIPE_PIXELS;
  const pixels = board.cell * (svg.getScreenCTM()?.a ?? 1);
  pressed = undefined;
  showing(() => {
    if (isSwipe && picked !== null) movePieceBy([right / pixels, down / pixels]);
    else if (isSwipe) steer([right, down], SWIPE_DEGREES);
    else if (isOnBoard) goTowards(highest(board.centers, (place) => -Math.hypot(...between(point, centerOf(place)))), chosenMove);
  })();
});

addEventListener("table", (event) => takeTable(/** @type {CustomEvent} */ (event).detail));
addEventListener("advice", (event) => takeAdvice(/** @type {CustomEvent} */ (event).detail));

restarted.push(.../** @type {string[][][]} */ (JSON.parse(keptWalk() || "[]")).map(retraced));
turns.push(...(restarted.pop() ?? []));
show();
if (unexplored.size > 0) askHost("advice", [[]]);
byId("board").className = "ready";
