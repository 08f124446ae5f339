//! Walks that cannot be replayed.

use crate::base::diagnostic::{Code, Diagnostic, quote, series};
use crate::base::span::Span;
use crate::language::compile::messages::LocatedCell;
use crate::model::board::{Axis, Directions, Step};

/// What stops a replayed move.
#[derive(Clone, Copy)]
pub enum Blocker<'a> {
    Edge,
    Wall(Option<Span>),
    Corner(Option<Span>),
    Door(Option<Span>, &'a str),
    OneWay(Directions),
    Bridge(Axis),
    NoDiagonals,
    NoSuchSide,
    NoStairs,
    NoPortal,
    NoPiece,
    AllStay,
    Forbidden(Span),
    RunsOut(Span),
    NoStride(Span),
    OutOfStride(Span),
    Spread(Span),
    Endless(Span),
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
    Stands,
    Refused(Span),
    Piece(&'a str),
    /// A phrase such as "a wall".
    Against(&'static str),
}

/// Who makes a move.
#[derive(Clone, Copy)]
pub enum Mover<'a> {
    Walker(LocatedCell),
    Piece(&'a str, LocatedCell),
    /// No one piece, since the move is for all of them or names none.
    Nobody,
}

pub fn blocked_walk(written: Span, index: usize, step: &str, mover: Mover, blocker: Blocker) -> Diagnostic {
    let mend = "mend the moves up to here, or the grid";
    let ruled = "mend the moves up to here, or the rule".to_owned();
    let with_piece = match blocker {
        Blocker::Caught(_, piece, true) => format!("lets the {} catch the walker", quote(piece)),
        Blocker::Caught(_, piece, false) => format!("loses on a cell that has {}", quote(piece)),
        Blocker::Piece(piece, Jammed::NoPush | Jammed::Stands | Jammed::Refused(_)) => {
            format!("runs into a {}", quote(piece))
        }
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
        Blocker::NoPiece => ("names no piece that can be moved", None, "give the cell where such a piece stands by then; a symbol works only if each played piece has its own".to_owned()),
        Blocker::AllStay => ("moves no piece", None, mend.to_owned()),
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
        Blocker::Bridge(axis) => {
            let [one, other] = axis.steps().map(Step::word);
            ("turns on a bridge", None, format!("the passage that the walk is in leads only {one} and {other}"))
        }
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
        Blocker::Endless(rule) => {
            ("comes round to where it began", Some((rule, "nothing stops this")), mend.to_owned())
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
    let (label, stand) = match mover {
        Mover::Walker(cell) => (format!("{step} from {}", cell.position), cell.span),
        Mover::Piece(name, cell) => (format!("the {} at {} is stopped", quote(name), cell.position), None),
        Mover::Nobody => (step.to_owned(), None),
    };
    let diagnostic =
        Diagnostic::new(Code::BlockedWalk, written, format!("move {} of the walk {event}", index + 1))
            .label(label)
            .also(stand, "the walker stands here")
            .advise(help);
    obstacle.into_iter().fold(diagnostic, |diagnostic, (span, label)| diagnostic.also(span, label))
}
