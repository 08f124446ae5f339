//! What a game or a site generator needs from the API.

use mazec::{Blocked, CellKind, Format, Ink, Layer, Move, Options, PictureOptions, Position};

use crate::support::only;

const VAULT: &str =
    "origin 1\nlegend { k = key gold, D = door gold, P = portal, > = oneway right }\ngrid {\nPkS>D\n#P##G\n}";

fn at(row: usize, col: usize) -> Position {
    Position { row, col }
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
