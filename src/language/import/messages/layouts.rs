//! Layouts, and input that does not keep to one.

use crate::base::diagnostic::{Code, Diagnostic, closest, count, quote, replace};
use crate::base::span::Span;
use crate::language::legend::messages::invalid;
use crate::language::syntax::messages::EXAMPLE;
use crate::model::puzzle::Holds;

pub fn repeated_layout_part(text: &str, part: Span, first: Span) -> Diagnostic {
    let message = format!("{} repeats what {} gives", quote(&text[part]), quote(&text[first]));
    Diagnostic::new(Code::Duplicate, part, message)
        .label("the second")
        .also(first, "the first")
        .advise("list each part of a case once, and give each other number a name of its own")
}

pub fn late_layout_part(text: &str, part: Span, place: &str) -> Diagnostic {
    invalid(part, format!("{} must come {place}", quote(&text[part])))
        .label("too late")
        .advise(format!("list the parts in the input's order, {EXAMPLE}"))
}

/// The fault, if the name of a number looks like the part that the layout lacks.
pub fn misspelt_layout_part(text: &str, name: Span, missing: &str) -> Option<Diagnostic> {
    closest(&text[name], &[missing])?;
    Some(
        invalid(name, format!("the layout has no `{missing}`"))
            .label("read as the name of a number")
            .advise(format!("did you mean `{missing}`?"))
            .offer(replace(name, missing)),
    )
}

pub fn missing_layout_part(whole: Span, missing: &str) -> Diagnostic {
    invalid(whole, format!("the layout has no `{missing}`"))
        .label("incomplete")
        .advise(format!("a case needs a `grid`, both `rows` and `cols`, or only a `walk`, {EXAMPLE}"))
}

pub fn uncounted_walls(part: Span, count: &str) -> Diagnostic {
    Diagnostic::new(Code::UnknownName, part, format!("no number before the walls is called {}", quote(count)))
        .label("how many are there?")
        .advise("name the number of walls where the input has it, as in `rows cols n walls(n)`")
}

pub fn walls_beside_grid(walls: Span, grid: Span) -> Diagnostic {
    invalid(walls, "a layout cannot have both a `grid` and a list of walls".to_owned())
        .label("lists the walls")
        .also(grid, "draws them")
        .advise("keep the one that the input has")
}

pub fn negative_wall_count(count: Span, case: usize) -> Diagnostic {
    invalid(count, format!("case {case} cannot have a negative number of walls"))
        .label("the number of walls")
        .advise("check that the layout lists what the input holds")
}

fn wrong_size(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::WrongSize, span, message)
}

/// For a fault that a row too many in the grid before would cause.
fn after_grid(fault: Diagnostic, rows: Option<Span>, advice: &str) -> Diagnostic {
    let or_rows =
        if rows.is_some() { ", and that the grid before has no more rows than it should" } else { "" };
    fault.also(rows, "the rows of the grid before").advise(format!("{advice}{or_rows}"))
}

pub fn not_a_number(
    text: &str,
    word: Span,
    holds: &Holds,
    case: Option<usize>,
    last_rows: Option<Span>,
) -> Diagnostic {
    let of_case = case.map_or(String::new(), |case| format!(" of case {case}"));
    let message =
        format!("expected a whole number for `{}`{of_case}, found {}", holds.word(), quote(&text[word]));
    let fault = invalid(word, message).label("the layout puts a number here");
    after_grid(fault, last_rows, "check that the layout lists what the input holds")
}

pub fn surplus_numbers(surplus: Span, case: usize, last_rows: Option<Span>) -> Diagnostic {
    let message = format!("there is more before the grid of case {case} than the layout lists");
    let fault = wrong_size(surplus, message).label("the grid should begin on the next line");
    after_grid(fault, last_rows, "check that the layout has a word for each number")
}

pub fn case_breaks_off(end: usize, case: usize, missing: &Holds) -> Diagnostic {
    wrong_size(Span::at(end), format!("the input ends before `{}` of case {case}", missing.word()))
        .label("it ends here")
        .advise("complete the case, or check that the layout lists what the input holds")
}

/// `next` is a line of numbers that stands where a row should.
pub fn too_few_rows(text: &str, stated: Span, case: usize, found: usize, next: Option<Span>) -> Diagnostic {
    wrong_size(stated, format!("case {case} should have {}, but has {found}", count(&text[stated], "row")))
        .label("stated here")
        .also(next, "not a row")
        .advise("mend the size or the grid, or check that the layout lists what the input holds")
}

pub fn wrong_case_width(
    text: &str,
    row: Span,
    width: usize,
    stated: Span,
    case: usize,
    is_swapped: bool,
) -> Diagnostic {
    let message = format!(
        "this row has {}, but case {case} should have {}",
        count(width, "cell"),
        count(&text[stated], "column")
    );
    wrong_size(row, message).label(count(width, "cell")).also(stated, "stated here").advise(if is_swapped {
        "if the input gives the two sizes the other way round, swap `rows` and `cols` in the layout"
    } else {
        "mend the row or the size; if this is no row, the grid has fewer rows than it should"
    })
}

pub fn empty_case(zero: Span, case: usize) -> Diagnostic {
    wrong_size(zero, format!("case {case} has the size 0"))
        .label("no cells")
        .advise("a size of 0 ends the input only where the layout has no `cases`")
}

pub fn missing_cases(text: &str, stated: Span, found: usize) -> Diagnostic {
    wrong_size(stated, format!("the input should have {}, but has {found}", count(&text[stated], "case")))
        .label("stated here")
        .advise(format!("if no case is missing, write `{found}`"))
        .offer(replace(stated, &found.to_string()))
}

pub fn more_than_stated(text: &str, stated: Span, extra: Span, last_rows: Option<Span>) -> Diagnostic {
    let fault = wrong_size(extra, format!("the input goes on after its {}", count(&text[stated], "case")));
    after_grid(
        fault.label("not part of any case").also(stated, "stated here"),
        last_rows,
        "check the number of cases",
    )
}

pub fn unread_input(unread: Span, zero: Span) -> Diagnostic {
    Diagnostic::new(Code::UnreadInput, unread, "the input goes on after the size 0 that ends it")
        .label("not read")
        .also(zero, "the end")
        .advise("remove the rest, or check that the grid before has no more rows than it should")
}

/// `fitting` is a layout that would read it, and the cases that it would find.
pub fn several_cases(first_line: Span, fitting: Option<(&str, usize)>) -> Diagnostic {
    let cases = fitting.map_or("several cases".to_owned(), |(_, cases)| count(cases, "case"));
    Diagnostic::new(Code::NeedsLayout, first_line, format!("this looks like a judge's input with {cases}"))
        .label("no layout says what the numbers are")
        .advise_by_host(|has_flags| match fitting {
            _ if !has_flags => {
                "keep only the rows of one grid, or put each in a block, as in `puzzle first { grid { S.G } }`".to_owned()
            }
            Some((words, _)) => format!("if these are its parts, pass `--layout '{words}'`"),
            None => "list its parts in order, as in `--layout 'cases rows cols grid'`".to_owned(),
        })
}
