//! Says what is wrong with the stretches that the grammar could only skip.

use crate::language::glossary::{self, Place};
use strum::VariantNames;

use super::grammar::{self, ParseFailure, Rule};
use super::prose::is_prose;
use super::{Alphabet, Builder, Keyword, Kind, Statement, is_thin_edge, messages, narrowing};
use crate::base::diagnostic::closest;
use crate::base::span::{self, Span};
use crate::language::syntax::messages::Expected;

impl Builder<'_> {
    /// Reports the faulty statements of one block, and notes in each which keyword was meant.
    pub(super) fn explain_faults(&mut self, statements: &mut [Statement], stray_closes: &[Span]) {
        let has_body = statements
            .iter()
            .any(|it| matches!(it.kind, Kind::Grid(_) | Kind::Level(_) | Kind::Walk(_) | Kind::Puzzle(..)));
        let mut rows: Vec<Span> = Vec::new();
        let mut rows_are_adjacent = true;
        let mut previous_was_row = false;
        // A block whose opening is broken spills its content and its `}` into this one.
        let (mut spilling, mut spilled) = (false, false);
        let mut comment_end = 0;

        for statement in statements {
            let was_row = std::mem::take(&mut previous_was_row);
            let Kind::Faulty(_) = statement.kind else {
                spilled |= matches!(&statement.kind, Kind::Figure(_, block) | Kind::Puzzle(_, block) if !block.closed);
                spilling = false;
                continue;
            };
            let meant = if statement.span.start < comment_end {
                None
            } else if let Some(opener) = self.foreign_comment(statement.span).filter(|_| !spilling) {
                self.report.push(messages::foreign_comment_as_statement(self.text, opener));
                if &self.text[opener] == "/*" {
                    comment_end =
                        self.text[opener.end..].find("*/").map_or(usize::MAX, |at| opener.end + at + 1);
                }
                None
            } else if let Some(keyword) = self.explain_statement(statement) {
                spilling = keyword.opens_block() && !self.text[statement.span].ends_with('}');
                spilled |= spilling;
                Some(keyword)
            } else if spilling {
                None
            } else if let Some(escape) = self.text[statement.span].find('\x1b') {
                self.report
                    .push(messages::terminal_code(Span::of_char(statement.span.start + escape, '\x1b')));
                None
            } else if !was_row && self.is_unknown_statement(statement.span, has_body) {
                let word = self.text[statement.span].split_whitespace().next().unwrap_or_default();
                let word = Span::new(statement.span.start, statement.span.start + word.len());
                self.report.push(messages::unknown_keyword(self.text, word));
                self.block_meant_by(word)
            } else {
                rows_are_adjacent &= was_row || rows.is_empty();
                rows.push(statement.span);
                previous_was_row = true;
                Some(Keyword::Grid)
            };
            statement.kind = Kind::Faulty(meant);
        }

        if let (Some(&first), Some(&last)) = (rows.first(), rows.last()) {
            let is_array = self.text[first.to(last)].contains(['[', '=']);
            let is_log = self.is_log(first.to(last))
                || super::log::is_list_of_compass_points(self.text, &[super::LogPiece::Run(first.to(last))]);
            let block = if !is_array && is_log { Keyword::Walk } else { Keyword::Grid };
            let wrappable =
                (rows_are_adjacent && !has_body && stray_closes.is_empty()).then(|| first.to(last));
            self.report.push(messages::missing_block(
                self.text,
                first.first_line(self.text),
                block.word(),
                wrappable,
            ));
        } else if !spilled {
            self.report.extend(stray_closes.iter().map(|&close| messages::stray_closer(self.text, close)));
        }
    }

    /// The `/*`, or the `#` or `--` before words, with which a stretch begins.
    pub(super) fn foreign_comment(&self, stretch: Span) -> Option<Span> {
        let line = grammar::head(&self.text[stretch.first_line(self.text)], 256);
        // `#add` may begin a remark, but `#f60` and `#ffcccc` do not.
        let first = line.split([' ', '\t', ',', ';', '}']).next().unwrap_or_default();
        let is_colour = first.parse::<crate::model::puzzle::Color>().is_ok()
            && (first == line.trim_end()
                || first.len() > 6
                || first.contains(|it: char| it.is_ascii_digit()));
        let is_remark = |rest: &str| {
            let is_word =
                |word: &str| word.chars().all(char::is_alphanumeric) && is_prose(word, self.hints.is_symbol);
            !is_colour && !rest.contains('#') && rest.split([' ', ',', ':']).any(is_word)
        };
        let opens =
            |opener: &&str| line.strip_prefix(opener).is_some_and(|rest| *opener == "/*" || is_remark(rest));
        let length = ["/*", "#", "--"].into_iter().find(opens)?.len();
        Some(Span::new(stretch.start, stretch.start + length))
    }

    fn first_word(&self, line: Span) -> Span {
        let length = self.text[line].find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(line.len());
        Span::new(line.start, line.start + length)
    }

    /// Words, and not the declaration of an array or a row that has letters for cells.
    fn is_unknown_statement(&self, line: Span, has_body: bool) -> bool {
        let line = grammar::head(&self.text[line], 256);
        let is_native = |letter: char| {
            (self.hints.is_symbol)(letter) || letter.is_uppercase() && Alphabet::read(letter).is_some()
        };
        // Rows are packed or have one character a cell. With a body present, no rows are missing.
        let is_worded = line.contains(' ')
            && line.split(' ').any(|word| word.chars().filter(|it| it.is_alphabetic()).count() > 1);
        let is_declaration = line.contains('=') && grammar::matches(Rule::literal_head, &format!("{line} ["));
        (has_body || is_worded)
            && line.starts_with(char::is_alphabetic)
            && !is_declaration
            && !is_thin_edge(line)
            && is_prose(line, &is_native)
    }

    /// Reports a line that begins with a keyword, or nearly so, and returns that keyword.
    fn explain_statement(&mut self, statement: &Statement) -> Option<Keyword> {
        let word = self.first_word(statement.span);
        let rest = &self.text[Span::new(word.end, statement.span.end)];
        // `moves` without entries is another word for `walk`.
        if let Some(keyword) = self.text[word]
            .parse()
            .ok()
            .filter(|&it| it != Keyword::Moves || rest.contains('=') && rest.contains('{'))
        {
            if keyword == Keyword::Grid && rest.trim_start().starts_with('=') && rest.contains('[') {
                return None;
            }
            let line = statement.span.first_line(self.text);
            let claim = self.first_word(Span::new(word.end, line.end).trim(self.text));
            let is_claim = |known: &&str| known.eq_ignore_ascii_case(&self.text[claim]);
            let is_known = || {
                Place::Claim.names().iter().any(is_claim)
                    || self.text.contains(&format!("measure {}", &self.text[claim]))
            };
            if keyword == Keyword::Expect && !claim.is_empty() && !is_known() {
                self.report.push(messages::unknown_claim(self.text, claim, &Place::Claim.names()));
            } else if !self.explain_opening(keyword, word, line) {
                self.explain(
                    Rule::strict_statement,
                    keyword,
                    line,
                    narrowing::of_statement(&self.text[line]),
                );
            }
            return Some(keyword);
        }
        if let Some(meant) = Keyword::meant_by(&self.text[word])
            && rest.starts_with([':', '=', ' ', '(', '{'])
            && !(rest.contains('=') && rest.contains(['[', '{']))
        {
            if !self.explain_opening(meant, word, statement.span.first_line(self.text)) {
                self.report.push(messages::synonym_of_keyword(self.text, word, &meant.usage()));
            }
            return Some(meant);
        }
        let is_array =
            rest.split('{').next().is_some_and(|head| head.contains('[') || head.trim_end().ends_with('='));
        if let Some(block) = self
            .block_meant_by(word)
            .filter(|_| !is_array && word.len() > 2 && !self.text[word].chars().all(self.hints.is_symbol))
        {
            self.report.push(messages::unknown_keyword(self.text, word));
            return Some(block);
        }
        let meant = closest(&self.text[word], Keyword::VARIANTS).filter(|_| word.len() > 2)?;
        if self.text[word].chars().all(self.hints.is_symbol) || self.text[word].eq_ignore_ascii_case(meant) {
            return None;
        }
        self.report.push(messages::misspelt_keyword(self.text, word, meant));
        meant.parse().ok()
    }

    /// The statement in which a stray word has its place. A rule counts as a `use`, since it may declare any name.
    fn block_meant_by(&self, word: Span) -> Option<Keyword> {
        Some(match glossary::meant_anywhere(&self.text[word]).first()?.place {
            Place::Meaning | Place::Ground | Place::Piece => Keyword::Legend,
            Place::Rule | Place::RuleSet => Keyword::Use,
            Place::Board => Keyword::Board,
            Place::Statement
            | Place::Term
            | Place::Setting
            | Place::Layer
            | Place::Theme
            | Place::Claim
            | Place::Wrap => return None,
        })
    }

    pub(super) fn explain_entry(&mut self, keyword: Keyword, entry: Span) {
        let rule = match keyword {
            Keyword::Legend => Rule::strict_legend_entry,
            Keyword::Fill => Rule::strict_fill_entry,
            Keyword::Moves => Rule::strict_move_entry,
            _ => Rule::strict_setting,
        };
        self.explain(rule, keyword, entry, narrowing::of_entry(&self.text[entry], keyword));
    }

    /// Reports a block that opens with something other than a brace, and returns whether it does.
    fn explain_opening(&mut self, keyword: Keyword, word: Span, line: Span) -> bool {
        let opener = self.text[Span::new(word.end, line.end)].trim();
        let is_odd = keyword.opens_block() && matches!(opener, ":" | "：" | "[" | "(");
        if is_odd && !self.report.is_full() {
            let end = self.end_of_unbraced_block(line);
            self.report.push(messages::unbraced_block(self.text, keyword.word(), line, end));
        }
        is_odd
    }

    /// Where the lines after `opening` end: before an empty line, or a statement that is indented no further.
    fn end_of_unbraced_block(&self, opening: Span) -> usize {
        let indentation = |line: Span| line.start - span::line_start(self.text, line.start);
        let lines = span::lines(self.text, Span::new(opening.start, self.text.len()))
            .map(|line| line.trim(self.text));
        let content = lines.skip(1).take_while(|&line| {
            let is_statement =
                self.text[self.first_word(line)].parse::<Keyword>().is_ok() || &self.text[line] == "}";
            !(line.is_empty() || is_statement && indentation(line) <= indentation(opening))
        });
        content.last().unwrap_or(opening).end
    }

    fn explain(&mut self, rule: Rule, keyword: Keyword, line: Span, narrow: Option<String>) {
        if self.report.is_full() {
            return;
        }
        self.report.push(match grammar::parse(rule, &self.text[line]) {
            Err(ParseFailure::Expected { offset, rules }) => {
                let expected = expectations(&rules);
                let rest = Span::new(line.start + offset, line.end).trim(self.text);
                // A text or a colour may itself begin with `#`.
                let wants_value =
                    rules.iter().any(|rule| matches!(rule, Rule::string | Rule::color | Rule::value));
                // `#: wall` is an entry gone wrong, and no comment.
                let is_entry = self.text[line]
                    .strip_prefix('#')
                    .is_some_and(|rest| rest.trim_start().starts_with([':', '=', '-']))
                    || rule == Rule::strict_fill_entry && self.text[line].contains('=');
                let comment = (self.foreign_comment(line).filter(|_| !is_entry))
                    .or(self.foreign_comment(rest).filter(|it| it.len() > 1 || !wants_value));
                match comment {
                    Some(opener) => messages::foreign_comment(self.text, opener),
                    _ => {
                        let fault = messages::unexpected(
                            self.text,
                            rest,
                            &expected,
                            keyword.word(),
                            &keyword.usage(),
                        );
                        // Missing quotes have a fix of their own, which may be safe.
                        if fault.safe_fix().is_some() {
                            fault
                        } else {
                            messages::narrowed(fault, line, narrow)
                        }
                    }
                }
            }
            // Only a block inside one that cannot hold it is faulty and yet well formed.
            _ => messages::misplaced_block(self.first_word(line), keyword.word()),
        });
    }
}

pub(super) fn expectations(rules: &[Rule]) -> Vec<Expected> {
    let mut expected = Vec::new();
    for found in rules.iter().filter_map(|&rule| describe(rule)) {
        expected.extend((!expected.contains(&found)).then_some(found));
    }
    // Whatever can begin an expression says no more than that.
    if expected.contains(&Expected::Expression) {
        expected.retain(|it| !matches!(it, Expected::Number | Expected::Name | Expected::Token("(")));
    }
    expected
}

/// What a rule matches. Rules that only group others are left out.
fn describe(rule: Rule) -> Option<Expected> {
    Some(match rule {
        Rule::string => Expected::Text,
        Rule::number | Rule::integer | Rule::decimal | Rule::claimed => Expected::Number,
        Rule::name
        | Rule::word
        | Rule::kind
        | Rule::piece
        | Rule::way
        | Rule::key_name
        | Rule::field_name => Expected::Name,
        Rule::expression
        | Rule::query
        | Rule::conjunction
        | Rule::negation
        | Rule::comparison
        | Rule::sum
        | Rule::product
        | Rule::signed
        | Rule::access
        | Rule::op_minus => Expected::Expression,
        Rule::op_or
        | Rule::op_and
        | Rule::op_is
        | Rule::op_has
        | Rule::op_compare
        | Rule::op_add
        | Rule::op_multiply => Expected::Operator,
        Rule::kw_when => Expected::Token("when"),
        Rule::total => Expected::Token("count"),
        Rule::kw_on => Expected::Token("on"),
        Rule::kw_then => Expected::Token("then"),
        Rule::kw_else => Expected::Token("else"),
        Rule::color => Expected::Color,
        Rule::value => Expected::Value,
        Rule::symbol | Rule::symbols | Rule::legend_entry | Rule::move_entry => Expected::Symbol,
        Rule::setting => Expected::Setting,
        Rule::meaning | Rule::deed => Expected::Meaning,
        Rule::claim => Expected::Claim,
        Rule::inline_log => Expected::Moves,
        Rule::kw_keys => Expected::Token("keys"),
        Rule::kw_several => Expected::Token("several"),
        Rule::kw_none => Expected::Token("none"),
        Rule::kw_region => Expected::Region,
        Rule::kw_rest => Expected::Token("rest"),
        Rule::kw_cost => Expected::Token("cost"),

        Rule::kw_moves => Expected::Token("moves"),
        Rule::open => Expected::Token("{"),
        Rule::open_paren => Expected::Token("("),
        Rule::close_paren => Expected::Token(")"),
        Rule::comma => Expected::Token(","),
        Rule::equals => Expected::Token("="),
        Rule::dots => Expected::Token(".."),
        Rule::line_end => Expected::LineEnd,
        _ => return None,
    })
}
