use super::{Error, PictureOptions};
use crate::maze::{Position, Style, spell};
use crate::render::{self, ColorDepth, Picture, Scene, Terminal, Typeface};
use crate::solve::Outcome;

/// A compiled puzzle and its answer.
#[derive(Debug)]
pub struct Maze {
    outcome: Outcome,
}

impl Maze {
    pub(crate) fn new(outcome: Outcome) -> Self {
        Self { outcome }
    }

    /// The name of its `puzzle` block, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.outcome.puzzle.name.as_deref()
    }

    /// Its caption.
    pub fn title(&self) -> Option<&str> {
        self.outcome.puzzle.title.as_deref()
    }

    /// Its height in cells, or in rooms if its walls are thin.
    pub fn rows(&self) -> usize {
        self.outcome.grid().geometry.rows
    }

    /// Its width in cells, or in rooms if its walls are thin.
    pub fn cols(&self) -> usize {
        self.outcome.grid().geometry.cols
    }

    /// The length of the shortest route, if there is a route.
    pub fn steps(&self) -> Option<usize> {
        Some(self.outcome.route()?.steps().len())
    }

    /// The shortest route as a move log, such as `DDRR`.
    pub fn moves(&self) -> Option<String> {
        Some(spell(self.outcome.route()?.steps()))
    }

    /// The cells of the shortest route, from the start to the goal.
    ///
    /// ```
    /// let route = mazec::compile("0 1\n0 0")?[0].route().unwrap();
    /// let cells: Vec<_> = route.iter().map(ToString::to_string).collect();
    /// assert_eq!(cells, ["(0, 0)", "(1, 0)", "(1, 1)"]);
    /// # Ok::<(), mazec::Error>(())
    /// ```
    pub fn route(&self) -> Option<Vec<Position>> {
        let grid = self.outcome.grid();
        Some(self.outcome.route()?.cells().map(|cell| grid.geometry.position(cell)).collect())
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
    /// assert!(display.starts_with("S → G"));
    /// # Ok::<(), mazec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If its `style` asks for distances that are past the limit on states.
    pub fn display(&self, color: bool) -> Result<String, Error> {
        let scene = Scene::new(&self.outcome, None, &Style::default()).map_err(Error::other)?;
        let terminal =
            Terminal { columns: usize::MAX, depth: if color { ColorDepth::Full } else { ColorDepth::None } };
        terminal.display(&scene).map_err(Error::other)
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
    /// If the figure does not exist, or the picture is past a limit on its size.
    pub fn picture(&self, options: &PictureOptions) -> Result<Vec<u8>, Error> {
        let scene = Scene::for_picture(&self.outcome, options.figure.as_deref(), &options.style())
            .map_err(Error::other)?;
        let typeface = Typeface::embedded();
        let mut file = Vec::new();
        Picture::plan(scene, options.format, None, &typeface)
            .map_err(Error::other)?
            .write(&mut file)
            .map_err(Error::other)?;
        Ok(file)
    }
}
