use crate::support::Folder;

const ARTICLE: &str = "# Mazes\n\n```maze\nS.G\n```\n\n```rust\nS?G\n```\n\n~~~maze\npuzzle named { walk { R } }\n~~~\n\n> ```maze\n> S.\n> .G\n> ```\n";

#[test]
fn diagnostics_point_at_the_articles_own_lines() {
    let faulty = format!(
        "{}\n1. Step\n\n   ```maze\n   S.\n   ?G\n   ```\n\n```maze\n```\n",
        ARTICLE.replace("> .G", "> .!")
    );
    for text in ["\n", "\r\n", "\r"].map(|ending| faulty.replace('\n', ending)) {
        let said = Folder::with(&[("a.md", &text)]).mazec("check a.md --format short").out;
        assert_eq!(
            said.lines().map(|line| line.split(": ").next().unwrap()).collect::<Vec<_>>(),
            ["a.md:17:4", "a.md:24:4", "a.md:27:1"]
        );
    }
}

#[test]
fn an_unnamed_puzzle_takes_its_fences_number() {
    let folder = Folder::with(&[("a.md", ARTICLE)]);
    folder.mazec("render a.md --out-dir out").ok();
    assert_eq!(folder.list("out"), ["a-1.png", "a-3.png", "a-named.png"]);
    assert_eq!(folder.mazec("run a.md --puzzle 3 --print moves").ok().out, "DR\n");
    assert_eq!(folder.mazec("run a.md --puzzle named --print moves").ok().out, "R\n");
    folder.mazec("run a.md --puzzle 7").fails(2, "no puzzle named `7`");
}

#[test]
fn fixes_stay_inside_their_fence() {
    let folder = Folder::with(&[(
        "a.md",
        "Text\n\n```maze\nSG\nexpect steps 1\n```\n\n> ```maze\n> R\n> 2D\n> ```\n\n> ```maze\n> 2D\n> ```\n\n> ```maze\n> SG\n> expect steps 1\n> ```\n",
    )]);
    folder.mazec("check --fix a.md").fails(1, "missing-block");
    assert_eq!(
        folder.read("a.md"),
        "Text\n\n```maze\ngrid {\nSG\n}\nexpect steps 1\n```\n\n> ```maze\n> R\n> D2\n> ```\n\n> ```maze\n> D2\n> ```\n\n> ```maze\n> SG\n> expect steps 1\n> ```\n"
    );
}

#[test]
fn fixes_keep_the_articles_line_ends() {
    let before = "```maze\n4D 2L\n```\n\n- ```maze\n  2U\n  3R\n  ```\n\n```maze\nSG\nexpect steps 1\n```\n";
    let after = "```maze\nD4 L2\n```\n\n- ```maze\n  U2\n  R3\n  ```\n\n```maze\ngrid {\nSG\n}\nexpect steps 1\n```\n";
    for ending in ["\r\n", "\r"] {
        let folder = Folder::with(&[("a.md", &before.replace('\n', ending))]);
        folder.mazec("check --fix a.md").ok();
        assert_eq!(folder.read("a.md"), after.replace('\n', ending));
    }
}

#[test]
fn a_tab_after_a_fence_does_not_keep_it_open() {
    let folder = Folder::with(&[("a.md", "```maze\nS.G\n```\t\n\nProse.\n")]);
    assert_eq!(folder.mazec("run a.md --print steps").ok().out, "2\n");
}

#[test]
fn an_ignored_fence_keeps_its_number() {
    let folder = Folder::with(&[("a.md", "```maze ignore\nS?G\n```\n\n```maze\nS.G\n```\n")]);
    folder.mazec("render a.md --out-dir out").ok();
    assert_eq!(folder.list("out"), ["a-2.png"]);
}

#[test]
fn only_an_article_with_a_fence_must_be_utf_8() {
    let folder = Folder::with(&[]);
    folder.write("plain.md", b"Caf\xe9\n");
    folder.write("fenced.md", b"Caf\xe9\n\n```maze\nSG\n```\n");
    assert_eq!(folder.mazec("check --deny-warnings plain.md").ok().err, "");
    folder.mazec("check fenced.md").fails(1, "not-text");
}
