//! A route as a line of box-drawing characters.

use rustc_hash::FxHashMap;

use crate::model::board::{Axis, Cell, Geometry, Spot, Step, Tiling};
use crate::model::puzzle::Color;
use crate::render::scene::{Gait, Pass, Track};

/// Indexed by the sides that a line leaves a cell on: down 1, left 2, right 4, up 8.
pub type BoxStrokes = [char; 16];
pub const HEAVY: BoxStrokes =
    [' ', '╻', '╸', '┓', '╺', '┏', '━', '┳', '╹', '┃', '┛', '┫', '┗', '┣', '┻', '╋'];
pub const DOUBLE: BoxStrokes =
    [' ', '║', '═', '╗', '═', '╔', '═', '╦', '║', '║', '╝', '╣', '╚', '╠', '╩', '╬'];

const ARROW_EVERY: usize = 3;

pub struct BoxLine {
    pub color: Color,
    strokes: &'static BoxStrokes,
    cells: FxHashMap<Spot, Crossing>,
}

#[derive(Default)]
struct Crossing {
    sides: usize,
    /// Stands in for the stroke if the line runs straight.
    arrow: Option<char>,
    /// For a move that no stroke can show.
    sign: Option<char>,
}

/// What a line puts in one cell.
#[derive(Clone, Copy)]
pub struct BoxPiece {
    pub left: char,
    pub middle: char,
    pub right: char,
}

fn bit(side: Step) -> usize {
    1 << side.index()
}

impl BoxLine {
    pub fn new(track: &Track, geometry: Geometry, color: Color, strokes: &'static BoxStrokes) -> Self {
        let mut cells: FxHashMap<Spot, Crossing> = FxHashMap::default();
        let is_hex = geometry.tiling() == Tiling::Hex;
        for pass in track.passes() {
            let from = cells.entry(geometry.spot(pass.from)).or_default();
            if !matches!(pass.gait, Gait::Walk | Gait::Wrap) || !pass.step.is_straight() {
                from.sign = from.sign.filter(|&sign| sign == ACTION).or(Some(sign(pass)));
                cells.entry(geometry.spot(pass.to)).or_default();
                if let Some(doorway) =
                    geometry.side_spot(pass.from, pass.step).filter(|_| is_hex && pass.gait == Gait::Walk)
                {
                    let (down, right) = pass.step.delta();
                    cells.entry(doorway).or_default().sign = Some(if down == right { '╲' } else { '╱' });
                }
                continue;
            }
            let (ahead, behind) = (bit(pass.step), bit(pass.step.reversed()));
            from.sides |= ahead;
            if is_hex {
                // No stroke turns a sixth, so each cell says where the route goes on.
                from.sign = from.sign.or(Some(pass.step.arrow()));
            } else if track.traffic().opposes(pass) {
                from.arrow = Some(if pass.from.row == pass.to.row { '↔' } else { '↕' });
            } else if pass.index % ARROW_EVERY == 1 {
                from.arrow = Some(pass.step.arrow());
            }
            cells.entry(geometry.spot(pass.to)).or_default().sides |= behind;
            if let Some(doorway) = geometry.side_spot(pass.from, pass.step) {
                cells.entry(doorway).or_default().sides |= ahead | behind;
            }
        }
        Self { color, strokes, cells }
    }

    /// Where other arrows are about, its own would be mistaken for them.
    pub fn piece(&self, cell: Spot, has_arrows: bool) -> Option<BoxPiece> {
        let &Crossing { sides, arrow, sign } = self.cells.get(&cell)?;
        let (level, upright) = (bit(Step::LEFT) | bit(Step::RIGHT), bit(Step::UP) | bit(Step::DOWN));
        let arrow = arrow.filter(|_| has_arrows && (sides == level || sides == upright));
        let arm = |side| if sides & bit(side) == 0 { ' ' } else { self.strokes[level] };
        let middle = sign.or(arrow).unwrap_or(self.strokes[sides]);
        Some(BoxPiece { left: arm(Step::LEFT), middle, right: arm(Step::RIGHT) })
    }

    /// Whether it takes the top passage of a bridge.
    pub fn goes_over(&self, bridge: Spot, top: Axis) -> bool {
        self.cells
            .get(&bridge)
            .is_some_and(|it| top.steps().into_iter().any(|side| it.sides & bit(side) != 0))
    }
}

pub const ACTION: char = '◆';

fn sign(pass: &Pass) -> char {
    match pass.gait {
        Gait::Climb if pass.to > pass.from => '⇧',
        Gait::Climb => '⇩',
        Gait::Walk | Gait::Wrap | Gait::Jump => pass.step.arrow(),
        Gait::Leap(offset) => pointing(offset, [['⇖', '⇑', '⇗'], ['⇐', '⇑', '⇒'], ['⇙', '⇓', '⇘']]),
        Gait::Action => ACTION,
    }
}

/// The one of `arrows` that points from one cell to the other.
pub fn toward(from: Cell, to: Cell, arrows: [[char; 3]; 3]) -> char {
    pointing([to.row as isize - from.row as isize, to.col as isize - from.col as isize], arrows)
}

/// The one of `arrows` that is nearest to a direction on the page.
pub fn pointing_at([right, down]: [f64; 2], arrows: [[char; 3]; 3]) -> char {
    pointing([down, right].map(|part| (part * 1.3).round() as isize), arrows)
}

fn pointing(offset: [isize; 2], arrows: [[char; 3]; 3]) -> char {
    let [row, col] = offset.map(|length| (length.signum() + 1) as usize);
    arrows[row][col]
}
