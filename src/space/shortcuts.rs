//! Tells at a glance whether a step to a neighbour is open, where only walls could stop it.
//!
//! It settles nothing that [`Space::advance`](super::Space::advance) would not, and leaves the rest to it.

use crate::maze::{Cell, Diagonals, Grid, Step};

const OPEN: u8 = 0;
const WALL: u8 = 1;
/// The cell has a rule of its own.
const SPECIAL: u8 = 2;

pub enum Glance {
    Open,
    Walled,
    Unclear,
}

pub struct Shortcuts {
    /// The stored cells, with a border as wide as a step.
    cells: Vec<u8>,
    width: usize,
    border: usize,
    /// For each step with a direction: how far on the cells lie that it needs open.
    needs: [[isize; 3]; 8],
}

impl Shortcuts {
    pub fn new(grid: &Grid) -> Self {
        let (geometry, border) = (grid.geometry, grid.geometry.stride());
        let width = grid.floor.cols().next_multiple_of(8) + border;
        let mut cells = vec![WALL; (grid.floor.rows() + 2 * border) * width + 2 * border];
        for row in 0..grid.floor.rows() {
            let line = cells[(row + border) * width + border..].as_chunks_mut::<8>().0;
            for (eight, octet) in line.iter_mut().zip(grid.floor.octets(row)) {
                *eight = std::array::from_fn(|bit| if octet >> bit & 1 == 1 { OPEN } else { WALL });
            }
        }
        let offset = |step: Step| step.delta().0 * width as isize + step.delta().1;
        let needs = std::array::from_fn(|index| {
            let step = Step::numbered(index as u8);
            match step.parts().filter(|_| grid.rules.diagonals == Some(Diagonals::BetweenOpenCells)) {
                Some([down, across]) => [step, down, across].map(offset),
                None => [offset(step), offset(step), offset(step) * border as isize],
            }
        });
        let mut shortcuts = Self { cells, width, border, needs };
        // An opening in the outer wall leads nowhere.
        let openings = grid.floor.cells_on_ring().filter(|&cell| !geometry.is_place(cell));
        for cell in grid.rules.specials().iter().map(|special| special.cell).chain(openings) {
            let index = shortcuts.index(cell);
            shortcuts.cells[index] = SPECIAL;
        }
        shortcuts
    }

    pub fn bytes(&self) -> u64 {
        self.cells.len() as u64
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        (cell.row + self.border) * self.width + cell.col + self.border
    }

    /// Nothing unless the cell is plain floor.
    #[inline(always)]
    pub fn around(&self, from: Cell) -> Option<impl Fn(Step) -> Glance> {
        let index = self.index(from);
        (self.cells[index] == OPEN).then_some(move |step: Step| {
            let Some(needs) = self.needs.get(step.index()) else { return Glance::Unclear };
            match needs.iter().fold(OPEN, |all, &offset| all | self.cells[index.wrapping_add_signed(offset)])
            {
                OPEN => Glance::Open,
                WALL => Glance::Walled,
                _ => Glance::Unclear,
            }
        })
    }
}
