//! Samples a picture in which walls and floor are equal squares.

use super::lattice::{Axis, Misfit, Sampled};
use super::profile::{Profile, Rhythm};
use super::seams::{self, Lines};
use super::tones::{Area, HALF, Tones};
use crate::model::board::{Bitmap, Cell, Geometry, Spot};

/// How far from a line an edge may stray, as a share of the pitch.
const SLACK: f64 = 0.2;
/// The share of a cell's pixels that noise may flip.
const NOISE: f64 = 0.02;
/// Beside darker gridlines, walls may have as little ink as this.
const PALEST_WALL: f64 = 0.35;
/// Every edge of a block is on a line. With less, small cells can be miscounted by one.
const LEAST_AGREEMENT: f64 = 0.79;

fn sampled(axes: [Axis; 2], floor: Bitmap) -> Sampled {
    Sampled {
        geometry: Geometry::blocks(floor.rows(), floor.cols()),
        floor,
        axes,
        covered: Vec::new(),
        lines: Lines::default(),
    }
}

/// Every edge in the area is known to fall on a line.
pub fn exactly(tones: &Tones, area: &Area, pitch: usize) -> Sampled {
    let axes = [0, 1].map(|axis| Axis {
        first: area[axis].start as f64,
        pitch: pitch as f64,
        places: area[axis].len() / pitch,
        side: tones.size[axis],
    });
    let is_floor =
        |cell: Spot| tones.row(area[0].start + cell.row * pitch)[area[1].start + cell.col * pitch] < HALF;
    sampled(axes, Bitmap::from_fn(axes[0].places, axes[1].places, is_floor))
}

/// Blocks that were scaled without smoothing by less than three. Some of their lines are a pixel wider than
/// the others, and those are spread evenly, in both directions alike.
pub fn unevenly(tones: &Tones, profile: &Profile) -> Option<Sampled> {
    if !tones.is_crisp {
        return None;
    }
    let boundaries = [0, 1].map(|axis| profile.boundaries(axis, &profile.area));
    let axes = [0, 1].map(|axis| {
        let (extent, places) = (&profile.area[axis], (boundaries[axis].len() - 1).max(1));
        Axis {
            first: extent.start as f64,
            pitch: extent.len() as f64 / places as f64,
            places,
            side: tones.size[axis],
        }
    });
    let is_even = |(axis, boundaries): (&Axis, &Vec<usize>)| {
        let strays = boundaries.iter().enumerate().map(|(line, &at)| at as f64 - axis.line(line));
        let [least, most] = strays.fold([0.0_f64; 2], |[least, most], it| [least.min(it), most.max(it)]);
        // One wider line is a wall that is laid twice.
        let wider = axis.pitch.fract() * axis.places as f64;
        axis.pitch < 3.0 && axis.places >= 5 && wider > 1.5 && most - least < 1.0
    };
    let fewest = axes[0].places.min(axes[1].places) as f64;
    if !axes.iter().zip(&boundaries).all(is_even) || (axes[0].pitch - axes[1].pitch).abs() * fewest >= 1.0 {
        return None;
    }
    let is_floor = |cell: Spot| tones.row(boundaries[0][cell.row])[boundaries[1][cell.col]] < HALF;
    let maze = sampled(axes, Bitmap::from_fn(axes[0].places, axes[1].places, is_floor));
    // A few obstacles in a field can be spaced so by chance.
    Some(maze).filter(|maze| maze.is_framed() || fewest >= 10.0 && profile.area == tones.whole())
}

/// Whether a maze of single pixels looks as if scaling had doubled some of its lines.
pub fn has_doubled_lines(maze: &Sampled, profile: &Profile) -> bool {
    let [(down, rows), (across, cols)] = [0, 1].map(|axis| {
        let boundaries = profile.boundaries(axis, &profile.area);
        (boundaries.windows(2).filter(|pair| pair[1] - pair[0] == 2).count(), boundaries.len() - 1)
    });
    down.min(across) > 0 && down + across >= 3.max((rows + cols) / 12) && maze.is_framed()
}

/// The area must be a whole number of cells.
pub fn fitted(tones: &Tones, area: &Area, rhythm: &Rhythm) -> Result<Sampled, Misfit> {
    if rhythm.agreement < LEAST_AGREEMENT {
        return Err(Misfit::Unlike);
    }
    let reach = (SLACK * rhythm.pitches[0]).max(1.0);
    let [rows, cols] = [0, 1].map(|axis| {
        let ([into, out], pitch) = (rhythm.vectors[axis], rhythm.pitches[axis]);
        let lines = Axis::through(into + out, pitch, &area[axis], pitch / 2.0, tones.size[axis]);
        let misses =
            [lines.first - area[axis].start as f64, lines.line(lines.places) - area[axis].end as f64];
        // Faint ink reaches farther than a wall's edge.
        Some(lines).filter(|_| {
            lines.places > 0 && misses.iter().all(|miss| miss.abs() <= (reach + 0.5).min(0.3 * pitch))
        })
    });
    let (rows, cols) = rows.zip(cols).ok_or(Misfit::Unlike)?;
    let (mut floor, geometry) =
        (Bitmap::new(rows.places, cols.places), Geometry::blocks(rows.places, cols.places));
    let core = |cell: Cell| [rows.inside_place(cell.row, reach), cols.inside_place(cell.col, reach)];
    let means: Vec<_> = geometry.cells().map(|cell| tones.mean(&core(cell)) as f32).collect();
    let darkest = f64::from(means.iter().copied().fold(0.0, f32::max));
    if darkest < PALEST_WALL {
        return Err(Misfit::Unlike);
    }
    let wall = if darkest < 0.67 { darkest } else { 1.0 };
    for (cell, &mean) in geometry.cells().zip(&means) {
        let (core, mean) = (core(cell), f64::from(mean) / wall);
        let dark = tones.share_from((f64::from(HALF) * wall) as u8, &core);
        if mean < 0.33 && dark <= NOISE || tones.marked_share(&core) > 0.2 {
            floor.insert(geometry.spot(cell));
        } else if mean < 0.67 || dark < 1.0 - NOISE {
            return Err(Misfit::within(&core));
        }
    }
    let lines = seams::examine(tones, [rows, cols], &floor, &means, reach)?;
    if wall < 1.0 && !lines.has_gridlines {
        return Err(Misfit::Unlike);
    }
    Ok(Sampled { lines, ..sampled([rows, cols], floor) })
}

/// Any two-tone picture is a grid of pixels. This tells one that shows long lines with wide corridors
/// between them, such as a round maze, whose pixels are not its cells. It takes fewer lines if
/// they nearly make a lattice of rooms.
pub fn is_line_drawing(floor: &Bitmap, is_near_rooms: bool) -> bool {
    const LONGEST: usize = 64;
    // How often each length of wall, and of floor, occurs along a row or a column.
    let mut runs = [[0_usize; LONGEST + 1]; 2];
    let mut count = |line: &mut dyn Iterator<Item = Spot>| {
        let (mut kind, mut length) = (false, 0);
        for is_floor in line.map(|cell| Some(floor.contains(cell))).chain([None]) {
            if is_floor != Some(kind) {
                runs[usize::from(kind)][length.min(LONGEST)] += usize::from(length > 0);
                (kind, length) = (is_floor.unwrap_or(false), 0);
            }
            length += 1;
        }
    };
    // A sample of the lines tells as much as all would.
    let every = floor.rows().max(floor.cols()) / 512 * 2 + 1;
    for row in (0..floor.rows()).step_by(every) {
        count(&mut (0..floor.cols()).map(|col| Spot::new(row, col)));
    }
    for col in (0..floor.cols()).step_by(every) {
        count(&mut (0..floor.rows()).map(|row| Spot::new(row, col)));
    }
    let [walls, corridors] = runs.map(|runs| runs.iter().sum::<usize>());
    let [wall, corridor] = runs.map(|runs| super::tones::quantile(&runs, 2));
    corridor >= (2 * wall).max(if is_near_rooms { 3 } else { 5 })
        && runs[1][1] * 30 < corridors
        && (is_near_rooms || walls * every >= 4 * (floor.rows() + floor.cols()))
        && walls * every > 100 * separate_walls(floor)
}

/// The pieces of wall less the floors that they enclose, or the other way round, counted by their corners.
fn separate_walls(floor: &Bitmap) -> usize {
    let is_wall = |row: usize, col: usize| {
        let cell = Spot::new(row.wrapping_sub(1), col.wrapping_sub(1));
        floor.in_bounds(cell) && !floor.contains(cell)
    };
    let corner = |row, col| match [
        is_wall(row, col),
        is_wall(row, col + 1),
        is_wall(row + 1, col + 1),
        is_wall(row + 1, col),
    ] {
        [true, false, true, false] | [false, true, false, true] => -2,
        around => [0, 1, 0, -1, 0][around.iter().filter(|&&is_wall| is_wall).count()],
    };
    let turns: isize =
        (0..=floor.rows()).map(|row| (0..=floor.cols()).map(|col| corner(row, col)).sum::<isize>()).sum();
    turns.unsigned_abs() / 4
}
