//! A PDF of many pages: a cover, the puzzles with their rules and without their routes, and then the answers.

mod cover;
mod leaves;

use std::collections::HashMap;
use std::io::{self, Write};

use indexmap::IndexSet;

pub use self::cover::Cover;
pub use self::leaves::Lesson;
use super::draw::draw;
use super::fonts::Fonts;
use super::layout::{BOOK_DPI, Leaf, MILLIMETRE, Section, USUAL_WALL};
use super::picture::VECTOR_CELLS;
use super::scene::Header;
use super::{Paper, RenderError, Scene, Typeface, messages, omissions, pdf, press};
use crate::base::limits;
use crate::model::puzzle::{Amount, Layer, Quantity, Style};
use crate::render::Subject;

const USUAL_LINE: f32 = 1.4 * MILLIMETRE;
/// Shares of a cell. With these, a route and its arrowheads keep clear of the walls.
const WIDEST_USUAL_WALL: f32 = 0.16;
/// A thinner wall between large rooms would pass for a gridline.
const THINNEST_USUAL_WALL: f32 = 0.07;
const WIDEST_WALL: f32 = 0.3;
const WIDEST_USUAL_LINE: f32 = 0.26;
const WIDEST_LINE: f32 = 0.33;
/// Narrower than this, a corridor cannot be followed with a pencil.
const NARROW_CELL: f32 = 1.5 * MILLIMETRE;

#[derive(Clone)]
pub struct BookPlan {
    pub paper: Paper,
    /// The puzzles across a page, and as many down. Answers get one more each way.
    pub across: usize,
    pub has_answers: bool,
    pub has_rules: bool,
    pub cover: Option<Cover>,
}

pub struct Book {
    title: String,
    pages: Vec<pdf::Sheet>,
    typeface: Typeface,
    pub warnings: Vec<String>,
}

impl Book {
    /// `on_top` is the caller's style. There must be an entry.
    pub fn plan(
        title: String,
        entries: &[Subject],
        lessons: &[Lesson],
        binding: &BookPlan,
        on_top: &Style,
        fonts: &Fonts,
    ) -> Result<Self, RenderError> {
        let cells = entries
            .iter()
            .map(|entry| &entry.outcome.problem().board.open)
            .map(|floor| floor.rows() * floor.cols());
        if cells.sum::<usize>() > VECTOR_CELLS {
            return Err(RenderError::TooManyCellsForVectors { limit: VECTOR_CELLS });
        }
        let across = binding.across.clamp(1, limits::BOOK_MAZES);
        let mut leaves = leaves::of_section(entries, lessons, across, Section::Questions, on_top)?;
        if binding.has_answers {
            leaves.extend(leaves::of_section(entries, &[], across + 1, Section::Answers, on_top)?);
        }
        let texts = leaves.iter().flat_map(Leaf::texts).chain(binding.cover.iter().flat_map(Cover::texts));
        let style = &leaves[0].scenes[0].style;
        let owned_typeface = Typeface::new(fonts, style.font.clone(), style.language.as_deref(), texts, true);
        let typeface = &owned_typeface;
        let (mut pages, mut warnings) = (Vec::new(), IndexSet::new());
        if let Some(cover) = &binding.cover {
            let mut style = on_top.clone();
            style.set_layers(&[], &[Layer::Axes, Layer::Labels]);
            let mut scene = leaves::scene(&entries[0], Section::Questions, &style)?;
            scene.header = Header::default();
            let mut frame = cover.frame(&scene, binding.paper, typeface)?;
            let paper = Some(press::flatten(&mut frame, scene.palette.background));
            pages.push(pdf::Sheet { frame, dpi: BOOK_DPI, paper });
            warnings.extend(omissions::missing_from(cover.texts(), typeface));
        }
        let count = pages.len() + leaves.len();
        let fitted = leaves
            .iter()
            .zip(pages.len() + 1..)
            .map(|(leaf, number)| leaf.fit(binding.paper, [number, count], typeface));
        let fitted = fitted.collect::<Result<Vec<_>, _>>()?;

        let placed =
            || leaves.iter().zip(&fitted).flat_map(|(leaf, fitted)| leaf.scenes.iter().zip(fitted.cells()));
        // Mazes share a width only with others of their part of the book that ask for the same one.
        let group = |section: Section, scene: &Scene| (section, scene.style.quantity(Quantity::WallWidth));
        let mut smallest_rooms = HashMap::new();
        for (leaf, fitted) in leaves.iter().zip(&fitted) {
            for (scene, cell) in leaf.scenes.iter().zip(fitted.cells()) {
                let smallest = smallest_rooms.entry(group(leaf.section, scene)).or_insert(u32::MAX);
                if scene.board.geometry.has_thin_walls() {
                    *smallest = cell.min(*smallest);
                }
            }
        }
        let narrowest =
            placed().min_by_key(|&(_, cell)| cell).filter(|&(_, cell)| (cell as f32) < NARROW_CELL);
        let narrow = narrowest
            .map(|(scene, cell)| messages::narrow_on_paper(scene.board.geometry, cell as f32 / MILLIMETRE));

        warnings.extend(narrow);
        for (Leaf { mut scenes, section, .. }, fitted) in leaves.into_iter().zip(fitted) {
            for (scene, cell) in scenes.iter_mut().zip(fitted.cells()) {
                let line = weight(
                    scene.style.quantity(Quantity::LineWidth),
                    cell,
                    USUAL_LINE,
                    [WIDEST_USUAL_LINE, WIDEST_LINE],
                );
                scene
                    .style
                    .quantities
                    .insert(Quantity::LineWidth, Amount::Inches(f64::from(line) / f64::from(BOOK_DPI)));
                warnings.extend(scene.warnings.iter().cloned());
            }
            let wall = |scene: &Scene| {
                let group @ (_, chosen) = group(section, scene);
                let room = smallest_rooms[&group];
                weight(
                    chosen,
                    room,
                    USUAL_WALL.max(room as f32 * THINNEST_USUAL_WALL),
                    [WIDEST_USUAL_WALL, WIDEST_WALL],
                )
            };
            let page = fitted.with_walls(wall, &scenes, typeface)?;
            warnings.extend(omissions::not_drawn(&scenes, &page, typeface, true));
            let mut frame = draw(&scenes, &page, typeface);
            let chosen_text =
                scenes[0].style.quantity(Quantity::TextSize).map_or(f32::MAX, |size| size as f32);
            warnings.extend(
                press::make_legible(&mut frame, press::LEAST_TEXT.min(chosen_text))
                    .then(|| messages::TEXT_TOO_SMALL_TO_PRINT.to_owned()),
            );
            let paper = Some(press::flatten(&mut frame, scenes[0].palette.background));
            pages.push(pdf::Sheet { frame, dpi: BOOK_DPI, paper });
        }
        let title = binding.cover.as_ref().map_or(title, |cover| cover.title.clone());
        Ok(Self { title, pages, typeface: owned_typeface, warnings: warnings.into_iter().collect() })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&pdf::document(&self.pages, self.title.clone(), &self.typeface)?)
    }
}

/// The width that is chosen, or else the usual one, as far as a cell has room for either.
fn weight(chosen: Option<u32>, cell: u32, usual: f32, [usual_share, widest_share]: [f32; 2]) -> u32 {
    let (wanted, share) = chosen.map_or((usual, usual_share), |chosen| (chosen as f32, widest_share));
    (wanted.min(cell as f32 * share) as u32).max(1)
}
