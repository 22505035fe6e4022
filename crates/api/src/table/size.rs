//! How large a table is, estimated from what every spectator knows.
//!
//! Sizes show in a server's metrics and decide when a record is full. If they counted the letters of the cards that
//! were shown, they would give those cards away.

use whodunit_core::Answering;
use whodunit_format::MAX_DOCUMENT_BYTES;
use whodunit_format::size::{LARGEST_EVENT, Size};
use whodunit_play::Referee;

use super::{Change, Table};

/// The most that any format writes for one character.
const BYTES_PER_CHAR: usize = 6;
/// What is written around a name in a list, or beside its odds.
const NAME_OVERHEAD: usize = 24;
/// What a notice takes besides its names, and how many names it has at most.
const NOTICE_OVERHEAD: usize = 256;
const NAMES_PER_NOTICE: usize = 6;
/// What a pencil mark takes besides the names of a card and a player.
const MARK_OVERHEAD: usize = 48;

impl Table {
    /// The size of the table. Each move is kept in the log, and again in the record.
    pub fn size(&self) -> Size {
        let record = self.referee.as_ref().map(|referee| self.record_size(referee));
        let Size { spelt, memory } = record.unwrap_or_else(|| Size::of_document(self.options()));
        let longest_name = self.seats.iter().map(|seat| seat.name.len()).max().unwrap_or(0);
        let notices = self.notices.len() + self.reactions.len();
        // A view lists the characters, and names each again at its seat.
        let characters = 2 * self.characters().len() * (self.longest_card_bytes() + NAME_OVERHEAD);
        let spelt = spelt + characters + notices * (NOTICE_OVERHEAD + NAMES_PER_NOTICE * longest_name);
        Size { spelt, memory: memory + spelt + self.lobby_bytes + self.changes().len() * size_of::<Change>() }
    }

    /// The size of a seat's report. For each holder it names each card in the sheet, the odds and the opponent model.
    pub fn report_bytes(&self) -> usize {
        let cards: usize =
            self.deck.cards().iter().map(|card| self.deck.name(card).len() + NAME_OVERHEAD).sum();
        3 * (self.seats.len() + 2) * cards
    }

    /// The length of the longest card name in JSON.
    pub fn longest_card_bytes(&self) -> usize {
        self.deck
            .cards()
            .iter()
            .map(|card| Size::of_document(&self.deck.name(card).as_str()).spelt)
            .max()
            .unwrap_or(0)
    }

    /// The size of the pencil marks if every person marked every cell. There are none before the deal.
    pub fn max_marks_bytes(&self) -> usize {
        let people = self.seats.iter().filter(|seat| seat.has_person && self.referee.is_some()).count();
        let longest_name =
            self.seats.iter().map(|seat| Size::of_document(&seat.name).spelt).max().unwrap_or(0);
        let cells = self.deck.cards().len() * (self.seats.len() + 2);
        people * cells * (self.longest_card_bytes() + longest_name + MARK_OVERHEAD)
    }

    /// Whether the record would still have room for everyone's accusation, and could then be imported.
    pub(super) fn has_room_to_suggest(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| {
            referee.has_room_to_suggest()
                && self.record_size(referee).spelt + LARGEST_EVENT <= MAX_DOCUMENT_BYTES
        })
    }

    /// An upper bound, as if each event showed as many cards as it can, all with the longest name.
    fn record_size(&self, referee: &Referee) -> Size {
        let public = referee.view(None);
        let shown_per_event = match public.setup().answering() {
            Answering::First => 1,
            Answering::Everyone => self.seats.len() - 1,
        };
        let longest =
            self.deck.cards().iter().map(|card| self.deck.name(card).chars().count()).max().unwrap_or(0);
        let hidden = public.entries().len() * shown_per_event * (BYTES_PER_CHAR * longest + NAME_OVERHEAD);
        let size = Size::of(&public);
        Size { spelt: size.spelt + hidden, ..size }
    }
}
