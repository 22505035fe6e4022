//! Too much work, and clients that are slow or gone.

use serde_json::json;

use crate::raw_http::{RawClient, await_metric, metric};
use crate::samples::{ENDLESS_WORK, LOG, easy, long, pigeonhole};
use crate::server::{Server, eventually};

const HARD: &str = "/v1/deduce?engine=sat";

fn endless_server(flags: &[&str]) -> Server {
    Server::start_with(&[&ENDLESS_WORK, flags].concat(), &[])
}

#[test]
fn a_full_queue_refuses_at_once_and_clients_that_leave_stop_their_work() {
    let server = endless_server(&["--queue", "1"]);
    let running = RawClient::post(&server, HARD, &pigeonhole().to_string());
    await_metric(&server, "whodunit_tasks_running", 1.0);
    let waiting = RawClient::post(&server, HARD, &pigeonhole().to_string());
    await_metric(&server, "whodunit_tasks_waiting", 1.0);

    for path in [HARD, "/v1/check", "/v1/cnf"] {
        let refused = server.post(path, &easy());
        assert_eq!(refused.problem(503)["code"], "overloaded");
        assert_eq!(refused.header("retry-after"), Some("1"));
    }
    server.get("/healthz").ok();
    assert_eq!(server.post("/v1/deduce", &easy()).ok()["status"], "open");

    drop((running, waiting));
    await_metric(&server, "whodunit_tasks_waiting", 0.0);
    await_metric(&server, "whodunit_tasks_running", 0.0);
    server.post(HARD, &easy()).ok();
}

#[test]
fn a_batch_whose_client_leaves_stops_its_work() {
    let server = endless_server(&[]);
    let mut client = RawClient::chunked(&server, "/v1/check?engine=sat");
    client.write_chunk(&format!("{}\n", json!({"game": pigeonhole()})));
    await_metric(&server, "whodunit_tasks_running", 1.0);
    drop(client);
    await_metric(&server, "whodunit_tasks_running", 0.0);
}

#[test]
fn a_request_that_takes_too_long_is_a_problem_and_stops() {
    let server = endless_server(&["--request-timeout", "1"]);
    assert_eq!(server.post(HARD, &pigeonhole()).problem(503)["code"], "timeout");
    await_metric(&server, "whodunit_tasks_running", 0.0);
}

#[test]
fn a_spent_budget_is_an_incomplete_answer() {
    let report = Server::start_with(&["--work", "100000"], &[]).post(HARD, &pigeonhole()).ok();
    assert_eq!((&report["status"], &report["complete"]), (&json!("unknown"), &json!(false)));
}

#[test]
fn bodies_in_transit_share_the_memory_budget() {
    // A fifth of the budget is for bodies: room for a handful of these.
    let server = Server::start_with(&["--memory-mb", "64", "--client-timeout", "600"], &[]);
    let mut unfinished = Vec::new();
    eventually("a body is refused", || {
        let mut client = RawClient::begin(&server, "/v1/deduce", "content-length: 2000000");
        client.write(&" ".repeat(if unfinished.len() < 8 { 1_500_000 } else { 200_000 }));
        unfinished.push(client);
        server.post("/v1/deduce", &long(5000)).status == 503
    });
    assert!(metric(&server, "whodunit_buffered_bytes") <= f64::from(64 << 20) / 5.0);
    server.post("/v1/deduce", &easy()).ok();

    drop(unfinished);
    await_metric(&server, "whodunit_buffered_bytes", 0.0);
    server.post("/v1/deduce", &long(5000)).ok();
}

#[test]
fn stalled_clients_time_out() {
    let server = Server::start_with(&["--client-timeout", "1"], &[]);
    let connect = || RawClient(std::io::BufReader::new(server.connect()));
    let (mut silent, mut half_a_head, mut idle_http2) = (connect(), connect(), connect());
    half_a_head.write("POST /v1/deduce HTTP/1.1\r\nhost: te");
    idle_http2.write("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
    let mut half_a_body = RawClient::begin(&server, "/v1/deduce", "content-length: 1000");
    half_a_body.write(LOG);

    assert_eq!(half_a_body.status(), 408);
    assert!(half_a_body.rest().contains("\"client_timeout\""));
    assert_eq!((silent.rest(), half_a_head.rest()), (String::new(), String::new()));
    std::io::copy(&mut idle_http2.0, &mut std::io::sink()).expect("the server hangs up");
}

#[test]
fn large_bodies_leave_a_thread_for_writes_and_stop_when_their_clients_leave() {
    let server = Server::start_with(&["--work", "1000000000000000", "--workers", "2"], &[]);
    let large = format!("{}{}", pigeonhole(), " ".repeat(200_000));
    let clients = [(); 3].map(|()| RawClient::post(&server, HARD, &large));
    await_metric(&server, "whodunit_tasks_running", 1.0);
    eventually("all three bodies have arrived", || metric(&server, "whodunit_buffered_bytes") > 600_000.0);

    // A write that finds no free thread is answered without its report.
    let notebook = server.post("/v1/notebooks", &easy()).json();
    assert_eq!(notebook["report"]["status"], "open", "{notebook}");
    assert_eq!(metric(&server, "whodunit_tasks_waiting"), 0.0);

    drop(clients);
    await_metric(&server, "whodunit_buffered_bytes", 0.0);
    await_metric(&server, "whodunit_tasks_running", 0.0);
}
