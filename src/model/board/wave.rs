use super::tiles::{around, spill, spread};
use super::{Bitmap, Spot};

/// A breadth-first search that moves a tile's cells at once, one level at a time.
///
/// It keeps each cell's level only modulo 3. Neighbours differ by at most one level, so that is
/// enough to tell which way is back.
pub struct Wave {
    tiles: Vec<Tile>,
    stride: usize,
    level: usize,
    /// The cells reached since the checkpoint, level by level. It ends with the frontier.
    log: Vec<Part>,
    frontier_start: usize,
    /// The level and the length of the frontier at the checkpoint.
    checkpoint: (usize, usize),
    touched: Vec<usize>,
}

/// Some cells of one tile.
#[derive(Clone, Copy)]
pub struct Part {
    pub tile: usize,
    pub cells: u64,
}

#[derive(Clone, Copy)]
struct Tile {
    unseen: u64,
    /// The cells of the level that is being built.
    pending: u64,
    /// Two bits a cell: 0 if it is not reached, or else 1 plus its level modulo 3.
    low: u64,
    high: u64,
}

/// What `low` and `high` hold for each level modulo 3.
const CODES: [[u64; 2]; 3] = [[u64::MAX, 0], [0, u64::MAX], [u64::MAX, u64::MAX]];

impl Wave {
    pub fn new(floor: &Bitmap, sources: &[Spot]) -> Self {
        let tiles =
            floor.tiles().iter().map(|&unseen| Tile { unseen, pending: 0, low: 0, high: 0 }).collect();
        let mut wave = Self {
            tiles,
            stride: floor.stride(),
            level: 0,
            log: Vec::new(),
            frontier_start: 0,
            checkpoint: (0, 0),
            touched: Vec::new(),
        };
        for &source in sources {
            let (tile, bit) = floor.address(source);
            if wave.tiles[tile].pending == 0 {
                wave.touched.push(tile);
            }
            wave.tiles[tile].pending |= bit;
        }
        wave.settle(wave.touched.len());
        wave
    }

    pub fn level(&self) -> usize {
        self.level
    }

    /// The cells of the latest level. Empty once everything in reach is reached.
    pub fn frontier(&self) -> &[Part] {
        &self.log[self.frontier_start..]
    }

    pub fn reached(&self, tile: usize) -> u64 {
        self.tiles[tile].low | self.tiles[tile].high
    }

    /// The reached cells of a tile, by their level modulo 3.
    #[inline]
    pub fn classes(&self, tile: usize) -> [u64; 3] {
        [0, 1, 2].map(|level| self.class(level)(tile))
    }

    /// The same for the class of one level.
    #[inline]
    pub fn class(&self, level: usize) -> impl Fn(usize) -> u64 {
        let [low, high] = CODES[level % 3];
        move |tile| !((self.tiles[tile].low ^ low) | (self.tiles[tile].high ^ high))
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        let frontier = &self.log[self.frontier_start..];
        if self.touched.len() < frontier.len() * 5 {
            self.touched.resize(frontier.len() * 5, 0);
        }
        let (tiles, touched, stride, mut count) =
            (&mut self.tiles[..], &mut self.touched[..], self.stride, 0);
        for part in frontier {
            // No branch on what is open: in a maze, that is a coin toss.
            let mut touch = |index: usize, cells: u64| {
                let tile = &mut tiles[index];
                let fresh = cells & tile.unseen;
                touched[count] = index;
                count += usize::from((fresh != 0) & (tile.pending == 0));
                tile.pending |= fresh;
            };
            touch(part.tile, spread(part.cells));
            for (next, cells) in around(part.tile, stride).into_iter().zip(spill(part.cells)) {
                if cells != 0 {
                    touch(next, cells);
                }
            }
        }
        self.level += 1;
        self.settle(count);
    }

    /// Makes the pending cells of the first `count` touched tiles the frontier.
    #[inline(always)]
    fn settle(&mut self, count: usize) {
        let [low, high] = CODES[self.level % 3];
        self.frontier_start = self.log.len();
        let tiles = &mut self.tiles[..];
        self.log.extend(self.touched[..count].iter().map(move |&index| {
            let tile = &mut tiles[index];
            let cells = std::mem::take(&mut tile.pending);
            tile.unseen &= !cells;
            tile.low |= cells & low;
            tile.high |= cells & high;
            Part { tile: index, cells }
        }));
    }

    /// Sets a checkpoint, then advances until about `effort` tiles have been visited.
    pub fn run(&mut self, effort: usize) {
        self.forget();
        while self.log.len() < effort + self.checkpoint.1 && !self.frontier().is_empty() {
            self.advance();
        }
    }

    /// Sets a checkpoint, which frees the record of everything before it.
    pub fn forget(&mut self) {
        self.log.drain(..std::mem::take(&mut self.frontier_start));
        self.checkpoint = (self.level, self.log.len());
    }

    /// Goes back to the checkpoint.
    pub fn rewind(&mut self) {
        let (level, frontier) = self.checkpoint;
        for Part { tile, cells } in self.log.drain(frontier..) {
            let tile = &mut self.tiles[tile];
            tile.unseen |= cells;
            tile.low &= !cells;
            tile.high &= !cells;
        }
        (self.level, self.frontier_start) = (level, 0);
    }
}
