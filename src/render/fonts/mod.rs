//! Fonts, and text as glyphs. Whatever the embedded font covers looks the same on every machine.

mod font;
mod library;
mod line;
mod scribe;

pub use font::Font;
pub use line::{Run, SetLine};
pub use scribe::{DrawnLine, Scribe, WantedLine};

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use tiny_skia::Point;
use unicode_script::{Script, UnicodeScript};

use super::frame::{Lettering, PlacedImage};
use crate::base::diagnostic::printable;
use crate::language::host::Host;
use crate::model::image::Image;
use crate::model::puzzle::Color;
use library::{FontSource, Library, Want};
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

/// How heavy text is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontWeight {
    Regular,
    Bold,
}

impl FontWeight {
    pub fn bold_if(stands_out: bool) -> Self {
        if stands_out { Self::Bold } else { Self::Regular }
    }

    /// The weight as OpenType and CSS number it.
    fn class(self) -> u16 {
        match self {
            Self::Regular => 400,
            Self::Bold => 700,
        }
    }
}

const EMBEDDED_FAMILY: &str = "DejaVu Sans";
/// A picture with a number in every cell sets more lines than are worth keeping.
const KEPT_LINES: usize = 20_000;
/// The character that asks for the emoji before it to be in colour.
const IN_COLOR: char = '\u{fe0f}';

/// The fonts that a host has.
#[derive(Clone)]
pub struct Fonts {
    /// Regular and bold.
    embedded: [Arc<Font>; 2],
    /// The user's font file, which comes before all others.
    file: Option<Arc<dyn FontSource>>,
    installed: Option<Arc<dyn FontSource>>,
    /// For a picture of pixels, it draws each line that needs a font which is not here.
    pub scribe: Option<Arc<Scribe>>,
}

impl Fonts {
    pub fn embedded() -> Self {
        Self::only([dejavu::sans::regular(), dejavu::sans::bold()])
    }

    /// The embedded font, and those that a host has installed.
    pub fn of(host: Arc<dyn Host>) -> Self {
        Self { installed: Some(Arc::new(Library::installed(host))), ..Self::embedded() }
    }

    /// A regular and a bold font in place of the embedded ones, and no others.
    pub fn only([regular, bold]: [&'static [u8]; 2]) -> Self {
        let load = |data: &'static [u8]| {
            Arc::new(Font::new(Arc::new(data), 0, FontWeight::Regular).expect("the embedded font is valid"))
        };
        Self { embedded: [load(regular), load(bold)], file: None, installed: None, scribe: None }
    }

    /// Returns `None` if the data is not a TrueType or OpenType font.
    pub fn with_file(self, data: Vec<u8>) -> Option<Self> {
        Some(Self { file: Some(Arc::new(Library::of_files(vec![data]).ok()?)), ..self })
    }

    /// The embedded font, with some files in place of installed fonts. The error is the index of one that is no font.
    #[cfg(feature = "plugin")]
    pub fn of_files(files: Vec<Vec<u8>>) -> Result<Self, usize> {
        Ok(Self { installed: Some(Arc::new(Library::of_files(files)?)), ..Self::embedded() })
    }
}

/// How the text of one picture is set.
pub struct Typeface {
    fonts: Fonts,
    family: Option<Arc<str>>,
    /// In small letters. It is empty if nothing says which it is.
    language: String,
    /// Whether the author has named the language, so that no line's own letters can overrule it.
    is_language_given: bool,
    /// Where a viewer draws the text, a font of this machine would only make the layout depend on the machine.
    falls_back: bool,
    /// Whether the font that the author chose has mapped some character, and drawn nothing for it.
    has_blank_glyphs: AtomicBool,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    lines: FxHashMap<(String, FontWeight), Arc<SetLine>>,
    fonts: FxHashMap<(String, FontWeight, &'static str), Option<Arc<Font>>>,
    images: FxHashMap<String, Option<Image>>,
}

impl Typeface {
    /// `texts` are the author's own, which tell the language if none is given.
    pub fn new<'t>(
        fonts: &Fonts,
        family: Option<Arc<str>>,
        language: Option<&str>,
        texts: impl Iterator<Item = &'t str>,
        falls_back: bool,
    ) -> Self {
        let written = || language_of_han(&texts.collect::<String>()).unwrap_or_default().to_owned();
        Self {
            fonts: fonts.clone(),
            family,
            language: language.map_or_else(written, str::to_ascii_lowercase),
            is_language_given: language.is_some(),
            falls_back,
            has_blank_glyphs: AtomicBool::new(false),
            memory: Mutex::default(),
        }
    }

    pub fn language(&self) -> Option<&str> {
        Some(self.language.as_str()).filter(|language| !language.is_empty())
    }

    /// The families that a viewer should try, in order.
    pub fn css_families(&self) -> String {
        let of_file = self.fonts.file.as_ref().and_then(|file| file.family(None, &self.language));
        let families = of_file.as_deref().into_iter().chain(self.family.as_deref()).chain([EMBEDDED_FAMILY]);
        families.map(|family| css_family(family) + ", ").collect::<String>() + "Verdana, sans-serif"
    }

    /// The family that the author names, if the host does not have it.
    pub fn lacking_family(&self) -> Option<&str> {
        let has = |name| {
            self.fonts
                .file
                .iter()
                .chain(&self.fonts.installed)
                .any(|fonts| fonts.family(Some(name), "").is_some())
        };
        let is_embedded =
            |name: &str| [EMBEDDED_FAMILY, "sans-serif"].iter().any(|own| own.eq_ignore_ascii_case(name));
        self.family.as_deref().filter(|name| !is_embedded(name) && !has(name))
    }

    /// Of the texts that have been set so far.
    pub fn has_blank_glyphs(&self) -> bool {
        self.has_blank_glyphs.load(Ordering::Relaxed)
    }

    fn memory(&self) -> std::sync::MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn choose(&self, want: Want) -> Option<Arc<Font>> {
        let Fonts { embedded, file, installed, .. } = &self.fonts;
        let drawing = |fonts: &Option<Arc<dyn FontSource>>, want| {
            fonts.as_ref()?.candidates(want).find(|font| font.draws(want.cluster))
        };
        let chosen = |fonts: &Option<Arc<dyn FontSource>>, want| {
            let found = drawing(fonts, want);
            if found.is_none() && fonts.as_ref()?.candidates(want).next().is_some() {
                self.has_blank_glyphs.store(true, Ordering::Relaxed);
            }
            found
        };
        let named = || chosen(installed, Want { family: Some(self.family.as_deref()?), ..want });
        let own = || {
            embedded[..=want.weight as usize]
                .iter()
                .rfind(|font| !want.needs_color && want.symbols().all(|symbol| font.has(symbol)))
                .cloned()
        };
        let any = || self.falls_back.then(|| drawing(installed, want))?;
        let found = chosen(file, want).or_else(named).or_else(own).or_else(any);
        found.or_else(|| want.needs_color.then(|| self.choose(Want { needs_color: false, ..want })).flatten())
    }

    pub fn set(&self, text: &str, weight: FontWeight) -> Arc<SetLine> {
        let key = (text.to_owned(), weight);
        if let Some(line) = self.memory().lines.get(&key) {
            return line.clone();
        }
        let is_settled =
            self.is_language_given && ["zh", "ja", "ko"].iter().any(|tag| self.language.starts_with(tag));
        // Han characters alone follow the rest of the picture, where that is Japanese or Korean.
        let by_letters =
            language_of_han(text).filter(|&found| !is_settled && (found != "zh" || self.is_language_given));
        let language = by_letters.unwrap_or(&self.language);
        let font_for = |cluster: &str| {
            let want =
                Want { cluster, family: None, language, weight, needs_color: cluster.contains(IN_COLOR) };
            let key = (cluster.to_owned(), weight, by_letters.unwrap_or_default());
            self.memory().fonts.entry(key).or_insert_with(|| self.choose(want)).clone()
        };
        let line = Arc::new(SetLine::new(text, language, &self.fonts.embedded[0], font_for));
        let lines = &mut self.memory().lines;
        if lines.len() == KEPT_LINES {
            lines.clear();
        }
        lines.insert(key, line.clone());
        line
    }

    /// Whether a line needs a font that is not here.
    pub fn lacks_font_for(&self, text: &Lettering) -> bool {
        self.lacking_family().is_some() || !self.set(&text.content, text.weight).missing.is_empty()
    }

    pub fn has_scribe(&self) -> bool {
        self.fonts.scribe.is_some()
    }

    /// A line as the host has drawn it, if it needs the host's fonts.
    pub fn drawn_by_scribe(&self, text: &Lettering, color: Color) -> Option<&DrawnLine> {
        let scribe = self.fonts.scribe.as_ref()?;
        let is_lacking = text.content.contains(IN_COLOR) || self.lacks_font_for(text);
        let line = is_lacking.then(|| WantedLine {
            text: text.content.clone(),
            font: format!("{} {}px {}", text.weight.class(), text.size, self.css_families()),
            language: self.language.clone(),
            color: color.0,
            anchor: text.anchor.to_string(),
        });
        scribe.line(line?)
    }

    /// In ems.
    pub fn width(&self, text: &str, weight: FontWeight) -> f32 {
        self.set(text, weight).width
    }

    /// The clusters of a text that are in colour.
    pub fn images(&self, text: &Lettering) -> Vec<PlacedImage> {
        let (line, mut images) = (self.set(&text.content, text.weight), Vec::new());
        for Run { font, glyphs } in &line.runs {
            let Some(paint) = font.painter else { continue };
            for glyphs in glyphs.chunk_by(|one, next| one.bytes == next.bytes) {
                let cluster = &text.content[glyphs[0].bytes.clone()];
                let image = self
                    .memory()
                    .images
                    .entry(cluster.to_owned())
                    .or_insert_with(|| paint(font, cluster))
                    .clone();
                let middle = glyphs[0].pen + glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() / 2.0;
                let center = Point::from_xy(
                    line.left(text) + middle * text.size,
                    text.baseline + (font::IMAGE_SIDE / 2.0 - font::IMAGE_RISE) * text.size,
                );
                images.extend(image.map(|image| PlacedImage {
                    veil: None,
                    image,
                    center,
                    side: font::IMAGE_SIDE * text.size,
                }));
            }
        }
        images
    }
}

/// Japanese with any kana, Korean with any hangul, and Chinese with Han characters alone.
fn language_of_han(text: &str) -> Option<&'static str> {
    let language = |symbol: char| match symbol.script() {
        Script::Hiragana | Script::Katakana => Some("ja"),
        Script::Hangul => Some("ko"),
        Script::Han => Some("zh"),
        _ => None,
    };
    text.chars().filter_map(language).min_by_key(|&language| language == "zh")
}

/// An icon's text, made harmless, with each emoji asked to be in colour even where the embedded font has it in black.
pub fn in_color(text: &str) -> String {
    let is_bare_emoji = |cluster: &str| {
        cluster.parse().is_ok_and(|symbol: char| symbol.is_emoji_char() && symbol > '\u{2300}')
    };
    let clusters = text
        .graphemes(true)
        .flat_map(|cluster| cluster.chars().map(printable).chain(is_bare_emoji(cluster).then_some(IN_COLOR)));
    clusters.collect()
}

/// In quotes, a generic family such as `serif` would be the name of a font.
fn css_family(family: &str) -> String {
    const GENERIC: [&str; 6] = ["serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui"];
    if GENERIC.iter().any(|generic| generic.eq_ignore_ascii_case(family)) {
        family.to_owned()
    } else {
        format!("'{}'", family.replace(['\'', '\\'], ""))
    }
}
