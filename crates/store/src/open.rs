//! Finding, creating and migrating the database, and connecting to it.

use std::error::Error;
use std::fs::OpenOptions;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, SqlStr};

use crate::connection::TIMEOUT;
use crate::{Quotas, Store, Unavailable};

/// A released migration is never edited: databases hold its checksum.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../migrations/1_games.sql")),
    ("creation keys", include_str!("../migrations/2_creation_keys.sql")),
    ("seats", include_str!("../migrations/3_seats.sql")),
    ("checkpoints", include_str!("../migrations/4_checkpoints.sql")),
    ("quotas", include_str!("../migrations/5_quotas.sql")),
    ("unused tokens", include_str!("../migrations/6_unused_tokens.sql")),
];

/// On macOS, only `fullfsync` flushes the drive's cache.
const SQLITE_SESSION: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";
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
            ("sqlite", path) => without_options(path.unwrap_or(rest))?,
            (drive, _) if drive.len() == 1 => database,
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
    pub(crate) fn check_file_exists(&self) -> Result<(), Unavailable> {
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
                survive_file_size_limit()?;
                let options = sqlite_url(path).parse::<AnyConnectOptions>()?.disable_statement_logging();
                migrate(first_connection(&options).await?).await?;
                // With one writer, writes queue in order and never poll for SQLite's lock.
                let pool = |size| pool(&options, size, SQLITE_SESSION, false);
                Ok((pool(SQLITE_READERS), pool(1)))
            }
            Self::Postgres(_) => {
                let options = database.parse::<AnyConnectOptions>()?.disable_statement_logging();
                let mut connection = first_connection(&options).await?;
                require_unicode(&mut connection).await?;
                migrate(connection).await?;
                let pool = pool(&options, POSTGRES_CONNECTIONS, POSTGRES_SESSION, true);
                Ok((pool.clone(), pool))
            }
        }
    }
}

/// The path in a `sqlite:` URL. The first release treated options as part of the file name, so that name is
/// used if such a file exists.
fn without_options(url: &str) -> Result<&str, Cause> {
    match url.split_once('?') {
        None => Ok(url),
        Some(_) if Path::new(url).is_file() => Ok(url),
        Some((path, "mode=rwc")) => Ok(path),
        Some(_) => Err("a sqlite: URL takes no option but mode=rwc, so give the file's path".into()),
    }
}

/// The driver's own conversion to a URL leaves `%`, `:` and `\` as they are, and panics on a Windows path.
fn sqlite_url(path: &Path) -> String {
    format!("sqlite:{}", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC))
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

/// With a handler for SIGXFSZ, exceeding the limit on file sizes fails the write instead of killing the process.
#[cfg(unix)]
fn survive_file_size_limit() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::from_raw(libc::SIGXFSZ)).map(drop)
}

async fn first_connection(options: &AnyConnectOptions) -> Result<AnyConnection, Cause> {
    Ok(tokio::time::timeout(TIMEOUT * 2, options.connect()).await.map_err(|_| "it does not answer")??)
}

/// `SQL_ASCII` keeps whatever bytes it is given.
async fn require_unicode(postgres: &mut AnyConnection) -> Result<(), Cause> {
    let encoding: String =
        sqlx::query_scalar("SELECT current_setting('server_encoding')").fetch_one(postgres).await?;
    if matches!(encoding.as_str(), "UTF8" | "SQL_ASCII") {
        return Ok(());
    }
    let remedy = "Use one made with ENCODING 'UTF8'; pg_dump and pg_restore move games into it";
    Err(format!("its encoding is {encoding}, which cannot hold every name. {remedy}").into())
}

async fn migrate(mut connection: AnyConnection) -> Result<(), Cause> {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
    // Migrations only add, so a server may start beside a newer one during an upgrade.
    migrator.set_ignore_missing(true);
    migrator.run_direct(None, &mut connection, false).await?;
    Ok(connection.close().await?)
}

fn pool(options: &AnyConnectOptions, size: u32, session: &'static str, is_remote: bool) -> AnyPool {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(TIMEOUT / 2)
        .test_before_acquire(is_remote)
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::Executor::execute(connection, session).await.map(drop) })
        })
        .connect_lazy_with(options.clone())
}

impl Store {
    /// Opens `database`, a `postgres://` URL or the path of a SQLite file, and migrates it.
    pub async fn open(database: &str, quotas: Quotas) -> Result<Self, OpenError> {
        // A URL that cannot be read is not repeated, since it may hold a password.
        let unreadable = |cause| OpenError { location: "that was named".into(), cause };
        let backend = Backend::parse(database).map_err(unreadable)?;
        let failed = |cause| OpenError { location: backend.location(), cause };
        let (readers, writers) = backend.connect(database).await.map_err(failed)?;
        let salt = sqlx::query_scalar::<_, String>("SELECT salt FROM address_salt").fetch_one(&readers).await;
        let address_salt = salt.map_err(|error| failed(error.into()))?.into();
        let (backend, group_commit) = (Arc::new(backend), Arc::default());
        let store = Self { readers, writers, backend, group_commit, quotas, address_salt };
        store.prepare_file().await;
        Ok(store)
    }

    /// Where the games are, in a form that is safe to log: an absolute path, or a URL without credentials.
    pub fn location(&self) -> String {
        self.backend.location()
    }

    /// Closes every connection, which merges SQLite's write-ahead log into the database file.
    pub async fn close(&self) {
        self.release_reserve();
        self.readers.close().await;
        self.writers.close().await;
    }
}

#[cfg(test)]
mod tests {
    use sqlx::sqlite::SqliteConnectOptions;

    use super::*;

    #[test]
    fn the_driver_gets_any_path_as_it_is() {
        for path in [r"C:\Users\Łucja\games.db", r"\\box\my share\games.db", "/a:b/../100%25 #1?.db"] {
            let options: AnyConnectOptions = sqlite_url(Path::new(path)).parse().unwrap();
            assert_eq!(SqliteConnectOptions::try_from(&options).unwrap().get_filename().as_os_str(), path);
        }
    }

    #[tokio::test]
    async fn commits_are_flushed_through_the_drive() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("games.db").display().to_string(), Quotas::default())
            .await
            .unwrap();
        let is_on: i64 = sqlx::query_scalar("PRAGMA fullfsync").fetch_one(&store.writers).await.unwrap();
        assert_eq!(is_on, 1);
    }
}
