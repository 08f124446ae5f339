//! A puzzle that is well formed, but whose answer is not the one wanted.

use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, count, quote, quoted_series, replace};
use crate::base::span::Span;
use crate::engine::space::Route;
use crate::language::compile::messages::LocatedCell;
use crate::model::board::Position;
use crate::model::problem::{GoalRegion, Problem};

const LABELLED_WALLS: usize = 8;

const IF_MEANT: &str = "if no route is meant to exist, write `expect unsolvable`";

const IF_MEANT_FLAG: &str = " or pass `--allow-unsolvable`";

const SHORTEST_WALK: &str = "; `mazec run --print moves` gives a shortest walk";

const SHOWN_MOVES: usize = 40;

/// What no route reaches.
pub enum Unreached<'a> {
    Goal(LocatedCell),
    /// The first, and how many there are.
    Goals(LocatedCell, usize),
    Key(LocatedCell, &'a str),
    AllKeys,
    Region(GoalRegion),
}

/// Where no route begins.
#[derive(Clone, Copy)]
pub struct Departure {
    pub first: LocatedCell,
    pub has_others: bool,
}

/// The walls whose removal opens a route.
pub struct Breach {
    pub count: usize,
    /// Unless it is a thin wall, which has no coordinates.
    pub first: Option<Position>,
    pub spans: Vec<Span>,
    pub edits: Option<Vec<Edit>>,
}

/// The message, and what to point at for the target.
fn lack_of_route(start: Departure, target: &Unreached) -> (String, Option<(Span, &'static str)>) {
    let (destination, end) = match *target {
        Unreached::Goal(goal) => {
            (format!("to the goal at {}", goal.position), goal.span.zip(Some("the goal")))
        }
        Unreached::Goals(first, all) => {
            (format!("to any of the {all} goals"), first.span.zip(Some("a goal")))
        }
        Unreached::Key(key, name) => {
            (format!("to key {} at {}", quote(name), key.position), key.span.zip(Some("out of reach")))
        }
        Unreached::Region(GoalRegion::Edge) => ("to the edge".to_owned(), None),
        Unreached::Region(GoalRegion::Anywhere | GoalRegion::None) => {
            ("to where it may finish".to_owned(), None)
        }
        Unreached::AllKeys => ("that picks up every key".to_owned(), None),
    };
    let origin = if start.has_others {
        "any start".to_owned()
    } else {
        format!("the start at {}", start.first.position)
    };
    (format!("there is no route from {origin} {destination}"), end)
}

/// `counter` is one that the rule reads.
pub fn ruled_out(rule: Span, counter: Option<&str>, start: Departure, target: &Unreached) -> Diagnostic {
    let counted =
        counter.map_or(String::new(), |name| format!(" look at the values that {} can take,", quote(name)));
    Diagnostic::new(Code::NoRoute, rule, lack_of_route(start, target).0)
        .label("without this rule there is one")
        .also(start.first.span, "the start")
        .advise(format!("loosen the rule,{counted} or change the grid; {IF_MEANT}"))
        .and_for_command(IF_MEANT_FLAG)
}

pub fn blocked_by_shared_rule(fault: Diagnostic, anchor: Span) -> Diagnostic {
    fault.moved_to(anchor, "this puzzle has no route")
}

pub fn pieces_not_in_place(statement: Span, finish: Span) -> Diagnostic {
    Diagnostic::new(Code::NotArrived, statement, "the walk does not leave the pieces as they must lie")
        .label("does not hold")
        .also(finish, "this does not hold at its end")
        .advise("complete the walk")
        .and_for_command(SHORTEST_WALK)
}

pub fn not_finished(statement: Span, end: LocatedCell, finish: Span) -> Diagnostic {
    Diagnostic::new(
        Code::NotArrived,
        statement,
        format!("the walk ends on a goal at {}, but may not finish there", end.position),
    )
    .label("does not hold")
    .also(finish, "this does not hold at its end")
    .advise("mend the walk, or the rule")
}

pub fn no_route(anchor: Span, start: Departure, target: &Unreached, breach: Option<Breach>) -> Diagnostic {
    let ((message, end), otherwise) = (lack_of_route(start, target), IF_MEANT);
    let mut diagnostic = match breach {
        Some(breach) => breached(message, anchor, breach, otherwise).also(start.first.span, "the start"),
        None => Diagnostic::new(Code::NoRoute, start.first.span.unwrap_or(anchor), message)
            .label("the start")
            .advise(format!(
                "look at the walls, doors, one-way cells, bridges and rules on the way; {otherwise}"
            )),
    };
    if let Some((span, label)) = end {
        diagnostic = diagnostic.also(span, label);
    }
    diagnostic.and_for_command(IF_MEANT_FLAG)
}

fn breached(message: String, anchor: Span, breach: Breach, otherwise: &str) -> Diagnostic {
    let at = |lead: &str| breach.first.map_or(String::new(), |position| format!("{lead} at {position}"));
    let (title, label, walls) = match breach.count {
        1 => (
            "Open this wall".to_owned(),
            "removing this wall opens a route".to_owned(),
            format!("the wall{}", at("")),
        ),
        all => (
            format!("Open these {all} walls"),
            format!("one of {all} walls in the way"),
            format!("{all} walls{}", at(", the first")),
        ),
    };
    let diagnostic = Diagnostic::new(Code::NoRoute, breach.spans.first().copied().unwrap_or(anchor), message)
        .label(label)
        .advise(format!("remove {walls}; {otherwise}"))
        .offer(breach.edits.map(|edits| Fix::offered(title, edits)));
    breach
        .spans
        .iter()
        .take(LABELLED_WALLS)
        .skip(1)
        .fold(diagnostic, |diagnostic, &wall| diagnostic.also(wall, "and this wall"))
}

/// The moves around index `focus`, in backticks.
pub fn moves_near(problem: &Problem, route: &Route, focus: usize) -> String {
    let moves = route.steps();
    let first = if moves.len() <= SHOWN_MOVES { 0 } else { focus.saturating_sub(SHOWN_MOVES / 4) };
    let last = moves.len().min(first + SHOWN_MOVES);
    let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };
    format!(
        "`{}{}{}`",
        ellipsis(first > 0),
        route.spelled_part(problem, first..last),
        ellipsis(last < moves.len())
    )
}

pub fn wrong_moves(
    problem: &Problem,
    stated: Span,
    actual: &Route,
    shared: usize,
    parting: LocatedCell,
    names_no_piece: bool,
) -> Diagnostic {
    let advice = if names_no_piece {
        "that move names no piece; give its cell, since a symbol works only if each played piece has its own"
    } else {
        "if the maze is right, expect those moves; `prefer` decides between routes of one length"
    };
    Diagnostic::new(
        Code::WrongMoves,
        stated,
        format!("the shortest route is {}", moves_near(problem, actual, shared)),
    )
    .label(format!("differs from it at move {}", shared + 1))
    .also(parting.span, format!("they part here, at {}", parting.position))
    .advise(advice)
    .offer((!actual.steps().is_empty()).then(|| replace(stated, &actual.spelled(problem))))
}

pub fn not_unique(
    problem: &Problem,
    statement: Span,
    routes: [&Route; 2],
    cost: Option<String>,
    shared: usize,
    parting: LocatedCell,
) -> Diagnostic {
    let [one, other] = routes.map(|route| moves_near(problem, route, shared));
    let [this_way, that_way] = routes.map(|route| route.word(problem, shared));
    Diagnostic::new(
        Code::NotUnique,
        statement,
        match cost {
            Some(cost) => format!("the cheapest route is not unique: {one} and {other} both cost {cost}"),
            None => format!(
                "the shortest route is not unique: {one} and {other} both take {}",
                count(routes[0].steps().len(), "step")
            ),
        },
    )
    .label("does not hold")
    .also(parting.span, format!("they part here: one goes {this_way}, the other {that_way}"))
    .advise(format!("block one of them after {}, or remove this claim", parting.position))
}

pub fn unexpected_route(problem: &Problem, statement: Span, route: &Route, end: LocatedCell) -> Diagnostic {
    Diagnostic::new(
        Code::UnexpectedRoute,
        statement,
        format!(
            "there is a route of {}: {}",
            count(route.steps().len(), "step"),
            moves_near(problem, route, 0)
        ),
    )
    .label("does not hold")
    .also(end.span, "it ends here")
    .advise("block the route, or remove this claim")
}

pub fn claim_needs_route(statement: Span) -> Diagnostic {
    Diagnostic::new(Code::NoRoute, statement, "this claim is about the route to the goal, but there is none")
        .label("does not hold")
        .advise("open a route, or remove this claim")
}

pub fn not_connected(statement: Span, first: LocatedCell, total: usize) -> Diagnostic {
    Diagnostic::new(
        Code::NotConnected,
        statement,
        format!("{} cannot be reached from the start", count(total, "floor cell")),
    )
    .label("does not hold")
    .also(first.span, "cut off")
    .advise(format!("open a way to {}, or make it a wall", first.position))
}

pub fn not_arrived(statement: Span, end: LocatedCell, lacking_key: Option<&str>) -> Diagnostic {
    let lack =
        lacking_key.map_or("which is not a goal".to_owned(), |key| format!("without key {}", quote(key)));
    Diagnostic::new(Code::NotArrived, statement, format!("the walk ends at {}, {lack}", end.position))
        .label("does not hold")
        .also(end.span, "the walk ends here")
        .advise("complete the walk")
        .and_for_command(SHORTEST_WALK)
}

/// `lengths` are the walk's and the answer's: costs, or else steps.
pub fn not_shortest(
    statement: Span,
    walk: Option<Span>,
    lengths: [String; 2],
    are_costs: bool,
) -> Diagnostic {
    let [walked, least] = lengths;
    let message = if are_costs {
        format!("the walk costs {walked}, but the cheapest route costs {least}")
    } else {
        format!("the walk takes {}, but the shortest route takes {least}", count(walked, "step"))
    };
    Diagnostic::new(Code::NotShortest, statement, message)
        .label("does not hold")
        .also(walk, "the walk")
        .advise("shorten the walk, or write `expect arrives` to accept one of any length")
        .and_for_command(SHORTEST_WALK)
}

/// Each door stands for all of its key's. `route` is one that needs none of the first key's.
pub fn needless_doors(
    problem: &Problem,
    statement: Span,
    doors: &[(&str, Option<Span>)],
    route: &Route,
) -> Diagnostic {
    let keys = quoted_series(doors.iter().map(|door| door.0), "or");
    let message = format!("there is a route even if the doors of key {keys} stay shut");
    let help = format!(
        "{} does without the doors of key {}; block that route, or remove them",
        moves_near(problem, route, 0),
        quote(doors[0].0)
    );
    let diagnostic =
        Diagnostic::new(Code::NeedlessDoor, statement, message).label("does not hold").advise(help);
    doors.iter().fold(diagnostic, |diagnostic, door| diagnostic.also(door.1, "not needed"))
}

pub fn not_needed(problem: &Problem, statement: Span, name: &str, route: &Route) -> Diagnostic {
    let help = if route.steps().is_empty() {
        "the puzzle is solved before any move; remove the claim".to_owned()
    } else {
        format!(
            "{} works even if such cells are walls and such pieces are fixed; block that route, or remove the claim",
            moves_near(problem, route, 0)
        )
    };
    Diagnostic::new(
        Code::NotNeeded,
        statement,
        format!("there is a route that does not need {}", quote(name)),
    )
    .label("does not hold")
    .advise(help)
}

pub fn nothing_to_need(span: Span, name: &str, known: &[&str]) -> Diagnostic {
    let help = match known {
        [] => "name some cells in the legend, as in `g = floor gate`".to_owned(),
        _ => format!("the board has {}", quoted_series(known.iter().copied(), "and")),
    };
    Diagnostic::new(Code::NotNeeded, span, format!("no cell or piece on the board is named {}", quote(name)))
        .label("not on the board")
        .advise(help)
}

pub fn tie_between_starts(
    problem: &Problem,
    statement: Span,
    routes: [(LocatedCell, &Route); 2],
) -> Diagnostic {
    let [one, other] =
        routes.map(|(start, moves)| format!("{} from {}", moves_near(problem, moves, 0), start.position));
    Diagnostic::new(
        Code::NotUnique,
        statement,
        format!("the route is not unique: {one} and {other} are equally good"),
    )
    .label("does not hold")
    .also(routes[0].0.span, "one begins here")
    .also(routes[1].0.span, "the other here")
    .advise("move one of the starts, or remove this claim")
}
