//! A seat's private data, in the table `notes`.
//!
//! Other players must not be able to tell that it changed. So it is outside the log, and writing it does not count
//! against the quotas: the caller includes its largest size in the [size](crate::Write::size) of an earlier change.

use sqlx::{Connection, query, query_as};

use crate::{Store, Unavailable};

impl Store {
    /// The revision and the text of a seat's data, if there is any.
    pub async fn seat_data(&self, id: &str, seat: u32) -> Result<Option<(i64, String)>, Unavailable> {
        let find = query_as("SELECT revision, body FROM notes WHERE game_id = $1 AND person = $2");
        Ok(self.reading(async |db| find.bind(id).bind(i64::from(seat)).fetch_all(db).await).await?.pop())
    }

    /// Stores the next `revision` of a seat's data, from 1. `false` means that another write came first.
    pub async fn write_seat_data(
        &self,
        id: &str,
        seat: u32,
        revision: i64,
        body: &str,
    ) -> Result<bool, Unavailable> {
        let write = query(
            "INSERT INTO notes (game_id, person, revision, body) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (game_id, person) DO UPDATE SET revision = $3, body = $4 WHERE notes.revision = $3 - 1",
        );
        let write = write.bind(id).bind(i64::from(seat)).bind(revision).bind(body);
        self.growing(async |db| {
            let mut transaction = db.begin().await?;
            let is_stored = write.execute(&mut *transaction).await?.rows_affected() > 0;
            self.keep_reserve(&mut transaction).await?;
            transaction.commit().await.map(|()| is_stored)
        })
        .await
    }
}
