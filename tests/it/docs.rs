//! The examples and the docs are true.
//!
//! `BLESS=1 cargo test gallery` draws the docs' pictures again, and rewrites the gallery's sources.

use std::fs;

use crate::pictures::decode;
use crate::support::{Folder, command, files_in, project, run};

fn in_project(arguments: &str) -> crate::support::Run {
    run(command(arguments).current_dir(project()), "")
}

#[test]
fn examples_are_faultless_and_formatted() {
    assert_eq!(in_project("check --deny-warnings examples").ok().err, "");
    in_project("fmt --check examples").ok();
}

#[test]
fn every_maze_block_in_the_docs_compiles() {
    for page in files_in("docs", "md").into_iter().chain([project().join("README.md")]) {
        run(command("check --deny-warnings").arg(page), "").ok();
    }
}

#[test]
fn links_between_the_docs_lead_somewhere() {
    for page in files_in("docs", "md").into_iter().chain([project().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        let images = text.split("src=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        // `editors/` is not part of the packaged crate.
        for target in
            links.chain(images).filter(|target| !target.contains("://") && !target.contains("editors/"))
        {
            assert!(page.parent().unwrap().join(target).exists(), "{}: {target}", page.display());
        }
    }
}

fn is_blessed() -> bool {
    std::env::var_os("BLESS").is_some()
}

#[test]
fn gallery_pictures_are_fresh() {
    let fresh = Folder::with(&[]);
    let render = |arguments: &str, output: &str| {
        run(command(arguments).arg(fresh.path(output)).current_dir(project()), "").ok()
    };
    render("render examples --out-dir", "");
    render("render examples/dungeon.maze --theme dark -o", "dungeon-dark.png");
    render("render examples/lesson.maze --animate search --show distances -o", "lesson.gif");
    render("render examples/stroll.maze --animate walk --cell 32 -o", "stroll.gif");

    let gallery = project().join("docs/gallery");
    let page = fs::read_to_string(project().join("docs/gallery.md")).unwrap();
    for name in fresh.list("") {
        if is_blessed() {
            fs::copy(fresh.path(&name), gallery.join(&name)).unwrap();
        }
        let (drawn, kept) =
            (fs::read(fresh.path(&name)).unwrap(), fs::read(gallery.join(&name)).unwrap_or_default());
        // A PNG's compressed bytes may change with its encoder, so its pixels are compared.
        let is_same =
            drawn == kept || name.ends_with(".png") && !kept.is_empty() && decode(&drawn) == decode(&kept);
        assert!(is_same, "docs/gallery/{name} is stale; run `BLESS=1 cargo test gallery`");
        assert!(page.contains(&name), "docs/gallery.md does not show {name}");
    }
    assert_eq!(
        fs::read_dir(gallery).unwrap().count(),
        fresh.list("").len(),
        "docs/gallery has a picture that nothing makes"
    );
}

/// The fence after a link to an example holds that example.
#[test]
fn gallery_sources_are_fresh() {
    for page in ["README.md", "docs/gallery.md"].map(|page| project().join(page)) {
        let kept = fs::read_to_string(&page).unwrap();
        let mut fresh = kept.clone();
        for file in files_in("examples", "maze") {
            let link = format!("examples/{})", file.file_name().unwrap().display());
            let Some(link) = fresh.find(&link) else {
                assert!(page.ends_with("README.md"), "docs/gallery.md lacks {}", file.display());
                continue;
            };
            let start = link + fresh[link..].find("```maze\n").unwrap() + "```maze\n".len();
            let end = start + fresh[start..].find("```").unwrap();
            fresh.replace_range(start..end, &fs::read_to_string(file).unwrap());
        }
        if is_blessed() {
            fs::write(&page, &fresh).unwrap();
        } else {
            assert!(fresh == kept, "{} is stale; run `BLESS=1 cargo test gallery`", page.display());
        }
    }
}
