//! Puzzles in which the player moves pieces, against `benches/peers/pieces.cpp`.

use crate::invocation;
use crate::measure::Bench;
use crate::sections::{Race, printing_the_cost};

/// No position of 6×6 without walls takes more than these 51 moves.
const CARS: &str = "use rush-hour
grid {
GBBoLo
GHIoLM
GHIAAM
CCCKoM
ooJKDD
EEJFFo
}
";

/// The traditional opening, with a move for each cell that a block goes.
const KLOTSKI: &str = "legend { o = floor, A = shape red, B..Z = shape block }
rules { play red|block; finish when cell(4, 1) has red and cell(4, 2) has red }
grid {
BAAC
BAAC
DEEF
DGHF
IooJ
}
";

const RICOCHET: &str = "use ricochet
grid {
................
................
.........#......
.......##.......
.........#......
#.....#.........
........##......
........#.......
#......#........
...b#..#....#...
.#....#..Rt.....
#.#.............
#.b...........#.
..###..b........
.#.....#...#....
................
}
";

pub fn section(bench: &Bench) {
    let (peer, mut race) = (bench.compiled("pieces", &[]), Race::new(bench));
    for (description, name, source) in [
        ("the hardest Rush Hour", "cars", CARS),
        ("Klotski", "klotski", KLOTSKI),
        ("four robots and nine moves, 16²", "ricochet", RICOCHET),
    ] {
        let file = bench.file(description, &source);
        race.run(description, printing_the_cost(&file), invocation![&peer, name, &file]);
    }
    race.finish();
}
