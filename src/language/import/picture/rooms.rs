//! Samples a picture in which the walls are thinner than the corridors.

use std::f64::consts::TAU;
use std::ops::Range;

use num_complex::Complex64;

use super::lattice::{Axis, Misfit, Sampled};
use super::profile::Rhythm;
use super::tones::{Area, HALF, Tones};
use crate::language::import::messages::Unmazelike;
use crate::model::board::{Bitmap, Geometry, Spot};

/// The share of a room's pixels that noise may darken.
const NOISE: f64 = 0.01;
/// Shares of a wall's ink. Between them, a stretch is neither wall nor opening.
const OPEN: f64 = 0.22;
const CLOSED: f64 = 0.4;
/// The same, where JPEG darkens the rim of a mark.
const BESIDE_MARK: [f64; 2] = [0.3, 0.6];

struct Sampler<'a> {
    tones: &'a Tones,
    axes: [Axis; 2],
    /// How far from its line a wall's ink may lie.
    reach: f64,
    /// The floor's own ink, if it is tinted.
    ground: f64,
}

/// One side of a room. Its ink is summed across the line, which smoothing does not change.
struct Stretch {
    cell: Spot,
    /// Its index along the line.
    place: usize,
    area: Area,
    /// The least and the most, of its thirds.
    ink: [f64; 2],
}

/// What a mark hides of a room's side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Little,
    /// What is left to see is a wall.
    PartOfWall,
    /// Too much to tell whether there is a wall.
    Most,
}

pub fn fitted(tones: &Tones, area: &Area, rhythm: &Rhythm, is_told_thin: bool) -> Result<Sampled, Misfit> {
    let pitch = rhythm.pitches[0];
    let across_wall: Complex64 = rhythm.vectors.iter().map(|[into, out]| out * into.conj()).sum();
    let turn = across_wall.arg().rem_euclid(TAU);
    let (wall, corridor) = (turn / TAU * pitch, (1.0 - turn / TAU) * pitch);
    let reach = wall / 2.0 + (corridor / 6.0).max(if tones.is_crisp { 0.45 } else { 0.9 });
    let axes = [0, 1].map(|axis| {
        let [into, out] = rhythm.vectors[axis];
        let middle = into * Complex64::cis(turn / 2.0) + out * Complex64::cis(-turn / 2.0);
        Axis::through(middle, rhythm.pitches[axis], &area[axis], reach + 0.5, tones.size[axis])
    });
    // Scaling can make equal blocks differ by a pixel. Where the difference is regular, either may be meant.
    let is_close = corridor - wall <= 1.25 && wall > if tones.is_crisp { 0.45 } else { 0.6 } * corridor;
    let is_regular = if tones.is_crisp { rhythm.agreement >= 0.999 } else { pitch >= 7.0 };
    let are_blocks = corridor - wall <= (0.06 * pitch).max(0.75) || is_close && !is_regular;
    if are_blocks && !is_told_thin || wall > 0.6 * pitch || axes.iter().any(|axis| axis.places < 2) {
        return Err(Misfit::Unlike);
    }
    // Ink beyond the outer lines is a part of the maze that the picture cuts through.
    let overhangs = |(axis, extent): (&Axis, &Range<usize>)| {
        (axis.first - extent.start as f64).max(extent.end as f64 - axis.line(axis.places)) > reach + 1.5
    };
    let is_cut = axes.iter().zip(area).any(overhangs);
    let mut sampler = Sampler { tones, axes, reach, ground: 0.0 };
    let geometry = Geometry::rooms(axes[0].places, axes[1].places);
    let (rows, cols) = geometry.lattice_size();
    let mut sampled = Sampled {
        geometry,
        floor: Bitmap::new(rows, cols),
        axes,
        covered: Vec::new(),
        lines: Default::default(),
    };
    sampler.rooms(&mut sampled)?;
    sampler.walls(&mut sampled, wall)?;
    match sampled.is_framed() {
        true if is_cut => Err(Misfit::Certain(Unmazelike::NoOuterWall)),
        true if is_close && !is_told_thin => Err(Misfit::Certain(Unmazelike::ThinOrBlocks)),
        _ => Ok(sampled),
    }
}

impl Sampler<'_> {
    /// The part of a room that no wall's ink reaches.
    fn core(&self, geometry: Geometry, room: Spot) -> Area {
        [(0, room.row), (1, room.col)]
            .map(|(axis, line)| self.axes[axis].inside_place(geometry.cells_before(line), self.reach))
    }

    fn rooms(&mut self, sampled: &mut Sampled) -> Result<(), Misfit> {
        let (geometry, mut grounds) = (sampled.geometry, Vec::new());
        for room in geometry.cells() {
            let core = self.core(geometry, geometry.spot(room));
            if self.tones.dark_share(&core) > NOISE && self.tones.marked_share(&core) < 0.05 {
                return Err(Misfit::within(&core));
            }
            grounds.push(self.tones.mean(&core) as f32);
            sampled.floor.insert(geometry.spot(room));
        }
        self.ground = median(grounds);
        Ok(())
    }

    /// Those along one line of the rows, or of the columns.
    fn stretches(&self, axis: usize, line: usize) -> impl Iterator<Item = Stretch> {
        let (across, along) = (self.axes[axis].around_line(line, self.reach), self.axes[1 - axis]);
        (0..along.places).map(move |place| {
            let whole = along.inside_place(place, self.reach);
            let area = |part| if axis == 0 { [across.clone(), part] } else { [part, across.clone()] };
            let thirds = (0..3).map(|third| {
                whole.start + whole.len() * third / 3..whole.start + whole.len() * (third + 1) / 3
            });
            let inks = thirds
                .filter(|third| !third.is_empty())
                .map(|third| (self.tones.mean(&area(third)) - self.ground) * across.len() as f64);
            let ink = inks.fold([f64::MAX, 0.0], |[least, most], ink| [least.min(ink), ink.max(most)]);
            let cell = if axis == 0 {
                Spot::new(2 * line, 2 * place + 1)
            } else {
                Spot::new(2 * place + 1, 2 * line)
            };
            Stretch { cell, place, area: area(whole), ink: [ink[0].min(ink[1]), ink[1]] }
        })
    }

    /// Scaling and cropping give each line a weight of its own, so each is measured by its own walls.
    fn walls(&self, sampled: &mut Sampled, width: f64) -> Result<(), Misfit> {
        let lines =
            || [0, 1].into_iter().flat_map(|axis| (0..=self.axes[axis].places).map(move |line| (axis, line)));
        // On a line with no wall, the dark rim that JPEG gives a mark must not pass for one.
        let is_no_rim =
            |it: &Stretch| it.ink[0] >= BESIDE_MARK[1] || self.tones.marked_share(&it.area) <= 0.1;
        let weights: Vec<_> = lines()
            .map(|(axis, line)| {
                self.stretches(axis, line).filter(is_no_rim).map(|it| it.ink[0]).fold(0.0, f64::max)
            })
            .collect();
        let usual =
            median(weights.iter().map(|&weight| weight as f32).filter(|&weight| weight > 0.3).collect())
                .clamp(0.3, width.max(1.0));
        let (mut cropped_sides, mut has_lost_line) = (0, false);
        for ((axis, line), weight) in lines().zip(weights) {
            let Axis { side, places, pitch, .. } = self.axes[axis];
            let (is_blank, position) = (weight < OPEN * usual, self.axes[axis].line(line));
            // Many programs draw their last walls just off the canvas.
            if is_blank && (line == 0 && position < 0.5 || line == places && position > side as f64 - 0.5) {
                cropped_sides += 1;
                continue;
            }
            // Scaling down without smoothing drops whole lines.
            let may_be_lost = usual < 1.2 && (pitch - pitch.round()).abs() > 0.01;
            has_lost_line |= is_blank && may_be_lost;
            let weight = if is_blank { usual } else { weight.min(1.5 * usual) };
            for stretch in self.stretches(axis, line) {
                let is_marked = self.tones.marked_share(&stretch.area) > 0.1;
                let [open, closed] = if is_marked { BESIDE_MARK } else { [OPEN, CLOSED] };
                let cover = if is_marked { self.cover(axis, line, &stretch, width) } else { Cover::Little };
                let is_covered = cover == Cover::Most;
                // A bar in the outer wall marks an opening, but a mark that fills its room only hides the wall.
                let is_outer_wall = is_covered && sampled.geometry.is_on_ring(stretch.cell);
                let fills_room = || {
                    self.tones.marked_share(&self.core(
                        sampled.geometry,
                        sampled.geometry.spot(sampled.geometry.nearest_cell(stretch.cell)),
                    )) > 0.2
                };
                if stretch.ink[0] >= closed * weight
                    || cover == Cover::PartOfWall
                    || is_outer_wall && fills_room()
                {
                    continue;
                }
                if stretch.ink[1] > open * weight.max(usual) {
                    return Err(Misfit::within(&stretch.area));
                }
                sampled.floor.insert(stretch.cell);
                sampled.covered.extend((is_covered && !is_outer_wall).then_some(stretch.cell));
            }
        }
        // A few specks or strokes fit some lattice by chance. A maze without loops has a wall for each inner post.
        let posts = (self.axes[0].places - 1) * (self.axes[1].places - 1);
        let walls = sampled.inner_walls();
        if 5 * walls < posts || cropped_sides > 2 && posts < 9 {
            return Err(Misfit::Unlike);
        }
        // A line on every side of every room is a grid, and no maze.
        let rooms = sampled.geometry.rows * sampled.geometry.cols;
        if posts > 2 && walls == posts + rooms - 1 {
            return Err(Misfit::Unlike);
        }
        if has_lost_line { Err(Misfit::Certain(Unmazelike::LostLine)) } else { Ok(()) }
    }

    fn cover(&self, axis: usize, line: usize, stretch: &Stretch, width: f64) -> Cover {
        let mut on_line = stretch.area.clone();
        on_line[axis] = self.axes[axis].around_line(line, (width / 2.0).max(0.5));
        let hidden = self.tones.marked_share(&on_line);
        // A round mark leaves the most to see beside the posts. JPEG darkens a few pixels at its rim.
        let (blur, specks) = if self.tones.is_crisp { (0.4, 0) } else { (1.2, 2) };
        on_line[1 - axis] = self.axes[1 - axis].inside_place(stretch.place, width / 2.0 + blur);
        let visible = || self.tones.unmarked_inks(&on_line);
        let dark = visible().filter(|&ink| ink >= HALF).count();
        if dark > specks && 3 * dark >= visible().count() {
            Cover::PartOfWall
        } else if hidden > 0.7 {
            Cover::Most
        } else {
            Cover::Little
        }
    }
}

fn median(mut values: Vec<f32>) -> f64 {
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { f64::from(*values.select_nth_unstable_by(middle, f32::total_cmp).1) }
}
