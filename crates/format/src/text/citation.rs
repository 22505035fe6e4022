//! The turns that a claim cites, in brackets at its end: `(turns 3, 7)`, or `(set-up)` for none.

use whodunit_core::limits;
use whodunit_messages::message;

use super::refusal::unreadable;
use super::token::Token;
use crate::Problem;

const TURNS: [&str; 4] = ["turn", "turns", "event", "events"];
/// The set-up counts whether it is cited or not.
const SETUP: [&str; 2] = ["set-up", "setup"];
const FILLERS: [&str; 5] = ["and", "&", "the", "from", "given"];

/// Takes a closing citation off `tokens`, and returns its numbers.
pub(super) fn take(tokens: &mut Vec<Token<'_>>) -> Result<Option<Vec<usize>>, Problem> {
    let [before @ .., Token::Close] = &tokens[..] else { return Ok(None) };
    let Some(open) = before.iter().rposition(|token| *token == Token::Open) else { return Ok(None) };
    let is_in = |list: &[&str], token: &Token<'_>| matches!(token, Token::Word(word) if list.iter().any(|listed| word.eq_ignore_ascii_case(listed)));
    let is_filler =
        |token: &&Token<'_>| matches!(token, Token::Comma | Token::Colon) || is_in(&FILLERS, token);
    let is_label = |token: &&Token<'_>| is_in(&TURNS, token) || is_in(&SETUP, token);
    let items = before[open + 1..].iter().filter(|token| !is_filler(token));
    if !items.clone().next().is_some_and(|first| is_label(&first)) {
        return Ok(None);
    }
    let refusal = || unreadable(message!("text-bad-citation"));
    let mut numbers = Vec::new();
    for item in items.clone().filter(|token| !is_label(token)) {
        let (first, last) = range(item).ok_or_else(refusal)?;
        if numbers.len() + (last - first) >= limits::EVENTS {
            return Err(refusal());
        }
        numbers.extend(first..=last);
    }
    if numbers.is_empty() && items.clone().any(|token| is_in(&TURNS, token)) {
        return Err(refusal());
    }
    tokens.truncate(open);
    Ok(Some(numbers))
}

/// `7`, or `3-5`.
fn range(token: &Token<'_>) -> Option<(usize, usize)> {
    let Token::Word(word) = token else { return None };
    let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
    let number = |digits: &str| digits.parse::<u32>().ok().map(|number| number as usize);
    number(first).zip(number(last)).filter(|(first, last)| first <= last)
}

/// The citation of the turns with these numbers.
pub(super) fn write(numbers: &[usize]) -> String {
    let list = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match numbers {
        [] => format!("({})", SETUP[0]),
        [_] => format!("({} {list})", TURNS[0]),
        _ => format!("({} {list})", TURNS[1]),
    }
}
