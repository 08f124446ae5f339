//! A `rules` block to a program: names are resolved, and types and terms checked, before any search.

mod clashes;
mod expressions;
mod names;
mod pieces;
mod play;
mod queries;
mod repertoire;
mod tests_of_kinds;

use std::collections::HashMap;

use crate::language::compile::messages;
use crate::language::syntax::messages::unknown_name;
use crate::model::board::{Step, Tiling};
use crate::model::rules::{Counter, Effect, Formula, Program, Repertoire, Rule};

mod typed;

use self::names::Declared;
use self::typed::{Reader, Type};
use super::layout::constant;
use super::scope::Scope;
use super::{Context, SourceMap};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::Span;
use crate::language::compile::messages::LocatedCell;
use crate::language::legend::{Definition, Legend};
use crate::language::syntax::messages::Noun;
use crate::language::syntax::{Expression, RuleLine, RuleWord};
use crate::model::problem::Problem;

/// A fault that has been reported, here or where a name was declared.
struct Faulty;

struct Compiler<'a> {
    text: &'a str,
    legend: &'a Legend,
    has_thin_walls: bool,
    /// The `board` statement, if there is one.
    board: Option<(Tiling, Span)>,
    /// `None` where the rules are checked without a grid.
    has_levels: Option<bool>,
    repertoire: &'a Repertoire,
    report: &'a mut Report,
    names: HashMap<&'a str, Declared>,
    /// The legend's entries that some rule names.
    named_entries: Vec<&'a Definition>,
    /// The pieces that `drop` rules name.
    dropped: Vec<&'a str>,
    program: Program,
    /// The `play` rule, wherever it stands among the others.
    play: Option<&'a RuleLine>,
    /// The rules that may stand only once.
    singles: Vec<(RuleWord, Span)>,
}

impl Context<'_> {
    pub(super) fn add_rules(
        &mut self,
        problem: Option<Problem>,
        repertoire: Repertoire,
        scope: &Scope,
        map: &mut SourceMap,
    ) -> Option<Problem> {
        let Some(first) = scope.rule_lines().next() else {
            self.check_clashes(scope, map).then_some(())?;
            self.survey_without_rules(scope, map);
            let mut problem = problem?;
            return bind(&mut problem, self.text, map)
                .map_err(|fault| self.report.push(*fault))
                .ok()
                .map(|()| problem);
        };
        if scope.lost.layout || scope.lost.rules || !self.check_clashes(scope, map) {
            return None;
        }
        let text = self.text;
        let layout_names = scope.layout.iter().flat_map(|layout| layout.names());
        let numbers: Vec<_> = layout_names.zip(map.declarations.numbers.clone()).collect();
        let gives_number = |line: &RuleLine| {
            constant(text, line).is_some_and(|(name, _)| numbers.iter().any(|number| &text[number.0] == name))
        };
        let lines = || scope.rule_lines().filter(|line| !gives_number(line));
        let drops = lines().filter(|line| text[line.head].parse() == Ok(RuleWord::Drop));
        let (compiled, is_sound) = self.report.watch(|report| {
            let mut compiler = Compiler {
                has_thin_walls: problem.as_ref().is_some_and(|it| it.board.geometry.has_thin_walls()),
                dropped: drops.filter_map(|line| Some(&text[line.name?])).collect(),
                program: Program::new(first.span, scope.origin()),
                ..Compiler::new(text, scope, map, &repertoire, report)
            };
            let faults = numbers
                .iter()
                .filter(|&&(name, value)| compiler.declare_number(name, value).is_err())
                .count()
                + lines().filter(|line| compiler.rule(line).is_err()).count()
                + usize::from(compiler.check_steering(scope).is_err());
            let spellings: Vec<_> = compiler
                .named_entries
                .iter()
                .filter(|entry| !is_spare(entry, &compiler.program, problem.as_ref()))
                .filter_map(|entry| entry.written())
                .collect();
            let program = compiler.program.clone();
            map.survey = compiler.survey(scope, self.shared_figures.queries());
            let names: Vec<_> = compiler.names.values().filter_map(Declared::reading).collect();
            (faults == 0).then_some((program, spellings, names))
        });
        let (program, spellings, names) = compiled.filter(|_| is_sound)?;
        let is_read = |name| names.contains(&(name, true));
        let lets = numbers.iter().filter_map(|&(name, value)| {
            Some((name, format!("let {} = {}", &text[name], value.filter(|_| is_read(name))?)))
        });
        map.declarations.rules =
            lets.chain(lines().map(|line| (line.span, text[line.span].to_owned()))).collect();
        for &(name, is_read) in names.iter().filter(|name| numbers.iter().all(|number| number.0 != name.0)) {
            if !map.span.covers(name) {
                *self.shared_names.entry(name).or_default() |= is_read;
            } else if !is_read {
                self.report.push(messages::unread_name(text, name));
            }
        }
        // An entry that only a rule names must not override one that a cell uses.
        for spelling in spellings {
            if !map.declarations.legend.contains(&spelling) {
                map.declarations.legend.insert(0, spelling);
            }
        }

        let mut problem = problem?;
        if let Some(play) = scope.play().filter(|_| !program.has(Effect::Finish)) {
            self.report.push(messages::play_needs_finish(play.head));
            return None;
        }
        problem.rules.repertoire = repertoire;
        problem.rules.set_program(program);
        bind(&mut problem, text, map).map_err(|fault| self.report.push(*fault)).ok()?;
        Some(problem)
    }

    pub(super) fn survey_without_rules(&mut self, scope: &Scope, map: &mut SourceMap) {
        if !scope.lost.layout && !scope.lost.rules {
            let repertoire = Repertoire::default();
            let mut compiler = Compiler::new(self.text, scope, map, &repertoire, self.report);
            let names = scope.layout.iter().flat_map(|layout| layout.names());
            for (name, &value) in
                names.zip(&map.declarations.numbers).filter(|_| scope.queries().next().is_some())
            {
                _ = compiler.declare_number(name, value);
            }
            map.survey = compiler.survey(scope, self.shared_figures.queries());
        }
    }
}

fn bind(problem: &mut Problem, text: &str, map: &SourceMap) -> Result<(), Box<Diagnostic>> {
    let geometry = problem.board.geometry;
    let locate = |cell| LocatedCell { position: geometry.position(cell), span: map.cell_span(text, cell) };
    problem.bind().map_err(|(fault, cell)| messages::faulty_rule(fault, locate(cell), None))?;
    for start in
        problem.start_cells().take(if problem.rules.program.counters.is_empty() { 0 } else { usize::MAX })
    {
        let values =
            problem.counters_at(start).map_err(|fault| messages::faulty_rule(fault, locate(start), None))?;
        if let Some((counter, first)) = problem.rules.program.counters.iter().zip(values).find(|it| it.1 < 0)
        {
            return Err(messages::negative_counter(counter.span, first).into());
        }
    }
    Ok(())
}

impl<'a> Compiler<'a> {
    fn new(
        text: &'a str,
        scope: &'a Scope,
        map: &SourceMap,
        repertoire: &'a Repertoire,
        report: &'a mut Report,
    ) -> Self {
        let (names, named_entries, dropped, singles) = Default::default();
        Self {
            text,
            legend: &scope.legend,
            has_thin_walls: false,
            board: scope.board,
            has_levels: map.lattice.map(|it| it.has_levels()),
            repertoire,
            report,
            names,
            named_entries,
            dropped,
            program: Program::without_rules(scope.origin()),
            singles,
            play: scope.play(),
        }
    }

    fn fail<T>(&mut self, fault: Diagnostic) -> Result<T, Faulty> {
        self.report.push(fault);
        Err(Faulty)
    }

    fn rule(&mut self, line: &'a RuleLine) -> Result<(), Faulty> {
        let name = line.name.unwrap_or(line.head);
        let Some(word) = line.word else {
            // `fuel = 3` has no word before its name.
            self.excuse(line.head, if name.is_empty() { line.head } else { name });
            return Err(Faulty);
        };
        self.check_place(word, line)?;
        match word {
            RuleWord::Counter => {
                let first = self.formula(line.value.as_ref(), Type::Number, Reader::Counter);
                self.declare_counter(name, self.program.counters.len())?;
                self.program.counters.push(Counter {
                    name: self.text[name].to_owned(),
                    span: line.span,
                    first: first.as_ref().cloned().unwrap_or_default(),
                });
                first?;
            }
            RuleWord::Let => self.declare_let(name, line.value.as_ref().ok_or(Faulty)?)?,
            RuleWord::Set => {
                let (counter, formulas) = (self.counter(name), self.formulas(line, Reader::Effect));
                self.add(line, Effect::Set(counter?), formulas?);
            }
            RuleWord::Forbid => {
                let condition = self.formula(line.value.as_ref(), Type::Condition, Reader::Move)?;
                self.add(line, Effect::Forbid, [Formula::default(), condition]);
            }
            RuleWord::Cost => self.add_usual(line, Effect::Cost, Reader::Effect)?,
            RuleWord::Slide => self.add_usual(line, Effect::Slide, Reader::Move)?,
            RuleWord::Glide => self.add_usual(line, Effect::Glide, Reader::Glide)?,
            RuleWord::Break => self.add_usual(line, Effect::Break, Reader::Move)?,
            RuleWord::Finish => self.add_usual(line, Effect::Finish, Reader::Finish)?,
            RuleWord::Wall => self.add_usual(line, Effect::Wall, Reader::Wall)?,
            RuleWord::Lose => self.add_usual(line, Effect::Lose, Reader::Lose)?,
            RuleWord::Take => self.add_at_place(line, Effect::Remove)?,
            RuleWord::Drop => {
                self.check_no_shape(line).and_then(|()| self.add_at_place(line, Effect::Drop))?;
            }
            RuleWord::Play => self.add_play(line)?,
            RuleWord::Push => self.add_push(line)?,
            RuleWord::Move => self.check_no_shape(line).and_then(|()| self.add_mover(line))?,
            RuleWord::Stride => {
                self.add_usual(line, Effect::Stride, Reader::Stride)?;
                if line.last_value.is_some() {
                    let most = self.formula(line.last_value.as_ref(), Type::Number, Reader::Stride)?;
                    self.add(line, Effect::StrideUpTo, [most, Formula::default()]);
                }
            }
            RuleWord::Facing => self.program.facing = Some((self.direction(name)?, line.span)),
            RuleWord::Spread => {
                let (source, condition) = (
                    self.legend_name(name),
                    self.formula(line.condition.as_ref(), Type::Condition, Reader::Spread),
                );
                self.add(
                    line,
                    Effect::Spread(self.program.spread_names.len()),
                    [Formula::default(), condition?],
                );
                self.program.spread_names.push(source?.to_owned());
            }
            RuleWord::Action => self.declare_action(name)?,
            RuleWord::Leap | RuleWord::Steer => {}
            RuleWord::Euclidean => self.program.is_euclidean = true,
        }
        Ok(())
    }

    fn check_steering(&mut self, scope: &Scope) -> Result<(), Faulty> {
        let head = |word| scope.rule_lines().find(|line| line.word == Some(word)).map(|line| line.head);
        let Some(steer) = head(RuleWord::Steer) else { return Ok(()) };
        match (self.program.facing, head(RuleWord::Facing)) {
            (Some((heading, _)), _) if heading.is_straight() => Ok(()),
            // That rule has been reported.
            (None, Some(_)) => Err(Faulty),
            (facing, _) => self.fail(messages::steer_needs_facing(steer, facing.map(|it| it.1))),
        }
    }

    fn tiling(&self) -> Tiling {
        self.board.map_or(Tiling::Square, |board| board.0)
    }

    /// `word` is a rule or a term that speaks of headings or of straight lines.
    fn check_straight_lines(&mut self, word: Span) -> Result<(), Faulty> {
        if self.tiling().has_straight_lines() {
            Ok(())
        } else {
            self.fail(messages::needs_straight_lines(self.text, word, self.board))
        }
    }

    fn check_place(&mut self, word: RuleWord, line: &RuleLine) -> Result<(), Faulty> {
        if self.tiling() != Tiling::Square
            && matches!(word, RuleWord::Leap | RuleWord::Euclidean | RuleWord::Steer | RuleWord::Play)
        {
            return self.fail(messages::needs_square_board(
                line.span,
                &self.text[line.head].to_ascii_lowercase(),
                self.board,
            ));
        }
        if matches!(
            word,
            RuleWord::Facing | RuleWord::Slide | RuleWord::Stride | RuleWord::Push | RuleWord::Glide
        ) {
            self.check_straight_lines(line.head)?;
        }
        if self.has_thin_walls && matches!(word, RuleWord::Leap | RuleWord::Stride | RuleWord::Break) {
            return self.fail(messages::rule_on_thin_walls(line.span));
        }
        if let Some(&(_, first)) = self.singles.iter().find(|single| single.0 == word) {
            return self.fail(messages::duplicate_statement(
                line.head,
                first,
                &self.text[line.head].to_ascii_lowercase(),
            ));
        }
        self.singles.extend(
            matches!(word, RuleWord::Facing | RuleWord::Stride | RuleWord::Glide | RuleWord::Play)
                .then_some((word, line.head)),
        );
        Ok(())
    }

    fn add(&mut self, line: &RuleLine, effect: Effect, [amount, condition]: [Formula; 2]) {
        self.program.add(Rule { span: line.span, effect, amount, condition });
    }

    /// Adds a rule of the form `WORD [AMOUNT] [when CONDITION]`.
    fn add_usual(&mut self, line: &RuleLine, effect: Effect, reader: Reader) -> Result<(), Faulty> {
        self.formulas(line, reader).map(|formulas| self.add(line, effect, formulas))
    }

    /// The amount and the condition.
    fn formulas(&mut self, line: &RuleLine, reader: Reader) -> Result<[Formula; 2], Faulty> {
        let amount = self.formula(line.value.as_ref(), Type::Number, reader);
        let condition = self.formula(line.condition.as_ref(), Type::Condition, reader);
        Ok([amount?, condition?])
    }

    fn formula(
        &mut self,
        expression: Option<&Expression>,
        wanted: Type,
        reader: Reader,
    ) -> Result<Formula, Faulty> {
        expression.map_or(Ok(Formula::default()), |expression| {
            Ok(self.expecting(expression, wanted, reader)?.tree.into())
        })
    }

    fn direction(&mut self, word: Span) -> Result<Step, Faulty> {
        let headings = match self.tiling() {
            Tiling::Hex => [&[Step::LEFT, Step::RIGHT][..], &Step::DIAGONAL].concat(),
            _ => [Step::STRAIGHT, Step::DIAGONAL].concat(),
        };
        let names: Vec<_> = headings.iter().map(|step| step.word()).collect();
        match names.iter().position(|name| name.eq_ignore_ascii_case(&self.text[word])) {
            Some(index) => Ok(headings[index]),
            None => self.fail(unknown_name(self.text, word, Noun::Direction, &names)),
        }
    }
}

/// Whether the rules can do without a legend entry, since cells of the grid already have its names.
fn is_spare(entry: &Definition, program: &Program, problem: Option<&Problem>) -> bool {
    let kinds = problem
        .and_then(|problem| problem.rules.terrain.as_ref())
        .map_or(&[][..], |terrain| terrain.drawn_kinds());
    let tests_symbols = program.tested_symbols().next().is_some();
    let has_name = entry.name.is_none() || kinds.iter().any(|kind| kind.name == entry.name);
    let has_piece = entry.piece.is_none() || kinds.iter().any(|kind| kind.piece == entry.piece);
    entry.meaning != crate::language::legend::Meaning::Key
        && entry.name.as_ref().or(entry.piece.as_ref()).is_some()
        && !tests_symbols
        && has_name
        && has_piece
}
