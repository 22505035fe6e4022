//! What a request says about media types.

use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, HeaderName};
use headers::HeaderMapExt;
use headers_accept::Accept;
use mediatype::{MediaType, ReadParams, WriteParams, media_type, names};

/// The header of an answer that is a spreadsheet.
pub(crate) const CSV: [(HeaderName, &str); 1] = [(CONTENT_TYPE, "text/csv; charset=utf-8")];

/// Whether the body is declared to be JSON.
pub(crate) fn is_json(headers: &HeaderMap) -> bool {
    let declared = headers.get(CONTENT_TYPE).and_then(|value| MediaType::parse(value.to_str().ok()?).ok());
    declared.is_some_and(|it| it.essence() == media_type!(APPLICATION / JSON))
}

/// The offer that `Accept` weighs highest, if it takes any.
pub(crate) fn negotiate<T: Copy>(headers: &HeaderMap, offers: &[(MediaType, T)]) -> Option<T> {
    let accept = headers.typed_get::<Accept>()?;
    // Every answer is UTF-8 whatever the `charset`, so only the weights count.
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
