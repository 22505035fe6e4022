//! A short list of names, in which one is found by its exact spelling.
//!
//! A batch looks up a hundred names a game, and may bring a new deck each time. A hash map of strings takes several
//! times the instructions, both to fill and to ask.

use crate::{Name, limits};

/// Twice as many as there are names, so that a search soon meets an empty one.
const SLOTS: usize = 2 * limits::CARDS;

/// Up to [`limits::CARDS`] names, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roll {
    entries: Vec<(Sample, Name)>,
    /// An index of `entries`, or `u8::MAX`. A name is in the first slot that was free, from its sample's on.
    slots: [u8; SLOTS],
}

impl Roll {
    pub(crate) fn with_capacity(count: usize) -> Self {
        Self { entries: Vec::with_capacity(count), slots: [u8::MAX; SLOTS] }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub(crate) fn name(&self, index: usize) -> &Name {
        &self.entries[index].1
    }

    pub(crate) fn push(&mut self, name: &str) {
        assert!(self.len() < limits::CARDS);
        let sample = Sample::of(name);
        let mut slot = sample.slot();
        while self.slots[slot] != u8::MAX {
            slot = (slot + 1) % SLOTS;
        }
        self.slots[slot] = self.len() as u8;
        self.entries.push((sample, name.into()));
    }

    #[inline(always)]
    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        let wanted = Sample::of(name);
        let mut slot = wanted.slot();
        loop {
            let index = usize::from(self.slots[slot]);
            let (sample, known) = self.entries.get(index)?;
            if *sample == wanted && (name.len() <= Sample::BYTES || known == name) {
                return Some(index);
            }
            slot = (slot + 1) % SLOTS;
        }
    }
}

/// A name's length, its first bytes and its last. Together they are the whole of a short name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sample {
    length: usize,
    start: u64,
    end: u64,
}

impl Sample {
    const BYTES: usize = 16;

    #[inline]
    fn of(name: &str) -> Self {
        let (bytes, length) = (name.as_bytes(), name.len());
        let (start, end) = match *bytes {
            [] => (0, 0),
            [first, ..] if length < 4 => {
                (first.into(), u16::from_le_bytes([bytes[length / 2], bytes[length - 1]]).into())
            }
            _ => {
                // Pieces that may overlap need no branch on the length, which a processor could not foresee.
                let four =
                    |at: usize| bytes[at..].first_chunk().map_or(0, |&it| u64::from(u32::from_le_bytes(it)));
                let step = 4 * usize::from(length >= 8);
                (four(0) | four(step) << 32, four(length - 4) | four(length - 4 - step) << 32)
            }
        };
        Self { length, start, end }
    }

    #[inline]
    fn slot(self) -> usize {
        let mixed = self.start.wrapping_mul(GOLDEN).wrapping_add(self.end).wrapping_mul(GOLDEN);
        (mixed >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

/// 2⁶⁴ divided by the golden ratio. Multiplying by it carries every bit into the top ones.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_one_byte_or_in_length_are_told_apart() {
        for length in 1..40 {
            let marked =
                |place| (0..length).map(|at| if at == place { 'b' } else { 'a' }).collect::<String>();
            let mut roll = Roll::with_capacity(0);
            (0..length).for_each(|place| roll.push(&marked(place)));
            assert!((0..length).all(|place| roll.position(&marked(place)) == Some(place)), "{length}");
            roll.push(&"a".repeat(length + 1));
            assert_eq!(
                [0, length, length + 2].map(|it| roll.position(&"a".repeat(it))),
                [None; 3],
                "{length}"
            );
        }
    }
}
