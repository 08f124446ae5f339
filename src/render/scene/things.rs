//! What pieces, gates, levers and targets look like, with the walker's load that is shown.

use std::collections::{BTreeMap, HashSet};

use super::{Scene, Token, TokenShape, pair_index};
use crate::model::board::{Cell, Position, Step};
use crate::model::problem::{Body, Load, Problem, Situation, TerrainKind};
use crate::model::puzzle::Color;
use crate::model::rules::{Effect, Formula, Op, Role, Root, Rule, Site, Tree, Way};

const BOX: u32 = 0xcf9a5b;
const COIN: u32 = 0xf5bd1f;
const MONSTER: u32 = 0xc23b4e;
/// Quiet colours, for the played pieces beside one that stands out.
const BYSTANDERS: [u32; 4] = [0xd9c18f, 0x9db7d9, 0xa5c9a9, 0xc3aed6];

/// A kind of cell that is drawn as a thing, and not as ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Target,
    Pit,
    Plate,
    Lever,
    Gate,
}

/// A name in any case, with or without an `s`.
pub fn is_among(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    words.iter().any(|word| matches!(name.strip_prefix(word), Some("" | "s" | "es")))
}

/// Whether a rule tells the kind with this index from plain floor, on the cell that it is about.
fn tells_apart(problem: &Problem, rule: &Rule, kind: usize) -> bool {
    let plain = problem.rules.terrain.as_ref().map_or(0, |terrain| terrain.plain_floor());
    let passing = &problem.rules.binding.passing_kinds;
    rule.ops().any(|op| matches!(*op, Op::CellIs(site, test) if site != Site::Given && passing[test][kind] != passing[test][plain]))
}

/// One for each of the terrain's drawn kinds.
pub fn fixtures(problem: &Problem) -> Vec<Option<Fixture>> {
    let walls = problem.rules.program.with_effect(Effect::Wall);
    let fixture = |(index, kind): (usize, &TerrainKind)| match kind
        .ground_name()
        .filter(|_| kind.role != Role::Wall)?
    {
        name if is_among(name, &["target", "home"]) => Some(Fixture::Target),
        name if is_among(name, &["hole"]) && !problem.has_walker() => Some(Fixture::Pit),
        name if is_among(name, &["plate", "button"]) => Some(Fixture::Plate),
        name if is_among(name, &["lever", "switch"]) => Some(Fixture::Lever),
        name if super::looks::is_natural(name) => None,
        _ => walls.iter().any(|rule| tells_apart(problem, rule, index)).then_some(Fixture::Gate),
    };
    problem.rules.terrain.iter().flat_map(|terrain| terrain.drawn_kinds()).enumerate().map(fixture).collect()
}

/// The cells on which `finish` wants a played piece, as `cell(2, 5) has red` does.
pub(super) fn wanted_cells(problem: &Problem) -> impl Iterator<Item = Cell> {
    let program = &problem.rules.program;
    let wanted = move |condition: Formula| {
        let Root::Op(Op::Has(Site::Given, pieces), [row, col]) = condition.small_tree()?.root() else {
            return None;
        };
        let number = |tree: &Tree| {
            let (formula, nothing) = (Formula::from(tree.clone()), Load::default());
            formula.ops().iter().all(|op| op.input(&program.cell_tests).is_none()).then_some(())?;
            usize::try_from(Situation::at(problem, &nothing, problem.start).number(&formula).ok()?).ok()
        };
        let position = Position::new(number(row)?, number(col)?);
        let cell = problem.board.geometry.with_origin(program.origin).cell(position)?;
        (pieces.iter().all(|&piece| program.plays(piece)) && problem.board.is_floor(cell)).then_some(cell)
    };
    program.finish_conditions().into_iter().filter_map(wanted)
}

impl Scene<'_> {
    /// The cell of the picked piece, or else the walker's.
    pub fn focus(&self) -> Option<Cell> {
        self.picked.or(self.now.walker)
    }

    /// Whether pieces or walls change as the walker moves, so that a search over the cells would show little.
    pub fn has_moving_parts(&self) -> bool {
        self.problem.rules.binding.pieces.can_change() || self.problem.rules.program.has(Effect::Wall)
    }

    /// Each fixture's cell with its kind, in reading order.
    pub(super) fn place_fixtures(problem: &Problem) -> Vec<(Cell, usize, Fixture)> {
        let (Some(terrain), fixtures) = (&problem.rules.terrain, fixtures(problem)) else {
            return Vec::new();
        };
        let kinds: Vec<_> = (0..fixtures.len()).filter(|&kind| fixtures[kind].is_some()).collect();
        let cells = if kinds.is_empty() { Vec::new() } else { terrain.places_of(&kinds) };
        let drawn = cells.into_iter().filter_map(|cell| Some((cell, fixtures[terrain.index(cell)]?)));
        let placed: BTreeMap<_, _> =
            wanted_cells(problem).map(|cell| (cell, Fixture::Target)).chain(drawn).collect();
        placed.into_iter().map(|(cell, fixture)| (cell, terrain.index(cell), fixture)).collect()
    }

    /// The fixtures, and any other cell that a rule makes a wall with nothing on it to show that.
    pub(super) fn fixture_tokens(&self, load: &Load) -> Vec<(Cell, Token)> {
        let (rules, walls) = (&self.problem.rules, self.problem.rules.program.with_effect(Effect::Wall));
        let is_shut =
            |cell| matches!(Situation::at(self.problem, load, cell).first_that_holds(walls), Ok(Some(_)));
        let token = |&(cell, kind, fixture): &(Cell, usize, Fixture)| {
            let shape = match fixture {
                Fixture::Gate => TokenShape::Gate { is_shut: is_shut(cell) },
                Fixture::Lever => TokenShape::Lever { is_thrown: self.is_thrown(kind, load) },
                Fixture::Target => TokenShape::Target,
                Fixture::Pit => TokenShape::Pit,
                Fixture::Plate => TokenShape::Plate,
            };
            (cell, self.fixture_token(kind, shape))
        };
        let mut tokens: Vec<_> = self.fixtures.iter().map(token).collect();
        if !walls.is_empty() {
            let pieces = &rules.binding.pieces;
            let is_gate = |&cell: &Cell| self.fixture_at(cell) == Some(Fixture::Gate);
            let is_bare =
                |&cell: &Cell| (0..pieces.list.len()).all(|piece| !pieces.has(&load.pieces, piece, cell));
            let cells = self
                .problem
                .board
                .geometry
                .cells()
                .filter(|&cell| self.problem.board.is_floor(cell) && is_shut(cell));
            let gate = Token::new(TokenShape::Gate { is_shut: true }, self.palette.iron(), ' ');
            tokens.extend(cells.filter(|cell| is_bare(cell) && !is_gate(cell)).map(|cell| (cell, gate)));
        }
        tokens
    }

    pub(super) fn fixture_at(&self, cell: Cell) -> Option<Fixture> {
        self.fixtures.binary_search_by_key(&cell, |it| it.0).ok().map(|at| self.fixtures[at].2)
    }

    fn ground_name(&self, kind: usize) -> &str {
        self.problem
            .rules
            .terrain
            .as_ref()
            .and_then(|terrain| terrain.kinds()[kind].ground_name())
            .unwrap_or_default()
    }

    fn fixture_token(&self, kind: usize, shape: TokenShape) -> Token {
        let (name, palette) = (self.ground_name(kind), &self.palette);
        let color = match shape {
            TokenShape::Target => palette.goal,
            TokenShape::Pit => palette.hole(),
            TokenShape::Gate { .. } if !is_among(name, &["gate"]) => {
                palette.pair(pair_index(&self.style, kind, name), Some(name))
            }
            _ => palette.iron(),
        };
        let is_lettered = matches!(shape, TokenShape::Gate { .. }) && !is_among(name, &["gate"]);
        Token {
            shape,
            color,
            letter: if is_lettered { self.letters.kinds[kind] } else { ' ' },
            icon: self.icon_id(&[name]).filter(|_| shape != TokenShape::Gate { is_shut: false }),
        }
    }

    /// Whether a counter that the lever sets is no longer as it began.
    fn is_thrown(&self, kind: usize, load: &Load) -> bool {
        let rules = &self.problem.rules;
        rules.program.rules().iter().any(|rule| {
            matches!(rule.effect, Effect::Set(counter) if load.counters[counter] != rules.binding.counters[counter])
                && tells_apart(self.problem, rule, kind)
        })
    }

    pub(super) fn piece_tokens(&self, load: &Load) -> Vec<(Cell, Token)> {
        let pieces = &self.problem.rules.binding.pieces;
        let tokens: Vec<_> = (0..pieces.list.len()).map(|piece| self.piece_token(piece)).collect();
        let is_home = |cell| matches!(self.fixture_at(cell), Some(Fixture::Target | Fixture::Plate));
        let home = Token::new(TokenShape::Box { is_home: true }, self.palette.thing(0x4fb286), ' ');
        let token = |Body { piece, outline, cell }| match tokens[piece].shape {
            TokenShape::Box { .. } if is_home(cell) => (cell, Token { icon: tokens[piece].icon, ..home }),
            TokenShape::Body { stands_out, .. } if self.picked == Some(cell) => {
                (cell, Token::new(TokenShape::Body { piece, outline, stands_out }, self.palette.walk, '@'))
            }
            TokenShape::Body { stands_out, .. } => {
                // A playable page has one sprite for all the pieces that are alike.
                let symbol = self
                    .now
                    .cast
                    .symbol_at(cell)
                    .filter(|_| !self.is_stage && self.problem.rules.program.plays(piece));
                let shape = TokenShape::Body { piece, outline, stands_out };
                (cell, Token { shape, letter: symbol.unwrap_or(tokens[piece].letter), ..tokens[piece] })
            }
            _ => (cell, tokens[piece]),
        };
        (0..tokens.len()).flat_map(|piece| pieces.bodies(&load.pieces, piece)).map(token).collect()
    }

    /// Whether `finish` asks about a played piece, but not about them all.
    fn stands_out(&self, piece: usize) -> bool {
        let program = &self.problem.rules.program;
        let is_asked = |piece: &usize| {
            program
                .with_effect(Effect::Finish)
                .iter()
                .flat_map(Rule::ops)
                .any(|op| op.pieces().contains(piece))
        };
        is_asked(&piece) && program.play.as_ref().is_some_and(|play| !play.pieces.iter().all(is_asked))
    }

    /// The pieces where their trails end, unless a piece is drawn there already.
    pub fn last_pieces(&self) -> Vec<(Cell, Token)> {
        let Some(trails) = self.answer.trails.as_ref().filter(|it| !it.are_first_steps) else {
            return Vec::new();
        };
        let first: HashSet<_> = self.piece_tokens(&self.now.load).into_iter().map(|it| it.0).collect();
        let ends: HashSet<_> = trails.tracks.iter().map(|(_, track)| track.whole().end()).collect();
        let mut last = self.piece_tokens(&trails.last_load);
        last.retain(|(cell, _)| ends.contains(cell) && !first.contains(cell));
        last
    }

    /// A piece's colour, made strong enough for a thin line.
    pub fn color_of_trail(&self, piece: usize) -> Color {
        self.palette.ink(self.palette.text.faded(0.3).over(self.piece_token(piece).color))
    }

    pub fn shows_heading(&self, piece: usize) -> bool {
        matches!(self.piece_token(piece), Token { shape: TokenShape::Car { .. }, icon: None, .. })
    }

    fn piece_token(&self, piece: usize) -> Token {
        let (program, palette) = (&self.problem.rules.program, &self.palette);
        let pieces = &self.problem.rules.binding.pieces.list;
        let name = &pieces[piece].name;
        let chases = program.movers.iter().any(|mover| {
            mover.piece == piece
                && mover.ways.iter().any(|way| matches!(way, Way::TowardColumn | Way::TowardRow))
        });
        let kills = program
            .with_effect(Effect::Lose)
            .iter()
            .flat_map(Rule::ops)
            .any(|op| op.pieces().contains(&piece));
        let own_color = || -> Color { palette.pair(pair_index(&self.style, piece, name), Some(name)) };
        let (shape, color) = match name {
            _ if program.plays(piece) || pieces[piece].is_shape() => {
                let stands_out = self.stands_out(piece);
                let color = match (stands_out, palette.is_grey(), name.parse::<Color>().is_ok()) {
                    (true, true, _) => Color::hex(0x333333),
                    (true, false, false) => palette.thing(MONSTER),
                    (false, false, false) if (0..pieces.len()).any(|other| self.stands_out(other)) => {
                        palette.thing(BYSTANDERS[piece % BYSTANDERS.len()])
                    }
                    _ => own_color(),
                };
                (TokenShape::Body { piece, outline: 0, stands_out }, color)
            }
            _ if is_among(name, &["box", "crate"]) => {
                (TokenShape::Box { is_home: false }, palette.thing(BOX))
            }
            _ if is_among(name, &["coin"]) => (TokenShape::Coin, palette.thing(COIN)),
            _ if is_among(name, &["hole", "pit"]) => (TokenShape::Hole, palette.hole()),
            _ if is_among(name, &["monster", "minotaur"]) => (TokenShape::Monster, palette.thing(MONSTER)),
            _ if name.split('_').any(|word| is_among(word, &["car"])) => {
                (TokenShape::Car { heading: self.heading_of(piece) }, own_color())
            }
            _ if chases && kills => (
                TokenShape::Monster,
                if program.movers.iter().all(|it| it.piece == piece) {
                    palette.thing(MONSTER)
                } else {
                    own_color()
                },
            ),
            _ => (TokenShape::Piece, own_color()),
        };
        Token {
            shape,
            color,
            letter: self.played_letter(piece).unwrap_or(self.letters.pieces[piece]),
            icon: self.icon_id(&[name]).filter(|_| !pieces[piece].is_shape()),
        }
    }

    /// The author's symbol for a played piece. A playable page has one sprite for all of a name, so several symbols make none.
    fn played_letter(&self, piece: usize) -> Option<char> {
        let rules = &self.problem.rules;
        let terrain = rules.terrain.as_ref().filter(|_| rules.program.plays(piece))?;
        let cells = rules.binding.pieces.list[piece].first_cells.iter();
        let mut symbols =
            cells.map(|&cell| terrain.at(cell).symbol.parse().ok().filter(char::is_ascii_alphanumeric));
        let first = symbols.next()?;
        if symbols.all(|other| other == first) { first } else { self.is_stage.then_some(' ') }
    }

    /// The way that a piece tries first, if that is always the same.
    fn heading_of(&self, piece: usize) -> Step {
        let own = self.problem.rules.program.movers.iter().find(|mover| mover.piece == piece);
        match own.and_then(|mover| mover.ways.first()) {
            Some(Way::Up) => Step::UP,
            Some(Way::Down) => Step::DOWN,
            Some(Way::Left) => Step::LEFT,
            _ => Step::RIGHT,
        }
    }

    /// A token for each piece and each kind of fixture, with its name.
    pub(super) fn named_things(&self) -> Vec<(Token, String)> {
        let pieces = self.problem.rules.binding.pieces.list.iter().enumerate();
        let mut named: Vec<_> = pieces
            .map(|(index, piece)| (self.piece_token(index).of_one_cell(), self.words().for_name(&piece.name)))
            .collect();
        for (kind, fixture) in fixtures(self.problem).into_iter().enumerate() {
            let (name, gate) =
                (self.words().for_name(self.ground_name(kind)), |is_shut| TokenShape::Gate { is_shut });
            let shapes = match fixture {
                None => Vec::new(),
                Some(Fixture::Gate) => {
                    vec![
                        (gate(true), self.words().fill("shut", &[&name])),
                        (gate(false), self.words().fill("open", &[&name])),
                    ]
                }
                Some(Fixture::Lever) => vec![(TokenShape::Lever { is_thrown: false }, name)],
                Some(Fixture::Target) => vec![(TokenShape::Target, name)],
                Some(Fixture::Pit) => vec![(TokenShape::Pit, name)],
                Some(Fixture::Plate) => vec![(TokenShape::Plate, name)],
            };
            named.extend(
                shapes.into_iter().map(|(shape, meaning)| (self.fixture_token(kind, shape), meaning)),
            );
        }
        if wanted_cells(self.problem).next().is_some() {
            named.push((
                Token::new(TokenShape::Target, self.palette.goal, ' '),
                self.words().for_name("target"),
            ));
        }
        named
    }
}
