//! Classifies the symbols of rows into floor bits and marks.

use rustc_hash::FxHashSet;

use super::source_rows::separator_kind;
use super::{Mark, Row, Spacing};
use crate::base::limits;
use crate::language::import::grid::Geometry;
use crate::language::legend::{Legend, Meaning};
use crate::model::board::Spot;
use crate::model::board::tiles::lowest_bits;

/// The symbols that are tested together.
const BLOCK: usize = 512;
/// No UTF-8 text holds this byte.
const NO_BYTE: u8 = 0xff;
/// What a byte is known to be. Anything but these needs the legend.
const PLAIN_WALL: u8 = 2;
const PLAIN_FLOOR: u8 = 3;

/// The floor of the rows read so far, eight cells to a byte. Each row begins a new byte.
pub struct RowBits<'a> {
    legend: &'a Legend,
    /// What a blank is, where blanks are cells that the legend leaves undefined.
    blank_is_floor: bool,
    pub octets: Vec<u8>,
    pub marks: Vec<Mark<Spot>>,
    /// The legend entries that some cell uses.
    pub used: FxHashSet<usize>,
    /// The next cell.
    pub at: Spot,
    /// The latest plain symbols. Nearly every cell of a big grid is one of the two.
    wall: u8,
    floor: u8,
    /// By byte, for all the plain symbols met so far.
    plain: [u8; 256],
    gathered: Vec<u8>,
}

impl<'a> RowBits<'a> {
    pub fn new(legend: &'a Legend, blank_is_floor: bool) -> Self {
        Self {
            legend,
            blank_is_floor,
            octets: Vec::new(),
            marks: Vec::new(),
            used: FxHashSet::default(),
            at: Spot::default(),
            wall: NO_BYTE,
            floor: NO_BYTE,
            plain: [0; 256],
            gathered: Vec::new(),
        }
    }

    /// In the legend's order.
    /// The marks in reading order. One in a thin outer wall stands for the room behind it.
    pub fn marks_on(self, geometry: Geometry) -> Vec<Mark> {
        let on_cell =
            |Mark { cell, symbol, entry }| Mark { cell: geometry.nearest_cell(cell), symbol, entry };
        let mut marks: Vec<_> = self.marks.into_iter().map(on_cell).collect();
        marks.sort_by_key(|mark| mark.cell);
        marks
    }

    pub fn used_entries(&self) -> Vec<usize> {
        let mut entries: Vec<_> = self.used.iter().copied().collect();
        entries.sort_unstable();
        entries
    }

    pub fn push_bit(&mut self, is_floor: bool) {
        let bit = u8::from(is_floor) << (self.at.col % 8);
        match self.octets.last_mut() {
            Some(last) if !self.at.col.is_multiple_of(8) => *last |= bit,
            _ => self.octets.push(bit),
        }
        self.at.col += 1;
    }

    /// Adds a cell, unless its symbol is unknown.
    pub fn push_symbol(&mut self, symbol: char) -> bool {
        let meaning = match self.legend.index_of(symbol) {
            None if symbol == ' ' && self.blank_is_floor => &Meaning::Floor,
            None => return false,
            Some(entry) => {
                self.used.insert(entry);
                let meaning = &self.legend.entry(entry).meaning;
                if !meaning.is_solid() && *meaning != Meaning::Floor && self.marks.len() <= limits::MARKS {
                    self.marks.push(Mark { cell: self.at, symbol, entry });
                }
                meaning
            }
        };
        match meaning {
            Meaning::Wall | Meaning::Outside if symbol.is_ascii() => {
                (self.wall, self.plain[symbol as usize]) = (symbol as u8, PLAIN_WALL);
            }
            Meaning::Floor if symbol.is_ascii() => {
                (self.floor, self.plain[symbol as usize]) = (symbol as u8, PLAIN_FLOOR);
            }
            _ => {}
        }
        self.push_bit(!meaning.is_solid());
        true
    }

    /// Reads a row of evenly spaced ASCII symbols many times faster than field by field.
    /// It changes nothing, and returns false, for any other row.
    pub fn push_plain_row(&mut self, text: &str, row: &Row, spacing: Spacing) -> bool {
        let Row::Line(line) = row else { return false };
        let bytes = text[*line].as_bytes();
        let (octets, marks) = (self.octets.len(), self.marks.len());
        let is_plain = match spacing {
            Spacing::Packed | Spacing::Drawn { spaced: false, .. } => self.push_bytes(bytes),
            Spacing::Separated => {
                let mut gathered = std::mem::take(&mut self.gathered);
                let is_plain = gather(bytes, self.legend, &mut gathered) && self.push_bytes(&gathered);
                self.gathered = gathered;
                is_plain
            }
            _ => false,
        };
        if !is_plain {
            self.octets.truncate(octets);
            self.marks.truncate(marks);
            self.at.col = 0;
        }
        is_plain
    }

    fn push_bytes(&mut self, symbols: &[u8]) -> bool {
        symbols.chunks(BLOCK).all(|block| {
            let (words, rest) = block.as_chunks::<8>();
            (self.push_usual_words(words) || words.iter().all(|word| self.push_word(word)))
                && self.push_each(rest)
        })
    }

    /// Takes the words only if they hold nothing but the usual two symbols.
    fn push_usual_words(&mut self, words: &[[u8; 8]]) -> bool {
        let (wall, floor) = (self.wall, self.floor);
        let is_odd = |&byte: &u8| u8::from(byte != wall) & u8::from(byte != floor);
        if words.as_flattened().iter().fold(0, |any, byte| any | is_odd(byte)) != 0 {
            return false;
        }
        // One bit in which the two differ tells them apart.
        let (walls, telling) = (u64::from_le_bytes([wall; 8]), (wall ^ floor).trailing_zeros());
        self.octets
            .extend(words.iter().map(|&word| lowest_bits((u64::from_le_bytes(word) ^ walls) >> telling)));
        self.at.col += 8 * words.len();
        true
    }

    fn push_word(&mut self, word: &[u8; 8]) -> bool {
        let known =
            word.iter().rev().fold(0, |known, &byte| known << 8 | u64::from(self.plain[usize::from(byte)]));
        if lowest_bits(known >> 1) != u8::MAX {
            return self.push_each(word);
        }
        self.octets.push(lowest_bits(known));
        self.at.col += 8;
        true
    }

    fn push_each(&mut self, symbols: &[u8]) -> bool {
        symbols.iter().all(|&byte| byte.is_ascii() && self.push_symbol(char::from(byte)))
    }
}

/// Copies out the cells of a row in which the same separator stands between single bytes.
fn gather(row: &[u8], legend: &Legend, cells: &mut Vec<u8>) -> bool {
    let Some((&last, body)) = row.split_last() else { return false };
    let is_separator = |byte: &&u8| byte.is_ascii() && legend.separates(char::from(**byte));
    let gap = &row[1..=row[1..].iter().take_while(is_separator).count()];
    cells.clear();
    let is_even = match *gap {
        [first] => gather_by(body, [0, first], cells),
        [first, second] => gather_by(body, [0, first, second], cells),
        _ => false,
    };
    cells.push(last);
    is_even && str::from_utf8(gap).ok().and_then(separator_kind).is_some()
}

/// `pattern` is a cell and its separator. Its length is a constant so that the loops vectorise.
fn gather_by<const STRIDE: usize>(body: &[u8], pattern: [u8; STRIDE], cells: &mut Vec<u8>) -> bool {
    let (chunks, rest) = body.as_chunks::<STRIDE>();
    cells.extend(chunks.iter().map(|chunk| chunk[0]));
    chunks.iter().fold(rest.is_empty(), |is_even, chunk| is_even & (chunk[1..] == pattern[1..]))
}
