//! What stands around the maze: the caption, the queue and the key.

use unicode_width::UnicodeWidthStr;

use super::cells::fit;
use super::line::ACTION;
use super::printer::Printer;
use super::signs;
use crate::model::board::Step;
use crate::model::palette::{Highlight, contrasting};
use crate::model::puzzle::{Color, Layer};
use crate::render::Scene;
use crate::render::layout::wrap;
use crate::render::scene::{KeyEntry, Reached, Sample, key};

/// Of output that has no width of its own.
const WIDEST: usize = 100;

pub fn paragraphs<'t>(texts: impl IntoIterator<Item = &'t String>, columns: usize, printer: &mut Printer) {
    let fits = |line: &str| line.width() <= columns.min(WIDEST);
    for line in texts.into_iter().flat_map(|text| wrap::lines(text, wrap::PARAGRAPH_LINES, fits)) {
        printer.write(&line, None, None);
        printer.end_line();
    }
}

/// One line, which counts the cells that do not fit.
pub fn queue(scene: &Scene, columns: usize, printer: &mut Printer) {
    let Some(([name, score], entries)) = scene.queue() else { return };
    let mut line =
        if score.is_empty() { name } else { scene.words().fill("sorted-by", &[&name, &score]) } + ":";
    let waiting = entries.len();
    for (index, [cell, score]) in entries.enumerate() {
        let entry = if score.is_empty() { format!(" {cell}") } else { format!(" {cell}={score}") };
        let rest = format!(" +{}", waiting - index);
        if line.width() + entry.len() + rest.len() > columns.min(WIDEST) {
            line += &rest;
            break;
        }
        line += &entry;
    }
    printer.write(&line, None, None);
    printer.end_line();
}

pub fn key_lines(scene: &Scene, columns: usize, printer: &mut Printer) {
    // Without colour, a parent's arrow takes the place of the search's signs.
    let is_unmarked = !printer.has_color() && scene.shows(Layer::Parents);
    let is_seen = |entry: &KeyEntry| !(is_unmarked && matches!(entry.sample, Sample::Search(..)));
    let mut used = 0;
    for KeyEntry { sample, meaning } in key([scene]).into_iter().filter(is_seen) {
        let Some((sign, ink, ground)) = likeness(&sample, scene, printer.has_color()) else { continue };
        let (sign, text) = (fit(&sign, sign.width().max(2)), format!(" {meaning}  "));
        if used > 0 && used + sign.width() + text.width() > columns.min(WIDEST) {
            printer.end_line();
            used = 0;
        }
        printer.write(&sign, Some(ink), Some(ground));
        printer.write(&text, None, None);
        used += sign.width() + text.width();
    }
    if used > 0 {
        printer.end_line();
    }
}

/// Its characters, their colour and their ground, if a terminal shows it.
fn likeness(sample: &Sample, scene: &Scene, has_color: bool) -> Option<(String, Color, Color)> {
    let palette = &scene.palette;
    let on = |sign: String, ground| (sign, palette.text_on(ground), ground);
    let line = |sign: &str, color| (sign.to_owned(), color, palette.floor);
    Some(match *sample {
        Sample::Stop(_) | Sample::Trail(_) => return None,
        Sample::Token(token) => match signs::ground_of_token(&token) {
            Some(ground) => (signs::of_token(&token).into(), contrasting(ground), ground),
            None => on(signs::of_token(&token).into(), palette.floor),
        },
        Sample::Icon(_, ref plain) => likeness(plain, scene, has_color)?,
        Sample::Wall(color) => ("██".to_owned(), color, color),
        Sample::BrokenWall => on(signs::RUBBLE.into(), palette.rubble()),
        Sample::Ground { color, pattern, ref text } => on(
            pattern.map(signs::of_pattern).into_iter().chain(text.iter().flat_map(|it| it.chars())).collect(),
            color,
        ),
        Sample::Search(_, color) if has_color => on(String::new(), color),
        Sample::Search(Reached::Expanded, color) => on(signs::EXPANDED.into(), color),
        Sample::Search(Reached::Frontier, color) => on(signs::FRONTIER.into(), color),
        Sample::Highlight(Highlight::Region(_), color) if has_color => on(String::new(), color),
        Sample::Highlight(highlight, color) => on(signs::of_highlight(highlight).into(), color),
        Sample::Shade(color) => on(if has_color { String::new() } else { signs::SHADED.into() }, color),
        Sample::Outline(color, _) => (signs::OUTLINED.into(), color, palette.floor),
        Sample::Route(color) => line("━━", color),
        Sample::Rival(color) => line("══", color),
        Sample::Walk(color) => (signs::WALKED.into(), color, palette.floor),
        Sample::Jump(color) => (Step::JUMP.arrow().into(), color, palette.floor),
        Sample::Leap(color) => line("⇒", color),
        Sample::Action(color) => (ACTION.into(), color, palette.floor),
        Sample::Collision | Sample::Bump => {
            (signs::COLLISION.into(), contrasting(palette.alarm()), palette.alarm())
        }
        Sample::Parent => on("←".to_owned(), palette.floor),
        Sample::Number(text, corner) => {
            on(corner.map_or("", signs::of_corner).to_owned() + text, palette.floor)
        }
    })
}
