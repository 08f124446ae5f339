//! Doors and pieces that keep a puzzle from being solved.

use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, count, quote};
use crate::base::span::Span;
use crate::language::compile::messages::LocatedCell;

pub fn pieces_never_in_place(finish: Span, start: Option<Span>) -> Diagnostic {
    Diagnostic::new(
        Code::NoRoute,
        finish,
        "there is no route: no order of moves leaves the pieces as they must lie",
    )
    .label("this never holds where a route could end")
    .also(start, "the start")
    .advise("move a piece, a target or a wall; if no route is meant to exist, write `expect unsolvable`")
}

/// What a piece has to do with there being no route.
pub enum PieceFault {
    /// There are so many of it, and only so many cells to put it on.
    Outnumbers(usize, usize),
    Cornered(LocatedCell),
    OutOfReach(LocatedCell),
    /// No rule could bring about what `finish` asks.
    NeverMoves,
    NeverTaken,
}

pub fn piece_in_the_way(finish: Span, name: &str, fault: &PieceFault) -> Diagnostic {
    let piece = quote(name);
    let (cause, place, help) = match *fault {
        PieceFault::Outnumbers(pieces, cells) => (
            format!(
                "{piece} has {}, and only {} to put them on",
                count(pieces, "piece"),
                count(cells, "target cell")
            ),
            None,
            format!("add {}, or remove as many pieces", count(pieces - cells, "target")),
        ),
        PieceFault::Cornered(cell) => (
            format!("the {piece} at {} stands in a corner, and can never be pushed", cell.position),
            cell.span.zip(Some("stuck here")),
            "move it out of the corner, or make its cell a target".to_owned(),
        ),
        PieceFault::OutOfReach(cell) => (
            format!("the {piece} at {} is out of reach", cell.position),
            cell.span.zip(Some("the walker never comes here")),
            "open a way to it, or remove it".to_owned(),
        ),
        PieceFault::NeverMoves => (
            format!("no rule moves {piece}"),
            None,
            format!("add the rule {}", quote(&format!("push {name}"))),
        ),
        PieceFault::NeverTaken => (
            format!("no rule takes {piece}"),
            None,
            format!("add the rule {}", quote(&format!("take {name}"))),
        ),
    };
    let fault = Diagnostic::new(
        Code::NoRoute,
        place.map_or(finish, |place| place.0),
        format!("there is no route: {cause}"),
    );
    let fault = match place {
        Some((_, label)) => fault.label(label).also(finish, "so this never holds"),
        None => fault.label("this never holds"),
    };
    fault.advise(help)
}

/// A door that can never open.
pub struct StuckDoor<'a> {
    pub door: Span,
    /// Its key, which then lies behind it.
    pub key: Option<Span>,
    pub name: &'a str,
    /// If it has no key, its symbol and that of a key that opens no door.
    pub spare_key: Option<(char, char)>,
    /// Present if those are the only two without a partner.
    pub pairing: Option<Pairing>,
}

/// The legend entries of a door and a key, and a name that could pair them.
pub struct Pairing {
    pub entries: [Span; 2],
    pub name: &'static str,
}

impl Pairing {
    fn fix(&self) -> Fix {
        let edits = self.entries.map(|entry| Edit::new(Span::at(entry.end), format!(" {}", self.name)));
        Fix::offered("Give the key and the door one name", edits)
    }
}

impl StuckDoor<'_> {
    fn cause(&self) -> String {
        match self.key {
            Some(_) => format!("key {} lies behind its own door", quote(self.name)),
            None => format!("a door needs key {}, which is not on the grid", quote(self.name)),
        }
    }

    fn diagnostic(&self, code: Code, message: String) -> Diagnostic {
        let help = match (self.key, self.spare_key) {
            (Some(_), _) => "move the key to the start's side of the door".to_owned(),
            (None, Some((door, key))) => format!(
                "a key opens only the doors with its letter or its name; to pair these two, give them one name, as in {} and {}",
                quote(&format!("{key} = key gold")),
                quote(&format!("{door} = door gold"))
            ),
            (None, None) => "add the key, or remove the door".to_owned(),
        };
        let fix = self.pairing.as_ref().filter(|_| code != Code::NoRoute).map(Pairing::fix);
        Diagnostic::new(code, self.door, message)
            .label("never opens")
            .also(self.key, "its key")
            .advise(help)
            .offer(fix)
    }
}

pub fn stuck_door(stuck: &StuckDoor) -> Diagnostic {
    stuck.diagnostic(
        if stuck.key.is_some() { Code::UnreachableKey } else { Code::DoorWithoutKey },
        stuck.cause(),
    )
}

/// Stands beside `no-route`, at the entry where the mistake was made.
pub fn unpaired_door(stuck: &StuckDoor) -> Option<Diagnostic> {
    let ([door, key], (door_symbol, key_symbol)) = (stuck.pairing.as_ref()?.entries, stuck.spare_key?);
    let [door_symbol, key_symbol] = [door_symbol, key_symbol].map(|symbol| quote(&symbol.to_string()));
    let fault = Diagnostic::new(
        Code::UnpairedDoor,
        door,
        format!("the key {key_symbol} does not open the door {door_symbol}"),
    )
    .label("has no key")
    .also(key, "opens no door")
    .advise("a key opens the doors with its letter or its name, so give these two one name");
    Some(fault.offer(stuck.pairing.as_ref().map(Pairing::fix)))
}

pub fn locked_out(first: &StuckDoor, others: &[StuckDoor]) -> Diagnostic {
    let diagnostic =
        first.diagnostic(Code::NoRoute, format!("there is no route to the goal: {}", first.cause()));
    others.iter().fold(diagnostic, |diagnostic, other| diagnostic.also(other.door, other.cause()))
}
