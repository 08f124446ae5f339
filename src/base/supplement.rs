//! A text that a caller adds to a source, or that a source uses.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Supplement {
    pub role: SupplementRole,
    /// What diagnostics call it.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SupplementRole {
    /// Statements for every puzzle.
    Shared,
    /// A move log, in place of every puzzle's own.
    Walk,
    /// The words of a layout, in place of any statement's.
    Layout,
    /// A `use` statement for each rule set that the caller names.
    Sets,
    /// What a `use` statement names.
    Used,
    /// The same, if its name does not end in `.maze`. It may hold secrets, so no diagnostic quotes it.
    UsedUnseen,
}

impl SupplementRole {
    /// Whether the caller gives it as statements for every puzzle.
    pub fn has_statements(self) -> bool {
        matches!(self, Self::Shared | Self::Sets)
    }
}
