//! The commands that generate questions for language models and grade their answers.

mod generate;
mod grade;

use std::process::ExitCode;

use crate::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print seeded questions for a language model, with prompts and answers, as lines for `check`
    Questions(generate::Questions),
    /// Grade a model's answers to those questions
    Grade(grade::Grade),
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        match self {
            Self::Questions(command) => command.run(),
            Self::Grade(command) => command.run(),
        }
    }
}
