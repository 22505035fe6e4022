//! How the baseline bots move: towards the nearest room that may be in the envelope.

use whodunit_board::{Place, Room};
use whodunit_core::CardSet;

use super::BoardTurn;
use crate::{Move, Prompt};

/// Expected turns that differ by less than this are the same.
const TIE: f64 = 0.01;

/// The move towards the nearest of the rooms among `candidates`. `None` means staying, and suggesting here
/// if that is allowed.
pub(super) fn head_for(candidates: CardSet, at: &BoardTurn, prompt: Prompt) -> Option<Move> {
    let board = &at.board;
    let has_candidate_room = board.room_among(candidates).is_some();
    let goals: Vec<Room> = board
        .plan()
        .rooms()
        .filter(|&room| !has_candidate_room || candidates.contains(board.card(room)))
        .collect();
    let is_goal = |place: Place| place.room().is_some_and(|room| goals.contains(&room));
    let turns_from = |place: Place| {
        goals.iter().map(|&goal| board.expected_turns(place, goal)).fold(f64::INFINITY, f64::min)
    };
    // A room wins a tie, because it allows a suggestion on the way.
    let turns_after = |place: Place| match place {
        _ if is_goal(place) => 0.0,
        Place::Room(_) => turns_from(place) - TIE,
        Place::Square(_) => turns_from(place),
    };
    match prompt {
        Prompt::Walk { .. } => {
            let rated = at.reach().into_iter().map(|place| (turns_after(place), place));
            rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| Move::Walk(place))
        }
        Prompt::Roll { summoned: true, .. } if is_goal(at.from) => None,
        Prompt::Roll { shut_in, .. } => match at.passage().map(Place::Room) {
            Some(end) if shut_in || 1.0 + turns_after(end) < turns_from(at.from) + TIE => Some(Move::Passage),
            _ => (!shut_in).then_some(Move::Roll),
        },
        _ => None,
    }
}
