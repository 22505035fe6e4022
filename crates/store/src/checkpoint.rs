//! Places from which a long log can be read on.

use std::ops::RangeInclusive;

use sqlx::{Connection, query, query_as, query_scalar};

use crate::{Change, Store, Unavailable};

/// The most large changes that one call names.
const LARGE_CHANGES: i64 = 1000;

impl Store {
    /// Keeps `state`, whose body is the whole game as of its revision. The log alone still says all that it does.
    pub async fn write_checkpoint(&self, kind: &str, id: &str, state: Change) -> Result<(), Unavailable> {
        let insert = query(
            "INSERT INTO checkpoints (game_id, revision, format, made_at, body) \
             SELECT id, $3, $4, $5, $6 FROM games WHERE id = $1 AND kind = $2 AND revision >= $3 \
             ON CONFLICT DO NOTHING",
        );
        let Change { revision, format, made_at, body } = state;
        let insert = insert.bind(id).bind(kind).bind(revision).bind(format).bind(made_at).bind(body);
        self.growing(async |db| {
            let mut transaction = db.begin().await?;
            insert.execute(&mut *transaction).await?;
            self.keep_reserve(&mut transaction).await?;
            transaction.commit().await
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
        Ok(row.map(|(revision, format, made_at, body)| Change::new(revision, format, made_at, body)))
    }

    /// The last of `revisions` whose changes have `bytes` or more, latest first.
    pub async fn large_changes(
        &self,
        id: &str,
        revisions: RangeInclusive<i64>,
        bytes: i64,
    ) -> Result<Vec<i64>, Unavailable> {
        let find = query_scalar(
            "SELECT revision FROM changes WHERE game_id = $1 AND revision BETWEEN $2 AND $3 \
             AND octet_length(body) >= $4 ORDER BY revision DESC LIMIT $5",
        );
        let find = find.bind(id).bind(*revisions.start()).bind(*revisions.end()).bind(bytes);
        self.reading(async |db| find.bind(LARGE_CHANGES).fetch_all(db).await).await
    }
}
