use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::render::RenderError;

/// The exit status. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine = 0,
    /// A file has errors.
    Faulty = 1,
    /// Wrong usage, or a file that cannot be opened or written.
    Usage = 2,
}

/// Why a command, or its work on one file, ends early.
#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    /// Missing when there is nothing more to say.
    pub message: Option<String>,
}

impl Status {
    pub fn into_result(self) -> Result<(), Failure> {
        if self == Self::Fine { Ok(()) } else { Err(Failure::reported(self)) }
    }
}

impl Failure {
    pub fn reported(status: Status) -> Self {
        Self { status, message: None }
    }

    pub fn usage(message: impl Display) -> Self {
        Self { status: Status::Usage, message: Some(message.to_string()) }
    }

    pub fn file(action: &str, path: &Path, cause: impl Display) -> Self {
        Self::usage(format!("cannot {action} `{}`: {cause}", path.display()))
    }

    /// Says which file or picture the message is about.
    pub fn about(self, subject: impl Display) -> Self {
        Self { message: self.message.map(|message| format!("{subject}: {message}")), ..self }
    }
}

/// An error on standard output. A reader that has seen enough, like `head`, is no fault.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::reported(Status::Fine)
        } else {
            Self::usage(format!("cannot write the output: {error}"))
        }
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        Self {
            status: if error.is_usage() { Status::Usage } else { Status::Faulty },
            message: Some(error.to_string()),
        }
    }
}
