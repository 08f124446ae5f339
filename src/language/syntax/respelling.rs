//! A faulty line as its author would have written it, had they known the spelling.
//!
//! Each habit from another language suggests a rewriting, which counts only if the grammar accepts it.

use super::grammar::{self, Rule};
use super::{Keyword, RuleWord, Term};
use crate::language::glossary::Place;
use crate::language::syntax::messages::{Respelling, ascii_twin, meaning_for};
use crate::model::board::Tiling;

/// No one types a longer line by hand.
const LONGEST: usize = 400;

/// `line` begins with the keyword, or with a word that stands for it.
pub fn of_statement(line: &str, keyword: Keyword) -> Option<Respelling> {
    // A block that goes on below is judged by its first line.
    let is_sound = |it: &str| is_sound(it) || it.ends_with('{') && is_sound(&format!("{it}}}"));
    respell(line, narrowed(line, |_| true), is_sound, |line| {
        let rest = line.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', ':', '=']);
        let words: Vec<_> = rest.split([' ', ':', '=']).filter(|word| !word.is_empty()).collect();
        let numbers: Vec<_> = rest.split(|it| " ,;()[]{}".contains(it)).filter(|it| !it.is_empty()).collect();
        let is_claim = |word: &str| Place::Claim.names().iter().any(|claim| claim.eq_ignore_ascii_case(word));
        let rest = match (keyword, &words[..], &numbers[..]) {
            (Keyword::Start | Keyword::Goal, _, [row, col]) => format!("({row}, {col})"),
            (Keyword::Title | Keyword::Caption | Keyword::Use, [_, ..], _)
                if !rest.contains(['"', '\'', '“', '‘']) =>
            {
                format!("\"{rest}\"")
            }
            (Keyword::Puzzle | Keyword::Figure, ..) => match rest.split('"').collect::<Vec<_>>()[..] {
                ["", name, block] => format!("{}{block}", name.replace(' ', "-")),
                _ => rest.to_owned(),
            },
            (Keyword::Grid, ..) if rest.starts_with('"') && rest.ends_with('{') => {
                return Some(format!("title {}; grid {{", rest.trim_end_matches([' ', '{'])));
            }
            (Keyword::Grid, [board, "{"], _) if board.parse::<Tiling>().is_ok() => {
                return Some(format!("board {board}; grid {{"));
            }
            (Keyword::Expect, [claim, ..], _) if is_claim(claim) => words.join(" "),
            (Keyword::Expect, [number, claim], _) if is_claim(claim) => format!("{claim} {number}"),
            (Keyword::Expect | Keyword::Diagonals, ..) => return None,
            _ if keyword.opens_block() && !rest.is_empty() && !rest.contains('{') => format!("{{ {rest} }}"),
            _ => rest.to_owned(),
        };
        Some(format!("{} {rest}", keyword.word()))
    })
}

/// A line such as `portal T`, which belongs in a legend.
pub fn of_stray_entry(line: &str) -> Option<Respelling> {
    let entry = of_entry(line, Keyword::Legend)?.text;
    let is_entry = entry.rsplit(' ').next().is_some_and(|meaning| meaning_for(meaning).is_some());
    is_entry.then(|| Respelling { text: format!("legend {{ {entry} }}"), is_only_narrowed: false })
}

/// An entry of a `legend` or a `style`.
pub fn of_entry(entry: &str, block: Keyword) -> Option<Respelling> {
    // A legend's own symbols may be full-width.
    let narrow =
        narrowed(entry, |it| block == Keyword::Style || "＝，、".contains(it) && !entry.starts_with(it));
    let is_sound = |it: &str| is_sound(&format!("{} {{ {it}\n}}", block.word()));
    respell(entry, narrow, is_sound, |entry| {
        let first = entry.chars().next()?.len_utf8();
        if entry[first..].trim_end_matches(';').contains(';') {
            return Some(format!(
                "{}{}",
                &entry[..first],
                entry[first..].trim_end_matches(';').replace(';', ",")
            ));
        }
        let mut joints = ["->", "=>", "=", ":", "：", " is ", " "].into_iter();
        let (at, joint) = joints.find_map(|joint| Some((first + entry[first..].find(joint)?, joint)))?;
        let [left, right] = [&entry[..at], &entry[at + joint.len()..]].map(str::trim);
        let is_symbol = |it: &str| it.trim_matches(['"', '\'']).chars().count() == 1;
        let requoted = |it: &str| {
            it.strip_prefix('\'')
                .and_then(|it| it.strip_suffix('\''))
                .map_or(it.to_owned(), |it| format!("\"{it}\""))
        };
        Some(match block {
            Keyword::Legend if is_symbol(right) && !is_symbol(left) => {
                format!("{} = {}", requoted(right), meaning_for(left).unwrap_or(left))
            }
            Keyword::Legend => format!("{} = {}", requoted(left), {
                let meaning = right.trim_matches(['"', '\'', ';']);
                meaning_for(meaning).unwrap_or(meaning)
            }),
            Keyword::Moves if !left.starts_with(['"', '\'']) && !is_symbol(left) => {
                format!("\"{left}\" = {right}")
            }
            _ if right.starts_with('#') => format!("{left} = \"{}\"", right.trim_end_matches(';')),
            _ => format!("{left} = {}", right.trim_end_matches(';')),
        })
    })
}

pub fn of_rule(rule: &str) -> Option<Respelling> {
    respell(
        rule,
        narrowed(rule, |_| true),
        |it| grammar::matches(Rule::one_rule, it),
        |rule| {
            let mut tokens = tokens(rule);
            // `if A then B` is `B when A`.
            if let Some(then) = tokens.iter().position(|token| token == "then").filter(|_| tokens[0] == "if")
            {
                tokens = [&tokens[then + 1..], &tokens[..then]].concat();
            }
            respell_operators(&mut tokens);
            respell_head(&mut tokens);
            Some(
                tokens.join(" ").replace("( ", "(").replace(" )", ")").replace(" ,", ",").replace(" . ", "."),
            )
        },
    )
}

/// Narrowing full-width signs cannot change the meaning, and any other rewriting can.
fn respell(
    written: &str,
    narrow: String,
    is_sound: impl Fn(&str) -> bool,
    rewrite: impl FnOnce(&str) -> Option<String>,
) -> Option<Respelling> {
    if written.len() > LONGEST {
        return None;
    }
    if narrow != written && is_sound(&narrow) {
        return Some(Respelling { text: narrow, is_only_narrowed: true });
    }
    let text = rewrite(&narrow).filter(|text| text != written && is_sound(text))?;
    Some(Respelling { text, is_only_narrowed: false })
}

fn is_sound(statements: &str) -> bool {
    let faults = [
        Rule::faulty,
        Rule::faulty_entry,
        Rule::faulty_legend_entry,
        Rule::faulty_part,
        Rule::stray_close,
        Rule::unclosed,
    ];
    grammar::parse(Rule::document, statements)
        .is_ok_and(|pairs| pairs.flatten().all(|pair| !faults.contains(&pair.as_rule())))
}

/// The line with ASCII in place of the signs and digits that an East Asian input method types, except in quotes.
fn narrowed(line: &str, is_wanted: impl Fn(char) -> bool) -> String {
    let mut is_quoted = false;
    let narrow = |symbol: char| {
        let twin = match symbol {
            '。' => Some('.'),
            '、' => Some(','),
            _ => ascii_twin(symbol.encode_utf8(&mut [0; 4])).filter(|twin| !twin.is_alphabetic()),
        };
        let twin = twin.filter(|&twin| is_wanted(symbol) && (!is_quoted || twin == '"')).unwrap_or(symbol);
        is_quoted ^= twin == '"';
        twin
    };
    grammar::head(line, LONGEST).chars().map(narrow).collect()
}

fn tokens(rule: &str) -> Vec<String> {
    let pairs = grammar::parse(Rule::loose_tokens, rule).into_iter().flatten();
    pairs.map(|pair| pair.as_str().to_owned()).collect()
}

fn respell_operators(tokens: &mut [String]) {
    let has_then = tokens.iter().any(|token| token == "then");
    for at in 0..tokens.len() {
        let term = |at: usize| tokens.get(at).and_then(|token| token.parse::<Term>().ok());
        let is_test = term(at.wrapping_sub(1)).is_some_and(Term::is_tested_with_is) && term(at + 1).is_none();
        let respelled = match tokens[at].as_str() {
            "=" | "==" | "===" if is_test => "is",
            "!=" | "!==" | "<>" if is_test => "is not",
            "==" | "===" | ":=" | ":" => "=",
            "!==" | "<>" => "!=",
            "&&" | "&" => "and",
            "||" => "or",
            "!" => "not",
            "if" if !has_then => "when",
            _ => continue,
        };
        tokens[at] = respelled.to_owned();
    }
}

fn respell_head(tokens: &mut Vec<String>) {
    let condition = tokens.iter().position(|token| token == "when").unwrap_or(tokens.len());
    let words: Vec<_> = tokens[..condition].iter().map(String::as_str).collect();
    let is_rule = |word: &str| word.parse::<RuleWord>().is_ok();
    let head = match words[..] {
        ["forbid"] if condition < tokens.len() => return drop(tokens.remove(condition)),
        ["set", name, change @ ("++" | "--")] | [name, change @ ("++" | "--")] => {
            format!("set {name} = {name} {} 1", &change[..1])
        }
        ["set", name, change @ ("+=" | "-=" | "*=" | "/="), ref amount @ ..]
        | [name, change @ ("+=" | "-=" | "*=" | "/="), ref amount @ ..] => {
            let is_whole = amount.len() == 1 || change == "+=" || amount.len() == 3 && amount[1] == ".";
            let amount = if is_whole { amount.join(" ") } else { format!("({})", amount.join(" ")) };
            format!("set {name} = {name} {} {amount}", &change[..1])
        }
        [word @ ("cost" | "stride" | "facing"), "=", ref value @ ..] => format!("{word} {}", value.join(" ")),
        ["var" | "int", name, "=", ref value @ ..] => format!("counter {name} = {}", value.join(" ")),
        [name, "=", ref value @ ..] if !is_rule(name) => {
            let changes = condition < tokens.len() || value.contains(&name);
            format!("{} {name} = {}", if changes { "set" } else { "counter" }, value.join(" "))
        }
        ["counter", name, value] => format!("counter {name} = {value}"),
        _ => return,
    };
    tokens.splice(..condition, [head]);
}
