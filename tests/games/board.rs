//! Tables with a board, and advice on one.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, revision};
use crate::database::{Database, on_both_databases};
use crate::group::{seeded, serve};
use crate::server::Server;

on_both_databases!(advice_plays_a_whole_game_that_a_restart_replays);

fn is_waiting(table: &Value) -> bool {
    !table["prompt"].is_null() || table["status"] == "finished"
}

fn advice_plays_a_whole_game_that_a_restart_replays(database: &Database) {
    let mut server = serve(database);
    let options = json!({"name": "Ana", "bots": ["paper", "focused"], "deck": "classic-de", "board": "classic",
        "start": true, "bot_pause_ms": 0});
    let ana = Client::table(&server, &options);
    assert_eq!(
        ana.first["board"]["pawns"][0],
        json!({"suspect": "Fräulein Gloria", "player": "Ana", "at": [8, 25], "summoned": false})
    );
    let mut walks = 0;
    loop {
        let table = ana.wait_for(&server, is_waiting);
        if table["status"] == "finished" {
            break;
        }
        if table["prompt"]["moves"] == json!(["show"]) {
            ana.play(&server, &json!({"type": "show", "card": table["prompt"]["cards"][0]})).ok();
            continue;
        }
        let at = &table["board"]["at"];
        let request = json!({"game": table["game"], "at": at, "asked": at.is_null(), "limit": 0});
        let advice = server.post("/v1/advise", &request).ok();
        let next = &advice["next"];
        assert!(
            table["prompt"]["moves"].as_array().unwrap().contains(&next["type"]),
            "{next} to {}",
            table["prompt"]
        );
        if next["type"] == "move" && walks == 0 {
            server.kill();
            server = serve(database);
            assert_eq!(ana.read(&server), table, "the same roll is waiting");
        }
        let after = ana.play(&server, next).ok();
        if next["type"] == "move" {
            walks += 1;
            let walk = after["board"]["movements"].as_array().unwrap().last().unwrap();
            assert_eq!([&walk["to"], &walk["path"]], [&next["to"], &advice["route"]["path"]]);
            assert_eq!(advice["route"]["reach"], table["board"]["reach"]);
            assert_eq!(next["then"].is_null(), next["to"].is_array());
        }
    }
    let finished = ana.read(&server);
    server.kill();
    assert_eq!(ana.read(&serve(database)), finished);
    assert!(walks > 0 && finished["result"]["winner"].is_string());
}

fn two_people(server: &Server, dice: u8) -> [Client; 2] {
    let ana = Client::table(server, &json!({"name": "Ana", "board": "classic", "dice": dice}));
    let ben = ana.invite(server, Some("Ben"));
    ana.ask(server, "POST /start").ok();
    [ana, ben]
}

#[test]
fn the_server_rolls_and_enforces_the_rules() {
    let server = seeded();
    let [ana, ben] = two_people(&server, 1);
    let (roll, question) =
        (json!({"type": "roll"}), json!({"type": "suggest", "cards": ["Plum", "Rope", "Lounge"]}));
    assert_eq!(ana.read(&server)["prompt"]["moves"], json!(["roll", "accuse"]));
    for early in [
        &question,
        &json!({"type": "passage"}),
        &json!({"type": "pass"}),
        &json!({"type": "move", "to": [8, 24]}),
    ] {
        assert_refused(&ana.play(&server, early), 409, "not_your_move");
    }
    assert_refused(&ben.play(&server, &roll), 409, "not_your_move");
    assert_refused(&ana.play(&server, &json!({"type": "roll", "faces": [6]})), 422, "unknown_field");

    let key = [("idempotency-key", "first roll")];
    let rolled = ana.call(&server, "POST /moves", &key, &roll).ok();
    let board = &rolled["board"];
    assert_eq!(board["faces"], json!([board["roll"]]));
    assert_eq!(ana.call(&server, "POST /moves", &key, &roll).ok()["board"], *board);
    assert_refused(&ana.play(&server, &roll), 409, "not_your_move");
    for (to, code) in [
        (json!("Lounge"), "illegal_move"),
        (json!([8, 25]), "illegal_move"),
        (json!([1, 1]), "invalid_value"),
    ] {
        assert_refused(&ana.play(&server, &json!({"type": "move", "to": to})), 422, code);
    }
    assert_eq!((revision(&ben.read(&server)), &ben.read(&server)["board"]), (revision(&rolled), board));

    let moved = ana.play(&server, &json!({"type": "move", "to": board["reach"]["squares"][0]})).ok();
    assert_eq!(moved["prompt"]["moves"], json!(["accuse", "pass"]));
    assert_eq!(json!(moved["board"]["movements"][0]["path"].as_array().unwrap().len()), board["roll"]);
}

#[test]
fn rolls_do_not_follow_from_the_table() {
    let server = Server::start_with(&["--games-per-minute", "0", "--joins-per-minute", "0"], &[]);
    let first_roll = |_| {
        two_people(&server, 2)[0].play(&server, &json!({"type": "roll"})).ok()["board"]["faces"].to_string()
    };
    let rolls: std::collections::HashSet<String> = (0..20).map(first_roll).collect();
    assert!(rolls.len() > 4, "{rolls:?}");
}

#[test]
fn a_board_must_fit_the_table() {
    let server = seeded();
    for (options, status, code) in [
        (json!({"board": "classic", "deck": "master-detective"}), 422, "invalid_board"),
        (json!({"board": "castle"}), 422, "unknown_name"),
        (json!({"board": "classic", "dice": 3}), 422, "invalid_option"),
        (json!({"dice": 2}), 422, "invalid_option"),
        (json!({"board": "classic", "bots": vec!["paper"; 7]}), 409, "table_full"),
    ] {
        assert_refused(&server.post("/v1/tables", &options), status, code);
    }
    let boardless = Client::table(&server, &json!({"name": "Ana", "bots": ["paper"], "start": true}));
    assert!(boardless.first.get("board").is_none() && boardless.first["options"].get("dice").is_none());
    for played in [json!({"type": "roll"}), json!({"type": "move", "to": "Hall"})] {
        assert_refused(&boardless.play(&server, &played), 422, "illegal_move");
    }
}

#[test]
fn a_table_takes_a_plan_of_ones_own() {
    let server = seeded();
    let mut plan = server.get("/v1/boards").ok()["boards"][0].take();
    plan["passages"] = json!([["Hall", "Ballroom"]]);
    let table = Client::table(
        &server,
        &json!({"bots": ["logic", "logic"], "board": plan, "start": true, "bot_pause_ms": 0}),
    );
    let finished = table.wait_for(&server, |table| table["status"] == "finished");
    assert_eq!(finished["board"]["plan"]["passages"], json!([["Ballroom", "Hall"]]));
}
