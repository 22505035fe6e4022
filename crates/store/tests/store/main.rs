//! The store's guarantees, on SQLite and on PostgreSQL.

mod database;

use database::{Database, block_on, on_both_databases};
use whodunit_store::{Change, IdempotencyKey, Notification, Quota, Quotas, Store, Write, WriteOutcome};

on_both_databases!(
    a_log_is_read_back_in_pages,
    a_page_of_large_changes_is_short,
    one_writer_of_a_revision_wins,
    simultaneous_writes_each_get_their_own_answer,
    a_failed_write_leaves_nothing,
    games_are_found_by_request_code_and_due_time,
    only_the_named_or_idle_games_are_deleted,
    a_write_over_quota_leaves_nothing_and_fails_no_other,
    pruning_keeps_the_first_change_and_the_keys,
    the_migration_counts_what_is_stored,
);

fn change(revision: i64) -> Change {
    Change { revision, format: 1, made_at: revision * 1000, body: format!("'{revision}'; -- é🔪") }
}

fn large_change(revision: i64, kilobytes: usize) -> Change {
    Change { body: "x".repeat(kilobytes << 10), ..change(revision) }
}

async fn open(database: &Database) -> Store {
    Store::open(&database.address, Quotas::default()).await.unwrap()
}

async fn is_stored(store: &Store, write: Write<'_>) -> bool {
    matches!(store.write(write).await.unwrap(), WriteOutcome::Stored { .. })
}

async fn append(store: &Store, id: &str, revision: i64) -> bool {
    is_stored(store, Write::new("notebook", id, &change(revision))).await
}

fn a_log_is_read_back_in_pages(database: &Database) {
    block_on(async {
        let store = open(database).await;
        for revision in 1..=230 {
            assert!(append(&store, "a", revision).await);
        }
        store.close().await;

        let store = open(database).await;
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
        let store = open(database).await;
        for (revision, kilobytes) in (1..).zip([600, 200, 200, 1]) {
            assert!(is_stored(&store, Write::new("notebook", "a", &large_change(revision, kilobytes))).await);
        }
        for (first, count) in [(1, 1), (2, 2), (3, 2)] {
            let page = store.read("notebook", "a", first..=4).await.unwrap().unwrap();
            assert_eq!((page.changes[0].revision, page.changes.len()), (first, count));
        }
    });
}

fn one_writer_of_a_revision_wins(database: &Database) {
    block_on(async {
        let one = open(database).await;
        let other = open(database).await;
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
        let store = open(database).await;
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
    let store = runtime.block_on(open(database));
    assert!(runtime.block_on(append(&store, "a", 1)));
    database.execute("ALTER TABLE changes RENAME TO elsewhere");
    assert!(runtime.block_on(store.write(Write::new("notebook", "a", &change(2)))).is_err());
    database.execute("ALTER TABLE elsewhere RENAME TO changes");
    assert!(runtime.block_on(append(&store, "a", 2)));
    runtime.block_on(store.close());
}

fn games_are_found_by_request_code_and_due_time(database: &Database) {
    block_on(async {
        let store = open(database).await;
        let first = change(1);
        let mut write = Write::new("notebook", "a", &first);
        (write.request, write.join_code, write.due_at) =
            (Some(IdempotencyKey { key: "key", digest: "digest", tokens: None }), Some("CODE"), Some(50));
        assert!(is_stored(&store, write).await);
        write.id = "b";
        assert!(!is_stored(&store, write).await, "the code is taken");
        assert_eq!(store.find_by_code("CODE").await.unwrap().as_deref(), Some("a"));
        assert_eq!(store.overdue(49).await.unwrap(), [""; 0]);
        assert_eq!(store.overdue(50).await.unwrap(), ["a"]);

        assert!(append(&store, "a", 2).await);
        assert_eq!(store.find_by_code("CODE").await.unwrap(), None);
        assert_eq!(store.overdue(50).await.unwrap(), [""; 0]);
        let request = store.find_request("a", "key").await.unwrap().unwrap();
        assert_eq!((request.revision, request.digest.as_str()), (1, "digest"));
        assert_eq!(store.find_request("b", "key").await.unwrap(), None);
    });
}

fn only_the_named_or_idle_games_are_deleted(database: &Database) {
    block_on(async {
        let store = open(database).await;
        for (id, revision) in [("idle", 1), ("busy", 1), ("busy", 2)] {
            assert!(append(&store, id, revision).await);
        }
        assert_eq!(store.delete_idle(2000).await.unwrap(), ["idle"]);
        assert!(!store.delete("busy", 1).await.unwrap());
        assert!(store.delete("busy", 2).await.unwrap());
        assert!(append(&store, "busy", 1).await, "the log went with the game");
    });
}

fn total_blocks(database: &Database) -> i64 {
    database.number("SELECT blocks FROM accounts WHERE account = 'total'")
}

fn a_write_over_quota_leaves_nothing_and_fails_no_other(database: &Database) {
    block_on(async {
        let quotas = Quotas { game: 64 << 10, address: 160 << 10, total: 0 };
        let store = Store::open(&database.address, quotas).await.unwrap();
        let mut writes = tokio::task::JoinSet::new();
        for (game, kilobytes) in (0..30).zip([1, 100].into_iter().cycle()) {
            let store = store.clone();
            writes.spawn(async move {
                let (id, change) = (game.to_string(), large_change(1, kilobytes));
                let write = Write { account: Some("a"), ..Write::new("notebook", &id, &change) };
                let outcome = store.write(write).await.unwrap();
                let exists = store.read("notebook", &id, 1..=1).await.unwrap().is_some();
                assert_eq!(exists, matches!(outcome, WriteOutcome::Stored { .. }));
                outcome
            });
        }
        let outcomes = writes.join_all().await;
        let count =
            |quota| outcomes.iter().filter(|&&outcome| outcome == WriteOutcome::OverQuota(quota)).count();
        assert_eq!([Quota::Game, Quota::Address].map(count), [15, 5]);

        let change = large_change(1, 100);
        assert!(
            is_stored(&store, Write { bypasses_quotas: true, ..Write::new("table", "t", &change) }).await
        );
        store.write_checkpoint("t", change).await.unwrap();
        assert_eq!(store.read_checkpoint("t", 1..=1).await.unwrap(), None);
        assert_eq!(store.delete_idle(i64::MAX).await.unwrap().len(), 11);
    });
    assert_eq!((total_blocks(database), database.number("SELECT count(*) FROM accounts")), (0, 1));
}

fn pruning_keeps_the_first_change_and_the_keys(database: &Database) {
    block_on(async {
        let store = open(database).await;
        for revision in 1..=9 {
            let (change, key) = (large_change(revision, 1000), revision.to_string());
            let request = (revision == 3).then_some(IdempotencyKey { key: &key, digest: "d", tokens: None });
            assert!(is_stored(&store, Write { request, ..Write::new("notebook", "a", &change) }).await);
        }
        for revision in [2, 8] {
            store.write_checkpoint("a", change(revision)).await.unwrap();
        }
        let oldest = async || store.summarize("notebook", "a", 1..=1).await.unwrap().unwrap().oldest;
        store.prune("a", 5).await.unwrap();
        assert_eq!(oldest().await, 1, "there is no checkpoint at 5");
        assert_eq!(store.prunable_checkpoint("a", 9).await.unwrap(), Some(2));
        store.prune("a", 8).await.unwrap();
        assert_eq!((oldest().await, store.prunable_checkpoint("a", 9).await.unwrap()), (8, None));
        assert_eq!(store.read_checkpoint("a", 1..=7).await.unwrap(), None);
        assert_eq!(store.find_request("a", "3").await.unwrap().unwrap().revision, 3);
    });
    assert_eq!(database.number("SELECT sum(revision) FROM changes WHERE body <> ''"), 1 + 9);
    assert_eq!((database.number("SELECT count(*) FROM changes"), total_blocks(database)), (3, 126));
}

fn the_migration_counts_what_is_stored(database: &Database) {
    database.create_released_schema(4);
    let body = "é".repeat(10_000);
    database.execute(&format!(
        "INSERT INTO games (id, kind, revision, changed_at) VALUES ('n', 'notebook', 1, 0), ('t', 'table', 20, 0);
         INSERT INTO changes (game_id, revision, format, made_at, body) VALUES ('n', 1, 1, 0, '{body}');
         INSERT INTO checkpoints VALUES ('n', 1, 1, 0, '{body}')"
    ));
    block_on(async { open(database).await.close().await });
    assert_eq!(database.number("SELECT bytes FROM games WHERE id = 'n'"), 2 * (20_000 + 512));
    assert_eq!(total_blocks(database), 3 + 2);
    assert!(block_on(async { open(database).await.delete("n", 1).await.unwrap() }));
    assert_eq!(total_blocks(database), 2);
}

#[test]
fn postgres_tells_other_servers_of_changes() {
    let Some(database) = Database::postgres() else { return };
    block_on(async {
        let store = open(&database).await;
        let other = open(&database).await;
        let (sender, mut notifications) = tokio::sync::mpsc::unbounded_channel();
        tokio::spawn(async move { other.listen(|item| sender.send(item).unwrap()).await });
        assert_eq!(notifications.recv().await, Some(Notification::Connected));
        assert!(append(&store, "a", 1).await && store.delete("a", 1).await.unwrap());
        for revision in [Some(1), None] {
            assert_eq!(notifications.recv().await, Some(Notification::Changed { id: "a".into(), revision }));
        }
    });
}

#[test]
fn released_migrations_are_unchanged() {
    let database = Database::sqlite();
    let checksums: Vec<String> = block_on(async {
        open(&database).await.close().await;
        let query =
            sqlx::query_scalar("SELECT substr(hex(checksum), 1, 32) FROM _sqlx_migrations ORDER BY version");
        query.fetch_all(&mut database.connect().await).await.unwrap()
    });
    let released = [
        "EC5F9D2D4D95EC4C216C621262B17FF0",
        "981B89A1AA711A99E1376861B37F357B",
        "E8FF532B035B5BCA154A23B435AF08C2",
        "1E4E46D851EBA9327E21A6D93AA9C23C",
    ];
    assert_eq!(checksums[..released.len()], released, "existing databases would not open");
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
        let error = block_on(Store::open(address, Quotas::default())).err().unwrap().to_string();
        assert!(error.contains(cause) && !error.contains("secret"), "{error}");
    }
}

#[test]
fn the_options_of_a_url_are_no_part_of_a_new_files_name() {
    let database = Database::sqlite();
    let path = database.folder.path().join("q.db").display().to_string();
    let location = || {
        block_on(async {
            Store::open(&format!("sqlite:{path}?mode=rwc"), Quotas::default()).await.unwrap().location()
        })
    };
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
    let error = block_on(Store::open(&database.address, Quotas::default())).err().unwrap().to_string();
    assert!(error.contains("LATIN1") && error.contains("UTF8"), "{error}");
}
