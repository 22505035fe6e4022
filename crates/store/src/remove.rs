//! Removing games, however long their logs and however full the disk.
//!
//! One small write *buries* a game: with no `kind` nothing finds it, and `changed_at` is -1 so that the sweep does.
//! The sweep then removes its rows a few at a time, and goes on after a restart.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, Connection, Executor, query, query_as, query_scalar};

use crate::{Store, Unavailable};

/// The steps of a sweep that a removal waits for: enough for any ordinary game.
const PROMPT_STEPS: usize = 8;

macro_rules! bury_where {
    ($condition:literal) => {
        concat!(
            "UPDATE games SET kind = '', changed_at = -1, join_code = NULL, due_at = NULL, creation_key = NULL \
             WHERE kind <> '' AND ",
            $condition,
            " RETURNING id"
        )
    };
}

/// For a table with bodies: the query that lists the first buried rows, and the one that deletes a game's.
macro_rules! buried_rows {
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

#[derive(Clone, Copy)]
enum Step<'a> {
    Bury { id: &'a str, revision: i64 },
    BuryIdle { before: i64 },
    Sweep,
}

/// How much one step may write.
#[derive(Clone, Copy)]
struct Stride {
    rows: i64,
    bytes: i64,
    shrink: &'static str,
}

const AMPLE: Stride = Stride { rows: 500, bytes: 4 << 20, shrink: "PRAGMA incremental_vacuum(1024)" };
/// It fits in the reserve.
const SCARCE: Stride = Stride { rows: 4, bytes: 4 << 20, shrink: "PRAGMA incremental_vacuum(12)" };

impl Store {
    /// Removes a game and its log if it is still at `revision`, and tells whether it was.
    /// The end of a very long log is left to [`Store::sweep`].
    pub async fn delete(&self, id: &str, revision: i64) -> Result<bool, Unavailable> {
        Ok(!self.bury(Step::Bury { id, revision }).await?.is_empty())
    }

    /// Removes some of the games that last changed before `time`, and gives their ids. Call it until there are none.
    pub async fn delete_idle(&self, time: i64) -> Result<Vec<String>, Unavailable> {
        self.bury(Step::BuryIdle { before: time }).await
    }

    /// Clears away what is left of removed games, and gives its room back.
    pub async fn sweep(&self) -> Result<(), Unavailable> {
        let any_buried = query("SELECT id FROM games WHERE changed_at = -1 AND kind = '' LIMIT 1");
        if self.reading(async |db| any_buried.fetch_all(db).await).await?.is_empty() {
            return Ok(());
        }
        self.sweep_for(usize::MAX).await
    }

    async fn bury(&self, step: Step<'_>) -> Result<Vec<String>, Unavailable> {
        let ids = self.take_anyhow(step).await?.unwrap_or_default();
        if !ids.is_empty() {
            // The games are gone already, and the next sweep tries again.
            self.sweep_for(PROMPT_STEPS).await.ok();
        }
        Ok(ids)
    }

    async fn sweep_for(&self, steps: usize) -> Result<(), Unavailable> {
        for _ in 0..steps {
            if self.take_anyhow(Step::Sweep).await?.is_none() {
                break;
            }
        }
        self.reclaim_log().await
    }

    async fn take_anyhow(&self, step: Step<'_>) -> Result<Option<Vec<String>>, Unavailable> {
        let outcome = self.writing(async |db| self.take(db, step, AMPLE).await).await;
        if outcome.is_ok() || self.file().is_none() {
            return outcome;
        }
        // Overwriting what is freed takes as much room again. After an error the connection is closed.
        self.writing(async |db| {
            self.spend_reserve(db).await?;
            db.execute("PRAGMA secure_delete = FAST").await?;
            let outcome = self.take(db, step, SCARCE).await?;
            db.execute("PRAGMA secure_delete = ON").await.map(|_| outcome)
        })
        .await
    }

    /// Gives the games that it buried, or `None` at the end of a sweep.
    async fn take(
        &self,
        db: &mut AnyConnection,
        step: Step<'_>,
        stride: Stride,
    ) -> sqlx::Result<Option<Vec<String>>> {
        let mut transaction = db.begin().await?;
        let bury = match step {
            Step::Bury { id, revision } => {
                query_scalar(bury_where!("id = $1 AND revision = $2")).bind(id).bind(revision)
            }
            // PostgreSQL checks the outer condition again on a game that changes meanwhile.
            Step::BuryIdle { before } => query_scalar(bury_where!(
                "changed_at < $1 AND id IN (SELECT id FROM games WHERE changed_at < $1 AND kind <> '' LIMIT $2)"
            ))
            .bind(before)
            .bind(stride.rows),
            Step::Sweep => {
                let goes_on = self.sweep_once(&mut transaction, stride).await?;
                return transaction.commit().await.map(|()| goes_on.then(Vec::new));
            }
        };
        let ids: Vec<String> = bury.fetch_all(&mut *transaction).await?;
        for id in &ids {
            self.announce(&mut transaction, id, None).await?;
        }
        transaction.commit().await.map(|()| Some(ids))
    }

    /// Tells whether there may be more to do. The games' own rows go last, since they say that there is.
    async fn sweep_once(&self, db: &mut AnyConnection, stride: Stride) -> sqlx::Result<bool> {
        for (list, delete) in [buried_rows!("checkpoints"), buried_rows!("changes")] {
            let rows: Vec<(String, i64, i64)> = query_as(list).bind(stride.rows).fetch_all(&mut *db).await?;
            let (mut last_revisions, mut bytes) = (BTreeMap::new(), 0);
            for (id, revision, size) in rows {
                if bytes < stride.bytes {
                    last_revisions.insert(id, revision);
                    bytes += size;
                }
            }
            for (id, revision) in &last_revisions {
                query(delete).bind(id).bind(revision).execute(&mut *db).await?;
            }
            if !last_revisions.is_empty() {
                return Ok(true);
            }
        }
        if self.file().is_some() {
            let spare = query_scalar(
                "SELECT freelist_count * auto_vacuum FROM pragma_freelist_count, pragma_auto_vacuum",
            );
            if i64::is_positive(spare.fetch_one(&mut *db).await?) {
                return db.execute(stride.shrink).await.map(|_| true);
            }
        }
        let forget = query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE changed_at = -1 AND kind = '' LIMIT $1)",
        );
        Ok(forget.bind(stride.rows).execute(db).await?.rows_affected() == stride.rows.unsigned_abs())
    }
}
