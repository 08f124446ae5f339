//! What lies between the cores of blocks: nothing, gridlines, or thin walls that must not go unseen.

use super::lattice::{Axis, Misfit};
use super::tones::{Area, Tones};
use crate::language::import::messages::Unmazelike;
use crate::model::board::{Bitmap, Geometry, Spot};

/// Lines that all weigh at least this share of the heaviest are alike.
const ALIKE: f64 = 0.6;

/// The lines of a picture of blocks, none of which is a wall.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines {
    pub has_gridlines: bool,
    /// A line runs all round the cells, so nothing beyond it is part of the maze.
    pub is_outlined: bool,
}

/// The lightest and the heaviest of some seams. A seam's weight is the width of full ink that it amounts to.
#[derive(Clone, Default)]
struct Weights {
    least: Option<f64>,
    most: f64,
    heaviest: Area,
}

impl Weights {
    fn is_mixed(&self, noise: f64) -> bool {
        self.most - self.least.unwrap_or(0.0) > noise.max((1.0 - ALIKE) * self.most)
    }
}

/// `means` is the ink of each cell's core, in reading order. A core begins `reach` from its lines.
pub fn examine(
    tones: &Tones,
    axes: [Axis; 2],
    floor: &Bitmap,
    means: &[f32],
    reach: f64,
) -> Result<Lines, Misfit> {
    let geometry = Geometry::blocks(floor.rows(), floor.cols());
    let noise = if tones.is_crisp { 0.15 } else { 0.3 };
    // Between two floors, between two walls, and between floor and each of the four sides.
    let mut kinds: [Weights; 6] = Default::default();
    for axis in 0..2 {
        for (line, place) in
            (0..=axes[axis].places).flat_map(|line| (0..axes[1 - axis].places).map(move |it| (line, it)))
        {
            let cell = |line: usize| if axis == 0 { Spot::new(line, place) } else { Spot::new(place, line) };
            let [before, after] = [line.saturating_sub(1), line.min(axes[axis].places - 1)].map(cell);
            let [one, other] =
                [before, after].map(|cell| f64::from(means[geometry.index(geometry.nearest_cell(cell))]));
            let (kind, ground) = match (floor.contains(before), floor.contains(after)) {
                (true, true) if before == after => (2 + 2 * axis + usize::from(line > 0), one),
                (true, true) => (0, one.max(other)),
                (false, false) if before != after => (1, one.min(other)),
                _ => continue,
            };
            let mut seam = [axes[axis].around_line(line, reach), axes[1 - axis].inside_place(place, reach)];
            let width = seam[0].len() as f64;
            seam.swap(0, axis);
            // What darkens a mark's rim may be a line or JPEG, so it counts half.
            let contrast = (tones.mean(&seam).midpoint(tones.unmarked_mean(&seam)) - ground)
                * if kind == 1 { -1.0 } else { 1.0 };
            // A mark may hide a line.
            let (weights, is_marked) = (&mut kinds[kind], tones.marked_share(&seam) > 0.0);
            let weight = (contrast * width).max(0.0);
            if !is_marked {
                weights.least = Some(weights.least.map_or(weight, |least| least.min(weight)));
            }
            if weight > weights.most {
                (weights.most, weights.heaviest) = (weight, seam);
            }
        }
    }
    let [floors, walls, sides @ ..] = &kinds;
    let sides_in_sight = sides.iter().filter(|side| side.least.is_some());
    if let Some(mixed) = [floors].into_iter().chain(sides_in_sight).find(|it| it.is_mixed(noise)) {
        let [x, y] = super::lattice::middle(&mixed.heaviest);
        return Err(Misfit::Certain(Unmazelike::ThinWallsAndBlocks { x, y }));
    }
    if walls.is_mixed(noise) {
        return Err(Misfit::within(&walls.heaviest));
    }
    let is_ruled = |weights: &Weights| weights.least.is_some_and(|least| least > noise / 2.0);
    Ok(Lines {
        has_gridlines: is_ruled(floors) || is_ruled(walls),
        is_outlined: sides.iter().any(is_ruled)
            && sides.iter().all(|side| side.least.is_none() || is_ruled(side)),
    })
}
