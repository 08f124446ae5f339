//! Works out, once for each cell, the parts of rules that ask only where a cell is.
//!
//! Cells that get different values become different kinds. Searches remember rulings by kind, so such a rule is then as quick as any other.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Freedom, Load, Places, Problem, Situation, Terrain};
use crate::model::board::Cell;
use crate::model::rules::{Effect, Field, Formula, Input, Op, Rule, Site, Tree};

/// With more kinds, a search would have too many rulings to remember.
const MOST_KINDS: usize = 200;
/// On a larger board, a search may well end before every cell would be worked out.
const MOST_CELLS: usize = 1 << 25;

/// What a part of a rule depends on. Most can be worked out for a whole row or column at once.
#[derive(Clone, Copy)]
enum Grain {
    Row,
    Column,
    Cell,
}

/// Puts together the rows, the columns or the cells that no part tells apart.
#[derive(Default)]
struct Partition {
    /// The group of each. It is empty while there is one group.
    labels: Vec<u8>,
    /// A cell of each group.
    samples: Vec<Cell>,
}

struct Folder<'a> {
    problem: &'a Problem,
    old_kinds: usize,
    /// By grain. A new kind's index has a digit for each, above one for the old kind.
    partitions: [Partition; 3],
    /// The parts that can be folded.
    parts: Vec<(Formula, Site, Grain)>,
}

impl Problem {
    /// The same problem for its own moves. A hint that pretends that a wall is floor cannot use it.
    pub fn folded(&self) -> Cow<'_, Self> {
        let program = &self.rules.program;
        let is_worth_it = |rule: &Rule| {
            !matches!(rule.effect, Effect::Finish | Effect::Spread(_))
                && program.inputs(rule).any(|input| input == Input::Position)
        };
        let Some((terrain, kinds)) = self
            .rules
            .terrain
            .as_deref()
            .and_then(|terrain| Some((terrain, terrain.bytes()?)))
            .filter(|_| program.rules().iter().any(is_worth_it))
        else {
            return Cow::Borrowed(self);
        };
        let (partitions, parts) = Default::default();
        let (mut folder, mut rules) = (
            Folder { problem: self, old_kinds: terrain.kinds().len(), partitions, parts },
            program.rules().to_vec(),
        );
        let formulas = rules
            .iter_mut()
            .filter(|rule| is_worth_it(rule))
            .flat_map(|rule| [&mut rule.amount, &mut rule.condition]);
        let trees: Vec<_> =
            formulas.filter_map(|formula| Some((formula.small_tree()?.clone(), formula))).collect();
        for (tree, _) in &trees {
            folder.find_parts(tree);
        }
        for (tree, formula) in trees {
            *formula = folder.with_parts_replaced(&tree).into();
        }
        let mut problem = self.clone();
        problem.rules.program = program.with_rules(rules);
        let (old, variants) = (terrain.kinds(), folder.weight(3) / folder.old_kinds);
        if variants > 1 {
            problem.rules.terrain = Some(Arc::new(Terrain::new(
                self.board.geometry,
                vec![old; variants].concat(),
                Places::Narrow(folder.split(kinds)),
            )));
            // The new terrain has plain floor and what is off the grid last, as the old one has.
            for passing in &mut problem.rules.binding.passing_kinds {
                *passing = [&passing.repeat(variants), &passing[old.len() - 2..]].concat();
            }
        }
        Cow::Owned(problem)
    }
}

impl Folder<'_> {
    /// Takes the largest parts of a tree that can be folded.
    fn find_parts(&mut self, tree: &Tree) {
        if self.take(tree.clone().into()).is_none() {
            for part in tree.parts() {
                self.find_parts(part);
            }
        }
    }

    fn with_parts_replaced(&self, tree: &Tree) -> Tree {
        let formula = Formula::from(tree.clone());
        let Some(&(_, site, grain)) = self.parts.iter().find(|part| part.0 == formula) else {
            return tree.map_parts(|part| self.with_parts_replaced(part));
        };
        let values: Vec<_> = self.partitions[grain as usize]
            .samples
            .iter()
            .filter_map(|&cell| self.value(&formula, cell))
            .collect();
        let weight = self.weight(grain as usize);
        Tree::leaf(match values[..] {
            [value, ..] if values.iter().all(|&other| other == value) => Op::Number(value),
            _ => Op::OfKind(
                site,
                (0..self.weight(3) + 2).map(|kind| values[kind / weight % values.len()]).collect(),
            ),
        })
    }

    /// What one of a digit counts for in a new kind's index.
    fn weight(&self, digit: usize) -> usize {
        self.old_kinds
            * self.partitions[..digit]
                .iter()
                .map(|partition| partition.samples.len().max(1))
                .product::<usize>()
    }

    fn value(&self, formula: &Formula, cell: Cell) -> Option<i64> {
        Situation::at(self.problem, &Load::default(), cell).number(formula).ok()
    }

    /// The one cell that the code asks about, if it asks where that is and reads nothing that can change.
    fn only_site(&self, code: &[Op]) -> Option<Site> {
        let rules = &self.problem.rules;
        let input = |op: &Op| op.input(&rules.program.cell_tests);
        let is_fixed = |op: &Op| {
            op.pieces().iter().all(|&piece| rules.binding.pieces.list[piece].freedom == Freedom::Fixed)
        };
        let is_of_one_cell =
            |op: &Op| op.site().is_some_and(|site| !site.is_in_line()) && !matches!(op, Op::Place(_));
        let is_settled = code.iter().all(|op| input(op).is_none() || is_of_one_cell(op) && is_fixed(op));
        let mut sites = code.iter().filter_map(Op::site).filter(|&site| site != Site::Given);
        sites.next().filter(|&site| {
            is_settled
                && sites.all(|other| other == site)
                && code.iter().any(|op| input(op) == Some(Input::Position))
        })
    }

    /// Refines a partition by a part's values. Returns `None` if it is no such part, has too many values, or fails on some cell.
    fn take(&mut self, formula: Formula) -> Option<()> {
        let code = formula.ops();
        let (site, geometry) = (self.only_site(code)?, self.problem.board.geometry);
        let reads_only = |fields: &[Field]| {
            code.iter()
                .filter(|op| op.site().is_some_and(|site| site != Site::Given))
                .all(|op| matches!(op, Op::Read(_, field) if fields.contains(field)))
        };
        let (grain, count) = match () {
            () if reads_only(&[Field::Row, Field::Level]) => (Grain::Row, geometry.rows),
            () if reads_only(&[Field::Col]) => (Grain::Column, geometry.cols),
            () => (Grain::Cell, Some(geometry.cell_count()).filter(|&cells| cells <= MOST_CELLS)?),
        };
        let old = &self.partitions[grain as usize];
        let most = MOST_KINDS * old.samples.len().max(1) / self.weight(3);
        let (mut new, mut groups) = (Partition { labels: vec![0; count], samples: Vec::new() }, Vec::new());
        for (index, label) in new.labels.iter_mut().enumerate() {
            let cell = match grain {
                Grain::Row => Cell::new(index, 0),
                Grain::Column => Cell::new(geometry.rows - 1, index),
                Grain::Cell => geometry.cell_numbered(index),
            };
            if geometry.contains(cell) {
                let group = (old.labels.get(index).copied(), self.value(&formula, cell)?);
                let rank = groups.iter().position(|&known| known == group).unwrap_or(groups.len());
                if rank == groups.len() {
                    groups.push(group);
                    new.samples.push(cell);
                }
                *label = (rank < most).then_some(rank as u8)?;
            }
        }
        self.partitions[grain as usize] = new;
        self.parts.push((formula, site, grain));
        Some(())
    }

    /// Each place's new kind.
    fn split(&self, old: &[u8]) -> Vec<u8> {
        let (cols, mut kinds) = (self.problem.board.geometry.cols, old.to_vec());
        for grain in [Grain::Row, Grain::Column, Grain::Cell] {
            let (labels, weight) =
                (&self.partitions[grain as usize].labels, self.weight(grain as usize) as u8);
            let add = |kinds: &mut [u8], labels: &[u8]| {
                for (kind, label) in kinds.iter_mut().zip(labels) {
                    *kind += label * weight;
                }
            };
            match grain {
                Grain::Row => {
                    for (row, label) in kinds.chunks_mut(cols).zip(labels) {
                        for kind in row {
                            *kind += label * weight;
                        }
                    }
                }
                Grain::Column => {
                    for row in kinds.chunks_mut(cols) {
                        add(row, labels);
                    }
                }
                Grain::Cell => add(&mut kinds, labels),
            }
        }
        kinds
    }
}
