//! The command that runs the server.

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, crate::Failure> {
        match self {}
    }
}
