//! A table: a game that is dealt and refereed here, for people and bots.
//!
//! It is a plain value, with no clock, token or storage. Shuffles, dice and bots draw on the caller's random numbers, and
//! what they chose is in the [`Change`], so the same changes always give the same table. serde saves it whole,
//! hidden cards included.
//!
//! ```
//! use whodunit_api::table::{NewTable, Role, Table};
//! use whodunit_api::{Budget, parse_json};
//!
//! let mut rng = whodunit_play::seeded(7, 0);
//! let request: NewTable = parse_json(r#"{"bots": ["logic", "paper", "paper"], "start": true}"#)?;
//! let mut table = Table::create(&request, &mut rng)?;
//! while let Some(change) = table.bot_move(&mut rng, &Budget::default()) {
//!     table.apply(change)?;
//! }
//! assert!(table.view("friday", 1, Role::SPECTATOR, None).result.is_some());
//! # Ok::<(), whodunit_api::Problem>(())
//! ```

#![deny(clippy::wildcard_enum_match_arm)]

mod action;
mod moves;
mod requests;
mod review;
mod state;
mod view;

pub use self::action::{Role, TableAction};
pub use self::moves::{MoveDocument, MoveKind};
pub use self::requests::{BotName, BotRequest, LeftoverRule, NewTable, SeatRequest, TableOptions};
pub use self::review::{Ending, Review, TableResult};
pub use self::state::{Awaited, Change, Table};
pub use self::view::{Analysis, OpenSuggestion, PromptView, SeatView, Stage, TableView, You};
