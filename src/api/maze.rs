use std::sync::Arc;

use super::{CellKind, Conversion, Error, ErrorKind, Move, PictureOptions, Rendering, Walker};
use crate::driver::convert;
use crate::engine::measure::{Measure, Measurement, Surveyor};
use crate::engine::solve::Outcome;
use crate::language::convert::{Converted, Target, TextLayout};
use crate::model::board::{Position, Tiling, Wrap};
use crate::model::problem::Feature;
use crate::model::puzzle::Style;
use crate::model::rules::Cost;
use crate::render::{self, ColorDepth, Scene, Subject, Terminal};

/// A compiled puzzle and its answer. A clone is cheap, and shares whatever has been worked out.
#[derive(Clone, Debug)]
pub struct Maze {
    outcome: Arc<Outcome>,
}

impl Maze {
    pub(crate) fn new(outcome: Outcome) -> Self {
        Self { outcome: outcome.into() }
    }

    /// The name of the `puzzle` block, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.outcome.puzzle.name.as_deref()
    }

    /// The puzzle's title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.outcome.puzzle.title.as_deref()
    }

    /// The paragraph that is drawn under the title.
    pub fn caption(&self) -> Option<&str> {
        self.outcome.puzzle.caption.as_deref()
    }

    /// The maze's height in cells, or in rooms if its walls are thin.
    pub fn rows(&self) -> usize {
        self.outcome.problem().board.geometry.level_rows()
    }

    /// The number of `level` blocks, if there are any.
    pub fn levels(&self) -> Option<usize> {
        let geometry = self.outcome.problem().board.geometry;
        geometry.has_levels().then(|| geometry.levels())
    }

    /// The shape of the cells.
    pub fn tiling(&self) -> Tiling {
        self.outcome.problem().board.geometry.tiling()
    }

    /// Which of the maze's opposite sides are joined.
    pub fn wrap(&self) -> Wrap {
        self.outcome.problem().board.geometry.wrap()
    }

    /// The maze's width in cells, or in rooms if its walls are thin.
    pub fn cols(&self) -> usize {
        self.outcome.problem().board.geometry.cols
    }

    /// Where the route begins. With several starts and no route, that is the first of them.
    pub fn start(&self) -> Position {
        self.outcome.problem().board.geometry.position(self.outcome.start())
    }

    /// Where a route may begin, in reading order.
    pub fn starts(&self) -> impl Iterator<Item = Position> {
        let problem = self.outcome.problem();
        problem.start_cells().map(|start| problem.board.geometry.position(start))
    }

    /// Where a route may end, in reading order. There are none if it may end anywhere.
    pub fn goals(&self) -> impl Iterator<Item = Position> {
        let problem = self.outcome.problem();
        problem.goals.iter().map(|&goal| problem.board.geometry.position(goal))
    }

    /// Every cell or room, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let geometry = self.outcome.problem().board.geometry;
        geometry.cells().map(move |place| geometry.position(place))
    }

    /// What stands at a position, unless that is off the grid.
    pub fn cell(&self, position: Position) -> Option<CellKind<'_>> {
        let problem = self.outcome.problem();
        let cell = problem.board.geometry.cell(position)?;
        Some(match problem.rules.feature(cell) {
            Some(Feature::Key { lock }) => CellKind::Key(&problem.rules.locks[lock].name),
            Some(Feature::Door { lock }) => CellKind::Door(&problem.rules.locks[lock].name),
            Some(Feature::Portal { twin, .. }) => CellKind::Portal(problem.board.geometry.position(twin)),
            Some(Feature::Bridge { top }) => CellKind::Bridge(top),
            Some(Feature::OneWay(ways)) => Move::one_or_several(ways, CellKind::OneWay, CellKind::Arrows),
            None if problem.board.stairs.as_ref().is_some_and(|stairs| stairs.contains(cell)) => {
                CellKind::Stairs
            }
            None if problem.board.is_floor(cell) => CellKind::Floor,
            None if self.outcome.walls().contains(problem.board.geometry.spot(cell)) => CellKind::Wall,
            None => CellKind::Outside,
        })
    }

    /// Rows of `true` for wall. A thin wall has a place there just as a room does, and levels lie one below another.
    pub fn walls(&self) -> Vec<Vec<bool>> {
        self.outcome.problem().board.wall_rows()
    }

    /// This puzzle alone in another notation, as [`convert`](crate::convert()) writes a whole file.
    ///
    /// # Errors
    ///
    /// If the notation cannot hold its board, a `.maze` file would not be the same puzzle, or a level is past a limit.
    pub fn convert(&self, target: Target) -> Result<Conversion, Error> {
        let converted = convert(std::slice::from_ref(&*self.outcome), target, &TextLayout::default(), false);
        let Converted { text, warnings } =
            converted.map_err(|cause| Error::new(ErrorKind::Unconvertible, cause))?;
        Ok(Conversion { text, warnings: warnings.iter().map(ToString::to_string).collect() })
    }

    /// Whether a thin wall closes that side of a room. A maze of blocks has none.
    pub fn has_thin_wall(&self, room: Position, side: &Move) -> bool {
        let problem = self.outcome.problem();
        let side = problem.board.geometry.cell(room).zip(side.step(&problem.rules.repertoire));
        side.and_then(|(room, step)| problem.board.wall_on_side(room, step))
            .is_some_and(|wall| !problem.board.is_outside(wall))
    }

    /// The least cost of coming to a position from the start, if it can be reached.
    ///
    /// # Errors
    ///
    /// If the search passes its budget. The first call works out all the distances.
    pub fn distance(&self, position: Position) -> Result<Option<Cost>, Error> {
        let distances = self.outcome.distances().map_err(Error::gave_up)?;
        Ok(self.outcome.problem().board.geometry.cell(position).and_then(|cell| distances.at(cell)))
    }

    /// A number about the puzzle, such as how many cheapest routes it has.
    ///
    /// # Errors
    ///
    /// If working it out passes the budget.
    pub fn measure(&self, measure: &Measure) -> Result<Measurement, Error> {
        measure.of(&self.outcome).map_err(Error::gave_up)
    }

    /// The value of the source's `measure` statement of this name, if it has one.
    ///
    /// # Errors
    ///
    /// If working it out passes the budget, overflows or divides by zero.
    pub fn own_measure(&self, name: &str) -> Result<Option<i128>, Error> {
        Surveyor::measure(&self.outcome, name).map_err(Error::gave_up)
    }

    /// A walker that stands on the start.
    pub fn walker(&self) -> Walker<'_> {
        Walker::new(self.outcome.problem(), self.outcome.start())
    }

    /// The names of the puzzle's `figure` blocks.
    pub fn figures(&self) -> impl Iterator<Item = &str> {
        self.outcome.puzzle.figures.names()
    }

    /// The moves of the shortest route.
    pub fn route_moves(&self) -> Option<Vec<Move>> {
        Some(self.outcome.route()?.legs().map(|leg| Move::of_leg(leg, self.outcome.problem())).collect())
    }

    /// The length of the shortest route, if there is a route.
    pub fn steps(&self) -> Option<usize> {
        Some(self.outcome.route()?.steps().len())
    }

    /// What the answer costs, if there is a route. Where costs differ, the answer is the cheapest.
    pub fn cost(&self) -> Option<Cost> {
        Some(self.outcome.route()?.cost())
    }

    /// The shortest route as a move log, such as `DDRR`.
    pub fn moves(&self) -> Option<String> {
        Some(self.outcome.route()?.spelled(self.outcome.problem()))
    }

    /// The cells of the shortest route, from the start to the goal. Under `play` there are none.
    ///
    /// ```
    /// let route = mazec::compile("0 1\n0 0")?[0].route().unwrap();
    /// let cells: Vec<_> = route.iter().map(ToString::to_string).collect();
    /// assert_eq!(cells, ["(0, 0)", "(1, 0)", "(1, 1)"]);
    /// # Ok::<(), mazec::Error>(())
    /// ```
    pub fn route(&self) -> Option<Vec<Position>> {
        let problem = Some(self.outcome.problem()).filter(|problem| problem.has_walker())?;
        Some(self.outcome.route()?.cells().map(|cell| problem.board.geometry.position(cell)).collect())
    }

    /// Whether there is exactly one shortest route.
    pub fn is_unique(&self) -> bool {
        self.outcome.is_unique()
    }

    /// The maze as lines of `*` for wall and a blank for anything else.
    pub fn map(&self) -> String {
        let mut map = Vec::new();
        render::text::map(&self.outcome, &mut map).expect("writing to memory succeeds");
        String::from_utf8(map).expect("a map is ASCII")
    }

    /// The display for a terminal, with ANSI colours if `color` is set.
    ///
    /// ```
    /// let display = mazec::compile("S.G")?[0].display(false)?;
    /// assert!(display.starts_with("S━→━G"));
    /// # Ok::<(), mazec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If its `style` asks for distances that are past the limit on states.
    pub fn display(&self, color: bool) -> Result<String, Error> {
        let scene = Scene::new(&self.outcome, None, &Style::default()).map_err(Error::undrawable)?;
        let depth = if color { ColorDepth::Full } else { ColorDepth::None };
        let terminal = Terminal { columns: usize::MAX, depth, is_ascii: false };
        Ok(terminal.display(&scene).map_err(Error::undrawable)?.0)
    }

    /// The bytes of a picture file.
    ///
    /// ```
    /// use mazec::{Format, Layer, PictureOptions};
    ///
    /// let mut options = PictureOptions::default();
    /// options.format = Format::Svg;
    /// options.hide.push(Layer::Route);
    /// let svg = mazec::compile("S.G")?[0].picture(&options)?;
    /// assert!(svg.starts_with(b"<svg"));
    /// # Ok::<(), mazec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the figure does not exist, a setting is invalid, or the picture is past a limit on its size.
    pub fn picture(&self, options: &PictureOptions) -> Result<Vec<u8>, Error> {
        Ok(self.render(options)?.bytes)
    }

    /// The same picture, with its warnings.
    ///
    /// # Errors
    ///
    /// As for [`picture`](Self::picture).
    pub fn render(&self, options: &PictureOptions) -> Result<Rendering, Error> {
        let (style, fonts) = (options.style()?, options.fonts()?);
        Rendering::of(options.job(&style, &fonts).picture(self.subject(options)))
    }

    pub(super) fn subject<'a>(&'a self, options: &'a PictureOptions) -> Subject<'a> {
        Subject { outcome: &self.outcome, figure: options.figure.as_deref() }
    }
}
