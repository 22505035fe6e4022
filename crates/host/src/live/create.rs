//! Making a game, at most once for an idempotency key.

use std::borrow::Borrow;
use std::sync::Arc;

use serde::Serialize;
use whodunit_format::Problem;
use whodunit_format::size::Size;
use whodunit_store::Change;

use super::{Games, Keyed, Kind, Snapshot, Written, to_json, unavailable};
use crate::secret::{SECRET_KEY_CHARS, derived_token, new_id, new_token};
use crate::time::now;

/// A request for a new game, and the token that its maker gets.
pub(crate) struct Creation {
    pub(crate) token: String,
    keyed: Option<Keyed>,
    bytes: usize,
}

impl Creation {
    /// A key that is too short to be a secret is passed over: the first release took any, and ignored it.
    pub(crate) fn of<K: Kind>(key: Option<&str>, request: &impl Serialize) -> Self {
        let key = key.filter(|key| key.len() >= SECRET_KEY_CHARS);
        Self {
            token: key.map_or_else(new_token, |key| derived_token(&["create", K::NAME, key])),
            keyed: key.map(|key| Keyed::new(K::NAME, key, request)),
            bytes: Size::of_document(request).spelt,
        }
    }
}

impl<K: Kind> Games<K> {
    /// Stores a new game, unless `creation` was made before. `opening` is asked again if its join code is taken.
    pub(crate) async fn create(
        &self,
        creation: &Creation,
        opening: impl Fn() -> Result<K::Opening, Problem> + Sync,
    ) -> Result<Written<K>, Problem> {
        loop {
            if let Some(snapshot) = self.created_before(creation).await? {
                return Ok(Written { snapshot, replayed: true });
            }
            let stored =
                self.store_opening(&new_id(), &opening, creation.bytes, creation.keyed.clone()).await?;
            if let Some(snapshot) = stored {
                return Ok(Written { snapshot, replayed: false });
            }
        }
    }

    /// Stores a new game as `id`, unless there is one. `false` means that there is none, and its join code is taken.
    pub(crate) async fn create_as(&self, id: &str, opening: &K::Opening) -> Result<bool, Problem> {
        let is_stored = self.store_opening(id, || Ok(opening), 0, None).await?.is_some();
        Ok(is_stored || self.store.read(K::NAME, id, 1..=1).await.map_err(unavailable)?.is_some())
    }

    async fn store_opening<O: Borrow<K::Opening>>(
        &self,
        id: &str,
        opening: impl Fn() -> Result<O, Problem> + Send,
        bytes: usize,
        keyed: Option<Keyed>,
    ) -> Result<Option<Arc<Snapshot<K>>>, Problem> {
        let open = move || {
            let (opening, time) = (opening()?, now());
            let state = K::open(opening.borrow(), time)?;
            Ok((Change::new(1, state.format(), time, to_json(opening.borrow())), state))
        };
        let (change, state) = self.memory.work(bytes, open).await?;
        let live = self.registry.get(id)?;
        self.commit(&live, live.take_turn().await, state, change, 0, keyed).await
    }

    async fn created_before(&self, creation: &Creation) -> Result<Option<Arc<Snapshot<K>>>, Problem> {
        let (store, Some(keyed)) = (&self.store, &creation.keyed) else { return Ok(None) };
        let Some(id) = store.find_by_creation(keyed.key.as_str()).await.map_err(unavailable)? else {
            return Ok(None);
        };
        let Some(revision) = keyed.revision_made(store, &id).await? else { return Ok(None) };
        let live = self.registry.get(&id)?;
        live.current(store).await?.authorize(&creation.token)?;
        live.at(store, revision, None).await.map(Some)
    }
}
