//! Pruning: deleting the part of a log that a checkpoint has made unnecessary.
//!
//! The first change always stays, because it identifies the game's creator. Of a change that has an idempotency key,
//! the row stays without its body, so that the request is never carried out twice.

use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use crate::delete::Batch;
use crate::quota::{ROW_OVERHEAD, Usage, row_size};
use crate::{Change, Quotas, Store, Unavailable};

impl Store {
    /// The revision of the oldest checkpoint, up to `latest`, that has history before it.
    pub async fn prunable_checkpoint(&self, id: &str, latest: i64) -> Result<Option<i64>, Unavailable> {
        let find = query_scalar(
            "SELECT checkpoints.revision FROM checkpoints JOIN games ON id = game_id \
             WHERE id = $1 AND checkpoints.revision > oldest_revision AND checkpoints.revision <= $2 \
             ORDER BY checkpoints.revision LIMIT 1",
        );
        Ok(self.reading(async |db| find.bind(id).bind(latest).fetch_all(db).await).await?.pop())
    }

    /// Deletes the history before the checkpoint at `revision`. Does nothing if there is no such checkpoint.
    pub async fn prune(&self, id: &str, revision: i64) -> Result<(), Unavailable> {
        // Readers are told first, so that they do not take the missing rows for damage.
        let mark = query(
            "UPDATE games SET oldest_revision = $2 WHERE id = $1 AND oldest_revision <= $2 \
             AND EXISTS (SELECT 1 FROM checkpoints WHERE game_id = $1 AND revision = $2)",
        );
        let marked = self.writing(async |db| mark.bind(id).bind(revision).execute(db).await).await?;
        if marked.rows_affected() == 0 {
            return Ok(());
        }
        while self.deleting(async |db, batch| prune_batch(db, id, revision, batch).await).await? {}
        self.writing(async |db| recount(db, id).await).await?;
        while self.deleting(async |db, batch| self.shrink_file(db, batch).await).await? {}
        self.truncate_wal().await
    }

    /// Replaces the whole history with `state`, a checkpoint, if that makes the game smaller.
    pub async fn compact(&self, id: &str, state: Change) -> Result<(), Unavailable> {
        let revision = state.revision;
        let prunable = query_scalar(
            "SELECT CAST(coalesce(sum(bytes), 0) AS BIGINT) FROM ( \
                 SELECT octet_length(body) + CASE WHEN request_key IS NULL THEN $3 ELSE 0 END AS bytes \
                 FROM changes WHERE game_id = $1 AND revision BETWEEN 2 AND $2 \
                 UNION ALL \
                 SELECT octet_length(body) + $3 FROM checkpoints WHERE game_id = $1 AND revision <= $2 \
             ) AS sizes",
        );
        let prunable = prunable.bind(id).bind(revision).bind(ROW_OVERHEAD);
        let prunable: Option<i64> = self.reading(async |db| prunable.fetch_all(db).await).await?.pop();
        if prunable < Some(row_size(state.body.len())) {
            return Ok(());
        }
        self.insert_checkpoint(id, state, Quotas::NONE).await?;
        self.prune(id, revision).await
    }
}

/// Deletes one checkpoint or one batch of changes. Returns whether it found any.
async fn prune_batch(db: &mut AnyConnection, id: &str, revision: i64, batch: Batch) -> sqlx::Result<bool> {
    let oldest_checkpoint = query(
        "DELETE FROM checkpoints WHERE game_id = $1 AND revision < $2 \
         AND revision = (SELECT min(revision) FROM checkpoints WHERE game_id = $1)",
    );
    if oldest_checkpoint.bind(id).bind(revision).execute(&mut *db).await?.rows_affected() > 0 {
        return Ok(true);
    }
    let list = query_as(
        "SELECT revision, CAST(octet_length(body) AS BIGINT) FROM changes \
         WHERE game_id = $1 AND revision BETWEEN 2 AND $2 AND octet_length(body) > 0 ORDER BY revision LIMIT $3",
    );
    let rows: Vec<(i64, i64)> = list.bind(id).bind(revision).bind(batch.rows).fetch_all(&mut *db).await?;
    let revisions = Batch::first_rows(rows);
    let (Some(first), Some(last)) = (revisions.first(), revisions.last()) else { return Ok(false) };
    for statement in [
        "DELETE FROM changes WHERE game_id = $1 AND revision BETWEEN $2 AND $3 AND request_key IS NULL",
        "UPDATE changes SET body = '' WHERE game_id = $1 AND revision BETWEEN $2 AND $3",
    ] {
        query(statement).bind(id).bind(first).bind(last).execute(&mut *db).await?;
    }
    Ok(true)
}

/// Sets the game's size to that of its rows.
async fn recount(db: &mut AnyConnection, id: &str) -> sqlx::Result<()> {
    let mut transaction = db.begin().await?;
    if let Some(usage) = Usage::lock(&mut transaction, id).await? {
        let size = query_scalar(
            "SELECT CAST(coalesce(sum(bytes + $2), 0) AS BIGINT) FROM ( \
                 SELECT octet_length(body) AS bytes FROM changes WHERE game_id = $1 \
                 UNION ALL SELECT octet_length(body) FROM checkpoints WHERE game_id = $1 \
             ) AS sizes",
        );
        let bytes = size.bind(id).bind(ROW_OVERHEAD).fetch_one(&mut *transaction).await?;
        usage.resize(&mut transaction, id, bytes, Quotas::NONE).await?;
    }
    transaction.commit().await
}
