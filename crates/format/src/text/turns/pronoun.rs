//! Deciding whether "it was the Rope" is about the envelope, or may be about an earlier sentence.

use whodunit_core::{CardSet, Count, Entry, Event, Holder, PlayerSet, Response, Setup};
use whodunit_messages::{Message, message};

use crate::Problem;
use crate::text::clause::{Identification, showable};
use crate::text::refusal::unreadable;
use crate::text::write::{card_names, player_name};

/// How many events back a pronoun can reach, if no suggestion or accusation is nearer.
const MAX_DISTANCE: usize = 8;

/// Refuses `said`, which stands on `line`, if one of the `earlier` events has a card that "it" could be.
pub(super) fn check_no_antecedent(
    said: Identification,
    line: usize,
    earlier: &[(usize, Entry)],
    setup: &Setup,
) -> Result<(), Problem> {
    for (number, entry) in earlier.iter().rev().take(MAX_DISTANCE) {
        if let Some(message) = other_meaning(said, &entry.event, *number == line, setup) {
            return Err(unreadable(message));
        }
        if matches!(entry.event, Event::Suggestion { .. } | Event::Accusation { .. }) {
            break;
        }
    }
    Ok(())
}

fn other_meaning(said: Identification, event: &Event, is_same_line: bool, setup: &Setup) -> Option<Message> {
    let deck = setup.deck();
    let cards = || card_names(deck, said.cards.set());
    let held = |holder: Holder, candidates: CardSet| {
        let (player, cards) = (player_name(setup, holder), cards());
        if said.is_affirmed {
            message!("text-it-was", player, cards)
        } else {
            message!(
                "text-it-was-not",
                player,
                cards,
                others = card_names(deck, candidates - said.cards.set())
            )
        }
    };
    match *event {
        Event::Suggestion { by, cards: suggested, ref answer } => {
            let (mut shown, showable) = (None, showable(setup, suggested));
            answer.for_each_response(setup, by, PlayerSet::EMPTY, |player, response| {
                let fits = match response {
                    Response::Passed => false,
                    Response::Showed(None) => is_same_line || said.cards.has_any_of(showable),
                    Response::Showed(Some(card)) => said.is_affirmed && said.cards.has_any_of(card.into()),
                };
                shown = shown.or(fits.then_some(player));
            });
            let is_forgotten = said.cards.has_any_of(showable - suggested);
            let forgotten = || is_forgotten.then(|| message!("text-it-was-named", cards = cards()));
            shown.map(|player| held(player.into(), showable)).or_else(forgotten)
        }
        Event::HasOneOf { holder, cards }
        | Event::Count { count: Count { holder, cards, max: 1.., .. }, .. }
            if holder != Holder::Envelope && said.cards.has_any_of(cards) =>
        {
            Some(held(holder, cards))
        }
        Event::Accusation { cards: accused, correct: false, .. } => {
            let fits = is_same_line && said.is_affirmed && said.cards.has_any_of(accused);
            fits.then(|| message!("text-it-was-wrong", cards = cards()))
        }
        _ => None,
    }
}
