//! One figure of a puzzle as a file in memory, for a document to hold.

use super::{Format, Picture, RenderError, Scene, Typeface};
use crate::puzzle::Style;
use crate::solve::Outcome;

pub struct PictureFile {
    pub title: String,
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl PictureFile {
    pub fn of(
        outcome: &Outcome,
        figure: Option<&str>,
        style: &Style,
        format: Format,
        typeface: &Typeface,
    ) -> Result<Self, String> {
        let planned = || -> Result<_, RenderError> {
            let scene = Scene::for_picture(outcome, figure, style)?;
            Ok((
                Scene::joint_title(std::slice::from_ref(&scene)),
                Picture::plan(scene, format, None, typeface)?,
            ))
        };
        let ((title, picture), mut bytes) = (planned().map_err(|error| error.to_string())?, Vec::new());
        picture.write(&mut bytes).map_err(|error| error.to_string())?;
        Ok(Self { title, bytes, warnings: picture.warnings })
    }
}
