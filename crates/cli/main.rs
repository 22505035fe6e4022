//! The `whodunit` command.

mod failure;
mod input;
mod output;
mod play;
mod puzzle;
mod serve;
mod why;

use std::process::ExitCode;

use clap::Parser;

use crate::failure::Failure;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Why(why::Command),
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Puzzle(puzzle::Command),
    #[command(flatten)]
    Serve(serve::Command),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Why(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Puzzle(command) => command.run(),
        Command::Serve(command) => command.run(),
    };
    outcome.unwrap_or_else(Failure::report)
}
