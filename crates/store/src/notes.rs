//! What one person keeps for themselves at a game. It is outside the log, so writing it shows to nobody else.

use sqlx::{Connection, query, query_as};

use crate::{Store, Unavailable};

impl Store {
    /// The revision and the text of a person's note, if they have one.
    pub async fn note(&self, id: &str, person: u32) -> Result<Option<(i64, String)>, Unavailable> {
        let find = query_as("SELECT revision, body FROM notes WHERE game_id = $1 AND person = $2");
        Ok(self.reading(async |db| find.bind(id).bind(i64::from(person)).fetch_all(db).await).await?.pop())
    }

    /// Stores the next `revision` of a person's note, from 1. `false` means that another write came first.
    pub async fn write_note(
        &self,
        id: &str,
        person: u32,
        revision: i64,
        body: &str,
    ) -> Result<bool, Unavailable> {
        let write = query(
            "INSERT INTO notes (game_id, person, revision, body) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (game_id, person) DO UPDATE SET revision = $3, body = $4 WHERE notes.revision = $3 - 1",
        );
        let write = write.bind(id).bind(i64::from(person)).bind(revision).bind(body);
        self.growing(async |db| {
            let mut transaction = db.begin().await?;
            let is_stored = write.execute(&mut *transaction).await?.rows_affected() > 0;
            self.keep_reserve(&mut transaction).await?;
            transaction.commit().await.map(|()| is_stored)
        })
        .await
    }
}
