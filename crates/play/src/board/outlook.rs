//! What each place is worth to someone who wants to ask good questions soon.

use whodunit_board::{Board, Chart, Place, Room};

/// What a gain is worth if it comes a turn later.
const DISCOUNT: f64 = 0.8;
/// What a turn beyond the horizon brings, as a share of the mean question.
const LATER_TURNS: f64 = 0.6;
/// Passes over the plan, each of which counts the luck of one more roll.
const ROLLS_AHEAD: usize = 2;

/// What a question in one room is worth.
#[derive(Clone, Copy)]
pub(super) struct Worth {
    pub(super) first: f64,
    /// After one has been asked there.
    pub(super) again: f64,
}

/// What it is worth to end a move at each place.
pub(super) struct Outlook<'a> {
    board: &'a Board,
    pub(super) ending: Chart,
}

impl<'a> Outlook<'a> {
    /// Looks as far as the next question.
    pub(super) fn one_question(board: &'a Board, worth: impl Fn(Room) -> f64) -> Self {
        let rooms = board.plan().rooms();
        let mean = rooms.clone().map(&worth).sum::<f64>() / rooms.len() as f64;
        let beyond = LATER_TURNS * mean * DISCOUNT / (1.0 - DISCOUNT);
        Self::towards(board, &rooms.map(|room| worth(room) + beyond).collect::<Vec<_>>())
    }

    /// Looks two questions ahead, so that a poor room counts for being on the way to a good one.
    pub(super) fn two_questions(board: &'a Board, worth: &[Worth]) -> Self {
        let with_sequel = |first: Room| {
            let second = |room: Room| {
                if room == first { worth[room.index()].again } else { worth[room.index()].first }
            };
            let sequel = Self::one_question(board, second).beginning()[Place::Room(first)];
            worth[first.index()].first + DISCOUNT * sequel
        };
        Self::towards(board, &board.plan().rooms().map(with_sequel).collect::<Vec<_>>())
    }

    /// Values the corridors, given all that follows from entering each of the `rooms`. Heading for one room
    /// gives a first value, however far it is; keeping several within a roll adds to that.
    fn towards(board: &'a Board, rooms: &[f64]) -> Self {
        let plan = board.plan();
        let by_heading_for = |from: Place, room: Room| rooms[room.index()] * delay(board, from, room);
        let ending = plan.chart(|place| match place {
            Place::Room(room) => rooms[room.index()],
            Place::Square(_) => plan.rooms().map(|room| by_heading_for(place, room)).fold(0.0, f64::max),
        });
        (1..ROLLS_AHEAD).fold(Self { board, ending }, |outlook, _| {
            let beginning = outlook.beginning();
            // A room whose question is not worth counting is still a place on the way.
            let value = |place: Place| {
                (DISCOUNT * beginning[place]).max(place.room().map_or(0.0, |room| rooms[room.index()]))
            };
            Self { board, ending: plan.chart(value) }
        })
    }

    /// What it is worth to begin a turn at each place.
    pub(super) fn beginning(&self) -> Chart {
        self.board.plan().before_turn(self.board.dice(), &self.ending)
    }

    /// The other room that is most worth heading for.
    pub(super) fn goal(&self, from: Place) -> Option<Room> {
        let value = |room: Room| self.ending[Place::Room(room)] * delay(self.board, from, room);
        self.board
            .plan()
            .rooms()
            .filter(|&room| from != Place::Room(room))
            .max_by(|&a, &b| value(a).total_cmp(&value(b)))
    }
}

fn delay(board: &Board, from: Place, room: Room) -> f64 {
    DISCOUNT.powf(board.expected_turns(from, room))
}
