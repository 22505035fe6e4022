//! What fills the slots of sentences: holders, cards, turns and facts, with a game's own names.

use whodunit_core::{CardSet, Holder, Setup};
use whodunit_messages::english::all_of;

#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub(crate) &'a Setup);

impl<'a> Names<'a> {
    pub(super) fn holder(self, holder: impl Into<Holder>) -> &'a str {
        match holder.into() {
            Holder::Player(player) => self.0.name_of(player),
            Holder::Envelope => "the envelope",
            Holder::FaceDown => "the face-down pile",
        }
    }

    /// "A, B and C".
    pub(super) fn all(self, cards: impl Into<CardSet>) -> String {
        all_of(self.each(cards.into()))
    }

    fn each(self, cards: CardSet) -> impl Iterator<Item = &'a str> {
        cards.iter().map(move |card| self.0.deck().name(card).as_str())
    }
}
