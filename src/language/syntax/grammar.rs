//! The pest parser for `grammar/maze.pest`.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

use super::Number;
use crate::base::span::Span;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/maze.pest"]
struct Grammar;

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;
pub type Pairs<'a> = pest::iterators::Pairs<'a, Rule>;

pub enum ParseFailure {
    Expected { offset: usize, rules: Vec<Rule> },
    TooDeep,
}

pub fn parse(rule: Rule, text: &str) -> Result<Pairs<'_>, ParseFailure> {
    Grammar::parse(rule, text).map_err(|error| {
        let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
        match error.variant {
            ErrorVariant::ParsingError { negatives, .. } if negatives.contains(&Rule::too_deep) => {
                ParseFailure::TooDeep
            }
            ErrorVariant::ParsingError { positives, .. } => {
                ParseFailure::Expected { offset, rules: positives }
            }
            ErrorVariant::CustomError { .. } => ParseFailure::TooDeep,
        }
    })
}

pub fn matches(rule: Rule, text: &str) -> bool {
    parse(rule, text).is_ok()
}

/// The first `bytes` of a text or so. A failed parse copies its line, which may be huge.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// Whether a line could be the top or bottom of a maze with thin walls.
pub fn is_thin_edge(line: &str) -> bool {
    matches(Rule::thin_edge, head(line, 256))
}

/// How one line of a drawing looks.
#[derive(Clone, Copy)]
pub enum LineShape {
    UnderscoredTop,
    UnderscoredRow,
    BoxedPosts,
    BoxedUprights,
}

impl LineShape {
    pub fn fits(self, line: &str) -> bool {
        let rule = match self {
            Self::UnderscoredTop => Rule::underscored_top,
            Self::UnderscoredRow => Rule::underscored_row,
            Self::BoxedPosts => Rule::boxed_posts,
            Self::BoxedUprights => Rule::boxed_uprights,
        };
        matches(rule, head(line, 1024))
    }
}

/// The one or two numbers of a line that has the shape of a size header.
pub fn size_header(text: &str, line: Span) -> Option<Vec<Number>> {
    if line.len() > 64 {
        return None;
    }
    let numbers = parse(Rule::size_header, &text[line]).ok()?.filter(|pair| pair.as_rule() == Rule::number);
    let spans =
        numbers.map(|pair| Span::new(line.start + pair.as_span().start(), line.start + pair.as_span().end()));
    Some(spans.map(|span| Number::read(text, span)).collect())
}
