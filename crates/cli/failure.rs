//! How a command ends when it cannot do its work.

use std::io::{self, Write};
use std::process::ExitCode;

use whodunit_api::{Exit, Problem, printable};

use crate::output::style::ERROR;

/// Why a command stopped.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Something that the user must put right, and the exit status that it leads to.
    Message(String, Exit),
    /// Whoever read the output has seen enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into(), Exit::BadInput)
    }

    /// A refusal of typed arguments, where a pointer into the request would mean nothing.
    pub(crate) fn without_place(problem: Problem) -> Self {
        let exit = problem.class().exit();
        Self::Message(problem.detail, exit)
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self) -> ExitCode {
        let Self::Message(message, exit) = self else { return ExitCode::SUCCESS };
        let mark = if exit == Exit::Negative { String::new() } else { format!("{ERROR}error:{ERROR:#} ") };
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(anstream::stderr(), "{mark}{}", printable(&message));
        exit.into()
    }
}

impl From<Problem> for Failure {
    fn from(mut problem: Problem) -> Self {
        if let (Some(pointer), None) = (&problem.pointer, problem.line) {
            problem.detail += &format!(" (at {pointer})");
        }
        Self::without_place(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::new(error.to_string())
        }
    }
}
