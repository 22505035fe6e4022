//! A deterministic limit on work and memory, and a flag that ends work early.

use std::cell::Cell;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Lets one thread end the work of another. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Exhausts every budget that carries this flag.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Stop::raise`] was called.
    #[inline]
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The budget ran out, or its stop flag was raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

impl fmt::Display for Exhausted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the work budget ran out")
    }
}

impl std::error::Error for Exhausted {}

/// How much a task may still do.
///
/// Work is counted in steps, never in time, so a result does not depend on the machine or its load.
/// Callers charge about one step for ten nanoseconds of optimised code.
#[derive(Clone, Debug)]
pub struct Budget {
    work: Cell<u64>,
    memory: usize,
    stop: Option<Stop>,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_WORK)
    }
}

impl Budget {
    /// Steps in a default budget: a few seconds.
    pub const DEFAULT_WORK: u64 = 400_000_000;
    /// Bytes that the tables of one task may take by default.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// A budget of `work` steps and the default memory.
    pub fn new(work: u64) -> Self {
        Self { work: Cell::new(work), memory: Self::DEFAULT_MEMORY, stop: None }
    }

    /// Limits the tables of the task to `bytes`.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Ends the task once `stop` is raised.
    pub fn with_stop(self, stop: Stop) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Bytes that the tables of the task may take.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// Steps left.
    #[inline]
    pub fn remaining(&self) -> u64 {
        if self.stop.as_ref().is_some_and(Stop::is_raised) { 0 } else { self.work.get() }
    }

    /// Takes `steps` off the budget. After one failure every later call fails too.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<(), Exhausted> {
        let left = self.remaining().saturating_sub(steps);
        self.work.set(left);
        if left == 0 { Err(Exhausted) } else { Ok(()) }
    }

    /// Runs `task` on at most `steps` of this budget, and charges what it used.
    pub fn portion<T>(&self, steps: u64, task: impl FnOnce(&Budget) -> T) -> T {
        self.lend(steps, self.memory, task)
    }

    /// Runs `task` on this budget, less `bytes` of memory that are already in use.
    pub fn reserving<T>(&self, bytes: usize, task: impl FnOnce(&Budget) -> T) -> T {
        self.lend(u64::MAX, self.memory.saturating_sub(bytes), task)
    }

    fn lend<T>(&self, steps: u64, memory: usize, task: impl FnOnce(&Budget) -> T) -> T {
        let granted = steps.min(self.remaining());
        let part = Self { work: Cell::new(granted), memory, stop: self.stop.clone() };
        let result = task(&part);
        self.work.set(self.work.get().saturating_sub(granted - part.work.get()));
        result
    }
}
