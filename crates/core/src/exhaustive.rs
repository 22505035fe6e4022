//! Exhaustive twins of the enums that may grow. They are for Whodunit's own crates, and no promise to others.
//!
//! Matching `event.case()` needs no wildcard arm, so a new variant fails the build wherever it must be handled.

use crate::{Answer, Answering, Card, CardSet, Claim, Event, Holder, Player};

pub enum EventCase<'a> {
    Suggestion { by: Player, cards: CardSet, answer: &'a Answer },
    Accusation { by: Player, cards: CardSet, correct: bool },
    Has { holder: Holder, card: Card },
    Lacks { holder: Holder, cards: CardSet },
    HasOneOf { holder: Holder, cards: CardSet },
    Leaves { player: Player, cards: CardSet },
}

impl Event {
    #[doc(hidden)]
    #[inline]
    pub fn case(&self) -> EventCase<'_> {
        match *self {
            Self::Suggestion { by, cards, ref answer } => EventCase::Suggestion { by, cards, answer },
            Self::Accusation { by, cards, correct } => EventCase::Accusation { by, cards, correct },
            Self::Has { holder, card } => EventCase::Has { holder, card },
            Self::Lacks { holder, cards } => EventCase::Lacks { holder, cards },
            Self::HasOneOf { holder, cards } => EventCase::HasOneOf { holder, cards },
            Self::Leaves { player, cards } => EventCase::Leaves { player, cards },
        }
    }
}

pub enum ClaimCase {
    Has(Holder, Card),
    Lacks(Holder, CardSet),
    HasOneOf(Holder, CardSet),
    Solution(CardSet),
}

impl Claim {
    #[doc(hidden)]
    pub fn case(self) -> ClaimCase {
        match self {
            Self::Has(holder, card) => ClaimCase::Has(holder, card),
            Self::Lacks(holder, cards) => ClaimCase::Lacks(holder, cards),
            Self::HasOneOf(holder, cards) => ClaimCase::HasOneOf(holder, cards),
            Self::Solution(cards) => ClaimCase::Solution(cards),
        }
    }
}

pub enum AnsweringCase {
    First,
    Everyone,
}

impl Answering {
    #[doc(hidden)]
    pub fn case(self) -> AnsweringCase {
        match self {
            Self::First => AnsweringCase::First,
            Self::Everyone => AnsweringCase::Everyone,
        }
    }
}
