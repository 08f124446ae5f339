//! The full display. A character is half as wide as it is high, so a cell takes two.

use std::collections::{BTreeMap, HashMap};

use unicode_width::UnicodeWidthChar;

use super::printer::Printer;
use crate::maze::{Bitmap, Cell, Color, Layer, Step};
use crate::render::Scene;
use crate::render::palette::contrasting;
use crate::render::scene::{CellColors, Gait, Paint, Pass, Pattern, Shape, Token, Track};

/// Indexed by the walls that meet at a post: down 1, left 2, right 4, up 8.
const POSTS: [&str; 16] = [" ", "╷", "╴", "┐", "╶", "┌", "─", "┬", "╵", "│", "┘", "┤", "└", "├", "┴", "┼"];

/// A longer number of terrain is left out.
const MOST_DIGITS: usize = 4;

pub struct Cells<'a> {
    scene: &'a Scene<'a>,
    place_width: usize,
    axis_width: usize,
}

/// What is drawn over the ground.
struct Overlay {
    tokens: BTreeMap<Cell, Token>,
    /// How the route leaves each of its cells last, or that it acts there.
    route: HashMap<Cell, char>,
    broken: Vec<Cell>,
    walked: Option<Bitmap>,
}

impl<'a> Cells<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let geometry = scene.grid.geometry;
        let numbers =
            scene.looks.iter().filter_map(|look| look.text.as_ref()).map(|text| text.chars().count());
        let digits =
            numbers.filter(|&digits| digits <= MOST_DIGITS).chain(scene.middle_digits()).max().unwrap_or(0);
        let place_width = if geometry.has_thin_walls() { digits.max(3) } else { (digits + 1).max(2) };
        let axis_width = if scene.shows(Layer::Axes) {
            geometry.number(geometry.rows - 1).to_string().len() + 1
        } else {
            0
        };
        Self { scene, place_width, axis_width }
    }

    fn column_width(&self, col: usize) -> usize {
        if self.scene.grid.geometry.is_place_line(col) { self.place_width } else { 1 }
    }

    /// Where a column of places begins. Any thin wall before it is one character wide.
    fn column_start(&self, place: usize) -> usize {
        self.axis_width + place * self.place_width + self.scene.grid.geometry.line_of(place) - place
    }

    pub fn width(&self) -> usize {
        self.column_start(self.scene.grid.geometry.cols)
    }

    pub fn draw(&self, printer: &mut Printer) {
        let (scene, geometry) = (self.scene, self.scene.grid.geometry);
        let passes = scene.route.iter().flat_map(Track::passes);
        let doorways = passes.clone().filter_map(|pass| Some((geometry.doorway(pass.from, pass.step)?, ' ')));
        let overlay = Overlay {
            tokens: scene.tokens(),
            route: passes
                .clone()
                .chain(passes.filter(|pass| pass.gait == Gait::Action))
                .map(|pass| (pass.from, sign(pass)))
                .chain(doorways)
                .collect(),
            broken: scene.broken_walls(),
            walked: scene.walk.as_ref().map(Track::footprint),
        };
        let cell_colors = CellColors::bare(scene);
        let mut paints = Vec::new();
        if self.axis_width > 0 {
            self.column_numbers(printer);
        }
        for row in 0..scene.floor.rows() {
            if self.axis_width > 0 {
                let number =
                    geometry.is_place_line(row).then(|| geometry.number(geometry.place_of(row)).to_string());
                printer.dim(&format!("{:>1$} ", number.unwrap_or_default(), self.axis_width - 1));
            }
            cell_colors.row(row, &mut paints);
            for (col, &paint) in paints.iter().enumerate() {
                self.cell(Cell::new(row, col), paint, &cell_colors, &overlay, printer);
            }
            printer.end_line();
        }
    }

    fn column_numbers(&self, printer: &mut Printer) {
        let geometry = self.scene.grid.geometry;
        let pitch = self.column_start(1) - self.column_start(0);
        let digits = geometry.number(geometry.cols - 1).to_string().len();
        let mut line = String::new();
        for col in (0..geometry.cols).step_by((digits + 1).div_ceil(pitch)) {
            let start = self.column_start(col) + usize::from(geometry.has_thin_walls());
            line += &format!("{}{}", " ".repeat(start.saturating_sub(line.len())), geometry.number(col));
        }
        printer.dim(&line[..line.len().min(self.width())]);
        printer.end_line();
    }

    fn cell(
        &self,
        cell: Cell,
        paint: Paint,
        cell_colors: &CellColors,
        overlay: &Overlay,
        printer: &mut Printer,
    ) {
        let (scene, palette, geometry) = (self.scene, &self.scene.palette, self.scene.grid.geometry);
        let width = self.column_width(cell.col);
        let color = (paint != CellColors::OUTSIDE).then(|| cell_colors.color(paint));
        let is_place = geometry.is_place(cell);
        let caption = is_place.then(|| scene.caption(cell)).flatten();
        let is_broken = overlay.broken.binary_search(&cell).is_ok();
        if !scene.floor.contains(cell) && !is_broken && paint != CellColors::OUTSIDE && caption.is_none() {
            return match (is_place, geometry.is_post(cell)) {
                (true, _) => printer.write(&"█".repeat(width), color, color),
                (_, true) => printer.write(self.post(cell), color, Some(palette.floor)),
                _ => printer.write(
                    &if width == 1 { "│" } else { "─" }.repeat(width),
                    color,
                    Some(palette.floor),
                ),
            };
        }
        let token = overlay.tokens.get(&cell);
        let step = overlay.route.get(&cell);
        let is_walked = overlay.walked.as_ref().is_some_and(|walked| walked.contains(cell));
        let is_reached =
            is_place && scene.wave.is_some() && scene.distance(cell).is_some() && !printer.has_color();
        let fill = match token {
            Some(token) if !matches!(token.shape, Shape::Arrow(_)) => Some(token.color),
            _ => step.map(|_| palette.route),
        };
        let symbol = match (token, step) {
            (Some(Token { shape: Shape::Arrow(direction), .. }), _) => {
                ['▼', '◀', '▶', '▲'][direction.index()]
            }
            (Some(token), _) => token.letter,
            (None, Some(&sign)) => sign,
            _ if is_place && (is_walked || is_reached && scene.spread_to(cell).is_none()) => '·',
            _ => ' ',
        };
        let is_number = caption.is_some() && !scene.labels.contains_key(&cell);
        // Without colour, a number must not hide that its cell is on the route.
        let content = match caption {
            Some(number) if is_number && !printer.has_color() && number.len() < width => {
                format!("{number}{symbol}")
            }
            Some(caption) => caption.into_owned(),
            None if is_broken => format!("{symbol}▒"),
            None if symbol == ' ' && is_place => self.terrain(cell),
            None => symbol.to_string(),
        };
        let ink = |ground: Color| {
            if symbol == '·' && !is_number { palette.walk } else { palette.text_on(ground) }
        };
        let padding = if geometry.has_thin_walls() && content.trim_end().chars().count() == 1 && width > 1 {
            " "
        } else {
            ""
        };
        printer.write(
            &fit(&format!("{padding}{content}"), width),
            fill.map(contrasting).or(color.map(ink)),
            fill.or(color),
        );
    }

    fn terrain(&self, place: Cell) -> String {
        let look = self.scene.spread_to(place).or(self.scene.look(place));
        let text = look.and_then(|look| look.text.clone()).filter(|text| text.chars().count() <= MOST_DIGITS);
        let sign = look.and_then(|look| look.pattern).map(|pattern| match pattern {
            Pattern::Waves => "≈",
            Pattern::Glints => "╱",
            Pattern::Tufts => "\"",
            Pattern::Grains => "∴",
            Pattern::Puddles => "∞",
            Pattern::Crust => "≋",
            Pattern::Flame => "^",
        });
        sign.unwrap_or_default().to_owned() + &text.unwrap_or_default()
    }

    fn post(&self, post: Cell) -> &'static str {
        let floor = &self.scene.floor;
        let is_wall = |side| floor.in_bounds(post.beside(side)) && !floor.contains(post.beside(side));
        POSTS[Step::STRAIGHT.into_iter().rev().fold(0, |walls, side| walls << 1 | usize::from(is_wall(side)))]
    }
}

fn sign(pass: &Pass) -> char {
    const LEAPS: [[char; 3]; 3] = [['⇖', '⇑', '⇗'], ['⇐', '⇑', '⇒'], ['⇙', '⇓', '⇘']];
    let side = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
    match pass.gait {
        Gait::Walk | Gait::Jump => pass.step.arrow(),
        Gait::Leap => LEAPS[side(pass.from.row, pass.to.row)][side(pass.from.col, pass.to.col)],
        Gait::Action => '◆',
    }
}

/// The text, cut or padded to exactly `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let mut left = width;
    let fitting = text
        .chars()
        .take_while(|symbol| left.checked_sub(symbol.width().unwrap_or(0)).map(|rest| left = rest).is_some());
    let kept: String = fitting.collect();
    kept + &" ".repeat(left)
}
