//! `whodunit puzzle race`.

use std::process::ExitCode;

use whodunit_api::puzzles::{self, RaceAnswer, RaceMove, RaceRequest};

use super::show;
use crate::Failure;
use crate::output::style::{FAINT, HEADING};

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
        let mut request = RaceRequest::default();
        (request.rows, request.columns) = (self.rows, self.columns);
        (request.jump, request.table) = (self.jump, self.table);
        show(&puzzles::race(&request).map_err(Failure::without_place)?, json, describe)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn describe(answer: &RaceAnswer) -> String {
    let mut text = format!("{HEADING}The {} player wins{HEADING:#}", answer.winner.as_str());
    if let (Some(step), Some(after)) = (answer.winning_move, &answer.after) {
        let action = match step {
            RaceMove::Row => "lower the rows by 1",
            RaceMove::Column => "lower the columns by 1",
            RaceMove::Jump => "jump",
        };
        text += &format!(": {action}, to row {}, column {}.\n", after.rows, after.columns);
    } else {
        text += ": the first has no winning move.\n";
    }
    if let Some(table) = &answer.table {
        text += "\nRows down and columns across, from 0. 1: the player to move wins.\n";
        for (row, outcomes) in table.iter().enumerate() {
            text += &format!("{FAINT}{row:>3}{FAINT:#}  {outcomes}\n");
        }
    }
    text
}
