//! The OpenAPI description: the handlers' declarations, plus the parts that they have in common.

mod operations;
mod schemas;
mod tree;
mod unions;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_swagger_ui::{Config, SwaggerUi};
use whodunit_api::{CheckAnswer, CheckRequest};
use whodunit_format::Problem;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Whodunit",
        description = "Complete deduction, exact odds and live games for Clue and games like it. \
            Every error is a `Problem`, whose `code` stays the same between releases. \
            Beside each sentence for players stands a `message`, which is the same sentence as an id with arguments. \
            Request bodies are UTF-8, or UTF-16 with a byte order mark. Name any other encoding in the `charset` of \
            `Content-Type`, with a label of the WHATWG Encoding Standard.",
    ),
    tags(
        (name = "deduction", description = "The cards that follow from a game. Nothing is stored."),
        (name = "reasoning", description = "Explanations, proofs, advice, and questions for language models. Nothing is stored."),
        (name = "board", description = "Floor plans, and moves on them. Nothing is stored."),
        (name = "puzzles", description = "Three small deduction puzzles besides Clue. Nothing is stored."),
        (name = "sharing", description = "QR codes for links."),
        (name = "operation", description = "Health checks and metrics, for whoever runs the server."),
    ),
    components(schemas(Problem, CheckRequest, CheckAnswer))
)]
struct Base;

/// `/openapi.json` and `/docs`.
pub(crate) fn routes(declared: utoipa::openapi::OpenApi) -> Router {
    let description = Bytes::from(describe(declared).to_string());
    // By default the page sends the description to an outside validator.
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
            operations::complete(path, operation);
        }
    }
    schemas::refine(&mut description);
    description
}
