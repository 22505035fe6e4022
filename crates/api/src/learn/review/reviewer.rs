//! When one player could have known the envelope, and what came of that.

use whodunit_core::{CardSet, Event, Game, Holder, Player, Response};
use whodunit_engine::{Method, Position, Status, Timeline};
use whodunit_messages::{Message, message};
use whodunit_play::Move;

use super::{Decision, Review};
use crate::Budget;
use crate::wording::paragraph;

/// Reviews a game from one player's point of view.
pub(super) struct Reviewer<'a> {
    pub(super) player: Player,
    /// What the player saw before the winning accusation.
    pub(super) view: Game,
    history: &'a [Decision],
    /// Who made that accusation, if anybody did.
    winner: Option<Player>,
    /// The fewest events that determine the envelope, and its cards.
    pub(super) known: Option<(usize, CardSet)>,
    /// Whether the budget sufficed to be sure of `known`.
    complete: bool,
}

impl<'a> Reviewer<'a> {
    /// `seen` is all that `player` saw of the game, and `history` has everyone's moves.
    pub(super) fn new(player: Player, seen: &Game, history: &'a [Decision], budget: &Budget) -> Self {
        let win = winning_accusation(seen);
        let view = seen.after(win.map_or(usize::MAX, |(index, _)| index));
        let deduction = Position::of(&view).deduce(Method::Auto, budget);
        let (known, complete) = if deduction.status == Status::Solved {
            let (timeline, cards) =
                (Timeline::new(&view, 0, &deduction, budget), deduction.has(Holder::Envelope));
            let events = cards.iter().filter_map(|card| timeline.decided_after(Holder::Envelope, card)).max();
            (events.map(|events| (events, cards)), timeline.complete)
        } else {
            (None, deduction.complete)
        };
        drop(deduction);
        Self { player, view, history, winner: win.map(|(_, by)| by), known, complete }
    }

    /// The review, without its moments.
    pub(super) fn review(&self) -> Review {
        let (player, missed_turns) = (self.name(), self.missed_wins().count());
        let could_have_known = self.known.map(|(events, _)| events);
        let mut sentences = match could_have_known {
            Some(turn) => vec![self.when_known(turn), self.outcome(missed_turns)],
            None if !self.complete => return Review::pending(player),
            None if self.winner == Some(self.player) => vec![message!("review-won-by-guess", player)],
            None => vec![message!("review-never-knew", player)],
        };
        if self.first_unnamed_card().is_some_and(|index| could_have_known.is_none_or(|turn| index + 1 < turn))
        {
            sentences.push(message!("review-unnamed-cards", player));
        }
        let review = Review::new(player, paragraph(sentences));
        Review { could_have_known, complete: self.complete, missed_turns, ..review }
    }

    fn when_known(&self, turn: usize) -> Message {
        let (player, setup) = (self.name(), self.view.setup());
        let Some(entry) = turn.checked_sub(1).map(|index| &self.view.entries()[index]) else {
            return message!("review-knew-from-deal", player);
        };
        match entry.event {
            Event::Suggestion { by, .. } if by == self.player => {
                message!("review-knew-from-own-suggestion", player, turn)
            }
            Event::Suggestion { by, .. } => {
                message!("review-knew-from-suggestion", player, turn, by = setup.name_of(by))
            }
            Event::Accusation { by, .. } if by == self.player => {
                message!("review-knew-from-own-accusation", player, turn)
            }
            Event::Accusation { by, .. } => {
                message!("review-knew-from-accusation", player, turn, by = setup.name_of(by))
            }
            _ if entry.as_look().is_some() => message!("review-knew-from-look", player, turn),
            Event::Has { .. }
            | Event::Lacks { .. }
            | Event::HasOneOf { .. }
            | Event::Count { .. }
            | Event::Leaves { .. } => message!("review-knew-after-turn", player, turn),
        }
    }

    fn outcome(&self, missed_turns: usize) -> Message {
        let player = self.name();
        let mut playing = self.view.setup().players().filter(|&player| !self.is_out(player));
        match missed_turns {
            0 if self.winner == Some(self.player) => message!("review-won-at-once", player),
            0 if self.is_out(self.player) => message!("review-already-out", player),
            0 if self.winner.is_some() || playing.nth(1).is_none() => message!("review-no-turn-left", player),
            0 => message!("review-record-ends", player),
            count => message!("review-missed-chances", player, count),
        }
    }

    fn is_out(&self, player: Player) -> bool {
        let mut events = self.view.entries().iter().filter(|entry| !entry.ignored).map(|entry| &entry.event);
        self.view.gone().contains(player)
            || events.any(|event| matches!(*event, Event::Accusation { by, .. } if by == player))
    }

    /// The index of the first event in which the player was shown a card that the record does not name.
    pub(super) fn first_unnamed_card(&self) -> Option<usize> {
        self.view.timeline().position(|(entry, gone)| {
            let mut is_unnamed = false;
            if let Event::Suggestion { by, ref answer, .. } = entry.event
                && by == self.player
                && !entry.ignored
            {
                let note = |_, response| is_unnamed |= response == Response::Showed(None);
                answer.for_each_response(self.view.setup(), by, gone, note);
            }
            is_unnamed
        })
    }

    /// The moves that ended one of this player's turns without a win, once the envelope was known.
    pub(super) fn missed_wins(&self) -> impl Iterator<Item = &Decision> {
        self.decisions().filter(|decision| {
            self.known.is_some_and(|(known, _)| decision.after >= known)
                && matches!(decision.played, Move::Pass | Move::Accuse(_))
        })
    }

    /// The player's moves, without a winning accusation.
    pub(super) fn decisions(&self) -> impl DoubleEndedIterator<Item = &Decision> {
        let end = self.view.entries().len();
        let is_win = move |it: &Decision| matches!(it.played, Move::Accuse(_)) && it.after == end;
        self.history.iter().filter(move |it| it.player == self.player && !is_win(it))
    }

    pub(super) fn name(&self) -> &str {
        self.view.setup().name_of(self.player)
    }
}

/// The index of the first right accusation, and who made it.
pub(super) fn winning_accusation(game: &Game) -> Option<(usize, Player)> {
    game.entries().iter().enumerate().find_map(|(index, entry)| {
        let Event::Accusation { by, correct: true, .. } = entry.event else { return None };
        (!entry.ignored).then_some((index, by))
    })
}
