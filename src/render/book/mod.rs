//! A PDF of many pages: the puzzles without their routes, and then the answers.

use std::collections::HashMap;
use std::io::{self, Write};

use indexmap::IndexSet;

use super::draw::draw;
use super::fonts::Fonts;
use super::layout::{BOOK_DPI, Leaf, MILLIMETRE};
use super::picture::VECTOR_CELLS;
use super::{Paper, RenderError, Scene, Typeface, messages, omissions, pdf, press};
use crate::base::limits;
use crate::model::puzzle::{Amount, Layer, Quantity, Stars, Style};
use crate::render::Subject;

/// A part of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Section {
    Questions,
    Answers,
}

const USUAL_WALL: f32 = 0.55 * MILLIMETRE;
const USUAL_LINE: f32 = 1.4 * MILLIMETRE;
/// Shares of a cell. With these, a route and its arrowheads keep clear of the walls.
const WIDEST_USUAL_WALL: f32 = 0.16;
const WIDEST_WALL: f32 = 0.3;
const WIDEST_USUAL_LINE: f32 = 0.26;
const WIDEST_LINE: f32 = 0.33;
/// Narrower than this, a corridor cannot be followed with a pencil.
const NARROW_CELL: f32 = 1.5 * MILLIMETRE;

#[derive(Clone, Copy)]
pub struct BookPlan {
    pub paper: Paper,
    /// The puzzles across a page, and as many down. Answers get one more each way.
    pub across: usize,
    pub has_answers: bool,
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
        binding: BookPlan,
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
        let mut leaves = leaves(entries, across, Section::Questions, on_top)?;
        if binding.has_answers {
            leaves.extend(self::leaves(entries, across + 1, Section::Answers, on_top)?);
        }
        let texts = leaves.iter().flat_map(|leaf| {
            leaf.scenes.iter().flat_map(Scene::own_texts).chain(leaf.titles.iter().map(String::as_str))
        });
        let style = &leaves[0].scenes[0].style;
        let owned_typeface = Typeface::new(fonts, style.font.clone(), style.language.as_deref(), texts, true);
        let typeface = &owned_typeface;
        let fitted = leaves
            .iter()
            .zip(1..)
            .map(|(leaf, number)| leaf.fit(binding.paper, [number, leaves.len()], typeface));
        let fitted = fitted.collect::<Result<Vec<_>, _>>()?;

        let placed =
            || leaves.iter().zip(&fitted).flat_map(|(leaf, fitted)| leaf.scenes.iter().zip(fitted.cells()));
        // Mazes share a width only with others of their part of the book that ask for the same one.
        let group = |is_answer: bool, scene: &Scene| (is_answer, scene.style.quantity(Quantity::WallWidth));
        let mut smallest_rooms = HashMap::new();
        for (leaf, fitted) in leaves.iter().zip(&fitted) {
            for (scene, cell) in leaf.scenes.iter().zip(fitted.cells()) {
                let smallest = smallest_rooms.entry(group(leaf.heading.is_some(), scene)).or_insert(u32::MAX);
                if scene.board.geometry.has_thin_walls() {
                    *smallest = cell.min(*smallest);
                }
            }
        }
        let narrowest =
            placed().min_by_key(|&(_, cell)| cell).filter(|&(_, cell)| (cell as f32) < NARROW_CELL);
        let narrow = narrowest
            .map(|(scene, cell)| messages::narrow_on_paper(scene.board.geometry, cell as f32 / MILLIMETRE));

        let (mut pages, mut warnings) = (Vec::new(), IndexSet::<_>::from_iter(narrow));
        for (Leaf { mut scenes, heading, .. }, fitted) in leaves.into_iter().zip(fitted) {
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
                let group @ (_, chosen) = group(heading.is_some(), scene);
                weight(chosen, smallest_rooms[&group], USUAL_WALL, [WIDEST_USUAL_WALL, WIDEST_WALL])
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

fn leaves<'a>(
    entries: &[Subject<'a>],
    across: usize,
    section: Section,
    on_top: &Style,
) -> Result<Vec<Leaf<'a>>, RenderError> {
    let (slots, mut leaves) = (across.saturating_mul(across), Vec::<Leaf>::new());
    for (index, entry) in entries.iter().enumerate() {
        let mut scene = scene(entry, section, on_top)?;
        let title = title(entry, index + 1, &mut scene, section);
        let heading = (section == Section::Answers).then(|| scene.words().get("answers"));
        for still in scene.into_strip() {
            if leaves.last().is_none_or(|leaf| leaf.scenes.len() == slots) {
                leaves.push(Leaf {
                    scenes: Vec::new(),
                    titles: Vec::new(),
                    heading: heading.clone(),
                    across,
                });
            }
            let last = leaves.len() - 1;
            leaves[last].titles.push(title.clone());
            leaves[last].scenes.push(still);
        }
    }
    Ok(leaves)
}

fn scene<'a>(entry: &Subject<'a>, section: Section, on_top: &Style) -> Result<Scene<'a>, RenderError> {
    let mut style = on_top.clone();
    match section {
        Section::Questions => {
            for layer in Layer::GIVEAWAYS {
                style.layers.entry(layer).or_insert(false);
            }
        }
        Section::Answers => {
            style.layers.entry(Layer::Route).or_insert(true);
            style.layers.insert(Layer::Caption, false);
            style.stars = Some(Stars::Given(0));
        }
    }
    let mut scene = Scene::for_picture(entry.outcome, entry.figure, &style)?;
    if !scene.shows(Layer::Route) && section == Section::Questions {
        scene = scene.without_search().without_telling_marks().before_any_move();
    }
    // A leap must have a cell to land on, which an arrow outside does not show.
    let has_arrows = !scene.has_leaps();
    scene.style.layers.entry(Layer::Arrows).or_insert(has_arrows);
    // A file's own margin is that of a picture, and its pixels are those of a screen.
    let dpi = f64::from(pdf::dpi(&scene));
    scene
        .style
        .quantities
        .retain(|&quantity, _| quantity != Quantity::Margin || on_top.quantities.contains_key(&quantity));
    for (_, amount) in scene.style.quantities.iter_mut().filter(|(quantity, _)| quantity.is_length()) {
        if let Amount::Whole(pixels) = *amount {
            *amount = Amount::Inches(f64::from(pixels) / dpi);
        }
    }
    scene.style.quantities.insert(Quantity::Dpi, Amount::Whole(BOOK_DPI));
    Ok(scene)
}

/// It takes the scene's own title, since the page sets that.
fn title(entry: &Subject, number: usize, scene: &mut Scene, section: Section) -> String {
    let name = entry.outcome.puzzle.name.as_deref().filter(|name| name.parse::<u64>().is_err());
    scene.caption_on_sheet(name, None);
    let title = scene
        .header
        .title
        .take()
        .map_or(format!("{} {number}", scene.words().get("maze")), |title| format!("{number}. {title}"));
    if section == Section::Answers && entry.outcome.route().is_none() {
        format!("{title}: {}", scene.words().get("no-route"))
    } else {
        title
    }
}
