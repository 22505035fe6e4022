//! What the routes of stored games read from a request's path, query and headers.

use axum::RequestPartsExt;
use axum::extract::FromRequestParts;
use axum::http::header::{AUTHORIZATION, IF_MATCH, RETRY_AFTER};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;
use whodunit_api::{Code, Extras, Problem};
use whodunit_host::{Access, Attempt, Conditions, Host};

use crate::AppState;
use crate::http::{ClientAddress, Path, Query, Refusal};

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
        let credentials =
            parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        match credentials {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(Access::new(id, token.trim())))
            }
            _ => Err(Problem::of(
                Code::Unauthorized,
                "Send the game's token as `Authorization: Bearer TOKEN`.",
            )
            .into()),
        }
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
    if_match: Option<Vec<i64>>,
    /// A new name for each intended change. Sending the request again then changes nothing.
    #[param(rename = "Idempotency-Key", nullable = false, min_length = 1, max_length = 255)]
    key: Option<String>,
}

impl From<WriteHeaders> for Conditions {
    fn from(headers: WriteHeaders) -> Self {
        let mut conditions = Self::default();
        conditions.if_match = headers.if_match;
        conditions.idempotency_key = headers.key;
        conditions
    }
}

impl<S: Sync> FromRequestParts<S> for WriteHeaders {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let tags =
            header(parts, IF_MATCH.as_str(), "If-Match is a revision in quotes, such as \"7\".", revisions)?;
        let expected = "Idempotency-Key has from 1 to 255 ASCII characters.";
        let key = header(parts, "idempotency-key", expected, |key| {
            (1..=MAX_KEY_CHARS).contains(&key.len()).then(|| key.to_owned())
        })?;
        Ok(Self { if_match: tags.flatten(), key })
    }
}

/// The revisions in a list of entity tags, or `None` for `*`. Proxies that compress mark tags as weak, and people
/// leave out the quotes; a quoted tag that is no revision is well formed, and matches none.
fn revisions(tags: &str) -> Option<Option<Vec<i64>>> {
    if tags == "*" {
        return Some(None);
    }
    let revision = |tag: &str| {
        let tag = tag.trim().trim_start_matches("W/");
        match tag.strip_prefix('"').and_then(|tag| tag.strip_suffix('"')) {
            Some(quoted) => Some(quoted.parse().unwrap_or(0)),
            None => tag.parse().ok(),
        }
    };
    tags.split(',').map(revision).collect::<Option<_>>().map(Some)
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
    let unreadable = || Refusal::from(Problem::of(Code::BadHeader, expected));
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
    let throttled = state.host.admit(attempt, address).err()?;
    let seconds = throttled.retry_after.as_secs() + 1;
    Some(([(RETRY_AFTER, seconds)], Refusal::from(*throttled.problem)).into_response())
}
