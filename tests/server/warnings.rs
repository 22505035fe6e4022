//! A game's warnings reach the client on every route that reads one.

use serde_json::{Value, json};

use crate::openapi::{example, operations};
use crate::samples::LOG;
use crate::server::Server;

const TEXT: &[(&str, &str)] = &[("content-type", "text/plain")];

/// [`LOG`] under a title that gets a warning.
fn titled() -> String {
    format!("Star Wars\n{LOG}")
}

/// The routes come from the OpenAPI description, so a new one is tested as soon as it exists.
#[test]
fn every_stateless_route_that_takes_a_game_returns_its_warnings() {
    let server = Server::start();
    let description = server.get("/openapi.json").ok();
    let warnings = server.send("POST", "/v1/deduce", TEXT, titled()).ok()["warnings"].take();
    assert_eq!(warnings[0]["code"], "title_names_edition");

    let mut tested = Vec::new();
    for (path, _, operation) in operations(&description).filter(|(path, ..)| !path.contains('{')) {
        let bodies = &operation["requestBody"]["content"];
        let request =
            example(&description, &bodies["application/json"]).filter(|it| it.get("game").is_some());
        let body = match request.cloned() {
            Some(mut request) => {
                request["game"] = titled().into();
                request.to_string()
            }
            None if bodies.get("text/csv").is_some() => titled(),
            None if bodies.get("application/x-ndjson").is_some() => json!({"game": titled()}).to_string(),
            None => continue,
        };
        let reply = server.send("POST", path, TEXT, body);
        let comment = format!("c Warning: {}\n", warnings[0]["detail"].as_str().unwrap());
        let has_them =
            |answer: Value| [&answer, &answer["report"]].iter().any(|it| it["warnings"] == warnings);
        assert!(
            serde_json::from_str(&reply.text).map_or(reply.text.starts_with(&comment), has_them),
            "{path}: {reply:?}"
        );
        tested.push(path);
    }
    assert!(tested.len() >= 9, "{tested:?}");
}

#[test]
fn a_normalized_game_has_its_warnings_and_is_accepted_again() {
    let server = Server::start();
    let without_warnings = server.send("POST", "/v1/normalize", TEXT, LOG).ok();
    for format in ["json", "text", "csv"] {
        let normalized = server.send("POST", &format!("/v1/normalize?format={format}"), TEXT, titled()).text;
        assert!(normalized.contains("Line 1: "), "{normalized}");
        assert_eq!(server.send("POST", "/v1/normalize", TEXT, normalized).ok(), without_warnings, "{format}");
    }
}
