//! Seeded inputs, made without mazec.

use pathfinding::prelude::bfs_reach;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub fn below(random: &mut Pcg32, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// A square grid of `#` and `.`.
pub struct Grid {
    pub side: usize,
    pub cells: Vec<u8>,
}

impl Grid {
    pub fn open(side: usize) -> Self {
        Self { side, cells: vec![b'.'; side * side] }
    }

    /// One wall from the left and one from the right, each across nine tenths of the field.
    pub fn baffles(side: usize) -> Self {
        let mut grid = Self::open(side);
        grid.cells[side / 3 * side..][..side * 9 / 10].fill(b'#');
        grid.cells[side * 2 / 3 * side..][side / 10..side].fill(b'#');
        grid
    }

    /// A depth-first maze with its rooms on the even rows and columns. `side` must be odd.
    pub fn perfect(side: usize) -> Self {
        let mut random = Pcg32::new(1, 1);
        let mut cells = vec![b'#'; side * side];
        cells[0] = b'.';
        let mut trail = vec![0];
        while let Some(&at) = trail.last() {
            let fresh: Vec<_> = neighbours(side, at, 2).filter(|&next| cells[next] == b'#').collect();
            if fresh.is_empty() {
                trail.pop();
                continue;
            }
            let next = fresh[below(&mut random, fresh.len())];
            (cells[next], cells[(at + next) / 2]) = (b'.', b'.');
            trail.push(next);
        }
        Self { side, cells }
    }

    pub fn braided(side: usize) -> Self {
        let (mut grid, mut random) = (Self::perfect(side), Pcg32::new(2, 1));
        for cell in grid.cells.iter_mut().filter(|_| below(&mut random, 100) < 5) {
            *cell = b'.';
        }
        grid
    }

    /// The first seed that leaves a route. A clearing at each end keeps that from taking long.
    pub fn scattered(side: usize, percent: usize) -> Self {
        let attempts = (0..).map(|seed| {
            let mut random = Pcg32::new(seed, 1);
            let is_clearing =
                |at: usize| [at, side * side - 1 - at].iter().any(|at| at / side + at % side < 60);
            let cells = (0..side * side)
                .map(|at| if below(&mut random, 100) < percent && !is_clearing(at) { b'#' } else { b'.' });
            Self { side, cells: cells.collect() }
        });
        attempts
            .into_iter()
            .find(|grid| bfs_reach(0, |&at| grid.floor_beside(at)).any(|at| at == side * side - 1))
            .unwrap()
    }

    /// Each symbol takes its percentage of the cells, apart from a clearing at each end. It may have no route.
    pub fn sprinkled(rows: usize, cols: usize, shares: &[(u8, usize)]) -> Self {
        let (mut random, last) = (Pcg32::new(6, 1), rows * cols - 1);
        let symbols: Vec<_> =
            shares.iter().flat_map(|&(symbol, share)| std::iter::repeat_n(symbol, share)).collect();
        let is_clearing = |at: usize| [at, last - at].iter().any(|at| at / cols + at % cols < 60);
        let cell = |at| {
            symbols.get(below(&mut random, 100)).filter(|_| !is_clearing(at)).map_or(b'.', |&symbol| symbol)
        };
        Self { side: cols, cells: (0..=last).map(cell).collect() }
    }

    pub fn numbers(side: usize) -> Self {
        let mut random = Pcg32::new(4, 1);
        Self { side, cells: (0..side * side).map(|_| b'1' + below(&mut random, 9) as u8).collect() }
    }

    /// In different rooms of a maze.
    pub fn with_marks(mut self, marks: &[u8]) -> Self {
        let (mut random, mut marked) = (Pcg32::new(5, 1), Vec::new());
        while let Some(&mark) = marks.get(marked.len()) {
            let [row, col] = [(); 2].map(|()| 2 + 2 * below(&mut random, self.side / 2 - 1));
            if !marked.contains(&(row, col)) {
                self.cells[row * self.side + col] = mark;
                marked.push((row, col));
            }
        }
        self
    }

    /// Gates `A`, `B` and so on, ever farther from the start, with `a`, `b` and so on somewhere nearer than each.
    pub fn with_gates(mut self, count: u8) -> Self {
        let last = self.cells.len() - 1;
        let nearest_first: Vec<_> =
            bfs_reach(0, |&at| self.floor_beside(at)).filter(|&at| at != last).collect();
        let (mut random, share) = (Pcg32::new(8, 1), nearest_first.len() / (usize::from(count) + 1));
        for index in 0..count {
            let gate = share * usize::from(index + 1);
            self.cells[nearest_first[gate]] = b'A' + index;
            let mut nearer = std::iter::repeat_with(|| nearest_first[1 + below(&mut random, gate - 1)]);
            let free = nearer.find(|&at| self.cells[at] == b'.').unwrap();
            self.cells[free] = b'a' + index;
        }
        self
    }

    /// With walls beside the last cell.
    pub fn walled_in(mut self) -> Self {
        let last = self.cells.len() - 1;
        (self.cells[last - 1], self.cells[last - self.side]) = (b'#', b'#');
        self
    }

    /// With a wall across the middle.
    pub fn cut(mut self) -> Self {
        self.cells[((self.side / 2) | 1) * self.side..][..self.side].fill(b'#');
        self
    }

    pub fn floor_beside(&self, at: usize) -> impl Iterator<Item = usize> {
        neighbours(self.side, at, 1).filter(|&next| self.cells[next] == b'.')
    }

    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.cells.chunks(self.side).map(|row| str::from_utf8(row).unwrap())
    }

    /// As a judge gives it.
    pub fn packed(&self) -> String {
        self.rows().fold(format!("{0} {0}\n", self.side), |text, row| text + row + "\n")
    }

    /// To the far corner, from the first one unless a start is marked.
    pub fn declared(&self, statements: &str) -> String {
        let (start, last) = (if self.cells.contains(&b'S') { "" } else { "start (0, 0)" }, self.side - 1);
        let head = format!("{statements}\n{start}\ngoal ({last}, {last})\ngrid {{\n");
        self.rows().fold(head, |text, row| text + row + "\n") + "}\n"
    }

    /// As a picture, with two pixels a cell and a wall all round.
    pub fn png(&self) -> Vec<u8> {
        let (side, mut file) = (2 * self.side + 4, Vec::new());
        let is_floor = |row: usize, col: usize| {
            let inside = 1..=self.side;
            inside.contains(&row)
                && inside.contains(&col)
                && self.cells[(row - 1) * self.side + col - 1] == b'.'
                || [(0, 1), (self.side + 1, self.side)].contains(&(row, col))
        };
        let pixels: Vec<_> =
            (0..side * side).map(|at| u8::from(is_floor(at / side / 2, at % side / 2)) * u8::MAX).collect();
        let encoder = png::Encoder::new(&mut file, side as u32, side as u32);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        file
    }

    pub fn with_commas(&self) -> String {
        self.rows()
            .map(|row| row.replace('#', "1,").replace('.', "0,").trim_end_matches(',').to_owned() + "\n")
            .collect()
    }
}

fn neighbours(side: usize, at: usize, reach: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (at / side, at % side);
    let cells = [
        (row + reach, col),
        (row, col.wrapping_sub(reach)),
        (row, col + reach),
        (row.wrapping_sub(reach), col),
    ];
    cells
        .into_iter()
        .filter(move |&(row, col)| row < side && col < side)
        .map(move |(row, col)| row * side + col)
}

pub fn random_walk(moves: usize) -> String {
    let mut random = Pcg32::new(3, 1);
    let log: String = (0..moves).map(|_| ['U', 'D', 'L', 'R'][below(&mut random, 4)]).collect();
    format!("{moves}\n{log}\n")
}

/// Outwards, with one wall between its turns.
pub fn spiral(moves: usize) -> String {
    let legs = (0..).flat_map(|leg| std::iter::repeat_n(['R', 'D', 'L', 'U'][leg % 4], leg / 2 * 2 + 2));
    format!("{moves}\n{}\n", legs.take(moves).collect::<String>())
}

/// Back and forth over a square, in short counted stretches.
pub fn counted_walk(moves: usize) -> String {
    let stretches = moves.isqrt() / 4;
    let lap = format!("{}D2\n{}D2\n", "R4 ".repeat(stretches), "L4 ".repeat(stretches));
    lap.repeat(moves / (8 * stretches + 4))
}

pub fn many_puzzles(count: usize) -> String {
    (0..count).map(|index| format!("puzzle p{index} {{\n  grid {{\n    S#...\n    .#.#.\n    ...#G\n  }}\n  expect steps 10\n}}\n")).collect()
}
