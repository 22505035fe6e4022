//! A floor plan as it is written, and the checks on each of its parts.

use whodunit_core::{Deck, Name, printable, same_name};
use whodunit_messages::english::count;

use crate::place::Grid;
use crate::{Room, Square, limits};

const CORRIDOR: char = '.';
const NOT_IN_PLAY: char = '#';

/// A floor plan that is not checked yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlanDraft {
    /// The rows, a character a square: `.` for corridor, `#` for what is not in play, or a room's letter.
    pub grid: Vec<String>,
    /// The rooms.
    pub rooms: Vec<RoomDraft>,
    /// The pairs of rooms that a secret passage joins.
    pub passages: Vec<[Name; 2]>,
    /// Suspects, and where their pawns begin.
    pub starts: Vec<(Name, Square)>,
}

/// A room of a [`PlanDraft`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomDraft {
    /// The name of its card.
    pub name: Name,
    /// What marks it in the grid.
    pub letter: char,
    /// The corridor squares outside its doors.
    pub doorsteps: Vec<Square>,
}

/// Why a floor plan cannot be played on, or not with some deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct BadPlan {
    /// A sentence that its author could act on.
    pub detail: String,
    /// The place, as a JSON Pointer into the plan.
    pub pointer: String,
    /// Whether the cause is one of the [`limits`].
    pub is_too_large: bool,
}

impl BadPlan {
    pub(crate) fn at(pointer: impl Into<String>, detail: impl AsRef<str>) -> Self {
        Self { detail: printable(detail.as_ref()).into(), pointer: pointer.into(), is_too_large: false }
    }
}

fn limit(what: &str, number: usize, most: usize, pointer: &str) -> Result<(), BadPlan> {
    if number <= most {
        return Ok(());
    }
    let detail = format!("There are {number} {what}; the limit is {most}.");
    Err(BadPlan { is_too_large: true, ..BadPlan::at(pointer, detail) })
}

/// The first of `items` that equals an earlier one, by its index.
fn repeated<T: PartialEq>(items: &[T]) -> Option<usize> {
    (0..items.len()).find(|&index| items[..index].contains(&items[index]))
}

impl PlanDraft {
    pub(crate) fn check_size(&self) -> Result<(), BadPlan> {
        let columns = self.grid.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        limit("rows", self.grid.len(), limits::SIDE, "/grid")?;
        limit("columns", columns, limits::SIDE, "/grid")?;
        limit("rooms", self.rooms.len(), limits::ROOMS, "/rooms")?;
        limit("start squares", self.starts.len(), limits::STARTS, "/starts")?;
        for (index, room) in self.rooms.iter().enumerate() {
            limit("doorsteps", room.doorsteps.len(), limits::DOORS, &format!("/rooms/{index}/doorsteps"))?;
        }
        if self.rooms.len() < 2 {
            return Err(BadPlan::at("/rooms", "A floor plan needs at least two rooms."));
        }
        Ok(())
    }

    /// The rooms and then the suspects, as cards. Their names obey the rules for those of any deck.
    pub(crate) fn to_deck(&self) -> Result<Deck, BadPlan> {
        let rooms: Vec<&str> = self.rooms.iter().map(|room| room.name.as_str()).collect();
        let suspects: Vec<&str> = self.starts.iter().map(|(name, _)| name.as_str()).collect();
        let deck = |categories: &[(&str, &[&str])], pointer: &str| {
            let filled = categories.iter().filter(|(_, names)| !names.is_empty());
            Deck::new(filled.map(|&(category, names)| (category, names.iter().copied())))
                .map_err(|invalid| BadPlan::at(pointer, invalid.to_string()))
        };
        deck(&[("room", &rooms)], "/rooms")?;
        deck(&[("room", &rooms), ("suspect", &suspects)], "/starts")
    }

    /// Which squares are corridor.
    pub(crate) fn read_grid(&self) -> Result<Grid<bool>, BadPlan> {
        let letters: Vec<char> =
            [CORRIDOR, NOT_IN_PLAY].into_iter().chain(self.rooms.iter().map(|room| room.letter)).collect();
        if let Some(index) = repeated(&letters) {
            let detail = format!("The letter \"{}\" stands for something else already.", letters[index]);
            return Err(BadPlan::at(format!("/rooms/{}/letter", index - 2), detail));
        }
        let columns = self.grid.first().map_or(0, |row| row.chars().count());
        let mut corridor = Grid::new(columns, self.grid.len(), false);
        for (text, row) in self.grid.iter().zip(1..) {
            let refuse = |detail: String| Err(BadPlan::at(format!("/grid/{}", row - 1), detail));
            let length = text.chars().count();
            if length != columns {
                return refuse(format!(
                    "Row {row} has {}, but row 1 has {columns}.",
                    count(length, "square")
                ));
            }
            for (mark, square) in text.chars().zip((1..).map(|column| Square::new(column, row))) {
                if !letters.contains(&mark) {
                    return refuse(format!("The square {square} is \"{mark}\", which is no room's letter."));
                }
                corridor[square] = mark == CORRIDOR;
            }
        }
        Ok(corridor)
    }

    fn mark(&self, square: Square) -> Option<char> {
        let row = self.grid.get(usize::from(square.row).checked_sub(1)?)?;
        row.chars().nth(usize::from(square.column).checked_sub(1)?)
    }

    pub(crate) fn check_doors(&self) -> Result<(), BadPlan> {
        for (index, RoomDraft { name, letter, doorsteps }) in self.rooms.iter().enumerate() {
            let refuse =
                |field: &str, detail: String| Err(BadPlan::at(format!("/rooms/{index}/{field}"), detail));
            if !self.grid.iter().any(|row| row.contains(*letter)) {
                return refuse("letter", format!("The grid has no \"{letter}\" for the room \"{name}\"."));
            }
            if doorsteps.is_empty() {
                return refuse("doorsteps", format!("The room \"{name}\" has no door."));
            }
            for (number, &square) in doorsteps.iter().enumerate() {
                let fault = if self.mark(square) != Some(CORRIDOR) {
                    "is not a corridor square"
                } else if !square.neighbours().iter().any(|&next| self.mark(next) == Some(*letter)) {
                    "is not next to that room"
                } else if repeated(doorsteps) == Some(number) {
                    "is given twice"
                } else {
                    continue;
                };
                let detail = format!("The doorstep {square} of \"{name}\" {fault}.");
                return refuse(&format!("doorsteps/{number}"), detail);
            }
        }
        Ok(())
    }

    pub(crate) fn check_starts(&self) -> Result<(), BadPlan> {
        let squares: Vec<Square> = self.starts.iter().map(|&(_, square)| square).collect();
        for (index, (name, square)) in self.starts.iter().enumerate() {
            let fault = if self.mark(*square) != Some(CORRIDOR) {
                "is not a corridor square"
            } else if repeated(&squares) == Some(index) {
                "is another suspect's too"
            } else {
                continue;
            };
            return Err(BadPlan::at("/starts", format!("The start square {square} of \"{name}\" {fault}.")));
        }
        Ok(())
    }

    /// For each room, where its passage leads.
    pub(crate) fn read_passages(&self) -> Result<Vec<Option<Room>>, BadPlan> {
        let mut passages = vec![None; self.rooms.len()];
        for (index, ends) in self.passages.iter().enumerate() {
            let refusal = |detail: String| BadPlan::at(format!("/passages/{index}"), detail);
            let find = |name: &Name| {
                let found = self.rooms.iter().position(|room| same_name(&room.name, name));
                let shown: String = name.chars().take(whodunit_core::limits::NAME_CHARS).collect();
                found.ok_or_else(|| refusal(format!("A passage leads to \"{shown}\", which is not a room.")))
            };
            let (one, other) = (find(&ends[0])?, find(&ends[1])?);
            if one == other {
                return Err(refusal("A passage joins two different rooms.".into()));
            }
            for (from, to) in [(one, other), (other, one)] {
                if passages[from].replace(Room(to as u8)).is_some() {
                    let name = &self.rooms[from].name;
                    return Err(refusal(format!("The room \"{name}\" has two passages; one is the most.")));
                }
            }
        }
        Ok(passages)
    }
}
