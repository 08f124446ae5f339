//! The exceptions.

use pyo3::create_exception;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

create_exception!(mazec, Error, PyException, "A fault in a source, or something that cannot be done.");
create_exception!(mazec, Blocked, Error, "A move that a walker cannot make.");

pub fn raised(error: mazec::Error) -> PyErr {
    let first = error.diagnostics().iter().find(|it| it.severity() == mazec::Severity::Error);
    // A faulty argument has no place in the source.
    with_place(Error::new_err(error.to_string()), first.filter(|_| error.kind() != mazec::ErrorKind::Options))
}

/// Gives an exception the code, the line and the column of a diagnostic, or else `None` for each.
pub fn with_place(exception: PyErr, diagnostic: Option<&mazec::Diagnostic>) -> PyErr {
    let described = Python::attach(|py| {
        let value = exception.value(py);
        value.setattr("code", diagnostic.map(mazec::Diagnostic::code))?;
        value.setattr("line", diagnostic.map(|it| it.location().line))?;
        value.setattr("column", diagnostic.map(|it| it.location().column))
    });
    described.err().unwrap_or(exception)
}
