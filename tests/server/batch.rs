//! `POST /v1/check` with clients that send and read in every order.

use serde_json::{Value, json};

use crate::raw_http::{RawClient, await_metric, metric};
use crate::samples::{LOG, easy};
use crate::server::{Server, eventually};

fn line(id: usize) -> String {
    format!("{}\n", json!({"id": id, "game": LOG}))
}

/// Lines whose answers are as long as they are, and together outgrow every socket buffer.
fn bulky(count: usize) -> String {
    let meta = "m".repeat(100_000);
    (0..count).map(|id| format!("{{\"id\":{id},\"meta\":\"{meta}\",\"game\":{}}}\n", easy())).collect()
}

fn assert_answered_in_order(answers: &[Value], count: usize) {
    assert_eq!(answers.len(), count);
    for (id, answer) in answers.iter().enumerate() {
        assert_eq!((&answer["id"], &answer["report"]["status"]), (&json!(id), &json!("open")));
    }
}

#[test]
fn a_bad_line_costs_only_itself() {
    let server = Server::start();
    let batch = format!("{}{{oops\n\n{}\n{}", line(0), "x".repeat(3 << 20), line(1).trim_end());
    let mut client = RawClient::post(&server, "/v1/check?odds=true", &batch);
    assert_eq!(client.status(), 200);
    let [first, unreadable, too_long, last] = &client.answers()[..] else { panic!("four answers") };
    assert_eq!(first["report"], server.post("/v1/deduce?odds=true", &easy()).ok());
    assert_eq!((&unreadable["line"], &unreadable["error"]["status"]), (&json!(2), &json!(400)));
    assert_eq!((&too_long["line"], &too_long["error"]["status"]), (&json!(4), &json!(413)));
    assert_eq!(last["id"], 1);
}

#[test]
fn an_empty_batch_has_no_answers() {
    let reply = Server::start().send("POST", "/v1/check", &[], "");
    assert_eq!((reply.status, &*reply.text), (200, ""));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let server = Server::start();
    let headers = "transfer-encoding: chunked\r\nexpect: 100-continue\r\naccept-encoding: gzip";
    let mut client = RawClient::begin(&server, "/v1/check", headers);
    assert_eq!(client.status(), 100);
    for id in 0..3 {
        client.write_chunk(&line(id));
        if id == 0 {
            assert_eq!(client.status(), 200);
        }
        assert_eq!(serde_json::from_str::<Value>(&client.chunk().unwrap()).unwrap()["id"], id);
    }
    client.write_chunk("");
    assert_eq!(client.chunk(), None);
}

#[test]
fn a_client_may_send_everything_before_it_reads() {
    let server = Server::start();
    let mut client = RawClient::post(&server, "/v1/check", &bulky(500));
    eventually("the batch is on disk", || metric(&server, "whodunit_spooled_bytes") > 1e6);
    assert!(metric(&server, "whodunit_buffered_bytes") < 1e7);
    assert_eq!(client.status(), 200);
    assert_answered_in_order(&client.answers(), 500);
    await_metric(&server, "whodunit_spooled_bytes", 0.0);
}

#[test]
fn a_proxy_gets_no_answer_until_it_has_sent_everything() {
    let server = Server::start_with(&["--spool-mb", "3"], &[]);
    let headers = [("x-forwarded-for", "192.0.2.1")];
    let reply = server.send("POST", "/v1/check", &headers, bulky(20));
    let answers: Vec<_> = reply.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_answered_in_order(&answers, 20);
    // The status can depend on the last line only because the response has not begun.
    let problem = server.send("POST", "/v1/check", &headers, bulky(40)).problem(413);
    assert!(problem["detail"].as_str().unwrap().contains("3 MiB"));
}

#[test]
fn a_client_that_reads_as_it_sends_needs_no_disk() {
    let server = Server::start_with(&["--spool-mb", "0"], &[]);
    let batch = bulky(200);
    let mut client = RawClient::begin(&server, "/v1/check", &format!("content-length: {}", batch.len()));
    let mut sender = client.0.get_ref().try_clone().unwrap();
    let sending = std::thread::spawn(move || std::io::Write::write_all(&mut sender, batch.as_bytes()));
    assert_eq!(client.status(), 200);
    assert_answered_in_order(&client.answers(), 200);
    sending.join().unwrap().unwrap();
}

#[test]
fn a_client_that_never_reads_is_disconnected() {
    let server = Server::start_with(&["--client-timeout", "5"], &[]);
    let _client = RawClient::post(&server, "/v1/check", &bulky(300));
    eventually("the batch is on disk", || metric(&server, "whodunit_spooled_bytes") > 0.0);
    await_metric(&server, "whodunit_spooled_bytes", 0.0);
    await_metric(&server, "whodunit_buffered_bytes", 0.0);
}

#[test]
fn a_client_that_falls_silent_is_told_where_the_batch_ended() {
    let server = Server::start_with(&["--client-timeout", "2"], &[]);
    let mut client = RawClient::chunked(&server, "/v1/check");
    client.write_chunk(&line(0));
    assert_eq!(client.status(), 200);
    let [_, last] = &client.answers()[..] else { panic!("two answers") };
    assert_eq!((&last["line"], &last["error"]["code"]), (&json!(2), &json!("client_timeout")));
}
