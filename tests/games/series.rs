//! Rematches, and the tokens that the tables of a series share.

use std::thread;

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, revision};
use crate::database::{Database, on_both_databases};
use crate::group::{accuse_wrongly, column, group, hand_back, impatient, pair, serve};
use crate::server::Server;

on_both_databases!(
    a_rematch_brings_the_whole_group_to_one_table,
    everyone_who_has_left_gets_a_seat_by_asking_for_the_rematch,
    a_new_token_replaces_the_old_at_every_table_of_the_series,
    a_replacement_outlives_the_tables_that_are_deleted,
);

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
    assert_eq!(ben.read(server)["series"]["next"], Value::Null);
    let again = Client::admitted(&ben.ask(server, "POST /rematch"));
    assert_ne!(again.path, next[0].path);
    assert_eq!((&again.first["series"]["game"], column(&again.first, "wins")), (&json!(2), json!([0, 0, 1])));
}

fn everyone_who_has_left_gets_a_seat_by_asking_for_the_rematch(database: &Database) {
    let server = serve(database);
    let [ana, ben, cy, _] = group(&server);
    let dee = ana.invite(&server, Some("Dee"));
    ana.ask(&server, "POST /start").ok();
    let characters = [&ana, &ben, &cy].map(|it| accuse_wrongly(&server, it))[2]["seats"].clone();
    [&ana, &ben, &cy, &dee].into_iter().for_each(|it| drop(it.ask(&server, "POST /leave").ok()));

    let ask = |who: &Client| Client::admitted(&who.ask(&server, "POST /rematch"));
    ask(&ben);
    thread::scope(|scope| [(); 3].map(|()| scope.spawn(|| ask(&dee))).map(|it| it.join().unwrap()));
    let host = ask(&ana);
    let lobby = &host.first;
    assert_eq!(
        [column(lobby, "name"), column(lobby, "wins")],
        [json!(["Ben", "Dee", "Ana"]), json!([0, 1, 0])]
    );
    assert_eq!(column(lobby, "character"), json!([1, 3, 0].map(|seat| &characters[seat]["character"])));
    assert_eq!((&lobby["you"]["host"], &lobby["spectators"]), (&json!(true), &json!(2)));

    // Neither somebody who was turned out nor a latecomer gets a seat.
    host.ask(&server, &format!("DELETE /seats/{}", lobby["seats"][0]["id"])).ok();
    assert_eq!(ask(&ben).first["you"]["seat"], Value::Null);
    let dealt = host.ask(&server, "POST /start").ok();
    assert_eq!(ask(&cy).first["you"]["seat"], Value::Null);
    drop(server);
    assert_eq!(host.read(&serve(database))["seats"], dealt["seats"]);
}

#[test]
fn a_deleted_game_leaves_no_gap_in_its_series() {
    let database = Database::sqlite();
    let server = serve(&database);
    let [[first, _], [second, _], [third, _]] = series(&server);
    assert_eq!(second.ask(&server, "DELETE").status, 204);
    assert_eq!(first.read(&server)["series"]["next"], third.first["id"]);
    assert_eq!(third.ask(&server, "DELETE").status, 204);

    // Earlier releases left the link in place.
    drop(server);
    database.execute(
        "UPDATE games SET revision = revision - 1; DELETE FROM changes WHERE body LIKE '%rematch_deleted%'",
    );
    let next = Client::admitted(&first.ask(&serve(&database), "POST /rematch"));
    assert_eq!((&next.first["status"], &next.first["series"]["game"]), (&json!("lobby"), &json!(2)));
}

/// Ana, who hosts, and Ben at each table of a series. The last table is still a lobby.
fn series<const GAMES: usize>(server: &Server) -> [[Client; 2]; GAMES] {
    let ana = Client::table(server, &json!({"name": "Ana"}));
    let ben = ana.invite(server, Some("Ben"));
    let mut tables = vec![[ana, ben]];
    for game in 0..GAMES - 1 {
        let players = &tables[game];
        players[0].ask(server, "POST /start").ok();
        accuse_wrongly(server, &players[game % 2]);
        tables.push(players.each_ref().map(|it| Client::admitted(&it.ask(server, "POST /rematch"))));
    }
    tables.try_into().ok().unwrap()
}

/// The holder of `person`'s token, at `table`.
fn at(table: &Client, person: &Client) -> Client {
    Client { token: person.token.clone(), ..table.clone() }
}

#[track_caller]
fn assert_revoked(server: &Server, old: &Client) {
    let routes = [
        "GET",
        "GET /stream",
        "GET /marks",
        "GET /presence",
        "POST /presence",
        "POST /rematch",
        "POST /seats/2/key",
        "PUT /seats/1/bot",
        "DELETE",
    ];
    for route in routes {
        assert_refused(&old.ask(server, route), 401, "token_revoked");
    }
    assert_refused(&old.play(server, &json!({"type": "pass"})), 401, "token_revoked");
    assert_refused(&old.call(server, "PATCH /marks", &[], &json!({"marks": []})), 401, "token_revoked");
}

fn a_new_token_replaces_the_old_at_every_table_of_the_series(database: &Database) {
    let server = impatient(database);
    let tables = series::<3>(&server);
    let [[first_ana, first_ben], _, [ana, _]] = &tables;
    let before = first_ben.read(&server);
    let mut stream = first_ben.listen(&server, Some(revision(&before)));
    let newcomer = ana.invite(&server, Some("Cy"));

    let second_ben = hand_back(&server, ana, 2);
    assert_eq!(stream.event(), [""; 0], "the old token's stream ends at an earlier table too");
    let [new_ben, _, new_ana] = [2, 3, 1].map(|seat| hand_back(&server, ana, seat));

    drop(server);
    let server = &serve(database);
    for [ana, ben] in &tables {
        [ana, ben, &at(ben, &second_ben)].into_iter().for_each(|old| assert_revoked(server, old));
        let you = [&new_ana, &new_ben].map(|new| at(ana, new).read(server)["you"].take());
        assert_eq!(
            you.map(|you| json!([you["name"], you["host"]])),
            [json!(["Ana", true]), json!(["Ben", false])]
        );
    }
    assert_eq!(at(first_ben, &new_ben).read(server)["game"], before["game"]);
    assert_refused(&at(first_ben, &newcomer).ask(server, "GET"), 401, "unauthorized");
    assert_refused(&at(first_ben, &new_ben).ask(server, "DELETE"), 403, "forbidden");
    assert_eq!(at(first_ana, &new_ana).ask(server, "DELETE").status, 204);
}

fn a_replacement_outlives_the_tables_that_are_deleted(database: &Database) {
    let server = &impatient(database);
    let [[old, _], [second, _], [third, _]] = series(server);
    assert_eq!(second.ask(server, "DELETE").status, 204);
    let new = hand_back(server, &third, 1);
    assert_eq!(new.ask(server, "DELETE").status, 204);

    assert_revoked(server, &old);
    assert_eq!(at(&old, &new).read(server)["you"]["host"], true);
}

/// Stored format 3 has such series, and so does a server that stopped halfway.
#[test]
fn a_replacement_that_only_the_later_table_stored_holds_at_the_earlier() {
    let database = Database::sqlite();
    let server = impatient(&database);
    let [[[read_first, _], [one, _]], [[deleted_first, _], [other, _]]] = [(); 2].map(|()| series(&server));
    let [one, other] = [one, other].map(|host| hand_back(&server, &host, 1));
    drop(server);
    database.execute(
        "UPDATE games SET revision = revision - 1 WHERE id IN (SELECT game_id FROM changes WHERE format = 4);
         DELETE FROM changes WHERE format = 4",
    );

    let server = &serve(&database);
    assert_refused(&read_first.ask(server, "DELETE"), 401, "token_revoked");
    assert_eq!(at(&read_first, &one).read(server)["you"]["host"], true);
    assert_eq!(other.ask(server, "DELETE").status, 204);
    assert_revoked(server, &deleted_first);
}

#[test]
fn a_series_ends_after_a_thousand_games() {
    let database = Database::sqlite();
    let [_, [ana, ben]] = series(&serve(&database));
    database.execute(r#"UPDATE changes SET body = replace(body, '"game":2,', '"game":1000,')"#);
    let server = &serve(&database);
    assert_eq!(ana.ask(server, "POST /start").ok()["series"]["game"], 1000);
    accuse_wrongly(server, &ben);
    assert_refused(&ana.ask(server, "POST /rematch"), 409, "table_full");
}
