//! How a game ended.

use serde::Serialize;
use whodunit_core::{Event, Game, Holder};
use whodunit_format::{GameDocument, Keyed, Label, Labels};
use whodunit_play::Referee;

use crate::learn::Review;

/// A finished game, with nothing hidden.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TableResult {
    /// Who won.
    pub winner: Label,
    /// How they won.
    pub reason: Ending,
    /// The envelope.
    pub solution: Labels,
    /// Every holder's cards.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Vec<String>>))]
    pub deal: Keyed<Labels>,
    /// The referee's record, with every hand and every shown card.
    pub record: GameDocument,
    /// One item for each seat.
    pub review: Vec<Review>,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// By naming the envelope.
    Accusation,
    /// Everyone else accused wrongly.
    LastPlayer,
}

impl TableResult {
    /// The result of a game that is over, with a review that is still to be worked out.
    pub(super) fn of(referee: &Referee) -> Option<Self> {
        let (winner, record) = (referee.winner()?, referee.record());
        let setup = record.setup();
        let cards = |holder| Labels::of(setup.deck(), referee.deal()[holder]);
        Some(Self {
            winner: setup.name_of(winner).into(),
            reason: if ends_in_solution(record) { Ending::Accusation } else { Ending::LastPlayer },
            solution: cards(Holder::Envelope),
            deal: setup.holders().map(|holder| (setup.name_of(holder), cards(holder))).collect(),
            record: record.into(),
            review: setup.players().map(|player| Review::pending(setup.name_of(player))).collect(),
        })
    }
}

fn ends_in_solution(game: &Game) -> bool {
    game.entries().last().is_some_and(|last| matches!(last.event, Event::Accusation { correct: true, .. }))
}
