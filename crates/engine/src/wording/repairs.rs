//! Conflicts and their repairs, as messages.

use whodunit_core::{Game, Player, Setup};
use whodunit_messages::{Arg, Message, message};

use crate::explain::Rule;
use crate::repair::{Change, Conflict, CountBound, Repair, SetupChange, SetupRepair};

/// The most steps that a summary gives in full.
const MOST_STEPS: usize = 4;
/// The most events that a summary lists.
const MOST_EVENTS: usize = 20;

impl Conflict {
    /// Which events of `game` contradict each other, and how.
    pub fn summary(&self, game: &Game) -> Message {
        let (events, steps) = (&self.explanation.events, &self.explanation.steps);
        let conflict = if events.len() <= MOST_EVENTS {
            message!("conflict-turns", turns = Arg::list(events.iter().map(|event| event + 1)))
        } else {
            message!("conflict-many-turns", count = events.len())
        };
        match steps.last().filter(|last| last.rule != Rule::Solver) {
            None => conflict,
            Some(last) if steps.len() > MOST_STEPS => {
                message!("conflict-with-last-step", conflict, step = last.message(game))
            }
            Some(_) => {
                let steps = Arg::list(steps.iter().map(|step| step.message(game)));
                message!("conflict-with-steps", conflict, steps)
            }
        }
    }
}

impl Repair {
    /// The repair in words, such as "Turn 9 fits if Dee answered, not Cy."
    pub fn message(&self, setup: &Setup) -> Message {
        let turn = self.event + 1;
        let card = |card| setup.deck().name(card).as_str();
        let name = |player: Player| setup.name_of(player);
        match self.change {
            Change::Card { from, to } => message!("repair-card", turn, from = card(from), to = card(to)),
            Change::ExtraCard(extra) => message!("repair-extra-card", turn, card = card(extra)),
            Change::MissingCard(missing) => message!("repair-missing-card", turn, card = card(missing)),
            Change::Asker { from, to } => message!("repair-asker", turn, from = name(from), to = name(to)),
            Change::Refuter { from, to } => match (from.map(name), to.map(name)) {
                (Some(from), Some(to)) => message!("repair-refuter", turn, from, to),
                (None, Some(to)) => message!("repair-missing-refuter", turn, to),
                (_, None) => message!("repair-no-refuter", turn),
            },
            Change::Shown { from, to } => message!("repair-shown", turn, from = card(from), to = card(to)),
            Change::Skipped(player) => message!("repair-skipped", turn, player = name(player)),
            Change::Response { player, showed: true } => {
                message!("repair-showed", turn, player = name(player))
            }
            Change::Response { player, showed: false } => {
                message!("repair-passed", turn, player = name(player))
            }
            Change::Correct(true) => message!("repair-right", turn),
            Change::Correct(false) => message!("repair-wrong", turn),
            Change::Holder { from, to } => {
                message!("repair-holder", turn, from = setup.name_of(from), to = setup.name_of(to))
            }
            Change::Count { bound: CountBound::Exactly, from, to } => {
                message!("repair-count", turn, from, to)
            }
            Change::Count { bound: CountBound::AtLeast, from, to } => {
                message!("repair-count-at-least", turn, from, to)
            }
            Change::Count { bound: CountBound::AtMost, from, to } => {
                message!("repair-count-at-most", turn, from, to)
            }
            Change::Delete => message!("repair-delete", turn),
        }
    }
}

impl SetupRepair {
    /// The repair in words, such as "The record fits if Ana was dealt Rope, not Knife."
    pub fn message(&self) -> Message {
        let setup = &self.setup;
        let card = |card| setup.deck().name(card).as_str();
        match self.change {
            SetupChange::HandSizes(to, from) | SetupChange::HandSizes(from, to)
                if setup.seat(from).may_have_extra =>
            {
                let size = setup.seat(to).hand_size;
                message!("repair-stated-hand-size", from = setup.name_of(from), to = setup.name_of(to), size)
            }
            SetupChange::HandSizes(one, other) => {
                let [one_size, other_size] = [one, other].map(|player| setup.seat(player).hand_size);
                let [one, other] = [one, other].map(|player| setup.name_of(player));
                message!("repair-hand-sizes", one, one_size, other, other_size)
            }
            SetupChange::Hand { player, from, to } => {
                message!("repair-hand", player = setup.name_of(player), from = card(from), to = card(to))
            }
            SetupChange::FaceUp { from, to } => message!("repair-face-up", from = card(from), to = card(to)),
        }
    }
}
