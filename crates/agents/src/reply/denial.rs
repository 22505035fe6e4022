//! Whether the words that lead up to an answer deny it, doubt it, or give it as somebody else's.

use super::{LABEL, has_words, is_in};

const LABELS: [&str; 2] = [LABEL, "verdict"];
/// A label after one of these is not the model's own answer. The "s" is that of a possessive.
const DISOWNERS: &str = "wrong incorrect bad rejected false fake non previous earlier old former first initial \
    original draft tentative tempting naive obvious likely example sample alternative other another a an one s \
    his her their";
/// These reach to the end of their sentence.
const HEDGES: &str = "if unless assuming suppose supposing maybe perhaps probably possibly";
/// These reach to the end of their clause.
const NEGATIONS: &str = "not t cannot never no neither nor or un non dis hardly scarcely barely almost nearly \
    partly partially far anything except might may could doubt unlikely wrong incorrect false";
/// What follows one of these is asserted, whatever came before.
const CONCLUSIONS: &str = "so therefore thus hence means";
/// A heading with one of these may reject what stands under it.
const REJECTIONS: &str = "wrong incorrect bad rejected";
/// A line that ends in one of these, or in a hedge or a negation, may go on in the next.
const LINKS: &str = "is s be been was as yet from but the answer verdict";
const COPULAS: &str = "is s isn be been was wasn";
/// A negation reaches no further than one of these.
const NEGATION_ENDS: [char; 8] = [',', ';', ':', '–', '—', '→', '⇒', '>'];
const SIGNS: [char; 6] = ['¬', '≠', '❌', '✗', '✘', '🚫'];
const ASCII_SIGNS: [&str; 4] = ["!=", "/=", "<>", "[ ]"];

/// Whether the answer `said` does not count, because of the text `before` it.
pub(super) fn is_denied(before: &str, said: &str) -> bool {
    if ends_in_sign(before) {
        return true;
    }
    let sentence = last_sentence(before, said).to_lowercase().replace(" - ", "–");
    let mut clauses = sentence.rsplit(NEGATION_ENDS);
    let clause = clauses.next().unwrap_or_default();
    let heading = sentence.strip_suffix(clause).filter(|it| it.ends_with(':') && !has_words(clause));
    // The "if" of a heading, as in "Let me check if it holds:", ends with its line.
    reaches_end(sentence.rsplit(":\n").next().unwrap_or_default(), HEDGES, &[CONCLUSIONS])
        || is_negated(clause)
        || ends_in_disowned_label(clause)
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
    // A sign that ends an earlier line belongs to the words of that line, as in "- Cy: ❌".
    let line = text.rsplit('\n').next().unwrap_or_default();
    if before[text.len()..].contains('\n') && !letters(line).all(|word| word.eq_ignore_ascii_case(LABEL)) {
        return false;
    }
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
        let line = line.trim_end_matches(|c: char| c.is_whitespace() || "*_`$-,".contains(c));
        if !runs_on(line, opening, said) {
            break;
        }
        sentence.push(line);
        opening = letters(line).next();
    }
    sentence.reverse();
    sentence.join("\n")
}

/// Whether `line` goes on in the next, which begins with the word `opening`, or else with what is `said`.
/// Lists and headings have no full stops, so the words on both sides decide.
fn runs_on(line: &str, opening: Option<&str>, said: &str) -> bool {
    let is_lower = |word: &str| word.starts_with(char::is_lowercase);
    let last = letters(line).next_back().filter(|_| line.ends_with(char::is_alphabetic));
    let is_unfinished = |last| {
        [LINKS, HEDGES, NEGATIONS].iter().any(|list| is_in(list, last))
            || is_lower(last) && (last.ends_with("ly") || is_lower(opening.unwrap_or(said)))
    };
    // An answer can complete "It is not" or a very short line, but not "Cy could not".
    let leads_to_answer = letters(line).rev().take(4).any(|word| is_in(COPULAS, word))
        || letters(line).filter(|word| !word.eq_ignore_ascii_case(LABEL)).count() <= 2
        || ends_in_disowned_label(&line.to_lowercase());
    line.ends_with(':') || opening.is_none_or(is_lower) && last.is_some_and(is_unfinished) && leads_to_answer
}

fn is_negated(clause: &str) -> bool {
    let is_reason = letters(clause).next().is_some_and(|word| is_in("since because", word));
    clause.contains(SIGNS) || !is_reason && reaches_end(clause, NEGATIONS, &[CONCLUSIONS, "and but"])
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
fn ends_in_disowned_label(clause: &str) -> bool {
    let trim = |text| str::trim_end_matches(text, |c: char| !c.is_alphabetic());
    let clause = trim(trim(clause).strip_suffix(" is").unwrap_or(clause));
    let Some(before) = LABELS.iter().find_map(|label| clause.strip_suffix(label)) else { return false };
    letters(before).rfind(|word| !is_in("final possible", word)).is_some_and(|word| is_in(DISOWNERS, word))
}

/// Whether the words before a colon reject what follows it. "The claim is wrong:" only gives a reason.
fn rejects(heading: &str) -> bool {
    let (first, last) = (letters(heading).next().unwrap_or_default(), letters(heading).next_back());
    let has_any = |list| letters(heading).any(|word| is_in(list, word));
    ends_in_disowned_label(heading)
        || is_in(REJECTIONS, first)
        || last.is_some_and(|last| {
            is_in("not t never", last)
                || is_in(REJECTIONS, last) && has_any("following below answer verdict")
                || LABELS.contains(&last)
                    && (has_any("the my") || heading.contains(SIGNS))
                    && is_negated(heading)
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
