//! Lays bridges into a maze that any algorithm has carved.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::carve::{Groups, links, rooms};

use crate::model::board::{Axis, Board, Cell, Wall};
use crate::model::problem::{Feature, Problem, Special};

/// Tries a crossing in a percentage of the rooms, and returns those that got one, in reading order.
///
/// The crossings are opened first, then the old passages, and then any other sides, each only if it joins two groups
/// of rooms. So most of the carving stays, and there is still one way between any two rooms.
pub fn weave(board: &mut Board, percent: u8, random: &mut Random) -> Vec<Cell> {
    let (carved, geometry) = (board.clone(), board.geometry);
    let (mut groups, mut crossings) = (Groups::of(geometry), geometry.no_cells());
    let (climbs, mut sides): (Vec<_>, Vec<_>) = links(&carved).partition(|link| geometry.is_upright(link.1));
    for (room, to) in
        climbs.into_iter().filter_map(|(room, step)| Some((room, carved.neighbour(room, step)?)))
    {
        groups.join(room, to);
    }

    let mut tried: Vec<_> = rooms(&carved).filter(|_| random.random_ratio(percent.into(), 100)).collect();
    tried.shuffle(random);
    for room in tried {
        let beside = |step| {
            geometry.touching(room, step).filter(|&it| !carved.is_outside(it) && !crossings.contains(it))
        };
        let is_stairs = carved.stairs.as_ref().is_some_and(|stairs| stairs.contains(room));
        if let [[Some(left), Some(right)], [Some(above), Some(below)]] =
            Axis::BOTH.map(|axis| axis.steps().map(beside))
            && !is_stairs
            && groups.are_apart([left, right, above, below])
        {
            groups.join(left, right);
            groups.join(above, below);
            crossings.insert(room);
        }
    }

    sides.shuffle(random);
    sides.sort_by_key(|&(room, step)| !carved.is_open(room, step));
    for (room, step) in sides {
        let Some(to) = carved.neighbour(room, step) else { continue };
        if crossings.contains(room) || crossings.contains(to) || groups.join(room, to) {
            board.remove_wall(Wall::Side(room, step));
        } else {
            board.add_wall(Wall::Side(room, step));
        }
    }
    crossings.iter().collect()
}

/// Makes bridges of some cells, each with either passage on top.
pub fn build(problem: &mut Problem, cells: Vec<Cell>, random: &mut Random) {
    let bridge = |cell| {
        let (symbol, top) = if random.random() { ('A', Axis::Across) } else { ('D', Axis::Down) };
        Special { cell, symbol, feature: Feature::Bridge { top } }
    };
    problem.rules.set_specials(cells.into_iter().map(bridge).collect(), problem.board.geometry);
}
