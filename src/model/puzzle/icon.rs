use std::sync::Arc;

use crate::model::image::Image;

/// What an author draws in place of one of mazec's shapes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Text(Arc<str>),
    Image(Image),
}

impl Icon {
    /// What can have an icon in any puzzle. A name of the legend can have one too.
    pub const SUBJECTS: [&str; 8] = ["start", "goal", "walker", "key", "door", "portal", "wall", "floor"];

    pub fn names_file(written: &str) -> bool {
        written.rsplit_once('.').is_some_and(|(_, ending)| {
            ["png", "jpg", "jpeg", "svg", "gif", "webp", "bmp"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(ending))
        })
    }
}
