//! The flat colour of each cell and each thin wall, a row at a time.

use std::collections::{BTreeMap, HashMap};

use super::{Area, Look, Scene};
use crate::model::board::{Bitmap, Cell, Spot};
use crate::model::palette::Highlight;
use crate::model::puzzle::{Color, Layer, Stage};

/// An index into [`CellColors::colors`].
pub type Paint = u16;

/// Finer steps than these cannot be told apart, and would only swell an SVG.
const HEAT_STEPS: u32 = 64;

pub struct CellColors<'a> {
    scene: &'a Scene<'a>,
    pub colors: Vec<Color>,
    known: HashMap<Color, Paint>,
    heat: Vec<Paint>,
    /// Expanded, and in the frontier.
    wave: Option<[Paint; 2]>,
    shades: Vec<Shade>,
    /// For each colour of terrain: itself, where it has only spread to, expanded, and in the frontier.
    terrain: HashMap<Color, [Paint; 4]>,
    flood: Option<Paint>,
    highlights: Vec<(Highlight, Paint)>,
    broken: BTreeMap<Spot, Paint>,
    lines: Vec<(Bitmap, Paint)>,
    tokens: BTreeMap<Spot, Paint>,
}

struct Shade {
    corners: [Spot; 2],
    /// Without these, it has every spot between the corners.
    spots: Option<Bitmap>,
    paint: Paint,
    /// It is for walls if it covers nothing else.
    is_for_walls: bool,
}

impl<'a> CellColors<'a> {
    pub const WALL: Paint = 0;
    pub const FLOOR: Paint = 1;
    /// The margin, and what is outside the maze.
    pub const OUTSIDE: Paint = 2;

    /// What lies under the lines and the tokens.
    pub fn bare(scene: &'a Scene<'a>) -> Self {
        let (palette, geometry) = (&scene.palette, scene.problem.board.geometry);
        let colors = vec![palette.wall, palette.floor, palette.background];
        let (known, heat, shades, terrain, broken, lines, tokens) = Default::default();
        let mut cell_colors = Self {
            scene,
            colors,
            known,
            heat,
            wave: None,
            flood: None,
            shades,
            terrain,
            highlights: Vec::new(),
            broken,
            lines,
            tokens,
        };
        cell_colors.flood =
            (scene.style.stage == Some(Stage::Flooded)).then(|| cell_colors.paint(palette.flood()));
        if scene.highlights.is_some() {
            cell_colors.highlights =
                Highlight::all().map(|it| (it, cell_colors.paint(palette.highlight(it)))).collect();
        }
        if scene.shows(Layer::Heat) {
            cell_colors.heat = (0..HEAT_STEPS)
                .map(|step| cell_colors.paint(palette.heat(f64::from(step) / f64::from(HEAT_STEPS - 1))))
                .collect();
        }
        cell_colors.wave = scene.shows_search().then(|| palette.wave().map(|color| cell_colors.paint(color)));
        for color in scene.looks.iter().filter_map(|look| look.color) {
            let [expanded, frontier] = if scene.shows_search() { palette.wave_on(color) } else { [color; 2] };
            let paints = [color, color.faded(0.55).over(palette.floor), expanded, frontier]
                .map(|color| cell_colors.paint(color));
            cell_colors.terrain.insert(color, paints);
        }
        cell_colors.broken = scene
            .broken_walls()
            .into_iter()
            .map(|wall| (geometry.spot(wall), cell_colors.paint(palette.rubble())))
            .collect();
        for region in &scene.marks.shades {
            match &region.area {
                Area::Rectangles(rectangles) => {
                    for corners in rectangles {
                        cell_colors.add_shade(
                            corners.map(|corner| geometry.spot(corner)),
                            None,
                            region.color,
                        );
                    }
                }
                Area::Set(cells) => {
                    let spots = geometry.spots_within(cells);
                    if let Some(corners) = spots.bounds() {
                        cell_colors.add_shade(corners.into(), Some(spots), region.color);
                    }
                }
            }
        }
        cell_colors
    }

    fn add_shade(&mut self, corners @ [first, last]: [Spot; 2], spots: Option<Bitmap>, color: Color) {
        let (open, palette) = (&self.scene.problem.board.open, &self.scene.palette);
        let within =
            (first.row..=last.row).flat_map(|row| (first.col..=last.col).map(move |col| Spot::new(row, col)));
        let is_for_walls = !within
            .filter(|&spot| spots.as_ref().is_none_or(|it| it.contains(spot)))
            .any(|spot| open.contains(spot));
        let paint = self.paint(palette.shade(color, if is_for_walls { palette.wall } else { palette.floor }));
        self.shades.push(Shade { corners, spots, paint, is_for_walls });
    }

    /// For cells too small to draw in: the lines and the tokens colour whole cells.
    pub fn with_overlays(scene: &'a Scene<'a>) -> Self {
        let mut cell_colors = Self::bare(scene);
        for (track, color) in scene.tracks() {
            let opacity = if color == scene.palette.route { 1.0 } else { 0.45 };
            let paint = cell_colors.paint(color.faded(opacity).over(scene.palette.floor));
            cell_colors.lines.push((track.footprint(), paint));
        }
        if let (Some(route), Some((cells, _))) = (scene.drawn_route(), cell_colors.lines.last_mut()) {
            let openings = scene.passed_openings(route).into_iter().flatten();
            for it in openings.filter_map(|it| scene.problem.board.geometry.side_spot(it.place, it.outward)) {
                cells.insert(it);
            }
        }
        cell_colors.tokens = scene
            .tokens_with_all_marks()
            .into_iter()
            .map(|(cell, token)| (scene.problem.board.geometry.spot(cell), cell_colors.paint(token.color)))
            .collect();
        cell_colors
    }

    fn paint(&mut self, color: Color) -> Paint {
        *self.known.entry(color).or_insert_with(|| {
            // Past 65,535 colours, the rest share the last one.
            self.colors.truncate(usize::from(Paint::MAX));
            self.colors.push(color);
            (self.colors.len() - 1) as Paint
        })
    }

    pub fn color(&self, paint: Paint) -> Color {
        self.colors[usize::from(paint)]
    }

    /// Whether a spot is on the walk or the route.
    pub fn is_on_line(&self, spot: Spot) -> bool {
        self.lines.iter().any(|(spots, _)| spots.contains(spot))
    }

    /// Every cell with its colour, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Color)> {
        (0..self.scene.problem.board.geometry.rows)
            .flat_map(|row| self.cells_of_row(row))
            .map(|(cell, paint)| (cell, self.color(paint)))
    }

    /// Each cell's paint, by its index. An index that no cell has is outside.
    pub fn by_index(&self) -> Vec<Paint> {
        let geometry = &self.scene.problem.board.geometry;
        let mut paints = vec![Self::OUTSIDE; geometry.cell_count()];
        let cells = (0..geometry.rows).flat_map(|row| self.cells_of_row(row));
        for (cell, paint) in cells {
            paints[geometry.index(cell)] = paint;
        }
        paints
    }

    pub fn cells_of_row(&self, row: usize) -> impl Iterator<Item = (Cell, Paint)> {
        let (geometry, mut paints) = (self.scene.problem.board.geometry, Vec::new());
        self.row(geometry.line_of(row), &mut paints);
        (0..geometry.row_length(row)).map(move |col| (Cell::new(row, col), paints[geometry.line_of(col)]))
    }

    /// Fills `paints` with one row of the lattice.
    pub fn row(&self, row: usize, paints: &mut Vec<Paint>) {
        let (scene, geometry) = (self.scene, self.scene.problem.board.geometry);
        paints.clear();
        paints.resize(scene.floor.cols().next_multiple_of(8), Self::WALL);
        for (eight, octet) in paints.as_chunks_mut::<8>().0.iter_mut().zip(scene.floor.octets(row)) {
            *eight = std::array::from_fn(|bit| if octet & 1 << bit == 0 { Self::WALL } else { Self::FLOOR });
        }
        paints.truncate(scene.floor.cols());
        if let Some(walls) = &scene.walls {
            let not_floor = paints.iter_mut().enumerate().filter(|(_, paint)| **paint == Self::WALL);
            for (col, paint) in not_floor.filter(|&(col, _)| !walls.contains(Spot::new(row, col))) {
                *paint =
                    self.flood.filter(|_| scene.is_flooded(Spot::new(row, col))).unwrap_or(Self::OUTSIDE);
            }
        }
        if self.wave.is_some() || !self.heat.is_empty() {
            for (col, paint) in paints.iter_mut().enumerate().filter(|(_, paint)| **paint == Self::FLOOR) {
                *paint = self.tint(geometry.nearest_cell(Spot::new(row, col))).unwrap_or(Self::FLOOR);
            }
        }
        if !self.terrain.is_empty() {
            self.add_terrain(row, paints);
        }
        if !self.highlights.is_empty() {
            for col in scene.floor.columns(row) {
                let highlight = scene.highlight(geometry.nearest_cell(Spot::new(row, col)));
                paints[col] =
                    self.highlights.iter().find(|it| Some(it.0) == highlight).map_or(paints[col], |it| it.1);
            }
        }
        for (cell, paint) in self.broken.range(Spot::new(row, 0)..Spot::new(row + 1, 0)) {
            paints[cell.col] = *paint;
        }
        for Shade { corners: [first, last], spots, paint, is_for_walls } in &self.shades {
            if (first.row..=last.row).contains(&row) {
                let cols = first.col..=last.col;
                let is_shaded = |cell| {
                    spots.as_ref().is_none_or(|spots| spots.contains(cell))
                        && (scene.floor.contains(cell)
                            || *is_for_walls && !scene.problem.board.is_outside(cell))
                };
                for col in cols.filter(|&col| is_shaded(Spot::new(row, col))) {
                    paints[col] = *paint;
                }
            }
        }
        for (cells, paint) in &self.lines {
            for col in cells.columns(row) {
                paints[col] = *paint;
            }
        }
        for (cell, paint) in self.tokens.range(Spot::new(row, 0)..Spot::new(row + 1, 0)) {
            paints[cell.col] = *paint;
        }
    }

    /// A search tints terrain, a heat map covers it, and what has spread covers all.
    fn add_terrain(&self, row: usize, paints: &mut [Paint]) {
        let geometry = self.scene.problem.board.geometry;
        let paint_of = |look: Option<&Look>, index: usize| Some(self.terrain.get(&look?.color?)?[index]);
        for (col, paint) in paints.iter_mut().enumerate() {
            let (cell, is_tinted) = (Spot::new(row, col), !matches!(*paint, Self::FLOOR | Self::WALL));
            if geometry.cell_on(cell).is_some() || *paint != Self::WALL {
                let place = geometry.nearest_cell(cell);
                let variant =
                    self.scene.reached(place).filter(|_| is_tinted).map_or(0, |reached| 2 + reached as usize);
                let own =
                    paint_of(self.scene.look(place), variant).filter(|_| !is_tinted || self.heat.is_empty());
                *paint = paint_of(self.scene.spread_to(place), 1).or(own).unwrap_or(*paint);
            }
        }
    }

    fn tint(&self, place: Cell) -> Option<Paint> {
        if self.heat.is_empty() {
            return Some(self.wave?[self.scene.reached(place)? as usize]);
        }
        let share = self.scene.distance(place)?.to_f64() / self.scene.farthest().to_f64().max(1.0);
        // The small addition settles exact halves upwards, as whole numbers would.
        Some(self.heat[(share * f64::from(HEAT_STEPS - 1) + 0.5 + 1e-9) as usize])
    }
}
