//! The product automaton of half of the groups, which runs their automata side by side.
//!
//! For each card, a *take* is a transition on which one of its groups gets the card, and a *leave* is the
//! transition on which none does.

use std::hint::select_unpredictable;
use std::ops::Range;

use whodunit_core::{Card, CardSet};

use super::automaton::{Automata, Transition};
use super::group::Group;
use super::interner::DEAD;
use crate::Exhausted;
use crate::matrix::MAX_ROWS;

/// A half's part in a move from an entry of one layer to an entry of the next: see [`State::offset`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Offsets {
    pub(super) from: u32,
    pub(super) to: u32,
}

impl Offsets {
    /// The indices of the two entries in their layers, when the other half does `other`.
    #[inline]
    pub(super) fn with(self, other: Self) -> (usize, usize) {
        ((self.from + other.from) as usize, (self.to + other.to) as usize)
    }
}

/// `group` takes the card, and the rest of its half leave it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Take {
    pub(super) offsets: Offsets,
    pub(super) group: u32,
    pub(super) target: u32,
}

/// A state of every automaton in the half.
#[derive(Clone, Debug)]
pub(super) struct State {
    /// With the offset of a state of the other half, it adds up to their entry's index in the layer.
    pub(super) offset: u32,
    /// The state that follows if the whole half leaves the card, or [`DEAD`].
    pub(super) leave: u32,
    pub(super) takes: Range<u32>,
}

/// States are numbered through all layers from the root, 0.
#[derive(Debug, Default)]
pub(super) struct Product {
    pub(super) states: Vec<State>,
    pub(super) takes: Vec<Take>,
    pub(super) leaves: Vec<Offsets>,
}

impl Product {
    pub(super) fn bytes(&self) -> usize {
        self.states.capacity() * size_of::<State>()
            + self.takes.capacity() * size_of::<Take>()
            + self.leaves.capacity() * size_of::<Offsets>()
    }
}

/// One group's automaton within the product. The *code* of a product state is a mixed-radix number with a
/// digit for each automaton, the first lowest.
pub(super) struct Component<'a> {
    group: u32,
    cards: CardSet,
    /// The levels that it has yet to read.
    levels: Range<usize>,
    /// Twice the logarithm of its widest level.
    pub(super) weight: u32,
    /// The transitions for the current card. There are none if the group cannot hold it.
    transitions: &'a [[u64; 1]],
    /// The range of its digit before and after the current card, and the digit's place value after it.
    radix: u32,
    next_radix: u32,
    next_place_value: u64,
}

impl Component<'_> {
    pub(super) fn all(groups: &[Group], automata: &Automata) -> Vec<Self> {
        let mut end = 0;
        let component = |(group, &Group { cards, .. }): (usize, &Group)| {
            let levels = end..end + cards.len();
            end = levels.end;
            let widest = levels.clone().map(|level| automata.level(level).len()).fold(1, usize::max);
            let (group, weight) = (group as u32, (widest as u64).pow(2).ilog2());
            Self {
                group,
                cards,
                levels,
                weight,
                transitions: &[],
                radix: 1,
                next_radix: 1,
                next_place_value: 1,
            }
        };
        groups.iter().enumerate().map(component).collect()
    }
}

/// The states of the next layer, numbered as they are reached.
struct Frontier {
    /// By code. The last is [`DEAD`], and stands for all codes that lead nowhere.
    numbers: Vec<u32>,
    /// By number, from `first` on. Only the first `count` mean anything.
    codes: Vec<u32>,
    first: usize,
    count: usize,
}

impl Frontier {
    const UNREACHED: u32 = 0;

    /// Gives `visit` the number of each of `codes`. It is branchless, because whether a state is new is
    /// unpredictable.
    #[inline(always)]
    fn number<T>(&mut self, codes: impl Iterator<Item = (u32, T)>, mut visit: impl FnMut(u32, T)) {
        let (numbers, reached, mut count) = (&mut self.numbers[..], &mut self.codes[..], self.count);
        for (code, context) in codes {
            let number = &mut numbers[code as usize];
            let is_new = *number == Self::UNREACHED;
            *number = select_unpredictable(is_new, (self.first + count) as u32, *number);
            reached[count] = code;
            count += usize::from(is_new);
            visit(*number, context);
        }
        self.count = count;
    }
}

/// Builds a [`Product`], one layer at a time.
pub(super) struct Builder<'a, 'b> {
    pub(super) product: Product,
    components: &'b mut [Component<'a>],
    /// The groups that can hold the current card.
    takers: Vec<u32>,
    /// The first state of the current layer.
    first: usize,
    /// A row for each state of the layer: the next code if all leave the card, and if each taker takes it.
    successors: Vec<u32>,
    next: Frontier,
    /// The current layer's part of the half's takes and leaves. Beyond it is room for the rest of them.
    takes: Range<usize>,
    leaves: Range<usize>,
}

impl<'a, 'b> Builder<'a, 'b> {
    #[inline]
    pub(super) fn new(components: &'b mut [Component<'a>]) -> Self {
        let mut product = Product {
            states: Vec::with_capacity(64),
            takes: Vec::with_capacity(64),
            leaves: Vec::with_capacity(128),
        };
        product.states.push(State { offset: 0, leave: DEAD, takes: 0..0 });
        let mut next =
            Frontier { numbers: Vec::with_capacity(256), codes: Vec::with_capacity(256), first: 0, count: 1 };
        next.codes.push(0);
        let (takers, successors) = (Vec::with_capacity(components.len()), Vec::with_capacity(256));
        Self { product, components, takers, first: 0, successors, next, takes: 0..0, leaves: 0..0 }
    }

    /// Starts the layer of `card`, and returns the work that it takes. Fails if that is above `limit`.
    #[inline]
    pub(super) fn start_layer(
        &mut self,
        card: Card,
        automata: &'a Automata,
        limit: usize,
    ) -> Result<usize, Exhausted> {
        self.takers.clear();
        let mut codes = 1u64;
        for component in self.components.iter_mut() {
            (component.transitions, component.radix, component.next_place_value) =
                (&[], component.next_radix, codes);
            if component.cards.contains(card) {
                let levels = &mut component.levels;
                component.transitions = automata.level(levels.start);
                levels.start += 1;
                component.next_radix =
                    if levels.start < levels.end { automata.level(levels.start).len() as u32 } else { 1 };
                self.takers.push(component.group);
            }
            codes = codes.saturating_mul(component.next_radix.into());
        }
        let (states, row) = (self.next.count, 1 + self.takers.len());
        let work = (codes / 4).saturating_add((states * row) as u64);
        if work > limit as u64 {
            return Err(Exhausted);
        }
        make_room(&mut self.successors, states * row);
        self.find_successors(codes);
        make_room(&mut self.product.takes, self.takes.end + states * row);
        make_room(&mut self.product.leaves, self.leaves.end + states);
        make_room(&mut self.next.codes, states * row + 1);
        (self.takes.start, self.leaves.start) = (self.takes.end, self.leaves.end);
        (self.first, self.next.first, self.next.count) = (self.next.first, self.product.states.len(), 0);
        self.next.numbers.clear();
        self.next.numbers.resize(codes as usize + 1, Frontier::UNREACHED);
        self.next.numbers[codes as usize] = DEAD;
        Ok(work as usize)
    }

    /// A [`DEAD`] digit makes a code at least `codes`, the number of those that exist.
    #[inline]
    fn find_successors(&mut self, codes: u64) {
        let rows = self.successors.chunks_exact_mut(1 + self.takers.len());
        let mut instead = [0u64; MAX_ROWS + 1];
        for (row, &code) in rows.zip(&self.next.codes[..self.next.count]) {
            let (mut rest, mut all_leave, mut column) = (code, 0u64, 1);
            for component in self.components.iter() {
                let own = rest % component.radix;
                rest /= component.radix;
                let mut left = u64::from(own);
                if let Some(&transition) = component.transitions.get(own as usize) {
                    let Transition { leave, take } = Transition::unpack(transition);
                    left = leave.into();
                    instead[column] =
                        u64::from(take).wrapping_sub(left).wrapping_mul(component.next_place_value);
                    column += 1;
                }
                all_leave += left * component.next_place_value;
            }
            for (successor, &instead) in row.iter_mut().zip(&instead) {
                *successor = all_leave.wrapping_add(instead).min(codes) as u32;
            }
        }
    }

    /// Whether one of its groups can hold the card.
    #[inline]
    pub(super) fn can_take(&self) -> bool {
        !self.takers.is_empty()
    }

    /// Adds the leaves of `states`, and returns their range.
    #[inline]
    pub(super) fn leave(&mut self, states: Range<usize>) -> Range<usize> {
        let (row, leaves) = (1 + self.takers.len(), &mut self.product.leaves[..]);
        let (start, mut end) = (self.leaves.end, self.leaves.end);
        let codes = (states.start - self.first..).map(|index| self.successors[index * row]);
        let pairs = self.product.states[states].iter_mut().zip(codes).map(|(state, code)| (code, state));
        self.next.number(pairs, |target, state| {
            state.leave = target;
            // Until the layer is finished, `to` is a state.
            leaves[end] = Offsets { from: state.offset, to: target };
            end += usize::from(target != DEAD);
        });
        self.leaves.end = end;
        start..end
    }

    /// Adds the takes of `states`, and returns their range.
    #[inline]
    pub(super) fn take(&mut self, states: Range<usize>) -> Range<usize> {
        let (takers, takes) = (&self.takers[..], &mut self.product.takes[..]);
        let (start, mut end) = (self.takes.end, self.takes.end);
        for (index, state) in (states.start - self.first..).zip(&mut self.product.states[states]) {
            let codes = &self.successors[index * (1 + takers.len()) + 1..][..takers.len()];
            let (first, offsets) = (end, Offsets { from: state.offset, to: 0 });
            self.next.number(codes.iter().copied().zip(takers), |target, &group| {
                takes[end] = Take { offsets, group, target };
                end += usize::from(target != DEAD);
            });
            state.takes = first as u32..end as u32;
        }
        self.takes.end = end;
        start..end
    }

    /// The states that were reached since the last call of [`Builder::place`].
    #[inline]
    pub(super) fn unplaced(&self) -> Range<usize> {
        self.product.states.len()..self.next.first + self.next.count
    }

    /// Gives the unplaced states their offsets.
    #[inline]
    pub(super) fn place(&mut self, mut offset: u32, stride: u32) {
        for _ in self.unplaced() {
            self.product.states.push(State { offset, leave: DEAD, takes: 0..0 });
            offset = offset.wrapping_add(stride);
        }
    }

    /// Points the layer's offsets at their targets, which must all be placed.
    #[inline]
    pub(super) fn finish_layer(&mut self) {
        let Product { states, takes, leaves } = &mut self.product;
        takes[self.takes.clone()]
            .iter_mut()
            .for_each(|take| take.offsets.to = states[take.target as usize].offset);
        leaves[self.leaves.clone()].iter_mut().for_each(|leave| leave.to = states[leave.to as usize].offset);
    }
}

#[inline]
fn make_room<T: Clone + Default>(list: &mut Vec<T>, length: usize) {
    if list.len() < length {
        list.resize(length + 16, T::default());
    }
}
