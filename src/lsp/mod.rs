//! The language server: the protocol and the threads around `editor`. It may use all but `cli`.

mod checking;
mod initialize;
mod output;
mod server;
mod workers;

use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Receiver};

use lsp_server::Message;

use self::server::{Flow, Server};

/// Serves until the client leaves. Returns whether it asked for a shutdown first, as it should.
pub fn serve() -> bool {
    let incoming = read_ahead();
    let mut server = Server::default();
    loop {
        // Checking only when no message waits means that, of many quick edits, only the latest is checked.
        let next = incoming.try_recv().or_else(|_| {
            server.check();
            incoming.recv()
        });
        match next.map(|read| read.map(|message| server.handle(message))) {
            Ok(Ok(Flow::Continue)) => {}
            Ok(Err(fault)) => {
                output::refuse(&fault);
                server.miss_message();
            }
            Ok(Ok(Flow::Exit)) | Err(_) => return server.finish(),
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
