//! mdBook's protocol for preprocessors. The book stays plain JSON, so that any version's passes through whole.

use std::path::Path;
use std::{env, io};

use serde_json::Value;

use super::console::{Console, print};
use super::help::Introduced;
use super::markdown::PictureArgs;
use super::{Failure, Status};

const EXAMPLES: &[&str] = &["mdbook < book.json", "mdbook --theme print < book.json"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["theme", "hide"]))]
pub struct Args {
    #[command(subcommand)]
    question: Option<Question>,

    #[command(flatten)]
    pictures: PictureArgs,
}

#[derive(clap::Subcommand)]
enum Question {
    /// Tell mdBook that any renderer will do
    Supports { renderer: String },
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    if args.question.is_some() {
        return Ok(());
    }
    let (context, mut book): (Value, Value) =
        serde_json::from_reader(io::stdin().lock()).map_err(|error| {
            Failure::usage(format!("this is for mdBook to run, and its input is not a book: {error}"))
        })?;
    // mdBook 0.4 runs a preprocessor wherever it was started itself.
    let (root, here) =
        (Path::new(context["root"].as_str().unwrap_or_default()), env::current_dir().unwrap_or_default());
    let sources = root
        .strip_prefix(here)
        .unwrap_or(root)
        .join(context["config"]["book"]["src"].as_str().unwrap_or("src"));
    illustrate_chapters(&mut book, &sources, args, console).into_result()?;
    print(book.to_string())
}

/// Goes on after a faulty chapter, so that one build reports them all.
fn illustrate_chapters(part: &mut Value, sources: &Path, args: &Args, console: Console) -> Status {
    let mut status = Status::Fine;
    if let Some(chapter) = part.get_mut("Chapter")
        && let (Some(content), Some(path)) =
            (chapter["content"].as_str(), chapter["source_path"].as_str().or(chapter["name"].as_str()))
    {
        let illustrated =
            args.pictures.illustrate(content, &sources.join(path).display().to_string(), None, console);
        status =
            console.conclude(illustrated.map(|illustrated| chapter["content"] = illustrated.text.into()));
    }
    let inner: Vec<_> = match part {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    inner
        .into_iter()
        .map(|inner| illustrate_chapters(inner, sources, args, console))
        .fold(status, Status::max)
}
