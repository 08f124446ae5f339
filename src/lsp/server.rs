//! Sends each message to its feature.

use std::collections::HashMap;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::Client;
use super::document::Document;
use super::{completion, diagnostics, hover, outline, preview, tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Exit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

type Answer = Result<Value, (ErrorCode, String)>;

pub struct Server<W> {
    out: W,
    phase: Phase,
    client: Client,
    documents: HashMap<String, Document>,
}

impl<W: Write> Server<W> {
    pub fn new(out: W) -> Self {
        Self { out, phase: Phase::Starting, client: Client::default(), documents: HashMap::new() }
    }

    pub fn is_shut_down(&self) -> bool {
        self.phase == Phase::ShutDown
    }

    pub fn handle(&mut self, message: Message) -> io::Result<Flow> {
        match message {
            Message::Notification(notification) if notification.method == "exit" => return Ok(Flow::Exit),
            Message::Notification(notification) if self.phase == Phase::Running => {
                self.notify(notification)?;
            }
            Message::Request(Request { id, method, params }) => {
                let answer = guarded(|| self.answer(&method, params))
                    .unwrap_or_else(|| Err((ErrorCode::InternalError, "mazec has a bug".to_owned())));
                self.send(match answer {
                    Ok(result) => Response::new_ok(id, result),
                    Err((code, message)) => Response::new_err(id, code as i32, message),
                })?;
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
        Ok(Flow::Continue)
    }

    /// The message's id is unknown, which `lsp-server`'s responses cannot say.
    pub fn refuse(&mut self, fault: &io::Error) -> io::Result<()> {
        let cause: String = fault.to_string().chars().take(200).collect();
        let error = json!({ "code": ErrorCode::ParseError as i32, "message": cause });
        let response = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
        write!(self.out, "Content-Length: {}\r\n\r\n{response}", response.len())?;
        self.out.flush()
    }

    /// Checks the documents that have changed.
    pub fn publish_diagnostics(&mut self) -> io::Result<()> {
        let changed =
            self.documents.values_mut().filter_map(|document| document.take_change().then_some(&*document));
        let reports: Vec<_> =
            changed.filter_map(|document| guarded(|| diagnostics::report(document))).collect();
        reports.into_iter().try_for_each(|report| self.publish(report))
    }

    fn publish(&mut self, report: lsp::PublishDiagnosticsParams) -> io::Result<()> {
        self.send(Notification::new("textDocument/publishDiagnostics".to_owned(), report))
    }

    fn send(&mut self, message: impl Into<Message>) -> io::Result<()> {
        message.into().write(&mut self.out)
    }

    /// A notification has no answer, so one that makes no sense is passed over.
    fn notify(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        let uri = uri(&params).to_owned();
        match method.as_str() {
            "textDocument/didOpen" => {
                let opened = serde_json::from_value(params)
                    .map(|params: lsp::DidOpenTextDocumentParams| params.text_document);
                self.documents.extend(opened.map(|item| (uri, Document::new(item))));
            }
            "textDocument/didChange" => {
                if let (Some(document), Ok(params)) =
                    (self.documents.get_mut(&uri), serde_json::from_value(params))
                {
                    document.change(params);
                }
            }
            "textDocument/didClose" => {
                if let Some(closed) = self.documents.remove(&uri) {
                    self.publish(lsp::PublishDiagnosticsParams {
                        uri: closed.uri,
                        version: None,
                        diagnostics: Vec::new(),
                    })?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer {
        let client = self.client;
        match (self.phase, method) {
            (Phase::Starting, "initialize") => {
                (self.phase, self.client) = (Phase::Running, Client::new(&params));
                Ok(
                    json!({ "capabilities": capabilities(self.client), "serverInfo": { "name": "mazec", "version": env!("CARGO_PKG_VERSION") } }),
                )
            }
            (Phase::Starting, _) => {
                Err((ErrorCode::ServerNotInitialized, "send `initialize` first".to_owned()))
            }
            (Phase::ShutDown, _) | (_, "initialize") => {
                Err((ErrorCode::InvalidRequest, "too late for that request".to_owned()))
            }
            (_, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (_, "textDocument/hover") => {
                self.on_document(params, |document, params| hover::hover(document, params, client))
            }
            (_, "textDocument/completion") => self.on_document(params, completion::complete),
            (_, "textDocument/codeAction") => self
                .on_document(params, |document, params| diagnostics::quick_fixes(document, params, client)),
            (_, "textDocument/formatting") => {
                self.on_document(params, |document, _: &Value| document.formatting_edits())
            }
            (_, "textDocument/documentSymbol") if !client.nested_symbols => {
                self.on_document(params, |document, _: &Value| outline::flat_symbols(document))
            }
            (_, "textDocument/documentSymbol") => {
                self.on_document(params, |document, _: &Value| outline::symbols(document))
            }
            (_, "textDocument/foldingRange") => {
                self.on_document(params, |document, _: &Value| outline::folds(document))
            }
            (_, "textDocument/inlayHint") => self.on_document(params, outline::hints),
            (_, "textDocument/semanticTokens/full") => {
                self.on_document(params, |document, _: &Value| tokens::all(document))
            }
            (_, "textDocument/semanticTokens/range") => self.on_document(params, tokens::in_range),
            (_, preview::METHOD) => self.on_document(params, preview::pictures),
            _ => Err((ErrorCode::MethodNotFound, format!("unknown method `{method}`"))),
        }
    }

    /// Answers `null` for a document that is not open.
    fn on_document<P: DeserializeOwned, R: Serialize>(
        &self,
        params: Value,
        feature: impl FnOnce(&Document, &P) -> R,
    ) -> Answer {
        let document = self.documents.get(uri(&params));
        let params =
            serde_json::from_value(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
        Ok(json!(document.map(|document| feature(document, &params))))
    }
}

fn uri(params: &Value) -> &str {
    params["textDocument"]["uri"].as_str().unwrap_or_default()
}

/// A bug in one feature must not cost the author the others.
fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

fn capabilities(client: Client) -> Value {
    const INCREMENTAL: u8 = 2;
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": INCREMENTAL },
        "hoverProvider": true,
        "completionProvider": {},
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
