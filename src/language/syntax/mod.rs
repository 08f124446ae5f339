//! Text to a typed tree with byte spans. Parsing always gives a tree, however broken the text.

mod bare;
mod bodies;
mod characters;
mod foreign;
mod grammar;
mod keyword;
mod log;
mod loose;
pub mod messages;
mod narrowing;
mod prose;
mod recovery;
mod rule_tree;
mod rule_word;
mod rules;
mod statements;
mod tree;
mod vocabulary;
mod wide_braces;

pub use bare::Notation;
pub use characters::{is_blank, is_comma, is_separator};
pub use foreign::{foreign_format, is_picture_source};
pub use grammar::{LineShape, is_thin_edge, size_header};
#[cfg(test)]
pub use grammar::{Rule, matches};
pub use keyword::Keyword;
pub use log::{Alphabet, LogToken, added_move, diagonal, has_direction_word, played_move, scan_log};
pub use loose::{
    LooseKind, is_sound_rule, is_sound_statement, loose_tokens, statements_of, tokens_of_formula,
};
pub use prose::{is_prose, is_sure_statement};
pub use rule_tree::*;
pub use rule_word::{RuleWord, Term};
pub use tree::*;
pub use vocabulary::Vocabulary;
pub use wide_braces::full_width_braces;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::limits;
use crate::base::span::Span;

/// What the caller knows that helps to read a bare file.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub notation: Option<Notation>,
    pub has_layout: bool,
    pub is_symbol: &'a dyn Fn(char) -> bool,
}

impl Hints<'_> {
    pub const NONE: Self = Self { notation: None, has_layout: false, is_symbol: &|_| false };
}

/// Turns pest's pairs into the tree, and gathers comments and faults on the way.
struct Builder<'a> {
    text: &'a str,
    hints: Hints<'a>,
    /// Where in `text` the input that pest was given begins.
    base: usize,
    comments: Vec<Span>,
    report: &'a mut Report,
}

pub fn parse(text: &str, hints: Hints, report: &mut Report) -> Tree {
    parse_part(text, Span::new(0, text.len()), hints, report)
}

/// Parses one of several texts that have been joined.
pub fn parse_part(text: &str, part: Span, hints: Hints, report: &mut Report) -> Tree {
    let whole = part.trim_start(text, |symbol| symbol == '\u{feff}');
    let mut builder = Builder::new(&text[..part.end], hints, report);
    let root = builder.or_report(|builder| builder.root(whole)).unwrap_or(Root::Refused);
    let mut comments = builder.comments;
    comments.sort();
    comments.dedup();
    Tree { root, comments }
}

/// Parses a part that can only be a move log.
pub fn parse_log(text: &str, part: Span, report: &mut Report) -> Log {
    let log = Builder::new(&text[..part.end], Hints::NONE, report).or_report(|builder| {
        let pairs = builder.pairs(grammar::Rule::bare_log, part)?;
        builder.log(part, pairs)
    });
    log.unwrap_or(Log { span: part, broken: true, ..Log::default() })
}

/// Parses a part that can only be the words of a layout.
pub fn parse_layout(text: &str, part: Span, report: &mut Report) -> Entries<Span> {
    let parts = Builder::new(&text[..part.end], Hints::NONE, report).or_report(|builder| {
        let pairs = builder.pairs(grammar::Rule::bare_layout, part)?;
        Ok(builder.layout_parts(pairs, true))
    });
    parts.unwrap_or(Entries { entries: Vec::new(), incomplete: true })
}

/// A fault that ends the parse.
type Refusal = Box<Diagnostic>;

impl<'a> Builder<'a> {
    fn new(text: &'a str, hints: Hints<'a>, report: &'a mut Report) -> Self {
        Self { text, hints, base: 0, comments: Vec::new(), report }
    }

    fn or_report<T>(&mut self, build: impl FnOnce(&mut Self) -> Result<T, Refusal>) -> Option<T> {
        let mut earlier = 0..self.report.diagnostics().len();
        let mut refuse = |refusal: Refusal, report: &mut Report| {
            // A parse that gives up leaves blocks open, which is not the author's fault.
            report.retain(|_| earlier.next().is_some());
            report.push(*refusal);
        };
        build(self).map_err(|refusal| refuse(refusal, self.report)).ok()
    }

    fn root(&mut self, whole: Span) -> Result<Root, Refusal> {
        if self.text.len() > limits::SOURCE_BYTES {
            return Err(messages::source_too_large().into());
        }
        if self.pairs(grammar::Rule::probe, whole)?.next().is_none() {
            return self.bare(whole);
        }
        self.document(whole)
    }

    fn document(&mut self, whole: Span) -> Result<Root, Refusal> {
        self.check_pieces(b"\n\r([{\"'=")?;
        let pairs = self.pairs(grammar::Rule::document, whole)?;
        Ok(Root::Statements(self.statements(pairs)?))
    }

    /// Refuses a text with so many `delimiters` that its tokens would not fit in memory.
    fn check_pieces(&self, delimiters: &[u8]) -> Result<(), Refusal> {
        let bytes = self.text.as_bytes();
        let pieces = || {
            delimiters.iter().map(|&delimiter| memchr::memchr_iter(delimiter, bytes).count()).sum::<usize>()
        };
        if bytes.len() > limits::SOURCE_PIECES && pieces() > limits::SOURCE_PIECES {
            return Err(messages::too_many_pieces().into());
        }
        Ok(())
    }

    /// Parses with an entry rule, which only pest's own stack guard can make fail.
    fn pairs(&mut self, entry: grammar::Rule, within: Span) -> Result<grammar::Pairs<'a>, Refusal> {
        self.attempt(entry, within)?.ok_or_else(|| messages::nested_too_deeply(Span::at(within.start)).into())
    }

    /// Parses with a rule that may not match.
    fn attempt(&mut self, rule: grammar::Rule, within: Span) -> Result<Option<grammar::Pairs<'a>>, Refusal> {
        self.base = within.start;
        match grammar::parse(rule, &self.text[within]) {
            Ok(pairs) => Ok(Some(pairs)),
            Err(grammar::ParseFailure::Expected { .. }) => Ok(None),
            Err(grammar::ParseFailure::TooDeep) => {
                Err(messages::nested_too_deeply(Span::at(within.start)).into())
            }
        }
    }

    fn span(&self, pair: &grammar::Pair) -> Span {
        let span = pair.as_span();
        Span::new(self.base + span.start(), self.base + span.end())
    }

    fn number(&self, pair: &grammar::Pair) -> Number {
        Number::read(self.text, self.span(pair))
    }
}
