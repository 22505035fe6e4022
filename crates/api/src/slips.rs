//! Documents about passes that may have been false: overlooked cards, and the hint of a conflict.

use serde::Serialize;
use whodunit_core::{CardSet, Game};
use whodunit_engine::slips::{FewestSlips, MAX_SLIPS, Slips};
use whodunit_format::Label;
use whodunit_format::size::fitting;
use whodunit_messages::{Arg, Message, message};

use crate::Budget;

/// The search for a hint takes at most one part in so many of the budget, since the repairs matter more.
const HINT_SHARE: u64 = 8;

/// A single overlooked card that would change the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OverlookedCard {
    /// Who passed.
    pub player: Label,
    /// The card that they may have had.
    pub card: Label,
    /// The number of the suggestion.
    pub event: usize,
    /// The cards outside the solution that the envelope could then hold, in deck order.
    pub alternatives: Vec<Label>,
    /// All this as a sentence.
    pub text: String,
    /// `text` as data.
    pub message: Message,
}

/// The overlooked cards that would change `solution`, and whether the list is complete.
pub(crate) fn overlooked_cards(
    game: &Game,
    solution: CardSet,
    budget: &Budget,
) -> (Vec<OverlookedCard>, bool) {
    let (setup, deck) = (game.setup(), game.setup().deck());
    let (found, is_complete) = Slips::of(game, 1).overlooked(solution, budget);
    let (cards, is_whole) = fitting(found.iter().map(|it| {
        let message = it.message(setup);
        OverlookedCard {
            player: setup.name_of(it.player).into(),
            card: deck.name(it.card).into(),
            event: it.event + 1,
            alternatives: it.alternatives.iter().map(|card| deck.name(card).into()).collect(),
            text: message.to_string(),
            message,
        }
    }));
    (cards, is_complete && is_whole)
}

/// What to try next when no deal fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ConflictHint {
    /// The least value of the option `slips` with which a deal fits, if one was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slips: Option<usize>,
    /// With `slips`: whose passes the false ones could be.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub players: Vec<Label>,
    /// The hint in words.
    pub text: String,
    /// `text` as data.
    pub message: Message,
}

impl ConflictHint {
    /// The hint to allow for false passes, if a few of them would explain the conflict in `game`.
    pub(crate) fn to_allow_slips(game: &Game, budget: &Budget) -> Option<Self> {
        let fewest =
            budget.portion(budget.remaining() / HINT_SHARE, |part| Slips::of(game, MAX_SLIPS).fewest(part));
        let FewestSlips { count, players } = fewest.ok()??;
        let names = || players.iter().map(|player| game.setup().name_of(player));
        let message = message!("hint-slips", slips = count, players = Arg::list(names()));
        Some(Self {
            slips: Some(count),
            players: names().map(Label::from).collect(),
            ..Self::saying(message)
        })
    }

    /// The hint to correct one of the events with these `numbers`, or the set-up if there are none.
    pub(crate) fn to_correct(numbers: &[usize]) -> Self {
        Self::saying(match numbers {
            [] => message!("hint-setup"),
            _ => message!("hint-ignore", turns = numbers.to_vec()),
        })
    }

    fn saying(message: Message) -> Self {
        Self { slips: None, players: Vec::new(), text: message.to_string(), message }
    }
}
