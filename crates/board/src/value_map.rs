//! Value iteration on a floor plan: the value of each place, given the values of the places within one roll.
//!
//! It ignores the other pawns, which will have moved by then, and lets a walk cross itself. A turn then takes one
//! pass over the plan for each step of the roll. The only error is in favour of a pawn that lingers near a door.

use std::ops::{Index, IndexMut};

use crate::place::Grid;
use crate::{Dice, Place, Plan, Room, limits};

/// The expected turns are refined until none changes by more than this, or at most [`MAX_SWEEPS`] times.
const TOLERANCE: f64 = 0.002;
const MAX_SWEEPS: usize = 30;

/// A value for each place of a plan. Higher is better.
#[derive(Clone, Debug)]
pub(crate) struct ValueMap {
    squares: Grid<f64>,
    rooms: Vec<f64>,
}

impl Index<Place> for ValueMap {
    type Output = f64;

    #[inline]
    fn index(&self, place: Place) -> &f64 {
        match place {
            Place::Room(room) => &self.rooms[room.index()],
            Place::Square(square) => &self.squares[square],
        }
    }
}

impl IndexMut<Place> for ValueMap {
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
    /// The map that gives each place its `value`.
    fn value_map(&self, mut value: impl FnMut(Place) -> f64) -> ValueMap {
        let mut values =
            ValueMap { squares: self.corridor.like(f64::NEG_INFINITY), rooms: vec![0.0; self.rooms().len()] };
        self.places().for_each(|place| values[place] = value(place));
        values
    }

    /// The expected value of beginning a turn at each place and using the passage or the roll in the best way.
    /// `after_move` has the value of ending the move at each place.
    fn before_turn(&self, dice: Dice, after_move: &ValueMap) -> ValueMap {
        // The best square to end on, for each number of steps and each starting square.
        let mut after_steps = vec![after_move.squares.clone()];
        for steps in 0..usize::from(*dice.rolls().end()) {
            let mut further = after_move.squares.like(f64::NEG_INFINITY);
            for &square in &self.squares {
                further[square] = best(square.neighbours().map(|next| after_steps[steps][next]));
            }
            after_steps.push(further);
        }
        self.value_map(|from| {
            let mut room_at = [f64::NEG_INFINITY; limits::ROLL as usize + 1];
            for (distances, &value) in self.from_room.iter().zip(&after_move.rooms) {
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
                expected += dice.chance(roll) * if value.is_finite() { value } else { after_move[from] };
            }
            let passage = from.room().and_then(|room| self.passage(room));
            passage.map_or(expected, |other| expected.max(after_move[Place::Room(other)]))
        })
    }

    /// The turns that a pawn at `from` needs on average to enter `room`, by the best use of dice and passages.
    /// From the room itself, that means leaving and coming back.
    pub fn expected_turns(&self, dice: Dice, from: Place, room: Room) -> f64 {
        let travel_times = || self.rooms().map(|goal| self.travel_time(dice, goal)).collect();
        -self.travel_times[dice as usize].get_or_init(travel_times)[room.index()][from]
    }

    /// Minus the expected turns to `goal`. It starts from a good estimate, so a few sweeps suffice on any plan.
    fn travel_time(&self, dice: Dice, goal: Room) -> ValueMap {
        let mut values = self.estimate_travel_time(dice, goal);
        for _ in 0..MAX_SWEEPS {
            let after_move =
                self.value_map(|place| if place == Place::Room(goal) { -1.0 } else { values[place] - 1.0 });
            let before = std::mem::replace(&mut values, self.before_turn(dice, &after_move));
            if self.places().all(|place| (values[place] - before[place]).abs() < TOLERANCE) {
                break;
            }
        }
        values
    }

    /// Minus the turns to `goal`, if every roll were the mean and half a roll were lost at each door.
    fn estimate_travel_time(&self, dice: Dice, goal: Room) -> ValueMap {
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
        self.value_map(|from| by_any_room(from, &rooms))
    }
}
