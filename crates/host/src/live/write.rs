//! Changing a game. The store decides between servers that race, and the loser starts again.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde::Serialize;
use whodunit_format::size::Size;
use whodunit_format::{Code, Problem};
use whodunit_store::{Change, Quota, Write, WriteOutcome};

use super::game::GameLock;
use super::idempotency::IdempotentRequest;
use super::problems::over_quota;
use super::replay::replay_cost;
use super::{GameKind, Games, LiveGame, Rendered, Snapshot, TokenGrant, to_json, unavailable, uncancellable};
use crate::request::{Access, Conditions};
use crate::secret::Digest;
use crate::time::{millis, now};

/// How long a game whose timed change exceeded a quota waits before the next attempt.
const QUOTA_PAUSE: Duration = Duration::from_secs(10);

/// The revision that a request made.
pub(crate) struct Written<K: GameKind> {
    pub(crate) snapshot: Arc<Snapshot<K>>,
    /// Whether the request had been carried out before.
    pub(crate) replayed: bool,
}

/// A revision that is not stored yet.
pub(super) struct Draft<K> {
    state: K,
    change: Change,
    /// See [`Snapshot::backlog`].
    backlog: usize,
    stored_size: usize,
    bypasses_quotas: bool,
    account: Option<String>,
}

impl<K: GameKind> Draft<K> {
    pub(super) fn first(opening: &K::Opening, account: String) -> Result<Self, Problem> {
        let made_at = now();
        let state = K::open(opening, made_at)?;
        let change = Change { revision: 1, format: state.format(), made_at, body: to_json(opening) };
        let stored_size = state.stored_size(None, &change.body);
        Ok(Self { state, change, backlog: 0, stored_size, bypasses_quotas: false, account: Some(account) })
    }

    fn after(current: &Snapshot<K>, change: &K::Change) -> Result<Self, Problem> {
        let (mut state, made_at, bypasses_quotas) =
            (current.state.clone(), now(), current.state.bypasses_quotas(change));
        state.apply(change, made_at)?;
        let change =
            Change { revision: current.revision + 1, format: state.format(), made_at, body: to_json(change) };
        let backlog = current.backlog.load(Ordering::Relaxed) + replay_cost(&change, current.footprint.view);
        let stored_size = state.stored_size(Some(&current.state), &change.body);
        Ok(Self { state, change, backlog, stored_size, bypasses_quotas, account: None })
    }
}

pub(super) enum Commit<K: GameKind> {
    Stored(Arc<Snapshot<K>>),
    /// Another write came first.
    Conflict,
    OverQuota(Quota),
}

impl<K: GameKind> Games<K> {
    /// Makes the change that `decide` chooses for the holder of a token, and returns their view.
    pub(crate) async fn write_and_render(
        &self,
        access: &Access,
        conditions: &Conditions,
        request: &(impl Serialize + Sync),
        decide: impl Fn(&K, K::Role) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Rendered, Problem> {
        let Written { snapshot, replayed } = self.write_as(access, conditions, request, decide).await?;
        let rendered = snapshot.acknowledge(snapshot.authorize(&access.token)?, access.extras).await;
        Ok(Rendered { replayed, ..rendered })
    }

    /// Makes the change that `decide` chooses for the holder of a token.
    pub(crate) async fn write_as(
        &self,
        access: &Access,
        conditions: &Conditions,
        request: &(impl Serialize + Sync),
        decide: impl Fn(&K, K::Role) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Written<K>, Problem> {
        let live = self.open(access).await?;
        let size = Size::of_document(request);
        let _reserved = self.memory.try_reserve(size.memory)?;
        let key = conditions.idempotency_key.as_ref();
        let hash_request = || key.map(|key| IdempotentRequest::new(&access.token, key, request));
        let request = self.memory.work_admitted(size.spelt, hash_request).await;
        let written = self.write_once(&live, request, size.spelt, |current| {
            match decide(&current.state, current.authorize(&access.token)?) {
                Err(refusal) if refusal.is(Code::Forbidden) => Err(refusal),
                decided => conditions.check_revision(current.revision).and(decided),
            }
        });
        let written = written.await?;
        // Only a token of this game can have stored the key, so a repeat only has to check that it is not revoked.
        if written.replayed {
            live.require_unrevoked(&Digest::of_token(&access.token)).await?;
        }
        Ok(written)
    }

    /// Makes the change that `decide` chooses, which issues the token of `grant`, and returns the caller's token too.
    pub(crate) async fn write_granting(
        &self,
        id: &str,
        grant: TokenGrant,
        decide: impl Fn(&Snapshot<K>) -> Result<K::Change, Problem> + Sync,
    ) -> Result<(Written<K>, String), Problem> {
        let live = self.get(id)?;
        let written = self.write_once(&live, grant.request.clone(), 0, decide).await?;
        let token = if written.replayed { live.repeat_token(&grant).await? } else { grant.token };
        Ok((written, token))
    }

    /// Makes the change that `decide` chooses, on the server's own behalf.
    pub(crate) async fn write(
        &self,
        live: &Arc<LiveGame<K>>,
        decide: impl Fn(&Snapshot<K>) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Written<K>, Problem> {
        self.write_once(live, None, 0, decide).await
    }

    /// Makes the change that `decide` chooses for the current revision, unless `request`, which has so many `bytes`,
    /// has been carried out already.
    async fn write_once(
        &self,
        live: &Arc<LiveGame<K>>,
        request: Option<IdempotentRequest>,
        bytes: usize,
        decide: impl Fn(&Snapshot<K>) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Written<K>, Problem> {
        let mut has_compacted = false;
        loop {
            let (current, lock) = live.lock_current().await?;
            if let Some(request) = &request
                && let Some(revision) = request.find_revision(&self.store, &live.id).await?
            {
                drop(lock);
                // If that revision has been pruned, the current one is the best answer that is left.
                let snapshot = live.at(revision, None).await?.unwrap_or(current);
                return Ok(Written { snapshot, replayed: true });
            }
            let draft = || Draft::after(&current, &decide(&current)?);
            let draft = self.memory.work(bytes.max(current.footprint.view), draft).await?;
            match self.commit(live, lock, draft, request.clone()).await? {
                Commit::Stored(snapshot) => return Ok(Written { snapshot, replayed: false }),
                Commit::Conflict => {}
                Commit::OverQuota(Quota::Game) if !has_compacted => {
                    uncancellable(current.compact()).await?;
                    has_compacted = true;
                }
                Commit::OverQuota(quota) => {
                    if current.state.due_at().is_some_and(|due| due <= now()) {
                        self.store
                            .postpone(&live.id, now() + millis(QUOTA_PAUSE))
                            .await
                            .map_err(unavailable)?;
                    }
                    return Err(over_quota(quota, self.store.quotas()));
                }
            }
        }
    }

    /// Stores a revision and publishes it to the streams. Both happen even if the caller disconnects.
    pub(super) async fn commit(
        &self,
        live: &Arc<LiveGame<K>>,
        lock: GameLock,
        draft: Draft<K>,
        request: Option<IdempotentRequest>,
    ) -> Result<Commit<K>, Problem> {
        let (games, live) = (self.clone(), Arc::clone(live));
        uncancellable(async move {
            let _reserved = games.memory.reserve(2 * draft.change.body.len());
            let write = Write {
                size: draft.stored_size,
                bypasses_quotas: draft.bypasses_quotas,
                account: draft.account.as_deref(),
                request: request.as_ref().map(IdempotentRequest::as_stored),
                join_code: draft.state.join_code(),
                due_at: draft.state.due_at(),
                ..Write::new(K::NAME, &live.id, &draft.change)
            };
            let outcome = games.store.write(write).await.inspect_err(|_| games.uptime.interrupt());
            let needs_pruning = match outcome.map_err(|error| live.write_failed(error))? {
                WriteOutcome::Stored { needs_pruning } => needs_pruning,
                WriteOutcome::Conflict => return Ok(Commit::Conflict),
                WriteOutcome::OverQuota(quota) => return Ok(Commit::OverQuota(quota)),
            };
            let snapshot = Snapshot::new(&live, draft.change.revision, draft.state, draft.backlog);
            let snapshot = live.publish(snapshot, &lock);
            K::on_stored(&games, &live, &snapshot);
            if needs_pruning {
                snapshot.prune_in_background(lock);
            }
            Ok(Commit::Stored(snapshot))
        })
        .await
    }
}
