//! How a game ended, and when each seat could have known.

use serde::Serialize;
use whodunit_core::{Event, Game, Holder, Player};
use whodunit_engine::{Method, Position, Status};
use whodunit_play::Referee;

use crate::{Budget, GameDocument, Keyed, Label, Labels};

/// A finished game, with nothing hidden.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Ending {
    /// By naming the envelope.
    Accusation,
    /// Everyone else accused wrongly.
    LastPlayer,
}

/// When a seat could have known the envelope.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Review {
    /// The seat's name.
    pub player: Label,
    /// The first event after which the seat's view forced the envelope, the winning accusation aside.
    /// 0 if the hand alone did, and null if none did.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub could_have_known: Option<usize>,
    /// If false, solving was cut short and the seat may have been able to know earlier.
    pub complete: bool,
}

impl TableResult {
    /// The result of a game that is over, with a review that is still to be worked out.
    pub(super) fn of(referee: &Referee) -> Option<Self> {
        let (winner, record) = (referee.winner()?, referee.record());
        let setup = record.setup();
        let cards = |holder| Labels::of(setup.deck(), referee.deal()[holder]);
        let unreviewed =
            |player| Review { player: setup.name_of(player).into(), could_have_known: None, complete: false };
        Some(Self {
            winner: setup.name_of(winner).into(),
            reason: if ends_in_solution(record) { Ending::Accusation } else { Ending::LastPlayer },
            solution: cards(Holder::Envelope),
            deal: setup.holders().map(|holder| (setup.name_of(holder), cards(holder))).collect(),
            record: record.into(),
            review: setup.players().map(unreviewed).collect(),
        })
    }
}

fn ends_in_solution(game: &Game) -> bool {
    game.entries().last().is_some_and(|last| matches!(last.event, Event::Accusation { correct: true, .. }))
}

pub(super) fn review(referee: &Referee, budget: &Budget) -> Vec<Review> {
    let players = referee.record().setup().players();
    let share = budget.remaining() / players.len() as u64;
    players.map(|player| budget.portion(share, |budget| review_seat(referee, player, budget))).collect()
}

/// What a view forces only grows with its events, so halving finds the first that is enough.
fn review_seat(referee: &Referee, player: Player, budget: &Budget) -> Review {
    let view = referee.view(Some(player));
    let counts: Vec<usize> = (0..=view.entries().len() - usize::from(ends_in_solution(&view))).collect();
    let mut complete = true;
    let first = counts.partition_point(|&count| {
        let seen = view.after(count);
        let deduction = Position::of(&seen).deduce(Method::Auto, budget);
        let is_solved = deduction.status == Status::Solved;
        complete &= is_solved || deduction.complete;
        !is_solved
    });
    Review {
        player: view.setup().name_of(player).into(),
        could_have_known: counts.get(first).copied(),
        complete,
    }
}
