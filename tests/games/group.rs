//! Servers and groups of players for the tests of tables.

use serde_json::{Value, json};

use crate::client::Client;
use crate::database::Database;
use crate::server::{Reply, Server, eventually};

const SEED: [&str; 2] = ["--test-seed", "1"];

/// A server with a database of its own, whose deals, dice and bots are fixed.
pub(crate) fn seeded() -> Server {
    Server::start_with(&SEED, &[])
}

pub(crate) fn seeded_on(database: &Database, flags: &[&str]) -> Server {
    Server::start_with(&[&["--database", &database.address][..], &SEED, flags].concat(), &[])
}

pub(crate) fn serve(database: &Database) -> Server {
    seeded_on(database, &[])
}

/// A server on which people are soon away.
pub(crate) fn impatient(database: &Database) -> Server {
    seeded_on(database, &["--away-seconds", "1"])
}

/// Servers tell each other who is there through the database, and a slow commit must not make anybody away.
pub(crate) fn less_impatient(database: &Database) -> Server {
    seeded_on(database, &["--away-seconds", if database.is_postgres() { "5" } else { "2" }])
}

/// Two servers where the database allows it.
pub(crate) fn pair(database: &Database, start: fn(&Database) -> Server) -> Vec<Server> {
    (0..1 + usize::from(database.is_postgres())).map(|_| start(database)).collect()
}

/// Ana, who hosts, Ben, Cy and a spectator. With a timer, nobody who is connected counts as away.
pub(crate) fn group(server: &Server) -> [Client; 4] {
    let ana = Client::table(server, &json!({"name": "Ana", "turn_seconds": 3600, "bot_pause_ms": 10_000}));
    let [ben, cy, spectator] = [Some("Ben"), Some("Cy"), None].map(|name| ana.invite(server, name));
    [ana, ben, cy, spectator]
}

pub(crate) fn column(table: &Value, field: &str) -> Value {
    table["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
}

pub(crate) fn wait_until(server: &Server, asker: &Client, field: &str, expected: &Value) -> Value {
    let mut presence = Value::Null;
    eventually(&format!("`{field}` is {expected}"), || {
        presence = asker.ask(server, "GET /presence").ok();
        column(&presence, field) == *expected
    });
    presence
}

/// An accusation with a card of the player's own.
pub(crate) fn accuse_wrongly(server: &Server, player: &Client) -> Value {
    let table = player.read(server);
    let categories = [
        &["Scarlett", "Mustard", "White", "Green", "Peacock", "Plum"][..],
        &["Candlestick", "Knife", "Lead Pipe", "Revolver", "Rope", "Wrench"],
        &[
            "Kitchen",
            "Ballroom",
            "Conservatory",
            "Dining Room",
            "Billiard Room",
            "Library",
            "Lounge",
            "Hall",
            "Study",
        ],
    ];
    let own = table["game"]["hand"][0].as_str().unwrap();
    let cards = categories.map(|cards| *cards.iter().find(|&&card| own.ends_with(card)).unwrap_or(&cards[0]));
    player.play(server, &json!({"type": "accuse", "cards": cards})).ok()
}

/// Has the `host` make a key to `seat`, as soon as its person is away.
pub(crate) fn make_key(server: &Server, host: &Client, seat: u32) -> Value {
    let mut key = Value::Null;
    eventually("the seat's person is away", || {
        key = host.ask(server, &format!("POST /seats/{seat}/key")).json()["seat_key"].take();
        key.is_string()
    });
    key
}

/// Joins the `host`'s table with a seat key.
pub(crate) fn use_key(server: &Server, host: &Client, key: &Value) -> Reply {
    server.post("/v1/tables/join", &json!({"code": host.first["code"], "seat_key": key}))
}

/// Makes a key to `seat` and uses it, which gives the seat's new token.
pub(crate) fn hand_back(server: &Server, host: &Client, seat: u32) -> Client {
    let key = make_key(server, host, seat);
    let is_away = |it: &Value| it["seat"] == seat && it["away"] == true;
    eventually("the seat's person is away", || {
        host.ask(server, "GET /presence").ok()["seats"].as_array().unwrap().iter().any(is_away)
    });
    Client::admitted(&use_key(server, host, &key))
}

/// Each notice as its type, its player, who did it, and after how many events.
pub(crate) fn notices(table: &Value) -> Vec<Value> {
    let brief = |it: &Value| json!([it["type"], it["player"], it["by"], it["after"]]);
    table["notices"].as_array().unwrap().iter().map(brief).collect()
}
