//! One-line formats for editors, scripts and CI.

use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, File, Files, LineIndex, printable};
use crate::base::span::Span;

/// Lines and columns count from 1, and columns count characters. The end is exclusive.
#[derive(Serialize)]
struct Extent {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl Extent {
    fn of(span: Span, index: &LineIndex) -> Self {
        let ((line, column), (end_line, end_column)) =
            (index.line_column(span.start), index.line_column(span.end));
        Self { line: line + 1, column: column + 1, end_line: end_line + 1, end_column: end_column + 1 }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    #[serde(flatten)]
    extent: Extent,
    severity: String,
    code: &'a str,
    message: &'a str,
    help: &'a str,
    labels: Vec<LabelRecord<'a>>,
    fix: Option<FixRecord<'a>>,
}

#[derive(Serialize)]
struct LabelRecord<'a> {
    file: &'a str,
    #[serde(flatten)]
    extent: Extent,
    text: &'a str,
}

#[derive(Serialize)]
struct FixRecord<'a> {
    title: &'a str,
    safe: bool,
    edits: Vec<LabelRecord<'a>>,
}

pub fn json(diagnostic: &Diagnostic, files: &Files) -> String {
    fn locate<'a>(file: File<'a>, span: Span, text: &'a str) -> LabelRecord<'a> {
        LabelRecord { file: file.name, extent: Extent::of(span, &file.index()), text }
    }
    let (labels, primary) = (diagnostic.labels(), &diagnostic.primary);
    let LabelRecord { file, extent, .. } = locate(files.of(primary), primary.span, "");
    let record = Record {
        file,
        extent,
        severity: diagnostic.severity.to_string(),
        code: diagnostic.code(),
        message: &diagnostic.message,
        help: &diagnostic.help,
        labels: labels.map(|label| locate(files.of(label), label.span, &label.text)).collect(),
        fix: diagnostic.fix.as_ref().map(|fix| FixRecord {
            title: &fix.title,
            safe: fix.safe,
            edits: fix
                .edits
                .iter()
                .map(|edit| locate(files.of(primary), edit.span, &edit.replacement))
                .collect(),
        }),
    };
    serde_json::to_string(&record).expect("strings and numbers always serialise") + "\n"
}

/// A workflow command that GitHub Actions shows as an annotation.
pub fn github(diagnostic: &Diagnostic, files: &Files) -> String {
    let (file, index) = (files.of(&diagnostic.primary).name, files.of(&diagnostic.primary).index());
    let escape = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    // GitHub matches the path against the diff as it is written.
    let file = file.trim_start_matches("./");
    let file: String = escape(file).replace(':', "%3A").replace(',', "%2C").chars().map(printable).collect();
    let Extent { line, column, end_line, end_column } = Extent::of(diagnostic.primary.span, &index);
    let message = escape(&format!(
        "{}\nhelp: {}",
        files.message(diagnostic).chars().map(printable).collect::<String>(),
        diagnostic.help
    ));
    let (severity, code) = (diagnostic.severity, diagnostic.code());
    format!(
        "::{severity} file={file},line={line},endLine={end_line},col={column},endColumn={end_column},title={code}::{message}\n"
    )
}
