//! Cards as ids, and sets of them as bits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use crate::limits;

/// A card, by its place in the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// The card at `index`, which must be below [`limits::CARDS`].
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < limits::CARDS);
        Self(index as u8)
    }

    /// The card's place in the deck, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes nothing, but lets the compiler drop the bounds checks of tables indexed by card.
        self.0 as usize & (limits::CARDS - 1)
    }
}

/// A set of cards. `&`, `|`, `^` and `-` are the set operations; iteration is in deck order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CardSet(u128);

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        // Counting bits is a dozen instructions on baseline x86-64, and most decks fit one word.
        if high == 0 { low.count_ones() as usize } else { self.0.count_ones() as usize }
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    /// Whether the sets share a card.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether `other` has all of these cards.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether there are two cards or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The earliest card in deck order.
    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() { None } else { Some(Card(self.0.trailing_zeros() as u8)) }
    }

    /// The card, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<Card> {
        if self.has_several() { None } else { self.first() }
    }

    /// How many of the cards come before `card` in deck order.
    #[inline]
    pub const fn rank(self, card: Card) -> usize {
        Self(self.0 & ((1 << card.index()) - 1)).len()
    }

    /// Adds `card`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        *self |= card;
        new
    }

    /// The cards in deck order.
    #[inline]
    pub const fn iter(self) -> Cards {
        Cards(self)
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self(1 << card.index())
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident $(, $assign:ident $assign_method:ident)?: |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<CardSet>> $op<T> for CardSet {
            type Output = CardSet;

            #[inline]
            fn $method(self, other: T) -> CardSet {
                let ($a, $b) = (self.0, other.into().0);
                CardSet($bits)
            }
        }

        $(impl<T: Into<CardSet>> $assign<T> for CardSet {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        })?
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign: |a, b| a & !b);
set_operator!(BitXor bitxor: |a, b| a ^ b);

impl<T: Into<CardSet>> FromIterator<T> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Card::index)).finish()
    }
}

/// The cards of a [`CardSet`], in deck order.
#[derive(Clone, Debug)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }

    /// Takes 64 bits at a time, which is faster than arithmetic on 128 bits.
    #[inline]
    fn fold<T, F: FnMut(T, Card) -> T>(self, mut result: T, mut step: F) -> T {
        let (mut rest, mut first) = (self.0.0, 0);
        while rest != 0 {
            let mut word = rest as u64;
            while word != 0 {
                result = step(result, Card(first + word.trailing_zeros() as u8));
                word &= word - 1;
            }
            (rest, first) = (rest >> 64, first + 64);
        }
        result
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cards {}
