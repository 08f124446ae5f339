//! Work that lets other Python threads run, and that Ctrl-C stops.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);
/// Work that does not heed `cancel`, such as drawing, is left to end by itself after this long.
const PATIENCE: Duration = Duration::from_secs(1);

/// Python handles signals only on its main thread, so the work goes to another one. It must heed `cancel`.
pub fn interruptibly<T: Send + 'static>(
    py: Python<'_>,
    cancel: &AtomicBool,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("mazec has failed"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Err(interruption) = Python::attach(|py| py.check_signals()) {
                cancel.store(true, Ordering::Relaxed);
                _ = receiver.recv_timeout(PATIENCE);
                cancel.store(false, Ordering::Relaxed);
                return Err(interruption);
            }
        }
    })
}
