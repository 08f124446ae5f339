//! From solved puzzles to a picture, a sheet or a book.

use super::lessons;
use crate::model::puzzle::Style;
use crate::render::{Animation, Book, BookPlan, Fonts, Format, Picture, RenderError, Scene, Subject};

/// How a host wants puzzles drawn.
#[derive(Clone, Copy)]
pub struct PictureJob<'a> {
    /// It goes on top of each puzzle's own.
    pub style: &'a Style,
    pub fonts: &'a Fonts,
    /// Whether an SVG goes to a program that has fonts of its own, as Typst does.
    pub has_typesetter: bool,
    pub format: Format,
    /// What a GIF shows, if the puzzle is not to decide.
    pub animation: Option<Animation>,
    /// For a preview, whether the screen is dark. A puzzle with no colours of its own then follows it.
    pub is_screen_dark: Option<bool>,
}

/// A picture in memory.
#[cfg(feature = "plugin")]
pub struct PictureFile {
    pub title: String,
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl<'a> PictureJob<'a> {
    pub fn new(style: &'a Style, fonts: &'a Fonts, format: Format) -> Self {
        Self { style, fonts, has_typesetter: false, format, animation: None, is_screen_dark: None }
    }

    pub fn scene(&self, subject: Subject<'a>) -> Result<Scene<'a>, RenderError> {
        let scene = Scene::for_picture(subject.outcome, subject.figure, self.style)?;
        Ok(match self.is_screen_dark {
            Some(is_dark) => scene.on_screen(is_dark),
            None => scene,
        })
    }

    pub fn picture(&self, subject: Subject<'a>) -> Result<Picture<'a>, RenderError> {
        self.sheet(vec![self.scene(subject)?], 1)
    }

    /// Sets scenes in rows of `across`.
    pub fn sheet(&self, scenes: Vec<Scene<'a>>, across: usize) -> Result<Picture<'a>, RenderError> {
        Picture::plan(scenes, across, self.format, self.animation, self.fonts, self.has_typesetter)
    }

    pub fn book(
        &self,
        title: String,
        subjects: &[Subject<'a>],
        binding: &BookPlan,
    ) -> Result<Book, RenderError> {
        if !binding.has_rules {
            return Book::plan(title, subjects, &[], binding, self.style, self.fonts);
        }
        let (examples, mut subjects) = (lessons::built_in_examples(), subjects.to_vec());
        let (lessons, warnings) = lessons::lessons(&mut subjects, &examples, self.style);
        let mut book = Book::plan(title, &subjects, &lessons, binding, self.style, self.fonts)?;
        book.warnings.extend(warnings);
        Ok(book)
    }

    #[cfg(feature = "cli")]
    pub fn file(&self, subject: Subject<'a>) -> Result<PictureFile, String> {
        PictureFile::of(self.picture(subject), Picture::write)
    }

    /// Like `file`, for an SVG or a page. A host that needs no other links less code.
    #[cfg(feature = "plugin")]
    pub fn markup_file(&self, subject: Subject<'a>) -> Result<PictureFile, String> {
        PictureFile::of(self.picture(subject), Picture::write_markup)
    }
}

#[cfg(feature = "plugin")]
impl PictureFile {
    pub fn of<'a>(
        planned: Result<Picture<'a>, RenderError>,
        write: impl FnOnce(&Picture<'a>, &mut Vec<u8>) -> std::io::Result<()>,
    ) -> Result<Self, String> {
        let (picture, mut bytes) = (planned.map_err(|error| error.to_string())?, Vec::new());
        write(&picture, &mut bytes).map_err(|error| error.to_string())?;
        Ok(Self { title: picture.title, bytes, warnings: picture.warnings })
    }
}
