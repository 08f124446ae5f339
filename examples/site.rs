//! A site generator: `cargo run --example site OUT_DIR examples/*.maze`.
//!
//! It draws every puzzle and figure, even where a claim fails, and then reports the faults.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use mazec::{Format, Maze, Options, PictureOptions, Severity};
use miette::{IntoDiagnostic, Result, miette};

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let folder = arguments.next().ok_or_else(|| miette!("name a folder, and then some .maze files"))?;
    fs::create_dir_all(&folder).into_diagnostic()?;
    let (mut page, mut errors) =
        (String::from("<!doctype html>\n<meta charset=utf-8>\n<title>Mazes</title>\n"), Vec::new());
    for path in arguments {
        let inspection = mazec::inspect(&fs::read_to_string(&path).into_diagnostic()?, &Options::default());
        for warning in inspection.diagnostics.iter().filter(|it| it.severity() == Severity::Warning) {
            eprintln!("{path}:{}:{}: {warning}", warning.location().line, warning.location().column);
        }
        for maze in &inspection.mazes {
            add_pictures(maze, &mut page)?;
        }
        errors.extend(inspection.error.map(|error| error.in_file(&path)));
    }
    fs::write(Path::new(&folder).join("index.html"), page).into_diagnostic()?;
    errors.into_iter().next().map_or(Ok(()), |error| Err(error.into()))
}

fn add_pictures(maze: &Maze, page: &mut String) -> Result<()> {
    let mut options = PictureOptions::default();
    (options.format, options.width) = (Format::Svg, Some(480));
    for figure in [None].into_iter().chain(maze.figures().map(Some)) {
        options.figure = figure.map(str::to_owned);
        let picture = maze.render(&options)?;
        for warning in &picture.warnings {
            eprintln!("warning: {warning}");
        }
        writeln!(page, "<figure>{}</figure>", String::from_utf8_lossy(&picture.bytes)).into_diagnostic()?;
    }
    Ok(())
}
