//! Holders, cards, turns and facts in English, with a game's own names.

use std::borrow::Borrow;

use whodunit_core::{CardSet, Fact, Holder, Setup};

/// "A", "A and B" or "A, B and C", with any `conjunction`.
pub(crate) fn list<T: Borrow<str>>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {}", most.join(", "), last.borrow())
        }
        _ => items.concat(),
    }
}

/// "1 card" or "2 cards".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "turn 3" or "turns 3 and 9", for events by index.
pub(crate) fn turns(events: &[usize]) -> String {
    let numbers = list(events.iter().map(|event| (event + 1).to_string()), "and");
    format!("turn{} {numbers}", if events.len() == 1 { "" } else { "s" })
}

/// `clause` as a sentence. Only our own opening words get a capital: names keep their spelling.
pub(crate) fn sentence(clause: &str) -> String {
    let is_ours = ["the ", "turn ", "turns "].iter().any(|word| clause.starts_with(word));
    if is_ours { format!("T{}.", &clause[1..]) } else { format!("{clause}.") }
}

#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub(crate) &'a Setup);

impl<'a> Names<'a> {
    pub(crate) fn holder(self, holder: impl Into<Holder>) -> &'a str {
        match holder.into() {
            Holder::Player(player) => self.0.name_of(player),
            Holder::Envelope => "the envelope",
            Holder::FaceDown => "the face-down pile",
        }
    }

    pub(crate) fn all(self, cards: impl Into<CardSet>) -> String {
        self.cards(cards.into(), "and")
    }

    pub(crate) fn any(self, cards: CardSet) -> String {
        self.cards(cards, "or")
    }

    fn cards(self, cards: CardSet, conjunction: &str) -> String {
        list(cards.iter().map(|card| self.0.deck().name(card).as_str()), conjunction)
    }

    /// "does not have A", "has neither A nor B" or "has none of A, B and C".
    pub(crate) fn lacking(self, cards: CardSet) -> String {
        match cards.len() {
            1 => format!("does not have {}", self.all(cards)),
            2 => format!("has neither {}", self.cards(cards, "nor")),
            _ => format!("has none of {}", self.all(cards)),
        }
    }

    pub(crate) fn fact(self, fact: Fact) -> String {
        match fact {
            Fact::Has(holder, cards) => format!("{} has {}", self.holder(holder), self.all(cards)),
            Fact::Lacks(holder, cards) => format!("{} {}", self.holder(holder), self.lacking(cards)),
            Fact::OneOf(holder, cards) => format!("{} has {}", self.holder(holder), self.any(cards)),
            Fact::NotAllInEnvelope(cards) => {
                let quantifier = if cards.len() == 2 { "both" } else { "all of" };
                format!("the envelope does not have {quantifier} {}", self.all(cards))
            }
        }
    }
}
