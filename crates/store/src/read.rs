//! Reading games, in queries written once for both databases.

use std::ops::RangeInclusive;

use sqlx::{query, query_as, query_scalar};

use crate::{Change, Store, Unavailable};

/// The most rows that one call returns.
const PAGE: i64 = 200;
/// A page of changes ends with the one that brings it to this size.
const PAGE_BYTES: i64 = 256 << 10;
/// The most changes that a summary measures.
const SUMMARIZED: i64 = 2000;
/// The most large changes that one call lists.
const LARGE_CHANGES: i64 = 1000;

/// A part of a game's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The game's newest revision, which may lie beyond this page.
    pub newest: i64,
    /// The changes, in order. One that has been pruned is missing or has an empty body.
    pub changes: Vec<Change>,
}

/// How much there is to read in a part of a game's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogSummary {
    /// The game's newest revision.
    pub newest: i64,
    /// The revisions between the first and this one have been pruned.
    pub oldest: i64,
    /// The revision up to which the changes were measured.
    pub last: i64,
    /// The size of their bodies.
    pub bytes: usize,
}

impl LogSummary {
    /// Whether the game can no longer be restored as it was at `revision`.
    pub fn is_pruned(&self, revision: i64) -> bool {
        (2..self.oldest).contains(&revision)
    }
}

/// A request that was stored under an idempotency key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRequest {
    /// The revision that it made.
    pub revision: i64,
    /// Its hash.
    pub digest: String,
}

/// A game's newest revision, joined with a change if there is one.
type PageRow = (i64, Option<i64>, Option<i64>, Option<i64>, Option<String>);

impl Store {
    /// Checks that the games can be read.
    pub async fn ping(&self) -> Result<(), Unavailable> {
        let any_game = query("SELECT revision FROM games LIMIT 1");
        self.reading(async |db| any_game.fetch_all(db).await.map(drop)).await
    }

    /// The first page of the changes in `revisions`, or `None` if there is no such game.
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
            Some(Change { revision: revision?, format: format?, made_at: made_at?, body: body? })
        };
        Ok(newest.map(|newest| Page { newest, changes: rows.into_iter().filter_map(change).collect() }))
    }

    /// Measures the first of the changes in `revisions` without reading them. `None` if there is no such game.
    pub async fn summarize(
        &self,
        kind: &str,
        id: &str,
        revisions: RangeInclusive<i64>,
    ) -> Result<Option<LogSummary>, Unavailable> {
        let first = *revisions.start();
        let last = first.saturating_add(SUMMARIZED - 1).min(*revisions.end());
        let measure = query_as(
            "SELECT revision, oldest_revision, ( \
                 SELECT CAST(coalesce(sum(octet_length(body)), 0) AS BIGINT) FROM changes \
                 WHERE game_id = $1 AND revision BETWEEN $3 AND $4 \
             ) FROM games WHERE id = $1 AND kind = $2",
        );
        let measure = measure.bind(id).bind(kind).bind(first).bind(last);
        let row: Option<(i64, i64, i64)> = self.reading(async |db| measure.fetch_all(db).await).await?.pop();
        Ok(row.map(|(newest, oldest, bytes)| LogSummary {
            newest,
            oldest,
            last,
            bytes: bytes.try_into().unwrap_or(usize::MAX),
        }))
    }

    /// The last revisions in `revisions` whose changes have `bytes` or more, latest first.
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

    /// The request that was stored for the game `id` under the idempotency `key`.
    pub async fn find_request(&self, id: &str, key: &str) -> Result<Option<StoredRequest>, Unavailable> {
        let find =
            query_as("SELECT revision, request_digest FROM changes WHERE game_id = $1 AND request_key = $2");
        let row = self.reading(async |db| find.bind(id).bind(key).fetch_all(db).await).await?.pop();
        Ok(row.map(|(revision, digest)| StoredRequest { revision, digest }))
    }

    /// The id of the game whose join code is `code`.
    pub async fn find_by_code(&self, code: &str) -> Result<Option<String>, Unavailable> {
        let find = query_scalar("SELECT id FROM games WHERE join_code = $1").bind(code);
        Ok(self.reading(async |db| find.fetch_all(db).await).await?.pop())
    }

    /// The id of the game that was created under the idempotency `key`.
    pub async fn find_by_creation(&self, key: &str) -> Result<Option<String>, Unavailable> {
        let find = query_scalar("SELECT id FROM games WHERE creation_key = $1").bind(key);
        Ok(self.reading(async |db| find.fetch_all(db).await).await?.pop())
    }

    /// The ids of the games that were due by `time`, the most overdue first.
    pub async fn overdue(&self, time: i64) -> Result<Vec<String>, Unavailable> {
        let find = query_scalar("SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT $2");
        self.reading(async |db| find.bind(time).bind(PAGE).fetch_all(db).await).await
    }
}
