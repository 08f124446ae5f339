//! A picture file's pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::messages;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;

/// The most that the decoded pixels may take.
const DECODED_BYTES: u64 = 1 << 30;

/// Some formats begin with letters, as a title may. No text has a NUL.
pub fn is_picture(bytes: &[u8]) -> bool {
    image::guess_format(bytes)
        .is_ok_and(|format| format == ImageFormat::Png || memchr::memchr(0, bytes).is_some())
}

pub fn decode(file: &[u8]) -> Result<DynamicImage, Box<Diagnostic>> {
    let (mut picture, orientation) = decode_unturned(file)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// The pixels as they are stored, and how the camera says that they should be turned.
pub fn decode_unturned(file: &[u8]) -> Result<(DynamicImage, Orientation), Box<Diagnostic>> {
    let unreadable = |error| match error {
        ImageError::Limits(_) => Box::new(messages::bitmap_too_large()),
        error => Box::new(messages::unreadable_picture(&error.to_string())),
    };
    let format = image::guess_format(file).map_err(unreadable)?;
    if !format.reading_enabled() {
        return Err(messages::foreign_picture(format.extensions_str().first().unwrap_or(&"")).into());
    }
    let mut budget = Limits::default();
    budget.max_alloc = Some(DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.limits(budget);
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::CELLS as u64 || decoder.total_bytes() > DECODED_BYTES {
        return Err(messages::bitmap_too_large().into());
    }
    if format == ImageFormat::Jpeg {
        // `image` decodes leniently, which fills the rest of a file that is cut short with grey.
        let strict = DecoderOptions::default()
            .set_strict_mode(true)
            .set_max_width(usize::MAX)
            .set_max_height(usize::MAX);
        JpegDecoder::new_with_options(ZCursor::new(file), strict)
            .decode()
            .map_err(|error| messages::unreadable_picture(error.to_string().trim()))?;
    }
    let orientation = decoder.orientation().map_err(unreadable)?;
    Ok((DynamicImage::from_decoder(decoder).map_err(unreadable)?, orientation))
}
