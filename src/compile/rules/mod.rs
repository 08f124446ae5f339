//! A `rules` block to a program: names are resolved, and types and terms checked, before any search.

mod expressions;
mod names;
mod repertoire;
mod spread;
mod tests_of_kinds;

use std::collections::HashMap;

pub use spread::respread;

use self::expressions::Type;
use self::names::{Declared, Reader};
use super::layout::constant;
use super::scope::Scope;
use super::{Context, SourceMap};
use crate::board::Step;
use crate::diagnostic::catalog::{self, LocatedCell, Noun};
use crate::diagnostic::{Diagnostic, Report};
use crate::legend::{Definition, Legend};
use crate::problem::{Load, Problem, Situation};
use crate::rules::{Clause, Counter, Formula, Program, Repertoire, Spread};
use crate::span::Span;
use crate::syntax::{Expression, RuleLine, RuleWord};

/// A fault that has been reported, here or where a name was declared.
struct Faulty;

struct Compiler<'a> {
    text: &'a str,
    legend: &'a Legend,
    /// Missing if it is faulty. The rules are checked all the same.
    grid: Option<&'a Problem>,
    repertoire: &'a Repertoire,
    report: &'a mut Report,
    names: HashMap<&'a str, Declared>,
    /// The legend's entries that some rule names.
    named_entries: Vec<&'a Definition>,
    program: Program,
    first_values: Vec<Formula>,
    /// The rules that may stand only once.
    singles: Vec<(RuleWord, Span)>,
}

impl Context<'_> {
    pub(super) fn add_rules(
        &mut self,
        grid: Option<Problem>,
        repertoire: Repertoire,
        scope: &Scope,
        map: &mut SourceMap,
    ) -> Option<Problem> {
        let Some(first) = scope.rule_lines().next() else { return grid };
        if scope.lost_layout {
            return None;
        }
        let text = self.text;
        let layout_names = scope.layout.iter().flat_map(|layout| layout.names());
        let numbers: Vec<_> = layout_names.zip(map.declarations.numbers.clone()).collect();
        let gives_number = |line: &RuleLine| {
            constant(text, line).is_some_and(|(name, _)| numbers.iter().any(|number| &text[number.0] == name))
        };
        let lines = || scope.rule_lines().filter(|line| !gives_number(line));
        let (compiled, is_sound) = self.report.watch(|report| {
            let mut compiler = Compiler {
                text,
                legend: &scope.legend,
                grid: grid.as_ref(),
                repertoire: &repertoire,
                report,
                names: HashMap::new(),
                named_entries: Vec::new(),
                program: Program { span: first.span, origin: scope.origin(), ..Program::default() },
                first_values: Vec::new(),
                singles: Vec::new(),
            };
            let faults = numbers
                .iter()
                .filter(|&&(name, value)| compiler.declare_number(name, value).is_err())
                .count()
                + lines().filter(|line| compiler.rule(line).is_err()).count();
            let spellings: Vec<_> =
                compiler.named_entries.iter().filter_map(|entry| entry.spelling.clone()).collect();
            let names: Vec<_> = compiler.names.values().filter_map(Declared::reading).collect();
            (faults == 0).then_some((compiler.program, compiler.first_values, spellings, names))
        });
        let (program, first_values, spellings, names) = compiled.filter(|_| is_sound)?;
        let is_read = |name| names.contains(&(name, true));
        let lets = numbers.iter().filter_map(|&(name, value)| {
            Some(format!("let {} = {}", &text[name], value.filter(|_| is_read(name))?))
        });
        map.declarations.rules = lets.chain(lines().map(|line| text[line.span].to_owned())).collect();
        for &(name, is_read) in names.iter().filter(|name| numbers.iter().all(|number| number.0 != name.0)) {
            if !map.span.covers(name) {
                *self.shared_names.entry(name).or_default() |= is_read;
            } else if !is_read {
                self.report.push(catalog::unread_name(text, name));
            }
        }
        // An entry that only a rule names must not override one that a cell uses.
        for spelling in spellings {
            if !map.declarations.legend.contains(&spelling) {
                map.declarations.legend.insert(0, spelling);
            }
        }

        let mut grid = grid?;
        (grid.rules.repertoire, grid.rules.program) = (repertoire, Some(program));
        begin(&mut grid, &first_values, text, map).map_err(|fault| self.report.push(*fault)).ok()?;
        Some(grid)
    }
}

/// Works out what is settled before the first move.
fn begin(
    grid: &mut Problem,
    first_values: &[Formula],
    text: &str,
    map: &SourceMap,
) -> Result<(), Box<Diagnostic>> {
    let geometry = grid.board.geometry;
    let locate = |cell| LocatedCell { position: geometry.position(cell), span: map.cell_span(text, cell) };
    let (Some(terrain), Some(mut program)) = (grid.rules.terrain.clone(), grid.rules.program.take()) else {
        return Ok(());
    };
    let nothing = Load::default();
    let situation = Situation::at(grid, &terrain, program.origin, &nothing, grid.start);
    for (counter, formula) in program.counters.iter_mut().zip(first_values) {
        counter.first = situation
            .number(formula)
            .map_err(|fault| catalog::faulty_rule(fault, locate(grid.start), None))?;
        if counter.first < 0 {
            return Err(catalog::negative_counter(counter.span, counter.first).into());
        }
    }
    grid.rules.program = Some(program);
    respread(grid).map_err(|(fault, cell)| catalog::faulty_rule(fault, locate(cell), None).into())
}

impl<'a> Compiler<'a> {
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
                    first: 0,
                    sets: Vec::new(),
                });
                self.first_values.push(first?);
            }
            RuleWord::Let => self.declare_let(name, line.value.as_ref().ok_or(Faulty)?)?,
            RuleWord::Set => {
                let (counter, clause) = (self.counter(name), self.clause(line, Reader::Move));
                self.program.counters[counter?].sets.push(clause?);
            }
            RuleWord::Forbid => {
                let condition = self.formula(line.value.as_ref(), Type::Condition, Reader::Move)?;
                self.program.forbids.push(Clause { span: line.span, amount: Formula::new(), condition });
            }
            RuleWord::Cost | RuleWord::Slide | RuleWord::Break => {
                let clause = self.clause(line, Reader::Move)?;
                let Program { costs, slides, breaks, .. } = &mut self.program;
                match word {
                    RuleWord::Cost => costs.push(clause),
                    RuleWord::Slide => slides.push(clause),
                    _ => breaks.push(clause),
                }
            }
            RuleWord::Finish => self.program.finish = Some(self.clause(line, Reader::Finish)?),
            RuleWord::Stride => self.program.stride = Some(self.clause(line, Reader::Stride)?),
            RuleWord::Facing => self.program.facing = Some((self.direction(name)?, line.span)),
            RuleWord::Spread => {
                let (source, condition) = (
                    self.legend_name(name),
                    self.formula(line.condition.as_ref(), Type::Condition, Reader::Spread),
                );
                self.program.spreads.push(Spread {
                    span: line.span,
                    name: source?.to_owned(),
                    condition: condition?,
                    arrivals: Default::default(),
                    last_arrival: 0,
                });
            }
            RuleWord::Action => self.declare_action(name)?,
            RuleWord::Leap => {}
            RuleWord::Euclidean => self.program.is_euclidean = true,
        }
        Ok(())
    }

    fn check_place(&mut self, word: RuleWord, line: &RuleLine) -> Result<(), Faulty> {
        let is_thin = self.grid.is_some_and(|grid| grid.board.geometry.has_thin_walls());
        if is_thin && matches!(word, RuleWord::Leap | RuleWord::Stride | RuleWord::Break) {
            return self.fail(catalog::rule_on_thin_walls(line.span));
        }
        if let Some(&(_, first)) = self.singles.iter().find(|single| single.0 == word) {
            return self.fail(catalog::duplicate_statement(
                line.head,
                first,
                &self.text[line.head].to_ascii_lowercase(),
            ));
        }
        self.singles.extend(
            matches!(word, RuleWord::Finish | RuleWord::Facing | RuleWord::Stride)
                .then_some((word, line.head)),
        );
        Ok(())
    }

    fn clause(&mut self, line: &RuleLine, reader: Reader) -> Result<Clause, Faulty> {
        let amount = self.formula(line.value.as_ref(), Type::Number, reader);
        let condition = self.formula(line.condition.as_ref(), Type::Condition, reader);
        Ok(Clause { span: line.span, amount: amount?, condition: condition? })
    }

    fn formula(
        &mut self,
        expression: Option<&Expression>,
        wanted: Type,
        reader: Reader,
    ) -> Result<Formula, Faulty> {
        expression
            .map_or(Ok(Formula::new()), |expression| Ok(self.expecting(expression, wanted, reader)?.code))
    }

    fn direction(&mut self, word: Span) -> Result<Step, Faulty> {
        match Step::named(&self.text[word]) {
            Some(step) => Ok(step),
            None => self.fail(catalog::unknown_name(
                self.text,
                word,
                Noun::Direction,
                &Step::STRAIGHT.map(Step::word),
            )),
        }
    }
}
