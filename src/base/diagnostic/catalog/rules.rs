//! Keys, doors and portals.

use super::*;
use crate::model::board::Step;

pub fn rule_on_thin_walls(span: Span) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, span, "this cannot be used in a maze with thin walls")
        .label("needs a grid of blocks")
        .advise("draw the walls as cells")
        .and_for_command(": take this out, run `mazec convert --to text`, and put it back")
}

pub fn move_needs_grid(span: Span, step: Step) -> Diagnostic {
    Diagnostic::new(
        Code::UnsupportedRule,
        span,
        format!("a maze cannot be rebuilt from the move `{}`", step.letters()),
    )
    .label("needs a grid")
    .advise("use straight moves, or add the `grid` to replay the walk on")
}

pub fn no_keys_to_collect(statement: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, statement, "`goal keys` needs a key on the grid")
        .label("there is none to collect")
        .advise("define keys with `legend { a..z = key }`, and put one on the grid")
}

pub fn unpaired_portal(cells: &[Span], symbol: char, total: usize) -> Diagnostic {
    let name = quote(&symbol.to_string());
    if total == 1 {
        return Diagnostic::new(Code::UnpairedPortal, cells[0], format!("the portal {name} has no twin"))
            .label("leads nowhere")
            .advise(format!("put a second {name} on the grid"));
    }
    Diagnostic::new(
        Code::UnpairedPortal,
        cells[2],
        format!("{total} cells are the portal {name}, which needs exactly two"),
    )
    .label("a third")
    .also(cells[0], "the first")
    .also(cells[1], "its twin")
    .advise("give each pair its own symbol, as in `legend { P..R = portal }`")
}

/// A door that can never open.
pub struct StuckDoor<'a> {
    pub door: Span,
    /// Its key, which then lies behind it.
    pub key: Option<Span>,
    pub name: &'a str,
    /// If it has no key, its symbol and that of a key that opens no door.
    pub spare_key: Option<(char, char)>,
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
        Diagnostic::new(code, self.door, message).label("never opens").also(self.key, "its key").advise(help)
    }
}

pub fn stuck_door(stuck: &StuckDoor) -> Diagnostic {
    stuck.diagnostic(
        if stuck.key.is_some() { Code::UnreachableKey } else { Code::DoorWithoutKey },
        stuck.cause(),
    )
}

pub fn locked_out(first: &StuckDoor, others: &[StuckDoor]) -> Diagnostic {
    let diagnostic =
        first.diagnostic(Code::NoRoute, format!("there is no route to the goal: {}", first.cause()));
    others.iter().fold(diagnostic, |diagnostic, other| diagnostic.also(other.door, other.cause()))
}
