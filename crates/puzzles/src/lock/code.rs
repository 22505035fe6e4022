//! A code, packed so that scoring a guess takes a few word operations.

const BYTE_ONES: u128 = u128::MAX / 0xff;

/// A row of symbols; [`Lock::spell`](super::Lock::spell) writes it out. Codes sort in alphabet order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code {
    /// One byte a position, the first highest: the symbol's index plus 1, or 0 past the end.
    bytes: u128,
    /// One bit a symbol: those that occur, and those that occur more than once.
    present: u64,
    repeated: u64,
}

/// How near a guess came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    /// Symbols in their place.
    pub(super) right: usize,
    /// Symbols in common, in place or not.
    pub(super) shared: usize,
}

impl Code {
    /// What a budget is charged for building or scoring a code.
    pub(super) const STEPS: u64 = 2;

    pub(super) fn new(symbols: impl IntoIterator<Item = usize>) -> Self {
        symbols.into_iter().enumerate().fold(Self::default(), |code, (at, symbol)| code.extended(at, symbol))
    }

    /// This code, which must be `length` long, with `symbol` after it.
    pub(super) fn extended(self, length: usize, symbol: usize) -> Self {
        Self {
            bytes: self.bytes | (symbol as u128 + 1) << (120 - 8 * length),
            present: self.present | 1 << symbol,
            repeated: self.repeated | self.present & 1 << symbol,
        }
    }

    pub(super) fn symbols(self) -> impl Iterator<Item = usize> {
        self.bytes.to_be_bytes().into_iter().map_while(|byte| usize::from(byte).checked_sub(1))
    }

    pub(super) fn contains(self, symbol: usize) -> bool {
        self.present & 1 << symbol != 0
    }

    pub(super) fn count(self, symbol: usize) -> usize {
        16 - nonzero_bytes(self.bytes ^ (BYTE_ONES * (symbol as u128 + 1)))
    }

    pub(super) fn with(self, position: usize, symbol: usize) -> Self {
        Self::new(self.symbols().enumerate().map(|(at, old)| if at == position { symbol } else { old }))
    }

    pub(super) fn swapped(self, one: usize, other: usize) -> Self {
        let mut bytes = self.bytes.to_be_bytes();
        bytes.swap(one, other);
        Self { bytes: u128::from_be_bytes(bytes), ..self }
    }

    /// Mastermind's counting: a symbol is shared as often as the code with fewer of it has it.
    #[inline]
    pub(super) fn score(self, other: Self, length: usize) -> Score {
        let mut shared = (self.present & other.present).count_ones() as usize;
        let mut repeated = self.repeated & other.repeated;
        while repeated != 0 {
            let symbol = repeated.trailing_zeros() as usize;
            shared += self.count(symbol).min(other.count(symbol)) - 1;
            repeated &= repeated - 1;
        }
        Score { right: length - nonzero_bytes(self.bytes ^ other.bytes), shared }
    }
}

/// Every byte must be below 128.
#[inline]
fn nonzero_bytes(bytes: u128) -> usize {
    let flags = (bytes + BYTE_ONES * 0x7f) >> 7 & BYTE_ONES;
    let halves = flags as u64 + (flags >> 64) as u64;
    (halves.wrapping_mul(BYTE_ONES as u64) >> 56) as usize
}
