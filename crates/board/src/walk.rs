//! Walking: how far places are, and where a roll can end.

use crate::place::Grid;
use crate::{Place, Plan, Square, limits};

const UNREACHED: u16 = u16::MAX;

/// The fewest steps from one place to each other, through corridors only.
#[derive(Clone, Debug)]
pub struct Distances {
    squares: Grid<u16>,
    rooms: Vec<u16>,
}

impl Distances {
    /// The steps to `place`. `None` if the way is blocked, and for the room that the walk starts in.
    #[inline]
    pub fn to(&self, place: Place) -> Option<u16> {
        let steps = match place {
            Place::Room(room) => self.rooms.get(room.index()),
            Place::Square(square) => self.squares.get(square),
        };
        steps.copied().filter(|&steps| steps != UNREACHED)
    }
}

impl Plan {
    /// The shortest walks from `from`, avoiding the `occupied` squares.
    pub fn distances(&self, from: Place, occupied: &[Square]) -> Distances {
        let squares = self.breadth_first(from, &self.free(from, occupied), UNREACHED);
        let steps_into = |room| {
            let nearest = self.doorsteps(room).iter().map(|&doorstep| squares[doorstep]).min();
            nearest.filter(|_| from != Place::Room(room)).map_or(UNREACHED, |steps| steps.saturating_add(1))
        };
        let rooms = self.rooms().map(steps_into).collect();
        Distances { squares, rooms }
    }

    /// Where a pawn at `from` can end a move of `roll`: rooms first, then squares by column and row.
    ///
    /// It is empty only for a pawn that is shut in: the first steps of the shortest way to any room are a legal move.
    pub fn reach(&self, from: Place, roll: u8, occupied: &[Square]) -> Vec<Place> {
        let (distances, mut free) = (self.distances(from, occupied), self.free(from, occupied));
        let is_near = |place: Place| distances.to(place).is_some_and(|steps| steps <= u16::from(roll));
        let can_end = |&place: &Place| {
            is_near(place)
                && (place.room().is_some() || self.exact_walk(from, place, roll, &mut free).is_some())
        };
        self.places().filter(can_end).collect()
    }

    /// The squares that a pawn steps on as it moves from `from` to `to` with `roll`, if it can.
    pub fn path(&self, from: Place, to: Place, roll: u8, occupied: &[Square]) -> Option<Vec<Square>> {
        let shortest = self.distances(from, occupied).to(to).filter(|&steps| steps <= u16::from(roll))?;
        let steps = if to.room().is_some() { shortest as u8 } else { roll };
        self.exact_walk(from, to, steps, &mut self.free(from, occupied))
    }

    /// The squares that a pawn leaving `from` may step on.
    fn free(&self, from: Place, occupied: &[Square]) -> Grid<bool> {
        let mut free = self.corridor.clone();
        for square in occupied.iter().copied().chain(from.square()).filter(|&square| self.is_corridor(square))
        {
            free[square] = false;
        }
        free
    }

    /// The steps from `from` to each `free` square, as far as `limit`.
    fn breadth_first(&self, from: Place, free: &Grid<bool>, limit: u16) -> Grid<u16> {
        let mut steps = free.like(UNREACHED);
        let mut queue: Vec<Square> = match from {
            Place::Room(room) => {
                self.doorsteps(room).iter().copied().filter(|&square| free[square]).collect()
            }
            Place::Square(square) => self.is_corridor(square).then_some(square).into_iter().collect(),
        };
        queue.iter().for_each(|&square| steps[square] = from.room().is_some().into());
        let mut visited = 0;
        while let Some(&square) = queue.get(visited).filter(|&&square| steps[square] < limit) {
            for next in square.neighbours() {
                if free[next] && steps[next] == UNREACHED {
                    steps[next] = steps[square] + 1;
                    queue.push(next);
                }
            }
            visited += 1;
        }
        steps
    }

    /// A walk of exactly `steps`. It leaves `free` as it was.
    fn exact_walk(&self, from: Place, to: Place, steps: u8, free: &mut Grid<bool>) -> Option<Vec<Square>> {
        if steps > limits::ROLL || from == to {
            return None;
        }
        let to_goal = self.breadth_first(to, free, steps.into());
        let mut walk = Walk { to_goal, free, ends_in_room: to.room().is_some(), path: Vec::new() };
        let is_found = match from {
            Place::Room(room) => walk.step_on_one_of(self.doorsteps(room), steps),
            // The pawn is on a doorstep, and steps straight in.
            Place::Square(_) if walk.ends_in_room && steps == 1 => true,
            Place::Square(square) => walk.step_on_one_of(&square.neighbours(), steps),
        };
        is_found.then_some(walk.path)
    }
}

/// A depth-first search, pruned wherever the goal is further away than the steps that are left.
struct Walk<'a> {
    to_goal: Grid<u16>,
    free: &'a mut Grid<bool>,
    ends_in_room: bool,
    path: Vec<Square>,
}

impl Walk<'_> {
    /// Whether the goal can be reached in exactly `steps`, of which the first is onto one of `squares`.
    fn step_on_one_of(&mut self, squares: &[Square], steps: u8) -> bool {
        let Some(left) = steps.checked_sub(1) else { return false };
        for &square in squares {
            let Some(spare) = u16::from(left).checked_sub(self.to_goal[square]) else { continue };
            // A detour adds an even number of steps, and cannot start from the goal itself.
            if !self.free[square] || spare % 2 == 1 || (self.to_goal[square] == 0 && spare > 0) {
                continue;
            }
            self.path.push(square);
            self.free[square] = false;
            let arrives =
                left == u8::from(self.ends_in_room) || self.step_on_one_of(&square.neighbours(), left);
            self.free[square] = true;
            if arrives {
                return true;
            }
            self.path.pop();
        }
        false
    }
}
