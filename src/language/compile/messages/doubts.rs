//! Readings that are defensible, though the file gives evidence of another.

use super::LocatedCell;
use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, closest, quote, replace};
use crate::base::span::Span;
use crate::language::import::messages::how_to_define;
use crate::language::syntax::messages::{unbraced_block, wrap};
use crate::model::board::Position;
use crate::model::puzzle::title_statement;

const END_FLAGS: &str = ", or pass `--start` and `--goal`";

pub fn doubled_columns(pair: Span, is_bare: bool) -> Diagnostic {
    let wrap = if is_bare { " and put the rows in `grid { }`" } else { "" };
    Diagnostic::new(Code::DoubledColumns, pair, "every column is doubled, so each step sideways counts twice")
        .label("read as two cells")
        .advise_by_host(|has_flags| {
            let flag = if has_flags { ", or pass `--from wide`" } else { "" };
            format!("if a cell is two characters wide, write each once{flag}; if not, add `allow doubled-columns`{wrap}")
        })
}

/// `other` is the meaning that the odd symbol more likely has, if it has not that of the usual one.
pub fn mixed_symbols(
    odd: (char, Span),
    usual: (char, Span),
    meaning: &str,
    other: &str,
    is_bare: bool,
) -> Diagnostic {
    let [name, usual_name] = [odd.0, usual.0].map(|symbol| quote(&symbol.to_string()));
    let both = |has_flags| how_to_define(&[(usual.0, meaning), (odd.0, meaning)], is_bare, has_flags);
    Diagnostic::new(Code::MixedSymbols, odd.1, format!("{name} and {usual_name} are both read as {meaning}"))
        .label(format!("{meaning} by default"))
        .also(usual.1, format!("also {meaning}"))
        .advise_by_host(|has_flags| format!(
            "if that is right, {}; if not, give {name} its own meaning in the same way, such as `{other}`", both(has_flags)
        ))
}

pub fn touching_gaps(gaps: [LocatedCell; 2], anchor: Span) -> Diagnostic {
    let [start, goal] = gaps.map(|gap| gap.position);
    let message = format!("no ends are given, so they are the two gaps {start} and {goal}, which touch");
    Diagnostic::new(Code::GuessedEndpoint, gaps[0].span.unwrap_or(anchor), message)
        .label("taken as the start")
        .also(gaps[1].span, "taken as the goal")
        .advise("they may be one wide opening; mark the ends with `S` and `G`")
        .and_for_command(END_FLAGS)
}

pub fn unmarked_rooms(goal: Span, start: Position, end: Position) -> Diagnostic {
    Diagnostic::new(
        Code::GuessedEndpoint,
        goal,
        format!("no ends are given, so the route runs from {start} to {end}"),
    )
    .label("taken as the goal")
    .advise("a micromouse runs from the bottom left to the centre; mark the ends with `S` and `G`")
    .and_for_command(END_FLAGS)
}

pub fn word_as_moves(text: &str, line: Span, rest: Span) -> Diagnostic {
    Diagnostic::new(Code::WordAsMoves, line, format!("{} is read as moves", quote(&text[line])))
        .label("a title, or the first moves?")
        .also(rest, "these are in another case")
        .advise(format!(
            "if it is a title, write {} and put the rest in `walk {{ }}`; if not, write all moves in one case",
            quote(&title_statement(&text[line]))
        ))
}

pub fn ambiguous_header(line: Span, is_size: bool, is_bare: bool) -> Diagnostic {
    let header = if is_size { "the grid's size" } else { "the columns' numbers" };
    let way_out = |has_flags| match is_size {
        true if is_bare && has_flags => "delete it or pass `--layout 'rows cols grid'`",
        true => "delete it",
        false => "delete it, or save the table with `header=False`",
    };
    let wrap = if is_bare { " and put the rows in `grid { }`" } else { "" };
    Diagnostic::new(
        Code::AmbiguousHeader,
        line,
        format!("the first line is read as a row, but it looks like {header}"),
    )
    .label("a row, or a header?")
    .advise_by_host(|has_flags| {
        format!(
            "if it is a header, {}; if it is a row, add `allow ambiguous-header`{wrap}",
            way_out(has_flags)
        )
    })
    .offer(Fix::offered("Delete the header", [Edit::new(line, "")]))
}

pub fn idle_terrain(entry: Span, name: &str) -> Diagnostic {
    let rule = match name.to_lowercase().as_str() {
        "ice" => format!("to slide on it, add `rules {{ slide when to is {name} }}`"),
        "fire" => format!("to let it spread, add `rules {{ spread {name} }}`"),
        _ => format!("to keep the route off it, add `rules {{ forbid to is {name} }}`"),
    };
    Diagnostic::new(
        Code::IdleTerrain,
        entry,
        format!("{} is only a name here, and acts as plain floor", quote(name)),
    )
    .label("no cost, and no rule reads it")
    .advise(format!("{rule}; if it is only to be seen, add `allow idle-terrain`"))
}

pub fn idle_arrow(entry: Span, direction: &str, is_square: bool) -> Diagnostic {
    let help = if is_square {
        "add the statement `diagonals`, or remove that direction"
    } else {
        "remove that direction"
    };
    Diagnostic::new(Code::IdleTerrain, entry, format!("no move of this puzzle goes `{direction}`"))
        .label("one of its arrows cannot be followed")
        .advise(help)
}

/// Adds to a fault of a grid of 0 and 1 that these may be the other way round.
pub fn if_one_is_floor(fault: Diagnostic, is_bare: bool) -> Diagnostic {
    let others = [false, true].map(|has_flags| fault.help_for(has_flags).to_owned());
    fault.advise_by_host(|has_flags| {
        let swap = how_to_define(&[('1', "floor"), ('0', "wall")], is_bare, has_flags);
        format!(
            "`1` is read as wall; if it is floor here, {swap}. If not, {}",
            others[usize::from(has_flags)]
        )
    })
}

pub fn no_maze(span: Span, container: &str) -> Diagnostic {
    Diagnostic::new(Code::NoMaze, span, format!("the {container} has no maze"))
        .label("no `grid` or `walk` here")
        .advise("add `grid { S..G }` or `walk { R3 D2 }`; a file of rules for others to `use` needs a `caption` instead")
}

/// Unless the rest `is_sound`, the line may be something else, so the fix is only offered.
pub fn implicit_title(text: &str, line: Span, body: Option<(&str, Span)>, is_sound: bool) -> Diagnostic {
    // `title: Hall` and `grid:` are statements gone wrong, and not the title themselves.
    let labelled = text[line].split_once([':', '：']).map(|(word, rest)| (word.trim(), rest.trim()));
    let title = match (labelled, body) {
        (Some((word, title)), _) if word.eq_ignore_ascii_case("title") => title,
        (Some((word, "")), Some((keyword, lines))) if word.eq_ignore_ascii_case(keyword) => {
            let fault = unbraced_block(text, keyword, line, lines.end);
            return Diagnostic {
                code: Code::ImplicitTitle,
                severity: Code::ImplicitTitle.severity(),
                ..fault
            };
        }
        _ => &text[line],
    };
    // `use knigth` is far more likely a slip than a title.
    let set = title.split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("use"));
    if let Some(meant) = set.and_then(|(_, name)| closest(name.trim(), &crate::language::sets::names())) {
        return Diagnostic::new(Code::ImplicitTitle, line, "the first line is read as the title")
            .label("no rule set has this name")
            .advise(format!("did you mean `use {meant}`?"))
            .offer(replace(line, &format!("use {meant}")));
    }
    let statement = title_statement(title);
    let fix = body.map(|(keyword, lines)| {
        let edits = wrap(text, lines, keyword).into_iter().chain([Edit::new(line, &statement)]);
        Fix { safe: is_sound && title == &text[line], ..Fix::offered("Make it a `title` statement", edits) }
    });
    let help = match body {
        Some((keyword, _)) => {
            format!("write {}, and put the rest inside `{keyword} {{ }}`", quote(&statement))
        }
        None => "begin the line with `//` if it is only a note".to_owned(),
    };
    Diagnostic::new(Code::ImplicitTitle, line, "the first line is read as the title")
        .label("not part of the maze")
        .advise(help)
        .offer(fix)
}
