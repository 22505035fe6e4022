//! A number of bytes, of memory or of disk, that all requests share.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use whodunit_format::Problem;
use whodunit_host::workers::Workers;

/// A semaphore with one permit for each byte.
pub(crate) struct Quota {
    total: usize,
    free: Arc<Semaphore>,
}

/// Bytes of a [`Quota`]. Dropping it frees them.
pub(crate) struct Reservation(OwnedSemaphorePermit);

impl Quota {
    pub(crate) fn new(total: usize) -> Self {
        let total = total.min(Semaphore::MAX_PERMITS);
        Self { total, free: Arc::new(Semaphore::new(total)) }
    }

    pub(crate) fn used(&self) -> usize {
        self.total - self.free.available_permits()
    }

    /// An empty reservation, which can grow.
    pub(crate) fn reserve_nothing(&self) -> Reservation {
        self.reserve(0).expect("the semaphore is never closed")
    }

    /// Never waits: it fails with 503 if so many bytes are not free.
    pub(crate) fn reserve(&self, bytes: usize) -> Result<Reservation, Problem> {
        try_acquire(&self.free, bytes).map(Reservation)
    }
}

impl Reservation {
    /// Grows or shrinks to `bytes`. If too little is free, it fails with 503 and keeps its size.
    pub(crate) fn resize(&mut self, bytes: usize) -> Result<(), Problem> {
        let held = self.0.num_permits();
        if bytes > held {
            self.0.merge(try_acquire(self.0.semaphore(), bytes - held)?);
        } else {
            drop(self.0.split(held - bytes));
        }
        Ok(())
    }
}

fn try_acquire(free: &Arc<Semaphore>, bytes: usize) -> Result<OwnedSemaphorePermit, Problem> {
    let permits = u32::try_from(bytes).map_err(|_| Workers::overloaded())?;
    Arc::clone(free).try_acquire_many_owned(permits).map_err(|_| Workers::overloaded())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reservations_grow_and_shrink_within_the_total() {
        let quota = Quota::new(100);
        let (mut first, mut second) = (quota.reserve(90).unwrap(), quota.reserve_nothing());
        assert!(second.resize(11).is_err() && quota.reserve(11).is_err());
        assert_eq!(quota.used(), 90);
        first.resize(40).unwrap();
        second.resize(60).unwrap();
        assert_eq!(quota.used(), 100);
        drop((first, second));
        assert_eq!(quota.used(), 0);
    }
}
