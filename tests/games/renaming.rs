//! Changing the names in a notebook's set-up.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, events, has, serve};
use crate::database::{Database, on_both_databases};
use crate::server::Server;

on_both_databases!(
    turns_follow_renamed_players_wherever_they_sit,
    turns_follow_renamed_cards,
    seats_tell_who_is_who_only_if_nobody_moves,
    bad_renamings_name_their_cause,
);

const PLAYERS: [&str; 4] = ["Ada", "Bo", "Cleo", "Dev"];

fn setup(players: &[&str], tools: [&str; 3]) -> Value {
    let places = ["Barn", "Attic", "Pond", "Shed", "Porch", "Loft", "Yard", "Well", "Mill", "Dock", "Cave"];
    let categories = json!([{"name": "tool", "cards": tools}, {"name": "place", "cards": places}]);
    json!({"players": players, "deck": {"categories": categories}})
}

/// A name in every field that can hold one.
fn turns([ada, bo, cleo, dev]: [&str; 4], [saw, axe, _]: [&str; 3]) -> Value {
    json!([
        has(bo, saw),
        {"type": "suggestion", "by": ada, "cards": [axe, "?"], "refuted_by": cleo, "shown": axe, "skipped": [bo]},
        {"type": "suggestion", "by": dev, "cards": [saw, "Barn"], "responses": [{"player": bo, "showed": true, "card": saw}]},
        {"type": "suggestion", "by": cleo, "cards": [axe, "Pond"], "refuted_by": "nobody"},
        {"type": "lacks", "player": "envelope", "cards": [saw], "seen_by": [cleo]},
    ])
}

const TOOLS: [&str; 3] = ["Saww", "Axe", "Awl"];

fn notebook(server: &Server) -> Client {
    let mut game = setup(&PLAYERS, TOOLS);
    game["events"] = turns(PLAYERS, TOOLS);
    Client::admitted(&server.post("/v1/notebooks", &game))
}

fn renaming(mut setup: Value, renamed: Value) -> Value {
    setup["renamed"] = renamed;
    setup
}

fn turns_follow_renamed_players_wherever_they_sit(database: &Database) {
    let server = serve(database);
    for (seats, renamed, players) in [
        (["Ada", "Pat", "Rob", "Dev"], json!({"bo": "ROB", "Cleo": "Pat"}), ["Ada", "Rob", "Pat", "Dev"]),
        (["Ada", "Devi", "Bo", "Cleo"], json!({"Dev": "Devi"}), ["Ada", "Bo", "Cleo", "Devi"]),
        (["Ada", "Cleo", "Bo", "Dev"], json!({"Bo": "Cleo", "Cleo": "Bo"}), ["Ada", "Cleo", "Bo", "Dev"]),
        (["Ada", "Cleo", "Bo", "Dev"], json!({}), PLAYERS),
    ] {
        let ada = notebook(&server);
        let change = renaming(setup(&seats, TOOLS), json!({"players": renamed}));
        assert_eq!(json!(events(&ada.call(&server, "PUT /setup", &[], &change).ok())), turns(players, TOOLS));
        assert_eq!(ada.ask(&server, "POST /undo").ok()["game"], ada.first["game"]);
    }
}

fn turns_follow_renamed_cards(database: &Database) {
    let server = serve(database);
    for (renamed, tools) in [
        (json!({"Saww": "Saw"}), ["Saw", "Axe", "Awl"]),
        (json!({"Saww": "Axe", "Axe": "Saww"}), ["Axe", "Saww", "Awl"]),
    ] {
        let ada = notebook(&server);
        let change = renaming(setup(&PLAYERS, tools), json!({"cards": renamed}));
        let key = [("idempotency-key", "once")];
        let changed = ada.call(&server, "PUT /setup", &key, &change).ok();
        assert_eq!(json!(events(&changed)), turns(PLAYERS, tools));
        assert_eq!(ada.call(&server, "PUT /setup", &key, &change).ok(), changed);
        let other = ada.call(&server, "PUT /setup", &key, &setup(&PLAYERS, tools));
        assert_refused(&other, 422, "idempotency_key_reused");
    }
}

fn seats_tell_who_is_who_only_if_nobody_moves(database: &Database) {
    let server = serve(database);
    for (seats, players) in [
        (["Ada", "Rob", "Pat", "Dev"], ["Ada", "Rob", "Pat", "Dev"]),
        (["Ada", "Bob", "Clea", "Dev"], ["Ada", "Bob", "Clea", "Dev"]),
        (["Dev", "Rob", "Cleo", "Ada"], ["Ada", "Rob", "Cleo", "Dev"]),
    ] {
        let changed = notebook(&server).call(&server, "PUT /setup", &[], &setup(&seats, TOOLS)).ok();
        assert_eq!(json!(events(&changed)), turns(players, TOOLS));
    }

    let ada = notebook(&server);
    let change = |setup: &Value| ada.call(&server, "PUT /setup", &[], setup);
    let sized = |names: [&str; 4], sizes: [usize; 4], me: &str| {
        let mut setup = setup(&[], TOOLS);
        let seats = names.iter().zip(sizes).map(|(name, size)| json!({"name": name, "hand_size": size}));
        (setup["players"], setup["me"]) = (seats.collect(), json!(me));
        setup
    };
    let before = change(&sized(PLAYERS, [4, 4, 2, 2], "Ada")).ok();
    for unclear in [
        sized(["Ada", "Clea", "Bob", "Dev"], [4, 4, 2, 2], "Ada"),
        sized(["Dev", "Rob", "Pat", "Ada"], [4, 4, 2, 2], "Ada"),
        sized(["Ada", "Pat", "Rob", "Dev"], [4, 2, 4, 2], "Ada"),
        sized(["Rob", "Zoe", "Cleo", "Dev"], [4, 4, 2, 2], "Zoe"),
        sized(["Ada", "Cleo", "Rob", "Dev"], [4, 4, 2, 2], "Ada"),
        setup(&["Ada", "Eve", "Fay", "Rob", "Cleo", "Dev"], TOOLS),
        setup(&PLAYERS, ["Saw", "Axe", "Awl"]),
        setup(&PLAYERS, ["Hack Saww", "Axe", "Awl"]),
    ] {
        let problem = change(&unclear).problem(422);
        let detail = problem["detail"].as_str().unwrap();
        assert!(detail.starts_with("Event 1 ") && detail.contains("give it in `renamed."), "{detail}");
    }
    assert_eq!(ada.read(&server), before);
}

fn bad_renamings_name_their_cause(database: &Database) {
    let server = serve(database);
    let ada = notebook(&server);
    let seats = setup(&["Ada", "Cleo", "Rob", "Dev"], TOOLS);
    for (renamed, pointer, cause) in [
        (json!({"players": {"B/x": "Rob"}}), json!("/renamed/players/B~1x"), "among the old names"),
        (json!({"players": {"Bo": "Robb"}}), json!("/renamed/players/Bo"), "among the new names"),
        (json!({"cards": {"Saw": "Axe"}}), json!("/renamed/cards/Saw"), "Did you mean \"Saww\"?"),
        (json!({"players": {"Bo": "Rob", "bo": "Dev"}}), json!("/renamed/players/bo"), "Bo is renamed twice"),
        (json!({"players": {"Bo": "Rob", "Dev": "Rob"}}), json!("/renamed/players/Dev"), "cannot both"),
        (json!({"players": {"Bo": "Cleo"}}), Value::Null, "The name Cleo has gone to Bo"),
        (json!({"player": {}}), json!("/renamed/player"), "Did you mean \"players\"?"),
        (json!({}), Value::Null, "If Bo has a new name"),
    ] {
        let problem = ada.call(&server, "PUT /setup", &[], &renaming(seats.clone(), renamed)).problem(422);
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
        assert_eq!(problem["pointer"], pointer, "{problem}");
    }
    assert_eq!(ada.read(&server)["revision"], 1);
}
