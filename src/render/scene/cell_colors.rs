//! The flat colour of each cell, a row at a time.

use std::collections::{BTreeMap, HashMap};

use super::{Look, Scene};
use crate::board::{Bitmap, Cell};
use crate::puzzle::{Color, Layer, Shade};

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
    /// With each its paint, and whether that is for walls, because it covers nothing else.
    shades: Vec<(Shade, Paint, bool)>,
    /// For each colour of terrain: itself, where it has only spread to, expanded, and in the frontier.
    terrain: HashMap<Color, [Paint; 4]>,
    broken: BTreeMap<Cell, Paint>,
    lines: Vec<(Bitmap, Paint)>,
    tokens: BTreeMap<Cell, Paint>,
}

impl<'a> CellColors<'a> {
    pub const WALL: Paint = 0;
    pub const FLOOR: Paint = 1;
    /// The margin, and what is outside the maze.
    pub const OUTSIDE: Paint = 2;

    /// What lies under the lines and the tokens.
    pub fn bare(scene: &'a Scene<'a>) -> Self {
        let palette = &scene.palette;
        let colors = vec![palette.wall, palette.floor, palette.background];
        let (known, heat, shades, terrain, broken, lines, tokens) = Default::default();
        let mut cell_colors =
            Self { scene, colors, known, heat, wave: None, shades, terrain, broken, lines, tokens };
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
            .map(|wall| (wall, cell_colors.paint(palette.rubble())))
            .collect();
        for &shade in &scene.shades {
            let mut cells = (shade.top_left.row..=shade.bottom_right.row).flat_map(|row| {
                (shade.top_left.col..=shade.bottom_right.col).map(move |col| Cell::new(row, col))
            });
            let is_for_walls = !cells.any(|cell| scene.grid.floor.contains(cell));
            let paint = cell_colors
                .paint(palette.shade(shade.color, if is_for_walls { palette.wall } else { palette.floor }));
            cell_colors.shades.push((shade, paint, is_for_walls));
        }
        cell_colors
    }

    /// For cells too small to draw in: the lines and the tokens colour whole cells.
    pub fn with_overlays(scene: &'a Scene<'a>) -> Self {
        let mut cell_colors = Self::bare(scene);
        for (track, color) in scene.tracks() {
            let opacity = if color == scene.palette.route { 1.0 } else { 0.45 };
            let paint = cell_colors.paint(color.faded(opacity).over(scene.palette.floor));
            cell_colors.lines.push((track.footprint(), paint));
        }
        if let (Some(route), Some((cells, _))) = (&scene.route, cell_colors.lines.last_mut()) {
            let openings = scene.passed_openings(route).into_iter().flatten();
            openings
                .filter_map(|it| scene.grid.geometry.doorway(it.place, it.outward))
                .for_each(|it| cells.insert(it));
        }
        cell_colors.tokens = scene
            .tokens_with_all_marks()
            .into_iter()
            .map(|(cell, token)| (cell, cell_colors.paint(token.color)))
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

    /// Whether the cell is on the walk or the route.
    pub fn is_on_line(&self, cell: Cell) -> bool {
        self.lines.iter().any(|(cells, _)| cells.contains(cell))
    }

    /// Fills `paints` with one stored row.
    pub fn row(&self, row: usize, paints: &mut Vec<Paint>) {
        let (scene, geometry) = (self.scene, self.scene.grid.geometry);
        paints.clear();
        paints.resize(scene.floor.cols().next_multiple_of(8), Self::WALL);
        for (eight, octet) in paints.as_chunks_mut::<8>().0.iter_mut().zip(scene.floor.octets(row)) {
            *eight = std::array::from_fn(|bit| if octet & 1 << bit == 0 { Self::WALL } else { Self::FLOOR });
        }
        paints.truncate(scene.floor.cols());
        if let Some(walls) = &scene.walls {
            let not_floor = paints.iter_mut().enumerate().filter(|(_, paint)| **paint == Self::WALL);
            not_floor
                .filter(|&(col, _)| !walls.contains(Cell::new(row, col)))
                .for_each(|(_, paint)| *paint = Self::OUTSIDE);
        }
        if self.wave.is_some() || !self.heat.is_empty() {
            for (col, paint) in paints.iter_mut().enumerate().filter(|(_, paint)| **paint == Self::FLOOR) {
                *paint = self.tint(geometry.nearest_place(Cell::new(row, col))).unwrap_or(Self::FLOOR);
            }
        }
        if !self.terrain.is_empty() {
            self.add_terrain(row, paints);
        }
        for (cell, paint) in self.broken.range(Cell::new(row, 0)..Cell::new(row + 1, 0)) {
            paints[cell.col] = *paint;
        }
        for (shade, paint, is_for_walls) in &self.shades {
            if (shade.top_left.row..=shade.bottom_right.row).contains(&row) {
                let cols = shade.top_left.col..=shade.bottom_right.col;
                let is_shaded =
                    |cell| scene.floor.contains(cell) || *is_for_walls && !scene.grid.is_outside(cell);
                cols.filter(|&col| is_shaded(Cell::new(row, col))).for_each(|col| paints[col] = *paint);
            }
        }
        for (cells, paint) in &self.lines {
            cells.columns(row).for_each(|col| paints[col] = *paint);
        }
        for (cell, paint) in self.tokens.range(Cell::new(row, 0)..Cell::new(row + 1, 0)) {
            paints[cell.col] = *paint;
        }
    }

    /// A search tints terrain, a heat map covers it, and what has spread covers all.
    fn add_terrain(&self, row: usize, paints: &mut [Paint]) {
        let geometry = self.scene.grid.geometry;
        let paint_of = |look: Option<&Look>, index: usize| Some(self.terrain.get(&look?.color?)?[index]);
        for (col, paint) in paints.iter_mut().enumerate() {
            let (cell, is_tinted) = (Cell::new(row, col), !matches!(*paint, Self::FLOOR | Self::WALL));
            if geometry.is_place(cell) || *paint != Self::WALL {
                let place = geometry.nearest_place(cell);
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
