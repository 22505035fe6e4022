//! `whodunit puzzle trick practice`: the user is the magician.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use serde::Serialize;
use whodunit_api::puzzles::{self, CardOrder};
use whodunit_messages::message;

use crate::Failure;
use crate::output::style::{ERROR, GOOD, PLAIN};
use crate::output::{line, print, print_as};

/// No card takes this many bytes to type.
const MAX_LINE: u64 = 1024;

#[derive(clap::Args)]
#[group(id = "practice")]
pub(super) struct Arguments {
    /// The same seed deals the same hands [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many hands to deal
    #[arg(long, value_name = "N", default_value_t = 5)]
    rounds: usize,
}

#[derive(Serialize)]
struct Score {
    seed: u64,
    answered: usize,
    right: usize,
}

impl Arguments {
    pub(super) fn run(self, order: CardOrder, json: bool) -> Result<ExitCode, Failure> {
        // With --json the prompts go to standard error, so that standard output has only the score.
        let say =
            |text: &str| if json { Ok(anstream::stderr().write_all(text.as_bytes())?) } else { print(text) };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let mut score = Score { seed, answered: 0, right: 0 };
        say(&line(PLAIN, message!("cli-practice-start", seed, order = order.as_str())))?;
        for hand in puzzles::practice_hands(seed, order).take(self.rounds) {
            say(&format!("\nShown: {}\n", hand.shown.join(" ")))?;
            let Some(is_right) = ask(&hand.hidden, say)? else { break };
            score.answered += 1;
            score.right += usize::from(is_right);
            if is_right {
                say(&line(GOOD, message!("cli-practice-right")))?;
            } else {
                say(&format!(
                    "{ERROR}{}{ERROR:#} {}\n",
                    message!("cli-practice-wrong"),
                    hand.explanation.join("\n")
                ))?;
            }
        }
        print_as(json, &score, |&Score { right, answered, .. }| {
            format!("\n{}\n", message!("cli-practice-score", right, answered))
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Asks until a card is typed, and says whether it is `hidden`. `None` if the user stops.
fn ask(hidden: &str, say: impl Fn(&str) -> Result<(), Failure>) -> Result<Option<bool>, Failure> {
    loop {
        say("Hidden card? ")?;
        let mut bytes = Vec::new();
        io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut bytes)?;
        let typed = String::from_utf8_lossy(&bytes);
        if bytes.is_empty() || ["q", "quit"].contains(&typed.trim().to_lowercase().as_str()) {
            return Ok(None);
        }
        match puzzles::is_same_card(typed.trim(), hidden) {
            Ok(is_right) => return Ok(Some(is_right)),
            Err(problem) => say(&line(PLAIN, problem))?,
        }
    }
}
