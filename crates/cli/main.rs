//! The `whodunit` command.

// A wildcard arm would silently accept a variant that another crate adds later.
#![warn(clippy::wildcard_enum_match_arm)]

mod app;
mod arguments;
mod check;
mod failure;
mod game;
mod input;
mod learn;
mod output;
mod play;
mod puzzle;
mod questions;
mod serve;
mod sheet;
mod why;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use whodunit_core::printable;
use whodunit_messages::Language;

use crate::failure::Failure;

const EXIT_STATUSES: &str = "Exit status: 0 for success; 1 for a contradictory game, a claim that is not proved, a wrong \
    mark or a lock that no code fits; 2 for bad input or usage.";

#[derive(Parser)]
#[command(version, about, after_help = EXIT_STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of explanations, advice, errors and exported notes
    #[arg(long, global = true, default_value = "en", ignore_case = true, value_parser = arguments::language())]
    lang: Language,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Game(game::Command),
    /// Check a batch of games and claims: JSON Lines in, one answer for each line out
    Check(check::Check),
    #[command(flatten)]
    Why(why::Command),
    #[command(flatten)]
    Learn(learn::Command),
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Questions(questions::Command),
    #[command(flatten)]
    Puzzle(puzzle::Command),
    #[command(flatten)]
    Serve(serve::Command),
    /// Write the web app as a static site, which needs no server
    App(app::App),
    /// Print a script that lets a shell complete these commands
    Completions {
        /// The shell
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let Cli { command, lang } = parse_arguments();
    lang.scope(|| run(command).unwrap_or_else(Failure::report))
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Game(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Why(command) => command.run(),
        Command::Learn(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Questions(command) => command.run(),
        Command::Puzzle(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::App(command) => command.run(),
        Command::Completions { shell } => print_completions(shell),
    }
}

/// clap's errors quote arguments as they were typed, so the error that is shown comes from escaped arguments.
fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let escaped = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()).into_owned());
        Cli::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

fn print_completions(shell: Shell) -> Result<ExitCode, Failure> {
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "whodunit", &mut script);
    output::print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}
