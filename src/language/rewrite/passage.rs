//! The statement or the entry that a fault lies in, and what the file says round it.

use super::phrase::{Phrase, first_word};
use crate::base::span::{Span, line_end};
use crate::language::compile::SourceMap;
use crate::language::syntax::{Keyword, Kind, LooseKind, Statement, loose_tokens};
use crate::model::board::Position;

/// No one types a longer statement, or a longer block of entries, by hand.
const LONGEST: usize = 16 << 10;

/// Where a line stands, or belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Statements,
    Legend,
    Rules,
    Style,
}

impl Home {
    /// That of a statement's entries, if it is such a block.
    pub fn inside(statement: &Statement) -> Option<Self> {
        match statement.kind {
            Kind::Legend(_) => Some(Self::Legend),
            Kind::Rules(_) => Some(Self::Rules),
            Kind::Style(_) => Some(Self::Style),
            _ => None,
        }
    }

    pub fn keyword(self) -> Option<Keyword> {
        match self {
            Self::Statements => None,
            Self::Legend => Some(Keyword::Legend),
            Self::Rules => Some(Keyword::Rules),
            Self::Style => Some(Keyword::Style),
        }
    }

    /// What parts two of its lines that share a line of the file.
    pub fn separator(self) -> &'static str {
        if matches!(self, Self::Legend | Self::Style) { ", " } else { "; " }
    }
}

pub struct Passage<'a> {
    pub text: &'a str,
    /// Without any comment in another language's style that follows it.
    pub span: Span,
    pub home: Home,
    /// The statement that it is, or the block that it is an entry of.
    pub statement: &'a Statement,
    /// The statements of its puzzle or figure, and those of the file.
    pub siblings: &'a [Statement],
    pub top: &'a [Statement],
    pub maps: &'a [&'a SourceMap],
}

impl<'a> Passage<'a> {
    pub fn at(text: &'a str, top: &'a [Statement], maps: &'a [&'a SourceMap], offset: usize) -> Option<Self> {
        let index_in = |statements: &[Statement]| statements.iter().rposition(|it| it.span.start <= offset);
        let mut siblings = top;
        while let children @ [first, ..] = siblings[index_in(siblings)?].children()
            && first.span.start <= offset
        {
            siblings = children;
        }
        let index = index_in(siblings)?;
        let (mut statement, mut home) = (&siblings[index], Home::Statements);
        let stretch = match Home::inside(statement).zip(statement.inside()) {
            Some((of_block, inside)) if inside.start <= offset => {
                home = of_block;
                inside
            }
            _ if statement.inside().is_some() => statement.span,
            _ => {
                // A keyword among its words, or a list that goes on below, cuts a guess into several statements.
                let first =
                    (0..index).rev().take_while(|&at| runs_on(text, &siblings[at], &siblings[at + 1])).last();
                statement = &siblings[first.unwrap_or(index)];
                Span::new(statement.span.start, end_of_guess(text, &siblings[first.unwrap_or(index)..]))
            }
        };
        let span = match statement.inside() {
            Some(_) if home == Home::Statements => stretch,
            _ if stretch.len() > LONGEST => stretch.first_line(text),
            _ => entries(text, stretch, home).into_iter().rfind(|entry| entry.start <= offset)?,
        };
        Some(Self { text, span, home, statement, siblings, top, maps })
    }

    pub fn written(&self) -> &'a str {
        &self.text[self.span]
    }

    /// The statements that apply to its puzzle.
    fn in_force(&self) -> impl Iterator<Item = &'a Statement> {
        let shared = if std::ptr::eq(self.siblings, self.top) { &[] } else { self.top };
        let puzzles = if shared.is_empty() { self.top } else { &[] };
        self.siblings.iter().chain(shared).chain(puzzles.iter().flat_map(Statement::children))
    }

    fn words_of(&self, is_wanted: impl Fn(Option<Keyword>) -> bool) -> Vec<Phrase<'a>> {
        let wanted = self.in_force().filter(|it| is_wanted(it.keyword()) && it.span.len() <= LONGEST);
        let without_own = |span: Span| match span.covers(self.span) {
            true => [Span::new(span.start, self.span.start), Span::new(self.span.end, span.end)],
            false => [span, Span::default()],
        };
        wanted
            .take(64)
            .flat_map(|it| without_own(it.span))
            .map(|span| Phrase::new(&self.text[span]))
            .collect()
    }

    /// Whether some other entry of the legend passes a test, however it is spelt.
    pub fn legend_has(&self, test: impl Fn(&Phrase) -> bool) -> bool {
        self.words_of(|keyword| keyword == Some(Keyword::Legend)).iter().any(test)
    }

    /// The same for the other rules, and for the statements that may be guesses at rules.
    pub fn rules_have(&self, test: impl Fn(&Phrase) -> bool) -> bool {
        self.words_of(|keyword| matches!(keyword, None | Some(Keyword::Rules | Keyword::Use)))
            .iter()
            .any(test)
    }

    pub fn grid_has(&self, symbol: char) -> bool {
        let grids = self.in_force().filter(|it| matches!(it.keyword(), Some(Keyword::Grid | Keyword::Level)));
        let mut bodies = grids.filter_map(|grid| self.text[grid.span].split_once('{'));
        bodies.any(|(_, rows)| rows.contains(symbol))
    }

    /// The cells of its puzzle that are written with a symbol.
    pub fn cells_of(&self, symbol: char) -> Vec<Position> {
        let map = self.maps.iter().find(|map| map.span.covers(self.span));
        map.into_iter()
            .flat_map(|map| map.cells_written_as(self.text, symbol))
            .filter_map(|it| it.1)
            .collect()
    }
}

/// Whether a statement that is no block goes on in the next.
fn runs_on(text: &str, earlier: &Statement, later: &Statement) -> bool {
    let written = &text[earlier.span];
    let shares_line = line_end(text, earlier.span.end) >= later.span.start;
    earlier.inside().is_none() && (shares_line && !written.ends_with('}') || written.ends_with(['[', ',']))
}

/// Where the first of the statements ends, with those that it goes on in.
fn end_of_guess(text: &str, statements: &[Statement]) -> usize {
    let goes_on =
        |pair: &&[Statement]| runs_on(text, &pair[0], &pair[1]) || text[pair[1].span].starts_with(']');
    statements[statements.windows(2).take_while(goes_on).count()].span.end
}

/// Cuts a stretch into entries as a person would, whatever the grammar makes of them.
pub fn entries(text: &str, stretch: Span, home: Home) -> Vec<Span> {
    let written = &text[stretch];
    let (mut entries, mut depth) = (Vec::<Span>::new(), 0_usize);
    let (mut is_open, mut is_comment) = (false, false);
    for (kind, span) in loose_tokens(written) {
        let (token, after) = (&written[span], &written[span.end..]);
        let so_far = entries.last().filter(|_| is_open).map_or("", |&entry| &written[entry]);
        is_comment =
            (is_comment || is_open && opens_comment(so_far, token, after)) && kind != LooseKind::LineBreak;
        let is_symbol = home == Home::Legend && !is_open;
        match token {
            _ if is_comment => {}
            _ if depth == 0 && (kind == LooseKind::LineBreak || token == ";" && !is_symbol) => {
                is_open = false;
            }
            "," if depth == 0 && comma_ends(home, so_far, after) => is_open = false,
            _ => {
                match token {
                    "(" | "[" | "{" if !is_symbol => depth += 1,
                    ")" | "]" | "}" => depth = depth.saturating_sub(1),
                    _ => {}
                }
                match entries.last_mut().filter(|_| is_open) {
                    Some(entry) => entry.end = span.end,
                    None => entries.push(span),
                }
                is_open = true;
            }
        }
    }
    let placed = |entry: Span| Span::new(stretch.start + entry.start, stretch.start + entry.end).trim(text);
    entries.into_iter().map(placed).collect()
}

fn opens_comment(before: &str, token: &str, after: &str) -> bool {
    token == "#"
        && after.starts_with(' ')
        && !before.ends_with(['=', ':', ','])
        && after.trim_start().starts_with(char::is_alphanumeric)
        || token == "/" && after.starts_with('*')
}

/// Whether a comma ends an entry, and does not go on with a list inside it.
fn comma_ends(home: Home, before: &str, after: &str) -> bool {
    let next = after.split([',', ';', '\n', '\r']).next().unwrap_or_default().trim();
    let is_entry = |text: &str| text.contains(['=', ':']);
    match home {
        Home::Statements => false,
        _ if next.is_empty() => true,
        _ if next.starts_with(|it: char| it.is_ascii_digit()) && !is_entry(next) => false,
        Home::Legend => before.chars().count() > 3 && !Phrase::new(first_word(next)).has("cost value color"),
        Home::Style => is_entry(next) || !Phrase::new(first_word(before)).has("show hide"),
        Home::Rules if first_word(before) == "prefer" => false,
        Home::Rules => !before.starts_with("move ") || !before.contains("toward"),
    }
}
