//! Whether the words that lead up to an answer deny it, doubt it, or give it as somebody else's.

use super::{LABEL, has_words, is_in};

const LABELS: [&str; 2] = [LABEL, "verdict"];
/// The only words that may describe a label. "Wrong", "previous" and "tempting" are among all the others.
const ENDORSEMENTS: &str = "final correct right best short ultimate overall definitive true real actual only \
    own new revised corrected updated";
/// What may stand before those.
const INTRODUCTIONS: &str = "the my our your i we will must to so therefore thus hence and then";
/// These reach to the end of their sentence.
const HEDGES: &str = "if unless assuming suppose supposing maybe perhaps probably possibly";
/// These reach to the end of their clause.
const NEGATIONS: &str = "not t cannot never no neither nor or un non dis hardly scarcely barely almost nearly \
    partly partially far anything except might may could doubt unlikely wrong incorrect false";
/// What follows one of these is asserted, whatever came before.
const CONCLUSIONS: &str = "so therefore thus hence means";
/// A heading that begins or ends with one of these rejects what stands under it.
const REJECTIONS: &str = "wrong incorrect bad rejected";
/// A line that ends in one of these, or in a hedge or a negation, goes on in the next.
const LINKS: &str = "is s be been was as yet from but the answer verdict";
const SIGNS: [char; 6] = ['¬', '≠', '❌', '✗', '✘', '🚫'];
const ASCII_SIGNS: [&str; 4] = ["!=", "/=", "<>", "[ ]"];

/// Whether the answer `said` does not count, because of the text `before` it.
pub(super) fn is_denied(before: &str, said: &str) -> bool {
    if ends_in_sign(before) {
        return true;
    }
    let sentence = last_sentence(before, said).to_lowercase();
    let mut clauses = sentence.rsplit([',', ';', ':', '–', '—']);
    let clause = clauses.next().unwrap_or_default();
    let heading = sentence.strip_suffix(clause).filter(|it| it.ends_with(':') && !has_words(clause));
    reaches_end(&sentence, HEDGES, &[CONCLUSIONS])
        || is_negated(clause)
        || ends_in_qualified_label(clause)
        || heading.and(clauses.find(|it| has_words(it))).is_some_and(rejects)
}

/// As in `!proved` and `answer != proved`, but not `Done! Proved` or `- proved`.
fn ends_in_sign(before: &str) -> bool {
    let is_markup = |c: char| "*_`$\"'".contains(c);
    let text = before.trim_end_matches(|c: char| c.is_whitespace() || is_markup(c) || "([{".contains(c));
    let is_detached = |rest: &str| {
        let rest = rest.trim_end_matches(|c| is_markup(c) || c == '!' || c == '?');
        rest.chars().next_back().is_none_or(|c| c.is_whitespace() || ":=([{<".contains(c))
    };
    ASCII_SIGNS.iter().any(|sign| text.ends_with(sign))
        || text.ends_with(SIGNS)
        || text.strip_suffix(['!', '?']).is_some_and(is_detached)
        || before.strip_suffix('-').is_some_and(|rest| rest.is_empty() || rest.ends_with(char::is_whitespace))
}

/// The unfinished sentence at the end of `before`, with the lines that run on into it.
fn last_sentence(before: &str, said: &str) -> String {
    let before = before.replace("...", "\n").replace('…', "\n");
    let mut lines = before.rsplit(['.', '!', '?']).next().unwrap_or_default().rsplit('\n');
    let mut sentence = Vec::from_iter(lines.next());
    let mut opening = sentence.first().and_then(|line| letters(line).next());
    for line in lines.filter(|line| line.contains(char::is_alphanumeric)) {
        if !runs_on(line, opening, said) {
            break;
        }
        sentence.push(line);
        opening = letters(line).next();
    }
    sentence.reverse();
    sentence.join(" ")
}

/// Whether `line` goes on in the next, which begins with the word `opening`, or else with what is `said`.
/// Lists and headings have no full stops, so the words on both sides decide.
fn runs_on(line: &str, opening: Option<&str>, said: &str) -> bool {
    let line = line.trim_end_matches(|c: char| c.is_whitespace() || "*_`$-,".contains(c));
    let is_lower = |word: &str| word.starts_with(char::is_lowercase);
    let last = letters(line).next_back().filter(|_| line.ends_with(char::is_alphabetic));
    let is_unfinished = |last| {
        [LINKS, HEDGES, NEGATIONS].iter().any(|list| is_in(list, last))
            || is_lower(last) && (last.ends_with("ly") || is_lower(opening.unwrap_or(said)))
    };
    line.ends_with(':') || opening.is_none_or(is_lower) && last.is_some_and(is_unfinished)
}

fn is_negated(clause: &str) -> bool {
    clause.contains(SIGNS) || reaches_end(clause, NEGATIONS, &[CONCLUSIONS, "and but"])
}

/// Whether `text` has a word of `list` with none of the `limits` after it. "If so" and "no means" set no limit.
fn reaches_end(text: &str, list: &str, limits: &[&str]) -> bool {
    let (mut is_open, mut follows_listed) = (false, false);
    for word in letters(text) {
        is_open &= follows_listed || !limits.iter().any(|limit| is_in(limit, word));
        follows_listed = is_in(list, word);
        is_open |= follows_listed;
    }
    is_open
}

/// As in "a tempting answer is".
fn ends_in_qualified_label(clause: &str) -> bool {
    let trim = |text| str::trim_end_matches(text, |c: char| !c.is_alphabetic());
    let clause = trim(trim(clause).strip_suffix(" is").unwrap_or(clause));
    let Some(before) = LABELS.iter().find_map(|label| clause.strip_suffix(label)) else { return false };
    // A bracket, a tag or a dash sets the label apart from the words before it.
    let before = before.rsplit([')', ']', '{', '>', '|']).next().unwrap_or_default();
    let mut words = letters(before.rsplit(" - ").next().unwrap_or_default()).rev();
    words.find(|word| !is_in(ENDORSEMENTS, word)).is_some_and(|word| !is_in(INTRODUCTIONS, word))
}

/// Whether the words before a colon reject what follows it. "It cannot be decided:" only gives a reason.
fn rejects(heading: &str) -> bool {
    let (first, last) = (letters(heading).next().unwrap_or_default(), letters(heading).next_back());
    let is_about_claim = letters(heading).any(|word| word == "claim");
    ends_in_qualified_label(heading)
        || is_in(REJECTIONS, first)
        || last.is_some_and(|last| {
            is_in("not t never", last)
                || is_in(REJECTIONS, last) && !is_about_claim
                || LABELS.contains(&last) && is_negated(heading)
        })
}

/// Whether the key of a JSON field rejects its value.
pub(super) fn is_rejecting_key(key: &str) -> bool {
    rejects(&key.to_lowercase())
}

/// The runs of letters in `text`.
fn letters(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
