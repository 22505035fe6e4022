//! Statements about a deal: the facts that events give, and the claims that users make.

use crate::{Card, CardSet, Deal, Holder};

/// A bound on how many of some cards one holder has. Every event comes down to these, and at most one
/// [`JointAnswer`](crate::JointAnswer).
///
/// `Has` and `Lacks` are the two bounds that single cells of the sheet can express.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Fact {
    /// The holder has all of these cards.
    Has(Holder, CardSet),
    /// The holder has none of these cards.
    Lacks(Holder, CardSet),
    /// The holder has at least so many of these cards. An unseen answer is at least one.
    AtLeast(Holder, CardSet, u8),
    /// The holder has fewer than so many of these cards. After a wrong accusation, the envelope has fewer than all.
    FewerThan(Holder, CardSet, u8),
}

impl Fact {
    /// The holder lacks at least one of `cards`.
    pub fn not_all(holder: Holder, cards: CardSet) -> Self {
        Self::FewerThan(holder, cards, cards.len() as u8)
    }

    /// Whether this is true of `deal`.
    #[inline]
    pub fn holds_in(self, deal: &Deal) -> bool {
        match self {
            Self::Has(holder, cards) => cards.is_subset(deal[holder]),
            Self::Lacks(holder, cards) => !cards.intersects(deal[holder]),
            Self::AtLeast(holder, cards, bound) => (cards & deal[holder]).len() >= usize::from(bound),
            Self::FewerThan(holder, cards, bound) => (cards & deal[holder]).len() < usize::from(bound),
        }
    }

    /// The count that says the same, unless this is "fewer than none".
    pub fn count(self) -> Count {
        let (holder, cards, min, max) = match self {
            Self::Has(holder, cards) => (holder, cards, cards.len() as u8, u8::MAX),
            Self::Lacks(holder, cards) => (holder, cards, 0, 0),
            Self::AtLeast(holder, cards, bound) => (holder, cards, bound, u8::MAX),
            Self::FewerThan(holder, cards, bound) => (holder, cards, 0, bound.saturating_sub(1)),
        };
        Count { holder, cards, min, max: max.min(cards.len() as u8) }
    }

    /// The fact that holds exactly when this one does not.
    #[must_use]
    pub fn denial(self) -> Self {
        match self {
            Self::Has(holder, cards) if cards.len() == 1 => Self::Lacks(holder, cards),
            Self::Has(holder, cards) => Self::not_all(holder, cards),
            Self::Lacks(holder, cards) => Self::AtLeast(holder, cards, 1),
            Self::AtLeast(holder, cards, 1) => Self::Lacks(holder, cards),
            Self::AtLeast(holder, cards, bound) => Self::FewerThan(holder, cards, bound),
            Self::FewerThan(holder, cards, bound) if cards.len() == usize::from(bound) => {
                Self::Has(holder, cards)
            }
            Self::FewerThan(holder, cards, bound) => Self::AtLeast(holder, cards, bound),
        }
    }
}

/// The holder has from `min` to `max` of `cards`. A valid count has `min <= max <= cards.len()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    /// Whose cards are counted.
    pub holder: Holder,
    /// The cards that count.
    pub cards: CardSet,
    /// The lower bound.
    pub min: u8,
    /// The upper bound.
    pub max: u8,
}

impl Count {
    /// The bounds that tell something, each as the simplest kind of fact.
    pub fn facts(self) -> impl Iterator<Item = Fact> + Clone {
        let Self { holder, cards, min, max } = self;
        let lower = match usize::from(min) {
            0 => None,
            all if all == cards.len() => Some(Fact::Has(holder, cards)),
            _ => Some(Fact::AtLeast(holder, cards, min)),
        };
        let upper = match usize::from(max) {
            all if all >= cards.len() => None,
            0 => Some(Fact::Lacks(holder, cards)),
            _ => Some(Fact::FewerThan(holder, cards, max + 1)),
        };
        lower.into_iter().chain(upper)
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
    /// The holder has a number of these cards that is within the bounds.
    Count(Count),
}

impl Claim {
    /// The claim is true exactly when all of these are. Only a count has other than one.
    pub fn facts(self) -> impl Iterator<Item = Fact> + Clone {
        let (single, count) = match self {
            Self::Has(holder, card) => (Some(Fact::Has(holder, card.into())), None),
            Self::Lacks(holder, cards) => (Some(Fact::Lacks(holder, cards)), None),
            Self::HasOneOf(holder, cards) => (Some(Fact::AtLeast(holder, cards, 1)), None),
            Self::Solution(cards) => (Some(Fact::Has(Holder::Envelope, cards)), None),
            Self::Count(count) => (None, Some(count)),
        };
        single.into_iter().chain(count.into_iter().flat_map(Count::facts))
    }
}
