//! Live games: the storage, tokens, revisions, streams and timers of notebooks and tables. Their rules are in
//! [`whodunit_api::notebook`] and [`whodunit_api::table`].
//!
//! A game is the log of its changes in the store, and its state is that log replayed. Memory only caches it: every
//! request first asks the store for newer changes, so any number of hosts can share one database.
//!
//! ```
//! use whodunit_api::notebook::NotebookEdit;
//! use whodunit_format::GameInput;
//! use whodunit_host::workers::Workers;
//! use whodunit_host::{Access, Conditions, Creator, Host, HostSettings};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("games.db").display().to_string();
//! let host = Host::open(&path, Workers::default(), HostSettings::default()).await?;
//! let game = GameInput::from("Players: Ana, Ben, Cy").to_game()?;
//! let creator = Creator { address: [127, 0, 0, 1].into(), idempotency_key: None };
//! let new = host.notebooks.create(&game, &creator, Default::default()).await?;
//!
//! let access = Access::new(&new.notebook.id, &new.token);
//! let turn = NotebookEdit::Append("Ben suggests Green, Rope, Library: Cy shows".into());
//! let answer = host.notebooks.edit(&access, &Conditions::default(), turn, Vec::new()).await?;
//! assert_eq!(answer.revision, 2);
//! # Ok(()) }
//! ```

#![deny(clippy::wildcard_enum_match_arm)]

mod host;
mod live;
mod maintenance;
mod notebook;
mod rate;
mod request;
mod secret;
mod settings;
mod table;
mod time;
mod uptime;
pub mod workers;

pub use host::Host;
pub use live::{Rendered, Update};
pub use notebook::{NewNotebook, Notebooks, WatchToken};
pub use rate::{Attempt, RateLimits, Throttled};
pub use request::{Access, Conditions, Creator};
pub use settings::{HostSettings, TestSettings};
pub use table::{
    Admission, Invitation, InvitationRequest, JoinRequest, Marks, MarksRequest, Presence, SeatKey,
    SeatPresence, Tables,
};
pub use whodunit_store::{OpenError, Quotas};
