//! Playing cards: how they are typed, written and compared.

use std::fmt;
use std::str::FromStr;

use whodunit_core::printable;
use whodunit_format::{Problem, keywords};
use whodunit_messages::message;

use crate::errors::malformed;

pub(super) const RANK_COUNT: u8 = 13;
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// Each suit's letter, its sign, and its hollow sign.
const SUITS: [[char; 3]; 4] = [['C', '♣', '♧'], ['D', '♦', '♢'], ['H', '♥', '♡'], ['S', '♠', '♤']];

keywords! {
    /// How cards compare. The ace is low, and suits rise from clubs by diamonds and hearts to spades.
    #[derive(Default)]
    pub enum CardOrder {
        /// By rank, then by suit.
        #[default]
        Rank = "rank",
        /// By suit, then by rank.
        Suit = "suit",
    }
}

impl CardOrder {
    pub(super) fn key(self, card: Card) -> (u8, u8) {
        match self {
            Self::Rank => (card.rank, card.suit),
            Self::Suit => (card.suit, card.rank),
        }
    }
}

/// One of the 52 cards. It displays as `10H`, or with `{:#}` as `10♥`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    rank: u8,
    suit: u8,
}

impl Card {
    /// The whole deck.
    pub fn deck() -> impl Iterator<Item = Self> {
        (0..4).flat_map(|suit| (0..RANK_COUNT).map(move |rank| Self { rank, suit }))
    }

    /// The card `steps` further round the circle of this card's suit.
    pub(super) fn after(self, steps: u8) -> Self {
        Self { rank: (self.rank + steps) % RANK_COUNT, ..self }
    }

    /// How far round the circle `other` lies, if it has the same suit.
    pub(super) fn steps_to(self, other: Self) -> Option<u8> {
        (self.suit == other.suit).then(|| (other.rank + RANK_COUNT - self.rank) % RANK_COUNT)
    }

    fn parse(text: &str) -> Option<Self> {
        // Phones put a variation selector after a suit's sign.
        let is_filler = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '\u{fe0e}' | '\u{fe0f}');
        let mut rank = text.trim_end_matches(is_filler).to_ascii_uppercase();
        let sign = rank.pop()?;
        let suit = SUITS.iter().position(|signs| signs.contains(&sign))?;
        let rank = match rank.trim_start().trim_end_matches(is_filler) {
            "T" => "10",
            rank => rank,
        };
        Some(Self { rank: RANKS.iter().position(|&known| known == rank)? as u8, suit: suit as u8 })
    }
}

impl FromStr for Card {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        Self::parse(text).ok_or_else(|| {
            let typed: String = text.chars().take(20).collect();
            malformed("", message!("trick-not-a-card", text = &*printable(&typed)))
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = SUITS[usize::from(self.suit)][usize::from(f.alternate())];
        write!(f, "{}{suit}", RANKS[usize::from(self.rank)])
    }
}
