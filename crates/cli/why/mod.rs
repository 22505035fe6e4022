//! The commands that explain and prove.

mod render;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use whodunit_api::Budget;
use whodunit_api::why::{self, Verdict};
use whodunit_core::printable;
use whodunit_format::{ClaimDocument, ClaimInput, Exit, read_json};

use crate::Failure;
use crate::game::GameFile;
use crate::output::{print, print_json};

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
    /// The claim, as JSON or in words: "Ben has Rope", "Cy lacks Hall, Study", "solution is Plum, Rope, Hall"
    #[arg(required = true)]
    claim: Vec<String>,
    /// Steps of work, after which the answer is marked incomplete
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_WORK)]
    budget: u64,
    /// Print everything as JSON
    #[arg(long)]
    json: bool,
}

impl Question {
    fn claim(&self) -> Result<ClaimInput, Failure> {
        let text = self.claim.join(" ");
        Ok(if text.trim_start().starts_with('{') {
            read_json(text.as_bytes())?
        } else {
            ClaimInput::Text(text)
        })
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
    let game = question.game.load()?;
    let claim = question.claim()?.to_claim(game.setup())?;
    let finding = why::judge(&game, claim, true, &Budget::new(question.budget));
    if question.json {
        print_json(&finding)?;
    } else {
        print(&render::finding(&game, &ClaimDocument::of(game.setup(), claim), &finding))?;
    }
    Ok(finding.verdict == Verdict::Proved)
}

fn prove(question: &Question, stem: &Path) -> Result<bool, Failure> {
    let game = question.game.load()?;
    let claim = question.claim()?.to_claim(game.setup())?;
    let certificate = why::certify(&game, claim, &Budget::new(question.budget));
    if question.json {
        print_json(&certificate)?;
    } else {
        let claim = ClaimDocument::of(game.setup(), claim);
        let outcome = match certificate.cnf.as_ref().zip(certificate.drat.as_ref()) {
            Some((cnf, drat)) => {
                let (cnf, drat) = (save(stem, "cnf", cnf)?, save(stem, "drat", drat)?);
                format!("Wrote {cnf} and {drat}. To verify them: drat-trim {cnf} {drat}")
            }
            None => "No proof was written.".into(),
        };
        print(&format!("{}\n{outcome}\n", render::finding(&game, &claim, &certificate.finding)))?;
    }
    Ok(certificate.drat.is_some())
}

/// Writes `text` to a file, and gives its name.
fn save(stem: &Path, extension: &str, text: &str) -> Result<String, Failure> {
    let path = stem.with_added_extension(extension);
    let name = printable(&path.to_string_lossy()).into_owned();
    fs::write(&path, text).map_err(|error| Failure::new(format!("Cannot write {name}: {error}")))?;
    Ok(name)
}
