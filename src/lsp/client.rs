//! What the editor says that it understands.

use serde_json::Value;

#[derive(Clone, Copy, Default)]
pub struct Client {
    /// Without these, a code action could only name a command, and the server has none.
    pub code_action_literals: bool,
    pub nested_symbols: bool,
    pub markdown_hover: bool,
}

impl Client {
    /// Reads the parameters of `initialize`.
    pub fn new(params: &Value) -> Self {
        let features = &params["capabilities"]["textDocument"];
        let hover_formats = features["hover"]["contentFormat"].as_array();
        Self {
            code_action_literals: features["codeAction"]["codeActionLiteralSupport"].is_object(),
            nested_symbols: features["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            markdown_hover: hover_formats.is_some_and(|formats| formats.iter().any(|it| it == "markdown")),
        }
    }
}
