//! What the routes of stored games read from a request's path, query and headers.

use std::convert::Infallible;

use axum::RequestPartsExt;
use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::header::{IF_MATCH, RETRY_AFTER};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use headers::authorization::{Authorization, Bearer};
use headers::{Header, HeaderMapExt, IfNoneMatch};
use serde::Deserialize;
use utoipa::IntoParams;
use whodunit_api::Extras;
use whodunit_format::{Code, Problem};
use whodunit_host::{Access, Attempt, Conditions, Host};

use crate::AppState;
use crate::http::{ClientAddress, Path, Query, Refusal};

const IDEMPOTENCY_KEY: &str = "idempotency-key";
const MAX_KEY_CHARS: usize = 255;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct GamePath {
    /// The game's id.
    #[param(example = "5f0c6a1e9b7d4c32a8e1")]
    id: String,
}

/// The game in the path, with the bearer token.
pub(super) struct Caller(pub(super) Access);

impl Caller {
    pub(super) fn with_extras(self, extras: Extras) -> Access {
        self.0.with_extras(extras)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Path(GamePath { id }) = Path::from_request_parts(parts, state).await?;
        let missing =
            || Problem::new(Code::Unauthorized, "Send the game's token as `Authorization: Bearer TOKEN`.");
        let bearer = parts.headers.typed_get::<Authorization<Bearer>>().ok_or_else(missing)?;
        Ok(Self(Access::new(id, bearer.token())))
    }
}

/// All of a write but what it asks for: the game, the token, the extras, and the conditions.
pub(super) struct Writer {
    pub(super) host: Host,
    pub(super) access: Access,
    pub(super) conditions: Conditions,
}

impl FromRequestParts<AppState> for Writer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Refusal> {
        let (caller, Query(extras), headers) =
            (Caller::from_request_parts(parts, state).await?, parts.extract().await?, parts.extract().await?);
        Ok(Self::new(state, caller.with_extras(extras), headers))
    }
}

impl Writer {
    pub(super) fn new(state: &AppState, access: Access, headers: WriteHeaders) -> Self {
        Self { host: state.host.clone(), access, conditions: headers.into() }
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub(super) struct WriteHeaders {
    /// The revision that the write is meant for, as in `ETag`.
    #[param(rename = "If-Match", value_type = Option<String>, nullable = false)]
    if_match: Option<EntityTags>,
    /// A new name for each intended change. Sending the request again then changes nothing.
    #[param(rename = "Idempotency-Key", nullable = false, min_length = 1, max_length = 255)]
    key: Option<String>,
}

impl From<WriteHeaders> for Conditions {
    fn from(headers: WriteHeaders) -> Self {
        let mut conditions = Self::default();
        conditions.idempotency_key = headers.key;
        match headers.if_match {
            Some(tags) => conditions.only_at(move |revision| tags.name(revision)),
            None => conditions,
        }
    }
}

impl<S: Sync> FromRequestParts<S> for WriteHeaders {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let expected = "Idempotency-Key has from 1 to 255 ASCII characters.";
        let key = header(parts, IDEMPOTENCY_KEY, expected, |key| {
            (1..=MAX_KEY_CHARS).contains(&key.len()).then(|| key.to_owned())
        })?;
        Ok(Self { if_match: EntityTags::of_if_match(parts)?, key })
    }
}

/// A list that is compared weakly, as that of `If-None-Match` is, because proxies that compress mark tags as weak.
struct EntityTags(IfNoneMatch);

impl EntityTags {
    /// `None` is any revision.
    fn of_if_match(parts: &Parts) -> Result<Option<Self>, Problem> {
        let lines: Option<Vec<_>> = parts.headers.get_all(IF_MATCH).iter().map(with_quotes).collect();
        let unreadable = || Problem::new(Code::BadHeader, "If-Match is a revision in quotes, such as \"7\".");
        let lines = lines.ok_or_else(unreadable)?;
        let tags = IfNoneMatch::decode(&mut lines.iter()).map_err(|_| unreadable())?;
        Ok((!lines.is_empty() && tags != IfNoneMatch::any()).then_some(Self(tags)))
    }

    fn name(&self, revision: i64) -> bool {
        format!("\"{revision}\"").parse().is_ok_and(|tag| !self.0.precondition_passes(&tag))
    }
}

/// People leave out the quotes around revisions.
fn with_quotes(line: &HeaderValue) -> Option<HeaderValue> {
    if line == "*" || line.as_bytes().contains(&b'"') {
        return Some(line.clone());
    }
    let quoted = |revision: &str| Some(format!("\"{}\"", revision.trim().parse::<i64>().ok()?));
    line.to_str().ok()?.split(',').map(quoted).collect::<Option<Vec<_>>>()?.join(",").parse().ok()
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub(super) struct CreationHeaders {
    /// 16 random characters or more; a shorter key is ignored. Sending the request again gives the same game and tokens.
    #[param(rename = "Idempotency-Key", nullable = false)]
    pub(super) key: Option<String>,
}

impl<S: Sync> FromRequestParts<S> for CreationHeaders {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self {
            key: parts.headers.get(IDEMPOTENCY_KEY).and_then(|key| Some(key.to_str().ok()?.to_owned())),
        })
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub(super) struct StreamHeaders {
    /// The last revision that was received. The stream goes on with the next.
    #[param(rename = "Last-Event-ID", nullable = false, minimum = 0)]
    pub(super) heard: Option<i64>,
}

impl<S: Sync> FromRequestParts<S> for StreamHeaders {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let revision = |id: &str| match id {
            "" => Some(None),
            _ => id.parse().ok().filter(|&revision| revision >= 0).map(Some),
        };
        let expected = "Last-Event-ID is the id of an event of this stream, such as 7.";
        Ok(Self { heard: header(parts, "last-event-id", expected, revision)?.flatten() })
    }
}

fn header<T>(
    parts: &Parts,
    name: &str,
    expected: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Refusal> {
    let unreadable = || Refusal::from(Problem::new(Code::BadHeader, expected));
    parts.headers.get(name).map(|value| value.to_str().ok().and_then(read).ok_or_else(unreadable)).transpose()
}

/// An attempt to create a game that is within the limit of its address.
pub(super) struct MayCreate;

/// An attempt to join that is within the limit of its address.
pub(super) struct MayJoin;

impl FromRequestParts<AppState> for MayCreate {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Response> {
        refusal_of(Attempt::Create, parts, state).await.map_or(Ok(Self), Err)
    }
}

impl FromRequestParts<AppState> for MayJoin {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Response> {
        refusal_of(Attempt::Join, parts, state).await.map_or(Ok(Self), Err)
    }
}

async fn refusal_of(attempt: Attempt, parts: &mut Parts, state: &AppState) -> Option<Response> {
    let address = match ClientAddress::from_request_parts(parts, state).await {
        Ok(ClientAddress(address)) => address,
        Err(rejection) => return Some(rejection.into_response()),
    };
    let throttled = state.host.rate_limits.admit(attempt, address).err()?;
    let seconds = throttled.retry_after.as_secs() + 1;
    Some(([(RETRY_AFTER, seconds)], Refusal::from(*throttled.problem)).into_response())
}
