//! Games as people write them down: a log of sentences, or a spreadsheet.
//!
//! `log` sorts the lines into titles, the `header` and sentences. The `grammar` parses each sentence into clauses,
//! using the names that the header gave, and `turns` puts the clauses together into events. The words of each
//! `language` are its `vocabulary`.
//!
//! No word or mark is dropped unless it is known to mean nothing, and a line with two meanings is refused.

mod citation;
mod clause;
mod grammar;
mod grid;
mod header;
mod language;
mod log;
mod markup;
mod order;
mod refusal;
mod sentence;
mod sheet;
mod supplement;
mod title;
mod token;
mod turns;
mod vocabulary;
mod write;

pub(crate) use log::{parse_deck, parse_game};
pub(crate) use sentence::parse_cited_claim;
pub use sentence::{parse_claim, parse_event};
pub use sheet::{ColumnRole, SurveyedColumn};
pub use supplement::{Supplement, Survey};
pub use write::name;
