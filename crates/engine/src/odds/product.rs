//! All parties' automata run side by side, with their states packed into one integer.

use std::hash::Hash;
use std::ops::{BitXor, Shl, Shr};

use smallvec::SmallVec;
use whodunit_core::Card;

use super::automaton::{Automaton, DEAD, Step};
use super::party::Party;
use crate::matrix::MAX_ROWS;

/// A state of the product: a [`Field`] for each party. In the first and the last layer it is 0.
pub(super) trait Packed:
    Copy + Eq + Hash + From<u32> + BitXor<Output = Self> + Shl<u32, Output = Self> + Shr<u32, Output = Self>
{
    fn low_bits(self) -> u32;
}

impl Packed for u64 {
    #[inline]
    fn low_bits(self) -> u32 {
        self as u32
    }
}

impl Packed for u128 {
    #[inline]
    fn low_bits(self) -> u32 {
        self as u32
    }
}

/// The bits of a packed state that hold one automaton's state. Fields do not overlap, so changes to
/// several of them combine by XOR.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    mask: u32,
}

impl Field {
    #[inline]
    fn read<S: Packed>(self, state: S) -> u32 {
        (state >> self.shift).low_bits() & self.mask
    }

    /// What to XOR into a state to turn this field `from` one value `to` another.
    /// [`DEAD`] is cut to the field's width, so it never spills into a neighbour.
    #[inline]
    fn change<S: Packed>(self, from: u32, to: u32) -> S {
        S::from((from ^ to) & self.mask) << self.shift
    }
}

/// One automaton in the course of the run.
struct Component<'a> {
    party: &'a Party,
    automaton: &'a Automaton,
    field: Field,
    /// How many of its party's cards it has read.
    level: usize,
}

/// A party that could take the current card.
struct Taker<'a> {
    party: usize,
    field: Field,
    /// By its automaton's state.
    steps: &'a [Step],
}

/// Reads the cards in the order for which the automata were built.
pub(super) struct Product<'a> {
    /// By party.
    components: SmallVec<[Component<'a>; 8]>,
    takers: SmallVec<[Taker<'a>; 8]>,
}

impl<'a> Product<'a> {
    pub(super) fn new(parties: &'a [Party], automata: &'a [Automaton]) -> Self {
        let mut product = Self { components: SmallVec::new(), takers: SmallVec::new() };
        let mut shift = 0;
        for (party, automaton) in parties.iter().zip(automata) {
            let bits = automaton.state_bits();
            let field = Field { shift, mask: (1 << bits) - 1 };
            product.components.push(Component { party, automaton, field, level: 0 });
            shift += bits;
        }
        product
    }

    /// Moves on to `card`. The automaton of a party that cannot hold it stays where it is.
    #[inline]
    pub(super) fn read(&mut self, card: Card) -> Transitions<'_> {
        self.takers.clear();
        for (party, component) in self.components.iter_mut().enumerate() {
            if component.party.cards.contains(card) {
                let steps = component.automaton.level(component.level);
                self.takers.push(Taker { party, field: component.field, steps });
                component.level += 1;
            }
        }
        Transitions(&self.takers)
    }
}

/// The ways to place one card.
#[derive(Clone, Copy)]
pub(super) struct Transitions<'a>(&'a [Taker<'a>]);

impl Transitions<'_> {
    /// The most that any state has.
    #[inline]
    pub(super) fn width(self) -> usize {
        self.0.len()
    }

    /// Gives `visit` each party that can take the card while all others leave it, and the state that results.
    #[inline]
    pub(super) fn for_each<S: Packed>(self, state: S, mut visit: impl FnMut(usize, S)) {
        // Each successor is the state in which all leave the card, with one field changed to taking it.
        let mut all_leave = state;
        let mut takes_instead = [S::from(0); MAX_ROWS];
        // Sets of takers, a bit each.
        let (mut can_take, mut must_take) = (0u32, 0u32);
        for (index, (taker, instead)) in self.0.iter().zip(&mut takes_instead).enumerate() {
            let own = taker.field.read(state);
            let Step { leave, take } = taker.steps[own as usize];
            can_take |= u32::from(take != DEAD) << index;
            must_take |= u32::from(leave == DEAD) << index;
            all_leave = all_leave ^ taker.field.change(own, leave);
            *instead = taker.field.change(leave, take);
        }
        // No automaton has a dead end, so one that must take the card can. Its field is the only one
        // that is DEAD in `all_leave`, and taking overwrites it. Two such cannot both be served.
        if must_take != 0 {
            can_take = if must_take.is_power_of_two() { must_take } else { 0 };
        }
        while can_take != 0 {
            let index = can_take.trailing_zeros() as usize;
            can_take &= can_take - 1;
            visit(self.0[index].party, all_leave ^ takes_instead[index]);
        }
    }
}
