//! Faults in a legend's entries.

use crate::base::diagnostic::{Code, Diagnostic, count, quote, replace};
use crate::base::span::Span;
use crate::language::sources::invalid_flag;
use crate::language::syntax::messages::{Noun, unknown_name};

pub fn numbers_as_what(rest: Span) -> Diagnostic {
    invalid(rest, "`numbers` can be only `cost` or `value`").label("neither of them").advise(
        "write `numbers = cost` for what entering a cell costs, or `numbers = value` for rules to read",
    )
}

pub fn range_of_words(word: Span) -> Diagnostic {
    invalid(word, "a range is of single symbols")
        .label("a word")
        .advise("give each word an entry, or write `numbers = value`")
}

pub fn negative_cost_in_legend(cost: Span) -> Diagnostic {
    invalid(cost, "a cost cannot be negative")
        .label("below 0")
        .advise("use 0 or more; a `value` may be negative")
}

pub fn number_too_large(number: Span) -> Diagnostic {
    invalid(number, "this number is too large")
        .label("past 64 bits")
        .advise(format!("the largest is {}", i64::MAX))
}

pub fn unequal_ranges(numbers: Span, symbols: u64) -> Diagnostic {
    invalid(numbers, format!("this range does not have one number for each of {}", count(symbols, "symbol")))
        .label("too many or too few")
        .advise("pair ranges of one length, as in `a..z = floor value 0..25`, or give one number for all")
}

pub fn amount_without_meaning(text: &str, word: Span, entry: Span) -> Diagnostic {
    let mended = format!("floor {}", &text[word.to(entry)]);
    Diagnostic::new(Code::UnknownName, word, format!("a meaning must come before {}", quote(&text[word])))
        .label("what kind of cell is it?")
        .advise(format!("write {}, or another meaning such as `goal`", quote(&mended)))
        .offer(replace(word.to(entry), &mended))
}

pub fn half_an_amount(text: &str, name: Span) -> Diagnostic {
    invalid(name, format!("{} is not a name", quote(&text[name])))
        .label("half of a cost or a value")
        .advise("write both the word and the number, as in `~ = floor cost 5`")
}

pub fn invalid_legend_flag(cause: Option<&Diagnostic>) -> Diagnostic {
    invalid_flag(format!(
        "cannot read `--legend`: {}",
        cause.map_or("it is not a list of entries", |cause| &cause.message)
    ))
    .advise("write it like this: `--legend 'A=start,B=goal'`")
}

/// `can_be_named` holds if the word could become the name of a wall or a floor.
pub fn unknown_meaning(
    text: &str,
    entry: Span,
    word: Span,
    can_be_named: bool,
    meanings: &[&str],
) -> Diagnostic {
    let fault = unknown_name(text, word, Noun::Meaning, meanings);
    if !can_be_named || fault.fix.is_some() {
        return fault;
    }
    let [floor, wall] = ["floor", "wall"]
        .map(|meaning| quote(&replace(word, &format!("{meaning} {}", &text[word])).applied(text, entry)));
    let help = format!("write {floor} if it can be walked on, or {wall} if not; or {}", fault.help);
    fault.advise(help)
}

pub fn invalid(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::InvalidValue, span, message)
}

pub fn backward_range(text: &str, first: Span, last: Span) -> Diagnostic {
    let turned = format!("{}..{}", &text[last], &text[first]);
    invalid(first.to(last), "this range runs backwards")
        .label("holds nothing")
        .advise(format!("write {}", quote(&turned)))
        .offer(replace(first.to(last), &turned))
}

pub fn oneway_without_direction(word: Span) -> Diagnostic {
    invalid(word, "`oneway` needs a direction")
        .label("which way?")
        .advise("add `up`, `down`, `left` or `right`, as in `> = oneway right`")
}

pub fn bridge_without_top(words: Span) -> Diagnostic {
    invalid(words, "`bridge` needs `across` or `down`").label("which passage lies on top?").advise(
        "write `bridge across` or `bridge down`; for plain floor with that name, write `floor bridge`",
    )
}

pub fn piece_on_bridge(piece: Span) -> Diagnostic {
    invalid(piece, "a piece cannot begin on a bridge")
        .label("it could lie in either passage")
        .advise("put it on a cell beside the bridge")
}

pub fn direction_as_name(text: &str, direction: Span, name: Span) -> Diagnostic {
    let [first, second] = [direction, name].map(|word| &text[word]);
    invalid(name, format!("{} is a direction, and cannot name a one-way cell", quote(second)))
        .label("after a blank")
        .advise(format!(
            "for either direction, write {}; a diagonal is written like `up-left`",
            quote(&format!("{first}|{second}"))
        ))
}

pub fn needless_argument(text: &str, before: Span, extra: Span) -> Diagnostic {
    invalid(extra, format!("unexpected {} after {}", quote(&text[extra]), quote(&text[before])))
        .label("one word too many")
        .advise("separate entries with commas or line breaks")
}

pub fn shape_without_name(meaning: Span) -> Diagnostic {
    invalid(meaning, "a shape needs a name".to_owned())
        .label("the rules could not name it")
        .advise("write the name after it, as in `B..Z = shape car`")
}
