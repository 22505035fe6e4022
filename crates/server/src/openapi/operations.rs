//! The errors and headers that operations have in common.

use serde_json::{Value, json};
use whodunit_format::Class;
use whodunit_messages::Language;

use super::tree::{items, reference};

/// The routes of stored games whose responses have no `ETag`.
const WITHOUT_REVISION: [&str; 4] = ["/watch-token", "/invitation", "/presence", "/marks"];

pub(super) fn complete(path: &str, operation: &mut Value) {
    if path.starts_with("/v1/") {
        add_language(operation);
    }
    add_errors(path, operation);
    require_revision(operation);
    let is_stored = ["notebooks", "tables"].iter().any(|tag| operation["tags"][0] == *tag);
    for (status, response) in operation["responses"].as_object_mut().into_iter().flatten() {
        add_header(response, "X-Request-Id", "string", "The id of this request in the server's log.");
        let status: u16 = status.parse().unwrap_or_default();
        if status >= 400 {
            describe_problem(status, response);
        } else if is_stored {
            describe_stored_game(path, status, response);
        }
    }
}

fn add_language(operation: &mut Value) {
    let schema = json!({"type": "string", "enum": Language::all().collect::<Vec<_>>()});
    let meaning = "The language of sentences, and of exported notes. The default is `en`.";
    let language =
        json!({"name": "lang", "in": "query", "description": meaning, "required": false, "schema": schema});
    match operation["parameters"].as_array_mut() {
        Some(parameters) => parameters.push(language),
        None => operation["parameters"] = json!([language]),
    }
}

fn add_errors(path: &str, operation: &mut Value) {
    let has = |field| operation.get(field).is_some();
    let (has_body, has_input) = (has("requestBody"), has("requestBody") || has("parameters"));
    let common = [
        (has_input, Class::Malformed, "The request cannot be read."),
        (has("security"), Class::Unauthorized, "The token is missing or wrong."),
        (path.contains('{'), Class::NotFound, "The path names a game, event or seat that does not exist."),
        (has_body, Class::SlowClient, "The request took too long to arrive."),
        (has_body, Class::TooLarge, "The request is over a limit, which the problem names."),
        (has_input, Class::Invalid, "The request can be read, but is not valid."),
        (true, Class::Internal, "The server failed. Its log has the cause."),
        (true, Class::Unavailable, "The server is overloaded or stopping, or cannot reach its database."),
    ];
    let Some(responses) = operation["responses"].as_object_mut() else { return };
    for (_, class, meaning) in common.into_iter().filter(|(applies, ..)| *applies) {
        responses.entry(class.http().to_string()).or_insert_with(|| json!({"description": meaning}));
    }
}

/// A write that names an event by its number needs `If-Match`. With `before` that depends on the query.
fn require_revision(operation: &mut Value) {
    let may_need_it = operation["responses"].get(Class::Unconditional.http().to_string()).is_some();
    if may_need_it && !items(operation, "parameters").any(|it| it["name"] == "before") {
        for header in items(operation, "parameters").filter(|it| it["name"] == "If-Match") {
            header["required"] = true.into();
        }
    }
}

fn describe_problem(status: u16, response: &mut Value) {
    response["content"] = json!({"application/problem+json": {"schema": reference("Problem")}});
    if status == Class::Unauthorized.http() {
        add_header(response, "WWW-Authenticate", "string", "`Bearer`.");
    }
    if [Class::RateLimited, Class::Unavailable].map(Class::http).contains(&status) {
        add_header(response, "Retry-After", "integer", "Seconds to wait.");
    }
}

fn describe_stored_game(path: &str, status: u16, response: &mut Value) {
    if let Some(stream) = response.pointer_mut("/content/text~1event-stream") {
        let is_table = path.starts_with("/v1/tables");
        stream["schema"] = reference(if is_table { "TableStreamEvent" } else { "NotebookStreamEvent" });
    } else if response.get("content").is_some() && !WITHOUT_REVISION.iter().any(|end| path.ends_with(end)) {
        add_header(response, "ETag", "string", "The revision, in quotes.");
    }
    if status == axum::http::StatusCode::CREATED {
        add_header(response, "Location", "string", "The game's path.");
    }
    if ["/join", "/rematch", "/key"].iter().any(|end| path.ends_with(end)) {
        let meaning = "`true` if this request had been made before.";
        response["headers"]["Idempotent-Replayed"] =
            json!({"description": meaning, "schema": {"type": "string"}});
    }
}

fn add_header(response: &mut Value, name: &str, kind: &str, meaning: &str) {
    response["headers"][name] = json!({"description": meaning, "required": true, "schema": {"type": kind}});
}
