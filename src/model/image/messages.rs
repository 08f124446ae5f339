//! Why a picture file cannot be read.

use crate::base::diagnostic::{Code, Diagnostic, count, printable, quote};
use crate::base::limits;
use crate::base::span::Span;

pub fn invalid_bitmap(message: String) -> Diagnostic {
    Diagnostic::new(Code::InvalidBitmap, Span::at(0), message)
}

pub fn unreadable_picture(cause: &str) -> Diagnostic {
    invalid_bitmap(format!(
        "the picture file cannot be read: {}",
        cause.chars().map(printable).collect::<String>()
    ))
    .advise("it may be cut short or damaged; export it again")
}

pub fn foreign_picture(extension: &str) -> Diagnostic {
    invalid_bitmap(format!("this seems to be a picture in the {} format", extension.to_uppercase()))
        .advise("save it as PNG; mazec also reads JPEG, GIF, BMP and WebP")
}

pub fn exceeded(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::LimitExceeded, span, message)
}

pub fn bitmap_too_large() -> Diagnostic {
    exceeded(
        Span::at(0),
        format!("the picture is past the limit of {} or 1 GiB decoded", count(limits::CELLS, "pixel")),
    )
    .advise("scale it down to one pixel a cell, without smoothing")
}

pub const NOT_AN_IMAGE: &str = "it is not a PNG, a JPEG or a sound SVG";

pub fn svg_links_to(name: &str) -> String {
    format!("it links to {}, and an SVG can pull in no other file", quote(name))
}
