//! Every code that a lock could have before any clue, and the ways to move among them.

use std::ops::ControlFlow;

use rand::{Rng, RngExt};

use super::Code;

#[derive(Clone, Copy, Debug)]
pub(super) struct Space {
    pub(super) symbols: usize,
    pub(super) length: usize,
    pub(super) repeats: bool,
}

impl Space {
    /// The number of codes. The largest, 36¹², is below 2⁶³.
    pub(super) fn size(self) -> u64 {
        (0..self.length)
            .map(|used| if self.repeats { self.symbols } else { self.symbols - used } as u64)
            .product()
    }

    /// Visits the codes in alphabet order, until `visit` breaks.
    pub(super) fn walk<B>(self, mut visit: impl FnMut(Code) -> ControlFlow<B>) -> ControlFlow<B> {
        self.walk_from(Code::default(), 0, &mut visit)
    }

    fn walk_from<B>(
        self,
        start: Code,
        filled: usize,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for symbol in (0..self.symbols).filter(|&symbol| self.may_add(start, symbol)) {
            let code = start.extended(filled, symbol);
            if filled + 1 == self.length { visit(code)? } else { self.walk_from(code, filled + 1, visit)? }
        }
        ControlFlow::Continue(())
    }

    /// The codes that differ from `code` by one symbol, or by one swap.
    pub(super) fn neighbours(self, code: Code) -> impl Iterator<Item = Code> {
        (0..self.length).flat_map(move |position| {
            let others = (0..self.symbols).filter(move |&symbol| self.may_add(code, symbol));
            let swaps = (0..position).map(move |other| code.swapped(position, other));
            others.map(move |symbol| code.with(position, symbol)).chain(swaps)
        })
    }

    pub(super) fn random_code(self, random: &mut impl Rng) -> Code {
        (0..self.length).fold(Code::default(), |code, filled| {
            loop {
                let symbol = random.random_range(0..self.symbols);
                if self.may_add(code, symbol) {
                    break code.extended(filled, symbol);
                }
            }
        })
    }

    pub(super) fn random_neighbour(self, code: Code, random: &mut impl Rng) -> Code {
        let (position, symbol) = (random.random_range(0..self.length), random.random_range(0..self.symbols));
        if self.may_add(code, symbol) && random.random_ratio(3, 4) {
            code.with(position, symbol)
        } else {
            code.swapped(position, random.random_range(0..self.length))
        }
    }

    fn may_add(self, code: Code, symbol: usize) -> bool {
        self.repeats || !code.contains(symbol)
    }
}
