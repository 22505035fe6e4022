//! An acknowledged write survives crashes, a full disk and a lost database.

use std::sync::mpsc;
use std::thread;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::client::{Client, agent, assert_refused, events, numbered, opening, revision, serve};
use crate::database::{Database, on_both_databases};
use crate::server::{Server, eventually};

on_both_databases!(
    fifty_kills_lose_nothing_acknowledged,
    bots_carry_on_after_a_kill,
    a_lost_database_gives_503_and_recovers,
);

const WRITERS: usize = 3;

/// Appends event `number`, and gives the revision if that is acknowledged.
fn try_append(url: &str, client: &Client, number: usize) -> Option<u64> {
    let request =
        agent().post(url).header("authorization", client.bearer()).header("idempotency-key", number);
    let mut response = request.send(numbered(number).to_string()).ok()?;
    assert_eq!(response.status(), 200);
    Some(revision(&serde_json::from_str(&response.body_mut().read_to_string().ok()?).unwrap()))
}

fn fifty_kills_lose_nothing_acknowledged(database: &Database) {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(9);
    let mut server = serve(database);
    let mut notebooks = Vec::new();
    for _ in 0..50 {
        let ana = &Client::notebook(&server);
        let url = &server.url(&format!("{}/events", ana.path));
        let (sender, acknowledgements) = mpsc::channel();
        let mut acknowledged = Vec::new();
        // Each writer goes on until the kill cuts off one of its writes.
        let cut_off: Vec<usize> = thread::scope(|scope| {
            let write = |first: usize, sender: mpsc::Sender<_>| {
                let stored =
                    |&number: &usize| try_append(url, ana, number).map(|at| sender.send((number, at)));
                (first..).step_by(WRITERS).find(|number| stored(number).is_none()).unwrap()
            };
            let senders = vec![sender; WRITERS].into_iter().enumerate();
            let writers: Vec<_> =
                senders.map(|(first, sender)| scope.spawn(move || write(first, sender))).collect();
            acknowledged.extend(acknowledgements.iter().take(rng.random_range(1..6)));
            // The kill comes at a random point within a write.
            thread::sleep(std::time::Duration::from_micros(rng.random_range(0..3000)));
            server.kill();
            writers.into_iter().map(|writer| writer.join().unwrap()).collect()
        });
        acknowledged.extend(acknowledgements);

        server = serve(database);
        let url = server.url(&format!("{}/events", ana.path));
        let notebook = ana.read(&server);
        for &(number, revision) in &acknowledged {
            assert_eq!(events(&notebook)[revision as usize - 2], numbered(number));
        }
        // A write that was cut off is there with its key or not at all, so sending it again stores it once.
        acknowledged
            .extend(cut_off.into_iter().map(|number| (number, try_append(&url, ana, number).unwrap())));
        acknowledged.sort_by_key(|&(_, revision)| revision);
        let expected: Vec<Value> = acknowledged.iter().map(|&(number, _)| numbered(number)).collect();
        notebooks.push((ana.clone(), expected));
    }
    for (ana, expected) in notebooks {
        let notebook = ana.read(&server);
        assert_eq!((events(&notebook), revision(&notebook)), (&expected[..], expected.len() as u64 + 1));
    }
}

fn bot_table(server: &Server) -> Client {
    Client::table(server, &json!({"bots": vec!["paper"; 4], "start": true, "bot_pause_ms": 200}))
}

fn assert_bots_move(server: &Server, host: &Client) {
    let mut stream = host.listen(server, Some(0));
    let now = revision(&host.read(server));
    // A lucky question can end the game within a move or two.
    (1..=now + 2).find(|&revision| stream.expect(revision)["status"] == "finished");
}

fn bots_carry_on_after_a_kill(database: &Database) {
    let server = serve(database);
    let host = bot_table(&server);
    assert_bots_move(&server, &host);
    drop(server);
    assert_bots_move(&serve(database), &host);
}

/// Writes fail while `fault` lasts, and afterwards everything goes on where it stopped.
fn assert_recovery(database: &Database, fault: impl Fn(&Server, bool), during: impl Fn(&Server, &Client)) {
    let server = serve(database);
    let (ana, host) = (Client::notebook(&server), bot_table(&server));
    let mut stream = ana.listen(&server, Some(1));
    let append = || ana.call(&server, "POST /events", &[("idempotency-key", "k")], &numbered(0));

    fault(&server, true);
    for refusal in [append(), append(), server.post("/v1/notebooks", &opening())] {
        assert_refused(&refusal, 503, "storage_unavailable");
        assert!(refusal.header("retry-after").is_some());
    }
    during(&server, &ana);

    fault(&server, false);
    eventually("the write is stored", || append().status == 200);
    assert_eq!(events(&stream.expect(2)), [numbered(0)]);
    assert_eq!(server.get("/readyz").status, 200);
    assert_bots_move(&server, &host);
    drop(server);
    assert_eq!(events(&ana.read(&serve(database))), [numbered(0)]);
}

fn assert_still_readable(server: &Server, ana: &Client) {
    assert_eq!(revision(&ana.read(server)), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_503_and_sqlite_recovers() {
    // SQLite's write-ahead log is already longer than this, and the server's log is not.
    let fault = |server: &Server, is_full: bool| server.limit_file_size(is_full.then_some(20_000));
    assert_recovery(&Database::sqlite(), fault, assert_still_readable);
}

#[test]
fn a_full_disk_gives_503_and_postgres_recovers() {
    const FILL: &str =
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
         CREATE TRIGGER no_room BEFORE INSERT ON changes EXECUTE FUNCTION refuse()";
    let Some(database) = Database::postgres() else { return };
    let fault =
        |_: &Server, is_full| database.execute(if is_full { FILL } else { "DROP FUNCTION refuse CASCADE" });
    assert_recovery(&database, fault, assert_still_readable);
}

fn assert_only_games_are_unavailable(server: &Server, ana: &Client) {
    assert_refused(&ana.ask(server, "GET"), 503, "storage_unavailable");
    assert_eq!(server.get("/readyz").status, 503);
    server.post("/v1/deduce", &opening()).ok();
}

fn a_lost_database_gives_503_and_recovers(database: &Database) {
    let fault = |_: &Server, is_lost: bool| match (database.is_postgres(), is_lost) {
        (true, _) => database.set_reachable(!is_lost),
        (false, true) => database.execute("ALTER TABLE games RENAME TO elsewhere"),
        (false, false) => database.execute("ALTER TABLE elsewhere RENAME TO games"),
    };
    assert_recovery(database, fault, assert_only_games_are_unavailable);
}

/// SQLite would go on writing to a file that is gone, and those writes would be lost.
#[cfg(unix)]
#[test]
fn a_file_that_disappears_gives_503_and_recovers() {
    let mut database = Database::sqlite();
    let (volume, link) = (tempfile::tempdir().unwrap(), database.folder.path().join("volume"));
    let set_missing = |is_missing| match is_missing {
        true => std::fs::remove_file(&link).unwrap(),
        false => std::os::unix::fs::symlink(&volume, &link).unwrap(),
    };
    set_missing(false);
    database.address = link.join("games.db").display().to_string();
    assert_recovery(&database, |_, is_missing| set_missing(is_missing), assert_only_games_are_unavailable);
}

#[cfg(target_os = "linux")]
impl Server {
    /// Makes the kernel refuse the server's writes beyond so many `bytes` of any file, or lifts that limit.
    pub(crate) fn limit_file_size(&self, bytes: Option<u64>) {
        let limit = (bytes.unwrap_or(rlimit::INFINITY), rlimit::INFINITY);
        rlimit::prlimit(self.pid().try_into().unwrap(), rlimit::Resource::FSIZE, Some(limit), None).unwrap();
    }
}

impl Database {
    /// Cuts every connection to a PostgreSQL database and refuses new ones, or allows them again.
    pub(crate) fn set_reachable(&self, is_reachable: bool) {
        self.administer(&format!("ALTER DATABASE \"NAME\" ALLOW_CONNECTIONS {is_reachable}"));
        if !is_reachable {
            self.administer(
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = 'NAME'",
            );
        }
    }
}
