//! The protocol's life cycle and the open documents. Nothing here waits for an analysis.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gen_lsp_types::{self as lsp, TextDocumentContentChangeEvent as Change};
use lsp_server::{ErrorCode, Message, Notification, Request};
use serde_json::{Value, json};

use super::initialize::{self, SearchLimits};
use super::workers::Workers;
use super::{checking, output};
use crate::editor::features::{self, RequestError};
use crate::editor::{Client, Document};

/// How long the work in hand may go on once the editor leaves, and then how long it has to stop.
const GRACE: Duration = Duration::from_secs(2);

/// The requests whose answers change the user's text, and would damage any other than the one they were made for.
const EDITING: [&str; 3] = ["textDocument/formatting", "textDocument/codeAction", "textDocument/rename"];
const OUT_OF_STEP: &str = "mazec could not read an edit, so its copy of the file may be out of date; \
    delete any broken character, such as half of an emoji, and edit the file again";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Exit,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Starting,
    Running,
    ShutDown,
}

#[derive(Default)]
pub struct Server {
    phase: Phase,
    client: Client,
    limits: SearchLimits,
    documents: HashMap<String, Arc<Document>>,
    /// Each with whether it replaces an earlier version.
    unchecked: BTreeMap<String, bool>,
    /// The documents that may have had an edit that could not be read.
    out_of_step: BTreeSet<String>,
    workers: Workers,
}

impl Server {
    pub fn handle(&mut self, message: Message) -> Flow {
        match message {
            Message::Notification(notification) if notification.method == "exit" => return Flow::Exit,
            Message::Notification(notification) if self.phase == Phase::Running => self.notify(notification),
            Message::Request(request) => self.request(request),
            Message::Notification(_) | Message::Response(_) => {}
        }
        Flow::Continue
    }

    /// A message that cannot be read may have been an edit of any document.
    pub fn miss_message(&mut self) {
        self.out_of_step.extend(self.documents.keys().cloned());
    }

    /// Begins to check the documents that have changed.
    pub fn check(&mut self) {
        for (uri, is_changed) in std::mem::take(&mut self.unchecked) {
            if let (Some(document), client) = (self.documents.get(&uri).cloned(), self.client) {
                self.workers.spawn(move || checking::check(&document, is_changed, client));
            }
        }
    }

    /// Lets the work in hand finish, or stops it. Returns whether the editor asked for a shutdown.
    pub fn finish(&mut self) -> bool {
        self.check();
        self.workers.wait(GRACE);
        for (uri, document) in self.documents.drain() {
            document.retire();
            self.workers.hurry(&uri);
        }
        self.workers.wait(GRACE);
        self.phase == Phase::ShutDown
    }

    /// A notification has no answer, so one that makes no sense is passed over.
    fn notify(&mut self, Notification { method, mut params }: Notification) {
        let (uri, budget) = (uri(&params), self.limits.budget());
        match method.as_str() {
            "textDocument/didOpen" => {
                if let Ok(lsp::DidOpenTextDocumentParams { text_document: item }) =
                    serde_json::from_value(params)
                {
                    self.out_of_step.remove(&uri);
                    self.replace(uri, Document::new(item.uri, item.version, item.text, budget));
                }
            }
            "textDocument/didChange" => match serde_json::from_value(params) {
                Ok(params) => self.change(uri, params),
                Err(_) => self.out_of_step.extend([uri]),
            },
            "initialized" if self.client.watches_files => output::ask_to_watch_files(),
            // Not every editor watches files, and none does outside its workspace.
            "textDocument/didSave" => self.reload(|_| true),
            "workspace/didChangeWatchedFiles" => {
                let uris =
                    params["changes"].as_array().into_iter().flatten().filter_map(|it| it["uri"].as_str());
                let changed: Vec<_> =
                    uris.filter_map(|uri| url::Url::parse(uri).ok()?.to_file_path().ok()).collect();
                // A link may give a file another folder.
                self.reload(|file| changed.iter().any(|changed| changed.file_name() == file.file_name()));
            }
            "textDocument/didClose" => {
                if let Some(closed) = self.retire(&uri) {
                    let nothing = lsp::PublishDiagnosticsParams {
                        uri: closed.uri.clone(),
                        version: None,
                        diagnostics: Vec::new(),
                    };
                    output::publish(nothing, || true);
                }
            }
            "$/cancelRequest" => {
                if let Some(Ok(id)) = params.get_mut("id").map(|id| serde_json::from_value(id.take())) {
                    self.workers.cancel(id);
                }
            }
            _ => {}
        }
    }

    /// Analyses again each document that uses a file which `has_changed`.
    fn reload(&mut self, has_changed: impl Fn(&Path) -> bool) {
        let reloaded = |(uri, document): (&String, &Arc<Document>)| {
            Some((uri.clone(), document.reloaded(&has_changed, self.limits.budget())?))
        };
        let reloaded: Vec<_> = self.documents.iter().filter_map(reloaded).collect();
        if reloaded.is_empty() {
            return;
        }
        for (uri, document) in reloaded {
            self.replace(uri, document);
        }
        // An editor asks for these by itself only after an edit.
        if self.client.refreshes_tokens {
            output::ask_to_refresh_tokens();
        }
        if self.client.refreshes_hints {
            output::ask_to_refresh_hints();
        }
    }

    fn change(&mut self, uri: String, params: lsp::DidChangeTextDocumentParams) {
        let is_whole = |change: &_| matches!(change, Change::TextDocumentContentChangeWholeDocument(_));
        let text = match self.documents.get(&uri) {
            _ if params.content_changes.iter().any(is_whole) => {
                self.out_of_step.remove(&uri);
                String::new()
            }
            Some(document) => document.text().to_owned(),
            None => return,
        };
        self.replace(uri, Document::changed(text, params, self.limits.budget()));
    }

    fn retire(&mut self, uri: &str) -> Option<Arc<Document>> {
        self.workers.hurry(uri);
        self.documents.remove(uri).inspect(|document| document.retire())
    }

    fn replace(&mut self, uri: String, document: Document) {
        let is_changed = self.retire(&uri).is_some();
        self.documents.insert(uri.clone(), Arc::new(document));
        self.unchecked.insert(uri, is_changed);
    }

    fn request(&mut self, Request { id, method, params }: Request) {
        let reply = match (self.phase, method.as_str()) {
            (Phase::Starting, "initialize") => {
                (self.phase, self.client, self.limits) =
                    (Phase::Running, initialize::client(&params), SearchLimits::new(&params));
                let about = json!({ "name": "mazec", "version": env!("CARGO_PKG_VERSION") });
                Ok(json!({ "capabilities": features::capabilities(self.client), "serverInfo": about }))
            }
            (Phase::Starting, _) => {
                Err((ErrorCode::ServerNotInitialized, "send `initialize` first".to_owned()))
            }
            (Phase::ShutDown, _) | (_, "initialize") => {
                Err((ErrorCode::InvalidRequest, "too late for that request".to_owned()))
            }
            (Phase::Running, "shutdown") => {
                self.finish();
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Running, method)
                if EDITING.contains(&method) && self.out_of_step.contains(&uri(&params)) =>
            {
                Err((ErrorCode::RequestFailed, OUT_OF_STEP.to_owned()))
            }
            (Phase::Running, _) => {
                self.check();
                let (uri, client, budget) = (uri(&params), self.client, self.limits.budget());
                let document = self.documents.get(&uri).cloned();
                return self.workers.answer(id, uri, budget.cancel.clone(), move || {
                    if let Some(document) =
                        document.as_deref().filter(|_| checking::IMPATIENT.contains(&&*method))
                    {
                        checking::wait_briefly(document);
                    }
                    features::reply(&method, params, document.as_deref(), client, &budget).map_err(coded)
                });
            }
        };
        output::respond(id, reply);
    }
}

fn uri(params: &Value) -> String {
    params["textDocument"]["uri"].as_str().unwrap_or_default().to_owned()
}

fn coded(refusal: RequestError) -> (ErrorCode, String) {
    match refusal {
        RequestError::UnknownMethod(why) => (ErrorCode::MethodNotFound, why),
        RequestError::InvalidParams(why) => (ErrorCode::InvalidParams, why),
        RequestError::Refused(why) => (ErrorCode::RequestFailed, why),
    }
}
