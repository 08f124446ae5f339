//! Gives a name another spelling wherever it stands, unless that would change what the file means.

use gen_lsp_types as lsp;

use super::document::Document;
use super::names::{Mention, Mentions, Sort};
use crate::base::diagnostic::{Diagnostic, Edit, Fix, quote};
use crate::language::legend::Meaning;
use crate::model::puzzle::quoted;

/// Why a name cannot be changed, in words for its author.
pub type Refusal = String;

pub fn prepare(
    document: &Document,
    params: &lsp::TextDocumentPositionParams,
) -> Result<serde_json::Value, Refusal> {
    let (asked, _) = renamable(document, &Mentions::of(document), params.position)?;
    Ok(serde_json::json!({ "range": document.positions().range(asked.span), "placeholder": asked.name }))
}

pub fn rename(document: &Document, params: &lsp::RenameParams) -> Result<lsp::WorkspaceEdit, Refusal> {
    let (text, mentions, new_name) = (document.text(), Mentions::of(document), params.new_name.trim());
    let (asked, all) = renamable(document, &mentions, params.text_document_position_params.position)?;
    if new_name != asked.name && !mentions.named(asked.sort, new_name, mentions.home(&asked)).is_empty() {
        return Err(format!("{} is taken; choose another name", quote(new_name)));
    }
    let edit = |mention: &Mention| Edit::new(mention.span, respelled(&text[mention.span], mention, new_name));
    let fix = Fix::offered(String::new(), all.iter().map(edit));
    let errors =
        |text: &str| document.faults_of(text).into_iter().filter(Diagnostic::is_error).collect::<Vec<_>>();
    let (before, after) = (errors(text), errors(&fix.apply(text).unwrap_or_default()));
    let is_new = |fault: &&Diagnostic| before.iter().all(|old| old.message != fault.message);
    if let Some(fault) = after.iter().find(is_new).filter(|_| after.len() > before.len()) {
        return Err(format!("{} would not do here: {}", quote(new_name), fault.message));
    }
    let positions = document.positions();
    let edits = fix
        .edits
        .into_iter()
        .map(|it| lsp::TextEdit { range: positions.range(it.span), new_text: it.replacement });
    Ok(lsp::WorkspaceEdit {
        changes: Some([(document.uri.clone(), edits.collect())].into()),
        ..Default::default()
    })
}

/// The name at a position, and all its mentions.
fn renamable(
    document: &Document,
    mentions: &Mentions,
    position: lsp::Position,
) -> Result<(Mention, Vec<Mention>), Refusal> {
    let asked = mentions
        .at(document.positions().offset(position))
        .ok_or("there is no symbol, counter, `let`, piece or name of a legend here")?;
    let all = mentions.named(asked.sort, &asked.name, mentions.home(&asked));
    let name = quote(&asked.name);
    if let Some(file) = all.iter().find_map(|it| document.used().sources.file_of(it.span).0) {
        return Err(format!("{name} is also written in {}, which other files may use", quote(&file.name)));
    }
    if !all.iter().any(|it| it.is_definition) {
        return Err(format!("{name} is not defined in this file"));
    }
    if all.iter().any(|it| it.name != it.last) {
        return Err(format!("{name} is part of a range; give it an entry of its own first"));
    }
    if asked.sort == Sort::Symbol
        && let Some(cause) = all.iter().find_map(|it| why_symbol_is_fixed(document, it))
    {
        return Err(format!("{name} {cause}"));
    }
    Ok((asked, all))
}

fn why_symbol_is_fixed(document: &Document, mention: &Mention) -> Option<&'static str> {
    let legend = &document.entry_at(mention.span.start)?.map.legend;
    let symbol = mention.name.parse().ok().or_else(|| legend.symbol_for(&mention.name))?;
    let entry = legend.entry(legend.index_of(symbol)?);
    match entry.meaning {
        _ if entry.is_default() => Some("has no entry in some puzzle, and its usual meaning there"),
        Meaning::Key | Meaning::Door if entry.name.is_none() => {
            Some("finds its partner by its letter; give the key and the door one name first")
        }
        _ => None,
    }
}

/// A legend needs quotes round any symbol but a single character that is no sign of its own.
fn respelled(written: &str, mention: &Mention, new_name: &str) -> String {
    let needs_quotes =
        new_name.chars().count() != 1 || new_name.contains([',', '"', '=', '{', '}', '/', ';']);
    match mention.sort {
        Sort::Symbol if written == quoted(&mention.name) || mention.is_definition && needs_quotes => {
            quoted(new_name)
        }
        _ => written.replace(&mention.name, new_name),
    }
}
