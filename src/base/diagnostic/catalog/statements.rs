use super::*;
use crate::model::board::Step;
use crate::model::puzzle::{Color, Quantity};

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

/// What a name was meant to name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Noun {
    #[strum(to_string = "thing")]
    Subject,
    Word,
    Board,
    Claim,
    #[strum(to_string = "kind of diagonal")]
    Diagonal,
    Direction,
    #[strum(to_string = "kind of glyph")]
    Glyphs,
    Layer,
    Meaning,
    Rule,
    #[strum(to_string = "rule set")]
    RuleSet,
    Search,
    Setting,
    #[strum(to_string = "field of a cell")]
    Field,
    #[strum(to_string = "kind of cell")]
    CellKind,
    #[strum(to_string = "kind of move")]
    MoveKind,
    #[strum(to_string = "kind of turn")]
    TurnKind,
    Key,
    #[strum(to_string = "kind of wall")]
    Walls,
    Piece,
    Way,
    Symbol,
    Counter,
    Function,
    Name,
    Theme,
    Warning,
}

pub fn unknown_name(text: &str, name: Span, noun: Noun, known: &[&str]) -> Diagnostic {
    let written = text[name].trim_matches('"');
    let diagnostic = Diagnostic::new(Code::UnknownName, name, format!("unknown {noun} {}", quote(written)))
        .label("not known");
    match closest(written, known) {
        Some(meant) => diagnostic.advise(format!("did you mean `{meant}`?")).offer(replace(name, meant)),
        None if noun == Noun::Diagonal => diagnostic
            .advise("write `diagonals` alone to allow them, `diagonals cut-corners` to pass walls too, or no such line to forbid them"),
        None if noun == Noun::Warning && written.to_lowercase().starts_with("diagonal") => {
            diagnostic.advise("`allow` silences a warning; to allow diagonal moves, write `diagonals` alone")
        }
        None if known.is_empty() => diagnostic.advise(format!("there is no {noun} yet; a name is declared before its use")),
        None => diagnostic.advise(format!("use {}", quoted_series(known.iter().take(24), "or"))),
    }
}

pub(super) fn invalid(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::InvalidValue, span, message)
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

pub const NOT_AN_IMAGE: &str = "it is not a PNG, a JPEG or a sound SVG";

pub fn svg_links_to(name: &str) -> String {
    format!("it links to {}, and an SVG can pull in no other file", quote(name))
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

pub fn no_font_named(value: Span) -> Diagnostic {
    invalid(value, "this names no font").label("empty").advise("name a family, as in `font = \"Noto Serif\"`")
}

pub fn invalid_language(value: Span) -> Diagnostic {
    invalid(value, "this is not the code of a language")
        .label("not two or three letters")
        .advise(format!("write {LANGUAGE_CODES}"))
}

pub const LANGUAGE_CODES: &str = "a code such as `en`, `de`, `zh` or `zh-TW`";

pub const NOT_A_FONT: &str = "it is not a TrueType or OpenType font";

pub fn invalid_color(value: Span, written: &str) -> Diagnostic {
    let diagnostic = invalid(value, not_a_color(written)).label("not a CSS colour");
    match closest(written, &Color::names()) {
        Some(meant) => diagnostic.advise(format!("did you mean `{meant}`?")).offer(replace(value, meant)),
        None => diagnostic.advise("use a CSS name such as `gold`, or a quoted colour such as `\"#d33\"`"),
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
