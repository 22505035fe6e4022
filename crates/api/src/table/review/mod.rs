//! Looking back on a game: when each seat could have known, and where advice would have done better.

mod history;
mod moments;

use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use whodunit_core::{CardSet, Event, Game, Holder, Player};
use whodunit_engine::{Method, Position, Status};
use whodunit_messages::english::{all_of, count};
use whodunit_play::{Move, Referee};

use self::history::{Decision, decisions};
pub use self::moments::Moment;
use super::Table;
use super::result::ends_in_solution;
use crate::Budget;
use whodunit_format::Label;

/// One seat's game, looked back on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Review {
    /// The seat's name.
    pub player: Label,
    /// The first event after which the seat's view forced the envelope, the winning accusation aside.
    /// 0 if the hand alone did, and null if none did.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub could_have_known: Option<usize>,
    /// If false, solving was cut short and the seat may have been able to know earlier.
    pub complete: bool,
    /// How many of the seat's turns ended after that without the right accusation.
    pub missed_turns: usize,
    /// The same in words.
    pub summary: String,
    /// Up to two of the person's moves on which advice would have done clearly better, in playing order.
    pub moments: Vec<Moment>,
}

impl Review {
    pub(super) fn pending(player: &str) -> Self {
        Self {
            player: player.into(),
            could_have_known: None,
            complete: false,
            missed_turns: 0,
            summary: format!("It has not been worked out when {player} could have known."),
            moments: Vec::new(),
        }
    }
}

/// Everyone gets the same review, so it is kept, with the number of steps that it was allowed.
pub(super) type KeptReview = Arc<Mutex<Option<(u64, Vec<Review>)>>>;

impl Table {
    /// The review of a finished game, for at most half of `budget`.
    pub(super) fn review(&self, referee: &Referee, budget: &Budget) -> Vec<Review> {
        let steps = budget.remaining() / 2;
        let mut kept = self.kept_review.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, review)) = kept.as_ref().filter(|&&(allowed, _)| allowed == steps) {
            return review.clone();
        }
        let history = decisions(self).unwrap_or_default();
        let review = budget.portion(steps, |budget| review_seats(referee, &history, budget));
        // The other half is gone only if the work was called off.
        *kept = (budget.remaining() > 0).then(|| (steps, review.clone()));
        review
    }
}

/// When everyone could have known comes first, and the people share what is left for their moves.
fn review_seats(referee: &Referee, history: &[Decision], budget: &Budget) -> Vec<Review> {
    let players = referee.record().setup().players();
    let share = budget.remaining() / players.len() as u64;
    let seat = |player| Hindsight { referee, history, player, view: referee.view(Some(player)) };
    let seats: Vec<Hindsight> = players.map(seat).collect();
    let mut reviews: Vec<Review> =
        seats.iter().map(|seat| budget.portion(share, |it| seat.review(it))).collect();

    let people = seats.iter().filter(|seat| seat.decisions().any(|it| it.is_persons)).count();
    let share = budget.remaining() / people.max(1) as u64;
    for (seat, review) in seats.iter().zip(&mut reviews) {
        review.moments = budget.portion(share, |budget| seat.moments(review.could_have_known, budget));
    }
    reviews
}

/// A finished game, as one player went through it.
struct Hindsight<'a> {
    referee: &'a Referee,
    history: &'a [Decision],
    player: Player,
    view: Game,
}

impl Hindsight<'_> {
    fn review(&self, budget: &Budget) -> Review {
        let (known, complete) = self.first_knowable(budget);
        let mut review = Review {
            could_have_known: known,
            complete,
            missed_turns: self.missed_chances(known).count(),
            ..Review::pending(self.name())
        };
        if known.is_some() || complete {
            review.summary = self.summary(&review);
        }
        review
    }

    /// What a view forces only grows with its events, so halving finds the first that is enough.
    fn first_knowable(&self, budget: &Budget) -> (Option<usize>, bool) {
        let last = self.view.entries().len() - usize::from(ends_in_solution(&self.view));
        let counts: Vec<usize> = (0..=last).collect();
        let mut complete = true;
        let first = counts.partition_point(|&count| {
            let seen = self.view.after(count);
            let deduction = Position::of(&seen).deduce(Method::Auto, budget);
            let is_solved = deduction.status == Status::Solved;
            complete &= is_solved || deduction.complete;
            !is_solved
        });
        (counts.get(first).copied(), complete)
    }

    fn summary(&self, review: &Review) -> String {
        let name = self.name();
        let has_solved = self.referee.winner() == Some(self.player) && ends_in_solution(&self.view);
        let Some(event) = review.could_have_known else {
            let guess = if has_solved { " The winning accusation was a guess." } else { "" };
            return format!("What {name} saw never settled the envelope.{guess}");
        };
        let when = match event.checked_sub(1).map(|index| &self.view.entries()[index].event) {
            Some(&Event::Suggestion { by, .. }) => {
                format!("after turn {event}, from {} question", self.whose(by))
            }
            Some(&Event::Accusation { by, .. }) => {
                format!("after turn {event}, from {} wrong accusation", self.whose(by))
            }
            Some(_) | None => "from the deal".into(),
        };
        let outcome = match review.missed_turns {
            0 if has_solved => "and won at the first chance".into(),
            0 if self.referee.out().contains(self.player) => "but was out by then".into(),
            0 => "but had no turn left to say so".into(),
            missed => format!("and missed {} to win", count(missed, "chance")),
        };
        format!("{name} could have known {when}, {outcome}.")
    }

    /// The moves that ended a turn of this seat without winning, once `known` events had settled the envelope.
    fn missed_chances(&self, known: Option<usize>) -> impl Iterator<Item = &Decision> {
        let winning = Move::Accuse(self.envelope());
        self.decisions().filter(move |decision| {
            known.is_some_and(|known| decision.after >= known)
                && matches!(decision.played, Move::Pass | Move::Accuse(_))
                && decision.played != winning
        })
    }

    fn decisions(&self) -> impl DoubleEndedIterator<Item = &Decision> {
        self.history.iter().filter(|decision| decision.player == self.player)
    }

    fn envelope(&self) -> CardSet {
        self.referee.deal()[Holder::Envelope]
    }

    fn name(&self) -> &str {
        self.view.setup().name_of(self.player)
    }

    fn whose(&self, player: Player) -> String {
        if player == self.player {
            "their own".into()
        } else {
            format!("{}'s", self.view.setup().name_of(player))
        }
    }

    fn names(&self, cards: CardSet) -> String {
        all_of(cards.iter().map(|card| self.view.setup().deck().name(card)))
    }
}
