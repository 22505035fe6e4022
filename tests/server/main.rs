//! The server as its clients and its operator meet it.

#[path = "../support/server.rs"]
mod server;

#[test]
fn unknown_routes_and_methods_are_problems() {
    let server = server::Server::start();
    assert_eq!(server.get("/healthz").ok()["status"], "ok");
    assert_eq!(server.get("/v1/nothing").problem(404)["code"], "not_found");
    let reply = server.send("DELETE", "/healthz", &[], "");
    assert_eq!(reply.problem(405)["code"], "method_not_allowed");
    assert_eq!(reply.header("allow"), Some("GET,HEAD"));
}
