//! What the saved forms of notebooks and tables share.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use whodunit_core::{Asking, Deck, Direction, Event, Game, Question};
use whodunit_messages::message;

/// The oldest version of the saved form that can hold a notebook or a table. It is the first field, so that a newer
/// form is refused before its other fields are misread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SavedFormat {
    /// Clue with known hand sizes, played clockwise.
    Basic = 1,
    /// Adds counts, groups, several hidden cards, open hand sizes, and the rules of direction, asking and question.
    /// For tables it also adds looks at face-down cards, levels of help, characters, reactions and leaving.
    WithCounts = 2,
}

impl SavedFormat {
    pub(crate) fn of_game(game: &Game) -> Self {
        let setup = game.setup();
        let is_basic = setup.extra_cards() == 0
            && (setup.asking(), setup.question()) == (Asking::InOrder, Question::OneOfEach)
            && !game.entries().iter().any(|entry| matches!(entry.event, Event::Count { .. }));
        if is_basic { Self::of_table(setup.deck(), setup.direction()) } else { Self::WithCounts }
    }

    pub(crate) fn of_table(deck: &Deck, direction: Direction) -> Self {
        let is_basic = direction == Direction::Clockwise
            && deck.groups().is_empty()
            && deck.hidden() == deck.categories().len();
        if is_basic { Self::Basic } else { Self::WithCounts }
    }
}

impl Serialize for SavedFormat {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(*self as u32)
    }
}

impl<'de> Deserialize<'de> for SavedFormat {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match u32::deserialize(from)? {
            ..=1 => Ok(Self::Basic),
            2 => Ok(Self::WithCounts),
            _ => Err(D::Error::custom(message!("saved-by-newer-version"))),
        }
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
