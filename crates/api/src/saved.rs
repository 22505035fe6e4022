//! What the saved forms of notebooks and tables share.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use whodunit_messages::message;

/// The version that is written. Every earlier one stays readable.
const VERSION: u32 = 1;

/// The first field of a saved form, so that a newer one is refused before its other fields are misread.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Format;

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(VERSION)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if u32::deserialize(from)? > VERSION {
            return Err(D::Error::custom(message!("saved-by-newer-version")));
        }
        Ok(Self)
    }
}

/// A checked game, saved as its document.
pub(crate) mod game {
    use super::{Deserialize, Deserializer, Error, Serialize, Serializer};
    use whodunit_core::Game;
    use whodunit_format::GameDocument;

    pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        GameDocument::from(game).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        GameDocument::deserialize(from)?.to_stored_game().map_err(D::Error::custom)
    }
}
