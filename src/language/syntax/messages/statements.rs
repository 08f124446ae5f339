//! Lines, blocks and words that cannot be parsed.

use super::{LIST_OF_WORDS, Noun, unknown_name};
use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, printable, quote, replace, series};
use crate::base::span::{self, Span, line_break, line_start};
use crate::language::glossary::Place;

pub fn unknown_rule(text: &str, word: Span) -> Diagnostic {
    let fault =
        Diagnostic { code: Code::Syntax, ..unknown_name(text, word, Noun::Rule, &Place::Rule.names()) };
    if fault.fix.is_some() {
        return fault;
    }
    fault
        .advise("a rule begins with a word such as `forbid` or `cost`, as in `forbid turn is back`")
        .and_for_command(LIST_OF_WORDS)
}

pub fn unexpected_in_rule(
    text: &str,
    rest: Span,
    expected: &[Expected],
    word: &str,
    example: &str,
) -> Diagnostic {
    let diagnostic = Diagnostic { fix: None, ..unexpected(text, rest, expected, word, example) };
    let (before, after) = (&text[..rest.start], &text[rest]);
    let habit = match after.chars().next() {
        Some('=') if before.ends_with('=') => "one `=` compares",
        Some('&' | '|' | '!') => "conditions are joined with `and`, `or` and `not`",
        Some('+' | '-') if word.eq_ignore_ascii_case("set") => {
            "write the new value out, as in `set fuel = fuel - 1`"
        }
        Some('0'..='9') if before.ends_with('.') => "numbers are whole; scale them, as in 15 for 1.5",
        Some('<' | '>') if expected.contains(&Expected::Operator) => {
            "compare two numbers at a time, as in `a < b and b < c`"
        }
        _ => return diagnostic.advise(format!("write it like this: `{example}`")),
    };
    diagnostic.advise(habit)
}

pub const EXAMPLE: &str = "as in `cases rows cols grid`";

pub fn not_a_layout_part(text: &str, word: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, word, format!("{} cannot name a part of the input", quote(&text[word])))
        .label("not a word that rules can read")
        .advise(format!("a layout is a list of words, {EXAMPLE}"))
}

pub fn grid_and_log(log: Span) -> Diagnostic {
    Diagnostic::new(Code::NeedsLayout, log, "this looks like a grid with a move log below it")
        .label("moves, and no row")
        .advise("put the rows in `grid { }` and the moves in `walk { }`")
        .and_for_command(", or pass `--layout 'grid walk'`")
}

/// What the grammar would have accepted.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Expected {
    #[strum(to_string = "text in double quotes")]
    Text,
    #[strum(to_string = "a whole number")]
    Number,
    #[strum(to_string = "a name")]
    Name,
    #[strum(to_string = "a colour")]
    Color,
    #[strum(to_string = "a value")]
    Value,
    #[strum(to_string = "a symbol")]
    Symbol,
    #[strum(to_string = "the name of a setting")]
    Setting,
    #[strum(to_string = "a meaning such as `wall`")]
    Meaning,
    #[strum(to_string = "a claim such as `unique`")]
    Claim,
    #[strum(to_string = "`edge`, `anywhere`")]
    Region,
    #[strum(to_string = "a number or a condition")]
    Expression,
    #[strum(to_string = "an operator")]
    Operator,
    #[strum(to_string = "moves")]
    Moves,
    #[strum(to_string = "the end of the line")]
    LineEnd,
    #[strum(to_string = "`{0}`")]
    Token(&'static str),
}

/// Offers the line without its full-width signs, in place of a fault's general advice.
pub fn narrowed(fault: Diagnostic, line: Span, narrow: Option<String>) -> Diagnostic {
    let Some(narrow) = narrow else { return fault };
    let shown: String = narrow.chars().map(printable).collect();
    let fix = Fix { safe: true, ..replace(line, &narrow) };
    fault.advise(format!("this line has full-width signs; write `{shown}`")).offer(fix)
}

/// `opening` ends in a colon or a bracket, and the block ends at `end`.
pub fn unbraced_block(text: &str, keyword: &str, opening: Span, end: usize) -> Diagnostic {
    let is_bracketed = text[opening].ends_with(['[', '(']) && text[..end].ends_with([']', ')']);
    let closing = match is_bracketed {
        true => Edit::new(Span::new(end - 1, end), "}"),
        false => Edit::new(Span::at(end), format!("{}}}", line_break(text))),
    };
    Diagnostic::new(Code::Syntax, opening, "a block stands between braces")
        .label("expected `{`")
        .advise(format!("write `{keyword} {{` here, and end the block with `}}`"))
        .offer(Fix::offered("Use braces", [Edit::new(opening, format!("{keyword} {{")), closing]))
}

pub fn full_width_braces(braces: &[Span], text: &str) -> Diagnostic {
    let edits = braces.iter().map(|&brace| Edit::new(brace, if &text[brace] == "｛" { "{" } else { "}" }));
    Diagnostic::new(Code::Syntax, braces[0], format!("`{}` is a full-width brace", &text[braces[0]]))
        .label("typed with an input method")
        .advise("write `{` and `}`")
        .offer(Fix::safe("Use ASCII braces", edits))
}

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

pub fn unexpected(text: &str, rest: Span, expected: &[Expected], keyword: &str, usage: &str) -> Diagnostic {
    let word = text[rest].split_whitespace().next();
    let found = word.map_or("the end of the line".to_owned(), quote);
    let (message, label) = match expected {
        [] => (format!("unexpected {found}"), format!("not part of `{keyword}`")),
        _ => (
            format!("expected {}, found {found}", series(expected, "or")),
            format!("expected {}", series(expected, "or")),
        ),
    };
    let diagnostic =
        Diagnostic::new(Code::Syntax, Span::new(rest.start, rest.start + word.map_or(0, str::len)), message)
            .label(label);
    // These marks need no text, so only quotes show that one is meant.
    let is_mark = matches!(keyword, "shade" | "outline" | "arrow");
    let is_quoted = text[rest].starts_with(QUOTES) && text[rest].ends_with(QUOTES);
    let wants_text = expected.contains(&Expected::Text) && (!is_mark || is_quoted);
    match requoted(text, rest, wants_text) {
        _ if is_mark && matches!(word, Some("if" | "where")) => {
            let fix = replace(diagnostic.primary.span, "when");
            diagnostic.advise("a condition begins with `when`").offer(fix)
        }
        _ if is_mark && word == Some("when") && expected.contains(&Expected::Text) => diagnostic.advise(
            "a mark takes cells or a condition, but not both; the condition can test `here.row` and `here.col`",
        ),
        Some(fix) => {
            let line = &text[line_start(text, rest.start)..rest.start];
            // The comma of a cell does not end an entry.
            let ends: &[char] = if line.contains('(') { &['{', ';'] } else { &['{', ',', ';'] };
            let before = line.rsplit(ends).next().unwrap_or_default().trim_start();
            let quoted = quote(&(before.to_owned() + &fix.edits[0].replacement));
            diagnostic.advise(format!("write it in straight double quotes: {quoted}")).offer(fix)
        }
        None if keyword == "legend"
            && text[..rest.start].ends_with(|it: char| it.is_ascii_digit())
            && text[rest].starts_with('.') =>
        {
            diagnostic.advise("costs and values are whole; scale them, as in 15 for 1.5")
        }
        None => diagnostic.advise(format!("write it like this: {usage}")),
    }
}

/// The rest of a line as a quoted text. It is safe only where other quotes show where it begins and ends.
fn requoted(text: &str, rest: Span, wants_text: bool) -> Option<Fix> {
    let written = text[rest].trim_start_matches([':', '=']).trim_start();
    let between_quotes = written.strip_prefix(QUOTES).and_then(|inner| inner.strip_suffix(QUOTES));
    let bare = between_quotes.unwrap_or(written.trim_matches(QUOTES));
    if !wants_text || bare.is_empty() || bare.contains(['"', '\\']) {
        return None;
    }
    let gap =
        if text[..rest.start].ends_with(|it: char| it.is_alphanumeric() || it == ')') { " " } else { "" };
    let safe = between_quotes.is_some() && !bare.contains(QUOTES);
    Some(Fix { safe, ..replace(rest, &format!("{gap}\"{bare}\"")) })
}

/// `opener` is a `#`, a `--` or a `/*`.
pub fn foreign_comment(text: &str, opener: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, opener, format!("{} does not begin a comment", quote(&text[opener])))
        .label("not a comment here")
        .advise("a comment begins with `//`, and runs to the end of its line")
        .offer(if &text[opener] == "/*" {
            as_line_comments(text, opener)
        } else {
            Some(replace(opener, "//"))
        })
}

/// Turns a `/* */` comment into `//` comments, if nothing follows it on its last line.
fn as_line_comments(text: &str, opener: Span) -> Option<Fix> {
    let end = opener.end + text[opener.end..].find("*/")?;
    let last = Span::new(end, span::line_end(text, end));
    let later_lines = span::lines(text, Span::new(opener.end, last.end)).skip(1).map(|line| line.trim(text));
    let marked =
        later_lines.map(|line| Edit::new(Span::at(line.start), if line.start == end { "//" } else { "// " }));
    let closer = Span::new(opener.end, end).trim_end(text, |symbol| symbol == ' ').end;
    let closer = if line_start(text, end) >= closer { end } else { closer };
    let edits = marked.chain([Edit::new(opener, "//"), Edit::new(Span::new(closer, last.end), "")]);
    (text[last].trim_end() == "*/").then(|| Fix::offered("Write the comment with `//`", edits))
}

pub fn terminal_code(escape: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, escape, "this line has a terminal's colour code in it")
        .label("an escape character")
        .advise("delete the codes, or copy the text again without colour")
}

fn not_a_keyword(text: &str, word: Span) -> Diagnostic {
    Diagnostic::new(Code::UnknownKeyword, word, format!("unknown statement {}", quote(&text[word])))
        .label("not a keyword")
}

pub const NO_SUCH_STATEMENT: &str =
    "a statement begins with a keyword such as `title` or `expect`, and a comment with `//`";

pub fn unknown_keyword(text: &str, word: Span) -> Diagnostic {
    not_a_keyword(text, word).advise(NO_SUCH_STATEMENT).and_for_command(LIST_OF_WORDS)
}

pub fn misspelt_keyword(text: &str, word: Span, meant: &str) -> Diagnostic {
    not_a_keyword(text, word).advise(format!("did you mean `{meant}`?")).offer(replace(word, meant))
}

pub fn synonym_of_keyword(text: &str, word: Span, usage: &str) -> Diagnostic {
    not_a_keyword(text, word).advise(format!("write it like this: {usage}"))
}

/// In a statement that could not be parsed.
pub fn unknown_claim(text: &str, word: Span, claims: &[&str]) -> Diagnostic {
    Diagnostic { code: Code::Syntax, ..unknown_name(text, word, Noun::Claim, claims) }
}

pub fn foreign_comment_as_statement(text: &str, opener: Span) -> Diagnostic {
    Diagnostic { code: Code::UnknownKeyword, ..foreign_comment(text, opener) }
}

pub fn unclosed_block(text: &str, opening: Span, content_end: usize) -> Diagnostic {
    let line_end = span::line_end(text, content_end);
    Diagnostic::new(Code::UnclosedBlock, opening.first_line(text), "this block is never closed")
        .label("opened here")
        .advise("add `}` after its last line")
        .offer(Fix::offered(
            "Close the block",
            [Edit::new(Span::at(line_end), format!("{}}}", line_break(text)))],
        ))
}

pub fn unclosed_bracket(text: &str, offset: usize) -> Diagnostic {
    let bracket = Span::of_char(offset, '(');
    let closer = match &text[bracket] {
        "(" => ')',
        "[" => ']',
        _ => '}',
    };
    Diagnostic::new(Code::UnclosedBlock, bracket, format!("this `{}` is never closed", &text[bracket]))
        .label("opened here")
        .advise(format!("add the `{closer}` that belongs to it"))
}

pub fn stray_closer(text: &str, closer: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, closer, format!("this `{}` closes nothing", &text[closer]))
        .label("nothing is open here")
        .advise("remove it, or add the bracket that should open it")
        .offer(Fix::offered("Remove it", [Edit::new(closer, "")]))
}

pub fn misplaced_block(word: Span, keyword: &str) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, word, format!("`{keyword}` cannot stand inside this block"))
        .label("not allowed here")
        .advise("close the block before it")
}

/// The edits that put whole lines inside `keyword { }`.
pub fn wrap(text: &str, lines: Span, keyword: &str) -> [Edit; 2] {
    let newline = line_break(text);
    let line_start =
        Span::new(line_start(text, lines.start), lines.start).trim_start(text, |symbol| symbol == '\u{feff}');
    let start = if line_start.trim(text).is_empty() { line_start.start } else { lines.start };
    let after = Span::new(lines.end, span::line_end(text, lines.end));
    let end =
        if text[after].trim_start_matches([' ', '\t', ';']).starts_with('}') { lines.end } else { after.end };
    [
        Edit::new(Span::at(start), format!("{keyword} {{{newline}")),
        Edit::new(Span::at(end), format!("{newline}}}")),
    ]
}

pub fn missing_block(text: &str, first_line: Span, keyword: &str, wrappable: Option<Span>) -> Diagnostic {
    let content = if keyword == "grid" { "rows" } else { "moves" };
    Diagnostic::new(
        Code::MissingBlock,
        first_line,
        format!("beside statements, {content} must stand inside `{keyword} {{ }}`"),
    )
    .label("outside any block")
    .advise(format!("put the {content} inside `{keyword} {{ }}`"))
    .offer(wrappable.map(|lines| Fix::safe(format!("Wrap in `{keyword} {{ }}`"), wrap(text, lines, keyword))))
}
