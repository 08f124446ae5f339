//! Sends each request about a document to its feature.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::Client;
use super::document::Document;
use super::{completion, diagnostics, hover, outline, tokens};
use crate::engine::budget::Budget;

type Reply = Result<Value, RequestError>;

pub enum RequestError {
    UnknownMethod(String),
    InvalidParams(String),
    /// What was asked cannot be done, for a reason that the editor should show.
    Refused(String),
}

/// `budget` is for work that only this request needs.
pub fn reply(
    method: &str,
    params: Value,
    document: Option<&Document>,
    client: Client,
    budget: &Budget,
) -> Reply {
    let asked = Asked { params, document };
    match method {
        "textDocument/hover" => asked.of(|document, params| hover::hover(document, params, client, budget)),
        "textDocument/completion" => asked.of(completion::complete),
        "textDocument/codeAction" => {
            asked.of(|document, params| diagnostics::quick_fixes(document, params, client))
        }
        "textDocument/formatting" => asked.of(|document, _: &Value| document.formatting_edits()),
        "textDocument/documentSymbol" if client.nested_symbols => {
            asked.of(|document, _: &Value| outline::symbols(document))
        }
        "textDocument/documentSymbol" => asked.of(|document, _: &Value| outline::flat_symbols(document)),
        "textDocument/foldingRange" => asked.of(|document, _: &Value| outline::folds(document)),
        "textDocument/inlayHint" => asked.of(outline::hints),
        "textDocument/semanticTokens/full" => asked.of(|document, _: &Value| tokens::all(document)),
        "textDocument/semanticTokens/range" => asked.of(tokens::in_range),
        _ => reply_of_server(method, asked),
    }
}

/// The playground does without these, which keeps its download small.
#[cfg(feature = "cli")]
fn reply_of_server(method: &str, asked: Asked) -> Reply {
    use super::{colors, navigation, preview, rename};
    match method {
        "textDocument/definition" => asked.of(navigation::definition),
        "textDocument/references" => asked.of(navigation::references),
        "textDocument/prepareRename" => asked.or_refused(rename::prepare),
        "textDocument/rename" => asked.or_refused(rename::rename),
        "textDocument/documentColor" => asked.of(|document, _: &Value| colors::swatches(document)),
        "textDocument/colorPresentation" => asked.of(|_, params| colors::spellings(params)),
        preview::METHOD => asked.of(preview::pictures),
        _ => Err(unknown(method)),
    }
}

#[cfg(not(feature = "cli"))]
fn reply_of_server(method: &str, _: Asked) -> Reply {
    Err(unknown(method))
}

fn unknown(method: &str) -> RequestError {
    RequestError::UnknownMethod(format!("unknown method `{method}`"))
}

struct Asked<'a> {
    params: Value,
    document: Option<&'a Document>,
}

impl Asked<'_> {
    /// Answers `null` for a document that is not open.
    fn of<P: DeserializeOwned, R: Serialize>(self, feature: impl FnOnce(&Document, &P) -> R) -> Reply {
        self.or_refused(|document, params| Ok(feature(document, params)))
    }

    fn or_refused<P: DeserializeOwned, R: Serialize>(
        self,
        feature: impl FnOnce(&Document, &P) -> Result<R, String>,
    ) -> Reply {
        let params = serde_json::from_value(self.params)
            .map_err(|error| RequestError::InvalidParams(error.to_string()))?;
        let answer = self.document.map(|document| feature(document, &params));
        Ok(json!(answer.transpose().map_err(RequestError::Refused)?))
    }
}

pub fn capabilities(client: Client) -> Value {
    // With the whole text in each edit, one that cannot be read is made up for by the next.
    const WHOLE_TEXT: u8 = 1;
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT, "save": true },
        "hoverProvider": true,
        "completionProvider": {},
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": if client.prepares_renames { json!({ "prepareProvider": true }) } else { json!(true) },
        "colorProvider": true,
        "codeActionProvider": if client.code_action_literals { json!({ "codeActionKinds": ["quickfix"] }) } else { json!(false) },
        "documentFormattingProvider": true,
        "documentSymbolProvider": true,
        "foldingRangeProvider": true,
        "inlayHintProvider": true,
        "semanticTokensProvider": {
            "legend": { "tokenTypes": tokens::names(), "tokenModifiers": [] },
            "full": true,
            "range": true,
        },
    })
}
