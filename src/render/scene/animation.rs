//! A scene as it unfolds, frame by frame.

use std::borrow::Cow;
use std::time::Duration;

use super::moment::Standing;
use super::parts::Lines;
use super::walk::Walked;
use super::{RenderError, Scene, Track};

/// A longer search, route or walk is sampled down to this many frames.
const SEARCH_FRAMES: usize = 60;
const ROUTE_FRAMES: usize = 20;
const WALK_FRAMES: usize = 80;
/// Pieces can be followed only if no move is left out.
const PLAY_FRAMES: usize = 500;

/// After so many frames, pieces no longer slide from cell to cell.
const SLIDE_FRAMES: usize = 1000;

const SLIDE_FRAME: Duration = Duration::from_millis(60);
const AFTER_PLAYED_MOVE: Duration = Duration::from_millis(400);
const LAST_FRAME: Duration = Duration::from_millis(2500);

/// What an animation shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Animation {
    /// The search spreads from the start, and then the route is drawn.
    Search,
    /// The maze appears as it is walked.
    Walk,
    /// The walker makes the moves of the walk, or else of the answer, and the pieces move with it.
    Play,
}

enum Moment<'a> {
    Wave(u64),
    /// With the walker, if anything but the line changes as it goes.
    Route {
        wave: u64,
        steps: usize,
        standing: Option<Standing>,
    },
    Play(Box<Walked<'a>>, Standing),
    /// Part of the way through a move.
    Slide(Box<Walked<'a>>, Standing),
    Finished,
}

struct Film<'a> {
    scene: Scene<'a>,
    moments: Vec<Moment<'a>>,
}

/// Scenes that unfold side by side, at one pace, so that the shorter ends first.
pub struct Films<'a>(Vec<Film<'a>>);

impl Animation {
    pub(crate) fn films(self, mut scenes: Vec<Scene<'_>>) -> Result<Films<'_>, RenderError> {
        for scene in &mut scenes {
            self.prepare(scene);
        }
        let extents: Vec<_> = scenes.iter_mut().map(|scene| self.extent(scene)).collect::<Result<_, _>>()?;
        let longest = extents.iter().copied().max().unwrap_or(0);
        // Several films keep in step only if each move is one frame.
        let is_alone = scenes.len() == 1;
        let film = |(scene, extent)| Film { moments: self.moments(&scene, extent, longest, is_alone), scene };
        Ok(Films(scenes.into_iter().zip(extents).map(film).collect()))
    }

    /// A rebuild counts its moves, for which the layout must leave room.
    pub(crate) fn prepare(self, scene: &mut Scene) {
        let counted = scene.walked.as_ref().filter(|_| self != Self::Search && scene.outcome.puzzle.rebuilt);
        scene.now.move_count = counted.map(|walked| [walked.length; 2]);
        scene.style.moments = None;
        scene.leave_answer_to_motion();
    }

    /// The waves, expansions or moves that there are to show. Waves get their distances here.
    fn extent(self, scene: &mut Scene) -> Result<u64, RenderError> {
        Ok(match (self, &scene.explored.search) {
            (Self::Walk, _) => scene.walked.as_ref().ok_or(RenderError::NothingToWalk)?.length as u64,
            (Self::Play, _) => scene.played().ok_or(RenderError::NothingToPlay)?.length as u64,
            (Self::Search, Some(search)) => search.expanded as u64,
            (Self::Search, None) => {
                let distances = scene.explored.distances.insert(scene.outcome.distances()?);
                let length = scene.outcome.route().map(|route| route.cost().rounded_up());
                scene.explored.wave.or(length).unwrap_or(u64::MAX).min(distances.farthest().rounded_up())
            }
        })
    }

    fn moments<'a>(self, scene: &Scene<'a>, extent: u64, longest: u64, is_alone: bool) -> Vec<Moment<'a>> {
        let paced = |frames| sample(longest, frames).take_while(move |&it| it < extent).chain([extent]);
        if let Some(played) = (self != Self::Search).then(|| scene.played()).flatten() {
            let frames = if scene.has_moving_parts() { PLAY_FRAMES } else { WALK_FRAMES };
            let standings = scene.standings(&played, paced(frames).map(|moves| moves as usize));
            let mut moments = Vec::new();
            for (index, standing) in standings.iter().enumerate() {
                let before = index.checked_sub(1).filter(|_| is_alone && moments.len() < SLIDE_FRAMES);
                let between = before.map(|before| scene.on_the_way(&played, [&standings[before], standing]));
                moments
                    .extend(between.into_iter().flatten().map(|it| Moment::Slide(played.clone().into(), it)));
                moments.push(Moment::Play(played.clone().into(), standing.clone()));
            }
            moments.extend((self == Self::Walk).then_some(Moment::Finished));
            return moments;
        }
        let route = scene.lines.route.as_ref().filter(|_| !scene.follows_wall());
        let frames = if scene.has_moving_parts() { PLAY_FRAMES } else { ROUTE_FRAMES };
        let steps =
            || sample(route.map_or(0, Track::steps) as u64, frames).skip(1).map(|steps| steps as usize);
        let changing = route.filter(|_| scene.has_moving_parts() || !scene.problem.rules.locks.is_empty());
        let mut standings = changing.into_iter().flat_map(|route| {
            scene.standings(&Walked::along(scene.outcome, Cow::Owned(route.whole().clone())), steps())
        });
        let route = steps().map(|steps| Moment::Route { wave: extent, steps, standing: standings.next() });
        paced(SEARCH_FRAMES).map(Moment::Wave).chain(route).collect()
    }
}

/// At most `frames` numbers from 0 to `last`, evenly spread and with both ends.
fn sample(last: u64, frames: usize) -> impl Iterator<Item = u64> {
    let intervals = u128::from(last).min(frames as u128 - 1);
    (0..=intervals).map(move |frame| (frame * u128::from(last) / intervals.max(1)) as u64)
}

impl<'a> Films<'a> {
    pub fn len(&self) -> usize {
        self.0.iter().map(|film| film.moments.len()).max().unwrap_or(0)
    }

    /// How long a frame stays. Short films are slower, so that each step can be followed.
    pub fn delay(&self, frame: usize) -> Duration {
        if frame + 1 == self.len() {
            LAST_FRAME
        } else if matches!(self.0[0].moments.get(frame), Some(Moment::Slide(..))) {
            SLIDE_FRAME
        } else if !self.0[0].scene.problem.has_walker() {
            AFTER_PLAYED_MOVE
        } else {
            let least = if self.0.iter().any(|film| film.scene.has_moving_parts()) { 180 } else { 70 };
            Duration::from_millis((6000 / self.len() as u64).clamp(least, 300) / 10 * 10)
        }
    }

    pub fn frame(&self, frame: usize) -> Vec<Scene<'a>> {
        self.0.iter().map(|film| film.frame(frame)).collect()
    }
}

impl<'a> Film<'a> {
    /// The last one stays.
    fn frame(&self, frame: usize) -> Scene<'a> {
        match self.moments[frame.min(self.moments.len() - 1)] {
            Moment::Wave(wave) => self.searched(wave),
            Moment::Route { wave, steps, ref standing } => {
                let mut scene = self.searched(wave);
                if let Some(standing) = standing {
                    scene = scene.with_standing(standing);
                }
                // Things spread again beside the route, to show how it keeps ahead.
                scene.now.time = steps as u32;
                scene.lines.route = self.scene.lines.route.as_ref().map(|route| route.first(steps));
                scene.lines.rival = self.scene.lines.rival.as_ref().map(|rival| rival.first(steps));
                scene
            }
            Moment::Play(ref played, ref standing) | Moment::Slide(ref played, ref standing) => {
                self.scene.playing(played, standing)
            }
            Moment::Finished => self.scene.clone(),
        }
    }

    /// After so many waves, or so many expansions of a search by name.
    fn searched(&self, extent: u64) -> Scene<'a> {
        let mut scene = Scene { lines: Lines::default(), ..self.scene.clone() };
        scene.now.heading = None;
        match &mut scene.explored.search {
            Some(search) => *search = search.rewound(extent as usize),
            None => scene.explored.wave = Some(extent),
        }
        if scene.follows_wall() {
            scene.lines.route =
                self.scene.lines.route.as_ref().map(|trail| trail.first((extent as usize).saturating_sub(1)));
            scene.now.walker =
                scene.explored.search.as_ref().and_then(|search| search.latest()).map(|latest| latest.place);
        }
        scene.now.time = scene.time_of_search();
        scene
    }
}
