//! An empty database of either kind for one test.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::io::Write;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlStr};
use tempfile::TempDir;

/// Makes two tests of each function that takes a [`Database`], one for each kind.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test(&$crate::database::Database::sqlite());
            }

            #[test]
            fn postgres() {
                $crate::database::Database::postgres().inspect(super::$test);
            }
        }
    )+};
}
pub(crate) use on_both_databases;

pub(crate) struct Database {
    /// What `--database` takes.
    pub(crate) address: String,
    /// Where a test may keep files. It is also the source of a PostgreSQL database's name.
    pub(crate) folder: TempDir,
}

impl Database {
    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let name = if cfg!(windows) { "100% of games.db" } else { "100% of games?.db" };
        Self { address: folder.path().join(name).display().to_string(), folder }
    }

    /// A new database in the cluster that `WHODUNIT_TEST_POSTGRES` names, if it names one.
    /// The name of every test that calls this contains `postgres`, so that `--skip postgres` leaves them out.
    pub(crate) fn postgres() -> Option<Self> {
        let Ok(cluster) = std::env::var("WHODUNIT_TEST_POSTGRES") else {
            skip("it needs PostgreSQL, which `.ci/postgres cargo test` provides");
            return None;
        };
        let folder = TempDir::with_prefix("whodunit_").unwrap();
        let name = folder.path().file_name().unwrap().to_str().unwrap();
        execute(connect(&cluster), format!("CREATE DATABASE \"{name}\""));
        Some(Self { address: format!("{}/{name}", cluster.rsplit_once('/').unwrap().0), folder })
    }

    pub(crate) fn is_postgres(&self) -> bool {
        self.address.starts_with("postgres")
    }

    /// A direct connection, which bypasses the store.
    pub(crate) async fn connect(&self) -> AnyConnection {
        let file = || format!("sqlite:{}", self.address.replace('%', "%25").replace('?', "%3F"));
        connect(&if self.is_postgres() { self.address.clone() } else { file() }).await
    }

    pub(crate) fn execute(&self, sql: &str) {
        execute(self.connect(), sql.to_owned());
    }

    /// The result of a query for one integer.
    pub(crate) fn number(&self, sql: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT CAST(({sql}) AS BIGINT)")));
        block_on(async { query.fetch_one(&mut self.connect().await).await.unwrap() })
    }

    /// Creates the schema of an earlier release, which had the first `count` migrations.
    pub(crate) fn create_released_schema(&self, count: usize) {
        const RELEASED: [&str; 4] = [
            include_str!("../../migrations/1_games.sql"),
            include_str!("../../migrations/2_creation_keys.sql"),
            include_str!("../../migrations/3_seats.sql"),
            include_str!("../../migrations/4_checkpoints.sql"),
        ];
        let migration = |(version, sql)| {
            Migration::new(version, "released".into(), MigrationType::Simple, SqlStr::from_static(sql), false)
        };
        let migrator = Migrator::with_migrations((1..).zip(RELEASED).take(count).map(migration).collect());
        if !self.is_postgres() {
            std::fs::File::create(&self.address).unwrap();
        }
        block_on(async { migrator.run_direct(None, &mut self.connect().await, false).await.unwrap() });
    }

    /// Runs SQL on the PostgreSQL cluster from outside this database, with `NAME` replaced by this database's name.
    pub(crate) fn administer(&self, sql: &str) {
        let name = self.folder.path().file_name().unwrap().to_str().unwrap();
        execute(connect(&std::env::var("WHODUNIT_TEST_POSTGRES").unwrap()), sql.replace("NAME", name));
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.is_postgres() && !std::thread::panicking() {
            self.administer("DROP DATABASE \"NAME\" WITH (FORCE)");
        }
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

fn execute(connecting: impl Future<Output = AnyConnection>, sql: String) {
    block_on(async {
        let mut connection = connecting.await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    });
}

pub(crate) fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}

/// Reports that the current test cannot run here. In CI, that is a failure.
#[track_caller]
pub(crate) fn skip(reason: &str) {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    assert!(std::env::var("CI").as_deref() != Ok("true"), "{test} cannot run: {reason}");
    // Unlike `eprintln!`, this is not captured by the test harness.
    std::io::stderr().write_all(format!("SKIPPED {test}: {reason}\n").as_bytes()).unwrap();
}
