//! Playing cards: how they are typed, written and compared.

use std::fmt;
use std::str::FromStr;

use crate::Invalid;

pub(super) const RANK_COUNT: u8 = 13;
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// Each suit's letter, its sign, and its hollow sign.
const SUITS: [[char; 3]; 4] = [['C', '♣', '♧'], ['D', '♦', '♢'], ['H', '♥', '♡'], ['S', '♠', '♤']];

/// How cards compare. The ace is low, and suits rise from clubs by diamonds and hearts to spades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// By rank, then by suit.
    Rank,
    /// By suit, then by rank.
    Suit,
}

impl Order {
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

    fn read(text: &str) -> Option<Self> {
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
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::read(text).ok_or_else(|| {
            let typed: String = text.chars().take(20).collect();
            let hint = "Write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), as in 10H.";
            Invalid::malformed("", format!("{typed:?} is not a card. {hint}"))
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = SUITS[usize::from(self.suit)][usize::from(f.alternate())];
        write!(f, "{}{suit}", RANKS[usize::from(self.rank)])
    }
}
