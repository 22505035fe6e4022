//! Why a puzzle was refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A number or a size past its limit.
    OutOfRange,
    /// Something that the puzzle's rules do not allow.
    Malformed,
}

/// A refusal, with its cause and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Invalid {
    /// The kind of refusal.
    pub fault: Fault,
    /// A sentence that a player could act on.
    pub detail: String,
    /// The argument at fault, as a JSON Pointer. Empty where the call has only one.
    pub pointer: String,
}

impl Invalid {
    pub(crate) fn malformed(pointer: &str, detail: impl Into<String>) -> Self {
        Self { fault: Fault::Malformed, detail: detail.into(), pointer: pointer.into() }
    }

    pub(crate) fn out_of_range(pointer: &str, detail: impl Into<String>) -> Self {
        Self { fault: Fault::OutOfRange, ..Self::malformed(pointer, detail) }
    }
}

pub(crate) fn check_range<T: PartialOrd + Display>(
    pointer: &str,
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Invalid> {
    if range.contains(&value) {
        return Ok(());
    }
    let detail = format!("{what} is {value}; it must be from {} to {}.", range.start(), range.end());
    Err(Invalid::out_of_range(pointer, detail))
}

impl From<Invalid> for whodunit_format::Problem {
    fn from(invalid: Invalid) -> Self {
        let code = match invalid.fault {
            Fault::OutOfRange => whodunit_format::Code::OutOfRange,
            Fault::Malformed => whodunit_format::Code::InvalidPuzzle,
        };
        Self::new(code, invalid.detail).at(invalid.pointer)
    }
}
