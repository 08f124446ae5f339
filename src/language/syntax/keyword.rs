use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

/// The word that begins a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Keyword {
    Title,
    Caption,
    Grid,
    Walk,
    Moves,
    Rebuild,
    Bumps,
    Legend,
    Start,
    Goal,
    Origin,
    Prefer,
    Expect,
    Allow,
    Diagonals,
    Rules,
    Use,
    Style,
    Label,
    Shade,
    Icon,
    Word,
    Fill,
    Figure,
    Puzzle,
    Layout,
    Board,
    Wrap,
    Level,
}

impl Keyword {
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// The keyword that another word for the same thing stands for.
    pub fn for_synonym(word: &str) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "moves" | "path" | "route" | "log" | "directions" => Self::Walk,
            "floor" | "layer" | "storey" => Self::Level,
            "maze" | "map" => Self::Grid,
            "begin" | "entrance" | "source" => Self::Start,
            "end" | "exit" | "finish" | "target" => Self::Goal,
            "assert" | "check" | "require" => Self::Expect,
            "name" => Self::Title,
            "import" | "include" | "using" => Self::Use,
            _ => return None,
        })
    }

    /// How it is written, for advice.
    pub fn usage(self) -> String {
        let (word, example) = (self.word(), self.example());
        match self {
            Self::Start | Self::Goal => format!("`{word} (row, column)`, as in `{example}`"),
            Self::Label | Self::Shade => format!("`{example}`, where a cell is `(row, column)`"),
            Self::Use => format!("`{example}` for a rule set, or `use \"rules.maze\"` for a file"),
            Self::Diagonals | Self::Wrap => format!("`{word}` alone, or `{example}`"),
            _ => format!("`{example}`"),
        }
    }

    pub fn opens_block(self) -> bool {
        matches!(
            self,
            Self::Grid
                | Self::Level
                | Self::Walk
                | Self::Moves
                | Self::Fill
                | Self::Legend
                | Self::Rules
                | Self::Style
                | Self::Figure
                | Self::Puzzle
                | Self::Layout
        )
    }

    /// Whether the statement may stand outside `puzzle` blocks and apply to all of them.
    pub fn is_shareable(self) -> bool {
        matches!(
            self,
            Self::Board
                | Self::Moves
                | Self::Rebuild
                | Self::Bumps
                | Self::Caption
                | Self::Wrap
                | Self::Legend
                | Self::Origin
                | Self::Prefer
                | Self::Diagonals
                | Self::Rules
                | Self::Use
                | Self::Style
                | Self::Icon
                | Self::Word
                | Self::Figure
                | Self::Allow
                | Self::Layout
        )
    }

    pub fn belongs_in_figure(self) -> bool {
        matches!(
            self,
            Self::Title
                | Self::Caption
                | Self::Walk
                | Self::Style
                | Self::Label
                | Self::Shade
                | Self::Icon
                | Self::Word
        )
    }

    /// Whether a mistake in the statement could change the shortest route.
    pub fn affects_answer(self) -> bool {
        matches!(
            self,
            Self::Grid
                | Self::Level
                | Self::Board
                | Self::Wrap
                | Self::Legend
                | Self::Start
                | Self::Goal
                | Self::Origin
                | Self::Prefer
                | Self::Diagonals
                | Self::Rules
                | Self::Use
                | Self::Rebuild
        )
    }

    pub fn example(self) -> &'static str {
        match self {
            Self::Title => "title \"The courtyard\"",
            Self::Caption => "caption \"Find the way out.\"",
            Self::Use => "use sokoban",
            Self::Moves => "moves { W = forward, L = turn left, R = turn right }",
            Self::Rebuild => "rebuild thin",
            Self::Bumps => "bumps",
            Self::Grid => "grid { S..G }",
            Self::Walk => "walk { U4 L4 (DR)2 }",
            Self::Legend => "legend { W = wall, A = start }",
            Self::Start => "start (0, 2)",
            Self::Goal => "goal (4, 4)",
            Self::Origin => "origin 1",
            Self::Prefer => "prefer R D L U",
            Self::Expect => "expect steps 8",
            Self::Allow => "allow guessed-endpoint",
            Self::Diagonals => "diagonals cut-corners",
            Self::Rules => "rules { counter fuel = 50; set fuel = fuel - 1 }",
            Self::Style => "style { theme = print, route = #d33 }",
            Self::Label => "label (0, 2) \"A\"",
            Self::Icon => "icon start \"🐭\"",
            Self::Word => "word goal \"cheese\"",
            Self::Fill => "fill { S = 1, G = 1, # = 10..18 }",
            Self::Shade => "shade (1, 0)..(2, 3) gold",
            Self::Figure => "figure question { style { hide = route } }",
            Self::Board => "board hex",
            Self::Wrap => "wrap across",
            Self::Level => "level { S..G }",
            Self::Layout => "layout { cases rows cols grid }",
            Self::Puzzle => "puzzle first { grid { S.G } }",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Title => "The heading of displays and pictures.",
            Self::Caption => "A paragraph that is drawn under the title, such as the rules for a reader.",
            Self::Grid => "The maze, one row a line. The shortest route through it is the answer.",
            Self::Walk => {
                "A move log. Alone, the maze is rebuilt from it; beside a grid, it is replayed from the start."
            }
            Self::Legend => {
                "What the grid's symbols mean: `wall`, `floor`, `start`, `goal`, `key`, `door`, `portal`, `oneway`, `stairs` or `outside`, with any name, a piece after `with`, `cost` and `value`."
            }
            Self::Start => {
                "The cell where the route begins, as `(row, column)`. `start several` allows more than one, and `start edge` and `start anywhere` make many cells starts."
            }
            Self::Goal => {
                "A cell where the route may end; the nearest wins. `goal keys` asks for every key first, and `goal edge` and `goal anywhere` make many cells goals. With `goal none`, no route is looked for."
            }
            Self::Origin => "Whether rows and columns count from 0 or from 1.",
            Self::Prefer => "The order of moves that breaks ties between shortest routes.",
            Self::Expect => {
                "A claim checked on every run: a measure such as `steps` with its value, or `moves`, `unique`, `solvable`, `unsolvable`, `connected`, `arrives`, `shortest` or `doors`."
            }
            Self::Allow => "Silences one warning, named by its code.",
            Self::Diagonals => {
                "Allows diagonal steps between two open cells, or past walls with `cut-corners`."
            }
            Self::Rules => "What a move costs, when it is forbidden, and what the walker carries.",
            Self::Use => {
                "Applies a rule set by its name, or the statements of a file, as in `use \"rules.maze\"`."
            }
            Self::Moves => {
                "What the words of a `walk` mean: a direction, `forward`, `backward`, `turn left`, `turn right`, `turn back` or `nothing`."
            }
            Self::Rebuild => "Whether a lone walk gives a maze with `thin` walls or one of `blocks`.",
            Self::Bumps => "A move of the walk that cannot be made is skipped, and the walker stays.",
            Self::Style => "The theme, sizes, layers and colours of pictures.",
            Self::Label => "Text drawn in a cell.",
            Self::Icon => {
                "A picture file, or a short text such as an emoji, to draw for a mark, a key, a piece, the walls or a name of the legend."
            }
            Self::Word => "Your own text for one of the words that mazec draws.",
            Self::Fill => {
                "How many cells get each symbol, when `mazec new --with` invents puzzles that meet this file's claims."
            }
            Self::Shade => "A colour for a cell or a rectangle of cells.",
            Self::Figure => {
                "One more picture of the same puzzle, with its own `title`, `walk`, `style`, `label` and `shade`."
            }
            Self::Layout => {
                "What a judge's input holds, in order: `cases`, `rows`, `cols`, `side`, `start`, `goal`, `grid`, and names for other numbers."
            }
            Self::Board => "The shape of the cells: `square`, `hex`, `triangle` or `round`.",
            Self::Wrap => {
                "Joins opposite sides of a square board: `wrap across`, `wrap down`, or `wrap` for both."
            }
            Self::Level => {
                "One level of a maze that has several, written like a `grid`. The lowest comes first."
            }
            Self::Puzzle => "One of several named puzzles in a file.",
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn no_example_is_faulty() {
        let grid = format!("grid {{\n{}}}", ".....\n".repeat(5));
        for keyword in Keyword::iter() {
            let source = match keyword {
                Keyword::Grid
                | Keyword::Fill
                | Keyword::Level
                | Keyword::Walk
                | Keyword::Puzzle
                | Keyword::Layout => keyword.example().to_owned(),
                Keyword::Rebuild => format!("walk {{ R }}\n{}", keyword.example()),
                _ => format!("{grid}\n{}", keyword.example()),
            };
            assert!(crate::compile(&source).is_ok(), "{source}");
        }
    }
}
