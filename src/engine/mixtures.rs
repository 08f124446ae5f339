//! Random puzzles for the tests, which mix rules and boards.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::model::board::{Bitmap, Board, Cell, Geometry, Spot, Step};
use crate::model::problem::Problem;

const LEGEND: &str = "legend { k = key, K = door, P = portal, > = oneway right, ~ = outside, F = floor fire, _ = floor ice
    m = floor mud value 1, o = floor with coin, $ = floor with box, t = floor target, M = floor with beast, ^ = stairs
    w = floor water cost 3 value 2, z = floor cost 0, L = floor lever, g = floor gate
    h = bridge across, v = bridge down cost 2 }";
const BOARDS: [&str; 7] = ["", "", "", "board hex", "board triangle", "wrap", "wrap across"];
/// Each with the symbols that it needs on the board. Capitals are placed as they stand, and the others are strewn.
pub const FEATURES: &[(&str, &str)] = &[
    ("", "kK"),
    ("", "PP"),
    ("", ">~"),
    ("", "^^^"),
    ("", "hhh"),
    ("", "hvv"),
    ("diagonals", ""),
    ("diagonals cut-corners", ""),
    ("goal keys", "k"),
    ("goal edge", ""),
    ("start edge", ""),
    ("prefer RULD", ""),
    ("rules { leap 1 2 }", ""),
    ("rules { leap 0 3; forbid move is up }", ""),
    ("rules { action wait }", ""),
    ("rules { slide when to is ice }", "____"),
    ("rules { slide when to is ice|goal }", "__"),
    ("rules { spread fire }", "F"),
    ("rules { facing up; forbid turn is left }", ""),
    ("rules { forbid last is down and to is mud }", "mm"),
    ("rules { counter bombs = 2; break; set bombs = bombs - 1 when to is wall }", ""),
    ("rules { counter fuel = 9; set fuel = if to is mud then 9 else fuel - 1 }", "m"),
    ("rules { forbid to.value > from.value and not first }", "m"),
    ("rules { forbid move is right and to.row % 3 = 1 }", ""),
    ("rules { forbid from.col % 4 = 2 and move is down or (to.row + to.col) % 7 = 0 }", ""),
    ("rules { forbid to.row < 0; cost 4 when to.col > cols; forbid to.row > from.row + 1 }", ""),
    ("rules { lose when 12 / (here.col - 5) = 4 }", ""),
    ("rules { counter n = 0; set n = 1 - n; wall when n = 1 and here is mud }", "mm"),
    ("rules { take coin; finish when count(coin) = 0 }", "OO"),
    ("rules { forbid to has coin }", "o"),
    ("rules { push box; finish when all box on target }", "Btt"),
    ("rules { push box }", "B"),
    ("rules { move beast toward column, toward row; lose when here has beast }", "M"),
    (
        "rules { move beast toward row when to is not goal; move beast toward column, up; forbid to has beast }",
        "M",
    ),
    ("rules { move beast mirrored; lose when here has beast }", "M"),
    ("rules { move beast toward column; lose when here has beast }", "MM"),
    ("rules { forbid ahead is mud and behind is not wall }", "mm"),
    ("rules { take coin at ahead; finish when count(coin) = 0 }", "OO"),
    (
        "rules { let far = cell(to.row, to.col + 2); drop coin at far when to is lever; forbid to has coin }",
        "L",
    ),
    ("rules { glide until here is goal|mud or distance = 4 }", "m"),
    ("rules { steer; facing down; forbid move is turn and from is mud }", "m"),
    ("", "wz"),
    ("rules { euclidean }", ""),
    ("rules { cost 1000 when turn is left|right }", ""),
    ("rules { cost 0 when turn is none }", ""),
    ("rules { cost 1 + 4 * abs(to.value - from.value) }", "mw"),
    ("rules { cost 3000000000 when to is mud }", "mm"),
    ("rules { cost distance * distance }", ""),
    ("rules { forbid last is down and holds k }", "k"),
    ("rules { stride 1 + from.value }", "mww"),
    ("rules { stride 1..max(rows, cols); forbid not clear }", ""),
    ("rules { stride 2..3 }", ""),
    ("rules { stride 2; forbid not clear }", ""),
    ("rules { drop hole when from is lever; wall when here has hole }", "LL"),
    ("rules { counter on = 0; set on = 1 - on when to is lever; wall when here is gate and on = 0 }", "Lgg"),
    (
        "rules { counter up = 0; set up = if from is lever then 1 else up; forbid to is gate and up = 0 }",
        "Lg",
    ),
    ("rules { push beast; move beast toward row; take beast when to is mud }", "Mm"),
    (
        "rules { move beast left, down; forbid cell(1, 1) has beast and move is up; lose when here has beast }",
        "MM",
    ),
];

/// A puzzle with one of some `features` at least, among any others.
pub fn source(features: &'static [(&str, &str)]) -> impl Strategy<Value = String> {
    let side = || prop_oneof![3 => 1..7_usize, 2 => 12..20_usize];
    (
        side(),
        side(),
        select(&[1, 1, 1, 2][..]),
        select(&BOARDS[..]),
        any::<[bool; 2]>(),
        (select(features), subsequence(FEATURES, 0..3)).prop_map(|(first, others)| {
            [first].into_iter().chain(others.into_iter().filter(|&it| it != first)).collect::<Vec<_>>()
        }),
    )
        .prop_flat_map(|(rows, cols, levels, board, may_be_thin, features)| {
            let (cols, is_thin) = (cols.max(3), may_be_thin == [true; 2] && !board.contains("board"));
            let (placed, strewn): (String, String) = features
                .iter()
                .flat_map(|feature| feature.1.chars())
                .partition(|symbol| "PFOBMLTACDE".contains(*symbol));
            let (symbol, cells) =
                (select(format!(".........##{strewn}").chars().collect::<Vec<_>>()), rows * cols * levels);
            let walls = prop::array::uniform2(prop::bool::weighted(0.2));
            (prop::collection::vec((symbol, walls), cells), prop::collection::vec(0..cells, placed.len() + 2))
                .prop_map(move |(mut cells, places)| {
                    let placed = placed.replace('O', "o").replace('B', "$").replace('T', "t") + "GS";
                    for (at, symbol) in places.into_iter().zip(placed.chars()) {
                        cells[at].0 = symbol;
                    }
                    let top = if is_thin { "+-".repeat(cols) + "+" } else { String::new() };
                    let level = |cells: &[_]| {
                        format!(
                            "{} {{\n{top}\n{}}}\n",
                            if levels > 1 { "level" } else { "grid" },
                            cells.chunks(cols).map(|row| written(row, is_thin)).collect::<String>()
                        )
                    };
                    let statements: Vec<_> = features.iter().map(|feature| feature.0).collect();
                    format!(
                        "{LEGEND}\n{board}\n{}{}",
                        cells.chunks(rows * cols).map(level).collect::<String>(),
                        statements.join("\n")
                    )
                })
        })
}

/// A row for a test's grid. Each cell comes with whether thin walls stand to its right and below it.
fn written(row: &[(char, [bool; 2])], is_thin: bool) -> String {
    if !is_thin {
        return row.iter().map(|cell| cell.0).chain(['\n']).collect();
    }
    let room = |&(symbol, [right, _]): &(char, [bool; 2])| {
        [if "#.".contains(symbol) { ' ' } else { symbol }, if right { '|' } else { ' ' }]
    };
    let below: String = row.iter().map(|cell| if cell.1[1] { "-+" } else { " +" }).collect();
    format!("|{}\n+{below}\n", row.iter().flat_map(room).collect::<String>())
}

/// A maze with no rules. One that `is_varied` may have thin walls, and cells that are outside.
pub fn walls_alone(
    sides: &'static [usize],
    densities: Range<f64>,
    is_varied: bool,
) -> impl Strategy<Value = Problem> {
    (select(sides), select(sides), any::<bool>(), densities).prop_flat_map(
        move |(rows, cols, is_thin, density)| {
            let geometry =
                if is_thin && is_varied { Geometry::rooms(rows, cols) } else { Geometry::blocks(rows, cols) };
            let (height, width) = geometry.lattice_size();
            let place = move || (0..rows, 0..cols).prop_map(move |(row, col)| Cell::new(row, col));
            let places = |count| prop::collection::btree_set(place(), count);
            let floor = prop::collection::vec(prop::bool::weighted(density), height * width);
            (floor, place(), places(1..4), places(0..rows.min(cols)), Just(Step::STRAIGHT).prop_shuffle())
                .prop_map(move |(floor, start, goals, outside, order)| {
                    let is_end = |cell| cell == start || goals.contains(&cell);
                    let floor = Bitmap::from_fn(height, width, |it: Spot| {
                        floor[it.row * width + it.col] || geometry.cell_on(it).is_some_and(is_end)
                    });
                    let mut board = Board::new(geometry, floor);
                    if is_varied {
                        board.set_outside(&Bitmap::from_fn(rows, cols, |it| {
                            outside.contains(&it) && !is_end(it)
                        }));
                    }
                    Problem { start, goals: goals.into_iter().collect(), order, ..Problem::new(board) }
                })
        },
    )
}
