//! Estimates of how large a game is when it is written out, and the limits on that.
//!
//! A name of 600 bytes can be typed as one letter, so a limit on the input does not bound the output.

use std::io;

use serde::Serialize;
use whodunit_core::{Answer, Card, CardSet, Entry, Event, Game, Holder, Player, Response, Setup, limits};
use whodunit_messages::{Language, message};

use crate::{Code, GameDocument, MAX_DOCUMENT_BYTES, Problem};

/// The most that a game may take with every name in full.
const MAX_EXPANDED_BYTES: usize = 16 << 20;
/// The most that one list of an answer may take as JSON.
const MAX_LIST_BYTES: usize = 8 << 20;

/// The most that any format writes around a name, a response and an event.
const AROUND_NAME: usize = 8;
const AROUND_RESPONSE: usize = 36;
const AROUND_EVENT: usize = 140;

/// The most that any one event takes.
pub const LARGEST_EVENT: usize =
    (limits::CARDS + limits::PLAYERS + 2) * (6 * limits::NAME_CHARS + AROUND_NAME + 1) + AROUND_EVENT;
/// A game with at most this many events is within [`MAX_EXPANDED_BYTES`] whatever they say.
const FEW_EVENTS: usize = 112;

/// Estimates, in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    /// As JSON or as text, with every name in full.
    pub spelt: usize,
    /// As a value in memory.
    pub memory: usize,
}

impl Size {
    /// The size of `game`, found without writing it.
    pub fn of(game: &Game) -> Self {
        let (names, entries) = (NameSizes::of(game.setup()), game.entries());
        let setup = names.setup(game.setup());
        // An edition's deck is shared by all its games.
        let lookups = if game.setup().deck().edition().is_some() { 1 } else { 3 };
        Self {
            spelt: setup + entries.iter().map(|entry| names.event(entry)).sum::<usize>(),
            memory: lookups * setup + size_of_val(entries),
        }
    }

    /// The size of a `document`.
    pub fn of_document(document: &impl Serialize) -> Self {
        let spelt = json_bytes(document);
        // A short name takes six times as much in memory.
        Self { spelt, memory: 6 * spelt }
    }
}

impl std::iter::Sum for Size {
    fn sum<I: Iterator<Item = Self>>(sizes: I) -> Self {
        let add = |a: Self, b: Self| Self { spelt: a.spelt + b.spelt, memory: a.memory + b.memory };
        sizes.fold(Self::default(), add)
    }
}

/// Refuses a game that is too large to work on.
#[inline]
pub fn check(game: &Game) -> Result<(), Problem> {
    let bytes = if game.entries().len() <= FEW_EVENTS { 0 } else { Size::of(game).spelt };
    if bytes <= MAX_EXPANDED_BYTES {
        return Ok(());
    }
    Err(Problem::new(Code::TooLarge, message!("game-too-large", bytes, mib = MAX_EXPANDED_BYTES >> 20)))
}

/// Refuses a game that could not be imported again from each of its exports. One that was `stored` before there
/// was this limit may stay as large as it is.
pub fn check_storable(game: &Game, stored: Option<&Game>) -> Result<(), Problem> {
    let bytes = largest_export(game);
    if bytes <= MAX_DOCUMENT_BYTES || stored.is_some_and(|stored| bytes <= largest_export(stored)) {
        return Ok(());
    }
    Err(Problem::new(Code::TooLarge, message!("export-too-large", bytes, mib = MAX_DOCUMENT_BYTES >> 20)))
}

/// The most bytes that any export of `game` takes. A spreadsheet writes a semicolon as an escape of six bytes.
pub fn export_bound(game: &Game) -> usize {
    let (setup, deck) = (game.setup(), game.setup().deck());
    let cards = deck.cards().iter().flat_map(|card| deck.aliases(card).chain([deck.name(card)]));
    let groups = deck.groups().iter().map(|group| &group.name);
    let mut names = cards.chain(groups).chain(setup.seats().iter().map(|seat| &seat.name));
    Size::of(game).spelt * if names.any(|name| name.contains(';')) { 6 } else { 1 }
}

/// The bytes of the largest export. They are counted exactly only if the estimate is near the limit.
fn largest_export(game: &Game) -> usize {
    let (bound, estimate) = (export_bound(game), Size::of(game).spelt);
    if bound < MAX_DOCUMENT_BYTES || estimate > 4 * MAX_DOCUMENT_BYTES {
        return estimate;
    }
    let document = GameDocument::from(game);
    // Whether a game is accepted must not depend on the language of the request.
    Language::ENGLISH
        .scope(|| json_bytes(&document).max(document.to_text().len()).max(document.to_sheet().len()))
}

/// As many of `items` as an answer has room for, and whether that is all of them.
pub fn fitting<T: Serialize>(items: impl Iterator<Item = T>) -> (Vec<T>, bool) {
    let mut bytes = 0;
    let fits = |item: &T| {
        bytes += json_bytes(item);
        bytes <= MAX_LIST_BYTES
    };
    let kept = items.take_while(fits).collect();
    (kept, bytes <= MAX_LIST_BYTES)
}

/// The length of `value` as JSON.
pub fn json_bytes(value: &impl Serialize) -> usize {
    struct Counter(usize);

    impl io::Write for Counter {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += bytes.len();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    // Another writer would mean a second copy of the code that writes each document.
    if cfg!(feature = "small") {
        return serde_json::to_vec(value).expect("documents can always be written").len();
    }
    let mut counter = Counter(0);
    serde_json::to_writer(&mut counter, value).expect("documents can always be written");
    counter.0
}

/// The most bytes that `name` takes in any format.
fn written_bytes(name: &str) -> usize {
    let written = |c: char| match c {
        '"' | '\\' => 3,
        // These take in all that `printable` escapes.
        '\0'..' ' | '\u{7f}'..'\u{a0}' | '\u{2028}'..'\u{2070}' | '\u{feff}' => 6,
        _ => c.len_utf8(),
    };
    name.chars().map(written).sum::<usize>() + AROUND_NAME
}

/// The [`written_bytes`] of each card and player.
struct NameSizes {
    cards: Vec<usize>,
    players: Vec<usize>,
    /// A spreadsheet pads each row to the widest.
    row: usize,
    /// The most that an accusation's `?` take for the second and later hidden cards of the categories.
    forgotten: usize,
}

impl NameSizes {
    fn of(setup: &Setup) -> Self {
        let deck = setup.deck();
        Self {
            cards: deck.cards().iter().map(|card| written_bytes(deck.name(card))).collect(),
            players: setup.players().map(|player| written_bytes(setup.name_of(player))).collect(),
            row: deck.cards().len().max(limits::PLAYERS),
            forgotten: (deck.hidden() - deck.categories().len()) * r#""?","#.len(),
        }
    }

    fn cards(&self, cards: CardSet) -> usize {
        cards.iter().map(|card| self.cards[card.index()]).sum()
    }

    fn player(&self, player: Player) -> usize {
        self.players[player.index()]
    }

    fn holder(&self, holder: Holder) -> usize {
        if let Holder::Player(player) = holder { self.player(player) } else { written_bytes("face_down") }
    }

    /// A card is named in the deck, beside its aliases and in a hand; a player at the table, by a hand and as `me`.
    fn setup(&self, setup: &Setup) -> usize {
        let deck = setup.deck();
        let aliases =
            deck.cards().iter().filter(|_| deck.edition().is_none()).flat_map(|card| deck.aliases(card));
        let categories = deck.categories().iter().map(|category| 2 * written_bytes(&category.name));
        let groups = deck.groups().iter().filter(|_| deck.edition().is_none());
        let groups = groups.map(|group| written_bytes(&group.name) + self.cards(group.cards));
        let lines = deck.categories().len() + deck.groups().len() + self.players.len() + 8;
        3 * self.cards.iter().chain(&self.players).sum::<usize>()
            + aliases.map(|alias| written_bytes(alias)).chain(categories).chain(groups).sum::<usize>()
            + lines * (self.row + AROUND_EVENT)
    }

    fn event(&self, entry: &Entry) -> usize {
        let names = match entry.event {
            Event::Suggestion { by, cards, ref answer } => {
                self.player(by) + self.cards(cards) + self.answer(answer)
            }
            Event::Accusation { by, cards, .. } => self.player(by) + self.cards(cards) + self.forgotten,
            Event::Leaves { player, cards } => self.player(player) + self.cards(cards),
            Event::Has { holder, card } => self.holder(holder) + self.cards(card.into()),
            Event::Lacks { holder, cards } | Event::HasOneOf { holder, cards } => {
                self.holder(holder) + self.cards(cards)
            }
            Event::Count { by, count } => {
                by.map_or(0, |by| self.player(by)) + self.holder(count.holder) + self.cards(count.cards)
            }
        };
        let witnesses = entry.seen_by.iter().flat_map(|players| players.iter());
        names + witnesses.map(|player| self.player(player)).sum::<usize>() + self.row + AROUND_EVENT
    }

    fn answer(&self, answer: &Answer) -> usize {
        let card = |shown: Option<Card>| shown.map_or(0, |card| self.cards(card.into()));
        match *answer {
            Answer::InOrder { refuter, shown, skipped } => {
                card(shown) + skipped.iter().chain(refuter).map(|player| self.player(player)).sum::<usize>()
            }
            Answer::Listed(ref responses) => {
                let respond = |&(player, response): &(Player, Response)| {
                    let shown = if let Response::Showed(shown) = response { shown } else { None };
                    self.player(player) + card(shown) + AROUND_RESPONSE
                };
                responses.iter().map(respond).sum()
            }
        }
    }
}
