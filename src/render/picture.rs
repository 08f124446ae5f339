//! Chooses the painter for a picture, and says what it cannot draw.

use std::collections::BTreeSet;
use std::io::{self, Write};

use strum::IntoEnumIterator;

use super::draw::{FittedLabel, LEAST_SEARCHED_CELL, LEAST_TEXT, corner_size, number_size};
use super::flat::{Flat, MOST_COLORS};
use super::layout::{LEAST_DRAWN_CELL, Layout};
use super::scene::Film;
use super::{Animation, RenderError, Scene, Typeface, gif, png, raster, svg};
use crate::diagnostic::catalog;
use crate::maze::{Cell, Layer};

/// The anti-aliased painter holds four bytes a pixel. A larger PNG is streamed flat.
const DRAWN_PIXELS: u64 = 1 << 25;
const DRAWN_SIDE: u32 = 1 << 15;
const GIF_PIXELS: u64 = 20_000_000;
const SVG_CELLS: usize = 20_000_000;

/// The kind of a picture file.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames, strum::Display,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// Pixels.
    #[default]
    Png,
    /// Shapes and text.
    Svg,
    /// An animation of the search, or of the walk if there is no grid.
    Gif,
}

/// A picture that is known to be within the limits.
pub struct Picture<'a> {
    content: Content<'a>,
    layout: Layout,
    typeface: &'a Typeface,
    is_flat: bool,
    pub warnings: Vec<String>,
}

enum Content<'a> {
    Png(Scene<'a>),
    Svg(Scene<'a>),
    Gif(Film<'a>),
}

impl<'a> Picture<'a> {
    /// Only a GIF has use for `animation`.
    pub fn plan(
        scene: Scene<'a>,
        format: Format,
        animation: Option<Animation>,
        typeface: &'a Typeface,
    ) -> Result<Self, RenderError> {
        let drawn = Layout::fitted(&scene, Some(typeface));
        let can_be_drawn = |layout: &Layout| {
            layout.cell >= LEAST_DRAWN_CELL
                && layout.area() <= DRAWN_PIXELS
                && layout.width.max(layout.height) <= DRAWN_SIDE
        };
        let is_flat = format != Format::Svg && !drawn.as_ref().is_ok_and(can_be_drawn);
        let layout = if is_flat { Layout::fitted(&scene, None)? } else { drawn? };
        let (width, height) = (u64::from(layout.width), u64::from(layout.height));
        let mut warnings = scene.warnings.clone();
        if is_flat {
            // The heat map and the lines take fewer than half of the colours.
            if scene.shades.len() + scene.grid.rules.locks.len() + 4 * scene.looks.len() > MOST_COLORS / 2
                && Flat::new(&scene, &layout).colors().len() > MOST_COLORS - 2
            {
                return Err(RenderError::TooManyColors);
            }
            warnings.extend(not_drawn_flat(&scene, &layout));
        } else {
            warnings.extend(illegible_layers(&scene, &layout));
            warnings.extend(illegible_label(&scene, &layout, typeface));
            warnings.extend(missing_glyphs(&scene, typeface).filter(|_| format != Format::Svg));
        }
        let content = match format {
            Format::Png => Content::Png(scene),
            Format::Svg if scene.floor.rows() * scene.floor.cols() > SVG_CELLS => {
                return Err(RenderError::TooManyCellsForSvg { limit: SVG_CELLS });
            }
            Format::Svg => Content::Svg(scene),
            Format::Gif if width.max(height) > u16::MAX.into() => {
                return Err(RenderError::SideTooLong { width, height, limit: u16::MAX.into() });
            }
            Format::Gif if layout.area() > GIF_PIXELS => {
                return Err(RenderError::TooManyPixels { width, height, limit: GIF_PIXELS });
            }
            Format::Gif => Content::Gif(animation.unwrap_or(scene.usual_animation()).film(scene)?),
        };
        Ok(Self { content, layout, typeface, is_flat, warnings })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let layout = &self.layout;
        let pixels = |scene: &Scene| {
            if self.is_flat {
                Flat::new(scene, layout).rgba()
            } else {
                Ok(raster::paint(scene, layout, self.typeface))
            }
        };
        match &self.content {
            Content::Png(scene) if self.is_flat => {
                png::write_flat(&Flat::new(scene, layout), layout, scene.style.dpi(), out)
            }
            Content::Png(scene) => png::write_rgba(pixels(scene)?, layout, scene.style.dpi(), out),
            Content::Svg(scene) => out.write_all(svg::document(scene, layout, self.typeface).as_bytes()),
            Content::Gif(film) => gif::write(film, layout, pixels, out),
        }
    }
}

fn not_drawn_flat(scene: &Scene, layout: &Layout) -> Option<String> {
    let is_lost = |layer: &Layer| match layer {
        Layer::Title => scene.title.is_some(),
        Layer::Labels => !scene.labels.is_empty(),
        _ => scene.shows(*layer),
    };
    let flat = [Layer::Route, Layer::Marks, Layer::Walk, Layer::Shades, Layer::Terrain, Layer::Rival];
    let lost: Vec<_> = Layer::iter().filter(|layer| !flat.contains(layer)).filter(is_lost).collect();
    let least_cell = (layout.cell < LEAST_DRAWN_CELL).then_some(LEAST_DRAWN_CELL);
    catalog::painted_flat(&lost, !scene.grid.rules.specials().is_empty(), least_cell)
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
        (Layer::Parents, scene.shows(Layer::Parents).then_some(LEAST_SEARCHED_CELL)),
    ];
    let warning = |(layer, cell): (Layer, Option<u32>)| {
        Some(catalog::illegible_layer(layer, cell.filter(|&cell| cell > layout.cell)?))
    };
    needs.into_iter().filter_map(warning).collect()
}

fn illegible_label(scene: &Scene, layout: &Layout, typeface: &Typeface) -> Option<String> {
    let tokens = scene.tokens();
    let is_tiny =
        |&(&cell, _): &(&Cell, _)| !FittedLabel::new(cell, scene, &tokens, layout, typeface).is_legible();
    scene.labels.iter().find(is_tiny).map(|(_, text)| catalog::illegible_label(text))
}

fn missing_glyphs(scene: &Scene, typeface: &Typeface) -> Option<String> {
    let written = scene.title.iter().chain(scene.labels.values()).flat_map(|text| text.chars());
    let letters = scene.tokens().into_values().map(|token| token.letter);
    let missing: BTreeSet<_> = written.chain(letters).filter(|&symbol| typeface.lacks(symbol)).collect();
    let missing: String = missing.into_iter().collect();
    (!missing.is_empty()).then(|| catalog::missing_glyphs(&missing))
}
