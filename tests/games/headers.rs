//! The headers that make a write conditional, repeatable or compressed.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, numbered, opening, revision, serve};
use crate::database::{Database, on_both_databases};
use crate::server::Server;

on_both_databases!(a_repeated_creation_gives_the_same_game_and_tokens);

const KEY: &str = "q7Lx0vTz3mWc9RbE";

fn a_repeated_creation_gives_the_same_game_and_tokens(database: &Database) {
    let table = json!({"name": "Ana", "bots": ["logic"]});
    for (path, body, other) in
        [("/v1/notebooks", opening(), json!({"players": ["Di", "Ed"]})), ("/v1/tables", table, json!({}))]
    {
        let create = |server: &Server, key, body: &Value| {
            server.send("POST", path, &[("idempotency-key", key)], body.to_string())
        };
        let server = serve(database);
        let replies = std::thread::scope(|scope| {
            [(); 6].map(|()| scope.spawn(|| create(&server, KEY, &body))).map(|racer| racer.join().unwrap())
        });
        assert_eq!(replies.iter().filter(|reply| reply.header("idempotent-replayed").is_none()).count(), 1);
        let ana = Client::admitted(&replies[0]);
        let identity = |client: Client| (client.path, client.token);
        assert!(replies.iter().all(|reply| identity(Client::admitted(reply)) == identity(ana.clone())));

        drop(server);
        let server = serve(database);
        assert_eq!(identity(Client::admitted(&create(&server, KEY, &body))), identity(ana.clone()));
        assert_refused(&create(&server, KEY, &other), 422, "idempotency_key_reused");
        let [one, another] = [(); 2].map(|()| Client::admitted(&create(&server, "guessable", &body)));
        assert!(one.path != another.path && one.token != another.token);

        assert_eq!(ana.ask(&server, "DELETE").status, 204);
        assert_ne!(Client::admitted(&create(&server, KEY, &body)).path, ana.path);
    }
}

#[test]
fn if_match_is_a_list_of_opaque_tags() {
    let server = Server::start();
    let ana = Client::notebook(&server);
    for (lines, status) in [
        (&[r#""a,b", "N""#][..], 200),
        (&[r#", "0",, W/"N","#], 200),
        (&[r#""0""#, r#""N""#], 200),
        (&["0, N"], 200),
        (&[r#""0N""#], 412),
        (&[r#""+N""#], 412),
        (&[r#""0,N,0""#], 412),
        (&[r#""a b""#], 412),
        (&["N,x"], 400),
    ] {
        let current = revision(&ana.read(&server)).to_string();
        let lines: Vec<_> = lines.iter().map(|line| line.replace('N', &current)).collect();
        let headers: Vec<_> = lines.iter().map(|line| ("if-match", line.as_str())).collect();
        assert_eq!(ana.call(&server, "POST /events", &headers, &numbered(0)).status, status, "{lines:?}");
    }
}

#[test]
fn a_stored_write_is_acknowledged_whatever_codings_are_accepted() {
    let server = Server::start();
    let ana = Client::notebook(&server);
    for (made, codings) in (2..).zip(["br, identity;q=0", "*;q=0", "identity;q=0, br, *;q=0"]) {
        let reply = ana.call(&server, "POST /events", &[("accept-encoding", codings)], &numbered(0));
        assert_eq!(revision(&reply.ok()), made);
    }
}
