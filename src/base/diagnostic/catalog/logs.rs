//! Move logs, and their replay.

use super::*;
use crate::model::board::{Directions, Step};
use crate::model::rules::AddedMove;

pub fn empty_walk(span: Span) -> Diagnostic {
    Diagnostic::new(Code::NoMaze, span, "the walk has no moves")
        .label("empty")
        .advise("write moves such as `R3 D2`")
}

pub fn unknown_move(text: &str, span: Span) -> Diagnostic {
    let diagnostic = Diagnostic::new(Code::UnknownMove, span, format!("unknown move {}", quote(&text[span])))
        .label("not a move");
    if is_invisible(&text[span]) {
        return diagnostic
            .advise("this character is invisible; delete it")
            .offer(deletion(&text[span], &[span]));
    }
    if let Some(step) = Step::named(&text[span]) {
        return diagnostic
            .advise(format!("a move is one letter; write `{}`", step.letters()))
            .offer(replace(span, step.letters()));
    }
    if let Some(narrow) = text[span].chars().map(|it| ascii_twin(&it.to_string())).collect::<Option<String>>()
    {
        let fix = Fix { safe: true, ..replace(span, &narrow) };
        return diagnostic.advise(format!("this is full-width; write {}", quote(&narrow))).offer(fix);
    }
    diagnostic.advise(
        "moves are `U D L R`, `^ v < >`, `↑ ↓ ← →` or `N S W E`, and a count follows its move, as in `U4`",
    )
}

pub fn undeclared_move(text: &str, span: Span, wanted: &AddedMove) -> Diagnostic {
    let help = match wanted {
        AddedMove::Exit(_) => {
            "it is a move of a round board, where a cell has that many outward neighbours".to_owned()
        }
        AddedMove::Action(name) if ["above", "below"].contains(&name.to_ascii_lowercase().as_str()) => {
            "it is a move of a maze that has `level` blocks".to_owned()
        }
        AddedMove::Leap { down, right }
            if down.abs().max(right.abs()) > 1
                && (down.abs() == right.abs() || down.abs().min(right.abs()) == 0) =>
        {
            let length = down.abs().max(right.abs());
            format!(
                "beside a grid, `rules {{ stride 1..{length} }}` adds it; to repeat a move, put a count after it, as in `R3`"
            )
        }
        AddedMove::Leap { down, right } if down.abs().max(right.abs()) > 1 => {
            format!("beside a grid, `rules {{ leap {} {} }}` adds it", down.abs(), right.abs())
        }
        AddedMove::Leap { .. } => "a straight move has no brackets".to_owned(),
        AddedMove::Action(name) => format!(
            "a diagonal is like `[UR]`; beside a grid, {} adds a move of this name",
            quote(&format!("rules {{ action {name} }}"))
        ),
    };
    Diagnostic::new(Code::UnknownMove, span, format!("unknown move {}", quote(&text[span])))
        .label("not a move of this puzzle")
        .advise(help)
}

pub fn labelled_log(text: &str, label: Span) -> Diagnostic {
    Diagnostic::new(Code::UnknownMove, label, format!("{} is not part of a move log", quote(&text[label])))
        .label("not moves")
        .advise("write the moves alone, or inside `walk { }`")
}

pub fn mixed_moves(text: &str, odd: Span, first: Span, same_move: Option<char>) -> Diagnostic {
    let (written, first_written) = (quote(&text[odd]), quote(&text[first]));
    Diagnostic::new(
        Code::MixedMoves,
        odd,
        format!("{written} and {first_written} are from different sets of moves"),
    )
    .label("from another set")
    .also(first, "the log begins with this set")
    .advise(format!("use one set throughout; in the first, {written} is `{}`", same_move.unwrap_or_default()))
    .offer(same_move.map(|symbol| replace(odd, &symbol.to_string())))
}

/// With `could_be_total`, the number may as well be a judge's count of the moves.
pub fn misplaced_count(
    text: &str,
    number: Span,
    log: Span,
    moved_behind: Option<Vec<Edit>>,
    could_be_total: bool,
) -> Diagnostic {
    let diagnostic = Diagnostic::new(Code::MisplacedCount, number, "a count must follow what it repeats")
        .label("follows no move or group");
    let Some(edits) = moved_behind else {
        return diagnostic.advise(
            "write `R3` or `(RD)3`; a total before the log is allowed only if the log has no counts",
        );
    };
    let fix = Fix { safe: !could_be_total, ..Fix::offered("Put each count after its move", edits) };
    let mended =
        fix.applied(text, Span::new(fix.edits.first().map_or(number.start, |edit| edit.span.start), log.end));
    diagnostic.advise(format!("write {}", quote(mended.lines().next().unwrap_or_default().trim()))).offer(fix)
}

pub fn wrong_move_count(text: &str, stated: Span, actual: usize) -> Diagnostic {
    Diagnostic::new(
        Code::WrongMoveCount,
        stated,
        format!("the log has {}, not {}", count(actual, "move"), quote(&text[stated])),
    )
    .label("read as the number of moves")
    .advise(format!("if no move is missing, write `{actual}`; to repeat a move, put the count after it"))
    .offer(replace(stated, &actual.to_string()))
}

/// What stops a replayed move.
#[derive(Clone, Copy)]
pub enum Blocker<'a> {
    Edge,
    Wall(Option<Span>),
    Corner(Option<Span>),
    Door(Option<Span>, &'a str),
    OneWay(Directions),
    NoDiagonals,
    NoSuchSide,
    NoStairs,
    NoPortal,
    Forbidden(Span),
    RunsOut(Span),
    NoStride(Span),
    OutOfStride(Span),
    Spread(Span),
    RuledWall(Span),
    Lost(Span),
    /// By the piece of that name, which has moved by itself or lay in wait.
    Caught(Span, &'a str, bool),
    /// The piece of that name, and what keeps it where it is.
    Piece(&'a str, Jammed<'a>),
    Sliding(Step, Option<Span>),
}

/// Why a solid piece cannot be pushed.
#[derive(Clone, Copy)]
pub enum Jammed<'a> {
    NoPush,
    Refused(Span),
    Piece(&'a str),
    /// A phrase such as "a wall".
    Against(&'static str),
}

pub fn blocked_walk(
    written: Span,
    index: usize,
    step: &str,
    walker: LocatedCell,
    blocker: Blocker,
) -> Diagnostic {
    let mend = "mend the moves up to here, or the grid";
    let ruled = "mend the moves up to here, or the rule".to_owned();
    let with_piece = match blocker {
        Blocker::Caught(_, piece, true) => format!("lets the {} catch the walker", quote(piece)),
        Blocker::Caught(_, piece, false) => format!("loses on a cell that has {}", quote(piece)),
        Blocker::Piece(piece, Jammed::NoPush | Jammed::Refused(_)) => format!("runs into a {}", quote(piece)),
        Blocker::Piece(piece, Jammed::Piece(other)) => {
            format!(
                "pushes a {} against {} {}",
                quote(piece),
                if other == piece { "another" } else { "a" },
                quote(other)
            )
        }
        Blocker::Piece(piece, Jammed::Against(what)) => format!("pushes a {} against {what}", quote(piece)),
        _ => String::new(),
    };
    let (event, obstacle, help) = match blocker {
        Blocker::Caught(rule, ..) => (&with_piece[..], Some((rule, "so this rule holds")), mend.to_owned()),
        Blocker::Piece(_, Jammed::NoPush) => {
            (&with_piece[..], None, "only a straight step of one cell pushes".to_owned())
        }
        Blocker::Piece(_, Jammed::Refused(rule)) => {
            (&with_piece[..], Some((rule, "this does not let it push")), ruled)
        }
        Blocker::Piece(..) => (&with_piece[..], None, mend.to_owned()),
        Blocker::Edge => ("leaves the maze", None, mend.to_owned()),
        Blocker::Wall(wall) => ("hits a wall", wall.zip(Some("this wall")), mend.to_owned()),
        Blocker::Corner(wall) => (
            "cuts the corner of a wall",
            wall.zip(Some("this wall")),
            "write `diagonals cut-corners` to allow that".to_owned(),
        ),
        Blocker::Door(door, key) => {
            ("meets a locked door", door.zip(Some("this door")), format!("pick up key {} first", quote(key)))
        }
        Blocker::OneWay(way) => (
            "goes against a one-way cell",
            None,
            format!(
                "that cell can be left only by moving {}",
                series(way.words().into_iter().map(str::to_owned), "or")
            ),
        ),
        Blocker::NoSuchSide => {
            ("has no side to leave by", None, "the cell there has no side in that direction".to_owned())
        }
        Blocker::NoStairs => {
            ("leads to no level", None, "there is no level there, or no stairs join the two cells".to_owned())
        }
        Blocker::NoDiagonals => {
            ("is a diagonal", None, "add the statement `diagonals` to allow it".to_owned())
        }
        Blocker::Forbidden(rule) => ("is forbidden", Some((rule, "by this rule")), ruled),
        Blocker::RunsOut(rule) => ("takes a counter below 0", Some((rule, "by this rule")), ruled),
        Blocker::NoStride(rule) => ("has no length", Some((rule, "this is below 1 there")), ruled),
        Blocker::OutOfStride(rule) => {
            ("has the wrong length", Some((rule, "it is not in this range")), ruled)
        }
        Blocker::Spread(rule) => {
            ("comes too late", Some((rule, "this has spread to that cell by then")), ruled)
        }
        Blocker::RuledWall(rule) => ("hits a wall", Some((rule, "this makes that cell a wall")), ruled),
        Blocker::Lost(rule) => ("loses", Some((rule, "by this rule")), ruled),
        Blocker::Sliding(way, rule) => (
            "breaks off a slide",
            rule.zip(Some("this rule binds it")),
            format!("the walker must go on {} until something stops it", way.word()),
        ),
        Blocker::NoPortal => ("jumps without a portal", None, "`J` works only on a portal".to_owned()),
    };
    let diagnostic =
        Diagnostic::new(Code::BlockedWalk, written, format!("move {} of the walk {event}", index + 1))
            .label(format!("{step} from {}", walker.position))
            .also(walker.span, "the walker stands here")
            .advise(help);
    obstacle.into_iter().fold(diagnostic, |diagnostic, (span, label)| diagnostic.also(span, label))
}
