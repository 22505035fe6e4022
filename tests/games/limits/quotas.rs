//! What one game, one address and the whole server may store.

use std::thread;

use serde_json::{Value, json};

use super::marked_game;
use crate::client::{Client, assert_refused, has, opening, revision};
use crate::database::{Database, on_both_databases};
use crate::server::{Reply, Server, eventually};

on_both_databases!(
    replacing_a_notebook_again_and_again_takes_bounded_space,
    a_full_notebook_gives_up_its_history_and_then_refuses,
    a_full_table_refuses_changes,
    an_address_has_a_quota_across_restarts,
    a_full_server_reads_and_deletes_and_its_bots_wait,
    the_size_of_a_table_does_not_depend_on_its_cards,
);

const MIB: i64 = 1 << 20;
const ADDRESS: &str = "192.0.2.7";

fn serve_with(database: &Database, flags: &[&str]) -> Server {
    let common = ["--database", &database.address, "--trusted-proxies", "127.0.0.1", "--work", "1000"];
    Server::start_with(&[&common[..], &["--games-per-minute", "0"], flags].concat(), &[])
}

fn create_from(server: &Server, address: &str, path: &str, body: &Value) -> Reply {
    server.send("POST", path, &[("x-forwarded-for", address)], body.to_string())
}

/// The successful replies of `attempt`, and its first refusal.
#[track_caller]
fn until_refused(most: usize, mut attempt: impl FnMut(usize) -> Reply) -> (Vec<Reply>, Reply) {
    let mut accepted = Vec::new();
    for number in 0..most {
        match attempt(number) {
            reply if reply.status < 300 => accepted.push(reply),
            refusal => return (accepted, refusal),
        }
    }
    panic!("none of {most} requests was refused");
}

#[track_caller]
fn assert_over_quota(reply: &Reply, message: &str) {
    assert_refused(reply, 413, "quota_exceeded");
    assert_eq!(reply.json()["message"]["id"], message);
}

fn stored_bytes(database: &Database) -> i64 {
    let sum = |table| database.number(&format!("SELECT coalesce(sum(octet_length(body)), 0) FROM {table}"));
    sum("changes") + sum("checkpoints")
}

/// Replaces the game with one of 240 kB. Undo reaches ten of these.
fn replace(server: &Server, owner: &Client, mark: usize) -> Reply {
    owner.call(server, "PUT /game", &[("idempotency-key", &mark.to_string())], &marked_game(mark, 5000))
}

fn replacing_a_notebook_again_and_again_takes_bounded_space(database: &Database) {
    let flags = ["--game-storage-mb", "24"];
    let server = serve_with(database, &flags);
    let ana = Client::notebook(&server);
    for mark in 2..=60 {
        assert_eq!(replace(&server, &ana, mark).status, 200);
    }
    drop(server);
    // The 59 changes alone take 14 MiB, and a checkpoint 2.6 MiB.
    assert!(stored_bytes(database) < 12 * MIB, "{}", stored_bytes(database));

    let server = serve_with(database, &flags);
    let name = |game: &Value| game["players"][2]["name"].clone();
    assert_eq!(name(&ana.ask(&server, "GET /sync?since=55").ok()["base"]), "Cy 55");
    assert_eq!(ana.ask(&server, "GET /sync?since=2").ok()["base"], Value::Null);
    assert_eq!(name(&ana.listen(&server, Some(57)).expect(58)["game"]), "Cy 58");
    ana.listen(&server, Some(2)).expect(60);

    let repeated = replace(&server, &ana, 3);
    assert_eq!((revision(&repeated.ok()), repeated.header("idempotent-replayed")), (60, Some("true")));
    for mark in (50..60).rev() {
        assert_eq!(name(&ana.ask(&server, "POST /undo").ok()["game"]), format!("Cy {mark}"));
    }
    assert_refused(&ana.ask(&server, "POST /undo"), 409, "nothing_to_undo");
}

fn a_full_notebook_gives_up_its_history_and_then_refuses(database: &Database) {
    let flags = ["--game-storage-mb", "1"];
    let server = serve_with(database, &flags);
    let ana = Client::notebook(&server);
    // Undo cannot reach a change that was undone and then replaced, so these never fill the notebook.
    for mark in 0..6 {
        replace(&server, &ana, mark).ok();
        ana.ask(&server, "POST /undo").ok();
    }
    let (accepted, refusal) = until_refused(10, |mark| replace(&server, &ana, 10 + mark));
    assert_over_quota(&refusal, "quota-game");
    assert!(refusal.text.contains("1 MiB") && stored_bytes(database) <= MIB);

    drop(server);
    let server = serve_with(database, &flags);
    assert_over_quota(&replace(&server, &ana, 20), "quota-game");
    assert!(ana.read(&server)["game"] == accepted.last().unwrap().json()["game"]);
    ana.ask(&server, "GET /export").ok();
    assert_eq!(ana.ask(&server, "DELETE").status, 204);
}

fn a_full_table_refuses_changes(database: &Database) {
    let server = serve_with(database, &["--game-storage-mb", "1"]);
    let ana = Client::table(&server, &json!({"name": "Ana"}));
    // This stands for the two thousand changes that would come before.
    database.execute(&format!("UPDATE games SET bytes = {}", MIB - 10_000));
    let toggle = |number: usize| match number % 2 {
        0 => ana.ask(&server, "POST /seats"),
        _ => ana.ask(&server, &format!("DELETE /seats/{}", number / 2 + 2)),
    };
    let (accepted, refusal) = until_refused(20, toggle);
    assert_over_quota(&refusal, "quota-game");
    assert_eq!(ana.read(&server), accepted.last().unwrap().json());
    assert_eq!(ana.ask(&server, "DELETE").status, 204);
}

fn an_address_has_a_quota_across_restarts(database: &Database) {
    let flags = ["--address-storage-mb", "1"];
    let server = serve_with(database, &flags);
    let create = |server: &Server, address| create_from(server, address, "/v1/notebooks", &opening());
    let table = Client::table(&server, &json!({"name": "Ana", "bots": ["paper"], "start": true}));
    // With two players, an accusation ends the game whether or not it is right.
    table.play(&server, &json!({"type": "accuse", "cards": ["Plum", "Rope", "Hall"]})).ok();
    let (created, refusal) = until_refused(65, |_| create(&server, ADDRESS));
    assert_over_quota(&refusal, "quota-address");

    drop(server);
    let server = serve_with(database, &flags);
    let ana = Client::admitted(&created[0]);
    for refusal in [
        create(&server, ADDRESS),
        create_from(&server, ADDRESS, "/v1/tables", &json!({})),
        table.call(&server, "POST /rematch", &[("x-forwarded-for", ADDRESS)], &Value::Null),
        // A game counts for the address that created it, wherever its changes come from.
        replace(&server, &ana, 0),
    ] {
        assert_over_quota(&refusal, "quota-address");
    }
    assert_eq!(create(&server, "192.0.2.8").status, 201);
    assert_eq!(database.number("SELECT count(*) FROM accounts WHERE account LIKE '%.%'"), 0);
    assert_eq!(database.number("SELECT max(octet_length(account)) FROM games"), 5);

    assert_eq!(ana.read(&server)["game"], ana.first["game"]);
    assert_eq!(ana.ask(&server, "DELETE").status, 204);
    assert_eq!([(); 2].map(|()| create(&server, ADDRESS).status), [201, 413]);
}

fn a_full_server_reads_and_deletes_and_its_bots_wait(database: &Database) {
    let server = serve_with(database, &["--storage-mb", "1", "--test-seed", "1"]);
    let host = Client::table(&server, &json!({"bots": vec!["paper"; 3], "bot_pause_ms": 0}));
    let large = Client::admitted(&server.post("/v1/notebooks", &marked_game(0, 5000)));
    let create = |number| create_from(&server, &format!("192.0.2.{number}"), "/v1/notebooks", &opening());
    let (created, refusal) = until_refused(64, create);
    assert_refused(&refusal, 503, "storage_full");
    created.iter().for_each(|reply| drop(Client::admitted(reply).read(&server)));

    // The table has room for a few moves in the block that it has begun.
    let due_at = || database.number("SELECT coalesce(max(due_at - changed_at), 0) FROM games");
    host.ask(&server, "POST /start").ok();
    eventually("the next move is postponed", || due_at() > 1000);
    let stalled = revision(&host.read(&server));
    assert_eq!(large.ask(&server, "DELETE").status, 204);
    host.wait_for(&server, |table| revision(table) > stalled);
    assert_eq!(create(0).status, 201);
}

/// A player who fills a quota can measure how much of it a table takes.
fn the_size_of_a_table_does_not_depend_on_its_cards(database: &Database) {
    let server = serve_with(database, &[]);
    let cards = |letter: &str| Vec::from_iter((1..=4).map(|length| letter.repeat(length * length)));
    let categories =
        ["a", "é"].map(|letter| json!({"name": format!("kind {letter}"), "cards": cards(letter)}));
    let options = json!({"name": "Ana", "deck": {"categories": categories}, "face_down": 2});
    for _ in 0..8 {
        let ana = Client::table(&server, &options);
        let ben = ana.invite(&server, Some("Ben"));
        ana.ask(&server, "POST /start").ok();
        let held = ben.read(&server)["game"]["hand"][0].as_str().unwrap().to_owned();
        let asked = if held.starts_with('a') { [&held, "é"] } else { ["a", &held] };
        ana.play(&server, &json!({"type": "suggest", "cards": asked})).ok();
        ben.play(&server, &json!({"type": "show", "card": held})).ok();
        ben.call(
            &server,
            "PATCH /marks",
            &[],
            &json!({"marks": [{"holder": "Ben", "card": held, "mark": "yes"}]}),
        )
        .ok();
        Client::table(
            &server,
            &json!({"deck": options["deck"], "face_down": 2, "name": "Ana", "bots": ["paper"], "start": true}),
        );
    }
    assert_eq!(database.number("SELECT count(DISTINCT bytes) FROM games"), 2);
    assert!(database.number("SELECT count(DISTINCT octet_length(body)) FROM changes") > 6);
}

#[test]
fn two_servers_on_postgres_share_the_quotas() {
    let Some(database) = Database::postgres() else { return };
    let servers =
        [(); 2].map(|()| serve_with(&database, &["--address-storage-mb", "1", "--storage-mb", "2"]));
    let fill = |address: &str| {
        let create =
            |server| until_refused(65, |_| create_from(server, address, "/v1/notebooks", &opening()));
        thread::scope(|scope| {
            let writers = Vec::from_iter(
                servers.iter().cycle().take(6).map(|server| scope.spawn(move || create(server))),
            );
            writers.into_iter().flat_map(|writer| writer.join().unwrap().0).collect::<Vec<_>>()
        })
    };
    // Each of these games takes one block of 16 KiB.
    let [first, second, third] = [ADDRESS, "192.0.2.8", "192.0.2.9"].map(fill);
    assert_eq!([first.len(), second.len(), third.len()], [64, 64, 0]);
    Client::admitted(&first[0]).append(&servers[1], &has("Ben", "Plum")).ok();
    assert_eq!(Client::admitted(&first[0]).ask(&servers[0], "DELETE").status, 204);
    assert_eq!(fill("192.0.2.9").len(), 1);
}

#[test]
fn a_server_on_postgres_follows_a_notebook_that_another_prunes() {
    let Some(database) = Database::postgres() else { return };
    let [writing, reading] = [(); 2].map(|()| serve_with(&database, &["--game-storage-mb", "2"]));
    let ana = Client::notebook(&writing);
    ana.read(&reading);
    for mark in 0..12 {
        replace(&writing, &ana, mark).ok();
        let undone = ana.ask(&writing, "POST /undo").ok();
        if mark % 6 == 5 {
            assert_eq!(ana.read(&reading), undone);
        }
    }
    assert!(database.number("SELECT oldest_revision FROM games") > 1);
}

#[test]
fn a_watch_token_can_be_revoked_when_the_quota_is_full() {
    let database = Database::sqlite();
    let server = serve_with(&database, &["--address-storage-mb", "1"]);
    let (created, _) = until_refused(65, |_| create_from(&server, ADDRESS, "/v1/notebooks", &opening()));
    let ana = Client::admitted(&created[0]);
    until_refused(40, |_| ana.call(&server, "POST /events", &[], &json!("Ben lacks Plum")));
    let (revoked, refusal) = until_refused(60, |_| ana.ask(&server, "DELETE /watch-token"));
    assert!(revoked.len() >= 16, "{}", revoked.len());
    assert_over_quota(&refusal, "quota-address");
}
