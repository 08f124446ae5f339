//! One page of a book: mazes in equal slots, each as large as fits below its header, and a page number.

use super::page::{Note, Panel};
use super::{LEAST_DRAWN_CELL, LINE_HEIGHT, Layout, Metrics, Page, key, wrap};
use crate::model::puzzle::Quantity;
use crate::render::fonts::FontWeight;
use crate::render::paper::Paper;
use crate::render::scene::{Header, key as key_of};
use crate::render::{RenderError, Scene, Typeface, press};

/// Fine enough that whole pixels cost a maze little of its room.
pub const BOOK_DPI: u32 = 600;
pub const MILLIMETRE: f32 = BOOK_DPI as f32 / 25.4;
pub const POINT: f32 = BOOK_DPI as f32 / 72.0;
const LARGEST_CELL: f32 = 45.0 * MILLIMETRE;
const LARGEST_CELL_OF_EXAMPLE: f32 = 22.0 * MILLIMETRE;
pub const USUAL_WALL: f32 = 0.55 * MILLIMETRE;

/// A part of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Rules,
    Questions,
    Answers,
}

pub struct Leaf<'a> {
    pub section: Section,
    /// Above all the slots.
    pub heading: Header,
    pub scenes: Vec<Scene<'a>>,
    /// One for each scene that is drawn.
    pub headers: Vec<Header>,
    /// Across and down.
    pub slots: [usize; 2],
}

/// Where a leaf's parts go, but for the width of its walls.
pub struct FittedLeaf {
    /// Without panels yet.
    page: Page,
    /// The corner and the size of each maze's room, with its metrics.
    slots: Vec<([u32; 4], Metrics)>,
    is_centred: bool,
}

/// Sets a header's title, stars and paragraph together, below the middle of a line of some width.
struct Setter<'t> {
    typeface: &'t Typeface,
    title_size: f32,
    text_size: f32,
}

impl Setter<'_> {
    /// Returns the notes, and the height that they take with the space below them.
    fn set(&self, header: &Header, [x, top]: [f32; 2], room: f32) -> (Vec<Note>, f32) {
        let Self { typeface, title_size, text_size } = *self;
        let title = header
            .title
            .iter()
            .flat_map(|title| wrap::balanced(room / title_size, |room| wrap::title(title, room, typeface)));
        let paragraph = header
            .paragraph
            .iter()
            .flat_map(|text| wrap::balanced(room / text_size, |room| wrap::paragraph(text, room, typeface)));
        let lines = title
            .map(|line| (line, title_size, FontWeight::Bold, 1.0))
            .chain(header.stars.clone().map(|stars| (stars, 1.35 * text_size, FontWeight::Regular, 1.15)))
            .chain(paragraph.map(|line| (line, text_size, FontWeight::Regular, 1.08)));
        let (mut notes, mut height) = (Vec::new(), 0.0);
        for (text, size, weight, spacing) in lines {
            notes.push(Note { text, x, y: top + height + size * 0.5 * spacing, size, weight });
            height += size * LINE_HEIGHT * spacing;
        }
        let below = if notes.is_empty() { 0.0 } else { 0.35 * title_size };
        (notes, height + below)
    }
}

impl Leaf<'_> {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let headers = self.headers.iter().chain([&self.heading]);
        let texts =
            headers.flat_map(|header| header.title.iter().chain(&header.paragraph)).map(String::as_str);
        self.scenes.iter().flat_map(Scene::own_texts).chain(texts)
    }

    pub fn fit(
        &self,
        paper: Paper,
        [number, pages]: [usize; 2],
        typeface: &Typeface,
    ) -> Result<FittedLeaf, RenderError> {
        let ([width, height], style) = (paper.pixels(), &self.scenes[0].style);
        let usual_margin = (width.min(height) / 13).max(press::gutter(pages));
        let margin = style.quantity(Quantity::Margin).unwrap_or(usual_margin).min(width.min(height) / 4);
        // Text grows more slowly than paper does. It has 12 points on A4, and 10 on A5.
        let usual_text = 12.0 * POINT * (width.min(height) as f32 / (210.0 * MILLIMETRE)).sqrt();
        let text = style
            .quantity(Quantity::TextSize)
            .map_or(usual_text.max(press::LEAST_TEXT), |size| size as f32)
            .min(margin.max(150) as f32);
        let large = Setter { typeface, title_size: 2.0 * text, text_size: text };
        let small =
            Setter { title_size: text, text_size: (0.72 * text).max(press::LEAST_TEXT.min(text)), ..large };
        let setter = match self.section {
            _ if self.slots == [1; 2] => &large,
            Section::Rules => &Setter { title_size: 1.15 * text, ..large },
            _ => &small,
        };
        let metrics =
            Metrics { cell: 1, margin, wall: 1, title_size: setter.title_size, small_size: setter.text_size };

        let (middle, room, foot) =
            (width as f32 / 2.0, (width - 2 * margin) as f32, (height - margin) as f32 - text);
        let mut notes = vec![Note {
            text: number.to_string(),
            x: middle,
            y: foot + text / 2.0,
            size: 0.85 * text,
            weight: FontWeight::Regular,
        }];
        let (heading, heading_height) =
            Setter { text_size: 1.2 * text, ..large }.set(&self.heading, [middle, margin as f32], room);
        notes.extend(heading);
        let top = margin as f32 + heading_height + if heading_height > 0.0 { text } else { 0.0 };

        let (entries, mut key_end) = (key_of(&self.scenes[..self.headers.len()]), u64::from(margin));
        let mut key = key::place(&entries, width.into(), &mut key_end, metrics, typeface);
        let bottom = foot - text - (key_end - u64::from(margin)) as f32;
        for entry in &mut key {
            entry.y += bottom.round();
        }

        // On a wide page, an example stands beside its solution.
        let grid = if width > height { [self.slots[1], self.slots[0]] } else { self.slots };
        let (gutter, across) = (1.6 * text, grid[0]);
        let [slot_width, slot_height] =
            [0, 1].map(|axis| ([room, bottom - top][axis] + gutter) / grid[axis] as f32 - gutter);
        let corner = |index: usize| {
            [
                margin as f32 + (index % across) as f32 * (slot_width + gutter),
                top + (index / across) as f32 * (slot_height + gutter),
            ]
        };
        // The mazes of a page begin at one height in their slots, whatever stands above each.
        let mut above: f32 = 0.0;
        for (index, header) in self.headers.iter().enumerate() {
            let [x, y] = corner(index);
            let (lines, height) = setter.set(header, [x + slot_width / 2.0, y], slot_width);
            notes.extend(lines);
            above = above.max(height);
        }
        let most = if self.section == Section::Rules { LARGEST_CELL_OF_EXAMPLE } else { LARGEST_CELL };
        let mut slots = Vec::new();
        for (index, scene) in self.scenes.iter().enumerate().take(self.headers.len()) {
            let [x, y] = corner(index);
            let slot = [x, y + above, slot_width, slot_height - above].map(|pixels| pixels as u32);
            slots.push((slot, largest(scene, [slot[2], slot[3]], most, metrics, typeface)?));
        }
        if self.section == Section::Rules {
            let cell = slots.iter().map(|slot| slot.1.cell).min().unwrap_or(0);
            slots.iter_mut().for_each(|slot| slot.1.cell = cell);
        }
        let page = Page { width, height, panels: Vec::new(), key, notes };
        Ok(FittedLeaf { page, slots, is_centred: self.slots == [1; 2] })
    }
}

/// With the largest cell that fits, up to `most`.
fn largest(
    scene: &Scene,
    [width, height]: [u32; 2],
    most: f32,
    metrics: Metrics,
    typeface: &Typeface,
) -> Result<Metrics, RenderError> {
    let at = |cell| Metrics { cell, margin: MILLIMETRE as u32, ..metrics };
    let fits = |&cell: &u32| {
        Layout::least_width(scene, Some(typeface), at(cell)) <= width.into()
            && Layout::new(scene, Some(typeface), at(cell), width.into())
                .is_ok_and(|layout| layout.height <= height)
    };
    let cells: Vec<_> = (LEAST_DRAWN_CELL..=most as u32).collect();
    let geometry = scene.board.geometry;
    let fitting = cells[..cells.partition_point(fits)].last();
    fitting
        .map(|&cell| at(cell))
        .ok_or(RenderError::TooLargeForPaper { rows: geometry.rows, cols: geometry.cols })
}

impl Page {
    /// One maze in the middle of a page, as large as fits.
    pub fn filled_by(
        scene: &Scene,
        size @ [width, height]: [u32; 2],
        text: f32,
        typeface: &Typeface,
    ) -> Result<Self, RenderError> {
        let metrics = Metrics { cell: 1, margin: 0, wall: 1, title_size: text, small_size: text };
        let metrics = largest(scene, size, LARGEST_CELL, metrics, typeface)?;
        let wall = (2.0 * USUAL_WALL).min(metrics.cell as f32 / 6.0) as u32;
        let layout = Layout::new(scene, Some(typeface), Metrics { wall, ..metrics }, width.into())?;
        let panels = vec![Panel { x: 0, y: (height - layout.height) / 2, layout }];
        Ok(Self { width, height, panels, key: Vec::new(), notes: Vec::new() })
    }
}

impl FittedLeaf {
    pub fn cells(&self) -> impl Iterator<Item = u32> {
        self.slots.iter().map(|(_, metrics)| metrics.cell)
    }

    pub fn with_walls(
        mut self,
        wall: impl Fn(&Scene) -> u32,
        scenes: &[Scene],
        typeface: &Typeface,
    ) -> Result<Page, RenderError> {
        for (scene, ([x, y, width, height], metrics)) in scenes.iter().zip(self.slots) {
            let layout =
                Layout::new(scene, Some(typeface), Metrics { wall: wall(scene), ..metrics }, width.into())?;
            // A little above the middle looks like the middle.
            let drop = if self.is_centred { (height - layout.height) * 2 / 5 } else { 0 };
            self.page.panels.push(Panel { x, y: y + drop, layout });
        }
        Ok(self.page)
    }
}
