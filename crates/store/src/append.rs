//! Appending to a game's log.

use std::sync::{Mutex, PoisonError};

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, Connection, query};
use tokio::sync::oneshot;

use crate::open::Backend;
use crate::{Change, Store, Unavailable, Write};

/// SQLite has one writer, so the writes that arrive during a commit share the next one, and its wait for the disk.
#[derive(Default)]
pub(crate) struct Queue {
    waiting: Mutex<Vec<(Append, Reply)>>,
    committing: tokio::sync::Mutex<()>,
}

type Reply = oneshot::Sender<Result<bool, Unavailable>>;

struct Append {
    id: String,
    revision: i64,
    /// Touches no row if another write came first.
    advance: Query<'static, Any, AnyArguments>,
    record: Query<'static, Any, AnyArguments>,
}

impl From<Write<'_>> for Append {
    fn from(write: Write<'_>) -> Self {
        let Change { revision, format, made_at, ref body } = *write.change;
        let advance = query(if revision == 1 {
            "INSERT INTO games (id, kind, revision, changed_at, join_code, due_at, creation_key) \
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
        } else {
            "UPDATE games SET revision = $3, changed_at = $4, join_code = $5, due_at = $6 \
             WHERE id = $1 AND kind = $2 AND revision = $3 - 1"
        });
        let advance = advance.bind(write.id).bind(write.kind).bind(revision).bind(made_at);
        let record = query(
            "INSERT INTO changes (game_id, revision, format, made_at, body, request_key, request_digest) \
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        );
        let record = record.bind(write.id).bind(revision).bind(format).bind(made_at).bind(body.as_str());
        let (key, digest) = write.request.unzip();
        let advance = advance.bind(write.join_code).bind(write.due_at);
        Self {
            id: write.id.to_owned(),
            revision,
            advance: if revision == 1 { advance.bind(key) } else { advance },
            record: record.bind(key).bind(digest),
        }
    }
}

impl Store {
    /// Stores a change, whole or not at all.
    ///
    /// `false` means that nothing was stored because another write came first: the game is not at the revision
    /// before this one, or a new game's id, code or request key is taken.
    pub async fn write(&self, write: Write<'_>) -> Result<bool, Unavailable> {
        if let Backend::Postgres(_) = *self.backend {
            return Ok(self.commit(vec![write.into()]).await?[0]);
        }
        let waiting = || self.queue.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let (sender, mut outcome) = oneshot::channel();
        waiting().push((write.into(), sender));
        let outcome = tokio::select! {
            biased;
            outcome = &mut outcome => outcome,
            _committing = self.queue.committing.lock() => {
                let (appends, senders): (Vec<_>, Vec<_>) = std::mem::take(&mut *waiting()).into_iter().unzip();
                let stored = self.commit(appends).await;
                for (index, sender) in senders.into_iter().enumerate() {
                    sender.send(stored.as_ref().map(|stored| stored[index]).map_err(Clone::clone)).ok();
                }
                outcome.await
            }
        };
        outcome.unwrap_or_else(|_| Err(Unavailable("a shared commit was abandoned".into())))
    }

    /// Tells of each append whether it was stored.
    async fn commit(&self, appends: Vec<Append>) -> Result<Vec<bool>, Unavailable> {
        self.growing(async |db| {
            let (mut transaction, mut stored) = (db.begin().await?, Vec::new());
            for Append { id, revision, advance, record } in appends {
                let is_next = advance.execute(&mut *transaction).await?.rows_affected() > 0;
                if is_next {
                    record.execute(&mut *transaction).await?;
                    self.announce(&mut transaction, &id, Some(revision)).await?;
                }
                stored.push(is_next);
            }
            self.keep_reserve(&mut transaction).await?;
            transaction.commit().await.map(|()| stored)
        })
        .await
    }
}
