//! The threads that keep analysis off the message loop.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, RequestId};

use super::output::{self};
use crate::lsp::output::Outgoing;

/// As much as the main thread has, since the parser recurses.
const STACK: usize = 8 << 20;

pub fn spawner() -> thread::Builder {
    thread::Builder::new().stack_size(STACK)
}

struct Pending {
    uri: String,
    cancel: Arc<AtomicBool>,
}

/// Whoever takes a request out answers it, so it is answered once.
#[derive(Clone, Default)]
struct Unanswered(Arc<Mutex<HashMap<RequestId, Pending>>>);

impl Unanswered {
    fn lock(&self) -> MutexGuard<'_, HashMap<RequestId, Pending>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, id: RequestId, reply: Outgoing) {
        let pending = self.lock().remove(&id);
        if let Some(pending) = pending {
            pending.cancel.store(true, Ordering::Relaxed);
            output::respond(id, reply);
        }
    }
}

#[derive(Default)]
pub struct Workers {
    threads: Vec<JoinHandle<()>>,
    unanswered: Unanswered,
}

impl Workers {
    pub fn spawn(&mut self, work: impl FnOnce() + Send + 'static) {
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.extend(spawner().spawn(work));
    }

    /// `cancel` is what stops `work`.
    pub fn answer(
        &mut self,
        id: RequestId,
        uri: String,
        cancel: Arc<AtomicBool>,
        work: impl FnOnce() -> Outgoing + Send + 'static,
    ) {
        self.unanswered.lock().insert(id.clone(), Pending { uri, cancel });
        let unanswered = self.unanswered.clone();
        self.spawn(move || {
            // A bug in one feature must not cost the author the others.
            let reply = catch_unwind(AssertUnwindSafe(work));
            unanswered.answer(
                id,
                reply.unwrap_or_else(|_| Err((ErrorCode::InternalError, "mazec has a bug".to_owned()))),
            );
        });
    }

    pub fn cancel(&self, id: RequestId) {
        self.unanswered.answer(id, Err((ErrorCode::RequestCanceled, "the request was cancelled".to_owned())));
    }

    /// The requests about a document stop searching, and answer with what they have.
    pub fn hurry(&self, uri: &str) {
        let unanswered = self.unanswered.lock();
        let about_it = unanswered.values().filter(|pending| pending.uri == uri);
        for pending in about_it {
            pending.cancel.store(true, Ordering::Relaxed);
        }
    }

    pub fn wait(&self, at_most: Duration) {
        let deadline = Instant::now() + at_most;
        while Instant::now() < deadline && !self.threads.iter().all(JoinHandle::is_finished) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}
