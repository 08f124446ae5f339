//! SVG of plain static elements: merged paths, and text that stays text.

use std::fmt::Write;

use tiny_skia::{Path, PathSegment, Point};

use super::draw::{draw, sprite};
use super::frame::{Lettering, Pen, PlacedImage, Rectangle};
use super::layout::Page;
use super::{Scene, Typeface};
use crate::base::diagnostic::printable;
use crate::model::image::{EmbeddedFile, Image};
use crate::model::puzzle::Color;
use crate::render::fonts::FontWeight;
use crate::render::frame::{Frame, Shape};
use crate::render::scene::Token;
use indexmap::IndexSet;

/// XML parsers refuse an attribute of 10 MB, so a path is cut once its data is this long.
const PATH_BYTES: usize = 1 << 20;
/// A cut can fill a shape's holes, so a fill is cut as late as can be.
const FILL_BYTES: usize = 9_000_000;

/// The side at which an image is defined. Each use scales it.
const IMAGE_SIDE: f32 = 100.0;
/// The attribute is SVG's own, and the style is what browsers obey.
const SHARP_PIXELS: &str = r#" image-rendering="optimizeSpeed" style="image-rendering:pixelated""#;
/// A viewer that knows no media queries shows the light picture.
const DAY_OR_NIGHT: &str =
    "@media (prefers-color-scheme:dark){.mazec-day{display:none}.mazec-night{display:inline}}";

struct Svg<'a> {
    document: String,
    typeface: &'a Typeface,
    lettering: Letterer,
    /// The images that have been used, which the document defines once each.
    images: IndexSet<Image>,
}

/// Who draws the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letterer {
    Viewer,
    /// As outlines. Unseen text lies under them for searching, which in the print theme takes no transparency.
    Ourselves {
        is_opaque: bool,
    },
    /// As outlines, but a line that needs a font that the host lacks is left to the viewer.
    Whoever {
        is_opaque: bool,
    },
}

/// The markup of the `tokens` alone, as [`document`] gives it.
#[cfg(feature = "plugin")]
pub fn sprites(
    scene: &Scene,
    page: &Page,
    night: Option<&Scene>,
    tokens: &IndexSet<Token>,
    typeface: &Typeface,
    lettering: Letterer,
) -> Vec<String> {
    Svg { document: String::new(), typeface, lettering, images: IndexSet::new() }
        .sprites(scene, page, night, tokens)
}

/// `night` is what a dark page shows instead. Also returns the markup of each of the `tokens` round the
/// origin, for a script to put on the document.
pub fn document(
    scenes: &[Scene],
    page: &Page,
    night: Option<(&[Scene], &Page)>,
    tokens: &IndexSet<Token>,
    typeface: &Typeface,
    lettering: Letterer,
) -> (String, Vec<String>) {
    let Page { width, height, .. } = *page;
    let side = |pixels: u32| match scenes[0].style.dpi() {
        Some(dpi) => format!("{:.4}in", f64::from(pixels) / f64::from(dpi)),
        None => pixels.to_string(),
    };
    let language =
        typeface.language().map_or(String::new(), |language| format!(r#" xml:lang="{}""#, escape(language)));
    let mut svg = Svg { document: String::new(), typeface, lettering, images: IndexSet::new() };
    let sprites = svg.sprites(&scenes[0], page, night.map(|night| &night.0[0]), tokens);
    svg.line(format_args!(
r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="{}"{language} role="img">"#,
side(width), side(height), escape(&typeface.css_families())));
    svg.line(format_args!("<title>{}</title>", escape(&Scene::joint_title(scenes))));
    if night.is_some() {
        svg.line(format_args!("<style>{DAY_OR_NIGHT}</style>"));
    }
    svg.by_day_and_night(
        &draw(scenes, page, typeface),
        night.map(|(scenes, page)| draw(scenes, page, typeface)),
    );
    if !svg.images.is_empty() {
        // Inkscape 1.2 and older know only `xlink:href`.
        svg.document.insert_str("<svg ".len(), r#"xmlns:xlink="http://www.w3.org/1999/xlink" "#);
    }
    for image in std::mem::take(&mut svg.images) {
        let (EmbeddedFile { id, data_url }, [width, height]) =
            (image.embedded(), image.fitted(IMAGE_SIDE).map(round));
        let sharp = if image.is_sprite() { SHARP_PIXELS } else { "" };
        svg.line(format_args!(
            r#"<defs><image id="{id}" width="{width}" height="{height}"{sharp} xlink:href="{data_url}"/></defs>"#
        ));
    }
    (svg.document + "</svg>\n", sprites)
}

impl Svg<'_> {
    fn sprites(
        &mut self,
        day: &Scene,
        page: &Page,
        night: Option<&Scene>,
        tokens: &IndexSet<Token>,
    ) -> Vec<String> {
        let typeface = self.typeface;
        let markup = |token: &Token| {
            let drawn = |scene| sprite(token, scene, page.first(), typeface);
            self.by_day_and_night(&drawn(day), night.map(drawn));
            std::mem::take(&mut self.document)
        };
        tokens.iter().map(markup).collect()
    }

    fn image(&mut self, placed: &PlacedImage) {
        let ([left, top, ..], id) = (placed.bounds().map(round), &placed.image.embedded().id);
        self.line(format_args!(
            r##"<use xlink:href="#{id}" transform="translate({left} {top}) scale({:.5})"/>"##,
            placed.side / IMAGE_SIDE
        ));
        self.images.insert(placed.image.clone());
        if let Some((path, color)) = &placed.veil {
            self.fill(path, *color);
        }
    }

    fn by_day_and_night(&mut self, day: &Frame, night: Option<Frame>) {
        let Some(night) = night else { return self.frame(day) };
        self.line(format_args!(r#"<g class="mazec-day">"#));
        self.frame(day);
        self.line(format_args!(r#"</g><g class="mazec-night" display="none">"#));
        self.frame(&night);
        self.line(format_args!("</g>"));
    }

    fn rectangles(&mut self, blocks: &[Rectangle], color: Color, attributes: &str) {
        if color.alpha() > 0 && !blocks.is_empty() {
            let outline = |Rectangle { x, y }: &Rectangle| {
                (format!("M{} {}h{}v{}H{}z", x.start, y.start, x.len(), y.len(), x.start), None)
            };
            self.paths(
                &format!("{}{attributes}", ink("fill", color)),
                blocks.iter().map(outline),
                PATH_BYTES,
            );
        }
    }

    /// A command comes with the point from which it could begin a new path, as a move always can.
    fn paths(
        &mut self,
        attributes: &str,
        commands: impl Iterator<Item = (String, Option<Point>)>,
        most: usize,
    ) {
        let mut data = String::new();
        for (command, from) in commands {
            if data.len() >= most && (from.is_some() || command.starts_with('M')) {
                self.line(format_args!(r#"<path {attributes} d="{data}"/>"#));
                data = from.map_or(String::new(), |from| spell('M', &[from]));
            }
            data += &command;
        }
        self.line(format_args!(r#"<path {attributes} d="{data}"/>"#));
    }

    fn line(&mut self, content: std::fmt::Arguments) {
        writeln!(self.document, "{content}").expect("writing to a string succeeds");
    }

    fn frame(&mut self, frame: &Frame) {
        for &(ref shape, color) in &frame.shapes {
            match shape {
                Shape::Blocks(blocks) => self.rectangles(blocks, color, r#" shape-rendering="crispEdges""#),
                Shape::Bars(bars) => self.rectangles(bars, color, ""),
                Shape::Fill(path) => self.fill(path, color),
                Shape::Stroke(path, pen) => self.stroke(path, color, *pen),
                Shape::Text(text) => self.text(text, color),
                Shape::Image(placed) => self.image(placed),
            }
        }
    }

    fn fill(&mut self, path: &Path, color: Color) {
        // An outline must stay in one piece.
        self.paths(&ink("fill", color), commands(path).map(|(command, _)| (command, None)), FILL_BYTES);
    }

    fn stroke(&mut self, path: &Path, color: Color, pen: Pen) {
        let dashes =
            pen.dashes().map_or(String::new(), |[dot, gap]| format!(r#" stroke-dasharray="{dot} {gap}""#));
        let attributes = format!(
            r#"fill="none" {} stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"{dashes}"#,
            ink("stroke", color),
            round(pen.width),
        );
        self.paths(&attributes, commands(path), PATH_BYTES);
    }

    fn text(&mut self, text: &Lettering, color: Color) {
        let typeface = self.typeface;
        let fill = match self.lettering {
            Letterer::Viewer => ink("fill", color),
            Letterer::Whoever { .. } if typeface.lacks_font_for(text) => ink("fill", color),
            Letterer::Ourselves { is_opaque } | Letterer::Whoever { is_opaque } => {
                if let Some(path) = &typeface.set(&text.content, text.weight).outline(text) {
                    self.fill(path, color);
                }
                for placed in &typeface.images(text) {
                    self.image(placed);
                }
                // Typst would make even unfilled text transparent.
                if is_opaque && matches!(self.lettering, Letterer::Whoever { .. }) {
                    return;
                }
                if is_opaque { r#"fill="none""#.to_owned() } else { ink("fill", color.faded(0.0)) }
            }
        };
        // An SVG's lines run to the right unless told otherwise, which would put a final stop at the wrong end.
        let is_leftward =
            unicode_bidi::get_base_direction(text.content.as_str()) == unicode_bidi::Direction::Rtl;
        let [opening, closing] = if is_leftward { ["&#x202b;", "&#x202c;"] } else { [""; 2] };
        if !text.content.is_empty() {
            self.line(format_args!(
                r#"<text x="{}" y="{}" font-size="{}" text-anchor="{}"{}{} {fill}>{opening}{}{closing}</text>"#,
                round(text.x),
                round(text.baseline),
                round(text.size),
                text.anchor,
                if text.weight == FontWeight::Bold { r#" font-weight="bold""# } else { "" },
                if text.content.contains("  ") { r#" xml:space="preserve""# } else { "" },
                escape(&text.content)
            ));
        }
    }
}

fn ink(attribute: &str, Color([red, green, blue, alpha]): Color) -> String {
    let opacity = if alpha == u8::MAX {
        String::new()
    } else {
        format!(r#" {attribute}-opacity="{:.3}""#, f32::from(alpha) / 255.0)
    };
    format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}"{opacity}"##)
}

fn round(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn spell(letter: char, points: &[Point]) -> String {
    let coordinates: Vec<_> =
        points.iter().map(|point| format!("{} {}", round(point.x), round(point.y))).collect();
    format!("{letter}{}", coordinates.join(" "))
}

/// Each command, and the point from which it draws.
fn commands(path: &Path) -> impl Iterator<Item = (String, Option<Point>)> {
    path.segments().scan(Point::zero(), |pen, segment| {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('M', &[to][..]),
            PathSegment::LineTo(to) => ('L', &[to][..]),
            PathSegment::QuadTo(bend, to) => ('Q', &[bend, to][..]),
            PathSegment::CubicTo(one, two, to) => ('C', &[one, two, to][..]),
            PathSegment::Close => ('Z', &[][..]),
        };
        let from = points.last().map(|&to| std::mem::replace(pen, to)).filter(|_| letter != 'M');
        Some((spell(letter, points), from))
    })
}

pub fn escape(text: &str) -> String {
    let text: String = text.chars().map(printable).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
