//! How a command ends when it cannot do its work.

use std::io::{self, Write};
use std::process::ExitCode;

use whodunit_api::{Problem, printable};

use crate::output::style::ERROR;

/// The exit status for a contradictory game, or a claim that is not proved.
pub(crate) const NEGATIVE: u8 = 1;
/// The exit status for bad input or usage.
pub(crate) const BAD_INPUT: u8 = 2;

/// Why a command stopped.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Something that the user must put right.
    Message(String),
    /// Whoever read the output has seen enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into())
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self) -> ExitCode {
        let Self::Message(message) = self else { return ExitCode::SUCCESS };
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(anstream::stderr(), "{ERROR}error:{ERROR:#} {}", printable(&message));
        ExitCode::from(BAD_INPUT)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        match problem.pointer {
            Some(pointer) if problem.line.is_none() => {
                Self::new(format!("{} (at {pointer})", problem.detail))
            }
            _ => Self::new(problem.detail),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(error.to_string()),
        }
    }
}
