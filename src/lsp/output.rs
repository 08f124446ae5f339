//! Messages to the editor, from any thread. If it has gone, the end of its input stops the server.

use std::io::{self, Write};
use std::sync::atomic::{AtomicI32, Ordering};

use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::json;

pub type Outgoing = Result<serde_json::Value, (ErrorCode, String)>;

pub fn respond(id: RequestId, reply: Outgoing) {
    let response = match reply {
        Ok(result) => Response::new_ok(id, result),
        Err((code, message)) => Response::new_err(id, code as i32, message),
    };
    let _ = Message::from(response).write(&mut io::stdout().lock());
}

/// `is_current` is asked while the output is held, so that stale news never follows fresh.
pub fn publish(report: lsp::PublishDiagnosticsParams, is_current: impl FnOnce() -> bool) {
    let notification = Notification::new("textDocument/publishDiagnostics".to_owned(), report);
    let mut out = io::stdout().lock();
    if is_current() {
        let _ = Message::from(notification).write(&mut out);
    }
}

/// Asks the editor for something whose answer does not matter.
fn ask(method: &str, params: impl serde::Serialize) {
    static ASKED: AtomicI32 = AtomicI32::new(0);
    let request = Request::new(ASKED.fetch_add(1, Ordering::Relaxed).into(), method.to_owned(), params);
    let _ = Message::from(request).write(&mut io::stdout().lock());
}

pub fn ask_to_refresh_tokens() {
    ask("workspace/semanticTokens/refresh", ());
}

pub fn ask_to_refresh_hints() {
    ask("workspace/inlayHint/refresh", ());
}

/// The files that `use` and `icon` usually name.
pub fn ask_to_watch_files() {
    let watchers = json!([{ "globPattern": "**/*.{maze,png,jpg,jpeg,svg,gif,webp,bmp}" }]);
    let registration = json!({ "id": "used-files", "method": "workspace/didChangeWatchedFiles", "registerOptions": { "watchers": watchers } });
    ask("client/registerCapability", json!({ "registrations": [registration] }));
}

/// The message's id is unknown, which `lsp-server`'s responses cannot say.
pub fn refuse(fault: &io::Error) {
    let cause: String = fault.to_string().chars().take(200).collect();
    let error = json!({ "code": ErrorCode::ParseError as i32, "message": cause });
    let response = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    let mut out = io::stdout().lock();
    let _ = write!(out, "Content-Length: {}\r\n\r\n{response}", response.len()).and_then(|()| out.flush());
}
