//! A notebook: one player's record of a game at a real table.
//!
//! It is a plain value, with no clock, token or storage. serde saves it together with its undo history.
//!
//! ```
//! use whodunit_format::GameInput;
//! use whodunit_api::notebook::{Notebook, NotebookEdit};
//!
//! let mut notebook = Notebook::new(GameInput::from("Players: Ana, Ben, Cy").to_game()?);
//! notebook.edit(&NotebookEdit::Append("Ben suggests Plum, Rope, Hall: Cy shows".into()))?;
//!
//! let view = notebook.view("friday", 2, None);
//! assert_eq!(view.order.next.unwrap(), "Cy");
//! assert_eq!(view.undo.unwrap().text, "Remove turn 1: Ben suggests Professor Plum, Rope, Hall: Cy shows");
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

#![deny(clippy::wildcard_enum_match_arm)]

mod dispute;
mod edit;
mod history;
mod interleave;
mod merge;
mod merge_events;
mod name_map;
mod provisional;
mod renamed;
mod replica;
mod replica_request;
mod setup;
mod setup_merge;
mod sync;
mod turn_order;
mod view;
mod what_if;

pub use self::dispute::{Dispute, Side};
pub use self::edit::{Change, NotebookEdit};
pub use self::history::Notebook;
pub use self::provisional::{Provisional, without_clashes};
pub use self::renamed::Renamed;
pub use self::replica::{Outgoing, Replica};
pub use self::replica_request::{Outcome, ReplicaAnswer, ReplicaRequest};
pub use self::setup::{HandSizes, SetupChange};
pub(crate) use self::setup_merge::SetupMerge;
pub use self::sync::{Pull, Push};
pub use self::turn_order::{Rounds, TurnOrder};
pub use self::view::{Effect, EffectKind, NotebookView};
pub use self::what_if::WhatIf;
