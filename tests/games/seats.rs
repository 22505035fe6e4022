//! Seat keys, pencil marks, and the notices that everyone sees.

use std::thread;

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, revision};
use crate::database::{Database, on_both_databases};
use crate::group::{
    accuse_wrongly, column, group, hand_back, impatient, less_impatient, make_key, notices, pair, seeded,
    serve, use_key, wait_until,
};
use crate::server::{Reply, Server};

on_both_databases!(a_seat_is_handed_back_in_full_view, pencil_marks_merge_and_stay_secret);

fn a_seat_is_handed_back_in_full_view(database: &Database) {
    let servers = pair(database, less_impatient);
    let (one, other) = (&servers[0], servers.last().unwrap());
    let [ana, ben, cy, spectator] = group(one);
    let _streams = [&ana, &cy].map(|it| it.listen(other, None));
    ana.ask(one, "POST /start").ok();
    ana.play(one, &json!({"type": "pass"})).ok();
    let pass = || ben.call(one, "POST /moves", &[("idempotency-key", "k")], &json!({"type": "pass"}));
    let hand = pass().ok()["game"]["hand"].clone();
    let marks = ben.call(one, "PATCH /marks", &[], &json!({"marks": [mark("Cy", "Rope", "yes")]})).ok();
    let use_key = |server: &Server, key: &Value, attempt: &str| -> Reply {
        let request = json!({"code": ana.first["code"], "seat_key": key.as_str().unwrap().to_lowercase()});
        server.send(
            "POST",
            "/v1/tables/join",
            &[("idempotency-key", &attempt.repeat(16))],
            request.to_string(),
        )
    };
    let ben_leaves =
        || servers.iter().for_each(|it| drop(wait_until(it, &ana, "away", &json!([false, true, false]))));

    ben_leaves();
    let withdrawn = ana.ask(other, "POST /seats/2/key").ok()["seat_key"].clone();
    assert_refused(&cy.ask(other, "DELETE /seats/2/key"), 403, "forbidden");
    ana.ask(other, "DELETE /seats/2/key").ok();
    assert_refused(&use_key(one, &withdrawn, "a"), 404, "key_not_found");
    let make_key = || ana.call(other, "POST /seats/2/key", &[("idempotency-key", "k")], &Value::Null).ok();
    let made = make_key();
    let key = &made["seat_key"];
    assert_eq!((&make_key(), &made["game"]["me"]), (&made, &json!("Ana")));
    let seen = spectator.ask(one, "GET");
    assert_eq!(column(&seen.ok(), "key_out"), json!([false, true, false]));
    assert!(!seen.text.contains(key.as_str().unwrap()));

    let back_after_all = ben.listen(one, None);
    assert_refused(&use_key(one, key, "a"), 409, "seat_present");
    drop(back_after_all);
    ben_leaves();
    cy.ask(other, "PUT /seats/2/bot").ok();
    let new = Client::admitted(&use_key(other, key, "a"));
    assert_eq!(Client::admitted(&use_key(one, key, "a")).token, new.token);
    assert_refused(&use_key(one, key, "b"), 404, "key_not_found");
    assert_eq!((&new.first["game"]["hand"], &new.first["you"]["host"]), (&hand, &json!(false)));
    assert_refused(&pass(), 401, "token_revoked");
    assert_eq!(new.listen(one, Some(revision(&made) - 1)).expect(revision(&made))["game"].get("hand"), None);

    drop(servers);
    let server = &serve(database);
    for route in ["GET", "GET /stream", "GET /marks", "POST /presence", "POST /rematch", "DELETE"] {
        assert_refused(&ben.ask(server, route), 401, "token_revoked");
    }
    assert_eq!(new.ask(server, "GET /marks").ok(), marks);
    let table = spectator.read(server);
    assert_eq!(
        [column(&table, "handed_back"), column(&table, "bot")],
        [json!([0, 1, 0]), json!([null, null, null])]
    );
    let last = json!({
        "type": "handed_back", "player": "Ben", "by": "Ana", "after": 0, "count": 1,
        "text": "Ben's seat is taken on a new device, with the key from Ana.",
        "message": {"id": "notice-handed-back-by", "args": {"player": "Ben", "by": "Ana"}},
    });
    assert_eq!(table["notices"].as_array().unwrap().last(), Some(&last));
}

#[test]
fn the_keys_of_a_revoked_host_token_stop_working() {
    let database = Database::sqlite();
    let server = &impatient(&database);
    let [ana, ..] = group(server);
    let key = make_key(server, &ana, 2);
    assert_eq!(hand_back(server, &ana, 1).first["you"]["host"], true);
    assert_refused(&use_key(server, &ana, &key), 404, "key_not_found");
}

#[test]
fn a_stored_key_from_a_guest_opens_no_seat_unless_it_was_used() {
    let database = Database::sqlite();
    let server = impatient(&database);
    let [ana, ben, ..] = group(&server);
    let cy = hand_back(&server, &ana, 3);
    let key = make_key(&server, &ana, 1);
    drop(server);
    database.execute(r#"UPDATE changes SET body = replace(body, '"by":1,', '"by":2,')"#);

    let server = &impatient(&database);
    wait_until(server, &ben, "away", &json!([true, true, true]));
    assert_refused(&use_key(server, &ana, &key), 404, "key_not_found");
    assert_eq!(
        notices(&cy.read(server))[1..],
        [json!(["handed_back", "Cy", "Ben", 0]), json!(["key_made", "Ana", "Ben", 0])]
    );
}

#[test]
fn no_flood_pushes_out_a_notice_about_a_seat() {
    let database = Database::sqlite();
    let server = &impatient(&database);
    let ana = Client::table(server, &json!({"name": "Ana", "bot_pause_ms": 10_000}));
    let [_, cy] = ["Ben", "Cy"].map(|name| ana.invite(server, Some(name)));
    ana.ask(server, "POST /start").ok();
    let ben = hand_back(server, &ana, 2);
    for _ in 0..60 {
        cy.ask(server, "PUT /seats/3/bot").ok();
        cy.ask(server, "DELETE /seats/3/bot").ok();
    }
    for player in [&ana, &ben, &cy].into_iter().cycle().take(110) {
        player.play(server, &json!({"type": "pass"})).ok();
    }

    let table = ana.read(server);
    assert_eq!(
        notices(&table)[..2],
        [json!(["key_made", "Ben", "Ana", 0]), json!(["handed_back", "Ben", "Ana", 0])]
    );
    let all = table["notices"].as_array().unwrap();
    let counts = |kind: &str| -> Value {
        all.iter().filter(|it| it["type"] == kind).map(|it| it["count"].clone()).collect()
    };
    assert_eq!([counts("stood_in"), counts("came_back")], [json!([1, 1, 1, 1, 56]), json!([1, 1, 1, 1, 56])]);
    assert_eq!((counts("passed"), all.len()), (json!(vec![1; 100]), 112));
    assert_eq!(all[11]["text"], "Cy takes over from the bot. This happened 56 times.");
}

#[test]
fn a_lobby_that_is_full_of_notices_still_leads_to_a_game() {
    let server = &seeded();
    let ana = Client::table(server, &json!({"name": "Ana", "bots": ["paper"]}));
    for seat in 3..13 {
        let visitor = ana.invite(server, Some(&format!("Visitor {seat}")));
        for method in ["PUT", "DELETE"].repeat(5) {
            visitor.ask(server, &format!("{method} /seats/{seat}/bot")).ok();
        }
        visitor.ask(server, &format!("DELETE /seats/{seat}")).ok();
    }
    for route in ["PUT /seats/1/bot", "POST /seats/1/key"] {
        assert_refused(&ana.ask(server, route), 409, "not_started");
    }
    ana.ask(server, "POST /start").ok();
    assert_eq!(notices(&ana.ask(server, "PUT /seats/1/bot").ok()).len(), 101);
}

fn mark(holder: &str, card: &str, mark: impl Into<Option<&'static str>>) -> Value {
    json!({"holder": holder, "card": card, "mark": mark.into()})
}

fn pencil_marks_merge_and_stay_secret(database: &Database) {
    let servers = pair(database, serve);
    let (one, other) = (&servers[0], servers.last().unwrap());
    let [ana, ben, _, spectator] = group(one);
    let write =
        |server: &Server, change: Value| ben.call(server, "PATCH /marks", &[], &json!({"marks": [change]}));
    assert_refused(&write(one, mark("Ana", "Rope", "no")), 409, "not_started");
    ana.ask(one, "POST /start").ok();
    let seen_by_others = || {
        let mut presence = ana.ask(other, "GET /presence").ok();
        [
            ana.read(other),
            spectator.read(other),
            ana.ask(other, "GET /marks").ok(),
            presence["marks_revision"].take(),
        ]
    };
    let before = seen_by_others();

    let cards = ["Hall", "Knife", "Lounge", "Revolver", "Rope", "Study"];
    thread::scope(|scope| {
        for (card, server) in cards.into_iter().zip([one, other].into_iter().cycle()) {
            scope.spawn(move || write(server, mark("cy", card, "no")).ok());
        }
    });
    write(one, mark("Cy", "hall", None)).ok();
    write(other, mark("Cy", "Knife", "yes")).ok();
    assert_eq!(write(one, mark("Dee", "Rope", "no")).problem(422)["pointer"], "/marks/0/holder");
    assert_refused(&write(one, json!({"holder": "Cy", "card": "Rope"})), 422, "missing_field");
    assert_refused(&spectator.ask(one, "GET /marks"), 403, "forbidden");
    assert_eq!(seen_by_others(), before);

    drop(servers);
    let server = &serve(database);
    let marks: Value =
        cards[1..].iter().map(|&card| mark("Cy", card, if card == "Knife" { "yes" } else { "no" })).collect();
    assert_eq!(ben.ask(server, "GET /marks").ok(), json!({"revision": 8, "marks": marks}));
    assert_eq!(ben.ask(server, "GET /presence").ok()["marks_revision"], 8);
    assert_eq!(ana.ask(server, "DELETE").status, 204);
}

#[test]
fn a_move_belongs_to_one_turn_and_a_pass_leaves_a_trace() {
    let server = &seeded();
    let [ana, ben, cy, spectator] = group(server);
    let kept = json!({"type": "pass", "step": ana.ask(server, "POST /start").ok()["step"]});
    ana.invite(server, None);
    ana.play(server, &kept).ok();
    accuse_wrongly(server, &ben);
    cy.play(server, &json!({"type": "pass"})).ok();
    assert_refused(&ana.play(server, &kept), 409, "stale_move");
    assert_eq!(
        notices(&spectator.read(server)),
        [json!(["passed", "Ana", null, 0]), json!(["passed", "Cy", null, 1])]
    );
}

#[test]
fn an_invitation_shows_the_rules_and_an_unseated_person_is_told() {
    let server = &seeded();
    let [ana, ben, cy, _] = group(server);
    let look = |code: &Value| server.post("/v1/tables/invitation", &json!({"code": code}));
    assert_refused(&look(&json!("K7M2Q")), 404, "code_not_found");
    let (invitation, table) = (look(&ana.first["code"]).ok(), ana.read(server));
    for field in ["id", "status", "options", "seats", "spectators"] {
        assert_eq!(invitation[field], table[field]);
    }
    assert_eq!((&invitation["vacant"], revision(&table)), (&json!(true), 4));

    ana.ask(server, "DELETE /seats/2").ok();
    assert_eq!(ben.read(server)["you"], json!({"seat": null, "name": null, "host": false, "unseated": true}));
    assert_eq!(cy.ask(server, "DELETE /seats/3").ok()["you"]["unseated"], false);
    ana.ask(server, "POST /seats").ok();
    let hand = ana.ask(server, "POST /start").ok()["game"]["hand"].clone();
    let invitation = look(&ana.first["code"]);
    assert_eq!(invitation.ok()["vacant"], false);
    assert!(hand.as_array().unwrap().iter().all(|card| !invitation.text.contains(&card.to_string())));
}
