//! What the editor says that it understands, and what it allows.

#[derive(Clone, Copy, Default)]
pub struct Client {
    /// Without these, a code action could only name a command, and the server has none.
    pub code_action_literals: bool,
    pub nested_symbols: bool,
    pub markdown_hover: bool,
    pub prepares_renames: bool,
    /// Whether it can be told to ask for the semantic tokens again, and for the inlay hints.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub refreshes_tokens: bool,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub refreshes_hints: bool,
    /// Whether it can be asked to tell of changes on disk.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub watches_files: bool,
}

impl Client {
    pub fn playground() -> Self {
        Self { code_action_literals: true, ..Self::default() }
    }
}
