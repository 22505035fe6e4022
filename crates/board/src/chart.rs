//! Looking ahead: what each place is worth, given what the places within a roll of it are.
//!
//! This leaves out the other pawns, which will have moved by then, and lets a walk cross itself. That
//! makes a turn one pass over the plan for each pip, and flatters only a pawn that wants to linger near a door.

use std::ops::{Index, IndexMut};

use crate::place::Grid;
use crate::{Dice, Place, Plan, Room, limits};

/// The expected turns are improved until none changes by more than this, or [`MOST_SWEEPS`] times.
const SETTLED: f64 = 0.002;
const MOST_SWEEPS: usize = 30;

/// A value for each place of a plan. More is better.
#[derive(Clone, Debug)]
pub struct Chart {
    squares: Grid<f64>,
    rooms: Vec<f64>,
}

impl Index<Place> for Chart {
    type Output = f64;

    #[inline]
    fn index(&self, place: Place) -> &f64 {
        match place {
            Place::Room(room) => &self.rooms[room.index()],
            Place::Square(square) => &self.squares[square],
        }
    }
}

impl IndexMut<Place> for Chart {
    #[inline]
    fn index_mut(&mut self, place: Place) -> &mut f64 {
        match place {
            Place::Room(room) => &mut self.rooms[room.index()],
            Place::Square(square) => &mut self.squares[square],
        }
    }
}

fn best(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, |best, value| if value > best { value } else { best })
}

impl Plan {
    /// The chart in which each place has its `value`.
    pub fn chart(&self, mut value: impl FnMut(Place) -> f64) -> Chart {
        let mut chart =
            Chart { squares: self.corridor.like(f64::NEG_INFINITY), rooms: vec![0.0; self.rooms().len()] };
        self.places().for_each(|place| chart[place] = value(place));
        chart
    }

    /// What it is worth to begin a turn at each place, and to make the best of the passage or the roll, when
    /// `ending` has what it is worth to end the move at each.
    pub fn before_turn(&self, dice: Dice, ending: &Chart) -> Chart {
        // The best square to end on, exactly so many steps from each square.
        let mut after_steps = vec![ending.squares.clone()];
        for steps in 0..usize::from(*dice.rolls().end()) {
            let mut further = ending.squares.like(f64::NEG_INFINITY);
            for &square in &self.squares {
                further[square] = best(square.neighbours().map(|next| after_steps[steps][next]));
            }
            after_steps.push(further);
        }
        self.chart(|from| {
            let mut room_at = [f64::NEG_INFINITY; limits::ROLL as usize + 1];
            for (distances, &value) in self.from_room.iter().zip(&ending.rooms) {
                if let Some(slot) = distances.to(from).and_then(|steps| room_at.get_mut(usize::from(steps))) {
                    *slot = value.max(*slot);
                }
            }
            let (mut best_room, mut expected) = (room_at[1], 0.0);
            for roll in dice.rolls() {
                let steps = usize::from(roll);
                best_room = best([best_room, room_at[steps]]);
                let best_square = match from {
                    Place::Square(square) => after_steps[steps][square],
                    Place::Room(room) => {
                        best(self.doorsteps(room).iter().map(|&door| after_steps[steps - 1][door]))
                    }
                };
                let value = best([best_room, best_square]);
                expected += dice.chance(roll) * if value.is_finite() { value } else { ending[from] };
            }
            let passage = from.room().and_then(|room| self.passage(room));
            passage.map_or(expected, |other| expected.max(ending[Place::Room(other)]))
        })
    }

    /// The turns that a pawn at `from` needs on average to enter `room`, by the best use of dice and passages.
    /// From the room itself, that is to leave and come back.
    pub fn expected_turns(&self, dice: Dice, from: Place, room: Room) -> f64 {
        let journeys = || self.rooms().map(|goal| self.journey(dice, goal)).collect();
        -self.journeys[dice as usize].get_or_init(journeys)[room.index()][from]
    }

    /// Value iteration. It starts from a good guess, so that a few sweeps do for the longest corridor.
    fn journey(&self, dice: Dice, goal: Room) -> Chart {
        let mut chart = self.guess_journey(dice, goal);
        for _ in 0..MOST_SWEEPS {
            let ending =
                self.chart(|place| if place == Place::Room(goal) { -1.0 } else { chart[place] - 1.0 });
            let before = std::mem::replace(&mut chart, self.before_turn(dice, &ending));
            if self.places().all(|place| (chart[place] - before[place]).abs() < SETTLED) {
                break;
            }
        }
        chart
    }

    /// Minus the turns to `goal`, if every roll were the mean and half a roll were lost at each door.
    fn guess_journey(&self, dice: Dice, goal: Room) -> Chart {
        let pace = 3.5 * dice.count() as f64;
        let by_any_room = |from: Place, rooms: &[f64]| {
            let by = |room: Room| {
                let walk = self.from_room[room.index()].to(from).map(|steps| f64::from(steps) / pace + 0.5);
                let is_by_passage = self.passage(room).map(Place::Room) == Some(from);
                Some(rooms[room.index()] - if is_by_passage { 1.0 } else { walk? })
            };
            best(self.rooms().filter_map(by))
        };
        let mut rooms = vec![f64::NEG_INFINITY; self.rooms().len()];
        rooms[goal.index()] = 0.0;
        for room in self.rooms().flat_map(|_| self.rooms()).filter(|&room| room != goal) {
            rooms[room.index()] = by_any_room(Place::Room(room), &rooms);
        }
        self.chart(|from| by_any_room(from, &rooms))
    }
}
