//! A set of fonts, such as those installed, and the choice of one for a character.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Source};
use rustc_hash::FxHashMap;
use skrifa::raw::{FontRef, TableProvider};

use super::font::Font;
use crate::language::host::Host;
use crate::render::fonts::FontWeight;

/// Words in the names of the families that are made for a language. Its Han characters differ in form from the others'.
const FAMILY_WORDS: [(&[&str], &[&str]); 4] = [
    (&["zh-tw", "zh-hk", "zh-mo", "zh-hant"], &["TC", "HK", "TW", "JhengHei", "MingLiU"]),
    (&["zh"], &["SC", "CN", "GB", "YaHei", "SimSun", "SimHei", "WenQuanYi"]),
    (&["ja"], &["JP", "Kaku", "Yu", "Meiryo", "IPAGothic", "IPAexGothic"]),
    (&["ko"], &["KR", "Malgun", "SD", "NanumGothic"]),
];

/// What a font is wanted for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Want<'a> {
    /// One cluster of characters, all of which it must have.
    pub cluster: &'a str,
    pub family: Option<&'a str>,
    pub language: &'a str,
    pub weight: FontWeight,
    pub needs_color: bool,
}

impl Want<'_> {
    /// Joiners and selectors have no glyph of their own.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.cluster.chars().filter(|symbol| !matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..))
    }
}

/// A typeface reaches its fonts through this, so a program that reads no font files links no code for them.
pub trait FontSource: Send + Sync {
    /// The fonts that map the characters, from the most fitting on.
    fn candidates<'a>(&'a self, want: Want<'a>) -> Box<dyn Iterator<Item = Arc<Font>> + 'a>;

    /// The family that would be chosen for a language, of those with this name or of all.
    fn family(&self, name: Option<&str>, language: &str) -> Option<String>;
}

/// A face, and the weight at which it is set.
type FaceAndWeight = (ID, FontWeight);

pub struct Library {
    faces: LazyLock<Database, Box<dyn FnOnce() -> Database + Send>>,
    loaded: Mutex<FxHashMap<FaceAndWeight, Option<Arc<Font>>>>,
}

impl Library {
    /// The host's fonts. They are listed only when a text first needs one.
    pub fn installed(host: Arc<dyn Host>) -> Self {
        Self::of(Box::new(move || host.installed_fonts()))
    }

    /// The error is the index of a file that is not a TrueType or OpenType font or collection.
    pub fn of_files(files: Vec<Vec<u8>>) -> Result<Self, usize> {
        let mut faces = Database::new();
        for (index, data) in files.into_iter().enumerate() {
            if faces.load_font_source(Source::Binary(Arc::new(data))).is_empty() {
                return Err(index);
            }
        }
        Ok(Self::of(Box::new(|| faces)))
    }

    fn of(list: Box<dyn FnOnce() -> Database + Send>) -> Self {
        Self { faces: LazyLock::new(list), loaded: Mutex::default() }
    }

    /// The faces of a family or of all, from the most fitting on. Names settle ties, so that each run chooses alike.
    fn ranked(&self, family: Option<&str>, language: &str, weight: FontWeight) -> Vec<&FaceInfo> {
        let has_word = |face: &FaceInfo, words: &[&str]| {
            face.families.iter().any(|name| name.0.split(' ').any(|word| words.contains(&word)))
        };
        let is_tagged = |tag: &&str| {
            language.strip_prefix(tag).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        let words =
            FAMILY_WORDS.iter().find(|(tags, _)| tags.iter().any(is_tagged)).map_or(&[][..], |it| it.1);
        let is_named = |face: &&FaceInfo| match family.map(str::to_ascii_lowercase).as_deref() {
            None => true,
            Some("serif") => has_word(face, &["Serif", "Times"]) && !has_word(face, &["Sans"]),
            Some("monospace") => face.monospaced || has_word(face, &["Mono"]),
            Some(family) => face.families.iter().any(|name| name.0.eq_ignore_ascii_case(family)),
        };
        // The last resort of macOS maps every character to a box.
        let mut faces: Vec<_> = self
            .faces
            .faces()
            .filter(is_named)
            .filter(|face| !face.post_script_name.contains("LastResort"))
            .collect();
        faces.sort_by_cached_key(|face| {
            (
                face.style != fontdb::Style::Normal,
                !has_word(face, words) && !has_word(face, &["Emoji"]),
                has_word(face, &["Serif", "Mono", "Condensed", "Narrow"]),
                face.weight.0.abs_diff(weight.class()),
                face.stretch != fontdb::Stretch::Normal,
                face.post_script_name.clone(),
            )
        });
        faces
    }

    /// Whether a face has the characters, and if so whether it is in colour.
    fn inspect(&self, face: ID, want: Want) -> Option<bool> {
        self.faces.with_face_data(face, |data, index| {
            let font = FontRef::from_index(data, index).ok()?;
            let characters = font.cmap().ok()?;
            let is_colored = [b"CBDT", b"sbix", b"COLR", b"SVG "]
                .iter()
                .any(|&tag| font.table_data(harfrust::Tag::new(tag)).is_some());
            want.symbols()
                .all(|symbol| characters.map_codepoint(symbol).is_some_and(|glyph| glyph.to_u32() != 0))
                .then_some(is_colored)
        })?
    }

    fn load(&self, face: &FaceInfo, weight: FontWeight, is_colored: bool) -> Option<Arc<Font>> {
        let read = || {
            let data = match &face.source {
                Source::Binary(data) => data.clone(),
                _ => Arc::new(self.faces.with_face_data(face.id, |data, _| data.to_vec())?),
            };
            let mut font = Font::new(data, face.index, weight)?;
            font.painter = is_colored.then_some(Font::paint_cluster);
            Some(Arc::new(font))
        };
        self.loaded
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry((face.id, if is_colored { FontWeight::Regular } else { weight }))
            .or_insert_with(read)
            .clone()
    }
}

impl FontSource for Library {
    fn candidates<'a>(&'a self, want: Want<'a>) -> Box<dyn Iterator<Item = Arc<Font>> + 'a> {
        Box::new(self.ranked(want.family, want.language, want.weight).into_iter().filter_map(move |face| {
            // An emoji font maps the digits and the blank too, but only as parts of its emoji.
            let fits =
                |&is_colored: &bool| if is_colored { !want.cluster.is_ascii() } else { !want.needs_color };
            self.load(face, want.weight, self.inspect(face.id, want).filter(fits)?)
        }))
    }

    fn family(&self, name: Option<&str>, language: &str) -> Option<String> {
        Some(self.ranked(name, language, FontWeight::Regular).first()?.families.first()?.0.clone())
    }
}
