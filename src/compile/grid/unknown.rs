//! The symbols that the legend lacks, and what each is likely to mean.

use std::cmp::Reverse;
use std::collections::HashMap;

use rustc_hash::FxHashSet;

use super::{Content, SourceRows, Spacing};
use crate::compile::{Legend, Meaning};
use crate::diagnostic::{Report, catalog};
use crate::limits;
use crate::span::Span;

/// How many uses of one unknown symbol are remembered for its fix.
const REMEMBERED_USES: usize = 100_000;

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
        report.extend(self.fractions.map(|(first, total)| catalog::fraction_in_grid(text, first, total)));
        if self.uses.is_empty() || report.is_full() || legend.incomplete {
            return self.uses.is_empty() && self.fractions.is_none();
        }
        let mut all: Vec<_> = self.uses.into_iter().collect();
        all.sort_by_key(|(_, uses)| uses.spans[0]);

        let mut present: Vec<_> = used.iter().map(|&entry| legend.entry(entry).meaning.clone()).collect();
        if matches!(source_rows.spacing, Spacing::Drawn { has_blanks: true, .. } | Spacing::Wide)
            || source_rows.is_thin()
        {
            present.push(Meaning::Floor);
        }
        let mut top = source_rows.cells(text, legend, &source_rows.rows[0]).map(|field| field.content);
        let frame = top.next().filter(|&first| source_rows.rows.len() > 2 && top.all(|other| other == first));
        let known = catalog::KnownSymbols {
            likely: likely_meanings(&all, present, frame),
            meanings: &Meaning::WORDS,
            is_bare: legend.is_for_bare_file,
            walls: legend.symbols_for(&Meaning::Wall).collect(),
            floors: legend.symbols_for(&Meaning::Floor).collect(),
            defines: &|symbol| legend.defines(symbol),
            is_used: &|symbol| legend.index_of(symbol).is_some_and(|entry| used.contains(&entry)),
        };
        report.extend(
            all.iter()
                .map(|(written, uses)| catalog::unknown_symbol(written, &uses.spans, uses.total, &known)),
        );
        false
    }
}

/// The commonest symbols are whichever of floor and wall the grid lacks, and one used once is an end
/// that it lacks. `frame` is what fills the top row.
fn likely_meanings<'a>(
    all: &[(&'a str, Uses)],
    mut present: Vec<Meaning>,
    frame: Option<Content>,
) -> Vec<(&'a str, &'static str)> {
    let visible = all.iter().filter(|(written, _)| !catalog::is_invisible(written));
    let named = visible.filter(|(written, _)| written.len() <= catalog::LONGEST_WORD);
    let mut symbols: Vec<_> = named.map(|(written, uses)| (catalog::as_entry(written), uses.total)).collect();
    let is_frame = |symbol: &str| symbol.parse().is_ok_and(|symbol| frame == Some(Content::Symbol(symbol)));
    symbols.sort_by_key(|&(symbol, total)| (!is_frame(symbol), Reverse(total)));
    let likely = symbols.into_iter().map(|(symbol, total)| {
        // A word once among others is as likely the grid's only wall, if it has none.
        let is_lone_wall = symbol.chars().count() > 1 && !present.contains(&Meaning::Wall);
        let wanted = match total {
            1 if !is_lone_wall => [(Meaning::Start, "start"), (Meaning::Goal, "goal")],
            _ if is_frame(symbol) => [(Meaning::Wall, "wall"), (Meaning::Floor, "floor")],
            _ => [(Meaning::Floor, "floor"), (Meaning::Wall, "wall")],
        };
        let otherwise = if present.contains(&Meaning::Wall) {
            (Meaning::Floor, "floor")
        } else {
            (Meaning::Wall, "wall")
        };
        let (meaning, word) =
            wanted.into_iter().find(|(meaning, _)| !present.contains(meaning)).unwrap_or(otherwise);
        present.push(meaning);
        (symbol, word)
    });
    likely.collect()
}
