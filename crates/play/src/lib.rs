//! Dealing, a referee for play with or without a board, bots, and an arena in which they play each other.
//!
//! ```
//! use whodunit_core::{Edition, SetupDraft};
//! use whodunit_play::{Bot, Leftovers, deal, play_out, seeded};
//!
//! let mut rng = seeded(7, 0);
//! let table = SetupDraft::new(Edition::default().deck(), ["Ana", "Ben", "Cy"]);
//! let mut referee = deal(table, Leftovers::Dealt, &mut rng)?;
//! play_out(&mut referee, &[Bot::Logic, Bot::Paper, Bot::Paper], &mut rng);
//! assert!(referee.winner().is_some());
//! # Ok::<(), whodunit_core::Invalid>(())
//! ```

mod adviser;
mod arena;
mod baseline;
pub mod board;
mod bot;
mod dealing;
mod moves;
mod reader;
mod referee;

pub use arena::{Arena, play_out, seeded};
pub use bot::Bot;
pub use dealing::{Leftovers, PLAYER_NAMES, deal};
pub use moves::{Illegal, Move, Prompt};
pub use referee::Referee;
