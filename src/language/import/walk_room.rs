//! The memory that the walks of one file, and the maps rebuilt from them, may take together.

use super::messages;
use crate::base::diagnostic::Report;
use crate::base::span::Span;

#[derive(Clone)]
pub struct WalkRoom {
    total: usize,
    left: usize,
}

impl WalkRoom {
    pub fn new(total: usize, taken: usize) -> Self {
        Self { total, left: total.saturating_sub(taken) }
    }

    pub fn bytes_left(&self) -> usize {
        self.left
    }

    /// Takes `bytes` for the walk at `span`. Once one walk does not fit, none after it is tried.
    pub fn take(&mut self, bytes: usize, span: Span, report: &mut Report) -> Option<()> {
        let left = self.left.checked_sub(bytes);
        if left.is_none() {
            report.push(messages::walks_too_large(span, self.total));
        }
        self.left = left.unwrap_or(0);
        left.map(drop)
    }
}
