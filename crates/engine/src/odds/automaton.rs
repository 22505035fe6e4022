//! One party's legal hands as a minimal automaton that reads its cards in order, taking or leaving each.
//!
//! It has no dead ends and no two states with the same future, so the count, which runs all parties'
//! automata side by side, keeps no state that a single party could tell to be useless.

use std::hash::Hash;

use foldhash::HashMap;
use whodunit_core::Card;

use super::party::Party;
use crate::{Budget, Exhausted};

/// The target of a step that leads to no legal hand.
pub(super) const DEAD: u32 = u32::MAX;
/// Machine words for the clauses of a party that has more than fit one.
const MANY_WORDS: usize = 80;

/// Where a state goes when the card is left, and when it is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Step {
    pub(super) leave: u32,
    pub(super) take: u32,
}

/// Level `i` reads the party's card `i`. States are numbered within a level; the first and last have only 0.
pub(super) struct Automaton {
    steps: Vec<Step>,
    /// Each level's range in `steps`.
    levels: Vec<(u32, u32)>,
}

/// Numbers distinct values in order of arrival.
struct Numbering<T> {
    values: Vec<T>,
    /// Empty while scanning `values` is quicker.
    numbers: HashMap<T, u32>,
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    const SCANNED: usize = 24;

    fn new() -> Self {
        Self { values: Vec::with_capacity(Self::SCANNED), numbers: HashMap::default() }
    }

    fn clear(&mut self) {
        self.values.clear();
        self.numbers.clear();
    }

    #[inline]
    fn number(&mut self, value: T) -> u32 {
        let next = self.values.len() as u32;
        let number = if self.values.len() < Self::SCANNED {
            self.values.iter().position(|known| *known == value).map_or(next, |index| index as u32)
        } else {
            if self.numbers.is_empty() {
                self.numbers.extend(self.values.iter().copied().zip(0..));
            }
            *self.numbers.entry(value).or_insert(next)
        };
        if number == next {
            self.values.push(value);
        }
        number
    }
}

/// A set of a party's clauses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ClauseSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> ClauseSet<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn insert_if(&mut self, clause: usize, wanted: bool) {
        self.0[clause / 64 % WORDS] |= u64::from(wanted) << (clause % 64);
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    fn intersects(self, other: Self) -> bool {
        self.without(other) != self
    }
}

impl Automaton {
    /// `None` if the party has no legal hand. The tables may take `memory` bytes.
    pub(super) fn build(
        party: &Party,
        order: &[Card],
        memory: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Exhausted> {
        let mut automaton = match party.clauses.len().div_ceil(64) {
            0 | 1 => Self::explore::<1>(party, order, memory, budget)?,
            2..=4 => Self::explore::<4>(party, order, memory, budget)?,
            5..=MANY_WORDS => Self::explore::<MANY_WORDS>(party, order, memory, budget)?,
            _ => return Err(Exhausted),
        };
        Ok(automaton.minimise().then_some(automaton))
    }

    /// Follows every state that can be reached, a state being the free slots and the unmet clauses.
    fn explore<const WORDS: usize>(
        party: &Party,
        order: &[Card],
        memory: usize,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        let [mut all, mut to_take] = [ClauseSet::<WORDS>::NONE; 2];
        for clause in 0..party.clauses.len() {
            all.insert_if(clause, true);
            to_take.insert_if(clause, clause < party.positive);
        }
        let mut unread = party.cards;
        let mut automaton = Self { steps: Vec::with_capacity(64), levels: Vec::with_capacity(unread.len()) };
        let (mut states, mut next) = (Numbering::new(), Numbering::new());
        states.number((party.slots, all));
        for &card in order.iter().filter(|&&card| party.cards.contains(card)) {
            budget.spend((states.values.len() * (4 + WORDS) + party.clauses.len() / 4) as u64)?;
            // A state has at most two successors, each kept in a list and a hash table that grow by doubling.
            if automaton.bytes() + states.values.len() * 20 * size_of::<(usize, ClauseSet<WORDS>)>() > memory
            {
                return Err(Exhausted);
            }
            unread -= card;
            let [mut touched, mut due] = [ClauseSet::<WORDS>::NONE; 2];
            for (clause, cards) in party.clauses.iter().enumerate() {
                touched.insert_if(clause, cards.contains(card));
                due.insert_if(clause, !cards.intersects(unread));
            }
            let met_by_leaving = touched.without(to_take);
            let met_by_taking = touched.without(met_by_leaving);
            let cards_left = unread.len();
            let mut enter = |slots: usize, unmet: ClauseSet<WORDS>| {
                let hopeless =
                    slots > cards_left || unmet.intersects(due) || (slots == 0 && unmet.intersects(to_take));
                if hopeless { DEAD } else { next.number((slots, unmet)) }
            };
            let start = automaton.steps.len() as u32;
            automaton.steps.extend(states.values.iter().map(|&(slots, unmet)| Step {
                leave: enter(slots, unmet.without(met_by_leaving)),
                take: slots.checked_sub(1).map_or(DEAD, |slots| enter(slots, unmet.without(met_by_taking))),
            }));
            automaton.levels.push((start, automaton.steps.len() as u32));
            std::mem::swap(&mut states, &mut next);
            next.clear();
        }
        Ok(automaton)
    }

    /// From the last level up, drops dead ends and merges states that step alike. False if nothing is left.
    fn minimise(&mut self) -> bool {
        let (mut renamed, mut renamed_below) = (Vec::with_capacity(32), Vec::with_capacity(32));
        renamed_below.push(0);
        let mut distinct = Numbering::new();
        for (start, end) in self.levels.iter_mut().rev() {
            let rename = |state: u32| renamed_below.get(state as usize).copied().unwrap_or(DEAD);
            renamed.extend(self.steps[*start as usize..*end as usize].iter().map(|step| {
                let step = Step { leave: rename(step.leave), take: rename(step.take) };
                if step.leave & step.take == DEAD { DEAD } else { distinct.number(step) }
            }));
            *end = *start + distinct.values.len() as u32;
            self.steps[*start as usize..*end as usize].copy_from_slice(&distinct.values);
            std::mem::swap(&mut renamed, &mut renamed_below);
            renamed.clear();
            distinct.clear();
        }
        renamed_below == [0]
    }

    pub(super) fn level(&self, level: usize) -> &[Step] {
        let (start, end) = self.levels[level];
        &self.steps[start as usize..end as usize]
    }

    /// The bits that a state's number needs.
    pub(super) fn state_bits(&self) -> u32 {
        let widest = self.levels.iter().map(|(start, end)| end - start).max().unwrap_or(1);
        widest.next_power_of_two().ilog2()
    }

    pub(super) fn bytes(&self) -> usize {
        self.steps.len() * size_of::<Step>()
    }
}
