//! What the symbols of a grid mean.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rangemap::RangeInclusiveMap;

use crate::diagnostic::catalog::Noun;
use crate::diagnostic::{Diagnostic, Report, catalog};
use crate::maze::Step;
use crate::span::Span;
use crate::syntax::{self, Entries, Hints, Kind, LegendEntry, Root};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    Goal,
    /// Without a name, keys and doors pair by letter.
    Key(Option<String>),
    Door(Option<String>),
    Portal,
    OneWay(Step),
    /// The entry has been reported. Its symbols are known, so they cause no further error.
    Faulty,
}

impl Meaning {
    pub const WORDS: [&str; 8] = ["wall", "floor", "start", "goal", "key", "door", "portal", "oneway"];
    pub const DIRECTIONS: [&str; 4] = ["down", "left", "right", "up"];
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub symbols: RangeInclusive<char>,
    pub meaning: Meaning,
    /// Missing for the defaults and for the caller's entries.
    pub span: Option<Span>,
    pub from_caller: bool,
}

impl Definition {
    pub fn is_default(&self) -> bool {
        self.span.is_none() && !self.from_caller
    }
}

/// Entries that were added together.
#[derive(Clone, Debug, Default)]
struct Table {
    /// The index of its first entry in the whole legend.
    first: usize,
    entries: Vec<Definition>,
    by_symbol: RangeInclusiveMap<u32, usize>,
}

/// A clone shares the entries so far, since each of a file's puzzles starts from the shared ones.
#[derive(Clone, Debug)]
pub struct Legend {
    /// A later entry overrides an earlier one.
    tables: Vec<Arc<Table>>,
    /// The entry for each ASCII symbol.
    ascii: Arc<[Option<u32>; 128]>,
    /// Whether an entry could not be read, so that any symbol may have been meant.
    pub incomplete: bool,
    /// Whether entries can come only from the caller, which advice must say.
    pub is_for_bare_file: bool,
}

impl Legend {
    pub fn empty() -> Self {
        Self { tables: Vec::new(), ascii: Arc::new([None; 128]), incomplete: false, is_for_bare_file: false }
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
                legend.push(Definition {
                    symbols: symbol..=symbol,
                    meaning: meaning.clone(),
                    span: None,
                    from_caller: false,
                });
            }
        }
        legend
    }

    /// Reads entries such as `A=start,B=goal`, given outside any source.
    pub fn from_caller(entries: &str) -> Result<Self, Box<Diagnostic>> {
        let text = format!("legend {{ {entries}\n}}");
        let (mut legend, mut report) = (Self::empty(), Report::default());
        if let Root::Statements(statements) =
            syntax::parse(&text, Hints { notation: None, is_symbol: &|_| false }, &mut report).root
            && let [statement] = &statements[..]
            && let Kind::Legend(block) = &statement.kind
        {
            legend.extend_from_source(&text, &block.content, &mut report);
        }
        let fault = report.finish().into_iter().next();
        if fault.is_some() || legend.tables.is_empty() {
            return Err(catalog::invalid_legend_flag(fault.as_ref()).into());
        }
        for entry in legend.tables.iter_mut().flat_map(|table| &mut Arc::make_mut(table).entries) {
            (entry.span, entry.from_caller) = (None, true);
        }
        Ok(legend)
    }

    fn push(&mut self, entry: Definition) {
        let index = self.count();
        for symbol in entry.symbols.clone().take_while(char::is_ascii) {
            Arc::make_mut(&mut self.ascii)[symbol as usize] = Some(index as u32);
        }
        if self.tables.last_mut().and_then(Arc::get_mut).is_none() {
            self.tables.push(Arc::new(Table { first: index, ..Table::default() }));
        }
        if let Some(table) = self.tables.last_mut().map(Arc::make_mut) {
            table
                .by_symbol
                .insert(u32::from(*entry.symbols.start())..=u32::from(*entry.symbols.end()), index);
            table.entries.push(entry);
        }
    }

    pub fn overlay(&mut self, later: &Self) {
        later.entries_from(0).for_each(|entry| self.push(entry.clone()));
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
                let symbol = |written: &syntax::Text| written.value.chars().next().unwrap_or('"');
                let (first, last) =
                    (symbol(&entry.first), symbol(entry.last.as_ref().unwrap_or(&entry.first)));
                let meaning = match &entry.last {
                    Some(written) if last < first => {
                        Err(catalog::backward_range(text, entry.first.span, written.span).into())
                    }
                    _ => meaning(text, entry),
                };
                let meaning = meaning.unwrap_or_else(|fault| {
                    report.push(*fault);
                    Meaning::Faulty
                });
                self.push(Definition {
                    symbols: first.min(last)..=first.max(last),
                    meaning,
                    span: Some(entry.span),
                    from_caller: false,
                });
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

    pub fn entry(&self, index: usize) -> &Definition {
        let table = &self.tables[self.tables.partition_point(|table| table.first <= index) - 1];
        &table.entries[index - table.first]
    }

    /// How many entries there are, overridden ones included.
    pub fn count(&self) -> usize {
        self.tables.last().map_or(0, |table| table.first + table.entries.len())
    }

    fn entries_from(&self, first: usize) -> impl Iterator<Item = &Definition> {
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

    /// The single symbols that have a meaning, for a message.
    pub fn symbols_for(&self, meaning: &Meaning) -> impl Iterator<Item = char> {
        let singles = self.entries_from(0).enumerate().filter(move |(_, entry)| entry.meaning == *meaning);
        singles
            .map(|(index, entry)| (index, *entry.symbols.start()))
            .filter(|&(index, symbol)| self.index_of(symbol) == Some(index))
            .map(|it| it.1)
    }
}

fn meaning(text: &str, entry: &LegendEntry) -> Result<Meaning, Box<Diagnostic>> {
    let name = entry.argument.map(|name| text[name].to_owned());
    let meaning = match text[entry.meaning].to_ascii_lowercase().as_str() {
        "key" => return Ok(Meaning::Key(name)),
        "door" => return Ok(Meaning::Door(name)),
        "oneway" => {
            let word = entry.argument.ok_or_else(|| catalog::oneway_without_direction(entry.meaning))?;
            let direction = Step::STRAIGHT.into_iter().find(|it| it.word().eq_ignore_ascii_case(&text[word]));
            let unknown = || catalog::unknown_name(text, word, Noun::Direction, &Meaning::DIRECTIONS).into();
            return direction.map(Meaning::OneWay).ok_or_else(unknown);
        }
        "wall" => Meaning::Wall,
        "floor" => Meaning::Floor,
        "start" => Meaning::Start,
        "goal" => Meaning::Goal,
        "portal" => Meaning::Portal,
        _ => return Err(catalog::unknown_name(text, entry.meaning, Noun::Meaning, &Meaning::WORDS).into()),
    };
    match entry.argument {
        Some(extra) => Err(catalog::needless_argument(text, entry.meaning, extra).into()),
        None => Ok(meaning),
    }
}
