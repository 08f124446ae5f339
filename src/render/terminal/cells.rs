//! The full display. A character is half as wide as it is high, so a cell takes two.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::line::{BoxLine, BoxPiece, DOUBLE, HEAVY, toward};
use super::printer::Printer;
use super::signs;
use crate::model::board::{Axis, Bitmap, Cell, Spot, Step, Tiling};
use crate::model::palette::{Highlight, contrasting};
use crate::model::puzzle::{Color, Layer};
use crate::render::Scene;
use crate::render::scene::{CellColors, Collision, Corner, Paint, Reached, Token, TokenShape, Track};

/// Indexed by the walls that meet at a post: down 1, left 2, right 4, up 8.
const POSTS: [&str; 16] = [" ", "╷", "╴", "┐", "╶", "┌", "─", "┬", "╵", "│", "┘", "┤", "└", "├", "┴", "┼"];

/// A longer number of terrain is left out.
const MOST_DIGITS: usize = 4;
/// The characters between two levels.
const LEVEL_GAP: usize = 3;

pub struct CellPrinter<'a> {
    scene: &'a Scene<'a>,
    pub place_width: usize,
    /// The column of a place in which marks stand and lines run. Numbers come before it.
    pivot: usize,
    axis_width: usize,
    /// The characters kept for the cells' own texts, if those stand beside the marks and the lines.
    text_width: Option<usize>,
}

/// What is drawn over the ground.
struct Overlay {
    tokens: BTreeMap<Cell, Token>,
    /// From the top down.
    lines: Vec<BoxLine>,
    collisions: BTreeSet<Spot>,
    broken: Vec<Cell>,
    walked: Option<Bitmap>,
    marked: BTreeMap<Cell, (char, Option<Color>)>,
}

impl<'a> CellPrinter<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let geometry = scene.board.geometry;
        let numbers =
            scene.looks.iter().filter_map(|look| look.text.as_ref()).map(|text| text.chars().count());
        let terrain = numbers.filter(|&digits| digits <= MOST_DIGITS).max().unwrap_or(0);
        let is_numbered = scene.middle_digits().or(scene.corner_digits()).is_some();
        let corners = scene.corner_digits().into_iter().flat_map(|_| geometry.cells());
        let widest = corners.map(|place| numbers_in(scene, place).len()).chain(scene.middle_digits()).max();
        let least = if geometry.has_thin_walls() { 3 } else { 2 };
        let text_width = width_of_texts(scene).filter(|_| !is_numbered);
        let mut place_width =
            text_width.map_or(terrain.max(widest.unwrap_or(0)) + 1, |width| width + 2).max(least);
        // A row of hexagons is shifted by half a cell, which must be whole characters.
        place_width += usize::from(geometry.tiling() == Tiling::Hex && place_width % 2 != least % 2);
        let pivot = if is_numbered {
            place_width - 1
        } else {
            usize::from(geometry.has_thin_walls() && text_width.is_none())
        };
        // The signs of marks must not cover a number or what stands after it.
        let has_signs =
            scene.marks.has_lines() || scene.marks.shades.iter().any(|shade| shade.name.is_some());
        place_width +=
            usize::from(has_signs && is_numbered) * if geometry.tiling() == Tiling::Hex { 2 } else { 1 };
        let axis_width = if scene.shows(Layer::Axes) {
            geometry.number(geometry.level_rows() - 1).to_string().len() + 1
        } else {
            0
        };
        Self { scene, place_width, pivot, axis_width, text_width }
    }

    fn column_width(&self, col: usize) -> usize {
        if self.scene.board.geometry.is_line_of_cells(col) { self.place_width } else { 1 }
    }

    /// Where a column of places begins. Any thin wall before it is one character wide.
    fn column_start(&self, place: usize) -> usize {
        self.axis_width + place * self.place_width + self.scene.board.geometry.line_of(place) - place
    }

    pub fn width(&self) -> usize {
        self.column_start(self.scene.board.geometry.cols) + self.half_cell()
    }

    /// The characters by which every other row is shifted.
    fn half_cell(&self) -> usize {
        if self.scene.board.geometry.tiling() == Tiling::Hex { self.place_width.div_ceil(2) } else { 0 }
    }

    /// As many levels stand side by side as fit in `columns`.
    pub fn draw(&self, columns: usize, printer: &mut Printer) {
        let (scene, geometry) = (self.scene, self.scene.board.geometry);
        let lines = [
            (scene.drawn_route(), scene.palette.route, &HEAVY),
            (scene.lines.rival.as_ref(), scene.palette.rival(), &DOUBLE),
        ];
        let obstacle = |Collision { from, step }| {
            let ahead = || {
                geometry
                    .neighbour(from, step)
                    .filter(|_| step.has_direction())
                    .map(|cell| geometry.spot(cell))
            };
            geometry.side_spot(from, step).or_else(ahead).unwrap_or(geometry.spot(from))
        };
        let overlay = Overlay {
            tokens: scene.tokens(),
            lines: lines
                .into_iter()
                .filter_map(|(track, color, strokes)| Some(BoxLine::new(track?, geometry, color, strokes)))
                .collect(),
            collisions: scene
                .lines
                .bumps
                .iter()
                .map(|bump| bump.0)
                .chain(scene.lines.collision)
                .map(obstacle)
                .collect(),
            broken: scene.broken_walls(),
            marked: super::marks::signs(scene, printer.has_color()),
            walked: scene.lines.walk.as_ref().map(Track::footprint),
        };
        let cell_colors = CellColors::bare(scene);
        let (levels, lines) = (Vec::from_iter(0..geometry.levels()), geometry.line_of(geometry.level_rows()));
        for levels in levels.chunks((columns.saturating_add(LEVEL_GAP) / (self.width() + LEVEL_GAP)).max(1)) {
            // `write` returns the characters that it has used.
            let mut side_by_side = |write: &dyn Fn(usize, &mut Printer) -> usize| {
                for (rank, &level) in levels.iter().enumerate() {
                    let used = write(level, printer);
                    if rank + 1 < levels.len() {
                        printer.write(
                            &" ".repeat((self.width() + LEVEL_GAP).saturating_sub(used)),
                            None,
                            None,
                        );
                    }
                }
                printer.end_line();
            };
            let dim = |text: String, printer: &mut Printer| {
                printer.dim(&text);
                text.width()
            };
            if geometry.has_levels() {
                side_by_side(&|level, printer| {
                    dim(
                        fit(
                            &scene.words().fill("level", &[&geometry.number(level)]),
                            self.width() + LEVEL_GAP - 1,
                        )
                        .trim_end()
                        .to_owned(),
                        printer,
                    )
                });
            }
            if self.axis_width > 0 {
                side_by_side(&|_, printer| dim(self.column_numbers(), printer));
            }
            for line in 0..lines {
                side_by_side(&|level, printer| {
                    self.row(level * (lines + 1) + line, &cell_colors, &overlay, printer)
                });
            }
        }
    }

    /// Writes a row of the lattice, and returns its width.
    fn row(&self, row: usize, cell_colors: &CellColors, overlay: &Overlay, printer: &mut Printer) -> usize {
        let (geometry, mut paints) = (self.scene.board.geometry, Vec::new());
        let cells = geometry.cells_before(row);
        if self.axis_width > 0 {
            let number = geometry
                .is_line_of_cells(row)
                .then(|| geometry.number(geometry.level_and_row(cells).1).to_string());
            printer.dim(&format!("{:>1$} ", number.unwrap_or_default(), self.axis_width - 1));
        }
        cell_colors.row(row, &mut paints);
        if self.half_cell() > 0 && !geometry.is_line_of_cells(row) {
            return self.axis_width + self.slants(row, &paints, overlay, printer);
        }
        let shift = self.half_cell() * geometry.shift(cells);
        if shift > 0 {
            printer.write(&" ".repeat(shift), None, None);
        }
        let focus = self.scene.focus().map(|cell| geometry.spot(cell));
        for (col, &paint) in paints.iter().enumerate() {
            if focus == Some(Spot::new(row, col)) {
                printer.note_focus();
            }
            self.spot(Spot::new(row, col), paint, cell_colors, overlay, printer);
        }
        self.column_start(geometry.cols) + shift
    }

    /// Writes the walls between two rows of hexagons, and returns their width.
    fn slants(&self, row: usize, paints: &[Paint], overlay: &Overlay, printer: &mut Printer) -> usize {
        let (palette, half) = (&self.scene.palette, self.half_cell());
        for (col, &paint) in paints.iter().enumerate() {
            let spot = Spot::new(row, col);
            let (stroke, ink) = match paint {
                _ if overlay.collisions.contains(&spot) => (signs::COLLISION, palette.alarm()),
                CellColors::WALL => (self.scene.board.geometry.slant(spot), palette.wall),
                _ => {
                    let line = overlay
                        .lines
                        .iter()
                        .find_map(|line| Some((line.piece(spot, true)?.middle, line.color)));
                    line.unwrap_or((' ', palette.wall))
                }
            };
            printer.write(
                &fit(&format!("{stroke:>0$}", half / 2 + 1), half),
                Some(ink),
                (paint != CellColors::OUTSIDE).then_some(palette.floor),
            );
        }
        paints.len() * half
    }

    fn column_numbers(&self) -> String {
        let geometry = self.scene.board.geometry;
        let pitch = self.column_start(1) - self.column_start(0);
        let digits = geometry.number(geometry.cols - 1).to_string().len();
        let mut line = String::new();
        for col in (0..geometry.cols).step_by((digits + 1).div_ceil(pitch)) {
            let start = self.column_start(col) + usize::from(geometry.has_thin_walls());
            line += &format!("{}{}", " ".repeat(start.saturating_sub(line.len())), geometry.number(col));
        }
        line.truncate(self.width());
        line
    }

    fn spot(
        &self,
        spot: Spot,
        paint: Paint,
        cell_colors: &CellColors,
        overlay: &Overlay,
        printer: &mut Printer,
    ) {
        let (scene, palette, geometry) = (self.scene, &self.scene.palette, self.scene.board.geometry);
        let width = self.column_width(spot.col);
        let color = (paint != CellColors::OUTSIDE).then(|| cell_colors.color(paint));
        let (cell, is_place) = (geometry.nearest_cell(spot), geometry.cell_on(spot).is_some());
        let (label, pivot) = (scene.labels.get(&cell).filter(|_| is_place), self.pivot.min(width - 1));
        if overlay.collisions.contains(&spot) {
            let cross = format!("{}{}", " ".repeat(pivot), signs::COLLISION);
            return printer.write(
                &fit(&cross, width),
                Some(contrasting(palette.alarm())),
                Some(palette.alarm()),
            );
        }
        let marked = overlay.marked.get(&cell).filter(|_| is_place && label.is_none());
        // A mark's sign takes the last character of its cell.
        let write = |printer: &mut Printer, content: &str, ink: Option<Color>, ground: Option<Color>| {
            printer.write(&fit(content, width - usize::from(marked.is_some())), ink, ground);
            if let Some(&(sign, own)) = marked {
                printer.write(&sign.to_string(), own.or(ground.map(|it| palette.text_on(it))), ground);
            }
        };
        let is_broken = is_place && overlay.broken.binary_search(&cell).is_ok();
        if scene.is_wall(spot) && !is_broken && label.is_none() {
            return match (is_place, geometry.is_post(spot)) {
                (true, _)
                    if let Some(symbol) = scene.ground_text(cell).filter(|_| scene.shows(Layer::Symbols)) =>
                {
                    let edge = if printer.has_color() { " " } else { "█" };
                    let content = format!("{edge}{symbol}{}", edge.repeat(width));
                    write(printer, &content, color.map(|wall| palette.text_on(wall)), color);
                }
                (true, _) => write(printer, &"█".repeat(width), color, color),
                (_, true) => printer.write(self.post(spot), color, Some(palette.floor)),
                _ => printer.write(
                    &if width == 1 { "│" } else { "─" }.repeat(width),
                    color,
                    Some(palette.floor),
                ),
            };
        }
        let token = overlay.tokens.get(&cell).filter(|_| is_place);
        let own_text =
            self.text_width.filter(|_| is_place).and_then(|width| own_text(scene, cell, token, width));
        let token = token.filter(|token| own_text.is_none() || !matches!(token.shape, TokenShape::Arrow(_)));
        let has_arrows = !scene.shows(Layer::Parents);
        let line = overlay.lines.iter().find_map(|line| Some((line.piece(spot, has_arrows)?, line.color)));
        let BoxPiece { mut left, middle, mut right } =
            line.map_or(BoxPiece { left: ' ', middle: ' ', right: ' ' }, |it| it.0);
        let is_walked = is_place && overlay.walked.as_ref().is_some_and(|walked| walked.contains(spot));
        let (symbol, ink) = match (token, line) {
            (Some(token @ &Token { shape: TokenShape::Bridge(top), .. }), _) => {
                let (sign, over) =
                    (signs::of_token(token), overlay.lines.iter().find(|line| line.goes_over(spot, top)));
                if top == Axis::Across && over.is_none() {
                    (left, right) = (sign, sign);
                }
                (sign, over.map(|line| line.color))
            }
            (Some(token), _) => (signs::of_token(token), None),
            (None, Some((_, color))) => (middle, Some(color)),
            _ if is_walked => (signs::WALKED, Some(palette.walk)),
            _ if scene.is_flooded(spot) && !printer.has_color() => (signs::FLOODED, None),
            _ if is_place => (self.search_sign(cell, printer.has_color()), None),
            _ => (' ', None),
        };
        let numbers = if is_place { numbers_in(scene, cell) } else { String::new() };
        let run = |symbol: char, count| symbol.to_string().repeat(count);
        let content = match label {
            Some(label) if label.width() == 1 && geometry.has_thin_walls() => format!("{left}{label}{right}"),
            Some(label) => format!("{label}{}", run(right, width)),
            None if !numbers.is_empty() => {
                format!("{numbers}{}{symbol}", run(left, pivot.saturating_sub(numbers.len())))
            }
            None if is_broken => format!("{symbol}{}", signs::RUBBLE),
            None if let Some(text) = own_text => {
                let sign = scene
                    .spread_to(cell)
                    .or(scene.look(cell))
                    .and_then(|it| it.pattern)
                    .map(signs::of_pattern);
                format!("{}{text}{}", sign.filter(|_| symbol == ' ').unwrap_or(symbol), run(right, width))
            }
            None if symbol == ' ' && is_place => self.terrain(cell),
            None => format!("{}{symbol}{}", run(left, pivot), run(right, width)),
        };
        let fill = token.and_then(signs::ground_of_token);
        let ink = fill.map(contrasting).or(ink).or(color.map(|ground: Color| palette.text_on(ground)));
        let own_ink = scene.marks.label_colors.get(&cell).filter(|_| is_place && fill.is_none());
        write(printer, &content, own_ink.map(|&own| palette.ink(own)).or(ink), fill.or(color));
    }

    /// With colour, a tint says how far the search has come.
    fn search_sign(&self, place: Cell, has_color: bool) -> char {
        let reached = (self.scene.shows_search() && !has_color && self.scene.spread_to(place).is_none())
            .then(|| self.scene.reached(place));
        match (self.scene.parent(place), reached.flatten()) {
            (Some(parent), _) => toward(place, parent, signs::PARENTS),
            (None, Some(Reached::Expanded)) => signs::EXPANDED,
            (None, Some(Reached::Frontier)) => signs::FRONTIER,
            (None, None) => match self.scene.highlight(place) {
                Some(Highlight::Region(_)) if has_color => ' ',
                highlight => highlight.map_or(' ', signs::of_highlight),
            },
        }
    }

    fn terrain(&self, place: Cell) -> String {
        let look = self.scene.spread_to(place).or(self.scene.look(place));
        let text = look.and_then(|look| look.text.clone()).filter(|text| text.chars().count() <= MOST_DIGITS);
        let sign = look.and_then(|look| look.pattern).map(signs::of_pattern);
        let content: String = sign.into_iter().chain(text.unwrap_or_default().chars()).collect();
        let is_centred = self.scene.board.geometry.has_thin_walls() && content.chars().count() == 1;
        if is_centred { format!(" {content}") } else { content }
    }

    fn post(&self, post: Spot) -> &'static str {
        let is_wall = |side| self.scene.is_wall(post.beside(side));
        POSTS[Step::STRAIGHT.into_iter().rev().fold(0, |walls, side| walls << 1 | usize::from(is_wall(side)))]
    }
}

/// Where cells have numbers, symbols or several arrows: the characters of the longest.
fn width_of_texts(scene: &Scene) -> Option<usize> {
    let numbers =
        scene.looks.iter().filter_map(|look| look.text.as_ref()).filter(|it| it.parse::<i64>().is_ok());
    let tokens = if scene.has_special_cells() { scene.tokens() } else { BTreeMap::new() };
    let arrows =
        tokens.values().map(|token| signs::of_arrows(token).chars().count()).filter(|&count| count > 1);
    let texts = numbers.map(String::len).filter(|&digits| digits <= MOST_DIGITS);
    texts.chain(arrows).chain(scene.symbol_length()).max()
}

/// A cell's arrows, or else its number or its symbol unless its token says the same.
fn own_text(scene: &Scene, cell: Cell, token: Option<&Token>, width: usize) -> Option<String> {
    let arrows = token.map(signs::of_arrows).filter(|arrows| !arrows.is_empty());
    let is_new =
        |text: &Cow<str>| text.width() <= width && token.is_none_or(|token| text.parse() != Ok(token.letter));
    arrows.or_else(|| Some(format!("{:>width$}", scene.ground_text(cell).filter(is_new)?)))
}

/// All of a place's numbers in one word, such as `3+5#7` for g, h and the order.
fn numbers_in(scene: &Scene, place: Cell) -> String {
    let (middle, mut word) = (scene.number(place), String::new());
    let has_scores = scene.shows(Layer::Scores);
    word.extend(middle.clone().filter(|_| !has_scores));
    for (corner, number) in scene.corner_numbers(place) {
        word += signs::of_corner(corner);
        word += &number;
    }
    // The distance would only repeat g.
    let order = middle.filter(|_| has_scores && !scene.shows(Layer::Distances));
    word + &order.map(|order| format!("{}{order}", signs::of_corner(Corner::BottomLeft))).unwrap_or_default()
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
