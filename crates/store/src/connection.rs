//! Borrowing a connection from a pool, with a timeout.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};

use crate::{Store, Unavailable};

/// How long one operation may take, including the wait for a connection.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);

impl Store {
    pub(crate) async fn reading<T>(
        &self,
        task: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
    ) -> Result<T, Unavailable> {
        self.with_connection(&self.readers, task).await
    }

    pub(crate) async fn writing<T>(
        &self,
        task: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
    ) -> Result<T, Unavailable> {
        self.with_connection(&self.writers, task).await
    }

    async fn with_connection<T>(
        &self,
        pool: &AnyPool,
        task: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
    ) -> Result<T, Unavailable> {
        self.backend.check_file_exists()?;
        let attempt = async {
            let mut guard = ConnectionGuard { connection: pool.acquire().await?, is_reusable: false };
            let result = task(&mut guard.connection).await?;
            guard.is_reusable = true;
            Ok(result)
        };
        let timed_out =
            |_| Unavailable(format!("the database did not answer in {} seconds", TIMEOUT.as_secs()));
        tokio::time::timeout(TIMEOUT, attempt).await.map_err(timed_out)?
    }
}

/// Closes a connection whose task failed or was cancelled. It may hang, or believe that it is in a transaction that
/// SQLite has already rolled back for lack of space.
struct ConnectionGuard {
    connection: PoolConnection<Any>,
    is_reusable: bool,
}

impl Drop for ConnectionGuard {
    fn drop(&mut self) {
        if !self.is_reusable {
            self.connection.close_on_drop();
        }
    }
}
