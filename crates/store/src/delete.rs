//! Deleting games, however long their logs and however full the disk.
//!
//! One small write turns a game into a tombstone: its `kind` is empty, so that no query finds it, and its
//! `changed_at` is -1, so that the sweep does. The sweep then deletes its rows in batches, and resumes after a restart.

use std::collections::BTreeMap;

use sqlx::any::AnyArguments;
use sqlx::query::QueryAs;
use sqlx::{Any, AnyConnection, Connection, Executor, query, query_as, query_scalar};

use crate::quota::Usage;
use crate::{Quotas, Store, Unavailable};

/// The batches that a deletion waits for. They are enough for any ordinary game.
const IMMEDIATE_BATCHES: usize = 8;

/// The statement that turns the games that meet a condition into tombstones.
macro_rules! tombstones_where {
    ($condition:literal) => {
        query_as(concat!(
            "UPDATE games SET kind = '', changed_at = -1, join_code = NULL, due_at = NULL, creation_key = NULL \
             WHERE kind <> '' AND ",
            $condition,
            " RETURNING id, bytes, account"
        ))
    };
}

/// For a table with bodies: the query that lists the first rows of tombstones, and the one that deletes a game's rows.
macro_rules! sweep_queries {
    ($table:literal) => {
        (
            concat!(
                "SELECT game_id, revision, CAST(octet_length(body) AS BIGINT) FROM ",
                $table,
                " WHERE game_id IN (SELECT id FROM games WHERE changed_at = -1 AND kind = '') \
                 ORDER BY game_id, revision LIMIT $1"
            ),
            concat!("DELETE FROM ", $table, " WHERE game_id = $1 AND revision <= $2"),
        )
    };
}

/// How much one transaction may delete.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    pub(crate) rows: i64,
    vacuum: &'static str,
}

impl Batch {
    const NORMAL: Self = Self { rows: 500, vacuum: "PRAGMA incremental_vacuum(1024)" };
    /// Small enough to be written into the disk reserve.
    const ON_FULL_DISK: Self = Self { rows: 4, vacuum: "PRAGMA incremental_vacuum(12)" };
    const BYTES: i64 = 4 << 20;

    /// The first of `rows`, each given with its size, up to the one that fills a batch.
    pub(crate) fn first_rows<T>(rows: impl IntoIterator<Item = (T, i64)>) -> Vec<T> {
        let mut bytes = 0;
        let fits = |(row, size)| {
            let has_room = bytes < Self::BYTES;
            bytes += size;
            has_room.then_some(row)
        };
        rows.into_iter().map_while(fits).collect()
    }
}

impl Store {
    /// Deletes a game if it is still at `revision`, and returns whether it was.
    /// The rest of a very long log is left to [`Store::sweep`].
    pub async fn delete(&self, id: &str, revision: i64) -> Result<bool, Unavailable> {
        let deleted = self.deleting(async |db, _| {
            self.make_tombstones(db, tombstones_where!("id = $1 AND revision = $2").bind(id).bind(revision))
                .await
        });
        let deleted = deleted.await?;
        self.sweep_after(&deleted).await;
        Ok(!deleted.is_empty())
    }

    /// Deletes some of the games that last changed before `time`, and returns their ids. Call it until there are none.
    pub async fn delete_idle(&self, time: i64) -> Result<Vec<String>, Unavailable> {
        let deleted = self.deleting(async |db, batch| {
            // PostgreSQL checks the outer condition again if a game changes meanwhile.
            let idle = tombstones_where!(
                "changed_at < $1 AND id IN (SELECT id FROM games WHERE changed_at < $1 AND kind <> '' LIMIT $2)"
            );
            self.make_tombstones(db, idle.bind(time).bind(batch.rows)).await
        });
        let deleted = deleted.await?;
        self.sweep_after(&deleted).await;
        Ok(deleted)
    }

    /// Removes what is left of deleted games, and returns its space to the file system.
    pub async fn sweep(&self) -> Result<(), Unavailable> {
        let any_tombstone = query("SELECT id FROM games WHERE changed_at = -1 AND kind = '' LIMIT 1");
        if self.reading(async |db| any_tombstone.fetch_all(db).await).await?.is_empty() {
            return Ok(());
        }
        self.sweep_batches(usize::MAX).await
    }

    /// Runs `task` in a transaction. If SQLite fails, it tries again with a small batch and the disk reserve.
    pub(crate) async fn deleting<T>(
        &self,
        task: impl AsyncFnOnce(&mut AnyConnection, Batch) -> sqlx::Result<T> + Copy,
    ) -> Result<T, Unavailable> {
        let result = self.writing(async |db| in_transaction(db, Batch::NORMAL, task).await).await;
        if result.is_ok() || self.file().is_none() {
            return result;
        }
        // Overwriting freed pages would need as much space again. After an error the connection is closed, so the
        // setting does not linger.
        self.writing(async |db| {
            self.spend_reserve(db).await?;
            db.execute("PRAGMA secure_delete = FAST").await?;
            let value = in_transaction(db, Batch::ON_FULL_DISK, task).await?;
            db.execute("PRAGMA secure_delete = ON").await.map(|_| value)
        })
        .await
    }

    async fn make_tombstones(
        &self,
        db: &mut AnyConnection,
        statement: QueryAs<'_, Any, (String, i64, Option<String>), AnyArguments>,
    ) -> sqlx::Result<Vec<String>> {
        let mut ids = Vec::new();
        for (id, bytes, account) in statement.fetch_all(&mut *db).await? {
            Usage { bytes, account }.update_accounts(db, 0, Quotas::NONE).await?;
            self.notify(db, &id, None).await?;
            ids.push(id);
        }
        Ok(ids)
    }

    /// The games are gone whether or not this succeeds, and the next sweep tries again.
    async fn sweep_after(&self, deleted: &[String]) {
        if !deleted.is_empty() {
            self.sweep_batches(IMMEDIATE_BATCHES).await.ok();
        }
    }

    async fn sweep_batches(&self, batches: usize) -> Result<(), Unavailable> {
        for _ in 0..batches {
            if !self.deleting(async |db, batch| self.sweep_batch(db, batch).await).await? {
                break;
            }
        }
        self.truncate_wal().await
    }

    /// Returns whether there may be more to do. The tombstones go last, since they record that there is.
    async fn sweep_batch(&self, db: &mut AnyConnection, batch: Batch) -> sqlx::Result<bool> {
        for (list, delete) in [sweep_queries!("checkpoints"), sweep_queries!("changes")] {
            let rows: Vec<(String, i64, i64)> = query_as(list).bind(batch.rows).fetch_all(&mut *db).await?;
            let rows = Batch::first_rows(rows.into_iter().map(|(id, revision, size)| ((id, revision), size)));
            let last_revisions = BTreeMap::from_iter(rows);
            for (id, revision) in &last_revisions {
                query(delete).bind(id).bind(revision).execute(&mut *db).await?;
            }
            if !last_revisions.is_empty() {
                return Ok(true);
            }
        }
        if self.shrink_file(db, batch).await? {
            return Ok(true);
        }
        let forget = query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE changed_at = -1 AND kind = '' LIMIT $1)",
        );
        Ok(forget.bind(batch.rows).execute(db).await?.rows_affected() == batch.rows.unsigned_abs())
    }

    /// Returns some of SQLite's free pages to the file system. Returns whether there were any.
    pub(crate) async fn shrink_file(&self, db: &mut AnyConnection, batch: Batch) -> sqlx::Result<bool> {
        if self.file().is_none() {
            return Ok(false);
        }
        let free_pages = query_scalar(
            "SELECT freelist_count * auto_vacuum FROM pragma_freelist_count, pragma_auto_vacuum",
        );
        if !i64::is_positive(free_pages.fetch_one(&mut *db).await?) {
            return Ok(false);
        }
        db.execute(batch.vacuum).await.map(|_| true)
    }
}

async fn in_transaction<T>(
    db: &mut AnyConnection,
    batch: Batch,
    task: impl AsyncFnOnce(&mut AnyConnection, Batch) -> sqlx::Result<T>,
) -> sqlx::Result<T> {
    let mut transaction = db.begin().await?;
    let value = task(&mut transaction, batch).await?;
    transaction.commit().await.map(|()| value)
}
