//! What the engine finds, as messages. The searches give only data, and this module chooses the sentences.

mod counts;
mod repairs;
mod steps;

use whodunit_core::{CardSet, Setup};
use whodunit_messages::Arg;

/// The names of `cards`, as the argument of a message.
fn card_names(setup: &Setup, cards: CardSet) -> Arg {
    Arg::list(cards.iter().map(|card| setup.deck().name(card).as_str()))
}
