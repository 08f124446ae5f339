//! What the rewriter asks of text that may not be in the language at all.

use super::grammar::{self, Rule};
use super::{Builder, Hints, Root, Statement};
use crate::base::diagnostic::Report;
use crate::base::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LooseKind {
    Word,
    Number,
    /// In quotes of any kind.
    Quoted,
    Color,
    Sign,
    LineBreak,
}

/// The tokens of any text, without its comments.
pub fn loose_tokens(text: &str) -> Vec<(LooseKind, Span)> {
    let token = |pair: grammar::Pair| {
        let kind = match pair.as_rule() {
            Rule::loose_word => LooseKind::Word,
            Rule::loose_number => LooseKind::Number,
            Rule::loose_quoted => LooseKind::Quoted,
            Rule::loose_color => LooseKind::Color,
            Rule::loose_sign => LooseKind::Sign,
            Rule::loose_break => LooseKind::LineBreak,
            _ => return None,
        };
        Some((kind, Span::new(pair.as_span().start(), pair.as_span().end())))
    };
    grammar::parse(Rule::loose_tokens, text).into_iter().flatten().filter_map(token).collect()
}

/// The names and the operators of a formula in any programming language.
pub fn tokens_of_formula(formula: &str) -> Vec<String> {
    let pairs = grammar::parse(Rule::formula_tokens, formula).into_iter().flatten();
    pairs.map(|pair| pair.as_str().to_owned()).collect()
}

/// A text as statements, even if it has none that is sound.
pub fn statements_of(text: &str) -> Vec<Statement> {
    let whole = Span::new(0, text.len()).trim_start(text, |symbol| symbol == '\u{feff}');
    match Builder::new(text, Hints::NONE, &mut Report::default()).document(whole) {
        Ok(Root::Statements(statements)) => statements,
        _ => Vec::new(),
    }
}

pub fn is_sound_statement(text: &str) -> bool {
    let faults = [
        Rule::faulty,
        Rule::faulty_entry,
        Rule::faulty_legend_entry,
        Rule::faulty_part,
        Rule::stray_close,
        Rule::unclosed,
    ];
    grammar::parse(Rule::document, text)
        .is_ok_and(|pairs| pairs.flatten().all(|pair| !faults.contains(&pair.as_rule())))
}

pub fn is_sound_rule(text: &str) -> bool {
    grammar::matches(Rule::one_rule, text)
}
