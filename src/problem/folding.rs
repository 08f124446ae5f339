//! Works out, once for each cell, the parts of rules that ask only where a cell is.
//!
//! Cells that get different values become different kinds. Searches remember rulings by kind, so such a rule is then as quick as any other.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Freedom, Load, Places, Problem, Situation, Terrain};
use crate::board::Cell;
use crate::rules::{Effect, Field, Input, Op, Rule, Site, Tree};

/// With more kinds, a search would have too many rulings to remember.
const MOST_KINDS: usize = 200;
/// On a larger board, a search may well end before every cell would be worked out.
const MOST_CELLS: usize = 1 << 25;

/// Which of its different values a part of a rule has on each cell.
#[derive(PartialEq)]
enum Labels {
    ByRow(Vec<u8>),
    ByColumn(Vec<u8>),
    ByCell(Vec<u8>),
}

struct Folder<'a> {
    problem: &'a Problem,
    terrain: &'a Terrain,
    /// Each with its number of values. A new kind's index has a digit for each, and then the old kind.
    digits: Vec<(Labels, usize)>,
    variants: usize,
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
        let (mut folder, mut rules) =
            (Folder { problem: self, terrain, digits: Vec::new(), variants: 1 }, program.rules().to_vec());
        for code in rules
            .iter_mut()
            .filter(|rule| is_worth_it(rule))
            .flat_map(|rule| [&mut rule.amount, &mut rule.condition])
        {
            if let Some(mut tree) = self.tree(code) {
                folder.fold(&mut tree);
                *code = tree.code();
            }
        }
        let mut problem = self.clone();
        problem.rules.program = program.with_rules(rules);
        if !folder.digits.is_empty() {
            let old = terrain.kinds();
            problem.rules.terrain = Some(Arc::new(Terrain::new(
                self.board.geometry,
                vec![old; folder.variants].concat(),
                Places::Narrow(folder.split(kinds)),
            )));
            // The new terrain has plain floor and what is off the grid last, as the old one has.
            problem.rules.binding.passing_kinds.iter_mut().for_each(|passing| {
                *passing = [&passing.repeat(folder.variants), &passing[old.len() - 2..]].concat()
            });
        }
        Cow::Owned(problem)
    }
}

impl Folder<'_> {
    /// Replaces the largest parts that it can.
    fn fold(&mut self, tree: &mut Tree) {
        match self.stand_in(&tree.code()) {
            Some(op) => *tree = Tree::leaf(op),
            None => tree.parts_mut().iter_mut().for_each(|part| self.fold(part)),
        }
    }

    fn stand_in(&mut self, code: &[Op]) -> Option<Op> {
        let site = self.only_site(code)?;
        let (labels, values) = self.work_out(code)?;
        if let [value] = values[..] {
            return Some(Op::Number(value));
        }
        let digit = self.digits.iter().position(|digit| digit.0 == labels).unwrap_or(self.digits.len());
        if digit == self.digits.len() {
            self.variants = Some(self.variants * values.len())
                .filter(|variants| variants * self.terrain.kinds().len() <= MOST_KINDS)?;
            self.digits.push((labels, values.len()));
        }
        let weight = self.weight(digit);
        Some(Op::OfKind(site, (0..MOST_KINDS + 2).map(|kind| values[kind / weight % values.len()]).collect()))
    }

    fn weight(&self, digit: usize) -> usize {
        self.terrain.kinds().len() * self.digits[..digit].iter().map(|digit| digit.1).product::<usize>()
    }

    /// The one cell that the code asks about, if it asks where that is and reads nothing that can change.
    fn only_site(&self, code: &[Op]) -> Option<Site> {
        let rules = &self.problem.rules;
        let input = |op: &Op| op.input(&rules.program.cell_tests);
        let is_fixed = |op: &Op| {
            op.pieces().iter().all(|&piece| rules.binding.pieces.list[piece].freedom == Freedom::Fixed)
        };
        let is_settled = code.iter().all(|op| input(op).is_none() || op.site().is_some() && is_fixed(op));
        let mut sites = code.iter().filter_map(Op::site).filter(|&site| site != Site::Given);
        sites.next().filter(|&site| {
            is_settled
                && sites.all(|other| other == site)
                && code.iter().any(|op| input(op) == Some(Input::Position))
        })
    }

    /// Returns `None` if the code has too many values, or fails on some cell.
    fn work_out(&self, code: &[Op]) -> Option<(Labels, Vec<i64>)> {
        let (geometry, nothing, mut values) = (self.problem.board.geometry, Load::default(), Vec::new());
        let mut label = |cell: Cell| {
            let value = Situation::at(self.problem, &nothing, cell).number(code).ok()?;
            let label = values.iter().position(|&known| known == value).unwrap_or(values.len());
            values.extend((label == values.len()).then_some(value));
            (values.len() * self.terrain.kinds().len() <= MOST_KINDS).then_some(label as u8)
        };
        let reads_only = |fields: &[Field]| {
            code.iter()
                .filter(|op| op.site().is_some_and(|site| site != Site::Given))
                .all(|op| matches!(op, Op::Read(_, field) if fields.contains(field)))
        };
        let labels = if reads_only(&[Field::Row, Field::Level]) {
            Labels::ByRow(
                (0..geometry.rows)
                    .map(|row| if geometry.row_length(row) > 0 { label(Cell::new(row, 0)) } else { Some(0) })
                    .collect::<Option<_>>()?,
            )
        } else if reads_only(&[Field::Col]) {
            Labels::ByColumn(
                (0..geometry.cols)
                    .map(|col| label(Cell::new(geometry.rows - 1, col)))
                    .collect::<Option<_>>()?,
            )
        } else {
            let mut labels = vec![0; Some(geometry.cell_count()).filter(|&cells| cells <= MOST_CELLS)?];
            geometry
                .cells()
                .try_for_each(|cell| label(cell).map(|label| labels[geometry.index(cell)] = label))?;
            Labels::ByCell(labels)
        };
        Some((labels, values))
    }

    /// Each place's new kind.
    fn split(&self, old: &[u8]) -> Vec<u8> {
        let (cols, mut kinds) = (self.problem.board.geometry.cols, old.to_vec());
        for (digit, (labels, _)) in self.digits.iter().enumerate() {
            let weight = self.weight(digit) as u8;
            let add = |kinds: &mut [u8], labels: &[u8]| {
                kinds.iter_mut().zip(labels).for_each(|(kind, label)| *kind += label * weight)
            };
            match labels {
                Labels::ByRow(labels) => kinds
                    .chunks_mut(cols)
                    .zip(labels)
                    .for_each(|(row, label)| row.iter_mut().for_each(|kind| *kind += label * weight)),
                Labels::ByColumn(labels) => kinds.chunks_mut(cols).for_each(|row| add(row, labels)),
                Labels::ByCell(labels) => add(&mut kinds, labels),
            }
        }
        kinds
    }
}
