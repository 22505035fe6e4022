//! Whodunit's operations, and notebooks and tables as values.
//!
//! REST, gRPC, the command line, Python and WebAssembly only translate to and from these functions. [`Operation`]
//! calls them by name.
//!
//! ```
//! use whodunit_api::{Budget, Options, Status, View, deduce};
//! use whodunit_format::GameInput;
//!
//! let log = "Players: Ana, Ben, Cy
//!            Me: Ana
//!            Hand: Mustard, Green, Knife, Rope, Hall, Study
//!            Ana suggests Plum, Wrench, Lounge: nobody shows";
//! let imported = GameInput::parse(log)?.import(None)?;
//!
//! let report = View::default().answer(imported, |game| deduce(game, &Options::default(), &Budget::default()))?;
//! assert_eq!(report.status, Status::Solved);
//! assert_eq!(report.envelope.unwrap().has, ["Professor Plum", "Wrench", "Lounge"]);
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

// A wildcard arm would silently accept a variant that another crate adds later.
#![warn(clippy::wildcard_enum_match_arm)]

pub mod advice;
mod batch;
pub mod board;
mod chances;
mod check;
pub mod learn;
mod moves;
pub mod notebook;
mod operations;
mod options;
mod pad;
mod reading;
mod report;
mod saved;
mod slips;
pub mod table;
pub mod why;
mod wording;

pub use batch::{Cells, CheckAnswer, CheckRequest, Line, LineSplitter, Outcome, check_line, line_cells};
pub use chances::{CardChances, Chances};
pub use check::{Checked, MAX_CLAIMS, check};
pub use operations::{
    Decks, EditionCard, EditionDocument, Format, NormalizeOptions, Operation, WithWarnings, cnf, decks,
    normalize,
};
pub use options::{Engine, Extras, Options, View};
pub use reading::{Habits, Hunch, Reading};
pub use report::{
    DecidedBy, HiddenCards, Holding, Odds, OddsMethod, PlayerHolding, Report, Status, deduce, deduce_quickly,
};
pub use saved::SavedFormat;
pub use slips::{ConflictHint, OverlookedCard};
pub use whodunit_engine::slips::MAX_SLIPS;
pub use whodunit_engine::{Budget, Stop};
#[cfg(feature = "puzzles")]
pub use whodunit_puzzles::documents as puzzles;
