//! A puzzle that is being searched for: a symbol in each free cell, and a choice for each free wall.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::base::limits;
use crate::driver::generate::messages::Unmet;
use crate::driver::generate::{Random, carve};
use crate::language::compile::{OUTSIDE, Order, UNFILLED};
use crate::language::convert;
use crate::model::board::{Board, Cell, Wall};

/// The share of the inner thin walls that a first draft has.
const FIRST_WALLS: f64 = 0.3;

/// What all the drafts for an order share.
pub struct Template<'a> {
    pub order: &'a Order,
    pub board: Board,
    /// The `board` and `wrap` statements that the flags add.
    statements: String,
    /// By cell. It is `None` where a draft chooses.
    fixed: Vec<Option<&'a str>>,
    free_cells: Vec<Cell>,
    free_walls: Vec<Wall>,
}

/// A symbol is its place among the order's counted symbols and then its rest.
#[derive(Clone)]
pub struct Draft {
    symbols: Vec<usize>,
    walls: Vec<bool>,
}

impl<'a> Template<'a> {
    /// `board` is the order's own, or else a plot whose rooms are all shut.
    pub fn new(order: &'a Order, mut board: Board, statements: String) -> Result<Self, Unmet> {
        let geometry = board.geometry;
        if geometry.cell_count() > limits::FILL_CELLS {
            return Err(Unmet::TooLarge);
        }
        let mut fixed = vec![None; geometry.cell_count()];
        for (rank, cell) in geometry.cells().enumerate() {
            let given =
                order.grid.as_ref().map(|grid| grid.1[rank].as_str()).filter(|&symbol| symbol != UNFILLED);
            fixed[geometry.index(cell)] = given.or(board.is_outside(cell).then_some(OUTSIDE));
        }
        let free_cells: Vec<_> =
            geometry.cells().filter(|&cell| fixed[geometry.index(cell)].is_none()).collect();
        for &cell in &free_cells {
            board.remove_wall(Wall::Block(cell));
        }
        let free_walls = carve::inner_sides(&board)
            .filter(|_| geometry.has_thin_walls() && order.grid.is_none())
            .collect();
        let needed =
            order.counted.iter().fold(0_usize, |sum, (_, counts)| sum.saturating_add(*counts.start()));
        if needed > free_cells.len() {
            return Err(Unmet::TooFewCells { needed, cells: free_cells.len() });
        }
        Ok(Self { order, board, statements, fixed, free_cells, free_walls })
    }

    /// The most cells that can be floor.
    pub fn most_floor(&self) -> usize {
        let walls = self
            .order
            .counted
            .iter()
            .filter(|(symbol, _)| self.order.solid.contains(symbol))
            .map(|(_, counts)| *counts.start());
        self.board.floor().iter().count() - walls.sum::<usize>()
    }

    fn symbol(&self, index: usize) -> &'a str {
        let counted = &self.order.counted;
        counted.get(index).map_or_else(|| &self.order.rest[index - counted.len()], |counted| &counted.0)
    }

    fn any_of_rest(&self, random: &mut Random) -> usize {
        self.order.counted.len() + random.random_range(0..self.order.rest.len())
    }

    pub fn first_draft(&self, random: &mut Random) -> Draft {
        let (counted, cells) = (&self.order.counted, self.free_cells.len());
        let mut spare = cells - counted.iter().map(|(_, counts)| counts.start()).sum::<usize>();
        let mut symbols = Vec::new();
        for (index, (_, counts)) in counted.iter().enumerate() {
            let extra = random.random_range(0..=spare.min(counts.end() - counts.start()));
            spare -= extra;
            symbols.extend(std::iter::repeat_n(index, counts.start() + extra));
        }
        symbols.resize_with(cells, || self.any_of_rest(random));
        symbols.shuffle(random);
        Draft { symbols, walls: self.free_walls.iter().map(|_| random.random_bool(FIRST_WALLS)).collect() }
    }

    /// Makes one small change that keeps to the `fill`, unless there is none to make.
    pub fn change(&self, draft: &mut Draft, random: &mut Random) {
        let (counted, symbols) = (&self.order.counted, &mut draft.symbols);
        if !draft.walls.is_empty() && random.random_bool(0.8) {
            let wall = random.random_range(0..draft.walls.len());
            draft.walls[wall] ^= true;
            return;
        }
        let (geometry, has_choice) = (self.board.geometry, self.order.rest.len() > 1);
        for _ in 0..64 {
            let one = random.random_range(0..symbols.len());
            if random.random_bool(if has_choice { 0.7 } else { 0.3 }) {
                let symbol = random.random_range(0..counted.len() + self.order.rest.len());
                let allows = |symbol: usize, change: isize| {
                    counted.get(symbol).is_none_or(|(_, counts)| {
                        counts.contains(
                            &symbols.iter().filter(|&&it| it == symbol).count().wrapping_add_signed(change),
                        )
                    })
                };
                if symbol != symbols[one] && allows(symbol, 1) && allows(symbols[one], -1) {
                    symbols[one] = symbol;
                    return;
                }
            } else {
                // Moving a thing next door often changes the answer only a little.
                let sides: Vec<_> = geometry
                    .sides(self.free_cells[one])
                    .filter_map(|side| geometry.neighbour(self.free_cells[one], side))
                    .collect();
                let beside = sides
                    .choose(random)
                    .and_then(|cell| self.free_cells.binary_search(cell).ok())
                    .filter(|_| random.random_bool(0.4));
                let other = beside.unwrap_or_else(|| random.random_range(0..symbols.len()));
                if symbols[one] != symbols[other] {
                    return symbols.swap(one, other);
                }
            }
        }
    }

    /// The draft as a `.maze` file without claims.
    pub fn source(&self, draft: &Draft) -> String {
        format!("{}{}{}", self.statements, self.order.statements, self.grids(draft))
    }

    /// The same, with the order's statements as its author wrote them.
    pub fn source_as_written(&self, draft: &Draft) -> String {
        let grids = self.grids(draft);
        let added = self.order.added.iter().filter(|(_, symbol)| grids.contains(symbol));
        let added: String = added.map(|(statement, _)| format!("{statement}\n")).collect();
        format!("{}{}{added}{}\n", self.statements, self.order.as_written, grids.trim_start())
    }

    fn grids(&self, draft: &Draft) -> String {
        let (mut board, mut symbols) = (self.board.clone(), self.fixed.clone());
        let geometry = board.geometry;
        for (&wall, _) in self.free_walls.iter().zip(&draft.walls).filter(|wall| !wall.1) {
            board.remove_wall(wall);
        }
        for (&cell, &symbol) in self.free_cells.iter().zip(&draft.symbols) {
            symbols[geometry.index(cell)] = Some(self.symbol(symbol));
        }
        let written = |cell| {
            symbols[geometry.index(cell)]
                .filter(|&symbol| !geometry.has_thin_walls() || symbol != self.order.floor)
                .map(str::to_owned)
        };
        let keyword = if geometry.has_levels() { "level" } else { "grid" };
        convert::rows_of_levels(&board, &written)
            .into_iter()
            .map(|rows| format!("\n{keyword} {{\n{}\n}}", rows.join("\n")))
            .collect()
    }
}
