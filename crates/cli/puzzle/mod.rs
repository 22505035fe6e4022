//! `whodunit puzzle`: mysteries, the code lock, the five-card trick and the corner race.

mod lock;
mod mystery;
mod practice;
mod race;
mod trick;

use std::process::ExitCode;

use crate::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Make a mystery puzzle, or solve a code lock, the five-card trick or the corner race
    Puzzle {
        #[command(subcommand)]
        puzzle: Puzzle,
        /// Print JSON
        #[arg(long, global = true)]
        json: bool,
    },
}

#[derive(clap::Subcommand)]
pub(crate) enum Puzzle {
    /// Make a short record with exactly one solution, to solve by hand
    Mystery(mystery::Arguments),
    /// Find a code from guesses and their answers (bulls and cows, Mastermind)
    Lock(lock::Arguments),
    /// Perform or practise Fitch Cheney's five-card trick
    Trick(trick::Arguments),
    /// Say who wins the race to the corner, and how
    Race(race::Arguments),
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let Self::Puzzle { puzzle, json } = self;
        match puzzle {
            Puzzle::Mystery(arguments) => arguments.run(json),
            Puzzle::Lock(arguments) => arguments.run(json),
            Puzzle::Trick(arguments) => arguments.run(json),
            Puzzle::Race(arguments) => arguments.run(json),
        }
    }
}
