//! The time from an edit until the language server publishes its diagnostics.

use std::io::BufReader;
use std::process::{Command, Stdio};
use std::time::Instant;

use lsp_server::{Message, Notification, Request};
use serde_json::json;

use crate::invocation;
use crate::measure::{Bench, MAZEC, median};
use crate::sections::header;
use crate::workloads::Grid;

const EDITS: usize = 101;

pub fn section(bench: &Bench) {
    header(&["501×501", "edit ms", "`mazec check` ms", "share"]);
    for (name, grid) in
        [("with a route", Grid::perfect(501)), ("with none, and a hint", Grid::perfect(501).cut())]
    {
        let text = grid.packed();
        let [check] =
            bench.compare(&[invocation![MAZEC, "check", "--format", "short", bench.file("edited", &text)]]);
        let edit = edit_millis(&text, check.output.iter().filter(|&&byte| byte == b'\n').count());
        println!("| {name} | {edit:.1} | {:.1} | {:.2} |", check.millis, edit / check.millis);
    }
}

/// Each edit types a post between four rooms again, so that the maze stays the one `check` reads.
fn edit_millis(text: &str, faults: usize) -> f64 {
    let mut server =
        Command::new(MAZEC).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
    let mut exchange = |message: Message| {
        let mut bytes = Vec::new();
        message.write(&mut bytes).unwrap();
        std::io::Write::write_all(&mut input, &bytes).unwrap();
        Message::read(&mut output).unwrap().unwrap()
    };
    exchange(Request::new(1.into(), "initialize".to_owned(), json!({ "capabilities": {} })).into());
    let document = json!({ "uri": "file:///edited.maze", "languageId": "maze", "version": 0, "text": text });
    exchange(
        Notification::new("textDocument/didOpen".to_owned(), json!({ "textDocument": document })).into(),
    );

    let samples = (1..=EDITS).map(|version| {
        let range = json!({ "start": { "line": 2, "character": 1 }, "end": { "line": 2, "character": 2 } });
        let params = json!({
            "textDocument": { "uri": document["uri"], "version": version },
            "contentChanges": [{ "range": range, "text": "#" }],
        });
        let began = Instant::now();
        let published = exchange(Notification::new("textDocument/didChange".to_owned(), params).into());
        let millis = began.elapsed().as_secs_f64() * 1000.0;
        let Message::Notification(published) = published else { panic!("expected diagnostics") };
        assert_eq!(published.params["diagnostics"].as_array().unwrap().len(), faults);
        millis
    });
    let millis = median(samples.collect());
    server.kill().unwrap();
    server.wait().unwrap();
    millis
}
