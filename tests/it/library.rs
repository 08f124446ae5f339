//! What a game or a site generator needs from the API.

use mazec::{Blocked, CellKind, Format, Ink, Layer, Move, Options, PictureOptions, Position, Target};

use crate::support::only;

const VAULT: &str =
    "origin 1\nlegend { k = key gold, D = door gold, P = portal, > = oneway right }\ngrid {\nPkS>D\n#P##G\n}";

fn at(row: usize, col: usize) -> Position {
    Position::new(row, col)
}

#[test]
fn cells_ends_and_distances() {
    let maze = only(VAULT);
    assert_eq!((maze.start(), maze.goals().collect::<Vec<_>>()), (at(1, 3), vec![at(2, 5)]));
    let kinds: Vec<_> = maze.positions().take(6).map(|position| maze.cell(position).unwrap()).collect();
    let (portal, arrow) = (CellKind::Portal(at(2, 2)), CellKind::OneWay(Move::Right));
    assert_eq!(
        kinds,
        [portal, CellKind::Key("gold"), CellKind::Floor, arrow, CellKind::Door("gold"), CellKind::Wall]
    );
    let distance = |position| maze.distance(position).unwrap().map(|cost| cost.rounded_down());
    assert_eq!([at(2, 5), at(2, 1), at(0, 0)].map(distance), [Some(5), None, None]);
    assert_eq!(only("R").cell(at(0, 0)), Some(CellKind::Outside));

    let rooms = only("+-+-+\n|S G|\n+-+-+");
    assert_eq!([Move::Left, Move::Right].map(|side| rooms.has_thin_wall(at(0, 0), &side)), [true, false]);
}

#[test]
fn a_walker_follows_the_route_and_says_what_stops_it() {
    let maze = only(VAULT);
    let mut hasty = maze.walker();
    let tried = [Move::Up, Move::Down, Move::Jump, Move::Right, Move::Left, Move::Right]
        .map(|next| hasty.step(&next).err());
    let (arrow, door) = (Blocked::OneWay(Move::Right), Blocked::Door("gold".to_owned()));
    assert_eq!(
        tried,
        [Some(Blocked::Edge), Some(Blocked::Wall), Some(Blocked::NoSuchMove), None, Some(arrow), Some(door)]
    );

    let (mut walker, moves) = (maze.walker(), maze.route_moves().unwrap());
    let visited: Vec<_> = moves.iter().map(|next| walker.step(next).unwrap()).collect();
    assert_eq!(visited, maze.route().unwrap()[1..]);
    assert_eq!(moves.iter().map(Move::to_string).collect::<String>(), maze.moves().unwrap());
    assert!(walker.has_arrived() && walker.keys().eq(["gold"]) && walker.cost().to_string() == "5");
}

#[test]
fn a_puzzle_whose_claim_fails_can_be_drawn_with_every_setting() {
    let inspection = mazec::inspect("grid { S.. }\nexpect steps 3\nfigure plain { }", &Options::default());
    assert_eq!(
        inspection.diagnostics.iter().map(|it| it.code()).collect::<Vec<_>>(),
        ["guessed-endpoint", "wrong-steps"]
    );
    assert!(inspection.error.is_some() && inspection.mazes[0].figures().eq(["plain"]));

    let mut options = PictureOptions::default();
    (options.format, options.width, options.dpi) = (Format::Svg, Some(300), Some(100));
    options.colors.push((Ink::Route, "#123456".to_owned()));
    let svg = String::from_utf8(inspection.mazes[0].picture(&options).unwrap()).unwrap();
    assert!(svg.contains("width=\"3.0000in\"") && svg.contains("#123456"));
    options.colors.push((Ink::Wall, "plaid".to_owned()));
    assert_eq!(inspection.mazes[0].picture(&options).unwrap_err().to_string(), "`plaid` is not a colour");

    options = PictureOptions::default();
    (options.cell, options.show) = (Some(2), vec![Layer::Axes]);
    assert!(inspection.mazes[0].render(&options).unwrap().warnings[0].contains("`axes`"));
    assert!(mazec::inspect("S?G", &Options::default()).mazes.is_empty());
}

#[test]
fn diagnostics_give_their_labels_and_fixes() {
    let source = "title \"é\"\r\ngrid { S█G }";
    let diagnostic = mazec::check(source).remove(0);
    let labels: Vec<_> = diagnostic
        .labels()
        .map(|it| (it.start().line, it.start().column, it.end().column, &source[it.span()]))
        .collect();
    assert_eq!(labels, [(2, 9, 10, "█"), (2, 8, 9, "S"), (2, 10, 11, "G")]);
    let fix = diagnostic.fix().unwrap();
    assert!(!fix.is_safe() && fix.apply("").is_none());
    assert_eq!(fix.apply(source).unwrap(), source.replace('█', "."));
}

#[test]
fn miette_draws_every_fault_under_the_file_name() {
    let error = mazec::compile("grid { S?G }\norigin 2").unwrap_err().in_file("a.maze");
    let mut report = String::new();
    let handler = miette::GraphicalReportHandler::new_themed(miette::GraphicalTheme::none());
    handler.render_report(&mut report, &error).unwrap();
    assert!(report.contains("[a.maze:1:9]") && report.contains("[a.maze:2:8]"), "{report}");
    assert_eq!(error.to_string(), "unknown symbol `?` in the grid");
}

#[test]
fn a_layout_and_a_with_file_read_a_judges_input() {
    let mut options = Options::default();
    options.set_with_file("stars.maze", "legend { * = wall }");
    options.set_layout("cases rows cols grid");
    let mazes = mazec::compile_with("2\n1 3\nS.G\n2 3\nS*G\n...\n", &options).unwrap();
    assert_eq!(mazes.iter().map(|maze| maze.steps()).collect::<Vec<_>>(), [Some(2), Some(4)]);
}

#[test]
fn a_fault_in_a_with_file_is_located_there() {
    let mut options = Options::default();
    options.set_with_file("extra.maze", "// A comment that is longer than the source.\n\norigin 7");
    let error = mazec::compile_with("S.G", &options).unwrap_err();
    let label = error.diagnostics()[0].labels().next().unwrap();
    assert_eq!((label.file(), label.start().line), (Some("extra.maze"), 3));
    assert!(error.to_string().contains("extra.maze:3"), "{error}");
}

#[test]
fn settings_are_read_as_a_style_block_and_fields_go_on_top() {
    let maze = &mazec::compile("S.G").unwrap()[0];
    let picture = |settings: &str, cell| {
        let mut options = PictureOptions::default();
        (options.settings, options.cell) = (settings.to_owned(), cell);
        maze.picture(&options)
    };
    assert_eq!(picture("cell = 30", None).unwrap(), picture("cell = 50", Some(30)).unwrap());
    assert_ne!(picture("cell = 30", None).unwrap(), picture("", None).unwrap());
    assert!(picture("cel = 30", None).unwrap_err().to_string().contains("cel"));
}

#[test]
fn sheets_books_conversions_and_recipes_refuse_what_cannot_be_made() {
    let (options, two) = (PictureOptions::default(), "puzzle a { grid { S.G } }\npuzzle b { grid { SG } }");
    let mut pages = mazec::BookOptions::default();
    pages.paper = "huge".to_owned();
    let recipe = |change: fn(&mut mazec::Recipe)| {
        let mut recipe = mazec::Recipe::default();
        recipe.size = Some((9, 9));
        change(&mut recipe);
        mazec::generate(&recipe).err()
    };
    let converted = |file: &str| {
        mazec::convert(file.as_bytes(), &Options::default(), mazec::Target::C, &Default::default()).err()
    };
    for (error, cause) in [
        (mazec::sheet(&[], 2, &options).err(), "there are 0"),
        (mazec::book(&mazec::compile(two).unwrap(), &pages, &options).err(), "no size of paper"),
        (converted(two), "holds one puzzle"),
        (converted("S?G"), "unknown"),
        (recipe(|it| it.count = Some(0)), "from 1 to"),
        (recipe(|it| it.loops = 101), "percentage"),
        (recipe(|it| (it.count, it.last_size) = (Some(3), Some((5, 20)))), "must both rise"),
        (recipe(|it| it.size = None), "size"),
    ] {
        let message = error.unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_error_has_a_kind_and_may_have_a_source() {
    use mazec::ErrorKind;
    let kind = |source: &str, change: fn(&mut mazec::Options)| {
        let mut options = mazec::Options::default();
        change(&mut options);
        mazec::compile_with(source, &options).unwrap_err().kind()
    };
    assert_eq!(kind("S#G", |_| ()), ErrorKind::Source);
    assert_eq!(kind("S.G", |options| options.puzzle = Some("other".into())), ErrorKind::Options);
    assert_eq!(
        kind("legend { k = key }\ngrid { Sk..G }", |options| options.budget.states = 2),
        ErrorKind::Limit
    );

    let (maze, mut picture) = (mazec::compile("S.G").unwrap()[0].clone(), mazec::PictureOptions::default());
    picture.font = Some(b"no font".to_vec());
    let error = maze.picture(&picture).unwrap_err();
    assert_eq!((error.kind(), std::error::Error::source(&error).is_some()), (ErrorKind::Font, true));
    (picture.font, picture.figure) = (None, Some("none".into()));
    assert_eq!(maze.picture(&picture).unwrap_err().kind(), ErrorKind::Options);
}

#[test]
fn a_written_maze_has_no_claim_that_it_fails() {
    let maze = &mazec::compile("walk { RRDD }\nexpect floor 5\nexpect steps 4").unwrap()[0];
    let written = maze.convert(Target::Maze).unwrap();
    assert!(written.warnings[0].contains("`expect floor 5` is not carried over"), "{:?}", written.warnings);
    let level: serde_json::Value = serde_json::from_str(&maze.convert(Target::Level).unwrap().text).unwrap();
    for source in [&written.text, level["source"].as_str().unwrap()] {
        assert!(source.contains("expect steps 4"));
        assert_eq!(mazec::compile(source).unwrap()[0].steps(), Some(4));
    }
}
