//! Server-sent events.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, has, numbered, opening, serve};
use crate::database::{Database, on_both_databases};
use crate::server::Server;

on_both_databases!(a_stream_resumes_from_any_revision, a_stalled_reader_holds_up_nobody);

fn a_stream_resumes_from_any_revision(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    let mut stream = ana.listen(&server, None);
    let mut history = vec![stream.expect(1)];
    for revision in 2..=12 {
        let reply = if revision % 4 == 0 {
            ana.ask(&server, "POST /undo")
        } else {
            ana.append(&server, &numbered(history.len()))
        };
        assert_eq!(stream.expect(revision), reply.ok());
        history.push(reply.json());
    }

    drop(server);
    let server = serve(database);
    let mut streams: Vec<_> = (0..=12).map(|heard| (heard, ana.listen(&server, Some(heard)))).collect();
    streams.extend([None, Some(99)].map(|unknown| (11, ana.listen(&server, unknown))));
    history.push(ana.append(&server, &numbered(0)).ok());
    for (heard, stream) in &mut streams {
        for revision in *heard + 1..=13 {
            assert_eq!(stream.expect(revision), history[revision as usize - 1]);
        }
    }

    assert_eq!(ana.ask(&server, "DELETE").status, 204);
    streams.iter_mut().for_each(|(_, stream)| stream.expect_deletion());
    assert_refused(&ana.ask(&server, "GET"), 404, "game_not_found");
}

fn a_stalled_reader_holds_up_nobody(database: &Database) {
    let server = serve(database);
    // Sixty revisions of 200 kB are more than the sockets between the server and the stalled reader hold.
    let name = "🔪".repeat(100);
    let mut game = opening();
    game["players"][2] = json!(name);
    game["events"] = json!(vec![json!({"type": "lacks", "player": name, "cards": ["Rope"]}); 450]);
    let ana = Client::admitted(&server.post("/v1/notebooks", &game));
    let (mut stalled, mut keen) = (ana.listen(&server, Some(1)), ana.listen(&server, Some(1)));
    for revision in 2..=60 {
        assert_eq!(ana.append(&server, &numbered(0)).status, 200);
        keen.expect(revision);
    }
    (2..=60).for_each(|revision| drop(stalled.expect(revision)));
}

#[test]
fn a_resumed_stream_speaks_before_it_has_news() {
    let database = Database::sqlite();
    let server = serve(&database);
    let ana = Client::notebook(&server);
    let mut stream = ana.listen(&server, Some(1));
    ana.append(&server, &numbered(0)).ok();
    assert_eq!(stream.block(), [":"]);
    stream.expect(2);
}

#[cfg(unix)]
#[test]
fn a_quiet_stream_is_kept_alive_and_ends_with_the_server() {
    let database = Database::sqlite();
    let mut server = serve(&database);
    let mut stream = Client::notebook(&server).listen(&server, Some(1));
    assert_eq!([stream.block(), stream.block()], [[":"], [":"]]);
    server.terminate();
    assert_eq!(stream.event(), [""; 0]);
    assert!(server.wait().success());
}

#[test]
fn each_reader_of_one_revision_gets_their_own_language() {
    let server = Server::start();
    let ana = Client::notebook(&server);
    let mut stream = ana.listen_with(&server, "?lang=fr", None);
    stream.expect(1);
    let summary = |game: Value| game["report"]["conflict"]["summary"].as_str().unwrap().to_owned();
    let german = summary(ana.call(&server, "POST /events?lang=de", &[], &has("Ben", "Rope")).ok());
    let (english, french) = (summary(ana.read(&server)), summary(stream.expect(2)));
    assert!(german != english && french != english && french != german, "{german} {english} {french}");
    assert_eq!(summary(ana.ask(&server, "GET ?lang=de").ok()), german);
}
