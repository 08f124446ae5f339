//! `cargo bench`: mazec against its peers, as whole processes. `docs/speed.md` has the method.
//!
//! Words after `--` pick sections by name.

mod beside;
mod declared;
mod editing;
mod expert;
mod measure;
mod nine;
mod pathfinding_peer;
mod pieces;
mod sections;
mod workloads;

use std::path::Path;

use measure::Bench;

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    if let [peer, algorithm, file] = &words[..]
        && peer == pathfinding_peer::COMMAND
    {
        return pathfinding_peer::run(algorithm, Path::new(file));
    }
    let bench = Bench::new();
    let sections: [(_, fn(&Bench)); 18] = [
        ("grids", sections::grids),
        ("reading", sections::reading),
        ("libraries", sections::libraries),
        ("walks", sections::walks),
        ("picture", sections::picture),
        ("boards", sections::boards),
        ("small", sections::small),
        ("editing", editing::section),
        ("rules", declared::section),
        ("beside", beside::section),
        ("mixtures", beside::mixtures),
        ("expert", expert::section),
        ("pieces", pieces::section),
        ("measures", nine::measures),
        ("idle", nine::idle_rule),
        ("failing", nine::failing),
        ("inventing", sections::inventing),
        ("scaling", sections::scaling),
    ];
    for (name, section) in sections {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            section(&bench);
        }
    }
}
