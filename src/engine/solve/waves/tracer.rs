use crate::model::board::tiles::{EDGE, around, shifts, spill};
use crate::model::board::{Bitmap, Spot, Step};

/// Where a walk along the shortest routes first had a choice.
pub struct Fork {
    pub steps: usize,
    pub cell: Spot,
    pub other: Step,
}

/// Goes from cell to cell without leaving the tiles' own terms, since a route can be very long.
pub struct Tracer<'a> {
    tile: usize,
    bit: u64,
    bitmap: &'a Bitmap,
    order: [Step; 4],
    moves: &'a mut Vec<Step>,
    pub fork: Option<Fork>,
}

impl<'a> Tracer<'a> {
    /// `moves` lead to `cell`, and `bitmap` has the shape of the grid.
    pub fn new(cell: Spot, bitmap: &'a Bitmap, order: [Step; 4], moves: &'a mut Vec<Step>) -> Self {
        let (tile, bit) = bitmap.address(cell);
        Self { tile, bit, bitmap, order, moves, fork: None }
    }

    pub fn cell(&self) -> Spot {
        self.bitmap.in_tile(self.tile, self.bit).next().unwrap_or_default()
    }

    /// Walks until `until` moves are made. `onward` gives, tile by tile, where a step may lead.
    pub fn walk<F: Fn(usize) -> u64>(&mut self, until: usize, onward: impl Fn(usize) -> F) {
        for steps in self.moves.len()..until {
            let onward = onward(steps);
            let mut tiles = [self.tile; 4];
            let mut open = shifts(self.bit).map(|cell| cell & onward(self.tile));
            if self.bit & EDGE != 0 {
                for (side, (tile, cell)) in
                    around(self.tile, self.bitmap.stride()).into_iter().zip(spill(self.bit)).enumerate()
                {
                    if cell != 0 {
                        (tiles[side], open[side]) = (tile, cell & onward(tile));
                    }
                }
            }
            let sides = (0..4).fold(0_u32, |sides, side| sides | u32::from(open[side] != 0) << side);
            let side = if sides.is_power_of_two() {
                sides.trailing_zeros() as usize % 4
            } else {
                self.choose(sides).index() % 4
            };
            self.moves.push(Step::STRAIGHT[side]);
            (self.tile, self.bit) = (tiles[side], open[side]);
        }
    }

    /// The preferred of several open sides.
    fn choose(&mut self, sides: u32) -> Step {
        let mut open = self.order.into_iter().filter(|&step| sides >> step.index() & 1 != 0);
        let (first, other) = (open.next().unwrap_or(Step::DOWN), open.next());
        if let (None, Some(other)) = (&self.fork, other) {
            self.fork = Some(Fork { steps: self.moves.len(), cell: self.cell(), other });
        }
        first
    }
}
