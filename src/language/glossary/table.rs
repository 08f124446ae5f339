//! Each row has a word, the other words that people guess for it, an example and what it means.
//!
//! Where the table of settings, the table of measures or a rule set's caption gives the meaning, the row only adds to it.

pub type Row = [&'static str; 4];

#[rustfmt::skip]
pub const STATEMENTS: &[Row] = &[
    ["title", "name heading header", "title \"The courtyard\"", "The heading of displays and pictures."],
    ["caption", "subtitle subheading description instructions", "caption \"Find the way out.\"", "A paragraph that is drawn under the title, such as the rules for a reader."],
    ["grid", "maze map", "grid { S..G }", "The maze, one row a line. The shortest route through it is the answer."],
    ["walk", "path route log move-log directions replay playback trace trail history attempt recording inputs", "walk { U4 L4 (DR)2 }", "A move log. Alone, the maze is rebuilt from it; beside a grid, it is replayed from the start."],
    ["moves", "", "moves { W = forward, L = turn left, R = turn right }", "What the words of a `walk` mean."],
    ["rebuild", "", "rebuild thin", "Whether a lone walk gives a maze with `thin` walls or one of `blocks`."],
    ["bumps", "", "bumps", "A move of the walk that cannot be made is skipped, and the walker stays."],
    ["legend", "key symbols tiles terrain define definitions", "legend { W = wall, A = start }", "What the grid's symbols mean."],
    ["start", "begin entrance entry source spawn player from", "start (0, 2)", "The cell where the route begins, as `(row, column)`. `start several` allows more than one, and `start edge` and `start anywhere` make many cells starts."],
    ["goal", "end exit finish target destination", "goal (4, 4)", "A cell where the route may end; the nearest wins. `goal keys` asks for every key first, and `goal edge` and `goal anywhere` make many cells goals. With `goal none`, no route is looked for."],
    ["origin", "", "origin 1", "Whether rows and columns count from 0 or from 1, in the file and in its output."],
    ["prefer", "tie-break", "prefer R D L U", "The order of the four directions that breaks ties between shortest routes."],
    ["expect", "expected assert check require claim ensure verify test", "expect steps 8", "A claim that is checked on every run, such as a measure and its value."],
    ["allow", "", "allow guessed-endpoint", "Silences one warning, named by its code."],
    ["diagonals", "diagonally 8-way eight-way 8-directions 8-directional 8-connected king", "diagonals", "Allows diagonal steps between two open cells. With `diagonals cut-corners`, they can pass walls too."],
    ["rules", "mechanics physics movement constraints", "rules { counter fuel = 50; set fuel = fuel - 1 }", "What a move costs, when it is forbidden, and what the walker carries."],
    ["use", "import include using preset mode variant ruleset", "use sokoban", "Applies a rule set by its name, or the statements of a file, as in `use \"rules.maze\"`."],
    ["style", "theme render display look appearance colors palette draw picture", "style { theme = print, route = #d33 }", "The theme, sizes, layers and colours of pictures."],
    ["label", "annotate annotation text", "label (0, 2) \"A\"", "Writes the text in the cell. A colour can follow."],
    ["shade", "highlight paint tint mark", "shade (1, 0)..(2, 3) gold", "Colours those cells, over any terrain and any tint of a search. A name in quotes after the colour puts it in the key."],
    ["outline", "circle frame surround", "outline (0, 0)..(0, 2) crimson", "Draws one line round each group of those cells. It can have a name, as a `shade` can."],
    ["arrow", "pointer", "arrow (2, 0) (2, 2) \"this way\"", "Draws an arrow through two cells or more. A colour can follow, and then a text in quotes. A lone quoted word is the text."],
    ["note", "callout remark footnote", "note (1, 1) \"a dead end\"", "Writes the text beside the maze, with a line to its cell. `left`, `right`, `above` or `below` after it picks the side."],
    ["measure", "metric statistic stat", "measure deep = count when here.distance > 3", "A number of your own about the cells, for `--print` and `expect`."],
    ["backdrop", "", "backdrop \"horse.png\"", "A picture file to draw behind the maze."],
    ["icon", "", "icon start \"🐭\"", "A picture file, or a short text such as an emoji, to draw for a mark, a key, a piece, the walls or a name of the legend."],
    ["word", "", "word goal \"cheese\"", "Your own text for one of the words that mazec draws."],
    ["fill", "", "fill { S = 1, G = 1, # = 10..18 }", "How many cells get each symbol, when `mazec new --with` invents puzzles that meet this file's claims."],
    ["figure", "", "figure question { style { hide = route } }", "One more picture of the same puzzle, with its own `title`, `walk`, `style` and annotations."],
    ["puzzle", "stage problem case", "puzzle first { grid { S.G } }", "One of several named puzzles in a file."],
    ["layout", "", "layout { cases rows cols grid }", "What a judge's input holds, in order."],
    ["board", "shape topology tiling geometry", "board hex", "The shape of the cells: `square`, `hex`, `triangle` or `round`."],
    ["wrap", "wrap-around wrapping torus toroidal", "wrap across", "Joins opposite sides of a square board: `wrap across`, `wrap down`, or `wrap` for both."],
    ["level", "floor layer storey story", "level { S..G }", "One level of a maze that has several, written like a `grid`. The lowest comes first."],
];

#[rustfmt::skip]
pub const RULES: &[Row] = &[
    ["counter", "var variable int resource", "counter fuel = 5", "A number that the walker carries. A move that would take it below 0 cannot be made."],
    ["let", "const constant", "let climb = to.value - from.value", "A name for a number, a condition or a cell, which is worked out wherever it is used."],
    ["forbid", "forbidden ban banned deny disallow prohibit prevent avoid", "forbid turn is back", "Such a move cannot be made. No `set` or `cost` rule is worked out for it."],
    ["cost", "weight price", "cost 5 when to is water", "What a move costs. The last such rule that applies wins. If none does, a move costs `to.cost`, and an action costs 1."],
    ["set", "", "set fuel = fuel - 1 when move is orthogonal", "A counter's value after the move. The last such rule that applies wins."],
    ["finish", "win victory", "finish when not sliding", "A goal ends the route only if every such rule holds. Until then, the walker can cross it."],
    ["facing", "heading", "facing right", "Which way the walker faces at the start. Without it, the first move never counts as a turn."],
    ["leap", "", "leap 1 2", "Adds the moves of that many cells one way and that many the other, in every direction, such as `[U2R]`."],
    ["action", "", "action wait", "Adds a move of that name, such as `[wait]`. It stays on the spot, and can be made anywhere."],
    ["stride", "", "stride from.value", "A straight or diagonal move goes that many cells as one step, or any number in a range such as `1..3`. If the number is below 1, the move cannot be made."],
    ["slide", "sliding slip slippery", "slide when to is ice", "After such a straight or diagonal move, the walker must repeat it, unless a wall, a locked door, a one-way cell or the edge stops it. If a rule forbids that move, the walker is stuck."],
    ["glide", "gliding", "glide until here is goal", "A straight or diagonal move goes on until something stops it or the condition holds, as one step."],
    ["steer", "steering turtle", "facing right; steer", "The moves are a turtle's: `F` goes along the heading, and `L` and `R` turn on the spot."],
    ["play", "", "play box; finish when all box on target", "The player moves such pieces, and there is no walker. With `play all`, one move sends them all the same way."],
    ["break", "", "break when bombs > 0", "Such a move may enter a wall, which is still a wall afterwards. A door cannot be broken."],
    ["spread", "", "spread fire when here is not water", "With each step, the cells of that name spread to their four neighbours, except to walls and to cells that fail the condition. A move cannot end on a cell that they have reached."],
    ["euclidean", "", "euclidean", "A move's cost is multiplied by the distance that it covers, which is 1 for a jump or an action. Costs then have six decimals."],
    ["wall", "", "wall when here is gate and open = 0", "Cells are walls for as long as the condition holds. Such a wall cannot be broken, does not harm whoever stands on it, and does not stop `spread`."],
    ["lose", "die fail", "lose when here is pit", "A move that ends like this is part of no route."],
    ["take", "collect pick-up gather grab", "take coin", "Removes the piece from the cell where the move lands, or from the cell after `at`."],
    ["drop", "", "drop hole when from is cracked", "Puts the piece on the cell that the move leaves, or on the cell after `at`. An action drops it where the walker stands."],
    ["push", "pushing pushable", "push box", "A step into the piece shifts it one cell on. With a number, as in `push box 2`, it shifts a line of up to that many."],
    ["move", "", "move ghost toward column, toward row", "After the walker's move, each such piece goes the first of these ways that is open, or stays."],
];

#[rustfmt::skip]
pub const TERMS: &[Row] = &[
    ["rows", "", "forbid to.row = rows - 1", "The height of the grid."],
    ["cols", "", "forbid to.col = cols - 1", "The width of the grid."],
    ["cell", "", "cost cell(0, 0).value", "`cell(row, column)` is any cell, counted from the file's `origin`. Off the grid it is a wall."],
    ["here", "", "finish when here is edge", "The walker's cell in `finish` and `lose`, the start in `counter`, and the cell in question in `wall`, `spread`, `glide` and `move`."],
    ["from", "", "stride from.value", "The cell that the move leaves."],
    ["to", "", "forbid to is water", "The cell where the move lands."],
    ["ahead", "", "forbid ahead is wall", "The cell one beyond `to`, in the direction of the move."],
    ["behind", "", "take box at behind", "The cell one before `from`, against the direction of the move."],
    ["mover", "", "play box; cost 2 when mover is box; finish when all box on target", "The piece that the player moves, as in `mover is red`."],
    ["lengthwise", "", "play box; forbid not lengthwise; finish when all box on target", "The move runs along the longer side of the piece that the player moves. It never holds for a square."],
    ["move", "", "cost 2 when move is up", "This move, as in `move is up`."],
    ["last", "", "forbid last is jump", "The move before, as in `last is jump`."],
    ["turn", "", "forbid turn is back", "How the move differs from the heading: `none`, `left`, `right` or `back`."],
    ["angle", "", "forbid angle > 90", "The turn in degrees, from 0 to 180."],
    ["first", "", "cost 0 when first", "No move has been made yet."],
    ["sliding", "", "finish when not sliding", "A `slide` forces the walker's next move."],
    ["holds", "", "forbid to is water and not holds boat", "`holds gold` is true if the walker has that key. A key with no name is called by its symbol in lower case."],
    ["abs", "", "cost abs(to.value - from.value)", "`abs(a)` is a number without its sign."],
    ["min", "", "cost min(to.value, 3)", "`min(a, b, …)` is the least of its numbers."],
    ["max", "", "cost max(to.value, 1)", "`max(a, b, …)` is the greatest of its numbers."],
    ["distance", "", "cost distance", "The cells that a straight or diagonal move covers, and 1 for any other move. In a shade, an outline or a measure, `here.distance` is the least cost from the start, or -1."],
    ["reached", "", "measure n = count when here is reached", "In a shade, an outline or a measure, a cell that can be reached from the start."],
    ["route", "", "measure n = count when here is route", "In a shade, an outline or a measure, a cell that the answer stands on."],
    ["walked", "", "measure n = count when here is walked", "In a shade, an outline or a measure, a cell that the walk stands on."],
    ["enclosed", "", "measure n = count when here is enclosed", "In a shade, an outline or a measure, a cell of a rebuilt maze that is a wall only because other walls enclose it."],
    ["clear", "", "forbid not clear", "Nothing that would stop the walker, such as a wall, a locked door or a solid piece, lies between `from` and `to`."],
    ["count", "", "finish when count(coin) = 0", "`count(box)` is how many such pieces there are, and `count(box on target)` how many are on such cells."],
    ["all", "", "finish when all box on target", "`all box on target` holds if every such piece is on such a cell, or if there are none."],
    ["has", "", "lose when here has ghost", "`to has box` holds if such a piece is on that cell now."],
];

#[rustfmt::skip]
pub const RULE_SETS: &[Row] = &[
    ["sokoban", "box-pushing", "use sokoban", "`@` is the walker, `$` a box and `.` a target. `+` and `*` are the walker and a box on a target. A blank, `-` or `_` is floor. The answer has the fewest moves."],
    ["ice", "icy", "use ice", "`_` is ice."],
    ["theseus", "minotaur", "use theseus", "`M` is the minotaur."],
    ["coins", "", "use coins", "`o` is a coin."],
    ["knight", "chess-knight", "use knight", ""],
    ["no-left-turns", "", "use no-left-turns", ""],
    ["number-maze", "jump-maze jumping-maze", "use number-maze", ""],
    ["ricochet", "ricochet-robots", "use ricochet", "`R` is the red robot, `b` another robot and `t` the target."],
    ["rush-hour", "traffic-jam", "use rush-hour", "`A` is the red car, `B` to `Z` are other cars, `o` is floor and `x` a wall. The exit is in the middle row, or the upper of two."],
    ["tilt", "tilting", "use tilt", "`G` is a green piece, `B` a blue one and `O` a hole."],
];

#[rustfmt::skip]
pub const MEANINGS: &[Row] = &[
    ["wall", "block blocked obstacle barrier solid impassable", "W = wall", "A cell that cannot be entered. `#`, `1`, `*`, `X` and `█` are walls by default."],
    ["floor", "empty open path space passage corridor free ground walkable", "m = floor mud cost 4", "A cell that can be walked on. `.` and `0` are floor by default."],
    ["start", "entrance entry begin player spawn", "@ = start", "The cell where the route begins. It is `S` by default."],
    ["goal", "exit end finish target destination", "C = goal", "A cell where the route may end. `G`, `E` and `T` are goals by default."],
    ["shape", "", "B..D = shape car", "The cells of one symbol that touch are one rigid piece of that name, which lies on floor."],
    ["key", "", "k = key gold", "It is picked up on entering the cell, and kept. It opens the doors with its name, or with its letter in either case."],
    ["door", "lock locked gate", "D = door gold", "A wall until its key is held."],
    ["portal", "teleport teleporter warp wormhole", "P = portal", "One of exactly two cells with the same symbol. The move `J` jumps to the other in one step. It can also be walked over."],
    ["oneway", "arrow only", "> = oneway right", "A cell that can be entered from any side, and left only in the directions given."],
    ["bridge", "", "+ = bridge across", "A cell where two passages cross. The one `across` or the one `down` lies on top."],
    ["outside", "void", "~ = outside", "A place that is not part of the maze. It cannot be entered or broken, and is not painted."],
    ["stairs", "staircase stairway ladder elevator lift", "H = stairs", "It leads to the stairs at the same place on the level above or below."],
];

#[rustfmt::skip]
pub const GROUNDS: &[Row] = &[
    ["ice", "icy slippery", "_ = floor ice", "Floor with a pattern of its own. `use ice` makes the walker slide on it."],
    ["grass", "", "g = floor grass", "Floor with a pattern of its own."],
    ["sand", "", "s = floor sand cost 2", "Floor with a pattern of its own."],
    ["mud", "muddy", "m = floor mud cost 4", "Floor with a pattern of its own."],
    ["target", "storage plate", "x = floor target", "Floor on which `use sokoban` wants a box."],
];

#[rustfmt::skip]
pub const PIECES: &[Row] = &[
    ["box", "crate boulder barrel", "$ = floor with box", "A piece for a `push` rule, as in `use sokoban`."],
    ["coin", "gem star", "c = floor with coin", "A piece for a `take` rule, as in `use coins`."],
    ["minotaur", "monster ghost enemy", "M = floor with minotaur", "A piece for a `move` rule, as in `use theseus`."],
];

#[rustfmt::skip]
pub const CLAIMS: &[Row] = &[
    ["steps", "length step-count path-length route-length solution-length distance", "expect steps 8", ""],
    ["cost", "total-cost weight", "expect cost 12", ""],
    ["moves", "", "expect moves RRDD", "The answer is these moves."],
    ["unique", "uniquely uniqueness", "expect unique", "No other route is as cheap."],
    ["solvable", "reachable possible winnable exists", "expect solvable", "There is a route. This is checked even under `--allow-unsolvable`."],
    ["unsolvable", "unreachable impossible unwinnable", "expect unsolvable", "There is no route, which is then no error."],
    ["connected", "", "expect connected", "All floor can be reached from the start."],
    ["arrives", "reaches-goal ends-at-goal", "expect arrives", "The replayed walk ends on a goal."],
    ["shortest", "optimal", "expect shortest", "The replayed walk arrives, and costs no more than the answer."],
    ["doors", "", "expect doors", "Every key is needed: if the doors of any one key stayed shut, there would be no route."],
    ["needs", "requires uses", "expect needs gate", "There would be no route if the cells of that name were shut, as by a `wall` rule, and the pieces of that name could not be moved or taken. `key`, `door`, `portal`, `oneway`, `stairs` and `bridge` name all such cells."],
    ["levels", "", "expect levels 2", ""],
    ["rows", "height", "expect rows 9", ""],
    ["cols", "columns width", "expect cols 9", ""],
    ["floor", "", "expect floor 40..", ""],
    ["dead-ends", "", "expect dead-ends 3..", ""],
    ["turns", "", "expect turns 5..", ""],
    ["choices", "", "expect choices 2..", ""],
    ["wrong-turns", "", "expect wrong-turns 4..", ""],
    ["deepest", "", "expect deepest ..6", ""],
    ["difficulty", "", "expect difficulty 10..30", ""],
    ["best-routes", "solution-count path-count", "expect best-routes 1", ""],
    ["reached", "", "expect reached 20", ""],
    ["farthest", "", "expect farthest 12", ""],
    ["regions", "", "expect regions 1", ""],
    ["largest-region", "", "expect largest-region 20..", ""],
    ["traps", "", "expect traps 0", ""],
];

#[rustfmt::skip]
pub const SETTINGS: &[Row] = &[
    ["theme", "", "theme = print", ""],
    ["look", "", "look = hedge", ""],
    ["show", "", "show = axes gridlines", ""],
    ["hide", "", "hide = route", ""],
    ["search", "algorithm", "search = astar", "Its cells are tinted, and its frontier is outlined."],
    ["expanded", "", "expanded = 10", ""],
    ["wave", "", "wave = 4", "Where costs differ, it stops at that cost. No route is drawn."],
    ["at", "", "at = 3", "The walker, the pieces and the doors are as they are by then."],
    ["moments", "strip stills", "moments = auto", "The number is from 2 to 48, or 0 for no strip."],
    ["stage", "", "stage = flooded", "`walked` has only the walked cells, `walled` adds the walls beside them, `flooded` tints the outside, and `filled` fills what the walls enclose."],
    ["background", "bg paper", "background = transparent", ""],
    ["wall", "", "wall = navy", ""],
    ["floor", "ground", "floor = ivory", ""],
    ["route", "solution path answer line", "route = #ff6600", ""],
    ["start", "", "start = green", ""],
    ["goal", "end exit finish", "goal = gold", ""],
    ["walk", "trail", "walk = purple", ""],
    ["text", "", "text = gray", ""],
    ["cell", "cell-size cell-width tile tile-size square-size size", "cell = 32", "By default it suits the maze. With thin walls it is at least 3 pixels."],
    ["margin", "padding", "margin = 8", ""],
    ["width", "image-width", "width = 600", "If both `cell` and `width` are set, the later one counts."],
    ["dpi", "resolution", "dpi = 300", "It turns lengths on paper into pixels, and gives an SVG or a PDF its size. If any length is on paper, it is 300 by default."],
    ["text-size", "font-size", "text-size = 14", "The title is a fifth larger, and text in cells is no larger."],
    ["line-width", "path-width route-width solution-width line-thickness path-thickness stroke-width", "line-width = 4", "The walk's line is two fifths as wide."],
    ["wall-width", "wall-thickness", "wall-width = 3", "It can be up to half a cell."],
    ["stars", "", "stars = auto", "`auto` gives one star for a `difficulty` under 10, and one more from each of 10, 30, 100 and 300."],
    ["font", "font-family typeface", "font = \"DejaVu Sans\"", ""],
    ["language", "lang locale", "language = de", ""],
    ["glyphs", "", "glyphs = outlines", ""],
];

#[rustfmt::skip]
pub const LAYERS: &[Row] = &[
    ["route", "solution path answer", "hide = route", "The shortest route, and its direction."],
    ["marks", "markers", "hide = marks", "The start as a circle, and the goals as squares."],
    ["walk", "", "hide = walk", "The file's walk, with up to three passes each way side by side."],
    ["title", "", "hide = title", "The heading."],
    ["labels", "", "hide = labels", "Labels, notes and the arrows of `arrow` statements."],
    ["shades", "highlights", "hide = shades", "Shades and outlines."],
    ["axes", "axis coordinates coords rulers indices", "show = axes", "Row and column numbers."],
    ["gridlines", "grid lines cell-borders", "show = gridlines", "Lines between the cells."],
    ["distances", "distance-numbers numbers step-numbers steps", "show = distances", "Each cell's least cost from the start, as a number."],
    ["heat", "heat-map", "show = heat", "Each cell's least cost from the start, as a colour with a scale."],
    ["terrain", "", "hide = terrain", "The colours, patterns and numbers of cells with a cost, a value or a name."],
    ["parents", "", "show = parents", "An arrow from each cell that the search has found to the one that it came from."],
    ["order", "", "show = order", "When the search expands each cell, counted from 1. With `distances`, it stands at the bottom left."],
    ["scores", "", "show = scores", "The search's cost so far, g, at the top left. For `astar` and `greedy`, the estimate h is at the bottom right."],
    ["queue", "frontier", "show = queue", "The search's frontier in order, beside the maze."],
    ["summary", "stats", "show = summary", "A line with the steps, the cost, the cells expanded and the walk's length."],
    ["rival", "", "show = rival", "Another route that is as cheap as the answer, dashed where it leaves the answer."],
    ["key", "legend", "show = key", "What each colour, line and symbol means. A shade or an outline with a name has its entry even without this layer."],
    ["arrows", "", "show = arrows", "An arrow in place of the mark, for an end at an opening in the outer wall."],
    ["caption", "", "hide = caption", "The paragraph under the title, of up to 40 lines. Hiding the title hides it too."],
    ["best-routes", "", "show = best-routes", "A tint on the cells of every cheapest route."],
    ["regions", "", "show = regions", "A tint for each region of the floor. Seven tints are used in turn."],
    ["traps", "", "show = traps", "A hatched tint on the cells where the walker can be left with no way to finish."],
    ["symbols", "characters digits matrix", "show = symbols", "Each cell's symbol as the source has it, so that a matrix of 0 and 1 is drawn as one."],
    ["moves", "directions", "show = moves", "The answer as text under the maze."],
    ["stops", "landings", "show = stops", "The cells where the answer's moves land, numbered in order."],
    ["trails", "traces", "show = trails", "Where each piece goes, with a faint copy of it at its end."],
];

#[rustfmt::skip]
pub const THEMES: &[Row] = &[
    ["light", "day", "theme = light", "Dark walls on a light floor."],
    ["dark", "night", "theme = dark", "Colours for a dark page."],
    ["print", "printable printer mono monochrome bw black-and-white black-white grayscale greyscale", "theme = print", "Black, white and greys."],
    ["auto", "system", "theme = auto", "An SVG follows the reader's light or dark page. Any other picture is light."],
];

#[rustfmt::skip]
pub const BOARDS: &[Row] = &[
    ["square", "rectangular", "board square", "Square cells."],
    ["hex", "hexagon hexagonal hex-grid honeycomb", "board hex", "Hexagons."],
    ["triangle", "triangular", "board triangle", "Triangles."],
    ["round", "circle circular polar rings", "board round", "Rings of cells round a centre."],
];

#[rustfmt::skip]
pub const WRAPS: &[Row] = &[
    ["across", "horizontal horizontally left-right left-and-right east-west x sides", "wrap across", "Joins the left side to the right."],
    ["down", "vertical vertically top-bottom top-and-bottom up-down north-south y", "wrap down", "Joins the top to the bottom."],
];
