use super::{Error, ErrorKind, UNNAMED};
use crate::base::diagnostic::Files;
use crate::driver::{self, Source};
use crate::language::convert::{Target, TextLayout};
use crate::language::options::Options;

/// A file in another notation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conversion {
    /// The content of the new file.
    pub text: String,
    /// What is doubtful in the old file, and what the new one cannot hold. The wording may improve in any release.
    pub warnings: Vec<String>,
}

/// Writes a file, which may be a picture of a maze, in another notation. Only [`Target::Text`] reads `layout`.
///
/// A maze with no route, or with no start and goal yet, is converted too.
///
/// ```
/// use mazec::{Options, Target, TextLayout};
///
/// let json = mazec::convert(b"S#\n.G", &Options::default(), Target::Json, &TextLayout::default())?;
/// assert!(json.text.contains("[0, 1]"));
/// # Ok::<(), mazec::Error>(())
/// ```
///
/// # Errors
///
/// If the file is faulty, or it has several puzzles and the notation holds one. Also if a `.maze` file would not be the same puzzle.
pub fn convert(
    file: &[u8],
    options: &Options,
    target: Target,
    layout: &TextLayout,
) -> Result<Conversion, Error> {
    let source = Source::new(file);
    let mut analysis = source.analyze(&Options { allow_no_ends: true, ..options.clone() });
    analysis.forgive_answers();
    if analysis.diagnostics.iter().any(|it| it.is_error()) {
        let files = Files::new(UNNAMED, &source.text);
        return Err(Error::in_files(&files, analysis.diagnostics));
    }
    let mut warnings: Vec<_> = analysis.diagnostics.iter().map(|it| it.message.clone()).collect();
    let converted = driver::convert(&analysis.into_outcomes(), target, layout, options.has_with_file());
    let converted = converted.map_err(|cause| Error::new(ErrorKind::Unconvertible, cause))?;
    warnings.extend(converted.warnings.iter().map(ToString::to_string));
    Ok(Conversion { text: converted.text, warnings })
}
