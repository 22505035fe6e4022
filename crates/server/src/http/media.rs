//! What a request says about media types.

use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName};
use mime::Mime;

/// The header of an answer that is a spreadsheet.
pub(crate) const CSV: [(HeaderName, &str); 1] = [(CONTENT_TYPE, "text/csv; charset=utf-8")];

/// Whether the body is declared to be JSON.
pub(crate) fn is_json(headers: &HeaderMap) -> bool {
    let declared = headers.get(CONTENT_TYPE).and_then(|value| parse(value.to_str().ok()?));
    declared.is_some_and(|it| it.essence_str() == mime::APPLICATION_JSON)
}

/// Whether `essence`, such as `text/plain`, is the first of the types that `Accept` weighs highest.
pub(crate) fn prefers(headers: &HeaderMap, essence: &str) -> bool {
    let weight = |range: &Mime| range.get_param("q").and_then(|q| q.as_str().parse().ok()).unwrap_or(1.0_f32);
    let lists = headers.get_all(ACCEPT).iter().filter_map(|value| value.to_str().ok());
    let ranges = lists.flat_map(|list| list.split(',')).filter_map(parse).filter(|range| weight(range) > 0.0);
    let best = ranges.min_by(|one, other| weight(other).total_cmp(&weight(one)));
    best.is_some_and(|it| it.essence_str() == essence)
}

/// HTTP allows a space before a parameter, and `mime` does not.
fn parse(text: &str) -> Option<Mime> {
    text.trim().replace(" ;", ";").parse().ok()
}

#[cfg(test)]
mod tests {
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
        ] {
            assert_eq!(prefers(&with(ACCEPT, value), "text/plain"), expected, "{value}");
        }
    }
}
