//! A floor plan as it is written, and the checks on each of its parts.

use whodunit_core::{Deck, Name, printable, same_name};
use whodunit_messages::{Message, message};

use crate::place::Grid;
use crate::{Room, Square, limits};

const CORRIDOR: char = '.';
const NOT_IN_PLAY: char = '#';

/// A floor plan that has not been checked yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlanSpec {
    /// The rows, a character a square: `.` for corridor, `#` for what is not in play, or a room's letter.
    pub grid: Vec<String>,
    /// The rooms.
    pub rooms: Vec<RoomSpec>,
    /// The pairs of rooms that a secret passage joins.
    pub passages: Vec<[Name; 2]>,
    /// Suspects, and where their pawns begin.
    pub starts: Vec<(Name, Square)>,
}

/// A room of a [`PlanSpec`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomSpec {
    /// The name of its card.
    pub name: Name,
    /// What marks it in the grid.
    pub letter: char,
    /// The corridor squares outside its doors.
    pub doorsteps: Vec<Square>,
}

/// Why a floor plan is invalid, or does not fit a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PlanError {
    /// The cause, for the plan's author.
    pub message: Message,
    /// The place, as a JSON Pointer into the plan.
    pub pointer: String,
    /// Whether the cause is one of the [`limits`].
    pub is_too_large: bool,
}

impl PlanError {
    pub(crate) fn new(pointer: impl Into<String>, message: Message) -> Self {
        Self { message, pointer: pointer.into(), is_too_large: false }
    }
}

/// `part` is the keyword by which the message says what was counted.
fn check_limit(part: &str, count: usize, limit: usize, pointer: &str) -> Result<(), PlanError> {
    if count <= limit {
        return Ok(());
    }
    Err(PlanError {
        is_too_large: true,
        ..PlanError::new(pointer, message!("plan-too-large", part, count, limit))
    })
}

/// The index of the first of `items` that equals an earlier one.
fn first_repeat<T: PartialEq>(items: &[T]) -> Option<usize> {
    (0..items.len()).find(|&index| items[..index].contains(&items[index]))
}

/// Escapes control characters, and cuts off a text that is too long to be a name.
fn quotable(text: &str) -> String {
    printable(&text.chars().take(whodunit_core::limits::NAME_CHARS).collect::<String>()).into()
}

impl PlanSpec {
    pub(crate) fn check_size(&self) -> Result<(), PlanError> {
        let columns = self.grid.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        check_limit("rows", self.grid.len(), limits::SIDE, "/grid")?;
        check_limit("columns", columns, limits::SIDE, "/grid")?;
        check_limit("rooms", self.rooms.len(), limits::ROOMS, "/rooms")?;
        check_limit("starts", self.starts.len(), limits::STARTS, "/starts")?;
        for (index, room) in self.rooms.iter().enumerate() {
            check_limit(
                "doorsteps",
                room.doorsteps.len(),
                limits::DOORS,
                &format!("/rooms/{index}/doorsteps"),
            )?;
        }
        if self.rooms.len() < 2 {
            return Err(PlanError::new("/rooms", message!("plan-too-few-rooms")));
        }
        Ok(())
    }

    /// A deck of the rooms and then the suspects. Building it also checks their names.
    pub(crate) fn to_deck(&self) -> Result<Deck, PlanError> {
        let rooms: Vec<&str> = self.rooms.iter().map(|room| room.name.as_str()).collect();
        let suspects: Vec<&str> = self.starts.iter().map(|(name, _)| name.as_str()).collect();
        let deck = |categories: &[(&str, &[&str])], pointer: &str| {
            let filled = categories.iter().filter(|(_, names)| !names.is_empty());
            Deck::new(filled.map(|&(category, names)| (category, names.iter().copied())))
                .map_err(|invalid| PlanError::new(pointer, invalid.message))
        };
        deck(&[("room", &rooms)], "/rooms")?;
        deck(&[("room", &rooms), ("suspect", &suspects)], "/starts")
    }

    /// Which squares are corridor.
    pub(crate) fn parse_grid(&self) -> Result<Grid<bool>, PlanError> {
        let letters: Vec<char> =
            [CORRIDOR, NOT_IN_PLAY].into_iter().chain(self.rooms.iter().map(|room| room.letter)).collect();
        if let Some(index) = first_repeat(&letters) {
            let message = message!("plan-letter-taken", letter = quotable(&letters[index].to_string()));
            return Err(PlanError::new(format!("/rooms/{}/letter", index - 2), message));
        }
        let columns = self.grid.first().map_or(0, |row| row.chars().count());
        let mut corridor = Grid::new(columns, self.grid.len(), false);
        for (text, row) in self.grid.iter().zip(1u8..) {
            let refuse = |message| Err(PlanError::new(format!("/grid/{}", row - 1), message));
            let length = text.chars().count();
            if length != columns {
                return refuse(message!("plan-uneven-row", row, length, columns));
            }
            for (letter, column) in text.chars().zip(1u8..) {
                if !letters.contains(&letter) {
                    let letter = quotable(&letter.to_string());
                    return refuse(message!("plan-unknown-letter", column, row, letter));
                }
                corridor[Square::new(column, row)] = letter == CORRIDOR;
            }
        }
        Ok(corridor)
    }

    fn letter_at(&self, square: Square) -> Option<char> {
        let row = self.grid.get(usize::from(square.row).checked_sub(1)?)?;
        row.chars().nth(usize::from(square.column).checked_sub(1)?)
    }

    pub(crate) fn check_doors(&self) -> Result<(), PlanError> {
        for (index, RoomSpec { name, letter, doorsteps }) in self.rooms.iter().enumerate() {
            let refuse =
                |field: &str, message| Err(PlanError::new(format!("/rooms/{index}/{field}"), message));
            let room = name.as_str();
            if !self.grid.iter().any(|row| row.contains(*letter)) {
                let letter = quotable(&letter.to_string());
                return refuse("letter", message!("plan-letter-unused", letter, room));
            }
            if doorsteps.is_empty() {
                return refuse("doorsteps", message!("plan-no-door", room));
            }
            for (number, &square @ Square { column, row }) in doorsteps.iter().enumerate() {
                let message = if self.letter_at(square) != Some(CORRIDOR) {
                    message!("plan-doorstep-not-corridor", column, row, room)
                } else if !square.neighbours().iter().any(|&next| self.letter_at(next) == Some(*letter)) {
                    message!("plan-doorstep-not-adjacent", column, row, room)
                } else if first_repeat(doorsteps) == Some(number) {
                    message!("plan-doorstep-repeated", column, row, room)
                } else {
                    continue;
                };
                return refuse(&format!("doorsteps/{number}"), message);
            }
        }
        Ok(())
    }

    pub(crate) fn check_starts(&self) -> Result<(), PlanError> {
        let squares: Vec<Square> = self.starts.iter().map(|&(_, square)| square).collect();
        for (index, (name, square)) in self.starts.iter().enumerate() {
            let (suspect, Square { column, row }) = (name.as_str(), *square);
            let message = if self.letter_at(*square) != Some(CORRIDOR) {
                message!("plan-start-not-corridor", column, row, suspect)
            } else if first_repeat(&squares) == Some(index) {
                message!("plan-start-shared", column, row, suspect)
            } else {
                continue;
            };
            return Err(PlanError::new("/starts", message));
        }
        Ok(())
    }

    /// For each room, where its passage leads.
    pub(crate) fn parse_passages(&self) -> Result<Vec<Option<Room>>, PlanError> {
        let mut passages = vec![None; self.rooms.len()];
        for (index, ends) in self.passages.iter().enumerate() {
            let error = |message| PlanError::new(format!("/passages/{index}"), message);
            let find = |name: &Name| {
                let found = self.rooms.iter().position(|room| same_name(&room.name, name));
                found.ok_or_else(|| error(message!("plan-passage-unknown-room", name = quotable(name))))
            };
            let (one, other) = (find(&ends[0])?, find(&ends[1])?);
            if one == other {
                return Err(error(message!("plan-passage-same-room")));
            }
            for (from, to) in [(one, other), (other, one)] {
                if passages[from].replace(Room(to as u8)).is_some() {
                    return Err(error(message!("plan-two-passages", room = self.rooms[from].name.as_str())));
                }
            }
        }
        Ok(passages)
    }
}
