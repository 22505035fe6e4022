//! gRPC gives the answers that HTTP gives, under the same limits.

#[path = "../support/binary.rs"]
mod binary;
mod board;
mod client;
mod json_mapping;
mod languages;
mod learning;
mod parity;
mod protocol;
mod questions;

use std::time::Duration;

use serde_json::{Value, json};
use tonic::Code;

use crate::client::Client;
use crate::json_mapping::{canonical, claim_message, game_message};

/// Uses every field of the set-up and every kind of event.
fn busy_game() -> Value {
    json!({
        "deck": "2016",
        "players": [{"name": "Ana", "hand_size": 5}, {"name": "Ben", "hand_size": 4}, {"name": "Cy", "hand_size": 4}, {"name": "Dee", "hand_size": 3}],
        "me": "Ana",
        "hand": ["Mustard", "Knife", "Hall", "Study", "Peacock"],
        "face_up": ["Kitchen"],
        "face_down": 1,
        "events": [
            {"type": "suggestion", "by": "Ana", "cards": ["Plum", "Rope", "Lounge"], "refuted_by": "Cy", "shown": "Rope", "skipped": ["Ben"]},
            {"type": "suggestion", "by": "Ben", "cards": ["?", "Wrench", "Library"], "refuted_by": "nobody", "ignored": true},
            {"type": "suggestion", "by": "Cy", "cards": ["Green", "Gun", "Hall"],
             "responses": [{"player": "Ben", "showed": false}, {"player": "Ana", "card": "Hall"}]},
            {"type": "accusation", "by": "Ben", "cards": ["Plum", "Pipe", "Ballroom"], "correct": false},
            {"type": "has", "player": "Ben", "card": "Orchid", "seen_by": ["Cy"]},
            {"type": "lacks", "player": "envelope", "cards": ["Green"]},
            {"type": "has_one_of", "player": "face_down", "cards": ["Candle", "Lounge"]},
            {"type": "leaves", "player": "Dee", "cards": ["Scarlet", "Library", "Wrench"]},
        ],
    })
}

/// A game that can be repaired in its events and in its set-up.
fn mistaken_game() -> Value {
    json!({
        "deck": {"categories": [{"name": "who", "cards": ["a", "b", "c", "d"]}, {"name": "how", "cards": ["w", "x", "y", "z"]}]},
        "players": [{"name": "Ana", "hand": ["a", "w"]}, {"name": "Ben"}, {"name": "Cy"}],
        "me": "Cy",
        "hand": ["b", "x"],
        "rules": {"answering": "everyone"},
        "events": [{"type": "suggestion", "by": "Ana", "cards": ["b", "y"], "responses": [{"player": "Ben", "card": "b"}]}],
    })
}

fn claims() -> [Value; 5] {
    [
        json!({"type": "has", "player": "envelope", "card": "Plum"}),
        json!({"type": "lacks", "player": "Cy", "cards": ["Rope"]}),
        json!({"type": "has_one_of", "player": "Ben", "cards": ["Lounge", "Ballroom"]}),
        json!({"type": "solution", "cards": ["Plum", "Pipe", "Ballroom"]}),
        json!({"type": "has", "player": "Ben", "card": "Rop"}),
    ]
}

#[tokio::test]
async fn aliases_warnings_and_all_bad_lines_come_through() {
    let client = Client::start(|_| {}).await;
    let category = json!({"name": "where", "role": "ROLE_ROOM", "cards": ["Attic", "Shed"], "aliases": [{"card": "Attic", "name": "Loft"}]});
    let game = json!({"categories": [category], "players": [{"name": "Ana", "hand": ["Loft"]}]});
    let report = client.unary("Deduce", &json!({"game": game})).await.unwrap();
    assert_eq!(report["solution"]["where"], "Shed");
    let report = client.unary("Deduce", &json!({"text_log": "Players: Ana, Ben et Cy"})).await.unwrap();
    assert_eq!(report["warnings"][0]["code"], "joined_players");
    let log = "Players: Ana, Ben\nBen has Rpoe\nBen has Hall?";
    let problem = client.problem(&client.unary("Deduce", &json!({"text_log": log})).await.unwrap_err());
    assert_eq!((&problem["errors"][0]["line"], &problem["errors"][1]["line"]), (&json!(2), &json!(3)));
}

#[tokio::test]
async fn deduce_agrees_with_http() {
    let client = Client::start(|_| {}).await;
    for (game, query, mut request, status) in [
        (busy_game(), "odds=true", json!({"odds": true}), "open"),
        (busy_game(), "engine=sat&after=3", json!({"engine": "ENGINE_SAT", "view": {"after": 3}}), "open"),
        (busy_game(), "slips=1&overlooked=true", json!({"slips": 1, "overlooked": true}), "open"),
        (busy_game(), "timeline=true&reading=true", json!({"timeline": true, "reading": true}), "open"),
        (busy_game(), "as=Ana", json!({"view": {"player": "Ana"}}), "open"),
        (busy_game(), "engine=checked", json!({"engine": "ENGINE_CHECKED"}), "open"),
        (busy_game(), "engine=matrix", json!({"engine": "ENGINE_MATRIX"}), "unknown"),
        (mistaken_game(), "", json!({}), "contradictory"),
    ] {
        let expected = client.rest(&format!("/v1/deduce?{query}"), &game).await;
        assert_eq!(expected["status"], status, "{expected}");
        let mut as_text = request.clone();
        request["game"] = game_message(&game);
        as_text["text_log"] = client.http("/v1/normalize?format=text", Some(&game)).await.into();
        for request in [request, as_text] {
            assert_eq!(
                canonical(&client.unary("Deduce", &request).await.unwrap()),
                canonical(&expected),
                "{query}"
            );
        }
    }
}

#[tokio::test]
async fn explain_agrees_with_http_and_so_do_its_errors() {
    let client = Client::start(|_| {}).await;
    for claim in claims() {
        let expected = client.rest("/v1/explain", &json!({"game": busy_game(), "claim": claim})).await;
        let request = json!({"game": game_message(&busy_game()), "claim": claim_message(&claim)});
        let answer = client.unary("Explain", &request).await.unwrap_or_else(|status| {
            assert_eq!(
                (status.code(), Some(status.message())),
                (Code::InvalidArgument, expected["detail"].as_str())
            );
            client.problem(&status)
        });
        assert_eq!(canonical(&answer), canonical(&expected));
    }
}

#[tokio::test]
async fn advise_agrees_with_http() {
    let client = Client::start(|_| {}).await;
    let mut request = json!({"game": busy_game(), "among": ["Lounge", "Hall"], "limit": 7});
    let expected = client.rest("/v1/advise", &request).await;
    assert_eq!(expected["suggestions"].as_array().map(Vec::len), Some(7), "{expected}");
    request["game"] = game_message(&busy_game());
    assert_eq!(canonical(&client.unary("Advise", &request).await.unwrap()), canonical(&expected));

    let first = &expected["next"]["cards"];
    for (mut fields, mut message) in [
        (json!({"asked": true}), json!({"asked": true})),
        (json!({"reading": false}), json!({"reading": false})),
        (json!({"exclude": [first]}), json!({"exclude": [{"cards": first}]})),
    ] {
        (fields["game"], message["game"]) = (busy_game(), game_message(&busy_game()));
        let next = &client.rest("/v1/advise", &fields).await["next"];
        assert_eq!(canonical(&client.unary("Advise", &message).await.unwrap()["next"]), canonical(next));
    }
}

#[tokio::test]
async fn check_answers_each_message_as_it_comes_and_outlives_bad_ones() {
    let client = Client::start(|_| {}).await;
    let mut call = client.open("Check").await;
    let mut misspelt = busy_game();
    misspelt["me"] = json!("Anna");
    for game in [busy_game(), misspelt, mistaken_game()] {
        let line = json!({"id": "g", "game": game, "claims": claims()});
        let mut expected = client.rest("/v1/check?odds=true&explain=true", &line).await;
        expected["line"] = Value::Null;
        let claims = claims().map(|claim| claim_message(&claim));
        call.send(
            &json!({"id": "g", "game": game_message(&game), "claims": claims, "odds": true, "explain": true}),
        );
        assert_eq!(canonical(&call.next().await.unwrap().unwrap()), canonical(&expected));

        call.send_bytes(b"\xff\xff");
        assert_eq!(call.next().await.unwrap().unwrap()["error"]["code"], "unreadable");
    }
    call.finish();
    assert_eq!(call.next().await.unwrap(), None);
}

#[tokio::test]
async fn limits_are_those_of_http() {
    let client = Client::start(|settings| settings.client_timeout = Duration::from_secs(3)).await;
    let too_long = json!({"text_log": " ".repeat(2 << 20)});
    let too_many = json!({"game": {"events": vec![json!({}); 5001]}});
    for (request, named) in [(too_long, "2 MiB"), (too_many, "5000")] {
        let status = client.unary("Deduce", &request).await.unwrap_err();
        assert!(status.code() == Code::ResourceExhausted && status.message().contains(named), "{status}");
    }
    let (mut unary, mut stream) = (client.open("Deduce").await, client.open("Check").await);
    assert_eq!(unary.next().await.unwrap_err().code(), Code::DeadlineExceeded);
    assert_eq!(stream.next().await.unwrap_err().code(), Code::DeadlineExceeded);
}

#[tokio::test]
async fn a_full_queue_is_unavailable_until_the_caller_cancels_or_times_out() {
    let client = Client::start(|settings| {
        (settings.workers.threads, settings.workers.queue, settings.workers.work) =
            (1.try_into().unwrap(), 0, 1 << 60);
    })
    .await;
    let running = async |tasks| {
        let line = format!("\nwhodunit_tasks_running {tasks}\n");
        let reached = async {
            while !client.http("/metrics", None).await.contains(&line) {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(120), reached).await.expect(&line);
    };
    // 57 cards for 56 places, which the SAT solver alone cannot see in any useful time.
    let cards: Vec<_> = (0..121).map(|card| format!("c{card}")).collect();
    let players: Vec<_> = (0..15).map(|player| json!({"name": format!("p{player}")})).collect();
    let outsiders = (7..15).map(|player| format!("p{player}")).chain(["envelope".into()]);
    let events: Vec<_> =
        outsiders.map(|it| json!({"type": "EVENT_TYPE_LACKS", "player": it, "cards": cards[..57]})).collect();
    let game =
        json!({"categories": [{"name": "thing", "cards": cards}], "players": players, "events": events});
    let (endless, easy) =
        (json!({"game": game, "engine": "ENGINE_SAT"}), json!({"text_log": "Players: Ana, Ben"}));

    for method in ["Deduce", "Check"] {
        let mut call = client.open(method).await;
        call.send(&endless);
        call.finish();
        running(1).await;
        assert_eq!(client.unary(method, &easy).await.unwrap_err().code(), Code::Unavailable);
        drop(call);
        running(0).await;
        client.unary(method, &easy).await.unwrap();

        let mut call = client.open_with(method, &[("grpc-timeout", "200m")]).await;
        call.send(&endless);
        call.finish();
        assert_eq!(call.next().await.unwrap_err().code(), Code::DeadlineExceeded);
        running(0).await;
    }
}

#[tokio::test]
async fn streams_between_messages_hold_next_to_nothing() {
    let client = Client::start(|settings| settings.memory = Some(64 << 20)).await;
    let mut calls = Vec::new();
    for _ in 0..20 {
        let mut call = client.open("Check").await;
        call.send(&json!({"text_log": "Players: Ana, Ben"}));
        assert_eq!(call.next().await.unwrap().unwrap()["report"]["status"], "STATUS_OPEN");
        calls.push(call);
    }
}

#[tokio::test]
async fn health_knows_the_service() {
    let client = Client::start(|_| {}).await;
    let check =
        async |service| client.unary("grpc.health.v1.Health/Check", &json!({"service": service})).await;
    assert_eq!(check("").await.unwrap()["status"], "SERVING");
    assert_eq!(check("whodunit.v1.Whodunit").await.unwrap()["status"], "SERVING");
    assert_eq!(check("other").await.unwrap_err().code(), Code::NotFound);
}

#[tokio::test]
async fn every_call_that_reads_a_game_returns_its_warnings() {
    let client = Client::start(|_| {}).await;
    let log = "Star Wars\nPlayers: Ana, Ben, Cy\nMe: Ana\nHand: Plum, Green, Rope, Knife, Hall, Study";
    let report: Value = serde_json::from_str(&client.text("/v1/deduce", Some(log.into())).await).unwrap();
    assert!(report["warnings"][0]["message"]["id"].is_string(), "{report}");
    for (method, request, pointer) in [
        ("Deduce", json!({"text_log": log}), "/warnings"),
        ("Check", json!({"text_log": log}), "/report/warnings"),
        ("Explain", json!({"text_log": log, "claim": claim_message(&claims()[0])}), "/warnings"),
        ("Advise", json!({"text_log": log, "among": ["Plum", "Rope", "Hall"]}), "/warnings"),
    ] {
        let answer = client.unary(method, &request).await.unwrap();
        assert_eq!(answer.pointer(pointer).map(canonical), Some(canonical(&report["warnings"])), "{method}");
    }
}
