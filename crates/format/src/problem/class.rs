//! The classes of error, and the status that each has in HTTP, in gRPC and on the command line.

use http::StatusCode;

/// What a refusal means for the caller. Each [`Code`](super::Code) is of one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// The request cannot be read.
    Malformed,
    /// The caller is not known.
    Unauthorized,
    /// The caller is known, and may not do this.
    Forbidden,
    /// What the request names does not exist.
    NotFound,
    /// The route does not take this method.
    WrongMethod,
    /// The caller was too slow.
    SlowClient,
    /// The game is not in a state to allow this.
    Conflict,
    /// The game has changed since the caller saw it.
    Stale,
    /// The request is past a limit.
    TooLarge,
    /// The request can be read, but what it says cannot be.
    Invalid,
    /// The request is sound, and the record that it asks about fits no deal.
    Contradictory,
    /// The request must say which revision it changes.
    Unconditional,
    /// The caller has asked too often.
    RateLimited,
    /// A fault of ours.
    Internal,
    /// The request may succeed later.
    Unavailable,
}

/// How a command ends, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// All is well.
    #[default]
    Success = 0,
    /// A game is contradictory, or a claim is not proved.
    Negative = 1,
    /// The input or the usage is at fault.
    BadInput = 2,
}

impl From<Exit> for std::process::ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// The numbers that the gRPC protocol gives its statuses.
mod grpc {
    pub(super) const INVALID_ARGUMENT: i32 = 3;
    pub(super) const DEADLINE_EXCEEDED: i32 = 4;
    pub(super) const NOT_FOUND: i32 = 5;
    pub(super) const PERMISSION_DENIED: i32 = 7;
    pub(super) const RESOURCE_EXHAUSTED: i32 = 8;
    pub(super) const FAILED_PRECONDITION: i32 = 9;
    pub(super) const ABORTED: i32 = 10;
    pub(super) const UNIMPLEMENTED: i32 = 12;
    pub(super) const INTERNAL: i32 = 13;
    pub(super) const UNAVAILABLE: i32 = 14;
    pub(super) const UNAUTHENTICATED: i32 = 16;
}

impl Class {
    fn statuses(self) -> (StatusCode, i32, Exit) {
        use Exit::{BadInput, Negative};
        match self {
            Self::Malformed => (StatusCode::BAD_REQUEST, grpc::INVALID_ARGUMENT, BadInput),
            Self::Unauthorized => (StatusCode::UNAUTHORIZED, grpc::UNAUTHENTICATED, BadInput),
            Self::Forbidden => (StatusCode::FORBIDDEN, grpc::PERMISSION_DENIED, BadInput),
            Self::NotFound => (StatusCode::NOT_FOUND, grpc::NOT_FOUND, BadInput),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, grpc::UNIMPLEMENTED, BadInput),
            Self::SlowClient => (StatusCode::REQUEST_TIMEOUT, grpc::DEADLINE_EXCEEDED, BadInput),
            Self::Conflict => (StatusCode::CONFLICT, grpc::FAILED_PRECONDITION, BadInput),
            Self::Stale => (StatusCode::PRECONDITION_FAILED, grpc::ABORTED, BadInput),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, grpc::RESOURCE_EXHAUSTED, BadInput),
            Self::Invalid => (StatusCode::UNPROCESSABLE_ENTITY, grpc::INVALID_ARGUMENT, BadInput),
            Self::Contradictory => (StatusCode::UNPROCESSABLE_ENTITY, grpc::INVALID_ARGUMENT, Negative),
            Self::Unconditional => (StatusCode::PRECONDITION_REQUIRED, grpc::FAILED_PRECONDITION, BadInput),
            Self::RateLimited => (StatusCode::TOO_MANY_REQUESTS, grpc::RESOURCE_EXHAUSTED, BadInput),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, grpc::INTERNAL, BadInput),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, grpc::UNAVAILABLE, BadInput),
        }
    }

    /// The HTTP status.
    pub fn http(self) -> u16 {
        self.statuses().0.as_u16()
    }

    /// The number of the gRPC status.
    pub fn grpc(self) -> i32 {
        self.statuses().1
    }

    /// The exit status of a command.
    pub fn exit(self) -> Exit {
        self.statuses().2
    }

    /// Whether the same request is worth sending again after a pause.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::RateLimited | Self::Unavailable)
    }
}

/// The name of an HTTP status.
pub(super) fn title(status: u16) -> &'static str {
    match StatusCode::from_u16(status) {
        // `http` has the names that these two had before RFC 9110.
        Ok(StatusCode::PAYLOAD_TOO_LARGE) => "Content Too Large",
        Ok(StatusCode::UNPROCESSABLE_ENTITY) => "Unprocessable Content",
        status => status.ok().and_then(|status| status.canonical_reason()).unwrap_or("Error"),
    }
}
