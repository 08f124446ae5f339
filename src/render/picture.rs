//! Chooses the painter for a picture.

use std::io::{self, Write};

use indexmap::IndexSet;

use super::flat::{Flat, MOST_COLORS};
use super::layout::{LEAST_DRAWN_CELL, Page};
use super::scene::{Films, key};
use super::{Animation, RenderError, Scene, Typeface, gif, omissions, pdf, png, raster, svg};
use crate::maze::{Glyphs, Theme};

/// The anti-aliased painter holds four bytes a pixel. A larger PNG is streamed flat.
const DRAWN_PIXELS: u64 = 1 << 25;
const DRAWN_SIDE: u32 = 1 << 15;
const GIF_PIXELS: u64 = 20_000_000;
/// What PDF allows a side.
const PDF_INCHES: u64 = 200;
const VECTOR_CELLS: usize = 20_000_000;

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
    /// Shapes and embedded text, on one page as large as the picture.
    Pdf,
}

/// A picture that is known to be within the limits.
pub struct Picture<'a> {
    content: Content<'a>,
    page: Page,
    typeface: &'a Typeface,
    is_flat: bool,
    pub warnings: Vec<String>,
}

enum Content<'a> {
    Png(Vec<Scene<'a>>),
    /// With what a dark page shows instead, if that differs.
    Svg(Vec<Scene<'a>>, Option<(Vec<Scene<'a>>, Page)>),
    Gif(Films<'a>),
    Pdf(Vec<Scene<'a>>),
}

impl<'a> Picture<'a> {
    /// Only a GIF has use for `animation`.
    pub fn plan(
        scene: Scene<'a>,
        format: Format,
        animation: Option<Animation>,
        typeface: &'a Typeface,
    ) -> Result<Self, RenderError> {
        Self::sheet(vec![scene], 1, format, animation, typeface)
    }

    /// One or more scenes, in rows of `across`.
    pub fn sheet(
        scenes: Vec<Scene<'a>>,
        across: usize,
        format: Format,
        animation: Option<Animation>,
        typeface: &'a Typeface,
    ) -> Result<Self, RenderError> {
        let all_walk = scenes.iter().all(|scene| scene.usual_animation() == Animation::Walk);
        let animation = animation.unwrap_or(if all_walk { Animation::Walk } else { Animation::Search });
        let films = (format == Format::Gif).then(|| animation.films(scenes.clone())).transpose()?;
        let opening = films.as_ref().map(|films| films.frame(0)).unwrap_or_default();
        let drawn = Page::fitted(&scenes, across, &key(scenes.iter().chain(&opening)), Some(typeface));
        let has_pixels = matches!(format, Format::Png | Format::Gif);
        let is_flat = has_pixels
            && scenes.len() == 1
            && !drawn
                .as_ref()
                .is_ok_and(|page| page.first().cell >= LEAST_DRAWN_CELL && fits_in_memory(page));
        let page = if is_flat { Page::fitted(&scenes, 1, &[], None)? } else { drawn? };
        check_limits(&scenes, &page, format, is_flat)?;

        let mut warnings = IndexSet::new();
        for (scene, layout) in scenes.iter().zip(page.panels.iter().map(|panel| &panel.layout)) {
            warnings.extend(scene.warnings.iter().cloned());
            if is_flat {
                warnings.extend(omissions::not_drawn_flat(scene, layout));
            } else {
                warnings.extend(omissions::illegible_layers(scene, layout));
                warnings.extend(omissions::illegible_label(scene, layout, typeface));
            }
        }
        if !is_flat && (format != Format::Svg || scenes[0].style.glyphs == Some(Glyphs::Outlines)) {
            warnings.extend(omissions::missing_glyphs(&scenes, &page, typeface));
        }
        let content = match (films, format) {
            (Some(films), _) => Content::Gif(films),
            (None, Format::Pdf) => Content::Pdf(scenes),
            (None, Format::Svg) => {
                let night = at_night(&scenes, across, typeface)?;
                Content::Svg(scenes, night)
            }
            (None, Format::Png | Format::Gif) => Content::Png(scenes),
        };
        Ok(Self { content, page, typeface, is_flat, warnings: warnings.into_iter().collect() })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let page = &self.page;
        let pixels = |scenes: &[Scene]| {
            if self.is_flat {
                Flat::new(&scenes[0], page.first()).rgba()
            } else {
                Ok(raster::paint(scenes, page, self.typeface))
            }
        };
        match &self.content {
            Content::Png(scenes) if self.is_flat => {
                png::write_flat(&Flat::new(&scenes[0], page.first()), page, scenes[0].style.dpi(), out)
            }
            Content::Png(scenes) => png::write_rgba(pixels(scenes)?, page, scenes[0].style.dpi(), out),
            Content::Svg(scenes, night) => {
                let night = night.as_ref().map(|(scenes, page)| (&scenes[..], page));
                out.write_all(svg::document(scenes, page, night, self.typeface).as_bytes())
            }
            Content::Pdf(scenes) => out.write_all(&pdf::document(scenes, page, self.typeface)?),
            Content::Gif(films) => gif::write(films, page, pixels, out),
        }
    }
}

fn at_night<'a>(
    scenes: &[Scene<'a>],
    across: usize,
    typeface: &Typeface,
) -> Result<Option<(Vec<Scene<'a>>, Page)>, RenderError> {
    if scenes.iter().all(|scene| scene.palette.theme != Theme::Auto) {
        return Ok(None);
    }
    let night: Vec<_> = scenes.iter().map(Scene::at_night).collect();
    let page = Page::fitted(&night, across, &key(&night), Some(typeface))?;
    Ok(Some((night, page)))
}

fn fits_in_memory(page: &Page) -> bool {
    page.area() <= DRAWN_PIXELS && page.width.max(page.height) <= DRAWN_SIDE
}

fn check_limits(scenes: &[Scene], page: &Page, format: Format, is_flat: bool) -> Result<(), RenderError> {
    let (first, width, height) = (&scenes[0], u64::from(page.width), u64::from(page.height));
    // The heat map and the lines take fewer than half of the colours.
    if is_flat
        && first.shades.len() + first.grid.rules.locks.len() + 4 * first.looks.len() > MOST_COLORS / 2
        && Flat::new(first, page.first()).colors().len() > MOST_COLORS - 2
    {
        return Err(RenderError::TooManyColors);
    }
    let (side, pixels) = match format {
        Format::Png if is_flat => return Ok(()),
        Format::Png => (DRAWN_SIDE, DRAWN_PIXELS),
        Format::Gif => (u16::MAX.into(), GIF_PIXELS),
        Format::Pdf if width.max(height) > PDF_INCHES * u64::from(pdf::dpi(first)) => {
            let dpi = width.max(height).div_ceil(PDF_INCHES);
            return Err(RenderError::PageTooLarge { inches: PDF_INCHES, dpi });
        }
        Format::Svg | Format::Pdf => {
            let cells: usize = scenes.iter().map(|scene| scene.floor.rows() * scene.floor.cols()).sum();
            let refusal = RenderError::TooManyCellsForVectors { limit: VECTOR_CELLS };
            return if cells > VECTOR_CELLS { Err(refusal) } else { Ok(()) };
        }
    };
    if width.max(height) > side.into() {
        return Err(RenderError::SideTooLong { width, height, limit: side.into() });
    }
    if page.area() > pixels {
        return Err(RenderError::TooManyPixels { width, height, limit: pixels });
    }
    Ok(())
}
