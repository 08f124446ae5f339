//! Finds a counter of which more is never worse, or of which less never is.

use super::Problem;
use super::bounds::Gauge;
use crate::model::rules::{Effect, Formula, Op, Operator, Root, Rule, Tree};

/// What a formula does as a counter grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Flat,
    Rising,
    Falling,
}

impl Trend {
    fn reversed(self) -> Self {
        match self {
            Self::Flat => Self::Flat,
            Self::Rising => Self::Falling,
            Self::Falling => Self::Rising,
        }
    }

    /// The trend that covers both, if there is one.
    fn with(self, other: Self) -> Option<Self> {
        (self == other || other == Self::Flat).then_some(self).or((self == Self::Flat).then_some(other))
    }
}

impl Problem {
    /// The first counter that matters and that has a better end, with how a walker's prospects go as it grows.
    ///
    /// A walker with a better value can make every move of one with a worse, at the same cost, and stays no worse off.
    pub fn resource(&self) -> Option<(usize, Trend)> {
        let program = &self.rules.program;
        let is_read = |&counter: &usize| {
            program.rules().iter().flat_map(Rule::ops).any(|op| *op == Op::Counter(counter))
        };
        let changing = program.sets_by_counter().map(|(counter, _)| counter).filter(is_read);
        changing.take(MOST_TRIED).find_map(|counter| {
            let watch = Watch { gauge: Gauge { problem: self, kinds: None, heeds_faults: false }, counter };
            let prospects =
                program.rules().iter().try_fold(Trend::Flat, |all, rule| all.with(watch.prospects(rule)?));
            Some((counter, prospects.filter(|&trend| trend != Trend::Flat)?))
        })
    }
}

/// Each counter that is tried takes a pass over all the rules.
const MOST_TRIED: usize = 32;

struct Watch<'a> {
    gauge: Gauge<'a>,
    counter: usize,
}

impl Watch<'_> {
    /// How what a rule allows goes with the counter. Returns `None` if it goes both ways, or may.
    fn prospects(&self, rule: &Rule) -> Option<Trend> {
        match (rule.effect, self.of_formula(&rule.condition)?, self.of_formula(&rule.amount)?) {
            (Effect::Forbid | Effect::Lose, condition, _) => Some(condition.reversed()),
            (Effect::Finish | Effect::Break, condition, _) => Some(condition),
            (Effect::Set(counter), Trend::Flat, Trend::Rising) if counter == self.counter => {
                let can_run_out = self.gauge.bounds(rule.amount.small_tree()?)?[0] < 0;
                Some(if can_run_out { Trend::Rising } else { Trend::Flat })
            }
            (_, Trend::Flat, Trend::Flat) => Some(Trend::Flat),
            _ => None,
        }
    }

    fn of_formula(&self, formula: &Formula) -> Option<Trend> {
        if formula.ops().contains(&Op::Counter(self.counter)) {
            self.of(formula.small_tree()?)
        } else {
            Some(Trend::Flat)
        }
    }

    fn of(&self, tree: &Tree) -> Option<Trend> {
        let trends = tree.parts().iter().map(|part| self.of(part)).collect::<Option<Vec<_>>>()?;
        match (tree.root(), &trends[..]) {
            (Root::Op(Op::Counter(counter), _), _) if *counter == self.counter => Some(Trend::Rising),
            _ if trends.iter().all(|&trend| trend == Trend::Flat) => Some(Trend::Flat),
            (Root::Op(Op::Not, _), &[operand]) => Some(operand.reversed()),
            (Root::Op(&Op::Apply(operator, _), [left, right]), &[first, second]) => {
                self.of_operation(operator, [left, right], [first, second])
            }
            (Root::Choice { .. }, &[Trend::Flat, if_so, if_not]) => if_so.with(if_not),
            (Root::Choice { yes, no, .. }, &[condition, if_so, if_not]) => {
                let (yes, no) = (self.gauge.bounds(yes)?, self.gauge.bounds(no)?);
                let switch = (yes[0] >= no[1])
                    .then_some(condition)
                    .or((yes[1] <= no[0]).then_some(condition.reversed()));
                switch?.with(if_so)?.with(if_not)
            }
            _ => None,
        }
    }

    fn of_operation(
        &self,
        operator: Operator,
        operands: [&Tree; 2],
        [left, right]: [Trend; 2],
    ) -> Option<Trend> {
        use Operator::{
            Add, AtLeast, AtMost, Divide, Equal, Greater, Less, Max, Min, Multiply, Remainder, Subtract,
            Unequal,
        };
        let ([low, high], [least, most]) = (self.gauge.bounds(operands[0])?, self.gauge.bounds(operands[1])?);
        let difference = left.with(right.reversed());
        match operator {
            Add | Min | Max => left.with(right),
            Subtract | Greater | AtLeast => difference,
            Less | AtMost => difference.map(Trend::reversed),
            Multiply if left == Trend::Flat && low >= 0 => Some(right),
            Multiply | Divide if right == Trend::Flat && least >= 0 => Some(left),
            // Where one side is never below the other, as in `fuel = 0`, being unequal is being greater.
            Equal | Unequal => {
                let apart = (low >= most)
                    .then_some(difference?)
                    .or((high <= least).then_some(difference?.reversed()))?;
                Some(if operator == Equal { apart.reversed() } else { apart })
            }
            Multiply | Divide | Remainder => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Trend::{Falling, Rising};
    use crate::driver::compile_one;
    use crate::language::options::Options;

    #[test]
    fn a_counter_has_a_better_end_only_if_every_rule_agrees() {
        for (rules, expected) in [
            ("set n = n - 1", Some(Rising)),
            ("set n = if to is goal then 9 else max(0, n - 1); forbid n = 0 and move is up", Some(Rising)),
            ("set n = min(n + 1, 9); finish when 2 * n >= 7", Some(Rising)),
            ("set n = n + 1; lose when n > 8 or n + 1 > 12", Some(Falling)),
            ("set n = n - 1; forbid n > 8", None),
            ("set n = n - 1; finish when n = 2", None),
            ("set n = n - 1 when n > 2", None),
            ("set n = n - 1; cost n", None),
            ("set n = n - 1; wall when n = 0", None),
            ("set n = 5 - n", None),
            ("set n = n - 1; counter m = 0; set m = n; forbid m = 3", None),
        ] {
            let source = format!("grid {{ S..G }}\nrules {{ counter n = 5; {rules} }}");
            let problem = compile_one(&source, &Options::default()).unwrap().problem;
            assert_eq!(problem.resource().map(|(_, trend)| trend), expected, "{rules}");
        }
    }
}
