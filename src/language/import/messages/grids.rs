//! The shape of a grid: its rows, spacing and stated size.

use super::how_to_define;
use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, count, quote, replace, series};
use crate::base::span::{Span, line_start};

pub fn empty_grid(span: Span) -> Diagnostic {
    Diagnostic::new(Code::NoMaze, span, "the grid has no cells")
        .label("empty")
        .advise("write its rows, one a line, as in `S.#.G`")
}

pub fn ragged_row(
    row: Span,
    surplus: Option<Span>,
    width: usize,
    usual: usize,
    example: Option<Span>,
    unit: &str,
) -> Diagnostic {
    let difference = count(width.abs_diff(usual), unit);
    let (label, help) = if width < usual { ("short", "add") } else { ("too many", "remove") };
    Diagnostic::new(
        Code::RaggedRow,
        surplus.unwrap_or(row),
        format!("this row has {}, but the others have {usual}", count(width, unit)),
    )
    .label(format!("{difference} {label}"))
    .also(example, count(usual, unit))
    .advise(format!("{help} {difference}; every row must be as wide as the rest"))
}

pub fn several_grids(first: Span, second: Span) -> Diagnostic {
    Diagnostic::new(
        Code::RaggedRow,
        second,
        "these look like separate grids, but an empty line does not end a grid",
    )
    .label("another grid?")
    .also(first, "the first")
    .advise("put each in a block of its own, as in `puzzle first { grid { S.G } }`")
}

pub fn cells_as_comment(slashes: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, slashes, "this looks like a row, but `//` begins a comment")
        .label("the rest of the line would be lost")
        .advise("put blanks between all cells, as in `/ / .`, or use another symbol for `/`")
}

fn mixed(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::MixedSpacing, span, message)
}

pub fn cells_run_together(text: &str, field: Span) -> Diagnostic {
    mixed(field, format!("{} is several cells with nothing between them", quote(&text[field])))
        .label("the other cells are separated")
        .advise(format!(
            "separate all cells in the same way, or none; if it is one cell, name it in the legend, as in {}",
            quote(&format!("\"{}\" = wall", &text[field]))
        ))
}

pub fn unequal_halves(text: &str, cell: Span) -> Diagnostic {
    mixed(cell, format!("the halves of the cell {} mean different things", quote(&text[cell])))
        .label("one wide cell")
        .advise("check that the row is not shifted, or leave out `--from wide`")
}

pub fn separator_in_packed_row(text: &str, separator: Span) -> Diagnostic {
    let help = if text[separator].trim().is_empty() {
        "a blank is floor only in a grid with no floor symbol; remove it, or write a floor symbol here"
    } else {
        "separate all cells in the same way, or none"
    };
    mixed(separator, "a separator in a grid whose cells are packed").label("not a cell").advise(help)
}

pub fn mixed_separators(separator: Span) -> Diagnostic {
    mixed(separator, "this row has two kinds of separator")
        .label("not like the row's first")
        .advise("separate all cells in the same way, and put each row on its own line")
}

pub fn tab_in_drawing(tab: Span) -> Diagnostic {
    mixed(tab, "the rows of this drawing are not indented alike")
        .label("a tab, which could be any number of cells")
        .advise("blanks are floor here, so indent every row with the same characters")
}

pub fn empty_field(span: Span, is_bare: bool) -> Diagnostic {
    Diagnostic::new(Code::EmptyField, span, "a cell is missing between these separators")
        .label("an empty field")
        .advise_by_host(|has_flags| {
            let define = how_to_define(&[(' ', "floor")], is_bare, has_flags);
            format!("fill in the cell, or remove a separator; if every empty cell is floor, {define}")
        })
}

/// Where a table has its columns' names, and the first of its rows' numbers.
pub struct TableLabels {
    pub header: Option<Span>,
    pub index: Option<Span>,
}

pub fn labelled_table(TableLabels { header, index }: TableLabels) -> Diagnostic {
    let parts = [header.map(|span| (span, "a header row")), index.map(|span| (span, "an index column"))];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    let names = series(parts.iter().map(|part| part.1), "and");
    let fault = Diagnostic::new(
        Code::ForeignFormat,
        parts[0].0,
        format!("this table has {names}, besides its cells"),
    );
    parts[1..].iter().fold(fault.label(parts[0].1), |fault, part| fault.also(part.0, part.1)).advise(
        "keep only the cells: in pandas, pass `header=False, index=False` to `to_csv`; in R, pass \
         `row.names = FALSE, col.names = FALSE` to `write.table`",
    )
}

pub fn empty_lines(text: &str, lines: &[Span]) -> Diagnostic {
    let with_break = |line: &Span| {
        let before = line_start(text, line.start);
        Span::new(before - if text[..before].ends_with("\r\n") { 2 } else { 1 }, line.end)
    };
    let label = if lines.len() == 1 {
        "a row of floor, or nothing?".to_owned()
    } else {
        format!("the first of {}", lines.len())
    };
    Diagnostic::new(Code::EmptyLine, lines[0], "an empty line inside a drawing")
        .label(label)
        .advise("blanks are floor here, so this could be a row; remove it, or draw the floor with `.`")
        .offer(Fix::offered(
            "Remove the empty lines",
            lines.iter().map(|line| Edit::new(with_break(line), "")),
        ))
}

fn wrong_size(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::WrongSize, span, message)
}

pub fn wrong_header(text: &str, first: Span, last: Span, (rows, cols): (usize, usize)) -> Diagnostic {
    let actual = format!("{} and {}", count(rows, "row"), count(cols, "column"));
    wrong_size(
        first.to(last),
        format!("the header says {} by {}, but the grid has {actual}", &text[first], &text[last]),
    )
    .label("read as the size, since it cannot be a row")
    .advise(format!("if the grid is complete, write `{rows} {cols}`"))
    .offer(replace(first.to(last), &format!("{rows} {cols}")))
}

pub fn swapped_size(text: &str, first: Span, last: Span) -> Diagnostic {
    Diagnostic::new(Code::SwappedSize, first.to(last), "the header gives the columns before the rows")
        .label("read as `columns rows`")
        .advise(format!("write `{} {}`", &text[last], &text[first]))
        .offer(Fix::safe(
            "Put the rows first",
            [Edit::new(first, &text[last]), Edit::new(last, &text[first])],
        ))
}

pub fn wrong_side(text: &str, stated: Span, actual: usize, noun: &str) -> Diagnostic {
    wrong_size(
        stated,
        format!("the header says {}, but the map has {}", quote(&text[stated]), count(actual, noun)),
    )
    .label("stated here")
    .advise(format!("if the map is complete, write `{actual}`"))
    .offer(replace(stated, &actual.to_string()))
}

pub fn exceeds_declaration(text: &str, declared: Span, actual: usize, noun: &str) -> Diagnostic {
    wrong_size(
        declared,
        format!("the array has {}, more than the {} declared", count(actual, noun), &text[declared]),
    )
    .label("declared here")
    .advise(format!("declare at least {actual}"))
    .offer(replace(declared, &actual.to_string()))
}

pub fn wrong_value_count(text: &str, rows: Option<Span>, cols: Span, values: usize) -> Diagnostic {
    let shape = format!(
        "{}rows of {}",
        rows.map_or(String::new(), |rows| format!("{} ", quote(&text[rows]))),
        quote(&text[cols])
    );
    wrong_size(
        rows.unwrap_or(cols).to(cols),
        format!("the array has {}, which do not make {shape}", count(values, "value")),
    )
    .label("the declared size cuts the list into rows")
    .advise("add or remove values, mend the size, or put each row in its own braces")
}

fn invalid_literal(span: Span, message: &str) -> Diagnostic {
    Diagnostic::new(Code::InvalidLiteral, span, message)
}

pub fn after_literal(extra: Span) -> Diagnostic {
    invalid_literal(extra, "there is more after the array")
        .label("not part of the array")
        .advise("keep only the array and its declaration")
}

pub fn uneven_literal(odd: Span) -> Diagnostic {
    invalid_literal(odd, "some rows of the array are in brackets and some are not")
        .label("not like the first row")
        .advise("write every row in the same way")
}

pub fn literal_too_deep(list: Span) -> Diagnostic {
    invalid_literal(list, "the array has more than two dimensions")
        .label("a list where a cell should be")
        .advise("a grid is a list of rows of cells")
}

pub fn empty_literal_row(list: Span) -> Diagnostic {
    invalid_literal(list, "this row of the array is empty")
        .label("no cells")
        .advise("fill it in or remove it")
}
