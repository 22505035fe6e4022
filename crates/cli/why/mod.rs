//! `whodunit explain` and `whodunit prove`.

mod finding;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use whodunit_api::Budget;
use whodunit_api::why::{self, Verdict};
use whodunit_format::{ClaimInput, Exit, parse_json};
use whodunit_messages::message;

use crate::Failure;
use crate::arguments::GameFile;
use crate::output::style::PLAIN;
use crate::output::{line, print, print_as, print_json, unwritable};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Judge a claim about a game, and show why
    Explain(Question),
    /// Write a proof of a claim that any DRAT checker can verify
    Prove {
        #[command(flatten)]
        question: Question,
        /// Write STEM.cnf and STEM.drat
        #[arg(long, short, value_name = "STEM", default_value = "proof", conflicts_with = "json")]
        out: PathBuf,
    },
}

#[derive(clap::Args)]
pub(crate) struct Question {
    #[command(flatten)]
    game: GameFile,
    /// The claim, as JSON or in words: "Ben has Rope", "Cy lacks Hall, Study", "solution is Plum, Rope, Hall".
    /// With "(turns 3, 7)" at its end, it is judged on those turns alone. "solution" alone explains the answer, or says what is known of it
    #[arg(required = true)]
    claim: Vec<String>,
    /// The steps of work after which the answer is marked incomplete
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_WORK)]
    budget: u64,
    /// Print everything as JSON
    #[arg(long)]
    json: bool,
}

impl Question {
    fn claim(&self) -> Result<ClaimInput, Failure> {
        let text = self.claim.join(" ");
        Ok(if text.trim_start().starts_with('{') { parse_json(&text)? } else { ClaimInput::Text(text) })
    }
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let succeeded = match self {
            Self::Explain(question) => explain(&question),
            Self::Prove { question, out } => prove(&question, &out),
        }?;
        Ok(if succeeded { ExitCode::SUCCESS } else { Exit::Negative.into() })
    }
}

fn explain(question: &Question) -> Result<bool, Failure> {
    let loaded = question.game.load()?;
    let game = &loaded.game;
    let budget = Budget::new(question.budget);
    let finding = loaded.warn(why::explain_in_game(game, &question.claim()?, &budget)?);
    print_as(question.json, &finding, |it| finding::render(game, it))?;
    Ok(finding.verdict == Verdict::Proved)
}

fn prove(question: &Question, stem: &Path) -> Result<bool, Failure> {
    let loaded = question.game.load()?;
    let game = &loaded.game;
    let budget = Budget::new(question.budget);
    let certificate = loaded.warn(why::prove_in_game(game, &question.claim()?, &budget)?);
    if question.json {
        print_json(&certificate)?;
    } else {
        let outcome = match certificate.cnf.as_ref().zip(certificate.drat.as_ref()) {
            Some((cnf, drat)) => {
                message!("cli-proof-written", cnf = save(stem, "cnf", cnf)?, drat = save(stem, "drat", drat)?)
            }
            None => message!("cli-no-proof"),
        };
        let finding = finding::render(game, &certificate.finding);
        print(&format!("{finding}\n{}", line(PLAIN, outcome)))?;
    }
    Ok(certificate.drat.is_some())
}

/// Writes `text` to a file, and returns the file's name.
fn save(stem: &Path, extension: &str, text: &str) -> Result<String, Failure> {
    let path = stem.with_added_extension(extension);
    fs::write(&path, text).map_err(|error| unwritable(&path, &error))?;
    Ok(path.display().to_string())
}
