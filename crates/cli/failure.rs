//! How a command ends when it cannot do its work.

use std::io;
use std::process::ExitCode;

use whodunit_format::{Exit, Problem};

use crate::output::style::ERROR;
use crate::output::tell;

/// Why a command stopped.
#[derive(Debug)]
pub(crate) enum Failure {
    /// What the user must put right, and the exit status that it leads to.
    Messages(Vec<String>, Exit),
    /// Whoever read the output has seen enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::Messages(vec![message.into()], Exit::BadInput)
    }

    /// A refusal of typed arguments, where a pointer into the request would mean nothing.
    pub(crate) fn without_place(problem: Problem) -> Self {
        let exit = problem.class().exit();
        let several = problem.errors.into_iter().map(|error| error.detail).collect::<Vec<_>>();
        Self::Messages(if several.is_empty() { vec![problem.detail] } else { several }, exit)
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self) -> ExitCode {
        let Self::Messages(messages, exit) = self else { return ExitCode::SUCCESS };
        let mark = if exit == Exit::Negative { String::new() } else { format!("{ERROR}error:{ERROR:#} ") };
        messages.iter().for_each(|message| tell(&mark, message));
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
