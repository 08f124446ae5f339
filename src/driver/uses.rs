//! Adds to the sources whatever their `use` and `icon` statements name, before anything is compiled.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::messages;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::limits;
use crate::base::span::Span;
use crate::base::supplement::{Supplement, SupplementRole};
use crate::language::host::{self, FileFault, Host};
use crate::language::options::Options;
use crate::language::sets;
use crate::language::sources::Sources;
use crate::language::syntax::{self, Hints, Kind, Root, Statement, Text};
use crate::model::image::Image;
use crate::model::puzzle::Icon;

#[derive(Clone, PartialEq, Eq, Hash)]
enum UsedText {
    Set(&'static str),
    File(PathBuf),
}

struct Loader<'l, 'a> {
    sources: &'l mut Sources<'a>,
    options: &'l Options,
    /// Where each text lies. It is missing while its own statements are being followed.
    loaded: HashMap<UsedText, Option<Span>>,
    icons: HashMap<PathBuf, Result<Image, FileFault>>,
}

/// A source with the caller's supplements, and all that either uses.
pub fn sources_of<'a>(source: &'a str, options: &Options) -> Sources<'a> {
    let mut sources = Sources::new(source, &options.supplements);
    let shared = sources.supplements.iter().filter(|(it, _)| it.role.has_statements());
    let with_folder = options.with_folder.as_deref().or(options.folder.as_deref());
    let mut parts = vec![(sources.source, options.folder.as_deref())];
    parts.extend(shared.map(|&(_, part)| (part, with_folder)));
    let mut loader = Loader { sources: &mut sources, options, loaded: HashMap::new(), icons: HashMap::new() };
    for (part, folder) in parts {
        if ["use", "icon", "backdrop"].iter().any(|word| may_have(word, &loader.sources.text[part])) {
            loader.follow(part, folder);
        }
    }
    sources
}

/// Spares nearly every large file a second parse.
fn may_have(keyword: &str, text: &str) -> bool {
    let is_word = |end: usize| {
        let (before, after) = text.split_at(end + 1);
        before.as_bytes()[before.len().saturating_sub(keyword.len())..]
            .eq_ignore_ascii_case(keyword.as_bytes())
            && after.starts_with(|next: char| next == '"' || next.is_whitespace())
    };
    let last = keyword.as_bytes()[keyword.len() - 1];
    memchr::memchr2_iter(last, last.to_ascii_uppercase(), text.as_bytes()).any(is_word)
}

/// The compiler parses it again, and reports its faults then.
fn root_of(text: &str, part: Span) -> Root {
    syntax::parse_part(text, part, Hints::NONE, &mut Report::default()).root
}

impl<'l> Loader<'l, '_> {
    fn host(&self) -> Result<&'l dyn Host, FileFault> {
        self.options.host.as_deref().ok_or(FileFault::NoFiles)
    }

    fn follow(&mut self, part: Span, folder: Option<&Path>) {
        let Root::Statements(statements) = root_of(&self.sources.text, part) else { return };
        self.follow_statements(&statements, folder);
    }

    fn follow_statements(&mut self, statements: &[Statement], folder: Option<&Path>) {
        for statement in statements {
            match &statement.kind {
                Kind::Use(name) => {
                    let found = self.find(name, folder);
                    self.sources.uses.insert(statement.span, found);
                }
                Kind::Icon(_, name) | Kind::Backdrop(name) if Icon::names_file(&name.value) => {
                    let image = self
                        .icon(&name.value, folder)
                        .map_err(|fault| messages::unusable_icon(name.span, &name.value, &fault).into());
                    self.sources.icons.insert(name.span, image);
                }
                _ => self.follow_statements(statement.children(), folder),
            }
        }
    }

    fn icon(&mut self, name: &str, folder: Option<&Path>) -> Result<Image, FileFault> {
        let host = self.host()?;
        let file = host.find(folder, name)?;
        if !self.icons.contains_key(&file) {
            if self.icons.len() == limits::USED_FILES {
                return Err(FileFault::TooMany);
            }
            self.icons.insert(file.clone(), host.icon(&file));
        }
        self.icons[&file].clone()
    }

    fn find(&mut self, name: &Text, folder: Option<&Path>) -> Result<Span, Box<Diagnostic>> {
        let found = if self.sources.text[name.span].starts_with('"') {
            self.file(&name.value, folder)
        } else {
            let unknown = || messages::unknown_set(&self.sources.text, name.span, &sets::names());
            let source = sets::source(&name.value).ok_or_else(unknown)?;
            self.load(UsedText::Set(source), format!("<{}>", name.value.to_lowercase()), None, |_| {
                Ok(source.to_owned())
            })
        };
        found.map_err(|fault| messages::unusable_file(name.span, &name.value, &fault).into())
    }

    fn file(&mut self, name: &str, folder: Option<&Path>) -> Result<Span, FileFault> {
        let host = self.host()?;
        let (file, path) = (host.find(folder, name)?, folder.unwrap_or(Path::new("")).join(name));
        self.load(UsedText::File(file.clone()), host::name_of(&path), path.parent(), |sources| {
            let text = host.text(&file, limits::SOURCE_BYTES.saturating_sub(sources.text.len()))?;
            match root_of(&text, Span::new(0, text.len())) {
                _ if text == sources.text[sources.source] && !text.is_empty() => Err(FileFault::Cycle),
                Root::Statements(_) | Root::Empty => Ok(text),
                _ => Err(FileFault::NoStatements),
            }
        })
    }

    fn load(
        &mut self,
        used: UsedText,
        name: String,
        folder: Option<&Path>,
        read: impl FnOnce(&Sources) -> Result<String, FileFault>,
    ) -> Result<Span, FileFault> {
        if let Some(known) = self.loaded.get(&used) {
            return known.ok_or(FileFault::Cycle);
        }
        if self.loaded.len() == limits::USED_FILES {
            return Err(FileFault::TooMany);
        }
        let text = read(self.sources)?;
        let is_ours =
            |file: &Path| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("maze"));
        let role = match &used {
            // A link can have another name than its target.
            UsedText::File(real) if !is_ours(real) || !is_ours(Path::new(&name)) => {
                SupplementRole::UsedUnseen
            }
            _ => SupplementRole::Used,
        };
        let part = self.sources.add(Supplement { role, name, text }.into());
        self.loaded.insert(used.clone(), None);
        self.follow(part, folder);
        self.loaded.insert(used, Some(part));
        Ok(part)
    }
}

/// A source with all that it uses, and the statements of the latter.
#[cfg(feature = "plugin")]
pub struct Used {
    pub sources: Sources<'static>,
    pub statements: Vec<Statement>,
}

#[cfg(feature = "plugin")]
impl Used {
    pub fn by(source: &str, options: &Options) -> Self {
        let sources = sources_of(source, options);
        let statements =
            sources.supplements.iter().flat_map(|&(_, part)| match root_of(&sources.text, part) {
                Root::Statements(statements) => statements,
                _ => Vec::new(),
            });
        let statements = statements.collect();
        Self { sources: Sources { text: sources.text.into_owned().into(), ..sources }, statements }
    }
}
