//! Tokens, rate limits and retention.

use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, has, opening, serve};
use crate::database::{Database, block_on, on_both_databases};
use crate::group::pair;
use crate::server::{Server, eventually};

on_both_databases!(
    tokens_are_neither_stored_nor_logged,
    a_watch_token_is_revoked,
    old_games_go_only_under_a_retention_period
);

fn tokens_are_neither_stored_nor_logged(database: &Database) {
    let server = Server::start_with(&["--database", &database.address, "--log", "trace"], &[]);
    let (ana, host) = (Client::notebook(&server), Client::table(&server, &json!({"name": "Ana"})));
    ana.call(&server, "POST /events", &[("idempotency-key", "k")], &has("Ben", "Plum")).ok();
    let clients = [host.invite(&server, Some("Ben")), host.invite(&server, None), ana.watcher(), ana, host];
    for client in &clients {
        client.read(&server);
        client.listen(&server, Some(0)).expect(1);
    }

    let rows: Vec<String> = block_on(async {
        let mut connection = database.connect().await;
        let everything = "SELECT game_id || body || coalesce(request_key || request_digest, '') FROM changes";
        sqlx::query_scalar(everything).fetch_all(&mut connection).await.unwrap()
    });
    for (place, text) in [("database", rows.concat()), ("log", server.log())] {
        for client in &clients {
            assert!(client.token.len() == 64 && client.token.bytes().all(|digit| digit.is_ascii_hexdigit()));
            assert!(!text.contains(&client.token), "a token is in the {place}");
        }
    }
    assert_eq!(rows.len(), 5);
    assert!(server.log().contains("/v1/notebooks/"));
}

fn a_watch_token_is_revoked(database: &Database) {
    let servers = pair(database, serve);
    let (one, other) = (&servers[0], servers.last().unwrap());
    let ana = Client::notebook(one);
    let (old, mut stream) = (ana.watcher(), ana.watcher().listen(other, Some(1)));
    assert_refused(&old.ask(one, "DELETE /watch-token"), 403, "forbidden");
    let revoke = || ana.call(one, "DELETE /watch-token", &[("idempotency-key", "k")], &Value::Null).ok();
    let first = revoke();
    assert_eq!(revoke(), first);
    assert_eq!(stream.event(), [""; 0]);

    drop(servers);
    let server = &serve(database);
    assert_eq!(ana.ask(server, "GET /watch-token").ok(), first);
    assert_eq!(Client { first, ..ana.clone() }.watcher().read(server)["read_only"], true);
    assert_refused(&old.ask(server, "GET"), 401, "token_revoked");
    assert_refused(&ana.ask(server, "POST /undo"), 409, "nothing_to_undo");
}

fn old_games_go_only_under_a_retention_period(database: &Database) {
    let server = serve(database);
    let old = [Client::notebook(&server), Client::table(&server, &json!({}))];
    database.execute("UPDATE games SET changed_at = changed_at - 3 * 86400000");
    let recent = Client::notebook(&server);
    database.execute("UPDATE games SET changed_at = changed_at - 86400000");
    drop(server);

    let server = serve(database);
    old.iter().for_each(|game| drop(game.read(&server)));
    drop(server);

    let server = Server::start_with(&["--database", &database.address, "--retention-days", "2"], &[]);
    eventually("the old games are gone", || old.iter().all(|game| game.ask(&server, "GET").status == 404));
    recent.read(&server);
}

#[test]
fn a_refusal_leaves_the_connection_usable() {
    let server = Server::start();
    let mut connection = server.connect();
    let head = "POST /v1/notebooks/0/events HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n";
    connection.write_all(head.as_bytes()).unwrap();
    // The server asks for the body only if it waits for it, instead of refusing on the headers alone.
    const CONTINUE: &str = "HTTP/1.1 100 Continue\r\n\r\n";
    let mut interim = [0; CONTINUE.len()];
    connection.read_exact(&mut interim).unwrap();
    assert_eq!(String::from_utf8_lossy(&interim), CONTINUE);
    connection.write_all(b"{}GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
    let mut answers = String::new();
    connection.read_to_string(&mut answers).unwrap();
    assert!(answers.starts_with("HTTP/1.1 401") && answers.contains("HTTP/1.1 200"), "{answers}");
}

#[test]
fn a_party_fits_the_limits() {
    let server = Server::start();
    let host = Client::table(&server, &json!({}));
    for _ in 0..20 {
        Client::notebook(&server);
        assert_refused(&server.post("/v1/tables/join", &json!({"code": "typo"})), 404, "code_not_found");
        host.invite(&server, None);
    }
}

#[test]
fn creating_and_guessing_are_limited_by_address() {
    let flags = ["--games-per-minute", "2", "--joins-per-minute", "1", "--trusted-proxies", "127.0.0.1/32"];
    let server = Server::start_with(&flags, &[]);
    let (ana, host) = (Client::notebook(&server), Client::table(&server, &json!({})));
    assert_refused(&server.post("/v1/tables/join", &json!({"code": "typo"})), 404, "code_not_found");
    let right_code = json!({"code": host.first["code"]});
    for (path, body) in
        [("/v1/notebooks", opening()), ("/v1/tables", json!({})), ("/v1/tables/join", right_code)]
    {
        let refusal = server.post(path, &body);
        assert_refused(&refusal, 429, "rate_limited");
        assert!((1..=60).contains(&refusal.header("retry-after").unwrap().parse::<u32>().unwrap()));
        Client::admitted(&server.send("POST", path, &[("x-forwarded-for", "192.0.2.7")], body.to_string()));
    }
    ana.append(&server, &has("Ben", "Plum")).ok();
}
