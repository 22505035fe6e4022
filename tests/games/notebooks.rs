//! Keeping a notebook.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, events, has, opening, serve};
use crate::database::{Database, on_both_databases};
use crate::server::Server;

on_both_databases!(
    edits_are_undone_and_redone_across_a_restart,
    a_contradiction_is_stored_with_its_repairs,
    the_set_up_changes_under_the_events,
    earlier_turns_and_what_ifs_save_nothing,
    exports_import_again,
    stale_and_repeated_writes_change_nothing,
    a_watcher_only_reads,
    bad_requests_name_their_cause,
);

fn edits_are_undone_and_redone_across_a_restart(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    let [plum, wrench, lounge] = ["Professor Plum", "Wrench", "Lounge"].map(|card| has("Ben", card));
    let mut replacement = opening();
    replacement["events"] = json!([plum, lounge]);
    let steps = [
        ("POST /events", has("ben", "plum"), json!([plum])),
        ("POST /events?before=1", wrench.clone(), json!([wrench, plum])),
        ("PUT /events/2", json!("Ben has Lounge"), json!([wrench, lounge])),
        ("DELETE /events/1", Value::Null, json!([lounge])),
        ("PUT /game", replacement, json!([plum, lounge])),
    ];
    let mut games = vec![ana.first["game"].clone()];
    for (revision, (route, body, expected)) in (1..).zip(steps) {
        let reply = ana.call(&server, route, &[("if-match", &format!("\"{revision}\""))], &body);
        assert_eq!(reply.ok()["game"]["events"], expected, "{route}");
        assert_eq!(reply.header("etag").unwrap(), format!("\"{}\"", revision + 1));
        games.push(reply.json()["game"].clone());
    }

    drop(server);
    let server = serve(database);
    for game in games.iter().rev().skip(1) {
        assert_eq!(&ana.ask(&server, "POST /undo").ok()["game"], game);
    }
    assert_refused(&ana.ask(&server, "POST /undo"), 409, "nothing_to_undo");
    for game in &games[1..] {
        assert_eq!(&ana.ask(&server, "POST /redo").ok()["game"], game);
    }
    assert_eq!(ana.ask(&server, "POST /undo").ok()["can_redo"], true);
    assert_eq!(ana.append(&server, &wrench).ok()["can_redo"], false);
    assert_refused(&ana.ask(&server, "POST /redo"), 409, "nothing_to_redo");
}

fn a_contradiction_is_stored_with_its_repairs(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    ana.append(&server, &has("Ben", "Plum")).ok();
    let notebook = ana.append(&server, &has("Cy", "Plum")).ok();
    assert_eq!(notebook, ana.read(&server));
    assert_eq!(notebook["report"]["status"], "contradictory");
    let conflict = &notebook["report"]["conflict"];
    assert_eq!(conflict["events"], json!([1, 2]));

    let provisional = ana.call(&server, "POST /what-if", &[], &json!({"ignore": conflict["events"]})).ok();
    assert_eq!(provisional["report"], ana.first["report"]);

    let repair =
        conflict["repairs"].as_array().unwrap().iter().find(|it| !it["replace_with"].is_null()).unwrap();
    let route = format!("PUT /events/{}", repair["event"]);
    let repaired = ana.call(&server, &route, &[("if-match", "3")], &repair["replace_with"]).ok();
    assert_eq!(repaired["report"]["status"], "open");
}

fn the_set_up_changes_under_the_events(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    ana.append(&server, &has("Ben", "Wrench")).ok();
    let change = |setup| ana.call(&server, "PUT /setup", &[], &setup);
    let reseated = change(json!({"players": ["Ben", "Ana", "Cy"], "deck": "classic-uk"})).ok();
    assert_eq!(events(&reseated), [has("Ben", "Spanner")]);
    let renamed = change(json!({"players": ["Bo", "Ana", "Cy"]})).ok();
    assert_eq!(events(&renamed), [has("Bo", "Wrench")]);

    let problem = change(json!({"players": ["Ana", "Cy"]})).problem(422);
    assert!(problem["detail"].as_str().unwrap().starts_with("Event 1 "), "{problem}");
    assert_eq!(change(renamed["game"].clone()).problem(422)["pointer"], "/events");
    assert_eq!(ana.read(&server), renamed);
}

fn earlier_turns_and_what_ifs_save_nothing(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    let first = ana.call(&server, "POST /events?odds=true", &[], &has("Ben", "Plum")).ok();
    assert_eq!(first["report"], server.post("/v1/deduce?odds=true", &first["game"]).ok());
    let second = ana.append(&server, &has("Cy", "Wrench")).ok();
    assert_eq!(second["report"].get("odds"), None);

    let earlier = ana.ask(&server, "GET ?after=1&odds=true").ok();
    assert_eq!((&earlier["game"], &earlier["report"]), (&second["game"], &first["report"]));

    let read = ana.ask(&server, "GET ?reading").ok();
    assert!(read["report"]["reading"]["cards"]["Lounge"]["envelope"].is_f64());
    assert_eq!(read["report"], server.post("/v1/deduce?reading=true", &read["game"]).ok());

    let what_if = json!({"events": ["Ana suggests Green, Revolver, Lounge: nobody shows"]});
    let imagined = ana.call(&server, "POST /what-if?after=1", &[], &what_if).ok();
    assert_eq!((events(&imagined).len(), &imagined["report"]["status"]), (2, &json!("solved")));
    assert_eq!(ana.read(&server), second);
}

fn exports_import_again(database: &Database) {
    let server = serve(database);
    let mut game = opening();
    game["players"][1] = json!("B\u{0}en'; DROP TABLE games; --\n\ndata: 🔪");
    game["events"] = json!([has(game["players"][1].as_str().unwrap(), "Plum")]);
    let ana = Client::admitted(&server.post("/v1/notebooks", &game));
    assert_eq!(ana.listen(&server, None).expect(1)["game"]["players"][1]["name"], game["players"][1]);
    for route in ["GET /export", "GET /export?format=text"] {
        let export = ana.ask(&server, route);
        let headers = [("content-type", export.header("content-type").unwrap())];
        let copy = Client::admitted(&server.send("POST", "/v1/notebooks", &headers, &export.text));
        assert_eq!(copy.first["game"], ana.first["game"], "{route}");
    }
}

fn stale_and_repeated_writes_change_nothing(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    let headers = [("if-match", "\"1\""), ("idempotency-key", "one")];
    let first = ana.call(&server, "POST /events", &headers, &has("Ben", "Plum"));
    assert_eq!((first.status, first.header("idempotent-replayed")), (200, None));
    ana.call(&server, "POST /events", &[("if-match", "\"9\", W/\"2\"")], &has("Cy", "Wrench")).ok();
    let last = ana.call(&server, "POST /events", &[("if-match", "*")], &has("Cy", "Lounge")).ok();

    drop(server);
    let server = serve(database);
    let again = ana.call(&server, "POST /events", &headers, &has("Ben", "Plum"));
    assert_eq!((again.ok(), again.header("idempotent-replayed")), (first.json(), Some("true")));
    assert_refused(
        &ana.call(&server, "POST /events", &headers, &has("Cy", "Plum")),
        422,
        "idempotency_key_reused",
    );
    for route in ["POST /events", "PUT /events/1", "DELETE /events/1", "POST /undo", "DELETE"] {
        assert_refused(&ana.call(&server, route, &headers[..1], &has("Cy", "Green")), 412, "stale_revision");
    }
    for route in ["POST /events?before=1", "PUT /events/1", "DELETE /events/1"] {
        assert_refused(&ana.call(&server, route, &[], &has("Cy", "Green")), 428, "revision_required");
    }
    assert_eq!(ana.read(&server), last);
}

fn a_watcher_only_reads(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    let watcher = ana.watcher();
    assert_eq!(ana.ask(&server, "GET /watch-token").ok()["watch_token"], watcher.token);
    let key = [("idempotency-key", "one")];
    let mut expected = ana.call(&server, "POST /events", &key, &has("Ben", "Plum")).ok();
    expected["read_only"] = json!(true);

    for route in
        ["POST /events", "PUT /events/1", "DELETE /events/1", "POST /undo", "GET /watch-token", "DELETE"]
    {
        assert_refused(&watcher.call(&server, route, &key, &has("Ben", "Plum")), 403, "forbidden");
    }
    assert_refused(&watcher.call(&server, "PUT /game", &[], &opening()), 403, "forbidden");
    assert_eq!(watcher.read(&server), expected);

    let stranger = Client { token: Client::notebook(&server).token, ..ana.clone() };
    for route in ["GET", "GET /stream", "GET /export", "POST /undo", "DELETE"] {
        assert_refused(&stranger.call(&server, route, &key, &Value::Null), 401, "unauthorized");
    }
    assert_refused(&server.get(&ana.path), 401, "unauthorized");
}

fn bad_requests_name_their_cause(database: &Database) {
    let server = serve(database);
    let ana = Client::notebook(&server);
    let problem = ana.append(&server, &has("Ben", "Wrnch")).problem(422);
    assert_eq!((&problem["pointer"], &problem["suggestions"]), (&json!("/card"), &json!(["Wrench"])));
    for route in ["PUT /events/0", "PUT /events/1", "DELETE /events/1", "POST /events?before=2"] {
        assert_refused(
            &ana.call(&server, route, &[("if-match", "1")], &has("Ben", "Plum")),
            404,
            "event_not_found",
        );
    }
    let long = "k".repeat(256);
    for header in [("if-match", "one"), ("idempotency-key", &long)] {
        assert_refused(&ana.call(&server, "POST /undo", &[header], &Value::Null), 400, "bad_header");
    }
    assert_refused(&ana.ask(&server, "GET ?after=1"), 422, "invalid_option");
    assert_refused(&ana.call(&server, "POST /what-if", &[], &json!({"ignore": [0]})), 422, "invalid_option");
    let as_table = ana.path.replace("notebooks", "tables");
    for path in ["/v1/notebooks/00000000000000000000", "/v1/notebooks/%00", &as_table] {
        assert_refused(
            &Client { path: path.into(), ..ana.clone() }.ask(&server, "GET"),
            404,
            "game_not_found",
        );
    }
    assert_eq!(ana.read(&server)["revision"], 1);
}

#[test]
fn every_route_that_parses_a_game_returns_its_warnings() {
    let server = Server::start();
    let log = json!("Master Detective night\nPlayers: Ana, Ben, Cy");
    let ana = Client::admitted(&server.post("/v1/notebooks", &log));
    let [replaced, set_up] =
        ["PUT /game", "PUT /setup"].map(|route| ana.call(&server, route, &[], &log).ok());
    for notebook in [&ana.first, &replaced, &set_up] {
        assert_eq!(notebook["warnings"][0]["line"], 1);
        assert_eq!(notebook["report"]["warnings"], notebook["warnings"]);
    }
    assert_eq!(ana.read(&server).get("warnings"), None);
}
