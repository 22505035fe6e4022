//! The state behind the Python generators `simulate` and `questions`.

use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use serde::Deserialize;
use whodunit_agents::questions::{Generator, Question};
use whodunit_agents::simulation::{Observer, SimulatedPosition, Tournament};
use whodunit_api::Budget;
use whodunit_format::read_json;

use crate::json;
use crate::problem::OrRaise;
use crate::threads::interruptibly;

/// Seeded games between bots.
#[pyclass(frozen)]
pub(crate) struct Simulation {
    tournament: Tournament,
    selection: Selection,
}

#[derive(Clone, Copy, Deserialize)]
struct Selection {
    view: Observer,
    last: bool,
}

#[pymethods]
impl Simulation {
    #[new]
    fn new(py: Python<'_>, table: &[u8], selection: &[u8]) -> PyResult<Self> {
        let tournament = read_json(table).and_then(|options| Tournament::new(&options)).or_raise(py)?;
        Ok(Self { tournament, selection: read_json(selection).or_raise(py)? })
    }

    /// The positions of game number `game`.
    fn positions(&self, py: Python<'_>, game: u64) -> PyResult<Positions> {
        let (tournament, Selection { view, last }) = (self.tournament.clone(), self.selection);
        interruptibly(py, move |_| Ok(Positions(Box::new(tournament.positions(game, view, last)))))
    }
}

/// The positions of one game. Each repeats the events before it, so they are made one at a time.
#[pyclass]
pub(crate) struct Positions(Box<dyn Iterator<Item = SimulatedPosition> + Send + Sync>);

#[pymethods]
impl Positions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Vec<u8>> {
        self.0.next().map(|position| json(&position))
    }
}

/// Seeded questions.
#[pyclass(frozen)]
pub(crate) struct Questions {
    generator: Arc<Mutex<Generator>>,
    flat: bool,
}

#[pymethods]
impl Questions {
    #[new]
    fn new(py: Python<'_>, request: &[u8], flat: bool) -> PyResult<Self> {
        let generator = read_json(request).and_then(|request| Generator::new(&request)).or_raise(py)?;
        Ok(Self { generator: Arc::new(Mutex::new(generator)), flat })
    }

    /// The next question, or `null` after the last.
    fn next(&self, py: Python<'_>, budget: u64) -> PyResult<Vec<u8>> {
        let (generator, flat) = (Arc::clone(&self.generator), self.flat);
        interruptibly(py, move |stop| {
            let mut generator = generator.lock().unwrap_or_else(PoisonError::into_inner);
            let question = generator.next_question(&Budget::new(budget).with_stop(stop))?;
            Ok(if flat { json(&question.map(Question::flat)) } else { json(&question) })
        })
    }
}
