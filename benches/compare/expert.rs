//! Small puzzles with many states, against `benches/peers/expert.cpp`.

use crate::invocation;
use crate::measure::Bench;
use crate::sections::{Race, header, printing_the_cost};
use crate::workloads::Grid;

const TANK: &str = "legend { p = floor pump }
rules { counter fuel = 200; set fuel = if to is pump then 200 else fuel - 1 }";
const CHARGES: &str = "rules { counter charges = 120; break; set charges = charges - 1 when to is wall }";

fn keys(maze: Grid) -> String {
    maze.with_gates(26).declared("legend { a..z = key, A..Z = door }\ngoal keys")
}

fn levers() -> String {
    let lever = |name: char| {
        format!(
            "legend {{ {name} = floor lever_{name}, {} = floor gate_{name} }}
rules {{ counter {name} = 0; set {name} = 1 - {name} when to is lever_{name}; wall when here is gate_{name} and {name} = 0 }}\n",
            name.to_ascii_uppercase()
        )
    };
    Grid::braided(81).with_gates(12).declared(&('a'..='l').map(lever).collect::<String>())
}

fn coins(count: usize) -> String {
    Grid::braided(41).with_marks(&vec![b'o'; count]).declared("use coins")
}

pub fn section(bench: &Bench) {
    type Make = fn() -> String;
    let puzzles: [(_, _, Make); 5] = [
        ("26 keys and their doors, 81²", "keys", || keys(Grid::perfect(81))),
        ("twelve levers with gates, 81² braided", "levers", levers),
        ("18 coins, 41² braided", "coins", || coins(18)),
        ("a tank of 200 and 60 pumps, 500², 20% walls", "tank", || {
            Grid::scattered(500, 20).with_marks(&[b'p'; 60]).declared(TANK)
        }),
        ("120 charges, 400², half walls", "charges", || {
            Grid::sprinkled(400, 400, &[(b'#', 50)]).declared(CHARGES)
        }),
    ];
    let (peer, mut race) = (bench.compiled("expert", &[]), Race::new(bench));
    for (description, name, source) in puzzles {
        let file = bench.file(description, &source());
        race.run(description, printing_the_cost(&file), invocation![&peer, name, &file]);
    }
    race.finish();

    header(&["with no peer", "ms", "MiB"]);
    for (description, source) in [
        ("26 coins, 41² braided", coins(26)),
        ("26 keys and their doors, 81² braided", keys(Grid::braided(81))),
    ] {
        let [ours] = bench.compare(&[printing_the_cost(&bench.file(description, &source))]);
        println!("| {description} | {:.0} | {:.0} |", ours.millis, ours.mebibytes);
    }
}
