//! Spans, limits and diagnostics as plain data. It uses no other folder.

pub mod diagnostic;
pub mod flood;
pub mod limits;
pub mod parallel;
pub mod span;
pub mod supplement;
pub mod text;
