//! What the glossary says of a word, for hover and for completion.

use gen_lsp_types as lsp;

use crate::base::span::Span;
use crate::language::glossary::{Place, Word};
use crate::language::syntax::{Expectation, Kind, Statement};

/// In Markdown.
pub fn described(word: Word) -> String {
    format!("{}\n\n```maze\n{}\n```", word.summary(), word.example())
}

pub fn completion(word: Word) -> lsp::CompletionItem {
    let is_keyword = matches!(word.place, Place::Statement | Place::Rule);
    lsp::CompletionItem {
        label: word.name().to_owned(),
        kind: Some(if is_keyword {
            lsp::CompletionItemKind::Keyword
        } else {
            lsp::CompletionItemKind::EnumMember
        }),
        detail: Some(word.example().to_owned()),
        documentation: Some(lsp::Documentation::String(word.summary())),
        ..Default::default()
    }
}

/// The word of the language that a statement has at an offset, outside its rules.
pub fn at(text: &str, statement: &Statement, offset: usize) -> Option<(Span, Word)> {
    let mut places = vec![(statement.head(text), Place::Statement)];
    match &statement.kind {
        Kind::Expect(Expectation::Claim(word, _)) => places.push((*word, Place::Claim)),
        Kind::Board(word) => places.push((*word, Place::Board)),
        Kind::Wrap(Some(word)) => places.push((*word, Place::Wrap)),
        Kind::Legend(block) => {
            places.extend(block.content.entries.iter().map(|entry| (entry.meaning, Place::Meaning)));
        }
        Kind::Style(block) => {
            for setting in &block.content.entries {
                let of_values = if text[setting.name].eq_ignore_ascii_case("theme") {
                    Place::Theme
                } else {
                    Place::Layer
                };
                places.push((setting.name, Place::Setting));
                places.extend(setting.values.iter().map(|value| (value.span, of_values)));
            }
        }
        _ => {}
    }
    let (span, place) = places.into_iter().find(|(span, _)| span.contains(offset))?;
    Some((span, place.named(&text[span])?))
}
