//! How far a puzzle is from an order's claims, and whether any puzzle could meet them.

use super::draft::Template;
use crate::driver::generate::messages::Unmet;
use crate::engine::budget::GaveUp;
use crate::engine::measure::{Measure, Surveyor};
use crate::engine::solve::{Outcome, least_cost, reachable};
use crate::language::compile::{Claim, ClaimKind, Order};
use crate::model::rules::Cost;

/// A draft with no route is further off than any that has one, and one with an error is further still.
pub const NO_ROUTE: f64 = 1e3;
pub const FAULTY: f64 = 1e6;
/// The most that one claim can be missed by.
const FAR: f64 = 30.0;

/// What a draft lacks.
#[derive(Clone, Debug, Default)]
pub struct Shortfall {
    /// It is 0 if every claim that can be measured holds.
    pub total: f64,
    /// The claim that it misses most, with what it has instead.
    pub worst: Option<(String, String)>,
}

fn measure(name: &str) -> &'static Measure {
    Measure::named(name).expect("the table has it")
}

/// The measure that a claim bounds, and the bounds.
fn bounds(claim: &Claim) -> Option<(&'static Measure, [f64; 2])> {
    match &claim.kind {
        ClaimKind::Measure(measure, bounds) => Some((measure, bounds.to_f64())),
        ClaimKind::Unique => Some((measure("best-routes"), [1.0; 2])),
        ClaimKind::Solvable => Some((measure("best-routes"), [1.0, f64::INFINITY])),
        ClaimKind::Unsolvable => Some((measure("best-routes"), [0.0; 2])),
        _ => None,
    }
}

/// Returns `None` as soon as the total is known to be more than `tolerated`.
pub fn shortfall(outcome: &Outcome, order: &Order, tolerated: f64) -> Result<Option<Shortfall>, GaveUp> {
    let wants_route =
        !outcome.problem().has_no_goal() && !order.claims.iter().any(|claim| claim.0.expects_no_route());
    if wants_route && outcome.search()?.is_none() {
        return Ok(Some(Shortfall {
            total: NO_ROUTE,
            worst: Some(("solvable".to_owned(), "no route".to_owned())),
        })
        .filter(|_| NO_ROUTE <= tolerated));
    }
    let mut claims: Vec<_> = order.claims.iter().collect();
    claims.sort_by_key(|claim| bounds(&claim.0).is_none_or(|(measure, _)| measure.is_costly()));
    let (mut shortfall, mut most) = (Shortfall::default(), 0.0);
    for (claim, written) in claims {
        let (miss, found) = match (bounds(claim), &claim.kind) {
            (Some((measure, bounds)), _) => {
                let value = measure.of(outcome)?;
                (
                    value.to_f64().map_or(FAR, |value| miss(value, bounds)),
                    format!("{} {value}", measure.name()),
                )
            }
            (None, ClaimKind::OwnMeasure(_, bounds)) => {
                let name = written.text.split(' ').next().unwrap_or_default();
                let value = Surveyor::measure(outcome, name)?.unwrap_or_default();
                (
                    miss(value as f64, [*bounds.start() as f64, *bounds.end() as f64]),
                    format!("{name} {value}"),
                )
            }
            (None, ClaimKind::Connected) => {
                let mut cut_off = outcome.problem().board.floor();
                cut_off.subtract(&reachable(outcome.problem(), &outcome.budget)?);
                let cells = cut_off.iter().count();
                (miss(cells as f64, [0.0; 2]), format!("{cells} cut off"))
            }
            (None, ClaimKind::Needs(name)) => {
                match outcome.problem_without(name, claim.statement)? {
                    None => (FAR, format!("no {name}")),
                    Some(without) => {
                        // A longer way round is nearer to having none.
                        let bypass = least_cost(&without, &outcome.budget)?.map(Cost::to_f64);
                        let own = outcome.route().map_or(0.0, |route| route.cost().to_f64());
                        (
                            bypass.map_or(0.0, |cost| 1.0 + 4.0 * (own + 1.0) / (cost + 1.0)),
                            format!("a route without {name}"),
                        )
                    }
                }
            }
            // The others hold or not, and are left to the check of the finished puzzle.
            _ => continue,
        };
        shortfall.total += miss;
        if shortfall.total > tolerated {
            return Ok(None);
        }
        if miss > most {
            (most, shortfall.worst) = (miss, Some((written.text.clone(), found)));
        }
    }
    Ok(Some(shortfall))
}

/// Falling short by a tenth counts 1. An excess counts by its root, since counts of routes run to millions.
/// The root is exact on every platform, which a logarithm is not.
fn miss(value: f64, [least, most]: [f64; 2]) -> f64 {
    if value < least {
        (least - value) * 10.0 / least.max(10.0)
    } else if value > most {
        ((value - most) * 10.0 / most.max(10.0)).sqrt().min(FAR)
    } else {
        0.0
    }
}

/// Refuses claims that contradict each other or the board.
pub fn check_possible(template: &Template) -> Result<(), Unmet> {
    let (order, geometry) = (template.order, template.board.geometry);
    let claims: Vec<_> =
        order.claims.iter().filter_map(|(claim, written)| Some((bounds(claim)?, &written.text))).collect();
    let floor = template.most_floor() as f64;
    for &((measure, [least, most]), spelled) in &claims {
        let name = measure.name();
        let size = [("rows", geometry.level_rows()), ("cols", geometry.cols), ("levels", geometry.levels())]
            .into_iter()
            .find(|size| size.0 == name);
        let is_within_floor =
            ["floor", "dead-ends", "reached", "regions", "largest-region", "traps"].contains(&name);
        let is_below_floor =
            !order.has_states && ["steps", "turns", "choices", "wrong-turns", "deepest"].contains(&name);
        let cause = match size {
            Some((_, size)) if !(least..=most).contains(&(size as f64)) => {
                Some(format!("the board has {size}"))
            }
            _ if is_within_floor && least > floor || is_below_floor && least >= floor => {
                Some(format!("at most {floor} cells can be floor"))
            }
            _ if !["cost", "farthest"].contains(&name) && least.ceil() > most => {
                Some(format!("`{name}` is a whole number"))
            }
            _ => None,
        };
        cause.map_or(Ok(()), |cause| Err(Unmet::Impossible(spelled.clone(), cause)))?;
        let clashes =
            |&&((other, [_, other_most]), _): &&((&Measure, [f64; 2]), _)| match (name, other.name()) {
                (_, "best-routes") if other_most == 0.0 && measure.needs_route() => true,
                ("turns", "steps") => least > 0.0 && least >= other_most,
                (_, other) => name == other && least > other_most,
            };
        claims
            .iter()
            .find(clashes)
            .map_or(Ok(()), |other| Err(Unmet::Clash([spelled.clone(), other.1.clone()])))?;
    }
    Ok(())
}
