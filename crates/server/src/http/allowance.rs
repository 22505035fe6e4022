//! A number of bytes that requests share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use whodunit_api::Problem;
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

    /// Takes `bytes` even if they are not free. Others are then refused until they are made up for.
    pub(crate) fn overdraw(&self, bytes: usize) -> Share {
        let mut share = self.share();
        share.bytes = bytes as u64;
        self.used.fetch_add(share.bytes, Relaxed);
        share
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
