//! The language server, over its real standard input and output.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout};

use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};

use crate::support::command;

mod names;

const URI: &str = "file:///puzzle.maze";

struct Editor {
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    capabilities: Value,
}

impl Editor {
    /// Also returns the first diagnostics.
    fn open(text: &str) -> (Self, Value) {
        let features = json!({
            "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": ["quickfix"] } } },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
            "hover": { "contentFormat": ["markdown", "plaintext"] },
        });
        Self::open_with(text, json!({ "capabilities": { "textDocument": features } }))
    }

    fn open_with(text: &str, initialization: Value) -> (Self, Value) {
        let mut editor = Self::start(text, initialization);
        let diagnostics = editor.published()["diagnostics"].take();
        (editor, diagnostics)
    }

    fn start(text: &str, initialization: Value) -> Self {
        let mut server = command("lsp --stdio --clientProcessId=1").spawn().unwrap();
        let (input, output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let mut editor = Self { server, input, output, capabilities: Value::Null };
        editor.capabilities = editor.ask("initialize", initialization)["capabilities"].take();
        editor.notify("initialized", &json!({}));
        editor.notify(
            "textDocument/didOpen",
            &json!({ "textDocument": { "uri": URI, "languageId": "maze", "version": 0, "text": text } }),
        );
        editor
    }

    fn notify(&mut self, method: &str, params: &Value) {
        Message::from(Notification::new(method.to_owned(), params)).write(&mut self.input).unwrap();
    }

    fn next(&mut self) -> Message {
        Message::read(&mut self.output).unwrap().unwrap()
    }

    fn published(&mut self) -> Value {
        let Message::Notification(notification) = self.next() else { panic!("expected diagnostics") };
        assert_eq!(notification.method, "textDocument/publishDiagnostics");
        notification.params
    }

    fn request(&mut self, method: &str, mut params: Value) -> Response {
        if params["textDocument"].is_null() {
            params["textDocument"] = json!({ "uri": URI });
        }
        Message::from(Request::new(1.into(), method.to_owned(), params)).write(&mut self.input).unwrap();
        self.response()
    }

    /// Diagnostics may come before it.
    fn response(&mut self) -> Response {
        loop {
            if let Message::Response(response) = self.next() {
                return response;
            }
        }
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.request(method, params).response_result.unwrap()
    }

    fn hover(&mut self, line: u32, character: u32) -> Value {
        self.ask("textDocument/hover", json!({ "position": { "line": line, "character": character } }))["contents"]["value"].clone()
    }

    /// The text of each token and the name of its type. The text must be ASCII.
    fn tokens(&mut self, text: &str) -> Vec<String> {
        let data: Vec<usize> =
            serde_json::from_value(self.ask("textDocument/semanticTokens/full", json!({}))["data"].take())
                .unwrap();
        let names = &self.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"];
        let (mut line, mut column) = (0, 0);
        let token = |token: &[usize]| {
            (line, column) = (line + token[0], token[1] + if token[0] == 0 { column } else { 0 });
            format!(
                "{}={}",
                &text.lines().nth(line).unwrap()[column..][..token[2]],
                names[token[3]].as_str().unwrap()
            )
        };
        data.chunks(5).map(token).collect()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

fn change(version: usize, change: &Value) -> Value {
    json!({ "textDocument": { "uri": URI, "version": version }, "contentChanges": [change] })
}

#[test]
fn diagnostics_follow_the_text_in_utf_16() {
    let (mut editor, diagnostics) = Editor::open("legend { 😀 = floor }\r\ngrid { S😀#G }");
    assert_eq!((&diagnostics[0]["code"], &diagnostics[0]["range"]), (&json!("no-route"), &range(1, 10, 11)));
    assert_eq!(
        diagnostics[0]["relatedInformation"][1],
        json!({ "location": { "uri": URI, "range": range(1, 11, 12) }, "message": "the goal" })
    );

    let actions = editor.ask(
        "textDocument/codeAction",
        json!({ "range": range(1, 10, 10), "context": { "diagnostics": [] } }),
    );
    assert_eq!(actions[0]["title"], "Open this wall");
    let edit = &actions[0]["edit"]["changes"][URI][0];
    editor.notify(
        "textDocument/didChange",
        &change(1, &json!({ "range": edit["range"], "text": edit["newText"] })),
    );
    assert_eq!(editor.published(), json!({ "uri": URI, "version": 1, "diagnostics": [] }));

    editor.notify("textDocument/didChange", &change(2, &json!({ "text": "S.." })));
    assert_eq!(editor.published()["diagnostics"][0]["severity"], 2);
    editor.notify("textDocument/didClose", &json!({ "textDocument": { "uri": URI } }));
    assert_eq!(editor.published()["diagnostics"], json!([]));
}

#[test]
fn hover_explains_cells_moves_and_keywords() {
    let (mut editor, _) = Editor::open(
        "legend { a = key, A = door }\ngrid {\n  S a A G\n  . # # #\n}\nwalk { D U R2 }\norigin 1",
    );
    assert_eq!(
        editor.hover(2, 6),
        "**(1, 3)** door, a wall until key `a` is held · 2 steps from the start · on the route"
    );
    assert_eq!(editor.hover(3, 2), "**(2, 1)** floor · 1 step from the start · off the route");
    assert_eq!(editor.hover(3, 4), "**(2, 2)** wall");
    assert_eq!(editor.hover(5, 7), "after move 1 of 4, the walker stands at **(2, 1)**, facing down");
    assert_eq!(editor.hover(5, 12), "after move 4 of 4, the walker stands at **(1, 3)**, facing right");
    assert!(editor.hover(6, 2).as_str().unwrap().contains("count from 0 or from 1"));
    assert_eq!(editor.hover(99, 99), Value::Null);
    assert_eq!(
        Editor::open("+---+---+\n| S   G |\n+---+---+").0.hover(1, 5),
        "**(0, 1)** goal · 1 step from the start · on the route"
    );
}

#[test]
fn tokens_show_the_route() {
    let text = "grid {\n  S..#\n  .#.G\n}";
    assert_eq!(
        Editor::open(text).0.tokens(text),
        ["grid=keyword", "S=mark", "..=route", "#=wall", ".=floor", "#=wall", ".=route", "G=mark"]
    );
    let thin = "+-+-+-+\n|S   G|\n+-+-+-+";
    assert_eq!(
        Editor::open(thin).0.tokens(thin)[1..6],
        ["|=wall", "S=mark", "   =route", "G=mark", "|=wall"]
    );
    let words = "title \"A\" style { cell = 9 }";
    assert_eq!(
        Editor::open(words).0.tokens(words),
        ["title=keyword", "\"A\"=string", "style=keyword", "cell=property"]
    );
}

#[test]
fn an_unfinished_file_gets_what_can_be_worked_out() {
    let text = "titl\npuzzle a { grid { S.G } }\npuzzle b {\n  grid {\n    S#?";
    let (mut editor, diagnostics) = Editor::open(text);
    assert!(diagnostics.as_array().unwrap().iter().any(|diagnostic| diagnostic["code"] == "unknown-symbol"));
    let puzzles = ["a=type grid=keyword S=mark .=route G=mark", "b=type grid=keyword S=mark #=wall"];
    assert_eq!(editor.tokens(text).join(" "), puzzles.map(|it| format!("puzzle=keyword {it}")).join(" "));
}

#[test]
fn outline_hints_formatting_and_preview() {
    let (mut editor, _) = Editor::open("puzzle a {\n  grid {\n    S.\n    .G\n  }\n  figure q {}\n}\n");
    let symbols = editor.ask("textDocument/documentSymbol", json!({}));
    assert_eq!((&symbols[0]["name"], &symbols[0]["children"][0]["name"]), (&json!("a"), &json!("q")));
    assert_eq!(
        editor.ask("textDocument/foldingRange", json!({})),
        json!([{ "startLine": 0, "endLine": 5 }, { "startLine": 1, "endLine": 3 }])
    );
    let hints = editor.ask("textDocument/inlayHint", json!({ "range": range(1, 0, 0) }));
    assert_eq!(
        (&hints[0]["label"], &hints[0]["position"]),
        (&json!("2×2 · 2 steps · not unique"), &range(1, 8, 8)["end"])
    );
    let edits =
        editor.ask("textDocument/formatting", json!({ "options": { "tabSize": 4, "insertSpaces": true } }));
    assert!(edits[0]["newText"].as_str().unwrap().contains("figure q { }"));
    let pictures = editor.ask("mazec/preview", json!({}));
    assert!(pictures[1]["caption"] == "a · q" && pictures[1]["svg"].as_str().unwrap().starts_with("<svg"));
}

#[test]
fn completion_knows_where_it_is() {
    for (text, offered, withheld) in [
        ("ti", "title", "unique"),
        ("grid { SG }\nexpect un", "unique", "title"),
        ("legend { x = ", "portal", "title"),
        ("style {\n  cell = 3, ", "theme", "title"),
        ("style { show = axes ", "heat", "theme"),
        ("rules { for", "forbid", "title"),
        ("rules {\ncounter fuel = 1\nlet low = 1\nset ", "fuel", "low"),
        ("rules {\ncounter fuel = 1; cost 2 * f", "fuel", "forbid"),
        ("rules {\ncost to.", "value", "rows"),
        ("legend { w = floor water }\nrules {\nforbid to is not wall|", "water", "back"),
        ("rules {\naction wait\nforbid (last is ", "wait", "wall"),
        ("figure a {\n  ", "label", "grid"),
        ("grid { SG }\nallow ", "guessed-endpoint", "no-route"),
    ] {
        let position = json!({ "line": text.lines().count() - 1, "character": 99 });
        let items = Editor::open(text).0.ask("textDocument/completion", json!({ "position": position }));
        let has = |label| items.as_array().unwrap().iter().any(|item| item["label"] == label);
        assert!(has(offered) && !has(withheld), "{text}: {items}");
    }
}

#[test]
fn bad_requests_do_not_end_it() {
    let (mut editor, _) = Editor::open("S.G");
    editor.input.write_all(b"Content-Length: 5\r\n\r\n{oops").unwrap();
    // It has no id, so `lsp-server` can only quote it.
    let refusal = Message::read(&mut editor.output).unwrap_err().to_string();
    assert!(refusal.contains("-32700"), "{refusal}");
    editor.notify("textDocument/didChange", &json!({ "textDocument": { "uri": URI } }));
    assert_eq!(
        editor.request("textDocument/hover", json!({ "position": "here" })).response_result.unwrap_err().code,
        -32602
    );
    assert_eq!(editor.request("textDocument/teleport", json!({})).response_result.unwrap_err().code, -32601);
    editor.notify("textDocument/didChange", &change(1, &json!({ "range": range(7, 9, 2), "text": "#" })));
    assert_eq!(editor.published()["diagnostics"], json!([]));
    assert_eq!(editor.hover(0, 3), "**(0, 3)** wall");

    editor.ask("shutdown", json!({}));
    editor.notify("exit", &Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));
}

#[test]
fn of_many_quick_edits_few_are_checked() {
    const EDITS: usize = 200;
    let (mut editor, _) = Editor::open(&format!("{}\n", ".".repeat(300)).repeat(300));
    let mut burst = Vec::new();
    for version in 1..=EDITS {
        let params = change(
            version,
            &json!({ "range": range(1, 1, 2), "text": if version == EDITS { "?" } else { "#" } }),
        );
        Message::from(Notification::new("textDocument/didChange".to_owned(), params))
            .write(&mut burst)
            .unwrap();
    }
    editor.input.write_all(&burst).unwrap();
    let mut reports = vec![editor.published()];
    while reports[reports.len() - 1]["version"] != EDITS {
        reports.push(editor.published());
    }
    assert!(reports.len() < EDITS / 2);
    assert_eq!(reports[reports.len() - 1]["diagnostics"][0]["code"], "unknown-symbol");
}

#[test]
fn a_plain_client_gets_only_what_it_understands() {
    let (mut editor, _) = Editor::open_with("grid { S#G }\nfigure q {}", json!({ "capabilities": {} }));
    assert_eq!(editor.hover(0, 8), "(0, 1) wall");
    let symbols = editor.ask("textDocument/documentSymbol", json!({}));
    assert_eq!(json!([symbols[1]["containerName"], symbols[1]["location"]["uri"]]), json!(["puzzle", URI]));
    let asked = json!({ "range": range(0, 8, 8), "context": { "diagnostics": [] } });
    assert_eq!(editor.ask("textDocument/codeAction", asked), json!([]));
}

#[test]
fn only_the_kinds_of_action_asked_for_are_given() {
    let (mut editor, _) = Editor::open("S#G");
    for (kind, offered) in [("quickfix", 1), ("source.fixAll", 0), ("refactor", 0)] {
        let asked = json!({ "range": range(0, 1, 1), "context": { "diagnostics": [], "only": [kind] } });
        assert_eq!(editor.ask("textDocument/codeAction", asked).as_array().unwrap().len(), offered);
    }
}

#[test]
fn a_request_before_a_queued_edit_is_answered() {
    let (mut editor, _) = Editor::open("grid {\nS.G\n}");
    let mut burst = Vec::new();
    let asked = json!({ "textDocument": { "uri": URI } });
    Message::from(Request::new(7.into(), "textDocument/foldingRange".to_owned(), asked))
        .write(&mut burst)
        .unwrap();
    let edit = change(1, &json!({ "text": "S.G" }));
    Message::from(Notification::new("textDocument/didChange".to_owned(), edit)).write(&mut burst).unwrap();
    editor.input.write_all(&burst).unwrap();
    let response = editor.response();
    assert_eq!(response.response_result.unwrap(), json!([{ "startLine": 0, "endLine": 1 }]));
}

/// Every order of 26 keys is open, and none will do, so its search would never end.
fn endless() -> String {
    let rows = "abcdefghi\njklmSnopq\nrstuvwxyz";
    format!(
        "legend {{ a..z = key }}\ngrid {{\n{rows}\n}}\ngoal keys; rules {{ finish when here.row * here.row = 2 }}\n"
    )
}

#[test]
fn a_search_that_gives_up_is_not_called_no_route() {
    let settings = json!({ "capabilities": {}, "initializationOptions": { "maxStates": 500 } });
    let (mut editor, diagnostics) = Editor::open_with(&endless(), settings);
    assert_eq!(diagnostics[0]["code"], "limit-exceeded");
    let hints = editor.ask("textDocument/inlayHint", json!({ "range": range(1, 0, 0) }));
    assert_eq!(hints[0]["label"], "3×9 · the search gave up at its budget of 500 states");
}

#[test]
fn a_slow_search_holds_nothing_up_and_can_be_stopped() {
    let settings = json!({ "capabilities": {}, "initializationOptions": { "maxStates": u32::MAX } });
    let mut editor = Editor::start(&endless(), settings);
    let ask_for_hints = |editor: &mut Editor, id: i32| {
        let asked = json!({ "textDocument": { "uri": URI }, "range": range(1, 0, 0) });
        Message::from(Request::new(id.into(), "textDocument/inlayHint".to_owned(), asked))
            .write(&mut editor.input)
            .unwrap();
    };
    ask_for_hints(&mut editor, 8);
    ask_for_hints(&mut editor, 9);
    assert_eq!(editor.ask("textDocument/foldingRange", json!({}))[0]["startLine"], 1);

    let other = json!({ "uri": "file:///other.maze", "languageId": "maze", "version": 0, "text": "S#G" });
    editor.notify("textDocument/didOpen", &json!({ "textDocument": other }));
    assert_eq!(editor.published()["diagnostics"][0]["code"], "no-route");

    editor.notify("$/cancelRequest", &json!({ "id": 8 }));
    assert_eq!(editor.response().response_result.unwrap_err().code, -32800);
    editor.notify("textDocument/didChange", &change(1, &json!({ "text": "S.G" })));
    assert_eq!(editor.response().response_result.unwrap()[0]["label"], "3×9 · the search was cancelled");
}

#[test]
fn rules_have_colours_and_hover_and_cells_their_costs() {
    let text = "rules { let toll = 3 // c\ncost toll + to.cost when to is mud }\nlegend { m = floor mud cost 2 }\ngrid { SmG }";
    let (mut editor, _) = Editor::open(text);
    let expected = "rules=keyword let=keyword toll=variable 3=number // c=comment cost=keyword toll=variable \
        to=property cost=property when=keyword to=property is=keyword mud=type \
        legend=keyword floor=type grid=keyword S=mark m=route G=mark";
    assert_eq!(editor.tokens(text).join(" "), expected);
    assert!(editor.hover(1, 0).as_str().unwrap().starts_with("What a move costs."));
    assert_eq!(editor.hover(1, 6), "```maze\nlet toll = 3\n```");
    assert_eq!(editor.hover(1, 12), "The cell where the move lands.\n\n```maze\nforbid to is water\n```");
    assert_eq!(
        editor.hover(3, 8),
        "**(0, 1)** floor · `mud` · cost 2 · least cost 5 from the start · on the route"
    );
}

#[test]
fn an_unreadable_edit_stops_formatting_until_the_whole_text_comes_again() {
    let (mut editor, _) = Editor::open("GRID{SG}");
    assert_eq!(editor.capabilities["textDocumentSync"]["change"], 1);
    let edit = Notification::new("textDocument/didChange".to_owned(), change(1, &json!({ "text": "HALF" })));
    let edit = serde_json::to_string(&edit).unwrap().replace("HALF", r"// \ud83d\nGRID{S..G}");
    write!(editor.input, "Content-Length: {}\r\n\r\n{edit}", edit.len()).unwrap();
    Message::read(&mut editor.output).unwrap_err();
    editor.notify("textDocument/didChange", &change(2, &json!({ "range": range(0, 0, 0), "text": " " })));
    let refusal = editor.request("textDocument/formatting", json!({})).response_result.unwrap_err();
    assert!(refusal.message.contains("could not read an edit"));

    editor.notify("textDocument/didChange", &change(3, &json!({ "text": "GRID{S...G}" })));
    assert!(editor.ask("textDocument/formatting", json!({})).to_string().contains("S...G"));
}

#[test]
fn a_used_file_is_checked_with_the_document_and_again_when_it_is_saved() {
    let folder = crate::support::Folder::with(&[("my rules/r.maze", "\nrules { braek }")]);
    let uri = format!("file://{}", folder.path("my%20rules/a.maze").display());
    let (mut editor, _) = Editor::open("SG");
    let text = "grid { S#G }\nuse \"r.maze\"";
    editor.notify(
        "textDocument/didOpen",
        &json!({ "textDocument": { "uri": uri, "languageId": "maze", "version": 0, "text": text } }),
    );
    let fault = editor.published()["diagnostics"][0].take();
    assert_eq!(fault["range"], range(1, 0, 12));
    let place = json!({ "uri": uri.replace("a.maze", "r.maze"), "range": range(1, 8, 13) });
    assert_eq!(fault["relatedInformation"][0]["location"], place);
    assert!(fault["message"].as_str().unwrap().contains("r.maze:2: unknown rule `braek`"), "{fault}");
    folder.write("my rules/r.maze", "rules { break }");
    editor.notify("textDocument/didSave", &json!({ "textDocument": { "uri": "file:///r.maze" } }));
    assert_eq!(editor.published()["diagnostics"], json!([]));
}

#[test]
fn pieces_and_sets_are_completed_explained_and_coloured() {
    let text = "use sokoban\ngrid { @$. }\nrules {\ncounter on = 0\nmove box toward row when count(box on target) > on\nforbid to has box\n}";
    let (mut editor, _) = Editor::open(text);
    let mut offered = |line, character| {
        let items = editor
            .ask("textDocument/completion", json!({ "position": { "line": line, "character": character } }));
        items
            .as_array()
            .unwrap()
            .iter()
            .map(|item| item["label"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert!(offered(0, 4).contains(&"theseus".to_owned()) && offered(4, 9).contains(&"mirrored".to_owned()));
    assert_eq!([offered(4, 5), offered(5, 14)], [["box"], ["box"]]);
    assert_eq!(offered(4, 38)[0], "target");
    assert!(editor.hover(0, 6).as_str().unwrap().contains("push box"));
    assert!(editor.hover(1, 8).as_str().unwrap().contains("with `box`"));
    assert!(editor.hover(4, 11).as_str().unwrap().contains("toward the walker's row"));
    let tokens = editor.tokens(text).join(" ");
    let wanted = "move=keyword box=type toward=property row=property when=keyword count=property box=type on=keyword target=type on=variable";
    assert!(tokens.contains(wanted) && tokens.contains("$=rule"), "{tokens}");
}

#[test]
fn hover_follows_turns_and_branches() {
    let (mut editor, _) = Editor::open("walk { F (R F|L F) }");
    let said = [10, 12, 14].map(|character| editor.hover(0, character));
    assert_eq!(said[0], "after move 1 of 3, the walker stands at **(1, 2)**, facing right");
    assert_eq!(said[1], "after move 2 of 3, the walker stands at **(1, 3)**, facing right");
    assert_eq!(said[2], "after move 2 of 3, the walker stands at **(1, 2)**, facing left");
}

#[test]
fn faults_colours_and_fixes_do_not_wait_for_a_search() {
    let text = format!("puzzle slow {{\n{}\n}}\npuzzle typo {{ grid {{ SG }}\nexpct steps 1 }}", endless());
    let features = json!({ "textDocument": { "codeAction": { "codeActionLiteralSupport": {} } } });
    let settings = json!({ "capabilities": features, "initializationOptions": { "maxStates": u32::MAX } });
    let (mut editor, faults) = Editor::open_with(&text, settings);
    assert_eq!(
        faults.as_array().unwrap().iter().map(|fault| &fault["code"]).collect::<Vec<_>>(),
        ["unknown-keyword"]
    );
    assert!(editor.tokens(&text).contains(&"S=mark".to_owned()));
    assert_eq!(editor.hover(4, 4), "(1, 4) start");
    let asked = json!({ "range": faults[0]["range"], "context": { "diagnostics": [] } });
    assert_eq!(editor.ask("textDocument/codeAction", asked).as_array().unwrap().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_used_file_is_found_by_any_form_of_uri_and_is_watched() {
    let folder = crate::support::Folder::with(&[("a b/rules.maze", "diagonals")]);
    let workspace = json!({
        "didChangeWatchedFiles": { "dynamicRegistration": true },
        "inlayHint": { "refreshSupport": true },
    });
    for form in ["file://", "file:", "file://localhost"] {
        folder.write("a b/rules.maze", "rules { break }");
        let uri = |name: &str| format!("{form}{}", folder.path(name).display()).replace(' ', "%20");
        let mut editor = Editor::start("SG", json!({ "capabilities": { "workspace": workspace } }));
        let asked = |editor: &mut Editor| match editor.next() {
            Message::Request(request) => request.method,
            other => panic!("{other:?}"),
        };
        assert_eq!(asked(&mut editor), "client/registerCapability");
        editor.published();
        let text = "use \"rules.maze\"\ngrid { S#G }";
        let document = json!({ "uri": uri("a b/a.maze"), "languageId": "maze", "version": 0, "text": text });
        editor.notify("textDocument/didOpen", &json!({ "textDocument": document }));
        assert_eq!(editor.published()["diagnostics"], json!([]), "{form}");

        folder.write("a b/rules.maze", "diagonals");
        editor.notify(
            "workspace/didChangeWatchedFiles",
            &json!({ "changes": [{ "uri": uri("a b/rules.maze"), "type": 2 }] }),
        );
        assert_eq!(asked(&mut editor), "workspace/inlayHint/refresh");
        assert_eq!(editor.published()["diagnostics"][0]["code"], "no-route");
    }
}

#[test]
fn named_floor_has_a_colour_of_its_own_off_the_route() {
    let text = "legend { m = floor mud }\ngrid {\nSmG\n.m.\n}";
    let tokens = Editor::open(text).0.tokens(text);
    assert_eq!(tokens[3..], ["S=mark", "m=route", "G=mark", ".=floor", "m=terrain", ".=floor"]);
}

#[test]
fn a_grid_completes_the_symbols_of_its_legend() {
    let (mut editor, _) =
        Editor::open("legend { m = floor mud cost 2, a..b = key, X = floor }\ngrid {\nSm\n");
    let items = editor.ask("textDocument/completion", json!({ "position": { "line": 2, "character": 2 } }));
    let labels: String =
        items.as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect();
    assert_eq!(labels, "mabX#1*█.0SGET");
    assert_eq!(items[0]["detail"], "m = floor mud cost 2");
    assert_eq!(items[0]["textEdit"], json!({ "range": range(2, 2, 2), "newText": "m" }));
}

#[test]
fn colours_have_swatches_and_can_be_picked() {
    let text = "grid { SG }\nstyle { wall = red, font = tan }\nfigure f { shade (0, 0) \"#00f0\" }";
    let (mut editor, _) = Editor::open(text);
    let color = |red, blue, alpha| json!({ "red": red, "green": 0.0, "blue": blue, "alpha": alpha });
    assert_eq!(
        editor.ask("textDocument/documentColor", json!({})),
        json!([
            { "range": range(1, 15, 18), "color": color(1.0, 0.0, 1.0) },
            { "range": range(2, 24, 31), "color": color(0.0, 1.0, 0.0) },
        ])
    );
    let asked = json!({ "range": range(2, 24, 31), "color": color(1.0, 1.0, 0.5) });
    let picked = editor.ask("textDocument/colorPresentation", asked)[0]["label"].take();
    assert_eq!(picked, "#ff00ff80");
    assert!(mazec::compile("grid { SG }\nstyle { wall = #ff00ff80 }\nshade (0, 0) #ff00ff80").is_ok());
}

#[test]
fn a_query_has_the_hover_and_the_completion_of_a_rule() {
    let text = "grid { S.G }\nmeasure near = count when here is reached and here.distance < 2\nexpect near 2";
    let (mut editor, _) = Editor::open(text);
    assert!([editor.hover(1, 9), editor.hover(2, 8)].iter().all(|it| it.as_str().unwrap().contains("**2**")));
    assert!(editor.hover(1, 36).as_str().unwrap().contains("can be reached"));
    assert!(editor.tokens(text).contains(&"reached=type".to_owned()));
    let mut offers = |line, character, word: &str| {
        let items = editor
            .ask("textDocument/completion", json!({ "position": { "line": line, "character": character } }));
        items.as_array().unwrap().iter().any(|item| item["label"] == word)
    };
    assert!(
        offers(1, 15, "sum") && offers(1, 34, "walked") && offers(1, 51, "distance") && offers(2, 7, "near")
    );
    assert!(offers(1, 26, "here") && !offers(1, 26, "from"));
}
