//! Tries each kind of lattice in turn, and takes the first that explains the picture.

use super::lattice::{Misfit, Sampled};
use super::profile::{Profile, Rhythm};
use super::tones::{Area, Tones};
use super::{blocks, rooms};
use crate::language::import::messages::Unmazelike;
use crate::language::import::picture::profile::Edges;

/// Only in cells this small can a drawing's lines pass for a grid by chance.
const CHANCE_PITCH: f64 = 3.0;

/// Lines explain a picture better than small blocks do, if its cells are at least this many of those, and of pixels.
const LINED_BLOCKS: f64 = 2.5;
const LINED_PITCH: f64 = 4.9;

/// What the caller says of a picture that can be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureHint {
    /// Its walls are cells.
    Blocks,
    /// Its walls lie between rooms.
    Thin,
    /// The light band round it is not part of the maze.
    Margin,
    /// The light band round it is floor.
    Whole,
    /// Its walls are the light parts.
    LightWalls,
    /// Its walls are the dark parts, though the light ones would make a maze too.
    DarkWalls,
}

pub struct PictureReader<'a> {
    pub tones: &'a Tones,
    pub hints: &'a [PictureHint],
}

impl PictureReader<'_> {
    pub fn is_told(&self, hint: PictureHint) -> bool {
        self.hints.contains(&hint)
    }

    /// Whether the caller has said which of the two tones is wall.
    pub fn knows_walls(&self) -> bool {
        self.is_told(PictureHint::LightWalls) || self.is_told(PictureHint::DarkWalls)
    }

    pub fn find(&self) -> Result<Sampled, Unmazelike> {
        let (tones, (drawn, main)) = (self.tones, self.tones.drawn_areas());
        let profile = Profile::of(tones, &drawn);
        if let Some(main) =
            main.filter(|_| !self.is_told(PictureHint::Whole)).map(|main| Profile::of(tones, &main))
        {
            // What lies on the maze's own lattice is no caption.
            let pitches = [&main, &profile].map(|it| it.whole_pitch(&it.area).filter(|_| tones.is_crisp));
            let is_captioned = pitches[0].is_none() || pitches[0] != pitches[1];
            match is_captioned.then(|| self.sample(&main)) {
                Some(Ok(maze)) if maze.is_bounded() => return Ok(maze),
                Some(Err(doubt @ Unmazelike::ThinOrBlocks)) => return Err(doubt),
                _ => {}
            }
        }
        if tones.dark_share(&tones.whole()) > 0.55
            && !self.is_told(PictureHint::Blocks)
            && !self.knows_walls()
        {
            let negative = PictureReader { tones: &tones.inverted(), hints: &[] };
            let maze =
                negative.as_rooms(&Profile::of(negative.tones, &negative.tones.drawn_areas().0), &mut None);
            if maze.ok().flatten().is_some_and(|maze| maze.geometry.rows.min(maze.geometry.cols) > 2) {
                return Err(Unmazelike::LightWalls);
            }
        }
        self.sample(&profile)
    }

    fn sample(&self, profile: &Profile) -> Result<Sampled, Unmazelike> {
        let (tones, mut misfit) = (self.tones, None);
        let uneven = blocks::unevenly(tones, profile).filter(|_| !self.is_told(PictureHint::Thin));
        // Blocks of 1½ or 2½ pixels may be thin walls too, and any others are not.
        let is_halved = |maze: &Sampled| {
            maze.axes.iter().all(|it| (it.pitch.fract() - 0.5).abs() * (it.places as f64) < 0.51)
        };
        if !self.is_told(PictureHint::Blocks)
            && uneven.as_ref().is_none_or(is_halved)
            && let Some(maze) = self.as_rooms(profile, &mut misfit)?
        {
            return Ok(maze);
        }
        let is_near_rooms = misfit.is_some();
        let maze = match (uneven, self.exact_pitch(profile)) {
            _ if self.is_told(PictureHint::Thin) => None,
            (Some(maze), _) => Some(maze),
            (None, None) => self.as_blocks(profile, &mut misfit)?,
            (None, Some(pitch)) => match self.as_lined_blocks(profile, pitch)? {
                Some(maze) => Some(maze),
                None if pitch as f64 > CHANCE_PITCH => return self.as_exact_blocks(profile, pitch),
                // A margin of one pixel divides any stretch, so it tells nothing of a maze within a wall.
                None if profile.whole_pitch(&profile.area).is_none()
                    && blocks::exactly(tones, &profile.area, 1).is_framed() =>
                {
                    self.as_blocks(profile, &mut misfit)?
                }
                None if blocks::is_line_drawing(
                    &blocks::exactly(tones, &profile.area, pitch).floor,
                    is_near_rooms,
                ) =>
                {
                    None
                }
                None => return self.as_exact_blocks(profile, pitch),
            },
        };
        maze.filter(|maze| !blocks::is_line_drawing(&maze.floor, is_near_rooms)).ok_or(match misfit {
            Some(Misfit::At { x, y }) => Unmazelike::OffLattice { x, y },
            _ => Unmazelike::NoLattice,
        })
    }

    fn as_rooms(
        &self,
        profile: &Profile,
        misfit: &mut Option<Misfit>,
    ) -> Result<Option<Sampled>, Unmazelike> {
        let fit = |rhythm: &Rhythm| {
            rooms::fitted(self.tones, &profile.area, rhythm, self.is_told(PictureHint::Thin))
        };
        match first_fit(profile.rhythms(Edges::Apart), fit, misfit)?.map(|(maze, _)| maze) {
            // A route that is drawn in lies on a lattice too, of half the pitch.
            Some(maze) if maze.is_framed() && self.tones.has_two_inks => Err(Unmazelike::TwoInks),
            Some(maze) if maze.is_framed() => Ok(Some(maze)),
            // A few straight obstacles in a field fit some lattice too.
            Some(maze) if maze.inner_walls() >= 12 => Err(Unmazelike::NoOuterWall),
            _ => Ok(None),
        }
    }

    /// The side of the largest squares that the ink is made of, if every edge falls between two.
    fn exact_pitch(&self, profile: &Profile) -> Option<usize> {
        let pitch =
            || profile.whole_pitch(&profile.area).or_else(|| profile.whole_pitch(&self.tones.whole()));
        self.tones.is_crisp.then(pitch).flatten()
    }

    fn as_exact_blocks(&self, profile: &Profile, pitch: usize) -> Result<Sampled, Unmazelike> {
        let (tones, all) = (self.tones, self.tones.whole());
        let inner = blocks::exactly(tones, &profile.area, pitch);
        if pitch == 1 && !self.is_told(PictureHint::Blocks) && blocks::has_doubled_lines(&inner, profile) {
            return Err(Unmazelike::DoubledLines);
        }
        if profile.area == all {
            return Ok(inner);
        }
        let whole = profile.whole_pitch(&all).map(|pitch| blocks::exactly(tones, &all, pitch));
        // A field's first obstacles may happen to make a frame, but a margin is as wide on the opposite side.
        let is_field = !is_surrounded(tones, &profile.area)
            && whole.as_ref().is_some_and(|it| it.axes[0].pitch == pitch as f64);
        match whole {
            Some(whole) if is_field && !self.is_told(PictureHint::Margin) => Ok(whole),
            whole => {
                self.with_or_without_margin(inner, whole, |area| Some(blocks::exactly(tones, area, pitch)))
            }
        }
    }

    /// A crisp picture is made of squares as small as its thinnest line. If they make gridlines or an outline
    /// round much larger cells, those are the maze's.
    fn as_lined_blocks(&self, profile: &Profile, exact_pitch: usize) -> Result<Option<Sampled>, Unmazelike> {
        let is_coarse =
            |rhythm: &Rhythm| rhythm.pitches[0] >= LINED_PITCH.max(LINED_BLOCKS * exact_pitch as f64);
        let fit = |rhythm: &Rhythm| blocks::fitted(self.tones, &profile.area, rhythm);
        let is_lined = |maze: &Sampled| maze.lines.has_gridlines || maze.lines.is_outlined;
        match first_fit(profile.rhythms(Edges::Alike).filter(is_coarse), fit, &mut None) {
            Ok(Some((maze, rhythm))) if is_lined(&maze) => {
                self.within_margin(maze, &profile.area, &rhythm).map(Some)
            }
            Err(cause @ Unmazelike::ThinWallsAndBlocks { .. }) if !self.is_told(PictureHint::Blocks) => {
                Err(cause)
            }
            _ => Ok(None),
        }
    }

    fn as_blocks(
        &self,
        profile: &Profile,
        misfit: &mut Option<Misfit>,
    ) -> Result<Option<Sampled>, Unmazelike> {
        let fit = |rhythm: &Rhythm| blocks::fitted(self.tones, &profile.area, rhythm);
        let found = first_fit(profile.rhythms(Edges::Alike), fit, misfit)?;
        found.map(|(inner, rhythm)| self.within_margin(inner, &profile.area, &rhythm)).transpose()
    }

    fn within_margin(&self, inner: Sampled, area: &Area, rhythm: &Rhythm) -> Result<Sampled, Unmazelike> {
        let sample = |area: &Area| blocks::fitted(self.tones, area, rhythm).ok();
        // Pale gridlines go on round cells that are all floor.
        let inner = if inner.lines.has_gridlines {
            sample(&self.tones.grown(area.clone())).ok_or(Unmazelike::NotWholeCells)?
        } else {
            inner
        };
        self.with_or_without_margin(inner, sample(&self.tones.whole()), sample)
    }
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

fn is_surrounded(tones: &Tones, area: &Area) -> bool {
    area.iter().zip(tones.size).all(|(extent, side)| extent.start > 0 && extent.end < side)
}
