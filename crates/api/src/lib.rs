//! Whodunit's documents, and one function per operation.

pub mod advice;
mod document;
mod encoding;
mod json;
mod label;
mod problem;
pub mod puzzles;
pub mod simulation;
mod text;
pub mod why;

pub use document::{
    AnsweringRule, CategoryDocument, ClaimDocument, ClaimInput, ClaimKind, CustomDeck, DeckDocument,
    EventDocument, EventInput, EventKind, GameDocument, GameInput, PlayerDocument, ResponseDocument, Rules,
    find_cards,
};
pub use encoding::{MAX_DOCUMENT_BYTES, decode};
pub use json::{lenient, parse_json, read_json};
pub use label::{Keyed, Label, Labels};
pub use problem::Problem;
pub use whodunit_core::{Game, printable};
pub use whodunit_engine::{Budget, Stop};
