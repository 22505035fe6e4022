//! `whodunit puzzle mystery`.

use std::process::ExitCode;

use whodunit_api::Budget;
use whodunit_api::learn::{self, MysteryPuzzle, MysteryRequest};
use whodunit_api::why::Level;
use whodunit_format::Label;
use whodunit_messages::message;

use crate::Failure;
use crate::arguments::keyword;
use crate::input::Files;
use crate::output::style::{FAINT, GOOD, PLAIN};
use crate::output::{line, print_as};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The hardest kind of reasoning that it needs
    #[arg(long, default_value = "basic", ignore_case = true, value_parser = keyword(Level::WORDS, Level::find))]
    level: Level,
    /// Which puzzle of that level; the same seed gives the same puzzle
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// An edition, or a file with your own deck
    #[arg(long, default_value = "classic")]
    deck: String,
    #[command(flatten)]
    files: Files,
    /// How many players there are [default: 3]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Also print the solution, step by step
    #[arg(long)]
    solution: bool,
}

impl Arguments {
    pub(super) fn run(self, json: bool) -> Result<ExitCode, Failure> {
        let deck = self.files.deck(&self.deck)?;
        let request =
            MysteryRequest { level: Some(self.level), seed: Some(self.seed), deck, players: self.players };
        let puzzle = learn::mystery(&request, &Budget::default()).map_err(Failure::without_pointer)?;
        print_as(json, &puzzle, |puzzle| describe(puzzle, self.solution))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A text log that other commands can read. All else is in comments.
fn describe(puzzle: &MysteryPuzzle, with_solution: bool) -> String {
    let mut text: String = puzzle.game.to_text().lines().map(|text| line(PLAIN, text)).collect();
    text.push('\n');
    if !with_solution {
        return text + &line(FAINT, format_args!("# {}", message!("cli-mystery-task")));
    }
    for step in puzzle.hints.iter().flat_map(|hint| &hint.steps) {
        text += &line(PLAIN, format_args!("# {}{}", "| ".repeat(step.depth), step.text));
    }
    let cards: Vec<&str> =
        puzzle.solution.iter().flat_map(|(_, cards)| cards.known()).map(Label::as_str).collect();
    text + &line(GOOD, format_args!("# {}", message!("cli-solved", cards)))
}
