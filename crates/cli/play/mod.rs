//! The commands that advise and play.

mod advise;
mod board;
mod series;

use std::process::ExitCode;

pub(crate) use self::series::Dealing;
use crate::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Say what to ask, or which card to show
    Advise(advise::Advise),
    /// List where a roll can take a pawn
    Reach(board::Reach),
    /// Draw the built-in floor plans
    Boards(board::Boards),
    /// Let bots play many games, and count their wins
    Arena(series::Arena),
    /// Print the positions of seeded games as lines for `check`
    Simulate(series::Simulate),
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        match self {
            Self::Advise(command) => command.run(),
            Self::Reach(command) => command.run(),
            Self::Boards(command) => command.run(),
            Self::Arena(command) => command.run(),
            Self::Simulate(command) => command.run(),
        }
    }
}
