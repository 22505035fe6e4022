//! A `Problem` as Python's exception.

use pyo3::prelude::*;
use whodunit_format::Problem;

/// Turns a result's problem into `whodunit.Problem`.
pub(crate) trait OrRaise<T> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Problem> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T> {
        self.or_else(|problem| {
            let document = py.import("json")?.call_method1("loads", (crate::json(&problem),))?;
            Err(PyErr::from_value(py.import("whodunit")?.call_method1("Problem", (document,))?))
        })
    }
}
