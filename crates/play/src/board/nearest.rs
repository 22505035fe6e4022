//! How bots and advice move: towards the nearest of the rooms that they want to test.

use whodunit_board::{Board, Place, Room};
use whodunit_core::CardSet;

use super::BoardTurn;
use crate::{Move, Prompt};

/// Expected turns that differ by less than this are the same.
const TIE: f64 = 0.01;

/// The move towards the nearest of `goals`. Entering a room on the way is worth a `detour` of so many turns, which
/// must be less than one. `None` means staying, and suggesting here if that is allowed.
pub(super) fn head_for(
    goals: CardSet,
    detour: &dyn Fn(Room) -> f64,
    at: &BoardTurn,
    prompt: Prompt,
) -> Option<Move> {
    let board = &at.board;
    let is_goal = |room: Room| goals_among(board, goals).any(|goal| goal == room);
    let turns_from = |place: Place| nearest(board, goals, place).map_or(0.0, |(_, turns)| turns);
    // A room wins a tie, because it allows a suggestion on the way.
    let turns_after = |place: Place| match place {
        Place::Room(room) if is_goal(room) => -detour(room),
        Place::Room(room) => turns_from(place) - TIE - detour(room),
        Place::Square(_) => turns_from(place),
    };
    match prompt {
        Prompt::Walk { .. } => {
            let rated = at.reach().into_iter().map(|place| (turns_after(place), place));
            rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| Move::Walk(place))
        }
        Prompt::Roll { summoned: true, .. } if at.from.room().is_some_and(is_goal) => None,
        Prompt::Roll { shut_in, .. } => match at.passage().map(Place::Room) {
            Some(end) if shut_in || 1.0 + turns_after(end) < turns_from(at.from) + TIE => Some(Move::Passage),
            _ => (!shut_in).then_some(Move::Roll),
        },
        _ => None,
    }
}

/// The nearest of `goals`, and the turns that it takes on average to enter it from `place`.
pub(super) fn nearest(board: &Board, goals: CardSet, place: Place) -> Option<(Room, f64)> {
    let distances = goals_among(board, goals).map(|goal| (goal, board.expected_turns(place, goal)));
    distances.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The rooms among `cards`, or all rooms if there is none.
fn goals_among(board: &Board, cards: CardSet) -> impl Iterator<Item = Room> {
    let has_room = board.room_among(cards).is_some();
    board.plan().rooms().filter(move |&room| !has_room || cards.contains(board.card(room)))
}
