//! Choices of cells, and an author's own measures.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::limits;
use crate::base::span::Span;

pub fn finding_in_rule(text: &str, word: Span) -> Diagnostic {
    Diagnostic::new(
        Code::UnreadableTerm,
        word,
        format!("a rule cannot read {} of a cell", quote(&text[word])),
    )
    .label("known only once the rules have been applied")
    .advise("only `shade`, `outline` and `measure` can read it; to count the moves so far, add a `counter`")
}

pub fn finding_of_other_cell(text: &str, word: Span, cell: Span) -> Diagnostic {
    Diagnostic::new(
        Code::UnreadableTerm,
        cell,
        format!("only `here` can be asked for {}", quote(&text[word])),
    )
    .label("another cell")
    .advise("write `here`, which is each cell in turn")
}

pub fn distance_is_no_whole_number(word: Span) -> Diagnostic {
    Diagnostic::new(Code::UnreadableTerm, word, "under `euclidean`, a distance is no whole number")
        .label("cannot be read")
        .advise("write `here is reached`, or show the distances with `style { show = distances }`")
}

pub fn measure_name_is_taken(text: &str, name: Span) -> Diagnostic {
    let written = &text[name];
    Diagnostic::new(Code::InvalidValue, name, format!("`--print` or `expect` already has {}", quote(written)))
        .label("taken")
        .advise(format!("choose another name, such as {}", quote(&format!("my-{written}"))))
}

pub fn count_takes_no_number(number: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, number, "`count` is followed by `when`")
        .label("expected `when` before this")
        .advise("write `count when CONDITION`, or add numbers up with `sum NUMBER`")
}

pub fn total_needs_number(text: &str, total: Span) -> Diagnostic {
    let word = text[total].to_lowercase();
    Diagnostic::new(Code::Syntax, total, format!("`{word}` needs a number of each cell"))
        .label("of what?")
        .advise(format!("write it like this: `{word} here.value when here is route`"))
}

pub fn too_many_queries(query: Span) -> Diagnostic {
    Diagnostic::new(
        Code::LimitExceeded,
        query,
        format!("a puzzle can choose cells by a formula {} times", limits::QUERIES),
    )
    .label("one too many")
    .advise("join some conditions with `or`")
}

pub fn claim_is_never_negative(range: Span, name: &str) -> Diagnostic {
    Diagnostic::new(Code::InvalidValue, range, format!("`expect {name}` takes no negative number"))
        .label("negative")
        .advise("if no route is meant to exist, write `expect unsolvable`")
}

pub fn own_measure_is_whole(number: Span) -> Diagnostic {
    Diagnostic::new(
        Code::InvalidValue,
        number,
        "a measure of your own is a whole number of at most 38 digits",
    )
    .label("not such a number")
    .advise("write a whole number, or a range such as `2..5`")
}
