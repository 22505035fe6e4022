//! The claim document.

use serde::{Deserialize, Serialize};
use whodunit_core::{Claim, Holder, Setup};

use super::event::one_of_each;
use super::names::{
    At, field_not_allowed, find_holder, find_one_of_each, find_some_cards, no_cards, required,
};
use crate::keywords;
use crate::{Code, Label, Labels, Problem};

keywords! {
    /// What kind of thing is claimed.
    pub enum ClaimKind {
        /// `player` has `card`.
        Has = "has",
        /// `player` has none of `cards`.
        Lacks = "lacks",
        /// `player` has at least one of `cards`.
        HasOneOf = "has_one_of",
        /// `cards` are the envelope.
        Solution = "solution",
    }
}

impl ClaimKind {
    /// The fields that a claim of this kind must have. It has no other.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Has => &["player", "card"],
            Self::Lacks | Self::HasOneOf => &["player", "cards"],
            Self::Solution => &["cards"],
        }
    }
}

/// A statement to be judged against a game. Its `type` decides which of the other fields it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ClaimDocument {
    /// What kind of thing is claimed.
    #[serde(rename = "type")]
    pub kind: ClaimKind,
    /// A player, `envelope` or `face_down`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Label>,
    /// The card of a `has` claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Label>,
    /// The cards of any other claim. A solution has one of each category, or `?` to leave it open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Labels>,
}

impl ClaimDocument {
    /// A claim of this kind, with every field still to be filled in.
    pub fn new(kind: ClaimKind) -> Self {
        Self { kind, player: None, card: None, cards: None }
    }

    /// The document of a claim about a game with this set-up.
    pub fn of(setup: &Setup, claim: Claim) -> Self {
        let deck = setup.deck();
        let about =
            |kind, holder: Holder| Self { player: Some(setup.name_of(holder).into()), ..Self::new(kind) };
        let listing =
            |kind, holder, cards| Self { cards: Some(Labels::of(deck, cards)), ..about(kind, holder) };
        match claim {
            Claim::Has(holder, card) => {
                Self { card: Some(deck.name(card).into()), ..about(ClaimKind::Has, holder) }
            }
            Claim::Lacks(holder, cards) => listing(ClaimKind::Lacks, holder, cards),
            Claim::HasOneOf(holder, cards) => listing(ClaimKind::HasOneOf, holder, cards),
            Claim::Solution(cards) => {
                Self { cards: Some(one_of_each(deck, cards)), ..Self::new(ClaimKind::Solution) }
            }
            Claim::Count(_) => todo!("25"),
        }
    }

    /// Checks the claim. An error points into it.
    pub fn to_claim(&self, setup: &Setup) -> Result<Claim, Problem> {
        self.check_fields()?;
        let (deck, kind) = (setup.deck(), self.kind.as_str());
        let holder = || find_holder(setup, required(&self.player, "player", kind)?).at("/player");
        let names = || required(&self.cards, "cards", kind);
        let cards = || find_some_cards(deck, names()?).at("/cards");
        Ok(match self.kind {
            ClaimKind::Has => {
                Claim::Has(holder()?, deck.find(required(&self.card, "card", kind)?).at("/card")?)
            }
            ClaimKind::Lacks => Claim::Lacks(holder()?, cards()?),
            ClaimKind::HasOneOf => Claim::HasOneOf(holder()?, cards()?),
            ClaimKind::Solution => match find_one_of_each(deck, names()?) {
                Ok(cards) if !cards.is_empty() => Claim::Solution(cards),
                Ok(_) => {
                    return Err(no_cards().at("/cards"));
                }
                Err(problem) if problem.is(Code::InvalidEvent) => {
                    return Err(Problem::new(Code::InvalidClaim, problem.message).at("/cards"));
                }
                Err(problem) => return Err(problem.at("/cards")),
            },
        })
    }

    fn check_fields(&self) -> Result<(), Problem> {
        let allowed = self.kind.fields();
        let fields = [
            ("player", self.player.is_some()),
            ("card", self.card.is_some()),
            ("cards", self.cards.is_some()),
        ];
        match fields.iter().find(|(field, given)| *given && !allowed.contains(field)) {
            Some((field, _)) => Err(field_not_allowed(field, self.kind.as_str(), allowed)),
            None => Ok(()),
        }
    }
}
