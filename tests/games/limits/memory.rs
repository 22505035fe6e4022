//! What listeners and slow readers hold.

use serde_json::json;

use super::{large_notebook, line, metric};
use crate::client::{Client, events, has};
use crate::server::{PATIENCE, Server, eventually};

/// A tenth of this is for games, and a fifth for bodies.
const MEMORY: [&str; 2] = ["--memory-mb", "64"];

#[test]
fn idle_streams_hold_nothing_and_still_get_updates() {
    let server = Server::start_with(&MEMORY, &[]);
    let owners: Vec<_> = (0..6).map(|_| large_notebook(&server)).collect();
    let mut streams = Vec::new();
    for owner in &owners {
        let mut stream = owner.listen(&server, None);
        stream.expect(1);
        streams.push(stream);
    }
    assert_eq!(metric(&server, "whodunit_open_streams"), 6);
    assert!((1..=(64 << 20) / 10).contains(&metric(&server, "whodunit_game_bytes")));

    owners[0].append(&server, &json!(line())).ok();
    assert_eq!(events(&streams[0].expect(2)).len(), 129);
    let mut watching = owners[2].watcher().listen(&server, Some(1));
    owners[2].ask(&server, "DELETE /watch-token").ok();
    assert_eq!(watching.event(), [""; 0]);
    assert_eq!(owners[1].ask(&server, "DELETE").status, 204);
    streams[1].expect_deletion();
}

/// Asks for `path` so many times on one HTTP/2 connection that takes 100 bytes of each answer, and answers pings.
/// `POST` may stand before the path.
async fn stall(
    server: &Server,
    owner: &Client,
    path: &str,
    count: usize,
) -> (Vec<u16>, impl Future<Output: Sized> + use<>) {
    let socket = tokio::net::TcpStream::connect(server.address).await.unwrap();
    let handshake = h2::client::Builder::new().initial_window_size(100).handshake::<_, &[u8]>(socket);
    let (mut sender, mut connection) = handshake.await.unwrap();
    let mut pings = connection.ping_pong().unwrap();
    tokio::spawn(connection);
    let mut responses = Vec::new();
    let (method, path) = path.split_once(' ').unwrap_or(("GET", path));
    for _ in 0..count {
        let url = server.url(&format!("{}{path}", owner.path));
        let request = http::Request::builder().method(method).uri(url);
        let request = request.header("authorization", owner.bearer()).body(()).unwrap();
        let (response, mut body) = sender.send_request(request, method == "GET").unwrap();
        if method != "GET" {
            body.send_data(b"{}".as_slice(), true).unwrap();
        }
        responses.push(response.await.unwrap());
    }
    let statuses = responses.iter().map(|response| response.status().as_u16()).collect();
    let hung_up = async move {
        while pings.ping(h2::Ping::opaque()).await.is_ok() {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
        responses
    };
    (statuses, hung_up)
}

#[tokio::test(flavor = "multi_thread")]
async fn stalled_readers_are_refused_beyond_the_budget_and_ordinary_games_go_on() {
    let server = Server::start_with(&[&MEMORY[..], &["--client-timeout", "600"]].concat(), &[]);
    let large = large_notebook(&server);
    let (statuses, _kept) = stall(&server, &large, "", 9).await;
    assert_eq!(statuses, [200, 200, 200, 200, 200, 200, 200, 503, 503]);
    let ana = Client::notebook(&server);
    ana.append(&server, &has("Ben", "Plum")).ok();

    let middling = Client::admitted(&server.post("/v1/notebooks", &super::marked_game(0, 1200)));
    let (statuses, _kept) = stall(&server, &middling, "", 70).await;
    assert_eq!((statuses[0], statuses[69]), (200, 503));
    assert!(metric(&server, "whodunit_buffered_bytes") <= 16 << 20);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_what_if_is_refused_as_a_read_is() {
    let server = Server::start_with(&[&MEMORY[..], &["--client-timeout", "600"]].concat(), &[]);
    let (statuses, _kept) = stall(&server, &large_notebook(&server), "POST /what-if", 9).await;
    assert_eq!((statuses[0], statuses[8]), (200, 503));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reader_who_stalls_but_answers_pings_is_cut_off() {
    let server = Server::start_with(&["--client-timeout", "2"], &[]);
    let ana = Client::admitted(&server.post("/v1/notebooks", &super::marked_game(0, 1200)));
    for path in ["", "/stream"] {
        tokio::time::timeout(PATIENCE, stall(&server, &ana, path, 1).await.1).await.unwrap();
    }
    eventually("everything is released", || {
        metric(&server, "whodunit_buffered_bytes") + metric(&server, "whodunit_open_streams") == 0
    });
}
