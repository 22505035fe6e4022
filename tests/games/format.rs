//! Games that an earlier version stored stay readable.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, has, serve};
use crate::database::{Database, on_both_databases};
use crate::server::Server;

on_both_databases!(format_1_is_read_and_played_on, format_2_is_read_and_played_on);

/// Whether `actual` has all that `expected` has. Later versions may add fields.
fn covers(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, field)| covers(&actual[name], field))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(actual, item)| covers(actual, item))
        }
        _ => actual == expected,
    }
}

/// The holder of the token on `line`, who must see what the line says.
fn check(server: &Server, line: &str) -> Client {
    let case: Value = serde_json::from_str(line).unwrap();
    let [path, token] = ["path", "token"].map(|field| case[field].as_str().unwrap().to_owned());
    let client = Client { path, token, first: case["view"].clone() };
    let view = client.read(server);
    assert!(covers(&view, &client.first), "{view}\nis not\n{}", client.first);
    client
}

fn format_1_is_read_and_played_on(database: &Database) {
    let server = serve(database);
    database.execute(include_str!("format-1.sql"));
    let clients: Vec<Client> =
        include_str!("format-1.jsonl").lines().map(|line| check(&server, line)).collect();
    let [owner, watcher, .., host] = &clients[..] else { panic!("the fixture has five tokens") };

    assert_eq!(owner.ask(&server, "GET /watch-token").ok()["watch_token"], watcher.token);
    let repeated = owner.call(&server, "POST /events", &[("idempotency-key", "second")], &has("Ben", "Plum"));
    assert_eq!(repeated.ok()["revision"], 3);
    assert_eq!(owner.ask(&server, "POST /redo").ok()["revision"], 11);
    assert_eq!(host.play(&server, &json!({"type": "pass"})).ok()["turn"], "Ben");
    host.invite(&server, None);

    database.execute("UPDATE changes SET format = 1000 WHERE revision = 11");
    drop(server);
    assert_refused(&owner.ask(&serve(database), "GET"), 503, "newer_format");
}

fn format_2_is_read_and_played_on(database: &Database) {
    let server = serve(database);
    database.execute(include_str!("format-2.sql"));
    let ana = check(&server, include_str!("format-2.jsonl"));
    let reach = &ana.first["board"]["reach"];
    let to = reach["rooms"].get(0).unwrap_or(&reach["squares"][0]);
    assert_eq!(ana.play(&server, &json!({"type": "move", "to": to})).ok()["board"]["pawns"][0]["at"], *to);
}
