//! One puzzle as it is played: what each key does, and what the screen then shows.

use std::sync::atomic::Ordering;

use crossterm::event::KeyCode;

use crate::engine::budget::{Budget, GaveUp};
use crate::engine::session::{Choice, Session};
use crate::engine::solve::{Outcome, least_cost};
use crate::model::board::{Cell, Step, Tiling};
use crate::model::rules::Cost;
use crate::render::{RenderError, Scene, Terminal};

/// The search that judges a finished walk may take about a second.
const WORK_FOR_VERDICT: u64 = 60_000_000;
/// The maze keeps at least so many rows of a small screen.
const LEAST_ROWS: usize = 5;
const LINES_OF_NEWS: usize = 3;

pub struct Round<'a> {
    outcome: &'a Outcome,
    scene: Scene<'a>,
    session: Session<'a>,
    /// The cell of the piece that the next move is for.
    picked: Option<Cell>,
    /// The move that Enter makes.
    chosen: Option<Choice>,
    news: String,
}

impl<'a> Round<'a> {
    pub fn new(outcome: &'a Outcome, scene: Scene<'a>) -> Self {
        let session = Session::new(outcome.problem(), outcome.start());
        let picked = session.pieces().first().map(|body| body.cell);
        Self { outcome, scene, session, picked, chosen: None, news: String::new() }
    }

    pub fn log(&self) -> String {
        self.session.route().spelled(self.outcome.problem())
    }

    pub fn is_finished(&self) -> bool {
        self.session.is_finished()
    }

    pub fn say(&mut self, word: &str) {
        self.news = self.scene.words().get(word);
    }

    /// Those of the walker, or of the picked piece.
    fn offers(&mut self) -> Vec<Choice> {
        self.session.offers().into_iter().filter(|choice| choice.0 == self.picked).collect()
    }

    pub fn press(&mut self, key: KeyCode) {
        let (chosen, offers) = (self.chosen.take(), self.offers());
        if !self.is_finished() || matches!(key, KeyCode::Char('z' | 'r')) {
            self.news.clear();
        }
        match key {
            KeyCode::Char('z') => {
                let from = self.session.undo().map(|leg| leg.from);
                self.picked = self.picked.map(|picked| from.unwrap_or(picked));
                self.judge();
            }
            KeyCode::Char('r') => self.session.restart(),
            _ if self.is_finished() => {}
            KeyCode::Tab | KeyCode::BackTab => self.pick_next(key == KeyCode::Tab),
            KeyCode::Char(' ') => {
                let later = offers.iter().skip_while(|&&offer| Some(offer) != chosen).nth(1);
                self.chosen = later.or(offers.first()).copied();
                let word = self.chosen.map(|choice| self.scene.word_for_move(choice.1));
                self.news =
                    word.map(|word| self.scene.words().fill("play-chosen", &[&word])).unwrap_or_default();
            }
            KeyCode::Enter => self.go(chosen),
            KeyCode::Char(digit @ '1'..='9') => self.go(offers.get(digit as usize - '1' as usize).copied()),
            _ => self.go(self.step_for(key, &offers).map(|step| (self.picked, step))),
        }
        let cells: Vec<_> = self.session.pieces().iter().map(|body| body.cell).collect();
        self.picked = self.picked.filter(|cell| cells.contains(cell)).or(cells.first().copied());
    }

    fn pick_next(&mut self, is_forward: bool) {
        let mut cells: Vec<_> = self.session.pieces().iter().map(|body| body.cell).collect();
        if !is_forward {
            cells.reverse();
        }
        self.picked =
            cells.iter().skip_while(|&&cell| Some(cell) != self.picked).nth(1).or(cells.first()).copied();
    }

    /// The move that a key for moving means. It is the shortest one on offer that way, or else one that says why not.
    fn step_for(&self, key: KeyCode, offers: &[Choice]) -> Option<Step> {
        let geometry = self.outcome.problem().board.geometry;
        // Page Up and Page Down go along a diagonal if that is open, and otherwise to another level.
        let is_offered = |way: Step| offers.iter().any(|offer| offer.1.short() == way);
        let corner = |diagonal, rank| {
            geometry.upright_steps().nth(rank).filter(|_| !is_offered(diagonal)).unwrap_or(diagonal)
        };
        let way = match key {
            KeyCode::Up => Step::UP,
            KeyCode::Down => Step::DOWN,
            KeyCode::Left => Step::LEFT,
            KeyCode::Right => Step::RIGHT,
            KeyCode::Home => Step::UP_LEFT,
            KeyCode::End => Step::DOWN_LEFT,
            KeyCode::PageUp => corner(Step::UP_RIGHT, 0),
            KeyCode::PageDown => corner(Step::DOWN_RIGHT, 1),
            _ => return None,
        };
        if self.scene.steers() {
            return self.scene.turtles_step(way);
        }
        let steps = offers.iter().map(|offer| offer.1);
        if geometry.tiling() == Tiling::Square || !way.has_direction() {
            return steps.filter(|step| step.short() == way).min_by_key(|step| step.length()).or(Some(way));
        }
        // Where cells are not square, it is the open way that fits the key best.
        let (cell, (down, right)) = (self.session.cell(), way.delta());
        let fit = |step: Step| {
            let [x, y] = geometry.direction(cell, step.short());
            (x * right as f64 + y * down as f64) / (right as f64).hypot(down as f64)
        };
        let best = |steps: &mut dyn Iterator<Item = Step>| {
            let fitting = steps.filter(|&step| geometry.has_side(cell, step.short()) && fit(step) > 0.3);
            fitting.reduce(|best, step| if fit(step) > fit(best) + 1e-9 { step } else { best })
        };
        // A key that points straight at a side means that side, even if it is a wall.
        let straight = geometry.sides(cell).find(|&side| fit(side) > 0.95);
        let mut steps = steps.filter(|step| straight.is_none_or(|side| step.short() == side));
        best(&mut steps).or_else(|| best(&mut geometry.sides(cell)))
    }

    fn go(&mut self, choice: Option<Choice>) {
        let Some(choice) = choice else { return };
        match self.session.go(choice) {
            Ok(leg) => self.picked = self.picked.map(|_| leg.to),
            Err(obstacle) => self.news = self.scene.why_not(obstacle),
        }
        self.judge();
    }

    /// Says so if the puzzle is solved, or no move is left.
    fn judge(&mut self) {
        if self.is_finished() {
            let best = least_cost(self.outcome.problem(), &self.budget().for_work(WORK_FOR_VERDICT));
            self.say(match best {
                Ok(Some(best)) if best < self.session.route().cost() => "play-solved",
                Ok(Some(_)) => "play-perfect",
                _ => "play-done",
            });
        } else if self.session.offers().is_empty() {
            self.say("play-stuck");
        }
    }

    fn budget(&self) -> Budget {
        Budget { cancel: Default::default(), ..self.outcome.budget.with_own_tally() }
    }

    /// Searches until it is done, or `is_interrupted` says so. That may wait a moment.
    pub fn hint(&mut self, is_interrupted: &dyn Fn() -> bool) {
        let (budget, session) = (self.budget(), &mut self.session);
        let hint = std::thread::scope(|scope| {
            let search = scope.spawn(|| session.hint(&budget));
            // A quick search must not be ended by a key that was typed ahead.
            std::thread::sleep(std::time::Duration::from_millis(40));
            while !search.is_finished() {
                budget.cancel.fetch_or(is_interrupted(), Ordering::Relaxed);
            }
            search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        match hint {
            Ok(Some(choice @ (piece, step))) => {
                (self.picked, self.chosen) = (piece, Some(choice));
                self.news = self.scene.words().fill("play-try", &[&self.scene.word_for_move(step)]);
            }
            Ok(None) if self.is_finished() => self.say("play-done"),
            Ok(None) => self.say("play-hopeless"),
            Err(GaveUp::Cancelled) => self.news.clear(),
            Err(_) => self.say("play-too-hard"),
        }
    }

    /// `place` is which of how many puzzles it is.
    pub fn lines(
        &mut self,
        terminal: Terminal,
        [columns, rows]: [usize; 2],
        place: [usize; 2],
    ) -> Result<Vec<String>, RenderError> {
        let (terminal, offers) = (Terminal { columns, ..terminal }, self.offers());
        let (words, rules, route) = (self.scene.words(), &self.outcome.problem().rules, self.session.route());
        let title = self.scene.header.title.clone().or_else(|| self.outcome.puzzle.name.clone());
        let heading: Vec<_> =
            (place[1] > 1).then(|| format!("{}/{}", place[0], place[1])).into_iter().chain(title).collect();
        let spent = if rules.has_costs() { route.cost() } else { Cost::whole(route.steps().len() as u64) };
        let score = words
            .fill(if rules.has_costs() { "play-cost" } else { "play-steps" }, &[&rules.spell_cost(spent)]);
        let score = [score, self.scene.holdings(self.session.load())].into_iter().filter(|it| !it.is_empty());
        let offer = |(choice, number): (&Choice, usize)| {
            let (word, number) = (
                self.scene.word_for_move(choice.1),
                if number <= 9 { format!("{number}:\u{a0}") } else { String::new() },
            );
            let word = word.replace(' ', "\u{a0}");
            if Some(*choice) == self.chosen { format!("[{number}{word}]") } else { format!("{number}{word}") }
        };
        let help = [
            (self.is_finished() && place[0] < place[1]).then_some("keys-next"),
            Some(if self.is_finished() { "keys-finished" } else { "keys" }),
            self.picked.map(|_| "keys-pieces").filter(|_| !self.is_finished()),
            (place[1] > 1).then_some("keys-puzzles"),
        ];
        let mut above = terminal.paragraphs(&[heading.join(" · "), self.scene.aim()]);
        let below = terminal.paragraphs(&[
            score.collect::<Vec<_>>().join(" · "),
            if self.news.is_empty() { "\u{a0}".to_owned() } else { self.news.clone() },
            offers.iter().zip(1..).map(offer).collect::<Vec<_>>().join(" · "),
            help.into_iter().flatten().map(|word| words.get(word)).collect::<Vec<_>>().join(" "),
        ]);
        let room = rows.saturating_sub(above.len() + below.len()).max(LEAST_ROWS);
        let maze = terminal.window(&self.scene.as_played(&self.session, self.picked), room)?;
        // On a small screen, the aim gives way to the score and the news.
        above.truncate(rows.saturating_sub(maze.len() + LINES_OF_NEWS));
        Ok(above.into_iter().chain(maze).chain(below).take(rows).collect())
    }
}
