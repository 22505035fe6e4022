//! Conflicts and their repairs.

use whodunit_core::{Game, Player, Setup};
use whodunit_messages::english::count;

use super::names::{Names, turn_numbers};
use super::steps::sentence;
use crate::explain::step::Rule;
use crate::repair::{Change, Conflict, Repair, SetupChange, SetupRepair};

/// The most steps that a summary tells in full, and the most events that it names.
const SHORT_STORY: usize = 4;
const NAMED_EVENTS: usize = 20;

impl Conflict {
    /// Which events of `game` clash, and how.
    pub fn summary(&self, game: &Game) -> String {
        let (events, steps) = (&self.explanation.events, &self.explanation.steps);
        let opening = match events.len() {
            0 => "The set-up alone fits no deal.".into(),
            1 => format!("Turn {} cannot be true with this set-up.", turn_numbers(events)),
            2 => format!("Turns {} cannot both be true.", turn_numbers(events)),
            3..=NAMED_EVENTS => format!("Turns {} cannot all be true.", turn_numbers(events)),
            many => format!("{many} of the turns cannot all be true."),
        };
        let tell = |step| sentence(game, step);
        match steps.last() {
            Some(last) if last.rule == Rule::Solver => opening,
            Some(last) if steps.len() > SHORT_STORY => format!("{opening} They lead to this: {}", tell(last)),
            Some(_) | None => steps.iter().map(tell).fold(opening, |story, step| format!("{story} {step}")),
        }
    }
}

impl Repair {
    /// The repair in words, such as "Turn 9 fits if Dee answered, not Cy."
    pub fn sentence(&self, setup: &Setup) -> String {
        let (names, turn) = (Names(setup), self.event + 1);
        let someone = |player: Option<Player>| player.map_or("nobody", |player| names.holder(player));
        match self.change {
            Change::Card { from, to } => {
                format!("Turn {turn} fits if the card was {}, not {}.", names.all(to), names.all(from))
            }
            Change::ExtraCard(card) => {
                format!("Turn {turn} fits if {} was not among the cards.", names.all(card))
            }
            Change::MissingCard(card) => {
                format!("Turn {turn} fits if {} was among the cards too.", names.all(card))
            }
            Change::Asker { from, to } => {
                format!("Turn {turn} fits if {} asked, not {}.", names.holder(to), names.holder(from))
            }
            Change::Refuter { from: None, to } => {
                format!("Turn {turn} fits if {} answered after all.", someone(to))
            }
            Change::Refuter { from, to } => {
                format!("Turn {turn} fits if {} answered, not {}.", someone(to), someone(from))
            }
            Change::Shown { from, to } => {
                format!("Turn {turn} fits if {} was shown, not {}.", names.all(to), names.all(from))
            }
            Change::Skipped(player) => {
                format!("Turn {turn} fits if {} overlooked a card.", names.holder(player))
            }
            Change::Response { player, showed: true } => {
                format!("Turn {turn} fits if {} showed a card.", names.holder(player))
            }
            Change::Response { player, showed: false } => {
                format!("Turn {turn} fits if {} showed nothing.", names.holder(player))
            }
            Change::Correct(true) => format!("Turn {turn} fits if the accusation was right."),
            Change::Correct(false) => format!("Turn {turn} fits if the accusation was wrong."),
            Change::Holder { from, to } => {
                format!("Turn {turn} fits if it was {}, not {}.", names.holder(to), names.holder(from))
            }
            Change::Delete => format!("The record fits without turn {turn}."),
        }
    }
}

impl SetupRepair {
    /// The repair in words, such as "The record fits if Ana was dealt Rope, not Knife."
    pub fn sentence(&self) -> String {
        let names = Names(&self.setup);
        let size = |player| count(self.setup.seat(player).hand_size, "card");
        match self.change {
            SetupChange::HandSizes(one, other) => format!(
                "The record fits if {} holds {} and {} holds {}, not the other way round.",
                names.holder(one),
                size(one),
                names.holder(other),
                size(other)
            ),
            SetupChange::Hand { player, from, to } => {
                let player = names.holder(player);
                format!("The record fits if {player} was dealt {}, not {}.", names.all(to), names.all(from))
            }
            SetupChange::FaceUp { from, to } => {
                format!("The record fits if {} lies face up, not {}.", names.all(to), names.all(from))
            }
        }
    }
}
