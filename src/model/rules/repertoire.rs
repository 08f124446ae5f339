use std::borrow::Cow;
use std::fmt;

use crate::model::board::{Exit, Step, Tiling, Turn};

/// The moves that a puzzle's rules add, in the order of ties.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repertoire {
    moves: Vec<AddedMove>,
    /// Whether a `stride` has a range, so that a move can name its length.
    pub has_long_steps: bool,
    /// Whether each move names the piece that makes it.
    pub picks_pieces: bool,
}

/// Ordered as ties are broken: leaps in the reading order of where they land, and then actions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AddedMove {
    /// The board adds these, and the rules add the others.
    Exit(Exit),
    /// A turtle's `F` as it is written. Once the heading is known, it is a straight step.
    Forward,
    TurnLeft,
    TurnRight,
    Leap {
        down: isize,
        right: isize,
    },
    Action(String),
}

impl AddedMove {
    /// The moves that `steer` adds.
    pub const OF_TURTLE: [Self; 3] = [Self::Forward, Self::TurnLeft, Self::TurnRight];

    /// Reads what stands between a move's brackets: `U2R` and `RU2` are one leap, and other words are actions.
    pub fn named(name: &str) -> Self {
        let outward = name.get(..2).filter(|it| it.eq_ignore_ascii_case("D+")).map(|_| name[2..].parse());
        if let Some(later) = outward {
            return Self::Exit(Exit::Outward(later.unwrap_or(usize::MAX)));
        }
        let (mut offsets, mut rest) = ([None, None], name);
        while let Some(step) = Step::STRAIGHT
            .into_iter()
            .find(|step| rest.get(..1).is_some_and(|it| it.eq_ignore_ascii_case(step.letters())))
        {
            let (digits, after) =
                rest[1..].split_at(rest[1..].bytes().take_while(u8::is_ascii_digit).count());
            let length = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(isize::MAX) };
            let (down, right) = step.delta();
            if offsets[usize::from(down == 0)].replace((down + right) * length).is_some() {
                break;
            }
            rest = after;
        }
        let [down, right] = offsets.map(Option::unwrap_or_default);
        if rest.is_empty() { Self::Leap { down, right } } else { Self::Action(name.to_owned()) }
    }
}

impl fmt::Display for AddedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |offset: isize, [back, on]: [char; 2]| match offset.unsigned_abs() {
            0 => String::new(),
            1 => if offset < 0 { back } else { on }.to_string(),
            length => format!("{}{length}", if offset < 0 { back } else { on }),
        };
        match self {
            Self::Leap { down, right } => {
                write!(f, "[{}{}]", part(*down, ['U', 'D']), part(*right, ['L', 'R']))
            }
            Self::Exit(Exit::Above) => write!(f, "[above]"),
            Self::Exit(Exit::Below) => write!(f, "[below]"),
            Self::Exit(Exit::Outward(later)) => write!(f, "[D+{later}]"),
            Self::Forward => write!(f, "F"),
            Self::TurnLeft => write!(f, "L"),
            Self::TurnRight => write!(f, "R"),
            Self::Action(name) => write!(f, "[{name}]"),
        }
    }
}

impl Repertoire {
    /// The steps past these are the long ones.
    pub const MOST: usize = 255 - Step::BUILT_IN;

    /// Actions keep their order.
    pub fn new(exits: impl Iterator<Item = Exit>, moves: Vec<AddedMove>) -> Self {
        let (mut leaps, actions): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|it| !matches!(it, AddedMove::Action(_)));
        leaps.sort();
        leaps.dedup();
        let moves = exits.map(AddedMove::Exit).chain(leaps).chain(actions).take(Self::MOST).collect();
        Self { moves, ..Self::default() }
    }

    pub fn moves(&self) -> impl Iterator<Item = (Step, &AddedMove)> {
        self.moves
            .iter()
            .enumerate()
            .map(|(index, added)| (Step::numbered((Step::BUILT_IN + index) as u8), added))
    }

    #[inline]
    pub fn get(&self, step: Step) -> Option<&AddedMove> {
        self.moves.get(step.index().checked_sub(Step::BUILT_IN)?)
    }

    /// How a step is written, unless it is built in. A long step is written as a leap is.
    pub fn written(&self, step: Step) -> Option<Cow<'_, AddedMove>> {
        let ((down, right), length) = (step.short().delta(), step.length() as isize);
        let long = (length > 1).then(|| AddedMove::Leap { down: down * length, right: right * length });
        long.map(Cow::Owned).or(self.get(self.as_written(step)).map(Cow::Borrowed))
    }

    /// The step for `F`, if the walker steers.
    pub fn forward(&self) -> Option<Step> {
        // A board that can be steered on adds no moves, so these come first.
        (self.moves.first() == Some(&AddedMove::Forward)).then_some(Step::numbered(Step::BUILT_IN as u8))
    }

    pub fn steers(&self) -> bool {
        self.forward().is_some()
    }

    /// The same with the straight moves in place of a turtle's.
    pub fn without_steering(&self) -> Self {
        let moves = self.moves.iter().filter(|added| !AddedMove::OF_TURTLE.contains(added));
        Self { moves: moves.cloned().collect(), ..*self }
    }

    /// The step that a log has for this one.
    pub fn as_written(&self, step: Step) -> Step {
        self.forward().filter(|_| step.is_straight()).unwrap_or(step)
    }

    /// The way that a walker faces after a step.
    pub fn heading_after(&self, heading: Option<Step>, step: Step) -> Option<Step> {
        match self.get(step) {
            Some(AddedMove::TurnLeft) => Tiling::Square.turned(heading?, Turn::Anticlockwise),
            Some(AddedMove::TurnRight) => Tiling::Square.turned(heading?, Turn::Clockwise),
            _ => Some(step).filter(|step| step.has_direction()).or(heading),
        }
    }

    pub fn is_turn(&self, step: Step) -> bool {
        matches!(self.get(step), Some(AddedMove::TurnLeft | AddedMove::TurnRight))
    }

    pub fn find(&self, wanted: &AddedMove) -> Option<Step> {
        let find =
            |wanted: &AddedMove| self.moves().find(|(_, added)| *added == wanted).map(|(step, _)| step);
        // An action that the author has named `above` or `below` wins over the board's move.
        find(wanted).or_else(|| match wanted {
            AddedMove::Action(name) if name.eq_ignore_ascii_case("above") => {
                find(&AddedMove::Exit(Exit::Above))
            }
            AddedMove::Action(name) if name.eq_ignore_ascii_case("below") => {
                find(&AddedMove::Exit(Exit::Below))
            }
            &AddedMove::Leap { down, right } if self.has_long_steps => long_step(down, right),
            _ => None,
        })
    }

    /// The step as a rule sees it, to which every outward move is `down`.
    pub fn to_a_rule(&self, step: Step) -> Step {
        if matches!(self.get(step), Some(AddedMove::Exit(Exit::Outward(_)))) { Step::DOWN } else { step }
    }

    /// Its name, if the step is an action.
    #[inline]
    pub fn action(&self, step: Step) -> Option<&str> {
        match self.get(step)? {
            AddedMove::Action(name) => Some(name),
            _ => None,
        }
    }

    /// Whether the step stays on the spot, as an action and a turn do.
    pub fn is_action(&self, step: Step) -> bool {
        self.action(step).is_some() || self.is_turn(step)
    }

    pub fn has_actions(&self) -> bool {
        self.moves().any(|(step, _)| self.is_action(step))
    }

    /// A step in a sentence.
    pub fn word(&self, step: Step) -> Cow<'static, str> {
        self.written(step).map_or(step.word().into(), |added| format!("`{added}`").into())
    }

    /// The steps as a log that `walk { }` reads back.
    pub fn spell(&self, steps: &[Step]) -> String {
        let mut text = String::with_capacity(steps.len());
        for &step in steps {
            if step.is_straight() && self.forward().is_none() {
                text.push(char::from(b"DLRU"[step.index()]));
            } else if let Some(added) = self.written(step) {
                text += &added.to_string();
            } else {
                text.push_str(step.letters());
            }
        }
        text
    }
}

/// The long step that goes so far, if it is straight or diagonal.
fn long_step(down: isize, right: isize) -> Option<Step> {
    let length = down.checked_abs()?.max(right.checked_abs()?);
    let leads_there = |step: &Step| (step.delta().0 * length, step.delta().1 * length) == (down, right);
    let direction = Step::STRAIGHT.into_iter().chain(Step::DIAGONAL).find(leads_there)?;
    direction.long(length as usize).filter(|_| length > 1)
}
