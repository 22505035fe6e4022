//! Three deduction puzzles: the code [`lock`], the five-card [`trick`] and the corner [`race`].
//!
//! ```
//! use whodunit_puzzles::Budget;
//! use whodunit_puzzles::lock::{Lock, Method, LockStatus};
//!
//! let mut lock = Lock::new("0123456789", 4, false)?;
//! for (guess, right, misplaced) in [("7068", 1, 0), ("0378", 0, 2), ("1453", 2, 0), ("6792", 1, 1)] {
//!     lock.add_clue(guess, right, misplaced)?;
//! }
//!
//! let solution = lock.solve(Method::Sat, &Budget::default())?;
//! assert_eq!(solution.status(), LockStatus::Solved);
//! assert_eq!(lock.spell(solution.codes[0]), "7493");
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

pub mod documents;
mod errors;
pub mod lock;
pub mod race;
pub mod trick;

pub use whodunit_sat::Budget;
