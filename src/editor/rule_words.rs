//! The words of `rules` blocks: their colours, what they mean, and which can come next.

use std::collections::HashSet;

use indexmap::IndexSet;
use strum::VariantNames;

use super::document::Document;
use super::words::described;
use crate::base::span::Span;
use crate::language::glossary::Place;
use crate::language::syntax::{Kind, LegendEntry, RuleLine, RuleWord, Statement, Term};
use crate::model::board::Step;
use crate::model::puzzle::Finding;
use crate::model::rules::{Field, Way};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WordRole {
    Keyword,
    Term,
    /// A counter or a `let`.
    Variable,
    /// A piece, or what follows `is` or `holds`.
    Kind,
    Number,
}

/// Those that are used, those outside the puzzles, and those of the puzzle at an offset or of all.
fn statements(document: &Document, offset: Option<usize>) -> impl Iterator<Item = &Statement> {
    let puzzles = document
        .statements()
        .iter()
        .filter(move |it| offset.is_none_or(|at| it.span.start <= at && at <= it.span.end));
    let inner = puzzles.flat_map(Statement::children).flat_map(|it| it.children().iter().chain([it]));
    document.used().statements.iter().chain(document.statements()).chain(inner)
}

/// The rules, and the queries of marks and measures.
fn rules(document: &Document, offset: Option<usize>) -> impl Iterator<Item = &RuleLine> {
    statements(document, offset).flat_map(|statement| {
        let own = if let Kind::Rules(block) = &statement.kind { &block.content[..] } else { &[] };
        own.iter().chain(statement.query().map(|query| &**query))
    })
}

/// The rules that begin with one of these words, even faulty ones, with the names that they declare.
fn declared<'d>(
    document: &'d Document,
    offset: usize,
    words: &'d [RuleWord],
) -> impl Iterator<Item = (&'d str, &'d RuleLine)> {
    let text = document.whole_text();
    let declaring = rules(document, Some(offset))
        .filter(move |rule| text[rule.head].parse().is_ok_and(|word| words.contains(&word)));
    declaring.filter_map(|rule| Some((&text[rule.name?], rule))).filter(|(name, _)| !name.is_empty())
}

/// The words of the rules that meet a span, in no order.
pub fn parts(document: &Document, wanted: Span) -> Vec<(Span, WordRole)> {
    let meets = |rule: &&RuleLine| rule.span.end >= wanted.start && rule.span.start <= wanted.end;
    let (text, own) = (document.whole_text(), own_names(document));
    let is_in_document = |rule: &&RuleLine| rule.span.end <= document.text().len();
    rules(document, None)
        .filter(meets)
        .filter(is_in_document)
        .flat_map(|rule| parts_of(text, rule, &own))
        .collect()
}

/// The names of counters and `let`s, which win over the words of the language.
fn own_names(document: &Document) -> HashSet<&str> {
    let declaring =
        rules(document, None).filter(|rule| matches!(rule.word, Some(RuleWord::Counter | RuleWord::Let)));
    declaring.filter_map(|rule| Some(&document.whole_text()[rule.name?])).collect()
}

fn parts_of(text: &str, rule: &RuleLine, own: &HashSet<&str>) -> Vec<(Span, WordRole)> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (mut parts, mut rest, mut expects_kind) = (Vec::new(), rule.span, false);
    while let Some(first) = text[rest].chars().next() {
        let length = match first {
            '"' => text[rest][1..].find('"').map_or(rest.len(), |end| end + 2),
            '/' if text[rest].starts_with("//") => rest.first_line(text).len(),
            _ => (rest.trim_start(text, is_in_word).start - rest.start).max(first.len_utf8()),
        };
        let span = Span::new(rest.start, rest.start + length);
        let word = text[span].to_ascii_lowercase();
        rest.start = span.end;
        if is_in_word(first) {
            parts.push((
                span,
                match word.as_str() {
                    _ if span == rule.head => WordRole::Keyword,
                    "until" if rule.word == Some(RuleWord::Glide) && parts.len() == 1 => WordRole::Keyword,
                    _ if rule.ways.iter().any(|way| way.covers(span)) => WordRole::Term,
                    "all" if rule.is_for_all && parts.len() == 1 => WordRole::Keyword,
                    _ if expects_kind && word != "not" => WordRole::Kind,
                    // These follow a piece, where no name could stand.
                    "on" | "at"
                        if parts.last().is_some_and(|last: &(Span, WordRole)| {
                            last.1 == WordRole::Kind && text[last.0.end..span.start].trim().is_empty()
                        }) =>
                    {
                        WordRole::Keyword
                    }
                    _ if own.contains(&text[span]) => WordRole::Variable,
                    _ if Term::OPERATORS.contains(&word.as_str()) => WordRole::Keyword,
                    _ if first.is_ascii_digit() => WordRole::Number,
                    _ if word.parse::<Term>().is_ok() || text[..span.start].ends_with('.') => WordRole::Term,
                    _ => WordRole::Variable,
                },
            ));
        }
        let is_own = parts.last() == Some(&(span, WordRole::Variable));
        expects_kind = !is_own
            && matches!(
                word.as_str(),
                "is" | "holds" | "|" | "spread" | "facing" | "action" | "has" | "on" | "all" | "count"
            )
            || span == rule.head && matches!(word.as_str(), "take" | "drop" | "push" | "move" | "play")
            || expects_kind && (first.is_whitespace() || word == "not" || word == "(")
            || word == "-"
                && parts.last().is_some_and(|last| last.1 == WordRole::Kind && last.0.end == span.start);
    }
    parts
}

pub fn hover(document: &Document, offset: usize) -> Option<(Span, String)> {
    let text = document.whole_text();
    let rule = rules(document, Some(offset)).find(|rule| rule.span.contains(offset))?;
    let (span, part) =
        parts_of(text, rule, &own_names(document)).into_iter().find(|(span, _)| span.contains(offset))?;
    let fenced = |code: &str| format!("```maze\n{code}\n```");
    Some((
        span,
        match part {
            WordRole::Keyword => {
                described(Place::Rule.named(&text[span]).or(Place::Term.named(&text[span]))?)
            }
            WordRole::Term if rule.ways.iter().any(|way| way.covers(span)) => {
                let way = rule.ways.iter().find(|way| way.covers(span))?;
                text[*way].parse::<Way>().ok()?.summary().to_owned()
            }
            WordRole::Term => described(Place::Term.named(&text[span])?),
            WordRole::Variable => {
                let mut declarations = declared(document, offset, &[RuleWord::Counter, RuleWord::Let]);
                fenced(&text[declarations.find(|(name, _)| *name == &text[span])?.1.span])
            }
            WordRole::Kind if rule.head.is_empty() && Finding::KINDS.contains(&&text[span]) => {
                described(Place::Term.named(&text[span])?)
            }
            WordRole::Kind | WordRole::Number => return None,
        },
    ))
}

/// The same as [`candidates`], in the formula of a mark or a measure.
pub fn candidates_in_query<'d>(document: &'d Document, offset: usize, finished: &str) -> Vec<&'d str> {
    let mut words = candidates(document, offset, &format!("forbid {finished}"));
    words.retain(|word| !word.parse().is_ok_and(Term::is_about_move));
    if finished.ends_with('.') {
        words.push("distance");
    } else if words.contains(&"oneway") {
        words.extend(Finding::KINDS);
    }
    words
}

/// `finished` is the rule so far, without the word that is being typed.
pub fn candidates<'d>(document: &'d Document, offset: usize, finished: &str) -> Vec<&'d str> {
    let text = document.whole_text();
    let names = |words| declared(document, offset, words).map(|(name, _)| name);
    let legend: Vec<_> = statements(document, Some(offset))
        .flat_map(|it| if let Kind::Legend(block) = &it.kind { &block.content.entries[..] } else { &[] })
        .collect();
    let legend = legend.into_iter();
    let is_shape = |entry: &&LegendEntry| text[entry.meaning].eq_ignore_ascii_case("shape");
    let shapes = legend.clone().filter(is_shape).filter_map(|entry| entry.argument.as_ref());
    let drawn = legend.clone().flat_map(|entry| &entry.pieces).chain(shapes).map(|&name| &text[name]);
    let pieces = || drawn.chain(names(&[RuleWord::Drop])).collect::<IndexSet<_>>().into_iter().collect();
    let legend_names =
        legend.filter(|entry| !is_shape(entry)).filter_map(|entry| Some(&text[entry.argument?]));
    let spaced = finished.to_lowercase().replace('|', " | ").replace('(', " ");
    let mut words: Vec<_> = spaced.split_whitespace().collect();
    while let [.., _, "|"] = words[..] {
        words.truncate(words.len() - 2);
    }
    match words[..] {
        [] => RuleWord::VARIANTS.to_vec(),
        _ if finished.ends_with('.') => Field::VARIANTS.to_vec(),
        ["counter" | "let" | "action"] | ["leap" | "euclidean" | "steer", ..] | ["facing", _] => Vec::new(),
        ["glide"] => vec!["until"],
        ["facing"] => Step::STRAIGHT.map(Step::word).to_vec(),
        ["set"] => names(&[RuleWord::Counter]).collect(),
        ["finish" | "slide" | "break" | "wall" | "lose"] | ["spread" | "push", _] => vec!["when"],
        ["take" | "drop", _] => vec!["when", "at"],
        ["play", "all", _] => Vec::new(),
        ["take" | "drop" | "push" | "move" | "play"]
        | [.., "mover", "is"]
        | [.., "has" | "count" | "all"] => pieces(),
        ["move", _, .., "toward"] => vec!["column", "row"],
        ["move", _] => Way::VARIANTS.to_vec(),
        ["move", .., last] if last.ends_with(',') && !words.contains(&"when") => Way::VARIANTS.to_vec(),
        [.., "count" | "all", _] => vec!["on"],
        [.., "count" | "all", _, "on"] => legend_names.chain(Term::CELL_KINDS).collect(),
        ["spread"] | [.., "holds"] => legend_names.collect(),
        [.., subject, "is"] | [.., subject, "is", "not"] => match subject {
            "turn" => Term::TURN_KINDS.to_vec(),
            "move" | "last" => {
                let steers = rules(document, Some(offset)).any(|rule| rule.word == Some(RuleWord::Steer));
                let of_turtle = ["forward", "turn"].into_iter().filter(|_| steers);
                Term::MOVE_KINDS.into_iter().chain(of_turtle).chain(names(&[RuleWord::Action])).collect()
            }
            _ => legend_names.chain(Term::CELL_KINDS).collect(),
        },
        _ => names(&[RuleWord::Counter, RuleWord::Let])
            .chain(Term::VARIANTS.iter().copied())
            .chain(Term::OPERATORS)
            .collect(),
    }
}
