//! A problem without the use of some cells or pieces, for `expect needs`.

use super::{Fault, Problem};
use crate::base::span::Span;
use crate::model::board::Cell;
use crate::model::rules::{CellTest, Effect, Formula, KindTest, Op, Role, Rule, Site, Tree};

/// The cells that go by their role, unless the author has given that name to something.
const ROLES: [(&str, Role); 6] = [
    ("key", Role::Key),
    ("door", Role::Door),
    ("portal", Role::Portal),
    ("oneway", Role::OneWay),
    ("stairs", Role::Stairs),
    ("bridge", Role::Bridge),
];

impl Problem {
    /// What the cells and the pieces on the board can be called, with the test for such cells.
    pub fn names_on_board(&self) -> Vec<(&str, KindTest)> {
        let kinds = || self.rules.terrain.iter().flat_map(|terrain| terrain.drawn_kinds());
        let own = kinds().flat_map(|kind| kind.name.iter().chain(&kind.piece));
        let roles = ROLES.into_iter().filter(|&(_, role)| kinds().any(|kind| kind.role == role));
        let own = own.map(|name| (name.as_str(), KindTest::Name(name.clone())));
        // A key that has no name goes by its symbol.
        let keys = kinds().filter(|kind| kind.role == Role::Key && kind.name.is_none());
        let keys = keys.map(|kind| (kind.symbol.as_str(), KindTest::Symbol(kind.symbol.clone())));
        own.chain(keys).chain(roles.map(|(name, role)| (name, KindTest::Role(role)))).collect()
    }

    /// The cells of a name are walls, and the pieces of that name are fixed. The rules for that are blamed on `span`.
    ///
    /// Returns `None` if nothing on the board has the name.
    pub fn without(&self, name: &str, span: Span) -> Result<Option<Self>, (Fault, Cell)> {
        let Some((_, test)) = self.names_on_board().into_iter().find(|known| known.0 == name) else {
            return Ok(None);
        };
        let (old, only) = (&self.rules.program, |op| Formula::from(Tree::leaf(op)));
        let piece = old.piece_names.iter().position(|piece| piece == name);
        let changes_piece = |effect| match effect {
            Effect::Push(changed) | Effect::Remove(changed) | Effect::Drop(changed) => Some(changed) == piece,
            Effect::Move(mover) => Some(old.movers[mover].piece) == piece,
            _ => false,
        };
        // Such a rule is kept but never applies, since it is also what makes a piece solid.
        let stilled = |rule: &Rule| match changes_piece(rule.effect) {
            true => Rule { condition: only(Op::Number(0)), ..rule.clone() },
            false => rule.clone(),
        };
        let mut program = old.with_rules(old.rules().iter().map(stilled).collect());
        let rule = |effect, op| Rule { span, effect, amount: Formula::default(), condition: only(op) };
        if let Some(piece) = piece.filter(|&piece| old.plays(piece)) {
            program.add(rule(Effect::Forbid, Op::MoverIs([piece].into())));
        }
        let mut kinds = self.rules.terrain.iter().flat_map(|terrain| terrain.drawn_kinds());
        if kinds.any(|kind| kind.passes(&test)) {
            program.add(rule(Effect::Wall, Op::CellIs(Site::Here, program.cell_tests.len())));
            // A wall does not harm whoever stands on it, but a route that starts there needs it too.
            program.add(rule(Effect::Forbid, Op::CellIs(Site::From, program.cell_tests.len())));
            program.cell_tests.push(CellTest { kinds: vec![test], ..CellTest::default() });
        }
        program.span.get_or_insert(span);
        let mut problem = self.clone();
        problem.rules.program = program;
        problem.bind().map(|()| Some(problem))
    }
}
