//! `render --paper`.

use lopdf::Document;
use lopdf::content::Operation;

use crate::support::{Folder, Run, command, mazec, project, run};

const SOURCE: &str = "puzzle 7 { grid { S.G } }
puzzle attic { grid { S#G } expect unsolvable }
puzzle c { title \"The (cellar\" grid { SG } figure x { } }";

fn render(flags: &str, source: &str) -> Run {
    mazec(&format!("render - -o - {flags}"), source)
}

fn book(flags: &str, source: &str) -> Document {
    Document::load_mem(&render(flags, source).ok().bytes).unwrap()
}

fn texts(book: &Document) -> Vec<String> {
    let text = |&page| book.extract_text(&[page]).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    book.get_pages().keys().map(text).collect()
}

fn operations(book: &Document) -> Vec<Vec<Operation>> {
    book.page_iter().map(|page| book.get_and_decode_page_content(page).unwrap().operations).collect()
}

#[test]
fn pages_have_titles_and_numbers_and_the_answers_come_last() {
    assert_eq!(
        texts(&book("--paper a5 --answers --hide marks", SOURCE)),
        ["1 Maze 1", "2 2. attic", "3 3. The (cellar", "4 Answers Maze 1 2. attic: no route 3. The (cellar"]
    );
    assert_eq!(texts(&book("--paper a5 --sheet 2 --hide marks,title", SOURCE)), ["1 Maze 1 Maze 2 Maze 3"]);
}

#[test]
fn a_search_is_shown_only_among_the_answers() {
    let source = "grid { S..G }\nstyle { search = dfs, show = order }";
    assert_eq!(
        texts(&book("--paper a5 --answers --hide marks", source)),
        ["1 Maze 1", "1 2 3 4 2 Answers Maze 1"]
    );
}

#[test]
fn every_page_has_the_papers_size() {
    for (paper, expected) in
        [("A4", [595, 842]), ("letter", [612, 792]), ("9x6in", [648, 432]), ("10cmx4in", [283, 288])]
    {
        let book = book(&format!("--paper {paper} --answers"), SOURCE);
        for page in book.page_iter() {
            let corners = book.get_dictionary(page).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
            assert_eq!([2, 3].map(|index| corners[index].as_float().unwrap().round() as u32), expected);
        }
    }
}

#[test]
fn only_answers_have_routes_and_they_do_not_thin_the_walls_of_the_questions() {
    let source = mazec("new --size 2x2..50x50 --count 2 --thin --seed 1", "").ok().out;
    let pages = operations(&book("--paper a5 --answers --hide marks --wall black", &source));
    let is_stroked = pages.iter().map(|page| page.iter().any(|it| it.operator == "S"));
    assert_eq!(is_stroked.collect::<Vec<_>>(), [false, false, true]);
    let thinnest_wall = |page: &Vec<Operation>| {
        let sides = page.windows(5).filter(|it| it[0].operator == "m" && it[4].operator == "h");
        let length = |it: &[Operation]| {
            (it[1].operands[0].as_float().unwrap() - it[0].operands[0].as_float().unwrap()).abs()
        };
        sides.map(length).filter(|length| length.fract() == 0.0).fold(f32::MAX, f32::min)
    };
    let weights: Vec<_> = pages.iter().map(thinnest_wall).collect();
    assert!(weights[0] < 13.0 && weights[0] == weights[1] && weights[2] < weights[0], "{weights:?}");
}

#[test]
fn what_cannot_be_a_book_is_refused() {
    render("--paper a4 --format png", SOURCE).fails(2, "only a PDF has pages");
    render("--paper a9", SOURCE).fails(2, "6x9in");
    render("--paper 600x900", SOURCE).fails(2, "6x9in");
    render("--answers", SOURCE).fails(2, "--paper");
    render("--paper a6 --sheet 40", SOURCE).fails(1, "does not fit its place");
    render("--paper a6", &format!("S{}G", ".".repeat(98))).fails(0, "cells of only 0.8 mm");
}

#[test]
fn a_book_meets_what_printers_ask() {
    let field = format!("grid {{\nS{}G\n}}", ".".repeat(60));
    let flags = "--paper 6x9in --show gridlines,axes --hide marks --sheet 1";
    let bytes = render(&format!("{flags} --answers"), &field).ok().bytes;
    let thin = Document::load_mem(&bytes).unwrap();
    let has_opacity = |it: &lopdf::Object| it.as_dict().is_ok_and(|it| it.has(b"ca") || it.has(b"CA"));
    assert!(!thin.objects.values().any(has_opacity));
    // A book has 600 pixels an inch, so a point is 8⅓.
    let numbers = |operator: &str, operand: usize| {
        let all = operations(&thin).concat().into_iter().filter(|it| it.operator == operator);
        all.map(|it| it.operands[operand].as_float().unwrap()).reduce(f32::min).unwrap()
    };
    assert!(numbers("w", 0) >= 6.25 && numbers("Tf", 1) >= 58.3);

    let leftmost = |pages: usize| {
        let source: String =
            (0..pages).map(|name| format!("puzzle {name} {{ grid {{ S......G }} }}\n")).collect();
        let first = operations(&book("--paper 6x9in --hide marks", &source)).remove(0);
        let corners =
            first.iter().filter(|it| it.operator == "m").map(|it| it.operands[0].as_float().unwrap());
        corners.filter(|&x| x > 1.0).fold(f32::MAX, f32::min)
    };
    assert!(leftmost(2) < 375.0 && leftmost(301) >= 375.0);
}

#[test]
fn a_question_shows_the_puzzle_before_any_move() {
    for source in ["use sokoban\ngrid { @$ . }", "walk { R2 D2 }"] {
        let pages = |flags: &str| book(&format!("--paper a5 {flags}"), source);
        let first = |book: &Document| book.get_page_content(book.page_iter().next().unwrap());
        assert_eq!(first(&pages("--at 2")), first(&pages("")), "{source}");
    }
}

#[test]
fn a_wall_width_stays_with_its_own_puzzle() {
    let pages = |style: &str| {
        let rooms = "grid {\n+-+-+\n|S G|\n+-+-+\n}";
        let book = book("--paper a5", &format!("puzzle a {{ {rooms}\n{style} }}\npuzzle b {{ {rooms} }}"));
        book.page_iter().map(|page| book.get_page_content(page)).collect::<Vec<_>>()
    };
    let (thick, usual) = (pages("style { wall-width = 3mm }"), pages(""));
    assert!(thick[0] != usual[0] && thick[1] == usual[1]);
}

#[test]
fn a_cover_has_the_title_and_no_number() {
    let pages = texts(&book("--paper a5 --cover Cellars --subtitle <Two> --hide marks", "grid { S.G }"));
    assert_eq!(pages, ["Cellars <Two>", "2 Maze 1"]);
    let folder = Folder::with(&[("a.maze", "S.G"), ("a.png", "no picture")]);
    folder.mazec("render a.maze -o a.pdf --paper a5 --cover A --cover-picture a.png").fails(2, "a.png");
}

#[test]
fn each_kind_is_explained_once_before_its_first_puzzle() {
    let source = "puzzle a { grid { S.G } }
        puzzle b { use ice\ngrid { S_G } }
        puzzle c { legend { _ = floor ice }\ngrid { S__G }\nrules { slide  when to is ice } }
        puzzle d { grid { S..G } }";
    let pages = texts(&book("--paper a5 --rules --language de", source));
    let explains = pages.iter().map(|page| page.contains("Beispiel") && page.contains("Lösung"));
    assert_eq!(explains.collect::<Vec<_>>(), [true, false, true, false, false, false]);
    assert!(pages[2].contains("Auf Eis rutschst du"), "{pages:?}");
}

#[test]
fn an_authors_rules_take_the_authors_example() {
    let own = "caption \"Never go up.\"\nrules { forbid move is up }\npuzzle a { grid { S..G } }\n";
    let pages = texts(&book(
        "--paper a5 --rules",
        &format!("{own}puzzle example {{ title \"Downhill\"\ngrid {{ S.G }} }}"),
    ));
    assert!(
        pages.len() == 2 && pages[0].contains("How to play: Downhill Never go up. Example Solution"),
        "{pages:?}"
    );
    assert!(render("--paper a5 --rules", own).ok().err.contains("named `example`"));
    assert!(
        render("--paper a5 --rules", "grid { S.G }\nrules { forbid move is up }")
            .ok()
            .err
            .contains("`caption`")
    );
}

#[test]
fn puzzles_can_be_sorted_by_difficulty() {
    let hard = mazec("new --size 9x9 --seed 1", "").ok().out;
    let folder = Folder::with(&[
        ("a.maze", "title \"none\"\ngrid { S#G }\nexpect unsolvable"),
        ("b.maze", &format!("title \"hard\"\n{hard}")),
        ("c.maze", "title \"easy\"\ngrid { S.G }"),
    ]);
    let bytes = folder.mazec("render . -o - --paper a5 --hide marks --sort difficulty").ok().bytes;
    assert_eq!(texts(&Document::load_mem(&bytes).unwrap()), ["1 1. easy", "2 2. hard", "3 3. none"]);
    folder.mazec("render b.maze -o b.png --sort difficulty").fails(2, "--paper");
}

#[test]
fn an_icon_above_a_slanted_opening_costs_the_maze_no_width() {
    let width = |source: &str| {
        image::load_from_memory(&render("--format png --cell 40", source).ok().bytes).unwrap().width()
    };
    let honeycomb = mazec("new --board hex --size 8x8 --thin --openings --seed 1", "").ok().out
        + "style { show = arrows }\n";
    assert_eq!(width(&format!("{honeycomb}icon start \"A\"\nicon goal \"B\"")), width(&honeycomb));
}

#[test]
fn the_example_booklets_have_eight_pages_and_no_transparency() {
    for folder in ["animals", "logic"] {
        let flags = format!("render examples/{folder} -o - --paper a5 --cover Mazes --rules --answers");
        let made = run(command(&flags).current_dir(project()), "").ok();
        let booklet = Document::load_mem(&made.bytes).unwrap();
        let is_clear = |it: &lopdf::Object| {
            let entries = it.as_dict().or(it.as_stream().map(|stream| &stream.dict));
            entries.is_ok_and(|it| it.has(b"ca") || it.has(b"CA") || it.has(b"SMask"))
        };
        assert_eq!(
            (booklet.get_pages().len(), &*made.err, booklet.objects.values().any(is_clear)),
            (8, "", false)
        );
    }
}
