//! How a command ends when it cannot do its work.

use std::io;
use std::process::ExitCode;

use whodunit_format::{Exit, Problem};
use whodunit_messages::{Message, message};

use crate::output::print_note;
use crate::output::style::ERROR;

/// Why a command stopped.
#[derive(Debug)]
pub(crate) enum Failure {
    /// What the user must fix, and the exit status.
    Messages(Vec<Message>, Exit),
    /// An error of the operating system or the database, in its own words.
    System(io::Error),
}

impl Failure {
    pub(crate) fn new(message: Message) -> Self {
        Self::Messages(vec![message], Exit::BadInput)
    }

    /// For a request that was built from arguments, where the problem's JSON pointer would mean nothing.
    pub(crate) fn without_pointer(problem: Problem) -> Self {
        let exit = problem.class().exit();
        let several: Vec<_> = problem.errors.iter().map(|error| error.message.clone()).collect();
        Self::Messages(if several.is_empty() { vec![problem.into_fields().message] } else { several }, exit)
    }

    /// Prints the failure, and returns the exit status.
    pub(crate) fn report(self) -> ExitCode {
        let prefix = format!("{ERROR}error:{ERROR:#} ");
        match self {
            Self::Messages(messages, exit) => {
                let prefix = if exit == Exit::Negative { "" } else { &prefix };
                messages.iter().for_each(|message| print_note(prefix, message));
                exit.into()
            }
            // Whoever read the output has seen enough, which is no error.
            Self::System(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::System(error) => {
                print_note(&prefix, error);
                Exit::BadInput.into()
            }
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::without_pointer(match (problem.pointer.clone(), problem.line) {
            (Some(pointer), None) => problem.wrap(|problem| message!("cli-at-pointer", problem, pointer)),
            _ => problem,
        })
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
