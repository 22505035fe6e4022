//! What all operations share, and the operations that are too small for a module of their own.

mod decks;
mod dispatch;
mod export;
mod import;
#[cfg(feature = "extra-operations")]
mod sheet;
mod table;
mod warnings;

pub use decks::{Decks, EditionCard, EditionDocument, decks};
pub use dispatch::Operation;
pub use export::{Format, NormalizeOptions, cnf, normalize};
pub use warnings::WithWarnings;
