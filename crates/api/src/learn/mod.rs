//! Learning from a game: its review, a coach for a sheet that is kept by hand, and puzzles.
//!
//! ```
//! use whodunit_api::Budget;
//! use whodunit_api::learn::{CoachRequest, MysteryRequest, coach, mystery};
//!
//! let puzzle = mystery(&MysteryRequest::default(), &Budget::default())?;
//! let mut request = CoachRequest::new(puzzle.game);
//! request.marks = puzzle.hints.into_iter().flat_map(|hint| hint.marks).collect();
//! assert!(coach(request, &Budget::default())?.solved);
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod coach;
mod hint;
mod marks;
mod mystery;
pub(crate) mod review;
mod seat;

pub use coach::{CoachRequest, Coaching, check_mark_count, coach, coach_in_game};
pub use hint::{Hint, Sentence};
pub use marks::{PencilMark, Pencilled};
pub use mystery::{Mystery, MysteryPuzzle, MysteryRequest, mystery};
pub use review::{GameReview, Moment, Review, ReviewRequest, review, review_game};
