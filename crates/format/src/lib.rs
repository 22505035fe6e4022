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
mod keywords;
mod label;
mod problem;
pub mod size;
pub mod text;
mod warning;

#[cfg(feature = "openapi")]
pub use document::players_schema;
pub use document::{
    AliasedCard, AnsweringRule, AskingRule, CardDocument, CategoryDocument, CategoryRole, ClaimDocument,
    ClaimInput, ClaimKind, CustomDeck, DeckDocument, DirectionRule, EventDocument, EventInput, EventKind,
    GameDocument, GameInput, PlayerDocument, QuestionRule, ResponseDocument, Rules, find_cards,
};
pub use encoding::{Encoding, MAX_DOCUMENT_BYTES, decode, decode_utf8};
pub use json::{find_language, lenient, parse_json, parse_saved, read_json, take_language};
pub use keywords::KeywordVisitor;
pub use label::{CardNames, Keyed, Label, Labels, sorted_map};
pub use problem::{Class, Code, Exit, Problem, ProblemFields};
pub use warning::{Imported, Warning, WarningKind};
