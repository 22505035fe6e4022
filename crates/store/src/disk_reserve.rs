//! Disk space that is reserved beside a SQLite database, so that games can be deleted when the disk is full.
//!
//! A deletion is a write to SQLite's write-ahead log (WAL). The WAL is emptied by copying it into the database file,
//! which may have to grow. A filler file occupies the space for that, and a write fails if the filler cannot grow with it.

use std::fs::OpenOptions;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, Executor, query_scalar};

use crate::open::Backend;
use crate::{Store, Unavailable};

/// The space for the WAL of one small batch of deletions. The reserve also grows in steps of this size.
const MARGIN: u64 = 256 << 10;
/// A database up to this size is rewritten at start-up, if that is needed to turn on auto-vacuum.
const QUICK_TO_REWRITE: u64 = 16 << 20;

impl Store {
    pub(crate) fn file(&self) -> Option<&Path> {
        match &*self.backend {
            Backend::Sqlite(path) => Some(path),
            Backend::Postgres(_) => None,
        }
    }

    /// Turns on auto-vacuum and creates the reserve. If the disk is too full for that, reading still works.
    pub(crate) async fn prepare_file(&self) {
        let Some(file) = self.file() else { return };
        let prepared = self.writing(async |db| {
            let can_shrink = query_scalar::<_, i64>("PRAGMA auto_vacuum").fetch_one(&mut *db).await? != 0;
            if !can_shrink && length(file) <= QUICK_TO_REWRITE {
                db.execute("PRAGMA auto_vacuum = INCREMENTAL; VACUUM").await?;
            }
            self.keep_reserve(db).await
        });
        if let Err(error) = prepared.await {
            tracing::warn!(%error, "no disk space was reserved for deleting games");
        }
    }

    /// Runs a write that calls [`Store::keep_reserve`]. If it fails, the WAL is truncated to make space for the next.
    pub(crate) async fn growing<T>(
        &self,
        task: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
    ) -> Result<T, Unavailable> {
        let outcome = self.writing(task).await;
        if outcome.is_err() {
            self.truncate_wal().await.ok();
        }
        outcome
    }

    /// Fails unless the disk has space for the database as it will be after the transaction on `db`.
    pub(crate) async fn keep_reserve(&self, db: &mut AnyConnection) -> sqlx::Result<()> {
        let Some(file) = self.file() else { return Ok(()) };
        let size = query_scalar("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        let size = i64::unsigned_abs(size.fetch_one(db).await?);
        #[cfg(unix)]
        if size + MARGIN > rlimit::Resource::FSIZE.get_soft()? {
            return Err(io::Error::from(io::ErrorKind::FileTooLarge).into());
        }
        let (reserve, needed) = (reserve_of(file), size.saturating_sub(length(file)) + MARGIN);
        if length(&reserve) < needed {
            let growing =
                tokio::task::spawn_blocking(move || grow(&reserve, needed.next_multiple_of(MARGIN)));
            growing.await.map_err(io::Error::other)??;
        }
        Ok(())
    }

    /// Empties the WAL, using the reserve if need be, and then restores the reserve as far as possible.
    pub(crate) async fn truncate_wal(&self) -> Result<(), Unavailable> {
        if self.file().is_none() {
            return Ok(());
        }
        self.writing(async |db| {
            self.spend_reserve(db).await?;
            self.keep_reserve(db).await.or(Ok(()))
        })
        .await
    }

    /// Deletes the reserve, and moves the WAL into the database file.
    pub(crate) async fn spend_reserve(&self, db: &mut AnyConnection) -> sqlx::Result<()> {
        self.release_reserve();
        // This waits for readers while it blocks all writes, and a backup may read for minutes.
        db.execute("PRAGMA busy_timeout = 250; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000")
            .await
            .map(drop)
    }

    pub(crate) fn release_reserve(&self) {
        self.file().and_then(|file| std::fs::remove_file(reserve_of(file)).ok());
    }
}

fn reserve_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-reserve");
    name.into()
}

fn length(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// The bytes are written, since a file that is merely made longer takes no space.
fn grow(reserve: &Path, bytes: u64) -> io::Result<()> {
    let mut file = OpenOptions::new().append(true).create(true).open(reserve)?;
    let missing = bytes.saturating_sub(file.metadata()?.len());
    io::copy(&mut io::repeat(0xff).take(missing), &mut file).map(drop)
}
