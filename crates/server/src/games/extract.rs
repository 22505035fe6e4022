//! What the routes of stored games read from a request's path, query and headers.

use std::convert::Infallible;
use std::net::IpAddr;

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
use whodunit_host::{Access, Attempt, Conditions, Host, Throttled};
use whodunit_messages::{Message, message};

use crate::AppState;
use crate::http::{ApiError, ClientAddress, Path, Query};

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
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let Path(GamePath { id }) = Path::from_request_parts(parts, state).await?;
        let missing = || Problem::new(Code::Unauthorized, message!("token-missing"));
        let bearer = parts.headers.typed_get::<Authorization<Bearer>>().ok_or_else(missing)?;
        Ok(Self(Access::new(id, bearer.token())))
    }
}

/// Everything about a write except its body: the game, the token, the extras, and the conditions.
pub(super) struct Writer {
    pub(super) host: Host,
    pub(super) access: Access,
    pub(super) conditions: Conditions,
}

impl FromRequestParts<AppState> for Writer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, ApiError> {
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
        let conditions = Self::new(headers.key);
        match headers.if_match {
            Some(tags) => conditions.only_at(move |revision| tags.contains(revision)),
            None => conditions,
        }
    }
}

impl<S: Sync> FromRequestParts<S> for WriteHeaders {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let expected = message!("idempotency-key-malformed", most = MAX_KEY_CHARS);
        let key = header(parts, IDEMPOTENCY_KEY, expected, |key| {
            (1..=MAX_KEY_CHARS).contains(&key.len()).then(|| key.to_owned())
        })?;
        Ok(Self { if_match: EntityTags::of_if_match(parts)?, key })
    }
}

/// The tags of `If-Match`. They are compared weakly, like those of `If-None-Match`, because a proxy that compresses
/// responses marks their tags as weak.
struct EntityTags(IfNoneMatch);

impl EntityTags {
    /// `None` means any revision.
    fn of_if_match(parts: &Parts) -> Result<Option<Self>, Problem> {
        let lines: Option<Vec<_>> = parts.headers.get_all(IF_MATCH).iter().map(with_quotes).collect();
        let unreadable = || Problem::new(Code::BadHeader, message!("if-match-malformed"));
        let lines = lines.ok_or_else(unreadable)?;
        let tags = IfNoneMatch::decode(&mut lines.iter()).map_err(|_| unreadable())?;
        Ok((!lines.is_empty() && tags != IfNoneMatch::any()).then_some(Self(tags)))
    }

    fn contains(&self, revision: i64) -> bool {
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
    /// 16 random characters or more; a shorter key is ignored. Sending the request again gives the same game and tokens, until one of those tokens has been used.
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
    /// The last revision that was received. The stream continues with the next.
    #[param(rename = "Last-Event-ID", nullable = false, minimum = 0)]
    pub(super) last_seen: Option<i64>,
}

impl<S: Sync> FromRequestParts<S> for StreamHeaders {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let revision = |id: &str| match id {
            "" => Some(None),
            _ => id.parse().ok().filter(|&revision| revision >= 0).map(Some),
        };
        let expected = message!("last-event-id-malformed");
        Ok(Self { last_seen: header(parts, "last-event-id", expected, revision)?.flatten() })
    }
}

fn header<T>(
    parts: &Parts,
    name: &str,
    expected: Message,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, ApiError> {
    let Some(value) = parts.headers.get(name) else { return Ok(None) };
    let parsed = value.to_str().ok().and_then(parse);
    parsed.map(Some).ok_or_else(|| Problem::new(Code::BadHeader, expected).into())
}

/// An attempt to create a game that is within the rate limit of this address.
pub(super) struct MayCreate(pub(super) IpAddr);

/// An attempt to join that is within the rate limit of its address.
pub(super) struct MayJoin;

impl FromRequestParts<AppState> for MayCreate {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Response> {
        admit(Attempt::Create, parts, state).await.map(Self).map_err(too_many_requests)
    }
}

impl FromRequestParts<AppState> for MayJoin {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Response> {
        admit(Attempt::Join, parts, state).await.map(|_| Self).map_err(too_many_requests)
    }
}

async fn admit(attempt: Attempt, parts: &mut Parts, state: &AppState) -> Result<IpAddr, Throttled> {
    let Ok(ClientAddress(address)) = ClientAddress::from_request_parts(parts, state).await;
    state.host.rate_limits.admit(attempt, address).map(|()| address)
}

fn too_many_requests(throttled: Throttled) -> Response {
    let seconds = throttled.retry_after.as_secs() + 1;
    ([(RETRY_AFTER, seconds)], ApiError::from(*throttled.problem)).into_response()
}
