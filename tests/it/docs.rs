//! The examples and the docs are true.
//!
//! `BLESS=1 cargo test gallery` draws the docs' pictures again, and rewrites their sources and listings.

use std::fs;
use std::path::PathBuf;

use crate::pictures::decode;
use crate::support::{Folder, command, files_in, project, run};

fn in_project(arguments: &str) -> crate::support::Run {
    run(command(arguments).current_dir(project()), "")
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files_in("docs", "md").into_iter().chain([project().join("README.md")])
}

#[test]
fn examples_are_faultless_and_formatted() {
    assert_eq!(in_project("check --deny-warnings examples").ok().err, "");
    in_project("fmt --check examples").ok();
}

#[test]
fn every_maze_block_in_the_docs_compiles() {
    for page in pages() {
        run(command("check --deny-warnings").arg(page), "").ok();
    }
}

#[test]
fn links_between_the_docs_lead_somewhere() {
    for page in pages() {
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

pub fn is_blessed() -> bool {
    std::env::var_os("BLESS").is_some()
}

#[test]
fn gallery_pictures_are_fresh() {
    let fresh = Folder::with(&[]);
    let render = |arguments: &str, output: &str| {
        run(command(arguments).arg(fresh.path(output)).current_dir(project()), "").ok()
    };
    let has_own_command = ["ring", "editorial", "chinese", "looks"].map(|name| format!("{name}.maze"));
    for file in files_in("examples", "maze")
        .iter()
        .filter(|file| !has_own_command.iter().any(|it| file.ends_with(it)))
    {
        render(&format!("render examples/{} --out-dir", file.file_name().unwrap().display()), "");
    }
    render("render examples/ring.maze --sheet 4 --figure walked,walled,flooded,filled -o", "ring.png");
    render("render examples/editorial.maze --sheet 3 --figure input,waves,answer -o", "editorial.png");
    render("render examples/looks.maze --sheet 3 --cell 36 -o", "looks.png");
    render("render examples/animals/2-pony.maze -o", "pony.png");
    // As an SVG, it does not depend on the installed fonts.
    render("render examples/chinese.maze -o", "chinese.svg");
    render("render examples/book/garden.maze -o", "garden.png");
    render("render examples/dungeon.maze --theme dark -o", "dungeon-dark.png");
    render("render examples/lecture.maze --sheet 2 --figure bfs,astar -o", "lecture-sheet.png");
    render("render examples/lesson.maze --animate search --show distances -o", "lesson.gif");
    render("render examples/stroll.maze --animate walk --cell 32 -o", "stroll.gif");

    are_fresh(&fresh, &fresh.list(""), "gallery");
}

#[test]
fn gallery_of_the_cookbook_is_fresh() {
    let fresh = Folder::with(&[]);
    run(
        command("render examples/cookbook --cell 48 --out-dir").arg(fresh.path("")).current_dir(project()),
        "",
    )
    .ok();
    are_fresh(&fresh, &fresh.list(""), "cookbook");
}

#[test]
fn gallery_of_thumbnails_is_fresh() {
    let fresh = Folder::with(&[]);
    run(command("render docs/thumbnails --out-dir").arg(fresh.path("")).current_dir(project()), "").ok();
    are_fresh(&fresh, &fresh.list(""), "thumbnails");
}

/// Holds a folder of `docs/images` to these pictures, each of which some page must show.
pub fn are_fresh(fresh: &Folder, names: &[String], topic: &str) {
    let folder = project().join("docs/images").join(topic);
    let pages: String = pages().map(|page| fs::read_to_string(page).unwrap()).collect();
    for name in names {
        if is_blessed() {
            fs::create_dir_all(&folder).unwrap();
            fs::copy(fresh.path(name), folder.join(name)).unwrap();
        }
        let (drawn, kept) =
            (fs::read(fresh.path(name)).unwrap(), fs::read(folder.join(name)).unwrap_or_default());
        // A PNG's compressed bytes may change with its encoder, so its pixels are compared.
        let is_same =
            drawn == kept || name.ends_with(".png") && !kept.is_empty() && decode(&drawn) == decode(&kept);
        let path = format!("images/{topic}/{name}");
        assert!(is_same, "docs/{path} is stale; run `BLESS=1 cargo test gallery`");
        assert!(pages.contains(&path), "no page shows {path}");
    }
    let kept = fs::read_dir(folder).map_or(0, Iterator::count);
    assert_eq!(kept, names.len(), "docs/images/{topic} has a picture that nothing makes");
}

/// The fence after a link to an example holds that example.
#[test]
fn gallery_sources_are_fresh() {
    for (page, folder) in [("README.md", "examples"), ("docs/cookbook.md", "examples/cookbook")] {
        let page = project().join(page);
        let kept = fs::read_to_string(&page).unwrap();
        let mut fresh = kept.clone();
        for file in files_in(folder, "maze") {
            let link = format!("{folder}/{})", file.file_name().unwrap().display());
            let Some(link) = fresh.find(&link) else {
                assert!(page.ends_with("README.md"), "{} lacks {}", page.display(), file.display());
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

#[test]
fn the_gallery_has_every_example() {
    let page = fs::read_to_string(project().join("docs/gallery.md")).unwrap();
    for file in files_in("examples", "maze") {
        assert!(page.contains(&format!("examples/{})", file.file_name().unwrap().display())), "{file:?}");
    }
}

#[test]
fn the_architecture_page_names_only_files_that_exist() {
    let page = fs::read_to_string(project().join("docs/architecture.md")).unwrap();
    let quoted = page.split('`').skip(1).step_by(2);
    // The hidden folders and the editors are not part of the packaged crate.
    let is_packaged = |path: &&str| !path.starts_with('.') && !["editors/", "typst/"].contains(path);
    for path in quoted.filter(|it| it.ends_with('/') || it.ends_with(".rs")).filter(is_packaged) {
        let is_in = |folder: &&str| project().join(folder).join(path).exists();
        assert!(["", "src", "src/engine/solve"].iter().any(is_in), "{path}");
    }
}
