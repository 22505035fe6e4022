//! The documents of the five-card trick.

use serde::{Deserialize, Serialize};
use whodunit_format::{Label, Problem, lenient};
use whodunit_messages::Message;

use crate::trick::{self, Card, CardOrder, Layout};

/// The assistant's hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct EncodeTrickRequest {
    /// Five different cards, written like `10H`, `TH`, `10_h` or `10♥`.
    pub cards: Vec<Label>,
    /// How cards compare.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub order: CardOrder,
}

/// What the magician sees.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct DecodeTrickRequest {
    /// Four different cards, from left to right.
    pub shown: Vec<Label>,
    /// How cards compare.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub order: CardOrder,
}

/// Five cards, laid out for the trick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TrickAnswer {
    /// The four cards on the table, from left to right.
    pub shown: Vec<String>,
    /// The card that they name.
    pub hidden: String,
    /// How many steps, from 1 to 6, it lies after the first card shown.
    pub distance: u8,
    /// How to read the cards, a sentence a step.
    pub explanation: Vec<String>,
    /// The same sentences as data.
    pub messages: Vec<Message>,
}

impl From<Layout> for TrickAnswer {
    fn from(layout: Layout) -> Self {
        let messages = layout.explain();
        Self {
            shown: layout.shown.iter().map(Card::to_string).collect(),
            hidden: layout.hidden.to_string(),
            distance: layout.distance,
            explanation: messages.iter().map(Message::to_string).collect(),
            messages: messages.into(),
        }
    }
}

/// Chooses the card to hide, and the order of the other four.
pub fn encode_trick(request: &EncodeTrickRequest) -> Result<TrickAnswer, Problem> {
    perform(trick::encode, &request.cards, request.order).map_err(|problem| problem.at("/cards"))
}

/// Names the hidden card.
pub fn decode_trick(request: &DecodeTrickRequest) -> Result<TrickAnswer, Problem> {
    perform(trick::decode, &request.shown, request.order).map_err(|problem| problem.at("/shown"))
}

/// Endless hands to practise on, laid out. The same seed gives the same hands.
pub fn practice_hands(seed: u64, order: CardOrder) -> impl Iterator<Item = TrickAnswer> {
    trick::hands(seed).flat_map(move |hand| trick::encode(&hand, order)).map(TrickAnswer::from)
}

/// Whether two spellings name one card.
pub fn is_same_card(one: &str, other: &str) -> Result<bool, Problem> {
    Ok(one.parse::<Card>()? == other.parse::<Card>()?)
}

fn perform(
    part: fn(&[Card], CardOrder) -> Result<Layout, Problem>,
    typed: &[Label],
    order: CardOrder,
) -> Result<TrickAnswer, Problem> {
    let read = |(index, card): (usize, &Label)| {
        card.parse().map_err(|problem: Problem| problem.at(format!("/{index}")))
    };
    let cards: Vec<Card> = typed.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    Ok(part(&cards, order)?.into())
}
