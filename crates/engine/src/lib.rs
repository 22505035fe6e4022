//! Deduction, exact odds, explanations, repairs and advice for Clue-like games.
//!
//! The engine has no clock and does no I/O: the same game and the same [`Budget`] give the same answer.
//!
//! ```
//! use whodunit_core::{Edition, Event, Game, Holder, Player, Setup, SetupDraft};
//! use whodunit_engine::{Budget, Method, Position};
//!
//! let deck = Edition::default().deck();
//! let [plum, rope, hall] = ["Plum", "Rope", "Hall"].map(|name| deck.find(name).unwrap());
//! let [ana, ben] = [0, 1].map(Player::new);
//! let mut game = Game::new(Setup::new(SetupDraft::new(deck, ["Ana", "Ben", "Cy"]))?);
//! game.push(Event::refuted(ana, [plum, rope, hall].into_iter().collect(), Some(ben), None))?;
//! game.push(Event::Lacks { holder: ben.into(), cards: [plum, rope].into_iter().collect() })?;
//!
//! let deduction = Position::of(&game).deduce(Method::Auto, &Budget::default());
//! assert!(deduction.has(ben.into()).contains(hall));
//! assert!(!deduction.maybe(Holder::Envelope).contains(hall));
//! # Ok::<(), whodunit_core::Invalid>(())
//! ```

#![warn(clippy::wildcard_enum_match_arm)]

pub mod advise;
pub mod certificate;
mod cnf;
mod confirm;
mod deduce;
pub mod explain;
mod hand_sizes;
mod matrix;
mod odds;
pub mod opponent;
mod position;
pub mod repair;
pub mod slips;
mod timeline;
mod witness;
pub mod wording;

pub use cnf::{Encoding, dimacs};
pub use confirm::Disagreement;
pub use deduce::{DecidedBy, Deduction, Method, Status};
pub use odds::{Deals, Marginals, Odds, decimal};
pub use position::Position;
pub use timeline::Timeline;
pub use whodunit_sat::{Budget, Exhausted, Stop};
