//! Tests of the real binary and of the public library, one file a topic.

mod advice;
mod articles;
mod bitmaps;
mod boards;
mod books;
mod budget;
mod check;
mod command;
mod convert;
mod costs;
mod damage;
mod declared;
mod diagnostics;
mod display;
mod docs;
mod doubts;
mod figures;
mod fixing;
mod format;
mod generate;
#[cfg(unix)]
mod guides;
mod layouts;
mod library;
mod limits;
mod lsp;
mod markdown;
mod naive;
mod notations;
#[cfg(unix)]
mod output;
mod painted;
mod pdf;
mod pictures;
mod plugin;
mod reading;
mod references;
mod render;
mod respelling;
mod rules;
mod searches;
mod shapes;
mod sheets;
mod strides;
mod supplements;
mod support;
