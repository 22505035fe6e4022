//! Limits on what is stored.
//!
//! Each game counts its bytes. The `accounts` table sums them for each address and for the whole database, and is
//! updated in the transaction that changes a game, so the limits hold across restarts and servers. Accounts count
//! whole blocks, so that most writes do not touch the rows that all games share.

use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::Store;

/// What a row and its index entries take besides the body. This and [`BLOCK`] are also in the quotas migration.
pub(crate) const ROW_OVERHEAD: i64 = 512;
const BLOCK: i64 = 16 << 10;
const TOTAL_ACCOUNT: &str = "total";

/// The most bytes that games may take. 0 means no limit.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    /// For one game.
    pub game: u64,
    /// For all the games that one address has created.
    pub address: u64,
    /// For all games.
    pub total: u64,
}

impl Default for Quotas {
    fn default() -> Self {
        Self { game: 128 << 20, address: 512 << 20, total: 8 << 30 }
    }
}

impl Quotas {
    pub(crate) const NONE: Self = Self { game: 0, address: 0, total: 0 };

    /// Whether a game of so many `bytes` should lose its oldest history. The rest of its quota is headroom, since
    /// only what lies before a checkpoint can be pruned.
    pub(crate) fn calls_for_pruning(self, bytes: i64) -> bool {
        exceeds(bytes.saturating_mul(8), self.game)
    }
}

/// One of the [`Quotas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    /// [`Quotas::game`].
    Game,
    /// [`Quotas::address`].
    Address,
    /// [`Quotas::total`].
    Total,
}

/// What a game counts against the quotas.
#[derive(Clone, Debug)]
pub(crate) struct Usage {
    pub(crate) bytes: i64,
    /// `None` for a game that was created before there were quotas.
    pub(crate) account: Option<String>,
}

impl Usage {
    /// Locks the game's row until the transaction ends, unless there is no such game.
    pub(crate) async fn lock(db: &mut AnyConnection, id: &str) -> sqlx::Result<Option<Self>> {
        let lock =
            query_as("UPDATE games SET bytes = bytes WHERE id = $1 AND kind <> '' RETURNING bytes, account");
        Ok(lock.bind(id).fetch_all(db).await?.pop().map(|(bytes, account)| Self { bytes, account }))
    }

    /// Sets the size of the game, whose row is locked. See [`Usage::update_accounts`].
    pub(crate) async fn resize(
        &self,
        db: &mut AnyConnection,
        id: &str,
        bytes: i64,
        quotas: Quotas,
    ) -> sqlx::Result<Option<Quota>> {
        query("UPDATE games SET bytes = $2 WHERE id = $1").bind(id).bind(bytes).execute(&mut *db).await?;
        self.update_accounts(db, bytes, quotas).await
    }

    /// Updates the accounts for a game that now takes `bytes`. If that exceeds a quota, the caller must roll back.
    pub(crate) async fn update_accounts(
        &self,
        db: &mut AnyConnection,
        bytes: i64,
        quotas: Quotas,
    ) -> sqlx::Result<Option<Quota>> {
        if exceeds(bytes, quotas.game) {
            return Ok(Some(Quota::Game));
        }
        let added = blocks(bytes) - blocks(self.bytes);
        if added == 0 {
            return Ok(None);
        }
        // Every transaction locks its games first, then the total, then addresses, so none can deadlock.
        let total = add_blocks(db, TOTAL_ACCOUNT, added).await?;
        if let Some(account) = &self.account
            && exceeds(add_blocks(db, account, added).await?, quotas.address)
        {
            return Ok(Some(Quota::Address));
        }
        Ok(exceeds(total, quotas.total).then_some(Quota::Total))
    }
}

/// Returns the account's new size in bytes. An account without games is removed.
async fn add_blocks(db: &mut AnyConnection, account: &str, added: i64) -> sqlx::Result<i64> {
    let add = query_scalar(
        "INSERT INTO accounts (account, blocks) VALUES ($1, $2) \
         ON CONFLICT (account) DO UPDATE SET blocks = accounts.blocks + $2 RETURNING blocks",
    );
    let blocks: i64 = add.bind(account).bind(added).fetch_all(&mut *db).await?.pop().unwrap_or(0);
    if blocks <= 0 && account != TOTAL_ACCOUNT {
        query("DELETE FROM accounts WHERE account = $1").bind(account).execute(db).await?;
    }
    Ok(blocks * BLOCK)
}

fn blocks(bytes: i64) -> i64 {
    (bytes + BLOCK - 1) / BLOCK
}

fn exceeds(bytes: i64, limit: u64) -> bool {
    limit != 0 && u64::try_from(bytes).is_ok_and(|bytes| bytes > limit)
}

/// What a row with a body of so many `bytes` counts.
pub(crate) fn row_size(bytes: usize) -> i64 {
    i64::try_from(bytes).unwrap_or(i64::MAX).saturating_add(ROW_OVERHEAD)
}

impl Store {
    /// The limits that this store enforces.
    pub fn quotas(&self) -> Quotas {
        self.quotas
    }

    /// A random text that all servers on this database share, for hashing addresses into [`Write::account`].
    ///
    /// [`Write::account`]: crate::Write::account
    pub fn address_salt(&self) -> &str {
        &self.address_salt
    }
}
