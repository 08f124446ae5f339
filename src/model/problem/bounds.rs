//! Finds the rules that can never apply, from the least and the most that each formula can come to.

use std::borrow::Cow;

use super::Problem;
use crate::model::rules::{Effect, Field, Op, Operator, Root, Rule, Site, Tree};

type Bounds = [i64; 2];

const ANY: Bounds = [i64::MIN, i64::MAX];
const EITHER: Bounds = [0, 1];

impl Problem {
    /// The same problem, with the same answer and the same faults. It may be one for a quicker search.
    pub fn without_idle_rules(&self) -> Cow<'_, Self> {
        let program = &self.rules.program;
        if !program.rules().iter().any(|rule| self.is_idle(rule)) {
            return Cow::Borrowed(self);
        }
        let mut problem = self.clone();
        problem.rules.program =
            program.with_rules(program.rules().iter().filter(|rule| !self.is_idle(rule)).cloned().collect());
        Cow::Owned(problem)
    }

    /// The same with its rules [folded](Self::folded) too, which can leave more of them idle.
    pub fn simplified(&self) -> Cow<'_, Self> {
        let mut problem = Cow::Borrowed(self);
        for simplify in [Self::without_idle_rules, Self::folded, Self::without_idle_rules] {
            if let Cow::Owned(simpler) = simplify(&problem) {
                problem = Cow::Owned(simpler);
            }
        }
        problem
    }

    /// No move to another cell costs less than this.
    pub fn least_cost(&self) -> u64 {
        let gauge = Gauge { problem: self, kinds: None, heeds_faults: false };
        let of_rule =
            |rule: &Rule| rule.amount.small_tree().and_then(|tree| gauge.bounds(tree)).map_or(0, |it| it[0]);
        let of_rules = self.rules.program.with_effect(Effect::Cost).iter().map(of_rule);
        let of_kinds =
            self.rules.terrain.iter().flat_map(|terrain| terrain.drawn_kinds()).map(|kind| kind.cost);
        of_rules.chain(of_kinds).fold(1, i64::min).max(0) as u64
    }

    /// Whether each rule that sets a counter keeps it below some number, as with `min` or `%`.
    pub fn caps(&self, counter: usize) -> bool {
        let gauge = Gauge { problem: self, kinds: None, heeds_faults: false };
        let most = |rule: &Rule| rule.amount.small_tree().and_then(|tree| gauge.bounds(tree)).map(|it| it[1]);
        let sets = self.rules.program.with_effect(Effect::Set(counter));
        sets.iter().all(|rule| most(rule).is_some_and(|most| most <= i32::MAX.into()))
    }

    pub fn is_idle(&self, rule: &Rule) -> bool {
        Gauge { problem: self, kinds: None, heeds_faults: true }.is_idle(rule)
    }

    /// Whether a rule changes nothing for a move between cells of these kinds, unless it is faulty there.
    pub fn is_idle_among(&self, rule: &Rule, kinds: &[usize]) -> bool {
        let gauge = Gauge { problem: self, kinds: Some(kinds), heeds_faults: false };
        match rule.effect {
            // Its `here` is the piece's cell, which can be of any kind.
            Effect::Move(_) => false,
            Effect::Set(counter) if self.rules.program.with_effect(rule.effect).len() == 1 => {
                let amount = rule.amount.small_tree().map(|tree| gauge.branch_taken(tree));
                gauge.is_idle(rule) || amount.and_then(Tree::as_leaf) == Some(&Op::Counter(counter))
            }
            _ => gauge.is_idle(rule),
        }
    }
}

/// Works out the bounds of formulas.
pub(super) struct Gauge<'a> {
    pub problem: &'a Problem,
    /// The only kinds that the cells of a move have.
    pub kinds: Option<&'a [usize]>,
    /// Otherwise the bounds are those of the cases that do not fail.
    pub heeds_faults: bool,
}

impl Gauge<'_> {
    fn is_idle(&self, rule: &Rule) -> bool {
        use Effect::{Break, Cost, Drop, Finish, Forbid, Lose, Move, Remove, Set, Slide, Wall};
        let idle = match rule.effect {
            Finish => 1,
            Wall | Break | Forbid | Set(_) | Slide | Cost | Remove(_) | Drop(_) | Move(_) | Lose => 0,
            _ => return false,
        };
        rule.condition.small_tree().and_then(|tree| self.bounds(tree)) == Some([idle; 2])
    }

    /// What is left of a tree after the choices that always go one way.
    fn branch_taken<'t>(&self, tree: &'t Tree) -> &'t Tree {
        let Root::Choice { condition, yes, no } = tree.root() else { return tree };
        match self.bounds(condition) {
            Some([0, 0]) => self.branch_taken(no),
            Some([1, 1]) => self.branch_taken(yes),
            _ => tree,
        }
    }

    /// Returns `None` if working it out might fail.
    pub fn bounds(&self, tree: &Tree) -> Option<Bounds> {
        let (op, operands) = match tree.root() {
            Root::Choice { condition, yes, no } => {
                return match self.bounds(condition)? {
                    [0, 0] => self.bounds(no),
                    [1, 1] => self.bounds(yes),
                    _ => Some(hull([self.bounds(yes)?, self.bounds(no)?].concat())),
                };
            }
            Root::Op(op, operands) => {
                (op, operands.iter().map(|operand| self.bounds(operand)).collect::<Option<Vec<_>>>()?)
            }
        };
        let bounds = match (op, &operands[..]) {
            (Op::Not, &[[least, most]]) => Some([1 - most, 1 - least]),
            (Op::Abs(_), &[[least, most]]) => (least.checked_abs().zip(most.checked_abs()))
                .map(|ends| hull([ends.0, ends.1, 0.clamp(least, most).abs()])),
            (Op::Apply(Operator::Add, _), &[left, right]) if !self.heeds_faults => {
                Some([0, 1].map(|end| left[end].saturating_add(right[end])))
            }
            (Op::Apply(operator, _), &[left, right]) => applied(*operator, left, right),
            _ => Some(self.bounds_of_term(op)),
        };
        bounds.or((!self.heeds_faults).then_some(ANY))
    }

    fn bounds_of_term(&self, op: &Op) -> Bounds {
        let Problem { rules, board, .. } = self.problem;
        let (geometry, program, binding) = (board.geometry, &rules.program, &rules.binding);
        let only = self.kinds.filter(|_| op.site().is_none_or(Site::is_own));
        let kinds = rules.terrain.iter().flat_map(|terrain| terrain.kinds()).enumerate();
        let kinds = kinds.filter(|(index, _)| only.is_none_or(|only| only.contains(index)));
        let counted = |count: usize| [program.origin as i64, (program.origin + count - 1) as i64];
        let is_absent = |&piece: &usize| {
            binding.pieces.list[piece].first_cells.is_empty() && !program.has(Effect::Drop(piece))
        };
        match op {
            Op::Number(number) => [*number; 2],
            Op::Rows => [geometry.level_rows() as i64; 2],
            Op::Cols => [geometry.cols as i64; 2],
            // A move that would take a counter below zero is refused.
            Op::Counter(index) if !self.problem.has_several_starts() => {
                [binding.counters[*index].min(0), i64::MAX]
            }
            Op::Turn => [-180, 180],
            Op::Distance => [0, i64::MAX],
            Op::Read(_, Field::Value) => {
                hull(kinds.map(|(_, kind)| kind.value).chain(only.is_none().then_some(0)))
            }
            Op::Read(_, Field::Cost) => {
                hull(kinds.map(|(_, kind)| kind.cost).chain(only.is_none().then_some(1)))
            }
            Op::Read(site, _) if !site.is_own() => ANY,
            Op::Counter(_) | Op::Setting(_) | Op::Place(_) => ANY,
            Op::Read(_, Field::Level) => counted(geometry.levels()),
            Op::Read(_, Field::Row) => counted(geometry.level_rows()),
            Op::Read(_, Field::Col) => counted(geometry.cols),
            Op::OfKind(_, values) => hull(kinds.map(|(kind, _)| values[kind])),
            Op::CellIs(_, index) => {
                let test = &program.cell_tests[*index];
                let passing = kinds.map(|(kind, _)| binding.passing_kinds[*index][kind].into());
                hull(
                    passing
                        .chain((test.start || test.goal || test.edge).then_some(1))
                        .chain(only.is_none().then_some(0)),
                )
            }
            Op::Has(_, pieces) | Op::Count(pieces, _) if pieces.iter().all(is_absent) => [0, 0],
            Op::Count(..) => [0, u32::MAX.into()],
            Op::Holds(key) => [0, binding.locks[*key].is_some().into()],
            _ => EITHER,
        }
    }
}

fn hull(values: impl IntoIterator<Item = i64>) -> Bounds {
    values.into_iter().fold([i64::MAX, i64::MIN], |[least, most], value| [least.min(value), most.max(value)])
}

fn applied(operator: Operator, left @ [low, high]: Bounds, right @ [least, most]: Bounds) -> Option<Bounds> {
    let at_corners = |apply: fn(i64, i64) -> Option<i64>| {
        Some(hull([apply(low, least)?, apply(low, most)?, apply(high, least)?, apply(high, most)?]))
    };
    let (is_same, may_be_same) = (left == right && low == high, low <= most && least <= high);
    let truth = |always: bool, ever: bool| Some([always.into(), ever.into()]);
    match operator {
        Operator::Add => at_corners(i64::checked_add),
        Operator::Subtract => at_corners(i64::checked_sub),
        Operator::Multiply => at_corners(i64::checked_mul),
        Operator::Divide | Operator::Remainder if least < 1 => None,
        Operator::Divide => at_corners(i64::checked_div_euclid),
        Operator::Remainder => Some([0, most - 1]),
        Operator::Min => Some([low.min(least), high.min(most)]),
        Operator::Max => Some([low.max(least), high.max(most)]),
        Operator::Equal => truth(is_same, may_be_same),
        Operator::Unequal => truth(!may_be_same, !is_same),
        Operator::Less => truth(high < least, low < most),
        Operator::AtMost => truth(high <= least, low <= most),
        Operator::Greater => truth(low > most, high > least),
        Operator::AtLeast => truth(low >= most, high >= least),
    }
}

#[cfg(test)]
mod tests {
    use crate::driver::compile_one;
    use crate::language::options::Options;

    #[test]
    fn a_rule_is_dropped_only_if_it_can_neither_apply_nor_fail() {
        let is_dropped = |rule: &str| {
            let problem = compile_one(&format!("grid {{ S..G }}\nrules {{ {rule} }}"), &Options::default())
                .unwrap()
                .problem;
            problem.simplified().is_plain()
        };
        for rule in [
            "forbid to.row < 0",
            "forbid move is up and to.row + from.col > 3",
            "cost 9 when to.col * to.col = 5",
            "finish when here.col >= 0",
        ] {
            assert!(is_dropped(rule), "{rule}");
        }
        for rule in
            ["forbid to.col > 2", "forbid 1 / (to.col - 2) > 5", "forbid to.col * 9223372036854775807 < 0"]
        {
            assert!(!is_dropped(rule), "{rule}");
        }
    }
}
