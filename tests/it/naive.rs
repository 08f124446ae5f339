//! Random mixtures of rules against a naive search, which has each rule written out in Rust.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::seeded;

const LEGEND: &str = "legend { m = floor cost 3, o = floor cost 0, i = floor ice, p = floor pump, f = floor fire, \
    2 = floor value 2, k = key, K = door, P = portal, > = oneway right, x = oneway up|down-left, \
                      $ = floor with box, c = floor with coin, M = floor with ghost, t = floor target, l = floor lever, \
                      g = floor gate }\nallow unused-legend-entry\n";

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
    Push,
    PushTwo,
    Targets,
    Coins,
    Crumble,
    Lever,
    Chase,
    Mirror,
    Drift,
    Reach,
    Clear,
    Wary,
    Blast,
    Tow,
    Glide,
    Steer,
}
use Rule::*;

const RULES: [(Rule, &str); 20] = [
    (Wary, "rules { forbid ahead is ice|wall and behind is wall and move is not right }"),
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
    (Steer, "rules { steer; facing right }"),
    (Glide, "rules { glide until here is goal|pump or distance = 3 }"),
];

const PIECE_RULES: [(Rule, &str); 13] = [
    (Push, "rules { push box }"),
    (PushTwo, "rules { push box 2 when move is not up }"),
    (Targets, "rules { finish when all box on target|edge }"),
    (Coins, "rules { take coin when move is not jump; finish when count(coin) = 0 }"),
    (Crumble, "rules { drop hole when from is pump|ice; wall when here has hole }"),
    (
        Lever,
        "rules { counter on = 0; set on = 1 - on when to is lever; wall when here is gate and on + count(box on target) = 0 }",
    ),
    (Chase, "rules { move ghost toward column, toward row when to is not goal; lose when here has ghost }"),
    (Mirror, "rules { move ghost mirrored, up when here is not ice; forbid to has ghost }"),
    (Drift, "rules { move box against when here is target }"),
    (Blast, "rules { let next = ahead; take coin|ghost at next when move is not up }"),
    (Tow, "rules { take box at behind; drop box when behind has box }"),
    (Reach, "rules { stride 1..2 }"),
    (Clear, "rules { forbid not clear }"),
];

/// The directions, each with its move of two cells.
const DIRECTIONS: [(&str, &str, Place); 8] = [
    ("D", "[D2]", (1, 0)),
    ("L", "[L2]", (0, -1)),
    ("R", "[R2]", (0, 1)),
    ("U", "[U2]", (-1, 0)),
    ("[DL]", "[D2L2]", (1, -1)),
    ("[DR]", "[D2R2]", (1, 1)),
    ("[UL]", "[U2L2]", (-1, -1)),
    ("[UR]", "[U2R2]", (-1, 1)),
];

/// To the left and to the right. Like `[wait]`, each stays on the spot.
const TURNS: [&str; 2] = ["[left]", "[right]"];

type Place = (i64, i64);
/// Costs are in these units, so that equal sums of roots are equal.
const UNIT: f64 = 1e12;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    boxes: BTreeSet<Place>,
    coins: BTreeSet<Place>,
    holes: BTreeSet<Place>,
    ghosts: BTreeSet<Place>,
    is_on: bool,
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
        let directions = &DIRECTIONS[..if self.has(Diagonals) || self.has(CutCorners) { 8 } else { 4 }];
        let lengths = |&(short, long, way)| {
            [(short, way), (long, way)].into_iter().take(1 + usize::from(self.has(Reach)))
        };
        let mut moves: Vec<_> = directions.iter().flat_map(lengths).collect();
        moves.extend(TURNS.into_iter().filter(|_| self.has(Steer)).map(|turn| (turn, (0, 0))));
        moves.push(("J", (0, 0)));
        if self.has(Leap) {
            moves.extend([("[U2L]", (-2, -1)), ("[U2R]", (-2, 1)), ("[UL2]", (-1, -2)), ("[UR2]", (-1, 2))]);
            moves.extend([("[DL2]", (1, -2)), ("[DR2]", (1, 2)), ("[D2L]", (2, -1)), ("[D2R]", (2, 1))]);
        }
        moves.extend(self.has(Wait).then_some(("[wait]", (0, 0))));
        moves
    }

    /// A locked door, or a wall that a rule makes.
    fn is_shut(&self, walker: &Walker, place: Place) -> bool {
        let is_pressed = walker.boxes.iter().any(|&it| self.at(it) == Some('t'));
        self.at(place) == Some('K') && !walker.has_key
            || walker.holes.contains(&place)
            || self.has(Lever) && self.at(place) == Some('g') && !walker.is_on && !is_pressed
    }

    fn is_open(&self, walker: &Walker, place: Place) -> bool {
        !matches!(self.at(place), None | Some('#')) && !self.is_shut(walker, place)
    }

    fn is_solid(&self, walker: &Walker, place: Place) -> bool {
        (self.has(Push) || self.has(PushTwo)) && walker.boxes.contains(&place)
    }

    /// The move as a rule sees it, and the cells that it covers.
    fn seen(&self, walker: &Walker, written: &'static str) -> (&'static str, i64) {
        match DIRECTIONS.iter().find(|it| it.0 == written || it.1 == written) {
            Some(&(short, long, _))
                if long == written || self.has(Stride) && self.at(walker.at) == Some('2') =>
            {
                (short, 2)
            }
            _ => (written, 1),
        }
    }

    /// Where a move lands, which may be in a wall or on a box.
    fn landing(&self, walker: &Walker, (written, (down, right)): (&'static str, Place)) -> Option<Place> {
        let ((row, col), here, (name, length)) = (walker.at, self.at(walker.at)?, self.seen(walker, written));
        let is_squeezed = length == 1
            && [(row + down, col), (row, col + right)].into_iter().any(|side| !self.is_open(walker, side));
        let to = match name {
            "[wait]" => return Some(walker.at),
            _ if here == '>' && name != "R" || here == 'x' && !matches!(name, "U" | "[DL]") => None,
            _ if name.len() == 4 && self.has(Diagonals) && is_squeezed => None,
            "J" => self.all('P').into_iter().find(|&twin| here == 'P' && twin != walker.at),
            _ => Some((row + down * length, col + right * length)),
        };
        to.filter(|&to| self.at(to).is_some() && !self.is_shut(walker, to))
    }

    /// The places ahead of a move and behind it, if it has a direction.
    fn in_line(walker: &Walker, to: Place, name: &str, way: Place) -> [Option<Place>; 2] {
        let way = if name == "[wait]" {
            walker.heading
        } else {
            Some(way).filter(|_| name != "J" && !name.contains('2'))
        };
        [(to, 1), (walker.at, -1)]
            .map(|((row, col), sign)| way.map(|way| (row + sign * way.0, col + sign * way.1)))
    }

    /// Moves the pieces of `next`, whose walker has landed. Returns nothing if they stop the move.
    fn rearrange(
        &self,
        walker: &Walker,
        next: &mut Walker,
        (name, length): (&str, i64),
        way: Place,
    ) -> Option<()> {
        let ahead = |(row, col): Place, (down, right): Place| (row + down, col + right);
        let (at, is_straight) = (next.at, name.len() == 1 && name != "J");
        if self.is_solid(walker, at) && name != "[wait]" {
            let most = if self.has(PushTwo) && name != "U" { 2 } else { usize::from(self.has(Push)) };
            let row = std::iter::successors(Some(at), |&it| Some(ahead(it, way)));
            let line: Vec<_> = row.take_while(|it| walker.boxes.contains(it)).take(3).collect();
            let has_room = line.iter().all(|&it| self.is_open(walker, ahead(it, way)));
            (is_straight && length == 1 && line.len() <= most && has_room).then_some(())?;
            next.boxes =
                walker.boxes.iter().map(|&it| if line.contains(&it) { ahead(it, way) } else { it }).collect();
        }
        next.coins.retain(|&coin| coin != at || name == "J");
        let [in_front, at_back] = Self::in_line(walker, at, name, way);
        if self.has(Blast) && name != "U" {
            next.coins.retain(|&coin| Some(coin) != in_front);
            next.ghosts.retain(|&ghost| Some(ghost) != in_front);
        }
        if let Some(towed) = at_back.filter(|it| self.has(Tow) && walker.boxes.contains(it)) {
            next.boxes.remove(&towed);
            next.boxes.insert(walker.at);
        }
        next.holes
            .extend((self.has(Crumble) && matches!(self.at(walker.at)?, 'p' | 'i')).then_some(walker.at));
        let go = |now: &Walker, from: Place, ways: &[Place]| {
            let mut places = ways.iter().filter(|&&way| way != (0, 0)).map(|&way| ahead(from, way));
            places.find(|&to| self.is_open(now, to) && !self.is_solid(now, to)).unwrap_or(from)
        };
        let walked = if is_straight { way } else { (0, 0) };
        if self.has(Chase) && !self.is_goal(at) {
            let chase = |&(row, col): &Place| {
                go(next, (row, col), &[(0, (at.1 - col).signum()), ((at.0 - row).signum(), 0)])
            };
            next.ghosts = next.ghosts.iter().map(chase).collect();
        }
        if self.has(Mirror) {
            let mirror = |&it: &Place| {
                if self.at(it) == Some('i') { it } else { go(next, it, &[(walked.0, -walked.1), (-1, 0)]) }
            };
            next.ghosts = next.ghosts.iter().map(mirror).collect();
        }
        if self.has(Drift) {
            let drift = |&it: &Place| {
                if self.at(it) == Some('t') { go(next, it, &[(-walked.0, -walked.1)]) } else { it }
            };
            next.boxes = next.boxes.iter().map(drift).collect();
        }
        (!(self.has(Chase) && next.ghosts.contains(&at) || self.has(Mirror) && walker.ghosts.contains(&at)))
            .then_some(())
    }

    /// A turn is a wait that looks the new way.
    fn make(&self, walker: &Walker, (written, way): (&'static str, Place)) -> Option<(Walker, i64)> {
        match (TURNS.iter().position(|&turn| turn == written), walker.heading) {
            (Some(0), _) if self.has(NoLeft) => None,
            (Some(turn), Some((down, right))) => {
                let heading = Some([(-right, down), (right, -down)][turn]);
                self.go(&Walker { heading, ..walker.clone() }, ("[wait]", way))
            }
            (_, heading) if self.has(Steer) && way != (0, 0) && heading != Some(way) => None,
            _ => self.go(walker, (written, way)),
        }
    }

    fn spelled(&self, written: &'static str) -> &'static str {
        match TURNS.iter().position(|&turn| turn == written) {
            Some(turn) => ["L", "R"][turn],
            None if self.has(Steer) && "DLRU".contains(written) => "F",
            None => written,
        }
    }

    fn go(&self, walker: &Walker, step @ (written, way): (&'static str, Place)) -> Option<(Walker, i64)> {
        let (name, length) = self.seen(walker, written);
        let mut at =
            self.landing(walker, step).filter(|_| !walker.is_sliding || walker.last == Some(name))?;
        let is_free = |&place: &Place| self.is_open(walker, place) && !self.is_solid(walker, place);
        for _ in (1..3).filter(|_| self.has(Glide) && way != (0, 0) && !name.contains('2')) {
            let goes_on = is_free(&at) && !self.is_goal(at) && self.at(at) != Some('p');
            at = self
                .landing(&Walker { at, ..walker.clone() }, step)
                .filter(|it| goes_on && is_free(it))
                .unwrap_or(at);
        }
        let (from, to, is_leap) = (self.at(walker.at)?, self.at(at)?, name.contains('2'));
        let passed = (walker.at.0 + way.0, walker.at.1 + way.1);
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
            is_on: self.has(Lever) && walker.is_on != (to == 'l'),
            ..walker.clone()
        };
        self.rearrange(walker, &mut next, (name, length), way)?;
        let [ahead, behind] =
            Self::in_line(walker, at, name, way).map(|it| it.and_then(|it| self.at(it)).unwrap_or('#'));
        let is_refused = self.has(Wary) && "i#".contains(ahead) && behind == '#' && name != "R"
            || to == '#' && name != "[wait]" && (!self.has(Bombs) || is_leap)
            || self.has(Clear)
                && length == 2
                && (!self.is_open(walker, passed) || self.is_solid(walker, passed))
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
            && self
                .landing(&next, step)
                .is_some_and(|on| self.at(on) != Some('#') && !self.is_solid(&next, on));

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

    fn is_edge(&self, (row, col): Place) -> bool {
        [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .iter()
            .any(|(down, right)| self.at((row + down, col + right)).is_none())
    }

    fn is_goal(&self, at: Place) -> bool {
        self.at(at) == Some('G') || self.has(Edge) && self.is_edge(at) && self.at(at) != Some('#')
    }

    fn is_finished(&self, walker: &Walker) -> bool {
        let is_astray = |&place: &Place| self.at(place) != Some('t') && !self.is_edge(place);
        let is_early = self.has(Rest) && (walker.is_sliding || walker.last.is_none())
            || self.has(Targets) && walker.boxes.iter().any(is_astray);
        self.is_goal(walker.at) && !is_early && walker.coins.is_empty()
    }

    /// The cost, the moves and whether they are unique. Each state is taken from the queue up to
    /// twice, which finds the two cheapest routes.
    fn solve(&self) -> Option<(i64, String, bool)> {
        let heading = (self.has(Turns) || self.has(Steer)).then_some((0, 1));
        let [boxes, mut coins, ghosts] = ['$', 'c', 'M'].map(|symbol| BTreeSet::from_iter(self.all(symbol)));
        coins.retain(|_| self.has(Coins));
        let start = Walker {
            at: self.all('S')[0],
            fuel: 4,
            bombs: 1,
            heading,
            boxes,
            coins,
            ghosts,
            ..Walker::default()
        };
        let (moves, mut taken, mut best) = (self.moves(), BTreeMap::new(), None::<(i64, String)>);
        let mut queue = BTreeSet::from([(0, 0, Vec::<usize>::new(), start)]);
        while let Some((cost, steps, route, walker)) = queue.pop_first() {
            let times = taken.entry(walker.clone()).or_insert(0);
            *times += 1;
            match best {
                Some((least, route)) if cost > least || self.is_finished(&walker) => {
                    return Some((least, route, cost > least));
                }
                None if self.is_finished(&walker) => {
                    best = Some((cost, route.iter().map(|&index| self.spelled(moves[index].0)).collect()));
                }
                _ if *times > 2 => {}
                _ => queue.extend(moves.iter().enumerate().filter_map(|(index, &step)| {
                    let (next, more) = self.make(&walker, step)?;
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
        let has_range = rules.iter().any(|rule| rule.0 == Reach);
        rules.retain(|rule| !(has_range && matches!(rule.0, Leap | Ice | Stride)));
        let is_gliding = rules.iter().any(|rule| rule.0 == Glide);
        rules.retain(|rule| !(is_gliding && matches!(rule.0, Stride | Reach | Ice | Bombs)));
        let steers = rules.iter().any(|rule| rule.0 == Steer);
        rules.retain(|rule| !(steers && matches!(rule.0, Diagonals | CutCorners | Leap | Reach | Turns)));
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

    #[test]
    fn pieces_agree_among_the_other_rules(puzzle in puzzle(&[".....#$$ttcip", "......#$Mtlgi2kKx", "....$$$tgMmi"], 2..5, 3..6, &["SG..", "SGPP", "SGMt"], &[&RULES[..], &PIECE_RULES].concat())) {
        agree(puzzle)?;
    }

    #[test]
    fn pieces_agree_among_themselves(puzzle in puzzle(&[".....#$$ttcip", "......#$Mtlgi", "....$$$tgM"], 2..5, 3..6, &["SG..", "SGPP", "SGMt"], &PIECE_RULES)) {
        agree(puzzle)?;
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// So many coins make the search skip the floor, and bound the tour that is left.
    #[test]
    fn tours_agree(puzzle in puzzle(&["........#cm>"], 3..5, 4..6, &["SGcc"], &among(&[Diagonals, Wait]))) {
        agree(with(puzzle, Coins))?;
    }

    #[test]
    fn beaten_states_are_on_no_best_route(puzzle in puzzle(&["....pp###o"], 5..9, 6..10, &["SG.."], &among(&[Bombs, Wait, Turns]))) {
        agree(with(puzzle, Fuel))?;
    }

    #[test]
    fn bounded_pushes_agree(puzzle in puzzle(&[".....tt#"], 4..6, 5..7, &["SG$$"], &among(&[Wait, Diagonals]))) {
        agree(with(with(puzzle, Push), Targets))?;
    }
}

fn with((source, rows, mut rules): Case, rule: Rule) -> Case {
    rules.push(rule);
    (format!("{source}{}\n", among(&[rule])[0].1), rows, rules)
}

/// On a smaller grid, few moves would come from the machine's table.
const LARGE: Range<usize> = 16..20;

fn among(wanted: &[Rule]) -> Vec<(Rule, &'static str)> {
    RULES.into_iter().chain(PIECE_RULES).filter(|rule| wanted.contains(&rule.0)).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_waves_agree(puzzle in puzzle(&["...#", "......#"], LARGE, LARGE, &["SG..", "SGGG"], &[])) {
        agree(puzzle)?;
    }

    #[test]
    fn counters_agree_on_large_grids(puzzle in puzzle(&["......ppp###K>"], LARGE, LARGE, &["SGk."], &among(&[CutCorners, Fuel, Bombs]))) {
        agree(puzzle)?;
    }

    #[test]
    fn costs_agree_on_large_grids(puzzle in puzzle(&["........##mo", "......###moK>"], LARGE, LARGE, &["SGkm"], &among(&[Diagonals, Bombs, Turns, NoLeft, AfterUp, Boat, Euclidean]))) {
        agree(puzzle)?;
    }
}

proptest! {
    // The naive search keeps the time in its states, which makes these slow.
    #![proptest_config(seeded(8))]

    #[test]
    fn slides_and_coins_agree_on_large_grids(puzzle in puzzle(&["........###iii", "..........###iK>"], LARGE, LARGE, &["SGPP", "SGkc"], &among(&[Diagonals, Wait, Ice, Coins]))) {
        agree(puzzle)?;
    }

    #[test]
    fn a_fire_agrees_on_large_grids(puzzle in puzzle(&["....#"], LARGE, LARGE, &["SGf."], &among(&[Fire]))) {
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
