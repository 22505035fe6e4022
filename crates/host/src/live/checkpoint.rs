//! Writing checkpoints, and pruning the history before them.
//!
//! A checkpoint has the whole state, including all that undo can reach. Older entries of the log serve only devices and
//! streams that are catching up, so they are deleted, oldest first, once the game takes too much space.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use whodunit_format::Problem;
use whodunit_store::Change;

use super::game::GameLock;
use super::{GameKind, Snapshot, unavailable};
use crate::time::now;

/// The smallest backlog that is worth a checkpoint. Few ordinary games reach it.
const MIN_BACKLOG: usize = 256 << 10;
/// A larger state gets no checkpoints.
pub(super) const MAX_CHECKPOINT: usize = 64 << 20;
/// A device or a stream that is up to so many revisions behind can catch up, however large the game is.
const KEPT_REVISIONS: i64 = 5;

impl<K: GameKind> Snapshot<K> {
    /// Stores a checkpoint in the background if replaying the log since the last one costs about as much as reading
    /// one. If that fails, the next load is merely slower.
    pub(super) fn checkpoint_if_due(self: &Arc<Self>) {
        let Some(bytes) = self.checkpoint_size() else { return };
        if self.backlog.load(Ordering::Relaxed) < MIN_BACKLOG.max(bytes / 2) {
            return;
        }
        self.backlog.store(0, Ordering::Relaxed);
        let snapshot = Arc::clone(self);
        tokio::spawn(async move {
            let context = &snapshot.context;
            let _permit = context.memory.load_permit().await.ok()?;
            let checkpoint = context.memory.work_admitted(bytes, || snapshot.to_checkpoint()).await?;
            context.store.write_checkpoint(&snapshot.id, checkpoint).await.map_err(unavailable).ok()
        });
    }

    /// Prunes up to the next checkpoint. Holding the game's lock meanwhile keeps a fast writer from outrunning it.
    pub(super) fn prune_in_background(self: &Arc<Self>, lock: GameLock) {
        if self.footprint.checkpoint.is_none() {
            return;
        }
        let snapshot = Arc::clone(self);
        self.context.spawn(async move {
            // A failure has been logged, and the next write tries again.
            snapshot.prune().await.ok();
            drop(lock);
        });
    }

    async fn prune(&self) -> Result<(), Problem> {
        let (store, memory, id) = (&self.context.store, &self.context.memory, &self.id);
        let prunable = store.prunable_checkpoint(id, self.revision - KEPT_REVISIONS).await;
        let Some(revision) = prunable.map_err(unavailable)? else { return Ok(()) };
        let _permit = memory.load_permit().await?;
        let Some(checkpoint) = store.read_checkpoint(id, revision..=revision).await.map_err(unavailable)?
        else {
            return Ok(());
        };
        if memory.work_admitted(checkpoint.body.len(), move || is_readable::<K>(&checkpoint)).await {
            store.prune(id, revision).await.map_err(unavailable)?;
        }
        Ok(())
    }

    /// Replaces the whole history with a checkpoint, if that saves space. It is the last resort of a game that is full.
    pub(super) async fn compact(self: Arc<Self>) -> Result<(), Problem> {
        let Some(bytes) = self.checkpoint_size() else { return Ok(()) };
        let (store, memory) = (&self.context.store, &self.context.memory);
        let _permit = memory.load_permit().await?;
        match memory.work_admitted(bytes, || self.to_checkpoint().filter(is_readable::<K>)).await {
            Some(checkpoint) => store.compact(&self.id, checkpoint).await.map_err(unavailable),
            None => Ok(()),
        }
    }

    fn checkpoint_size(&self) -> Option<usize> {
        self.footprint.checkpoint.filter(|&bytes| bytes <= MAX_CHECKPOINT)
    }

    fn to_checkpoint(&self) -> Option<Change> {
        let body = self.state.to_checkpoint()?;
        Some(Change { revision: self.revision, format: self.state.format(), made_at: now(), body })
    }
}

/// After pruning, the checkpoint is the only copy of the game, so it is tested first.
fn is_readable<K: GameKind>(checkpoint: &Change) -> bool {
    K::from_checkpoint(&checkpoint.body).is_some()
}
