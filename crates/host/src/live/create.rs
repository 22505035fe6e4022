//! Creating a game, at most once for each idempotency key.

use std::borrow::Borrow;
use std::net::IpAddr;
use std::sync::Arc;

use serde::Serialize;
use whodunit_format::Problem;
use whodunit_format::size::Size;

use super::idempotency::IdempotentRequest;
use super::problems::{not_found, over_quota};
use super::write::{Commit, Draft};
use super::{GameKind, Games, Snapshot, TokenGrant, Written, unavailable};
use crate::rate::subscriber;
use crate::request::Creator;
use crate::secret::{Digest, SECRET_KEY_CHARS, new_id};

/// The hexadecimal digits that are stored of an address's hash. There are so few IPv4 addresses that a whole hash
/// could be reversed by trying them all; this much of it fits thousands.
const ACCOUNT_DIGITS: usize = 5;

/// A request for a new game.
pub(crate) struct Creation {
    pub(crate) grant: TokenGrant,
    address: IpAddr,
    bytes: usize,
}

impl Creation {
    /// A key that is too short to be a secret is ignored, as the first release ignored every key.
    pub(crate) fn new<K: GameKind>(creator: &Creator, request: &impl Serialize) -> Self {
        let key = creator.idempotency_key.as_deref().filter(|key| key.len() >= SECRET_KEY_CHARS);
        let grant = TokenGrant::new(K::NAME, key, request);
        Self { grant, address: creator.address, bytes: Size::of_document(request).spelt }
    }
}

impl<K: GameKind> Games<K> {
    /// Stores a new game, unless `creation` is a repeat, and returns its creator's token too.
    /// `opening` is called again if its join code is taken.
    pub(crate) async fn create(
        &self,
        creation: &Creation,
        opening: impl Fn() -> Result<K::Opening, Problem> + Sync,
    ) -> Result<(Written<K>, String), Problem> {
        let Creation { ref grant, address, bytes } = *creation;
        loop {
            if let Some(repeated) = self.find_created(grant).await? {
                return Ok(repeated);
            }
            let stored =
                self.store_opening(&new_id(), &opening, bytes, address, grant.request.clone()).await?;
            if let Some(snapshot) = stored {
                return Ok((Written { snapshot, replayed: false }, grant.token.clone()));
            }
        }
    }

    /// Stores a new game as `id`, unless that exists. `false` means that it does not, and its join code is taken.
    pub(crate) async fn create_as(
        &self,
        id: &str,
        opening: &K::Opening,
        address: IpAddr,
    ) -> Result<bool, Problem> {
        let is_stored = self.store_opening(id, || Ok(opening), 0, address, None).await?.is_some();
        Ok(is_stored || self.store.read(K::NAME, id, 1..=1).await.map_err(unavailable)?.is_some())
    }

    async fn store_opening<O: Borrow<K::Opening>>(
        &self,
        id: &str,
        opening: impl Fn() -> Result<O, Problem> + Send,
        bytes: usize,
        address: IpAddr,
        request: Option<IdempotentRequest>,
    ) -> Result<Option<Arc<Snapshot<K>>>, Problem> {
        let account = self.account_of(address);
        let draft = self.memory.work(bytes, move || Draft::first(opening()?.borrow(), account)).await?;
        let live = self.get(id)?;
        match self.commit(&live, live.lock().await, draft, request).await? {
            Commit::Stored(snapshot) => Ok(Some(snapshot)),
            Commit::Conflict => Ok(None),
            Commit::OverQuota(quota) => Err(over_quota(quota, self.store.quotas())),
        }
    }

    fn account_of(&self, address: IpAddr) -> String {
        let hash = Digest::of(&["address", self.store.address_salt(), &subscriber(address).to_string()]);
        hash.as_str()[..ACCOUNT_DIGITS].to_owned()
    }

    async fn find_created(&self, grant: &TokenGrant) -> Result<Option<(Written<K>, String)>, Problem> {
        let Some(request) = &grant.request else { return Ok(None) };
        let Some(id) = self.store.find_by_creation(request.as_stored().key).await.map_err(unavailable)?
        else {
            return Ok(None);
        };
        let Some(revision) = request.find_revision(&self.store, &id).await? else { return Ok(None) };
        let live = self.get(&id)?;
        let token = live.repeat_token(grant).await?;
        let snapshot = live.at(revision, None).await?.ok_or_else(not_found::<K>)?;
        Ok(Some((Written { snapshot, replayed: true }, token)))
    }
}
