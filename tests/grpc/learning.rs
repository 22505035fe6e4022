//! Reviews, the coach, puzzles and the timeline are the same by gRPC, REST and the command line.

use serde_json::{Value, json};

use crate::binary::run;
use crate::client::Client;
use crate::json_mapping::canonical;

const LOG: &str = "Players: Ana, Ben, Cy
    Me: Ana
    Hand: Scarlett, Mustard, Knife, Rope, Hall, Lounge
    Ana suggests White, Knife, Hall: Ben shows White
    Ana suggests Plum, Wrench, Study: nobody shows
    Ben suggests Peacock, Knife, Hall: Cy shows";

/// The answer of `command` to the log, once `route` and the gRPC `method` have given the same.
async fn everywhere(client: &Client, command: &[&str], route: (&str, Value), method: (&str, Value)) -> Value {
    let printed = run(&[command, &["--json"]].concat(), LOG).json();
    assert_eq!(client.rest(route.0, &route.1).await, printed);
    assert_eq!(canonical(&client.unary(method.0, &method.1).await.unwrap()), canonical(&printed));
    printed
}

#[tokio::test]
async fn every_interface_teaches_alike() {
    let client = &Client::start(|_| {}).await;
    let (route, method) = (("/v1/review", json!({"game": LOG})), ("Review", json!({"text_log": LOG})));
    assert_eq!(everywhere(client, &["review", "-"], route, method).await["review"][0]["missed_turns"], 1);
    assert!(run(&["review", "-"], LOG).stdout.contains("Better: accuse Professor Plum, Wrench and Study."));

    let marks = |mark| json!([{"holder": "Cy", "card": "White", "mark": mark}]);
    let route = ("/v1/coach", json!({"game": LOG, "marks": marks("yes")}));
    let method = ("Coach", json!({"text_log": LOG, "marks": marks("PENCILLED_YES")}));
    assert_eq!(
        everywhere(client, &["coach", "-", "Cy has White"], route, method).await["wrong"][0]["holder"],
        "Cy"
    );
    let coached = run(&["coach", "-", "Cy has White", "--hint"], LOG);
    assert!(coached.status == 1 && coached.stdout.ends_with("Look at turn 2.\n"), "{coached:?}");

    let route = ("/v1/explain", json!({"game": LOG, "claim": "solution"}));
    let method = ("Explain", json!({"text_log": LOG, "claim": {"type": "CLAIM_TYPE_SOLUTION"}}));
    assert_eq!(everywhere(client, &["explain", "-", "solution"], route, method).await["events"], json!([2]));
    let route = ("/v1/explain", json!({"game": LOG, "claim": "solution", "after": 0}));
    let claim = json!({"type": "CLAIM_TYPE_SOLUTION"});
    let method = ("Explain", json!({"text_log": LOG, "claim": claim, "view": {"after": 0}}));
    let open = everywhere(client, &["explain", "-", "solution", "--after", "0"], route, method).await;
    let printed = run(&["explain", "-", "solution", "--after", "0"], LOG);
    assert_eq!(
        (printed.status, printed.stdout),
        (1, format!("Undetermined: {}\n", open["summary"].as_str().unwrap()))
    );

    let mut printed = run(&["puzzle", "mystery", "--level", "cases", "--seed", "4", "--json"], "").json();
    assert_eq!(client.rest("/v1/puzzles/mystery", &json!({"level": "cases", "seed": 4})).await, printed);
    // The JSON form of a 64-bit field is a string.
    printed["seed"] = "4".into();
    let answer = client.unary("Mystery", &json!({"level": "LEVEL_CASES", "seed": 4})).await.unwrap();
    assert_eq!(canonical(&answer), canonical(&printed));

    let game = run(&["normalize", "-", "--json"], LOG).json();
    let (route, method) =
        (("/v1/deduce?timeline=true", game.clone()), ("Deduce", json!({"text_log": LOG, "timeline": true})));
    let timeline = everywhere(client, &["deduce", "-", "--timeline"], route, method).await["timeline"].take();
    assert_eq!(
        [&timeline["envelope"]["Rope"], &timeline["envelope"]["Wrench"], &timeline["Cy"]["Mrs. Peacock"]],
        [0, 2, 3]
    );
    assert_eq!(
        client.rest("/v1/check?timeline=true", &json!({"game": LOG})).await["report"]["timeline"],
        timeline
    );
    assert_eq!(client.rest("/v1/notebooks?timeline=true", &game).await["report"]["timeline"], timeline);
}
