//! Sentences for players, as data.
//!
//! A [`Message`] is an id with typed arguments. The [Fluent](https://projectfluent.org) files in `locales/`
//! word it, and a front end may word it from files of its own.
//!
//! ```
//! use whodunit_messages::message;
//!
//! let problem = message!("unknown-card", name = "Rop");
//! assert_eq!(problem.to_string(), r#"There is no card "Rop"."#);
//! assert_eq!(serde_json::to_string(&problem)?, r#"{"id":"unknown-card","args":{"name":"Rop"}}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! Each message is one or more whole sentences. An argument is a name, a keyword to select on, a number, a
//! list, or another whole message. It is never a word or a clause of the language.

mod arg;
mod bundle;
pub mod english;
mod files;
mod functions;
mod language;
mod message;

pub use arg::Arg;
pub use files::Catalog;
pub use language::{LANGUAGES, Language};
pub use message::Message;
