//! Hexagons, triangles, rings, levels and joined sides.

use std::collections::{BTreeMap, BTreeSet};

use mazec::{Algorithm, Format, Options, Outline, PictureOptions, Recipe, Target, Tiling, Wrap};
use proptest::prelude::*;

use crate::support::{faults, mazec, seeded};

/// A level, a row and a column.
type Place = (i32, i32, i32);

/// A puzzle that a search of its own can solve, with no help from the library's boards.
#[derive(Clone, Debug)]
struct Plain {
    board: &'static str,
    lengths: Vec<i32>,
    levels: i32,
    cells: BTreeMap<Place, char>,
    has_stairs: bool,
    /// With them, going down costs 3, mud costs 2, and no more than two cells of mud may be entered.
    has_rules: bool,
}

impl Plain {
    /// Each move's name with where it leads, in the order of ties.
    fn moves(&self, (level, row, col): Place) -> Vec<(String, Place)> {
        let length = |row: i32| self.lengths[row.clamp(0, self.lengths.len() as i32 - 1) as usize];
        let (left, right, odd) = (("L".to_owned(), row, col - 1), ("R".to_owned(), row, col + 1), row % 2);
        let named = |name: &str, row, col| (name.to_owned(), row, col);
        let flat = match self.board {
            "board hex" => vec![
                left,
                right,
                named("[DL]", row + 1, col - 1 + odd),
                named("[DR]", row + 1, col + odd),
                named("[UL]", row - 1, col - 1 + odd),
                named("[UR]", row - 1, col + odd),
            ],
            "board triangle" if (row + col) % 2 == 0 => vec![named("D", row + 1, col), left, right],
            "board triangle" => vec![left, right, named("U", row - 1, col)],
            "board round" => {
                let growth = length(row + 1) / length(row);
                let outward = (0..growth).map(|later| {
                    named(&format!("[D+{later}]").replace("[D+0]", "D"), row + 1, col * growth + later)
                });
                let along = [left, right].map(|(name, row, col)| (name, row, col.rem_euclid(length(row))));
                outward
                    .chain(along.into_iter().filter(|_| length(row) > 1))
                    .chain([named("U", row - 1, col * length(row - 1) / length(row))])
                    .collect()
            }
            _ => vec![named("D", row + 1, col), left, right, named("U", row - 1, col)],
        };
        let wrapped = |(name, row, col): (String, i32, i32)| match self.board {
            "wrap" => (name, (level, row.rem_euclid(self.lengths.len() as i32), col.rem_euclid(length(0)))),
            _ => (name, (level, row, col)),
        };
        let is_stairs = |level| !self.has_stairs || self.cells.get(&(level, row, col)) == Some(&'H');
        let climbs = [("[above]", level + 1), ("[below]", level - 1)]
            .into_iter()
            .filter(|climb| is_stairs(level) && is_stairs(climb.1));
        flat.into_iter()
            .map(wrapped)
            .chain(climbs.map(|(name, level)| (name.to_owned(), (level, row, col))))
            .collect()
    }

    /// The cheapest route's cost and moves. Ties go to the fewest steps, and then to the first moves.
    fn solve(&self) -> Option<(u32, String)> {
        let start = *self.cells.iter().find(|cell| *cell.1 == 'S')?.0;
        let (mut queue, mut seen) =
            (BTreeSet::from([(0, 0, Vec::new(), String::new(), (start, false, 0))]), BTreeSet::new());
        while let Some((cost, steps, ranks, log, state @ (at, has_key, mud))) = queue.pop_first() {
            if self.cells[&at] == 'G' {
                return Some((cost, log));
            } else if !seen.insert(state) {
                continue;
            }
            for (rank, (name, to)) in self.moves(at).into_iter().enumerate() {
                let symbol = self.cells.get(&to).copied().unwrap_or('#');
                let is_mud = self.has_rules && symbol == 'm';
                let is_down = self.has_rules
                    && (name == "D" || name.starts_with("[D+") || name == "[DL]" || name == "[below]");
                if symbol != '#' && (symbol != 'K' || has_key) && mud + u8::from(is_mud) <= 2 {
                    let state = (to, has_key || symbol == 'k', mud + u8::from(is_mud));
                    let price = if is_down { 3 } else { 1 + u32::from(is_mud) };
                    queue.insert((
                        cost + price,
                        steps + 1,
                        [ranks.clone(), vec![rank]].concat(),
                        log.clone() + &name,
                        state,
                    ));
                }
            }
        }
        None
    }

    fn source(&self) -> String {
        let mut source = format!(
            "{}\nlegend {{ k = key, K = door, m = floor mud, H = {} }}\n",
            self.board,
            if self.has_stairs { "stairs" } else { "floor" }
        );
        for level in 0..self.levels {
            source += if self.levels > 1 { "level {\n" } else { "grid {\n" };
            for (row, &length) in (0..).zip(&self.lengths) {
                let cells: Vec<_> =
                    (0..length).map(|col| self.cells[&(level, row, col)].to_string()).collect();
                source += &format!(
                    "{}{}\n",
                    if self.board == "board hex" && row % 2 == 1 { " " } else { "" },
                    cells.join(" ")
                );
            }
            source += "}\n";
        }
        if self.has_rules {
            source += "rules { counter boots = 2; set boots = boots - 1 when to is mud; cost 2 when to is mud; cost 3 when move is down | down-left | below }";
        }
        source
    }
}

fn plain() -> impl Strategy<Value = Plain> {
    let boards =
        prop::sample::select(vec!["board hex", "board triangle", "board round", "board square", "wrap"]);
    let symbols =
        prop::collection::vec(prop::sample::select("......##mmHHkK".chars().collect::<Vec<_>>()), 400);
    (boards, 2..5_usize, 3..7, 1..4, symbols, any::<(bool, bool, u16, u16)>()).prop_map(
        |(board, rows, cols, levels, symbols, (has_stairs, has_rules, start, goal))| {
            let lengths = if board == "board round" {
                [[1, 3, 6, 6], [4, 4, 12, 24]][cols as usize % 2][..rows].to_vec()
            } else {
                vec![cols; rows]
            };
            let places = (0..levels).flat_map(|level| {
                (0..)
                    .zip(&lengths)
                    .flat_map(move |(row, &length)| (0..length).map(move |col| (level, row, col)))
            });
            let mut cells: Vec<_> = places.zip(symbols).collect();
            let (start, count) = (usize::from(start) % cells.len(), cells.len());
            cells[start].1 = 'S';
            cells[(start + 1 + usize::from(goal) % (count - 1)) % count].1 = 'G';
            Plain { board, lengths, levels, cells: cells.into_iter().collect(), has_stairs, has_rules }
        },
    )
}

fn answer(source: &str) -> Option<(u32, String)> {
    let mut options = Options::default();
    options.allow_unsolvable = true;
    let maze =
        mazec::compile_with(source, &options).unwrap_or_else(|error| panic!("{error}\n{source}")).remove(0);
    Some((maze.cost()?.to_string().parse().unwrap(), maze.moves()?))
}

fn as_maze(source: &str) -> String {
    mazec::convert(source.as_bytes(), &Options::default(), Target::Maze, &Default::default()).unwrap().text
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn answers_agree_with_a_naive_search_and_survive_rewriting(puzzle in plain()) {
        let (source, wanted) = (puzzle.source(), puzzle.solve());
        for written in [as_maze(&source), mazec::format(&source).unwrap(), source] {
            prop_assert_eq!(answer(&written), wanted.clone(), "{}", written);
        }
        if let Some((_, moves)) = wanted {
            let replayed = format!("{}\nwalk {{ {moves} }}\nexpect shortest", puzzle.source());
            prop_assert!(mazec::compile(&replayed).is_ok(), "{}", replayed);
        }
    }
}

/// Every kind of board, in blocks and in thin walls.
fn recipes() -> Vec<Recipe> {
    let (hexagon, triangle, none) = (Some(Outline::Hexagon), Some(Outline::Triangle), Wrap::default());
    let kinds = [
        (Tiling::Hex, None, None, none, 9),
        (Tiling::Hex, hexagon, None, none, 6),
        (Tiling::Hex, triangle, Some(2), none, 12),
        (Tiling::Triangle, None, Some(2), none, 12),
        (Tiling::Triangle, hexagon, None, none, 5),
        (Tiling::Triangle, triangle, None, none, 12),
        (Tiling::Round, None, None, none, 7),
        (Tiling::Round, None, Some(3), none, 6),
        (Tiling::Square, None, Some(5), none, 10),
        (Tiling::Square, None, None, Wrap { across: true, down: false }, 10),
    ];
    let recipe = |(board, outline, levels, wrap, side), thin| {
        let mut recipe = Recipe::default();
        (recipe.board, recipe.outline, recipe.levels, recipe.wrap, recipe.size, recipe.thin) =
            (board, outline, levels, wrap, Some((side, side)), thin);
        recipe
    };
    kinds.into_iter().flat_map(|kind| [recipe(kind, true), recipe(kind, false)]).collect()
}

#[test]
fn every_algorithm_makes_a_perfect_maze_on_every_board() {
    for (mut recipe, seed) in recipes().into_iter().zip(0..) {
        for (algorithm, rank) in
            [Algorithm::Backtracker, Algorithm::Wilson, Algorithm::Prim, Algorithm::Kruskal]
                .into_iter()
                .zip(0..)
        {
            (recipe.algorithm, recipe.seed, recipe.openings, recipe.min_steps) =
                (algorithm, 4 * seed + rank, rank % 2 == 0, rank as usize / 2 * 8);
            let source = mazec::generate(&recipe).unwrap_or_else(|error| panic!("{error}: {recipe:?}"));
            assert_eq!(faults(&format!("{source}expect unique\nexpect connected")), [""; 0], "{source}");
            assert_eq!(as_maze(&mazec::format(&source).unwrap()), source);
        }
    }
}

#[test]
fn sets_with_loops_and_without_routes_keep_their_claims_on_every_board() {
    for mut recipe in recipes() {
        for algorithm in [Algorithm::Prim, Algorithm::Scatter] {
            (recipe.algorithm, recipe.count, recipe.loops, recipe.unsolvable) = (algorithm, Some(4), 20, 50);
            let source = mazec::generate(&recipe).unwrap_or_else(|error| panic!("{error}: {recipe:?}"));
            assert_eq!(source.matches("expect unsolvable").count(), 2, "{source}");
            assert_eq!(faults(&source), [""; 0], "{source}");
        }
    }
}

#[test]
fn every_board_is_drawn_in_every_format_and_with_every_search() {
    for (recipe, search) in
        recipes().into_iter().zip(["bfs", "dfs", "dijkstra", "astar", "left-hand"].into_iter().cycle())
    {
        let maze = mazec::compile(&mazec::generate(&recipe).unwrap()).unwrap().remove(0);
        let layers =
            format!("cell = 8, search = {search}, show = axes, gridlines, heat, parents, key, arrows");
        for (format, settings) in
            [(Format::Svg, &*layers), (Format::Pdf, ""), (Format::Html, ""), (Format::Png, "cell = 3")]
        {
            let mut options = PictureOptions::default();
            (options.format, options.settings) = (format, settings.to_owned());
            assert!(maze.picture(&options).unwrap().len() > 200, "{recipe:?}");
        }
        let display = maze.display(false).unwrap();
        assert!(display.contains('S') && display.contains('G'), "{display}");
    }
}

#[test]
fn the_wall_hint_points_at_the_wall_on_every_board() {
    for (source, wall) in [
        ("board hex\ngrid {\n / \\\n| S |\n \\ / \\\n  | G |\n   \\ /\n}", "5:4"),
        ("board round\ngrid {\n+-+\n|S|\n+-+-+-+\n| | |G|\n+-+-+-+\n}", "5:6"),
        ("board triangle\ngrid {\nS#G\n}", "3:2"),
        ("level { S }\nlevel { # }\nlevel { G }", "2:9"),
    ] {
        let error = mazec::compile(source).unwrap_err();
        let hint =
            error.diagnostics()[0].labels().find(|label| label.text().contains("removing")).unwrap().start();
        assert_eq!(format!("{}:{}", hint.line, hint.column), wall, "{error}");
    }
}

#[test]
fn a_faulty_board_gets_one_error_that_names_the_cause() {
    mazec("convert - --to micromouse", "board round\ngrid { S.G }").fails(2, "this maze has rings");
}

#[test]
fn names_that_an_author_chose_win_over_the_words_of_boards() {
    let source = "legend { x = floor stairs }\ngrid { SxG }\nrules { counter level = 0; action above; set level = 1 when move is above; forbid to is stairs and level = 0 }";
    assert_eq!(answer(source), Some((3, "[above]RR".to_owned())));
}

#[test]
fn a_joined_side_passes_over_what_is_outside() {
    assert_eq!(answer("wrap across\nlegend { ~ = outside }\ngrid { ~S#G~~ }"), Some((1, "L".to_owned())));
}

#[test]
fn a_layout_reads_levels_and_flags_name_them() {
    let ran = mazec("run - --layout levels,rows,cols,grid --start 1,0,1", "2 1 2\nSG\n\n#.\n0 0 0\n");
    assert_eq!(ran.out, "(1, 0, 1)\n(0, 0, 1)\n");
}
