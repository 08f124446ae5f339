//! Builds statements from their pairs.

use super::grammar::{Pair, Pairs, Rule};
use super::{
    Amounts, Block, Builder, ClaimedRange, Entries, Expectation, FillEntry, Keyword, Kind, LegendEntry, Log,
    MarkingLine, MeasureLine, MoveEntry, Point, Refusal, SettingLine, Statement, SymbolRange, Text, messages,
};
use crate::base::span::Span;

impl<'a> Builder<'a> {
    pub(super) fn statements(
        &mut self,
        pairs: impl IntoIterator<Item = Pair<'a>>,
    ) -> Result<Vec<Statement>, Refusal> {
        let mut statements = Vec::new();
        let mut stray_closes = Vec::new();
        for pair in pairs {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::comment => self.comments.push(span),
                Rule::stray_close => stray_closes.push(span),
                Rule::EOI => {}
                _ => statements.push(Statement { span: span.trim(self.text), kind: self.kind(pair)? }),
            }
        }
        self.explain_faults(&mut statements, &stray_closes);
        Ok(statements)
    }

    fn kind(&mut self, pair: Pair<'a>) -> Result<Kind, Refusal> {
        let rule = pair.as_rule();
        let span = self.span(&pair);
        let mut parts = pair.into_inner();
        Ok(match rule {
            Rule::title => Kind::Title(self.text_of(&next(&mut parts))),
            Rule::caption => Kind::Caption(self.text_of(&next(&mut parts))),
            Rule::use_of => Kind::Use(self.text_of(&next(&mut parts))),
            Rule::start if is_next(&parts, Rule::open_paren) => Kind::Start(self.point(&mut parts)),
            Rule::start => Kind::Starts(self.span(&next(&mut parts))),
            Rule::goal if is_next(&parts, Rule::kw_keys) => Kind::GoalKeys,
            Rule::goal if !is_next(&parts, Rule::open_paren) => {
                Kind::GoalRegion(self.span(&next(&mut parts)))
            }
            Rule::goal => Kind::Goal(self.point(&mut parts)),
            Rule::origin => Kind::Origin(self.number(&next(&mut parts))),
            Rule::prefer => Kind::Prefer(self.inline_log(&next(&mut parts))?),
            Rule::expect => Kind::Expect(self.expectation(parts)?),
            Rule::allow => Kind::Allow(self.span(&next(&mut parts))),
            Rule::diagonals => Kind::Diagonals(parts.next().map(|name| self.span(&name))),
            Rule::label => {
                let (point, text) = (self.point(&mut parts), self.text_of(&next(&mut parts)));
                Kind::Label(point, text, parts.next().map(|color| self.text_of(&color)))
            }
            Rule::note => {
                let (point, text) = (self.point(&mut parts), self.text_of(&next(&mut parts)));
                Kind::Note(point, text, parts.next().map(|side| self.span(&side)))
            }
            Rule::pointer => {
                let points =
                    std::iter::from_fn(|| is_next(&parts, Rule::open_paren).then(|| self.point(&mut parts)))
                        .collect();
                let color = is_next(&parts, Rule::color).then(|| self.text_of(&next(&mut parts)));
                Kind::Arrow(points, color, parts.next().map(|text| self.text_of(&text)))
            }
            Rule::icon => {
                let text = parts.next_back().expect("an icon ends with its text");
                Kind::Icon(parts.map(|name| self.span(&name)).collect(), self.text_of(&text))
            }
            Rule::backdrop => Kind::Backdrop(self.text_of(&next(&mut parts))),
            Rule::wording => Kind::Word(self.span(&next(&mut parts)), self.text_of(&next(&mut parts))),
            Rule::shade => Kind::Shade(self.marking(parts, Keyword::Shade)),
            Rule::outline => Kind::Outline(self.marking(parts, Keyword::Outline)),
            Rule::own_measure => {
                let [name, _equals, total, query] = std::array::from_fn(|_| self.span(&next(&mut parts)));
                Kind::Measure(MeasureLine { name, total, query: self.query(query, Keyword::Measure) })
            }
            Rule::grid => Kind::Grid(self.block(span, parts, |this, _, pairs| this.grid_body(pairs))?),
            Rule::level => Kind::Level(self.block(span, parts, |this, _, pairs| this.grid_body(pairs))?),
            Rule::board => Kind::Board(self.span(&next(&mut parts))),
            Rule::wrap => Kind::Wrap(parts.next().map(|name| self.span(&name))),
            Rule::walk => Kind::Walk(self.block(span, parts, |this, inside, pairs| this.log(inside, pairs))?),
            Rule::legend => Kind::Legend(self.block(span, parts, |this, _, pairs| {
                Ok(this.entries(Keyword::Legend, pairs, Self::legend_entry))
            })?),
            Rule::moves => Kind::Moves(self.block(span, parts, |this, _, pairs| {
                Ok(this.entries(Keyword::Moves, pairs, Self::move_entry))
            })?),
            Rule::fill => Kind::Fill(self.block(span, parts, |this, _, pairs| {
                Ok(this.entries(Keyword::Fill, pairs, Self::fill_entry))
            })?),
            Rule::rebuild => Kind::Rebuild(self.span(&next(&mut parts))),
            Rule::bumps => Kind::Bumps,
            Rule::rules => Kind::Rules(self.block(span, parts, |this, _, pairs| Ok(this.rule_lines(pairs)))?),
            Rule::layout => {
                let is_closed = parts.clone().next_back().is_some_and(|last| last.as_rule() == Rule::close);
                Kind::Layout(
                    self.block(span, parts, |this, _, pairs| Ok(this.layout_parts(pairs, is_closed)))?,
                )
            }
            Rule::style => Kind::Style(self.block(span, parts, |this, _, pairs| {
                Ok(this.entries(Keyword::Style, pairs, Self::setting))
            })?),
            Rule::figure | Rule::puzzle => {
                let name = self.span(&next(&mut parts));
                let block = self.block(span, parts, |this, _, pairs| this.statements(pairs))?;
                if rule == Rule::figure { Kind::Figure(name, block) } else { Kind::Puzzle(name, block) }
            }
            _ => Kind::Faulty(None),
        })
    }

    fn marking(&mut self, mut parts: Pairs<'a>, keyword: Keyword) -> MarkingLine {
        let mut areas = Vec::new();
        while is_next(&parts, Rule::open_paren) {
            let first = self.point(&mut parts);
            let last = is_next(&parts, Rule::dots).then(|| {
                parts.next();
                self.point(&mut parts)
            });
            areas.push((first, last));
        }
        let color = self.text_of(&next(&mut parts));
        let name = is_next(&parts, Rule::string).then(|| self.text_of(&next(&mut parts)));
        let query = parts.next().map(|query| self.query(self.span(&query), keyword));
        MarkingLine { areas, color, name, query }
    }

    /// Takes the braces off `parts`, and reads what is between them with `content`.
    fn block<T>(
        &mut self,
        statement: Span,
        mut parts: Pairs<'a>,
        content: impl FnOnce(&mut Self, Span, Pairs<'a>) -> Result<T, Refusal>,
    ) -> Result<Block<T>, Refusal> {
        while is_next(&parts, Rule::comment) {
            self.comments.push(self.span(&next(&mut parts)));
        }
        let open = self.span(&next(&mut parts));
        let end = parts.next_back().expect("the grammar ends every block");
        let closed = end.as_rule() == Rule::close;
        let inside = Span::new(open.end, self.span(&end).start);
        if !closed {
            let last = Span::new(open.start, inside.end).trim(self.text).end;
            self.report.push(messages::unclosed_block(self.text, statement.to(open), last));
        }
        Ok(Block { inside, closed, content: content(self, inside, parts)? })
    }

    fn entries<T>(
        &mut self,
        keyword: Keyword,
        pairs: Pairs<'a>,
        entry: fn(&Self, Pair<'a>) -> T,
    ) -> Entries<T> {
        let mut list = Entries { entries: Vec::new(), incomplete: false };
        for pair in pairs {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::comment => self.comments.push(span),
                Rule::faulty_entry | Rule::faulty_legend_entry => {
                    list.incomplete = true;
                    self.explain_entry(keyword, span.trim(self.text));
                }
                _ => list.entries.push(entry(self, pair)),
            }
        }
        list
    }

    /// A block that is not closed has swallowed other statements, which are no further fault.
    pub(super) fn layout_parts(&mut self, pairs: Pairs<'a>, is_closed: bool) -> Entries<Span> {
        let mut parts = Entries { entries: Vec::new(), incomplete: !is_closed };
        for pair in pairs {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::comment => self.comments.push(span),
                Rule::word | Rule::walls_part => parts.entries.push(span),
                Rule::EOI => {}
                _ if parts.incomplete => {}
                _ => {
                    parts.incomplete = true;
                    self.report.push(messages::not_a_layout_part(self.text, span));
                }
            }
        }
        parts
    }

    fn legend_entry(&self, pair: Pair<'a>) -> LegendEntry {
        let span = self.span(&pair);
        let mut parts = pair.into_inner();
        let is_for_numbers = is_next(&parts, Rule::kw_numbers);
        let before_equals = parts.by_ref().take_while(|part| part.as_rule() != Rule::equals);
        let symbols = before_equals.map(|range| self.symbol_range(&range)).collect();
        let meaning = self.span(&next(&mut parts));
        let directions = is_next(&parts, Rule::directions).then(|| next(&mut parts).into_inner());
        let directions = directions.into_iter().flatten().map(|word| self.span(&word)).collect();
        let argument = is_next(&parts, Rule::name).then(|| self.span(&next(&mut parts)));
        let (pieces, measures): (Vec<_>, Vec<_>) = parts.partition(|part| part.as_rule() == Rule::with_piece);
        let pieces = pieces.into_iter().flat_map(Pair::into_inner).map(|name| self.span(&name)).collect();
        let measures = measures.into_iter().map(|measure| {
            let spans: Vec<_> = measure.into_inner().map(|part| self.span(&part)).collect();
            Amounts { word: spans[0], first: spans[1], last: spans.get(3).copied() }
        });
        LegendEntry {
            span,
            symbols,
            meaning,
            directions,
            argument,
            is_for_numbers,
            measures: measures.collect(),
            pieces,
        }
    }

    fn symbol_range(&self, range: &Pair<'a>) -> SymbolRange {
        let mut ends = range.clone().into_inner().filter(|part| part.as_rule() == Rule::symbol);
        let first = self.text_of(ends.next().as_ref().unwrap_or(range));
        SymbolRange { span: self.span(range), first, last: ends.next().map(|last| self.text_of(&last)) }
    }

    fn move_entry(&self, pair: Pair<'a>) -> MoveEntry {
        let span = self.span(&pair);
        let mut parts = pair.into_inner();
        let is_for_numbers = is_next(&parts, Rule::kw_numbers);
        let [word, _equals, meaning] = std::array::from_fn(|_| next(&mut parts));
        MoveEntry { span, word: self.text_of(&word), is_for_numbers, meaning: self.span(&meaning) }
    }

    fn fill_entry(&self, pair: Pair<'a>) -> FillEntry {
        let (span, mut parts) = (self.span(&pair), pair.into_inner());
        let first = self.text_of(&next(&mut parts));
        let last = (next(&mut parts).as_rule() == Rule::dots).then(|| {
            let [last, _equals] = std::array::from_fn(|_| next(&mut parts));
            self.text_of(&last)
        });
        let least = next(&mut parts);
        let most = parts.last().unwrap_or_else(|| least.clone());
        let counts = (least.as_rule() == Rule::number).then(|| [self.number(&least), self.number(&most)]);
        FillEntry { span, first, last, amount: self.span(&least).to(self.span(&most)), counts }
    }

    fn setting(&self, pair: Pair<'a>) -> SettingLine {
        let span = self.span(&pair);
        let mut parts = pair.into_inner();
        let name = self.span(&next(&mut parts));
        SettingLine { span, name, values: parts.skip(1).map(|value| self.text_of(&value)).collect() }
    }

    fn expectation(&mut self, mut parts: Pairs<'a>) -> Result<Expectation, Refusal> {
        let first = next(&mut parts);
        Ok(match first.as_rule() {
            Rule::needed => Expectation::Needs(self.span(&first)),
            Rule::kw_moves => Expectation::Moves(self.inline_log(&next(&mut parts))?),
            _ => {
                let parts: Vec<_> = parts.collect();
                let number = |part: &Pair| (part.as_rule() == Rule::claimed).then(|| self.span(part));
                let range = parts.first().zip(parts.last()).map(|(first, last)| ClaimedRange {
                    span: self.span(first).to(self.span(last)),
                    least: number(first),
                    most: number(last),
                });
                Expectation::Claim(self.span(&first), range)
            }
        })
    }

    fn inline_log(&mut self, pair: &Pair<'a>) -> Result<Log, Refusal> {
        let (span, outer_base) = (self.span(pair), self.base);
        let pairs = self.pairs(Rule::bare_log, span)?;
        let log = self.log(span, pairs);
        self.base = outer_base;
        log
    }

    fn point(&self, parts: &mut Pairs<'a>) -> Point {
        let [open, first, _comma, second, after] = std::array::from_fn(|_| next(parts));
        let (level, row, col, close) = match after.as_rule() {
            Rule::comma => (Some(self.number(&first)), second, next(parts), next(parts)),
            _ => (None, first, second, after),
        };
        Point {
            span: self.span(&open).to(self.span(&close)),
            level,
            row: self.number(&row),
            col: self.number(&col),
        }
    }

    pub(super) fn text_of(&self, pair: &Pair<'a>) -> Text {
        let written = pair.as_str();
        let value = match written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(quoted) => {
                quoted.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join(r"\")
            }
            None => written.to_owned(),
        };
        Text { span: self.span(pair), value }
    }
}

fn next<'a>(parts: &mut Pairs<'a>) -> Pair<'a> {
    parts.next().expect("the grammar gives a statement all its parts")
}

fn is_next(parts: &Pairs, rule: Rule) -> bool {
    parts.peek().is_some_and(|pair| pair.as_rule() == rule)
}
