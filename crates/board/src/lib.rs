//! Floor plans, the moves that a roll allows, and the way from room to room.
//!
//! A [`Plan`] is checked once, as it is built. A [`Board`] is a plan matched with a deck. Nothing here is random.
//!
//! ```
//! use whodunit_board::{Board, Dice, Place, Plan, Square};
//! use whodunit_core::Edition;
//!
//! let board = Board::new(Plan::classic(), Edition::default().deck(), Dice::Two)?;
//! let [hall, study] = ["Hall", "Study"].map(|name| board.find_room(name).unwrap());
//!
//! let reach = board.plan().reach(Place::Room(hall), 5, &[Square::new(8, 18)]);
//! assert!(reach.contains(&Place::Room(study)));
//! assert!(board.expected_turns(Place::Room(hall), study) < 1.1);
//! # Ok::<(), whodunit_board::PlanError>(())
//! ```

mod board;
mod classic;
mod dice;
pub mod limits;
mod place;
mod plan;
mod spec;
mod value_map;
mod walk;

pub use board::Board;
pub use dice::{Dice, Throw};
pub use place::{Place, Room, Square};
pub use plan::Plan;
pub use spec::{PlanError, PlanSpec, RoomSpec};
pub use walk::Distances;
