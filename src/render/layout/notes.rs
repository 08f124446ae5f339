//! Sets the notes round a maze, so that none covers another and their lines do not cross.
//!
//! Points are measured from the board's top left corner. An axis is 0 across, or 1 down.

use tiny_skia::Point;

use super::{LINE_HEIGHT, Metrics, wrap};
use crate::model::puzzle::{CellNote, Side};
use crate::render::fonts::FontWeight;
use crate::render::frame::Anchor;
use crate::render::{Scene, Typeface};

/// These three are in ems.
const WIDEST: f32 = 10.0;
const FROM_MAZE: f32 = 1.1;
const BETWEEN: f32 = 0.7;
/// A line ends this share of a cell from its centre each way, so that it misses the route, the marks and the axes.
const OFF_CENTRE: f32 = 0.26;
const MOST_LINES: usize = 24;
/// How many cells nearer the top or the bottom must be, since a note at a side takes no room from the title.
const PULL_OF_SIDES: f32 = 1.6;

#[derive(Clone, Debug)]
pub struct PlacedNote {
    pub lines: Vec<String>,
    /// The top of its text, at the anchor.
    pub top: Point,
    pub anchor: Anchor,
    /// Where its line begins, and where it ends.
    pub foot: Point,
    pub tip: Point,
}

/// The notes, and how far they reach beyond each [`Side`] of the board.
#[derive(Default)]
pub struct Notes {
    pub placed: Vec<PlacedNote>,
    pub reach: [f32; 4],
}

struct Block {
    target: [f32; 2],
    lines: Vec<String>,
    size: [f32; 2],
}

impl Notes {
    /// `taken` is the room on each side that the axes, the arrows and the queue have.
    pub fn new(scene: &Scene, metrics: Metrics, typeface: &Typeface, taken: [f32; 4]) -> Self {
        let (geometry, em) = (scene.board.geometry, metrics.small_size);
        let board = metrics.size_of(geometry).map(|pixels| pixels as f32);
        let mut sides: [Vec<Block>; 4] = Default::default();
        for (cell, CellNote { text, side }) in &scene.marks.notes {
            let target = geometry.center(*cell).map(|cells| cells as f32 * metrics.cell as f32);
            let width_of = |line: &str| typeface.width(line, FontWeight::Regular);
            let lines = wrap::lines(text, MOST_LINES, |line| width_of(line) <= WIDEST);
            let size = [
                lines.iter().map(|line| width_of(line)).fold(0.0, f32::max),
                lines.len() as f32 * LINE_HEIGHT,
            ];
            let side =
                side.unwrap_or_else(|| nearest_side(target, board, PULL_OF_SIDES * metrics.cell as f32));
            let towards =
                [if side == Side::Left { -1.0 } else { 1.0 }, if side == Side::Above { -1.0 } else { 1.0 }];
            let target = [0, 1].map(|axis| target[axis] + towards[axis] * OFF_CENTRE * metrics.cell as f32);
            sides[side as usize].push(Block { target, lines, size: size.map(|ems| ems * em) });
        }
        let mut notes = Self::default();
        for side in [Side::Left, Side::Right] {
            notes.add_side(side, &mut sides[side as usize], taken[side as usize], board, em);
        }
        // These stand clear of any that hang over the board's corners.
        for side in [Side::Above, Side::Below] {
            let taken = taken[side as usize].max(notes.reach[side as usize]);
            notes.add_side(side, &mut sides[side as usize], taken, board, em);
        }
        notes
    }

    fn add_side(&mut self, side: Side, blocks: &mut Vec<Block>, taken: f32, board: [f32; 2], em: f32) {
        let (along, is_far) = (
            usize::from(matches!(side, Side::Left | Side::Right)),
            matches!(side, Side::Right | Side::Below),
        );
        let away = 1 - along;
        let edge = if is_far { board[away] + taken + FROM_MAZE * em } else { -taken - FROM_MAZE * em };
        let point = |on: f32, off: f32| if along == 0 { [on, off] } else { [off, on] };
        blocks.sort_by(|one, other| one.target[along].total_cmp(&other.target[along]));
        let spread =
            |blocks: &[Block]| middles(blocks, along, board[along], BETWEEN * em * (2 - along) as f32);
        // Swapping two notes whose lines cross shortens the lines, so a few rounds settle it.
        for _ in 0..blocks.len() * blocks.len() {
            let feet: Vec<_> = spread(blocks).into_iter().map(|middle| point(middle, edge)).collect();
            let line = |index: usize| [feet[index], blocks[index].target];
            let mut pairs = (0..blocks.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
            let Some((one, other)) = pairs.find(|&(one, other)| cross(line(one), line(other))) else { break };
            blocks.swap(one, other);
        }
        for (middle, Block { target, lines, size, .. }) in spread(blocks).into_iter().zip(blocks.drain(..)) {
            let near = edge + if is_far { 0.3 } else { -0.3 } * em;
            let corner = point(middle - size[along] / 2.0, if is_far { near } else { near - size[away] });
            let beyond =
                [-corner[0], -corner[1], corner[0] + size[0] - board[0], corner[1] + size[1] - board[1]];
            self.reach = std::array::from_fn(|side| self.reach[side].max(beyond[side]));
            let anchor = match side {
                Side::Left => Anchor::End,
                Side::Right => Anchor::Start,
                Side::Above | Side::Below => Anchor::Middle,
            };
            let (top, foot) =
                (Point::from_xy(corner[0] + size[0] * anchor.share(), corner[1]), point(middle, edge));
            let [foot, tip] = [foot, target].map(|[x, y]| Point::from_xy(x, y));
            self.placed.push(PlacedNote { lines, top, anchor, foot, tip });
        }
    }
}

fn nearest_side([x, y]: [f32; 2], [width, height]: [f32; 2], pull: f32) -> Side {
    let ways = [
        (Side::Right, width - x),
        (Side::Left, x),
        (Side::Below, height - y + pull),
        (Side::Above, y + pull),
    ];
    ways.into_iter().min_by(|one, other| one.1.total_cmp(&other.1)).map_or(Side::Right, |way| way.0)
}

/// Where the middle of each block goes along a side: as near to its cell as the others and the side's `length` allow.
fn middles(blocks: &[Block], axis: usize, length: f32, gap: f32) -> Vec<f32> {
    let whole: f32 = blocks.iter().map(|block| block.size[axis] + gap).sum::<f32>() - gap;
    let overhang = (whole - length).max(0.0) / 2.0;
    // Each gives way to those before it, and then all are pushed back from the far end.
    let (mut free, mut middles) = (-overhang, Vec::new());
    for block in blocks {
        let middle = block.target[axis].max(free + block.size[axis] / 2.0);
        free = middle + block.size[axis] / 2.0 + gap;
        middles.push(middle);
    }
    free = length + overhang;
    for (middle, block) in middles.iter_mut().zip(blocks).rev() {
        *middle = middle.min(free - block.size[axis] / 2.0);
        free = *middle - block.size[axis] / 2.0 - gap;
    }
    middles
}

fn cross(one: [[f32; 2]; 2], other: [[f32; 2]; 2]) -> bool {
    let parts = |[from, to]: [[f32; 2]; 2], ends: [[f32; 2]; 2]| {
        let [first, second] =
            ends.map(|end| (to[0] - from[0]) * (end[1] - from[1]) - (to[1] - from[1]) * (end[0] - from[0]));
        first * second < 0.0
    };
    parts(one, other) && parts(other, one)
}
