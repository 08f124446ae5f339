//! Pairs keys with doors and portals with their twins.

use std::collections::{BTreeMap, HashMap};

use super::scope::Scope;
use super::{Context, SourceMap, messages};
use crate::base::limits;
use crate::language::import::grid::Mark;
use crate::language::legend::{Definition, Meaning};
use crate::model::board::{Cell, Tiling};
use crate::model::problem::{Feature, Lock, Problem, Special};

impl Context<'_> {
    /// Sets the grid's special cells and its diagonals, and returns whether they are sound.
    pub(super) fn specials(
        &mut self,
        problem: &mut Problem,
        marks: &[Mark],
        scope: &Scope,
        map: &SourceMap,
        sound: bool,
    ) -> bool {
        let ruled: Vec<_> = marks
            .iter()
            .map(|mark| (mark, scope.legend.entry(mark.entry)))
            .filter(|(_, entry)| {
                !matches!(entry.meaning, Meaning::Start | Meaning::Goal | Meaning::Stairs | Meaning::Faulty)
            })
            .collect();
        if let Some((_, diagonals)) = scope.diagonals.filter(|_| problem.board.geometry.has_thin_walls()) {
            self.report.push(messages::rule_on_thin_walls(diagonals));
            return false;
        }

        if let Some((_, diagonals)) = scope.diagonals.filter(|_| scope.tiling() != Tiling::Square) {
            self.report.push(messages::needs_square_board(diagonals, "diagonals", scope.board));
            return false;
        }
        let locks = locks(&ruled);
        let keys = locks.iter().filter(|lock| lock.has_key).count();
        let mut portals: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        for (mark, _) in ruled.iter().filter(|(_, entry)| entry.meaning == Meaning::Portal) {
            portals.entry(mark.symbol).or_default().push(mark.cell);
        }
        let text = self.text;
        let ((), valid) = self.report.watch(|report| {
            if keys > limits::KEYS {
                report.push(messages::too_many_keys(map.anchor, keys));
            }
            report.extend(
                scope.ends.goal_keys.filter(|_| sound && keys == 0).map(messages::no_keys_to_collect),
            );
            for (&symbol, cells) in
                portals.iter().filter(|(_, cells)| cells.len() > 2 || sound && cells.len() == 1)
            {
                report.push(messages::unpaired_portal(
                    &map.cell_spans(text, &cells[..cells.len().min(8)]),
                    symbol,
                    cells.len(),
                ));
            }
        });
        if !valid || !sound {
            return false;
        }

        let lock_index: HashMap<_, _> =
            locks.iter().enumerate().map(|(index, lock)| (lock.name.as_str(), index)).collect();
        let pairs: Vec<_> = portals.keys().copied().collect();
        let specials = ruled.iter().filter_map(|&(mark, entry)| {
            let lock = || lock_index[entry.lock_name(mark.symbol).as_str()];
            let feature = match &entry.meaning {
                Meaning::Key => Feature::Key { lock: lock() },
                Meaning::Door => Feature::Door { lock: lock() },
                Meaning::OneWay(direction) => Feature::OneWay(*direction),
                Meaning::Bridge(top) => Feature::Bridge { top: *top },
                Meaning::Wall
                | Meaning::Outside
                | Meaning::Floor
                | Meaning::Start
                | Meaning::Goal
                | Meaning::Stairs
                | Meaning::Faulty => {
                    return None;
                }
                Meaning::Portal => Feature::Portal {
                    twin: *portals[&mark.symbol].iter().find(|&&cell| cell != mark.cell)?,
                    pair: pairs.binary_search(&mark.symbol).ok()?,
                },
            };
            Some(Special { cell: mark.cell, symbol: mark.symbol, feature })
        });
        problem.rules.set_specials(specials.collect(), problem.board.geometry);
        problem.rules.locks = locks;
        problem.rules.diagonals = scope.diagonals.map(|(diagonals, _)| diagonals);
        problem.rules.collect_keys = scope.ends.goal_keys.is_some();
        true
    }
}

/// The locks that the marks mention: those with a key first, each kind in order of name.
fn locks(marks: &[(&Mark, &Definition)]) -> Vec<Lock> {
    let mut has_key = BTreeMap::new();
    for (mark, entry) in
        marks.iter().filter(|(_, entry)| matches!(entry.meaning, Meaning::Key | Meaning::Door))
    {
        *has_key.entry(entry.lock_name(mark.symbol)).or_default() |= entry.meaning == Meaning::Key;
    }
    let mut locks: Vec<_> = has_key.into_iter().map(|(name, has_key)| Lock { name, has_key }).collect();
    locks.sort_by_key(|lock| !lock.has_key);
    locks
}
