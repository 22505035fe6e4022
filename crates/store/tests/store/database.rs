//! An empty database of either kind for one test.

use std::io::Write;
use std::sync::Once;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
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
    pub(crate) fn postgres() -> Option<Self> {
        let Ok(cluster) = std::env::var("WHODUNIT_TEST_POSTGRES") else {
            static NOTICE: Once = Once::new();
            NOTICE.call_once(|| {
                announce("The PostgreSQL tests were left out. `.ci/postgres cargo test` runs them.")
            });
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

    /// A way in behind the store's back.
    pub(crate) async fn connect(&self) -> AnyConnection {
        let file = || format!("sqlite:{}", self.address.replace('%', "%25").replace('?', "%3F"));
        connect(&if self.is_postgres() { self.address.clone() } else { file() }).await
    }

    pub(crate) fn execute(&self, sql: &str) {
        execute(self.connect(), sql.to_owned());
    }

    /// Runs SQL on the PostgreSQL cluster from outside this database, whose name stands for `NAME`.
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

/// Unlike `eprintln!`, this is not captured by the test harness.
pub(crate) fn announce(notice: &str) {
    std::io::stderr().write_all(format!("\n{notice}\n").as_bytes()).unwrap();
}
