//! A file with a `fill`, which is an order for puzzles and not one itself.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::scope::Scope;
use super::{Claim, Context, messages};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::host;
use crate::language::import::grid::{Cells, DecodedGrid};
use crate::language::import::terrain;
use crate::language::legend::messages::backward_range;
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::{Entries, FillEntry, Keyword, Kind, Statement};
use crate::model::board::{Board, Tiling, Wrap};
use crate::model::puzzle::{Icon, WrittenClaim, quoted};

/// In the grid of an order, the symbol of a cell that is to be filled.
pub const UNFILLED: &str = "?";
/// What a template has for floor if the legend has no plain floor left, and for what is outside.
const OWN_FLOOR: char = '◦';
pub const OUTSIDE: &str = "∅";

#[derive(Debug)]
pub struct Order {
    /// Its statements, apart from the `fill` and any grid.
    pub statements: String,
    /// The same with its claims and its artwork, and with nothing added, for puzzles that keep its `use` lines.
    pub as_written: String,
    /// The statements that say how to draw a puzzle, with those of the files that it uses.
    pub artwork: Vec<String>,
    /// The symbols that have a count.
    pub counted: Vec<(String, RangeInclusive<usize>)>,
    /// The symbols that share all the other cells.
    pub rest: Vec<String>,
    pub floor: String,
    /// The statements that give the symbols of mazec's own choosing their meanings, each with its symbol.
    pub added: Vec<(String, String)>,
    /// The symbols among these that are walls, or outside.
    pub solid: Vec<String>,
    /// Its grid, with the symbol of each cell in reading order.
    pub grid: Option<(Board, Vec<String>)>,
    pub tiling: Option<Tiling>,
    pub wrap: Option<Wrap>,
    pub claims: Vec<(Claim, WrittenClaim)>,
    /// Whether a best route could come to a cell twice.
    pub has_states: bool,
}

impl Context<'_> {
    pub(super) fn read_order(
        &mut self,
        (head, fill): (Span, &Entries<FillEntry>),
        statements: &[Statement],
        mut scope: Scope,
    ) -> Option<Order> {
        self.check_without_grid(&scope);
        let (text, legend) = (self.text, &scope.legend);
        let plain_floor = ['.', '_', '-', '0'].into_iter().find(|&symbol| legend.is_plain_floor(symbol));
        let floor = plain_floor.unwrap_or(OWN_FLOOR).to_string();
        let (mut counted, mut rest, mut seen) = (Vec::new(), Vec::new(), Vec::<(String, Span)>::new());
        for entry in &fill.entries {
            let symbols =
                symbols(text, entry, legend).map_err(|fault| self.report.push(*fault)).unwrap_or_default();
            let repeated = seen.iter().find(|(symbol, _)| symbols.contains(symbol));
            self.report
                .extend(repeated.map(|(symbol, first)| messages::filled_twice(symbol, entry.span, *first)));
            seen.extend(symbols.iter().map(|symbol| (symbol.clone(), entry.span)));
            match entry.counts {
                Some([least, most]) if most.value < least.value => {
                    self.report.push(backward_range(text, least.span, most.span));
                }
                Some([least, most]) => {
                    counted.extend(symbols.into_iter().map(|symbol| (symbol, least.value..=most.value)));
                }
                None => rest.extend(symbols),
            }
            if seen.len() > limits::FILL_SYMBOLS {
                self.report.push(messages::too_many_fill_symbols(entry.span));
                return None;
            }
        }
        let meaning = |symbol: &str| {
            legend
                .meaning(symbol.parse().ok().or_else(|| legend.symbol_for(symbol))?)
                .filter(|_| legend.number(symbol).is_none())
        };
        let solid = seen
            .iter()
            .filter(|it| matches!(meaning(&it.0), Some(Meaning::Wall | Meaning::Outside)))
            .map(|it| it.0.clone())
            .collect();
        let has_states = scope.rule_lines().next().is_some() || legend.has_meaning(&Meaning::Key);
        let of_kinds = |is_wanted: fn(Keyword) -> bool| {
            statements
                .iter()
                .filter(move |it| it.keyword().is_some_and(is_wanted))
                .map(|it| text[it.span].to_owned())
        };
        let added =
            [Some((OUTSIDE.to_owned(), "outside")), plain_floor.is_none().then(|| (floor.clone(), "floor"))];
        let added: Vec<_> = added
            .into_iter()
            .flatten()
            .map(|(symbol, meaning)| (format!("legend {{ {symbol} = {meaning} }}"), symbol))
            .collect();
        let grid = self.template(head, &mut scope, &floor);
        (scope.trusted && grid.is_some() == scope.grid.is_some()).then(|| Order {
            statements: of_kinds(|it| {
                !matches!(it, Keyword::Fill | Keyword::Grid | Keyword::Level | Keyword::Expect)
                    && (it == Keyword::Measure || !is_artwork(it))
            })
            .chain(added.iter().map(|it| it.0.clone()))
            .collect::<Vec<_>>()
            .join("\n"),
            as_written: of_kinds(|it| !matches!(it, Keyword::Fill | Keyword::Grid | Keyword::Level))
                .map(|it| it + "\n")
                .collect(),
            artwork: self.artwork_statements(statements, &scope),
            rest: if rest.is_empty() { vec![floor.clone()] } else { rest },
            added,
            counted,
            floor,
            solid,
            grid,
            tiling: scope.board.map(|board| board.0),
            wrap: scope.wrap.map(|wrap| wrap.0),
            claims: scope.claims.iter().map(|claim| (claim.clone(), claim.written(text))).collect(),
            has_states,
        })
    }

    fn artwork_statements(&self, statements: &[Statement], scope: &Scope) -> Vec<String> {
        let mut found = Vec::new();
        find_artwork(statements, Path::new(""), scope, &mut Vec::new(), &mut found);
        // A used file may name what this puzzle lacks, but a puzzle that stands alone may not.
        let lacking = self.lacking_names(scope);
        found.retain(|(statement, _)| !lacking.iter().any(|&name| statement.span.covers(name)));
        let written = |(statement, folder): (&Statement, PathBuf)| match &statement.kind {
            Kind::Icon(_, file) | Kind::Backdrop(file) if Icon::names_file(&file.value) => {
                let before = &self.text[Span::new(statement.span.start, file.span.start)];
                format!("{before}{}", quoted(&host::name_of(&folder.join(&file.value))))
            }
            _ => self.text[statement.span].to_owned(),
        };
        found.into_iter().map(written).collect()
    }

    fn template(&mut self, head: Span, scope: &mut Scope, floor: &str) -> Option<(Board, Vec<String>)> {
        scope.legend.overlay(&Legend::from_caller(&format!("{UNFILLED}=floor")).expect("the entry is sound"));
        self.make_blanks_outside(scope);
        let DecodedGrid { drawing, cells } = self.read_board(scope.grid.as_ref()?, scope);
        let Cells { geometry, floor: open, undrawn, .. } = cells.filter(|cells| cells.sound)?;
        let (terrain, mut board) =
            (terrain::read(self.text, &drawing, geometry, &scope.legend), Board::new(geometry, open));
        let mut outside = undrawn.unwrap_or_else(|| geometry.no_cells());
        let blanks = geometry.cells().filter(|&cell| terrain.at(cell).symbol == " ");
        for cell in blanks.filter(|_| scope.legend.meaning(' ') == Some(&Meaning::Outside)) {
            outside.insert(cell);
        }
        board.set_outside(&outside);
        let symbol = |cell| {
            match &*terrain.at(cell).symbol {
                _ if outside.contains(cell) => OUTSIDE,
                " " | "" => floor,
                symbol => symbol,
            }
            .to_owned()
        };
        let symbols: Vec<_> = geometry.cells().map(symbol).collect();
        if !symbols.iter().any(|symbol| symbol == UNFILLED) {
            self.report.push(messages::nothing_to_fill(scope.anchor, head));
        }
        Some((board, symbols))
    }
}

/// Adds each statement with the folder of its file. Those of used files come first, so that a file's own win.
fn find_artwork<'t>(
    statements: &'t [Statement],
    folder: &Path,
    scope: &Scope<'t>,
    visited: &mut Vec<Span>,
    found: &mut Vec<(&'t Statement, PathBuf)>,
) {
    for statement in statements {
        if let Kind::Use(name) = &statement.kind
            && let Some(&Ok((part, used))) = scope.uses.and_then(|uses| uses.get(&statement.span))
            && !visited.contains(&part)
        {
            visited.push(part);
            find_artwork(used, folder.join(&name.value).parent().unwrap_or(folder), scope, visited, found);
        }
    }
    let own = statements.iter().filter(|statement| statement.keyword().is_some_and(is_artwork));
    found.extend(own.map(|statement| (statement, folder.to_owned())));
}

/// Whether a statement is copied into the puzzles as it is written.
fn is_artwork(keyword: Keyword) -> bool {
    matches!(
        keyword,
        Keyword::Style
            | Keyword::Label
            | Keyword::Shade
            | Keyword::Outline
            | Keyword::Arrow
            | Keyword::Note
            | Keyword::Figure
            | Keyword::Icon
            | Keyword::Backdrop
            | Keyword::Word
            | Keyword::Measure
    )
}

/// The symbols of an entry, each of which the legend must know.
fn symbols(text: &str, entry: &FillEntry, legend: &Legend) -> Result<Vec<String>, Box<Diagnostic>> {
    let (first, last) = (&entry.first, entry.last.as_ref().unwrap_or(&entry.first));
    let (span, most) = (first.span.to(last.span), limits::FILL_SYMBOLS + 1);
    let symbols: Vec<_> = match (
        [first, last].map(|end| end.value.parse::<i64>()),
        [first, last].map(|end| end.value.parse::<char>()),
    ) {
        _ if entry.last.is_none() => vec![first.value.clone()],
        ([Ok(first), Ok(last)], _) => (first..=last).take(most).map(|number| number.to_string()).collect(),
        (_, [Ok(first), Ok(last)]) => (first..=last).take(most).map(String::from).collect(),
        _ => return Err(messages::unknown_fill_symbol(span, &text[span]).into()),
    };
    let is_known = |symbol: &&String| {
        legend.incomplete
            || legend.number(symbol).is_some()
            || legend.symbol_for(symbol).is_some()
            || symbol.parse().is_ok_and(|it| it != ' ' && legend.defines(it))
    };
    let is_shape = |symbol: &&String| {
        let index =
            symbol.parse().ok().or_else(|| legend.symbol_for(symbol)).and_then(|it| legend.index_of(it));
        index.is_some_and(|index| legend.entry(index).is_shape)
    };
    if let Some(shape) = symbols.iter().find(is_shape) {
        return Err(messages::shape_in_fill(span, shape).into());
    }
    match symbols.iter().find(|symbol| !is_known(symbol)) {
        _ if symbols.is_empty() => Err(backward_range(text, first.span, last.span).into()),
        Some(unknown) => Err(messages::unknown_fill_symbol(span, unknown).into()),
        None => Ok(symbols),
    }
}
