//! The language server: one file a feature. It calls the same analysis as `mazec check`.

mod client;
mod completion;
mod diagnostics;
mod document;
mod hover;
mod outline;
mod positions;
mod preview;
mod server;
mod tokens;

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Receiver};

use lsp_server::Message;

use self::server::{Flow, Server};

/// Serves until the client leaves. Returns whether it asked for a shutdown first, as it should.
pub fn serve() -> io::Result<bool> {
    let incoming = read_ahead();
    let mut server = Server::new(io::stdout().lock());
    let mut waiting = VecDeque::new();
    loop {
        // Checking only when no message waits means that, of many quick edits, only the latest is checked.
        waiting.extend(incoming.try_iter());
        if waiting.is_empty() {
            server.publish_diagnostics()?;
            waiting.extend(incoming.recv());
        }
        let Some(message) = waiting.pop_front() else { return Ok(server.is_shut_down()) };
        match message {
            Ok(message) => {
                if server.handle(message)? == Flow::Exit {
                    return Ok(server.is_shut_down());
                }
            }
            Err(fault) => server.refuse(&fault)?,
        }
    }
}

/// `lsp-server`'s own reader stops at a malformed message, and does not read ahead.
fn read_ahead() -> Receiver<io::Result<Message>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        loop {
            match Message::read(&mut io::stdin().lock()).transpose() {
                Some(Err(error)) if error.kind() != ErrorKind::InvalidData => return,
                Some(read) => sender.send(read).unwrap_or(()),
                None => return,
            }
        }
    });
    receiver
}
