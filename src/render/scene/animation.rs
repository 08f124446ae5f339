//! A scene as it unfolds, frame by frame.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use super::{RenderError, Scene, Track};
use crate::maze::Cell;
use crate::solve::{Progress, walls_around};

/// A longer search, route or walk is sampled down to this many frames.
const SEARCH_FRAMES: usize = 60;
const ROUTE_FRAMES: usize = 20;
const WALK_FRAMES: usize = 80;

const LAST_FRAME: Duration = Duration::from_millis(2500);

/// What an animation shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Animation {
    /// The search spreads from the start, and then the route is drawn.
    Search,
    /// The maze appears as it is walked.
    Walk,
}

enum Moment<'a> {
    Wave(u64),
    Route { wave: u64, steps: usize },
    Walk { so_far: Track<'a>, walker: Option<Cell> },
    Finished,
}

pub struct Film<'a> {
    scene: Scene<'a>,
    moments: Vec<Moment<'a>>,
}

impl Animation {
    pub(crate) fn film(self, mut scene: Scene<'_>) -> Result<Film<'_>, RenderError> {
        let mut moments = Vec::new();
        match self {
            Self::Search => {
                let wave = match &scene.search {
                    Some(search) => search.expanded as u64,
                    None => {
                        let distances = scene.distances.insert(scene.outcome.distances()?);
                        let length = scene.outcome.route().map(|route| route.cost().rounded_up());
                        scene.wave.or(length).unwrap_or(u64::MAX).min(distances.farthest().rounded_up())
                    }
                };
                moments.extend(sample(wave, SEARCH_FRAMES).map(Moment::Wave));
                let route = scene.route.as_ref().filter(|_| !scene.follows_wall()).map_or(0, Track::steps);
                moments.extend(
                    sample_steps(route, ROUTE_FRAMES).skip(1).map(|steps| Moment::Route { wave, steps }),
                );
            }
            Self::Walk => {
                let track = &scene.walked.as_ref().ok_or(RenderError::NothingToWalk)?.track;
                let walk = track.whole();
                let mut places = walk.cells().enumerate();
                moments.extend(sample_steps(walk.steps().len(), WALK_FRAMES).map(|steps| Moment::Walk {
                    so_far: track.first(steps),
                    walker: places.find(|place| place.0 == steps).map(|place| place.1),
                }));
                moments.push(Moment::Finished);
            }
        }
        Ok(Film { scene, moments })
    }
}

/// At most `frames` numbers from 0 to `last`, evenly spread and with both ends.
fn sample(last: u64, frames: usize) -> impl Iterator<Item = u64> {
    let intervals = u128::from(last).min(frames as u128 - 1);
    (0..=intervals).map(move |frame| (frame * u128::from(last) / intervals.max(1)) as u64)
}

fn sample_steps(last: usize, frames: usize) -> impl Iterator<Item = usize> {
    sample(last as u64, frames).map(|steps| steps as usize)
}

impl<'a> Film<'a> {
    pub fn len(&self) -> usize {
        self.moments.len()
    }

    /// How long a frame stays. Short films are slower, so that each step can be followed.
    pub fn delay(&self, frame: usize) -> Duration {
        if frame + 1 == self.len() {
            LAST_FRAME
        } else {
            Duration::from_millis((6000 / self.len() as u64).clamp(70, 300) / 10 * 10)
        }
    }

    pub fn frame(&self, frame: usize) -> Scene<'a> {
        match self.moments[frame] {
            Moment::Wave(wave) => self.searched(wave),
            Moment::Route { wave, steps } => Scene {
                // Things spread again beside the route, to show how it keeps ahead.
                time: steps as u32,
                route: self.scene.route.as_ref().map(|route| route.first(steps)),
                rival: self.scene.rival.as_ref().map(|rival| rival.first(steps)),
                ..self.searched(wave)
            },
            Moment::Walk { ref so_far, walker } => Scene { walker, collision: None, ..self.walked(so_far) },
            Moment::Finished => self.scene.clone(),
        }
    }

    /// After so many waves, or so many expansions of a search by name.
    fn searched(&self, extent: u64) -> Scene<'a> {
        let mut scene = Scene { route: None, rival: None, walk: None, collision: None, ..self.scene.clone() };
        match &mut scene.search {
            Some(search) => *search = Arc::new(Progress::after(search.trace.clone(), extent as usize)),
            None => scene.wave = Some(extent),
        }
        if scene.follows_wall() {
            scene.route =
                self.scene.route.as_ref().map(|trail| trail.first((extent as usize).saturating_sub(1)));
            scene.walker =
                scene.search.as_ref().and_then(|search| search.latest()).map(|latest| latest.place);
        }
        Scene { time: scene.time_of_search(), ..scene }
    }

    fn walked(&self, walk: &Track<'a>) -> Scene<'a> {
        let mut scene = self.scene.clone();
        if let Some(walls) = &scene.walls {
            let floor = walk.footprint();
            // Only what stays a wall is shown as one.
            let mut known = walls_around(&floor);
            known.subtract(&walls.complement());
            (scene.floor, scene.walls) = (Cow::Owned(floor), Some(Cow::Owned(known)));
        }
        Scene { time: walk.steps() as u32, route: None, walk: Some(walk.clone()), ..scene }
    }
}
