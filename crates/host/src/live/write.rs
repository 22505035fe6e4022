//! Changing and deleting a game. The store decides between racing hosts, and the loser starts over.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde::Serialize;
use whodunit_api::{Code, Problem};
use whodunit_store::{Change, Store, Write};

use super::game::Turn;
use super::{Kind, Live, Snapshot, to_json, to_the_end, unavailable};
use crate::host::now;
use crate::secret::Digest;
use crate::{Access, Conditions, Host, Rendered};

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
                Err(Problem::of(Code::IdempotencyKeyReused, detail))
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

impl Host {
    /// Makes the change that `decide` finds for the holder of a token, and answers with their view.
    pub(crate) async fn write_as<K: Kind>(
        &self,
        access: &Access,
        conditions: &Conditions,
        request: &(impl Serialize + Sync),
        decide: impl Fn(&K, K::Role) -> Result<K::Change, Problem>,
    ) -> Result<Rendered, Problem> {
        let Written { snapshot, replayed } = self.write_for(access, conditions, request, decide).await?;
        let answer =
            snapshot.acknowledge(&self.0.workers, snapshot.authorize(&access.token)?, access.extras).await;
        Ok(Rendered { replayed, ..answer })
    }

    /// Like [`Host::write_as`], for an answer that is more or less than the view.
    pub(crate) async fn write_for<K: Kind>(
        &self,
        access: &Access,
        conditions: &Conditions,
        request: &(impl Serialize + Sync),
        decide: impl Fn(&K, K::Role) -> Result<K::Change, Problem>,
    ) -> Result<Written<K>, Problem> {
        let live = K::registry(self).get(&access.id)?;
        // Only a token of this game can have stored a key, so a replay needs no check but that it is still good.
        let keyed = conditions.idempotency_key.as_ref().map(|key| Keyed::new(&access.token, key, request));
        let written = self.write(&live, keyed, |current| {
            match decide(&current.state, current.authorize(&access.token)?) {
                Err(refusal) if refusal.is(Code::Forbidden) => Err(refusal),
                decided => conditions.check_revision(current.revision).and(decided),
            }
        });
        let written = written.await?;
        live.require_unrevoked(&Digest::of_token(&access.token)).map(|()| written)
    }

    /// Makes the change that `decide` finds for the current revision, unless the request was made before.
    pub(crate) async fn write<K: Kind>(
        &self,
        live: &Arc<Live<K>>,
        keyed: Option<Keyed>,
        decide: impl Fn(&Snapshot<K>) -> Result<K::Change, Problem>,
    ) -> Result<Written<K>, Problem> {
        let store = &self.0.store;
        loop {
            let (current, turn) = live.hold_current(store).await?;
            if let Some(keyed) = &keyed
                && let Some(revision) = keyed.revision_made(store, &live.id).await?
            {
                drop(turn);
                return Ok(Written { snapshot: live.at(store, revision, None).await?, replayed: true });
            }
            let (change, time) = (decide(&current)?, now());
            let mut state = current.state.clone();
            state.apply(&change, time)?;
            let change = Change::new(current.revision + 1, state.format(), time, to_json(&change));
            if let Some(snapshot) = self.commit(live, turn, state, change, keyed.clone()).await? {
                return Ok(Written { snapshot, replayed: false });
            }
        }
    }

    /// Stores a change and tells the listeners, unless another host was first. A caller who hangs up does not
    /// come between the two.
    pub(super) async fn commit<K: Kind>(
        &self,
        live: &Arc<Live<K>>,
        turn: Turn,
        state: K,
        change: Change,
        keyed: Option<Keyed>,
    ) -> Result<Option<Arc<Snapshot<K>>>, Problem> {
        let (host, live) = (self.clone(), Arc::clone(live));
        to_the_end(async move {
            let mut write = Write::new(K::NAME, &live.id, &change);
            write.request = keyed.as_ref().map(|keyed| (keyed.key.as_str(), keyed.digest.as_str()));
            (write.join_code, write.due_at) = (state.join_code(), state.due_at());
            let stored = host.0.store.write(write).await.inspect_err(|_| host.0.uptime.interrupt());
            if !stored.map_err(|error| live.doubt(unavailable(error)))? {
                return Ok(None);
            }
            let snapshot = live.publish(Snapshot::new(&live.id, change.revision, state), &turn);
            K::on_stored(&host, &live, &snapshot);
            Ok(Some(snapshot))
        })
        .await
    }

    /// Deletes a game, if `permit` lets the caller.
    pub(crate) async fn delete<K: Kind>(
        &self,
        access: &Access,
        conditions: &Conditions,
        permit: impl Fn(K::Role) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        loop {
            let (store, live) = (self.0.store.clone(), K::registry(self).get(&access.id)?);
            let (current, turn) = live.hold_current(&store).await?;
            permit(current.authorize(&access.token)?)?;
            conditions.check_revision(current.revision)?;
            let deleted = to_the_end(async move {
                let deleted = store.delete(&live.id, current.revision).await;
                Ok(deleted.map_err(|error| live.doubt(unavailable(error)))?.then(|| live.mark_deleted(&turn)))
            });
            if deleted.await?.is_some() {
                return Ok(());
            }
        }
    }
}

impl<K: Kind> Live<K> {
    /// A write that failed may have been stored all the same.
    fn doubt(&self, failure: Problem) -> Problem {
        self.in_doubt.store(true, Ordering::Relaxed);
        failure
    }
}
