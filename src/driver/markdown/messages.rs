//! Fences of an article that cannot become pictures.

use crate::base::diagnostic::{Diagnostic, quote};
use crate::base::span::Span;
use crate::language::legend::messages::invalid;

pub fn faulty_fence_word(text: &str, word: Span) -> Diagnostic {
    invalid(word, format!("cannot use {} after `maze`", quote(&text[word])))
        .label("not as it should be")
        .advise("write `source` alone, and the others with no blank, as in `cell=32`, `figure=answer` or `name=first-maze`")
}

pub fn undrawable_fence(opening: Span, cause: &str) -> Diagnostic {
    invalid(opening, format!("this maze cannot be drawn: {cause}"))
        .label("its fence")
        .advise("change its settings, or write `maze ignore` to leave it as text")
}

#[cfg(feature = "cli")]
pub fn fence_name_taken(opening: Span, file: &str) -> Diagnostic {
    Diagnostic::new(
        crate::base::diagnostic::Code::Duplicate,
        opening,
        format!("two pictures would be named {}", quote(file)),
    )
    .label("the second")
    .advise("give this fence another `name=`")
}
