//! Raises a `Problem` as a Python exception.

use pyo3::prelude::*;
use serde::Deserialize;
use whodunit_format::{Code, Problem, read_json};
use whodunit_messages::{Message, message};

use crate::json;

/// Turns a result's problem into `whodunit.Problem`.
pub(crate) trait OrRaise<T> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Problem> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T> {
        self.or_else(|problem| {
            let document = py.import("json")?.call_method1("loads", (json(&problem),))?;
            Err(PyErr::from_value(py.import("whodunit")?.call_method1("Problem", (document,))?))
        })
    }
}

/// A bad argument that only the Python half of the package can detect. Values are given as their `repr`.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Mistake {
    NotWhole { name: String, least: u64, bits: u32, value: String },
    FileNameAsBatch,
    DataFrameAsBatch,
    EncodingOfLines,
    NotLists,
    AnswerCount { questions: usize, answers: usize },
    RepeatedId,
    MissingAnswer { id: String },
    RenderMode { value: String },
    NoAgentMoves,
    BotCount { bots: usize, players: i64 },
    RivalCount { rivals: usize, players: i64 },
    AgentAsRival,
}

impl From<Mistake> for Message {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::NotWhole { name, least, bits, value } => {
                message!("python-not-whole", name, least, bits, value)
            }
            Mistake::FileNameAsBatch => message!("python-file-name-as-batch"),
            Mistake::DataFrameAsBatch => message!("python-data-frame-as-batch"),
            Mistake::EncodingOfLines => message!("python-encoding-of-lines"),
            Mistake::NotLists => message!("python-not-lists"),
            Mistake::AnswerCount { questions, answers } => {
                message!("python-answer-count", questions, answers)
            }
            Mistake::RepeatedId => message!("python-repeated-id"),
            Mistake::MissingAnswer { id } => message!("python-missing-answer", id),
            Mistake::RenderMode { value } => message!("python-render-mode", value),
            Mistake::NoAgentMoves => message!("python-no-agent-moves"),
            Mistake::BotCount { bots, players } => message!("python-bot-count", bots, players),
            Mistake::RivalCount { rivals, players } => message!("python-rival-count", rivals, players),
            Mistake::AgentAsRival => message!("python-agent-as-rival"),
        }
    }
}

/// The problem document for a [`Mistake`].
#[pyfunction]
pub(crate) fn invalid_option(py: Python<'_>, mistake: &[u8]) -> PyResult<Vec<u8>> {
    let mistake: Mistake = read_json(mistake).or_raise(py)?;
    Ok(json(&Problem::new(Code::InvalidOption, Message::from(mistake))))
}
