//! A book's first page: its title on a ground of colour, above a card with a picture.

use tiny_skia::Point;

use crate::model::image::Image;
use crate::model::palette::contrasting;
use crate::render::draw::{draw, rounded_box};
use crate::render::fonts::FontWeight;
use crate::render::frame::{Frame, Lettering, Pen, PlacedImage, Shape};
use crate::render::layout::{LINE_HEIGHT, Page, wrap};
use crate::render::scene::clean;
use crate::render::{Paper, RenderError, Scene, Typeface};

const TITLE_LINES: usize = 3;

#[derive(Clone)]
pub struct Cover {
    pub title: String,
    pub subtitle: Option<String>,
    /// Without one, it shows the first puzzle.
    pub picture: Option<Image>,
}

impl Cover {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.subtitle.as_deref().into_iter().chain([&*self.title])
    }

    /// `scene` is the first puzzle, which also gives the colours.
    pub fn frame(&self, scene: &Scene, paper: Paper, typeface: &Typeface) -> Result<Frame, RenderError> {
        let ([width, height], palette) = (paper.pixels(), &scene.palette);
        let ground = if palette.is_grey() { palette.background } else { palette.start };
        let (mut frame, ink) = (Frame::new(width, height), contrasting(ground));
        frame.flood(ground);
        let [width, height] = [width, height].map(|side| side as f32);
        let (unit, middle) = (width.min(height) / 100.0, width / 2.0);
        let (room, mut top) = (width - 18.0 * unit, 11.0 * unit);

        let title = clean(&self.title);
        let size = title_size(&title, room, 11.0 * unit, typeface);
        let subtitle =
            self.subtitle.iter().flat_map(|text| wrap::title(&clean(text), room / (4.0 * unit), typeface));
        let titles =
            wrap::title(&title, room / size, typeface).into_iter().map(|line| (line, size, FontWeight::Bold));
        for (line, size, weight) in titles.chain(subtitle.map(|line| (line, 4.0 * unit, FontWeight::Regular)))
        {
            let height = if weight == FontWeight::Bold { 1.18 * size } else { 1.25 * LINE_HEIGHT * size };
            frame.text(
                Lettering { weight, ..Lettering::centered(&line, middle, top + height / 2.0, size) },
                ink,
            );
            top += height;
        }

        let [top, bottom] = [top + 6.0 * unit, height - 9.0 * unit];
        let (center, half_height) = (Point::from_xy(middle, top.midpoint(bottom)), (bottom - top) / 2.0);
        let card = rounded_box(center, room / 2.0, half_height, 5.0 * unit);
        frame.fill(card.clone(), palette.background);
        frame.stroke(card.filter(|_| palette.is_grey()), ink, Pen::solid(0.9 * unit));
        let [across, down] = [room, 2.0 * half_height].map(|side| (side - 10.0 * unit).max(1.0));
        if let Some(image) = self.picture.as_ref().map(Image::trimmed) {
            let [wide, tall] = image.fitted(1.0);
            let side = (across / wide).min(down / tall);
            frame.push(Shape::Image(PlacedImage { image, center, side, veil: None }), ink);
        } else {
            let page = Page::filled_by(scene, [across, down].map(|side| side as u32), 2.0 * unit, typeface)?;
            let corner = [middle - across / 2.0, center.y - down / 2.0].map(|pixels| pixels as u32);
            frame.place(draw(std::slice::from_ref(scene), &page, typeface), corner[0], corner[1]);
        }
        Ok(frame)
    }
}

/// The largest, up to `most`, at which a title takes few lines and none of its words is broken.
fn title_size(title: &str, room: f32, most: f32, typeface: &Typeface) -> f32 {
    let fits = |&size: &f32| {
        let is_whole = |word: &str| !word.is_ascii() || typeface.width(word, FontWeight::Bold) * size <= room;
        wrap::title(title, room / size, typeface).len() <= TITLE_LINES && title.split(' ').all(is_whole)
    };
    (0..12).map(|step| most * 0.92_f32.powi(step)).find(fits).unwrap_or(most / 3.0)
}
