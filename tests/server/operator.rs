//! Settings, logs, metrics and shutdown.

use std::io::Read;
use std::process::Command;

use serde_json::{Value, json};

use crate::raw_http::metric;
use crate::samples::easy;
use crate::server::{Server, eventually};

fn preflight(server: &Server, origin: &str) -> crate::server::Reply {
    let headers = [
        ("origin", origin),
        ("access-control-request-method", "PUT"),
        ("access-control-request-headers", "authorization,if-match"),
    ];
    server.send("OPTIONS", "/v1/deduce", &headers, "")
}

#[test]
fn pages_on_any_origin_may_call_and_read_errors() {
    let server = Server::start();
    let allowed = preflight(&server, "https://example.com");
    assert_eq!((allowed.status, allowed.header("access-control-allow-origin")), (200, Some("*")));
    assert_eq!(allowed.header("access-control-allow-headers"), Some("authorization,if-match"));
    assert!(allowed.header("access-control-allow-methods").unwrap().contains("PUT"));

    let refused = server.send("GET", "/v1/nothing", &[("origin", "https://example.com")], "");
    assert_eq!(refused.header("access-control-allow-origin"), Some("*"));
    assert!(refused.header("access-control-expose-headers").unwrap().contains("retry-after"));
}

#[test]
fn origins_can_be_listed() {
    let server =
        Server::start_with(&[], &[("WHODUNIT_ALLOWED_ORIGINS", "https://a.example, https://b.example/")]);
    let allowed = |origin| preflight(&server, origin).header("access-control-allow-origin") == Some(origin);
    assert!(allowed("https://a.example") && allowed("https://b.example"));
    assert_eq!(preflight(&server, "https://c.example").header("access-control-allow-origin"), None);
}

#[test]
fn a_star_allows_all_origins_and_an_empty_variable_is_no_setting() {
    let server = Server::start_with(&["--allowed-origins", "*"], &[("WHODUNIT_TRUSTED_PROXIES", "")]);
    assert_eq!(preflight(&server, "https://a.example").header("access-control-allow-origin"), Some("*"));
}

#[test]
fn responses_are_compressed_on_request() {
    let server = Server::start();
    let plain = server.get("/openapi.json");
    let packed = server.send("GET", "/openapi.json", &[("accept-encoding", "gzip")], "");
    assert_eq!((plain.header("content-encoding"), packed.header("content-encoding")), (None, Some("gzip")));
    assert!(packed.text.len() < plain.text.len());
}

#[test]
fn json_logs_carry_the_request_id_and_the_client_behind_a_trusted_proxy() {
    let logged = |flags: &[&str], id: &str| {
        let server = Server::start_with(flags, &[("WHODUNIT_LOG_FORMAT", "json")]);
        let headers = [("x-request-id", id), ("x-forwarded-for", "192.0.2.7")];
        let reply = server.send("GET", "/v1/decks", &headers, "");
        eventually("the request is logged", || server.log().contains("/v1/decks"));
        let log = server.log();
        let mut entries = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let entry = entries.find(|entry| entry["span"]["path"] == "/v1/decks").expect("an entry");
        assert_eq!(
            (entry["span"]["id"].as_str(), &entry["status"]),
            (reply.header("x-request-id"), &json!(200))
        );
        entry["span"].clone()
    };
    let direct = logged(&[], "not fit for a log");
    assert_eq!((&direct["client"], direct["id"].as_str().unwrap().len()), (&json!("127.0.0.1"), 36));
    let proxied = logged(&["--trusted-proxies", "127.0.0.0/8"], "mine-1");
    assert_eq!((&proxied["client"], &proxied["id"]), (&json!("192.0.2.7"), &json!("mine-1")));
}

#[test]
fn metrics_count_by_route_and_never_by_what_a_client_typed() {
    let server = Server::start();
    server.get("/readyz").ok();
    server.post("/v1/deduce", &easy()).ok();
    server.get("/v1/typed-by-a-client").problem(404);
    let requests = r#"whodunit_requests_total{method="POST",route="/v1/deduce",status="200"}"#;
    assert_eq!(metric(&server, requests), 1.0);
    assert_eq!(metric(&server, r#"whodunit_request_duration_seconds_count{route="/v1/deduce"}"#), 1.0);
    assert!(!server.get("/metrics").text.contains("typed-by-a-client"));
}

#[test]
fn players_are_sent_to_the_public_url() {
    let mut server = Server::start_with(&[], &[("WHODUNIT_PUBLIC_URL", "https://games.example.com")]);
    server.get("/healthz");
    server.kill();
    let mut printed = String::new();
    server.output.read_to_string(&mut printed).unwrap();
    assert!(printed.contains("open https://games.example.com/\n") && printed.contains('█'), "{printed}");
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_requests_and_closes_streams() {
    use std::io::BufReader;
    use std::net::TcpStream;

    use crate::raw_http::RawClient;
    use crate::samples::LOG;

    let mut server = Server::start_with(&["--shutdown-timeout", "600"], &[]);
    let _idle = server.connect();
    let headers = format!("content-length: {}\r\nexpect: 100-continue", LOG.len());
    let mut under_way = RawClient::begin(&server, "/v1/deduce", &headers);
    assert_eq!(under_way.status(), 100);
    let mut batch = RawClient::chunked(&server, "/v1/check");
    batch.write_chunk(&format!("{}\n", json!({"game": LOG})));
    assert_eq!(batch.status(), 200);

    let notebook = server.post("/v1/notebooks", &easy()).json();
    let [id, token] = ["id", "token"].map(|field| notebook[field].as_str().unwrap());
    let mut events = RawClient(BufReader::new(server.connect()));
    events.write(&format!("GET /v1/notebooks/{id}/stream HTTP/1.1\r\nhost: test\r\n"));
    events.write(&format!("authorization: Bearer {token}\r\naccept-encoding: gzip\r\n\r\n"));
    assert_eq!(events.status(), 200);
    assert_eq!(events.chunk().unwrap(), ":\n\n");
    assert!(events.chunk().unwrap().contains("event: update"));

    server.terminate();
    eventually("the port is closed", || TcpStream::connect(server.address).is_err());
    under_way.write(LOG);
    assert_eq!(under_way.status(), 200);
    assert!(under_way.rest().contains("Professor Plum"));
    assert_eq!(batch.answers()[1]["error"]["code"], "stopping");
    let rest_of_update: String = std::iter::from_fn(|| events.chunk()).collect();
    assert!(rest_of_update.ends_with("\n\n"));
    assert!(server.wait().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_memory_is_found_and_costs_threads() {
    let script = "ulimit -v 1048576 && exec \"$0\" serve --workers 8";
    let mut limited = Command::new("sh");
    limited.args(["-c", script, env!("CARGO_BIN_EXE_whodunit")]);
    let server = Server::spawn(limited, &[("TOKIO_WORKER_THREADS", "4")]);
    assert!(metric(&server, "whodunit_solver_threads") <= 2.0);
    server.post("/v1/deduce?engine=sat", &easy()).ok();
}

#[test]
fn a_taken_port_and_bad_settings_are_named() {
    let server = Server::start();
    let taken = server.address.to_string();
    let folder = tempfile::tempdir().unwrap();
    for (flags, named) in [
        (["--listen", &taken], &*taken),
        (["--trusted-proxies", "nginx"], "10.0.0.0/8"),
        (["--allowed-origins", "example.com"], "https://example.com"),
        (["--workers", "0"], "--workers"),
        (["--log", "warning"], "warn,"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whodunit"));
        let output = command.arg("serve").args(flags).current_dir(&folder).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(named), "{flags:?}: {message}");
    }
}

#[test]
fn on_loopback_no_address_for_phones_is_printed() {
    let (mut server, mut printed) = (Server::start(), String::new());
    server.get("/healthz").ok();
    server.kill();
    server.output.read_to_string(&mut printed).unwrap();
    assert!(!printed.contains("phone"), "{printed}");
}
