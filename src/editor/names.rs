//! The names that an author chooses, and every place where each is written.

use super::document::Document;
use crate::base::span::Span;
use crate::language::import::Content;
use crate::language::syntax::{
    Expression, Form, Kind, LegendEntry, RuleLine, RuleWord, Statement, Term, Text,
};
use crate::model::puzzle::Holds;

/// Names of different sorts have nothing to do with each other, even if they are spelt alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// What a grid writes for a cell.
    Symbol,
    /// A counter, a `let` or a layout's number.
    Number,
    Piece,
    /// What a legend calls a kind of cell or a key.
    Kind,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub sort: Sort,
    pub name: String,
    /// The last symbol of a range such as `a..f`, or else the name again.
    pub last: String,
    /// In the document's whole text. A symbol may be quoted or repeated there.
    pub span: Span,
    pub is_definition: bool,
    /// The `puzzle` block that it stands in. Without one, it is shared.
    pub puzzle: Option<Span>,
}

impl Mention {
    pub fn is_of(&self, sort: Sort, name: &str) -> bool {
        let is_in_range = name.chars().count() == 1 && (&*self.name..=&*self.last).contains(&name);
        self.sort == sort && (self.name == name || is_in_range)
    }
}

/// Those of a document's statements, and of the texts that it uses. Cells are too many to be listed.
pub struct Mentions<'d> {
    document: &'d Document,
    list: Vec<Mention>,
    puzzle: Option<Span>,
}

impl<'d> Mentions<'d> {
    pub fn of(document: &'d Document) -> Self {
        let mut mentions = Self { document, list: Vec::new(), puzzle: None };
        mentions.add_statements(&document.used().statements);
        mentions.add_statements(document.statements());
        mentions
    }

    /// The name at an offset, or the one that ends there.
    pub fn at(&self, offset: usize) -> Option<Mention> {
        let listed = |offset| self.list.iter().find(|it| it.span.contains(offset)).cloned();
        let exactly = |offset| listed(offset).or_else(|| self.cell_at(offset));
        exactly(offset).or_else(|| exactly(offset.checked_sub(1)?))
    }

    /// The one in force where a name is mentioned. A later legend entry overrides an earlier one.
    pub fn definition(&self, of: &Mention) -> Option<&Mention> {
        let all = || self.list.iter().filter(|it| it.is_definition && it.is_of(of.sort, &of.name));
        let within = |puzzle| {
            let mut candidates = all().filter(|it| it.puzzle == puzzle);
            if of.sort == Sort::Symbol { candidates.next_back() } else { candidates.next() }
        };
        within(of.puzzle).or_else(|| within(None)).or_else(|| all().find(|_| of.puzzle.is_none()))
    }

    /// The puzzle that a name is private to. Once a shared statement has it, it is one name in all of them.
    pub fn home(&self, of: &Mention) -> Option<Span> {
        of.puzzle.filter(|_| !self.list.iter().any(|it| it.puzzle.is_none() && it.is_of(of.sort, &of.name)))
    }

    /// Every mention of a name that matters to the puzzle at `home`, or to any.
    pub fn named(&self, sort: Sort, name: &str, home: Option<Span>) -> Vec<Mention> {
        let matters = |puzzle: Option<Span>| home.is_none() || puzzle.is_none() || puzzle == home;
        let mut found: Vec<_> =
            self.list.iter().filter(|it| it.is_of(sort, name) && matters(it.puzzle)).cloned().collect();
        let maps = self.document.known().entries.iter().map(|entry| &entry.map);
        for map in maps.filter(|map| sort == Sort::Symbol && matters(self.puzzle_at(map.span.start))) {
            let symbol = name.parse().ok().or_else(|| map.legend.symbol_for(name));
            let cells =
                symbol.into_iter().flat_map(|symbol| map.cells_written_as(self.document.text(), symbol));
            found.extend(
                cells.filter_map(|(span, _)| Some(self.cell(name, Some(span).filter(|it| !it.is_empty())?))),
            );
        }
        found.sort_by_key(|it| it.span);
        found.dedup_by_key(|it| it.span);
        found
    }

    fn puzzle_at(&self, offset: usize) -> Option<Span> {
        self.document.statements_at(offset).find(|it| matches!(it.kind, Kind::Puzzle(..))).map(|it| it.span)
    }

    fn cell_at(&self, offset: usize) -> Option<Mention> {
        let (text, map) = (self.document.text(), &self.document.entry_at(offset)?.map);
        let (_, field) = map.field_at(text, offset)?;
        let Content::Symbol(symbol) = field.content else { return None };
        let name =
            if text[field.span].contains(symbol) { symbol.to_string() } else { text[field.span].to_owned() };
        Some(self.cell(&name, field.span))
    }

    fn cell(&self, name: &str, span: Span) -> Mention {
        let (name, last, puzzle) = (name.to_owned(), name.to_owned(), self.puzzle_at(span.start));
        Mention { sort: Sort::Symbol, name, last, span, is_definition: false, puzzle }
    }

    fn add(&mut self, sort: Sort, span: Span, is_definition: bool) {
        let name = self.document.whole_text()[span].to_owned();
        self.list.push(Mention { sort, last: name.clone(), name, span, is_definition, puzzle: self.puzzle });
    }

    fn add_symbols(&mut self, first: &Text, last: Option<&Text>, is_definition: bool) {
        let last = last.unwrap_or(first);
        let (name, last, span) = (first.value.clone(), last.value.clone(), first.span.to(last.span));
        self.list.push(Mention { sort: Sort::Symbol, name, last, span, is_definition, puzzle: self.puzzle });
    }

    fn add_statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            if let Some(query) = statement.query() {
                self.add_rule(query);
            }
            match &statement.kind {
                Kind::Puzzle(_, block) => {
                    self.puzzle = Some(statement.span);
                    self.add_statements(&block.content);
                    self.puzzle = None;
                }
                Kind::Figure(_, block) => self.add_statements(&block.content),
                Kind::Legend(block) => {
                    for entry in &block.content.entries {
                        self.add_entry(entry);
                    }
                }
                Kind::Rules(block) => {
                    for rule in &block.content {
                        self.add_rule(rule);
                    }
                }
                Kind::Layout(block) => {
                    for &part in &block.content.entries {
                        self.add_layout_part(part);
                    }
                }
                Kind::Fill(block) => {
                    for entry in &block.content.entries {
                        self.add_symbols(&entry.first, entry.last.as_ref(), false);
                    }
                }
                Kind::Icon(names, _) => {
                    for &name in names {
                        self.add_subject(name);
                    }
                }
                Kind::Word(name, _) => self.add_subject(*name),
                _ => {}
            }
        }
    }

    /// `icon` and `word` take a name of any sort, so it is listed as each, with the one that is defined first.
    fn add_subject(&mut self, name: Span) {
        let written = &self.document.whole_text()[name];
        let mut sorts = [Sort::Kind, Sort::Piece, Sort::Number];
        sorts.sort_by_key(|&sort| !self.list.iter().any(|it| it.is_definition && it.is_of(sort, written)));
        for sort in sorts {
            self.add(sort, name, false);
        }
    }

    fn add_entry(&mut self, entry: &LegendEntry) {
        for range in entry.symbols.iter().filter(|_| !entry.is_for_numbers) {
            self.add_symbols(&range.first, range.last.as_ref(), true);
        }
        if let Some(name) = entry.argument {
            self.add(Sort::Kind, name, true);
        }
        for &piece in &entry.pieces {
            self.add(Sort::Piece, piece, true);
        }
    }

    fn add_layout_part(&mut self, part: Span) {
        match Holds::named(&self.document.whole_text()[part]) {
            Holds::Number(_) => self.add(Sort::Number, part, true),
            Holds::Walls(count) => {
                self.add(Sort::Number, Span::new(part.end - 1 - count.len(), part.end - 1), false);
            }
            _ => {}
        }
    }

    fn add_rule(&mut self, rule: &RuleLine) {
        if let Some(name) = rule.name.filter(|name| !name.is_empty()) {
            match self.document.whole_text()[rule.head].parse() {
                Ok(RuleWord::Counter | RuleWord::Let) => self.add(Sort::Number, name, true),
                Ok(RuleWord::Set) => self.add(Sort::Number, name, false),
                Ok(RuleWord::Spread) => self.add(Sort::Kind, name, false),
                Ok(RuleWord::Drop) => self.add(Sort::Piece, name, true),
                Ok(RuleWord::Take | RuleWord::Push | RuleWord::Move | RuleWord::Play) => {
                    for &piece in &rule.pieces {
                        self.add(Sort::Piece, piece, false);
                    }
                }
                _ => {}
            }
        }
        for formula in [&rule.value, &rule.last_value, &rule.condition].into_iter().flatten() {
            self.add_formula(formula);
        }
    }

    fn add_formula(&mut self, formula: &Expression) {
        match &formula.form {
            Form::Number => {}
            Form::Word => self.add(Sort::Number, formula.span, false),
            Form::Holds(key) => self.add_kinds(std::slice::from_ref(key)),
            Form::Application(_, arguments) => {
                for argument in arguments {
                    self.add_formula(argument);
                }
            }
            Form::Field(inner, _) | Form::Negative(inner) | Form::Not(inner) => self.add_formula(inner),
            Form::If(parts) => {
                for part in &**parts {
                    self.add_formula(part);
                }
            }
            Form::Chain(first, rest) => {
                self.add_formula(first);
                for (_, operand) in rest {
                    self.add_formula(operand);
                }
            }
            Form::Is { subject, kinds, .. } => {
                self.add_formula(subject);
                // In `move is up`, the kind is none of the legend's.
                let term = self.document.whole_text()[subject.span].parse();
                if !matches!(term, Ok(Term::Move | Term::Last | Term::Turn)) {
                    self.add_kinds(kinds);
                }
            }
            Form::Has(cell, pieces) => {
                self.add_formula(cell);
                self.add_pieces(pieces);
            }
            Form::Count(pieces, kinds) | Form::AllOn(pieces, kinds) => {
                self.add_pieces(pieces);
                self.add_kinds(kinds);
            }
        }
    }

    fn add_pieces(&mut self, pieces: &[Span]) {
        for &piece in pieces {
            self.add(Sort::Piece, piece, false);
        }
    }

    fn add_kinds(&mut self, kinds: &[Text]) {
        for kind in kinds {
            if self.document.whole_text()[kind.span].starts_with('"') {
                self.add_symbols(kind, None, false);
            } else {
                self.add(Sort::Kind, kind.span, false);
            }
        }
    }
}
