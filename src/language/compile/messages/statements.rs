//! Statements that are misplaced or repeated, or whose values do not fit.

use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, closest, quote, replace};
use crate::base::span::Span;
use crate::language::legend::messages::invalid;
use crate::model::board::Step;
use crate::model::puzzle::Moments;
use crate::model::puzzle::{Color, Quantity};

pub fn claim_needs_number(word: Span, name: &str) -> Diagnostic {
    Diagnostic::new(Code::Syntax, word, format!("`expect {name}` needs a number or a range"))
        .label("how many?")
        .advise(format!(
            "write `expect {name} 3`, `expect {name} 3..5`, `expect {name} 3..` or `expect {name} ..5`"
        ))
}

pub fn needs_what(word: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, word, "`expect needs` takes the name of a kind of cell or piece")
        .label("needs what?")
        .advise("write a name from the legend, as in `expect needs gate`")
}

pub fn claim_takes_no_number(text: &str, word: Span, range: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, range, format!("`expect {}` takes no number", &text[word]))
        .label("not part of the claim")
        .advise("remove it, or claim a measure, as in `expect steps 8`")
}

pub fn outside_puzzle(head: Span, keyword: &str) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, head, format!("`{keyword}` must stand inside a `puzzle` block"))
        .label("belongs to no puzzle")
        .advise("only `caption`, `board`, `wrap`, `layout`, `legend`, `moves`, `rebuild`, `bumps`, `origin`, `prefer`, `diagonals`, `rules`, `use`, `style`, `figure` and `allow` can be shared")
}

pub fn inside_figure(head: Span, keyword: &str) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, head, format!("`{keyword}` cannot stand inside a `figure`"))
        .label("a figure holds only `title`, `caption`, `walk`, `style`, `label` and `shade`")
        .advise("move it out of the figure")
}

pub fn needs_grid(text: &str, head: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, head, format!("{} needs a grid", quote(&text[head])))
        .label("this puzzle has only a walk")
        .advise(
            "a rebuilt maze runs from where the walk begins to where it ends; remove this, or add a `grid`",
        )
}

pub fn nothing_to_replay(statement: Span, claim: &str) -> Diagnostic {
    Diagnostic::new(
        Code::MisplacedStatement,
        statement,
        format!("`expect {claim}` needs both a grid and a walk"),
    )
    .label("there is nothing to replay")
    .advise("add the missing `grid { }` or `walk { }`, or remove this line")
    .and_for_command("; `--walk` can give the moves too")
}

pub fn duplicate_statement(head: Span, first: Span, keyword: &str) -> Diagnostic {
    let help = match keyword {
        "grid" | "walk" => "to keep both, put each in its own `puzzle NAME { }` block",
        "start" => "remove one of them, or write `start several`",
        _ => "remove one of them",
    };
    Diagnostic::new(Code::Duplicate, head, format!("a puzzle can have only one `{keyword}`"))
        .label("the second")
        .also(first, "the first")
        .advise(help)
}

pub fn duplicate_name(text: &str, name: Span, first: Span, noun: &str) -> Diagnostic {
    Diagnostic::new(Code::Duplicate, name, format!("two {noun}s are named {}", quote(&text[name])))
        .label("the second")
        .also(first, "the first")
        .advise("rename one of them")
}

pub fn cannot_allow_error(text: &str, name: Span) -> Diagnostic {
    let help = match text[name].to_ascii_lowercase().as_str() {
        "no-route" => "write `expect unsolvable` if the maze should have no route",
        _ => "only warnings can be allowed; remove this line and mend the error",
    };
    invalid(name, format!("{} is an error, not a warning", quote(&text[name])))
        .label("cannot be silenced")
        .advise(help)
}

pub fn invalid_origin(value: Span) -> Diagnostic {
    invalid(value, "the origin must be 0 or 1")
        .label("neither 0 nor 1")
        .advise("write `origin 1` to count from 1")
}

pub fn invalid_order(written: Span, moves: &[Step]) -> Diagnostic {
    let mut order: Vec<&str> = Vec::new();
    for step in moves.iter().take(64).chain(&Step::STRAIGHT).filter(|step| step.is_straight()) {
        order.extend((!order.contains(&step.letters())).then_some(step.letters()));
    }
    invalid(written, "`prefer` must name each of the four directions once")
        .label("not all four, once each")
        .advise(format!("write `prefer {}`", order.join(" ")))
        .offer(replace(written, &order.join(" ")))
}

/// What a setting's number must be.
pub fn fitting_amount(quantity: Quantity) -> String {
    let on_paper = if quantity.is_length() { " pixels, or a length in `mm`, `cm`, `in` or `pt`" } else { "" };
    format!("a whole number from {} to {}{on_paper}", quantity.range().start(), quantity.range().end())
}

pub fn invalid_measure(value: Span, quantity: Quantity) -> Diagnostic {
    let name = <&str>::from(quantity);
    invalid(value, format!("`{name}` must be {}", fitting_amount(quantity)))
        .label("not such a number")
        .advise(format!("write a plain number, as in `{name} = 32`"))
}

pub fn not_a_color(written: &str) -> String {
    format!("{} is not a colour", quote(written))
}

pub fn invalid_moments(value: Span) -> Diagnostic {
    invalid(value, format!("`moments` must be {}", Moments::CHOICES))
        .label("not a number of stills")
        .advise("to show one moment, write `at` and the number of its move")
}

pub fn invalid_stars(value: Span) -> Diagnostic {
    invalid(value, "`stars` must be from 0 to 5, or `auto`")
        .label("not a number of stars")
        .advise("`auto` follows the measure `difficulty`")
}

pub fn not_an_icon(text: Span) -> Diagnostic {
    invalid(text, "an icon is a picture file, or a text of one to four characters")
        .label("neither")
        .advise("name a file that ends in `.png`, `.jpg` or `.svg`, or use `label` for a longer text")
}

pub fn not_a_backdrop(text: Span) -> Diagnostic {
    invalid(text, "a backdrop is a picture file").label("this names none").advise(
        "name a file that ends in `.png`, `.jpg` or `.svg`; for a colour, set `background` in a `style`",
    )
}

pub fn no_font_named(value: Span) -> Diagnostic {
    invalid(value, "this names no font").label("empty").advise("name a family, as in `font = \"Noto Serif\"`")
}

pub fn invalid_language(value: Span) -> Diagnostic {
    invalid(value, "this is not the code of a language")
        .label("not two or three letters")
        .advise(format!("write {LANGUAGE_CODES}"))
}

pub const LANGUAGE_CODES: &str = "a code such as `en`, `de`, `zh` or `zh-TW`";

pub fn invalid_color(value: Span, written: &str) -> Diagnostic {
    let diagnostic = invalid(value, not_a_color(written)).label("not a CSS colour");
    match closest(written, &Color::names()) {
        Some(meant) => diagnostic.advise(format!("did you mean `{meant}`?")).offer(replace(value, meant)),
        None => diagnostic.advise("use a CSS name such as `gold`, or a colour such as `#d33`"),
    }
}

pub fn unused_legend_entry(text: &str, entry: Span) -> Diagnostic {
    let after =
        Span::new(entry.end, text.len()).trim_start(text, |symbol| matches!(symbol, ' ' | '\t' | ','));
    Diagnostic::new(Code::UnusedLegendEntry, entry, format!("no cell uses {}", quote(&text[entry])))
        .label("never used")
        .advise("remove it, or write `allow unused-legend-entry`; symbols are case-sensitive")
        .offer(Fix::offered("Remove the entry", [Edit::new(Span::new(entry.start, after.start), "")]))
}
