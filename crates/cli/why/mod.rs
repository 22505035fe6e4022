//! The commands that explain and prove.

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, crate::Failure> {
        match self {}
    }
}
