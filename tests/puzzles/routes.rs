use serde_json::{Value, json};

use crate::server::Server;

#[test]
fn the_documented_examples_are_answered() {
    let server = Server::start();
    let paths = &server.get("/openapi.json").ok()["paths"];
    let example = |puzzle: &str| {
        let path = format!("/v1/puzzles/{puzzle}");
        server
            .post(&path, &paths[&path]["post"]["requestBody"]["content"]["application/json"]["example"])
            .ok()
    };
    let solved = json!({
        "status": "solved", "count": "1", "count_exact": true, "codes": ["7493"],
        "positions": [["7"], ["4"], ["9"], ["3"]], "positions_exact": true,
        "next_guess": "7493", "next_guess_method": "exact", "worst_case": 1,
    });
    assert_eq!(example("lock"), solved);
    assert_eq!(example("trick/encode")["shown"], json!(["9D", "3H", "QS", "10H"]));
    assert_eq!(example("trick/decode")["hidden"], "3H");
    assert_eq!(
        example("race"),
        json!({"winner": "first", "move": "row", "after": {"rows": "1", "columns": "3"}})
    );
}

#[test]
fn clashes_and_large_numbers_are_answers() {
    let server = Server::start();
    let clues = json!([{"guess": "12", "right": "1", "misplaced": 1}]);
    let lock = server.post("/v1/puzzles/lock", &json!({"length": "2", "clues": clues, "method": null})).ok();
    assert_eq!((&lock["count"], &lock["next_guess"]), (&json!("0"), &Value::Null));
    assert_eq!(lock["conflict"], json!({"clues": [1], "complete": true}));

    let far = json!({"rows": 10u64.pow(18), "columns": "999999999999999999", "jump": 1});
    assert_eq!(server.post("/v1/puzzles/race", &far).ok()["after"]["columns"], "999999999999999998");
}

#[test]
fn refusals_point_at_their_cause() {
    let server = Server::start();
    let clues = json!([{"guess": "1x", "right": 0, "misplaced": 0}]);
    for (puzzle, request, pointer, words) in [
        ("lock", json!({"length": 2, "clues": clues}), "/clues/0/guess", "'x'"),
        ("lock", json!({"length": -1}), "/length", "12"),
        ("lock", json!({"length": 8, "repeats": true, "method": "enumerate"}), "/method", "10000000"),
        ("lock", json!({"length": 2, "method": "hillclim"}), "/method", "hill-climb"),
        ("trick/encode", json!({"cards": ["AS", "2S", "as", "3S", "4S"]}), "/cards/2", "twice"),
        ("trick/decode", json!({"shown": ["AS", "1S"]}), "/shown/1", "not a card"),
        ("race", json!({"rows": 1e30, "columns": 1, "jump": 1}), "/rows", "1000000000000000000"),
        ("race", json!({"rows": 1, "columns": 1, "jump": 0}), "/jump", "from 1"),
    ] {
        let problem = server.post(&format!("/v1/puzzles/{puzzle}"), &request).problem(422);
        assert!(
            problem["pointer"] == pointer && problem["detail"].as_str().unwrap().contains(words),
            "{problem}"
        );
    }
}
