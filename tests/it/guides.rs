//! The guides in the docs, run as they are written.

use std::path::Path;
use std::process::Command;

use lopdf::Document;

use crate::support::{Folder, project};

/// Saves the page's first fences under some names, and runs each of its shell fences beside that.
fn follow(page: &str, saved_as: &[&str]) -> Folder {
    let page = std::fs::read_to_string(project().join("docs").join(page)).unwrap();
    let fences: Vec<_> =
        page.split("```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap()).collect();
    let folder =
        Folder::with(&saved_as.iter().zip(&fences).map(|(&name, fence)| (name, fence.1)).collect::<Vec<_>>());
    let script: String = fences.iter().filter(|fence| fence.0 == "sh").map(|fence| fence.1).collect();
    let programs = Path::new(env!("CARGO_BIN_EXE_mazec")).parent().unwrap();
    let mut shell = Command::new("/bin/sh");
    let output =
        shell.args(["-ec", &script]).env("PATH", programs).current_dir(folder.path("")).output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    folder
}

#[test]
fn twenty_test_files_with_answers_and_a_figure() {
    let folder = follow("problems.md", &["problem.maze"]);
    assert_eq!(folder.list("tests").len(), 40);
    assert!(folder.read("tests/grids-20.in").starts_with("40 60\n"));
    let plain = mazec::compile(&folder.read("grids.maze")).unwrap();
    let saved = plain.iter().map(|maze| {
        let answer = folder.read(&format!("tests/grids-{}.out", maze.name().unwrap()));
        maze.steps().unwrap().checked_sub(answer.trim().parse().unwrap()).unwrap()
    });
    assert!(saved.sum::<usize>() > 0);
    assert!(folder.read("sample.svg").contains("shortest route"));
}

#[test]
fn a_book_of_twelve_mazes() {
    let folder = follow("books.md", &["heart.txt"]);
    assert!(folder.read("heart.maze").contains("outside"));
    let book = Document::load(folder.path("book.pdf")).unwrap();
    assert_eq!(book.get_pages().len(), 15);
    assert!(book.extract_text(&[12]).unwrap().contains("Maze 12"));
}

#[test]
fn a_book_of_twelve_logic_mazes() {
    let folder = follow("logic-mazes.md", &["ice.maze", "numbers.maze", "minotaur.maze", "boxes.maze"]);
    let book = Document::load(folder.path("book.pdf")).unwrap();
    assert_eq!(book.get_pages().len(), 15);
    for (page, rule) in [(1, "slide"), (4, "Jump"), (7, "minotaur"), (12, "Push")] {
        assert!(book.extract_text(&[page]).unwrap().replace(' ', "").contains(rule), "{page}");
    }
}

#[test]
fn three_levels_for_a_game() {
    let folder = follow("levels.md", &["rules.maze", "gates.maze"]);
    assert_eq!(folder.list("assets"), ["levels-1.json", "levels-2.json", "levels-3.json"]);
}
