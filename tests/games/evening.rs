//! A group's evening: rematches, people who leave and come back, and what is kept for them.

use std::thread;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, revision, serve};
use crate::database::{Database, on_both_databases};
use crate::server::{Reply, Server, eventually};

on_both_databases!(
    a_rematch_brings_the_whole_group_to_one_table,
    the_others_go_on_without_the_absent_and_never_without_the_present,
    a_seat_is_handed_back_in_full_view,
    pencil_marks_merge_and_stay_secret,
    an_outage_is_not_the_players_time,
    a_watch_token_is_revoked,
);

/// A server on which people are soon away.
fn impatient(database: &Database) -> Server {
    Server::start_with(&["--database", &database.address, "--away-seconds", "1"], &[])
}

/// Servers tell each other who is there through the database, and a slow commit must not make anybody away.
fn less_impatient(database: &Database) -> Server {
    Server::start_with(&["--database", &database.address, "--away-seconds", "5"], &[])
}

/// Two servers where the database allows it.
fn pair(database: &Database, start: fn(&Database) -> Server) -> Vec<Server> {
    (0..1 + usize::from(database.is_postgres())).map(|_| start(database)).collect()
}

/// Ana, who hosts, Ben, Cy and a spectator. With a timer, nobody who is connected counts as away.
fn group(server: &Server) -> [Client; 4] {
    let ana = Client::table(server, &json!({"name": "Ana", "turn_seconds": 3600, "bot_pause_ms": 10_000}));
    let [ben, cy, spectator] = [Some("Ben"), Some("Cy"), None].map(|name| ana.invite(server, name));
    [ana, ben, cy, spectator]
}

fn column(table: &Value, field: &str) -> Value {
    table["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
}

fn wait_until(server: &Server, asker: &Client, field: &str, expected: &Value) -> Value {
    let mut presence = Value::Null;
    eventually(&format!("`{field}` is {expected}"), || {
        presence = asker.ask(server, "GET /presence").ok();
        column(&presence, field) == *expected
    });
    presence
}

/// An accusation with a card of the player's own.
fn accuse_wrongly(server: &Server, player: &Client) -> Value {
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

fn a_rematch_brings_the_whole_group_to_one_table(database: &Database) {
    let servers = pair(database, serve);
    let (one, other) = (&servers[0], servers.last().unwrap());
    let [ana, ben, cy, spectator] = group(one);
    ana.ask(one, "POST /start").ok();
    assert_refused(&ben.ask(one, "POST /rematch"), 409, "not_finished");
    cy.ask(one, "PUT /seats/3/bot").ok();
    accuse_wrongly(one, &ana);
    let end = accuse_wrongly(one, &ben);
    assert_refused(&spectator.ask(other, "POST /rematch"), 403, "forbidden");

    let mut stream = spectator.listen(other, Some(revision(&end)));
    let askers = [(&ana, one), (&ben, other), (&cy, one), (&ana, other), (&ben, one), (&cy, other)];
    let next = thread::scope(|scope| {
        let asking = askers
            .map(|(asker, server)| scope.spawn(|| Client::admitted(&asker.ask(server, "POST /rematch"))));
        asking.map(|it| it.join().unwrap())
    });
    assert!(next.iter().all(|it| it.path == next[0].path && it.path != ana.path));
    assert_eq!(next.each_ref().map(|it| it.first["you"]["seat"].clone()), [1, 2, 3, 1, 2, 3]);
    let lobby = &next[0].first;
    assert_eq!(stream.expect(revision(&end) + 1)["series"]["next"], lobby["id"]);
    assert_eq!(lobby["series"], json!({"game": 2, "first": "Ben", "previous": end["id"], "next": null}));
    assert_eq!((&lobby["options"], &lobby["code"]), (&end["options"], &ana.first["code"]));
    assert_eq!(
        [column(lobby, "wins"), column(lobby, "stand_in")],
        [json!([0, 0, 1]), json!([false, false, false])]
    );

    drop(servers);
    let server = &serve(database);
    let watching = Client::admitted(&spectator.ask(server, "POST /rematch"));
    assert_eq!((&watching.path, &watching.first["spectators"]), (&next[0].path, &json!(1)));
    let old = ben.read(server);
    assert_eq!((revision(&old), &old["result"]), (revision(&end) + 1, &end["result"]));

    // The old invitation leads to the new table, and no further back.
    let dee = ana.invite(server, Some("Dee"));
    assert_eq!(dee.path, watching.path);
    assert_refused(
        &Client { path: ana.path.clone(), ..dee }.ask(server, "POST /rematch"),
        401,
        "unauthorized",
    );
    assert_refused(&next[1].ask(server, "POST /start"), 403, "forbidden");
    assert_eq!(next[0].ask(server, "POST /start").ok()["turn"], "Ben");
    let hands = [&next[0], &next[1]].map(|it| it.read(server)["game"]["hand"].as_array().unwrap().len());
    assert_eq!(hands, [4, 5], "the cards left over go to those who begin");
    assert_eq!(watching.read(server)["game"].get("hand"), None);

    assert_eq!(next[0].ask(server, "DELETE").status, 204);
    assert_refused(&ben.ask(server, "POST /rematch"), 404, "game_not_found");
}

fn the_others_go_on_without_the_absent_and_never_without_the_present(database: &Database) {
    let servers = pair(database, less_impatient);
    let (one, other) = (&servers[0], servers.last().unwrap());
    let [ana, ben, cy, spectator] = group(one);
    let [host_stream, _ben, _cy] =
        [(&ana, one), (&ben, other), (&cy, one)].map(|(it, at)| it.listen(at, None));
    let before = revision(&ana.read(one));
    wait_until(one, &spectator, "connected", &json!([true, true, true]));
    assert_eq!(wait_until(other, &ben, "connected", &json!([true, true, true]))["may_host"], false);
    assert_refused(&cy.ask(one, "PUT /seats/1/bot"), 403, "forbidden");
    assert_refused(&ben.ask(other, "PUT /seats/1/bot"), 403, "forbidden");
    assert_refused(&ana.ask(one, "PUT /seats/2/bot"), 409, "seat_present");
    assert_refused(&ana.ask(one, "POST /seats/2/key"), 409, "seat_present");

    drop(host_stream);
    let presence = wait_until(other, &ben, "away", &json!([true, false, false]));
    assert_eq!([&presence["host_away"], &presence["may_host"]], [true, true]);
    assert_eq!(revision(&ben.read(other)), before, "coming and going makes no revision");
    for route in ["DELETE /seats/3", "PUT /seats/3/bot", "DELETE"] {
        assert_refused(&ben.ask(other, route), 403, "forbidden");
    }
    for route in ["POST /start", "PUT /seats/1/bot", "POST /seats/1/key"] {
        assert_refused(&spectator.ask(other, route), 403, "forbidden");
    }
    ben.ask(other, "POST /start").ok();
    let table = ben.ask(other, "PUT /seats/1/bot").ok();
    assert_eq!(column(&table, "stand_in"), json!([true, false, false]));
    assert_eq!(table["notices"], json!([{"type": "stood_in", "player": "Ana", "by": "Ben", "after": 0}]));

    // Those whom a lost server held are not there for ever.
    drop(servers);
    let server = &impatient(database);
    let _ana = ana.listen(server, None);
    let presence = wait_until(server, &spectator, "away", &json!([false, true, true]));
    assert_eq!(column(&presence, "connected"), json!([true, false, false]));
}

#[test]
fn a_restart_makes_nobody_away() {
    let database = Database::sqlite();
    let [_, ben, ..] = group(&serve(&database));
    database.execute("UPDATE changes SET made_at = 0");
    let server = Server::start_with(&["--database", &database.address, "--away-seconds", "3600"], &[]);
    assert_refused(&ben.ask(&server, "PUT /seats/1/bot"), 403, "forbidden");
}

#[test]
fn an_open_page_keeps_a_seat_only_while_somebody_touches_it() {
    let database = Database::sqlite();
    let server = &impatient(&database);
    let tables = [(); 2].map(|()| {
        let ana = Client::table(server, &json!({"name": "Ana"}));
        let ben = ana.invite(server, Some("Ben"));
        let dealt = revision(&ana.ask(server, "POST /start").ok());
        (ana.listen(server, Some(dealt)), ben.listen(server, None), ana, ben)
    });
    for (.., ana, _) in &tables {
        let presence = wait_until(server, ana, "away", &json!([true, false]));
        assert_eq!(column(&presence, "connected"), json!([true, true]));
    }
    let [(_open, _, back, _), (mut left_open, _ben, ana, ben)] = tables;
    assert_eq!(back.ask(server, "POST /presence").ok()["seats"][0]["away"], false);

    let made = ben.ask(server, "POST /seats/1/key").ok();
    left_open.expect(revision(&made));
    Client::admitted(
        &server.post("/v1/tables/join", &json!({"code": ana.first["code"], "seat_key": made["seat_key"]})),
    );
    assert_eq!(left_open.event(), [""; 0], "the old token's stream ends");
}

#[test]
fn a_page_that_the_host_left_open_does_not_hold_up_the_next_game() {
    let database = Database::sqlite();
    let server = &impatient(&database);
    let ana = Client::table(server, &json!({"name": "Ana"}));
    let ben = ana.invite(server, Some("Ben"));
    ana.ask(server, "POST /start").ok();
    accuse_wrongly(server, &ana);
    let [ana, ben] = [ana, ben].map(|it| Client::admitted(&it.ask(server, "POST /rematch")));
    let _left_open = ana.listen(server, None);

    eventually("Ben may deal", || ben.ask(server, "GET /presence").ok()["may_host"] == true);
    assert_refused(&ben.ask(server, "DELETE /seats/1"), 403, "forbidden");
    eventually("Ben deals", || ben.ask(server, "POST /start").status == 200);
}

fn a_seat_is_handed_back_in_full_view(database: &Database) {
    let servers = pair(database, less_impatient);
    let (one, other) = (&servers[0], servers.last().unwrap());
    let [ana, ben, cy, spectator] = group(one);
    let _streams = [&ben, &cy].map(|it| it.listen(other, None));
    let hand = ana.ask(one, "POST /start").ok()["game"]["hand"].clone();
    let pass = || ana.call(one, "POST /moves", &[("idempotency-key", "k")], &json!({"type": "pass"}));
    pass().ok();
    let marks = ana.call(one, "PATCH /marks", &[], &json!({"marks": [mark("Cy", "Rope", "yes")]})).ok();
    let use_key = |server: &Server, key: &Value, attempt: &str| -> Reply {
        let request = json!({"code": ana.first["code"], "seat_key": key.as_str().unwrap().to_lowercase()});
        server.send(
            "POST",
            "/v1/tables/join",
            &[("idempotency-key", &attempt.repeat(16))],
            request.to_string(),
        )
    };
    let ana_leaves =
        || servers.iter().for_each(|it| drop(wait_until(it, &ben, "away", &json!([true, false, false]))));

    ana_leaves();
    let withdrawn = ben.ask(other, "POST /seats/1/key").ok()["seat_key"].clone();
    cy.ask(other, "DELETE /seats/1/key").ok();
    assert_refused(&use_key(one, &withdrawn, "a"), 404, "key_not_found");
    let make_key = || ben.call(other, "POST /seats/1/key", &[("idempotency-key", "k")], &Value::Null).ok();
    let made = make_key();
    let key = &made["seat_key"];
    assert_eq!((&make_key(), &made["game"]["me"]), (&made, &json!("Ben")));
    let seen = spectator.ask(one, "GET");
    assert_eq!(column(&seen.ok(), "key_out"), json!([true, false, false]));
    assert!(!seen.text.contains(key.as_str().unwrap()));

    let back_after_all = ana.listen(one, None);
    assert_refused(&use_key(one, key, "a"), 409, "seat_present");
    drop(back_after_all);
    ana_leaves();
    ben.ask(other, "PUT /seats/1/bot").ok();
    let new = Client::admitted(&use_key(other, key, "a"));
    assert_eq!(Client::admitted(&use_key(one, key, "a")).token, new.token);
    assert_refused(&use_key(one, key, "b"), 404, "key_not_found");
    assert_eq!((&new.first["game"]["hand"], &new.first["you"]["host"]), (&hand, &json!(true)));
    assert_refused(&pass(), 401, "token_revoked");
    assert_eq!(new.listen(one, Some(revision(&made) - 1)).expect(revision(&made))["game"].get("hand"), None);

    drop(servers);
    let server = &serve(database);
    for route in ["GET", "GET /stream", "GET /marks", "POST /presence", "POST /rematch", "DELETE"] {
        assert_refused(&ana.ask(server, route), 401, "token_revoked");
    }
    assert_eq!(new.ask(server, "GET /marks").ok(), marks);
    let table = spectator.read(server);
    assert_eq!(
        [column(&table, "handed_back"), column(&table, "bot")],
        [json!([1, 0, 0]), json!([null, null, null])]
    );
    let last = table["notices"].as_array().unwrap().last().unwrap();
    assert_eq!(*last, json!({"type": "handed_back", "player": "Ana", "by": "Ben", "after": 0}));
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

fn an_outage_is_not_the_players_time(database: &Database) {
    let options = json!({"name": "Ana", "bots": ["logic"], "start": true, "turn_seconds": 600});
    let ana = Client::table(&serve(database), &options);
    database.execute(
        "UPDATE changes SET made_at = made_at - 3600000; UPDATE games SET due_at = due_at - 3600000",
    );
    let back_at = SystemTime::UNIX_EPOCH.elapsed().unwrap();
    let servers = pair(database, serve);
    let server = servers.last().unwrap();

    let table = ana.listen(server, Some(1)).expect(2);
    assert_eq!(table["seats"][0]["bot"], Value::Null);
    let time = |value: &Value| Duration::from_millis(value.as_u64().unwrap() + 1);
    assert!(time(&table["deadline_ms"]) >= back_at + Duration::from_secs(600));
    assert!(time(&ana.ask(server, "GET /presence").ok()["now_ms"]) >= back_at);
    ana.play(server, &json!({"type": "pass", "step": ana.first["step"]})).ok();
}

#[test]
fn the_timer_runs_on_after_an_outage() {
    let database = Database::sqlite();
    let options = json!({"name": "Ana", "bots": ["logic"], "start": true, "turn_seconds": 1});
    let ana = Client::table(&serve(&database), &options);
    ana.wait_for(&serve(&database), |table| table["seats"][0]["stand_in"] == true);
}

#[test]
fn a_move_belongs_to_one_turn_and_a_pass_leaves_a_trace() {
    let server = &Server::start();
    let [ana, ben, cy, spectator] = group(server);
    let kept = json!({"type": "pass", "step": ana.ask(server, "POST /start").ok()["step"]});
    ana.invite(server, None);
    ana.play(server, &kept).ok();
    accuse_wrongly(server, &ben);
    cy.play(server, &json!({"type": "pass"})).ok();
    assert_refused(&ana.play(server, &kept), 409, "stale_move");
    let passed = |player, after| json!({"type": "passed", "player": player, "by": null, "after": after});
    assert_eq!(spectator.read(server)["notices"], json!([passed("Ana", 0), passed("Cy", 1)]));
}

#[test]
fn an_invitation_shows_the_rules_and_an_unseated_person_is_told() {
    let server = &Server::start();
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
