//! The review of a finished game: when each player could have known, and where advice would have done better.

mod history;
mod moments;

use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use whodunit_core::{CardSet, Event, Game, Holder, Player};
use whodunit_engine::{Method, Position, Status};
use whodunit_format::Label;
use whodunit_messages::{Message, message};
use whodunit_play::{Move, Referee};

use self::history::{Decision, decisions};
pub use self::moments::Moment;
use super::Table;
use super::result::ends_in_solution;
use crate::Budget;
use crate::wording::paragraph;

/// The review of one player's game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Review {
    /// The player's name.
    pub player: Label,
    /// The first event after which the player's view determined the envelope, not counting the winning accusation.
    /// It is 0 if their hand alone did, and null if no event did.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub could_have_known: Option<usize>,
    /// If false, the work budget ran out, and the player may have been able to know earlier.
    pub complete: bool,
    /// How many of the player's turns ended after that without the right accusation.
    pub missed_turns: usize,
    /// The same in words.
    pub summary: String,
    /// `summary` as data.
    pub message: Message,
    /// Up to two of a person's moves on which advice would have done clearly better, in playing order.
    pub moments: Vec<Moment>,
}

impl Review {
    /// A review that has not been worked out.
    pub(super) fn pending(player: &str) -> Self {
        Self::new(player, message!("review-pending", player))
    }

    fn new(player: &str, message: Message) -> Self {
        Self {
            player: player.into(),
            could_have_known: None,
            complete: false,
            missed_turns: 0,
            summary: message.to_string(),
            message,
            moments: Vec::new(),
        }
    }
}

/// Everyone gets the same review, so it is cached, together with the budget that it was given.
pub(super) type ReviewCache = Arc<Mutex<Option<(u64, Vec<Review>)>>>;

impl Table {
    /// The review of a finished game. It takes at most half of `budget`.
    pub(super) fn review(&self, referee: &Referee, budget: &Budget) -> Vec<Review> {
        let steps = budget.remaining() / 2;
        let mut cache = self.review_cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, review)) = cache.as_ref().filter(|&&(given, _)| given == steps) {
            return review.clone();
        }
        let history = decisions(self).unwrap_or_default();
        let review = budget.portion(steps, |budget| review_players(referee, &history, budget));
        // The other half of the budget is gone only if the work was cancelled, and then the review is incomplete.
        *cache = (budget.remaining() > 0).then(|| (steps, review.clone()));
        review
    }
}

/// First finds when each player could have known. What is left of the budget is shared among the people's moves.
fn review_players(referee: &Referee, history: &[Decision], budget: &Budget) -> Vec<Review> {
    let players = referee.record().setup().players();
    let share = budget.remaining() / players.len() as u64;
    let reviewer = |player| Reviewer { referee, history, player, view: referee.view(Some(player)) };
    let reviewers: Vec<Reviewer> = players.map(reviewer).collect();
    let mut reviews: Vec<Review> =
        reviewers.iter().map(|reviewer| budget.portion(share, |part| reviewer.review(part))).collect();

    let people = reviewers.iter().filter(|reviewer| reviewer.decisions().any(|it| it.by_person)).count();
    let share = budget.remaining() / people.max(1) as u64;
    for (reviewer, review) in reviewers.iter().zip(&mut reviews) {
        review.moments = budget.portion(share, |part| reviewer.moments(review.could_have_known, part));
    }
    reviews
}

/// Reviews a finished game from one player's point of view.
struct Reviewer<'a> {
    referee: &'a Referee,
    history: &'a [Decision],
    player: Player,
    view: Game,
}

impl Reviewer<'_> {
    fn review(&self, budget: &Budget) -> Review {
        let (could_have_known, complete) = self.first_solvable(budget);
        let (player, missed_turns) = (self.name(), self.missed_wins(could_have_known).count());
        let message = match could_have_known {
            Some(turn) => paragraph([self.when_known(turn), self.outcome(missed_turns)]),
            None if !complete => return Review::pending(player),
            None if self.named_the_envelope() => message!("review-won-by-guess", player),
            None => message!("review-never-knew", player),
        };
        Review { could_have_known, complete, missed_turns, ..Review::new(player, message) }
    }

    /// The fewest events that determine the envelope, and whether the budget sufficed to be sure of that.
    /// More events never determine less, so a binary search finds them.
    fn first_solvable(&self, budget: &Budget) -> (Option<usize>, bool) {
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

    fn when_known(&self, turn: usize) -> Message {
        let (player, setup) = (self.name(), self.view.setup());
        match turn.checked_sub(1).map(|index| &self.view.entries()[index].event) {
            Some(&Event::Suggestion { by, .. }) if by == self.player => {
                message!("review-knew-from-own-suggestion", player, turn)
            }
            Some(&Event::Suggestion { by, .. }) => {
                message!("review-knew-from-suggestion", player, turn, by = setup.name_of(by))
            }
            Some(&Event::Accusation { by, .. }) if by == self.player => {
                message!("review-knew-from-own-accusation", player, turn)
            }
            Some(&Event::Accusation { by, .. }) => {
                message!("review-knew-from-accusation", player, turn, by = setup.name_of(by))
            }
            // A table records no other kinds of event.
            Some(_) | None => message!("review-knew-from-deal", player),
        }
    }

    fn outcome(&self, missed_turns: usize) -> Message {
        let player = self.name();
        match missed_turns {
            0 if self.named_the_envelope() => message!("review-won-at-once", player),
            0 if self.referee.out().contains(self.player) => message!("review-already-out", player),
            0 => message!("review-no-turn-left", player),
            count => message!("review-missed-chances", player, count),
        }
    }

    fn named_the_envelope(&self) -> bool {
        self.referee.winner() == Some(self.player) && ends_in_solution(&self.view)
    }

    /// The moves that ended one of this player's turns without a win, after `known` events had settled the envelope.
    fn missed_wins(&self, known: Option<usize>) -> impl Iterator<Item = &Decision> {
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
}
