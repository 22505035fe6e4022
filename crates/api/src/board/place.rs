//! Squares and places as they are written.

use std::fmt;
use std::str::FromStr;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use whodunit_board::{Board, Place, Square};
use whodunit_format::{Code, Label, Problem};
use whodunit_messages::message;

/// `[column, row]`, from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(value_type = [u32; 2]))]
pub struct SquareDocument(pub [u8; 2]);

/// A room's name, or a corridor square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum PlaceDocument {
    /// A room's name.
    Room(Label),
    /// A corridor square.
    Square(SquareDocument),
}

impl From<Square> for SquareDocument {
    fn from(square: Square) -> Self {
        Self([square.column, square.row])
    }
}

impl From<SquareDocument> for Square {
    fn from(SquareDocument([column, row]): SquareDocument) -> Self {
        Self::new(column, row)
    }
}

impl PlaceDocument {
    /// The document of a place on `board`.
    pub fn of(board: &Board, place: Place) -> Self {
        match place {
            Place::Room(room) => Self::Room(board.name(room).into()),
            Place::Square(square) => Self::Square(square.into()),
        }
    }

    /// The place on `board` that this names.
    pub fn to_place(&self, board: &Board) -> Result<Place, Problem> {
        match *self {
            Self::Room(ref name) => {
                let card = board.deck().find(name)?;
                let message = || message!("board-not-a-room", name = board.deck().name(card).as_str());
                board
                    .room_among(card.into())
                    .map(Place::Room)
                    .ok_or_else(|| Problem::new(Code::UnknownName, message()))
            }
            Self::Square(square) if board.plan().is_corridor(square.into()) => {
                Ok(Place::Square(square.into()))
            }
            Self::Square(SquareDocument([column, row])) => {
                Err(Problem::new(Code::InvalidValue, message!("board-not-a-corridor", column, row)))
            }
        }
    }
}

/// The corridor squares among `places`: a pawn in a room is in nobody's way.
pub(super) fn occupied_squares(board: &Board, places: &[PlaceDocument]) -> Result<Vec<Square>, Problem> {
    let mut squares = Vec::new();
    for (index, place) in places.iter().enumerate() {
        let place = place.to_place(board).map_err(|problem| problem.at(format_args!("/occupied/{index}")))?;
        squares.extend(place.square().filter(|square| !squares.contains(square)));
    }
    Ok(squares)
}

impl fmt::Display for SquareDocument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::from(*self).fmt(f)
    }
}

impl fmt::Display for PlaceDocument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(name) => name.fmt(f),
            Self::Square(square) => square.fmt(f),
        }
    }
}

/// `8,18` or `[8, 18]` is a square, and anything else is a room's name.
impl From<&str> for PlaceDocument {
    fn from(text: &str) -> Self {
        let number = |digits: &str| u8::from_str(digits.trim_matches(['[', ']', ' '])).ok();
        let square = text.split_once(',').and_then(|(column, row)| Some([number(column)?, number(row)?]));
        square.map_or_else(|| Self::Room(text.into()), |square| Self::Square(SquareDocument(square)))
    }
}

impl<'de> Deserialize<'de> for SquareDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let numbers = Vec::<u8>::deserialize(from)?;
        let wrong_length = |_| D::Error::invalid_length(numbers.len(), &"square");
        numbers.as_slice().try_into().map(Self).map_err(wrong_length)
    }
}

impl<'de> Deserialize<'de> for PlaceDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct PlaceVisitor;

        impl<'de> Visitor<'de> for PlaceVisitor {
            type Value = PlaceDocument;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("place")
            }

            fn visit_str<E>(self, name: &str) -> Result<PlaceDocument, E> {
                Ok(PlaceDocument::Room(name.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> Result<PlaceDocument, A::Error> {
                SquareDocument::deserialize(SeqAccessDeserializer::new(numbers)).map(PlaceDocument::Square)
            }
        }

        from.deserialize_any(PlaceVisitor)
    }
}
