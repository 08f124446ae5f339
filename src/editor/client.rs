//! What the editor says that it understands, and what it allows.

use serde_json::Value;

use crate::Budget;

#[derive(Clone, Copy, Default)]
pub struct Client {
    /// Without these, a code action could only name a command, and the server has none.
    pub code_action_literals: bool,
    pub nested_symbols: bool,
    pub markdown_hover: bool,
    max_states: Option<usize>,
    max_mebibytes: Option<u64>,
}

impl Client {
    /// Reads the parameters of `initialize`.
    pub fn new(params: &Value) -> Self {
        let features = &params["capabilities"]["textDocument"];
        let hover_formats = features["hover"]["contentFormat"].as_array();
        let limit = |name| params["initializationOptions"][name].as_u64();
        Self {
            max_states: limit("maxStates").and_then(|states| states.try_into().ok()),
            max_mebibytes: limit("maxMemory"),
            code_action_literals: features["codeAction"]["codeActionLiteralSupport"].is_object(),
            nested_symbols: features["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            markdown_hover: hover_formats.is_some_and(|formats| formats.iter().any(|it| it == "markdown")),
        }
    }

    pub fn playground() -> Self {
        Self { code_action_literals: true, ..Self::default() }
    }

    /// With a flag of its own.
    pub fn budget(self) -> Budget {
        let usual = Budget::default();
        let memory = self.max_mebibytes.map(|mebibytes| mebibytes.saturating_mul(1 << 20));
        Budget { states: self.max_states.unwrap_or(usual.states), memory, ..usual }
    }
}
