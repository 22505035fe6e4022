//! Refusing a sheet with a row for each responder, whose passes would be read as shown cards.

use std::collections::HashMap;

use whodunit_core::{Asking, CardSet, Player, PlayerSet, Response};
use whodunit_messages::message;

use super::column::Column;
use super::row::{Row, is_blank, is_dash};
use super::unreadable;
use crate::Problem;
use crate::json::quote;
use crate::text::clause::{Clause, Players};
use crate::text::vocabulary::{
    ANSWER_OR_CARD_COLUMN, DENIAL_CELL, RESPONDER_COLUMN, SHOWER_COLUMN, TURN_COLUMN,
};

/// Refuses a row in which the player named as the answer may have shown nothing.
pub(super) fn check_showed(row: &Row<'_>) -> Result<(), Problem> {
    let Some((heading, cell)) = row.first(Column::Answer) else { return Ok(()) };
    let Some(responder) = row.player(cell) else { return Ok(()) };
    let (card_heading, card) = row.first(Column::Shown).unwrap_or_default();
    let (setup, says_showed) = (row.setup, SHOWER_COLUMN.has_heading(heading));

    let is_denial = |cell: &str| DENIAL_CELL.is(cell);
    let is_denied =
        row.values(Column::Unknown).any(is_denial) || !says_showed && is_denial(card) && !row.is_card(card);
    // Under a heading such as "Showed?", a blank means no.
    let asks_whether = ANSWER_OR_CARD_COLUMN.has_heading(card_heading)
        && (RESPONDER_COLUMN.has_heading(heading) || card_heading.ends_with('?'));
    // An unknown column may be the one that says whether the responder showed.
    let has_unknown_column =
        row.columns.indexes(Column::Unknown).any(|index| !row.columns.heading(index).is_empty());
    // Whoever keeps the record sees the card if they ask or answer, so their dash does not mean "unseen".
    let asker = row.values(Column::Asker).next().and_then(|cell| row.player(cell));
    let is_seen = setup.me().is_some_and(|me| Some(me) == asker || me == responder);
    // With more players to ask in order, a pass would be followed by another row for the same question.
    let is_only_responder = setup.seats().len() == 2 || setup.asking() == Asking::Anyone;
    let may_mean_none = is_dash(card) && is_seen
        || is_blank(card) && (is_seen || is_only_responder) && !card_heading.is_empty();

    if is_denied
        || asks_whether && is_blank(card)
        || RESPONDER_COLUMN.has_heading(heading) && has_unknown_column
        || !says_showed && may_mean_none
    {
        let player = setup.name_of(responder);
        return Err(unreadable(message!("sheet-responder-unclear", player, heading = quote(heading))));
    }
    Ok(())
}

/// The suggestions so far, for finding one that is spread over several rows.
#[derive(Default)]
pub(super) struct Questions<'a> {
    previous: Option<Question<'a>>,
    by_turn: HashMap<(&'a str, Player, CardSet), Question<'a>>,
}

#[derive(Clone, Copy)]
struct Question<'a> {
    row: Row<'a>,
    asker: Player,
    cards: CardSet,
    /// Who showed a card, or else who is said to have passed.
    responders: PlayerSet,
}

impl<'a> Questions<'a> {
    /// Refuses a row that gives another answer to the question of the previous row, or of a row of the same turn.
    pub(super) fn add(&mut self, row: Row<'a>, clauses: &[Clause]) -> Result<(), Problem> {
        let Some(&Clause::Suggests(asker, cards)) = clauses.first() else { return Ok(()) };
        let cards = cards.cards(row.setup.deck())?;
        let question = Question { row, asker, cards, responders: responders(clauses) };
        let turn = row.values(Column::Turn).next();
        let of_same_turn = turn.and_then(|turn| self.by_turn.insert((turn, asker, cards), question));
        // Cells that are left empty may repeat the ones above.
        let above = self.previous.replace(question).filter(|above| {
            above.asker == asker && cards.is_subset(above.cards) && !are_separate_turns(&above.row, &row)
        });
        match above.or(of_same_turn).filter(|earlier| earlier.responders != question.responders) {
            Some(earlier) => Err(unreadable(message!("sheet-question-repeated", line = earlier.row.line))),
            None => Ok(()),
        }
    }
}

fn responders(clauses: &[Clause]) -> PlayerSet {
    let players = |passed: bool| {
        let of_clause = |clause: &Clause| match clause {
            Clause::Reply(reply) if (reply.response == Response::Passed) == passed => reply.players.clone(),
            Clause::LonePass(player) if passed => Players::from_elem(*player, 1),
            _ => Players::new(),
        };
        clauses.iter().flat_map(of_clause).collect::<PlayerSet>()
    };
    Some(players(false)).filter(|showers| !showers.is_empty()).unwrap_or_else(|| players(true))
}

/// Whether the rows have different turn numbers, and the first plainly says who showed. That is how a game is exported.
fn are_separate_turns(first: &Row<'_>, second: &Row<'_>) -> bool {
    let number = |row: &Row<'_>| {
        row.first(Column::Turn).filter(|(heading, _)| TURN_COLUMN.has_heading(heading))?.1.parse::<u32>().ok()
    };
    number(first).zip(number(second)).is_some_and(|(first, second)| first != second)
        && first.first(Column::Answer).is_none_or(|(heading, _)| SHOWER_COLUMN.has_heading(heading))
        && !first.cells_of(Column::Shown).any(is_dash)
}
