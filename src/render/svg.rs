//! SVG of plain static elements: merged paths, and text that stays text.

use std::fmt::Write;

use tiny_skia::{Path, PathSegment, Point};

use super::draw::{draw, sprite};
use super::frame::{Lettering, Pen, Rectangle};
use super::layout::Page;
use super::{Scene, Typeface};
use crate::diagnostic::printable;
use crate::puzzle::{Color, Glyphs};
use crate::render::frame::{Frame, Shape};
use crate::render::layout::Layout;
use crate::render::scene::Token;
use indexmap::IndexSet;

/// XML parsers refuse an attribute of 10 MB, so a path is cut once its data is this long.
const PATH_BYTES: usize = 1 << 20;

/// A viewer that knows no media queries shows the light picture.
const DAY_OR_NIGHT: &str =
    "@media (prefers-color-scheme:dark){.mazec-day{display:none}.mazec-night{display:inline}}";

struct Svg<'a> {
    document: String,
    /// Given if text is drawn as outlines.
    outlines: Option<&'a Typeface>,
}

/// `night` is what a dark page shows instead.
pub fn document(
    scenes: &[Scene],
    page: &Page,
    night: Option<(&[Scene], &Page)>,
    typeface: &Typeface,
) -> String {
    let Page { width, height, .. } = *page;
    let side = |pixels: u32| match scenes[0].style.dpi() {
        Some(dpi) => format!("{:.4}in", f64::from(pixels) / f64::from(dpi)),
        None => pixels.to_string(),
    };
    let families: String =
        typeface.families().map(|family| format!("'{}', ", family.replace(['\'', '\\'], ""))).collect();
    let outlines = (scenes[0].style.glyphs == Some(Glyphs::Outlines)).then_some(typeface);
    let mut svg = Svg { document: String::new(), outlines };
    svg.line(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="{}Verdana, sans-serif" role="img">"#,
        side(width),
        side(height),
        escape(&families)
    ));
    svg.line(format_args!("<title>{}</title>", escape(&Scene::joint_title(scenes))));
    if night.is_some() {
        svg.line(format_args!("<style>{DAY_OR_NIGHT}</style>"));
    }
    svg.by_day_and_night(
        &draw(scenes, page, typeface),
        night.map(|(scenes, page)| draw(scenes, page, typeface)),
    );
    svg.document + "</svg>\n"
}

/// The markup of each token round the origin, for a script to put on the scene's document.
pub fn sprites(
    tokens: &IndexSet<Token>,
    scene: &Scene,
    night: Option<&Scene>,
    layout: &Layout,
    typeface: &Typeface,
) -> Vec<String> {
    let markup = |token: &Token| {
        let mut svg = Svg {
            document: String::new(),
            outlines: (scene.style.glyphs == Some(Glyphs::Outlines)).then_some(typeface),
        };
        let drawn = |scene| sprite(token, scene, layout, typeface);
        svg.by_day_and_night(&drawn(scene), night.map(drawn));
        svg.document
    };
    tokens.iter().map(markup).collect()
}

impl Svg<'_> {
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
            self.paths(&format!("{}{attributes}", ink("fill", color)), blocks.iter().map(outline));
        }
    }

    /// A command comes with the point from which it could begin a new path, as a move always can.
    fn paths(&mut self, attributes: &str, commands: impl Iterator<Item = (String, Option<Point>)>) {
        let mut data = String::new();
        for (command, from) in commands {
            if data.len() >= PATH_BYTES && (from.is_some() || command.starts_with('M')) {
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
            }
        }
    }

    fn fill(&mut self, path: &Path, color: Color) {
        // An outline must stay in one piece.
        self.paths(&ink("fill", color), commands(path).map(|(command, _)| (command, None)));
    }

    fn stroke(&mut self, path: &Path, color: Color, pen: Pen) {
        let dashes =
            pen.dashes().map_or(String::new(), |[dot, gap]| format!(r#" stroke-dasharray="{dot} {gap}""#));
        let attributes = format!(
            r#"fill="none" {} stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"{dashes}"#,
            ink("stroke", color),
            round(pen.width),
        );
        self.paths(&attributes, commands(path));
    }

    fn text(&mut self, text: &Lettering, mut color: Color) {
        if let Some(typeface) = self.outlines {
            typeface.outline(text).iter().for_each(|path| self.fill(path, color));
            color = color.faded(0.0);
        }
        if !text.content.is_empty() {
            self.line(format_args!(
                r#"<text x="{}" y="{}" font-size="{}" text-anchor="{}"{}{} {}>{}</text>"#,
                round(text.x),
                round(text.baseline),
                round(text.size),
                text.anchor,
                if text.bold { r#" font-weight="bold""# } else { "" },
                if text.content.contains("  ") { r#" xml:space="preserve""# } else { "" },
                ink("fill", color),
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
