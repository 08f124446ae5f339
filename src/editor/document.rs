use std::sync::OnceLock;
#[cfg(feature = "cli")]
use std::{path::PathBuf, sync::Arc};

use gen_lsp_types as lsp;

use super::positions::Positions;
use crate::base::diagnostic::Report;
use crate::base::span::Span;
#[cfg(feature = "cli")]
use crate::disk::Disk;
use crate::driver::{self, Analysis, AnalyzedPuzzle, Used, format};
use crate::engine::budget::Budget;
use crate::language::options::Options;
use crate::language::syntax::{Root, Statement, Tree};

/// One version of an open file. The first thread that needs its analysis works it out for all.
pub struct Document {
    pub uri: lsp::Uri,
    pub version: i32,
    text: String,
    options: Options,
    #[cfg(feature = "cli")]
    disk: Arc<Disk>,
    /// Apart from the analysis, so that what needs only syntax never waits for a search.
    tree: OnceLock<Tree>,
    used: OnceLock<Used>,
    reading: OnceLock<Analysis>,
    analysis: OnceLock<Analysis>,
}

impl Document {
    pub fn new(uri: lsp::Uri, version: i32, text: String, budget: Budget) -> Self {
        let options = Options { budget, ..Options::default() };
        // The playground has no files.
        #[cfg(feature = "cli")]
        let disk = Arc::new(Disk::default());
        #[cfg(feature = "cli")]
        let options = Options { folder: folder_of(&uri), host: Some(disk.clone()), ..options };
        Self {
            uri,
            version,
            text,
            options,
            #[cfg(feature = "cli")]
            disk,
            tree: OnceLock::new(),
            used: OnceLock::new(),
            reading: OnceLock::new(),
            analysis: OnceLock::new(),
        }
    }

    /// What the changes make of `text`.
    #[cfg(feature = "cli")]
    pub fn changed(mut text: String, params: lsp::DidChangeTextDocumentParams, budget: Budget) -> Self {
        use lsp::TextDocumentContentChangeEvent as Change;
        for change in params.content_changes {
            match change {
                Change::TextDocumentContentChangeWholeDocument(whole) => text = whole.text,
                Change::TextDocumentContentChangePartial(part) => {
                    let replaced = Positions::new(&text).span(part.range);
                    text.replace_range(replaced.range(), &part.text);
                }
            }
        }
        let document = params.text_document;
        Self::new(document.text_document_identifier.uri, document.version, text, budget)
    }

    /// The same text, to be analysed afresh, if it uses a file that `has_changed`.
    #[cfg(feature = "cli")]
    pub fn reloaded(&self, has_changed: impl Fn(&std::path::Path) -> bool, budget: Budget) -> Option<Self> {
        let is_stale = self.disk.used_files().iter().any(|file| has_changed(file));
        is_stale.then(|| Self::new(self.uri.clone(), self.version, self.text.clone(), budget))
    }

    /// Stops its searches, since a later version has come or the file is closed.
    #[cfg(feature = "cli")]
    pub fn retire(&self) {
        self.options.budget.cancel.store(true, std::sync::atomic::Ordering::Relaxed);
    }

    #[cfg(feature = "cli")]
    pub fn is_retired(&self) -> bool {
        self.options.budget.cancel.load(std::sync::atomic::Ordering::Relaxed)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn positions(&self) -> Positions<'_> {
        Positions::new(&self.text)
    }

    pub fn analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| driver::analyze(&self.text, &self.options))
    }

    pub fn is_analyzed(&self) -> bool {
        self.analysis.get().is_some()
    }

    /// The analysis if it is ready, or else all of it that needs no search.
    pub fn known(&self) -> &Analysis {
        self.analysis
            .get()
            .unwrap_or_else(|| self.reading.get_or_init(|| driver::read(&self.text, &self.options)))
    }

    pub fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| driver::parse(&self.text, &self.options, &mut Report::default()))
    }

    pub fn used(&self) -> &Used {
        self.used.get_or_init(|| Used::by(&self.text, &self.options))
    }

    /// The text with all that it uses after it.
    pub fn whole_text(&self) -> &str {
        &self.used().sources.text
    }

    /// The faults that another text would have in its place, without any search.
    #[cfg(feature = "cli")]
    pub fn faults_of(&self, text: &str) -> Vec<crate::base::diagnostic::Diagnostic> {
        driver::read(text, &self.options).diagnostics
    }

    /// A bare file has none.
    pub fn statements(&self) -> &[Statement] {
        match self.tree() {
            Tree { root: Root::Statements(statements), .. } => statements,
            _ => &[],
        }
    }

    /// The statements around an offset, from the outermost in.
    pub fn statements_at(&self, offset: usize) -> impl Iterator<Item = &Statement> {
        fn find(statements: &[Statement], offset: usize) -> Option<&Statement> {
            let latest = statements[..statements.partition_point(|statement| statement.span.start <= offset)]
                .last()?;
            // An open block reaches over the blanks after it.
            (offset <= latest.inside().map_or(0, |inside| inside.end).max(latest.span.end)).then_some(latest)
        }
        std::iter::successors(find(self.statements(), offset), move |outer| find(outer.children(), offset))
    }

    pub fn entry_at(&self, offset: usize) -> Option<&AnalyzedPuzzle> {
        self.known().entries.iter().find(|entry| entry.map.span.contains(offset))
    }

    /// Returns `None` for a text with syntax errors, which its diagnostics already show.
    pub fn formatting_edits(&self) -> Option<Vec<lsp::TextEdit>> {
        let new_text = format::format(&self.text, &self.options).ok()?;
        let range = self.positions().range(Span::new(0, self.text.len()));
        Some(if new_text == self.text { Vec::new() } else { vec![lsp::TextEdit { range, new_text }] })
    }
}

#[cfg(feature = "cli")]
fn folder_of(uri: &lsp::Uri) -> Option<PathBuf> {
    let url = url::Url::parse(&uri.0).ok().filter(|url| url.scheme() == "file")?;
    Some(url.to_file_path().ok()?.parent()?.into())
}
