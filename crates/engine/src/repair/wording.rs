//! Conflicts and repairs as English sentences.

use whodunit_core::{Game, Player, Setup};

use super::{Change, Conflict, Repair, SetupChange, SetupRepair};
use crate::explain::phrase::{Names, count, sentence, turns};
use crate::explain::{self, Rule};

/// The most steps that a summary tells in full, and the most events that it names.
const SHORT_STORY: usize = 4;
const NAMED_EVENTS: usize = 20;

impl Conflict {
    /// Which events of `game` clash, and how.
    pub fn summary(&self, game: &Game) -> String {
        let (events, steps) = (&self.explanation.events, &self.explanation.steps);
        let opening = sentence(&match events.len() {
            0 => "the set-up alone fits no deal".into(),
            1 => format!("{} cannot be true with this set-up", turns(events)),
            2 => format!("{} cannot both be true", turns(events)),
            3..=NAMED_EVENTS => format!("{} cannot all be true", turns(events)),
            many => format!("{many} of the turns cannot all be true"),
        });
        let tell = |step| explain::sentence(game, step);
        match steps.last() {
            Some(last) if last.rule == Rule::Solver => opening,
            Some(last) if steps.len() > SHORT_STORY => format!("{opening} They lead to this: {}", tell(last)),
            _ => steps.iter().map(tell).fold(opening, |story, step| format!("{story} {step}")),
        }
    }
}

impl Repair {
    /// The repair in words, such as "Turn 9 fits if Dee answered, not Cy."
    pub fn sentence(&self, setup: &Setup) -> String {
        let (names, turn) = (Names(setup), turns(&[self.event]));
        let someone = |player: Option<Player>| player.map_or("nobody", |player| names.holder(player));
        let condition = match self.change {
            Change::Card { from, to } => format!("the card was {}, not {}", names.all(to), names.all(from)),
            Change::ExtraCard(card) => format!("{} was not among the cards", names.all(card)),
            Change::MissingCard(card) => format!("{} was among the cards too", names.all(card)),
            Change::Asker { from, to } => format!("{} asked, not {}", names.holder(to), names.holder(from)),
            Change::Refuter { from: None, to } => format!("{} answered after all", someone(to)),
            Change::Refuter { from, to } => format!("{} answered, not {}", someone(to), someone(from)),
            Change::Shown { from, to } => format!("{} was shown, not {}", names.all(to), names.all(from)),
            Change::Skipped(player) => format!("{} overlooked a card", names.holder(player)),
            Change::Response { player, showed: true } => format!("{} showed a card", names.holder(player)),
            Change::Response { player, showed: false } => format!("{} showed nothing", names.holder(player)),
            Change::Correct(true) => "the accusation was right".into(),
            Change::Correct(false) => "the accusation was wrong".into(),
            Change::Holder { from, to } => format!("it was {}, not {}", names.holder(to), names.holder(from)),
            Change::Delete => return format!("The record fits without {turn}."),
        };
        sentence(&format!("{turn} fits if {condition}"))
    }
}

impl SetupRepair {
    /// The repair in words, such as "The record fits if Ana was dealt Rope, not Knife."
    pub fn sentence(&self) -> String {
        let names = Names(&self.setup);
        let holds = |player| {
            format!("{} holds {}", names.holder(player), count(self.setup.seat(player).hand_size, "card"))
        };
        let condition = match self.change {
            SetupChange::HandSizes(one, other) => {
                format!("{} and {}, not the other way round", holds(one), holds(other))
            }
            SetupChange::Hand { player, from, to } => {
                format!("{} was dealt {}, not {}", names.holder(player), names.all(to), names.all(from))
            }
            SetupChange::FaceUp { from, to } => {
                format!("{} lies face up, not {}", names.all(to), names.all(from))
            }
        };
        format!("The record fits if {condition}.")
    }
}
