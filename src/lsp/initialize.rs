//! What a client says of itself in the parameters of `initialize`.

use serde_json::Value;

use crate::base::limits;
use crate::editor::Client;
use crate::engine::budget::Budget;

pub fn client(params: &Value) -> Client {
    let features = &params["capabilities"]["textDocument"];
    let workspace = &params["capabilities"]["workspace"];
    let hover_formats = features["hover"]["contentFormat"].as_array();
    Client {
        code_action_literals: features["codeAction"]["codeActionLiteralSupport"].is_object(),
        nested_symbols: features["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
        prepares_renames: features["rename"]["prepareSupport"] == true,
        refreshes_tokens: workspace["semanticTokens"]["refreshSupport"] == true,
        refreshes_hints: workspace["inlayHint"]["refreshSupport"] == true,
        watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
        markdown_hover: hover_formats.is_some_and(|formats| formats.iter().any(|it| it == "markdown")),
    }
}

/// The limits that a client sets on each search.
#[derive(Clone, Copy, Default)]
pub struct SearchLimits {
    states: Option<usize>,
    mebibytes: Option<u64>,
}

impl SearchLimits {
    pub fn new(params: &Value) -> Self {
        let limit = |name| params["initializationOptions"][name].as_u64();
        Self {
            states: limit("maxStates").and_then(|states| states.try_into().ok()),
            mebibytes: limit("maxMemory"),
        }
    }

    /// Each budget has a flag of its own to cancel it.
    pub fn budget(self) -> Budget {
        let memory = self.mebibytes.map(|mebibytes| mebibytes.saturating_mul(1 << 20));
        Budget { states: self.states.unwrap_or(limits::EDITOR_STATES), memory, ..Budget::default() }
    }
}
