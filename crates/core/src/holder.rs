//! Who can hold a card, and tables with an entry for each of them.

use std::ops::{Index, IndexMut};

use crate::{CardSet, limits};

/// A player, by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Player(u8);

impl Player {
    /// The player in seat `index`, which must be below [`limits::PLAYERS`].
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < limits::PLAYERS);
        Self(index as u8)
    }

    /// The seat, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlayerSet(u32);

impl PlayerSet {
    /// No player.
    pub const EMPTY: Self = Self(0);

    /// Whether `player` is in the set.
    #[inline]
    pub const fn contains(self, player: Player) -> bool {
        self.0 >> player.0 & 1 == 1
    }

    /// Whether there is no player.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set with `player` in it.
    #[inline]
    #[must_use]
    pub const fn with(self, player: Player) -> Self {
        Self(self.0 | 1 << player.0)
    }

    /// The set without `player`.
    #[inline]
    #[must_use]
    pub const fn without(self, player: Player) -> Self {
        Self(self.0 & !(1 << player.0))
    }

    /// The players in seating order.
    pub fn iter(self) -> impl Iterator<Item = Player> {
        (0..limits::PLAYERS).map(Player::new).filter(move |&player| self.contains(player))
    }
}

impl FromIterator<Player> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        players.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// A place where a hidden card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Holder {
    /// A player's hand.
    Player(Player),
    /// The solution: one card of each category.
    Envelope,
    /// The cards that lie aside unseen.
    FaceDown,
}

impl Holder {
    /// The player, unless this is the envelope or the face-down pile.
    #[inline]
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Envelope | Self::FaceDown => None,
        }
    }

    #[inline]
    fn slot(self) -> usize {
        match self {
            Self::Player(player) => player.index(),
            Self::Envelope => limits::PLAYERS,
            Self::FaceDown => limits::PLAYERS + 1,
        }
    }
}

impl From<Player> for Holder {
    #[inline]
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

/// A value for every holder, indexed by [`Holder`] or [`Player`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerHolder<T>([T; limits::PLAYERS + 2]);

impl<T, H: Into<Holder>> Index<H> for PerHolder<T> {
    type Output = T;

    #[inline]
    fn index(&self, holder: H) -> &T {
        &self.0[holder.into().slot()]
    }
}

impl<T, H: Into<Holder>> IndexMut<H> for PerHolder<T> {
    #[inline]
    fn index_mut(&mut self, holder: H) -> &mut T {
        &mut self.0[holder.into().slot()]
    }
}

/// Where every card is, face-up cards aside.
pub type Deal = PerHolder<CardSet>;
