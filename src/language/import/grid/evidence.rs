//! What a grid itself shows about the symbols that its legend lacks. A symbol with no evidence gets no meaning.

use super::{Content, SourceRows};
use crate::language::import::messages::UnknownSymbol;
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::messages::ascii_twin;

const ARROWS: [(&str, &str); 4] =
    [("<←", "oneway left"), (">→", "oneway right"), ("^↑", "oneway up"), ("v↓", "oneway down")];

/// How the cells of a grid are written.
#[derive(Default)]
pub struct Census<'a> {
    pub cells: usize,
    /// The first cell's text, which a border would repeat.
    corner: &'a str,
    ring: usize,
    /// How many cells are like the corner, on the outer ring and inside it.
    alike_on_ring: usize,
    alike_inside: usize,
}

impl<'a> Census<'a> {
    pub fn of(text: &'a str, source_rows: &SourceRows, legend: &Legend) -> Self {
        let mut census = Self::default();
        for (index, row) in source_rows.rows.iter().enumerate() {
            let is_outer = index == 0 || index + 1 == source_rows.rows.len();
            let fields = source_rows.cells(text, legend, row).filter(|field| field.content != Content::Empty);
            let mut cells = fields.map(|field| &text[field.span]).enumerate().peekable();
            while let Some((col, written)) = cells.next() {
                census.corner = if census.cells == 0 { written } else { census.corner };
                census.cells += 1;
                if is_outer || col == 0 || cells.peek().is_none() {
                    census.ring += 1;
                    census.alike_on_ring += usize::from(written == census.corner);
                } else {
                    census.alike_inside += usize::from(written == census.corner);
                }
            }
        }
        census
    }

    /// Whether a symbol makes the whole ring but for two openings, and leaves room inside for floor.
    fn is_border(&self, written: &str) -> bool {
        written == self.corner
            && self.ring - self.alike_on_ring <= 2.min(self.ring / 10)
            && 3 * self.alike_inside < 2 * (self.cells - self.ring)
    }
}

/// Gives each symbol the meaning that there is evidence for. `present` holds the meanings that known cells have.
pub fn weigh(symbols: &mut [UnknownSymbol], census: &Census, present: &[Meaning]) {
    let uses: Vec<_> = symbols.iter().map(|it| (it.written, it.total)).collect();
    let total = |written: &str| uses.iter().find(|it| it.0 == written).map(|it| it.1);
    let has_a_and_b = [total("A"), total("B")] == [Some(1); 2]
        && !present.iter().any(|meaning| matches!(meaning, Meaning::Start | Meaning::Goal));
    // Round known walls and no floor, what fills the ring is as likely the floor.
    let may_be_wall = present.contains(&Meaning::Floor) || !present.contains(&Meaning::Wall);
    for symbol in symbols.iter_mut().filter(|it| ascii_twin(it.written).is_none()) {
        let letter = symbol.written.parse::<char>().ok();
        let (lower, upper) = (symbol.written.to_lowercase(), symbol.written.to_uppercase());
        let has_both_cases = letter.is_some() && lower != upper && total(&lower).and(total(&upper)).is_some();
        symbol.meaning = match letter {
            _ if may_be_wall && census.is_border(symbol.written) => Some("wall"),
            _ if has_both_cases => Some(if symbol.written == lower { "key" } else { "door" }),
            Some('A') if has_a_and_b => Some("start"),
            Some('B') if has_a_and_b => Some("goal"),
            Some(letter) => ARROWS.iter().find(|arrow| arrow.0.contains(letter)).map(|arrow| arrow.1),
            None => None,
        };
    }
}
