//! `whodunit questions`.

use std::io::{self, Write};
use std::process::ExitCode;

use whodunit_agents::questions::{Generator, QuestionsRequest, Viewpoint};
use whodunit_api::Budget;
use whodunit_api::why::Level;
use whodunit_format::AnsweringRule;

use crate::play::Dealing;
use crate::{Failure, input};

#[derive(clap::Args)]
pub(crate) struct Questions {
    /// How many; each three in a row have one of each verdict [default: 12]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The reasoning that they take [default: each in turn]
    #[arg(long, ignore_case = true, value_parser = Level::WORDS.to_vec())]
    level: Option<String>,
    /// The steps in a proof: 8, 5-9 or 10- [default: 3-]
    #[arg(long, value_name = "RANGE", value_parser = steps)]
    steps: Option<(usize, Option<usize>)>,
    /// Whose record they give
    #[arg(long, default_value = "seat", ignore_case = true, value_parser = Viewpoint::WORDS.to_vec())]
    view: String,
    /// Seats at the table [default: one for each of --names, or 4]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The players' names
    #[arg(long, value_delimiter = ',')]
    names: Vec<String>,
    /// Invent new names for the cards and players of each question
    #[arg(long)]
    rename: bool,
    #[command(flatten)]
    dealing: Dealing,
    /// Steps of work after which the search for a question gives up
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
        let mut generator = Generator::new(&self.request()?).map_err(Failure::without_place)?;
        let mut out = io::BufWriter::new(io::stdout().lock());
        while let Some(question) = generator.next_question(&Budget::new(self.budget))? {
            serde_json::to_writer(&mut out, &question).map_err(io::Error::from)?;
            writeln!(out)?;
            out.flush()?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn request(&self) -> Result<QuestionsRequest, Failure> {
        let (mut request, dealing) = (QuestionsRequest::default(), &self.dealing);
        (request.count, request.seed, request.rename) = (self.count, Some(dealing.seed), self.rename);
        request.level = self.level.as_deref().and_then(Level::find);
        if let Some((fewest, most)) = self.steps {
            (request.min_steps, request.max_steps) = (Some(fewest), most);
        }
        request.view = Viewpoint::find(&self.view).unwrap_or_default();
        request.deck = input::deck(&dealing.deck)?;
        (request.players, request.names) =
            (self.players, self.names.iter().map(|name| name.trim()).collect());
        request.answering = dealing.answering.as_deref().and_then(AnsweringRule::find);
        (request.face_up, request.face_down) = (dealing.face_up, Some(dealing.face_down));
        Ok(request)
    }
}
