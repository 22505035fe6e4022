//! The largest game that is accepted.

/// Cards in a deck.
pub const CARDS: usize = 128;
/// Other names for the cards of a deck.
pub const ALIASES: usize = 512;
/// Categories in a deck.
pub const CATEGORIES: usize = 8;
/// Named groups of cards in a deck.
pub const GROUPS: usize = 64;
/// Players at a table.
pub const PLAYERS: usize = 16;
/// Events in a game.
pub const EVENTS: usize = 5_000;
/// Characters in the name of a card, a category or a player.
pub const NAME_CHARS: usize = 100;
