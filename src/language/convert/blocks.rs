//! Notations in which every wall is a cell.

use super::{Converted, written_floor};
use crate::engine::solve::Outcome;
use crate::language::convert::messages::{Loss, Unconvertible};
use crate::model::board::{Board, Cell, Geometry};
use crate::model::problem::Problem;

/// Whether a notation writes the start and the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    Unwritten,
    Written,
}

/// How a grid is written as a judge's input. The default is `#.SG`, with nothing between the cells.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TextLayout {
    /// The symbol of a wall.
    pub wall: char,
    /// The symbol of the floor.
    pub floor: char,
    /// The symbols of the start and the goal, if they are to be marked.
    pub marks: Option<[char; 2]>,
    /// What stands between cells: nothing, a blank, a tab, a comma or a semicolon.
    pub separator: String,
    /// Whether a first line gives the rows and the columns.
    pub header: bool,
}

impl Default for TextLayout {
    fn default() -> Self {
        Self { marks: Some(['S', 'G']), ..Self::unmarked('#', '.', "") }
    }
}

impl TextLayout {
    /// Refuses what could not be read back.
    pub(crate) fn check(&self) -> Result<(), Unconvertible> {
        let others = || [self.floor].into_iter().chain(self.marks.into_iter().flatten());
        let is_readable = matches!(self.separator.as_str(), "" | " " | "\t")
            || matches!(self.separator.trim_matches(' '), "," | ";" | "，");
        if others().chain([self.wall]).any(char::is_control) {
            Err(Unconvertible::ControlSymbol)
        } else if others().any(|symbol| symbol == self.wall) {
            Err(Unconvertible::WallSymbolShared)
        } else {
            is_readable.then_some(()).ok_or(Unconvertible::Separator)
        }
    }
    fn unmarked(wall: char, floor: char, separator: &str) -> Self {
        Self { wall, floor, marks: None, separator: separator.to_owned(), header: false }
    }
}

/// Each row of the lattice. What is outside a rebuilt maze is written as floor, and outside any other as wall.
fn rows<'a>(outcome: &'a Outcome, layout: &'a TextLayout) -> impl Iterator<Item = String> + 'a {
    let (problem, walls) = (outcome.problem(), outcome.walls());
    let geometry = problem.board.geometry;
    super::rows::of_lattice(walls, &layout.separator, move |spot| match layout.marks {
        _ if walls.contains(spot) || problem.board.is_outside(spot) => layout.wall,
        Some([start, _]) if spot == geometry.spot(problem.start) => start,
        Some([_, goal]) if geometry.cell_on(spot).is_some_and(|cell| problem.is_goal(cell)) => goal,
        _ => layout.floor,
    })
}

pub fn text(outcome: &Outcome, layout: &TextLayout) -> Converted {
    let (rows_count, cols) = outcome.problem().board.geometry.lattice_size();
    let header = layout.header.then(|| format!("{rows_count} {cols}"));
    let text = header.into_iter().chain(rows(outcome, layout)).map(|line| line + "\n").collect();
    Converted {
        text,
        warnings: warnings(outcome, if layout.marks.is_some() { Marks::Written } else { Marks::Unwritten }),
    }
}

pub fn c(outcome: &Outcome) -> Converted {
    let (height, width) = outcome.problem().board.geometry.lattice_size();
    let body: String =
        rows(outcome, &TextLayout::unmarked('1', '0', ", ")).map(|row| format!("    {{{row}}},\n")).collect();
    Converted {
        text: format!("int maze[{height}][{width}] = {{\n{body}}};\n"),
        warnings: warnings(outcome, Marks::Unwritten),
    }
}

pub fn json(outcome: &Outcome) -> Converted {
    let lines: Vec<_> =
        rows(outcome, &TextLayout::unmarked('1', '0', ", ")).map(|row| format!("  [{row}]")).collect();
    Converted {
        text: format!("[\n{}\n]\n", lines.join(",\n")),
        warnings: warnings(outcome, Marks::Unwritten),
    }
}

pub fn movingai(outcome: &Outcome) -> Converted {
    let (height, width) = outcome.problem().board.geometry.lattice_size();
    let body: String = rows(outcome, &TextLayout::unmarked('@', '.', "")).map(|row| row + "\n").collect();
    Converted {
        text: format!("type octile\nheight {height}\nwidth {width}\nmap\n{body}"),
        warnings: warnings(outcome, Marks::Unwritten),
    }
}

pub fn warnings(outcome: &Outcome, marks: Marks) -> Vec<Loss> {
    let problem = outcome.problem();
    let (rows, cols) = problem.board.geometry.lattice_size();
    let blocks = Geometry::blocks(rows, cols);
    let written = Problem::new(Board::new(blocks, written_floor(outcome)));
    let gaps = written.board.gaps(3);
    let as_block = |&cell: &Cell| blocks.nearest_cell(problem.board.geometry.spot(cell));
    let (start, goals) = (as_block(&problem.start), problem.goals.iter().map(as_block).collect::<Vec<_>>());
    let defaults = if gaps.len() == 2 { gaps } else { vec![written.start, written.goals[0]] };
    let are_kept = if marks == Marks::Written {
        !problem.is_goal(problem.start)
    } else {
        start == defaults[0] && goals == defaults[1..]
    };

    let lost = || (!are_kept).then_some(Loss::Ends { start, goals });
    let ends = if problem.has_ends() { lost() } else { Some(Loss::NoEnds) };
    problem
        .board
        .geometry
        .has_thin_walls()
        .then_some(Loss::WallsBecomeCells)
        .into_iter()
        .chain(ends.filter(|_| problem.has_walker()))
        .collect()
}
