use super::{Formatter, INDENT};
use crate::base::span::{Span, line_end};
use crate::language::glossary::Place;
use crate::language::syntax::{
    Amounts, Block, Entries, Expectation, FillEntry, Kind, LegendEntry, Log, MoveEntry, Point, RuleLine,
    SettingLine, Statement, Text,
};

/// A block that fits in this many characters stays on one line.
const INLINE_WIDTH: usize = 72;

impl Formatter<'_> {
    pub(super) fn statements(
        &self,
        within: Span,
        statements: &[Statement],
        opening: Option<&str>,
    ) -> Vec<String> {
        self.stack(
            within,
            statements
                .iter()
                .map(|statement| (statement.span, self.with_comments_before_brace(statement)))
                .collect(),
            opening,
        )
    }

    fn with_comments_before_brace(&self, statement: &Statement) -> Vec<String> {
        let lines = self.statement(statement);
        let opening = Span::new(statement.span.start, statement.inside().unwrap_or(statement.span).start);
        let (Some((head, block)), [first, others @ ..]) =
            (lines[0].split_once(" {"), self.comments_in(opening))
        else {
            return lines;
        };
        let others = others.iter().map(|&comment| self.text[comment].trim_end().to_owned());
        let head = format!("{head} {}", self.text[*first].trim_end());
        [head]
            .into_iter()
            .chain(others)
            .chain([format!("{{{block}")])
            .chain(lines[1..].iter().cloned())
            .collect()
    }

    fn statement(&self, statement: &Statement) -> Vec<String> {
        let text = self.text;
        let keyword = text[statement.head(text)].to_ascii_lowercase();
        let point = |point: &Point| {
            let numbers: Vec<_> =
                point.level.iter().chain([&point.row, &point.col]).map(|it| &text[it.span]).collect();
            format!("({})", numbers.join(", "))
        };
        let rest = match &statement.kind {
            Kind::Grid(block) | Kind::Level(block) => {
                return self.body(&keyword, block.inside, |inside| self.grid_lines(inside, &block.content));
            }
            Kind::Walk(block) => return self.walk(block),
            Kind::Legend(block) => {
                let entries =
                    block.content.entries.iter().map(|entry| (entry.span, self.legend_entry(entry)));
                return self.list(&keyword, block.inside, entries.collect());
            }
            Kind::Style(block) => {
                let entries =
                    block.content.entries.iter().map(|setting| (setting.span, self.setting(setting)));
                return self.list(&keyword, block.inside, entries.collect());
            }
            Kind::Moves(block) => {
                let entry = |it: &MoveEntry| {
                    (it.span, format!("{} = {}", &text[it.word.span], self.words(it.meaning)))
                };
                return self.list(&keyword, block.inside, block.content.entries.iter().map(entry).collect());
            }
            Kind::Fill(block) => {
                let entry = |it: &FillEntry| {
                    let symbols = &text[it.first.span.to(it.last.as_ref().unwrap_or(&it.first).span)];
                    (
                        it.span,
                        format!(
                            "{symbols} = {}",
                            text[it.amount].replace(char::is_whitespace, "").to_ascii_lowercase()
                        ),
                    )
                };
                return self.list(&keyword, block.inside, block.content.entries.iter().map(entry).collect());
            }
            Kind::Layout(block) => return self.layout(block),
            Kind::Rules(block) => return self.rules(block),
            Kind::Figure(name, block) => return self.figure(&format!("figure {}", &text[*name]), block),
            Kind::Puzzle(name, block) => {
                return self.statements(
                    block.inside,
                    &block.content,
                    Some(&format!("puzzle {}", &text[*name])),
                );
            }
            Kind::Title(quoted) | Kind::Caption(quoted) | Kind::Use(quoted) => text[quoted.span].to_owned(),
            Kind::Start(at) | Kind::Goal(at) => point(at),
            Kind::GoalKeys => "keys".to_owned(),
            Kind::Origin(origin) => text[origin.span].to_owned(),
            Kind::Prefer(log) => self.words(log.span),
            Kind::Expect(Expectation::Claim(word, Some(range))) => {
                let name = Place::Claim.named(&text[*word]).map_or(&text[*word], |known| known.name());
                format!("{name} {}", range.spelled(text))
            }
            Kind::Expect(Expectation::Needs(name)) => format!("needs {}", &text[*name]),
            Kind::Expect(Expectation::Moves(log)) => format!("moves {}", self.words(log.span)),
            Kind::Expect(Expectation::Claim(word, None))
            | Kind::GoalRegion(word)
            | Kind::Starts(word)
            | Kind::Allow(word)
            | Kind::Board(word)
            | Kind::Rebuild(word)
            | Kind::Wrap(Some(word))
            | Kind::Diagonals(Some(word)) => text[*word].to_ascii_lowercase(),
            Kind::Icon(names, icon) => {
                names.iter().chain([&icon.span]).map(|&part| &text[part]).collect::<Vec<_>>().join(" ")
            }
            Kind::Backdrop(file) => text[file.span].to_owned(),
            Kind::Word(name, word) => format!("{} {}", &text[*name], &text[word.span]),
            Kind::Measure(line) => {
                let head =
                    format!("measure {} = {}", &text[line.name], text[line.total].to_ascii_lowercase());
                return self.with_query(&head, line.query.span);
            }
            Kind::Label(at, label, color) => self.joined([point(at)], [Some(label), color.as_ref()]),
            Kind::Note(at, note, side) => {
                let side = side.map(|side| format!(" {}", text[side].to_ascii_lowercase()));
                self.joined([point(at)], [Some(note), None]) + &side.unwrap_or_default()
            }
            Kind::Arrow(points, color, words) => {
                self.joined(points.iter().map(point), [color.as_ref(), words.as_ref()])
            }
            Kind::Shade(line) | Kind::Outline(line) => {
                let area = |(first, last): &(Point, Option<Point>)| {
                    [first].into_iter().chain(last).map(point).collect::<Vec<_>>().join("..")
                };
                let rest = self.joined(line.areas.iter().map(area), [Some(&line.color), line.name.as_ref()]);
                match &line.query {
                    Some(query) => return self.with_query(&format!("{keyword} {rest}"), query.span),
                    None => rest,
                }
            }
            Kind::Diagonals(None) | Kind::Wrap(None) | Kind::Bumps | Kind::Faulty(_) => return vec![keyword],
        };
        vec![format!("{keyword} {rest}")]
    }

    /// Some parts of a statement, and then its texts as they are written.
    fn joined(&self, parts: impl IntoIterator<Item = String>, texts: [Option<&Text>; 2]) -> String {
        let texts = texts.into_iter().flatten().map(|it| self.text[it.span].to_owned());
        parts.into_iter().chain(texts).collect::<Vec<_>>().join(" ")
    }

    /// A query that runs over several lines keeps its line breaks.
    fn with_query(&self, head: &str, query: Span) -> Vec<String> {
        let mut lines = self.continued_lines(query);
        lines[0].insert_str(0, &format!("{head} "));
        lines
    }

    fn continued_lines(&self, span: Span) -> Vec<String> {
        let mut lines = self.trimmed_lines(span);
        for line in lines[1..].iter_mut().filter(|line| !line.starts_with(')')) {
            line.insert_str(0, INDENT);
        }
        lines
    }

    fn words(&self, span: Span) -> String {
        self.text[span].split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn legend_entry(&self, entry: &LegendEntry) -> String {
        let symbols = entry.symbols.iter().map(|range| &self.text[range.span]).collect::<Vec<_>>().join(", ");
        let directions: Vec<_> = entry.directions.iter().map(|&word| &self.text[word]).collect();
        let words = [Some(directions.join("|")), entry.argument.map(|name| self.text[name].to_owned())];
        let argument: String =
            words.iter().flatten().filter(|it| !it.is_empty()).flat_map(|it| [" ", it]).collect();
        let measure = |it: &Amounts| {
            format!(
                " {} {}",
                self.text[it.word].to_ascii_lowercase(),
                &self.text[it.first.to(it.last.unwrap_or(it.first))]
            )
        };
        let measures: String = entry.measures.iter().map(measure).collect();
        let pieces: String = entry.pieces.iter().flat_map(|&name| [" with ", &self.text[name]]).collect();
        format!("{symbols} = {}{argument}{pieces}{measures}", self.text[entry.meaning].to_ascii_lowercase())
    }

    fn setting(&self, setting: &SettingLine) -> String {
        let values: Vec<_> = setting.values.iter().map(|value| &self.text[value.span]).collect();
        format!("{} = {}", self.text[setting.name].to_ascii_lowercase(), values.join(" "))
    }

    /// A block on one line, if it has no comments and fits.
    fn inline(&self, opening: &str, inside: Span, content: &str) -> Option<Vec<String>> {
        let line = if content.is_empty() {
            format!("{opening} {{ }}")
        } else {
            format!("{opening} {{ {content} }}")
        };
        (self.comments_in(inside).is_empty() && line.chars().count() <= INLINE_WIDTH).then(|| vec![line])
    }

    fn list(&self, keyword: &str, inside: Span, entries: Vec<(Span, String)>) -> Vec<String> {
        let joined = entries.iter().map(|(_, entry)| entry.as_str()).collect::<Vec<_>>().join(", ");
        self.inline(keyword, inside, &joined).unwrap_or_else(|| {
            self.stack(
                inside,
                entries.into_iter().map(|(span, entry)| (span, vec![entry])).collect(),
                Some(keyword),
            )
        })
    }

    /// Its line breaks stay, since a file that is written by it has them too.
    fn layout(&self, block: &Block<Entries<Span>>) -> Vec<String> {
        let share_line = |one: &Span, next: &Span| line_end(self.text, one.end) > next.start;
        let line = |words: &[Span]| {
            let spelled: Vec<_> = words.iter().map(|&word| &self.text[word]).collect();
            (words[0].to(words[words.len() - 1]), vec![spelled.join(" ")])
        };
        let lines: Vec<_> = block.content.entries.chunk_by(share_line).map(line).collect();
        let inline =
            if let [(_, only)] = &lines[..] { self.inline("layout", block.inside, &only[0]) } else { None };
        inline.unwrap_or_else(|| self.stack(block.inside, lines, Some("layout")))
    }

    /// One rule a line. One that runs over several keeps its line breaks.
    fn rules(&self, block: &Block<Vec<RuleLine>>) -> Vec<String> {
        let lines = |rule: &RuleLine| {
            let mut lines = self.continued_lines(rule.span);
            lines[0][..rule.head.len()].make_ascii_lowercase();
            lines
        };
        let rules: Vec<_> = block.content.iter().map(|rule| (rule.span, lines(rule))).collect();
        let inline = match &rules[..] {
            [] => self.inline("rules", block.inside, ""),
            [(_, only)] if only.len() == 1 => self.inline("rules", block.inside, &only[0]),
            _ => None,
        };
        inline.unwrap_or_else(|| self.stack(block.inside, rules, Some("rules")))
    }

    fn figure(&self, opening: &str, block: &Block<Vec<Statement>>) -> Vec<String> {
        let lines = self.statements(block.inside, &block.content, Some(opening));
        let inline = match &lines[..] {
            [_, _] => self.inline(opening, block.inside, ""),
            [_, only, _] => self.inline(opening, block.inside, only.trim_start()),
            _ => None,
        };
        inline.unwrap_or(lines)
    }

    fn walk(&self, block: &Block<Log>) -> Vec<String> {
        let lines = self.trimmed_lines(block.inside);
        let inline = (lines.len() <= 1).then(|| self.inline("walk", block.inside, &lines.concat())).flatten();
        inline.unwrap_or_else(|| self.body("walk", block.inside, |inside| self.trimmed_lines(inside)))
    }
}
