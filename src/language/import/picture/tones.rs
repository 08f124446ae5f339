//! How much of a wall each pixel is, and which pixels are marks.

use std::ops::Range;

use image::{DynamicImage, GenericImageView, Rgba};

use super::PictureFault;
use crate::language::import::messages;
use crate::model::board::{Bitmap, Spot, Step};

/// Wall and floor must differ by this much, out of 255.
const LEAST_CONTRAST: usize = 48;
/// How far a mark leans to its colour, and how far what JPEG has left of a coloured wall does.
const COLOURED: i32 = 40;
const TINGED: i32 = 6;
/// A dark pixel beside a mark takes on its hue in a JPEG, but not its brightness.
const BRIGHT: i32 = 110;
/// JPEG can colour so many pixels by itself.
const SPECKS: usize = 5;
/// From this much ink on, a pixel is wall.
pub const HALF: u8 = 128;
/// Smoothing can leave a thin line with no more.
const FAINT: u8 = 80;
/// Less than this is no line at all.
const TRACE: u8 = 20;

/// Rows and columns of pixels.
pub type Area = [Range<usize>; 2];
type Histogram = [usize; 256];

pub struct Tones {
    pub size: [usize; 2],
    /// From 0 for floor to 255 for wall, row by row.
    ink: Vec<u8>,
    /// The green and the red pixels, unless that is the colour of the walls or the floor.
    pub marks: [Option<Bitmap>; 2],
    /// Whether every pixel is clearly dark or clearly light.
    pub is_crisp: bool,
    /// Whether some of what is dark is grey and some is vivid, leaving the marks aside.
    pub has_two_inks: bool,
}

/// How far a colour leans to green and to red. Orange and purple do to neither.
fn leanings([red, green, blue]: [i32; 3]) -> [i32; 2] {
    let is_pure = 3 * (green - blue).abs() < red - green.min(blue);
    [green - red.max(blue), if is_pure { (red - green.max(blue)) * 2 / 3 } else { 0 }]
}

/// What is transparent shows white paper.
fn on_white(Rgba([red, green, blue, alpha]): Rgba<u8>) -> [i32; 3] {
    [red, green, blue].map(|channel| 255 - i32::from(255 - channel) * i32::from(alpha) / 255)
}

/// The pixels that are green, or those that are red.
struct Hue {
    pixels: Option<Bitmap>,
    levels: Histogram,
    /// Of the channel that gives them their colour.
    strengths: Histogram,
    /// The levels of other pixels with a tinge of it.
    tinged: Histogram,
}

/// The darkest and the lightest level, if they are far enough apart.
fn extremes(levels: &Histogram) -> Option<(usize, usize)> {
    let is_used = |&pixels: &usize| pixels > 0;
    levels
        .iter()
        .position(is_used)
        .zip(levels.iter().rposition(is_used))
        .filter(|(dark, light)| light - dark >= LEAST_CONTRAST)
}

/// The index below which one `part` of a histogram lies.
pub fn quantile(levels: &[usize], part: usize) -> usize {
    let (all, mut passed) = (levels.iter().sum::<usize>(), 0);
    let is_past = |pixels: &usize| {
        passed += pixels;
        passed > all / part
    };
    levels.iter().position(is_past).unwrap_or(0)
}

impl Hue {
    const NONE: Self = Self { pixels: None, levels: [0; 256], strengths: [0; 256], tinged: [0; 256] };

    fn count(&self) -> usize {
        self.levels.iter().sum()
    }

    /// Whether its pixels are few beside the walls and the floor that other colours make.
    fn could_be_marks(&self, others: &Histogram) -> bool {
        let untinged: Histogram = std::array::from_fn(|level| others[level] - self.tinged[level]);
        extremes(others).is_some_and(|(dark, light)| {
            let (walls, floor) = untinged.split_at(dark.midpoint(light));
            let (walls, floor) = (walls.iter().sum::<usize>(), floor.iter().sum::<usize>());
            let tinged: usize = self.tinged[..dark.midpoint(light)].iter().sum();
            tinged < walls && self.count() <= 4 * walls.min(floor) && 2 * self.count() <= walls + floor
        })
    }
}

impl Tones {
    pub fn of(picture: &DynamicImage) -> Result<Self, PictureFault> {
        let size @ [height, width] = [picture.height() as usize, picture.width() as usize];
        let (mut ink, mut levels) = (Vec::with_capacity(height * width), [0; 256]);
        let (mut hues, mut grey, mut vivid) = ([Hue::NONE; 2], [0; 256], [0; 256]);
        for (x, y, pixel) in picture.pixels() {
            let color @ [red, green, blue] = on_white(pixel);
            let level = ((2126 * red + 7152 * green + 722 * blue) / 10_000) as usize;
            ink.push(level as u8);
            let (index, strength) = if green > red { (0, green) } else { (1, red) };
            let (hue, leaning) = (&mut hues[index], leanings(color)[index]);
            if leaning >= COLOURED && strength >= BRIGHT {
                hue.levels[level] += 1;
                hue.strengths[strength as usize] += 1;
                hue.pixels
                    .get_or_insert_with(|| Bitmap::new(height, width))
                    .insert(Spot::new(y as usize, x as usize));
            } else {
                levels[level] += 1;
                hue.tinged[level] += usize::from(leaning >= TINGED);
                let chroma = red.max(green).max(blue) - red.min(green).min(blue);
                grey[level] += usize::from(chroma < COLOURED / 2);
                vivid[level] += usize::from(chroma >= BRIGHT && leaning < COLOURED);
            }
        }
        for index in if hues[0].count() > hues[1].count() { [0, 1] } else { [1, 0] } {
            let hue = &mut hues[index];
            if !hue.could_be_marks(&levels) {
                hue.pixels = None;
                for (all, more) in levels.iter_mut().zip(hue.levels) {
                    *all += more;
                }
            }
        }

        let (dark, light) = extremes(&levels).ok_or_else(messages::flat_picture)?;
        let (middle, quarter) = (dark.midpoint(light), (light - dark) / 4);
        let is_crisp = levels[dark + quarter + 1..light - quarter].iter().all(|&pixels| pixels == 0);
        let [grey, vivid] = [grey, vivid].map(|levels| levels[..middle].iter().sum::<usize>());
        let has_two_inks = 40 * grey.min(vivid) > grey.max(vivid);
        let (wall, floor) = (quantile(&levels[..middle], 5), middle + quantile(&levels[middle..], 2));
        let inks: [u8; 256] =
            std::array::from_fn(|level| (255 * floor.saturating_sub(level) / (floor - wall)).min(255) as u8);
        for level in &mut ink {
            *level = inks[usize::from(*level)];
        }
        for hue in hues.iter_mut().filter(|hue| !is_crisp && hue.count() <= SPECKS) {
            hue.pixels = None;
        }
        for (hue, channel) in hues.iter().zip([1, 0]) {
            // Where smoothing blends a mark with a wall, the mark's colour is the darker for it.
            let usual = quantile(&hue.strengths, 2) as i32;
            let darkness = |Spot { row, col }| {
                let lacking = usual - on_white(picture.get_pixel(col as u32, row as u32))[channel];
                (255 * lacking / usual).max(0) as u8
            };
            let Some(pixels) = &hue.pixels else { continue };
            for pixel in pixels.iter() {
                ink[pixel.row * width + pixel.col] = darkness(pixel).min(HALF - 1);
                // JPEG takes the colour from a mark's rim, which then looks grey.
                let rim = Step::STRAIGHT
                    .into_iter()
                    .flat_map(|way| [pixel.beside(way), pixel.beside(way).beside(way)]);
                for rim in rim.filter(|&rim| !is_crisp && pixels.in_bounds(rim) && !pixels.contains(rim)) {
                    let ink = &mut ink[rim.row * width + rim.col];
                    *ink = darkness(rim).min(*ink);
                }
            }
        }
        Ok(Self { size, ink, marks: hues.map(|hue| hue.pixels), is_crisp, has_two_inks })
    }

    pub fn whole(&self) -> Area {
        self.size.map(|side| 0..side)
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.ink[row * self.size[1]..][..self.size[1]]
    }

    pub fn inks(&self, [rows, cols]: &Area) -> impl Iterator<Item = u8> {
        rows.clone().flat_map(|row| self.row(row)[cols.clone()].iter().copied())
    }

    /// From 0 to 1, and 0 for no pixels.
    pub fn mean(&self, area: &Area) -> f64 {
        per_pixel(self.inks(area).map(u64::from).sum::<u64>() as f64 / 255.0, area)
    }

    pub fn dark_share(&self, area: &Area) -> f64 {
        self.share_from(HALF, area)
    }

    /// The share of pixels that have at least so much ink.
    pub fn share_from(&self, least: u8, area: &Area) -> f64 {
        per_pixel(self.inks(area).filter(|&ink| ink >= least).count() as f64, area)
    }

    pub fn marked_share(&self, area @ [rows, cols]: &Area) -> f64 {
        let within = |pixels: &Bitmap| {
            rows.clone()
                .map(|row| cols.clone().filter(|&col| pixels.contains(Spot::new(row, col))).count())
                .sum::<usize>()
        };
        per_pixel(self.marks.iter().flatten().map(within).sum::<usize>() as f64, area)
    }

    /// The ink of the pixels that are no mark.
    pub fn unmarked_inks(&self, [rows, cols]: &Area) -> impl Iterator<Item = u8> {
        let pixels = rows.clone().flat_map(|row| cols.clone().map(move |col| Spot::new(row, col)));
        let is_unmarked = |&pixel: &Spot| !self.marks.iter().flatten().any(|mark| mark.contains(pixel));
        pixels.filter(is_unmarked).map(|pixel| self.row(pixel.row)[pixel.col])
    }

    /// Like [`Self::mean`], with no ink in a mark.
    pub fn unmarked_mean(&self, area: &Area) -> f64 {
        per_pixel(self.unmarked_inks(area).map(f64::from).sum::<f64>() / 255.0, area)
    }

    pub fn inverted(&self) -> Self {
        let mut ink: Vec<_> = self.ink.iter().map(|ink| 255 - ink).collect();
        for pixel in self.marks.iter().flatten().flat_map(Bitmap::iter) {
            ink[pixel.row * self.size[1] + pixel.col] = 0;
        }
        Self { ink, marks: self.marks.clone(), ..*self }
    }

    /// An area, with the palest lines that lead out of it.
    pub fn grown(&self, mut area: Area) -> Area {
        for axis in [0, 1] {
            let has_ink = |area: &Area, at: usize| {
                let mut line = area.clone();
                line[axis] = at..at + 1;
                self.inks(&line).any(|ink| ink >= TRACE)
            };
            while area[axis].start > 0 && has_ink(&area, area[axis].start - 1) {
                area[axis].start -= 1;
            }
            while area[axis].end < self.size[axis] && has_ink(&area, area[axis].end) {
                area[axis].end += 1;
            }
        }
        area
    }

    /// The inked pixels of each row and of each column of an area.
    fn inked(&self, [rows, cols]: &Area) -> [Vec<u32>; 2] {
        let mut counts = self.size.map(|side| vec![0; side]);
        for row in rows.clone() {
            let (inks, [of_rows, of_cols]) = (&self.row(row)[cols.clone()], &mut counts);
            for (count, &ink) in of_cols[cols.clone()].iter_mut().zip(inks) {
                *count += u32::from(ink >= FAINT);
            }
            of_rows[row] = inks.iter().filter(|&&ink| ink >= FAINT).count() as u32;
        }
        counts
    }

    /// The least area that holds all the ink, and the part of it that stands apart with most, if there
    /// is one. A caption does not belong to that.
    pub fn drawn_areas(&self) -> (Area, Option<Area>) {
        let counts = self.inked(&self.whole());
        let all = counts.each_ref().map(|counts| {
            let is_inked = |&count: &u32| count > 0;
            counts.iter().position(is_inked).unwrap_or(0)
                ..counts.iter().rposition(is_inked).map_or(0, |last| last + 1)
        });
        let mut main = [heaviest_band(&counts[0]).0, all[1].clone()];
        let (cols, ink) = heaviest_band(&self.inked(&main)[1]);
        main[1] = cols;
        let is_most = 3 * ink > 2 * counts[0].iter().map(|&count| u64::from(count)).sum::<u64>();
        // A corridor straight through parts a maze too, but then the outer wall goes on beyond it.
        let goes_on = |(axis, own): (usize, &Vec<u32>)| {
            [main[axis].start, main[axis].end - 1].iter().all(|&end| counts[axis][end] > own[end])
                && main[axis] == all[axis]
        };
        let is_apart = is_most && main != all && !self.inked(&main).iter().enumerate().any(goes_on);
        (all.clone(), is_apart.then_some(main))
    }
}

fn per_pixel(total: f64, [rows, cols]: &Area) -> f64 {
    total / (rows.len() * cols.len()).max(1) as f64
}

/// The stretch between blank lines that has most ink, and how much.
pub fn heaviest_band(counts: &[u32]) -> (Range<usize>, u64) {
    let mut end = 0;
    let bands = counts.chunk_by(|one, next| (*one > 0) == (*next > 0)).map(|band| {
        end += band.len();
        (end - band.len()..end, band.iter().map(|&count| u64::from(count)).sum())
    });
    bands.max_by_key(|band| band.1).unwrap_or_default()
}
