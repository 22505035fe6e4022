//! A number of bytes that requests share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use whodunit_api::Problem;
use whodunit_host::workers::Workers;

pub(crate) struct Allowance {
    total: u64,
    free: Arc<AtomicU64>,
}

/// Part of an [`Allowance`], given back when dropped.
pub(crate) struct Share {
    bytes: u64,
    free: Arc<AtomicU64>,
}

impl Allowance {
    pub(crate) fn new(total: u64) -> Self {
        Self { total, free: Arc::new(AtomicU64::new(total)) }
    }

    pub(crate) fn used(&self) -> u64 {
        self.total - self.free.load(Relaxed)
    }

    /// A share of nothing, which can grow.
    pub(crate) fn share(&self) -> Share {
        Share { bytes: 0, free: Arc::clone(&self.free) }
    }

    pub(crate) fn take(&self, bytes: usize) -> Result<Share, Problem> {
        let mut share = self.share();
        share.resize(bytes as u64).map(|()| share)
    }
}

impl Share {
    /// Grows or shrinks to `bytes`. Never waits: with too little free it fails and stays as it was.
    pub(crate) fn resize(&mut self, bytes: u64) -> Result<(), Problem> {
        let exchange = |free: u64| (free + self.bytes).checked_sub(bytes);
        self.free.fetch_update(Relaxed, Relaxed, exchange).map_err(|_| Workers::overloaded())?;
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.free.fetch_add(self.bytes, Relaxed);
    }
}
