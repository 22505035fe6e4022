//! Routes that take a game and keep nothing: deduce, cnf, normalize and decks.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use mediatype::media_type;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::{self as api, Budget, Decks, Options, Report, View};
use whodunit_format::{GameDocument, Label, Problem};

use crate::http::{Document, Json, Query, Refusal, media};
use crate::{AppState, examples};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(deduce))
        .routes(routes!(cnf))
        .routes(routes!(normalize))
        .routes(routes!(decks))
}

/// Answers a request on a solving thread, reading and writing included.
pub(crate) async fn solve<T: IntoResponse>(
    state: &AppState,
    task: impl FnOnce(&Budget) -> Result<T, Problem> + Send + 'static,
) -> Result<Response, Refusal> {
    Ok(state.workers.run(|budget| task(budget).map(IntoResponse::into_response)).await??)
}

/// Deduce a game
///
/// Gives every card that the record forces, and no other. A record that fits no deal is an answer
/// too, with the status `contradictory`.
#[utoipa::path(post, path = "/v1/deduce", tag = "deduction", params(Options),
    request_body(content(
        (GameDocument = "application/json", example = json!(examples::game())),
        (String = "text/plain", example = json!(examples::TEXT_LOG)),
        (String = "text/csv", example = json!(examples::SHEET)),
    )),
    responses((status = 200, description = "What follows from the game.", body = Report)),
)]
async fn deduce(
    State(state): State<AppState>,
    Query(options): Query<Options>,
    document: Document,
) -> Result<Response, Refusal> {
    if document.is_small() {
        let (document, options) = (document.clone(), options.clone());
        let quickly = move |budget: &Budget| {
            api::deduce_quickly(|| document.import(), &options, budget).map(|report| report.map(respond))
        };
        if let Some(response) = state.express.run_patiently(quickly).await?? {
            return Ok(response);
        }
    }
    solve(&state, move |budget| report(&document, &options, budget).map(respond)).await
}

fn report(document: &Document, options: &Options, budget: &Budget) -> Result<Report, Problem> {
    let whodunit_format::Imported { game, warnings, .. } = options.view(document.import()?)?;
    let mut report = api::deduce(&game, options, budget)?;
    report.warnings = warnings;
    Ok(report)
}

fn respond(report: Report) -> Response {
    Json(report).into_response()
}

/// Write a game as a formula
///
/// The whole formula in DIMACS, for any SAT solver. Comments name the variable of each card and holder.
#[utoipa::path(post, path = "/v1/cnf", tag = "deduction", params(View),
    request_body(content(
        (GameDocument = "application/json", example = json!(examples::game())),
        (String = "text/plain", example = json!(examples::TEXT_LOG)),
        (String = "text/csv", example = json!(examples::SHEET)),
    )),
    responses((status = 200, description = "The formula.", body = String, content_type = "text/plain")),
)]
async fn cnf(
    State(state): State<AppState>,
    Query(view): Query<View>,
    document: Document,
) -> Result<Response, Refusal> {
    solve(&state, move |_| Ok(api::cnf(&view.apply(document.import()?)?.game))).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct NormalizeOptions {
    /// The form of the answer. Without it, `Accept` may ask for `text/plain` or `text/csv`.
    #[param(inline)]
    format: Option<Format>,
    /// Keep only the first so many events.
    after: Option<usize>,
    /// Keep only what this player saw.
    #[serde(rename = "as")]
    #[param(value_type = Option<String>)]
    viewer: Option<Label>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Text,
    Csv,
}

/// Check a game and spell it out
///
/// Takes any form of a game and returns any, with every name and hand size in full.
#[utoipa::path(post, path = "/v1/normalize", tag = "deduction", params(NormalizeOptions),
    request_body(content(
        (GameDocument = "application/json", example = json!(examples::game())),
        (String = "text/plain", example = json!(examples::TEXT_LOG)),
        (String = "text/csv", example = json!(examples::SHEET)),
    )),
    responses((status = 200, description = "The game.", content(
        (GameDocument = "application/json"),
        (String = "text/plain"),
        (String = "text/csv"),
    ))),
)]
async fn normalize(
    State(state): State<AppState>,
    Query(NormalizeOptions { format, after, viewer }): Query<NormalizeOptions>,
    headers: HeaderMap,
    document: Document,
) -> Result<Response, Refusal> {
    let offers = [
        (media_type!(APPLICATION / JSON), Format::Json),
        (media_type!(TEXT / PLAIN), Format::Text),
        (media_type!(TEXT / CSV), Format::Csv),
    ];
    let format = format.or_else(|| media::negotiate(&headers, &offers)).unwrap_or(Format::Json);
    solve(&state, move |_| {
        let game = api::normalize(&View { after, viewer }.apply(document.import()?)?.game);
        Ok(match format {
            Format::Json => Json(game).into_response(),
            Format::Text => game.to_text().into_response(),
            Format::Csv => (media::CSV, game.to_sheet()).into_response(),
        })
    })
    .await
}

/// List the editions
#[utoipa::path(get, path = "/v1/decks", tag = "deduction",
    responses((status = 200, description = "Each edition's cards and rules.", body = Decks)),
)]
async fn decks() -> Json<Decks> {
    Json(api::decks())
}
