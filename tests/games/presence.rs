//! Absent players, and outages that must not count against anybody.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, revision};
use crate::database::{Database, on_both_databases};
use crate::group::{
    accuse_wrongly, column, group, impatient, less_impatient, notices, pair, seeded_on, serve, use_key,
    wait_until,
};
use crate::server::eventually;

on_both_databases!(
    the_others_go_on_without_the_absent_and_never_without_the_present,
    an_outage_is_not_the_players_time,
);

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
    assert_eq!(notices(&table), [json!(["stood_in", "Ana", "Ben", 0])]);

    // Those whom a lost server held are not there for ever.
    drop(servers);
    let server = &impatient(database);
    let _ana = ana.listen(server, None);
    let presence = wait_until(server, &spectator, "away", &json!([false, true, true]));
    assert_eq!(column(&presence, "connected"), json!([true, false, false]));
}

#[test]
fn guests_can_play_on_without_the_host_and_take_nothing_from_anybody() {
    let database = Database::sqlite();
    let server = &impatient(&database);
    // One person may hold both Ben's seat and Cy's, so their agreement proves nothing.
    let [ana, ben, cy, _] = group(server);
    let [dee, _] = ["Dee", "Eve"].map(|name| ana.invite(server, Some(name)));
    dee.call(server, "PUT /seats/4/bot", &[], &json!({"bot": "reader"})).ok();
    let _streams = [&ben, &cy].map(|it| it.listen(server, None));
    wait_until(server, &ben, "away", &json!([true, false, false, true, true]));
    let assert_forbidden = |routes: &[&str]| {
        for (guest, route) in routes.iter().flat_map(|route| [(&ben, route), (&cy, route)]) {
            assert_refused(&guest.ask(server, route), 403, "forbidden");
        }
    };

    assert_forbidden(&["POST /seats/1/key", "POST /seats/4/key", "DELETE /seats/1", "DELETE"]);
    ben.ask(server, "DELETE /seats/5").ok();
    ben.ask(server, "POST /start").ok();
    let with_paper = |route| ben.call(server, route, &[], &json!({"bot": "paper"})).ok();
    with_paper("PUT /seats/1/bot");
    let table = with_paper("PUT /seats/4/bot");
    assert_eq!(column(&table, "bot"), json!(["paper", null, null, "reader"]));
    assert_forbidden(&["POST /seats/1/key", "POST /seats/2/key", "POST /seats/4/key", "DELETE"]);
    assert_forbidden(&["DELETE /seats/1/bot", "DELETE /seats/4/bot", "DELETE /seats/1/key"]);
    assert_eq!(table["you"], json!({"seat": 2, "name": "Ben", "host": false, "unseated": false}));

    let back = ana.ask(server, "DELETE /seats/1/bot").ok();
    assert_eq!((&back["you"]["host"], &back["game"]["me"]), (&json!(true), &json!("Ana")));
}

#[test]
fn the_only_guest_plays_game_after_game_without_becoming_the_host() {
    let database = Database::sqlite();
    let server = &impatient(&database);
    let ana = Client::table(server, &json!({"name": "Ana", "bot_pause_ms": 0}));
    let mut ben = ana.invite(server, Some("Ben"));
    eventually("Ana is away", || ben.ask(server, "GET /presence").ok()["host_away"] == true);
    // She is not waited for a second time.
    for _ in 0..2 {
        ben.ask(server, "POST /start").ok();
        for route in ["POST /seats/1/key", "DELETE"] {
            assert_refused(&ben.ask(server, route), 403, "forbidden");
        }
        ben.ask(server, "PUT /seats/2/bot").ok();
        ben.ask(server, "PUT /seats/1/bot").ok();
        ben.wait_for(server, |table| table["status"] == "finished");
        ben = Client::admitted(&ben.ask(server, "POST /rematch"));
    }
    assert_eq!(ben.first["you"]["host"], false);
    assert_eq!(Client { path: ben.path, ..ana }.read(server)["you"]["host"], true);
}

#[test]
fn a_restart_makes_nobody_away() {
    let database = Database::sqlite();
    let [_, ben, ..] = group(&serve(&database));
    database.execute("UPDATE changes SET made_at = 0");
    let server = seeded_on(&database, &["--away-seconds", "3600"]);
    assert_refused(&ben.ask(&server, "PUT /seats/1/bot"), 403, "forbidden");
}

#[test]
fn an_open_page_keeps_a_seat_only_while_somebody_touches_it() {
    let database = Database::sqlite();
    let server = &seeded_on(&database, &["--away-seconds", "1", "--test-idle-seconds", "2"]);
    let ana = Client::table(server, &json!({"name": "Ana"}));
    let ben = ana.invite(server, Some("Ben"));
    let _ana = ana.listen(server, None);
    ana.ask(server, "POST /start").ok();
    let passed = revision(&ana.play(server, &json!({"type": "pass"})).ok());
    let mut left_open = ben.listen(server, Some(passed));
    let ben_idles = || {
        let presence = wait_until(server, &ana, "away", &json!([false, true]));
        assert_eq!(column(&presence, "connected"), json!([true, true]));
    };
    ben_idles();
    assert_eq!(ben.ask(server, "POST /presence").ok()["seats"][1]["away"], false);

    ben_idles();
    let made = ana.ask(server, "POST /seats/2/key").ok();
    left_open.expect(revision(&made));
    Client::admitted(&use_key(server, &ana, &made["seat_key"]));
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
