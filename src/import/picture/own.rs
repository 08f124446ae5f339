//! Repaints mazec's own pictures, in which green is the goal, in the colours that the reader expects.

use image::{DynamicImage, GenericImageView, Rgb, RgbImage};
use rustc_hash::FxHashMap;

use crate::puzzle::Theme;
use crate::render::Palette;

type Channels = [f32; 3];

const WHITE: Channels = [255.0; 3];
/// Neither wall nor floor, so that a picture with keys, pieces or terrain is refused and not misread.
const FOREIGN: Rgb<u8> = Rgb([110; 3]);
/// How far rounding takes a pixel from the blend of two inks.
const TOLERANCE: f32 = 2.5;

/// Returns the picture as it is, unless it has the very colours of a theme's wall, floor and ends.
pub fn repainted(picture: DynamicImage) -> DynamicImage {
    let themes = [(Theme::Light, false), (Theme::Dark, false), (Theme::Dark, true)];
    let themes =
        themes.map(|(theme, has_thin_walls)| Palette::inks(theme, has_thin_walls, false).map(|ink| ink.0));
    let mut seen = [[false; 8]; 3];
    let mut previous = None;
    for (.., pixel) in picture.pixels().filter(|pixel| previous.replace(pixel.2) != Some(pixel.2)) {
        seen.as_flattened_mut()
            .iter_mut()
            .zip(themes.as_flattened())
            .for_each(|(is_seen, ink)| *is_seen |= *ink == pixel.0);
    }
    let own = themes
        .iter()
        .zip(seen)
        .find(|&(_, [_, floor, wall, _, _, start, goal, _])| floor && wall && (start || goal));
    let Some((inks, _)) = own else { return picture };
    let [background, floor, wall, route, _, start, goal, _] =
        inks.map(|[red, green, blue, _]| [red, green, blue].map(f32::from));
    let inks = [
        (floor, WHITE),
        (background, WHITE),
        (route, WHITE),
        (wall, [0.0; 3]),
        (start, [0.0, 200.0, 0.0]),
        (goal, [230.0, 0.0, 0.0]),
    ];
    let (mut pixels, mut known): (RgbImage, _) = (picture.into_rgb8(), FxHashMap::default());
    pixels
        .pixels_mut()
        .for_each(|pixel| *pixel = *known.entry(*pixel).or_insert_with(|| translated(*pixel, &inks)));
    pixels.into()
}

/// Smoothing blends two inks, and the result is the same blend of what stands for them.
fn translated(pixel: Rgb<u8>, inks: &[(Channels, Channels)]) -> Rgb<u8> {
    let pixel = pixel.0.map(f32::from);
    let between = |from: Channels, to: Channels| [0, 1, 2].map(|channel| to[channel] - from[channel]);
    let dot =
        |one: Channels, other: Channels| one.iter().zip(other).map(|(one, other)| one * other).sum::<f32>();
    let blend = |from: Channels, to: Channels, share: f32| {
        [0, 1, 2].map(|channel| from[channel] + share * (to[channel] - from[channel]))
    };
    let pairs = inks
        .iter()
        .enumerate()
        .flat_map(|(index, one)| inks[index + 1..].iter().map(move |other| (one, other)));
    let fits = pairs.map(|(one, other)| {
        let way = between(one.0, other.0);
        let share = (dot(between(one.0, pixel), way) / dot(way, way)).clamp(0.0, 1.0);
        let miss = between(blend(one.0, other.0, share), pixel);
        (dot(miss, miss).sqrt(), blend(one.1, other.1, share))
    });
    let best = fits.min_by(|one, other| one.0.total_cmp(&other.0)).filter(|fit| fit.0 <= TOLERANCE);
    best.map_or(FOREIGN, |(_, color)| Rgb(color.map(|channel| channel.round() as u8)))
}
