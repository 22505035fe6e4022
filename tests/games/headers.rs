//! The headers that make a write conditional, repeatable or compressed.

use serde_json::{Value, json};

use crate::client::{Client, assert_refused, numbered, opening, revision, serve};
use crate::database::{Database, on_both_databases};
use crate::server::{Reply, Server};

on_both_databases!(
    a_repeated_creation_gives_the_same_game_and_tokens,
    a_used_token_is_not_given_again,
    a_used_token_of_a_join_is_not_given_again
);

const KEY: &str = "q7Lx0vTz3mWc9RbE";

fn a_repeated_creation_gives_the_same_game_and_tokens(database: &Database) {
    let table = json!({"name": "Ana", "bots": ["logic"]});
    for (path, body, other) in
        [("/v1/notebooks", opening(), json!({"players": ["Di", "Ed"]})), ("/v1/tables", table, json!({}))]
    {
        let create = |server: &Server, key, body: &Value| post_with_key(server, path, key, body);
        let server = serve(database);
        let replies = std::thread::scope(|scope| {
            [(); 6].map(|()| scope.spawn(|| create(&server, KEY, &body))).map(|racer| racer.join().unwrap())
        });
        assert_eq!(replies.iter().filter(|reply| reply.header("idempotent-replayed").is_none()).count(), 1);
        let ana = Client::admitted(&replies[0]);
        let identity = |client: Client| (client.path, client.token);
        assert!(replies.iter().all(|reply| identity(Client::admitted(reply)) == identity(ana.clone())));

        drop(server);
        let server = serve(database);
        assert_eq!(identity(Client::admitted(&create(&server, KEY, &body))), identity(ana.clone()));
        assert_refused(&create(&server, KEY, &other), 422, "idempotency_key_reused");
        let [one, another] = [(); 2].map(|()| Client::admitted(&create(&server, "guessable", &body)));
        assert!(one.path != another.path && one.token != another.token);

        assert_eq!(ana.ask(&server, "DELETE").status, 204);
        let anew = Client::admitted(&create(&server, KEY, &body));
        assert!(anew.path != ana.path && anew.token != ana.token);
    }
}

fn post_with_key(server: &Server, path: &str, key: &str, body: &Value) -> Reply {
    server.send("POST", path, &[("idempotency-key", key)], body.to_string())
}

fn a_used_token_is_not_given_again(database: &Database) {
    type Use = fn(&Server, &Client);
    let uses: [(&str, Use); 8] = [
        ("/v1/notebooks", |server, ana| drop(ana.read(server))),
        ("/v1/notebooks", |server, ana| drop(ana.watcher().read(server))),
        ("/v1/notebooks", |server, ana| drop(ana.listen(server, None))),
        ("/v1/notebooks", |server, ana| drop(ana.append(server, &numbered(0)).ok())),
        ("/v1/notebooks", |server, ana| drop(ana.ask(server, "POST /undo").problem(409))),
        ("/v1/tables", |server, ana| drop(ana.read(server))),
        ("/v1/tables", |server, ana| drop(ana.listen(server, None))),
        ("/v1/tables", |server, ana| drop(ana.ask(server, "GET /presence").ok())),
    ];
    let create = |server: &Server, number: usize| {
        let body = if uses[number].0 == "/v1/tables" { json!({}) } else { opening() };
        post_with_key(server, uses[number].0, &format!("{KEY}{number}"), &body)
    };
    let server = serve(database);
    for (number, (_, use_token)) in uses.iter().enumerate() {
        let ana = Client::admitted(&create(&server, number));
        let stranger = Client { token: "0".repeat(64), ..ana.clone() };
        assert_refused(&stranger.ask(&server, "GET"), 401, "unauthorized");
        assert_eq!(Client::admitted(&create(&server, number)).token, ana.token);
        use_token(&server, &ana);
        assert_refused(&create(&server, number), 409, "token_already_used");
    }
    drop(server);
    let server = serve(database);
    (0..uses.len()).for_each(|number| assert_refused(&create(&server, number), 409, "token_already_used"));
    assert_eq!(database.number("SELECT count(*) FROM games"), uses.len() as i64);
}

fn a_used_token_of_a_join_is_not_given_again(database: &Database) {
    let server = serve(database);
    let create = || post_with_key(&server, "/v1/tables", KEY, &json!({"name": "Ana"}));
    let ana = Client::admitted(&create());
    let join = |name: Option<&str>| {
        let request = json!({"code": ana.first["code"], "name": name});
        post_with_key(&server, "/v1/tables/join", &format!("{KEY}{name:?}"), &request)
    };
    for name in [Some("Ben"), None] {
        let guest = Client::admitted(&join(name));
        assert_eq!(Client::admitted(&join(name)).token, guest.token);
        guest.read(&server);
        assert_refused(&join(name), 409, "token_already_used");
    }
    assert_eq!(Client::admitted(&create()).token, ana.token, "only the guests have used their tokens");
    let table = ana.read(&server);
    assert_eq!((revision(&table), &table["spectators"]), (3, &json!(1)));
}

#[test]
fn if_match_is_a_list_of_opaque_tags() {
    let server = Server::start();
    let ana = Client::notebook(&server);
    for (lines, status) in [
        (&[r#""a,b", "N""#][..], 200),
        (&[r#", "0",, W/"N","#], 200),
        (&[r#""0""#, r#""N""#], 200),
        (&["0, N"], 200),
        (&[r#""0N""#], 412),
        (&[r#""+N""#], 412),
        (&[r#""0,N,0""#], 412),
        (&[r#""a b""#], 412),
        (&["N,x"], 400),
    ] {
        let current = revision(&ana.read(&server)).to_string();
        let lines: Vec<_> = lines.iter().map(|line| line.replace('N', &current)).collect();
        let headers: Vec<_> = lines.iter().map(|line| ("if-match", line.as_str())).collect();
        assert_eq!(ana.call(&server, "POST /events", &headers, &numbered(0)).status, status, "{lines:?}");
    }
}

#[test]
fn a_stored_write_is_acknowledged_whatever_codings_are_accepted() {
    let server = Server::start();
    let ana = Client::notebook(&server);
    for (made, codings) in (2..).zip(["br, identity;q=0", "*;q=0", "identity;q=0, br, *;q=0"]) {
        let reply = ana.call(&server, "POST /events", &[("accept-encoding", codings)], &numbered(0));
        assert_eq!(revision(&reply.ok()), made);
    }
}
