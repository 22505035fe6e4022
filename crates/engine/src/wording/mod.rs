//! What the engine finds, as messages. The searches give only data, and this module chooses the sentences.

pub(crate) mod advice;
mod names;
mod next;
mod repairs;
mod steps;

pub use advice::{why_ask, why_show};
pub use next::{why_hunch, why_next};

use whodunit_core::{CardSet, Setup};
use whodunit_messages::Arg;

/// The names of `cards`, as the argument of a message.
fn card_names(setup: &Setup, cards: CardSet) -> Arg {
    Arg::list(cards.iter().map(|card| setup.deck().name(card).as_str()))
}
