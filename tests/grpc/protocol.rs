//! What clients and proxies expect of any gRPC server. The test client checks their limits on every call.

use serde_json::{Value, json};
use tonic::Code;

use crate::client::Client;

const LOG: &str = "Players: Ana, Ben, Cy";

#[tokio::test]
async fn a_long_problem_is_shortened_to_fit_its_headers() {
    let client = Client::start(|_| {}).await;
    let name = |last| format!("{}{last}", "𠀀".repeat(99));
    let mistyped = format!("{} has Rope\n", name('𠀁')).repeat(50);
    let log = format!("Players: {}, {}, {}\n{mistyped}", name('𠀂'), name('𠀃'), name('𠀄'));
    let status = client.unary("Deduce", &json!({"text_log": log})).await.unwrap_err();
    let problem = client.problem(&status);
    assert_eq!((&problem["code"], &problem["line"]), (&json!("unknown_name"), &json!(2)));
    assert!(status.message().contains("𠀀") && problem["detail"] == status.message(), "{status}");
}

#[tokio::test]
async fn an_answer_that_clients_would_refuse_keeps_its_verdicts() {
    let client = Client::start(|_| {}).await;
    let claims = |count| vec![json!({"type": "CLAIM_TYPE_HAS", "player": "Ben", "card": "Rope"}); count];
    let answer = client.unary("Check", &json!({"text_log": LOG, "claims": claims(10_000)})).await.unwrap();
    let findings = answer["claims"].as_array().unwrap();
    assert!(findings.len() == 10_000 && findings.iter().all(|it| it["verdict"] == "VERDICT_UNDETERMINED"));
    let whole = findings.iter().take_while(|it| it["example"].is_object()).count();
    assert!(whole > 1000 && answer["abridged"] == 10_000 - whole, "{whole} are whole");

    let request = json!({"id": "g", "text_log": LOG, "claims": claims(1), "max_answer_bytes": 100});
    let answer = client.unary("Check", &request).await.unwrap();
    assert_eq!((&answer["id"], &answer["error"]["code"]), (&json!("g"), &json!("too_large")));
}

#[tokio::test]
async fn gzipped_requests_are_read_within_the_same_limit() {
    let client = Client::start(|_| {}).await;
    let gzipped = async |method, request: &Value| {
        let mut call = client.open_with(method, &[("grpc-encoding", "gzip")]).await;
        call.send_gzipped(request);
        call.finish();
        call.next().await
    };
    let game = json!({"text_log": LOG});
    for (method, request) in
        [("Deduce", &game), ("Check", &game), ("grpc.health.v1.Health/Check", &json!({}))]
    {
        assert_eq!(gzipped(method, request).await.unwrap(), client.unary(method, request).await.ok());
    }
    let too_long = json!({"text_log": " ".repeat(3 << 20)});
    assert_eq!(gzipped("Deduce", &too_long).await.unwrap_err().code(), Code::ResourceExhausted);
}
