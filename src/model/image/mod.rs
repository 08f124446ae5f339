//! A picture inside a picture: an author's icon, or a colour emoji.
//!
//! Its codecs lie behind a trait, so a program that never reads one links none of them.

mod bitmap;
pub mod file;
pub mod messages;
mod vector;

pub use bitmap::inked;

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use base64::Engine;
use image::RgbaImage;
use rustc_hash::FxBuildHasher;
use tiny_skia::Pixmap;

#[derive(Clone)]
pub struct Image(Arc<Shared>);

struct Shared {
    artwork: Box<dyn Artwork>,
    file: OnceLock<EmbeddedFile>,
    /// It is `None` if there is nothing to cut off.
    trimmed: OnceLock<Option<Image>>,
}

/// An image as an SVG holds it.
pub struct EmbeddedFile {
    /// Follows from the content, so that several SVGs in one page agree on it.
    pub id: String,
    pub data_url: String,
}

trait Artwork: Send + Sync {
    /// The width and the height, in any unit.
    fn size(&self) -> [f32; 2];
    fn paint(&self, pixmap: &mut Pixmap);
    /// A media type, and a file that holds only what is drawn.
    fn file(&self) -> (&'static str, Vec<u8>);

    /// What `whole`, which holds it, shows between its blank margins. It stands here since it makes an image with a codec.
    fn trimmed(&self, whole: &Image) -> Option<Image> {
        bitmap::trimmed(whole)
    }

    /// Whether it is a few pixels that should stay sharp when enlarged.
    fn is_sprite(&self) -> bool {
        false
    }

    /// The same picture with another `currentColor`, if it has one.
    fn in_ink(&self, _ink: [u8; 3]) -> Option<Image> {
        None
    }

    /// The name of a file from which it wants a shape that is not drawn.
    fn lacking_file(&self) -> Option<&str> {
        None
    }
}

impl Image {
    fn of(artwork: impl Artwork + 'static) -> Self {
        Self(Arc::new(Shared { artwork: Box::new(artwork), file: OnceLock::new(), trimmed: OnceLock::new() }))
    }

    /// Reads an SVG or a bitmap. The error says what is wrong with the file.
    pub fn read(file: &[u8]) -> Result<Self, String> {
        if crate::model::image::file::is_picture(file) { bitmap::read(file) } else { vector::read(file) }
    }

    /// The image as it looks among text of this colour.
    pub fn in_ink(&self, ink: [u8; 3]) -> Self {
        self.0.artwork.in_ink(ink).unwrap_or_else(|| self.clone())
    }

    pub fn is_sprite(&self) -> bool {
        self.0.artwork.is_sprite()
    }

    pub fn lacking_file(&self) -> Option<&str> {
        self.0.artwork.lacking_file()
    }

    /// Whether nothing of it can be seen.
    pub fn is_blank(&self) -> bool {
        const SIDE: u32 = 64;
        self.pixels(SIDE, SIDE).is_none_or(|pixmap| pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0))
    }

    /// The image without its blank margins, which a mask leaves out too.
    pub fn trimmed(&self) -> Self {
        self.0.trimmed.get_or_init(|| self.0.artwork.trimmed(self)).clone().unwrap_or_else(|| self.clone())
    }

    /// Its pixels with straight alpha, as large as fits a square of this side.
    pub fn rgba(&self, side: f32) -> Option<RgbaImage> {
        let [width, height] = self.fitted(side).map(|side| side.ceil() as u32);
        RgbaImage::from_raw(width, height, self.pixels(width, height)?.take_demultiplied())
    }

    /// Its width and height when it is as large as fits a square of this side.
    pub fn fitted(&self, side: f32) -> [f32; 2] {
        let [width, height] = self.0.artwork.size();
        [width, height].map(|length| length * side / width.max(height))
    }

    /// Returns `None` if a side is 0 or absurdly long.
    pub fn pixels(&self, width: u32, height: u32) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(width, height)?;
        self.0.artwork.paint(&mut pixmap);
        Some(pixmap)
    }

    pub fn embedded(&self) -> &EmbeddedFile {
        self.0.file.get_or_init(|| {
            let (media_type, file) = self.0.artwork.file();
            let data_url = format!(
                "data:{media_type};base64,{}",
                base64::engine::general_purpose::STANDARD.encode(&file)
            );
            EmbeddedFile { id: format!("mazec-{:x}", FxBuildHasher.hash_one(&file) as u32), data_url }
        })
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Image {}

impl Hash for Image {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({:?})", self.0.artwork.size())
    }
}
