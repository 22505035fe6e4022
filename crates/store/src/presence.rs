//! How servers that share a PostgreSQL database tell each other which players are present. A SQLite file has only one
//! server, so nothing is written to it. The records are in the table `sightings`.

use sqlx::{Connection, query, query_as};

use crate::open::Backend;
use crate::{Store, Unavailable};

const RETENTION_MS: i64 = 24 * 60 * 60 * 1000;

/// What one server knows of one person's presence at a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PresenceRecord {
    /// Their number at that game.
    pub person: u32,
    /// Whether they had a stream open at `seen_at`.
    pub is_connected: bool,
    /// When they were last known to be there.
    pub seen_at: i64,
    /// When they last did something.
    pub active_at: i64,
}

impl Store {
    /// What the servers other than `server` have reported about the people at the game `id`.
    pub async fn presence(&self, id: &str, server: &str) -> Result<Vec<PresenceRecord>, Unavailable> {
        let Backend::Postgres(_) = *self.backend else { return Ok(Vec::new()) };
        let find = query_as(
            "SELECT person, is_connected, seen_at, active_at FROM sightings WHERE game_id = $1 AND server <> $2",
        );
        let rows = self.reading(async |db| find.bind(id).bind(server).fetch_all(db).await).await?;
        let record = |(person, is_connected, seen_at, active_at): (i64, i64, i64, i64)| {
            Some(PresenceRecord {
                person: person.try_into().ok()?,
                is_connected: is_connected != 0,
                seen_at,
                active_at,
            })
        };
        Ok(rows.into_iter().filter_map(record).collect())
    }

    /// Stores the records of `server` that have `changed`, each with its game's id. Everyone else who is connected
    /// to that server counts as seen at `time`.
    pub async fn report_presence(
        &self,
        server: &str,
        changed: &[(String, PresenceRecord)],
        time: i64,
    ) -> Result<(), Unavailable> {
        let Backend::Postgres(_) = *self.backend else { return Ok(()) };
        self.writing(async |db| {
            let mut transaction = db.begin().await?;
            for (id, record) in changed {
                let report = query(
                    "INSERT INTO sightings (game_id, person, server, is_connected, seen_at, active_at) \
                     VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (game_id, person, server) \
                     DO UPDATE SET is_connected = $4, seen_at = $5, active_at = $6",
                );
                let report = report.bind(id.as_str()).bind(i64::from(record.person)).bind(server);
                let report = report.bind(i64::from(record.is_connected));
                report.bind(record.seen_at).bind(record.active_at).execute(&mut *transaction).await?;
            }
            let renew = query("UPDATE sightings SET seen_at = $1 WHERE server = $2 AND is_connected = 1");
            renew.bind(time).bind(server).execute(&mut *transaction).await?;
            let forget = query("DELETE FROM sightings WHERE seen_at < $1");
            forget.bind(time - RETENTION_MS).execute(&mut *transaction).await?;
            transaction.commit().await
        })
        .await
    }
}
