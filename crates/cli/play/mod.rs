//! The commands for advice, the board, and games between bots.

mod advise;
mod board;
mod tournament;

use std::process::ExitCode;

use crate::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Say what to ask, or which card to show
    Advise(Box<advise::Advise>),
    /// List where a roll can take a pawn
    Reach(board::Reach),
    /// Draw the built-in floor plans
    Boards(board::Boards),
    /// Let bots play many games, and count their wins
    Arena(tournament::Arena),
    /// Print the positions of seeded games as lines for `check`
    Simulate(tournament::Simulate),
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
