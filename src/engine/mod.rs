//! What a move does, the searches and the measures. It may use `base` and `model`.

pub mod budget;
pub mod machine;
pub mod measure;
pub mod messages;
#[cfg(test)]
mod mixtures;
pub mod pages;
mod pool;
#[cfg(feature = "cli")]
pub mod session;
pub mod solve;
pub mod space;
