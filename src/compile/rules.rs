//! Pairs keys with doors and portals with their twins.

use std::collections::{BTreeMap, HashMap};

use super::grid::Mark;
use super::scope::Scope;
use super::{Context, Meaning, SourceMap};
use crate::diagnostic::catalog;
use crate::limits;
use crate::maze::{Cell, Feature, Grid, Lock, Special};

impl Context<'_> {
    /// Sets the maze's rules, and returns whether they are sound.
    pub(super) fn rules(
        &mut self,
        grid: &mut Grid,
        marks: &[Mark],
        scope: &Scope,
        map: &SourceMap,
        sound: bool,
    ) -> bool {
        let meaning = |mark: &Mark| &scope.legend.entry(mark.entry).meaning;
        let ruled: Vec<_> = marks
            .iter()
            .map(|mark| (mark, meaning(mark)))
            .filter(|(_, meaning)| !matches!(meaning, Meaning::Start | Meaning::Goal | Meaning::Faulty))
            .collect();
        if grid.geometry.has_thin_walls() {
            let cell = ruled.first().map(|(mark, _)| map.cell_span_or_anchor(self.text, mark.cell));
            let first_use = cell.or(scope.diagonals.map(|(_, span)| span)).or(scope.goal_keys);
            self.report.extend(first_use.map(catalog::rule_on_thin_walls));
            return first_use.is_none();
        }

        let locks = locks(&ruled);
        let keys = locks.iter().filter(|lock| lock.has_key).count();
        let mut portals: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        for (mark, _) in ruled.iter().filter(|(_, meaning)| **meaning == Meaning::Portal) {
            portals.entry(mark.symbol).or_default().push(mark.cell);
        }
        let text = self.text;
        let ((), valid) = self.report.watch(|report| {
            if keys > limits::KEYS {
                report.push(catalog::too_many_keys(map.anchor, keys));
            }
            report.extend(scope.goal_keys.filter(|_| sound && keys == 0).map(catalog::no_keys_to_collect));
            for (&symbol, cells) in
                portals.iter().filter(|(_, cells)| cells.len() > 2 || sound && cells.len() == 1)
            {
                report.push(catalog::unpaired_portal(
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
        let specials = ruled.iter().filter_map(|&(mark, meaning)| {
            let lock = |name| lock_index[lock_name(mark, name).as_str()];
            let feature = match meaning {
                Meaning::Key(name) => Feature::Key { lock: lock(name) },
                Meaning::Door(name) => Feature::Door { lock: lock(name) },
                Meaning::OneWay(direction) => Feature::OneWay(*direction),
                Meaning::Wall | Meaning::Floor | Meaning::Start | Meaning::Goal | Meaning::Faulty => {
                    return None;
                }
                Meaning::Portal => Feature::Portal {
                    twin: *portals[&mark.symbol].iter().find(|&&cell| cell != mark.cell)?,
                    pair: pairs.binary_search(&mark.symbol).ok()?,
                },
            };
            Some(Special { cell: mark.cell, symbol: mark.symbol, feature })
        });
        grid.rules.set_specials(specials.collect(), &grid.floor);
        grid.rules.locks = locks;
        grid.rules.diagonals = scope.diagonals.map(|(diagonals, _)| diagonals);
        grid.rules.collect_keys = scope.goal_keys.is_some();
        true
    }
}

fn lock_name(mark: &Mark, given: &Option<String>) -> String {
    given.clone().unwrap_or_else(|| mark.symbol.to_lowercase().collect())
}

/// The locks that the marks mention: those with a key first, each kind in order of name.
fn locks(marks: &[(&Mark, &Meaning)]) -> Vec<Lock> {
    let mut has_key = BTreeMap::new();
    for (mark, meaning) in marks {
        if let Meaning::Key(name) | Meaning::Door(name) = meaning {
            *has_key.entry(lock_name(mark, name)).or_default() |= matches!(meaning, Meaning::Key(_));
        }
    }
    let mut locks: Vec<_> = has_key.into_iter().map(|(name, has_key)| Lock { name, has_key }).collect();
    locks.sort_by_key(|lock| !lock.has_key);
    locks
}
