//! Loading a game reads only the end of its log. The tests damage the beginning, so that reading it would fail.

use serde_json::{Value, json};

use super::{log, marked_game};
use crate::client::{Client, assert_refused, numbered, serve};
use crate::database::{Database, on_both_databases};
use crate::server::{Server, eventually};

on_both_databases!(
    a_long_log_is_read_from_a_checkpoint,
    a_log_without_checkpoints_is_read_from_a_late_replacement,
    deleting_reads_no_history_and_leaves_none,
);

/// Adds to the only game's log as the first release did: with no checkpoints.
fn append_directly(database: &Database, changes: impl IntoIterator<Item = Value>) {
    let insert = |change| {
        format!(
            "UPDATE games SET revision = revision + 1;
             INSERT INTO changes (game_id, revision, format, made_at, body)
             SELECT id, revision, 1, 0, '{change}' FROM games;"
        )
    };
    database.execute(&format!("BEGIN; {} COMMIT", changes.into_iter().map(insert).collect::<String>()));
}

fn replacement(mark: usize, events: usize) -> Value {
    json!({"replaced": {"game": marked_game(mark, events)}})
}

fn undo(server: &Server, owner: &Client, times: usize) -> Value {
    (0..times).fold(Value::Null, |_, _| owner.ask(server, "POST /undo").ok())
}

fn third_player(notebook: &Value) -> &Value {
    &notebook["game"]["players"][2]["name"]
}

fn a_long_log_is_read_from_a_checkpoint(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    let renamed = json!({"players": ["Ana", "Ben", "Cyrus"], "renamed": {"players": {"Cy": "Cyrus"}}});
    ana.call(&server, "PUT /setup", &[], &renamed).ok();
    ana.append(&server, &numbered(0)).ok();
    let [.., (replaced, before)] = [1, 2, 3].map(|mark| {
        (ana.call(&server, "PUT /game", &[], &marked_game(mark, 5000)).ok(), undo(&server, &ana, 1))
    });
    eventually("there is a checkpoint", || database.number("SELECT count(*) FROM checkpoints") > 0);
    drop(server);

    database.execute("UPDATE changes SET body = 'damaged' WHERE revision BETWEEN 2 AND 6");
    let server = serve(database);
    assert!(ana.read(&server) == before);
    assert_eq!(ana.ask(&server, "GET /sync?since=1").ok()["renamed"]["players"], json!({"Cy": "Cyrus"}));
    assert!(ana.ask(&server, "POST /redo").ok()["game"] == replaced["game"]);
    let first = undo(&server, &ana, 3);
    assert_eq!((&first["game"], &first["can_undo"]), (&ana.first["game"], &json!(false)));
    assert_eq!(ana.watcher().read(&server)["read_only"], true);
}

fn a_log_without_checkpoints_is_read_from_a_late_replacement(database: &Database) {
    let ana = Client::notebook(&serve(database));
    append_directly(database, (1..=10).map(|mark| replacement(mark, 100)));
    append_directly(database, (11..=22).map(|mark| replacement(mark, 5000)));
    database
        .execute("UPDATE changes SET body = replace(body, 'Rope', 'Hope') WHERE revision BETWEEN 2 AND 10");

    let server = serve(database);
    assert_eq!(third_player(&ana.read(&server)), "Cy 22");
    eventually("there is a checkpoint", || database.number("SELECT count(*) FROM checkpoints") > 0);
    append_directly(database, vec![json!("undone"); 10]);
    let earliest = ana.read(&server);
    assert_eq!((third_player(&earliest), &earliest["can_undo"]), (&json!("Cy 12"), &json!(false)));
}

#[test]
fn a_late_replacement_is_not_used_if_undo_reaches_before_it() {
    let database = Database::sqlite();
    let ana = Client::notebook(&serve(&database));
    append_directly(&database, (1..=20).map(|mark| replacement(mark, 100)));
    let server = serve(&database);
    let first = undo(&server, &ana, 20);
    assert_eq!(first["game"], ana.first["game"]);
}

#[test]
fn an_old_log_may_undo_further_than_a_new_one() {
    let database = Database::sqlite();
    let server = serve(&database);
    let ana = Client::notebook(&server);
    // Spelt out, each is 12 MB.
    let mut game = server.send("POST", "/v1/normalize", &[], log('\u{1}', 0)).ok();
    let cards: Vec<_> = (0..128).map(super::letters).collect();
    game["events"] = json!(vec![json!({"type": "has_one_of", "player": "Ben", "cards": cards}); 150]);
    append_directly(&database, vec![json!({"replaced": {"game": game}}); 3]);
    append_directly(&database, [replacement(1, 0), replacement(2, 0)]);
    append_directly(&database, vec![json!("undone"); 5]);
    assert_eq!(ana.read(&server)["game"], ana.first["game"]);
}

fn deleting_reads_no_history_and_leaves_none(database: &Database) {
    let ana = Client::notebook(&serve(database));
    append_directly(database, vec![json!("damaged"); 5000]);
    let server = serve(database);
    assert_eq!(
        ana.watcher().ask(&server, "DELETE").status / 100,
        5,
        "only the owner can delete without a replay"
    );
    assert_refused(&ana.call(&server, "DELETE", &[("if-match", "1")], &Value::Null), 412, "stale_revision");
    assert_eq!(ana.ask(&server, "DELETE").status, 204);
    assert_refused(&ana.ask(&server, "GET"), 404, "game_not_found");
    drop(server);

    let _server = serve(database);
    eventually("nothing is left", || database.number("SELECT count(*) FROM games") == 0);
    assert_eq!(database.number("SELECT count(*) FROM changes"), 0);
}
