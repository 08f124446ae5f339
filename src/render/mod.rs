//! An outcome as text, as a terminal display or as a picture.
//!
//! [`Scene`] decides what is shown. The back ends only paint it.

mod book;
mod draw;
mod flat;
mod frame;
mod gif;
mod html;
mod layout;
mod omissions;
mod palette;
mod paper;
mod pdf;
mod picture;
mod png;
mod press;
mod raster;
mod sampler;
mod scene;
mod svg;
mod terminal;
pub mod text;
mod typeface;

pub use book::{Book, BookPlan};
pub use paper::Paper;
pub use picture::{Format, Picture};
#[cfg(feature = "plugin")]
pub use scene::Track;
pub use scene::{Animation, Scene, Subject, find_figure};
pub use terminal::{ColorDepth, Terminal};
pub use typeface::Typeface;

pub use crate::diagnostic::catalog::RenderError;
