//! Random mixtures of rules against a naive search, which has each rule written out in Rust.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::seeded;

const LEGEND: &str = "legend { m = floor cost 3, o = floor cost 0, i = floor ice, p = floor pump, f = floor fire, \
    2 = floor value 2, k = key, K = door, P = portal, > = oneway right }\nallow unused-legend-entry\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    Diagonals,
    CutCorners,
    Edge,
    Leap,
    Wait,
    Fuel,
    Bombs,
    Ice,
    Rest,
    Turns,
    NoLeft,
    Fire,
    Stride,
    Checker,
    AfterUp,
    Boat,
    Euclidean,
}
use Rule::*;

const RULES: [(Rule, &str); 17] = [
    (Diagonals, "diagonals"),
    (CutCorners, "diagonals cut-corners"),
    (Edge, "goal edge\nrules { forbid first and move is down }"),
    (Leap, "rules { leap 1 2 }"),
    (Wait, "rules { action wait }"),
    (Fuel, "rules { counter fuel = 4; set fuel = fuel - 1; set fuel = 4 when to is pump }"),
    (
        Bombs,
        "rules { counter bombs = 1; break when move is not leap; set bombs = bombs - 1 when to is wall }",
    ),
    (Ice, "rules { slide when to is ice or from is ice }"),
    (Rest, "rules { finish when not sliding and not first }"),
    (Turns, "rules { facing right; cost to.cost + angle / 45 when angle > 0 }"),
    (NoLeft, "rules { forbid turn is left }"),
    (Fire, "rules { spread fire when here is not ice }"),
    (Stride, "rules { stride max(1, from.value) }"),
    (
        Checker,
        "rules { let odd = (to.row - to.col) % 2 = 1; cost 2 when odd and cell(to.row - 1, to.col) is wall }",
    ),
    (AfterUp, "rules { forbid last is up|jump and move is right }"),
    (Boat, "rules { forbid to is \"m\" and not holds k }"),
    (Euclidean, "rules { euclidean }"),
];

type Place = (i64, i64);
/// Costs are in these units, so that equal sums of roots are equal.
const UNIT: f64 = 1e12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    at: Place,
    has_key: bool,
    fuel: i64,
    bombs: i64,
    heading: Option<Place>,
    last: Option<&'static str>,
    is_sliding: bool,
    time: usize,
}

struct Puzzle {
    rows: Vec<Vec<char>>,
    rules: Vec<Rule>,
    fire: BTreeMap<Place, usize>,
}

impl Puzzle {
    fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    fn at(&self, (row, col): Place) -> Option<char> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn all(&self, symbol: char) -> Vec<Place> {
        (0..self.rows.len() as i64)
            .flat_map(|row| (0..self.rows[0].len() as i64).map(move |col| (row, col)))
            .filter(|&it| self.at(it) == Some(symbol))
            .collect()
    }

    fn light(&mut self) {
        let (mut front, mut time) = (self.all('f'), 0);
        while self.has(Fire) && !front.is_empty() {
            self.fire.extend(front.iter().map(|&place| (place, time)));
            let around = front
                .iter()
                .flat_map(|&(row, col)| [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]);
            front = around
                .filter(|it| !matches!(self.at(*it), None | Some('#' | 'i')) && !self.fire.contains_key(it))
                .collect();
            time += 1;
        }
    }

    fn moves(&self) -> Vec<(&'static str, Place)> {
        let mut moves = vec![("D", (1, 0)), ("L", (0, -1)), ("R", (0, 1)), ("U", (-1, 0))];
        if self.has(Diagonals) || self.has(CutCorners) {
            moves.extend([("[DL]", (1, -1)), ("[DR]", (1, 1)), ("[UL]", (-1, -1)), ("[UR]", (-1, 1))]);
        }
        moves.push(("J", (0, 0)));
        if self.has(Leap) {
            moves.extend([("[U2L]", (-2, -1)), ("[U2R]", (-2, 1)), ("[UL2]", (-1, -2)), ("[UR2]", (-1, 2))]);
            moves.extend([("[DL2]", (1, -2)), ("[DR2]", (1, 2)), ("[D2L]", (2, -1)), ("[D2R]", (2, 1))]);
        }
        moves.extend(self.has(Wait).then_some(("[wait]", (0, 0))));
        moves
    }

    /// Where a move lands, which may be in a wall.
    fn landing(&self, walker: Walker, (name, (down, right)): (&str, Place)) -> Option<Place> {
        let ((row, col), here) = (walker.at, self.at(walker.at)?);
        let is_shut = |place| self.at(place) == Some('K') && !walker.has_key;
        let length = if !name.contains('2') && here == '2' && self.has(Stride) { 2 } else { 1 };
        let is_squeezed = length == 1
            && [(row + down, col), (row, col + right)]
                .into_iter()
                .any(|side| self.at(side) == Some('#') || is_shut(side));
        match name {
            "[wait]" => Some(walker.at),
            _ if here == '>' && name != "R" || name.len() == 4 && self.has(Diagonals) && is_squeezed => None,
            "J" => self.all('P').into_iter().find(|&twin| here == 'P' && twin != walker.at),
            _ => Some((row + down * length, col + right * length))
                .filter(|&to| self.at(to).is_some() && !is_shut(to)),
        }
    }

    fn make(&self, walker: Walker, step @ (name, way): (&'static str, Place)) -> Option<(Walker, i64)> {
        let at = self.landing(walker, step).filter(|_| !walker.is_sliding || walker.last == Some(name))?;
        let (from, to, is_leap) = (self.at(walker.at)?, self.at(at)?, name.contains('2'));
        let is_directed = way != (0, 0) && !is_leap;
        let bearing = |(down, right): Place| (right as f64).atan2(-down as f64).to_degrees().round() as i64;
        let turn = walker
            .heading
            .filter(|_| is_directed)
            .map_or(0, |heading| (bearing(way) - bearing(heading)).rem_euclid(360));
        let mut next = Walker {
            at,
            has_key: walker.has_key || to == 'k',
            fuel: if to == 'p' || !self.has(Fuel) { 4 } else { walker.fuel - 1 },
            bombs: walker.bombs - i64::from(to == '#'),
            heading: if is_directed { Some(way) } else { walker.heading },
            last: Some(name),
            is_sliding: false,
            time: (walker.time + 1).min(self.fire.values().copied().max().unwrap_or(0)),
        };
        let is_refused = to == '#' && name != "[wait]" && (!self.has(Bombs) || is_leap)
            || next.fuel < 0
            || next.bombs < 0
            || self.has(NoLeft) && turn > 180
            || self.has(Edge) && walker.last.is_none() && name == "D"
            || self.has(AfterUp) && matches!(walker.last, Some("U" | "J")) && name == "R"
            || self.has(Boat) && to == 'm' && !walker.has_key
            || self.fire.get(&at).is_some_and(|&time| time <= walker.time + 1);
        next.is_sliding = self.has(Ice)
            && is_directed
            && (to == 'i' || from == 'i')
            && self.landing(next, step).is_some_and(|on| self.at(on) != Some('#'));

        let entry = [('m', 3), ('o', 0)].into_iter().find(|it| it.0 == to).map_or(1, |it| it.1);
        let cost = match () {
            () if self.has(Checker)
                && (at.0 + at.1) % 2 == 1
                && matches!(self.at((at.0 - 1, at.1)), None | Some('#')) =>
            {
                2
            }
            () if self.has(Turns) && turn > 0 => entry + turn.min(360 - turn) / 45,
            () if name == "[wait]" => 1,
            () => entry,
        };
        let distance = ((at.0 - walker.at.0) as f64).hypot((at.1 - walker.at.1) as f64);
        let length = if self.has(Euclidean) && way != (0, 0) { distance } else { 1.0 };
        (!is_refused).then_some((next, cost * (length * UNIT).round() as i64))
    }

    fn is_finished(&self, Walker { at, is_sliding, last, .. }: Walker) -> bool {
        let is_edge = [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .iter()
            .any(|(down, right)| self.at((at.0 + down, at.1 + right)).is_none());
        let is_goal = self.at(at) == Some('G') || self.has(Edge) && is_edge && self.at(at) != Some('#');
        is_goal && !(self.has(Rest) && (is_sliding || last.is_none()))
    }

    /// The cost, the moves and whether they are unique. Each state is taken from the queue up to
    /// twice, which finds the two cheapest routes.
    fn solve(&self) -> Option<(i64, String, bool)> {
        let heading = self.has(Turns).then_some((0, 1));
        let start = Walker { at: self.all('S')[0], fuel: 4, bombs: 1, heading, ..Walker::default() };
        let (moves, mut taken, mut best) = (self.moves(), BTreeMap::new(), None::<(i64, String)>);
        let mut queue = BTreeSet::from([(0, 0, Vec::<usize>::new(), start)]);
        while let Some((cost, steps, route, walker)) = queue.pop_first() {
            let times = taken.entry(walker).or_insert(0);
            *times += 1;
            match best {
                Some((least, route)) if cost > least || self.is_finished(walker) => {
                    return Some((least, route, cost > least));
                }
                None if self.is_finished(walker) => {
                    best = Some((cost, route.iter().map(|&index| moves[index].0).collect()));
                }
                _ if *times > 2 => {}
                _ => queue.extend(moves.iter().enumerate().filter_map(|(index, &step)| {
                    let (next, more) = self.make(walker, step)?;
                    Some((cost + more, steps + 1, [&route[..], &[index]].concat(), next))
                })),
            }
        }
        best.map(|(cost, route)| (cost, route, true))
    }
}

/// A source, its rows and its rules.
type Case = (String, Vec<Vec<char>>, Vec<Rule>);

/// Cells from one of the `palettes`, with one of the sets of four `marks` among them, under some of the `rules`.
fn puzzle(
    palettes: &'static [&str],
    rows: Range<usize>,
    cols: Range<usize>,
    marks: &'static [&str],
    rules: &[(Rule, &'static str)],
) -> impl Strategy<Value = Case> + use<> {
    let cells = (select(palettes), rows, cols).prop_flat_map(move |(palette, rows, cols)| {
        let plain = prop::collection::vec(select(palette.chars().collect::<Vec<_>>()), rows * cols - 4);
        let marked =
            (plain, select(marks)).prop_map(|(plain, marks)| [plain, marks.chars().collect()].concat());
        marked
            .prop_shuffle()
            .prop_map(move |cells| cells.chunks(cols).map(<[char]>::to_vec).collect::<Vec<_>>())
    });
    (cells, subsequence(rules.to_vec(), 0..=rules.len().min(6))).prop_map(|(rows, mut rules)| {
        rules.dedup_by(|later, earlier| (earlier.0, later.0) == (Diagonals, CutCorners));
        let grid: String = rows.iter().map(|row| String::from_iter(row) + "\n").collect();
        let statements: String = rules.iter().map(|rule| format!("{}\n", rule.1)).collect();
        (format!("{LEGEND}grid {{\n{grid}}}\n{statements}"), rows, rules.iter().map(|rule| rule.0).collect())
    })
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn answers_agree_and_can_be_replayed(puzzle in puzzle(&["....##iipf2kK>", "....##moiipf2kK>", ".....##"], 2..5, 3..6, &["SG..", "SGPP"], &RULES)) {
        agree(puzzle)?;
    }
}

/// The dense searches take only grids of at least 16 by 16 cells.
const LARGE: Range<usize> = 16..20;

/// The rules that one tuned search or another supports.
fn among(wanted: &[Rule]) -> Vec<(Rule, &'static str)> {
    RULES.into_iter().filter(|rule| wanted.contains(&rule.0)).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_waves_agree(puzzle in puzzle(&["...#", "......#"], LARGE, LARGE, &["SG..", "SGGG"], &[])) {
        agree(puzzle)?;
    }

    #[test]
    fn the_dense_search_by_levels_agrees(puzzle in puzzle(&["......ppp###K>"], LARGE, LARGE, &["SGk."], &among(&[CutCorners, Fuel, Bombs]))) {
        agree(puzzle)?;
    }

    #[test]
    fn the_dense_search_by_costs_agrees(puzzle in puzzle(&["........##mo", "......###moK>"], LARGE, LARGE, &["SGkm"], &among(&[Diagonals, Bombs, Turns, NoLeft, AfterUp, Boat, Euclidean]))) {
        agree(puzzle)?;
    }
}

proptest! {
    // The naive search keeps the time in its states, which makes these slow.
    #![proptest_config(seeded(8))]

    #[test]
    fn the_dense_search_keeps_ahead_of_a_fire(puzzle in puzzle(&["....#"], LARGE, LARGE, &["SGf."], &among(&[Fire]))) {
        agree(puzzle)?;
    }
}

fn agree((source, rows, rules): Case) -> Result<(), TestCaseError> {
    let mut naive = Puzzle { rows, rules, fire: BTreeMap::new() };
    naive.light();
    let mut options = mazec::Options::default();
    options.allow_unsolvable = true;
    let maze = mazec::compile_with(&source, &options).unwrap().remove(0);
    let expected = naive.solve();
    prop_assert_eq!(
        maze.moves().map(|moves| (moves, maze.is_unique())),
        expected.clone().map(|it| (it.1, it.2)),
        "{}",
        source
    );
    let Some((cost, moves, is_unique)) = expected.filter(|it| !it.1.is_empty()) else { return Ok(()) };
    prop_assert!((maze.cost().unwrap().to_f64() - cost as f64 / UNIT).abs() < 1e-9);

    let claims = format!(
        "{source}walk {{ {moves} }}\nexpect arrives\nexpect moves {moves}\nexpect cost {}\nexpect unique",
        maze.cost().unwrap()
    );
    let errors: Vec<_> =
        mazec::check(&claims).into_iter().filter(|it| it.severity() == mazec::Severity::Error).collect();
    prop_assert_eq!(
        errors.iter().map(mazec::Diagnostic::code).collect::<Vec<_>>(),
        if is_unique { vec![] } else { vec!["not-unique"] }
    );

    // The rival that the message names is another route of that cost.
    let rival = errors
        .first()
        .and_then(|error| error.message().split('`').nth(3))
        .filter(|rival| !rival.contains('…'));
    if let Some(rival) = rival {
        prop_assert_ne!(rival, &moves);
        let (mut walker, mut rest) = (maze.walker(), rival);
        while let Some(next) =
            walker.possible_moves().into_iter().find(|next| rest.starts_with(&next.to_string()))
        {
            prop_assert!(!walker.has_arrived());
            walker.step(&next).unwrap();
            rest = &rest[next.to_string().len()..];
        }
        prop_assert!(
            rest.is_empty() && walker.has_arrived() && Some(walker.cost()) == maze.cost(),
            "{}{}",
            source,
            rival
        );
    }
    Ok(())
}
