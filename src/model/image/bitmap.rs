//! Images that are pixels.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, GenericImageView, ImageFormat, RgbaImage};
use tiny_skia::Pixmap;

use super::{Artwork, Image};
use crate::model::board::{Bitmap, Spot};

/// A photograph is reduced to this many pixels a side, which is over 3 inches at 300 an inch.
const LONGEST_SIDE: u32 = 1024;
const TRIMMED_SIDE: f32 = 1536.0;

struct Pixels {
    pixels: DynamicImage,
    is_photograph: bool,
}

/// A picture of at most this many pixels a side is pixel art, which smoothing would only blur.
const SPRITE_SIDE: u32 = 64;

pub fn read(file: &[u8]) -> Result<Image, String> {
    read_with_size(file).map(|(image, _)| image)
}

/// Also returns the width and the height that it had before it was reduced.
pub fn read_with_size(file: &[u8]) -> Result<(Image, [u32; 2]), String> {
    let (mut pixels, orientation) =
        crate::model::image::file::decode_unturned(file).map_err(|fault| fault.message)?;
    let mut size = [pixels.width(), pixels.height()];
    if size[0].max(size[1]) > LONGEST_SIDE {
        pixels = pixels.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    // Turning takes a copy, so it waits until the picture is small.
    let unturned_width = pixels.width();
    pixels.apply_orientation(orientation);
    if pixels.width() != unturned_width {
        size.reverse();
    }
    let is_photograph = image::guess_format(file).is_ok_and(|format| format == ImageFormat::Jpeg);
    let pixels = if is_photograph { pixels.into_rgb8().into() } else { pixels.into_rgba8().into() };
    Ok((Image::of(Pixels { pixels, is_photograph }), size))
}

/// The pixels that show something: the opaque ones, or in an opaque picture, the dark or coloured ones.
pub fn inked(picture: &DynamicImage) -> Bitmap {
    let is_cut_out = picture.pixels().any(|(.., pixel)| pixel[3] < 128);
    let ink =
        |[red, green, blue, alpha]: [u8; 4]| if is_cut_out { alpha } else { 255 - red.min(green).min(blue) };
    let (least, most) = (picture.pixels().map(|(.., pixel)| ink(pixel.0)))
        .fold((u8::MAX, 0), |(least, most), ink| (least.min(ink), most.max(ink)));
    let is_inked =
        |spot: Spot| ink(picture.get_pixel(spot.col as u32, spot.row as u32).0) > least.midpoint(most);
    Bitmap::from_fn(picture.height() as usize, picture.width() as usize, is_inked)
}

/// Returns `None` if the margins are so narrow that the image, which may be a vector, is better left as it is.
pub fn trimmed(whole: &Image) -> Option<Image> {
    let pixels = DynamicImage::from(whole.rgba(TRIMMED_SIDE)?);
    let (first, last) = inked(&pixels).bounds()?;
    let [width, height] = [last.col - first.col + 1, last.row - first.row + 1].map(|side| side as u32);
    (width * 100 < pixels.width() * 95 || height * 100 < pixels.height() * 95).then(|| {
        Image::of(Pixels {
            pixels: pixels.crop_imm(first.col as u32, first.row as u32, width, height),
            is_photograph: false,
        })
    })
}

impl Artwork for Pixels {
    fn size(&self) -> [f32; 2] {
        [self.pixels.width() as f32, self.pixels.height() as f32]
    }

    fn paint(&self, pixmap: &mut Pixmap) {
        // Unless the colours are premultiplied first, those of unseen pixels bleed into the edges.
        let mut pixels: RgbaImage = self.pixels.to_rgba8();
        for [red, green, blue, alpha] in pixels.as_chunks_mut().0 {
            let mixed = tiny_skia::ColorU8::from_rgba(*red, *green, *blue, *alpha).premultiply();
            (*red, *green, *blue) = (mixed.red(), mixed.green(), mixed.blue());
        }
        let is_blocky = self.is_sprite() && pixmap.width() >= 2 * pixels.width();
        let filter = if is_blocky { FilterType::Nearest } else { FilterType::Triangle };
        let scaled = imageops::resize(&pixels, pixmap.width(), pixmap.height(), filter);
        pixmap.data_mut().copy_from_slice(&scaled);
    }

    fn is_sprite(&self) -> bool {
        !self.is_photograph && self.pixels.width().max(self.pixels.height()) <= SPRITE_SIDE
    }

    /// It is encoded anew, so that a camera's notes, such as where it stood, are left behind.
    fn file(&self) -> (&'static str, Vec<u8>) {
        let (format, mut file) =
            (if self.is_photograph { ImageFormat::Jpeg } else { ImageFormat::Png }, Cursor::new(Vec::new()));
        self.pixels.write_to(&mut file, format).expect("writing a small picture to memory succeeds");
        (format.to_mime_type(), file.into_inner())
    }
}
