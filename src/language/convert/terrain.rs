//! A grid with terrain keeps its symbols and its legend, since rules may name them.

use indexmap::IndexSet;

use super::{DrawnGrid, boards};
use crate::model::board::Cell;
use crate::model::problem::{Terrain, TerrainKind};
use crate::model::puzzle::{Puzzle, WrittenEntry};
use crate::model::rules::Role;

/// Chooses what each kind of cell is written as.
struct Symbols<'a> {
    puzzle: &'a Puzzle,
    terrain: &'a Terrain,
    /// The roles of the marks that are no longer ends, as after `--start` or `goal none`.
    stale: Vec<Role>,
    /// Blanks separate the cells here, so a blank cell needs another symbol.
    blank: String,
    /// For a stale mark that has nothing else to it.
    floor: String,
    /// For a hexagon that its row did not reach, where one must be written.
    undrawn: String,
    /// For a board whose legend has stairs, though no cell is one.
    stairs: String,
}

pub fn with_written_symbols(puzzle: &Puzzle, terrain: &Terrain) -> DrawnGrid {
    let (problem, geometry) = (&puzzle.problem, puzzle.problem.board.geometry);
    let with_role = |role| geometry.cells().filter(move |&place| terrain.at(place).role == role);
    let marks_start = with_role(Role::Start).eq(problem.own_starts());
    let marks_goals = problem.own_goals().all(|goal| terrain.at(goal).role == Role::Goal)
        && with_role(Role::Goal).all(|mark| problem.goals.binary_search(&mark).is_ok());
    let stale = [(!marks_start).then_some(Role::Start), (!marks_goals).then_some(Role::Goal)];
    let symbols = Symbols::new(puzzle, terrain, stale.into_iter().flatten().collect());
    let of_kinds: Vec<_> = terrain.kinds().iter().map(|kind| symbols.of_kind(kind)).collect();
    let symbol = |place: Cell| {
        let is_undrawn = terrain.at(place).role != Role::Wall && problem.board.is_outside(place);
        if is_undrawn { &symbols.undrawn } else { of_kinds[terrain.index(place)] }
    };

    let widest = terrain.drawn_kinds().iter().map(|kind| kind.symbol.chars().count()).max().unwrap_or(1);
    let row = |row| {
        let cells = (0..geometry.cols).map(|col| format!("{:>widest$}", symbol(Cell::new(row, col))));
        let line = super::rows::row(cells, " ");
        // One cell alone could be taken for several packed ones.
        if geometry.cols == 1 && widest > 1 { format!("[{line}],") } else { line }
    };
    let levels = match geometry.has_thin_walls() || !geometry.is_drawn_as_grid() {
        true => boards::levels(&problem.board, &|place| Some(symbol(place).to_owned())),
        false => vec![(0..geometry.rows).map(row).collect()],
    };
    let is_written = |wanted: &str| levels.iter().flatten().any(|line| line.contains(wanted));
    let rules = puzzle.declarations.rules.iter().map(|(_, rule)| symbols.without_blanks(rule)).collect();
    DrawnGrid { legend: symbols.legend(is_written), rules, levels, marks_start, marks_goals }
}

impl<'a> Symbols<'a> {
    fn new(puzzle: &'a Puzzle, terrain: &'a Terrain, stale: Vec<Role>) -> Self {
        let tested = puzzle.problem.rules.program.tested_symbols();
        let is_free = |symbol: &char| {
            let mut named =
                terrain.drawn_kinds().iter().map(|kind| kind.symbol.as_str()).chain(tested.clone());
            !named.any(|name| name.parse() == Ok(*symbol))
                && !puzzle.declarations.legend.iter().any(|entry| entry.symbols.contains(symbol))
        };
        let mut spare = ('一'..).filter(is_free);
        let mut choose =
            |usual: &str| usual.chars().find(is_free).or_else(|| spare.next()).unwrap_or_default();
        let [blank, floor, undrawn, stairs] = ["._·", "◦", "∅", "≡"].map(|usual| choose(usual).to_string());
        let mut symbols = Self { puzzle, terrain, stale, blank, floor, undrawn, stairs };
        let is_plain_floor = |kind: &&TerrainKind| kind.role == Role::Floor && symbols.is_bare(kind);
        let plain =
            terrain.drawn_kinds().iter().find(is_plain_floor).map(|kind| symbols.of_kind(kind).to_owned());
        let has_blanks =
            symbols.is_tested(" ") || terrain.drawn_kinds().iter().any(|kind| kind.symbol == " ");
        if let Some(floor) = plain.or_else(|| (!has_blanks).then(|| symbols.blank.clone())) {
            symbols.floor = floor;
        }
        symbols
    }

    fn is_tested(&self, symbol: &str) -> bool {
        self.puzzle.problem.rules.program.tested_symbols().any(|tested| tested == symbol)
    }

    /// Whether nothing tells a kind from others of its role.
    fn is_bare(&self, kind: &TerrainKind) -> bool {
        kind.is_plain() && !self.is_tested(&kind.symbol)
    }

    fn of_kind<'k>(&'k self, kind: &'k TerrainKind) -> &'k str {
        if self.stale.contains(&kind.role) && self.is_bare(kind) {
            &self.floor
        } else if kind.symbol == " " {
            &self.blank
        } else {
            &kind.symbol
        }
    }

    fn without_blanks(&self, declaration: &str) -> String {
        declaration.replace("\" \"", &format!("\"{}\"", self.blank))
    }

    /// `is_written` says whether the rows have a symbol.
    fn legend(&self, is_written: impl Fn(&str) -> bool) -> Vec<String> {
        let entries = &self.puzzle.declarations.legend;
        let mut legend = IndexSet::new();
        let has_own_blank = entries.iter().any(|entry| entry.symbols == (' '..=' '));
        if self.blank != "." && !has_own_blank && (is_written(&self.blank) || self.is_tested(" ")) {
            legend.insert(format!("{} = floor", self.blank));
        }
        let is_drawn = |symbol: &str| self.terrain.drawn_kinds().iter().any(|kind| kind.symbol == symbol);
        if self.floor != self.blank && !is_drawn(&self.floor) && is_written(&self.floor) {
            legend.insert(format!("{} = floor", self.floor));
        }
        if is_written(&self.undrawn) {
            legend.insert(format!("{} = outside", self.undrawn));
        }
        if self.puzzle.problem.board.stairs.as_ref().is_some_and(|stairs| stairs.iter().next().is_none()) {
            legend.insert(format!("{} = stairs", self.stairs));
        }
        for kind in self.terrain.drawn_kinds().iter().filter(|kind| self.stale.contains(&kind.role)) {
            let is_default = |symbol: char| !entries.iter().any(|entry| entry.symbols.contains(&symbol));
            if !self.is_bare(kind) && kind.symbol.parse().is_ok_and(is_default) {
                legend.insert(format!("{} = floor", kind.symbol));
            }
        }
        legend.extend(entries.iter().filter_map(|entry| self.entry(entry)));
        legend.into_iter().collect()
    }

    /// The entry of a stale mark makes it floor, and is left out if nothing needs it.
    fn entry(&self, entry: &WrittenEntry) -> Option<String> {
        let text = self.without_blanks(&entry.text);
        if !self.stale.contains(&entry.role) {
            return Some(text);
        }
        let tests_symbols = self.puzzle.problem.rules.program.tested_symbols().next().is_some();
        let (symbols, meaning) = text.rsplit_once('=').filter(|_| entry.is_terrain || tests_symbols)?;
        Some(format!("{symbols}= floor{}", meaning.trim_start().trim_start_matches(char::is_alphabetic)))
    }
}
