//! A picture of a maze: find the maze, find its lattice from the edges' profiles, and sample that.
//!
//! A lattice counts only if it explains the whole maze, since a wrong maze is worse than none.

mod blocks;
mod lattice;
mod margin;
mod marks;
mod negative;
mod own;
mod profile;
mod reader;
mod rooms;
mod seams;
mod tones;

use std::collections::BTreeSet;

pub use reader::PictureHint;

use self::marks::marked_places;
use self::reader::PictureReader;
use self::tones::Tones;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::language::import::grid::{Cells, Mark};
use crate::language::import::messages::{self, End, Unmazelike};
use crate::language::legend::{Legend, Meaning};
use crate::model::board::{Cell, Geometry, Step};
use crate::model::image::file::decode;

type PictureFault = Box<Diagnostic>;

/// [`read`] for one file. It comes from the caller, so that a program that reads only text links no picture code.
pub type ReadPicture<'a> = &'a dyn Fn(&Legend, bool, &mut Report) -> Result<Cells, PictureFault>;

/// With `has_start`, the start is given from outside the picture.
pub fn read(
    file: &[u8],
    hints: &[PictureHint],
    legend: &Legend,
    has_start: bool,
    report: &mut Report,
) -> Result<Cells, PictureFault> {
    let mut tones = Tones::of(&own::repainted(decode(file)?))?;
    if hints.contains(&PictureHint::LightWalls) {
        tones = tones.inverted();
    }
    let reader = PictureReader { tones: &tones, hints };
    let mut sampled = reader.find().map_err(messages::unmazelike)?;
    let (geometry, mut marks) = (sampled.geometry, Vec::new());
    let [mut starts, mut goals] = tones
        .marks
        .each_ref()
        .map(|pixels| pixels.as_ref().map(|it| marked_places(it, &sampled)).unwrap_or_default());
    if !reader.knows_walls() && negative::is_likelier(&sampled, &[&starts[..], &goals].concat()) {
        return Err(messages::unmazelike(Unmazelike::LightWalls).into());
    }
    // Many programs paint the entrance and the exit alike. As with two gaps, the first is the start.
    let is_at_side = |&goal: &Cell| geometry.sides(goal).any(|side| geometry.neighbour(goal, side).is_none());
    let are_apart =
        |pair: &[Cell]| geometry.sides(pair[0]).all(|side| Geometry::beside(pair[0], side) != pair[1]);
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
                .any(|&side| places.binary_search(&Geometry::beside(place, side)).is_ok())
        };
        if places.iter().any(touches) || end == End::Start && places.len() > 1 {
            return Err(messages::spread_mark(end, places.len()).into());
        }
        let entry = legend.entries_from(0).position(|entry| entry.meaning == meaning).unwrap_or(0);
        marks.extend(places.into_iter().map(|cell| Mark { cell, symbol, entry }));
    }
    marks.sort_by_key(|mark| mark.cell);
    for mark in &marks {
        sampled.floor.insert(geometry.spot(mark.cell));
    }
    let rooms: BTreeSet<_> = sampled.covered.iter().map(|&wall| geometry.nearest_cell(wall)).collect();
    let rooms: Vec<_> = rooms.into_iter().map(|room| geometry.position(room)).collect();
    report.extend((!rooms.is_empty()).then(|| messages::covered_walls(&rooms)));
    Ok(Cells { geometry, floor: sampled.floor, undrawn: None, marks, used_entries: Vec::new(), sound: true })
}
