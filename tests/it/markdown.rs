use crate::support::Folder;

const ARTICLE: &str = "# Mazes\n\n```maze\nS.G\n```\n\n```rust\nS?G\n```\n\n~~~maze\npuzzle named { walk { R } }\n~~~\n\n> ```maze\n> S.\n> .G\n> ```\n";

#[test]
fn diagnostics_point_at_the_articles_own_lines() {
    let faulty = format!(
        "{}\n1. Step\n\n   ```maze\n   S.\n   ?G\n   ```\n\n```maze\n```\n",
        ARTICLE.replace("> .G", "> .!")
    );
    for text in [faulty.replace('\n', "\r\n"), faulty] {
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
