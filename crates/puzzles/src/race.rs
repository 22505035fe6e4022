//! The corner race: take turns moving a piece towards the corner. Whoever cannot move loses.
//!
//! ```
//! use whodunit_puzzles::race::{RaceMove, Race};
//!
//! let race = Race::new(2, 2, 2)?;
//! assert!(race.mover_wins());
//! assert_eq!(race.winning_move(), Some((RaceMove::Jump, Race::new(0, 0, 2)?)));
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

use whodunit_format::{Problem, keywords};
use whodunit_messages::message;

use crate::errors::check_range;

/// The largest distance, and the longest jump.
pub const MAX_STEPS: u64 = 1_000_000_000_000_000_000;
/// The most rows or columns of a position whose table is drawn.
pub const MAX_TABLE_STEPS: u64 = 200;

keywords! {
    /// A move in the race.
    pub enum RaceMove {
        /// Lower the rows by 1.
        Row = "row",
        /// Lower the columns by 1.
        Column = "column",
        /// Lower both by the jump.
        Jump = "jump",
    }
}

/// A position, and the length of the jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    rows: u64,
    columns: u64,
    jump: u64,
}

impl Race {
    /// A piece `rows` and `columns` steps from the corner.
    pub fn new(rows: u64, columns: u64, jump: u64) -> Result<Self, Problem> {
        check_range("/rows", rows, 0..=MAX_STEPS, |value| message!("race-rows", value, limit = MAX_STEPS))?;
        check_range("/columns", columns, 0..=MAX_STEPS, |value| {
            message!("race-columns", value, limit = MAX_STEPS)
        })?;
        check_range("/jump", jump, 1..=MAX_STEPS, |value| message!("race-jump", value, limit = MAX_STEPS))?;
        Ok(Self { rows, columns, jump })
    }

    /// The rows left to the corner.
    pub fn rows(self) -> u64 {
        self.rows
    }

    /// The columns left to the corner.
    pub fn columns(self) -> u64 {
        self.columns
    }

    /// Whether the player to move wins with best play.
    pub fn mover_wins(self) -> bool {
        let Self { rows, columns, jump } = self;
        if jump == 1 {
            return rows % 2 == 1 || columns % 2 == 1;
        }
        // Outwards from the corner, the table repeats in bands: `jump` lines that alternate like a chessboard,
        // then one line of wins. Each band reverses the pattern of the one before.
        let depth = rows.min(columns);
        let (band, line) = (depth / (jump + 1), depth % (jump + 1));
        line == jump || (rows + columns + band) % 2 == 1
    }

    /// The position after `step`, unless that would pass the edge.
    pub fn after(self, step: RaceMove) -> Option<Self> {
        let (rows, columns) = match step {
            RaceMove::Row => (1, 0),
            RaceMove::Column => (0, 1),
            RaceMove::Jump => (self.jump, self.jump),
        };
        Some(Self { rows: self.rows.checked_sub(rows)?, columns: self.columns.checked_sub(columns)?, ..self })
    }

    /// A move that wins, and where it leads. The jump is preferred, since it ends the game sooner.
    pub fn winning_move(self) -> Option<(RaceMove, Self)> {
        [RaceMove::Jump, RaceMove::Row, RaceMove::Column]
            .into_iter()
            .filter_map(|step| Some((step, self.after(step)?)))
            .find(|(_, next)| !next.mover_wins())
    }

    /// [`Race::mover_wins`] for every position from the corner to this one, row by row.
    pub fn table(self) -> Result<Vec<Vec<bool>>, Problem> {
        check_range("/rows", self.rows, 0..=MAX_TABLE_STEPS, |value| {
            message!("race-table-rows", value, limit = MAX_TABLE_STEPS)
        })?;
        check_range("/columns", self.columns, 0..=MAX_TABLE_STEPS, |value| {
            message!("race-table-columns", value, limit = MAX_TABLE_STEPS)
        })?;
        let row =
            |rows| (0..=self.columns).map(|columns| Self { rows, columns, ..self }.mover_wins()).collect();
        Ok((0..=self.rows).map(row).collect())
    }
}
