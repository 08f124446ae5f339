//! The symbols that the legend lacks, which are reported together.

use crate::language::glossary::Place;
use std::collections::HashMap;

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::evidence::{self, Census};
use super::{SourceRows, Spacing};
use crate::base::diagnostic::Report;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages::{self, UnknownSymbol};
use crate::language::legend::{Legend, Meaning};

/// How many uses of one unknown symbol are remembered for its fix.
const REMEMBERED_USES: usize = 100_000;

/// Fewer different symbols than this each get their own error, however many cells they fill.
const FOREIGN_SYMBOLS: usize = 3;

#[derive(Default)]
struct Uses {
    total: usize,
    spans: Vec<Span>,
}

/// Each is one fault, however often it is used.
#[derive(Default)]
pub struct Unknown<'a> {
    uses: HashMap<&'a str, Uses>,
    /// The first number that is not whole, and how many there are.
    fractions: Option<(Span, usize)>,
}

impl<'a> Unknown<'a> {
    pub fn add(&mut self, written: &'a str, span: Span) {
        if self.uses.len() <= limits::DIAGNOSTICS || self.uses.contains_key(written) {
            let uses = self.uses.entry(written).or_default();
            uses.total += 1;
            uses.spans.extend((uses.total <= REMEMBERED_USES).then_some(span));
        }
    }

    pub fn add_fraction(&mut self, span: Span) {
        self.fractions.get_or_insert((span, 0)).1 += 1;
    }

    /// Reports them, and returns whether there were none. `used` holds the entries that some cell uses.
    pub fn report(
        self,
        text: &str,
        source_rows: &SourceRows,
        legend: &Legend,
        used: &FxHashSet<usize>,
        report: &mut Report,
    ) -> bool {
        report.extend(self.fractions.map(|(first, total)| messages::fraction_in_grid(text, first, total)));
        if self.uses.is_empty() || report.is_full() || legend.incomplete {
            return self.uses.is_empty() && self.fractions.is_none();
        }
        let symbol =
            |(written, Uses { total, spans })| UnknownSymbol { written, total, spans, meaning: None };
        let mut symbols: Vec<_> = self.uses.into_iter().map(symbol).collect();
        symbols.sort_by_key(|symbol| symbol.spans[0]);

        let mut present: Vec<_> = used.iter().map(|&entry| legend.entry(entry).meaning.clone()).collect();
        if matches!(source_rows.spacing, Spacing::Drawn { has_blanks: true, .. } | Spacing::Wide)
            || source_rows.is_thin()
        {
            present.push(Meaning::Floor);
        }
        let census = Census::of(text, source_rows, legend);
        evidence::weigh(&mut symbols, &census, &present);
        let pieces: IndexSet<_> = legend.entries_from(0).filter_map(|entry| entry.piece.as_ref()).collect();
        let with_pieces: Vec<_> = pieces.into_iter().map(|piece| format!("floor with {piece}")).collect();
        let meanings: Vec<_> = with_pieces.iter().map(String::as_str).chain(Place::Meaning.names()).collect();
        let known = messages::KnownSymbols {
            meanings: &meanings,
            is_bare: legend.is_for_bare_file,
            defines: &|symbol| legend.defines(symbol),
            is_used: &|symbol| legend.index_of(symbol).is_some_and(|entry| used.contains(&entry)),
        };
        let strangers = symbols.iter().filter(|symbol| symbol.needs_meaning(&known));
        let (kinds, cells) =
            strangers.fold((0, 0), |(kinds, cells), symbol| (kinds + 1, cells + symbol.total));
        let whole = source_rows.rows[0].span().to(source_rows.rows[source_rows.rows.len() - 1].span());
        if legend.is_for_bare_file && is_compass_log(&text[whole]) {
            report.push(messages::compass_log(text, whole));
        } else if kinds >= FOREIGN_SYMBOLS && 2 * cells > census.cells {
            report.push(messages::mostly_unknown(&symbols, &known));
        } else {
            report.extend(symbols.iter().map(|symbol| messages::unknown_symbol(symbol, &symbols, &known)));
        }
        false
    }
}

/// Compass letters with their counts, which are not taken for a log because `S` and `E` are marks too.
fn is_compass_log(written: &str) -> bool {
    let is_move = |symbol: char| "NSWE".contains(symbol.to_ascii_uppercase());
    let is_between =
        |symbol: char| symbol.is_whitespace() || symbol.is_ascii_digit() || ",()".contains(symbol);
    // A grid of `W` for walls has one `S` and one `E`, and no `N`.
    let has_north = written.contains(['N', 'n']);
    (has_north || written.lines().count() == 1)
        && written.starts_with(is_move)
        && written.chars().all(|it| is_move(it) || is_between(it))
}
