//! From stored changes to states, in a time that follows the size of a game and not the length of its log.
//!
//! A checkpoint is stored whenever replaying the changes since the last one costs about as much as reading one. A log
//! that was written without checkpoints is entered at one of the changes that replace the whole game.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde::de::DeserializeOwned;
use whodunit_format::{Code, Problem};
use whodunit_store::{Change, Outline, Store};

use super::memory::SMALL;
use super::{Kind, Live, Snapshot, internal, not_found, unavailable};
use crate::time::now;

/// The latest version of the stored format. Every earlier one stays readable.
const FORMAT: i64 = 4;

/// The least backlog that is worth a checkpoint. Few ordinary games come to it.
const LEAST_BACKLOG: usize = 256 << 10;
/// A larger state is left without checkpoints.
const LARGEST_CHECKPOINT: usize = 64 << 20;

/// A shorter change is not worth skipping to.
const LARGE_CHANGE: i64 = 4 << 10;
/// How many large changes from the end a replay begins, if nearer ones leave it short of what can be undone.
const SKIPS: [usize; 6] = [12, 24, 48, 100, 250, 502];

/// What replaying a change costs, as the bytes that could be read in that time, when the game has `spelt` bytes.
pub(super) fn cost(change: &Change, spelt: usize) -> usize {
    change.body.len() + 256 + spelt / 256
}

/// A game's state, on its way through the log.
#[derive(Clone)]
struct Replay<K> {
    revision: i64,
    state: Option<K>,
    /// The [`cost`] of the changes since the last checkpoint.
    backlog: usize,
    /// The size of the game when it was last measured.
    spelt: usize,
    /// Whether the log may rely on a limit that the first release did not have.
    is_lenient: bool,
}

impl<K: Kind> Live<K> {
    /// The game at `revision`. `outline` is of the changes after `earlier`.
    pub(super) async fn load(
        &self,
        store: &Store,
        earlier: Option<&Snapshot<K>>,
        revision: i64,
        outline: Outline,
    ) -> Result<Snapshot<K>, Problem> {
        let start = Replay::after(earlier);
        let is_short = revision <= outline.last && outline.bytes <= SMALL;
        let mut replay = None;
        if is_short {
            replay = self.reach(store, start, revision).await?;
        }
        if replay.is_none() {
            let _permit = self.memory.load().await?;
            replay = Box::pin(self.reach_far(store, Replay::after(earlier), revision)).await?;
        }
        let Some(Replay { state: Some(state), backlog, .. }) = replay else {
            // The cause is left out even of the log, since it could name a hidden card.
            tracing::error!(game = self.id, revision, "a stored change is missing or cannot be replayed");
            return Err(internal());
        };
        Ok(Snapshot::new(self, revision, state, backlog))
    }

    async fn reach_far(
        &self,
        store: &Store,
        mut start: Replay<K>,
        revision: i64,
    ) -> Result<Option<Replay<K>>, Problem> {
        let checkpoint = store.read_checkpoint(&self.id, start.revision + 1..=revision).await;
        if let Some(checkpoint) = checkpoint.map_err(unavailable)? {
            check_format::<K>(&checkpoint)?;
            let restore = || Some(Replay::at(checkpoint.revision, K::restore(&checkpoint.body)?, 0));
            start = self.memory.work_patiently(checkpoint.body.len(), restore).await.unwrap_or(start);
        } else if let Some(replay) = self.skip_ahead(store, &start, revision).await? {
            return Ok(Some(replay));
        }
        match self.reach(store, start, revision).await? {
            None => self.reach(store, Replay { is_lenient: true, ..Replay::after(None) }, revision).await,
            replay => Ok(replay),
        }
    }

    async fn skip_ahead(
        &self,
        store: &Store,
        start: &Replay<K>,
        revision: i64,
    ) -> Result<Option<Replay<K>>, Problem> {
        let first = start.revision.max(1);
        let large = store.large_changes(&self.id, first + 1..=revision, LARGE_CHANGE).await;
        let large = large.map_err(unavailable)?;
        // A failed try costs all that it has read, so there must be as much again to save.
        let places = SKIPS.iter().filter(|&&skip| skip * 3 / 2 <= large.len()).map(|skip| large[skip - 1]);
        let mut opened = None;
        for place in places.collect::<Vec<_>>() {
            if opened.is_none() {
                opened = self.reach(store, start.clone(), first).await?.and_then(|replay| replay.state);
            }
            let changes = self.read(store, place, place).await?;
            // Only in the first format is there no kind of change that a replacement leaves standing.
            let Some((opened, change)) = opened.as_ref().zip(changes.first().filter(|it| it.format == 1))
            else {
                break;
            };
            let skip =
                || Some(Replay::at(place, opened.skip_to(&parse(change)?, place)?, LARGEST_CHECKPOINT));
            let Some(skipped) = self.memory.work_patiently(change.body.len(), skip).await else { continue };
            let replay = self.reach(store, skipped, revision).await?;
            if replay.as_ref().and_then(|replay| replay.state.as_ref()).is_some_and(K::is_whole) {
                return Ok(replay);
            }
        }
        Ok(None)
    }

    /// Reads and applies the changes up to `revision`. `None` if one is missing or does not apply.
    async fn reach(
        &self,
        store: &Store,
        mut replay: Replay<K>,
        revision: i64,
    ) -> Result<Option<Replay<K>>, Problem> {
        while replay.revision < revision {
            let changes = self.read(store, replay.revision + 1, revision).await?;
            changes.iter().try_for_each(check_format::<K>)?;
            let bytes = changes.iter().map(|change| cost(change, replay.spelt)).sum();
            let apply_all = || changes.iter().try_for_each(|change| replay.apply(change));
            if changes.is_empty() || self.memory.work_patiently(bytes, apply_all).await.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(replay))
    }

    async fn read(&self, store: &Store, first: i64, last: i64) -> Result<Vec<Change>, Problem> {
        let page = store.read(K::NAME, &self.id, first..=last).await.map_err(unavailable)?;
        Ok(page.ok_or_else(not_found::<K>)?.changes)
    }

    /// Stores `snapshot` as a checkpoint in the background, if one is due. A failure costs only time at the next load.
    pub(super) fn checkpoint(&self, store: &Store, snapshot: &Arc<Snapshot<K>>) {
        let Some(bytes) = snapshot.footprint.saved.filter(|&bytes| bytes <= LARGEST_CHECKPOINT) else {
            return;
        };
        if snapshot.backlog.load(Ordering::Relaxed) < LEAST_BACKLOG.max(bytes / 2) {
            return;
        }
        snapshot.backlog.store(0, Ordering::Relaxed);
        let (id, memory, store, snapshot) =
            (self.id.clone(), Arc::clone(&self.memory), store.clone(), Arc::clone(snapshot));
        tokio::spawn(async move {
            let _permit = memory.load().await.ok()?;
            let body = memory.work_patiently(bytes, || snapshot.state.save()).await?;
            let state = Change::new(snapshot.revision, snapshot.state.format(), now(), body);
            store.write_checkpoint(K::NAME, &id, state).await.map_err(unavailable).ok()
        });
    }
}

impl<K: Kind> Replay<K> {
    /// Starts at `snapshot`, or else before the first change.
    fn after(snapshot: Option<&Snapshot<K>>) -> Self {
        Self {
            revision: snapshot.map_or(0, |snapshot| snapshot.revision),
            state: snapshot.map(|snapshot| snapshot.state.clone()),
            backlog: snapshot.map_or(0, |snapshot| snapshot.backlog.load(Ordering::Relaxed)),
            spelt: snapshot.map_or(0, |snapshot| snapshot.footprint.spelt),
            is_lenient: false,
        }
    }

    fn at(revision: i64, state: K, backlog: usize) -> Self {
        Self { revision, spelt: state.footprint().spelt, state: Some(state), backlog, is_lenient: false }
    }

    fn apply(&mut self, change: &Change) -> Option<()> {
        self.revision += 1;
        match &mut self.state {
            _ if change.revision != self.revision => return None,
            Some(state) => {
                state.apply(&parse(change)?, change.made_at).ok()?;
                self.backlog += cost(change, self.spelt);
            }
            None => {
                let state = self.state.insert(K::open(&parse(change)?, change.made_at).ok()?);
                if self.is_lenient {
                    state.lift_limits();
                }
            }
        }
        if change.body.len() >= LARGE_CHANGE as usize || self.revision % 100 == 0 {
            self.spelt = self.state.as_ref()?.footprint().spelt;
        }
        Some(())
    }
}

pub(super) fn check_format<K: Kind>(change: &Change) -> Result<(), Problem> {
    if change.format <= FORMAT {
        return Ok(());
    }
    Err(Problem::new(
        Code::NewerFormat,
        format!("This {} was written by a newer version of the server.", K::NAME),
    ))
}

fn parse<T: DeserializeOwned>(change: &Change) -> Option<T> {
    serde_json::from_str(&change.body).ok()
}
