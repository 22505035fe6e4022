//! The forms in which a game is written (JSON, text logs and spreadsheets), and the errors of every interface.
//!
//! A game is parsed and checked once. Bad input becomes a [`Problem`] that names its place and its cause.
//!
//! ```
//! use whodunit_format::GameInput;
//!
//! let game = GameInput::from("Players: Ana, Ben, Cy\nBen has Rope").to_game()?;
//! assert_eq!(game.entries().len(), 1);
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod document;
pub mod encoding;
pub mod json;
mod label;
mod problem;
pub mod size;
pub mod text;
mod warning;

#[cfg(feature = "openapi")]
pub use document::players_schema;
pub use document::{
    AnsweringRule, CategoryDocument, CategoryRole, ClaimDocument, ClaimInput, ClaimKind, CustomDeck,
    DeckDocument, EventDocument, EventInput, EventKind, GameDocument, GameInput, PlayerDocument,
    ResponseDocument, Rules, find_cards,
};
pub use encoding::{MAX_DOCUMENT_BYTES, decode};
pub use json::{lenient, parse_json, read_json};
pub use label::{Keyed, Label, Labels, WithName};
pub use problem::{Class, Code, Exit, Problem};
pub use warning::{Imported, Warning, WarningKind};
