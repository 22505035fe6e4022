//! Reading games, in queries written once for both databases.

use std::ops::RangeInclusive;

use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::connection::with_connection;
use crate::{Change, Outline, Page, Receipt, Store, Unavailable};

/// The most rows that one call returns.
const PAGE: i64 = 200;
/// A page of changes ends with the one that takes it to this size.
const PAGE_BYTES: i64 = 256 << 10;
/// The most changes that an outline measures.
const OUTLINED: i64 = 2000;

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
        // The limit keeps the sizes in a query of their own. Without it, SQLite copies every body into the window.
        let page = query_as(
            "SELECT games.revision, changes.revision, format, made_at, body FROM games \
             LEFT JOIN changes ON game_id = id AND changes.revision IN ( \
                 SELECT revision FROM ( \
                     SELECT revision, sum(size) OVER (ORDER BY revision) - size AS start FROM ( \
                         SELECT revision, octet_length(body) AS size FROM changes \
                         WHERE game_id = $1 AND revision BETWEEN $3 AND $4 ORDER BY revision LIMIT $6 \
                     ) AS sizes \
                 ) AS offsets WHERE start < $5 \
             ) \
             WHERE id = $1 AND kind = $2 ORDER BY changes.revision",
        );
        let page = page.bind(id).bind(kind).bind(first).bind(last.min(first.saturating_add(PAGE - 1)));
        let rows: Vec<PageRow> =
            self.reading(async |db| page.bind(PAGE_BYTES).bind(PAGE).fetch_all(db).await).await?;
        let newest = rows.first().map(|row| row.0);
        let change = |(_, revision, format, made_at, body): PageRow| {
            Some(Change::new(revision?, format?, made_at?, body?))
        };
        Ok(newest.map(|newest| Page { newest, changes: rows.into_iter().filter_map(change).collect() }))
    }

    /// Measures the first of the changes in `revisions` without reading them, unless there is no such game.
    pub async fn outline(
        &self,
        kind: &str,
        id: &str,
        revisions: RangeInclusive<i64>,
    ) -> Result<Option<Outline>, Unavailable> {
        let first = *revisions.start();
        let last = first.saturating_add(OUTLINED - 1).min(*revisions.end());
        let measure = query_as(
            "SELECT revision, ( \
                 SELECT CAST(coalesce(sum(octet_length(body)), 0) AS BIGINT) FROM changes \
                 WHERE game_id = $1 AND revision BETWEEN $3 AND $4 \
             ) FROM games WHERE id = $1 AND kind = $2",
        );
        let measure = measure.bind(id).bind(kind).bind(first).bind(last);
        let row: Option<(i64, i64)> = self.reading(async |db| measure.fetch_all(db).await).await?.pop();
        Ok(row.map(|(newest, bytes)| Outline { newest, last, bytes: bytes.try_into().unwrap_or(usize::MAX) }))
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
}
