//! Each group's legal hands as a minimal deterministic finite automaton, which reads the cards in order and
//! takes or leaves each.
//!
//! It has no dead ends and no equivalent states. So the count, which runs all these automata side by side,
//! keeps no state that one group alone could rule out.

use std::ops::Range;

use whodunit_core::{Card, CardSet};

use super::group::Group;
use super::interner::{DEAD, Interner};
use crate::matrix::Bound;
use crate::{Budget, Exhausted};

/// Machine words for the state of a group that has too many constraints for one.
const MANY_WORDS: usize = 80;
/// The low bits of a [`Needs`], which count the free slots.
const SLOT_BITS: usize = 8;
/// The tally of a count that holds whichever of its other cards are taken.
const SETTLED: usize = u8::MAX as usize;

/// Where a state goes when the card is left, and when it is taken.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub(super) leave: u32,
    pub(super) take: u32,
}

impl Transition {
    #[inline]
    fn pack(self) -> [u64; 1] {
        [u64::from(self.leave) | u64::from(self.take) << u32::BITS]
    }

    #[inline]
    pub(super) fn unpack([word]: [u64; 1]) -> Self {
        Self { leave: word as u32, take: (word >> u32::BITS) as u32 }
    }
}

/// What a group still needs: its number of free slots, then a bit for each unmet clause, then for each
/// count a byte that tallies the cards taken.
#[derive(Clone, Copy)]
struct Needs<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Needs<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn slots(self) -> usize {
        self.0[0] as usize % (1 << SLOT_BITS)
    }

    /// With no slot free, the count wraps round to more than any deck has cards.
    #[inline]
    fn filling_a_slot(mut self) -> Self {
        self.0[0] = self.0[0].wrapping_sub(1);
        self
    }

    #[inline]
    fn insert_if(&mut self, clause: usize, wanted: bool) {
        let bit = SLOT_BITS + clause;
        self.0[bit / 64 % WORDS] |= u64::from(wanted) << (bit % 64);
    }

    #[inline]
    fn without(self, clauses: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !clauses.0[word]))
    }

    #[inline]
    fn intersects(self, clauses: Self) -> bool {
        self.without(clauses).0 != self.0
    }

    /// Updates the tally of each of `counts` for the card that was just read. `None` if one can no longer be met.
    #[inline]
    fn tallying(mut self, counts: &[CountAtCard], is_taken: bool) -> Option<Self> {
        let slots = self.slots();
        for count in counts {
            let (word, shift) = (&mut self.0[count.byte / 8 % WORDS], count.byte % 8 * 8);
            let before = usize::from((*word >> shift) as u8);
            if before != SETTLED {
                let after = count.check(before + usize::from(is_taken & count.has_card), slots)?;
                *word ^= ((before ^ after) as u64) << shift;
            }
        }
        Some(self)
    }
}

/// The byte of a [`Needs`] at which the tallies of `group` start.
fn first_tally(group: &Group) -> usize {
    (SLOT_BITS + group.clauses.len()).div_ceil(8)
}

/// One of a group's counts, just after a card is read.
struct CountAtCard {
    /// Where its tally is in a [`Needs`].
    byte: usize,
    bound: Bound,
    has_card: bool,
    /// How many of the group's unread cards it counts, and how many it does not.
    inside: usize,
    outside: usize,
}

impl CountAtCard {
    fn all(group: &Group, card: Card, unread: CardSet) -> impl Iterator<Item = Self> {
        group.counts.iter().zip(first_tally(group)..).map(move |(&bound, byte)| Self {
            byte,
            bound,
            has_card: bound.cards.contains(card),
            inside: (unread & bound.cards).len(),
            outside: (unread - bound.cards).len(),
        })
    }

    /// The tally to keep when `taken` of its cards are taken and `slots` are free. `None` if it must fail.
    #[inline]
    fn check(&self, taken: usize, slots: usize) -> Option<usize> {
        let (fewest, most) = (taken + slots.saturating_sub(self.outside), taken + slots.min(self.inside));
        let Bound { min, max, .. } = self.bound;
        (fewest <= max && most >= min).then_some(if fewest >= min && most <= max { SETTLED } else { taken })
    }
}

/// The automata of all groups. Level `i` of one reads its group's card `i`. States are numbered within
/// a level; the first level, and the end that follows the last, have only 0.
pub(super) struct Automata {
    /// Each level is a batch, whose values are the packed [`Transition`]s of its states.
    transitions: Interner<1>,
    /// The levels of each group in turn, as ranges of `transitions`.
    levels: Vec<Range<usize>>,
}

impl Automata {
    /// `None` if some group has no legal hand.
    pub(super) fn build(
        groups: &[Group],
        order: &[Card],
        budget: &Budget,
    ) -> Result<Option<Self>, Exhausted> {
        let mut automata = Self { transitions: Interner::new(), levels: Vec::with_capacity(60) };
        let mut draft = Draft { transitions: Vec::with_capacity(120), renamed: Vec::with_capacity(120) };
        let mut reached = Interner::<1>::new();
        for group in groups {
            let (first, memory) = (automata.levels.len(), budget.memory().saturating_sub(automata.bytes()));
            let mut search =
                Search { group, order, memory, budget, draft: &mut draft, levels: &mut automata.levels };
            match (first_tally(group) + group.counts.len()).div_ceil(8) {
                1 => search.explore(&mut reached)?,
                2..=4 => search.explore(&mut Interner::<4>::new())?,
                5..=MANY_WORDS => search.explore(&mut Interner::<MANY_WORDS>::new())?,
                _ => return Err(Exhausted),
            }
            if !automata.minimise(first, &mut draft) {
                return Ok(None);
            }
        }
        Ok(Some(automata))
    }

    /// From the last level of `draft` up to level `first`, drops dead ends and merges states with equal
    /// transitions. False if nothing is left.
    fn minimise(&mut self, first: usize, Draft { transitions, renamed }: &mut Draft) -> bool {
        // `renamed` is indexed by state + 1, so that DEAD wraps round to index 0. The end comes last.
        renamed.clear();
        renamed.resize(transitions.len() + 2, 0);
        renamed[0] = DEAD;
        for level in self.levels[first..].iter_mut().rev() {
            let start = self.transitions.start_batch();
            for state in level.clone() {
                let rename = |state: u32| renamed[state.wrapping_add(1) as usize];
                let transition = Transition {
                    leave: rename(transitions[state].leave),
                    take: rename(transitions[state].take),
                };
                let is_live = transition.leave & transition.take != DEAD;
                let number = self.transitions.intern_if(is_live, transition.pack());
                renamed[state + 1] = number - start as u32 * u32::from(is_live);
            }
            *level = start..self.transitions.values.len();
        }
        renamed[1] != DEAD
    }

    /// The levels of each group in turn, each with the packed [`Transition`] of every state.
    #[inline]
    pub(super) fn level(&self, level: usize) -> &[[u64; 1]] {
        &self.transitions.values[self.levels[level].clone()]
    }

    pub(super) fn bytes(&self) -> usize {
        self.transitions.bytes()
    }
}

/// One group's automaton before it is minimised. Its states are numbered through all levels.
struct Draft {
    transitions: Vec<Transition>,
    renamed: Vec<u32>,
}

struct Search<'a> {
    group: &'a Group,
    order: &'a [Card],
    memory: usize,
    budget: &'a Budget,
    draft: &'a mut Draft,
    /// Gets the range of each level in the draft.
    levels: &'a mut Vec<Range<usize>>,
}

impl Search<'_> {
    /// Drafts every state that can be reached, a state being the group's [`Needs`].
    fn explore<const WORDS: usize>(&mut self, reached: &mut Interner<WORDS>) -> Result<(), Exhausted> {
        let (group, transitions) = (self.group, &mut self.draft.transitions);
        let [mut all, mut to_take] = [Needs::<WORDS>::NONE; 2];
        all.0[0] = group.slots as u64;
        for clause in 0..group.clauses.len() {
            all.insert_if(clause, true);
            to_take.insert_if(clause, clause < group.positive);
        }
        transitions.clear();
        let root = reached.start_batch();
        reached.values.push(all.0);
        let (mut unread, mut cards_left) = (group.cards, group.cards.len());
        let mut counts = Vec::new();
        for &card in self.order.iter().filter(|&&card| group.cards.contains(card)) {
            let level = transitions.len()..reached.start_batch() - root;
            let work_per_state = 2 + WORDS + group.counts.len();
            self.budget.spend((level.len() * work_per_state + group.clauses.len() / 4) as u64)?;
            // A level may have twice the states of the last, and each is also drafted, renamed and kept.
            if 4 * reached.bytes() > self.memory {
                return Err(Exhausted);
            }
            (unread, cards_left) = (unread - card, cards_left - 1);
            let [mut touched, mut due] = [Needs::<WORDS>::NONE; 2];
            for (clause, cards) in group.clauses.iter().enumerate() {
                touched.insert_if(clause, cards.contains(card));
                due.insert_if(clause, !cards.intersects(unread));
            }
            counts.clear();
            counts.extend(CountAtCard::all(group, card, unread));
            let met_by_leaving = touched.without(to_take);
            let met_by_taking = touched.without(met_by_leaving);
            for state in level.clone() {
                let needs = Needs(reached.values[root + state]);
                let mut enter = |needs: Needs<WORDS>, is_taken: bool| {
                    let Some(needs) = needs.tallying(&counts, is_taken) else { return DEAD };
                    let has_no_slot = (needs.slots() == 0) & needs.intersects(to_take);
                    let is_viable = (needs.slots() <= cards_left) & !needs.intersects(due) & !has_no_slot;
                    reached.intern_if(is_viable, needs.0) - root as u32 * u32::from(is_viable)
                };
                let leave = enter(needs.without(met_by_leaving), false);
                let take = enter(needs.without(met_by_taking).filling_a_slot(), true);
                transitions.push(Transition { leave, take });
            }
            self.levels.push(level);
        }
        Ok(())
    }
}
