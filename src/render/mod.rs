//! An outcome as text, as a terminal display or as a picture. It may use `language` and the folders under it.
//!
//! [`Scene`] decides what is shown. The back ends only paint it.

mod book;
mod changes;
mod draw;
mod flat;
mod fonts;
mod frame;
mod gif;
mod html;
mod layout;
pub mod messages;
mod omissions;
mod paper;
mod pdf;
mod picture;
mod png;
mod press;
mod raster;
mod sampler;
mod scene;
mod silhouette;
mod svg;
mod terminal;
pub mod text;

pub use book::{Book, BookPlan, Cover, Lesson};
pub use fonts::Fonts;
use fonts::Typeface;
#[cfg(feature = "plugin")]
pub use fonts::{DrawnLine, Scribe, WantedLine};
pub use paper::Paper;
pub use picture::{Format, Picture};
#[cfg(feature = "plugin")]
pub use scene::Track;
pub use scene::{Animation, Scene, Subject, find_figure};
pub use silhouette::silhouette;
pub use terminal::{ColorDepth, Terminal};

pub use crate::render::messages::RenderError;
