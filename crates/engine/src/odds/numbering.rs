//! Numbers for the distinct states of automata.

use std::hint::select_unpredictable;

/// No state: the target of a step that leads to no legal hand.
pub(super) const DEAD: u32 = u32::MAX;
/// With so many slots to a value, the first probe nearly always settles the matter.
const SLOTS_PER_VALUE: usize = 4;

/// Numbers values in order of arrival. Within one run, equal values get one number.
///
/// A general hash map would branch on whether a value is new, which no processor can predict, and
/// would have to be cleared for each run.
pub(super) struct Numbering<const WORDS: usize> {
    /// By number, of all runs.
    pub(super) values: Vec<[u64; WORDS]>,
    run_start: usize,
    /// Open addressing. A slot is free unless it holds a number of this run.
    slots: Vec<u32>,
}

impl<const WORDS: usize> Numbering<WORDS> {
    pub(super) fn new() -> Self {
        Self { values: Vec::with_capacity(120 / WORDS), run_start: 0, slots: vec![DEAD; 128] }
    }

    /// Starts a run, and returns the number that its first value will get.
    #[inline]
    pub(super) fn start_run(&mut self) -> usize {
        self.run_start = self.values.len();
        self.run_start
    }

    /// The number of `value` if it is `wanted`. Otherwise [`DEAD`], and nothing is kept.
    #[inline(always)]
    pub(super) fn number_if(&mut self, wanted: bool, value: [u64; WORDS]) -> u32 {
        let (start, fresh) = (self.run_start, self.values.len());
        if (fresh - start) * SLOTS_PER_VALUE > self.slots.len() {
            self.grow();
        }
        self.values.push(value);
        let mut at = Self::hash(&value);
        loop {
            at &= self.slots.len() - 1;
            let held = self.slots[at];
            let is_free = (held as usize).wrapping_sub(start) >= fresh - start;
            let number = select_unpredictable(is_free, fresh as u32, held);
            if self.values[number as usize] == value {
                self.slots[at] = select_unpredictable(wanted, number, held);
                self.values.truncate(fresh + usize::from(wanted & is_free));
                return select_unpredictable(wanted, number, DEAD);
            }
            at += 1;
        }
    }

    #[inline]
    fn hash(value: &[u64; WORDS]) -> usize {
        let mix = |hash: u64, word: &u64| {
            (hash ^ word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15).swap_bytes()
        };
        value.iter().fold(0, mix) as usize
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![DEAD; self.slots.len() * 4];
        let mask = self.slots.len() - 1;
        for (number, value) in self.values.iter().enumerate().skip(self.run_start) {
            let mut at = Self::hash(value) & mask;
            while self.slots[at] != DEAD {
                at = (at + 1) & mask;
            }
            self.slots[at] = number as u32;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.values[..]) + size_of_val(&self.slots[..])
    }
}
