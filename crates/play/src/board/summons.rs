//! What a rival gains or loses when a suggestion summons their pawn to a room.

use whodunit_board::{Place, Room, ValueMap};
use whodunit_core::{CardSet, Player};
use whodunit_engine::advise::Planner;

use super::lookahead::Lookahead;
use super::{BoardTurn, Pawn};

/// The assumed value of any suggestion to a rival, in bits.
const ANY_ROOM: f64 = 0.5;
/// The extra value of a suggestion in the envelope's room.
const ENVELOPE_ROOM: f64 = 1.5;

/// The effect of a suggestion on the rival whose suspect it names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SummonsEffect {
    /// The rival.
    pub player: Player,
    /// What they gain, divided by the number of rivals. They get a suggestion without a walk, but are taken away
    /// from where they were going, so it can be negative.
    pub gain: f64,
}

pub(super) struct SummonsEvaluator {
    /// The known pawns of the rivals who can still win.
    pawns: Vec<Pawn>,
    contenders: usize,
    /// The value to a rival of making a suggestion in each room.
    suggesting: ValueMap,
    /// The value to a rival of beginning a turn at each place.
    before_turn: ValueMap,
}

impl SummonsEvaluator {
    /// Returns `None` unless the pawn of some rival who can still win is known.
    pub(super) fn new(planner: &Planner, at: &BoardTurn) -> Option<Self> {
        let contenders = planner.contenders();
        let contends = |pawn: &Pawn| pawn.player.is_some_and(|player| contenders.contains(&player));
        let pawns: Vec<Pawn> = at.pawns.iter().copied().filter(contends).collect();
        if pawns.is_empty() {
            return None;
        }
        let value = |room: Room| ANY_ROOM + ENVELOPE_ROOM * planner.chance_of(at.board.card(room));
        let lookahead = Lookahead::one_suggestion(&at.board, value);
        let before_turn = lookahead.before_turn();
        Some(Self { pawns, contenders: contenders.len(), suggesting: lookahead.after_move, before_turn })
    }

    /// The effect of suggesting `cards` in `room`, if that moves a rival's pawn.
    pub(super) fn effect(&self, cards: CardSet, room: Room) -> Option<SummonsEffect> {
        let here = Place::Room(room);
        let pawn = self.pawns.iter().find(|pawn| cards.contains(pawn.suspect) && pawn.at != here)?;
        let if_summoned_to = |place: Place| self.before_turn[place].max(self.suggesting[place]);
        let before = if pawn.summoned { if_summoned_to(pawn.at) } else { self.before_turn[pawn.at] };
        Some(SummonsEffect {
            player: pawn.player?,
            gain: (if_summoned_to(here) - before) / self.contenders as f64,
        })
    }
}
