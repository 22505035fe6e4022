//! The functions that return one result.

use std::num::NonZeroU64;

use pyo3::prelude::*;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use whodunit_agents::questions::{self, GradeRequest};
use whodunit_agents::simulation::Tournament;
use whodunit_api::{Budget, Operation, deduce_quickly};
use whodunit_format::{
    ClaimDocument, Code, Encoding, GameInput, Problem, parse_json, read_json, take_language,
};
use whodunit_messages::{english, message};

use crate::json;
use crate::problem::OrRaise;
use crate::threads::{interruptibly, pool};

/// A few milliseconds.
const QUICK_WORK: u64 = 500_000;

/// Runs an [`Operation`]. Its name and its `options` are JSON.
#[pyfunction]
pub(crate) fn call(
    py: Python<'_>,
    operation: &[u8],
    body: &[u8],
    encoding: Option<&str>,
    options: &[u8],
    budget: u64,
) -> PyResult<Vec<u8>> {
    let operation: Operation = read_json(operation).or_raise(py)?;
    let body = find_encoding(encoding).and_then(|it| it.decode(body)).or_raise(py)?.into_owned();
    let options = String::from_utf8_lossy(options).into_owned();
    if operation == Operation::Deduce
        && let Some(report) = py.detach(|| quick_report(&body, &options, budget)).or_raise(py)?
    {
        return Ok(report);
    }
    interruptibly(py, move |stop| {
        operation.run(body.as_bytes(), &options, &Budget::new(budget).with_stop(stop)).map(String::into_bytes)
    })
}

/// Most games take less time to deduce than a thread takes to start.
fn quick_report(game: &str, options: &str, work: u64) -> Result<Option<Vec<u8>>, Problem> {
    let import = || GameInput::parse(game)?.import(None);
    let (language, options) = take_language(options.as_bytes())?;
    let budget = Budget::new(work.min(QUICK_WORK));
    let report =
        language.unwrap_or_default().scope(|| deduce_quickly(import, &read_json(&options)?, &budget))?;
    Ok(report.map(|report| json(&report)))
}

pub(crate) fn find_encoding(label: Option<&str>) -> Result<Encoding, Problem> {
    label.map_or(Ok(Encoding::default()), str::parse)
}

/// A game in any format, as the JSON value for the `game` field of a request.
#[pyfunction]
pub(crate) fn game_field(py: Python<'_>, game: &[u8], encoding: Option<&str>) -> PyResult<Vec<u8>> {
    let encoding = find_encoding(encoding).or_raise(py)?;
    let input = py.detach(|| GameInput::parse(&encoding.decode(game)?));
    input.map(|input| json(&input)).map_err(|problem| problem.at("/game")).or_raise(py)
}

/// The grades, and the same as a table. The request may exceed the size limit of a document.
#[pyfunction]
pub(crate) fn grade(py: Python<'_>, request: &[u8]) -> PyResult<(Vec<u8>, String)> {
    let request = String::from_utf8_lossy(request).into_owned();
    interruptibly(py, move |stop| {
        let request: GradeRequest = parse_json(&request)?;
        let budget = request.ample_budget().with_stop(stop);
        let grades = questions::grade(request, &budget)?;
        Ok((json(&grades), grades.to_string()))
    })
}

/// The standings after a tournament of games between bots.
#[pyfunction]
pub(crate) fn arena(py: Python<'_>, table: &[u8], length: &[u8]) -> PyResult<Vec<u8>> {
    #[derive(Deserialize)]
    struct Length {
        games: NonZeroU64,
    }

    let tournament = read_json(table).and_then(|options| Tournament::new(&options)).or_raise(py)?;
    let Length { games } = read_json(length).or_raise(py)?;
    interruptibly(py, move |stop| {
        Ok(json(&pool(None)?.install(|| tournament.standings_unless(games.get(), &stop))))
    })
}

/// `text` as a QR code in SVG.
#[pyfunction]
pub(crate) fn qr(py: Python<'_>, text: &str) -> PyResult<String> {
    let code =
        QrCode::new(text).map_err(|_| Problem::new(Code::TooLarge, message!("python-qr-text-too-long")));
    Ok(code.or_raise(py)?.render::<svg::Color>().build())
}

/// A claim's JSON form as a sentence.
#[pyfunction]
pub(crate) fn claim_text(py: Python<'_>, claim: &[u8]) -> PyResult<String> {
    read_json(claim).map(|claim: ClaimDocument| claim.to_text()).or_raise(py)
}

/// An uncertain chance as a percentage, which is never 0% or 100%.
#[pyfunction]
pub(crate) fn percent(chance: f64) -> String {
    english::percent(chance)
}

/// `text` with its control characters escaped.
#[pyfunction]
pub(crate) fn printable(text: &str) -> String {
    whodunit_core::printable(text).into_owned()
}
