//! What one entry of a legend says.

use crate::language::glossary::Place;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::messages;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::Span;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{Amounts, LegendEntry, SymbolRange, Text};
use crate::model::board::{Axis, Directions, Step};
use crate::model::puzzle::WrittenEntry;
use crate::model::rules::Role;

type EntryFault = Box<Diagnostic>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    /// Not part of the maze.
    Outside,
    Floor,
    Start,
    Goal,
    /// Without a name, keys and doors pair by letter.
    Key,
    Door,
    Portal,
    OneWay(Directions),
    Stairs,
    /// With the passage that lies on top.
    Bridge(Axis),
    /// The entry has been reported. Its symbols are known, so they cause no further error.
    Faulty,
}

impl Meaning {
    pub fn is_solid(&self) -> bool {
        matches!(self, Self::Wall | Self::Outside)
    }

    /// What an editor calls a cell that has it.
    #[cfg(feature = "plugin")]
    pub fn name(&self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Key => "key",
            Self::Door => "door",
            Self::Portal => "portal",
            Self::Stairs => "stairs",
            Self::Bridge(_) => "bridge",
            Self::OneWay(_) => "one-way cell",
            Self::Outside => "outside the maze",
            Self::Faulty => "unknown symbol",
        }
    }

    /// To a rule, what is outside is a wall, as what is off the grid is.
    pub fn role(&self) -> Role {
        match self {
            Self::Wall | Self::Outside => Role::Wall,
            Self::Floor | Self::Faulty => Role::Floor,
            Self::Start => Role::Start,
            Self::Goal => Role::Goal,
            Self::Key => Role::Key,
            Self::Door => Role::Door,
            Self::Portal => Role::Portal,
            Self::Stairs => Role::Stairs,
            Self::Bridge(_) => Role::Bridge,
            Self::OneWay(_) => Role::OneWay,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntrySubject {
    Symbols,
    Word(String),
    Numbers(CellNumber),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum CellNumber {
    Cost,
    Value,
}

/// A number for the first symbol of a range, and how it changes from each to the next.
#[derive(Clone, Copy, Debug)]
struct Scale {
    first: i64,
    change: i64,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub subject: EntrySubject,
    pub symbols: RangeInclusive<char>,
    pub meaning: Meaning,
    pub name: Option<String>,
    pub piece: Option<String>,
    /// Whether its cells that touch are one piece.
    pub is_shape: bool,
    /// By [`CellNumber`].
    scales: [Option<Scale>; 2],
    /// Missing for the defaults and for the caller's entries.
    pub span: Option<Span>,
    pub from_caller: bool,
    /// Missing for the defaults.
    spelling: Option<Arc<str>>,
}

impl Definition {
    pub fn plain(symbols: RangeInclusive<char>, meaning: Meaning) -> Self {
        let (name, piece, scales, span, spelling) = Default::default();
        Self {
            subject: EntrySubject::Symbols,
            symbols,
            meaning,
            name,
            piece,
            scales,
            span,
            from_caller: false,
            is_shape: false,
            spelling,
        }
    }

    /// What an entry says of one of its ranges of symbols.
    pub fn read(text: &str, entry: &LegendEntry, range: &SymbolRange, report: &mut Report) -> Self {
        let symbol = |written: &Text| written.value.chars().next().unwrap_or('"');
        let (first, last) = (symbol(&range.first), symbol(range.last.as_ref().unwrap_or(&range.first)));
        let after_symbols = entry.symbols.last().unwrap_or(range).span.end..entry.span.end;
        let mut definition = Self {
            span: Some(entry.span),
            spelling: Some([&text[range.span], &text[after_symbols]].concat().into()),
            ..Self::plain(first.min(last)..=first.max(last), Meaning::Faulty)
        };
        match definition.fill_in(text, entry, range) {
            Ok(meaning) => definition.meaning = meaning,
            Err(fault) => report.push(*fault),
        }
        definition
    }

    fn fill_in(
        &mut self,
        text: &str,
        entry: &LegendEntry,
        range: &SymbolRange,
    ) -> Result<Meaning, EntryFault> {
        if entry.is_for_numbers {
            let quantity = text[entry.meaning].parse().ok().filter(|_| entry.span.end == entry.meaning.end);
            self.subject = EntrySubject::Numbers(quantity.unwrap_or(CellNumber::Value));
            return quantity
                .map(|_| Meaning::Floor)
                .ok_or_else(|| messages::numbers_as_what(entry.meaning.to(entry.span)).into());
        }
        let is_word = |written: &&Text| written.value.chars().count() > 1;
        match (&range.last, [&range.first].into_iter().chain(&range.last).find(is_word)) {
            (None, Some(word)) => self.subject = EntrySubject::Word(word.value.clone()),
            (Some(_), Some(word)) => return Err(messages::range_of_words(word.span).into()),
            (Some(last), None) if last.value < range.first.value => {
                return Err(messages::backward_range(text, range.first.span, last.span).into());
            }
            _ => {}
        }
        let meaning = meaning(text, entry)?;
        self.name =
            entry.argument.filter(|_| meaning.role() != Role::Bridge).map(|name| text[name].to_owned());
        self.piece = entry.pieces.first().map(|&name| text[name].to_owned());
        self.is_shape = text[entry.meaning].eq_ignore_ascii_case("shape");
        if self.is_shape {
            if let Some(&other) = entry.pieces.first() {
                return Err(messages::needless_argument(text, entry.meaning, other).into());
            }
            self.piece = Some(self.name.take().ok_or_else(|| messages::shape_without_name(entry.meaning))?);
        }
        if let [first, second, ..] = entry.pieces[..] {
            return Err(messages::needless_argument(text, first, second).into());
        }
        for amounts in &entry.measures {
            let quantity = text[amounts.word].parse().unwrap_or(CellNumber::Value);
            let scale = self.scale(text, amounts, quantity)?;
            if self.scales[quantity as usize].replace(scale).is_some() {
                return Err(messages::needless_argument(text, entry.meaning, amounts.word).into());
            }
        }
        Ok(meaning)
    }

    fn scale(&self, text: &str, amounts: &Amounts, quantity: CellNumber) -> Result<Scale, EntryFault> {
        let read = |span: Span| match text[span].parse::<i64>() {
            Ok(..0) if quantity == CellNumber::Cost => {
                Err(EntryFault::from(messages::negative_cost_in_legend(span)))
            }
            number => number.map_err(|_| messages::number_too_large(span).into()),
        };
        let (first, last_span) = (read(amounts.first)?, amounts.last.unwrap_or(amounts.first));
        let last = read(last_span)?;
        let symbols = u64::from(*self.symbols.end()) - u64::from(*self.symbols.start());
        if amounts.last.is_some() && first.abs_diff(last) != symbols {
            return Err(messages::unequal_ranges(amounts.first.to(last_span), symbols + 1).into());
        }
        Ok(Scale { first, change: last.cmp(&first) as i64 })
    }

    pub fn amount(&self, quantity: CellNumber, symbol: char) -> Option<i64> {
        let place = || i64::from(u32::from(symbol)) - i64::from(u32::from(*self.symbols.start()));
        self.scales[quantity as usize].map(|scale| scale.first + scale.change * place())
    }

    /// The same meaning for one other symbol.
    pub fn for_symbol(&self, symbol: char) -> Self {
        let meaning = self.spelling.as_ref().and_then(|spelling| spelling.rsplit_once('='));
        let spelling = meaning.map(|(_, meaning)| format!("{symbol} ={meaning}").into());
        Self { symbols: symbol..=symbol, spelling, ..self.clone() }
    }

    /// Returns `None` for a default.
    pub fn written(&self) -> Option<WrittenEntry> {
        Some(WrittenEntry {
            text: self.spelling.clone()?,
            symbols: self.symbols.clone(),
            role: self.meaning.role(),
            is_terrain: self.is_terrain(),
        })
    }

    pub fn is_default(&self) -> bool {
        self.span.is_none() && !self.from_caller
    }

    /// Whether its cells have more to them than their meaning.
    pub fn is_terrain(&self) -> bool {
        let is_named = self.name.is_some() && !matches!(self.meaning, Meaning::Key | Meaning::Door);
        is_named
            || self.piece.is_some()
            || self.scales.iter().any(Option::is_some)
            || matches!(self.subject, EntrySubject::Numbers(_))
    }

    /// The name of the key that one of its symbols is, or needs.
    pub fn lock_name(&self, symbol: char) -> String {
        self.name.clone().unwrap_or_else(|| match &self.subject {
            EntrySubject::Word(word) => word.to_lowercase(),
            _ => symbol.to_lowercase().collect(),
        })
    }
}

fn meaning(text: &str, entry: &LegendEntry) -> Result<Meaning, EntryFault> {
    let meaning = match text[entry.meaning].to_ascii_lowercase().as_str() {
        "key" => return Ok(Meaning::Key),
        "door" => return Ok(Meaning::Door),
        "bridge" => {
            let top = entry.argument.and_then(|word| text[word].parse().ok());
            return match (top, entry.pieces.first()) {
                (None, _) => Err(messages::bridge_without_top(
                    entry.meaning.to(entry.argument.unwrap_or(entry.meaning)),
                )
                .into()),
                (_, Some(&piece)) => Err(messages::piece_on_bridge(piece).into()),
                (Some(top), None) => Ok(Meaning::Bridge(top)),
            };
        }
        "oneway" if entry.directions.is_empty() => {
            return Err(messages::oneway_without_direction(entry.meaning).into());
        }
        "oneway" => Meaning::OneWay(
            entry.directions.iter().map(|&word| direction(text, word)).collect::<Result<_, _>>()?,
        ),
        "wall" => Meaning::Wall,
        "floor" | "shape" => Meaning::Floor,
        "start" => Meaning::Start,
        "goal" => Meaning::Goal,
        "portal" => Meaning::Portal,
        "stairs" => Meaning::Stairs,
        "outside" => {
            return match entry
                .argument
                .or(entry.pieces.first().copied())
                .or(entry.measures.first().map(|amounts| amounts.word))
            {
                Some(extra) => Err(messages::needless_argument(text, entry.meaning, extra).into()),
                None => Ok(Meaning::Outside),
            };
        }
        "cost" | "value" => {
            return Err(messages::amount_without_meaning(text, entry.meaning, entry.span).into());
        }
        _ => {
            let can_be_named = entry.argument.is_none();
            return Err(messages::unknown_meaning(
                text,
                entry.span,
                entry.meaning,
                can_be_named,
                &Place::Meaning.names(),
            )
            .into());
        }
    };
    let Some(name) = entry.argument else { return Ok(meaning) };
    let word = text[name].to_ascii_lowercase();
    if let (Some(&last), Ok(_)) = (entry.directions.last(), direction(text, name)) {
        Err(messages::direction_as_name(text, last, name).into())
    } else if word.parse::<CellNumber>().is_ok() || word.parse::<i64>().is_ok() {
        Err(messages::half_an_amount(text, name).into())
    } else if meaning == Meaning::Portal
        || Place::Meaning.named(&word).is_some() && !["stairs", "shape", "bridge"].contains(&word.as_str())
        || word == "edge"
    {
        Err(messages::needless_argument(text, entry.meaning, name).into())
    } else {
        Ok(meaning)
    }
}

fn direction(text: &str, word: Span) -> Result<Step, EntryFault> {
    let step = Directions::ALL.steps().find(|step| step.word().eq_ignore_ascii_case(&text[word]));
    step.ok_or_else(|| unknown_name(text, word, Noun::Direction, &Directions::ALL.words()).into())
}
