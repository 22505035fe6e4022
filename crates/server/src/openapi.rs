//! The OpenAPI description: what the handlers declare, plus the errors that they have in common.

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_swagger_ui::{Config, SwaggerUi};
use whodunit_api::{CheckAnswer, CheckRequest, Problem};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Whodunit",
        description = "Complete deduction, exact odds and live games for Clue and games like it. \
            Every error is a `Problem`, whose `code` stays the same between releases.",
    ),
    tags(
        (name = "deduction", description = "What follows from a game. Nothing is stored."),
        (name = "reasoning", description = "Why it follows, and what to do next. Nothing is stored."),
    ),
    components(schemas(Problem, CheckRequest, CheckAnswer))
)]
struct Base;

/// `/openapi.json` and `/docs`.
pub(crate) fn routes(declared: utoipa::openapi::OpenApi) -> Router {
    let description = Bytes::from(describe(declared).to_string());
    // Left to itself, the page would send the description to an outside validator.
    let config = Config::from("/openapi.json").validator_url("none").try_it_out_enabled(true);
    Router::from(SwaggerUi::new("/docs").config(config))
        .route("/openapi.json", get(async || ([(CONTENT_TYPE, "application/json")], description)))
}

fn describe(declared: utoipa::openapi::OpenApi) -> Value {
    let mut description = json!(Base::openapi().merge_from(declared));
    description["components"]["securitySchemes"]["token"] = json!({
        "type": "http",
        "scheme": "bearer",
        "description": "The token that came with the notebook or the seat.",
    });
    for (path, item) in description["paths"].as_object_mut().into_iter().flatten() {
        for (_, operation) in item.as_object_mut().into_iter().flatten() {
            add_errors(path, operation);
        }
    }
    description
}

fn add_errors(path: &str, operation: &mut Value) {
    let has = |field| operation.get(field).is_some();
    let (has_body, has_input) = (has("requestBody"), has("requestBody") || has("parameters"));
    let common = [
        (has_input, "400", "The request cannot be read."),
        (has("security"), "401", "The token is missing or wrong."),
        (path.contains('{'), "404", "There is no such thing."),
        (has_body, "408", "The request took too long to arrive."),
        (has_body, "413", "The request is over a limit, which the problem names."),
        (has_input, "422", "The request can be read, but is not valid."),
        (true, "500", "The server failed."),
        (true, "503", "The server is overloaded, stopping, or without its database."),
    ];
    let Some(responses) = operation["responses"].as_object_mut() else { return };
    for (_, status, meaning) in common.into_iter().filter(|(applies, ..)| *applies) {
        responses.entry(status).or_insert_with(|| json!({"description": meaning}));
    }
    for (status, response) in responses.iter_mut().filter(|(status, _)| status.starts_with(['4', '5'])) {
        response["content"] =
            json!({"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}});
        if matches!(status.as_str(), "429" | "503") {
            let header =
                json!({"description": "Seconds to wait.", "required": true, "schema": {"type": "integer"}});
            response["headers"]["Retry-After"] = header;
        }
    }
}
