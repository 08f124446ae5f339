//! A file's bytes, as something that can be analysed.

use std::borrow::Cow;

use super::analysis::{self, Analysis};
use super::{levels, messages};
use crate::base::span::Span;
use crate::base::{limits, text};
use crate::driver::markdown;
use crate::language::options::Options;
use crate::language::syntax::messages::source_too_large;
use crate::model::image::file::is_picture;

pub struct Source<'a> {
    /// What diagnostics point into. A picture has none.
    pub text: Cow<'a, str>,
    content: SourceKind<'a>,
}

#[derive(Clone, Copy)]
enum SourceKind<'a> {
    Maze,
    Markdown,
    Picture(&'a [u8]),
    NotText(Span),
    /// With the extension that such files have.
    OtherFormat(&'static str),
    TooLarge,
}

impl<'a> Source<'a> {
    /// The bytes of a `.maze` file, or of a picture.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::of_kind(bytes, SourceKind::Maze)
    }

    /// The bytes of a Markdown file.
    #[cfg(feature = "cli")]
    pub fn of_article(bytes: &'a [u8]) -> Self {
        Self::of_kind(bytes, SourceKind::Markdown)
    }

    /// `if_text` is what the bytes are if they are text.
    fn of_kind(bytes: &'a [u8], if_text: SourceKind<'a>) -> Self {
        let is_markdown = matches!(if_text, SourceKind::Markdown);
        if bytes.len() > limits::SOURCE_BYTES {
            return Self::too_large();
        }
        if is_picture(bytes) {
            return Self { text: Cow::Borrowed(""), content: SourceKind::Picture(bytes) };
        }
        let (text, fault) = text::decode(bytes);
        let content = match fault {
            // An article without a fence is none of our business, whatever its encoding.
            Some(_) if is_markdown && !markdown::has_fences(&text) => SourceKind::Markdown,
            Some(span) => {
                match infer::get(bytes).filter(|kind| kind.matcher_type() != infer::MatcherType::Text) {
                    Some(kind) => {
                        return Self {
                            text: Cow::Borrowed(""),
                            content: SourceKind::OtherFormat(kind.extension()),
                        };
                    }
                    None => SourceKind::NotText(span),
                }
            }
            None => if_text,
        };
        Self { text, content }
    }

    /// A `.maze` source that is text already.
    pub fn of_text(text: &'a str) -> Self {
        Self { text: Cow::Borrowed(text), content: SourceKind::Maze }
    }

    pub fn too_large() -> Self {
        Self { text: Cow::Borrowed(""), content: SourceKind::TooLarge }
    }

    /// Whether `text` is a `.maze` source, whole and unharmed.
    pub fn is_maze_text(&self) -> bool {
        matches!(self.content, SourceKind::Maze)
    }

    pub fn picture(&self) -> Option<&'a [u8]> {
        if let SourceKind::Picture(bytes) = self.content { Some(bytes) } else { None }
    }

    pub fn analyze(&self, options: &Options) -> Analysis {
        self.analyze_edited(&self.text, options)
    }

    /// Analyses another text as the same kind of file.
    pub fn analyze_edited(&self, text: &str, options: &Options) -> Analysis {
        match self.content {
            SourceKind::Maze => analysis::analyze(text, options),
            SourceKind::Markdown => markdown::analyze(text, options),
            SourceKind::Picture(file) => analysis::analyze_bitmap(file, options),
            SourceKind::NotText(span) => {
                if text.contains('\0') {
                    Analysis::refused(messages::not_text(span))
                } else {
                    levels::analyze_despite_encoding(text, span, options)
                }
            }
            SourceKind::OtherFormat(extension) => Analysis::refused(messages::other_format(extension)),
            SourceKind::TooLarge => Analysis::refused(source_too_large()),
        }
    }
}
