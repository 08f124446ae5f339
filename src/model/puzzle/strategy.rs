use strum::{Display, EnumString, VariantNames};

/// A way to search a maze, as a lecture teaches it. The answer to a puzzle never depends on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Strategy {
    /// Expands the cell that was found first, whatever it cost.
    Bfs,
    /// Expands the first unvisited neighbour, and backs up when there is none.
    Dfs,
    /// Expands the cell with the lowest cost so far.
    Dijkstra,
    /// Expands the cell with the lowest cost so far plus estimate of the rest.
    Astar,
    /// Expands the cell with the lowest estimate of the rest.
    Greedy,
    /// Keeps its left hand on the wall.
    LeftHand,
    /// Keeps its right hand on the wall.
    RightHand,
}

impl Strategy {
    /// The simplest that finds a cheapest route.
    pub(crate) fn usual(rules: &crate::model::problem::Rules) -> Self {
        if rules.has_costs() { Self::Dijkstra } else { Self::Bfs }
    }

    pub(crate) fn estimates(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy)
    }

    pub(crate) fn follows_wall(self) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand)
    }
}
