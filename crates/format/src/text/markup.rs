//! Formatting that comes with pasted text. Emphasis means nothing, but what is struck or commented out must not count.

use std::borrow::Cow;

use whodunit_messages::message;

use super::refusal::unreadable;
use super::token::quoted;
use crate::Problem;

/// How other formats comment a line out.
const FOREIGN_COMMENTS: [&str; 7] = ["//", "/*", "--", "%", ";", "!", "<!--"];
/// Strike-through in Markdown, HTML and BBCode.
const STRIKE_TAGS: [&str; 9] =
    ["~~", "<s>", "</s>", "<del>", "</del>", "<strike>", "</strike>", "[s]", "[/s]"];

/// `line` without Markdown's paired `*`, `_` and backticks.
pub(super) fn without_emphasis(line: &str) -> Cow<'_, str> {
    without_emphasis_but_names(line, line.len())
}

/// Like [`without_emphasis`], where new names stand from the byte `names` on: `_x_` and `*Star*` keep their marks.
pub(super) fn without_emphasis_but_names(line: &str, names: usize) -> Cow<'_, str> {
    if memchr::memchr3(b'*', b'_', b'`', line.as_bytes()).is_none() {
        return line.into();
    }
    // The offsets of the markers that await their partner, and of those that have one.
    let (mut open, mut paired): (Vec<usize>, Vec<usize>) = Default::default();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        let after = match first {
            '"' => quoted(after_first, first).map_or("", |(_, after)| after),
            '*' | '_' | '`' => rest.trim_start_matches(first),
            _ => after_first,
        };
        let (mut start, end) = (line.len() - rest.len(), line.len() - after.len());
        if matches!(first, '*' | '_' | '`') {
            let before = &line[..start];
            let closes = !before.ends_with(char::is_whitespace) && !after.starts_with(char::is_alphanumeric);
            let opens = !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_whitespace);
            let is_of_name = first != '`' && end - start == 1 && start >= names;
            while let Some(partner) =
                open.pop_if(|at| closes && start < end && line[*at..].starts_with(first))
            {
                paired.extend([partner, start]);
                start += 1;
            }
            if opens && !is_of_name {
                open.extend(start..end);
            }
        }
        rest = after;
    }
    paired.sort_unstable();
    let mut paired = paired.into_iter().peekable();
    line.char_indices().filter(|(at, _)| paired.next_if_eq(at).is_none()).map(|(_, c)| c).collect()
}

/// Whether `word` is struck out, or begins or ends a passage that is.
pub(super) fn is_struck_out(word: &str) -> bool {
    let has_tag = || {
        let word = word.to_ascii_lowercase();
        STRIKE_TAGS.iter().any(|tag| word.contains(tag)) || word.starts_with('~') && word.ends_with('~')
    };
    word.contains(|c| ('\u{334}'..='\u{338}').contains(&c)) || word.contains(['~', '<', '[']) && has_tag()
}

/// Refuses a line that is commented out in the way of another format.
pub(super) fn check_not_foreign_comment(line: &str) -> Result<(), Problem> {
    let line = line.trim_start();
    if !line.starts_with("-->") && FOREIGN_COMMENTS.iter().any(|mark| line.starts_with(mark)) {
        return Err(unreadable(message!("text-foreign-comment")));
    }
    Ok(())
}

/// Whether the line only sets parts of the log apart, as "-----" does.
pub(super) fn is_rule(line: &str) -> bool {
    line.trim().chars().all(|c| matches!(c, '-' | '=' | '_' | '`' | '*'))
}
