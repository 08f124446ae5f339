//! Every reader and every format, by Typst's plugin protocol: bytes in, bytes out.

#![cfg(target_family = "wasm")]

use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

#[wasm_func]
fn playground(request: &[u8], source: &[u8]) -> Result<Vec<u8>, String> {
    mazec::plugin::run_errand(request, source)
}

#[wasm_func]
fn typeset(request: &[u8], source: &[u8]) -> Result<Vec<u8>, String> {
    mazec::plugin::typeset(request, source)
}
