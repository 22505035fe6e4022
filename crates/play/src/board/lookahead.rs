//! The discounted value of each place, for a player who wants to make good suggestions soon.

use whodunit_board::{Board, Place, Room, ValueMap};

/// The discount factor for one turn of delay.
const DISCOUNT: f64 = 0.8;
/// The value of each turn beyond the horizon, as a share of the mean suggestion's.
const LATER_TURNS: f64 = 0.6;

/// The value of a suggestion in one room.
#[derive(Clone, Copy)]
pub(super) struct RoomValue {
    pub(super) first: f64,
    /// The value of a second suggestion there.
    pub(super) repeat: f64,
}

pub(super) struct Lookahead<'a> {
    board: &'a Board,
    /// The value of ending a move at each place.
    pub(super) after_move: ValueMap,
}

impl<'a> Lookahead<'a> {
    /// Looks as far as the next suggestion.
    pub(super) fn one_suggestion(board: &'a Board, value: impl Fn(Room) -> f64) -> Self {
        let rooms = board.plan().rooms();
        let mean = rooms.clone().map(&value).sum::<f64>() / rooms.len() as f64;
        let beyond_horizon = LATER_TURNS * mean * DISCOUNT / (1.0 - DISCOUNT);
        Self::from_rooms(board, &rooms.map(|room| value(room) + beyond_horizon).collect::<Vec<_>>())
    }

    /// Looks two suggestions ahead, so that a poor room gets credit for being on the way to a good one.
    pub(super) fn two_suggestions(board: &'a Board, values: &[RoomValue]) -> Self {
        let total = |first: Room| {
            let second = |room: Room| {
                if room == first { values[room.index()].repeat } else { values[room.index()].first }
            };
            let afterwards = Self::one_suggestion(board, second).before_turn()[Place::Room(first)];
            values[first.index()].first + DISCOUNT * afterwards
        };
        Self::from_rooms(board, &board.plan().rooms().map(total).collect::<Vec<_>>())
    }

    /// Values the corridors, given the total value of entering each of the `rooms`. A square first gets the value
    /// of heading for its best room. One step of value iteration then adds the benefit of having several in reach.
    fn from_rooms(board: &'a Board, rooms: &[f64]) -> Self {
        let plan = board.plan();
        let of_heading_for = |from: Place, room: Room| rooms[room.index()] * discount(board, from, room);
        let estimate = plan.value_map(|place| match place {
            Place::Room(room) => rooms[room.index()],
            Place::Square(_) => plan.rooms().map(|room| of_heading_for(place, room)).fold(0.0, f64::max),
        });
        let before_turn = plan.before_turn(board.dice(), &estimate);
        // A room with a worthless suggestion still has a value as a place on the way.
        let after_move = plan.value_map(|place| {
            (DISCOUNT * before_turn[place]).max(place.room().map_or(0.0, |room| rooms[room.index()]))
        });
        Self { board, after_move }
    }

    /// The value of beginning a turn at each place.
    pub(super) fn before_turn(&self) -> ValueMap {
        self.board.plan().before_turn(self.board.dice(), &self.after_move)
    }

    /// The best of `places` to end a move at. The first wins a tie.
    pub(super) fn best_of(&self, places: Vec<Place>) -> Option<Place> {
        places.into_iter().rev().max_by(|&a, &b| self.after_move[a].total_cmp(&self.after_move[b]))
    }

    /// The best room to head for, other than `from` itself.
    pub(super) fn goal(&self, from: Place) -> Option<Room> {
        let value = |room: Room| self.after_move[Place::Room(room)] * discount(self.board, from, room);
        let others = self.board.plan().rooms().filter(|&room| from != Place::Room(room));
        others.max_by(|&a, &b| value(a).total_cmp(&value(b)))
    }
}

fn discount(board: &Board, from: Place, room: Room) -> f64 {
    DISCOUNT.powf(board.expected_turns(from, room))
}
