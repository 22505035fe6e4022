//! Borrowing a connection so that no fault outlasts its cause.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};

use crate::Unavailable;

/// How long one operation may take, the wait for a connection included.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

/// Runs `task` on a connection of `pool`.
pub(crate) async fn with_connection<T>(
    pool: &AnyPool,
    task: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>,
) -> Result<T, Unavailable> {
    let attempt = async {
        let mut loan = Loan { connection: pool.acquire().await?, is_sound: false };
        let result = task(&mut loan.connection).await?;
        loan.is_sound = true;
        Ok(result)
    };
    let silent = |_| Unavailable(format!("the database did not answer in {} seconds", PATIENCE.as_secs()));
    tokio::time::timeout(PATIENCE, attempt).await.map_err(silent)?
}

/// A connection that failed or was abandoned is closed: it may hang, or be inside a transaction that SQLite has
/// already rolled back for want of space.
struct Loan {
    connection: PoolConnection<Any>,
    is_sound: bool,
}

impl Drop for Loan {
    fn drop(&mut self) {
        if !self.is_sound {
            self.connection.close_on_drop();
        }
    }
}
