//! A number of bytes that requests share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use whodunit_format::Problem;
use whodunit_host::workers::Workers;

pub(crate) struct Allowance {
    total: u64,
    used: Arc<AtomicU64>,
}

/// Part of an [`Allowance`], given back when dropped.
pub(crate) struct Share {
    bytes: u64,
    of: Allowance,
}

impl Allowance {
    pub(crate) fn new(total: u64) -> Self {
        Self { total, used: Arc::default() }
    }

    pub(crate) fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    /// A share of nothing, which can grow.
    pub(crate) fn share(&self) -> Share {
        Share { bytes: 0, of: Self { total: self.total, used: Arc::clone(&self.used) } }
    }

    pub(crate) fn take(&self, bytes: usize) -> Result<Share, Problem> {
        let mut share = self.share();
        share.resize(bytes as u64).map(|()| share)
    }

    /// Takes `bytes` that are not free, up to twice the total. Others are then refused until they are made up for.
    pub(crate) fn overdraw(&self, bytes: usize) -> Option<Share> {
        Self { total: self.total.saturating_mul(2), used: Arc::clone(&self.used) }.take(bytes).ok()
    }
}

impl Share {
    /// Grows or shrinks to `bytes`. Never waits: with too little free it fails and stays as it was.
    pub(crate) fn resize(&mut self, bytes: u64) -> Result<(), Problem> {
        let fits = |used: &u64| bytes <= self.bytes || *used <= self.of.total;
        let exchange = |used: u64| (used - self.bytes).checked_add(bytes).filter(fits);
        self.of.used.fetch_update(Relaxed, Relaxed, exchange).map_err(|_| Workers::overloaded())?;
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.of.used.fetch_sub(self.bytes, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overdraft_ends_at_twice_the_total() {
        let allowance = Allowance::new(100);
        let shares = [allowance.take(90).ok(), allowance.overdraw(90), allowance.overdraw(90)];
        assert_eq!(shares.each_ref().map(Option::is_some), [true, true, false]);
        assert!(allowance.take(1).is_err());
        drop(shares);
        assert_eq!(allowance.used(), 0);
    }
}
