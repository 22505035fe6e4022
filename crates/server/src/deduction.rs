//! Routes that take a game and store nothing: deduce, cnf, normalize and decks.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use mediatype::media_type;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::{self as api, Budget, Decks, Format, NormalizeOptions, Options, Report, View};
use whodunit_format::{GameDocument, Problem};

use crate::http::{ApiError, Json, Query, RequestBody, media};
use crate::{AppState, examples};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(deduce))
        .routes(routes!(cnf))
        .routes(routes!(normalize))
        .routes(routes!(decks))
}

/// Deduce a game
///
/// Returns every card whose place follows from the game. A game that fits no deal is not an error:
/// its report has the status `contradictory`.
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
    body: RequestBody,
) -> Result<Response, ApiError> {
    if body.is_small() {
        let (body, options) = (body.clone(), options.clone());
        let quickly = move |budget: &Budget| {
            let report = api::deduce_quickly(|| body.import(), &options, budget)?;
            Ok::<_, Problem>(report.map(|report| Json(report).into_response()))
        };
        if let Some(response) = state.quick_workers.run_patiently(quickly).await?? {
            return Ok(response);
        }
    }
    let answer = move |body: &RequestBody, budget: &Budget| {
        options.view().answer(body.import()?, |game| api::deduce(game, &options, budget)).map(Json)
    };
    body.answer(&state, answer).await
}

/// Write a game as a formula
///
/// Returns the whole formula in DIMACS, for any SAT solver. Comments name the variable of each card and holder,
/// and those that start with `c Warning:` give the game's warnings.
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
    body: RequestBody,
) -> Result<Response, ApiError> {
    body.answer(&state, move |body, _| api::cnf(body.import()?, &view)).await
}

/// Validate a game and write it in full
///
/// Takes a game in any format and returns it in any, with every name and hand size in full. In JSON the game's
/// warnings are in `warnings`; a text log or a spreadsheet ends with a `# Warning:` comment for each. Either way
/// the answer is accepted as a game again.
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
    Query(options): Query<NormalizeOptions>,
    headers: HeaderMap,
    body: RequestBody,
) -> Result<Response, ApiError> {
    let offers = [
        (media_type!(APPLICATION / JSON), Format::Json),
        (media_type!(TEXT / PLAIN), Format::Text),
        (media_type!(TEXT / CSV), Format::Csv),
    ];
    let format = options.format.or_else(|| media::negotiate(&headers, &offers)).unwrap_or(Format::Json);
    let answer = move |body: &RequestBody, _: &Budget| {
        let game = api::normalize(body.import()?, &options.view())?;
        Ok(match format {
            Format::Json => Json(game).into_response(),
            Format::Text => game.to_text().into_response(),
            Format::Csv => (media::CSV, game.to_sheet()).into_response(),
        })
    };
    body.answer(&state, answer).await
}

/// List the editions
///
/// The `id` of an edition is what a game gives as its `deck`.
#[utoipa::path(get, path = "/v1/decks", tag = "deduction",
    responses((status = 200, description = "Each edition's cards and rules.", body = Decks)),
)]
async fn decks() -> Json<Decks> {
    Json(api::decks())
}
