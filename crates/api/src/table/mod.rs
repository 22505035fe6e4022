//! A table: a game that is dealt and refereed here, for people and bots.
//!
//! It is a plain value, with no clock, token or storage. Shuffles, dice and bots draw on the caller's random numbers, and
//! what they chose is in the [`Change`], so the same changes always give the same table. serde saves it whole,
//! hidden cards included.
//!
//! ```
//! use whodunit_api::table::{NewTable, Role, Table};
//! use whodunit_api::Budget;
//! use whodunit_format::parse_json;
//!
//! let mut rng = whodunit_play::seeded(7, 0);
//! let request: NewTable = parse_json(r#"{"bots": ["logic", "paper", "paper"], "start": true}"#)?;
//! let mut table = Table::create(&request, &mut rng)?;
//! while let Some(change) = table.bot_move(&mut rng, &Budget::default()) {
//!     table.apply(change)?;
//! }
//! assert!(table.view("friday", 1, Role::SPECTATOR, None).result.is_some());
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

#![deny(clippy::wildcard_enum_match_arm)]

mod action;
mod characters;
mod keys;
mod leaving;
mod log;
mod marks;
mod notice;
mod options;
mod permissions;
mod reactions;
mod requests;
mod result;
mod review;
mod rule_changes;
mod ruled_out;
mod seating;
mod series;
mod size;
mod state;
mod view;

pub use self::action::TableAction;
pub use self::characters::{Casting, CharacterRequest};
pub use self::log::Change;
pub use self::notice::{Notice, NoticeKind};
pub use self::options::{Help, LeftoverRule, TableOptions};
pub use self::permissions::{Attendance, Role};
pub use self::reactions::{Reaction, ReactionKind, ReactionRequest};
pub use self::requests::{BotName, BotRequest, NewTable, SeatRequest, within};
pub use self::result::{Ending, TableResult};
pub use self::rule_changes::OptionsRequest;
pub use self::ruled_out::{ClearedCard, RuledOut};
pub use self::series::{CarriedSeat, Series};
pub use self::state::{Awaited, Table, illegal_move};
pub use self::view::{Analysis, OpenSuggestion, PromptView, SeatView, Stage, TableView, You};
pub use crate::learn::{PencilMark, Pencilled};
pub use crate::moves::{MoveDocument, MoveKind};
