//! The claim document.

use serde::{Deserialize, Deserializer, Serialize};
use whodunit_core::{CardSet, CitedClaim, Claim, Count, Game, Holder, Setup, limits};
use whodunit_messages::message;

use super::event::{bounds, solution};
use super::names::{
    At, field_not_allowed, find_cards_or_groups, find_holder, find_solution, no_cards, required,
};
use crate::json::Bounded;
use crate::{Code, Label, Labels, Problem};
use crate::{keywords, lenient};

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
        /// `player` has from `min` to `max` of `cards`.
        Count = "count",
    }
}

impl ClaimKind {
    /// The fields that a claim of this kind must have.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Has => &["player", "card"],
            Self::Lacks | Self::HasOneOf | Self::Count => &["player", "cards"],
            Self::Solution => &["cards"],
        }
    }

    /// The other fields that it may have.
    pub fn optional_fields(self) -> &'static [&'static str] {
        if self == Self::Count { &["min", "max", "given"] } else { &["given"] }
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
    /// The cards of any other claim. A solution has those of the envelope, with `?` to leave one open. Elsewhere a
    /// group's or a category's name stands for its cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Labels>,
    /// The fewest of `cards` that `player` has, in a count. A bound that is left out says nothing.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub min: Option<usize>,
    /// The most of `cards` that `player` has, in a count.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub max: Option<usize>,
    /// The numbers of the events that the claim cites. It is then judged on the set-up and those events alone.
    #[serde(default, deserialize_with = "event_numbers", skip_serializing_if = "Option::is_none")]
    pub given: Option<Vec<usize>>,
}

fn event_numbers<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<usize>>, D::Error> {
    Ok(Option::<Bounded<usize, { limits::EVENTS }>>::deserialize(from)?.map(|list| list.0))
}

impl ClaimDocument {
    /// A claim of this kind, with every field still to be filled in.
    pub fn new(kind: ClaimKind) -> Self {
        Self { kind, player: None, card: None, cards: None, min: None, max: None, given: None }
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
                Self { cards: Some(solution(deck, cards)), ..Self::new(ClaimKind::Solution) }
            }
            Claim::Count(count) => {
                let (min, max) = bounds(count);
                Self { min, max, ..listing(ClaimKind::Count, count.holder, count.cards) }
            }
        }
    }

    /// Like [`ClaimDocument::of`], with the events that the claim cites.
    pub fn of_cited(setup: &Setup, cited: &CitedClaim) -> Self {
        let given = cited.given.as_ref().map(|indices| indices.iter().map(|index| index + 1).collect());
        Self { given, ..Self::of(setup, cited.claim) }
    }

    /// Checks the claim. An error points into it.
    pub fn to_claim(&self, game: &Game) -> Result<CitedClaim, Problem> {
        cite(game, self.statement(game.setup())?, self.given.as_deref()).at("/given")
    }

    fn statement(&self, setup: &Setup) -> Result<Claim, Problem> {
        self.check_fields()?;
        let (deck, kind) = (setup.deck(), self.kind.as_str());
        let holder = || find_holder(setup, required(&self.player, "player", kind)?).at("/player");
        let names = || required(&self.cards, "cards", kind);
        let cards = || find_cards_or_groups(deck, names()?).at("/cards");
        Ok(match self.kind {
            ClaimKind::Has => {
                Claim::Has(holder()?, deck.find(required(&self.card, "card", kind)?).at("/card")?)
            }
            ClaimKind::Lacks => Claim::Lacks(holder()?, cards()?),
            ClaimKind::HasOneOf => Claim::HasOneOf(holder()?, cards()?),
            ClaimKind::Count => {
                let count = Count::new(holder()?, cards()?, self.min, self.max);
                Claim::Count(count.map_err(|invalid| about_claim(invalid.into()))?)
            }
            ClaimKind::Solution => match find_solution(deck, names()?).map_err(about_claim).at("/cards")? {
                CardSet::EMPTY => return Err(no_cards().at("/cards")),
                cards => Claim::Solution(cards),
            },
        })
    }

    fn check_fields(&self) -> Result<(), Problem> {
        let allowed = [self.kind.fields(), self.kind.optional_fields()];
        let fields = [
            ("player", self.player.is_some()),
            ("card", self.card.is_some()),
            ("cards", self.cards.is_some()),
            ("min", self.min.is_some()),
            ("max", self.max.is_some()),
        ];
        match fields.iter().find(|(field, given)| *given && !allowed.iter().any(|it| it.contains(field))) {
            Some((field, _)) => Err(field_not_allowed(field, self.kind.as_str(), &allowed.concat())),
            None => Ok(()),
        }
    }
}

/// `claim`, citing the events of `game` that have these `numbers`.
pub(super) fn cite(game: &Game, claim: Claim, numbers: Option<&[usize]>) -> Result<CitedClaim, Problem> {
    let Some(numbers) = numbers else { return Ok(claim.into()) };
    let turns = game.entries().len();
    let mut is_cited = vec![false; turns];
    for &number in numbers {
        let missing = || Problem::new(Code::InvalidClaim, message!("claim-cites-no-turn", number, turns));
        let place = number.checked_sub(1).and_then(|index| is_cited.get_mut(index));
        *place.ok_or_else(missing)? = true;
    }
    Ok(CitedClaim { claim, given: Some((0..turns).filter(|&index| is_cited[index]).collect()) })
}

/// `problem`, which a check that events share has found, as that of a claim.
pub(crate) fn about_claim(problem: Problem) -> Problem {
    if !problem.is(Code::InvalidEvent) {
        return problem;
    }
    let mut about = Problem::new(Code::InvalidClaim, problem.message.clone());
    about.pointer.clone_from(&problem.pointer);
    about
}
