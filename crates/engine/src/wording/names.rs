//! What fills the slots of sentences: holders, cards, turns and facts, with a game's own names.

use whodunit_core::{CardSet, Fact, Holder, Setup};
use whodunit_messages::english::{all_of, any_of, plural};

/// "3" or "3 and 9", for events by index.
pub(super) fn turn_numbers(events: &[usize]) -> String {
    all_of(events.iter().map(|event| event + 1))
}

/// "turn 3" or "turns 3 and 9".
pub(super) fn turns(events: &[usize]) -> String {
    format!("{} {}", plural(events.len(), "turn", "turns"), turn_numbers(events))
}

/// `sentence`, with a capital if a slot made it open with "the". Names keep their spelling.
pub(super) fn capitalized(sentence: String) -> String {
    sentence.strip_prefix("the ").map(|rest| format!("The {rest}")).unwrap_or(sentence)
}

/// Some cards that are denied together, which English does in three ways.
pub(super) enum Denied<'a> {
    One(&'a str),
    Two(&'a str, &'a str),
    Many(String),
}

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

    /// "A, B or C".
    pub(super) fn any(self, cards: CardSet) -> String {
        any_of(self.each(cards))
    }

    fn each(self, cards: CardSet) -> impl Iterator<Item = &'a str> {
        cards.iter().map(move |card| self.0.deck().name(card).as_str())
    }

    pub(super) fn denied(self, cards: CardSet) -> Denied<'a> {
        match self.each(cards).collect::<Vec<_>>()[..] {
            [card] => Denied::One(card),
            [one, other] => Denied::Two(one, other),
            ref many => Denied::Many(all_of(many)),
        }
    }

    /// `fact` as a clause.
    pub(crate) fn fact(self, fact: Fact) -> String {
        match fact {
            Fact::Has(holder, cards) => format!("{} has {}", self.holder(holder), self.all(cards)),
            Fact::OneOf(holder, cards) => format!("{} has {}", self.holder(holder), self.any(cards)),
            Fact::Lacks(holder, cards) => {
                let holder = self.holder(holder);
                match self.denied(cards) {
                    Denied::One(card) => format!("{holder} does not have {card}"),
                    Denied::Two(one, other) => format!("{holder} has neither {one} nor {other}"),
                    Denied::Many(cards) => format!("{holder} has none of {cards}"),
                }
            }
            Fact::NotAllInEnvelope(cards) if cards.len() == 2 => {
                format!("the envelope does not have both {}", self.all(cards))
            }
            Fact::NotAllInEnvelope(cards) => format!("the envelope does not have all of {}", self.all(cards)),
        }
    }
}
