//! Games in which Python's agents play.

use std::time::Instant;

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyString};
use whodunit_agents::environment::{self as api, Action};
use whodunit_api::Budget;
use whodunit_format::read_json;

use crate::json;
use crate::problem::OrRaise;
use crate::threads::SIGNAL_INTERVAL;

/// A table at which games are dealt.
#[pyclass(frozen)]
pub(crate) struct Environment(api::Environment);

/// A game that waits for an agent, or is over. An action returns a new one, so an interrupted step changes nothing.
#[pyclass(frozen)]
pub(crate) struct Episode(api::Episode);

/// What one seat has seen.
#[pyclass(frozen)]
pub(crate) struct Observation(api::Observation);

#[pymethods]
impl Environment {
    #[new]
    fn new(py: Python<'_>, options: &[u8]) -> PyResult<Self> {
        py.detach(|| api::Environment::new(&read_json(options)?)).map(Self).or_raise(py)
    }

    fn deal(&self, py: Python<'_>, seed: u64, game: u64) -> PyResult<Episode> {
        Episode::after_bots(py, self.0.deal(seed, game))
    }

    fn standings(&self, winners: Vec<Option<usize>>) -> Vec<u8> {
        json(&self.0.standings(&winners))
    }
}

#[pymethods]
impl Episode {
    #[getter]
    fn agents(&self) -> Vec<usize> {
        self.0.agents()
    }

    #[getter]
    fn awaited(&self) -> Option<usize> {
        self.0.awaited()
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.winner()
    }

    #[getter]
    fn out(&self) -> Vec<usize> {
        self.0.out()
    }

    #[getter]
    fn turns(&self) -> usize {
        self.0.turns()
    }

    fn record(&self) -> Vec<u8> {
        json(&self.0.record())
    }

    fn observation(&self, py: Python<'_>, seat: usize) -> PyResult<Observation> {
        self.0.observation(seat).map(Observation).or_raise(py)
    }

    /// The game after `action`: a reply, a move as JSON, or a number.
    fn after(&self, py: Python<'_>, action: &Bound<'_, PyAny>) -> PyResult<Self> {
        let action = if let Ok(reply) = action.cast::<PyString>() {
            Action::Text(reply.to_string_lossy().into_owned())
        } else if let Ok(document) = action.cast::<PyBytes>() {
            Action::Move(read_json(document.as_bytes()).or_raise(py)?)
        } else {
            // A negative number is out of range like any other.
            Action::Number(action.extract().unwrap_or(usize::MAX))
        };
        let mut next = self.0.clone();
        next.act(&action).or_raise(py)?;
        Self::after_bots(py, next)
    }
}

impl Episode {
    /// Most moves take less time than a thread takes to start, so signals are checked between moves.
    fn after_bots(py: Python<'_>, mut episode: api::Episode) -> PyResult<Self> {
        let mut play_a_while = || {
            let start = Instant::now();
            while episode.play_bot(&Budget::default()) {
                if start.elapsed() > SIGNAL_INTERVAL {
                    return true;
                }
            }
            false
        };
        while py.detach(&mut play_a_while) {
            py.check_signals()?;
        }
        Ok(Self(episode))
    }
}

#[pymethods]
impl Observation {
    fn text(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_text())
    }

    fn game(&self) -> Vec<u8> {
        json(&self.0.game())
    }

    fn choice(&self) -> Vec<u8> {
        json(&self.0.choice())
    }

    fn action_names(&self) -> Vec<String> {
        self.0.action_names()
    }

    fn layout(&self) -> Vec<u8> {
        json(&self.0.layout())
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        flags(py, self.0.mask())
    }

    fn features<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        flags(py, py.detach(|| self.0.features()))
    }
}

fn flags(py: Python<'_>, flags: Vec<bool>) -> Bound<'_, PyByteArray> {
    PyByteArray::new(py, &flags.into_iter().map(u8::from).collect::<Vec<_>>())
}
