//! Reading and removing games, in queries written once for both databases.

use std::ops::RangeInclusive;

use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use crate::connection::with_connection;
use crate::{Change, Page, Receipt, Store, Unavailable};

/// The most rows that one call returns or removes.
const PAGE: i64 = 200;
/// A page of changes ends with the one that takes it to this size.
const PAGE_BYTES: i64 = 256 << 10;

/// A game's newest revision, joined with a change unless there is none to give.
type PageRow = (i64, Option<i64>, Option<i64>, Option<i64>, Option<String>);

impl Store {
    pub(crate) async fn reading<T>(
        &self,
        task: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
    ) -> Result<T, Unavailable> {
        self.backend.check_in_place()?;
        with_connection(&self.readers, task).await
    }

    pub(crate) async fn writing<T>(
        &self,
        task: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
    ) -> Result<T, Unavailable> {
        self.backend.check_in_place()?;
        with_connection(&self.writers, task).await
    }

    /// Checks that the games can be read.
    pub async fn ping(&self) -> Result<(), Unavailable> {
        let any_game = query("SELECT revision FROM games LIMIT 1");
        self.reading(async |db| any_game.fetch_all(db).await.map(drop)).await
    }

    /// The first of the changes in `revisions`, unless there is no such game.
    pub async fn read(
        &self,
        kind: &str,
        id: &str,
        revisions: RangeInclusive<i64>,
    ) -> Result<Option<Page>, Unavailable> {
        let (first, last) = revisions.into_inner();
        let page = query_as(
            "SELECT games.revision, changes.revision, format, made_at, body FROM games \
             LEFT JOIN changes ON game_id = id AND changes.revision IN ( \
                 SELECT revision FROM ( \
                     SELECT revision, sum(octet_length(body)) OVER (ORDER BY revision) - octet_length(body) AS start \
                     FROM changes WHERE game_id = $1 AND revision BETWEEN $3 AND $4 \
                 ) AS offsets WHERE start < $5 \
             ) \
             WHERE id = $1 AND kind = $2 ORDER BY changes.revision",
        );
        let page = page.bind(id).bind(kind).bind(first).bind(last.min(first.saturating_add(PAGE - 1)));
        let rows: Vec<PageRow> = self.reading(async |db| page.bind(PAGE_BYTES).fetch_all(db).await).await?;
        let newest = rows.first().map(|row| row.0);
        let change = |(_, revision, format, made_at, body): PageRow| {
            Some(Change::new(revision?, format?, made_at?, body?))
        };
        Ok(newest.map(|newest| Page { newest, changes: rows.into_iter().filter_map(change).collect() }))
    }

    /// What became of the request that was written to game `id` under `key`, if one was.
    pub async fn receipt(&self, id: &str, key: &str) -> Result<Option<Receipt>, Unavailable> {
        let find =
            query_as("SELECT revision, request_digest FROM changes WHERE game_id = $1 AND request_key = $2");
        let row = self.reading(async |db| find.bind(id).bind(key).fetch_all(db).await).await?.pop();
        Ok(row.map(|(revision, digest)| Receipt { revision, digest }))
    }

    /// The id of the game whose join code is `code`.
    pub async fn find_by_code(&self, code: &str) -> Result<Option<String>, Unavailable> {
        let find = query_scalar("SELECT id FROM games WHERE join_code = $1").bind(code);
        Ok(self.reading(async |db| find.fetch_all(db).await).await?.pop())
    }

    /// The id of the game whose first change was written under the request key `key`.
    pub async fn find_by_creation(&self, key: &str) -> Result<Option<String>, Unavailable> {
        let find = query_scalar("SELECT id FROM games WHERE creation_key = $1").bind(key);
        Ok(self.reading(async |db| find.fetch_all(db).await).await?.pop())
    }

    /// The ids of the games that have been due the longest, of those due by `time`.
    pub async fn overdue(&self, time: i64) -> Result<Vec<String>, Unavailable> {
        let find = query_scalar("SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT $2");
        self.reading(async |db| find.bind(time).bind(PAGE).fetch_all(db).await).await
    }

    /// Removes a game and its log if it is still at `revision`, and tells whether it was.
    pub async fn delete(&self, id: &str, revision: i64) -> Result<bool, Unavailable> {
        let delete = query_scalar("DELETE FROM games WHERE id = $1 AND revision = $2 RETURNING id");
        Ok(!self.remove(delete.bind(id).bind(revision)).await?.is_empty())
    }

    /// Removes some of the games that last changed before `time`, and gives their ids. Call it until there are none.
    pub async fn delete_idle(&self, time: i64) -> Result<Vec<String>, Unavailable> {
        // PostgreSQL checks the outer condition again on a game that changes while it is being removed.
        let delete = query_scalar(
            "DELETE FROM games WHERE changed_at < $1 \
             AND id IN (SELECT id FROM games WHERE changed_at < $1 LIMIT $2) RETURNING id",
        );
        self.remove(delete.bind(time).bind(PAGE)).await
    }

    async fn remove(
        &self,
        delete: sqlx::query::QueryScalar<'_, sqlx::Any, String, sqlx::any::AnyArguments>,
    ) -> Result<Vec<String>, Unavailable> {
        self.writing(async |db| {
            let mut transaction = db.begin().await?;
            let ids = delete.fetch_all(&mut *transaction).await?;
            for id in &ids {
                self.announce(&mut transaction, id, None).await?;
            }
            transaction.commit().await.map(|()| ids)
        })
        .await
    }
}
