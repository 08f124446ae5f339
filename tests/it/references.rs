//! Both evaluators against independent references, on seeded random input.

use std::collections::HashSet;

use pathfinding::prelude::{astar_bag, bfs_reach};
use proptest::prelude::*;

use crate::support::{only, seeded};

type Point = (i32, i32);
const WAYS: [(char, Point); 4] = [('D', (1, 0)), ('L', (0, -1)), ('R', (0, 1)), ('U', (-1, 0))];

fn beside((row, col): Point) -> [Point; 4] {
    WAYS.map(|(_, (down, right))| (row + down, col + right))
}

/// Every shortest route, from the `pathfinding` crate.
fn all_routes(rows: &[Vec<char>], start: Point) -> Vec<String> {
    let at = |(row, col): Point| {
        rows.get(row as usize).and_then(|row| row.get(col as usize)).copied().unwrap_or('#')
    };
    let next = |&cell: &Point| beside(cell).into_iter().filter(|&next| at(next) != '#').map(|next| (next, 1));
    let routes =
        astar_bag(&start, next, |_| 0, |&cell| at(cell) == 'G').into_iter().flat_map(|(routes, _)| routes);
    let letter = |pair: &[Point]| WAYS[beside(pair[0]).iter().position(|&next| next == pair[1]).unwrap()].0;
    routes.map(|cells| cells.windows(2).map(letter).collect()).collect()
}

/// The rebuilding rule, word for word, on sets.
fn rebuilt(moves: &str) -> String {
    let mut floor = vec![(0, 0)];
    for letter in moves.chars() {
        floor.push(beside(floor[floor.len() - 1])[WAYS.iter().position(|way| way.0 == letter).unwrap()]);
    }
    let walls: HashSet<_> =
        floor.iter().flat_map(|&cell| beside(cell)).filter(|cell| !floor.contains(cell)).collect();
    let extent = |part: fn(&Point) -> i32| {
        walls.iter().map(part).min().unwrap()..=walls.iter().map(part).max().unwrap()
    };
    let (rows, cols) = (extent(|cell| cell.0), extent(|cell| cell.1));
    let is_near = |&(row, col): &Point| {
        (rows.start() - 1..=rows.end() + 1).contains(&row)
            && (cols.start() - 1..=cols.end() + 1).contains(&col)
    };
    let around =
        |&cell: &Point| beside(cell).into_iter().filter(|next| is_near(next) && !walls.contains(next));
    let outside: HashSet<_> = bfs_reach((rows.start() - 1, cols.start() - 1), around).collect();
    let symbol = |cell| if floor.contains(&cell) || outside.contains(&cell) { ' ' } else { '*' };
    rows.clone()
        .map(|row| {
            cols.clone().map(|col| symbol((row, col))).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
}

fn grid() -> impl Strategy<Value = (Vec<Vec<char>>, Point)> {
    (1..10_usize, 2..12_usize).prop_flat_map(|(rows, cols)| {
        let symbol = prop_oneof![30 => Just('.'), 11 => Just('#'), 1 => Just('G')];
        (prop::collection::vec(symbol, rows * cols), 0..rows * cols, 1..rows * cols).prop_map(
            move |(mut cells, start, offset)| {
                cells[start] = 'S';
                cells[(start + offset) % (rows * cols)] = 'G';
                (
                    cells.chunks(cols).map(<[char]>::to_vec).collect(),
                    ((start / cols) as i32, (start % cols) as i32),
                )
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn routes_agree_with_pathfinding((rows, start) in grid(), order in Just(['D', 'L', 'R', 'U']).prop_shuffle()) {
        let routes = all_routes(&rows, start);
        let first = routes.iter().min_by_key(|route| route.chars().map(|letter| order.iter().position(|&it| it == letter)).collect::<Vec<_>>());
        let lines: Vec<_> = rows.iter().map(String::from_iter).collect();
        let claim = if routes.is_empty() { "expect unsolvable" } else { "" };
        let maze = only(&format!("grid {{\n{}\n}}\nprefer {}\n{claim}", lines.join("\n"), String::from_iter(order)));
        prop_assert_eq!(maze.moves(), first.cloned());
        prop_assert_eq!(maze.is_unique(), routes.len() == 1);
    }

    #[test]
    fn the_hint_names_the_fewest_walls((rows, start) in grid()) {
        let at = |(row, col): Point| rows.get(row as usize).and_then(|row| row.get(col as usize)).copied();
        let next = |&cell: &Point| beside(cell).into_iter().filter_map(|next| Some((next, usize::from(at(next)? == '#'))));
        let (_, fewest) = pathfinding::prelude::dijkstra(&start, next, |&cell| at(cell) == Some('G')).unwrap();
        let lines: Vec<_> = rows.iter().map(String::from_iter).collect();
        let help = mazec::check(&lines.join("\n")).first().map(|diagnostic| diagnostic.help().to_owned());
        match fewest {
            0 => prop_assert_eq!(help, None),
            1 => prop_assert!(help.unwrap().starts_with("remove the wall")),
            _ => prop_assert!(help.unwrap().starts_with(&format!("remove {fewest} walls")), "{}", fewest),
        }
    }

    #[test]
    fn maps_agree_with_the_rule(legs in prop::collection::vec(("[DLRU]", prop_oneof![9 => 1..6_usize, 1 => 30..80_usize]), 1..24)) {
        let spelt: String = legs.iter().map(|(letter, count)| letter.repeat(*count)).collect();
        let counted: String = legs.iter().map(|(letter, count)| format!("{letter}{count} ")).collect();
        let expected = rebuilt(&spelt);
        prop_assert_eq!(&only(&spelt).map(), &expected);
        prop_assert_eq!(&only(&counted).map(), &expected);
    }
}
