//! Whodunit's documents, and one function per operation.
//!
//! The command line, REST and gRPC are thin doors to these functions. A game is read and checked once,
//! and bad input becomes a [`Problem`] that names its place and cause.
//!
//! ```
//! use whodunit_api::{Budget, Options, Status, deduce};
//! use whodunit_format::GameInput;
//!
//! let log = "Players: Ana, Ben, Cy
//!            Me: Ana
//!            Hand: Mustard, Green, Knife, Rope, Hall, Study
//!            Ana suggests Plum, Wrench, Lounge: nobody shows";
//! let game = GameInput::read(log.as_bytes())?.to_game()?;
//!
//! let report = deduce(&game, &Options::default(), &Budget::default())?;
//! assert_eq!(report.status, Status::Solved);
//! assert_eq!(report.envelope.unwrap().has, ["Professor Plum", "Wrench", "Lounge"]);
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

// Behind a wildcard, a new variant of another crate's enum would pass unseen.
#![warn(clippy::wildcard_enum_match_arm)]

pub mod advice;
mod batch;
pub mod board;
mod check;
pub mod notebook;
mod operations;
mod options;
mod reading;
mod report;
mod saved;
pub mod table;
pub mod why;
mod wording;

pub use batch::{CheckAnswer, CheckRequest, Line, LineSplitter, Outcome, check_line};
pub use check::{Checked, MAX_CLAIMS, check};
pub use operations::{Decks, EditionCard, EditionDocument, cnf, decks, normalize};
pub use options::{Engine, Extras, Options, View};
pub use reading::{Habits, Hunch, Reading};
pub use report::{
    DecidedBy, Holding, Odds, OddsMethod, PlayerHolding, Report, Status, deduce, deduce_quickly,
};
pub use whodunit_engine::{Budget, Stop};
#[cfg(feature = "puzzles")]
pub use whodunit_puzzles::documents as puzzles;
