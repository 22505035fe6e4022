//! The operations that give one answer. Those that REST has take and give its documents.

use std::num::NonZeroU64;

use pyo3::prelude::*;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use whodunit_agents::questions;
use whodunit_agents::simulation::Tournament;
use whodunit_api::{self as api, Budget, Options, Report, Stop, View, advice, board, puzzles, why};
use whodunit_core::Game;
use whodunit_format::{
    ClaimDocument, Code, GameInput, Imported, Keyed, Labels, Problem, parse_json, read_json,
};
use whodunit_messages::english;

use crate::json;
use crate::refusal::OrRaise;
use crate::waiting::{interruptibly, pool};

/// A few milliseconds.
const QUICK_WORK: u64 = 500_000;

/// Runs `operation` on a `request`, and on the `subject` that it is about: usually a game, in any form.
#[pyfunction]
pub(crate) fn call(
    py: Python<'_>,
    operation: String,
    subject: &[u8],
    request: &[u8],
    budget: u64,
) -> PyResult<Vec<u8>> {
    let call = Call { subject: subject.to_vec(), request: request.to_vec() };
    if operation == "deduce"
        && let Some(report) = py.detach(|| call.deduce_quickly(budget)).or_raise(py)?
    {
        return Ok(report);
    }
    interruptibly(py, move |stop| call.run(&operation, budget, &stop))
}

/// A claim's JSON form as a sentence.
#[pyfunction]
pub(crate) fn claim_text(py: Python<'_>, claim: &[u8]) -> PyResult<String> {
    read_json(claim).map(|claim: ClaimDocument| claim.to_text()).or_raise(py)
}

/// A chance that is in doubt, as the sheet writes it.
#[pyfunction]
pub(crate) fn percent(chance: f64) -> String {
    english::percent(chance)
}

/// `text` with nothing in it that a terminal would obey.
#[pyfunction]
pub(crate) fn printable(text: &str) -> String {
    whodunit_core::printable(text).into_owned()
}

struct Call {
    subject: Vec<u8>,
    request: Vec<u8>,
}

/// A report, and what it takes to lay it out.
#[derive(Serialize)]
struct Sheet {
    report: Report,
    categories: Keyed<Labels>,
    face_up: Labels,
}

#[derive(Deserialize)]
struct Form {
    format: Format,
    part: View,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Text,
    Csv,
}

#[derive(Deserialize)]
struct Length {
    games: NonZeroU64,
}

impl Call {
    fn run(&self, operation: &str, work: u64, stop: &Stop) -> Result<Vec<u8>, Problem> {
        let budget = &Budget::new(work).with_stop(stop.clone());
        Ok(match operation {
            "deduce" => json(&self.deduce(budget)?.1),
            "sheet" => json(&self.sheet(budget)?),
            "normalize" => {
                let Form { format, part } = self.request()?;
                let game = api::normalize(&part.apply(self.game()?.into())?.game);
                match format {
                    Format::Json => json(&game),
                    Format::Text => json(&game.to_text()),
                    Format::Csv => json(&game.to_sheet()),
                }
            }
            "cnf" => json(&api::cnf(&self.request::<View>()?.apply(self.game()?.into())?.game)),
            "decks" => json(&api::decks()),
            "explain" => json(&why::explain(self.request_with_game()?, budget)?),
            "prove" => json(&why::prove(self.request_with_game()?, budget)?),
            "advise" => json(&advice::advise(self.request_with_game()?, budget)?),
            "advise/show" => json(&advice::show(self.request_with_game()?, budget)?),
            "boards" => json(&board::boards(&self.request()?)?),
            "boards/reach" => json(&board::reach(&self.request()?)?),
            "puzzles/lock" => json(&puzzles::lock(&self.request()?, budget)?),
            "puzzles/trick/encode" => json(&puzzles::encode_trick(&self.request()?)?),
            "puzzles/trick/decode" => json(&puzzles::decode_trick(&self.request()?)?),
            "puzzles/race" => json(&puzzles::race(&self.request()?)?),
            "grade" => {
                // Many long answers may outgrow what `read_json` takes as one document.
                let grades = questions::grade(parse_json(&String::from_utf8_lossy(&self.request))?)?;
                json(&(&grades, grades.to_string()))
            }
            "qr" => {
                let too_long = |_| Problem::new(Code::TooLarge, "This text is too long for a QR code.");
                json(&QrCode::new(&self.subject).map_err(too_long)?.render::<svg::Color>().build())
            }
            "arena" => {
                let (series, Length { games }) =
                    (Tournament::new(&read_json(&self.subject)?)?, self.request()?);
                json(&pool(None)?.install(|| series.standings_unless(games.get(), stop)))
            }
            _ => {
                let detail = format!("There is no \"{}\".", whodunit_core::printable(operation));
                return Err(Problem::new(Code::UnknownValue, detail));
            }
        })
    }

    fn request<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        read_json(&self.request)
    }

    /// The request with the subject as its `game`, so that a file of any form can stand there.
    fn request_with_game<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let game = GameInput::read(&self.subject).map_err(|problem| problem.at("/game"))?;
        let mut fields: Map<String, Value> = self.request()?;
        fields.insert("game".into(), serde_json::json!(game));
        read_json(&json(&fields))
    }

    fn game(&self) -> Result<Game, Problem> {
        GameInput::read(&self.subject)?.to_game()
    }

    fn deduce(&self, budget: &Budget) -> Result<(Game, Report), Problem> {
        let options: Options = self.request()?;
        let Imported { game, warnings, .. } = options.view(GameInput::read(&self.subject)?.import(None)?)?;
        let mut report = api::deduce(&game, &options, budget)?;
        report.warnings = warnings;
        Ok((game, report))
    }

    /// Most games take less time than a thread does to start.
    fn deduce_quickly(&self, work: u64) -> Result<Option<Vec<u8>>, Problem> {
        let read = || GameInput::read(&self.subject)?.import(None);
        let report = api::deduce_quickly(read, &self.request()?, &Budget::new(work.min(QUICK_WORK)))?;
        Ok(report.map(|report| json(&report)))
    }

    fn sheet(&self, budget: &Budget) -> Result<Sheet, Problem> {
        let (game, report) = self.deduce(budget)?;
        let deck = game.setup().deck();
        let categories = deck.categories().iter().map(|it| (&it.name, Labels::of(deck, it.cards))).collect();
        Ok(Sheet { report, categories, face_up: Labels::of(deck, game.setup().face_up()) })
    }
}
