//! Dice, and what they show.

use std::ops::RangeInclusive;

/// How many dice are rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dice {
    /// One die, as in older editions.
    One,
    /// Two dice, as in current editions.
    #[default]
    Two,
}

impl Dice {
    /// The faces of a die.
    pub const FACES: RangeInclusive<u8> = 1..=6;

    /// Returns `None` unless `count` is 1 or 2.
    pub fn new(count: usize) -> Option<Self> {
        [Self::One, Self::Two].into_iter().find(|dice| dice.count() == count)
    }

    /// 1 or 2.
    pub fn count(self) -> usize {
        self as usize + 1
    }

    /// The totals that can come up.
    pub fn rolls(self) -> RangeInclusive<u8> {
        match self {
            Self::One => Self::FACES,
            Self::Two => 2..=12,
        }
    }

    /// The chance that the total is `roll`.
    pub fn chance(self, roll: u8) -> f64 {
        match self {
            _ if !self.rolls().contains(&roll) => 0.0,
            Self::One => 1.0 / 6.0,
            Self::Two => f64::from(6 - roll.abs_diff(7)) / 36.0,
        }
    }
}

/// The faces that came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    dice: Dice,
    faces: [u8; 2],
}

impl Throw {
    /// Returns `None` unless these are the faces of one die or two.
    pub fn new(faces: &[u8]) -> Option<Self> {
        let dice = Dice::new(faces.len()).filter(|_| faces.iter().all(|face| Dice::FACES.contains(face)))?;
        Some(Self { dice, faces: [faces[0], faces[faces.len() - 1]] })
    }

    /// The dice that were thrown.
    pub fn dice(self) -> Dice {
        self.dice
    }

    /// What each die shows.
    pub fn faces(&self) -> &[u8] {
        &self.faces[..self.dice.count()]
    }

    /// The total.
    pub fn roll(self) -> u8 {
        self.faces().iter().sum()
    }
}
