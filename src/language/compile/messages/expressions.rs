//! The names and types of rules, and what cannot be worked out.

use super::LocatedCell;
use crate::base::diagnostic::{Code, Diagnostic, quote, replace};
use crate::base::limits;
use crate::base::span::Span;
use crate::engine::messages::what_a_rule_does;
use crate::language::glossary::{Place, Word};
use crate::language::legend::messages::invalid;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::model::problem::{Fault, FaultKind};

fn wrong_type(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::WrongType, span, message)
}

pub fn number_for_condition(text: &str, span: Span) -> Diagnostic {
    wrong_type(span, "expected a condition, found a number".to_owned())
        .label("a number")
        .advise(format!("compare it, as in {}", quote(&format!("{} > 0", &text[span]))))
}

pub fn condition_for_number(text: &str, span: Span) -> Diagnostic {
    wrong_type(span, "expected a number, found a condition".to_owned())
        .label("a condition")
        .advise(format!("choose the numbers, as in {}", quote(&format!("if {} then 1 else 0", &text[span]))))
}

pub fn cell_as_value(text: &str, cell: Span) -> Diagnostic {
    wrong_type(cell, format!("{} is a cell, not a number or a condition", quote(&text[cell])))
        .label("a cell")
        .advise("follow it with `.value`, `.cost`, `.row` or `.col`, or test it, as in `to is wall`")
}

pub fn compared_with_kind(text: &str, subject: Span, kind: Span, is_negated: bool) -> Diagnostic {
    let test = format!("{} is {}{}", &text[subject], if is_negated { "not " } else { "" }, &text[kind]);
    wrong_type(subject.to(kind), format!("{} is tested with `is`, not compared", quote(&text[subject])))
        .label("only numbers can be compared")
        .advise(format!("write {}", quote(&test)))
        .offer(replace(subject.to(kind), &test))
}

pub fn move_as_value(text: &str, word: Span) -> Diagnostic {
    wrong_type(word, format!("{} is not a number or a condition", quote(&text[word])))
        .label("it can only be tested")
        .advise(format!("write `is` after it, as in {}", quote(&format!("{} is left", &text[word]))))
}

pub fn kind_as_value(text: &str, word: Span) -> Diagnostic {
    wrong_type(word, format!("{} is a kind, not a number or a condition", quote(&text[word])))
        .label("it belongs after `is`")
        .advise("test a cell or a move for it, as in `to is wall` or `move is up`")
}

pub fn not_a_cell(text: &str, span: Span) -> Diagnostic {
    wrong_type(span, format!("{} is not a cell", quote(&text[span])))
        .label("a number or a condition")
        .advise("a cell is `to`, `from`, `here`, `ahead`, `behind` or `cell(row, column)`; numbers are compared with `=`")
}

pub fn wrong_arguments(text: &str, function: Span) -> Diagnostic {
    let usage = Place::Term.named(&text[function]).map(Word::summary).unwrap_or_default();
    wrong_type(function, format!("{} has the wrong number of arguments", quote(&text[function])))
        .label("called here")
        .advise(usage.trim_end_matches('.'))
}

pub fn let_is_no_counter(text: &str, name: Span, declaration: Span) -> Diagnostic {
    wrong_type(name, format!("{} cannot be set", quote(&text[name])))
        .label("not a counter")
        .also(declaration, "a `let` only names an expression")
        .advise("declare it with `counter` if the walker carries it")
}

#[derive(Clone, Copy)]
pub enum ReadingRule {
    Counter,
    Finish,
    Lose,
    Wall,
    Spread,
    Stride,
    Glide,
    Move,
    Query,
}

/// `through` is the term itself, if `name` is a `let` that reads it.
pub fn unreadable_term(text: &str, name: Span, through: Option<Span>, rule: ReadingRule) -> Diagnostic {
    let (reader, help) = match rule {
        ReadingRule::Counter => ("a counter's first value", "there is no walker yet; `here` is the start"),
        ReadingRule::Finish => {
            ("`finish`", "it is about no move; `here` is the cell where the walker stands")
        }
        ReadingRule::Lose => {
            ("`lose`", "it reads the state after the move; `here` is the cell where the walker then stands")
        }
        ReadingRule::Wall => ("`wall`", "it is about no move; `here` is the cell that may be a wall"),
        ReadingRule::Query if text[name].eq_ignore_ascii_case("distance") => (
            "a choice of cells",
            "that is the length of a move; `here.distance` is a cell's distance from the start",
        ),
        ReadingRule::Query => ("a choice of cells", "it is about no move; `here` is the cell in question"),
        ReadingRule::Spread => {
            ("`spread`", "it does not depend on the walker; `here` is the cell that it would spread into")
        }
        ReadingRule::Stride => {
            ("`stride`", "it decides where the move lands, so it can read only `from`, `move` and the walker")
        }
        ReadingRule::Glide => {
            ("`glide`", "it decides where the move lands; `here` is the cell that it has reached")
        }
        ReadingRule::Move => (
            "a rule about a move",
            "write `from` for the cell that the move leaves, or `to` for where it lands",
        ),
    };
    Diagnostic::new(
        Code::UnreadableTerm,
        name,
        format!("{reader} cannot read {}", quote(&text[through.unwrap_or(name)])),
    )
    .label("not known here")
    .also(through, "it reads this")
    .advise(help)
}

pub fn not_in_legend(text: &str, name: Span, noun: Noun, known: &[&str]) -> Diagnostic {
    let diagnostic = unknown_name(text, name, noun, known);
    let example = if noun == Noun::Key { "b = key boat" } else { "~ = floor water" };
    let others = if known.is_empty() { String::new() } else { format!("{}, or ", diagnostic.help) };
    if diagnostic.fix.is_some() {
        diagnostic
    } else {
        diagnostic.advise(format!("{others}add it to the legend, as in `{example}`"))
    }
}

pub fn reserved_name(text: &str, name: Span) -> Diagnostic {
    invalid(name, format!("{} is a word of the language", quote(&text[name])))
        .label("cannot be declared")
        .advise("choose another name")
}

pub fn action_reads_as_move(text: &str, name: Span) -> Diagnostic {
    invalid(name, format!("{} would be read as another move", quote(&text[name])))
        .label("cannot name an action")
        .advise("choose a word such as `wait`")
}

pub fn invalid_leap(lengths: Span) -> Diagnostic {
    invalid(lengths, format!("the longer side of a leap must be from 2 to {}", limits::LEAP))
        .label("out of range")
        .advise("a knight's is `leap 1 2`; for `leap 1 1`, write the statement `diagonals cut-corners`")
}

/// Each of the two is where it is written, with what to call it. One that `is_used` lies in another file.
pub fn clash((span, name): (Span, &str), (other_span, other): (Span, &str), is_used: bool) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, span, format!("{name} cannot stand with {other}"))
        .label("this")
        .also(other_span, "is ruled out by this")
        .advise(if is_used {
            "remove what your puzzle adds, or replace the `use` with those of its rules that you want"
        } else {
            "remove one of the two"
        })
}

pub fn negative_counter(rule: Span, first: i64) -> Diagnostic {
    invalid(rule, format!("a counter is never below 0, and this begins at {first}"))
        .label("negative")
        .advise("add a constant to it, and take that off where it is read")
}

pub fn unread_name(text: &str, name: Span) -> Diagnostic {
    Diagnostic::new(Code::UnreadName, name, format!("no rule reads {}", quote(&text[name])))
        .label("never read")
        .advise("remove it, or write `allow unread-name`")
}

/// `step` is the move from that cell, if the rule is about one.
pub fn faulty_rule(fault: Fault, cell: LocatedCell, step: Option<&str>) -> Diagnostic {
    let longest = format!("a range of strides can reach {} cells; bound it with `min`", limits::STRIDE);
    let place = step.map_or("at".to_owned(), |step| format!("for the move {step} from"));
    Diagnostic::new(
        Code::FaultyRule,
        fault.span,
        format!("this {} {place} {}", what_a_rule_does(fault.kind), cell.position),
    )
    .label("cannot be worked out")
    .also(cell.span, "the walker stands here")
    .advise(match fault.kind {
        FaultKind::Overflow => "keep the number small with `min` or `%`",
        FaultKind::DivisionByZero => "guard it with `when` or `if`, which work out only what they need",
        FaultKind::NegativeCost => "a cost is 0 or more; write `max(0, …)`, or forbid such moves",
        FaultKind::LongStride => &longest,
        FaultKind::ManyPieces => {
            "the cells of the grid, times the kinds of piece that move, must be fewer than 2³²"
        }
    })
}
