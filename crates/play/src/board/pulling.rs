//! What it does for a rival to have their pawn brought to a room.

use whodunit_board::{Chart, Place, Room};
use whodunit_core::{CardSet, Event, Game, Player};
use whodunit_engine::advise::Planner;

use super::outlook::Outlook;
use super::{Pawn, Standpoint};

/// What any question is taken to be worth to a rival, in the planner's bits.
const ANY_ROOM: f64 = 0.5;
/// What one in the envelope's room is worth to them on top.
const TRUE_ROOM: f64 = 1.5;

/// The effect of a suggestion on the rival whose suspect it names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    /// The rival.
    pub player: Player,
    /// What they gain by it, shared out among all rivals: a question without a walk, less being taken from
    /// where they were going.
    pub gain: f64,
}

pub(super) struct Pulling {
    rivals: Vec<Pawn>,
    contenders: usize,
    /// What it is worth to a rival to ask in each room, and to begin a turn at each place.
    asking: Chart,
    beginning: Chart,
}

impl Pulling {
    /// `None` unless the pawn of some rival who can still win is known.
    pub(super) fn new(view: &Game, planner: &Planner, at: &Standpoint) -> Option<Self> {
        let has_accused = |player: Player| {
            let mut events = view.entries().iter().filter(|entry| !entry.ignored).map(|entry| &entry.event);
            events.any(|event| matches!(*event, Event::Accusation { by, .. } if by == player))
        };
        let contends = |player: Player| {
            Some(player) != view.setup().me() && !view.gone().contains(player) && !has_accused(player)
        };
        let rivals: Vec<Pawn> =
            at.pawns.iter().copied().filter(|pawn| pawn.player.is_some_and(contends)).collect();
        if rivals.is_empty() {
            return None;
        }
        let worth = |room: Room| ANY_ROOM + TRUE_ROOM * planner.chance_of(at.board.card(room));
        let outlook = Outlook::one_question(&at.board, worth);
        let contenders = view.setup().players().filter(|&player| contends(player)).count();
        Some(Self { rivals, contenders, beginning: outlook.beginning(), asking: outlook.ending })
    }

    /// What asking about `cards` in `room` does, if it moves a rival's pawn.
    pub(super) fn of(&self, cards: CardSet, room: Room) -> Option<Pull> {
        let here = Place::Room(room);
        let pawn = self.rivals.iter().find(|pawn| cards.contains(pawn.suspect) && pawn.at != here)?;
        let if_summoned_to = |place: Place| self.beginning[place].max(self.asking[place]);
        let before = if pawn.summoned { if_summoned_to(pawn.at) } else { self.beginning[pawn.at] };
        Some(Pull { player: pawn.player?, gain: (if_summoned_to(here) - before) / self.contenders as f64 })
    }
}
