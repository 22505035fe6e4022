//! Finding, creating and migrating the database: all that differs between SQLite and PostgreSQL.

use std::error::Error;
use std::fs::OpenOptions;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Connection, SqlStr};

use crate::connection::PATIENCE;
use crate::{Store, Unavailable};

/// A released migration is never edited: databases hold its checksum.
const MIGRATIONS: &[(&str, &str)] = &[("games", include_str!("../migrations/1_games.sql"))];

const SQLITE_SESSION: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
const SQLITE_READERS: u32 = 4;

/// Commits wait for the disk even where the cluster's default says otherwise, and a server that vanishes in the
/// middle of a write does not keep the game locked.
const POSTGRES_SESSION: &str = "SELECT set_config('synchronous_commit', 'on', false) \
                                WHERE current_setting('synchronous_commit') = 'off'; \
                                SET default_transaction_isolation = 'read committed'; \
                                SET idle_in_transaction_session_timeout = '10s'; \
                                SET client_min_messages = warning";
const POSTGRES_CONNECTIONS: u32 = 10;

type Cause = Box<dyn Error + Send + Sync>;

/// The database could not be opened.
#[derive(Debug, thiserror::Error)]
#[error("cannot open the database {location}: {cause}")]
pub struct OpenError {
    location: String,
    cause: Cause,
}

pub(crate) enum Backend {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Backend {
    fn parse(database: &str) -> Result<Self, Cause> {
        let (scheme, rest) = database.split_once(':').unwrap_or_default();
        let path = match (scheme.to_ascii_lowercase().as_str(), rest.strip_prefix("//")) {
            ("postgres" | "postgresql", Some(_)) => return Ok(Self::Postgres(Box::new(database.parse()?))),
            ("sqlite", path) => path.unwrap_or(rest),
            ("postgres" | "postgresql", None) | (_, Some(_)) => {
                return Err("give a file's path or a postgres:// URL".into());
            }
            _ => database,
        };
        if path == ":memory:" {
            return Err("games are kept on disk, so give a file's path".into());
        }
        Ok(Self::Sqlite(std::path::absolute(path)?))
    }

    fn location(&self) -> String {
        match self {
            Self::Sqlite(path) => path.display().to_string(),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                format!("postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }

    /// SQLite goes on writing to a file that was removed, and those writes are lost.
    pub(crate) fn check_in_place(&self) -> Result<(), Unavailable> {
        match self {
            Self::Sqlite(path) if !path.exists() => Err(Unavailable(format!("{} is gone", path.display()))),
            _ => Ok(()),
        }
    }

    /// The pools of readers and of writers.
    async fn connect(&self, database: &str) -> Result<(AnyPool, AnyPool), Cause> {
        sqlx::any::install_default_drivers();
        match self {
            Self::Sqlite(path) => {
                create_private_file(path)?;
                #[cfg(unix)]
                outlive_file_size_limit()?;
                // The driver decodes percent signs in a path, and does not encode them.
                let encoded = path.to_string_lossy().replace('%', "%25");
                let url = SqliteConnectOptions::new().filename(encoded).to_url_lossy();
                let options = AnyConnectOptions::from_url(&url)?.disable_statement_logging();
                migrate(&options).await?;
                // With one writer, writes queue in order and never poll for SQLite's lock.
                let pool = |size| pool(&options, size, SQLITE_SESSION, false);
                Ok((pool(SQLITE_READERS), pool(1)))
            }
            Self::Postgres(_) => {
                let options = database.parse::<AnyConnectOptions>()?.disable_statement_logging();
                migrate(&options).await?;
                let pool = pool(&options, POSTGRES_CONNECTIONS, POSTGRES_SESSION, true);
                Ok((pool.clone(), pool))
            }
        }
    }
}

/// The file holds everyone's hands, so only its owner may read it.
fn create_private_file(path: &Path) -> std::io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    // Closing a second descriptor would drop the locks that SQLite holds in this process.
    if path.is_file() {
        return Ok(());
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

/// With a handler for its signal, a limit on file sizes fails a write as a full disk does, and ends no process.
#[cfg(unix)]
fn outlive_file_size_limit() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::from_raw(libc::SIGXFSZ)).map(drop)
}

async fn migrate(options: &AnyConnectOptions) -> Result<(), Cause> {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
    // Migrations only add, so a server may start beside a newer one during an upgrade.
    migrator.set_ignore_missing(true);
    let connecting = tokio::time::timeout(PATIENCE * 2, options.connect());
    let mut connection = connecting.await.map_err(|_| "it does not answer")??;
    migrator.run_direct(None, &mut connection, false).await?;
    Ok(connection.close().await?)
}

fn pool(options: &AnyConnectOptions, size: u32, session: &'static str, is_remote: bool) -> AnyPool {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE / 2)
        .test_before_acquire(is_remote)
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::Executor::execute(connection, session).await.map(drop) })
        })
        .connect_lazy_with(options.clone())
}

impl Store {
    /// Opens `database`, a `postgres://` URL or the path of a SQLite file, and creates what is missing in it.
    pub async fn open(database: &str) -> Result<Self, OpenError> {
        // A URL that cannot be read is not repeated, since it may hold a password.
        let unreadable = |cause| OpenError { location: "that was named".into(), cause };
        let backend = Backend::parse(database).map_err(unreadable)?;
        let connected = backend.connect(database).await;
        let (readers, writers) =
            connected.map_err(|cause| OpenError { location: backend.location(), cause })?;
        Ok(Self { readers, writers, backend: Arc::new(backend), queue: Arc::default() })
    }

    /// Where the games are, fit for a log: an absolute path, or a URL without credentials.
    pub fn location(&self) -> String {
        self.backend.location()
    }

    /// Closes every connection, which leaves a SQLite database whole in its one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
