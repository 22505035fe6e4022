//! The Python door. Documents cross it as JSON, and `../whodunit` gives them their Python form.

mod batch;
mod environment;
mod operation;
mod refusal;
mod streams;
mod waiting;

use serde::Serialize;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::environment::{Environment, Episode, Observation};
    #[pymodule_export]
    use crate::operation::{call, claim_text, percent, printable};
    #[pymodule_export]
    use crate::streams::{Questions, Simulation};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_BUDGET: u64 = whodunit_api::Budget::DEFAULT_WORK;
}

fn json(document: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(document).expect("documents have text for keys, so they can always be written")
}
