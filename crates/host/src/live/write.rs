//! Changing and deleting a game. The store decides between racing hosts, and the loser starts over.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde::Serialize;
use whodunit_format::size::Size;
use whodunit_format::{Code, Problem};
use whodunit_store::{Change, Store, Write};

use super::game::Turn;
use super::replay::{check_format, cost};
use super::{Games, Kind, Live, Snapshot, to_json, to_the_end, unavailable};
use crate::secret::Digest;
use crate::time::now;
use crate::{Access, Conditions, Rendered};

/// A request that has an idempotency key.
#[derive(Clone)]
pub(crate) struct Keyed {
    pub(super) key: Digest,
    digest: Digest,
}

impl Keyed {
    /// Each `sender` has keys of their own, so nobody can probe what another has sent.
    pub(crate) fn new(sender: &str, key: &str, request: &impl Serialize) -> Self {
        Self { key: Digest::of(&["key", sender, key]), digest: Digest::of(&["request", &to_json(request)]) }
    }

    /// The revision of the game `id` that this request made, if it was made before.
    pub(super) async fn revision_made(&self, store: &Store, id: &str) -> Result<Option<i64>, Problem> {
        match store.receipt(id, self.key.as_str()).await.map_err(unavailable)? {
            Some(receipt) if receipt.digest != self.digest.as_str() => {
                let detail = "This Idempotency-Key was used for another request. Give each change a new one.";
                Err(Problem::new(Code::IdempotencyKeyReused, detail))
            }
            receipt => Ok(receipt.map(|receipt| receipt.revision)),
        }
    }
}

/// The revision that a request made.
pub(crate) struct Written<K: Kind> {
    pub(crate) snapshot: Arc<Snapshot<K>>,
    pub(crate) replayed: bool,
}

impl<K: Kind> Games<K> {
    /// Makes the change that `decide` finds for the holder of a token, and answers with their view.
    pub(crate) async fn write_as(
        &self,
        access: &Access,
        conditions: &Conditions,
        request: &(impl Serialize + Sync),
        decide: impl Fn(&K, K::Role) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Rendered, Problem> {
        let Written { snapshot, replayed } = self.write_for(access, conditions, request, decide).await?;
        let answer =
            snapshot.acknowledge(&self.workers, snapshot.authorize(&access.token)?, access.extras).await;
        Ok(Rendered { replayed, ..answer })
    }

    /// Like [`Games::write_as`], for an answer that is more or less than the view.
    pub(crate) async fn write_for(
        &self,
        access: &Access,
        conditions: &Conditions,
        request: &(impl Serialize + Sync),
        decide: impl Fn(&K, K::Role) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Written<K>, Problem> {
        let live = self.registry.get(&access.id)?;
        let size = Size::of_document(request);
        let _held = self.memory.hold(size.memory)?;
        // Only a token of this game can have stored a key, so a replay needs no check but that it is still good.
        let keyed = || conditions.idempotency_key.as_ref().map(|key| Keyed::new(&access.token, key, request));
        let keyed = self.memory.work_patiently(size.spelt, keyed).await;
        let written = self.write_large(&live, keyed, size.spelt, |current| {
            match decide(&current.state, current.authorize(&access.token)?) {
                Err(refusal) if refusal.is(Code::Forbidden) => Err(refusal),
                decided => conditions.check_revision(current.revision).and(decided),
            }
        });
        let written = written.await?;
        if written.replayed {
            live.require_unrevoked(&self.store, &Digest::of_token(&access.token)).await?;
        }
        Ok(written)
    }

    /// Makes the change that `decide` finds for the current revision, unless the request was made before.
    pub(crate) async fn write(
        &self,
        live: &Arc<Live<K>>,
        keyed: Option<Keyed>,
        decide: impl Fn(&Snapshot<K>) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Written<K>, Problem> {
        self.write_large(live, keyed, 0, decide).await
    }

    /// Like [`Games::write`], for a request of so many `bytes`.
    async fn write_large(
        &self,
        live: &Arc<Live<K>>,
        keyed: Option<Keyed>,
        bytes: usize,
        decide: impl Fn(&Snapshot<K>) -> Result<K::Change, Problem> + Sync,
    ) -> Result<Written<K>, Problem> {
        let store = &self.store;
        loop {
            let (current, turn) = live.hold_current(store).await?;
            if let Some(keyed) = &keyed
                && let Some(revision) = keyed.revision_made(store, &live.id).await?
            {
                drop(turn);
                return Ok(Written { snapshot: live.at(store, revision, None).await?, replayed: true });
            }
            let advance = || {
                let (change, time) = (decide(&current)?, now());
                let mut state = current.state.clone();
                state.apply(&change, time)?;
                Ok((Change::new(current.revision + 1, state.format(), time, to_json(&change)), state))
            };
            let (change, state) = live.memory.work(bytes.max(current.footprint.spelt), advance).await?;
            let backlog = current.backlog.load(Ordering::Relaxed) + cost(&change, current.footprint.spelt);
            if let Some(snapshot) = self.commit(live, turn, state, change, backlog, keyed.clone()).await? {
                return Ok(Written { snapshot, replayed: false });
            }
        }
    }

    /// Stores a change and tells the listeners, unless another host was first. A caller who hangs up does not
    /// come between the two.
    pub(super) async fn commit(
        &self,
        live: &Arc<Live<K>>,
        turn: Turn,
        state: K,
        change: Change,
        backlog: usize,
        keyed: Option<Keyed>,
    ) -> Result<Option<Arc<Snapshot<K>>>, Problem> {
        let (games, live) = (self.clone(), Arc::clone(live));
        to_the_end(async move {
            let _held = live.memory.charge(2 * change.body.len());
            let mut write = Write::new(K::NAME, &live.id, &change);
            write.request = keyed.as_ref().map(|keyed| (keyed.key.as_str(), keyed.digest.as_str()));
            (write.join_code, write.due_at) = (state.join_code(), state.due_at());
            let stored = games.store.write(write).await.inspect_err(|_| games.uptime.interrupt());
            if !stored.map_err(|error| live.doubt(unavailable(error)))? {
                return Ok(None);
            }
            let snapshot = Snapshot::new(&live, change.revision, state, backlog);
            let snapshot = live.publish(&games.store, snapshot, &turn);
            K::on_stored(&games, &live, &snapshot);
            Ok(Some(snapshot))
        })
        .await
    }

    /// Deletes a game, if `permit` lets the caller.
    pub(crate) async fn delete(
        &self,
        access: &Access,
        conditions: &Conditions,
        permit: impl Fn(K::Role) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        loop {
            let (store, live) = (self.store.clone(), self.registry.get(&access.id)?);
            let (revision, turn) = match live.revision_for_maker(&store, &access.token).await? {
                Some(revision) => (revision, None),
                None => {
                    let (current, turn) = live.hold_current(&store).await?;
                    permit(current.authorize(&access.token)?)?;
                    (current.revision, Some(turn))
                }
            };
            conditions.check_revision(revision)?;
            let deleted = to_the_end(async move {
                let deleted = store.delete(&live.id, revision).await;
                let deleted = deleted.map_err(|error| live.doubt(unavailable(error)))?;
                match turn {
                    _ if !deleted => {}
                    Some(turn) => live.mark_deleted(&turn),
                    // A load that is under way has the turn until it finds the game gone.
                    None => drop(tokio::spawn(async move { live.mark_deleted(&live.take_turn().await) })),
                }
                Ok(deleted)
            });
            if deleted.await? {
                return Ok(());
            }
        }
    }
}

impl<K: Kind> Live<K> {
    /// The newest revision of a game that is not in memory, if `token` may delete it whatever its history.
    async fn revision_for_maker(&self, store: &Store, token: &str) -> Result<Option<i64>, Problem> {
        if self.newest().is_some() {
            return Ok(None);
        }
        let Some(page) = store.read(K::NAME, &self.id, 1..=1).await.map_err(unavailable)? else {
            return Ok(None);
        };
        page.changes.iter().try_for_each(check_format::<K>)?;
        let is_maker =
            page.changes.iter().any(|opening| K::is_made_by(&opening.body, &Digest::of_token(token)));
        Ok(is_maker.then_some(page.newest))
    }

    /// A write that failed may have been stored all the same.
    fn doubt(&self, failure: Problem) -> Problem {
        self.in_doubt.store(true, Ordering::Relaxed);
        failure
    }
}
