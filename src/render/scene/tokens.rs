//! The things that stand on cells: marks, keys, doors, portals and arrows, among the pieces and the fixtures.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::icons::IconId;
use super::letters::capital;
use super::things::is_among;
use super::{Opening, Scene, pair_index};
use crate::base::diagnostic::printable;
use crate::model::board::{Axis, Cell, Directions, Gateway, Step};
use crate::model::problem::{Body, Feature, GoalRegion, Load, Special};
use crate::model::puzzle::{Color, Layer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TokenShape {
    Start,
    Goal,
    Key,
    /// A key of that name.
    Boat,
    Door,
    OpenDoor,
    Portal,
    Arrow(Directions),
    /// With the passage that lies on top.
    Bridge(Axis),
    Walker,
    Stairs(Flight),
    Target,
    /// A hole in the floor itself, which is no piece.
    Pit,
    Plate,
    Lever {
        is_thrown: bool,
    },
    Gate {
        is_shut: bool,
    },
    Box {
        is_home: bool,
    },
    Coin,
    Hole,
    Monster,
    Car {
        heading: Step,
    },
    /// A shape or a played piece, by its index and that of its outline.
    Body {
        piece: usize,
        outline: usize,
        stands_out: bool,
    },
    /// Any other piece.
    Piece,
}

/// Which way stairs lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flight {
    Up,
    Down,
    Both,
}

impl TokenShape {
    /// Whether it is part of the floor, so that lines and other tokens lie on it.
    pub fn is_fixture(self) -> bool {
        matches!(
            self,
            Self::Bridge(_) | Self::Target | Self::Pit | Self::Plate | Self::Gate { .. } | Self::OpenDoor
        )
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }

    pub fn is_piece(self) -> bool {
        matches!(
            self,
            Self::Box { .. }
                | Self::Coin
                | Self::Hole
                | Self::Monster
                | Self::Car { .. }
                | Self::Body { .. }
                | Self::Piece
        )
    }

    /// Whether it can differ from one moment to the next.
    pub fn can_change(self) -> bool {
        self.is_piece()
            || matches!(
                self,
                Self::Key | Self::Boat | Self::Door | Self::OpenDoor | Self::Lever { .. } | Self::Gate { .. }
            )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token {
    pub shape: TokenShape,
    pub color: Color,
    pub letter: char,
    /// It is drawn in place of the shape.
    pub icon: Option<IconId>,
}

impl Token {
    pub fn new(shape: TokenShape, color: Color, letter: char) -> Self {
        Self { shape, color, letter, icon: None }
    }

    /// The same for a key, which has no room for a shape. An outline that no piece has is one cell.
    pub fn of_one_cell(mut self) -> Self {
        if let TokenShape::Body { outline, .. } = &mut self.shape {
            *outline = usize::MAX;
        }
        self
    }
}

impl Scene<'_> {
    /// Of two on one cell, the more important is kept.
    pub fn tokens(&self) -> BTreeMap<Cell, Token> {
        self.on_each_cell(self.stacked_tokens(&self.now.load))
    }

    /// All of them with a load, from the bottom up.
    pub fn stacked_tokens(&self, load: &Load) -> Vec<(Cell, Token)> {
        // An arrow stands for a mark, but not for an icon that has no place outside.
        let stands_outside =
            |it: &Opening| self.icon_outside(*it).is_some() || self.end_icon(it.gateway).is_none();
        let arrowed: HashSet<_> =
            self.arrows().into_iter().filter(stands_outside).map(|it| (it.place, it.gateway)).collect();
        let gateway = |shape| if shape == TokenShape::Start { Gateway::Entrance } else { Gateway::Exit };
        self.tokens_where(load, |cell, shape| !arrowed.contains(&(cell, gateway(shape))))
    }

    /// For a painter that has no room for arrows.
    pub fn tokens_with_all_marks(&self) -> BTreeMap<Cell, Token> {
        self.on_each_cell(self.tokens_where(&self.now.load, |_, _| true))
    }

    fn on_each_cell(&self, tokens: Vec<(Cell, Token)>) -> BTreeMap<Cell, Token> {
        let mut covered = BTreeMap::new();
        for (cell, token) in tokens {
            covered.insert(cell, token);
            if let TokenShape::Body { piece, outline, .. } = token.shape {
                let cells = self.problem.rules.binding.pieces.cells_of(Body { piece, outline, cell });
                covered.extend(cells.map(|cell| (cell, token)));
            }
        }
        covered
    }

    /// Of a whole region, only the goal that is reached is one. Where pieces decide the end, none is.
    pub(super) fn marked_goals(&self) -> impl Iterator<Item = Cell> {
        let is_marked = |region| region == GoalRegion::Edge || !self.has_moving_parts();
        let end = self
            .lines
            .route
            .as_ref()
            .filter(|_| self.problem.has_walker() && self.problem.goal_region.is_some_and(is_marked))
            .map(|route| route.whole().end());
        self.problem.own_goals().chain(end.filter(|&end| self.problem.is_goal(end)))
    }

    /// Of a whole region, only the start of a line is one.
    pub(super) fn marked_starts(&self) -> impl Iterator<Item = Cell> {
        let route = self.lines.route.iter().filter(|route| self.is_start(route.whole().start()));
        let lines = route
            .chain(&self.lines.walk)
            .filter(|_| self.problem.has_walker())
            .map(|line| line.whole().start());
        self.problem.own_starts().chain(lines).collect::<BTreeSet<_>>().into_iter()
    }

    fn mark(&self, shape: TokenShape, color: Color, letter: char) -> Token {
        Token { shape, color, letter, icon: self.mark_icon(shape) }
    }

    pub(super) fn walker_token(&self) -> Token {
        self.mark(TokenShape::Walker, self.palette.walk, self.now.heading.map_or('@', |it| it.1.arrow()))
    }

    /// Whether a token's icon also stands for others, from which only its letter tells it.
    pub fn needs_letter(&self, token: &Token) -> bool {
        let rules = &self.problem.rules;
        match token.shape {
            TokenShape::Key | TokenShape::Boat => {
                rules.locks.len() > 1 && token.icon == self.icon_id(&["key"])
            }
            TokenShape::Door => rules.locks.len() > 1 && token.icon == self.icon_id(&["door"]),
            TokenShape::Portal => {
                rules.specials().iter().any(|it| matches!(it.feature, Feature::Portal { pair: 1.., .. }))
            }
            _ => false,
        }
    }

    fn stairs(&self) -> impl Iterator<Item = (Cell, Token)> {
        let board = &self.problem.board;
        board.stairs.iter().flat_map(|stairs| stairs.iter()).map(|cell| {
            let mut leads = board.geometry.upright_steps().map(|step| board.neighbour(cell, step).is_some());
            let (flight, letter) = match (leads.next(), leads.next()) {
                (Some(true), Some(false)) => (Flight::Up, '⇧'),
                (Some(false), Some(true)) => (Flight::Down, '⇩'),
                _ => (Flight::Both, '⇳'),
            };
            (cell, Token::new(TokenShape::Stairs(flight), self.palette.text, letter))
        })
    }

    fn tokens_where(&self, load: &Load, has_mark: impl Fn(Cell, TokenShape) -> bool) -> Vec<(Cell, Token)> {
        let (rules, palette) = (&self.problem.rules, &self.palette);
        let letters = &self.letters.locks;
        let lock_color = |lock: usize| {
            let name = &rules.locks[lock].name;
            palette.pair(pair_index(&self.style, lock, name), Some(name))
        };
        let is_taken =
            |special: &Special| matches!(special.feature, Feature::Key { lock } if load.keys.opens(lock));
        let specials = rules.specials().iter().filter(|special| !is_taken(special)).map(|special| {
            let (shape, color, letter) = match special.feature {
                Feature::Key { lock } if is_among(&rules.locks[lock].name, &["boat"]) => {
                    (TokenShape::Boat, lock_color(lock), letters[lock])
                }
                Feature::Key { lock } => (TokenShape::Key, lock_color(lock), letters[lock]),
                Feature::Door { lock } => {
                    let shape = if load.keys.opens(lock) { TokenShape::OpenDoor } else { TokenShape::Door };
                    (shape, lock_color(lock), capital(letters[lock]))
                }
                Feature::Portal { pair, .. } => (
                    TokenShape::Portal,
                    palette.pair(
                        pair_index(&self.style, rules.locks.len() + pair, &special.symbol.to_string()),
                        None,
                    ),
                    letter_of_portal(special, pair),
                ),
                Feature::Bridge { top } => (TokenShape::Bridge(top), palette.timber(), ' '),
                Feature::OneWay(ways) => (TokenShape::Arrow(ways), palette.text, arrows_sign(ways)),
            };
            let named = |kind: &str, lock: usize| format!("{kind} {}", rules.locks[lock].name);
            let icon = match (special.feature, shape) {
                _ if self.style.icons.is_empty() => None,
                (Feature::Key { lock }, _) => {
                    self.icon_id(&[&named("key", lock), &rules.locks[lock].name, "key"])
                }
                (Feature::Door { lock }, TokenShape::Door) => self.icon_id(&[&named("door", lock), "door"]),
                (_, shape) => self.icon_id(&["portal"]).filter(|_| shape == TokenShape::Portal),
            };
            (special.cell, Token { shape, color, letter, icon })
        });
        let goals = self
            .marked_goals()
            .map(|goal| (goal, self.mark(TokenShape::Goal, palette.goal, self.letters.goal)));
        let starts = self
            .marked_starts()
            .map(|start| (start, self.mark(TokenShape::Start, palette.start, self.letters.start)));
        // Among pieces, a mark that the walker has left would look like one more of them.
        let is_left = (self.now.walker.is_some() || self.is_stage) && self.has_moving_parts();
        let marks = goals.chain(starts.filter(|_| !is_left)).filter(|(cell, token)| {
            self.shows(Layer::Marks) && has_mark(*cell, token.shape) && self.is_floor(*cell)
        });
        let walker = self.now.walker.map(|cell| (cell, self.walker_token()));
        let marks: BTreeMap<_, _> = marks.collect();
        let ground = self.fixture_tokens(load).into_iter().chain(self.stairs()).chain(specials);
        ground.chain(marks).chain(self.piece_tokens(load)).chain(walker).collect()
    }
}

/// A portal that is written as a word has no letter of its own.
fn letter_of_portal(portal: &Special, pair: usize) -> char {
    let numbered = || char::from_digit((pair % 35) as u32 + 1, 36).unwrap_or('?');
    if portal.is_written_as_word() { numbered() } else { printable(portal.symbol) }
}

/// One character for all the arrows of a cell.
fn arrows_sign(ways: Directions) -> char {
    match ways.steps().collect::<Vec<_>>()[..] {
        [only] => only.arrow(),
        [Step::LEFT, Step::RIGHT] => '↔',
        [Step::DOWN, Step::UP] => '↕',
        _ => '✣',
    }
}
