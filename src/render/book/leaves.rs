//! What stands on each page of a book.

use crate::model::puzzle::{Amount, Layer, Quantity, Stars, Style};
use crate::render::layout::{BOOK_DPI, Leaf, Section};
use crate::render::scene::{Header, Track, clean};
use crate::render::{RenderError, Scene, Subject, pdf};

/// A page of rules.
pub struct Lesson<'a> {
    /// The index of the first puzzle that needs it.
    pub before: usize,
    pub title: Option<String>,
    pub text: String,
    pub example: Option<Subject<'a>>,
    /// It makes the example look like that puzzle.
    pub style: Style,
}

/// The puzzles or their answers, `across` a page and as many down. Each lesson comes before its first puzzle.
pub fn of_section<'a>(
    entries: &[Subject<'a>],
    lessons: &[Lesson<'a>],
    across: usize,
    section: Section,
    on_top: &Style,
) -> Result<Vec<Leaf<'a>>, RenderError> {
    let (slots, mut leaves) = (across.saturating_mul(across), Vec::<Leaf>::new());
    for (index, entry) in entries.iter().enumerate() {
        for lesson in lessons.iter().filter(|lesson| lesson.before == index) {
            leaves.push(of_lesson(lesson, entry)?);
        }
        let mut scene = scene(entry, section, on_top)?;
        scene.header.title = Some(title(entry, index + 1, &mut scene, section));
        let heading = Header {
            title: (section == Section::Answers).then(|| scene.words().get("answers")),
            ..Header::default()
        };
        let header = std::mem::take(&mut scene.header);
        for still in scene.into_strip() {
            if leaves.last().is_none_or(|leaf| leaf.section != section || leaf.scenes.len() == slots) {
                let heading = heading.clone();
                leaves.push(Leaf {
                    section,
                    heading,
                    scenes: Vec::new(),
                    headers: Vec::new(),
                    slots: [across; 2],
                });
            }
            let last = leaves.len() - 1;
            leaves[last].headers.push(header.clone());
            leaves[last].scenes.push(still);
        }
    }
    Ok(leaves)
}

/// The example stands above its solution. Without one, the puzzle only lends the page its colours.
fn of_lesson<'a>(lesson: &Lesson<'a>, puzzle: &Subject<'a>) -> Result<Leaf<'a>, RenderError> {
    let (mut scenes, mut headers) = (Vec::new(), Vec::new());
    let mut style = Style { moments: None, ..lesson.style.clone() };
    style.layers.entry(Layer::Key).or_insert(lesson.example.is_some());
    for (section, word) in [(Section::Questions, "example"), (Section::Answers, "solution")] {
        let mut scene = scene(lesson.example.as_ref().unwrap_or(puzzle), section, &style)?;
        // Played pieces leave no line, so their solution is the moves and where they end.
        let is_played = section == Section::Answers
            && lesson.example.is_some_and(|it| !it.outcome.problem().has_walker());
        let moves = scene.answer.moves.clone().filter(|_| is_played);
        if let Some(steps) = scene.lines.route.as_ref().filter(|_| is_played).map(Track::steps) {
            scene = scene.stopped_at(steps);
        }
        scene.header = Header::default();
        headers.extend(lesson.example.map(|_| Header {
            title: Some(scene.words().get(word)),
            paragraph: moves,
            stars: None,
        }));
        scenes.push(scene);
    }
    let words = scenes[0].words();
    let title = lesson
        .title
        .as_ref()
        .map_or_else(|| words.get("how-to-play"), |title| words.fill("how-to-play-kind", &[&clean(title)]));
    let heading = Header { title: Some(title), paragraph: Some(clean(&lesson.text)), stars: None };
    Ok(Leaf { section: Section::Rules, heading, scenes, headers, slots: [1, 2] })
}

pub fn scene<'a>(entry: &Subject<'a>, section: Section, on_top: &Style) -> Result<Scene<'a>, RenderError> {
    let mut style = on_top.clone();
    if section == Section::Answers {
        style.layers.entry(Layer::Route).or_insert(true);
        style.layers.insert(Layer::Caption, false);
        style.stars = Some(Stars::Given(0));
    } else {
        for layer in Layer::GIVEAWAYS {
            style.layers.entry(layer).or_insert(false);
        }
    }
    let mut scene = Scene::for_picture(entry.outcome, entry.figure, &style)?;
    if !scene.shows(Layer::Route) && section == Section::Questions {
        scene = scene.without_search().without_telling_marks().before_any_move();
    }
    // A leap must have a cell to land on, which an arrow outside does not show. An open board has no way in to point at.
    let has_arrows =
        !scene.has_leaps() && (scene.board.geometry.has_thin_walls() || scene.board.gaps(3).len() < 3);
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
