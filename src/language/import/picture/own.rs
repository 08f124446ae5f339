//! Repaints mazec's own pictures, in which green is the goal, in the colours that the reader expects.

use image::{DynamicImage, GenericImageView, Rgb, RgbImage};
use rustc_hash::FxHashMap;

use super::tones::heaviest_band;
use crate::model::palette::{Palette, contrasting};
use crate::model::puzzle::{Color, Theme};

type Channels = [f32; 3];

const WHITE: Channels = [255.0; 3];
const BLACK: Channels = [0.0; 3];
/// Neither wall nor floor, so that a picture with keys, pieces or terrain is refused and not misread.
const FOREIGN: Rgb<u8> = Rgb([110; 3]);
/// How far rounding takes a pixel from the blend of two inks.
const TOLERANCE: f32 = 2.5;

/// The most pixels that the line round a board is wide.
const WIDEST_OUTLINE: u32 = 6;

/// Returns the picture as it is, unless it has the very colours of a theme.
pub fn repainted(picture: DynamicImage) -> DynamicImage {
    let Some(palette) = palette_of(&picture) else { return picture };
    let channels = |Color([red, green, blue, _])| [red, green, blue].map(f32::from);
    let [expanded, frontier] = palette.wave();
    // Of two pairs that blend to a colour, the first counts. The search's tints are blends of the start's.
    let inks = [
        (palette.floor, WHITE),
        (expanded, WHITE),
        (frontier, WHITE),
        (palette.background, WHITE),
        (palette.route, WHITE),
        (contrasting(palette.start), WHITE),
        (palette.wall, BLACK),
        (palette.start, [0.0, 200.0, 0.0]),
        (palette.goal, [230.0, 0.0, 0.0]),
    ];
    let inks = inks.map(|(ink, meaning)| (channels(ink), meaning));
    let (mut pixels, mut known): (RgbImage, _) = (picture.into_rgb8(), FxHashMap::default());
    if palette.theme == Theme::Dark {
        outline_as_in_light(&mut pixels, &palette);
    }
    for pixel in pixels.pixels_mut() {
        *pixel = *known.entry(*pixel).or_insert_with(|| translated(*pixel, &inks));
    }
    pixels.into()
}

/// Without a mark, a light picture needs no repainting.
fn palette_of(picture: &DynamicImage) -> Option<Palette> {
    let themes = [(Theme::Light, false), (Theme::Dark, false), (Theme::Dark, true)];
    let palettes = themes.map(|(theme, has_thin_walls)| Palette::of_theme(theme, has_thin_walls, false));
    let telling =
        palettes.each_ref().map(|it| [it.floor, it.wall, it.start, it.goal, it.background].map(|ink| ink.0));
    let mut seen = [[false; 5]; 3];
    let mut previous = None;
    for (.., pixel) in picture.pixels().filter(|pixel| previous.replace(pixel.2) != Some(pixel.2)) {
        for (is_seen, ink) in seen.as_flattened_mut().iter_mut().zip(telling.as_flattened()) {
            *is_seen |= *ink == pixel.0;
        }
    }
    let is_own = |(palette, [floor, wall, start, goal, background]): &(Palette, [bool; 5])| {
        *floor && *wall && (*start || *goal || *background && palette.theme == Theme::Dark)
    };
    palettes.into_iter().zip(seen).find(is_own).map(|found| found.0)
}

/// In the dark theme, the line round a board has the floor's colour. Only a line in the wall's tells where an open field ends.
fn outline_as_in_light(pixels: &mut RgbImage, palette: &Palette) {
    let [floor, wall] =
        [palette.floor, palette.wall].map(|Color([red, green, blue, _])| Rgb([red, green, blue]));
    let Color([red, green, blue, _]) = palette.background;
    let is_drawn = |pixel: &&Rgb<u8>| pixel.0 != [red, green, blue];
    let counts: Vec<_> = pixels.rows().map(|row| row.filter(is_drawn).count() as u32).collect();
    let has_floor = |&y: &usize| (0..pixels.width()).any(|x| pixels[(x, y as u32)] == floor);
    let mut rows = heaviest_band(&counts).0.filter(has_floor);
    let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) else { return };
    let [top, bottom] = [top as u32, bottom as u32];
    let mut on_top = (0..pixels.width()).filter(|&x| pixels[(x, top)] == floor);
    let (Some(left), Some(right)) = (on_top.next(), on_top.next_back()) else { return };
    let depth = |x: u32, y: u32| (x - left).min(right - x).min(y - top).min(bottom - y);
    let ring = |at: u32| {
        let level =
            (left + at..=right.saturating_sub(at)).flat_map(move |x| [(x, top + at), (x, bottom - at)]);
        let upright =
            (top + at..=bottom.saturating_sub(at)).flat_map(move |y| [(left + at, y), (right - at, y)]);
        level.chain(upright).filter(move |&(x, y)| depth(x, y) == at)
    };
    let deepest = WIDEST_OUTLINE.min((bottom - top) / 2).min((right - left) / 2);
    let width = (0..=deepest).find(|&at| ring(at).any(|at| pixels[at] == wall)).unwrap_or(1).min(deepest);
    let (walled, all) =
        ring(width).fold((0, 0), |sums, at| (sums.0 + usize::from(pixels[at] == wall), sums.1 + 1));
    let has_outer_wall = 4 * walled >= 3 * all && pixels[(left + width, top + width)] == wall;
    // Thin walls lie round the floor, and a picture with no margin has no room for the line.
    let has_line = top > 0 && (left..=right).all(|x| pixels[(x, top - 1)] != wall);
    if has_line && !has_outer_wall {
        for at in (0..width).flat_map(ring) {
            if pixels[at] == floor {
                pixels[at] = wall;
            }
        }
    }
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
    let best = fits
        .filter(|fit| fit.0 <= TOLERANCE)
        .reduce(|best, next| if next.0 + 1.0 < best.0 { next } else { best });
    best.map_or(FOREIGN, |(_, color)| Rgb(color.map(|channel| channel.round() as u8)))
}
