//! A checked floor plan.

use std::sync::{Arc, OnceLock};

use whodunit_core::Deck;
use whodunit_messages::message;

use crate::place::Grid;
use crate::value_map::ValueMap;
use crate::{Distances, Place, PlanError, PlanSpec, Room, Square};

/// A floor plan on which every room has a door, and every place can be reached from every other.
#[derive(Debug)]
pub struct Plan {
    spec: PlanSpec,
    /// Set for a plan that is built in.
    pub(crate) id: Option<&'static str>,
    /// The rooms and suspects under the plan's own names.
    pub(crate) deck: Arc<Deck>,
    pub(crate) corridor: Grid<bool>,
    pub(crate) squares: Vec<Square>,
    passages: Vec<Option<Room>>,
    /// The distances from each room, with no pawn in the way. They are the same in both directions.
    pub(crate) from_room: Vec<Distances>,
    /// By number of dice and then by room: minus the expected turns to get there.
    pub(crate) travel_times: [OnceLock<Vec<ValueMap>>; 2],
}

impl Plan {
    /// Checks a plan.
    pub fn new(spec: PlanSpec) -> Result<Self, PlanError> {
        spec.check_size()?;
        let deck = Arc::new(spec.to_deck()?);
        let corridor = spec.parse_grid()?;
        spec.check_doors()?;
        spec.check_starts()?;
        let passages = spec.parse_passages()?;

        let side = || 1..=crate::limits::SIDE as u8;
        let everywhere = side().flat_map(|column| side().map(move |row| Square::new(column, row)));
        let squares = everywhere.filter(|&square| corridor.get(square) == Some(&true)).collect();
        let (from_room, travel_times) = Default::default();
        let mut plan = Self { spec, id: None, deck, corridor, squares, passages, from_room, travel_times };
        plan.from_room = plan.rooms().map(|room| plan.distances(Place::Room(room), &[])).collect();
        plan.check_connected().map(|()| plan)
    }

    fn check_connected(&self) -> Result<(), PlanError> {
        let mut reached = vec![Room(0)];
        let mut visited = 0;
        while let Some(&room) = reached.get(visited) {
            let leads_to = |other: Room| {
                self.passage(room) == Some(other)
                    || self.from_room[room.index()].to(Place::Room(other)).is_some()
            };
            let next: Vec<Room> =
                self.rooms().filter(|&other| !reached.contains(&other) && leads_to(other)).collect();
            reached.extend(next);
            visited += 1;
        }
        let name = |room: Room| self.spec.rooms[room.index()].name.as_str();
        if let Some(room) = self.rooms().find(|room| !reached.contains(room)) {
            let message = message!("plan-room-unreachable", room = name(room), from = name(Room(0)));
            return Err(PlanError::new(format!("/rooms/{}", room.index()), message));
        }
        let is_cut_off =
            |square: Square| self.from_room.iter().all(|from| from.to(Place::Square(square)).is_none());
        match self.squares.iter().find(|&&square| is_cut_off(square)) {
            Some(&Square { column, row }) => Err(PlanError::new(
                format!("/grid/{}", row - 1),
                message!("plan-square-unreachable", column, row),
            )),
            None => Ok(()),
        }
    }

    /// The id of a plan that is built in.
    pub fn id(&self) -> Option<&'static str> {
        self.id
    }

    /// The plan as it was written.
    pub fn spec(&self) -> &PlanSpec {
        &self.spec
    }

    /// The rooms, in the order in which they were written.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = Room> + Clone + use<> {
        (0..self.spec.rooms.len() as u8).map(Room)
    }

    /// Every room, and then every corridor square.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.rooms().map(Place::Room).chain(self.squares.iter().copied().map(Place::Square))
    }

    /// Whether a pawn can stand on `square`.
    pub fn is_corridor(&self, square: Square) -> bool {
        self.corridor.get(square) == Some(&true)
    }

    /// The squares outside the doors of `room`.
    pub fn doorsteps(&self, room: Room) -> &[Square] {
        &self.spec.rooms[room.index()].doorsteps
    }

    /// Where the secret passage of `room` leads, if it has one.
    pub fn passage(&self, room: Room) -> Option<Room> {
        self.passages[room.index()]
    }
}
