//! Games that an earlier version stored stay readable.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, events, has, opening, revision, serve};
use crate::database::{Database, on_both_databases};
use crate::server::{Server, eventually};

on_both_databases!(
    format_1_is_read_and_played_on,
    format_2_is_read_and_played_on,
    format_3_notebooks_are_read_and_edited,
    format_3_tables_are_read_and_played_on
);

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

/// The holder of the token on `line`, who must see the line's view. A line without one has a revoked token.
fn check(server: &Server, line: &str) -> Client {
    let case: Value = serde_json::from_str(line).unwrap();
    let [path, token] = ["path", "token"].map(|field| case[field].as_str().unwrap().to_owned());
    let client = Client { path, token, first: case["view"].clone() };
    if client.first.is_null() {
        assert_refused(&client.ask(server, "GET"), 401, "token_revoked");
    } else {
        let view = client.read(server);
        assert!(covers(&view, &client.first), "{view}\nis not\n{}", client.first);
    }
    client
}

fn format_1_is_read_and_played_on(database: &Database) {
    database.create_released_schema(1);
    database.execute(include_str!("format-1.sql"));
    let server = serve(database);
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
    database.create_released_schema(1);
    database.execute(include_str!("format-2.sql"));
    let server = serve(database);
    let ana = check(&server, include_str!("format-2.jsonl"));
    let reach = &ana.first["board"]["reach"];
    let to = reach["rooms"].get(0).unwrap_or(&reach["squares"][0]);
    assert_eq!(ana.play(&server, &json!({"type": "move", "to": to})).ok()["board"]["pawns"][0]["at"], *to);
}

/// Opens the database of format 3 and checks every token in it. Returns each token's holder and line by name.
fn open_format_3(database: &Database) -> (Server, BTreeMap<String, (Client, Value)>) {
    database.create_released_schema(4);
    database.execute(include_str!("format-3.sql"));
    let server = Server::start_with(&["--database", &database.address, "--away-seconds", "1"], &[]);
    let open = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        (case["name"].as_str().unwrap().to_owned(), (check(&server, line), case))
    };
    let cases = include_str!("format-3.jsonl").lines().map(open).collect();
    (server, cases)
}

fn format_3_notebooks_are_read_and_edited(database: &Database) {
    let (server, cases) = open_format_3(database);
    let [owner, watcher, long] = ["owner", "watcher", "owner with a checkpoint"].map(|name| &cases[name].0);

    assert_eq!(owner.ask(&server, "GET /watch-token").ok()["watch_token"], watcher.token);
    let repeated = owner.call(&server, "POST /events", &[("idempotency-key", "second")], &has("Ben", "Plum"));
    assert_eq!(revision(&repeated.ok()), 3);
    let key = [("idempotency-key", "the key of a creation")];
    assert_refused(
        &server.send("POST", "/v1/notebooks", &key, opening().to_string()),
        409,
        "token_already_used",
    );
    assert_eq!(owner.ask(&server, "POST /redo").ok()["game"]["players"][0]["name"], "O'Hara");
    assert_eq!(events(&long.ask(&server, "POST /redo").ok()).len(), 3);

    for (owner, changes) in [(owner, 8), (long, 7)] {
        let pull = owner.ask(&server, "GET /sync?since=1").ok();
        assert_eq!(pull["renamed"]["players"], json!({"Cy": "Łucja"}));
        let first = (0..changes).fold(Value::Null, |_, _| owner.ask(&server, "POST /undo").ok());
        assert_eq!((&first["game"], &first["can_undo"]), (&pull["base"], &json!(false)));
        assert_eq!(events(&owner.append(&server, &has("Cy", "Lounge")).ok()), [has("Cy", "Lounge")]);
    }
}

fn format_3_tables_are_read_and_played_on(database: &Database) {
    let (server, cases) = open_format_3(database);
    let [lobby, ana, ben, host] =
        ["lobby host", "board host", "board guest", "rematch host"].map(|name| &cases[name].0);

    lobby.invite(&server, Some("Dee"));
    assert_eq!(lobby.ask(&server, "POST /start").ok()["seats"][3]["name"], "Dee");

    assert_eq!(
        ben.ask(&server, "GET /marks").ok()["marks"],
        json!([{"holder": "Ana", "card": "Rope", "mark": "no"}])
    );
    let reach = &ana.first["board"]["reach"];
    let to = reach["rooms"].get(0).unwrap_or(&reach["squares"][0]);
    assert_eq!(ana.play(&server, &json!({"type": "move", "to": to})).ok()["board"]["pawns"][0]["at"], *to);

    assert_eq!(cases["second game guest"].0.ask(&server, "POST /rematch").json()["id"], host.first["id"]);
    eventually("Ben is away", || host.ask(&server, "GET /presence").ok()["seats"][1]["away"] == true);
    let request = json!({"code": host.first["code"], "seat_key": cases["rematch host"].1["seat_key"]});
    let back = Client::admitted(&server.post("/v1/tables/join", &request));
    assert_eq!((&back.first["you"]["name"], &back.first["seats"][1]["wins"]), (&json!("Ben"), &json!(1)));
    let third = host.ask(&server, "POST /start").ok();
    assert_eq!((&third["series"]["game"], &third["turn"]), (&json!(3), &json!("Cy")));
    assert_eq!(cases["rematch guest"].0.play(&server, &json!({"type": "pass"})).ok()["turn"], "Ana");
}
