//! Finding the JSON in a text that may also be a log.

use std::borrow::Cow;

/// The JSON that `text` consists of, bare or in a Markdown code fence. Its lines keep their numbers.
pub(crate) fn extract(text: &str) -> Option<Cow<'_, str>> {
    if looks_like_json(text) {
        return Some(text.into());
    }
    let fenced = text.trim_start();
    let mark = fenced.chars().next().filter(|_| fenced.starts_with("```") || fenced.starts_with("~~~"))?;
    let body =
        fenced.trim_start_matches(mark).trim_start_matches(' ').trim_start_matches(char::is_alphanumeric);
    let lines_above = text[..text.len() - body.len()].matches('\n').count();
    looks_like_json(body).then(|| ("\n".repeat(lines_above) + body.trim_end().trim_end_matches(mark)).into())
}

/// Whether `line` opens or closes a Markdown code fence.
pub fn is_fence(line: &str) -> bool {
    let rest = line.trim().strip_prefix("```");
    rest.is_some_and(|rest| rest.trim_start_matches(['`', ' ']).chars().all(char::is_alphanumeric))
}

fn looks_like_json(text: &str) -> bool {
    let start = text.trim_start();
    // A title may begin with a bracket too, as in "[Friday]".
    start.starts_with('{')
        || start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', ']']))
}
