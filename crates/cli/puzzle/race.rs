//! `whodunit puzzle race`.

use std::process::ExitCode;

use whodunit_api::puzzles::{self, RaceAnswer, RaceRequest};
use whodunit_messages::message;

use crate::Failure;
use crate::output::style::{FAINT, HEADING};
use crate::output::{line, print_as};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Arguments {
    /// The rows between the piece and the corner
    #[arg(value_parser = steps)]
    rows: u64,
    /// The columns between the piece and the corner
    #[arg(value_parser = steps)]
    columns: u64,
    /// How far the diagonal move goes
    #[arg(long, value_parser = steps)]
    jump: u64,
    /// Also print the outcome of every position up to this one, for at most 200 rows and columns
    #[arg(long)]
    table: bool,
}

fn steps(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "it must be a whole number, not negative and at most 10^18")
}

impl Arguments {
    pub(super) fn run(self, json: bool) -> Result<ExitCode, Failure> {
        let Self { rows, columns, jump, table } = self;
        let answer = puzzles::race(&RaceRequest { rows, columns, jump, table });
        print_as(json, &answer.map_err(Failure::without_pointer)?, describe)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn describe(answer: &RaceAnswer) -> String {
    let outcome = match (answer.winning_move, &answer.after) {
        (Some(step), Some(after)) => {
            message!("cli-race-won", step = step.as_str(), rows = &after.rows, columns = &after.columns)
        }
        _ => message!("cli-race-lost"),
    };
    let mut text = line(HEADING, outcome);
    if let Some(table) = &answer.table {
        text += "\nRows down and columns across, from 0. 1: the player to move wins.\n";
        for (row, outcomes) in table.iter().enumerate() {
            text += &format!("{FAINT}{row:>3}{FAINT:#}  {outcomes}\n");
        }
    }
    text
}
