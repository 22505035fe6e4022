//! Where a notebook's owner stands on the board, as far as the record tells.

use serde::Serialize;
use whodunit_board::{Board, Dice, Place, Plan, Room, Square};
use whodunit_core::{Card, CardSet, Event, Game, Player};
use whodunit_format::{Keyed, Label};

use super::PlaceDocument;

/// Where `me` was last known to be. A record has no walks, so they may have left since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Whereabouts {
    /// The id of the built-in floor plan that fits the deck.
    pub board: Label,
    /// The room of their last suggestion.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub room: Option<Label>,
    /// For each suspect: where they are if that is their pawn, which a record does not say.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, LastKnown>))]
    pub pawns: Keyed<LastKnown>,
}

/// Where a pawn was last known to be, in the fields of advice's `at`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LastKnown {
    /// Its start square, the room of its player's last suggestion, or the room that it was summoned to since.
    pub from: PlaceDocument,
    /// Whether it was summoned there since its player's last turn.
    pub summoned: bool,
}

/// A suggestion, as far as it moves pawns.
struct Suggestion {
    by: Player,
    cards: CardSet,
    room: Option<Room>,
}

impl Whereabouts {
    /// Returns `None` for a spectator's record, and for a deck that no built-in plan fits.
    pub fn of(game: &Game) -> Option<Self> {
        let me = game.setup().me()?;
        let fit = |plan| Board::new(plan, game.setup().deck().clone(), Dice::default()).ok();
        let board = Plan::built_in().find_map(fit)?;
        // An ignored turn says nothing about the cards, but it still moved pawns.
        let suggestion = |event: &Event| {
            let Event::Suggestion { by, cards, .. } = *event else { return None };
            Some(Suggestion { by, cards, room: board.room_among(cards) })
        };
        let suggestions: Vec<Suggestion> =
            game.entries().iter().filter_map(|entry| suggestion(&entry.event)).collect();
        let locate = |&(suspect, start): &(Card, Square)| {
            let (place, summoned) = track_pawn(suspect, start, me, game.setup().seats().len(), &suggestions);
            (board.deck().name(suspect), LastKnown { from: PlaceDocument::of(&board, place), summoned })
        };
        let room = suggestions
            .iter()
            .rev()
            .filter(|suggestion| suggestion.by == me)
            .find_map(|suggestion| suggestion.room);
        Some(Self {
            board: board.plan().id()?.into(),
            room: room.map(|room| board.name(room).into()),
            pawns: board.starts().iter().map(locate).collect(),
        })
    }
}

/// Where the pawn of `suspect` ends up if it is that of `me`, and whether it is summoned.
fn track_pawn(
    suspect: Card,
    start: Square,
    me: Player,
    seats: usize,
    suggestions: &[Suggestion],
) -> (Place, bool) {
    let turns_after_mine = |player: Player| (player.index() + seats - me.index()) % seats;
    let (mut place, mut summoned) = (Place::Square(start), false);
    // Once a turn of theirs has gone by without a suggestion, the pawn is somewhere in a corridor.
    let (mut has_left, mut last_turn) = (false, 0);
    for suggestion in suggestions {
        let turn = turns_after_mine(suggestion.by);
        if turn <= last_turn {
            (summoned, has_left) = (false, true);
        }
        last_turn = turn;
        let Some(here) = suggestion.room.map(Place::Room) else { continue };
        if suggestion.by == me || (suggestion.cards.contains(suspect) && (has_left || place != here)) {
            (place, summoned, has_left) = (here, suggestion.by != me, false);
        }
    }
    (place, summoned)
}
