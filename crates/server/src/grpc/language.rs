//! The field `lang`, which has the same number in every request.

use prost::Message;
use whodunit_format::{Problem, find_language};
use whodunit_messages::Language;

#[derive(Message)]
struct Request {
    #[prost(string, tag = "100")]
    lang: String,
}

/// The language of an encoded request. If the request is unreadable, its call says so.
pub(super) fn of(request: &[u8]) -> Result<Language, Problem> {
    match Request::decode(request).unwrap_or_default().lang.as_str() {
        "" => Ok(Language::ENGLISH),
        tag => find_language(tag).map_err(|problem| problem.at("/lang")),
    }
}
