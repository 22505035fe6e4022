//! Refusing a sheet with a row for each responder, whose passes would be read as shown cards.

use whodunit_core::{Setup, same_name};

use super::Table;
use super::column::{Column, is_of_any_responder, may_ask_whether};
use super::row::Row;
use crate::Problem;
use crate::json::quote;
use crate::text::grammar::PLAYERS;
use crate::text::grammar::vocabulary::{CANNOT, NO_CARD, PASSES, Phrases};
use crate::text::refusal::unreadable;
use crate::text::token::tokenize_value;

const DENIALS: [Phrases; 4] = [Phrases(&["no", "n", "nope", "false", "0"]), NO_CARD, PASSES, CANNOT];

/// Refuses a table in which a player in the column of the answer may have shown nothing.
pub(super) fn check_all_showed(table: &Table, columns: &[Column], setup: &Setup) -> Result<(), Problem> {
    let names = &table.head.1;
    let head = Row { setup, columns, cells: names };
    let Some(answer) = head.cells_of(Column::Answer).next() else { return Ok(()) };
    let is_neutral = is_of_any_responder(answer);
    let has_stranger = head.filled(Column::Unknown).next().is_some();
    let asks_whether =
        head.cells_of(Column::Shown).any(|name| may_ask_whether(name) && (is_neutral || name.ends_with('?')));
    let mut above: Option<Row<'_>> = None;
    for (line, cells) in &table.rows {
        let row = Row { setup, columns, cells };
        let is_repeated = above.is_some_and(|above| has_same_question(&above, &row));
        let is_in_doubt = is_neutral && (has_stranger || is_repeated)
            || asks_whether && row.filled(Column::Shown).next().is_none()
            || row.filled(Column::Unknown).any(|cell| DENIALS.iter().any(|denial| denial.has(cell)));
        if is_in_doubt
            && row.filled(Column::Answer).any(|cell| PLAYERS.read(&tokenize_value(cell), setup).is_ok())
        {
            return Err(unreadable(format!(
                "The player under \"{}\" on line {line} may have shown nothing. Give each turn one row, with the \
                 columns \"Passed\", \"Shown by\" and \"Card\", and none for yes or no.",
                quote(answer)
            )));
        }
        above = Some(row);
    }
    Ok(())
}

fn has_same_question(one: &Row<'_>, other: &Row<'_>) -> bool {
    let is_same = |column| one.cells_of(column).zip(other.cells_of(column)).all(|(a, b)| same_name(a, b));
    is_same(Column::Asker) && is_same(Column::Named)
}
