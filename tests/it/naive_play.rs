//! Random puzzles with played pieces against a naive search, which has each rule written out in Rust.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::support::seeded;

const LEGEND: &str = "legend { r = floor with red, b = floor with blue, B = shape block, t = floor target, \
                      m = floor cost 3, c = floor with coin }\nallow unused-legend-entry\n";
const DIRECTIONS: [(&str, Place); 4] = [("D", (1, 0)), ("L", (0, -1)), ("R", (0, 1)), ("U", (-1, 0))];
const SIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    All,
    Glide,
    Reach,
    Clear,
    Lengthwise,
    Fuel,
    Coins,
    Shy,
}
use Rule::*;

const RULES: [(Rule, &str); 8] = [
    (All, ""),
    (Glide, "glide until here is target"),
    (Reach, "stride 1..2"),
    (Clear, "forbid not clear"),
    (Lengthwise, "forbid mover is block and not lengthwise"),
    (Fuel, "counter fuel = 5; set fuel = fuel - 1"),
    (Coins, "take coin when mover is blue; finish when count(coin) = 0"),
    (Shy, "lose when count(blue on target) > 0"),
];

type Place = (i64, i64);
/// A piece's cells in reading order, and its symbol.
type Piece = (Vec<Place>, char);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    pieces: BTreeSet<Piece>,
    coins: BTreeSet<Place>,
    spent_fuel: usize,
}

struct Puzzle {
    cells: BTreeMap<Place, char>,
    rules: Vec<Rule>,
}

impl Puzzle {
    fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    fn all(&self, symbol: char) -> Vec<Place> {
        self.cells.iter().filter(|it| *it.1 == symbol).map(|it| *it.0).collect()
    }

    fn is_on_target(&self, position: &Position, symbol: char) -> bool {
        position.pieces.iter().any(|piece| piece.1 == symbol && self.cells[&piece.0[0]] == 't')
    }

    /// Moves one piece, and returns where its first cell lands.
    fn shift(&self, position: &mut Position, piece: &Piece, way: Place, mut length: i64) -> Option<Place> {
        let moved = |by: i64| {
            piece.0.iter().map(|&(row, col)| (row + by * way.0, col + by * way.1)).collect::<Vec<_>>()
        };
        let is_free = |cell: &Place| {
            self.cells.get(cell).is_some_and(|&symbol| symbol != '#')
                && position.pieces.iter().all(|other| other == piece || !other.0.contains(cell))
        };
        let fits = |by: i64| moved(by).iter().all(is_free);
        // The block is two cells side by side. Unlike the other pieces, it passes over nothing.
        let is_block = piece.1 == 'B';
        let is_cut_short = (is_block || self.has(Clear)) && !fits(1);
        if !fits(length) || is_cut_short || is_block && self.has(Lengthwise) && way.1 == 0 {
            return None;
        }
        while self.has(Glide) && self.cells[&moved(length)[0]] != 't' && fits(length + 1) {
            length += 1;
        }
        let cells = moved(length);
        let landing = cells[0];
        position.pieces.remove(piece);
        position.pieces.insert((cells, piece.1));
        position.coins.retain(|&coin| coin != landing || piece.1 != 'b');
        Some(landing)
    }

    /// Each move with its cost and its result, in the order that breaks ties.
    fn moves(&self, from: &Position) -> Vec<(String, i64, Position)> {
        let mut moves = Vec::new();
        let start = Position { spent_fuel: from.spent_fuel + usize::from(self.has(Fuel)), ..from.clone() };
        for (name, way) in DIRECTIONS.into_iter().filter(|_| self.has(All)) {
            let (mut next, mut pieces) = (start.clone(), Vec::from_iter(&from.pieces));
            pieces.sort_by_key(|piece| piece.0.iter().map(|cell| -(cell.0 * way.0 + cell.1 * way.1)).min());
            let shifted = pieces.into_iter().filter_map(|piece| self.shift(&mut next, piece, way, 1)).count();
            moves.extend((shifted > 0).then(|| (name.to_owned(), 1, next)));
        }
        for piece in from.pieces.iter().filter(|_| !self.has(All)) {
            for (name, way) in DIRECTIONS {
                for (length, count) in [(1, ""), (2, "2")].into_iter().take(1 + usize::from(self.has(Reach)))
                {
                    let mut next = start.clone();
                    if let Some(landing) = self.shift(&mut next, piece, way, length) {
                        let ((row, col), cost) =
                            (piece.0[0], if self.cells[&landing] == 'm' { 3 } else { 1 });
                        moves.push((format!("[{row},{col}:{name}{count}]"), cost, next));
                    }
                }
            }
        }
        moves.retain(|(.., next)| next.spent_fuel <= 5 && !(self.has(Shy) && self.is_on_target(next, 'b')));
        moves
    }

    /// The least cost, the first route of that cost with the fewest moves, and whether it is the only one of that cost.
    fn solve(&self) -> Option<(i64, String, bool)> {
        let singles = ['r', 'b']
            .into_iter()
            .flat_map(|symbol| self.all(symbol).into_iter().map(move |cell| (vec![cell], symbol)));
        let start = Position {
            pieces: singles.chain([(self.all('B'), 'B')]).collect(),
            coins: self.all('c').into_iter().filter(|_| self.has(Coins)).collect(),
            spent_fuel: 0,
        };
        let mut queue = BTreeSet::from([(0, 0, Vec::new(), String::new(), start)]);
        let (mut visits, mut best) = (BTreeMap::<Position, Vec<i64>>::new(), None::<(i64, String, bool)>);
        while let Some((cost, length, ranks, log, position)) = queue.pop_first() {
            let costs = visits.entry(position.clone()).or_default();
            if best.as_ref().is_some_and(|best| best.0 < cost) {
                break;
            } else if costs.len() == 2 || costs.first().is_some_and(|&first| first < cost) {
                continue;
            }
            costs.push(cost);
            if self.is_on_target(&position, 'r') && position.coins.is_empty() {
                best = Some(best.map_or((cost, log, true), |best| (best.0, best.1, false)));
                continue;
            }
            for (rank, (written, more, next)) in self.moves(&position).into_iter().enumerate() {
                queue.insert((
                    cost + more,
                    length + 1,
                    [&ranks[..], &[rank]].concat(),
                    log.clone() + &written,
                    next,
                ));
            }
        }
        best
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn played_pieces_agree_with_a_naive_search(
        others in Just(Vec::from_iter("rbbt#mc.......".chars())).prop_shuffle(),
        (row, col) in (0..SIDE, 0..SIDE - 1),
        mut chosen in subsequence(RULES.to_vec(), 0..=4),
    ) {
        let has_plain_lengths = chosen.iter().any(|it| matches!(it.0, All | Glide));
        chosen.retain(|it| it.0 != Reach || !has_plain_lengths);
        let mut symbols = others;
        symbols.splice(row * SIDE + col..row * SIDE + col, ['B'; 2]);
        let place = |index: usize| ((index / SIDE) as i64, (index % SIDE) as i64);
        let naive = Puzzle {
            cells: symbols.iter().enumerate().map(|(index, &symbol)| (place(index), symbol)).collect(),
            rules: chosen.iter().map(|it| it.0).collect(),
        };
        let source = format!(
            "{LEGEND}grid {{\n{}\n}}\nrules {{\nplay {}red|blue|block\nfinish when all red on target\n{}\n}}\n",
            Vec::from_iter(symbols.chunks(SIDE).map(String::from_iter)).join("\n"),
            if naive.has(All) { "all " } else { "" },
            Vec::from_iter(chosen.iter().map(|it| it.1)).join("\n"),
        );
        let mut options = mazec::Options::default();
        options.allow_unsolvable = true;
        let maze = mazec::compile_with(&source, &options).unwrap().remove(0);
        let found = maze.moves().map(|moves| (maze.cost().unwrap().to_f64() as i64, moves, maze.is_unique()));
        prop_assert_eq!(&found, &naive.solve(), "{}", source);
        if let Some((cost, moves, _)) = found {
            let claims = format!("{source}walk {{ {moves} }}\nexpect shortest\nexpect cost {cost}");
            prop_assert!(mazec::compile(&claims).is_ok(), "{}", claims);
        }
    }
}
