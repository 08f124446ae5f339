//! A game in the terminal: `cargo run --example game examples/dungeon.maze`.
//!
//! Type `w`, `a`, `s` and `d` to move, `j` to use a portal and `u` to undo, then Enter.

use std::error::Error;
use std::{env, fs, io};

use mazec::{CellKind, Maze, Move, Position, Walker};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a .maze file")?;
    let maze = mazec::compile(&fs::read_to_string(path)?).map_err(|error| error.to_string())?.remove(0);
    let (mut walker, mut history) = (maze.walker(), Vec::new());
    draw(&maze, &walker);
    for line in io::stdin().lines() {
        for key in line?.chars() {
            let before = walker.clone();
            match move_for(key).map(|next| walker.step(&next)) {
                Some(Ok(_)) => history.push(before),
                Some(Err(blocked)) => println!("{blocked}"),
                None if key == 'u' => walker = history.pop().unwrap_or(before),
                None => {}
            }
        }
        draw(&maze, &walker);
        if walker.has_arrived() {
            println!("You arrived in {} steps; the best is {}.", history.len(), maze.steps().unwrap_or(0));
            return Ok(());
        }
    }
    Err("you did not arrive".into())
}

fn move_for(key: char) -> Option<Move> {
    Some(match key {
        'w' => Move::Up,
        'a' => Move::Left,
        's' => Move::Down,
        'd' => Move::Right,
        'j' => Move::Jump,
        _ => return None,
    })
}

fn draw(maze: &Maze, walker: &Walker) {
    let symbols: Vec<_> = maze.positions().map(|position| symbol(maze, walker, position)).collect();
    for row in symbols.chunks(maze.cols()) {
        println!("{}", String::from_iter(row));
    }
    println!("keys: {}", walker.keys().collect::<Vec<_>>().join(", "));
}

fn symbol(maze: &Maze, walker: &Walker, position: Position) -> char {
    match maze.cell(position) {
        _ if position == walker.position() => '@',
        _ if maze.goals().any(|goal| goal == position) => 'G',
        Some(CellKind::Wall) => '#',
        Some(CellKind::Key(name)) if walker.keys().all(|held| held != name) => 'k',
        Some(CellKind::Door(_)) => 'D',
        Some(CellKind::Portal(_)) => 'O',
        Some(CellKind::OneWay(_)) => '!',
        _ => ' ',
    }
}
