//! `whodunit questions`.

use std::io::{self, Write};
use std::process::ExitCode;

use whodunit_agents::questions::{Ask, Generator, QuestionsRequest, Viewpoint};
use whodunit_api::Budget;
use whodunit_api::why::Level;

use crate::Failure;
use crate::arguments::{Dealing, keyword};
use crate::output::write_json_line;

#[derive(clap::Args)]
pub(crate) struct Questions {
    /// How many questions to print; every three in a row have one of each verdict [default: 12]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// What a question asks for: the verdict on a claim, or the whole solution of a puzzle
    #[arg(long, default_value = "verdict", ignore_case = true, value_parser = keyword(Ask::WORDS, Ask::find))]
    ask: Ask,
    /// Also ask for steps that cite their turns, which `grade` then checks
    #[arg(long)]
    cite: bool,
    /// Let players ask how many of some cards another has, in place of suggestions
    #[arg(long)]
    counts: bool,
    /// Print flat records with the same columns each, for a data set
    #[arg(long)]
    flat: bool,
    /// The kind of reasoning that the questions need [default: each in turn]
    #[arg(long, ignore_case = true, value_parser = keyword(Level::WORDS, Level::find))]
    level: Option<Level>,
    /// The number of steps in a proof, as in 8, 5-9 or 10- [default: 3-]
    #[arg(long, value_name = "RANGE", value_parser = steps)]
    steps: Option<(usize, Option<usize>)>,
    /// Whether a question shows what one player saw, or what a spectator saw
    #[arg(long, default_value = "seat", ignore_case = true, value_parser = keyword(Viewpoint::WORDS, Viewpoint::find))]
    view: Viewpoint,
    /// Seats at the table [default: one for each of --names, or 4; in a puzzle 3]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The players' names, with commas between
    #[arg(long, value_delimiter = ',')]
    names: Vec<String>,
    /// Invent new names for the cards and players of each question
    #[arg(long)]
    rename: bool,
    #[command(flatten)]
    dealing: Dealing,
    /// The steps of work after which the search for a question gives up
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_WORK)]
    budget: u64,
}

fn steps(range: &str) -> Result<(usize, Option<usize>), &'static str> {
    let number = |digits: &str| digits.parse().map_err(|_| "give a number or a range, as in 8, 5-9 or 10-");
    let (fewest, most) = range.split_once('-').unwrap_or((range, range));
    Ok((number(fewest)?, (!most.is_empty()).then(|| number(most)).transpose()?))
}

impl Questions {
    pub(super) fn run(self) -> Result<ExitCode, Failure> {
        let mut generator = Generator::new(&self.request()?).map_err(Failure::without_pointer)?;
        let mut out = io::BufWriter::new(io::stdout().lock());
        while let Some(question) = generator.next_question(&Budget::new(self.budget))? {
            if self.flat {
                write_json_line(&mut out, &question.flat())?;
            } else {
                write_json_line(&mut out, &question)?;
            }
            out.flush()?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn request(&self) -> Result<QuestionsRequest, Failure> {
        let Dealing { seed, ref deck, files, answering, face_up, face_down } = self.dealing;
        Ok(QuestionsRequest {
            count: self.count,
            seed: Some(seed),
            ask: self.ask,
            cite: self.cite,
            counts: self.counts,
            level: self.level,
            min_steps: self.steps.map(|(fewest, _)| fewest),
            max_steps: self.steps.and_then(|(_, most)| most),
            view: self.view,
            deck: files.deck(deck)?,
            players: self.players,
            names: self.names.iter().map(|name| name.trim()).collect(),
            answering,
            face_up,
            face_down: Some(face_down),
            rename: self.rename,
        })
    }
}
