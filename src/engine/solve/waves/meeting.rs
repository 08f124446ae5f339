use super::tracer::{Fork, Tracer};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::solve::Answer;
use crate::engine::space::Route;
use crate::model::board::tiles::flood;
use crate::model::board::{Bitmap, Cell, Spot, Step, Wave};
use crate::model::problem::Problem;

/// Two waves whose frontiers have just touched, so that their levels add up to the route's length.
pub struct Meeting<'a> {
    problem: &'a Problem,
    from_start: Wave,
    from_goals: Wave,
    /// The cells of `from_start` that lie on a shortest route.
    on_route: Bitmap,
}

impl<'a> Meeting<'a> {
    /// The rules are ignored.
    pub fn find(problem: &'a Problem, round: usize, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        // Each wave has four words a tile.
        budget.fits(9 * size_of_val(problem.board.open.tiles()) as u64)?;
        let wave = |ends: &[Cell]| {
            Wave::new(
                &problem.board.open,
                &ends.iter().map(|&end| problem.board.geometry.spot(end)).collect::<Vec<_>>(),
            )
        };
        let (from_start, from_goals) = (|| wave(&[problem.start]), || wave(&problem.goals));
        // Starting threads takes longer than solving a small maze.
        let (mut from_start, mut from_goals) = if problem.board.open.tiles().len() > round / 8 {
            let waves =
                rayon::scope(|_| approach(rayon::join(from_start, from_goals), problem, round, budget))?;
            let Some(waves) = waves else { return Ok(None) };
            waves
        } else {
            (from_start(), from_goals())
        };

        let mut has_met = touches(&from_start, &from_goals);
        while !has_met {
            let (narrow, wide) = if from_start.frontier().len() < from_goals.frontier().len() {
                (&mut from_start, &from_goals)
            } else {
                (&mut from_goals, &from_start)
            };
            if narrow.frontier().is_empty() {
                return Ok(None);
            }
            narrow.forget();
            narrow.advance();
            has_met = touches(narrow, wide);
        }

        let mut on_route = problem.board.open.empty_like();
        for part in from_start.frontier() {
            on_route.tiles_mut()[part.tile] |= part.cells & from_goals.reached(part.tile);
        }
        flood(&mut on_route, |tile| from_start.classes(tile));
        Ok(Some(Self { problem, from_start, from_goals, on_route }))
    }

    pub fn answer(self) -> Answer {
        let mut moves = Vec::with_capacity(self.length());
        let (end, fork) = self.follow(self.problem.board.geometry.spot(self.problem.start), &mut moves);
        Answer { route: self.route(moves, end), is_unique: fork.is_none() }
    }

    pub fn rival(self) -> Option<Route> {
        let mut moves = Vec::with_capacity(self.length());
        let fork = self.follow(self.problem.board.geometry.spot(self.problem.start), &mut moves).1?;
        moves.truncate(fork.steps);
        moves.push(fork.other);
        let (end, _) = self.follow(fork.cell.beside(fork.other), &mut moves);
        Some(self.route(moves, end))
    }

    fn route(&self, moves: Vec<Step>, end: Spot) -> Route {
        let geometry = self.problem.board.geometry;
        Route::ordinary(self.problem, geometry.steps_between_cells(moves).into(), geometry.nearest_cell(end))
    }

    fn length(&self) -> usize {
        self.from_start.level() + self.from_goals.level()
    }

    /// Completes `moves`, which lead to `cell` along a shortest route. Returns the goal it ends on.
    fn follow(&self, cell: Spot, moves: &mut Vec<Step>) -> (Spot, Option<Fork>) {
        let mut tracer = Tracer::new(cell, &self.on_route, self.problem.order, moves);
        let (middle, length) = (self.from_start.level(), self.length());
        tracer.walk(middle, |steps| {
            let next = self.from_start.class(steps + 1);
            move |tile| next(tile) & self.on_route.tiles()[tile]
        });
        tracer.walk(length, |steps| self.from_goals.class(length - steps - 1));
        (tracer.cell(), tracer.fork)
    }
}

/// Runs both waves in parallel rounds, and undoes the round in which they cross.
fn approach(
    (mut from_start, mut from_goals): (Wave, Wave),
    problem: &Problem,
    round: usize,
    budget: &Budget,
) -> Result<Option<(Wave, Wave)>, GaveUp> {
    let (start_tile, start_bit) = problem.board.open.address(problem.board.geometry.spot(problem.start));
    loop {
        budget.allows(0)?;
        rayon::join(|| from_start.run(round), || from_goals.run(round));
        // Until a wave has passed the other's source, its frontier crosses every shortest route.
        if touches(&from_goals, &from_start) || from_goals.reached(start_tile) & start_bit != 0 {
            from_start.rewind();
            from_goals.rewind();
            return Ok(Some((from_start, from_goals)));
        }
        if from_start.frontier().is_empty() || from_goals.frontier().is_empty() {
            return Ok(None);
        }
    }
}

fn touches(wave: &Wave, other: &Wave) -> bool {
    wave.frontier().iter().any(|part| part.cells & other.reached(part.tile) != 0)
}
