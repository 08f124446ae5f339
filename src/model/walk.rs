//! A move log once its counts are expanded: ordinary moves, and the cues that they were written with.

use std::ops::Range;
use std::sync::Arc;

use crate::model::board::{Position, Step, Tiling, Turn};
use crate::model::rules::Repertoire;

/// Something in a log that is no ordinary move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Forward,
    Backward,
    TurnLeft,
    TurnRight,
    TurnBack,
    Nothing,
    /// Branches begin here.
    Fork,
    /// The walker goes back to the fork.
    Return,
    /// The last branch ends.
    Join,
}

impl Cue {
    const ALL: [Self; 9] = [
        Self::Forward,
        Self::Backward,
        Self::TurnLeft,
        Self::TurnRight,
        Self::TurnBack,
        Self::Nothing,
        Self::Fork,
        Self::Return,
        Self::Join,
    ];

    /// How it is kept among steps, so that counts repeat both alike.
    pub const fn code(self) -> Step {
        Step::spare(self as usize)
    }

    #[inline]
    pub fn of(code: Step) -> Option<Self> {
        Self::ALL.get(Step::spare(0).index() - code.index()).copied()
    }

    fn is_turn(self) -> bool {
        matches!(self, Self::TurnLeft | Self::TurnRight | Self::TurnBack)
    }

    pub fn is_of_branch(self) -> bool {
        matches!(self, Self::Fork | Self::Return | Self::Join)
    }
}

/// How a log names the piece that a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Cell(Position),
    Symbol(char),
}

impl Pick {
    /// Its move, as in `[2,3:U2]`.
    pub fn spelled(self, step: Step, repertoire: &Repertoire) -> String {
        self.before(&repertoire.spell(&[step]))
    }

    /// The same for a move as a walker's log has it.
    pub fn before(self, way: &str) -> String {
        let way = way.trim_matches(['[', ']']);
        match self {
            Self::Cell(Position { row, col, .. }) => format!("[{row},{col}:{way}]"),
            Self::Symbol(symbol) => format!("[{symbol}:{way}]"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walk {
    pub steps: Arc<Vec<Step>>,
    /// The piece of each step, if the player picks one. Its cells count from the source's origin.
    pub picks: Vec<Pick>,
    /// The cues of its branches, each with the number of moves before it.
    pub forks: Vec<(usize, Cue)>,
    /// Whether a move that cannot be made is skipped.
    pub skips_bumps: bool,
    /// The log as it is written, if that has cues.
    codes: Option<Vec<Step>>,
    /// As it is before the first move.
    compass: Compass,
}

/// Follows the heading through a log.
#[derive(Clone, Debug, Default, PartialEq)]
struct Compass {
    heading: Option<Step>,
    tiling: Tiling,
    /// If so, no move changes the heading.
    has_turns: bool,
    at_forks: Vec<Option<Step>>,
}

/// A cue that cannot be followed, by its index in the log.
pub enum LostWay {
    NoHeading(usize),
    NoTurn(usize),
}

impl Compass {
    /// The move that a code means, if any. `index` is for the error.
    #[inline]
    fn follow(&mut self, code: Step, index: usize) -> Result<Option<Step>, LostWay> {
        let Some(cue) = Cue::of(code) else {
            if !self.has_turns && code.short().has_direction() {
                self.heading = Some(code.short());
            }
            return Ok(Some(code));
        };
        let heading = self.heading.ok_or(LostWay::NoHeading(index));
        match cue {
            Cue::Forward => return Ok(Some(heading?)),
            Cue::Backward => return Ok(Some(heading?.reversed())),
            Cue::TurnBack => self.heading = Some(heading?.reversed()),
            Cue::TurnLeft | Cue::TurnRight => {
                self.heading = Some(
                    self.tiling
                        .turned(
                            heading?,
                            if cue == Cue::TurnRight { Turn::Clockwise } else { Turn::Anticlockwise },
                        )
                        .ok_or(LostWay::NoTurn(index))?,
                );
            }
            Cue::Fork => self.at_forks.push(self.heading),
            Cue::Return => self.heading = self.at_forks.last().copied().flatten(),
            Cue::Join => _ = self.at_forks.pop(),
            Cue::Nothing => {}
        }
        Ok(None)
    }
}

impl Walk {
    /// A log without cues.
    pub fn of_steps(steps: Arc<Vec<Step>>, heading: Option<Step>) -> Self {
        Self { steps, compass: Compass { heading, ..Compass::default() }, ..Self::default() }
    }

    pub fn of_codes(codes: Vec<Step>, heading: Option<Step>, tiling: Tiling) -> Result<Self, LostWay> {
        let has_turns = codes.iter().any(|&code| Cue::of(code).is_some_and(Cue::is_turn));
        let first = Compass { heading, tiling, has_turns, at_forks: Vec::new() };
        let (mut compass, mut steps, mut forks) = (first.clone(), Vec::new(), Vec::new());
        for (index, &code) in codes.iter().enumerate() {
            forks.extend(Cue::of(code).filter(|cue| cue.is_of_branch()).map(|cue| (steps.len(), cue)));
            steps.extend(compass.follow(code, index)?);
        }
        steps.shrink_to_fit();
        Ok(Self { steps: steps.into(), forks, codes: Some(codes), compass: first, ..Self::default() })
    }

    /// The most memory that [`Self::of_codes`] takes beside the codes.
    pub fn bytes_for(codes: &[Step]) -> usize {
        let forks = codes.iter().filter(|&&code| Cue::of(code).is_some_and(Cue::is_of_branch)).count();
        size_of_val(codes) + forks * size_of::<(usize, Cue)>()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..])
            + size_of_val(&self.picks[..])
            + size_of_val(&self.forks[..])
            + self.codes.as_ref().map_or(0, |codes| size_of_val(&codes[..]))
    }

    /// Some of its moves as a log.
    pub fn spelled(&self, part: Range<usize>, repertoire: &Repertoire) -> String {
        match self.picks.get(part.clone()) {
            Some(picks) => picks
                .iter()
                .zip(&self.steps[part])
                .map(|(pick, &step)| pick.spelled(step, repertoire))
                .collect(),
            None => repertoire.spell(&self.steps[part]),
        }
    }

    /// For each move or cue as it is written: whether it is a move, and the heading after it.
    pub fn readings(&self) -> impl Iterator<Item = (bool, Option<Step>)> {
        let mut compass = self.compass.clone();
        let codes = self.codes.as_ref().unwrap_or(&self.steps);
        codes.iter().map(move |&code| (matches!(compass.follow(code, 0), Ok(Some(_))), compass.heading))
    }

    /// The heading at the start and after each move. The last is that at the very end, after any turn.
    pub fn headings(&self) -> impl Iterator<Item = Option<Step>> {
        let after_moves = self.readings().filter(|reading| reading.0).map(|reading| reading.1);
        let last = std::iter::once_with(|| self.last_heading());
        [self.compass.heading].into_iter().chain(after_moves).take(self.steps.len()).chain(last)
    }

    pub fn last_heading(&self) -> Option<Step> {
        self.readings().last().map_or(self.compass.heading, |reading| reading.1)
    }

    /// Whether it is written by headings, so that a picture should show them.
    pub fn is_turtle(&self) -> bool {
        self.compass.has_turns
    }

    /// How many moves and how many cues of branches are among the first that are written.
    #[cfg(feature = "plugin")]
    pub fn among_first(&self, written: usize) -> (usize, usize) {
        let cues = self.codes.iter().flatten().take(written).filter_map(|&code| Cue::of(code));
        (
            self.readings().take(written).filter(|reading| reading.0).count(),
            cues.filter(|cue| cue.is_of_branch()).count(),
        )
    }

    /// Where among the moves and the cues a move is written.
    pub fn written_index(&self, index: usize) -> usize {
        self.readings().enumerate().filter(|(_, reading)| reading.0).nth(index).map_or(index, |found| found.0)
    }
}
