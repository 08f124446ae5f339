//! What a word in a rule refers to, and which rules may read it.

use strum::VariantNames;

use super::typed::{NamedCell, Reader, Topic, Typed};
use super::{Compiler, Faulty};
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::language::compile::messages;
use crate::language::legend::{EntrySubject, Meaning};
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{Expression, Form, RuleWord, Term, Text, diagonal};
use crate::model::rules::{AddedMove, Op};

pub struct Declared {
    span: Span,
    referent: Referent,
    is_read: bool,
}

enum Referent {
    Counter(usize),
    Let(Typed),
    Cell(NamedCell),
    /// A layout's number, in a puzzle that no layout has read.
    Unset,
    /// Its declaration has been reported, so its uses are not.
    Faulty,
}

impl Declared {
    /// Where it is declared, and whether anything reads it.
    pub fn reading(&self) -> Option<(Span, bool)> {
        (!matches!(self.referent, Referent::Faulty)).then_some((self.span, self.is_read))
    }
}

impl<'a> Compiler<'a> {
    /// Takes the name that a faulty rule may have meant to declare.
    pub(super) fn excuse(&mut self, head: Span, name: Span) {
        if !matches!(self.text[head].parse(), Ok(word) if !matches!(word, RuleWord::Counter | RuleWord::Let))
        {
            self.names.entry(&self.text[name]).or_insert(Declared {
                span: name,
                referent: Referent::Faulty,
                is_read: false,
            });
        }
    }

    pub(super) fn declare_counter(&mut self, name: Span, index: usize) -> Result<(), Faulty> {
        self.declare(name, Referent::Counter(index))
    }

    pub(super) fn declare_number(&mut self, name: Span, value: Option<i64>) -> Result<(), Faulty> {
        self.declare(
            name,
            value.map_or(Referent::Unset, |value| Referent::Let(Typed::number(Op::Number(value)))),
        )
    }

    pub(super) fn declare_let(&mut self, name: Span, value: &Expression) -> Result<(), Faulty> {
        let referent = if self.is_cell(value) {
            self.named_cell(value, Reader::Let).map(Referent::Cell)
        } else {
            self.typed(value, Reader::Let).map(Referent::Let)
        };
        let outcome = referent.as_ref().map(drop).map_err(|_| Faulty);
        self.declare(name, referent.unwrap_or(Referent::Faulty)).and(outcome)
    }

    fn is_cell(&self, expression: &Expression) -> bool {
        match (&expression.form, self.names.get(&self.text[expression.span])) {
            (Form::Word, Some(declared)) => matches!(declared.referent, Referent::Cell(_)),
            (Form::Word, None) => self.term(expression).is_some_and(Term::is_cell),
            (Form::Application(function, _), _) => self.text[*function].parse() == Ok(Term::Cell),
            _ => false,
        }
    }

    /// The term that an expression is, unless an author's name wins over it.
    pub(super) fn term(&self, expression: &Expression) -> Option<Term> {
        let word = &self.text[expression.span];
        let is_own = self.names.get(word).is_some_and(|it| !matches!(it.referent, Referent::Faulty));
        word.parse().ok().filter(|_| matches!(expression.form, Form::Word) && !is_own)
    }

    /// The cell that a `let` of that name stands for, if there is one.
    pub(super) fn declared_cell(&mut self, name: Span, reader: Reader) -> Option<Result<NamedCell, Faulty>> {
        let Declared { referent: Referent::Cell(cell), is_read, .. } =
            self.names.get_mut(&self.text[name])?
        else {
            return None;
        };
        *is_read = true;
        let cell = cell.clone();
        Some(self.check_reads(name, &cell.reads(), reader).map(|()| cell))
    }

    /// `reads` are those of the `let` of that name.
    fn check_reads(&mut self, name: Span, reads: &[(Topic, Span)], reader: Reader) -> Result<(), Faulty> {
        match reads.iter().find(|(topic, _)| !reader.can_read(*topic)) {
            Some(&(_, term)) => {
                self.fail(messages::unreadable_term(self.text, name, Some(term), reader.rule()))
            }
            None => reads.iter().try_for_each(|&read| self.check_beside_play(read, name, reader)),
        }
    }

    fn declare(&mut self, span: Span, referent: Referent) -> Result<(), Faulty> {
        let name = &self.text[span];
        let words = [
            &Term::RESERVED[..],
            &RuleWord::RESERVED,
            &Term::CELL_KINDS,
            &Term::MOVE_KINDS,
            &Term::TURN_KINDS,
            &Term::RESERVED_FIELDS,
        ];
        if let Some(first) = self.names.get(name).map(|first| first.span) {
            return self.fail(messages::duplicate_name(self.text, span, first, "value"));
        }
        let is_reserved = words.concat().iter().any(|word| word.eq_ignore_ascii_case(name));
        let referent = if is_reserved { Referent::Faulty } else { referent };
        self.names.insert(name, Declared { span, referent, is_read: false });
        if is_reserved { self.fail(messages::reserved_name(self.text, span)) } else { Ok(()) }
    }

    pub(super) fn declare_action(&mut self, span: Span) -> Result<(), Faulty> {
        let name = &self.text[span];
        let is_taken = Term::MOVE_KINDS.iter().any(|kind| kind.eq_ignore_ascii_case(name))
            || name.eq_ignore_ascii_case("j")
            || diagonal(&format!("[{name}]")).is_some()
            || matches!(AddedMove::named(name), AddedMove::Leap { .. });
        if is_taken { self.fail(messages::action_reads_as_move(self.text, span)) } else { Ok(()) }
    }

    /// The counter that a `set` is for.
    pub(super) fn counter(&mut self, name: Span) -> Result<usize, Faulty> {
        match self.names.get(&self.text[name]) {
            Some(Declared { referent: Referent::Counter(index), .. }) => Ok(*index),
            Some(Declared { referent: Referent::Faulty, .. }) => Err(Faulty),
            Some(&Declared { span, .. }) => self.fail(messages::let_is_no_counter(self.text, name, span)),
            None => {
                let counters: Vec<_> =
                    self.program.counters.iter().map(|counter| counter.name.as_str()).collect();
                self.fail(unknown_name(self.text, name, Noun::Counter, &counters))
            }
        }
    }

    /// The counter or the `let` of that name, if there is one.
    pub(super) fn declared(&mut self, name: Span, reader: Reader) -> Option<Result<Typed, Faulty>> {
        let declared = self.names.get_mut(&self.text[name])?;
        declared.is_read = true;
        Some(match &declared.referent {
            &Referent::Counter(index) => {
                self.read(Topic::Walker, name, reader, Typed::number(Op::Counter(index)))
            }
            Referent::Let(typed) => {
                let typed = typed.clone();
                self.check_reads(name, &typed.reads, reader).map(|()| typed)
            }
            Referent::Cell(_) => self.fail(messages::cell_as_value(self.text, name)),
            Referent::Unset => self.fail(messages::unset_number(self.text, name)),
            Referent::Faulty => Err(Faulty),
        })
    }

    pub(super) fn read(
        &mut self,
        topic: Topic,
        term: Span,
        reader: Reader,
        mut typed: Typed,
    ) -> Result<Typed, Faulty> {
        self.check_readable(topic, term, reader)?;
        typed.reads.push((topic, term));
        Ok(typed)
    }

    pub(super) fn check_readable(&mut self, topic: Topic, term: Span, reader: Reader) -> Result<(), Faulty> {
        if !reader.can_read(topic) {
            return self.fail(messages::unreadable_term(self.text, term, None, reader.rule()));
        }
        self.check_beside_play((topic, term), term, reader)
    }

    pub(super) fn unknown_word<T>(&mut self, word: Span) -> Result<T, Faulty> {
        let mut own: Vec<_> = self.names.keys().copied().collect();
        own.sort_unstable();
        let is_kind = self.legend_names().any(|name| name == &self.text[word])
            || Term::CELL_KINDS
                .iter()
                .chain(&Term::MOVE_KINDS)
                .chain(&Term::TURN_KINDS)
                .any(|kind| *kind == &self.text[word]);
        self.fail(if self.piece_names().contains(&&self.text[word]) {
            messages::piece_as_value(self.text, word)
        } else if is_kind {
            messages::kind_as_value(self.text, word)
        } else {
            unknown_name(self.text, word, Noun::Name, &[&own, Term::VARIANTS].concat())
        })
    }

    pub(super) fn legend_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.legend.entries_from(0).filter_map(|entry| entry.name.as_deref())
    }

    /// Whether the legend has that name, even if no cell has.
    pub(super) fn find_legend_name(&mut self, name: &str) -> bool {
        let before = self.named_entries.len();
        self.named_entries
            .extend(self.legend.entries_from(0).find(|entry| entry.name.as_deref() == Some(name)));
        self.named_entries.len() > before
    }

    pub(super) fn legend_name(&mut self, name: Span) -> Result<&'a str, Faulty> {
        if self.find_legend_name(&self.text[name]) {
            return Ok(&self.text[name]);
        }
        self.unknown_in_legend(name, Noun::CellKind, &self.legend_names().collect::<Vec<_>>())
    }

    pub(super) fn unknown_in_legend<T>(
        &mut self,
        name: Span,
        noun: Noun,
        known: &[&str],
    ) -> Result<T, Faulty> {
        self.fail_unless_legend_is_faulty(messages::not_in_legend(self.text, name, noun, known))
    }

    /// A faulty entry may have been meant to give the name that is unknown.
    pub(super) fn fail_unless_legend_is_faulty<T>(&mut self, fault: Diagnostic) -> Result<T, Faulty> {
        if self.legend.incomplete || self.legend.entries_from(0).any(|entry| entry.meaning == Meaning::Faulty)
        {
            Err(Faulty)
        } else {
            self.fail(fault)
        }
    }

    pub(super) fn holding(&mut self, key: &Text) -> Result<Op, Faulty> {
        let mut keys = self.legend.entries_from(0).filter(|entry| entry.meaning == Meaning::Key);
        let symbols = key.value.chars().take(1).flat_map(|symbol| symbol.to_uppercase().chain([symbol]));
        let entry = keys.find(|entry| {
            let is_named = |symbol| {
                entry.subject != EntrySubject::Symbols
                    || entry.name.is_some()
                    || entry.symbols.contains(&symbol)
            };
            symbols.clone().any(|symbol| is_named(symbol) && entry.lock_name(symbol) == key.value)
        });
        let Some(entry) = entry else {
            let keys = self.legend.entries_from(0).filter(|entry| entry.meaning == Meaning::Key);
            let names: Vec<_> = keys.map(|entry| entry.lock_name(*entry.symbols.start())).collect();
            return self.unknown_in_legend(
                key.span,
                Noun::Key,
                &names.iter().map(String::as_str).collect::<Vec<_>>(),
            );
        };
        self.named_entries.push(entry);
        self.program.key_names.push(key.value.clone());
        Ok(Op::Holds(self.program.key_names.len() - 1))
    }
}
