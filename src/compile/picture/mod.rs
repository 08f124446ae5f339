//! A picture of a maze: find the maze, find its lattice from the edges' profiles, and sample that.
//!
//! A lattice counts only if it explains the whole maze, since a wrong maze is worse than none.

mod blocks;
mod file;
mod lattice;
mod marks;
mod profile;
mod rooms;
mod tones;

pub use file::{decode, is_picture};

use self::lattice::{Misfit, Sampled};
use self::marks::marked_places;
use self::profile::{Profile, Rhythm};
use self::tones::{Area, Tones};
use super::grid::{Board, Mark};
use super::{Legend, Meaning};
use crate::diagnostic::catalog::{self, End, Unmazelike};
use crate::diagnostic::{Diagnostic, Report};
use crate::maze::{Cell, Step};

type Fault = Box<Diagnostic>;

/// Decodes a file. It comes from the caller, so that a program that reads only text links no decoder.
pub type Pixels<'a> = &'a dyn Fn() -> Result<image::DynamicImage, Fault>;

/// Only in cells this small can a drawing's lines pass for a grid by chance.
const CHANCE_PITCH: f64 = 3.0;

pub fn read(pixels: Pixels, legend: &Legend, has_start: bool, report: &mut Report) -> Result<Board, Fault> {
    let tones = Tones::of(&pixels()?)?;
    let mut sampled = find(&tones).map_err(catalog::unmazelike)?;
    let (geometry, mut marks) = (sampled.geometry, Vec::new());
    let [mut starts, mut goals] = tones
        .marks
        .each_ref()
        .map(|pixels| pixels.as_ref().map(|it| marked_places(it, &sampled)).unwrap_or_default());
    // Many programs paint the entrance and the exit alike. As with two gaps, the first is the start.
    let is_at_side =
        |&goal: &Cell| Step::STRAIGHT.iter().any(|&side| !geometry.contains(geometry.neighbour(goal, side)));
    let are_apart =
        |pair: &[Cell]| Step::STRAIGHT.iter().all(|&side| geometry.neighbour(pair[0], side) != pair[1]);
    if !has_start
        && starts.is_empty()
        && goals.len() == 2
        && goals.iter().all(is_at_side)
        && are_apart(&goals)
    {
        starts.push(goals.remove(0));
    }
    let ends = [(End::Start, Meaning::Start, 'S'), (End::Goal, Meaning::Goal, 'G')];
    for (places, (end, meaning, symbol)) in [starts, goals].into_iter().zip(ends) {
        let touches = |&place: &_| {
            [Step::DOWN, Step::RIGHT]
                .iter()
                .any(|&side| places.binary_search(&geometry.neighbour(place, side)).is_ok())
        };
        if places.iter().any(touches) || end == End::Start && places.len() > 1 {
            return Err(catalog::spread_mark(end, places.len()).into());
        }
        let entry = legend.entries_from(0).position(|entry| entry.meaning == meaning).unwrap_or(0);
        marks.extend(places.into_iter().map(|cell| Mark { cell, symbol, entry }));
    }
    marks.sort_by_key(|mark| mark.cell);
    marks.iter().for_each(|mark| sampled.floor.insert(mark.cell));
    report.extend(
        sampled.covered.map(|wall| catalog::covered_wall(geometry.position(geometry.nearest_place(wall)))),
    );
    Ok(Board { geometry, floor: sampled.floor, marks, used_entries: Vec::new(), sound: true })
}

fn find(tones: &Tones) -> Result<Sampled, Unmazelike> {
    let (drawn, main) = tones.drawn_areas();
    let profile = Profile::of(tones, &drawn);
    if let Some(main) = main.map(|main| Profile::of(tones, &main)) {
        // What lies on the maze's own lattice is no caption.
        let pitches = [&main, &profile].map(|it| it.whole_pitch(&it.area).filter(|_| tones.is_crisp));
        let is_captioned = pitches[0].is_none() || pitches[0] != pitches[1];
        if let Some(maze) =
            is_captioned.then(|| sample(tones, &main).ok()).flatten().filter(Sampled::is_framed)
        {
            return Ok(maze);
        }
    }
    if tones.dark_share(&tones.whole()) > 0.55 {
        let negative = tones.inverted();
        let maze = as_rooms(&negative, &Profile::of(&negative, &negative.drawn_areas().0), &mut None);
        if maze.ok().flatten().is_some_and(|maze| maze.geometry.rows.min(maze.geometry.cols) > 2) {
            return Err(Unmazelike::LightWalls);
        }
    }
    sample(tones, &profile)
}

fn sample(tones: &Tones, profile: &Profile) -> Result<Sampled, Unmazelike> {
    let mut misfit = None;
    if let Some(maze) = as_rooms(tones, profile, &mut misfit)? {
        return Ok(maze);
    }
    let is_near_rooms = misfit.is_some();
    let maze = match as_exact_blocks(tones, profile) {
        Some(maze) if maze.axes[0].pitch > CHANCE_PITCH => return Ok(maze),
        // A margin of one pixel divides any stretch, so it tells nothing of a maze within a wall.
        Some(maze) if profile.whole_pitch(&profile.area).is_none() => {
            if blocks::exactly(tones, &profile.area, 1).is_framed() {
                as_blocks(tones, profile, &mut misfit)?
            } else {
                Some(maze)
            }
        }
        Some(maze) => Some(maze),
        None => as_blocks(tones, profile, &mut misfit)?,
    };
    maze.filter(|maze| !blocks::is_line_drawing(&maze.floor, is_near_rooms)).ok_or(match misfit {
        Some(Misfit::At { x, y }) => Unmazelike::OffLattice { x, y },
        _ => Unmazelike::NoLattice,
    })
}

/// The first lattice that explains the maze. One that nearly all edges keep to is the last, since any
/// finer one would only cut its cells up. `misfit` then says where it failed.
fn first_fit(
    rhythms: impl Iterator<Item = Rhythm>,
    fit: impl Fn(&Rhythm) -> Result<Sampled, Misfit>,
    misfit: &mut Option<Misfit>,
) -> Result<Option<(Sampled, Rhythm)>, Unmazelike> {
    for rhythm in rhythms {
        match fit(&rhythm) {
            Ok(maze) if maze.is_oblong() => return Err(Unmazelike::Oblong),
            Ok(maze) => return Ok(Some((maze, rhythm))),
            Err(Misfit::Certain(cause)) => return Err(cause),
            Err(found @ Misfit::At { .. }) if rhythm.is_convincing => {
                misfit.get_or_insert(found);
                break;
            }
            Err(_) => {}
        }
    }
    Ok(None)
}

fn as_rooms(
    tones: &Tones,
    profile: &Profile,
    misfit: &mut Option<Misfit>,
) -> Result<Option<Sampled>, Unmazelike> {
    let fit = |rhythm: &Rhythm| rooms::fitted(tones, &profile.area, rhythm);
    match first_fit(profile.rhythms(false), fit, misfit)?.map(|(maze, _)| maze) {
        // A route that is drawn in lies on a lattice too, of half the pitch.
        Some(maze) if maze.is_framed() && tones.has_two_inks => Err(Unmazelike::TwoInks),
        Some(maze) if maze.is_framed() => Ok(Some(maze)),
        // A few straight obstacles in a field fit some lattice too.
        Some(maze) if maze.inner_walls() >= 12 => Err(Unmazelike::NoOuterWall),
        _ => Ok(None),
    }
}

/// The ink's own area, if it has an outer wall and no mark lies beyond that. Otherwise the whole picture, which
/// is then a field.
fn with_or_without_margin(tones: &Tones, inner: Option<Sampled>, whole: Option<Sampled>) -> Option<Sampled> {
    let marks = |maze: &Sampled| {
        tones.marks.iter().flatten().filter(|it| !marked_places(it, maze).is_empty()).count()
    };
    let has_marks = |inner: &Sampled| whole.as_ref().is_none_or(|whole| marks(whole) <= marks(inner));
    inner.filter(Sampled::is_framed).filter(has_marks).or(whole)
}

fn is_surrounded(tones: &Tones, area: &Area) -> bool {
    area.iter().zip(tones.size).all(|(extent, side)| extent.start > 0 && extent.end < side)
}

fn as_exact_blocks(tones: &Tones, profile: &Profile) -> Option<Sampled> {
    let (drawn, whole) = (&profile.area, tones.whole());
    let [own_pitch, pitch] = [drawn, &whole].map(|area| profile.whole_pitch(area).filter(|_| tones.is_crisp));
    let may_have_margin = is_surrounded(tones, drawn) || own_pitch != pitch;
    let inner = || own_pitch.filter(|_| may_have_margin).map(|pitch| blocks::exactly(tones, drawn, pitch));
    let whole = pitch.map(|pitch| blocks::exactly(tones, &whole, pitch));
    // A light border that is no whole number of cells can only be a margin.
    with_or_without_margin(tones, inner(), whole).or_else(|| inner().filter(|_| is_surrounded(tones, drawn)))
}

fn as_blocks(
    tones: &Tones,
    profile: &Profile,
    misfit: &mut Option<Misfit>,
) -> Result<Option<Sampled>, Unmazelike> {
    let fit = |rhythm: &Rhythm| blocks::fitted(tones, &profile.area, rhythm);
    let Some((inner, rhythm)) = first_fit(profile.rhythms(true), fit, misfit)? else { return Ok(None) };
    let whole = blocks::fitted(tones, &tones.whole(), &rhythm).ok();
    with_or_without_margin(tones, Some(inner), whole).map(Some).ok_or(Unmazelike::UnknownExtent)
}
