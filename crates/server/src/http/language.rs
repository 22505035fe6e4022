//! The query parameter `lang`, which every route takes.

use axum::extract::{Query, Request};
use axum::http::Uri;
use axum::middleware::Next;
use axum::response::Response;
use serde::Deserialize;
use whodunit_format::{Code, Problem};
use whodunit_messages::{Language, Message, message};

use super::ApiError;

#[derive(Deserialize)]
struct Chosen {
    lang: String,
}

/// Answers the request in its language. The routes never see the parameter.
pub(super) async fn choose(mut request: Request, next: Next) -> Result<Response, ApiError> {
    let refusal = |problem| Problem::new(Code::UnreadableOption, message!("in-query", problem));
    let language = take_language(request.uri_mut()).map_err(refusal)?;
    Ok(language.scope_future(next.run(request)).await)
}

fn take_language(uri: &mut Uri) -> Result<Language, Message> {
    let is_language = |pair: &&str| pair.starts_with("lang=");
    let pairs = || uri.query().unwrap_or_default().split('&');
    if !pairs().any(|pair| is_language(&pair)) {
        return Ok(Language::ENGLISH);
    }
    let Query(Chosen { lang }) = Query::try_from_uri(uri).map_err(|_| message!("query-unreadable"))?;
    let others: Vec<&str> = pairs().filter(|pair| !is_language(pair)).collect();
    let mut parts = uri.clone().into_parts();
    parts.path_and_query = format!("{}?{}", uri.path(), others.join("&")).parse().ok();
    *uri = Uri::from_parts(parts).map_err(|_| message!("query-unreadable"))?;
    lang.parse()
}
