//! The tuned search for puzzles with costs, where every move goes to a neighbour and no rule asks where it is.
//!
//! What a move does then depends only on the load, the step and the classes of two cells, so
//! [`Space`](crate::engine::space::Space) is asked once for each such case.
//!
//! It gives the plain search's answer or none. Whatever is out of the ordinary, such as a faulty
//! rule or a spent budget, it leaves for the plain search to meet and to explain.

mod cell_bytes;
mod costs;
mod rulings;

use self::cell_bytes::CellBytes;
use self::rulings::Rulings;
use super::{Answer, Declined};
use crate::engine::budget::Budget;
use crate::model::problem::{Diagonals, Need, Problem, Rules};
use crate::model::rules::{Effect, Input};

/// A state: the number of its load, and its cell's index in the [`CellBytes`].
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    load: u32,
    cell: u32,
}

fn supports(need: Need, rules: &Rules) -> bool {
    match need {
        // A shut cell beside a diagonal would be a third cell with a say in the move.
        Need::Rule(Effect::Shut) => rules.diagonals != Some(Diagonals::BetweenOpenCells),
        Need::Rule(effect) => matches!(
            effect,
            Effect::Confine
                | Effect::Break
                | Effect::Forbid
                | Effect::Set(_)
                | Effect::Cost
                | Effect::Take
                | Effect::Finish
        ),
        Need::Read(Effect::Finish, Input::Position) => true,
        Need::Read(Effect::Confine, input) => matches!(input, Input::KindLeft | Input::Direction),
        Need::Read(_, input) => matches!(
            input,
            Input::Load | Input::Direction | Input::KindLeft | Input::KindEntered | Input::NamedCell
        ),
        _ => matches!(need, Need::Diagonals(_) | Need::Costs | Need::AllKeys | Need::EndsAnywhere),
    }
}

/// Returns nothing if there is no route.
pub fn answer(problem: &Problem, budget: &Budget) -> Result<Option<Answer>, Declined> {
    if !problem.needs().all(|need| supports(need, &problem.rules)) {
        return Err(Declined);
    }
    let cell_bytes = CellBytes::of(problem, budget)?;
    let rulings = Rulings::new(&cell_bytes, budget);
    costs::answer(&cell_bytes, rulings)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::driver::analyze;
    use crate::engine::solve::{general_answer, written};

    const LEGEND: &str = "legend { k = key, K = door, j = key, > = oneway right, ~ = outside, F = floor fire
        m = floor mud cost 3 value 1, _ = floor ice cost 0 }";
    const SYMBOLS: [&str; 7] = ["", "#", "###m", "##kKj>~", "#_m_", "##G", "#k>m"];
    const STATEMENTS: [&str; 14] = [
        "diagonals",
        "diagonals cut-corners",
        "goal keys",
        "goal edge",
        "goal anywhere\nrules { counter n = 4; set n = max(0, n - 1); finish when n = 0 }",
        "prefer RULD",
        "rules { euclidean }",
        "rules { cost 1000 when turn is left|right }",
        "rules { cost 0 when turn is none }",
        "rules { facing up; forbid turn is back|left }",
        "rules { counter bombs = 2; break; set bombs = bombs - 1 when to is wall }",
        "rules { counter fuel = 9; set fuel = if to is mud then 9 else fuel - 1 }",
        "rules { cost 1 + 4 * abs(to.value - from.value) }",
        "rules { forbid last is down and holds k }",
    ];

    fn source() -> impl Strategy<Value = String> {
        let statements = prop::sample::subsequence(&STATEMENTS[..], 0..4);
        // Only tall grids store their tiles in bands.
        let rows = prop_oneof![9 => 1..20_usize, 1 => 41..130_usize];
        let shape = (rows, 3..20_usize, prop::bool::weighted(0.2), prop::sample::select(&SYMBOLS[..]));
        (shape, statements).prop_flat_map(|((rows, cols, is_thin, symbols), statements)| {
            let symbol = prop::sample::select(format!("........{symbols}").chars().collect::<Vec<_>>());
            let cells = prop::collection::vec(
                (symbol, prop::array::uniform2(prop::bool::weighted(0.25))),
                rows * cols,
            );
            (cells, prop::array::uniform3(0..rows * cols)).prop_map(move |(mut cells, marked)| {
                for (at, symbol) in marked.into_iter().zip("FGS".chars()) {
                    cells[at].0 = symbol;
                }
                let grid: String = cells.chunks(cols).map(|row| written(row, is_thin)).collect();
                let top = if is_thin { "+-".repeat(cols) + "+" } else { String::new() };
                format!("{LEGEND}\ngrid {{\n{top}\n{grid}}}\n{}", statements.join("\n"))
            })
        })
    }

    #[test]
    fn agrees_with_the_plain_search() {
        let (budget, answered) = (Budget::default(), std::cell::Cell::new(0));
        let options = crate::language::options::Options {
            allow_unsolvable: true,
            ..crate::language::options::Options::default()
        };
        proptest!(crate::seeded(1200), |(source in source())| {
            for outcome in analyze(&source, &options).into_outcomes() {
                if let Ok(answer) = answer(outcome.problem(), &budget) {
                    answered.update(|it| it + usize::from(answer.is_some()));
                    prop_assert_eq!(Ok(answer), general_answer(outcome.problem(), &budget));
                }
            }
        });
        assert!(answered.get() > 400, "it answered only {answered:?}");
    }

    #[test]
    fn a_frontier_of_many_batches_gives_the_same_answer() {
        let symbol = |at: usize| b".#..m..#.k..j.#"[at * at / 7 % 101 % 15] as char;
        let row = |row: usize| (0..90).map(|col| symbol(90 * row + col)).chain(['\n']).collect::<String>();
        let (rows, floor): (String, _) = ((0..90).map(row).collect(), ".".repeat(89));
        for (cost, moves) in [("; cost 2 when to is mud", ""), ("", ""), ("", "diagonals cut-corners")] {
            let rules = format!("counter bombs = 6; break; set bombs = bombs - 1 when to is wall{cost}");
            let source = format!(
                "legend {{ k = key, j = key, m = floor mud }}\ngrid {{\nS{floor}\n{rows}{floor}G\n}}\nrules {{ {rules} }}\n{moves}"
            );
            assert_agrees(&source);
        }
    }

    fn assert_agrees(source: &str) {
        let outcome =
            analyze(source, &crate::language::options::Options::default()).into_outcomes().remove(0);
        let plain = general_answer(outcome.problem(), &Budget::default()).unwrap().unwrap();
        assert_eq!(answer(outcome.problem(), &Budget::default()), Ok(Some(plain)));
    }

    #[test]
    fn what_it_cannot_vouch_for_is_declined() {
        let budget = Budget { states: 100, ..Budget::default() };
        for rules in [
            "cost 1 / 0",
            "cost 3000000000",
            "counter n = 0; set n = n + 1; finish when n < 0",
            "cost to.col",
        ] {
            let options = crate::language::options::Options {
                budget: budget.clone(),
                ..crate::language::options::Options::default()
            };
            let outcome =
                analyze(&format!("grid {{ S..G }}\nrules {{ {rules} }}"), &options).into_outcomes().remove(0);
            assert_eq!(answer(outcome.problem(), &budget), Err(Declined), "{rules}");
        }
    }
}
