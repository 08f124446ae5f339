//! What the symbols of a grid mean.

mod definition;
pub mod messages;
mod number;

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

pub use definition::{CellNumber, Definition, EntrySubject, Meaning};
pub use number::whole_number;
use rangemap::RangeInclusiveMap;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::Span;
use crate::language::syntax::{self, Entries, Hints, Kind, LegendEntry, Root};
use crate::model::problem::Special;

/// Entries that were added together.
#[derive(Clone, Debug, Default)]
struct EntryGroup {
    /// The index of its first entry in the whole legend.
    first: usize,
    entries: Vec<Definition>,
    by_symbol: RangeInclusiveMap<u32, usize>,
    words: HashMap<String, char>,
}

/// A clone shares the entries so far, since each of a file's puzzles starts from the shared ones.
#[derive(Clone, Debug)]
pub struct Legend {
    /// A later entry overrides an earlier one.
    tables: Vec<Arc<EntryGroup>>,
    /// The entry for each ASCII symbol.
    ascii: Arc<[Option<u32>; 128]>,
    /// The entry for `numbers`.
    numbers: Option<usize>,
    /// Whether an entry could not be read, so that any symbol may have been meant.
    pub incomplete: bool,
    /// Whether entries can come only from the caller, which advice must say.
    pub is_for_bare_file: bool,
}

impl Legend {
    pub fn empty() -> Self {
        Self {
            tables: Vec::new(),
            ascii: Arc::new([None; 128]),
            numbers: None,
            incomplete: false,
            is_for_bare_file: false,
        }
    }

    pub fn standard() -> Self {
        Self::built_in([
            ("#1*X█", Meaning::Wall),
            (".0", Meaning::Floor),
            ("S", Meaning::Start),
            ("GET", Meaning::Goal),
        ])
    }

    pub fn built_in(groups: impl IntoIterator<Item = (&'static str, Meaning)>) -> Self {
        let mut legend = Self::empty();
        for (symbols, meaning) in groups {
            for symbol in symbols.chars() {
                legend.push(Definition::plain(symbol..=symbol, meaning.clone()));
            }
        }
        legend
    }

    /// Reads entries such as `A=start,B=goal`, given outside any source.
    pub fn from_caller(entries: &str) -> Result<Self, Box<Diagnostic>> {
        let text = format!("legend {{ {entries}\n}}");
        let (mut legend, mut report) = (Self::empty(), Report::default());
        if let Root::Statements(statements) = syntax::parse(&text, Hints::NONE, &mut report).root
            && let [statement] = &statements[..]
            && let Kind::Legend(block) = &statement.kind
        {
            legend.extend_from_source(&text, &block.content, &mut report);
        }
        let fault = report.finish().into_iter().next();
        if fault.is_some() || legend.tables.is_empty() {
            return Err(messages::invalid_legend_flag(fault.as_ref()).into());
        }
        for entry in legend.tables.iter_mut().flat_map(|table| &mut Arc::make_mut(table).entries) {
            (entry.span, entry.from_caller) = (None, true);
        }
        Ok(legend)
    }

    fn push(&mut self, mut entry: Definition) {
        let index = self.count();
        if entry.subject != EntrySubject::Symbols {
            let symbol =
                char::from_u32(u32::from(Special::FIRST_WORD_SYMBOL) + index as u32).unwrap_or(char::MAX);
            entry.symbols = symbol..=symbol;
        }
        if let EntrySubject::Numbers(_) = entry.subject {
            // A digit that has an entry of its own keeps it, wherever that stands.
            for digit in '0'..='9' {
                let known = self.index_of(digit);
                if known == self.numbers || known.is_none_or(|known| self.entry(known).is_default()) {
                    Arc::make_mut(&mut self.ascii)[digit as usize] = Some(index as u32);
                }
            }
            self.numbers = Some(index);
        }
        for symbol in entry.symbols.clone().take_while(char::is_ascii) {
            Arc::make_mut(&mut self.ascii)[symbol as usize] = Some(index as u32);
        }
        if self.tables.last_mut().and_then(Arc::get_mut).is_none() {
            self.tables.push(Arc::new(EntryGroup { first: index, ..EntryGroup::default() }));
        }
        if let Some(table) = self.tables.last_mut().map(Arc::make_mut) {
            table
                .by_symbol
                .insert(u32::from(*entry.symbols.start())..=u32::from(*entry.symbols.end()), index);
            if let EntrySubject::Word(word) = &entry.subject {
                table.words.insert(word.clone(), *entry.symbols.start());
            }
            table.entries.push(entry);
        }
    }

    pub fn overlay(&mut self, later: &Self) {
        for entry in later.entries_from(0) {
            self.push(entry.clone());
        }
    }

    /// Gives `alias` the meaning of `symbol`, unless it has one.
    pub fn add_alias(&mut self, alias: char, symbol: char) {
        if let Some(entry) = self.index_of(symbol).filter(|_| !self.defines(alias)) {
            self.push(self.entry(entry).for_symbol(alias));
        }
    }

    /// Its own entries, on top of other defaults.
    pub fn written_on(&self, mut defaults: Self) -> Self {
        let written = self.entries_from(0).filter(|entry| !entry.is_default());
        for entry in written {
            defaults.push(entry.clone());
        }
        Self { incomplete: self.incomplete, is_for_bare_file: self.is_for_bare_file, ..defaults }
    }

    /// Adds the entries of a `legend` block, and returns whether all were sound.
    pub fn extend_from_source(
        &mut self,
        text: &str,
        block: &Entries<LegendEntry>,
        report: &mut Report,
    ) -> bool {
        self.incomplete |= block.incomplete;
        let ((), sound) = report.watch(|report| {
            for entry in &block.entries {
                for range in &entry.symbols {
                    self.push(Definition::read(text, entry, range, report));
                }
            }
        });
        sound && !block.incomplete
    }

    /// Which entry gives a symbol its meaning.
    pub fn index_of(&self, symbol: char) -> Option<usize> {
        match self.ascii.get(symbol as usize) {
            Some(index) => index.map(|index| index as usize),
            None => self.tables.iter().rev().find_map(|table| table.by_symbol.get(&symbol.into()).copied()),
        }
    }

    /// The symbol that a word or a number of several characters goes by.
    pub fn symbol_for(&self, word: &str) -> Option<char> {
        self.own_symbol(&self.plainly(word))
            .or_else(|| self.number(word).and(self.numbers).map(|entry| *self.entry(entry).symbols.start()))
    }

    fn own_symbol(&self, word: &str) -> Option<char> {
        self.tables.iter().rev().find_map(|table| table.words.get(word).copied())
    }

    /// `12` for `1.2E+01`, unless the legend names that very word.
    pub fn plainly<'w>(&self, word: &'w str) -> Cow<'w, str> {
        let is_scientific = word.contains(['.', 'e', 'E']) && self.own_symbol(word).is_none();
        let number = is_scientific.then(|| whole_number(word)).flatten();
        number.map_or(word.into(), |number| number.to_string().into())
    }

    pub fn has_words(&self) -> bool {
        self.numbers.is_some() || self.tables.iter().any(|table| !table.words.is_empty())
    }

    pub fn numbers(&self) -> Option<&Definition> {
        Some(self.entry(self.numbers?))
    }

    /// What a cell that is written as a whole number has that number as.
    pub fn number(&self, written: &str) -> Option<(CellNumber, i64)> {
        let EntrySubject::Numbers(quantity) = self.numbers()?.subject else { return None };
        let number = whole_number(written)?;
        (number >= 0 || quantity == CellNumber::Value).then_some((quantity, number))
    }

    pub fn entry(&self, index: usize) -> &Definition {
        let table = &self.tables[self.tables.partition_point(|table| table.first <= index) - 1];
        &table.entries[index - table.first]
    }

    /// How many entries there are, overridden ones included.
    pub fn count(&self) -> usize {
        self.tables.last().map_or(0, |table| table.first + table.entries.len())
    }

    pub fn entries_from(&self, first: usize) -> impl Iterator<Item = &Definition> {
        (first..self.count()).map(|index| self.entry(index))
    }

    pub fn meaning(&self, symbol: char) -> Option<&Meaning> {
        self.index_of(symbol).map(|index| &self.entry(index).meaning)
    }

    pub fn defines(&self, symbol: char) -> bool {
        self.index_of(symbol).is_some()
    }

    /// Whether a character stands between cells. One that the legend defines is a cell instead.
    pub fn separates(&self, symbol: char) -> bool {
        syntax::is_separator(symbol) && !self.defines(symbol)
    }

    /// The entries that the source spells out, after the `skipped` first of all.
    pub fn written(&self, skipped: usize) -> impl Iterator<Item = Span> {
        self.entries_from(skipped).filter_map(|entry| entry.span)
    }

    /// Whether a symbol is floor with no name, number or piece.
    pub fn is_plain_floor(&self, symbol: char) -> bool {
        let entry = self.index_of(symbol).map(|entry| self.entry(entry));
        entry.is_some_and(|it| it.meaning == Meaning::Floor && !it.is_terrain())
            && self.number(&symbol.to_string()).is_none()
    }

    /// The single symbols that have a meaning, for a message.
    pub fn symbols_for(&self, meaning: &Meaning) -> impl Iterator<Item = char> {
        let singles = self
            .entries_from(0)
            .enumerate()
            .filter(move |(_, entry)| entry.meaning == *meaning && entry.subject == EntrySubject::Symbols);
        singles
            .map(|(index, entry)| (index, *entry.symbols.start()))
            .filter(|&(index, symbol)| self.index_of(symbol) == Some(index))
            .map(|it| it.1)
    }

    pub fn has_meaning(&self, meaning: &Meaning) -> bool {
        self.entries_from(0).any(|entry| entry.meaning == *meaning)
    }
}
