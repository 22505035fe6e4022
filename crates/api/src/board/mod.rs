//! The board: floor plans, the places that a roll reaches, and where a player stands.
//!
//! ```
//! use whodunit_api::board::{ReachRequest, reach};
//!
//! let request: ReachRequest = whodunit_format::parse_json(r#"{"from": "Hall", "roll": 5}"#)?;
//! let reach = reach(&request)?;
//! assert_eq!(reach.rooms, ["Study"]);
//! assert_eq!(reach.steps.get("Study"), Some(&4));
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod at;
mod place;
mod plan;
mod reach;
mod view;
mod whereabouts;

pub use at::{At, PawnDocument};
pub use place::{PlaceDocument, SquareDocument};
pub use plan::{BoardDocument, Boards, BoardsRequest, PlanDocument, RoomDocument, boards};
pub use plan::{optional_board, too_few_pawns};
pub use reach::{Reach, ReachRequest, reach};
pub use view::{BoardView, Movement, MovementKind};
pub use whereabouts::{LastKnown, Whereabouts};
