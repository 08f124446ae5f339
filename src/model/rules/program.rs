//! A puzzle's rules as one list, whether a `rules` block declares them or a legend implies them.

use std::sync::Arc;

use super::{CellTest, Field, Formula, Input, KindTest, Mover, Op, Site};
use crate::base::span::Span;
use crate::model::board::Step;

/// Rules that refer to no grid. A [`Binding`](crate::model::problem::Binding) ties them to one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    /// The first declared rule, for a fault that no one rule is to blame for.
    pub span: Option<Span>,
    /// What the rules count rows and columns from, whatever the caller's output does.
    pub origin: usize,
    pub counters: Vec<Counter>,
    /// Sorted by effect, and then as they are written.
    pub(super) rules: Vec<Rule>,
    /// The ops and the effects refer to these lists by index.
    pub cell_tests: Vec<CellTest>,
    pub key_names: Vec<String>,
    pub spread_names: Vec<String>,
    pub piece_names: Vec<String>,
    pub movers: Vec<Mover>,
    pub facing: Option<(Step, Span)>,
    pub is_euclidean: bool,
    /// If there is one, there is no walker.
    pub play: Option<Play>,
}

/// The pieces that the player moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub pieces: Arc<[usize]>,
    /// Whether one move sends them all the same way.
    pub is_all: bool,
}

/// One rule: what it does, its number if it has one, and when it applies.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// It is empty for a rule that a legend implies.
    pub span: Span,
    pub effect: Effect,
    pub amount: Formula,
    pub condition: Formula,
}

/// What a rule decides or writes, in the order in which a move meets the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Allows only the steps in those directions out of a cell.
    Confine,
    /// Keeps a walker on a bridge to the passage that it came in by.
    Cross,
    /// Lands a jump on the cell with that index.
    Jump,
    /// Sets how many cells a straight or diagonal step goes.
    Stride,
    /// Makes the stride a range, which ends at its amount.
    StrideUpTo,
    /// Lets such a step go on until something stops it, or its condition holds if it has one.
    Glide,
    /// Shuts a cell with that lock. Like a wall, the cell then ends a slide and bars a diagonal past it.
    Shut,
    /// Makes a cell a wall for now.
    Wall,
    /// Lets a move enter a wall.
    Break,
    Forbid,
    /// Writes the counter with this index.
    Set(usize),
    /// Binds the walker to the same move again.
    Slide,
    Cost,
    /// Takes the piece with this index off the cell where the move lands, or off the [place](Op::Place) that is its amount.
    Remove(usize),
    /// Lets a step shift a line of up to that many of this piece, which is solid.
    Push(usize),
    /// Puts this piece on the cell that the move leaves, or on such a place.
    Drop(usize),
    /// Adds the key of that lock to those held.
    Take,
    /// Lets the mover with this index go its way.
    Move(usize),
    /// Refuses a move for the state that it ends in.
    Lose,
    /// Says where a route may end.
    Finish,
    /// Says which cells the thing with this index spreads to.
    Spread(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub name: String,
    pub span: Span,
    pub first: Formula,
}

impl Effect {
    /// Whether a declared rule with this effect can stand in a route's way.
    fn restricts(self) -> bool {
        matches!(
            self,
            Self::Wall
                | Self::Lose
                | Self::Push(_)
                | Self::Forbid
                | Self::Slide
                | Self::Set(_)
                | Self::Finish
                | Self::Stride
                | Self::Glide
                | Self::Spread(_)
        )
    }
}

impl Program {
    pub fn new(span: Span, origin: usize) -> Self {
        Self { span: Some(span), origin, ..Self::default() }
    }

    pub fn without_rules(origin: usize) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn add(&mut self, rule: Rule) {
        self.rules.insert(self.rules.partition_point(|other| other.effect <= rule.effect), rule);
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The rules with one effect, as they are written.
    pub fn with_effect(&self, effect: Effect) -> &[Rule] {
        let later = &self.rules[self.rules.partition_point(|rule| rule.effect < effect)..];
        &later[..later.partition_point(|rule| rule.effect == effect)]
    }

    /// Each counter that some rule sets, with those rules.
    pub fn sets_by_counter(&self) -> impl Iterator<Item = (usize, &[Rule])> {
        let later = &self.rules[self.rules.partition_point(|rule| rule.effect < Effect::Set(0))..];
        later.chunk_by(|one, other| one.effect == other.effect).map_while(|rules| match rules[0].effect {
            Effect::Set(counter) => Some((counter, rules)),
            _ => None,
        })
    }

    /// Every condition that must hold where a route ends.
    pub fn finish_conditions(&self) -> Vec<Formula> {
        self.with_effect(Effect::Finish).iter().flat_map(|rule| rule.condition.conjuncts()).collect()
    }

    pub fn has(&self, effect: Effect) -> bool {
        !self.with_effect(effect).is_empty()
    }

    /// Whether a straight or diagonal move can cover more than one cell.
    pub fn has_long_moves(&self) -> bool {
        self.has(Effect::Stride) || self.has(Effect::Glide)
    }

    /// Whether a piece can be taken without a visit to its cell.
    pub fn takes_from_afar(&self, piece: usize) -> bool {
        self.with_effect(Effect::Remove(piece)).iter().any(|rule| !rule.amount.is_left_out())
    }

    pub fn moves_by_itself(&self, piece: usize) -> bool {
        self.movers.iter().any(|mover| mover.piece == piece)
    }

    /// Whether a piece stops the walker, or a rule reads it.
    pub fn heeds_piece(&self, piece: usize) -> bool {
        self.is_solid(piece) || self.reads_piece(piece)
    }

    pub fn plays(&self, piece: usize) -> bool {
        self.play.as_ref().is_some_and(|play| play.pieces.contains(&piece))
    }

    pub fn is_solid(&self, piece: usize) -> bool {
        self.has(Effect::Push(piece)) || self.plays(piece)
    }

    pub fn reads_piece(&self, piece: usize) -> bool {
        self.rules.iter().flat_map(Rule::ops).any(|op| op.pieces().contains(&piece))
    }

    /// Whether the rules would mean something else under another `origin`.
    pub fn reads_coordinates(&self) -> bool {
        let first_values = self.counters.iter().flat_map(|counter| counter.first.ops());
        // A log names a played piece by its cell.
        self.play.as_ref().is_some_and(|play| !play.is_all)
            || self.rules.iter().flat_map(Rule::ops).chain(first_values).any(|op| {
                op.site() == Some(Site::Given)
                    || matches!(op, Op::Read(_, Field::Level | Field::Row | Field::Col))
            })
    }

    /// The symbols that rules name in quotes.
    pub fn tested_symbols(&self) -> impl Iterator<Item = &str> + Clone {
        let tests = self.cell_tests.iter().flat_map(|test| &test.kinds);
        tests
            .filter_map(|test| if let KindTest::Symbol(symbol) = test { Some(symbol.as_str()) } else { None })
    }

    /// What a rule reads. An input may come more than once.
    pub fn inputs(&self, rule: &Rule) -> impl Iterator<Item = Input> {
        rule.ops().filter_map(|op| op.input(&self.cell_tests))
    }

    /// The declared rules that can stand in a route's way, in source order.
    pub fn restrictions(&self) -> Vec<Span> {
        let rules = self.rules.iter().filter(|rule| rule.effect.restricts()).map(|rule| rule.span);
        let mut spans: Vec<_> = rules.chain(self.facing.map(|it| it.1)).collect();
        spans.sort();
        spans
    }

    /// The same program with other rules, which must be sorted by effect.
    pub fn with_rules(&self, rules: Vec<Rule>) -> Self {
        Self { rules, ..self.clone() }
    }

    pub fn drop_rule(&mut self, span: Span) {
        self.rules.retain(|rule| rule.span != span);
        self.facing.take_if(|facing| facing.1 == span);
    }
}

impl Rule {
    /// Whether it is `finish when all PIECES on TARGETS`, with those pieces and the index of that test.
    pub fn places_all(&self) -> Option<(&[usize], usize)> {
        self.condition.as_all_placed().filter(|_| self.effect == Effect::Finish)
    }

    pub fn ops(&self) -> impl Iterator<Item = &Op> + Clone {
        self.amount.ops().iter().chain(self.condition.ops())
    }
}
