//! Chooses the painter for a picture.

use std::io::{self, Write};

use indexmap::IndexSet;

use super::changes::Changes;
use super::draw::draw;
use super::flat::{Flat, MOST_COLORS};
use super::fonts::Fonts;
use super::layout::{LEAST_DRAWN_CELL, Page, SizeLimit};
use super::raster::Painter;
use super::scene::{Films, Game, key};
use super::svg::{self, Letterer};
use super::{Animation, RenderError, Scene, Typeface, gif, html, omissions, pdf, png};
#[cfg(feature = "plugin")]
use crate::model::board::Wall;
use crate::model::puzzle::{Color, Glyphs, Theme};

/// The anti-aliased painter holds four bytes a pixel. A larger PNG is streamed flat.
const DRAWN: SizeLimit = SizeLimit { side: 1 << 15, pixels: 1 << 25 };
const GIF: SizeLimit = SizeLimit { side: u16::MAX as u64, pixels: 20_000_000 };
/// What PDF allows a side.
const PDF_INCHES: u64 = 200;
/// The most in a row of a strip, unless the caller chooses.
const STILLS_ACROSS: usize = 4;
pub(super) const VECTOR_CELLS: usize = 20_000_000;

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
    /// An animation of the search, of the walk if there is no grid, or of the play if pieces move.
    Gif,
    /// Shapes and embedded text, on one page as large as the picture.
    Pdf,
    /// A page on which the reader walks the maze.
    Html,
}

/// A picture that is known to be within the limits.
pub struct Picture<'a> {
    content: Planned<'a>,
    page: Page,
    typeface: Typeface,
    lettering: Letterer,
    is_flat: bool,
    pub title: String,
    pub warnings: Vec<String>,
}

enum Planned<'a> {
    Png(Vec<Scene<'a>>),
    /// With what a dark page shows instead, if that differs, and with a game if it is for a page to play.
    Svg(Vec<Scene<'a>>, Option<(Vec<Scene<'a>>, Page)>, Option<Box<Game>>),
    Gif(Films<'a>),
    Pdf(Vec<Scene<'a>>),
}

impl<'a> Picture<'a> {
    /// Only a GIF has use for `animation`. With `has_typesetter`, the program that shows an SVG has fonts of its own.
    pub fn plan(
        scenes: Vec<Scene<'a>>,
        across: usize,
        format: Format,
        animation: Option<Animation>,
        fonts: &Fonts,
        has_typesetter: bool,
    ) -> Result<Self, RenderError> {
        let (given, mut across) = (scenes.len(), across);
        let (mut scenes, game) = match (format, &scenes[..]) {
            (Format::Html, [scene]) => {
                let stage = scene.as_question();
                let game = scene.game(&stage)?;
                (vec![stage], Some(Box::new(game)))
            }
            (Format::Html, _) => return Err(RenderError::SeveralToPlay),
            (Format::Gif, _) => (scenes, None),
            _ => (scenes.into_iter().flat_map(Scene::into_strip).collect(), None),
        };
        if scenes.len() > given && across == 1 {
            across = scenes.len().div_ceil(scenes.len().div_ceil(STILLS_ACROSS));
        }
        let films = (format == Format::Gif).then(|| films(&mut scenes, animation)).transpose()?;
        let opening = films.as_ref().map(|films| films.frame(0)).unwrap_or_default();
        let is_opaque = scenes[0].palette.is_grey();
        let lettering = match (format, scenes[0].style.glyphs) {
            (Format::Svg | Format::Html, Some(Glyphs::Text) | None) => Letterer::Viewer,
            _ if has_typesetter => Letterer::Whoever { is_opaque },
            _ => Letterer::Ourselves { is_opaque },
        };
        let owned_typeface = Scene::typeface(&scenes, fonts, lettering != Letterer::Viewer);
        let typeface = &owned_typeface;
        let drawn = Page::fitted(&scenes, across, &key(scenes.iter().chain(&opening)), Some(typeface));
        let has_pixels = matches!(format, Format::Png | Format::Gif);
        let can_be_drawn = |page: &Page| {
            page.first().metrics.cell >= LEAST_DRAWN_CELL
                && DRAWN.check(page.width.into(), page.height.into()).is_ok()
        };
        let is_flat = has_pixels && scenes.len() == 1 && !drawn.as_ref().is_ok_and(can_be_drawn);
        let page = if is_flat { Page::fitted(&scenes, 1, &[], None)? } else { drawn? };
        check_limits(&scenes, &page, format, is_flat)?;

        let mut warnings: IndexSet<_> = scenes.iter().flat_map(|scene| scene.warnings.clone()).collect();
        if is_flat {
            warnings.extend(omissions::not_drawn_flat(&scenes[0], page.first()));
        } else {
            let sets_glyphs = matches!(lettering, Letterer::Ourselves { .. });
            warnings.extend(omissions::not_drawn(&scenes, &page, typeface, sets_glyphs));
        }
        let title = Scene::joint_title(&scenes);
        let content = match (films, format) {
            (Some(films), _) => Planned::Gif(films),
            (None, Format::Pdf) => Planned::Pdf(scenes),
            (None, Format::Svg | Format::Html) => {
                let night = at_night(&scenes, across, typeface)?;
                Planned::Svg(scenes, night, game)
            }
            (None, Format::Png | Format::Gif) => Planned::Png(scenes),
        };
        Ok(Self {
            content,
            page,
            typeface: owned_typeface,
            lettering,
            is_flat,
            title,
            warnings: warnings.into_iter().collect(),
        })
    }

    /// The wall that a point of its first maze means. The point is given as shares of the width and height.
    #[cfg(feature = "plugin")]
    pub fn wall_at(&self, [across, down]: [f64; 2]) -> Option<Wall> {
        self.page.first().wall_at(across * f64::from(self.page.width), down * f64::from(self.page.height))
    }

    /// How many frames it has.
    #[cfg(feature = "cli")]
    pub fn frames(&self) -> usize {
        if let Planned::Gif(films) = &self.content { films.len() } else { 1 }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_reporting(out, &mut || {})
    }

    /// Calls `on_frame` as each frame of a GIF is done.
    pub fn write_reporting(&self, out: &mut impl Write, on_frame: &mut dyn FnMut()) -> io::Result<()> {
        match &self.content {
            Planned::Pdf(scenes) => {
                let (frame, palette) = (draw(scenes, &self.page, &self.typeface), &scenes[0].palette);
                let sheet = pdf::Sheet {
                    frame,
                    dpi: pdf::dpi(&scenes[0]),
                    paper: palette.is_grey().then(|| palette.background.over(Color::WHITE)),
                };
                out.write_all(&pdf::document([&sheet], self.title.clone(), &self.typeface)?)
            }
            Planned::Gif(films) => {
                let (mut painter, mut shown) = (Painter::new(&self.typeface), Changes::default());
                let paint = |scenes: &[Scene], is_whole: bool| {
                    if self.is_flat {
                        return Ok(gif::Patch {
                            area: self.page.whole(),
                            pixels: Flat::new(&scenes[0], self.page.first()).rgba()?,
                        });
                    }
                    let frame = draw(scenes, &self.page, &self.typeface);
                    let area = Some(shown.follow(&frame, &self.typeface))
                        .filter(|_| !is_whole)
                        .unwrap_or(frame.whole());
                    Ok(gif::Patch { pixels: painter.paint(&frame, &area), area })
                };
                gif::write(films, &self.page, paint, on_frame, out)
            }
            Planned::Png(scenes) if self.is_flat => {
                let flat = Flat::new(&scenes[0], self.page.first());
                png::write_flat(&flat, &self.page, scenes[0].style.dpi(), out)
            }
            Planned::Png(scenes) => {
                let (page, typeface) = (&self.page, &self.typeface);
                let pixels = Painter::new(typeface).paint(&draw(scenes, page, typeface), &page.whole());
                png::write_rgba(pixels, [page.width, page.height], scenes[0].style.dpi(), out)
            }
            Planned::Svg(..) => self.write_markup(out),
        }
    }

    /// What the script of a playable page needs to take another table of states, as JSON.
    #[cfg(feature = "plugin")]
    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let Planned::Svg(scenes, night, Some(game)) = &self.content else {
            return Err(io::ErrorKind::Unsupported.into());
        };
        let night = night.as_ref().map(|night| &night.0[0]);
        let sprites =
            svg::sprites(&scenes[0], &self.page, night, &game.sprites, &self.typeface, self.lettering);
        write!(out, "{}", serde_json::json!({ "game": game, "sprites": sprites }))
    }

    /// SVG and HTML alone, so that a program that needs no more links no more.
    pub fn write_markup(&self, out: &mut impl Write) -> io::Result<()> {
        let (page, typeface) = (&self.page, &self.typeface);
        match &self.content {
            Planned::Svg(scenes, night, game) => {
                let (night, no_tokens) =
                    (night.as_ref().map(|(scenes, page)| (&scenes[..], page)), IndexSet::new());
                let tokens = game.as_ref().map_or(&no_tokens, |game| &game.sprites);
                let (svg, sprites) = svg::document(scenes, page, night, tokens, typeface, self.lettering);
                let html = game
                    .as_ref()
                    .map(|game| html::document(&scenes[0], page, &svg, &sprites, game, typeface.language()));
                out.write_all(html.unwrap_or(svg).as_bytes())
            }
            Planned::Png(_) | Planned::Pdf(_) | Planned::Gif(_) => Err(io::ErrorKind::Unsupported.into()),
        }
    }
}

fn films<'a>(scenes: &mut [Scene<'a>], chosen: Option<Animation>) -> Result<Films<'a>, RenderError> {
    let usual = scenes.iter().map(Scene::usual_animation).reduce(|one, other| match (one, other) {
        (Animation::Walk, Animation::Play) | (Animation::Play, Animation::Walk) => Animation::Play,
        _ if one == other => one,
        _ => Animation::Search,
    });
    let animation = chosen.or(usual).unwrap_or(Animation::Search);
    for scene in scenes.iter_mut() {
        animation.prepare(scene);
    }
    animation.films(scenes.to_vec())
}

fn at_night<'a>(
    scenes: &[Scene<'a>],
    across: usize,
    typeface: &Typeface,
) -> Result<Option<(Vec<Scene<'a>>, Page)>, RenderError> {
    let is_auto = |scene: &Scene| scene.palette.theme == Theme::Auto;
    if !scenes.iter().any(is_auto) {
        return Ok(None);
    }
    let darkened =
        |scene: &Scene<'a>| if is_auto(scene) { scene.in_theme(Theme::Dark) } else { scene.clone() };
    let night: Vec<_> = scenes.iter().map(darkened).collect();
    let page = Page::fitted(&night, across, &key(&night), Some(typeface))?;
    Ok(Some((night, page)))
}

fn check_limits(scenes: &[Scene], page: &Page, format: Format, is_flat: bool) -> Result<(), RenderError> {
    let (first, width, height) = (&scenes[0], u64::from(page.width), u64::from(page.height));
    // The heat map and the lines take fewer than half of the colours.
    if is_flat
        && first.marks.shades.len() + first.lock_count() + 4 * first.looks.len() > MOST_COLORS / 2
        && Flat::new(first, page.first()).colors().len() > MOST_COLORS - 2
    {
        return Err(RenderError::TooManyColors);
    }
    let cells: usize = scenes.iter().map(|scene| scene.floor.rows() * scene.floor.cols()).sum();
    match format {
        Format::Png if is_flat => Ok(()),
        Format::Png => DRAWN.check(width, height),
        Format::Gif => GIF.check(width, height),
        Format::Pdf if width.max(height) > PDF_INCHES * u64::from(pdf::dpi(first)) => {
            Err(RenderError::PageTooLarge { inches: PDF_INCHES, dpi: width.max(height).div_ceil(PDF_INCHES) })
        }
        Format::Svg | Format::Pdf if cells > VECTOR_CELLS => {
            Err(RenderError::TooManyCellsForVectors { limit: VECTOR_CELLS })
        }
        Format::Svg | Format::Pdf | Format::Html => Ok(()),
    }
}
