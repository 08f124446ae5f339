//! Traces the walls of any board as closed outlines, which every look then dresses.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use rustc_hash::FxHashMap;
use tiny_skia::Point;

use super::rim::Rim;
use crate::model::board::{Edge, Wall};
use crate::render::Scene;
use crate::render::draw::shapes::{along, unit};
use crate::render::draw::tiles::{CornerKey, corner_key};
use crate::render::scene::{CellColors, Paint};

/// An arc is cut into straight parts of at most this many radians, which rounding makes a curve again.
const ARC_PART: f64 = 0.35;

/// A straight part of an outline, in cells. What the outline surrounds lies on its right.
#[derive(Clone, Copy)]
pub struct Side {
    pub from: Point,
    pub to: Point,
    /// Otherwise it faces the outside of the maze.
    pub faces_floor: bool,
    keys: [CornerKey; 2],
}

pub type Outline = Vec<Side>;

impl Side {
    pub fn direction(&self) -> Point {
        unit(self.to - self.from)
    }

    /// The radians to the next side's direction: positive to the right, which is round the wall.
    pub fn turn(&self, next: &Self) -> f32 {
        let (before, after) = (self.direction(), next.direction());
        if before.dot(after) < -0.999 { PI } else { before.cross(after).atan2(before.dot(after)) }
    }

    fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, keys: [self.keys[1], self.keys[0]], faces_floor: true }
    }
}

pub struct Outlines {
    /// A thin wall is passed on both of its faces, so its outline has no area.
    pub walls: Vec<Outline>,
    /// Round all the cells of the maze.
    pub ground: Vec<Outline>,
}

impl Outlines {
    /// `paints` has each cell's by its index.
    pub fn of(scene: &Scene, paints: &[Paint], rim: &Rim) -> Self {
        let geometry = &scene.board.geometry;
        let paint = |cell| paints[geometry.index(cell)];
        let (mut walls, mut ground, mut posts) = (Vec::new(), Vec::new(), BTreeMap::new());
        for cell in geometry.cells().filter(|&cell| paint(cell) != CellColors::OUTSIDE) {
            for (step, edge) in geometry.outline(cell) {
                let beyond =
                    step.and_then(|step| geometry.touching(cell, step)).map_or(CellColors::OUTSIDE, paint);
                let is_thin_wall = geometry.has_thin_walls()
                    && step.is_none_or(|step| scene.is_wall(geometry.spot(Wall::Side(cell, step))));
                let is_block = paint(cell) == CellColors::WALL;
                if !is_block && (is_thin_wall || beyond == CellColors::WALL) {
                    walls.extend(sides_of(edge, rim).map(Side::reversed));
                }
                if geometry.has_thin_walls() && !is_block && scene.needs_posts(cell) {
                    posts.extend(sides_of(edge, rim).next().map(|side| (side.keys[0], side.from)));
                }
                if beyond == CellColors::OUTSIDE {
                    ground.extend(sides_of(edge, rim));
                    walls.extend(sides_of(edge, rim).filter(|_| is_block || is_thin_wall));
                }
            }
        }
        for side in &walls {
            posts.remove(&side.keys[0]);
        }
        let mut walls = link(&walls, !scene.cuts_corners());
        walls.extend(posts.into_iter().map(|(key, corner)| post(key, corner)));
        Self { walls, ground: link(&ground, false) }
    }
}

/// A wall of no length, at a corner where no other stands.
fn post(key: CornerKey, at: Point) -> Outline {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, y)| along(at, Point::from_xy(x, y), 0.01));
    (0..4)
        .map(|rank| Side {
            from: corners[rank],
            to: corners[(rank + 1) % 4],
            faces_floor: true,
            keys: [key; 2],
        })
        .collect()
}

fn sides_of(edge: Edge, rim: &Rim) -> impl Iterator<Item = Side> {
    let parts = edge.parts(ARC_PART);
    (0..parts).map(move |part| {
        let shares = [part, part + 1].map(|done| done as f64 / parts as f64);
        let [from, to] =
            shares.map(|share| rim.at(&edge, share)).map(|[x, y]| Point::from_xy(x as f32, y as f32));
        Side { from, to, faces_floor: false, keys: shares.map(|share| corner_key(edge.at(share))) }
    })
}

/// Chains sides into outlines. With `joins_corners`, two walls that touch only at a corner get one outline.
fn link(sides: &[Side], joins_corners: bool) -> Vec<Outline> {
    let mut beginning_at: FxHashMap<CornerKey, smallvec::SmallVec<[usize; 4]>> = FxHashMap::default();
    for (index, side) in sides.iter().enumerate() {
        beginning_at.entry(side.keys[0]).or_default().push(index);
    }
    let next = |side: &Side| {
        let leftness = |&index: &usize| side.turn(&sides[index]) * if joins_corners { 1.0 } else { -1.0 };
        beginning_at
            .get(&side.keys[1])?
            .iter()
            .copied()
            .min_by(|one, other| leftness(one).total_cmp(&leftness(other)))
    };
    let (mut is_taken, mut outlines) = (vec![false; sides.len()], Vec::new());
    for first in 0..sides.len() {
        let chain = std::iter::successors(Some(first), |&index| next(&sides[index]));
        let untaken = chain.take_while(|&index| !std::mem::replace(&mut is_taken[index], true));
        let outline = straightened(untaken.map(|index| sides[index]));
        outlines.extend((!outline.is_empty()).then_some(outline));
    }
    outlines
}

/// Makes one side of those that go straight on.
fn straightened(sides: impl Iterator<Item = Side>) -> Outline {
    let goes_on =
        |side: &Side, next: &Side| side.turn(next).abs() < 0.002 && side.faces_floor == next.faces_floor;
    let mut outline = Outline::new();
    for side in sides {
        match outline.last_mut() {
            Some(last) if goes_on(last, &side) => last.to = side.to,
            _ => outline.push(side),
        }
    }
    if let [first, .., last] = &mut outline[..]
        && goes_on(last, first)
    {
        first.from = last.from;
        outline.pop();
    }
    outline
}
