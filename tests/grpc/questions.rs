//! Questions and grades are the same in every interface.

use serde_json::{Value, json};
use tonic::Code;

use crate::binary::run;
use crate::client::Client;
use crate::json_mapping::canonical;

#[tokio::test]
async fn questions_agree_and_their_work_is_bounded() {
    let client = Client::start(|settings| settings.workers.work = 60_000_000).await;
    let mut request = json!({
        "count": 4, "seed": 9, "level": "counting", "min_steps": 4, "max_steps": 20, "view": "spectator",
        "deck": "2016", "names": ["X", "Y", "Z"], "answering": "first", "face_up": true, "face_down": 1,
        "cite": true,
    });
    let flags = "questions --count 4 --seed 9 --level counting --steps 4-20 --view spectator --deck 2016 \
                 --names X,Y,Z --answering first --face-up --face-down 1 --cite";
    let expected = json!({"questions": run(&flags.split_whitespace().collect::<Vec<_>>(), "").json_lines()});
    assert_eq!(client.rest("/v1/questions", &request).await, expected);
    request["edition"] = request.as_object_mut().unwrap().remove("deck").unwrap();
    (request["level"], request["view"]) = (json!("LEVEL_COUNTING"), json!("VIEWPOINT_SPECTATOR"));
    request["answering"] = json!("ANSWERING_FIRST");
    assert_eq!(canonical(&client.unary("Questions", &request).await.unwrap()), canonical(&expected));

    for (request, code, status) in [
        (json!({"count": 1001}), "too_large", Code::ResourceExhausted),
        (json!({"count": 1000, "min_steps": 500}), "budget_exhausted", Code::InvalidArgument),
        (json!({"players": 1}), "invalid_value", Code::InvalidArgument),
    ] {
        assert_eq!(client.rest("/v1/questions", &request).await["code"], code);
        assert_eq!(client.unary("Questions", &request).await.unwrap_err().code(), status);
    }
}

#[tokio::test]
async fn grades_agree() {
    let client = Client::start(|_| {}).await;
    let answers = |verdict: &str, level: &str| {
        let answer = |text| json!({"verdict": verdict, "level": level, "answer": text});
        json!({"answers": (["Answer: refuted", "proved", "Hm."].map(answer))})
    };
    let mut expected = client.rest("/v1/grade", &answers("refuted", "cases")).await;
    let mut message = client.unary("Grade", &answers("VERDICT_REFUTED", "LEVEL_CASES")).await.unwrap();
    assert_eq!(expected["read"].take(), json!(["refuted", "proved", Value::Null]));
    assert_eq!(canonical(&message["read"].take()), json!(["refuted", "proved", "unspecified"]));
    assert_eq!(canonical(&message), canonical(&expected));
    assert_eq!(client.rest("/v1/grade", &answers("unknown", "cases")).await["pointer"], "/answers/0/verdict");
    let refused = client.unary("Grade", &answers("VERDICT_REFUTED", "LEVEL_UNSPECIFIED")).await.unwrap_err();
    assert!(refused.message().contains("`level`"));
}

#[tokio::test]
async fn a_thousand_long_answers_with_steps_are_graded_at_once() {
    let client = Client::start(|_| {}).await;
    let answers = |verdict: &str, level: &str| {
        let answer = json!({
            "verdict": verdict, "level": level, "prompt": "p".repeat(3_000), "cite": true,
            "game": "Players: Ana, Ben\nBen has Rope", "answer": "Ana lacks Rope (set-up)\nAnswer: proved",
        });
        json!({"answers": vec![answer; 1_000]})
    };
    let expected = client.rest("/v1/grade", &answers("proved", "basic")).await;
    assert_eq!((&expected["all"]["right"], &expected["steps"]["true_share"]), (&json!(1_000), &json!(1.0)));
    let mut request = answers("VERDICT_PROVED", "LEVEL_BASIC");
    for item in request["answers"].as_array_mut().unwrap() {
        let padding = item.as_object_mut().unwrap().remove("prompt").unwrap();
        item["answer"] = format!("{padding}\n{}", item["answer"].as_str().unwrap()).into();
    }
    assert_eq!(canonical(&client.unary("Grade", &request).await.unwrap()), canonical(&expected));
}
