//! Appending to a game's log.

use std::sync::{Mutex, PoisonError};

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Connection, Row, query};
use tokio::sync::oneshot;

use crate::open::Backend;
use crate::quota::{Usage, row_size};
use crate::{Change, IssuedTokens, Quota, Quotas, Store, Unavailable};

/// A change to store, with what is stored beside it.
#[derive(Clone, Copy, Debug)]
pub struct Write<'a> {
    /// What kind of game it is.
    pub kind: &'a str,
    /// The game's id, unique among all kinds.
    pub id: &'a str,
    /// The next change. Revision 1 creates the game.
    pub change: &'a Change,
    /// The bytes that the change counts against the quotas: at least the length of its body.
    pub size: usize,
    /// Whether the change is stored even if it exceeds a quota.
    pub bypasses_quotas: bool,
    /// For a new game: the hashed address whose quota the game counts against.
    pub account: Option<&'a str>,
    /// The key of the request that made the change.
    pub request: Option<IdempotencyKey<'a>>,
    /// A code that no other game has, for [`Store::find_by_code`].
    pub join_code: Option<&'a str>,
    /// When the game next needs attention, for [`Store::overdue`].
    pub due_at: Option<i64>,
}

impl<'a> Write<'a> {
    /// A write of the change alone.
    pub fn new(kind: &'a str, id: &'a str, change: &'a Change) -> Self {
        Self {
            kind,
            id,
            change,
            size: change.body.len(),
            bypasses_quotas: false,
            account: None,
            request: None,
            join_code: None,
            due_at: None,
        }
    }
}

/// What [`Store::find_request`] needs to recognise a request that is repeated.
#[derive(Clone, Copy, Debug)]
pub struct IdempotencyKey<'a> {
    /// The key, unique within the game.
    pub key: &'a str,
    /// A hash of the request.
    pub digest: &'a str,
    /// The tokens that the request issues.
    pub tokens: Option<&'a IssuedTokens>,
}

/// The result of [`Store::write`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteOutcome {
    /// The change is on disk.
    Stored {
        /// Whether the game has grown so large that old history should be pruned.
        needs_pruning: bool,
    },
    /// Another write came first: the game is not at the previous revision, or a new game's id, code or key is taken.
    Conflict,
    /// The change would exceed this quota.
    OverQuota(Quota),
}

/// SQLite has one writer, so the writes that arrive during a commit share the next one, and its wait for the disk.
#[derive(Default)]
pub(crate) struct GroupCommit {
    waiting: Mutex<Vec<(Append, Reply)>>,
    committing: tokio::sync::Mutex<()>,
}

type Reply = oneshot::Sender<Result<WriteOutcome, Unavailable>>;

/// A [`Write`] as statements that own their arguments, so that another task can run them.
struct Append {
    id: String,
    revision: i64,
    size: i64,
    bypasses_quotas: bool,
    /// Returns the game's new size and its account, or no row if another write came first.
    advance: Query<'static, Any, AnyArguments>,
    inserts: Vec<Query<'static, Any, AnyArguments>>,
}

impl From<Write<'_>> for Append {
    fn from(write: Write<'_>) -> Self {
        let Write { id, request, bypasses_quotas, .. } = write;
        let Change { revision, format, made_at, ref body } = *write.change;
        let (key, digest) = request.map(|request| (request.key, request.digest)).unzip();
        let size = row_size(write.size);

        let advance = query(if revision == 1 {
            "INSERT INTO games (id, kind, revision, changed_at, join_code, due_at, bytes, creation_key, account) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING bytes, account"
        } else {
            "UPDATE games SET revision = $3, changed_at = $4, join_code = $5, due_at = $6, bytes = bytes + $7 \
             WHERE id = $1 AND kind = $2 AND revision = $3 - 1 RETURNING bytes, account"
        });
        let advance = advance.bind(id).bind(write.kind).bind(revision).bind(made_at);
        let advance = advance.bind(write.join_code).bind(write.due_at).bind(size);
        let advance = if revision == 1 { advance.bind(key).bind(write.account) } else { advance };

        let insert = query(
            "INSERT INTO changes (game_id, revision, format, made_at, body, request_key, request_digest) \
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        );
        let insert = insert.bind(id).bind(revision).bind(format).bind(made_at).bind(body.as_str());
        let mut inserts = vec![insert.bind(key).bind(digest)];
        if let Some(IdempotencyKey { key, tokens: Some(tokens), .. }) = request {
            inserts.extend(tokens.inserts(id, key));
        }
        Self { id: id.to_owned(), revision, size, bypasses_quotas, advance, inserts }
    }
}

impl Store {
    /// Stores a change, completely or not at all.
    pub async fn write(&self, write: Write<'_>) -> Result<WriteOutcome, Unavailable> {
        if let Backend::Postgres(_) = *self.backend {
            return self.writing(async |db| self.append(db, write.into()).await).await;
        }
        let waiting = || self.group_commit.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let (sender, mut outcome) = oneshot::channel();
        waiting().push((write.into(), sender));
        let outcome = tokio::select! {
            biased;
            outcome = &mut outcome => outcome,
            _committing = self.group_commit.committing.lock() => {
                let (appends, senders): (Vec<_>, Vec<_>) = std::mem::take(&mut *waiting()).into_iter().unzip();
                let outcomes = self.commit_group(appends).await;
                for (index, sender) in senders.into_iter().enumerate() {
                    sender.send(outcomes.as_ref().map(|outcomes| outcomes[index]).map_err(Clone::clone)).ok();
                }
                outcome.await
            }
        };
        outcome.unwrap_or_else(|_| Err(Unavailable("a group commit was abandoned".into())))
    }

    async fn commit_group(&self, appends: Vec<Append>) -> Result<Vec<WriteOutcome>, Unavailable> {
        self.growing(async |db| {
            let (mut transaction, mut outcomes) = (db.begin().await?, Vec::new());
            for append in appends {
                outcomes.push(self.append(&mut transaction, append).await?);
            }
            self.keep_reserve(&mut transaction).await?;
            transaction.commit().await.map(|()| outcomes)
        })
        .await
    }

    /// Runs in a transaction of its own, which within a group commit is a savepoint.
    async fn append(&self, db: &mut AnyConnection, append: Append) -> sqlx::Result<WriteOutcome> {
        let mut transaction = db.begin().await?;
        let Some(game) = append.advance.fetch_all(&mut *transaction).await?.pop() else {
            return transaction.rollback().await.map(|()| WriteOutcome::Conflict);
        };
        let bytes: i64 = game.try_get(0)?;
        let before = Usage { bytes: bytes - append.size, account: game.try_get(1)? };
        let quotas = if append.bypasses_quotas { Quotas::NONE } else { self.quotas };
        if let Some(quota) = before.update_accounts(&mut transaction, bytes, quotas).await? {
            return transaction.rollback().await.map(|()| WriteOutcome::OverQuota(quota));
        }
        for insert in append.inserts {
            insert.execute(&mut *transaction).await?;
        }
        self.notify(&mut transaction, &append.id, Some(append.revision)).await?;
        transaction.commit().await?;
        Ok(WriteOutcome::Stored { needs_pruning: self.quotas.calls_for_pruning(bytes) })
    }

    /// Makes an overdue game due at `time` instead.
    pub async fn postpone(&self, id: &str, time: i64) -> Result<(), Unavailable> {
        let postpone =
            query("UPDATE games SET due_at = $2 WHERE id = $1 AND due_at < $2").bind(id).bind(time);
        self.writing(async |db| postpone.execute(db).await.map(drop)).await
    }
}
