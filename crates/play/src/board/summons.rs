//! What a rival gains or loses when a suggestion summons their pawn to a room.

use whodunit_board::{Place, Room};
use whodunit_core::{Card, Player};
use whodunit_engine::advise::Planner;

use super::{BoardTurn, Pawn};

/// The chance of winning that is lost if every rival may suggest in the envelope's room at once.
const ENVELOPE_ROOM: f64 = 0.2;
/// The same for a suggestion in any room.
const ANY_ROOM: f64 = 0.16;
/// The share of a suggestion's value that is left after each turn of walking.
const DISCOUNT: f64 = 0.6;

/// The effect of a suggestion on the rival whose suspect it names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SummonsEffect {
    /// The rival.
    pub player: Player,
    /// Their suspect.
    pub suspect: Card,
    /// The chance of winning that it costs the asker. The rival gets a suggestion without a walk, but is taken away
    /// from where they were going, so it can be negative.
    pub cost: f64,
}

/// The effect of summoning each rival who can still win, and whose pawn is known, to `room`.
pub(super) fn effects(planner: &Planner, at: &BoardTurn, room: Room) -> Vec<SummonsEffect> {
    let (board, contenders, here) = (&at.board, planner.contenders(), Place::Room(room));
    let value = |place: Place, summoned: bool| {
        let (mut in_envelope, mut in_any) = (0.0, 0f64);
        for goal in board.plan().rooms() {
            let is_there = summoned && place == Place::Room(goal);
            let access = if is_there { 1.0 } else { DISCOUNT.powf(board.expected_turns(place, goal) - 1.0) };
            (in_envelope, in_any) =
                (in_envelope + planner.chance_of(board.card(goal)) * access, in_any.max(access));
        }
        ENVELOPE_ROOM * in_envelope + ANY_ROOM * in_any
    };
    let effect = |pawn: &Pawn| {
        let player = pawn.player.filter(|player| contenders.contains(player) && pawn.at != here)?;
        let cost = (value(here, true) - value(pawn.at, pawn.summoned)) / contenders.len() as f64;
        Some(SummonsEffect { player, suspect: pawn.suspect, cost })
    };
    at.pawns.iter().filter_map(effect).collect()
}
