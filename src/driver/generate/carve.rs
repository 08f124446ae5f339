//! The algorithms that lay a maze's passages. Each is written once, for any board.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Algorithm, Random};
use crate::model::board::{Board, Cell, CellSet, Geometry, Step, Wall};

/// Rooms that are all shut, and are opened one by one. The board's stairs are those that may be used.
struct Site {
    board: Board,
    used_stairs: CellSet,
}

/// Opens a passage between any two rooms of a plot, and only one.
pub fn tree(algorithm: Algorithm, plot: &Board, random: &mut Random) -> Board {
    let mut site = Site { board: plot.clone(), used_stairs: plot.geometry.no_cells() };
    let first = rooms(plot).nth(random.random_range(0..rooms(plot).count())).unwrap_or_default();
    site.board.remove_wall(Wall::Block(first));
    match algorithm {
        Algorithm::Wilson => site.wilson(plot, random),
        Algorithm::Prim => site.prim(plot, first, random),
        Algorithm::Kruskal => site.kruskal(plot, random),
        Algorithm::Backtracker | Algorithm::Scatter => site.backtrack(plot, first, random),
    }
    Board { stairs: plot.stairs.as_ref().map(|_| site.used_stairs), ..site.board }
}

pub fn rooms(board: &Board) -> impl Iterator<Item = Cell> + Clone {
    board.geometry.cells().filter(|&room| !board.is_outside(room))
}

/// The steps from a room to the others next to it, whatever walls there are.
pub fn ways(board: &Board, from: Cell) -> impl Iterator<Item = (Step, Cell)> + Clone {
    let steps = board.geometry.sides(from).chain(board.geometry.upright_steps());
    steps.filter_map(move |step| {
        Some((step, board.neighbour(from, step).filter(|&room| !board.is_outside(room))?))
    })
}

/// Each way between two rooms, once.
pub fn links(board: &Board) -> impl Iterator<Item = (Cell, Step)> + Clone {
    rooms(board)
        .flat_map(move |room| ways(board, room).filter(move |way| way.1 > room).map(move |way| (room, way.0)))
}

/// Each side that parts two rooms, once.
pub fn inner_sides(board: &Board) -> impl Iterator<Item = Wall> + Clone {
    links(board).filter(|link| !board.geometry.is_upright(link.1)).map(|(room, step)| Wall::Side(room, step))
}

/// Removes a percentage of some walls, rounded up.
pub fn remove_share(
    board: &mut Board,
    walls: impl Iterator<Item = Wall> + Clone,
    percent: u8,
    random: &mut Random,
) {
    let mut left = walls.clone().count();
    let mut wanted = (left as u64 * u64::from(percent)).div_ceil(100) as usize;
    for wall in walls {
        if wanted > 0 && random.random_range(0..left) < wanted {
            board.remove_wall(wall);
            wanted -= 1;
        }
        left -= 1;
    }
}

impl Site {
    fn open(&mut self, from: Cell, (step, to): (Step, Cell)) {
        if self.board.geometry.is_upright(step) {
            for cell in [from, to] {
                self.used_stairs.insert(cell);
            }
        } else {
            self.board.remove_wall(Wall::Side(from, step));
        }
        for room in [from, to] {
            self.board.remove_wall(Wall::Block(room));
        }
    }

    fn backtrack(&mut self, plot: &Board, mut at: Cell, random: &mut Random) {
        let (mut ways_back, mut shut) = (Vec::new(), Vec::new());
        loop {
            shut.clear();
            for way in ways(plot, at) {
                shut.extend((!self.board.is_floor(way.1)).then_some(way));
            }
            if let Some(&way) = shut.iter().choose(random) {
                self.open(at, way);
                ways_back.push(plot.geometry.step_back(at, way.0));
                at = way.1;
            } else if let Some(before) = ways_back.pop().and_then(|back| plot.neighbour(at, back)) {
                at = before;
            } else {
                return;
            }
        }
    }

    /// A random walk from each room, with its loops erased, until it meets the maze.
    fn wilson(&mut self, plot: &Board, random: &mut Random) {
        let mut exits = vec![Step::DOWN; plot.geometry.cell_count()];
        for first in rooms(plot) {
            let mut at = first;
            while let Some((step, room)) =
                (!self.board.is_floor(at)).then(|| ways(plot, at).choose(random)).flatten()
            {
                (exits[plot.geometry.index(at)], at) = (step, room);
            }
            let mut next = Some(first).filter(|&first| !self.board.is_floor(first));
            while let Some(at) = next {
                let step = exits[plot.geometry.index(at)];
                let Some(to) = plot.neighbour(at, step) else { break };
                next = Some(to).filter(|&to| !self.board.is_floor(to));
                self.open(at, (step, to));
            }
        }
    }

    /// Grows the maze at a random place on its border.
    fn prim(&mut self, plot: &Board, first: Cell, random: &mut Random) {
        let mut border: Vec<_> = ways(plot, first).map(|way| (first, way)).collect();
        while !border.is_empty() {
            let (from, way @ (_, room)) = border.swap_remove(random.random_range(0..border.len()));
            if !self.board.is_floor(room) {
                self.open(from, way);
                border.extend(
                    ways(plot, room).filter(|way| !self.board.is_floor(way.1)).map(|way| (room, way)),
                );
            }
        }
    }

    /// Opens the sides in a random order, wherever that joins two regions.
    fn kruskal(&mut self, plot: &Board, random: &mut Random) {
        let geometry = &plot.geometry;
        let mut links: Vec<_> = links(plot).map(|(room, step)| (geometry.index(room) as u32, step)).collect();
        links.shuffle(random);
        let mut groups = Groups::of(*geometry);
        for (room, step) in
            links.into_iter().map(|(index, step)| (geometry.cell_numbered(index as usize), step))
        {
            let Some(to) = plot.neighbour(room, step) else { continue };
            if groups.join(room, to) {
                self.open(room, (step, to));
            }
        }
    }
}

/// The rooms, in groups that passages have joined.
pub struct Groups {
    geometry: Geometry,
    parents: Vec<u32>,
}

impl Groups {
    pub fn of(geometry: Geometry) -> Self {
        Self { geometry, parents: (0..geometry.cell_count() as u32).collect() }
    }

    fn root(&mut self, room: Cell) -> usize {
        let (parents, mut at) = (&mut self.parents, self.geometry.index(room));
        while parents[at] as usize != at {
            parents[at] = parents[parents[at] as usize];
            at = parents[at] as usize;
        }
        at
    }

    /// Returns whether the two were apart.
    pub fn join(&mut self, one: Cell, other: Cell) -> bool {
        let [one, other] = [one, other].map(|room| self.root(room));
        self.parents[one.max(other)] = one.min(other) as u32;
        one != other
    }

    pub fn are_apart<const N: usize>(&mut self, rooms: [Cell; N]) -> bool {
        let mut roots = rooms.map(|room| self.root(room));
        roots.sort_unstable();
        roots.windows(2).all(|pair| pair[0] != pair[1])
    }
}
