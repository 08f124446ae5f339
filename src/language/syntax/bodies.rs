//! Builds what stands inside `grid { }` and `walk { }`, or alone in a bare file.

use super::grammar::{Pair, Pairs, Rule};
use super::log::is_list_of_compass_points;
use super::{
    Builder, Element, GridBody, Literal, Log, LogPiece, LogSpelling, MovingAi, Refusal, is_separator,
    messages,
};
use crate::base::limits;
use crate::base::span::Span;

impl<'a> Builder<'a> {
    pub(super) fn grid_body(&mut self, pairs: Pairs<'a>) -> Result<GridBody, Refusal> {
        let mut body = GridBody::default();
        for pair in pairs {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::row | Rule::bare_row => body.rows.push(span),
                Rule::comment => self.comments.push(span),
                Rule::literal => body.literal = Some(self.literal(pair)?),
                _ => {}
            }
        }
        Ok(body)
    }

    pub(super) fn movingai(&mut self, pairs: Pairs<'a>) -> Result<MovingAi, Refusal> {
        let mut map = MovingAi {
            header: Span::default(),
            height: None,
            width: None,
            has_map_line: false,
            rows: Vec::new(),
        };
        if let Some(header) = pairs.peek() {
            map.header = self.span(&header);
            for line in header.into_inner() {
                map.has_map_line |= line.as_rule() == Rule::movingai_map;
                let parts: Vec<_> = line.into_inner().collect();
                match &parts[..] {
                    [_height, number] => map.height = Some(self.number(number)),
                    [number] => map.width = Some(self.number(number)),
                    _ => {}
                }
            }
        }
        map.rows = self.grid_body(pairs)?.rows;
        Ok(map)
    }

    fn literal(&mut self, pair: Pair<'a>) -> Result<Literal, Refusal> {
        let span = self.span(&pair).trim(self.text);
        let declared = pair.clone().into_inner().take_while(|part| part.as_rule() == Rule::dimension);
        let dimensions =
            declared.map(|part| part.into_inner().next().map(|size| self.number(&size))).collect();
        let mut balanced = true;
        let elements = self.elements(pair.into_inner(), 0, &mut balanced)?;
        Ok(Literal { span, dimensions, elements, balanced })
    }

    fn elements(
        &mut self,
        pairs: Pairs<'a>,
        depth: usize,
        balanced: &mut bool,
    ) -> Result<Vec<Element>, Refusal> {
        let mut elements = Vec::new();
        for pair in pairs {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::comment => self.comments.push(span),
                Rule::quoted => elements.push(Element::Quoted(Span::new(span.start + 1, span.end - 1))),
                Rule::bare_values => elements.push(Element::Values(span.trim_end(self.text, is_separator))),
                Rule::list => {
                    let inner = self.nested(pair, depth)?;
                    let closed = is_closed(&inner);
                    elements.push(Element::List(span, self.elements(inner, depth + 1, balanced)?));
                    // An inner bracket that is left open leaves the outer ones open too.
                    if !closed && std::mem::replace(balanced, false) {
                        self.report.push(messages::unclosed_bracket(self.text, span.start));
                    }
                }
                _ => {}
            }
        }
        Ok(elements)
    }

    pub(super) fn log(&mut self, span: Span, pairs: Pairs<'a>) -> Result<Log, Refusal> {
        let mut log = Log { span: span.trim(self.text), ..Log::default() };
        self.log_pieces(pairs, 0, &mut log)?;
        if is_list_of_compass_points(self.text, &log.pieces) {
            log.spelling = LogSpelling::CompassPoints;
        }
        Ok(log)
    }

    fn log_pieces(&mut self, pairs: Pairs<'a>, depth: usize, log: &mut Log) -> Result<(), Refusal> {
        for pair in pairs {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::comment => self.comments.push(span),
                Rule::run | Rule::bare_run => log.pieces.push(LogPiece::Run(span)),
                Rule::close_paren => log.pieces.push(LogPiece::Close(span)),
                Rule::stray_paren => {
                    log.broken = true;
                    self.report.push(messages::stray_closer(self.text, span));
                }
                Rule::group | Rule::bare_group => {
                    let inner = self.nested(pair, depth)?;
                    let closed = is_closed(&inner);
                    log.pieces.push(LogPiece::Open(Span::of_char(span.start, '(')));
                    self.log_pieces(inner, depth + 1, log)?;
                    if !closed {
                        log.broken = true;
                        self.report.push(messages::unclosed_bracket(self.text, span.start));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// What a bracket holds, unless it lies too deep to follow.
    fn nested(&self, bracket: Pair<'a>, depth: usize) -> Result<Pairs<'a>, Refusal> {
        if depth == limits::NESTING {
            return Err(messages::nested_too_deeply(Span::of_char(self.span(&bracket).start, '(')).into());
        }
        Ok(bracket.into_inner())
    }
}

fn is_closed(inner: &Pairs) -> bool {
    inner.clone().next_back().is_some_and(|last| last.as_rule() != Rule::unclosed)
}
