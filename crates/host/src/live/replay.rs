//! Rebuilding a state from the store, in a time that depends on the size of the game and not on the length of its log.
//!
//! Replay starts at the latest checkpoint. The first release wrote none, so a long log of its is replayed from one of
//! the last changes that replace the whole game.

use std::sync::atomic::Ordering;

use serde::de::DeserializeOwned;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;
use whodunit_store::{Change, LogSummary};

use super::checkpoint::MAX_CHECKPOINT;
use super::kind::LATEST_FORMAT;
use super::memory::SMALL;
use super::problems::not_found;
use super::{GameKind, LiveGame, Snapshot, unavailable};
use crate::workers::Workers;

/// A shorter change is not worth skipping to.
const LARGE_CHANGE: i64 = 4 << 10;
/// How many large changes before the end a replay starts. Each is tried until one covers all that can be undone.
const SKIPS: [usize; 6] = [12, 24, 48, 100, 250, 502];

/// The time to replay a change to a game of `game_bytes`, expressed as the bytes that could be parsed in that time.
pub(super) fn replay_cost(change: &Change, game_bytes: usize) -> usize {
    change.body.len() + 256 + game_bytes / 256
}

/// A replay in progress.
#[derive(Clone)]
struct Replay<K> {
    revision: i64,
    /// `None` before the first change.
    state: Option<K>,
    /// See [`Snapshot::backlog`].
    backlog: usize,
    /// The size of the game when it was last measured.
    game_bytes: usize,
    /// Whether to call [`GameKind::lift_limits`].
    is_lenient: bool,
}

impl<K: GameKind> LiveGame<K> {
    /// The game at `revision`, or `None` if that has been pruned. `summary` covers the changes after `earlier`.
    pub(super) async fn load(
        &self,
        earlier: Option<&Snapshot<K>>,
        revision: i64,
        mut summary: LogSummary,
    ) -> Result<Option<Snapshot<K>>, Problem> {
        while !summary.is_pruned(revision) {
            let mut replay = None;
            if revision <= summary.last && summary.bytes <= SMALL {
                replay = self.replay_to(Replay::after(earlier), revision).await?;
            }
            if replay.is_none() {
                let _permit = self.context.memory.load_permit().await?;
                replay = Box::pin(self.replay_long_log(Replay::after(earlier), revision)).await?;
            }
            if let Some(Replay { state: Some(state), backlog, .. }) = replay {
                return Ok(Some(Snapshot::new(self, revision, state, backlog)));
            }
            // Entries may have been pruned while they were being read.
            let oldest = self.summarize(1..=1).await?.oldest;
            if std::mem::replace(&mut summary.oldest, oldest) == oldest {
                // The cause is not even logged, since it could name a hidden card.
                tracing::error!(game = self.id, revision, "a stored change is missing or cannot be replayed");
                return Err(Workers::failed());
            }
        }
        Ok(None)
    }

    async fn replay_long_log(
        &self,
        mut start: Replay<K>,
        revision: i64,
    ) -> Result<Option<Replay<K>>, Problem> {
        let checkpoint = self.context.store.read_checkpoint(&self.id, start.revision + 1..=revision).await;
        if let Some(checkpoint) = checkpoint.map_err(unavailable)? {
            check_format::<K>(&checkpoint)?;
            let restore = || Some(Replay::at(checkpoint.revision, K::from_checkpoint(&checkpoint.body)?, 0));
            start = self.context.memory.work_admitted(checkpoint.body.len(), restore).await.unwrap_or(start);
        } else if let Some(replay) = self.replay_from_replacement(&start, revision).await? {
            return Ok(Some(replay));
        }
        match self.replay_to(start, revision).await? {
            None => self.replay_to(Replay { is_lenient: true, ..Replay::after(None) }, revision).await,
            replay => Ok(replay),
        }
    }

    async fn replay_from_replacement(
        &self,
        start: &Replay<K>,
        revision: i64,
    ) -> Result<Option<Replay<K>>, Problem> {
        let first = start.revision.max(1);
        let large = self.context.store.large_changes(&self.id, first + 1..=revision, LARGE_CHANGE).await;
        let large = large.map_err(unavailable)?;
        // A failed attempt wastes all that it has read, so each must stand to save a good part of the log.
        let candidates =
            SKIPS.iter().filter(|&&skip| skip * 3 / 2 <= large.len()).map(|skip| large[skip - 1]);
        let mut opened = None;
        for candidate in candidates.collect::<Vec<_>>() {
            if opened.is_none() {
                opened = self.replay_to(start.clone(), first).await?.and_then(|replay| replay.state);
            }
            let changes = self.read(candidate, candidate).await?;
            // Later formats have changes that outlast a replacement, such as revoking a token.
            let Some((opened, change)) = opened.as_ref().zip(changes.first().filter(|it| it.format == 1))
            else {
                break;
            };
            // The backlog is large enough to make a checkpoint due.
            let skip =
                || Some(Replay::at(candidate, opened.skip_to(&parse(change)?, candidate)?, MAX_CHECKPOINT));
            let Some(skipped) = self.context.memory.work_admitted(change.body.len(), skip).await else {
                continue;
            };
            let replay = self.replay_to(skipped, revision).await?;
            if replay.as_ref().and_then(|replay| replay.state.as_ref()).is_some_and(K::has_full_history) {
                return Ok(replay);
            }
        }
        Ok(None)
    }

    /// Reads and applies the changes up to `revision`. `None` if one is missing or cannot be applied.
    async fn replay_to(&self, mut replay: Replay<K>, revision: i64) -> Result<Option<Replay<K>>, Problem> {
        while replay.revision < revision {
            let changes = self.read(replay.revision + 1, revision).await?;
            changes.iter().try_for_each(check_format::<K>)?;
            let cost = changes.iter().map(|change| replay_cost(change, replay.game_bytes)).sum();
            let apply_all = || changes.iter().try_for_each(|change| replay.apply(change));
            if changes.is_empty() || self.context.memory.work_admitted(cost, apply_all).await.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(replay))
    }

    async fn read(&self, first: i64, last: i64) -> Result<Vec<Change>, Problem> {
        let page = self.context.store.read(K::NAME, &self.id, first..=last).await.map_err(unavailable)?;
        Ok(page.ok_or_else(not_found::<K>)?.changes)
    }
}

impl<K: GameKind> Replay<K> {
    /// Starts at `snapshot`, or else before the first change.
    fn after(snapshot: Option<&Snapshot<K>>) -> Self {
        Self {
            revision: snapshot.map_or(0, |snapshot| snapshot.revision),
            state: snapshot.map(|snapshot| snapshot.state.clone()),
            backlog: snapshot.map_or(0, |snapshot| snapshot.backlog.load(Ordering::Relaxed)),
            game_bytes: snapshot.map_or(0, |snapshot| snapshot.footprint.view),
            is_lenient: false,
        }
    }

    fn at(revision: i64, state: K, backlog: usize) -> Self {
        Self { revision, game_bytes: state.footprint().view, state: Some(state), backlog, is_lenient: false }
    }

    fn apply(&mut self, change: &Change) -> Option<()> {
        self.revision += 1;
        match &mut self.state {
            _ if change.revision != self.revision => return None,
            Some(state) => {
                state.apply(&parse(change)?, change.made_at).ok()?;
                self.backlog += replay_cost(change, self.game_bytes);
            }
            None => {
                let state = self.state.insert(K::open(&parse(change)?, change.made_at).ok()?);
                if self.is_lenient {
                    state.lift_limits();
                }
            }
        }
        if change.body.len() >= LARGE_CHANGE as usize || self.revision % 100 == 0 {
            self.game_bytes = self.state.as_ref()?.footprint().view;
        }
        Some(())
    }
}

pub(super) fn check_format<K: GameKind>(change: &Change) -> Result<(), Problem> {
    if change.format <= LATEST_FORMAT {
        return Ok(());
    }
    Err(Problem::new(Code::NewerFormat, message!("game-newer-format", kind = K::NAME)))
}

fn parse<T: DeserializeOwned>(change: &Change) -> Option<T> {
    serde_json::from_str(&change.body).ok()
}
