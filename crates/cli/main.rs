//! The `whodunit` command.

mod play;
mod puzzle;
mod serve;
mod why;

use std::process::ExitCode;

use clap::Parser;

type Failure = std::io::Error;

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

fn main() -> Result<ExitCode, Failure> {
    match Cli::parse().command {
        Command::Why(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Puzzle(command) => command.run(),
        Command::Serve(command) => command.run(),
    }
}
