//! The words that can come next.

use gen_lsp_types as lsp;
use strum::{IntoEnumIterator, VariantNames};

use super::document::Document;
use super::{rule_words, words};
use crate::base::diagnostic::Code;
use crate::base::span::{Span, line_start};
use crate::language::glossary::Place;
use crate::language::legend::{Definition, EntrySubject};
use crate::language::syntax::Keyword;
use crate::model::board::Directions;
use crate::model::puzzle::{Color, Glyphs, Setting, SettingKind, Side, Stage, Strategy, WallLook};

/// A range of symbols may span all of Unicode.
const MOST_OF_A_RANGE: usize = 26;

pub fn complete(document: &Document, params: &lsp::CompletionParams) -> Vec<lsp::CompletionItem> {
    let text = document.text();
    let offset = document.positions().offset(params.text_document_position_params.position);
    let line = &text[line_start(text, offset)..offset];
    if line.contains("//") || line.matches('"').count() % 2 == 1 {
        return Vec::new();
    }
    let blocks = document
        .statements_at(offset)
        .filter(|it| it.inside().is_some_and(|inside| (inside.start..=inside.end).contains(&offset)));
    let block = blocks.last().and_then(|statement| statement.keyword());

    // The words of this statement or entry that are already finished.
    let finished = line.trim_end_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '-');
    let ends: &[char] =
        if matches!(block, Some(Keyword::Legend | Keyword::Style | Keyword::Moves | Keyword::Fill)) {
            &['{', ',']
        } else {
            &['{', '}', ';']
        };
    if block == Some(Keyword::Rules) {
        let finished = line.trim_end_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
        let words =
            rule_words::candidates(document, offset, finished.rsplit(ends).next().unwrap_or_default());
        let place = if finished.rsplit(ends).next().is_some_and(|it| it.trim().is_empty()) {
            Place::Rule
        } else {
            Place::Term
        };
        let described = |word| {
            place.named(word).map_or_else(|| item(word, lsp::CompletionItemKind::Keyword), words::completion)
        };
        return words.into_iter().map(described).collect();
    }
    if let Some(query) = query_so_far(finished.rsplit(ends).next().unwrap_or_default()) {
        let described = |word| {
            Place::Term
                .named(word)
                .map_or_else(|| item(word, lsp::CompletionItemKind::Keyword), words::completion)
        };
        return rule_words::candidates_in_query(document, offset, query).into_iter().map(described).collect();
    }
    let finished = finished.rsplit(ends).next().unwrap_or_default().replace('=', " = ").to_lowercase();
    let words: Vec<_> = finished.split_whitespace().collect();

    let candidates = match (block, &words[..]) {
        (Some(Keyword::Grid | Keyword::Level), _) => return symbols(document, offset),
        (Some(Keyword::Walk), _) => Vec::new(),
        (Some(Keyword::Moves), [.., "="]) => crate::language::compile::word_meanings(),
        (Some(Keyword::Moves), [.., "turn"]) => vec!["left", "right", "back"],
        (Some(Keyword::Fill), [.., "="]) => vec!["rest"],
        (Some(Keyword::Moves | Keyword::Fill), _) => Vec::new(),
        (Some(Keyword::Layout), _) => {
            vec!["cases", "rows", "cols", "side", "start", "goal", "grid", "walls(n)", "walk"]
        }
        (Some(Keyword::Legend), ["numbers", "="]) => vec!["cost", "value"],
        (Some(Keyword::Legend), [_, "=", _, .., "with"]) => vec!["box", "coin", "hole", "monster"],
        (Some(Keyword::Legend), [_, "=", "floor" | "start" | "goal", ..]) => vec!["with", "cost", "value"],
        (Some(Keyword::Legend), [.., "="]) => return all_of(Place::Meaning),
        (Some(Keyword::Legend), [.., "=", "bridge"]) => vec!["across", "down"],
        (Some(Keyword::Legend), [.., "oneway"]) => Directions::ALL.words(),
        (Some(Keyword::Legend), [.., "oneway", ways]) if ways.ends_with('|') => Directions::ALL.words(),
        (Some(Keyword::Legend), _) => Vec::new(),
        (Some(Keyword::Style), []) => return all_of(Place::Setting),
        (Some(Keyword::Style), [name, "=", given @ ..]) => match Setting::named(name).map(|it| it.kind) {
            Some(SettingKind::Layers { .. }) => return all_of(Place::Layer),
            _ if !given.is_empty() => Vec::new(),
            Some(SettingKind::Theme) => return all_of(Place::Theme),
            Some(SettingKind::Look) => WallLook::VARIANTS.to_vec(),
            Some(SettingKind::Glyphs) => Glyphs::VARIANTS.to_vec(),
            Some(SettingKind::Stage) => Stage::VARIANTS.to_vec(),
            Some(SettingKind::Search) => Strategy::VARIANTS.to_vec(),
            Some(SettingKind::Color(_)) => Color::names(),
            Some(SettingKind::Language) => crate::model::words::LANGUAGES.map(|language| language.0).to_vec(),
            Some(SettingKind::Stars | SettingKind::Moments) => vec!["auto"],
            Some(SettingKind::Quantity(_) | SettingKind::Font) | None => Vec::new(),
        },
        (_, []) => return keywords(block),
        (_, ["board"]) => return all_of(Place::Board),
        (_, ["use"]) => return all_of(Place::RuleSet),
        (_, ["word"]) => crate::model::words::names().collect(),
        (_, ["icon"]) => crate::model::puzzle::Icon::SUBJECTS.to_vec(),
        (_, ["rebuild"]) => vec!["thin", "blocks"],
        (_, ["wrap"]) => return all_of(Place::Wrap),
        (_, ["expect"]) => {
            let own =
                document.entry_at(offset).and_then(|entry| entry.outcome.as_ref()?.puzzle.survey.as_ref());
            let own = own.into_iter().flat_map(|survey| &survey.measures);
            return own
                .map(|it| item(&it.name, lsp::CompletionItemKind::Variable))
                .chain(all_of(Place::Claim))
                .collect();
        }
        (_, ["measure", _, "="]) => vec!["count", "sum", "least", "most"],
        (_, ["measure", _, "=", "count"]) => vec!["when"],
        (_, ["allow"]) => Code::warning_names(),
        (_, ["goal"]) => vec!["keys", "edge", "anywhere", "none"],
        (_, ["start"]) => vec!["several", "edge", "anywhere"],
        (_, ["diagonals"]) => vec!["cut-corners"],
        (_, ["shade" | "outline"]) => Color::names(),
        (_, ["shade" | "outline" | "arrow", .., last]) if last.ends_with(')') => Color::names(),
        (_, ["shade" | "outline", ..]) if !finished.contains('(') => vec!["when"],
        (_, ["label", .., last]) if last.ends_with('"') => Color::names(),
        (_, ["note", .., last]) if last.ends_with('"') => Side::VARIANTS.to_vec(),
        _ => Vec::new(),
    };
    candidates.into_iter().map(|word| item(word, lsp::CompletionItemKind::EnumMember)).collect()
}

/// What has been typed of the formula, if the statement has come as far as one.
fn query_so_far(statement: &str) -> Option<&str> {
    let openers: &[&str] = match statement.split_whitespace().next()?.parse() {
        Ok(Keyword::Measure) => &[" when ", " sum ", " least ", " most "],
        Ok(Keyword::Shade | Keyword::Outline) => &[" when "],
        _ => return None,
    };
    openers.iter().find_map(|opener| Some(statement.split_once(opener)?.1))
}

/// The legend's own symbols, then the usual ones. Each is inserted, so that it replaces no cell before it.
fn symbols(document: &Document, offset: usize) -> Vec<lsp::CompletionItem> {
    let Some(entry) = document.entry_at(offset).or(document.known().entries.last()) else {
        return Vec::new();
    };
    let (legend, range) = (&entry.map.legend, document.positions().range(Span::at(offset)));
    let mut offered = Vec::new();
    for (index, definition) in legend.entries_from(0).enumerate() {
        let spelled = |symbol: char| match &definition.subject {
            EntrySubject::Symbols if symbol != ' ' => Some(symbol.to_string()),
            EntrySubject::Word(word) => Some(word.clone()),
            _ => None,
        };
        let in_force =
            definition.symbols.clone().take(MOST_OF_A_RANGE).filter(|&it| legend.index_of(it) == Some(index));
        offered.extend(in_force.filter_map(spelled).map(|symbol| (symbol, definition)));
    }
    offered.sort_by_key(|(_, definition)| definition.is_default());
    let completion = |(rank, (symbol, definition)): (usize, (String, &Definition))| lsp::CompletionItem {
        detail: Some(
            definition.written().map_or(definition.meaning.name().to_owned(), |it| it.text.to_string()),
        ),
        sort_text: Some(format!("{rank:05}")),
        text_edit: Some(lsp::TextEdit { range, new_text: symbol.clone() }.into()),
        ..item(&symbol, lsp::CompletionItemKind::Value)
    };
    offered.into_iter().enumerate().map(completion).collect()
}

fn all_of(place: Place) -> Vec<lsp::CompletionItem> {
    place.words().map(words::completion).collect()
}

fn keywords(block: Option<Keyword>) -> Vec<lsp::CompletionItem> {
    let fits = |keyword: &Keyword| match block {
        Some(Keyword::Figure) => keyword.belongs_in_figure(),
        Some(_) => !matches!(keyword, Keyword::Puzzle | Keyword::Layout | Keyword::Fill),
        None => true,
    };
    Keyword::iter()
        .filter(fits)
        .filter_map(|it| Place::Statement.named(it.word()))
        .map(words::completion)
        .collect()
}

fn item(word: &str, kind: lsp::CompletionItemKind) -> lsp::CompletionItem {
    lsp::CompletionItem { label: word.to_owned(), kind: Some(kind), ..Default::default() }
}
