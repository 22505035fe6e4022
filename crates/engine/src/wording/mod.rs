//! What the engine finds, in English. The searches give only data, and this module words it.
//!
//! Each sentence is written out whole. Its slots take names, lists, numbers or a complete clause.

pub(crate) mod advice;
pub(crate) mod names;
mod next;
mod repairs;
pub(crate) mod steps;

pub use advice::{why_ask, why_show};
pub use next::{why_hunch, why_next};
pub use steps::sentence;
