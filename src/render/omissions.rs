//! Warnings of what a picture cannot show.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::draw::{
    FittedLabel, LEAST_PATTERNED_CELL, LEAST_SEARCHED_CELL, LEAST_TEXT, corner_size, number_size,
};
use super::layout::{LEAST_DRAWN_CELL, Layout, Page};
use super::{Scene, Typeface, messages};
use crate::model::board::Cell;
use crate::model::puzzle::{Layer, WallLook};
use crate::render::fonts::FontWeight;

/// No picture shows more characters of one text.
const LONGEST_TEXT: usize = 4000;

/// All that a page lacks. With `sets_glyphs`, its text is in the typeface and not in a viewer's font.
pub fn not_drawn(scenes: &[Scene], page: &Page, typeface: &Typeface, sets_glyphs: bool) -> Vec<String> {
    let mut warnings = Vec::new();
    for (scene, panel) in scenes.iter().zip(&page.panels) {
        let lacks_look =
            scene.style.look.is_some_and(|look| look != scene.wall_look()) && !scene.style.has_fog;
        warnings.extend(lacks_look.then(messages::too_large_for_look));
        warnings.extend(illegible_layers(scene, &panel.layout));
        warnings.extend(illegible_label(scene, &panel.layout, typeface));
    }
    if sets_glyphs && !typeface.has_scribe() {
        warnings.extend(typeface.lacking_family().map(messages::lacking_font));
        warnings.extend(missing_glyphs(scenes, page, typeface));
        warnings.extend(typeface.has_blank_glyphs().then(|| messages::BLANK_GLYPHS.to_owned()));
    }
    warnings
}

pub fn not_drawn_flat(scene: &Scene, layout: &Layout) -> Option<String> {
    let is_lost = |layer: &Layer| match layer {
        Layer::Title => scene.header.title.is_some(),
        Layer::Caption => scene.header.paragraph.is_some(),
        Layer::Labels => {
            !scene.labels.is_empty() || !scene.marks.notes.is_empty() || !scene.marks.arrows.is_empty()
        }
        Layer::Shades => !scene.marks.outlines.is_empty(),
        Layer::Gridlines | Layer::Moves | Layer::Stops | Layer::Trails if !scene.has_chosen(*layer) => false,
        _ => scene.shows(*layer),
    };
    let flat = [
        Layer::Route,
        Layer::Marks,
        Layer::Walk,
        Layer::Terrain,
        Layer::Rival,
        Layer::BestRoutes,
        Layer::Regions,
        Layer::Traps,
    ];
    let lost: Vec<_> = Layer::iter().filter(|layer| !flat.contains(layer)).filter(is_lost).collect();
    let least_cell = (layout.metrics.cell < LEAST_DRAWN_CELL).then_some(LEAST_DRAWN_CELL);
    let others = [
        (scene.has_special_cells(), "the letters and arrows of the rules"),
        (scene.style.look.unwrap_or_default() != WallLook::Plain, "`look`"),
        (scene.style.backdrop.is_some(), "the backdrop"),
    ];
    let others: Vec<_> = others.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    messages::painted_flat(&lost, &others, least_cell)
}

/// The layers whose numbers or arrows are too small to draw.
fn illegible_layers(scene: &Scene, layout: &Layout) -> Vec<String> {
    let needed = |size: fn(usize, u32) -> f32, digits: Option<usize>| {
        let digits = digits?;
        (1..).find(|&cell| size(digits, cell) >= LEAST_TEXT)
    };
    let first_shown = |layers: [Layer; 2]| layers[usize::from(!scene.shows(layers[0]))];
    let needs = [
        (first_shown([Layer::Distances, Layer::Order]), needed(number_size, scene.middle_digits())),
        (first_shown([Layer::Scores, Layer::Order]), needed(corner_size, scene.corner_digits())),
        (
            Layer::Symbols,
            needed(number_size, scene.symbol_length()).map(|cell| cell.max(LEAST_PATTERNED_CELL as u32)),
        ),
        (Layer::Parents, scene.shows(Layer::Parents).then_some(LEAST_SEARCHED_CELL)),
    ];
    let warning = |(layer, cell): (Layer, Option<u32>)| {
        Some(messages::illegible_layer(layer, cell.filter(|&cell| cell > layout.metrics.cell)?))
    };
    needs.into_iter().filter_map(warning).collect()
}

fn illegible_label(scene: &Scene, layout: &Layout, typeface: &Typeface) -> Option<String> {
    let tokens = scene.tokens();
    let is_tiny =
        |&(&cell, _): &(&Cell, _)| !FittedLabel::new(cell, scene, &tokens, layout, typeface).is_legible();
    scene.labels.iter().find(is_tiny).map(|(_, text)| messages::illegible_label(text))
}

fn missing_glyphs(scenes: &[Scene], page: &Page, typeface: &Typeface) -> Option<String> {
    let notes = page
        .notes
        .iter()
        .map(|note| note.text.clone())
        .chain(page.key.iter().map(|it| it.entry.meaning.clone()));
    let drawn = scenes.iter().flat_map(|scene| {
        scene.tokens().into_values().map(|token| token.letter.to_string()).chain(scene.summary())
    });
    let written =
        scenes.iter().flat_map(Scene::own_texts).map(|text| text.chars().take(LONGEST_TEXT).collect());
    let texts: BTreeSet<String> = written.chain(notes).chain(drawn).collect();
    missing_from(texts.iter().map(String::as_str), typeface)
}

pub fn missing_from<'t>(texts: impl Iterator<Item = &'t str>, typeface: &Typeface) -> Option<String> {
    let missing: BTreeSet<_> =
        texts.flat_map(|text| typeface.set(text, FontWeight::Regular).missing.clone()).collect();
    let missing: String = missing.into_iter().collect();
    (!missing.is_empty()).then(|| messages::missing_glyphs(&missing))
}
