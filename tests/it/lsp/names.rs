//! Definitions, uses and renaming. A `^` in a source marks the cursor.

use serde_json::{Value, json};

use super::{Editor, range};
use crate::support::Folder;

/// The editor with a source open, the source, and the parameters for its cursor.
fn open(marked: &str) -> (Editor, String, Value) {
    let before = marked.split('^').next().unwrap();
    let (line, column) = (before.matches('\n').count(), before.rsplit('\n').next().unwrap().len());
    let text = marked.replace('^', "");
    (Editor::open(&text).0, text, json!({ "position": { "line": line, "character": column } }))
}

fn start(location: &Value) -> (u64, u64) {
    let start = &location["range"]["start"];
    (start["line"].as_u64().unwrap(), start["character"].as_u64().unwrap())
}

fn definition(marked: &str) -> Option<(u64, u64)> {
    let (mut editor, _, cursor) = open(marked);
    Some(editor.ask("textDocument/definition", cursor)).filter(|it| !it.is_null()).map(|it| start(&it))
}

fn renamed(marked: &str, name: &str) -> Result<String, String> {
    let (mut editor, text, mut asked) = open(marked);
    asked["newName"] = name.into();
    let edit = editor.request("textDocument/rename", asked).response_result.map_err(|it| it.message)?;
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    for change in edit["changes"][super::URI].as_array().unwrap().iter().rev() {
        let ((line, first), last) = (start(change), change["range"]["end"]["character"].as_u64().unwrap());
        lines[line as usize]
            .replace_range(first as usize..last as usize, change["newText"].as_str().unwrap());
    }
    Ok(lines.join("\n"))
}

#[test]
fn a_name_leads_to_the_definition_that_is_in_force() {
    for (marked, place) in [
        ("legend { a..c = wall }\ngrid { SG^b }", Some((0, 9))),
        ("legend { m = wall }\npuzzle p { legend { m = floor }\ngrid { S^mG } }", Some((1, 20))),
        ("legend { \"-1\" = wall }\ngrid { S,G,^-1 }", Some((0, 9))),
        ("grid { SG }\nrules { counter n = 0\nlet far = n > 3\nforbid far^ }", Some((2, 4))),
        ("grid { SG }\nrules { counter n = 0\nset ^n = 1 }", Some((1, 16))),
        ("legend { o = floor with gem }\ngrid { SoG }\nrules { take ^gem }", Some((0, 24))),
        ("legend { ~ = floor ice }\ngrid { S~G }\nrules { slide when to is ^ice }", Some((0, 19))),
        ("grid { S^oG }\nuse coins", Some((1, 0))),
        ("grid { S^.G }", None),
        ("grid { SG }\nrules { forbid ^first }", None),
    ] {
        assert_eq!(definition(marked), place, "{marked}");
    }
}

#[test]
fn a_used_file_and_its_names_can_be_gone_to_but_not_renamed() {
    let folder = Folder::with(&[("r.maze", "\nlegend { m = floor }")]);
    let uri = |name| format!("file://{}", folder.path(name).display());
    let (mut editor, _) = Editor::open("SG");
    let text = "use \"r.maze\"\ngrid { SmG }";
    let opened = json!({ "uri": uri("a.maze"), "languageId": "maze", "version": 0, "text": text });
    editor.notify("textDocument/didOpen", &json!({ "textDocument": opened }));
    let at = |line, character| {
        let position = json!({ "line": line, "character": character });
        json!({ "textDocument": { "uri": uri("a.maze") }, "position": position, "newName": "n" })
    };
    for (asked, found) in [(at(0, 7), range(0, 0, 0)), (at(1, 8), range(1, 9, 10))] {
        assert_eq!(
            editor.ask("textDocument/definition", asked),
            json!({ "uri": uri("r.maze"), "range": found })
        );
    }
    let refusal = editor.request("textDocument/rename", at(1, 8)).response_result.unwrap_err();
    assert!(refusal.message.contains("other files may use"), "{}", refusal.message);
}

#[test]
fn the_uses_of_a_symbol_are_its_cells_and_its_quotations() {
    let (mut editor, _, mut asked) =
        open("legend { ^m = floor }\ngrid { SmmG }\nrules { cost 2 when to is \"m\" }");
    asked["context"] = json!({ "includeDeclaration": false });
    let found = editor.ask("textDocument/references", asked);
    assert_eq!(found.as_array().unwrap().iter().map(start).collect::<Vec<_>>(), [(1, 8), (1, 9), (2, 26)]);
}

#[test]
fn renaming_changes_one_name_and_nothing_that_is_spelt_like_it() {
    // `@` stands for the name.
    for (source, old, new) in [
        ("legend { @ = floor m }\ngrid { S^@@G } // m\nrules { cost 2 when to is m|\"@\" }", "m", "~"),
        (
            "legend { o = floor with @ }\ngrid { SoG }\nicon @ \"*\"\nrules { take ^@; finish when count(@) = 0 }",
            "gem",
            "ruby",
        ),
        (
            "legend { ~ = floor n }\ngrid { S~G }\nrules { counter ^@ = 0; set @ = min(@ + 1, 3) when to is n; forbid @ > 2 }",
            "n",
            "wet",
        ),
        ("legend { k = key @, D = door ^@ }\ngrid { SkDG }\nrules { finish when holds @ }", "gold", "red"),
        ("legend { ~ = floor ^@ }\ngrid { S~G }\nrules { forbid to is @ and move is up }", "up", "slope"),
        (
            "puzzle a { grid { SG }; rules { let ^@ = 1; cost @ } }\npuzzle b { grid { SG }; rules { let k = 1; cost k } }",
            "k",
            "j",
        ),
        (
            "legend { @ = wall }\npuzzle a { grid { SG^@ } }\npuzzle b { legend { @ = floor }; grid { S@G } }",
            "w",
            "v",
        ),
    ] {
        assert_eq!(renamed(&source.replace('@', old), new), Ok(source.replace('@', new).replace('^', "")));
    }
    assert_eq!(
        renamed("legend { w = wall }\ngrid { SG^w }", "="),
        Ok("legend { \"=\" = wall }\ngrid { SG= }".into())
    );
}

#[test]
fn a_renaming_that_would_change_the_meaning_is_refused() {
    let counted = "grid { SG }\nrules { counter ^n = 0; let m = 1; forbid n > m }";
    for (marked, name, cause) in [
        (counted, "m", "is taken"),
        (counted, "cost", "would not do"),
        (counted, "two words", "would not do"),
        (counted, "", "would not do"),
        ("legend { w = wall }\ngrid { S.G^w }", ".", "is taken"),
        ("legend { w = wall }\ngrid { S.G^w }", "ww", "would not do"),
        ("grid { SG^# }", "w", "not defined"),
        ("legend { a..c = wall }\ngrid { SG^b }", "w", "range"),
        ("legend { k = key, K = door }\ngrid { S^kKG }", "y", "by its letter"),
        ("use coins\nlegend { c = floor with ^coin }\ngrid { ScG }", "gem", "<coins>"),
        (
            "puzzle a { legend { ^X = floor }; grid { SXG } }\nrules { forbid to is \"X\" }\npuzzle b { grid { SGX } }",
            "y",
            "usual meaning",
        ),
    ] {
        let refusal = renamed(marked, name).unwrap_err();
        assert!(refusal.contains(cause), "{marked}: {refusal}");
    }
}
