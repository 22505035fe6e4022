//! Statements about a deal: the four kinds that events give, and the claims that users make.

use crate::{Card, CardSet, Deal, Holder};

/// Something that is true or false of a deal. Every event comes down to these, and at most one
/// [`JointAnswer`](crate::JointAnswer).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Fact {
    /// The holder has all of these cards.
    Has(Holder, CardSet),
    /// The holder has none of these cards.
    Lacks(Holder, CardSet),
    /// The holder has at least one of these cards.
    OneOf(Holder, CardSet),
    /// At least one of these cards is outside the envelope.
    NotAllInEnvelope(CardSet),
}

impl Fact {
    /// Whether this is true of `deal`.
    #[inline]
    pub fn holds_in(self, deal: &Deal) -> bool {
        match self {
            Self::Has(holder, cards) => cards.is_subset(deal[holder]),
            Self::Lacks(holder, cards) => !cards.intersects(deal[holder]),
            Self::OneOf(holder, cards) => cards.intersects(deal[holder]),
            Self::NotAllInEnvelope(cards) => !cards.is_subset(deal[Holder::Envelope]),
        }
    }
}

/// A statement to be judged against a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// The holder has this card.
    Has(Holder, Card),
    /// The holder has none of these cards.
    Lacks(Holder, CardSet),
    /// The holder has at least one of these cards.
    HasOneOf(Holder, CardSet),
    /// All of these cards are in the envelope.
    Solution(CardSet),
}

impl Claim {
    /// The fact that holds exactly when the claim does.
    pub fn fact(self) -> Fact {
        match self {
            Self::Has(holder, card) => Fact::Has(holder, card.into()),
            Self::Lacks(holder, cards) => Fact::Lacks(holder, cards),
            Self::HasOneOf(holder, cards) => Fact::OneOf(holder, cards),
            Self::Solution(cards) => Fact::Has(Holder::Envelope, cards),
        }
    }

    /// The fact that holds exactly when the claim does not.
    pub fn denial(self) -> Fact {
        match self {
            Self::Has(holder, card) => Fact::Lacks(holder, card.into()),
            Self::Lacks(holder, cards) => Fact::OneOf(holder, cards),
            Self::HasOneOf(holder, cards) => Fact::Lacks(holder, cards),
            Self::Solution(cards) => Fact::NotAllInEnvelope(cards),
        }
    }
}
