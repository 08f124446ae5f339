use std::cell::OnceCell;

use gen_lsp_types::{self as lsp, TextDocumentContentChangeEvent as Change};

use super::positions::Positions;
use crate::analysis::{self, Analysis, AnalyzedPuzzle};
use crate::span::Span;
use crate::syntax::{Root, Statement, Tree};
use crate::{Options, format};

/// An open file. It is analysed when something is first asked of its latest text.
pub struct Document {
    pub uri: lsp::Uri,
    pub version: i32,
    text: String,
    analyzed: OnceCell<(Option<Tree>, Analysis)>,
    has_changed: bool,
}

impl Document {
    pub fn new(item: lsp::TextDocumentItem) -> Self {
        Self {
            uri: item.uri,
            version: item.version,
            text: item.text,
            analyzed: OnceCell::new(),
            has_changed: true,
        }
    }

    pub fn change(&mut self, params: lsp::DidChangeTextDocumentParams) {
        for change in params.content_changes {
            match change {
                Change::TextDocumentContentChangeWholeDocument(whole) => self.text = whole.text,
                Change::TextDocumentContentChangePartial(part) => {
                    let replaced = self.positions().span(part.range);
                    self.text.replace_range(replaced.range(), &part.text);
                }
            }
        }
        (self.version, self.analyzed, self.has_changed) =
            (params.text_document.version, OnceCell::new(), true);
    }

    /// Whether the text has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn positions(&self) -> Positions<'_> {
        Positions::new(&self.text)
    }

    fn analyzed(&self) -> &(Option<Tree>, Analysis) {
        self.analyzed.get_or_init(|| {
            let mut kept = None;
            let analysis =
                analysis::analyze_keeping_tree(&self.text, &Options::default(), |tree| kept = Some(tree));
            (kept, analysis)
        })
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analyzed().1
    }

    pub fn tree(&self) -> Option<&Tree> {
        self.analyzed().0.as_ref()
    }

    /// A bare file has none.
    pub fn statements(&self) -> &[Statement] {
        match self.tree() {
            Some(Tree { root: Root::Statements(statements), .. }) => statements,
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
        self.analysis().entries.iter().find(|entry| entry.map.span.contains(offset))
    }

    /// Nothing for a text with syntax errors, which its diagnostics already show.
    pub fn formatting_edits(&self) -> Option<Vec<lsp::TextEdit>> {
        let new_text = format::format(&self.text).ok()?;
        let range = self.positions().range(Span::new(0, self.text.len()));
        Some(if new_text == self.text { Vec::new() } else { vec![lsp::TextEdit { range, new_text }] })
    }
}
