//! The store's promises, on SQLite and on PostgreSQL.

mod database;

use database::{Database, block_on, on_both_databases};
use whodunit_store::{Change, News, Store, Write};

on_both_databases!(
    a_log_is_read_back_in_pages,
    a_page_of_large_changes_is_short,
    one_writer_of_a_revision_wins,
    simultaneous_writes_each_get_their_own_answer,
    a_failed_write_leaves_nothing,
    games_are_found_by_request_code_and_due_time,
    only_the_named_or_idle_games_are_deleted,
);

fn change(revision: i64) -> Change {
    Change::new(revision, 1, revision * 1000, format!("'{revision}'; -- é🔪"))
}

async fn append(store: &Store, id: &str, revision: i64) -> bool {
    store.write(Write::new("notebook", id, &change(revision))).await.unwrap()
}

fn a_log_is_read_back_in_pages(database: &Database) {
    block_on(async {
        let store = Store::open(&database.address).await.unwrap();
        for revision in 1..=230 {
            assert!(append(&store, "a", revision).await);
        }
        store.close().await;

        let store = Store::open(&database.address).await.unwrap();
        let mut log = Vec::new();
        for expected in [200, 30, 0] {
            let page = store.read("notebook", "a", log.len() as i64 + 1..=i64::MAX).await.unwrap().unwrap();
            assert_eq!((page.newest, page.changes.len()), (230, expected));
            log.extend(page.changes);
        }
        assert_eq!(log, (1..=230).map(change).collect::<Vec<_>>());
        assert_eq!(store.read("table", "a", 1..=1).await.unwrap(), None);
        assert_eq!(store.read("notebook", "b", 1..=1).await.unwrap(), None);
    });
}

fn a_page_of_large_changes_is_short(database: &Database) {
    block_on(async {
        let store = Store::open(&database.address).await.unwrap();
        for (revision, kilobytes) in (1..).zip([600, 200, 200, 1]) {
            let change = Change::new(revision, 1, 0, "x".repeat(kilobytes << 10));
            assert!(store.write(Write::new("notebook", "a", &change)).await.unwrap());
        }
        for (first, count) in [(1, 1), (2, 2), (3, 2)] {
            let page = store.read("notebook", "a", first..=4).await.unwrap().unwrap();
            assert_eq!((page.changes[0].revision, page.changes.len()), (first, count));
        }
    });
}

fn one_writer_of_a_revision_wins(database: &Database) {
    block_on(async {
        let one = Store::open(&database.address).await.unwrap();
        let other = Store::open(&database.address).await.unwrap();
        assert!(!append(&one, "a", 2).await, "a log starts at 1");
        for revision in 1..=20 {
            let (first, second) = tokio::join!(append(&one, "a", revision), append(&other, "a", revision));
            assert_ne!(first, second);
        }
        assert!(!append(&one, "a", 22).await, "a log has no gap");
    });
}

fn simultaneous_writes_each_get_their_own_answer(database: &Database) {
    block_on(async {
        let store = Store::open(&database.address).await.unwrap();
        let mut writes = tokio::task::JoinSet::new();
        for game in 0..30 {
            let (store, revision) = (store.clone(), 1 + game % 3);
            writes.spawn(async move {
                let id = game.to_string();
                let is_stored = append(&store, &id, revision).await;
                let exists = store.read("notebook", &id, 1..=3).await.unwrap().is_some();
                assert_eq!([is_stored, exists], [revision == 1; 2]);
            });
        }
        writes.join_all().await;
    });
}

fn a_failed_write_leaves_nothing(database: &Database) {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let store = runtime.block_on(Store::open(&database.address)).unwrap();
    assert!(runtime.block_on(append(&store, "a", 1)));
    database.execute("ALTER TABLE changes RENAME TO elsewhere");
    assert!(runtime.block_on(store.write(Write::new("notebook", "a", &change(2)))).is_err());
    database.execute("ALTER TABLE elsewhere RENAME TO changes");
    assert!(runtime.block_on(append(&store, "a", 2)));
    runtime.block_on(store.close());
}

fn games_are_found_by_request_code_and_due_time(database: &Database) {
    block_on(async {
        let store = Store::open(&database.address).await.unwrap();
        let first = change(1);
        let mut write = Write::new("notebook", "a", &first);
        (write.request, write.join_code, write.due_at) = (Some(("key", "digest")), Some("CODE"), Some(50));
        assert!(store.write(write).await.unwrap());
        write.id = "b";
        assert!(!store.write(write).await.unwrap(), "the code is taken");
        assert_eq!(store.find_by_code("CODE").await.unwrap().as_deref(), Some("a"));
        assert_eq!(store.overdue(49).await.unwrap(), [""; 0]);
        assert_eq!(store.overdue(50).await.unwrap(), ["a"]);

        assert!(append(&store, "a", 2).await);
        assert_eq!(store.find_by_code("CODE").await.unwrap(), None);
        assert_eq!(store.overdue(50).await.unwrap(), [""; 0]);
        let receipt = store.receipt("a", "key").await.unwrap().unwrap();
        assert_eq!((receipt.revision, receipt.digest.as_str()), (1, "digest"));
        assert_eq!(store.receipt("b", "key").await.unwrap(), None);
    });
}

fn only_the_named_or_idle_games_are_deleted(database: &Database) {
    block_on(async {
        let store = Store::open(&database.address).await.unwrap();
        for (id, revision) in [("idle", 1), ("busy", 1), ("busy", 2)] {
            assert!(append(&store, id, revision).await);
        }
        assert_eq!(store.delete_idle(2000).await.unwrap(), ["idle"]);
        assert!(!store.delete("busy", 1).await.unwrap());
        assert!(store.delete("busy", 2).await.unwrap());
        assert!(append(&store, "busy", 1).await, "the log went with the game");
    });
}

#[test]
fn postgres_tells_other_servers_of_changes() {
    let Some(database) = Database::postgres() else { return };
    block_on(async {
        let store = Store::open(&database.address).await.unwrap();
        let other = Store::open(&database.address).await.unwrap();
        let (sender, mut news) = tokio::sync::mpsc::unbounded_channel();
        tokio::spawn(async move { other.listen(|item| sender.send(item).unwrap()).await });
        assert_eq!(news.recv().await, Some(News::Connected));
        assert!(append(&store, "a", 1).await && store.delete("a", 1).await.unwrap());
        for revision in [Some(1), None] {
            assert_eq!(news.recv().await, Some(News::Changed { id: "a".into(), revision }));
        }
    });
}

#[test]
fn the_first_migration_is_as_it_was_released() {
    let database = Database::sqlite();
    let checksum: String = block_on(async {
        Store::open(&database.address).await.unwrap().close().await;
        let query = sqlx::query_scalar("SELECT hex(checksum) FROM _sqlx_migrations WHERE version = 1");
        query.fetch_one(&mut database.connect().await).await.unwrap()
    });
    assert!(checksum.starts_with("EC5F9D2D4D95EC4C216C621262B17FF0"), "existing databases would not open");
}

#[test]
fn errors_name_the_cause_and_no_password() {
    let database = Database::sqlite();
    std::fs::write(&database.address, "Somebody's notes, which are not a database.\n".repeat(30)).unwrap();
    for (address, cause) in [
        (database.address.as_str(), "not a database"),
        ("mysql://ana:secret@localhost/games", "postgres:// URL"),
        ("postgres:/ana:secret@localhost/games", "postgres:// URL"),
        ("sqlite::memory:", "on disk"),
        ("sqlite:games.db?mode=ro", "mode=rwc"),
        ("postgres://ana:secret@localhost:port/games", "invalid port"),
    ] {
        let error = block_on(Store::open(address)).err().unwrap().to_string();
        assert!(error.contains(cause) && !error.contains("secret"), "{error}");
    }
}

#[test]
fn the_options_of_a_url_are_no_part_of_a_new_files_name() {
    let database = Database::sqlite();
    let path = database.folder.path().join("q.db").display().to_string();
    let location =
        || block_on(async { Store::open(&format!("sqlite:{path}?mode=rwc")).await.unwrap().location() });
    assert_eq!(location(), path);
    if cfg!(unix) {
        let made_by_the_first_release = format!("{path}?mode=rwc");
        std::fs::write(&made_by_the_first_release, "").unwrap();
        assert_eq!(location(), made_by_the_first_release);
    }
}

#[test]
fn postgres_is_refused_unless_it_can_hold_every_name() {
    let Some(database) = Database::postgres() else { return };
    database.administer("DROP DATABASE \"NAME\"");
    database.administer("CREATE DATABASE \"NAME\" ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    let error = block_on(Store::open(&database.address)).err().unwrap().to_string();
    assert!(error.contains("LATIN1") && error.contains("UTF8"), "{error}");
}
