//! `whodunit puzzle lock`.

use std::path::PathBuf;
use std::process::ExitCode;

use whodunit_api::Budget;
use whodunit_api::puzzles::{
    self, GuessMethod, LockAnswer, LockClue, LockConflict, LockMethod, LockRequest, LockStatus,
};
use whodunit_core::printable;
use whodunit_format::{Exit, parse_json};
use whodunit_messages::message;

use crate::Failure;
use crate::arguments::keyword;
use crate::input::Files;
use crate::output::style::{ERROR, FAINT, GOOD, HEADING, OPEN, PLAIN};
use crate::output::{line, print_as};

const LINE_WIDTH: usize = 78;

#[derive(clap::Args)]
#[command(after_help = "Example: whodunit puzzle lock 7068:1,0 0378:0,2 1453:2,0 6792:1,1")]
pub(crate) struct Arguments {
    /// A guess, how many of its symbols are in place, and how many are misplaced
    #[arg(value_name = "GUESS:RIGHT,MISPLACED", value_parser = read_clue)]
    #[arg(required_unless_present_any = ["length", "file"])]
    clues: Vec<LockClue>,
    /// Read the lock from a JSON request, and add the clues given here; - is standard input
    #[arg(long, conflicts_with_all = ["length", "symbols", "repeats"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    files: Files,
    /// The length of the code, up to 12 [default: that of the first guess]
    #[arg(long)]
    length: Option<usize>,
    /// The alphabet, up to 36 characters [default: 0123456789]
    #[arg(long)]
    symbols: Option<String>,
    /// The code may hold a symbol more than once
    #[arg(long)]
    repeats: bool,
    /// How it is solved [default: sat]
    #[arg(long, value_parser = keyword(LockMethod::WORDS, LockMethod::find))]
    method: Option<LockMethod>,
    /// The seed of hill-climb [default: 0]
    #[arg(long)]
    seed: Option<usize>,
    /// The most codes to list, up to 10000 [default: 100]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// The steps of work after which the answer is marked inexact
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_WORK)]
    budget: u64,
}

fn read_clue(text: &str) -> Result<LockClue, &'static str> {
    // From the right, since a colon or a comma may be one of the lock's symbols.
    let mut parts = text.rsplitn(3, [':', ',']);
    let mut number = || parts.next()?.trim().parse().ok();
    match (number(), number(), parts.next()) {
        (Some(misplaced), Some(right), Some(guess)) => Ok(LockClue::new(guess, right, misplaced)),
        _ => Err("write a clue like 7068:1,0, for 1 right and 0 misplaced"),
    }
}

impl Arguments {
    pub(super) fn run(self, json: bool) -> Result<ExitCode, Failure> {
        let budget = Budget::new(self.budget);
        let request = self.into_request()?;
        let answer = puzzles::lock(&request, &budget).map_err(Failure::without_pointer)?;
        print_as(json, &answer, |answer| describe(&request, answer))?;
        Ok(if answer.status == LockStatus::Contradictory { Exit::Negative } else { Exit::Success }.into())
    }

    fn into_request(self) -> Result<LockRequest, Failure> {
        let mut request = match &self.file {
            Some(file) => self.files.parse(file, |text| parse_json(text))?,
            None => LockRequest {
                length: self.length.or(self.clues.first().map(LockClue::length)).unwrap_or_default(),
                symbols: self.symbols.map(Into::into),
                repeats: self.repeats,
                ..LockRequest::default()
            },
        };
        request.clues.extend(self.clues);
        request.method = self.method.unwrap_or(request.method);
        (request.seed, request.limit) = (self.seed.or(request.seed), self.limit.or(request.limit));
        Ok(request)
    }
}

fn describe(request: &LockRequest, answer: &LockAnswer) -> String {
    if let Some(conflict) = &answer.conflict {
        return describe_conflict(&request.clues, conflict);
    }
    let count = &answer.count;
    let mut text = match (answer.status, &answer.next_guess) {
        (LockStatus::Solved, Some(code)) => return line(GOOD, message!("cli-lock-solved", code)),
        (LockStatus::Unknown, _) => line(OPEN, message!("cli-lock-unknown")),
        _ if answer.count_exact => line(HEADING, message!("cli-lock-count", count)),
        _ if count == "1" => line(HEADING, message!("cli-lock-one-found")),
        _ => line(HEADING, message!("cli-lock-count-at-least", count)),
    };
    for codes in answer.codes.chunks(LINE_WIDTH / (request.length + 2)) {
        text += &line(PLAIN, format_args!("  {}", codes.join("  ")));
    }
    if answer.codes.len().to_string() != *count {
        text += &format!("  {FAINT}({} listed; see --limit){FAINT:#}\n", answer.codes.len());
    }
    let title = if answer.positions_exact { "Possible" } else { "Not ruled out" };
    text += &format!("\n{HEADING}{title} at each position{HEADING:#}\n");
    for (position, symbols) in (1..).zip(&answer.positions) {
        text += &format!("{FAINT}{position:>3}:{FAINT:#} {}\n", printable(&symbols.join(" ")));
    }
    if let Some(guess) = &answer.next_guess {
        let method =
            if answer.next_guess_method == Some(GuessMethod::Exact) { "the best" } else { "a heuristic" };
        let worst = answer.worst_case.map(|left| format!("; leaves at most {left}")).unwrap_or_default();
        text += &format!("\nNext guess: {GOOD}{}{GOOD:#} ({method}{worst})\n", printable(guess));
    }
    text
}

fn describe_conflict(clues: &[LockClue], conflict: &LockConflict) -> String {
    let mut text = line(ERROR, message!("cli-lock-contradictory", clues = conflict.clues.len()));
    for &number in &conflict.clues {
        let LockClue { guess, right, misplaced, .. } = &clues[number - 1];
        text += &format!("{number:>3}: {}  {right} right, {misplaced} misplaced\n", printable(guess));
    }
    if !conflict.complete {
        text += &line(PLAIN, message!("cli-lock-conflict-incomplete"));
    }
    text
}
