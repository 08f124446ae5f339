//! Which kind of cell stands on each place.

use rustc_hash::FxHashMap;

use crate::language::import::grid::{Drawing, Row};
use crate::language::import::{Content, SourceRows, Spacing};
use crate::language::legend::{CellNumber, EntrySubject, Legend};
use crate::model::board::Geometry;
use crate::model::problem::{Places, Terrain, TerrainKind};
use crate::model::rules::Role;

const UNKNOWN: u8 = u8::MAX;

/// The rows must have been decoded without fault.
pub fn read(text: &str, drawing: &Drawing, geometry: Geometry, legend: &Legend) -> Terrain {
    let mut kinds =
        Kinds { legend, list: Vec::new(), by_spelling: FxHashMap::default(), by_byte: [UNKNOWN; 256] };
    let mut places = Places::Narrow(Vec::with_capacity(geometry.rows * geometry.cols));
    for row in (0..geometry.rows).map(|row| drawing.row(geometry.line_of(row))) {
        if let (Some((SourceRows { spacing: Spacing::Packed, .. }, Row::Line(line))), Places::Narrow(known)) =
            (row, &mut places)
            && line.len() == geometry.cols
            && kinds.extend_if_known(known, text[*line].as_bytes())
        {
            continue;
        }
        let mut read = 0;
        let mut push = |kind| {
            places.push(kind);
            read += 1;
        };
        match row {
            Some((rows, Row::Line(line))) if rows.spacing == Spacing::Packed => {
                for symbol in text[*line].chars() {
                    push(kinds.of_symbol(symbol));
                }
            }
            Some((rows, row)) => {
                let fields =
                    rows.cells(text, legend, row).skip(geometry.line_of(0)).step_by(geometry.stride());
                for field in fields.take(geometry.cols) {
                    push(match field.content {
                        Content::Symbol(symbol) => {
                            kinds.of_field(symbol, text[field.span].trim().trim_matches('"'))
                        }
                        _ => kinds.of_symbol(' '),
                    });
                }
            }
            None => {}
        }
        // Editors trim the blanks that end a drawing's rows.
        for _ in read..geometry.cols {
            places.push(kinds.of_symbol(' '));
        }
    }
    Terrain::new(geometry, kinds.list, places)
}

struct Kinds<'a> {
    legend: &'a Legend,
    list: Vec<TerrainKind>,
    by_spelling: FxHashMap<String, usize>,
    /// For the ASCII symbols met so far.
    by_byte: [u8; 256],
}

impl Kinds<'_> {
    /// Adds a whole packed row, unless it has a symbol that is new or long.
    fn extend_if_known(&self, places: &mut Vec<u8>, row: &[u8]) -> bool {
        let before = places.len();
        places.extend(row.iter().map(|&byte| self.by_byte[usize::from(byte)]));
        let is_known = !places[before..].contains(&UNKNOWN);
        places.truncate(if is_known { usize::MAX } else { before });
        is_known
    }

    #[inline]
    fn of_symbol(&mut self, symbol: char) -> usize {
        if let Some(&known) = self.by_byte.get(symbol as usize).filter(|&&known| known != UNKNOWN) {
            return known.into();
        }
        let kind = self.find_or_add(symbol, symbol.encode_utf8(&mut [0; 4]));
        if symbol.is_ascii() {
            self.by_byte[symbol as usize] = kind.try_into().unwrap_or(UNKNOWN);
        }
        kind
    }

    fn of_field(&mut self, symbol: char, written: &str) -> usize {
        let is_word = |entry| self.legend.entry(entry).subject != EntrySubject::Symbols;
        if !symbol.is_ascii() && self.legend.index_of(symbol).is_some_and(is_word) {
            self.find_or_add(symbol, &self.legend.plainly(written))
        } else {
            self.of_symbol(symbol)
        }
    }

    fn find_or_add(&mut self, symbol: char, spelling: &str) -> usize {
        if let Some(&known) = self.by_spelling.get(spelling) {
            return known;
        }
        let entry = self.legend.index_of(symbol).map(|entry| self.legend.entry(entry));
        let amount = |quantity| {
            let written = self.legend.number(spelling).filter(|number| number.0 == quantity);
            entry.and_then(|entry| entry.amount(quantity, symbol)).or(written.map(|number| number.1))
        };
        let (cost, value) = (amount(CellNumber::Cost), amount(CellNumber::Value));
        self.list.push(TerrainKind {
            symbol: spelling.to_owned(),
            role: entry.map_or(Role::Floor, |entry| entry.meaning.role()),
            name: entry.and_then(|entry| entry.name.clone()),
            piece: entry.and_then(|entry| entry.piece.clone()),
            is_shape: entry.is_some_and(|entry| entry.is_shape),
            cost: cost.unwrap_or(1),
            value: value.unwrap_or(0),
            has_cost: cost.is_some(),
            has_value: value.is_some(),
        });
        self.by_spelling.insert(spelling.to_owned(), self.list.len() - 1);
        self.list.len() - 1
    }
}
