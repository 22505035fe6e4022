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
#[cfg(not(target_arch = "wasm32"))]
mod bundle;
pub mod english;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod functions;
#[cfg(target_arch = "wasm32")]
mod host;
mod language;
mod message;

pub use arg::Arg;
#[cfg(not(target_arch = "wasm32"))]
pub use files::Catalog;
#[cfg(target_arch = "wasm32")]
pub use host::HOST_WORDING;
pub use language::{LANGUAGES, Language};
pub use message::Message;
