//! Servers that share one PostgreSQL database.

use std::thread;

use serde_json::json;

use crate::client::{Client, events, numbered, revision, serve};
use crate::database::Database;
use crate::server::eventually;

#[test]
fn concurrent_writers_on_postgres_lose_no_update() {
    let Some(database) = Database::postgres() else { return };
    let servers = [serve(&database), serve(&database)];
    let ana = &Client::notebook(&servers[0]);
    let mut streams = servers.each_ref().map(|server| ana.listen(server, Some(1)));

    // Every event is sent through both servers at once, under one key.
    thread::scope(|scope| {
        for (writer, server) in (0..3).flat_map(|writer| servers.iter().map(move |server| (writer, server))) {
            scope.spawn(move || {
                for number in writer * 20..(writer + 1) * 20 {
                    let key = [("idempotency-key", &*number.to_string())];
                    let notebook = ana.call(server, "POST /events", &key, &numbered(number)).ok();
                    assert_eq!(events(&notebook).last(), Some(&numbered(number)));
                }
            });
        }
    });
    let notebook = ana.read(&servers[1]);
    assert_eq!(events(&notebook).len(), 60);
    assert!((0..60).all(|number| events(&notebook).contains(&numbered(number))));
    for stream in &mut streams {
        (2..=61).for_each(|at| assert_eq!(events(&stream.expect(at)), &events(&notebook)[..at as usize - 1]));
    }

    for at in 61..71 {
        let write =
            |server| ana.call(server, "POST /events", &[("if-match", &at.to_string())], &numbered(0)).status;
        let mut statuses = thread::scope(|scope| {
            servers.each_ref().map(|server| scope.spawn(move || write(server))).map(|it| it.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 412]);
    }
}

#[test]
fn streams_get_the_other_servers_writes_through_a_postgres_outage() {
    let Some(database) = Database::postgres() else { return };
    let (writing, listening) = (serve(&database), serve(&database));
    let ana = Client::notebook(&writing);
    let mut stream = ana.listen(&listening, Some(1));
    let written = ana.append(&writing, &numbered(0)).ok();
    assert_eq!(stream.expect(2), written);

    database.set_reachable(false);
    database.set_reachable(true);
    let append = || ana.call(&writing, "POST /events", &[("idempotency-key", "k")], &numbered(1));
    eventually("the write is stored", || append().status == 200);
    stream.expect(3);
    assert_eq!(ana.ask(&writing, "DELETE").status, 204);
    stream.expect_deletion();
}

#[test]
fn on_postgres_a_bot_moves_once_and_the_survivor_finishes_the_game() {
    let Some(database) = Database::postgres() else { return };
    let [mut doomed, survivor] = [serve(&database), serve(&database)];
    let options = json!({"bots": vec!["paper"; 3], "start": true, "bot_pause_ms": 20});
    let host = Client::table(&doomed, &options);
    let mut stream = host.listen(&survivor, Some(0));
    // A server that stores any change goes on to play the bots, so spectators make the two of them race.
    for _ in 0..5 {
        for server in [&survivor, &doomed] {
            server.post("/v1/tables/join", &json!({"code": host.first["code"]}));
        }
    }
    doomed.kill();

    let end = host.wait_for(&survivor, |table| table["status"] == "finished");
    (1..=revision(&end)).for_each(|revision| drop(stream.expect(revision)));
    // A turn is a suggestion, its answer if there is one, and a pass or an accusation.
    let (mut moves, events) = (0, events(&end));
    for (index, event) in events.iter().enumerate() {
        let next = events.get(index + 1).filter(|next| next["by"] == event["by"]);
        assert!(next.is_none_or(|next| next["type"] == "accusation"), "{event} was followed by another");
        moves += 1;
        if event["type"] == "suggestion" {
            moves += u64::from(event["refuted_by"] != "nobody") + u64::from(next.is_none());
        }
    }
    assert_eq!(revision(&end), 1 + end["spectators"].as_u64().unwrap() + moves);
}
