//! Counts the bounds that a hand violates, eight at a time, while single cards join and leave it.

use std::ops::Range;

use whodunit_core::{Card, limits};

use crate::Position;
use crate::matrix::{Bound, Rows};

/// The lowest bit of each byte.
const ONES: u64 = u64::MAX / 0xff;
/// The highest bit of a byte. Every hand has fewer cards than this, so no byte carries into the next.
const HIGH: usize = 0x80;

/// Up to eight bounds of one row. Their *counter* has a byte for each, with the number of its cards in the hand.
struct Word {
    row: usize,
    /// What each card adds to the counter.
    of_card: [u64; limits::CARDS],
    /// Added to the counter, these set the high bit of each byte that reaches its minimum, and that exceeds its maximum.
    to_minimum: u64,
    past_maximum: u64,
}

impl Word {
    fn new(row: usize, bounds: &[Bound]) -> Self {
        let mut word = Self { row, of_card: [0; _], to_minimum: HIGH as u64 * ONES, past_maximum: 0 };
        for (bound, shift) in bounds.iter().zip((0..).step_by(8)) {
            bound.cards.iter().for_each(|card| word.of_card[card.index()] |= 1 << shift);
            word.to_minimum -= (bound.min as u64) << shift;
            word.past_maximum |= ((HIGH - 1).saturating_sub(bound.max) as u64) << shift;
        }
        word
    }

    #[inline(always)]
    fn violations(&self, counter: u64) -> usize {
        let violated = (!(counter + self.to_minimum) | (counter + self.past_maximum)) >> 7 & ONES;
        // The product's highest byte is the sum of all bytes.
        (violated.wrapping_mul(ONES) >> 56) as usize
    }
}

/// The bounds of a position. Each chain keeps its own counters for them.
pub(super) struct PackedBounds {
    words: Vec<Word>,
    of_row: Vec<Range<usize>>,
}

impl PackedBounds {
    pub(super) fn new(Position { shape, constraints, .. }: &Position) -> Self {
        let (mut words, mut of_row) = (Vec::new(), Vec::new());
        for row in 0..shape.rows {
            let bounds: Vec<Bound> = constraints.all_bounds().filter(|bound| bound.row == row).collect();
            let start = words.len();
            // Even a row without bounds gets a word, since `trade` always updates the first.
            words.push(Word::new(row, &bounds[..bounds.len().min(8)]));
            words.extend(bounds.chunks(8).skip(1).map(|bounds| Word::new(row, bounds)));
            of_row.push(start..words.len());
        }
        Self { words, of_row }
    }

    /// The counters of `hands`.
    pub(super) fn counters(&self, hands: &Rows) -> Vec<u64> {
        let counter = |word: &Word| hands[word.row].iter().map(|card| word.of_card[card.index()]).sum();
        self.words.iter().map(counter).collect()
    }

    /// Updates the `counters` of `row` for a card that `joins` it and one that `leaves`, and returns how many of its
    /// bounds are then violated.
    #[inline(always)]
    pub(super) fn trade(
        &self,
        counters: &mut [u64],
        row: usize,
        joins: Option<Card>,
        leaves: Option<Card>,
    ) -> usize {
        let (Range { start, end }, mut violations) = (self.of_row[row].clone(), 0);
        let mut update = |index: usize| {
            let (word, counter) = (&self.words[index], &mut counters[index]);
            let of = |card: Option<Card>| card.map_or(0, |card| word.of_card[card.index()]);
            *counter = *counter + of(joins) - of(leaves);
            violations += word.violations(*counter);
        };
        // Most rows have one word, and for them entering a loop would cost more than the update.
        update(start);
        (start + 1..end).for_each(update);
        violations
    }
}
