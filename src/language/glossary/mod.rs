//! The one table of the language's words. Suggestions, completion, hover and `mazec explain` read it, and
//! tests hold the manual's tables and the editors' highlighters to it.

mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::{EnumIter, IntoEnumIterator};

use crate::engine::measure::Measure;
use crate::language::sets;
use crate::model::puzzle::{Finding, Setting};

/// Where a word can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Statement,
    #[strum(to_string = "rule set")]
    RuleSet,
    Meaning,
    #[strum(to_string = "name of floor")]
    Ground,
    Piece,
    Rule,
    #[strum(to_string = "term of a rule")]
    Term,
    Setting,
    Layer,
    Theme,
    Claim,
    Board,
    #[strum(to_string = "way to wrap")]
    Wrap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub place: Place,
    row: &'static table::Row,
}

impl Place {
    /// Its words, with the most common first.
    pub fn words(self) -> impl Iterator<Item = Word> {
        let rows = match self {
            Self::Statement => table::STATEMENTS,
            Self::RuleSet => table::RULE_SETS,
            Self::Meaning => table::MEANINGS,
            Self::Ground => table::GROUNDS,
            Self::Piece => table::PIECES,
            Self::Rule => table::RULES,
            Self::Term => table::TERMS,
            Self::Setting => table::SETTINGS,
            Self::Layer => table::LAYERS,
            Self::Theme => table::THEMES,
            Self::Claim => table::CLAIMS,
            Self::Board => table::BOARDS,
            Self::Wrap => table::WRAPS,
        };
        rows.iter().map(move |row| Word { place: self, row })
    }

    pub fn names(self) -> Vec<&'static str> {
        self.words().map(Word::name).collect()
    }

    /// The word that is written so, in either case.
    pub fn named(self, written: &str) -> Option<Word> {
        self.words().find(|word| word.name().eq_ignore_ascii_case(written))
    }

    /// The word that a guess stands for, whatever its case, plural, hyphens or blanks.
    pub fn meant_by(self, guess: &str) -> Option<Word> {
        static BY_STEM: LazyLock<HashMap<(Place, String), Word>> = LazyLock::new(|| {
            let synonyms = all().flat_map(|word| word.synonyms().map(move |synonym| (synonym, word)));
            // A word's own name comes last, so that it wins over another's synonym.
            let spellings = synonyms.chain(all().map(|word| (word.name(), word)));
            spellings.map(|(spelling, word)| ((word.place, stem(spelling)), word)).collect()
        });
        BY_STEM.get(&(self, stem(guess))).copied()
    }
}

impl Word {
    pub fn name(self) -> &'static str {
        self.row[0]
    }

    /// The other words that people guess for it. The language accepts none of them.
    pub fn synonyms(self) -> impl Iterator<Item = &'static str> {
        self.row[1].split_whitespace()
    }

    /// An example, as it stands inside its block.
    pub fn example(self) -> &'static str {
        self.row[2]
    }

    /// The example with its block round it.
    pub fn whole_example(self) -> String {
        match self.place {
            Place::Meaning | Place::Ground | Place::Piece => format!("legend {{ {} }}", self.example()),
            Place::Term if Finding::KINDS.contains(&self.name()) => self.example().to_owned(),
            Place::Rule | Place::Term => format!("rules {{ {} }}", self.example()),
            Place::Setting | Place::Layer | Place::Theme => format!("style {{ {} }}", self.example()),
            Place::Statement | Place::RuleSet | Place::Claim | Place::Board | Place::Wrap => {
                self.example().to_owned()
            }
        }
    }

    /// What it means, in whole sentences.
    pub fn summary(self) -> String {
        let elsewhere = match self.place {
            Place::Setting => Setting::named(self.name()).map(|setting| format!("{}.", setting.help)),
            Place::Claim => Measure::named(self.name()).map(|measure| measure.meaning().to_owned()),
            Place::RuleSet => {
                sets::source(self.name()).and_then(|source| source.split('"').nth(1)).map(str::to_owned)
            }
            _ => None,
        };
        format!("{} {}", elsewhere.unwrap_or_default(), self.row[3]).trim().to_owned()
    }
}

pub fn all() -> impl Iterator<Item = Word> {
    Place::iter().flat_map(Place::words)
}

/// What a guess stands for in each place. Words that have its very name come first.
pub fn meant_anywhere(guess: &str) -> Vec<Word> {
    let mut words: Vec<_> = Place::iter().filter_map(|place| place.meant_by(guess)).collect();
    words.sort_by_key(|word| stem(word.name()) != stem(guess));
    words
}

/// What is left of a word without its case, its plural, and whatever joins its parts.
pub fn stem(word: &str) -> String {
    let letters: String = word.chars().filter(|symbol| !"-_ '".contains(*symbol)).collect();
    singular(&letters.to_lowercase().replace("colour", "color")).to_owned()
}

pub fn singular(word: &str) -> &str {
    match word.strip_suffix('s') {
        Some(rest) if rest.ends_with("xe") => &rest[..rest.len() - 1],
        Some(rest) if rest.len() > 2 && !rest.ends_with('s') => rest,
        _ => word,
    }
}
