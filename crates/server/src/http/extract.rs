//! Extractors for the query and the path, whose rejections are problems.

use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serializer};
use whodunit_format::{Code, Problem, parse_json};
use whodunit_messages::message;

use super::ApiError;
use super::error::not_found;

/// The query string.
pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        Ok(Self(query.map_err(|_| query_problem::<T>(&parts.uri))?.0))
    }
}

/// Parses the same options as a JSON object, because the JSON parser's errors name the cause and suggest a fix.
fn query_problem<T: DeserializeOwned>(uri: &Uri) -> Problem {
    let options = axum::extract::Query::<Vec<(String, String)>>::try_from_uri(uri).unwrap_or_default();
    let mut json = Vec::new();
    serde_json::Serializer::new(&mut json).collect_map(options.0).expect("the keys are strings");
    let Err(cause) = parse_json::<T>(&String::from_utf8_lossy(&json)) else {
        return Problem::new(Code::UnreadableOption, message!("query-unreadable"));
    };
    let cause = cause.into_fields();
    let mut problem = Problem::new(Code::UnreadableOption, message!("in-query", problem = cause.message));
    problem.suggestions = cause.suggestions;
    problem
}

/// The query of a route that has no options. Without it, an option would be silently ignored.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoOptions {}

/// The parameters in the path. One that does not parse names no resource, so it is a 404.
pub(crate) struct Path<T>(pub(crate) T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(path) => Ok(Self(path.0)),
            Err(_) => Err(not_found(&parts.uri).into()),
        }
    }
}
