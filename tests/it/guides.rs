//! The pages of the manual, followed as a reader would follow them.
//!
//! A fence is saved under the file name that the paragraph before it gives. A fence of `sh` must run without
//! a word on standard error, and one of `console` must print what it shows. A fence of `bash` is not run.
//! The picture right after a fence of `maze` is drawn from it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use lopdf::Document;

use crate::docs::{are_fresh, is_blessed};
use crate::support::{Folder, Run, command, files_in, project, run};

/// These pages have tests of their own, here or in `docs.rs`.
const CHECKED_APART: [&str; 6] = ["problems", "books", "logic-mazes", "levels", "gallery", "cookbook"];

fn follow(topic: &str) -> Folder {
    let page = project().join(format!("docs/{topic}.md"));
    let (kept, folder) = (fs::read_to_string(&page).unwrap(), Folder::with(&[]));
    std::os::unix::fs::symlink(project().join("examples"), folder.path("examples")).unwrap();
    let parts: Vec<_> = kept.split("```").collect();
    let mut fresh: Vec<_> = parts.iter().map(ToString::to_string).collect();
    for index in (1..parts.len()).step_by(2) {
        let Some((language, content)) = parts[index].split_once('\n') else { continue };
        match language {
            "sh" => assert_eq!(shell(&folder, content).ok().err, "", "{topic}"),
            "console" => fresh[index] = format!("console\n{}", listing(&folder, content)),
            _ => {
                if let Some(name) = file_named_in(parts[index - 1]) {
                    folder.write(name, content);
                }
            }
        }
        let picture = parts[index + 1].strip_prefix("\n\n![").filter(|_| language == "maze");
        if let Some(name) = picture.and_then(|after| pictures_of(topic, after.lines().next()?).pop()) {
            let figures = content.matches("\nfigure ").count();
            let sheet = if figures > 1 { format!("--sheet {figures}") } else { String::new() };
            run(command(&format!("render - --cell 44 {sheet} -o")).arg(folder.path(&name)), content).ok();
        }
    }
    if fresh.join("```") != kept {
        assert!(is_blessed(), "a listing of {topic}.md is stale; run `BLESS=1 cargo test gallery`");
        fs::write(&page, fresh.join("```")).unwrap();
    }
    are_fresh(&folder, &pictures_of(topic, &kept), topic);
    folder
}

fn shell(folder: &Folder, script: &str) -> Run {
    let programs = Path::new(env!("CARGO_BIN_EXE_mazec")).parent().unwrap();
    let mut shell = Command::new("/bin/sh");
    shell.args(["-ec", script]).env_clear().env("PATH", programs).current_dir(folder.path(""));
    run(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
}

/// Each command of a listing, with what it prints.
fn listing(folder: &Folder, content: &str) -> String {
    let ran = |line: &str| {
        let run = shell(folder, line);
        format!("$ {line}\n{}{}", run.out, run.err)
    };
    content.lines().filter_map(|line| line.strip_prefix("$ ")).map(ran).collect()
}

/// The last file that the last paragraph of some prose names.
fn file_named_in(prose: &str) -> Option<&str> {
    let is_file = |word: &&str| {
        !word.contains([' ', '/']) && Path::new(word).extension().is_some_and(|it| it.len() > 1)
    };
    prose.trim_end().rsplit("\n\n").next()?.split('`').skip(1).step_by(2).filter(is_file).last()
}

fn pictures_of(topic: &str, text: &str) -> Vec<String> {
    let name = |rest: &str| rest.split(')').next().unwrap().to_owned();
    text.split(&format!("](images/{topic}/")).skip(1).map(name).collect()
}

#[test]
fn gallery_of_each_topic_is_fresh_and_so_are_its_listings() {
    for page in files_in("docs", "md") {
        let topic = page.file_stem().unwrap().to_str().unwrap();
        if !CHECKED_APART.contains(&topic) {
            follow(topic);
        }
    }
}

#[test]
fn gallery_of_twenty_test_files_with_answers_and_a_figure() {
    let folder = follow("problems");
    assert_eq!(folder.list("tests").len(), 40);
    assert!(folder.read("tests/grids-20.in").starts_with("40 60\n"));
    let plain = mazec::compile(&folder.read("grids.maze")).unwrap();
    let saved = plain.iter().map(|maze| {
        let answer = folder.read(&format!("tests/grids-{}.out", maze.name().unwrap()));
        maze.steps().unwrap().checked_sub(answer.trim().parse().unwrap()).unwrap()
    });
    assert!(saved.sum::<usize>() > 0);
}

#[test]
fn gallery_of_a_book_of_twelve_mazes() {
    let folder = follow("books");
    assert!(folder.read("heart.maze").contains("outside"));
    let book = Document::load(folder.path("book.pdf")).unwrap();
    assert_eq!(book.get_pages().len(), 15);
    assert!(book.extract_text(&[12]).unwrap().contains("Maze 12"));
}

#[test]
fn gallery_of_a_book_of_twelve_logic_mazes() {
    let folder = follow("logic-mazes");
    let book = Document::load(folder.path("book.pdf")).unwrap();
    assert_eq!(book.get_pages().len(), 15);
    for (page, rule) in [(1, "slide"), (4, "Jump"), (7, "minotaur"), (12, "Push")] {
        assert!(book.extract_text(&[page]).unwrap().replace(' ', "").contains(rule), "{page}");
    }
}

#[test]
fn gallery_of_three_levels_for_a_game() {
    let folder = follow("levels");
    assert_eq!(folder.list("assets"), ["levels-1.json", "levels-2.json", "levels-3.json"]);
}
