//! What the playground needs before its first picture, and no more. It speaks Typst's plugin protocol too.

#![cfg(target_family = "wasm")]

use std::cell::RefCell;

use mazec::plugin::Playground;
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

thread_local! {
    static PLAYGROUND: RefCell<Playground> = RefCell::new(Playground::new([
        include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
        include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
    ]));
}

#[wasm_func]
fn playground(request: &[u8], source: &[u8]) -> Result<Vec<u8>, String> {
    PLAYGROUND.with_borrow_mut(|playground| playground.answer(request, source))
}
