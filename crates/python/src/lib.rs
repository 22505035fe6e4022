//! The compiled half of the Python package. It exchanges JSON with the Python half in `../whodunit`.

mod batch;
mod cells;
mod environment;
mod functions;
mod generators;
mod problem;
mod threads;

use serde::Serialize;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::environment::{Environment, Episode, Observation};
    #[pymodule_export]
    use crate::functions::{arena, call, claim_text, game_field, grade, percent, printable, qr};
    #[pymodule_export]
    use crate::generators::{Positions, Questions, Simulation};
    #[pymodule_export]
    use crate::problem::invalid_option;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_BUDGET: u64 = whodunit_api::Budget::DEFAULT_WORK;
}

fn json(document: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(document).expect("the keys of all documents are strings")
}
