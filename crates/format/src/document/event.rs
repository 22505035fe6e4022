//! The event document, and how a checked event is written as one.

use serde::{Deserialize, Serialize};
use whodunit_core::{
    Answer, CardSet, Category, Count, Deck, Entry, Event, Holder, Player, PlayerSet, Question, Response,
    Setup,
};

use super::{FORGOTTEN, NOBODY};
use crate::{Label, Labels};
use crate::{keywords, lenient};

keywords! {
    /// What kind of thing happened.
    pub enum EventKind {
        /// `by` named `cards`, and was answered as `refuted_by` or `responses` says.
        Suggestion = "suggestion",
        /// `by` said that `cards` are the envelope, which was `correct` or not.
        Accusation = "accusation",
        /// `player` has `card`.
        Has = "has",
        /// `player` has none of `cards`.
        Lacks = "lacks",
        /// `player` has at least one of `cards`.
        HasOneOf = "has_one_of",
        /// `player` laid down their whole hand, `cards`, and is not asked again.
        Leaves = "leaves",
        /// `player` has from `min` to `max` of `cards`. `by` asked, if anybody did.
        Count = "count",
    }
}

/// Something that happened. Its `type` decides which of the other fields it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct EventDocument {
    /// What kind of thing happened.
    #[serde(rename = "type")]
    pub kind: EventKind,
    /// Who suggested, accused or asked for a count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Label>,
    /// Who left, or whom a direct fact is about: a player, `envelope` or `face_down`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Label>,
    /// The cards. A suggestion has those that the rules ask for and an accusation those of the envelope, with `?` for
    /// a forgotten one. In a `count`, `lacks` or `has_one_of`, a group's or a category's name stands for its cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Labels>,
    /// The card of a `has` event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Label>,
    /// Who showed a card after those before them had passed, or `nobody`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refuted_by: Option<Label>,
    /// The card that `refuted_by` showed, if it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Label>,
    /// With `refuted_by`: players who are not taken to have passed.
    #[serde(default, deserialize_with = "lenient::or_default", skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Label>,
    /// In place of `refuted_by`: exactly who answered, and how.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub responses: Option<Vec<ResponseDocument>>,
    /// Whether an accusation was right.
    #[serde(default, deserialize_with = "lenient::truth", skip_serializing_if = "Option::is_none")]
    pub correct: Option<bool>,
    /// Who learnt a direct fact, unless everyone did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seen_by: Option<Vec<Label>>,
    /// An ignored event keeps its number and tells nothing.
    #[serde(default, deserialize_with = "lenient::flag", skip_serializing_if = "std::ops::Not::not")]
    pub ignored: bool,
    /// The fewest of `cards` that `player` has, in a count. A bound that is left out says nothing.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub min: Option<usize>,
    /// The most of `cards` that `player` has, in a count.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub max: Option<usize>,
}

/// One player's answer to a suggestion.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ResponseDocument {
    /// Who answered.
    pub player: Label,
    /// Whether they showed a card. It may be left out when `card` is given.
    #[serde(default, deserialize_with = "lenient::truth", skip_serializing_if = "Option::is_none")]
    pub showed: Option<bool>,
    /// The card, if it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Label>,
}

impl EventDocument {
    /// An event of this kind, with every field still to be filled in.
    pub fn new(kind: EventKind) -> Self {
        Self {
            kind,
            by: None,
            player: None,
            cards: None,
            card: None,
            min: None,
            max: None,
            refuted_by: None,
            shown: None,
            skipped: Vec::new(),
            responses: None,
            correct: None,
            seen_by: None,
            ignored: false,
        }
    }

    /// The document of an entry in a game with this set-up, spelt out in full.
    pub fn of(setup: &Setup, entry: &Entry) -> Self {
        let deck = setup.deck();
        let about = |kind, holder: Holder, cards: Option<CardSet>| Self {
            player: Some(setup.name_of(holder).into()),
            cards: cards.map(|cards| Labels::of(deck, cards)),
            ..Self::new(kind)
        };
        let question = |kind, by: Player, cards| Self {
            by: Some(setup.name_of(by).into()),
            cards: Some(cards),
            ..Self::new(kind)
        };
        let event = match entry.event {
            Event::Suggestion { by, cards, ref answer } => {
                question(EventKind::Suggestion, by, suggested(setup, cards)).answered(setup, answer)
            }
            Event::Accusation { by, cards, correct } => {
                Self { correct: Some(correct), ..question(EventKind::Accusation, by, solution(deck, cards)) }
            }
            Event::Has { holder, card } => {
                Self { card: Some(deck.name(card).into()), ..about(EventKind::Has, holder, None) }
            }
            Event::Lacks { holder, cards } => about(EventKind::Lacks, holder, Some(cards)),
            Event::HasOneOf { holder, cards } => about(EventKind::HasOneOf, holder, Some(cards)),
            Event::Leaves { player, cards } => about(EventKind::Leaves, player.into(), Some(cards)),
            Event::Count { by, count } => {
                let (by, (min, max)) = (by.map(|by| setup.name_of(by).into()), bounds(count));
                Self { by, min, max, ..about(EventKind::Count, count.holder, Some(count.cards)) }
            }
        };
        Self { ignored: entry.ignored, seen_by: entry.seen_by.map(|players| names(setup, players)), ..event }
    }

    fn answered(mut self, setup: &Setup, answer: &Answer) -> Self {
        let card_name = |card| setup.deck().name(card).into();
        match *answer {
            Answer::InOrder { refuter, shown, skipped } => {
                self.refuted_by = Some(refuter.map_or(NOBODY, |player| setup.name_of(player)).into());
                self.shown = shown.map(card_name);
                self.skipped = names(setup, skipped);
            }
            Answer::Listed(ref responses) => {
                let describe = |&(player, response): &(Player, Response)| ResponseDocument {
                    player: setup.name_of(player).into(),
                    showed: Some(response != Response::Passed),
                    card: if let Response::Showed(card) = response { card.map(card_name) } else { None },
                };
                self.responses = Some(responses.iter().map(describe).collect());
            }
        }
        self
    }
}

fn names(setup: &Setup, players: PlayerSet) -> Vec<Label> {
    players.iter().map(|player| setup.name_of(player).into()).collect()
}

/// The bounds of `count`, without one that says nothing.
pub(super) fn bounds(count: Count) -> (Option<usize>, Option<usize>) {
    match (count.min.into(), count.max.into()) {
        (0, max @ 1..) => (None, Some(max)),
        (min, max) if min < max && max == count.cards.len() => (Some(min), None),
        (min, max) => (Some(min), Some(max)),
    }
}

fn suggested(setup: &Setup, cards: CardSet) -> Labels {
    match setup.question() {
        Question::OneOfEach => by_category(setup.deck(), cards, |_| 1),
        Question::AnyTwo => padded(setup.deck(), cards, setup.suggestion_size()).collect(),
    }
}

/// The cards of an accusation or a solution, with a `?` for each other card of the envelope.
pub(super) fn solution(deck: &Deck, cards: CardSet) -> Labels {
    by_category(deck, cards, |category| category.hidden)
}

fn by_category(deck: &Deck, cards: CardSet, size: fn(&Category) -> usize) -> Labels {
    deck.categories()
        .iter()
        .flat_map(|category| padded(deck, cards & category.cards, size(category)))
        .collect()
}

/// The names of `cards`, and as many `?` as make up `size`.
fn padded(deck: &Deck, cards: CardSet, size: usize) -> impl Iterator<Item = &str> {
    let forgotten = std::iter::repeat_n(FORGOTTEN, size.saturating_sub(cards.len()));
    cards.iter().map(|card| deck.name(card).as_str()).chain(forgotten)
}
