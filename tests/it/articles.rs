//! `mazec markdown` and `mazec mdbook`.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::{Value, json};

use crate::support::{Folder, mazec};

/// The blocks of an article as a Markdown reader sees them, with `svg` and `img` for the pictures.
fn outline(article: &str) -> String {
    let word = |event| match event {
        Event::Start(
            Tag::BlockQuote(_) | Tag::Item | Tag::FootnoteDefinition(_) | Tag::DefinitionListDefinition,
        ) => Some("(".to_owned()),
        Event::End(
            TagEnd::BlockQuote(_)
            | TagEnd::Item
            | TagEnd::FootnoteDefinition
            | TagEnd::DefinitionListDefinition,
        ) => Some(")".to_owned()),
        Event::Start(Tag::Image { .. }) => Some("img".to_owned()),
        Event::Start(Tag::CodeBlock(_)) => Some("code".to_owned()),
        Event::End(TagEnd::Paragraph) => Some("¶".to_owned()),
        Event::Html(html) | Event::InlineHtml(html) => {
            Some(if html.trim().ends_with("</svg></div>") { "svg" } else { &html }.trim().to_owned())
        }
        Event::Text(text) => Some(text.trim().to_owned()),
        _ => None,
    };
    Parser::new_ext(article, Options::ENABLE_FOOTNOTES | Options::ENABLE_DEFINITION_LIST)
        .filter_map(word)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_picture_takes_its_fences_place_in_any_block() {
    let article = "a\n```maze\nSG\n```\nb\n\n> c\n> ~~~maze\n> SG\n> ~~~\n> d\n\n1. ```maze source\n   SG\n   ```\n2. e\n\n```maze ignore\n?\n```\n";
    for article in [article, &article.replace('\n', "\r\n")] {
        let folder = Folder::with(&[("a.md", article)]);
        assert_eq!(
            outline(&folder.mazec("markdown a.md").ok().out),
            "a ¶ svg b ¶ ( c ¶ svg d ¶ ) ( code SG svg ) ( e ¶ ) code ?"
        );
        assert_eq!(
            outline(&folder.mazec("markdown a.md --out-dir i").ok().out),
            "a ¶ img Maze ¶ b ¶ ( c ¶ img Maze ¶ d ¶ ) ( code SG img Maze ¶ ) ( e ¶ ) code ?"
        );
    }
    assert_eq!(mazec("markdown -", "# No maze\r\n").ok().out, "# No maze\r\n");
}

#[test]
fn files_keep_their_names_when_a_fence_is_inserted() {
    let first = "```maze\ngrid { SG }\nfigure q { }\nfigure r { }\n```\n\n```maze name=own figure=q\ngrid { S.G }\nfigure q { }\n```\n";
    let folder = Folder::with(&[("my page.md", first)]);
    let names = |out_dir: &str| {
        let mut command = crate::support::command(&format!("markdown --format png --out-dir {out_dir}"));
        let text = crate::support::run(command.arg("my page.md").current_dir(folder.path("")), "").ok().out;
        assert!(text.contains(&format!("]({out_dir}/my%20page-own-q.png)")), "{text}");
        folder.list(out_dir)
    };
    let before = names("a");
    folder.write("my page.md", format!("```maze theme=dark\ngrid {{ SG }}\n```\n{first}"));
    let after = names("b");
    assert!(before.len() == 3 && after.len() == 4 && before.iter().all(|name| after.contains(name)));
    folder.write("twice.md", "```maze name=a\nSG\n```\n```maze name=A\nS.G\n```");
    folder.mazec("markdown twice.md --out-dir c").fails(1, "[duplicate]");
    assert!(!folder.path("c").exists());
}

#[test]
fn the_info_string_gives_settings() {
    let svg =
        |info: &str| mazec("markdown - --cell 10 --margin 0", format!("```maze{info}\nS.G\n```")).ok().out;
    assert!(svg("").contains(r#"width="30""#) && svg(",cell=20,hide=route,marks").contains(r#"width="60""#));
    assert!(
        svg(" route=#123456").contains("#123456")
            && !svg(" route=#123456 hide=marks,route").contains("#123456")
    );
    for (info, mention) in [
        ("sorce", "did you mean `source`?"),
        ("cell=big", "a.md:2:9"),
        ("cell", "`cell=32`"),
        ("name=../a", "cannot use"),
        ("figure=x", "no figure named"),
    ] {
        let folder = Folder::with(&[("a.md", &format!("text\n```maze {info}\nSG\n```"))]);
        assert_eq!(folder.mazec("markdown a.md").fails(1, mention).out, "");
        folder.mazec("check a.md").fails(1, mention);
    }
}

#[test]
fn a_title_stays_text() {
    let article = "```maze\ntitle \"](x) <b> *a*\"\ngrid { SG }\n```";
    let folder = Folder::with(&[("a.md", article)]);
    assert_eq!(
        outline(&folder.mazec("markdown a.md --out-dir i").ok().out).replace(' ', ""),
        "img](x)<b>*a*¶"
    );
    assert!(!folder.mazec("markdown a.md").ok().out.contains("<b>"));
}

#[test]
fn mdbook_gets_its_book_back_with_pictures() {
    let chapter = |content: &str, inner: Value| json!({ "Chapter": { "content": content, "source_path": "a/b.md", "sub_items": inner } });
    let book = |content| json!([{ "config": { "book": { "src": "text" } } }, { "items": ["Separator", chapter("top", json!([chapter(content, json!([]))]))] }]);
    mazec("mdbook --theme dark supports html", "").ok();
    let returned: Value =
        serde_json::from_str(&mazec("mdbook", book("```maze\nSG\n```").to_string()).ok().out).unwrap();
    let drawn = returned["items"][1]["Chapter"]["sub_items"][0]["Chapter"]["content"].as_str().unwrap();
    assert_eq!((outline(drawn).as_str(), &returned), ("svg", &book(drawn)[1]));
    assert_eq!(mazec("mdbook", book("# T\n\n```maze\nS#G\n```").to_string()).fails(1, "b.md:4:2").out, "");
    mazec("mdbook", "").fails(2, "not a book");
}

#[test]
fn articles_of_one_name_keep_their_own_pictures() {
    let fence = |grid| format!("```maze name=map\n{grid}\n```\n");
    let folder =
        Folder::with(&[("c1/index.md", &fence("SG")), ("c2/index.md", &fence("S..G")), ("site/c1/keep", "")]);
    for chapter in ["c1", "c2"] {
        let text = folder.mazec(&format!("markdown {chapter}/index.md --out-dir img")).ok().out;
        assert_eq!(text, format!("![Maze](img/{chapter}/index-map.svg)\n"));
    }
    assert_ne!(folder.read("img/c1/index-map.svg"), folder.read("img/c2/index-map.svg"));

    folder.mazec("markdown c1/index.md --out-dir site/img -o site/c1/page.md").ok();
    assert_eq!(folder.read("site/c1/page.md"), "![Maze](../img/c1/page-map.svg)\n");
    assert_eq!(folder.read("site/img/c1/page-map.svg"), folder.read("img/c1/index-map.svg"));
    folder.mazec("markdown c1/index.md --out-dir none -o c1/index.md").fails(2, "also an input");
    assert!(!folder.path("none").exists());
}

#[test]
fn a_fence_is_found_in_a_footnote_and_in_a_definition() {
    for (article, drawn) in [
        ("[^1]: a\n\n    ```maze\n    S.G\n    ```\n", "( a ¶ svg )"),
        ("[^a-long-label]: ```maze source\n    S.G\n    ```\n", "( code S.G svg )"),
        ("term\n\n:   a\n\n    ```maze\n    S.G\n    ```\n", "term ( a ¶ svg )"),
    ] {
        assert_eq!(outline(&mazec("markdown -", article).ok().out), drawn);
        Folder::with(&[("a.md", &article.replace("S.G", "S#G"))]).mazec("check a.md").fails(1, "no-route");
    }
}

#[test]
fn mdbook_finds_used_files_from_the_root_of_the_book() {
    let folder = Folder::with(&[("src/rules.maze", "rules { break }")]);
    let chapter =
        json!({ "content": "```maze\nuse \"rules.maze\"\ngrid { S#G }\n```", "source_path": "a.md" });
    let book = json!([{ "root": folder.path("") }, { "items": [{ "Chapter": chapter }] }]);
    assert_eq!(mazec("mdbook", book.to_string()).ok().err, "");
}
