//! The documents of the corner race.

use serde::{Deserialize, Serialize};
use whodunit_format::{Problem, keywords, lenient};

use super::number;
use crate::race::{MAX_STEPS, Race, RaceMove};

keywords! {
    /// Who wins with best play.
    pub enum RaceWinner {
        /// The player to move.
        First = "first",
        /// The other player.
        Second = "second",
    }
}

/// A position in the race. The numbers go up to 10^18, and may be sent as decimal strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct RaceRequest {
    /// The rows between the piece and the corner.
    #[serde(deserialize_with = "number::<MAX_STEPS, _, _>")]
    pub rows: u64,
    /// The columns between the piece and the corner.
    #[serde(deserialize_with = "number::<MAX_STEPS, _, _>")]
    pub columns: u64,
    /// How far the diagonal move goes.
    #[serde(deserialize_with = "number::<MAX_STEPS, _, _>")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1))]
    pub jump: u64,
    /// Also give the outcome of every position up to this one, for at most 200 rows and columns.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub table: bool,
}

/// Who wins, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RaceAnswer {
    /// Who wins with best play.
    pub winner: RaceWinner,
    /// A winning move for the first player; null if there is none.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub winning_move: Option<RaceMove>,
    /// Where that move leaves the piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<RacePosition>,
    /// On request: a line for each row from 0, a digit for each column, and 1 where the mover wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<Vec<String>>,
}

/// A place on the board, in decimal strings, since JavaScript would round such large numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RacePosition {
    /// The rows left.
    pub rows: String,
    /// The columns left.
    pub columns: String,
}

/// Says who wins the race.
pub fn race(request: &RaceRequest) -> Result<RaceAnswer, Problem> {
    let race = Race::new(request.rows, request.columns, request.jump)?;
    let table = request.table.then(|| race.table()).transpose()?;
    let digits = |row: &Vec<bool>| row.iter().map(|&wins| if wins { '1' } else { '0' }).collect();
    let (winning_move, after) = race.winning_move().unzip();
    Ok(RaceAnswer {
        winner: if race.mover_wins() { RaceWinner::First } else { RaceWinner::Second },
        winning_move,
        after: after
            .map(|next| RacePosition { rows: next.rows().to_string(), columns: next.columns().to_string() }),
        table: table.map(|rows| rows.iter().map(digits).collect()),
    })
}
