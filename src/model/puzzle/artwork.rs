use std::collections::HashSet;
use std::sync::Arc;

use super::{Marks, Style};
use crate::model::walk::Walk;

/// How to draw a puzzle. It never changes the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Artwork {
    /// Only a figure has these three, in place of the puzzle's.
    pub title: Option<String>,
    pub caption: Option<String>,
    pub walk: Option<Arc<Walk>>,
    pub style: Style,
    pub marks: Marks,
}

impl Artwork {
    /// Puts `later` on top: where both say something, it wins.
    pub fn overlay(&mut self, later: &Self) {
        self.title = later.title.clone().or(self.title.take());
        self.caption = later.caption.clone().or(self.caption.take());
        self.walk = later.walk.clone().or(self.walk.take());
        self.style.overlay(&later.style);
        self.marks.extend(later.marks.clone());
    }
}

/// One more picture of the same puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: String,
    pub artwork: Artwork,
}

/// The figures of a puzzle. One of its own goes on top of a shared one of the same name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    pub shared: Arc<[Figure]>,
    pub own: Vec<Figure>,
}

impl Figures {
    fn all(&self) -> impl Iterator<Item = &Figure> {
        self.shared.iter().chain(&self.own)
    }

    pub fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    /// The first list of names that has any, or else all of them, or else the puzzle without a figure.
    #[cfg(feature = "plugin")]
    pub fn chosen<'a>(&'a self, lists: impl IntoIterator<Item = Vec<&'a str>>) -> Vec<Option<&'a str>> {
        let chosen = lists.into_iter().chain([self.names().collect()]).find(|names| !names.is_empty());
        chosen.map_or(vec![None], |names| names.into_iter().map(Some).collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let mut seen = HashSet::new();
        self.all().map(|figure| figure.name.as_str()).filter(move |&name| seen.insert(name))
    }

    pub fn named(&self, name: &str) -> Option<Artwork> {
        let mut layers = self.all().filter(|figure| figure.name == name).map(|figure| &figure.artwork);
        let mut artwork = layers.next()?.clone();
        for layer in layers {
            artwork.overlay(layer);
        }
        Some(artwork)
    }
}
