//! Counts, several hidden cards, open hand sizes and the rules that go with them, in notebooks and at tables.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, events, opening, serve};
use crate::database::{Database, on_both_databases};
use crate::server::Server;

on_both_databases!(
    a_notebook_with_counts_survives_a_restart_and_its_exports,
    counts_and_groups_follow_a_renaming,
    only_games_that_need_it_get_the_newer_format,
    tables_go_counterclockwise_and_refuse_what_they_cannot_play,
);

fn notebook(server: &Server, log: &str) -> Client {
    Client::admitted(&server.post("/v1/notebooks", &json!(log)))
}

fn a_notebook_with_counts_survives_a_restart_and_its_exports(database: &Database) {
    let server = serve(database);
    let count =
        |cards: Value| json!({"type": "count", "by": "Ana", "player": "Ben", "cards": cards, "max": 1});
    let games = [
        (include_str!("../support/sleuth.txt"), count(json!(["green"])), "Ben"),
        (include_str!("../support/black-vienna.txt"), count(json!(["X", "Y"])), "Ben"),
        (include_str!("../support/open-sizes.txt"), count(json!(["room"])), "Dee"),
    ];
    let keep = |(log, event, next): (&str, Value, &str)| {
        let owner = notebook(&server, log);
        let view = owner.append(&server, &event).ok();
        assert_eq!((&view["order"]["next"], &view["report"]["complete"]), (&json!(next), &json!(true)));
        assert_eq!(view["report"], server.post("/v1/deduce", &view["game"]).ok());
        for format in ["text", "csv"] {
            let export = owner.ask(&server, &format!("GET /export?format={format}")).text;
            assert_eq!(notebook(&server, &export).first["game"], view["game"], "{export}");
        }
        (owner, view)
    };
    let kept = games.map(keep);

    drop(server);
    let server = serve(database);
    for (owner, view) in kept {
        assert_eq!(owner.read(&server)["game"], view["game"]);
        assert_eq!(owner.ask(&server, "POST /undo").ok()["game"], owner.first["game"]);
    }
}

fn counts_and_groups_follow_a_renaming(database: &Database) {
    let server = serve(database);
    let setup = |rival: &str, card: &str| {
        let cards = [card, "Fox", "Owl", "Elk", "Yak", "Emu"];
        let categories = [json!({"name": "gang", "hidden": 2, "cards": cards})];
        json!({"deck": {"categories": categories, "groups": {"wild": [card, "Fox"]}}, "players": ["Ana", rival]})
    };
    let count = |rival: &str, cards: Value| json!({"type": "count", "by": "Ana", "player": rival, "cards": cards, "min": 1, "max": 1});
    let owner = Client::admitted(&server.post("/v1/notebooks", &setup("Ben", "Cat")));
    owner.append(&server, &count("Ben", json!(["wild"]))).ok();

    let mut change = setup("Bea", "Lynx");
    change["renamed"] = json!({"players": {"Ben": "Bea"}, "cards": {"Cat": "Lynx"}});
    let view = owner.call(&server, "PUT /setup", &[], &change).ok();
    assert_eq!(events(&view), [count("Bea", json!(["Lynx", "Fox"]))]);
    assert_eq!(view["game"]["deck"], change["deck"]);
}

fn only_games_that_need_it_get_the_newer_format(database: &Database) {
    let server = serve(database);
    let newer = || database.number("SELECT COUNT(*) FROM changes WHERE format = 5");
    let owner = Client::admitted(&server.post("/v1/notebooks", &opening()));
    Client::table(&server, &json!({"name": "Ana", "rules": {"direction": "clockwise"}}));
    assert_eq!(newer(), 0);

    owner.append(&server, &json!("Ben has exactly 2 of Plum, Rope, Hall")).ok();
    // The count can still be redone.
    owner.ask(&server, "POST /undo").ok();
    assert_eq!(newer(), 2);

    let setups = [
        "Players: Ana, Ben, Cy, Dee",
        "Players: Ana, Ben, Cy\nRules: counterclockwise",
        "Players: Ana, Ben, Cy\nRules: ask anyone",
        "Players: Ana, Ben, Cy\nRules: any two cards",
        "Deck: black-vienna\nPlayers: Ana, Ben, Cy",
        "Deck: sleuth\nPlayers: Ana, Ben, Cy, Dee, Eli",
    ];
    for (count, log) in (3..).zip(setups) {
        notebook(&server, log);
        assert_eq!(newer(), count, "{log}");
    }
    Client::table(&server, &json!({"name": "Ana", "rules": {"direction": "counterclockwise"}}));
    assert_eq!(newer(), 9);
}

fn tables_go_counterclockwise_and_refuse_what_they_cannot_play(database: &Database) {
    let server = serve(database);
    let ana = Client::table(&server, &json!({"name": "Ana", "rules": {"direction": "counterclockwise"}}));
    ana.invite(&server, Some("Ben"));
    ana.invite(&server, Some("Cy"));
    assert_eq!(ana.ask(&server, "POST /start").ok()["game"]["rules"]["direction"], "counterclockwise");
    assert_eq!(ana.play(&server, &json!({"type": "pass"})).ok()["turn"], "Cy");

    for options in [
        json!({"deck": "sleuth"}),
        json!({"deck": "black-vienna"}),
        json!({"rules": {"asking": "anyone"}}),
        json!({"rules": {"question": "any_two"}}),
    ] {
        assert_refused(&server.post("/v1/tables", &options), 422, "unsupported_game");
    }
}
