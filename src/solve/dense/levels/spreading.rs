//! The search from the start, as far as the first level that has an end.

use super::marks::{Marks, Stamp};
use super::masks::{BATCH, Landings, Masks};
use super::slots::Slots;
use super::{CellBytes, Cohort, Declined, Node, Rulings};
use crate::board::Step;
use crate::board::tiles::set_bits;

const UNKNOWN: u32 = u32::MAX;
const REFUSED: u32 = u32::MAX - 1;

pub struct Spreading<'a> {
    pub cell_bytes: &'a CellBytes<'a>,
    pub masks: Masks,
    pub marks: Marks,
    pub loads: NextLoads<'a>,
    pub level: usize,
    pub landings: Box<Landings>,
    /// A batch's landings with their new loads.
    moved: Vec<Cohort>,
}

/// The load after a move, by the load before it and the class that it enters.
pub struct NextLoads<'a> {
    table: Vec<u32>,
    classes: usize,
    rulings: Rulings<'a>,
}

impl NextLoads<'_> {
    /// Returns `None` if the move is refused, or has not been tried.
    pub fn after(&self, load: u32, class: usize) -> Option<u32> {
        Some(self.table[load as usize * self.classes + class]).filter(|&next| next < REFUSED)
    }

    /// For each load: the loads and classes that are known to lead to it.
    pub fn sources(&self) -> Vec<Vec<(u32, usize)>> {
        let mut sources = vec![Vec::new(); self.table.len() / self.classes];
        for (index, &next) in self.table.iter().enumerate().filter(|&(_, &next)| next < REFUSED) {
            sources[next as usize].push(((index / self.classes) as u32, index % self.classes));
        }
        sources
    }

    /// Asks about one of the moves that `parts` make with a load into a class.
    #[cold]
    fn learn(
        &mut self,
        (load, class): (u32, usize),
        parts: &[Cohort],
        cell_bytes: &CellBytes,
        masks: &Masks,
    ) -> Result<u32, Declined> {
        let is_example = |&(from, step): &(Node, Step)| {
            cell_bytes
                .beside(from, step)
                .is_some_and(|to| usize::from(cell_bytes.classes[to as usize]) == class)
                && masks.is_open(masks.slots.part(from), step)
        };
        let nodes = parts.iter().filter(|part| part.load == load).flat_map(|&part| masks.slots.nodes(part));
        let mut moves = nodes.flat_map(|from| cell_bytes.steps.iter().map(move |&step| (from, step)));
        let (from, step) = moves.find(is_example).ok_or(Declined)?;
        let next = self.rulings.advance(from, step)?.map_or(REFUSED, |(load, _)| load);
        self.table[load as usize * self.classes + class] = next;
        Ok(next)
    }

    /// Makes room for the loads that the space has met.
    fn make_room(&mut self, marks: &mut Marks, tiles: usize) -> Result<(), Declined> {
        let loads = self.rulings.loads(tiles * Marks::BYTES_A_TILE + self.classes * size_of::<u32>())?;
        self.table.resize(loads * self.classes, UNKNOWN);
        marks.make_room(loads, tiles);
        Ok(())
    }
}

impl<'a> Spreading<'a> {
    pub fn new(cell_bytes: &'a CellBytes, rulings: Rulings<'a>) -> Result<Self, Declined> {
        let mut loads = NextLoads { table: Vec::new(), classes: cell_bytes.may_end.len(), rulings };
        let (mut marks, slots) = (Marks::default(), Slots::of(&cell_bytes.floor));
        loads.make_room(&mut marks, slots.count())?;
        let landings = Box::new([Cohort::default(); _]);
        Ok(Self {
            cell_bytes,
            masks: Masks::of(cell_bytes, slots),
            marks,
            loads,
            level: 0,
            landings,
            moved: Vec::new(),
        })
    }

    /// Returns the states in which a shortest route ends.
    pub fn run(&mut self) -> Result<Vec<Node>, Declined> {
        let (mut frontier, mut may_end, mut reached) =
            (Vec::new(), vec![self.masks.slots.part(self.cell_bytes.start())], 0);
        loop {
            self.marks.mark(&mut may_end);
            reached += self.settle(&mut frontier);
            self.loads.rulings.allows(reached)?;
            let ends = self.ends_among(may_end.drain(..))?;
            if frontier.is_empty() || !ends.is_empty() {
                return Ok(ends);
            }
            self.advance(&frontier, &mut may_end)?;
            self.level += 1;
        }
    }

    /// Makes the pending states the frontier, but for those that something has spread to. Returns their number.
    #[inline(never)]
    fn settle(&mut self, frontier: &mut Vec<Cohort>) -> usize {
        frontier.clear();
        self.marks.take_pending(frontier);
        for arrivals in self.cell_bytes.arrivals().filter(|_| self.level > 0) {
            for part in frontier.iter_mut() {
                let arrivals = &arrivals[self.masks.slots.first_cell(part.slot)..][..64];
                let burnt = |bit: usize| u64::from(arrivals[bit] as usize <= self.level) << bit;
                part.cells = set_bits(part.cells).fold(part.cells, |cells, bit| cells ^ burnt(bit));
            }
        }
        let stamp = Stamp::of(self.level);
        frontier.iter().for_each(|&part| self.marks.stamp(part, stamp));
        frontier.iter().map(|part| part.cells.count_ones() as usize).sum()
    }

    fn ends_among(&self, parts: impl Iterator<Item = Cohort>) -> Result<Vec<Node>, Declined> {
        let (slots, stamp, mut ends) = (&self.masks.slots, Stamp::of(self.level), Vec::new());
        let nodes = parts.flat_map(|part| slots.nodes(part));
        for node in nodes.filter(|&node| self.marks.bears(slots.part(node), stamp)) {
            ends.extend(self.loads.rulings.is_finished(node)?.then_some(node));
        }
        Ok(ends)
    }

    /// Marks the next level, but for the parts that may be ends, which it leaves in `may_end`.
    #[inline(never)]
    fn advance(&mut self, frontier: &[Cohort], may_end: &mut Vec<Cohort>) -> Result<(), Declined> {
        let Self { cell_bytes, masks, marks, loads, landings, moved, .. } = self;
        let mut status = Ok(());
        for parts in frontier.chunks(BATCH) {
            masks.split(masks.land(parts, landings), |part, class| {
                let mut load = loads.table[part.load as usize * loads.classes + class];
                if load == UNKNOWN && status.is_ok() {
                    status = loads
                        .learn((part.load, class), parts, cell_bytes, masks)
                        .and_then(|next| loads.make_room(marks, masks.slots.count()).map(|()| load = next));
                }
                if load < REFUSED {
                    if cell_bytes.may_end[class] { &mut *may_end } else { &mut *moved }
                        .push(Cohort { load, ..part });
                }
            });
            status?;
            marks.mark(moved);
            moved.clear();
        }
        Ok(())
    }
}
