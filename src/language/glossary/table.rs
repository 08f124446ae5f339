//! Each row has a word, the other words that people guess for it, an example and what it means.
//!
//! A meaning is left empty where the table of settings, the table of measures or a rule set's caption gives it.

pub type Row = [&'static str; 4];

#[rustfmt::skip]
pub const STATEMENTS: &[Row] = &[
    ["title", "name heading header", "title \"The courtyard\"", "The heading of displays and pictures."],
    ["caption", "subtitle subheading description instructions", "caption \"Find the way out.\"", "A paragraph that is drawn under the title, such as the rules for a reader."],
    ["grid", "maze map", "grid { S..G }", "The maze, one row a line. The shortest route through it is the answer."],
    ["walk", "path route log move-log directions replay playback trace trail history attempt recording inputs", "walk { U4 L4 (DR)2 }", "A move log. Alone, the maze is rebuilt from it; beside a grid, it is replayed from the start."],
    ["moves", "", "moves { W = forward, L = turn left, R = turn right }", "What the words of a `walk` mean: a direction, `forward`, `backward`, `turn left`, `turn right`, `turn back` or `nothing`."],
    ["rebuild", "", "rebuild thin", "Whether a lone walk gives a maze with `thin` walls or one of `blocks`."],
    ["bumps", "", "bumps", "A move of the walk that cannot be made is skipped, and the walker stays."],
    ["legend", "key symbols tiles terrain define definitions", "legend { W = wall, A = start }", "What the grid's symbols mean, with any name, a piece after `with`, `cost` and `value`."],
    ["start", "begin entrance entry source spawn player from", "start (0, 2)", "The cell where the route begins, as `(row, column)`. `start several` allows more than one, and `start edge` and `start anywhere` make many cells starts."],
    ["goal", "end exit finish target destination", "goal (4, 4)", "A cell where the route may end; the nearest wins. `goal keys` asks for every key first, and `goal edge` and `goal anywhere` make many cells goals. With `goal none`, no route is looked for."],
    ["origin", "", "origin 1", "Whether rows and columns count from 0 or from 1."],
    ["prefer", "tie-break", "prefer R D L U", "The order of moves that breaks ties between shortest routes."],
    ["expect", "expected assert check require claim ensure verify test", "expect steps 8", "A claim that is checked on every run, such as a measure and its value."],
    ["allow", "", "allow guessed-endpoint", "Silences one warning, named by its code."],
    ["diagonals", "diagonally 8-way eight-way 8-directions 8-directional 8-connected king", "diagonals cut-corners", "Allows diagonal steps between two open cells, or past walls with `cut-corners`."],
    ["rules", "mechanics physics movement constraints", "rules { counter fuel = 50; set fuel = fuel - 1 }", "What a move costs, when it is forbidden, and what the walker carries."],
    ["use", "import include using preset mode variant ruleset", "use sokoban", "Applies a rule set by its name, or the statements of a file, as in `use \"rules.maze\"`."],
    ["style", "theme render display look appearance colors palette draw picture", "style { theme = print, route = #d33 }", "The theme, sizes, layers and colours of pictures."],
    ["label", "annotate annotation text", "label (0, 2) \"A\"", "Text drawn in a cell. A colour can follow it."],
    ["shade", "highlight paint tint mark", "shade (1, 0)..(2, 3) gold", "A tint for cells and rectangles of cells, or for those that meet a condition, as in `shade gold when here is route`. With a name in quotes after the colour, it is in the key."],
    ["outline", "circle frame surround", "outline (0, 0)..(0, 2) crimson", "A line round each group of some cells, which are chosen as for `shade`."],
    ["arrow", "pointer", "arrow (2, 0) (2, 2) \"this way\"", "An arrow through two cells or more, with any text beside it. A colour can come before the text."],
    ["note", "callout remark footnote", "note (1, 1) \"a dead end\"", "Text beside the maze, with a line to its cell. `left`, `right`, `above` or `below` can follow it."],
    ["measure", "metric statistic stat", "measure deep = count when here.distance > 3", "A number of your own about the cells, for `--print` and `expect`. Besides `count`, there are `sum`, `least` and `most` of a number."],
    ["backdrop", "", "backdrop \"horse.png\"", "A picture file to draw behind the maze."],
    ["icon", "", "icon start \"🐭\"", "A picture file, or a short text such as an emoji, to draw for a mark, a key, a piece, the walls or a name of the legend."],
    ["word", "", "word goal \"cheese\"", "Your own text for one of the words that mazec draws."],
    ["fill", "", "fill { S = 1, G = 1, # = 10..18 }", "How many cells get each symbol, when `mazec new --with` invents puzzles that meet this file's claims."],
    ["figure", "", "figure question { style { hide = route } }", "One more picture of the same puzzle, with its own `title`, `walk`, `style` and marks."],
    ["puzzle", "stage problem case", "puzzle first { grid { S.G } }", "One of several named puzzles in a file."],
    ["layout", "", "layout { cases rows cols grid }", "What a judge's input holds, in order: `cases`, `rows`, `cols`, `side`, `start`, `goal`, `grid`, and names for other numbers."],
    ["board", "shape topology tiling geometry", "board hex", "The shape of the cells: `square`, `hex`, `triangle` or `round`."],
    ["wrap", "wrap-around wrapping torus toroidal", "wrap across", "Joins opposite sides of a square board: `wrap across`, `wrap down`, or `wrap` for both."],
    ["level", "floor layer storey story", "level { S..G }", "One level of a maze that has several, written like a `grid`. The lowest comes first."],
];

#[rustfmt::skip]
pub const RULES: &[Row] = &[
    ["counter", "var variable int resource", "counter fuel = 5", "A number that the walker carries. A move that would leave it below 0 cannot be made."],
    ["let", "const constant", "let climb = to.value - from.value", "A name for a number, a condition or a cell, worked out where it is used."],
    ["forbid", "forbidden ban banned deny disallow prohibit prevent avoid", "forbid turn is back", "Such a move cannot be made."],
    ["cost", "weight price", "cost 5 when to is water", "What a move costs. The last that applies wins."],
    ["set", "", "set fuel = fuel - 1 when move is orthogonal", "A counter's value after the move. The last that applies wins."],
    ["finish", "win victory", "finish when not sliding", "A route may end on a goal only if every such rule holds."],
    ["facing", "heading", "facing right", "The heading before the first move."],
    ["leap", "", "leap 1 2", "Adds the moves of that many cells one way and that many the other, over whatever lies between."],
    ["action", "", "action wait", "Adds a move of that name, a step on the spot."],
    ["stride", "", "stride from.value", "A straight or diagonal move lands that many cells on, or any number in a range such as `1..3`."],
    ["slide", "sliding slip slippery", "slide when to is ice", "After such a move the next must be the same, until something stops it."],
    ["glide", "gliding", "glide until here is goal", "A straight or diagonal move goes on until something stops it or the condition holds, as one step."],
    ["steer", "steering turtle", "facing right; steer", "The moves are a turtle's: `F` goes along the heading, and `L` and `R` turn on the spot."],
    ["play", "", "play box; finish when all box on target", "The player moves such pieces, and there is no walker. With `play all`, one move sends them all the same way."],
    ["break", "", "break when bombs > 0", "Such a move may enter a wall cell."],
    ["spread", "", "spread fire when here is not water", "The cells of that name spread one cell a step, and a move cannot end where they are."],
    ["euclidean", "", "euclidean", "A move's cost is multiplied by the distance that it covers."],
    ["wall", "", "wall when here is gate and open = 0", "Cells are walls for as long as the condition holds."],
    ["lose", "die fail", "lose when here is pit", "A move that ends like this is part of no route."],
    ["take", "collect pick-up gather grab", "take coin", "Removes the piece from the cell where the move lands, or from the cell after `at`."],
    ["drop", "", "drop hole when from is cracked", "Puts the piece on the cell that the move leaves, or on the cell after `at`."],
    ["push", "pushing pushable", "push box", "A step into the piece shifts it one cell on, or a line of up to the number that follows."],
    ["move", "", "move ghost toward column, toward row", "After the walker's move, each such piece goes the first of these ways that is open."],
];

#[rustfmt::skip]
pub const TERMS: &[Row] = &[
    ["rows", "", "forbid to.row = rows - 1", "The height of the grid."],
    ["cols", "", "forbid to.col = cols - 1", "The width of the grid."],
    ["cell", "", "cost cell(0, 0).value", "`cell(row, column)` is any cell. Off the grid it is a wall."],
    ["here", "", "finish when here is edge", "The cell in question, in a rule that is about a cell."],
    ["from", "", "stride from.value", "The cell that the move leaves."],
    ["to", "", "forbid to is water", "The cell where the move lands."],
    ["ahead", "", "forbid ahead is wall", "The cell one beyond `to`, in the direction of the move."],
    ["behind", "", "take box at behind", "The cell one before `from`, against the direction of the move."],
    ["mover", "", "play box; cost 2 when mover is box; finish when all box on target", "The piece that the player moves, as in `mover is red`."],
    ["lengthwise", "", "play box; forbid not lengthwise; finish when all box on target", "The move runs along the longer side of the piece that the player moves."],
    ["move", "", "cost 2 when move is up", "This move, as in `move is up`."],
    ["last", "", "forbid last is jump", "The move before, as in `last is jump`."],
    ["turn", "", "forbid turn is back", "From the heading to this move: `none`, `left`, `right` or `back`."],
    ["angle", "", "forbid angle > 90", "The turn in degrees, from 0 to 180."],
    ["first", "", "cost 0 when first", "No move has been made yet."],
    ["sliding", "", "finish when not sliding", "A `slide` binds the walker's next move."],
    ["holds", "", "forbid to is water and not holds boat", "`holds NAME`: the walker has that key."],
    ["abs", "", "cost abs(to.value - from.value)", "`abs(a)` is a number without its sign."],
    ["min", "", "cost min(to.value, 3)", "`min(a, b)` is the least of its numbers."],
    ["max", "", "cost max(to.value, 1)", "`max(a, b)` is the greatest of its numbers."],
    ["distance", "", "cost distance", "The cells that a straight or diagonal move covers, and 1 for any other move. In a mark or a measure, `here.distance` is the least cost from the start, or -1."],
    ["reached", "", "measure n = count when here is reached", "In a mark or a measure, a cell that can be reached from the start."],
    ["route", "", "measure n = count when here is route", "In a mark or a measure, a cell that the answer stands on."],
    ["walked", "", "measure n = count when here is walked", "In a mark or a measure, a cell that the walk stands on."],
    ["enclosed", "", "measure n = count when here is enclosed", "In a mark or a measure, a cell of a rebuilt maze that is a wall only because other walls enclose it."],
    ["clear", "", "forbid not clear", "Nothing that would stop the walker lies between `from` and `to`."],
    ["count", "", "finish when count(coin) = 0", "`count(box)` is how many such pieces there are, and `count(box on target)` how many are on such cells."],
    ["all", "", "finish when all box on target", "`all box on target` holds if every such piece is on such a cell."],
    ["has", "", "lose when here has ghost", "`to has box`: such a piece is on that cell now."],
];

#[rustfmt::skip]
pub const RULE_SETS: &[Row] = &[
    ["sokoban", "box-pushing", "use sokoban", ""],
    ["ice", "icy", "use ice", ""],
    ["theseus", "minotaur", "use theseus", ""],
    ["coins", "", "use coins", ""],
    ["knight", "chess-knight", "use knight", ""],
    ["no-left-turns", "", "use no-left-turns", ""],
    ["number-maze", "jump-maze jumping-maze", "use number-maze", ""],
    ["ricochet", "ricochet-robots", "use ricochet", ""],
    ["rush-hour", "traffic-jam", "use rush-hour", ""],
    ["tilt", "tilting", "use tilt", ""],
];

#[rustfmt::skip]
pub const MEANINGS: &[Row] = &[
    ["wall", "block blocked obstacle barrier solid impassable", "W = wall", "A cell that cannot be entered."],
    ["floor", "empty open path space passage corridor free ground walkable", "m = floor mud cost 4", "A cell that can be walked on. It can have a name, a cost and a value."],
    ["start", "entrance entry begin player spawn", "@ = start", "The cell where the route begins."],
    ["goal", "exit end finish target destination", "C = goal", "A cell where the route may end."],
    ["shape", "", "B..D = shape car", "The cells of one symbol that touch are one rigid piece of that name, which lies on floor."],
    ["key", "", "k = key gold", "It is picked up on entering the cell, and opens the doors with its letter or its name."],
    ["door", "lock locked gate", "D = door gold", "A wall until its key is held."],
    ["portal", "teleport teleporter warp wormhole", "P = portal", "One of two cells with the same symbol. A jump between them takes one step."],
    ["oneway", "arrow only", "> = oneway right", "A cell that can be left only in the directions given."],
    ["bridge", "", "+ = bridge across", "A cell where two passages cross. The one `across` or the one `down` lies on top, and no move turns there."],
    ["outside", "void", "~ = outside", "A place that is not part of the maze."],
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
    ["solvable", "reachable possible winnable exists", "expect solvable", "There is a route."],
    ["unsolvable", "unreachable impossible unwinnable", "expect unsolvable", "There is no route, which is then no error."],
    ["connected", "", "expect connected", "All floor can be reached from the start."],
    ["arrives", "reaches-goal ends-at-goal", "expect arrives", "The replayed walk ends on a goal."],
    ["shortest", "optimal", "expect shortest", "The replayed walk arrives, and costs no more than the answer."],
    ["doors", "", "expect doors", "Every key is needed."],
    ["needs", "requires uses", "expect needs gate", "There would be no route without the cells or pieces of that name."],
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
    ["search", "algorithm", "search = astar", ""],
    ["expanded", "", "expanded = 10", ""],
    ["wave", "", "wave = 4", ""],
    ["at", "", "at = 3", ""],
    ["moments", "strip stills", "moments = auto", ""],
    ["stage", "", "stage = flooded", ""],
    ["background", "bg paper", "background = transparent", ""],
    ["wall", "", "wall = navy", ""],
    ["floor", "ground", "floor = ivory", ""],
    ["route", "solution path answer line", "route = #ff6600", ""],
    ["start", "", "start = green", ""],
    ["goal", "end exit finish", "goal = gold", ""],
    ["walk", "trail", "walk = purple", ""],
    ["text", "", "text = gray", ""],
    ["cell", "cell-size cell-width tile tile-size square-size size", "cell = 32", ""],
    ["margin", "padding", "margin = 8", ""],
    ["width", "image-width", "width = 600", ""],
    ["dpi", "resolution", "dpi = 300", ""],
    ["text-size", "font-size", "text-size = 14", ""],
    ["line-width", "path-width route-width solution-width line-thickness path-thickness stroke-width", "line-width = 4", ""],
    ["wall-width", "wall-thickness", "wall-width = 3", ""],
    ["stars", "", "stars = auto", ""],
    ["font", "font-family typeface", "font = \"DejaVu Sans\"", ""],
    ["language", "lang locale", "language = de", ""],
    ["glyphs", "", "glyphs = outlines", ""],
];

#[rustfmt::skip]
pub const LAYERS: &[Row] = &[
    ["route", "solution path answer", "hide = route", "The shortest route."],
    ["marks", "markers", "hide = marks", "The start and the goals."],
    ["walk", "", "hide = walk", "The file's walk."],
    ["title", "", "hide = title", "The heading."],
    ["labels", "", "hide = labels", "Labels, notes and the arrows of `arrow` statements."],
    ["shades", "highlights", "hide = shades", "Shades and outlines."],
    ["axes", "axis coordinates coords rulers indices", "show = axes", "Row and column numbers."],
    ["gridlines", "grid lines cell-borders", "show = gridlines", "Lines between the cells."],
    ["distances", "distance-numbers numbers step-numbers steps", "show = distances", "Each cell's least cost from the start, as a number."],
    ["heat", "heat-map", "show = heat", "Each cell's least cost from the start, as a colour."],
    ["terrain", "", "hide = terrain", "The colours, patterns and numbers of cells with a cost, a value or a name."],
    ["parents", "", "show = parents", "An arrow from each cell that the search has found to the one that it came from."],
    ["order", "", "show = order", "When the search expands each cell."],
    ["scores", "", "show = scores", "The search's cost so far in each cell, and its estimate of the rest."],
    ["queue", "frontier", "show = queue", "The search's frontier in order, beside the maze."],
    ["summary", "stats", "show = summary", "A line with the steps and the cost."],
    ["rival", "", "show = rival", "Another route that is as short as the answer."],
    ["key", "legend", "show = key", "What each colour, line and symbol means, below the maze."],
    ["arrows", "", "show = arrows", "Arrows at the openings of the outer wall, in place of the marks."],
    ["caption", "", "hide = caption", "The paragraph under the title."],
    ["best-routes", "", "show = best-routes", "A tint on the cells of every cheapest route."],
    ["regions", "", "show = regions", "A tint for each region of the floor."],
    ["traps", "", "show = traps", "A tint on the cells where the walker can be left with no way to finish."],
    ["symbols", "characters digits matrix", "show = symbols", "Each cell's symbol, as the source has it."],
    ["moves", "directions", "show = moves", "The answer as text under the maze."],
    ["stops", "landings", "show = stops", "The cells where the answer's moves land, numbered in order."],
    ["trails", "traces", "show = trails", "Where each piece goes, with a faint copy of it at its end."],
];

#[rustfmt::skip]
pub const THEMES: &[Row] = &[
    ["light", "day", "theme = light", "Dark walls on a light floor."],
    ["dark", "night", "theme = dark", "Colours for a dark page."],
    ["print", "printable printer mono monochrome bw black-and-white black-white grayscale greyscale", "theme = print", "Black and white."],
    ["auto", "system", "theme = auto", "In an SVG, light or dark as the reader's page is."],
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
