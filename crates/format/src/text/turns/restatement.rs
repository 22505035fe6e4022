//! Refusing a sentence that may only repeat the turn or the move before it.

use whodunit_core::{Entry, Event, Holder, PlayerSet, Response, Role, Setup};
use whodunit_messages::message;

use crate::Problem;
use crate::text::clause::{Holding, Identification, Predicate};
use crate::text::refusal::unreadable;
use crate::text::write::{card_names, player_name};

/// After a suggestion, "nobody has these" need not include the asker, and "Cy had these" may mean one of them.
pub(super) fn check_holding(
    holding: &Holding,
    previous: Option<&Entry>,
    setup: &Setup,
) -> Result<(), Problem> {
    let Some(Entry { event: Event::Suggestion { by, cards: suggested, answer }, .. }) = previous else {
        return Ok(());
    };
    let mut showers = Vec::new();
    answer.for_each_response(setup, *by, PlayerSet::EMPTY, |player, response| {
        showers.extend((response != Response::Passed).then_some(Holder::from(player)));
    });
    let (listed, holders) = (holding.cards.set(), &holding.holders[..]);
    let cards = || card_names(setup.deck(), listed);
    let is_everyone = holders.len() > 1 && holders.len() == setup.seats().len();
    if is_everyone && showers.is_empty() && listed.is_subset(*suggested) {
        return Err(unreadable(message!(
            "text-nobody-has",
            asker = player_name(setup, *by),
            cards = cards()
        )));
    }
    let is_bare_list = holding.predicate == Predicate::Has && !holding.cards.has_or && !holding.cards.has_and;
    if is_bare_list && listed == *suggested && listed.has_several() && showers.contains(&holders[0]) {
        return Err(unreadable(message!(
            "text-all-or-one",
            player = player_name(setup, holders[0]),
            cards = cards()
        )));
    }
    Ok(())
}

/// After a move, "the room is the Hall" may say where the pawn is.
pub(super) fn check_after_move(said: Identification, setup: &Setup) -> Result<(), Problem> {
    let (deck, cards) = (setup.deck(), said.cards.set());
    if deck.category_with(Role::Room).is_some_and(|rooms| cards.is_subset(rooms.cards)) {
        return Err(unreadable(message!("text-room-after-move", cards = card_names(deck, cards))));
    }
    Ok(())
}
