//! Each stateless route, and how it refuses.

use serde_json::json;

use crate::raw_http::RawClient;
use crate::samples::{LOG, easy, long};
use crate::server::Server;

const JSON: &[(&str, &str)] = &[("content-type", "application/json")];
const TEXT: &[(&str, &str)] = &[("content-type", "text/plain; charset=utf-8")];

#[test]
fn a_game_gets_one_report_however_it_is_sent() {
    let server = Server::start();
    let report = server.post("/v1/deduce", &easy()).ok();
    assert_eq!(report["solution"], json!({"suspect": "Professor Plum", "weapon": null, "room": null}));

    let utf16: Vec<u8> = format!("\u{feff}{LOG}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let form = &[("content-type", "application/x-www-form-urlencoded")];
    assert_eq!(server.send("POST", "/v1/deduce", TEXT, LOG).ok(), report);
    assert_eq!(server.send("POST", "/v1/deduce", TEXT, utf16).ok(), report);
    assert_eq!(server.send("POST", "/v1/deduce", TEXT, easy().to_string()).ok(), report);
    assert_eq!(server.send("POST", "/v1/deduce", form, easy().to_string()).ok(), report);
}

#[test]
fn a_solving_thread_answers_as_the_quick_path_does() {
    let server = Server::start();
    let padded = format!("{}{}", easy(), " ".repeat(100_000));
    for path in ["/v1/deduce", "/v1/deduce?odds=true"] {
        assert_eq!(server.send("POST", path, JSON, &padded).ok(), server.post(path, &easy()).ok());
    }
}

#[test]
fn options_come_from_the_query() {
    let server = Server::start();
    assert_eq!(server.post("/v1/deduce?odds", &easy()).ok()["odds"]["method"], "exact");
    assert_eq!(server.post("/v1/deduce?after=0", &easy()).ok()["envelope"]["has"], json!([]));
    assert_eq!(server.post("/v1/deduce?engine=sat", &easy()).ok()["decided_by"]["witness"], 0);
    assert_eq!(server.post("/v1/deduce?engine=checked", &easy()).ok()["checked"], true);
    assert_eq!(server.post("/v1/deduce?ods=true", &easy()).problem(400)["suggestions"][0], "odds");
    assert_eq!(server.post("/v1/deduce?after=-1", &easy()).problem(400)["code"], "invalid_option");
    assert_eq!(server.post("/v1/deduce?as=Anna", &easy()).problem(422)["suggestions"][0], "Ana");
}

#[test]
fn normalize_gives_either_form() {
    let server = Server::start();
    let document = server.send("POST", "/v1/normalize", TEXT, LOG).ok();
    assert_eq!(document["events"][0]["cards"], json!(["Professor Plum", "Rope", "Study"]));

    let log = server.post("/v1/normalize?format=text", &document);
    assert_eq!(log.header("content-type"), Some("text/plain; charset=utf-8"));
    assert_eq!(server.send("POST", "/v1/normalize", &[("accept", "text/plain")], LOG).text, log.text);
    assert_eq!(server.send("POST", "/v1/normalize", TEXT, &log.text).ok(), document);
}

#[test]
fn a_spreadsheet_goes_out_and_comes_back_with_its_warnings() {
    let server = Server::start();
    let csv = &[("content-type", "text/csv")];
    let sheet = server.send("POST", "/v1/normalize?format=csv", TEXT, LOG);
    assert_eq!(sheet.header("content-type"), Some("text/csv; charset=utf-8"));
    assert_eq!(server.send("POST", "/v1/normalize", &[("accept", "text/csv")], LOG).text, sheet.text);
    let report = server.send("POST", "/v1/deduce", csv, &sheet.text).ok();
    assert_eq!(report, server.send("POST", "/v1/deduce", TEXT, LOG).ok());
    let titled = server.send("POST", "/v1/deduce", csv, format!("Star Wars\n{}", sheet.text)).ok();
    assert_eq!(titled["warnings"][0]["code"], "title_names_edition");
    let created = server.send("POST", "/v1/notebooks", csv, format!("Star Wars\n{}", sheet.text));
    assert!(created.text.contains(r#""warnings":[{"code":"title_names_edition""#), "{}", created.text);
}

#[test]
fn cnf_and_decks() {
    let server = Server::start();
    assert!(server.post("/v1/cnf", &easy()).text.lines().any(|line| line.starts_with("p cnf ")));
    assert_eq!(server.get("/v1/decks").ok()["decks"][0]["id"], "classic");
}

#[test]
fn claims_are_explained_and_proved() {
    let server = Server::start();
    let request = json!({"game": LOG, "claim": "envelope has Plum"});
    let finding = server.post("/v1/explain", &request).ok();
    assert_eq!((&finding["verdict"], &finding["events"]), (&json!("proved"), &json!([1])));
    assert!(server.post("/v1/prove", &request).ok()["drat"].is_string());
    assert_eq!(server.post("/v1/explain?after=0", &request).problem(400)["code"], "invalid_option");
}

#[test]
fn distinct_advice_lists_a_question_once() {
    let server = Server::start();
    let game = "Players: Ana, Ben, Cy\nMe: Ana\nHand: Plum, Rope, Knife, Wrench, Hall, Study";
    let among = ["Plum", "Rope", "Knife", "Wrench", "Lounge", "Library"];
    let listed = |distinct| {
        let advice =
            server.post("/v1/advise", &json!({"game": game, "among": among, "distinct": distinct})).ok();
        advice["suggestions"].as_array().unwrap().len()
    };
    assert_eq!((listed(false), listed(true)), (6, 2));
}

#[test]
fn advice_uses_only_the_given_cards() {
    let server = Server::start();
    let advice = server.post("/v1/advise", &json!({"game": LOG, "among": ["Library"], "limit": 1})).ok();
    assert_eq!(advice["suggestions"][0]["cards"][2], "Library");
    let asked = json!({"game": LOG, "by": "Ben", "cards": ["White", "Rope", "Lounge"]});
    assert_eq!(server.post("/v1/advise/show", &asked).ok()["cards"][0]["card"], "Rope");
}

#[test]
fn a_large_response_arrives_whole() {
    let reply = Server::start().post("/v1/normalize", &long(5000));
    assert_eq!(reply.header("content-length"), Some(&*reply.text.len().to_string()));
    assert_eq!(reply.ok()["events"].as_array().unwrap().len(), 5000);
}

#[test]
fn bad_games_are_problems_with_a_pointer() {
    let server = Server::start();
    let mut game = easy();
    game["events"][1]["cards"][1] = json!("Wrnch");
    let problem = server.post("/v1/deduce", &game).problem(422);
    assert_eq!(
        (&problem["pointer"], &problem["suggestions"][0]),
        (&json!("/events/1/cards/1"), &json!("Wrench"))
    );
    for unreadable in ["", "{\"players\": [", "Players: Ana, Ben, Cy"] {
        server.send("POST", "/v1/deduce", JSON, unreadable).problem(400);
    }
    server.post("/v1/deduce", &long(5001)).problem(413);
}

#[test]
fn unknown_routes_and_methods_are_problems() {
    let server = Server::start();
    for path in ["/v1/nothing", "/nothing.js", "/docs/nothing", "/%ff"] {
        assert_eq!(server.get(path).problem(404)["code"], "not_found");
    }
    let reply = server.get("/v1/deduce");
    assert_eq!(reply.problem(405)["code"], "method_not_allowed");
    assert_eq!(reply.header("allow"), Some("POST"));
}

#[test]
fn the_size_limit_is_exact_and_reaches_a_client_that_is_still_sending() {
    let server = Server::start();
    let padded = |size: usize| format!("{LOG}{}", " ".repeat(size - LOG.len()));
    server.send("POST", "/v1/deduce", TEXT, padded(2 << 20)).ok();
    for size in [(2 << 20) + 1, 20 << 20] {
        let problem = server.send("POST", "/v1/deduce", TEXT, padded(size)).problem(413);
        assert!(problem["detail"].as_str().unwrap().contains("2 MiB"));
    }

    assert_eq!(RawClient::begin(&server, "/v1/deduce", "content-length: 3000000").status(), 413);
    let mut unannounced = RawClient::chunked(&server, "/v1/deduce");
    unannounced.write_chunk(&padded(3 << 20));
    assert_eq!(unannounced.status(), 413);
}

#[test]
fn an_early_refusal_never_costs_the_next_request_on_the_connection() {
    let server = Server::start();
    let head = format!("content-length: {}\r\nexpect: 100-continue", LOG.len());
    let mut client = RawClient::begin(&server, "/v1/deduce?ods=true", &head);
    assert_eq!(client.status(), 100);
    client.write(&format!("{LOG}GET /healthz HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n"));
    assert_eq!(client.status(), 400);
    assert!(client.rest().contains("HTTP/1.1 200 OK"));

    let batch = server.send("POST", "/v1/check?ods=true", TEXT, LOG);
    assert_eq!((batch.status, batch.header("connection")), (400, Some("close")));
}
