//! The `Content-Type` and `Accept` headers.

use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, HeaderName};
use headers::HeaderMapExt;
use headers_accept::Accept;
use mediatype::{MediaType, ReadParams, WriteParams, media_type, names};
use whodunit_format::{Encoding, Problem};

/// The header of a response that is a spreadsheet.
pub(crate) const CSV: [(HeaderName, &str); 1] = [(CONTENT_TYPE, "text/csv; charset=utf-8")];

fn content_type(headers: &HeaderMap) -> Option<MediaType<'_>> {
    MediaType::parse(headers.get(CONTENT_TYPE)?.to_str().ok()?).ok()
}

/// Whether the body is declared to be JSON.
pub(super) fn is_json(headers: &HeaderMap) -> bool {
    content_type(headers).is_some_and(|it| it.essence() == media_type!(APPLICATION / JSON))
}

/// The encoding that the `charset` parameter names, or the default one.
pub(crate) fn encoding(headers: &HeaderMap) -> Result<Encoding, Problem> {
    let media_type = content_type(headers);
    let charset = media_type.as_ref().and_then(|it| it.get_param(names::CHARSET));
    charset.map_or(Ok(Encoding::default()), |label| label.unquoted_str().parse())
}

/// The offer that `Accept` prefers, if it accepts any.
pub(crate) fn negotiate<T: Copy>(headers: &HeaderMap, offers: &[(MediaType, T)]) -> Option<T> {
    let accept = headers.typed_get::<Accept>()?;
    // Every response is UTF-8 whatever the `charset`, so only the weights count.
    let ranges = accept.media_types().map(|range| {
        let mut bare = range.essence();
        if let Some(weight) = range.get_param(names::Q) {
            bare.set_param(names::Q, weight);
        }
        bare
    });
    let best = ranges.collect::<Accept>().negotiate(offers.iter().map(|offer| &offer.0))?;
    offers.iter().find(|offer| offer.0 == *best).map(|offer| offer.1)
}

#[cfg(test)]
mod tests {
    use axum::http::header::ACCEPT;

    use super::*;

    #[test]
    fn types_are_read_with_their_parameters_and_weights() {
        let with = |name, value: &str| HeaderMap::from_iter([(name, value.parse().unwrap())]);
        for (value, expected) in
            [("Application/JSON ; charset=utf-8", true), ("application/jsonl", false), ("json", false)]
        {
            assert_eq!(is_json(&with(CONTENT_TYPE, value)), expected, "{value}");
        }
        for (value, expected) in [
            ("text/plain, */*", true),
            ("application/json, text/plain, */*", false),
            ("application/json;q=0.5, TEXT/plain; charset=utf-8", true),
            ("text/plain;q=0", false),
            ("text/plain;q=0, text/*", false),
            ("application/json;q=0, */*", true),
            ("*/*", false),
        ] {
            let offers = [(media_type!(APPLICATION / JSON), false), (media_type!(TEXT / PLAIN), true)];
            assert_eq!(negotiate(&with(ACCEPT, value), &offers).unwrap_or(false), expected, "{value}");
        }
    }
}
