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

    are_fresh(&fresh, "gallery");
}

#[test]
fn gallery_of_the_cookbook_is_fresh() {
    let fresh = Folder::with(&[]);
    run(
        command("render examples/cookbook --cell 48 --out-dir").arg(fresh.path("")).current_dir(project()),
        "",
    )
    .ok();
    are_fresh(&fresh, "cookbook");
}

/// Each `maze` fence is saved under the name that comes last before it, and each listing is run.
#[test]
fn gallery_of_the_tutorial_is_fresh_and_so_are_its_listings() {
    let page = project().join("docs/tutorial.md");
    let (kept, folder) = (fs::read_to_string(&page).unwrap(), Folder::with(&[]));
    let (mut parts, mut name) = (Vec::new(), "");
    for (index, part) in kept.split("```").enumerate() {
        let (language, content) = part.split_once('\n').unwrap_or_default();
        let ran = |line: &str| {
            let run = folder.mazec(line.strip_prefix("$ mazec ").unwrap());
            format!("{line}\n{}{}", run.out, run.err)
        };
        if index % 2 == 0 {
            name =
                part.split('`').rfind(|word| word.ends_with(".maze") && !word.contains(' ')).unwrap_or(name);
        } else if language.starts_with("maze") {
            folder.write(name, content);
        } else {
            let listing: String = content.lines().filter(|line| line.starts_with("$ ")).map(ran).collect();
            parts.push(format!("{language}\n{listing}"));
            continue;
        }
        parts.push(part.to_owned());
    }
    if is_blessed() {
        fs::write(&page, parts.join("```")).unwrap();
    } else {
        assert_eq!(parts.join("```"), kept, "run `BLESS=1 cargo test gallery`");
    }
    let sources = folder.list("").into_iter().filter(|name| name.ends_with(".maze"));
    for name in sources {
        fs::remove_file(folder.path(&name)).unwrap();
    }
    are_fresh(&folder, "tutorial");
}

/// Each `maze` fence of these pages that a picture follows is that picture's source.
#[test]
fn gallery_of_the_topics_is_fresh() {
    for topic in ["marks", "answers"] {
        let fresh = Folder::with(&[]);
        let page = fs::read_to_string(project().join("docs").join(topic).with_extension("md")).unwrap();
        for fence in page.replace("\r\n", "\n").split("```maze\n").skip(1) {
            let (source, after) = fence.split_once("```\n").unwrap();
            if let Some(link) = after.strip_prefix("\n![") {
                let name = link.split([')', '/']).nth(2).unwrap();
                run(command("render - -o").arg(fresh.path(name)), source).ok();
            }
        }
        are_fresh(&fresh, topic);
    }
}

/// The pictures in a folder of the docs, which the page of that name shows.
fn are_fresh(fresh: &Folder, topic: &str) {
    let folder = project().join("docs/images").join(topic);
    let page = fs::read_to_string(project().join(format!("docs/{topic}.md"))).unwrap();
    for name in fresh.list("") {
        if is_blessed() {
            fs::copy(fresh.path(&name), folder.join(&name)).unwrap();
        }
        let (drawn, kept) =
            (fs::read(fresh.path(&name)).unwrap(), fs::read(folder.join(&name)).unwrap_or_default());
        // A PNG's compressed bytes may change with its encoder, so its pixels are compared.
        let is_same =
            drawn == kept || name.ends_with(".png") && !kept.is_empty() && decode(&drawn) == decode(&kept);
        assert!(is_same, "docs/images/{topic}/{name} is stale; run `BLESS=1 cargo test gallery`");
        assert!(page.contains(&name), "docs/{topic}.md does not show {name}");
    }
    assert_eq!(
        fs::read_dir(folder).unwrap().count(),
        fresh.list("").len(),
        "docs/images/{topic} has a picture that nothing makes"
    );
}

/// The fence after a link to an example holds that example.
#[test]
fn gallery_sources_are_fresh() {
    for (page, folder) in [
        ("README.md", "examples"),
        ("docs/gallery.md", "examples"),
        ("docs/cookbook.md", "examples/cookbook"),
    ] {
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
