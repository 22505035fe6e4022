//! Checkpoints: copies of a game's whole state, from which a long log can be replayed.

use std::ops::RangeInclusive;

use sqlx::{Connection, query, query_as};

use crate::quota::{Usage, row_size};
use crate::{Change, Quotas, Store, Unavailable};

impl Store {
    /// Stores `state`, whose body is the whole game as of its revision, unless that would exceed a quota.
    pub async fn write_checkpoint(&self, id: &str, state: Change) -> Result<(), Unavailable> {
        self.insert_checkpoint(id, state, self.quotas).await
    }

    pub(crate) async fn insert_checkpoint(
        &self,
        id: &str,
        state: Change,
        quotas: Quotas,
    ) -> Result<(), Unavailable> {
        let insert = query(
            "INSERT INTO checkpoints (game_id, revision, format, made_at, body) \
             SELECT id, $2, $3, $4, $5 FROM games WHERE id = $1 AND $2 BETWEEN oldest_revision AND revision \
             ON CONFLICT DO NOTHING",
        );
        let Change { revision, format, made_at, body } = state;
        let size = row_size(body.len());
        let insert = insert.bind(id).bind(revision).bind(format).bind(made_at).bind(body);
        self.growing(async |db| {
            let mut transaction = db.begin().await?;
            if let Some(usage) = Usage::lock(&mut transaction, id).await?
                && insert.execute(&mut *transaction).await?.rows_affected() > 0
                && usage.resize(&mut transaction, id, usage.bytes + size, quotas).await?.is_none()
            {
                self.keep_reserve(&mut transaction).await?;
                return transaction.commit().await;
            }
            transaction.rollback().await
        })
        .await
    }

    /// The latest checkpoint in `revisions`.
    pub async fn read_checkpoint(
        &self,
        id: &str,
        revisions: RangeInclusive<i64>,
    ) -> Result<Option<Change>, Unavailable> {
        let find = query_as(
            "SELECT revision, format, made_at, body FROM checkpoints \
             WHERE game_id = $1 AND revision BETWEEN $2 AND $3 ORDER BY revision DESC LIMIT 1",
        );
        let find = find.bind(id).bind(*revisions.start()).bind(*revisions.end());
        let row = self.reading(async |db| find.fetch_all(db).await).await?.pop();
        Ok(row.map(|(revision, format, made_at, body)| Change { revision, format, made_at, body }))
    }
}
