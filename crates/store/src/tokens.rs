//! Tokens that a repeated request may return again, because they have not been used yet.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, query, query_scalar};

use crate::{Store, Unavailable};

/// The tokens that one request issues.
#[derive(Clone, Debug)]
pub struct IssuedTokens {
    /// The secret from which, together with the request's key, the tokens are derived.
    pub nonce: String,
    /// The hash of each token.
    pub digests: Vec<String>,
}

impl IssuedTokens {
    pub(crate) fn inserts(&self, id: &str, key: &str) -> Vec<Query<'static, Any, AnyArguments>> {
        let insert = |digest: &String| {
            let insert = query(
                "INSERT INTO unused_tokens (token_digest, game_id, nonce, request_key) VALUES ($1, $2, $3, $4)",
            );
            insert.bind(digest.as_str()).bind(id).bind(self.nonce.as_str()).bind(key)
        };
        self.digests.iter().map(insert).collect()
    }
}

impl Store {
    /// The nonce of the tokens that the request `key` issued for the game `id`, unless one of them has been used.
    pub async fn token_nonce(&self, id: &str, key: &str) -> Result<Option<String>, Unavailable> {
        let find = query_scalar("SELECT nonce FROM unused_tokens WHERE game_id = $1 AND request_key = $2");
        Ok(self.reading(async |db| find.bind(id).bind(key).fetch_all(db).await).await?.pop())
    }

    /// Whether the token with this `digest` could still be returned again.
    pub async fn is_token_unused(&self, digest: &str) -> Result<bool, Unavailable> {
        let find = query("SELECT game_id FROM unused_tokens WHERE token_digest = $1");
        Ok(!self.reading(async |db| find.bind(digest).fetch_all(db).await).await?.is_empty())
    }

    /// Forgets the nonce of the token with this `digest`, and of those that were issued with it.
    pub async fn mark_token_used(&self, digest: &str) -> Result<(), Unavailable> {
        self.deleting(async |db, _| {
            let forget = query(
                "DELETE FROM unused_tokens WHERE (game_id, request_key) IN \
                 (SELECT game_id, request_key FROM unused_tokens WHERE token_digest = $1)",
            );
            forget.bind(digest).execute(db).await.map(drop)
        })
        .await
    }
}
