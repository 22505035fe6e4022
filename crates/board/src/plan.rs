//! A checked floor plan.

use std::sync::{Arc, OnceLock};

use whodunit_core::Deck;

use crate::place::Grid;
use crate::{BadPlan, Chart, Distances, Place, PlanDraft, Room, Square};

/// A floor plan on which every room has a door, and every place can be reached from every other.
#[derive(Debug)]
pub struct Plan {
    draft: PlanDraft,
    /// Set for a plan that is built in.
    pub(crate) id: Option<&'static str>,
    /// The rooms and suspects under the plan's own names.
    pub(crate) deck: Arc<Deck>,
    pub(crate) corridor: Grid<bool>,
    pub(crate) squares: Vec<Square>,
    passages: Vec<Option<Room>>,
    /// From each room, with no pawn in the way. A walk is as long in one direction as in the other.
    pub(crate) from_room: Vec<Distances>,
    /// For one die and for two, and for each room, minus the turns that it takes to get there.
    pub(crate) journeys: [OnceLock<Vec<Chart>>; 2],
}

impl Plan {
    /// Checks a plan.
    pub fn new(draft: PlanDraft) -> Result<Self, BadPlan> {
        draft.check_size()?;
        let deck = Arc::new(draft.to_deck()?);
        let corridor = draft.read_grid()?;
        draft.check_doors()?;
        draft.check_starts()?;
        let passages = draft.read_passages()?;

        let side = || 1..=crate::limits::SIDE as u8;
        let everywhere = side().flat_map(|column| side().map(move |row| Square::new(column, row)));
        let squares = everywhere.filter(|&square| corridor.get(square) == Some(&true)).collect();
        let (from_room, journeys) = Default::default();
        let mut plan = Self { draft, id: None, deck, corridor, squares, passages, from_room, journeys };
        plan.from_room = plan.rooms().map(|room| plan.distances(Place::Room(room), &[])).collect();
        plan.check_connected().map(|()| plan)
    }

    fn check_connected(&self) -> Result<(), BadPlan> {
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
        let name = |room: Room| &self.draft.rooms[room.index()].name;
        if let Some(room) = self.rooms().find(|room| !reached.contains(room)) {
            let detail = format!("The room \"{}\" cannot be reached from \"{}\".", name(room), name(Room(0)));
            return Err(BadPlan::at(format!("/rooms/{}", room.index()), detail));
        }
        let is_cut_off =
            |square: Square| self.from_room.iter().all(|from| from.to(Place::Square(square)).is_none());
        self.squares.iter().find(|&&square| is_cut_off(square)).map_or(Ok(()), |square| {
            let detail = format!("The square {square} cannot be reached from any room.");
            Err(BadPlan::at(format!("/grid/{}", square.row - 1), detail))
        })
    }

    /// The id of a plan that is built in.
    pub fn id(&self) -> Option<&'static str> {
        self.id
    }

    /// The plan as it was written.
    pub fn draft(&self) -> &PlanDraft {
        &self.draft
    }

    /// The rooms, in the order in which they were written.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = Room> + Clone + use<> {
        (0..self.draft.rooms.len() as u8).map(Room)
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
        &self.draft.rooms[room.index()].doorsteps
    }

    /// Where the secret passage of `room` leads, if it has one.
    pub fn passage(&self, room: Room) -> Option<Room> {
        self.passages[room.index()]
    }
}
