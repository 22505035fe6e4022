//! Requests that can be repeated safely, including those that issue a token.
//!
//! A client whose response was lost needs its token again. But the key that it sends is not guarded as a token is, so
//! it must not unlock the game for ever. The token is therefore derived from the key and a random nonce, and the
//! nonce is deleted when the token is first used.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;
use whodunit_store::{IdempotencyKey, IssuedTokens, Store};

use super::{GameKind, LiveGame, to_json, unavailable};
use crate::secret::{Digest, derived_token, new_token};

const RETRY_PAUSE: Duration = Duration::from_millis(500);

/// A request that has an idempotency key.
#[derive(Clone)]
pub(crate) struct IdempotentRequest {
    key: Digest,
    digest: Digest,
    tokens: Option<IssuedTokens>,
}

impl IdempotentRequest {
    /// Each `sender` has their own keys, so nobody can find out what another has sent.
    pub(super) fn new(sender: &str, key: &str, request: &impl Serialize) -> Self {
        let digest = Digest::of(&["request", &to_json(request)]);
        Self { key: Digest::of(&["key", sender, key]), digest, tokens: None }
    }

    pub(super) fn as_stored(&self) -> IdempotencyKey<'_> {
        IdempotencyKey { key: self.key.as_str(), digest: self.digest.as_str(), tokens: self.tokens.as_ref() }
    }

    /// The revision of the game `id` that this request made, if it has been carried out already.
    pub(super) async fn find_revision(&self, store: &Store, id: &str) -> Result<Option<i64>, Problem> {
        match store.find_request(id, self.key.as_str()).await.map_err(unavailable)? {
            Some(stored) if stored.digest != self.digest.as_str() => {
                Err(Problem::new(Code::IdempotencyKeyReused, message!("idempotency-key-reused")))
            }
            stored => Ok(stored.map(|stored| stored.revision)),
        }
    }
}

/// A new token, and the request that asks for it.
pub(crate) struct TokenGrant {
    /// The token that is issued, unless the request is a repeat.
    pub(crate) token: String,
    key: String,
    pub(super) request: Option<IdempotentRequest>,
}

impl TokenGrant {
    /// The sender has no token yet, so all senders of one `scope` share their keys.
    pub(crate) fn new(scope: &str, key: Option<&str>, request: &impl Serialize) -> Self {
        let request = key.map(|key| IdempotentRequest::new(scope, key, request));
        let (nonce, key) = (new_token(), key.unwrap_or_default().to_owned());
        let token = token_from(&nonce, &key);
        let tokens =
            Some(IssuedTokens { nonce, digests: vec![Digest::of_token(&token).as_str().to_owned()] });
        Self { token, key, request: request.map(|request| IdempotentRequest { tokens, ..request }) }
    }

    /// Adds another token that the response has. Using either of them ends the repeats.
    pub(crate) fn also_issue(&mut self, token: &Digest) {
        if let Some(IdempotentRequest { tokens: Some(tokens), .. }) = &mut self.request {
            tokens.digests.push(token.as_str().to_owned());
        }
    }
}

fn token_from(nonce: &str, key: &str) -> String {
    derived_token(&["grant", nonce, key])
}

impl<K: GameKind> LiveGame<K> {
    /// The token that the first of these requests got, unless it has been used or revoked.
    pub(super) async fn repeat_token(self: &Arc<Self>, grant: &TokenGrant) -> Result<String, Problem> {
        let used = || Problem::new(Code::TokenAlreadyUsed, message!("token-already-used"));
        let request = grant.request.as_ref().ok_or_else(used)?;
        let nonce =
            self.context.store.token_nonce(&self.id, request.key.as_str()).await.map_err(unavailable)?;
        let token = token_from(&nonce.ok_or_else(used)?, &grant.key);
        self.current().await?.authorize(&token)?;
        if self.used_tokens().contains(&Digest::of_token(&token)) { Err(used()) } else { Ok(token) }
    }

    /// Makes sure that no repeated request returns `token` from now on.
    pub(super) async fn record_token_use(&self, token: &str) -> Result<(), Problem> {
        let (store, token) = (&self.context.store, Digest::of_token(token));
        if self.used_tokens().contains(&token) {
            return Ok(());
        }
        let is_first_use = store.is_token_unused(token.as_str()).await.map_err(unavailable)?;
        if is_first_use && store.mark_token_used(token.as_str()).await.is_err() {
            // Reading must work while the database cannot be written.
            let (store, token) = (store.clone(), token.clone());
            self.context.spawn(async move {
                while store.mark_token_used(token.as_str()).await.is_err() {
                    tokio::time::sleep(RETRY_PAUSE).await;
                }
            });
        }
        // Only real tokens are remembered, so that nobody can make the set grow.
        if is_first_use || self.newest().is_some_and(|newest| newest.state.role(&token).is_some()) {
            self.used_tokens().insert(token);
        }
        Ok(())
    }
}
