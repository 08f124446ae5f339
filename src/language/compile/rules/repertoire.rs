//! The moves that `leap` and `action` add. Logs need them before the other rules are compiled.

use crate::base::limits;
use crate::language::compile::scope::Scope;
use crate::language::compile::{Context, messages};
use crate::language::syntax::RuleWord;
use crate::model::board::{Geometry, Tiling};
use crate::model::rules::{AddedMove, Repertoire};

impl Context<'_> {
    pub(in crate::language::compile) fn repertoire(
        &mut self,
        scope: &Scope,
        board: Option<Geometry>,
    ) -> Repertoire {
        let exits = || board.iter().flat_map(Geometry::exits);
        let mut moves = Vec::new();
        for line in scope.rule_lines() {
            let added = match (line.word, &line.numbers[..], line.name) {
                (Some(RuleWord::Leap), [one, other], _)
                    if (2..=limits::LEAP).contains(&one.value.max(other.value)) =>
                {
                    leaps(one.value as isize, other.value as isize)
                }
                (Some(RuleWord::Leap), [one, other], _) => {
                    self.report.push(messages::invalid_leap(one.span.to(other.span)));
                    continue;
                }
                (Some(RuleWord::Action), _, Some(name)) => {
                    vec![AddedMove::Action(self.text[name].to_owned())]
                }
                (Some(RuleWord::Steer), ..) => AddedMove::OF_TURTLE.to_vec(),
                _ => continue,
            };
            for added in added {
                moves.extend((!moves.contains(&added)).then_some(added));
            }
            if exits().count() + moves.len() > Repertoire::MOST {
                self.report.push(messages::too_many_added_moves(line.span));
                break;
            }
        }
        let mut repertoire = Repertoire::new(exits(), moves);
        repertoire.has_long_steps = self.check_stride_range(scope);
        repertoire.picks_pieces = scope.play().is_some_and(|play| !play.is_for_all);
        repertoire
    }

    /// Returns whether the stride is a range.
    fn check_stride_range(&mut self, scope: &Scope) -> bool {
        let Some(range) = scope.rule_lines().find(|line| line.last_value.is_some()).map(|line| line.span)
        else {
            return false;
        };
        if scope.tiling() != Tiling::Square {
            self.report.push(messages::needs_square_board(range, "stride A..B", scope.board));
        }
        true
    }
}

fn leaps(one: isize, other: isize) -> Vec<AddedMove> {
    let signed =
        |(down, right): (isize, isize)| [(down, right), (down, -right), (-down, right), (-down, -right)];
    [(one, other), (other, one)]
        .into_iter()
        .flat_map(signed)
        .map(|(down, right)| AddedMove::Leap { down, right })
        .collect()
}
