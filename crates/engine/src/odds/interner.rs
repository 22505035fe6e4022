//! Interning: a hash table that gives each distinct state a consecutive number.

use std::hint::select_unpredictable;
use std::ops::Range;

/// No state: the target of a transition that leads to no legal hand.
pub(super) const DEAD: u32 = u32::MAX;
/// At this load factor, the first probe is nearly always the last.
const BUCKETS_PER_VALUE: usize = 4;

/// Numbers values in order of arrival. Within one batch, equal values get one number.
///
/// A general hash map would branch on whether a value is new, which is unpredictable, and
/// would have to be cleared for each batch.
pub(super) struct Interner<const WORDS: usize> {
    /// The values of all batches, indexed by their numbers.
    pub(super) values: Vec<[u64; WORDS]>,
    batch_start: usize,
    /// Open addressing. A bucket is free unless it holds a number of this batch.
    buckets: Vec<u32>,
}

impl<const WORDS: usize> Interner<WORDS> {
    pub(super) fn new() -> Self {
        Self { values: Vec::with_capacity(120 / WORDS), batch_start: 0, buckets: vec![DEAD; 128] }
    }

    /// With room for `count` values in all, and for a quarter of them in one batch.
    pub(super) fn with_capacity(count: usize) -> Self {
        Self {
            values: Vec::with_capacity(count),
            batch_start: 0,
            buckets: vec![DEAD; count.next_power_of_two()],
        }
    }

    /// Starts a batch, and returns the number that its first value will get.
    #[inline]
    pub(super) fn start_batch(&mut self) -> usize {
        self.batch_start = self.values.len();
        self.batch_start
    }

    /// The number of `value` if it is `wanted`. Otherwise [`DEAD`], and nothing is kept.
    #[inline(always)]
    pub(super) fn intern_if(&mut self, wanted: bool, value: [u64; WORDS]) -> u32 {
        let (start, fresh) = (self.batch_start, self.values.len());
        if (fresh - start) * BUCKETS_PER_VALUE > self.buckets.len() {
            self.grow();
        }
        self.values.push(value);
        let (at, number) = Self::probe(&self.buckets, &self.values, start..fresh);
        self.buckets[at] = select_unpredictable(wanted, number as u32, self.buckets[at]);
        self.values.truncate(fresh + usize::from(wanted & (number == fresh)));
        select_unpredictable(wanted, number as u32, DEAD)
    }

    /// Makes a whole batch of `values`, and gives `visit` the number of each. It reserves memory only once.
    #[inline]
    pub(super) fn intern_batch<T>(
        &mut self,
        values: impl ExactSizeIterator<Item = ([u64; WORDS], T)>,
        mut visit: impl FnMut(usize, T),
    ) {
        let start = self.start_batch();
        if values.len() * 2 > self.buckets.len() {
            self.buckets = vec![DEAD; (values.len() * 2).next_power_of_two()];
        }
        self.values.resize(start + values.len(), [0; WORDS]);
        let (known, buckets, mut fresh) = (&mut self.values[..], &mut self.buckets[..], start);
        for (value, context) in values {
            known[fresh] = value;
            let (at, number) = Self::probe(buckets, known, start..fresh);
            buckets[at] = number as u32;
            fresh += usize::from(number == fresh);
            visit(number, context);
        }
        self.values.truncate(fresh);
    }

    /// The bucket and the number for the value that follows those of `batch`.
    #[inline(always)]
    fn probe(buckets: &[u32], values: &[[u64; WORDS]], batch: Range<usize>) -> (usize, usize) {
        let value = &values[batch.end];
        let mut at = Self::hash(value);
        loop {
            at &= buckets.len() - 1;
            let held = buckets[at] as usize;
            let number = select_unpredictable(
                held.wrapping_sub(batch.start) < batch.end - batch.start,
                held,
                batch.end,
            );
            if values[number] == *value {
                return (at, number);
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
        self.buckets = vec![DEAD; self.buckets.len() * 4];
        let mask = self.buckets.len() - 1;
        for (number, value) in self.values.iter().enumerate().skip(self.batch_start) {
            let mut at = Self::hash(value) & mask;
            while self.buckets[at] != DEAD {
                at = (at + 1) & mask;
            }
            self.buckets[at] = number as u32;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.values[..]) + size_of_val(&self.buckets[..])
    }
}
