//! Recognizing a header line by the key before its colon.

use std::borrow::Cow;

use whodunit_core::nearest;
use whodunit_messages::message;

use super::rules;
use crate::json::quote;
use crate::text::markup::{without_emphasis, without_emphasis_but_names};
use crate::text::token::{Span, Token, tokenize};
use crate::text::vocabulary::*;
use crate::{Code, Problem};

/// The most tokens in a key that no name follows: a line number, a tab and a few words.
const MAX_KEY_TOKENS: usize = 7;

/// The key of a header line.
#[derive(Clone, Copy, Debug)]
pub(in crate::text) enum Key<'a> {
    Deck,
    Category(Span<'a>),
    Group(Span<'a>),
    Rules,
    Direction,
    TurnOrder,
    Players,
    Me,
    Hand,
    HandOf(Span<'a>),
    FaceUp,
    FaceDown,
}

const PLAIN_KEYS: [(Phrases, Key<'static>); 9] = [
    (KEY_DECK, Key::Deck),
    (KEY_PLAYERS, Key::Players),
    (KEY_ME, Key::Me),
    (KEY_HAND, Key::Hand),
    (KEY_FACE_UP, Key::FaceUp),
    (KEY_FACE_DOWN, Key::FaceDown),
    (KEY_RULES, Key::Rules),
    (KEY_DIRECTION, Key::Direction),
    (KEY_TURN_ORDER, Key::TurnOrder),
];

/// The keys that a name follows.
const NAMED_KEYS: [Phrases; 3] = [KEY_CATEGORY, KEY_HAND_OF, KEY_GROUP];

/// The key and the value of `line`, if it is a header line.
pub(in crate::text) fn split(line: Span<'_>) -> Option<(Key<'_>, Span<'_>)> {
    let Some((key, value)) = line.split_once(&Token::Colon) else {
        return rules::statement(line).map(|_| (Key::Rules, line));
    };
    let [category, hand_of, group] = NAMED_KEYS.map(|keyword| key.after_any(keyword));
    let plain = || {
        let typed = (key.tokens().len() <= MAX_KEY_TOKENS).then(|| key.text())?;
        // A spreadsheet or a bare number may put "3" and a tab before the key.
        let typed = typed.trim_start_matches(|c: char| c.is_ascii_digit());
        PLAIN_KEYS.into_iter().find(|(keywords, _)| keywords.has_name(typed)).map(|key| key.1)
    };
    let named = category.map(Key::Category).or(hand_of.map(Key::HandOf)).or(group.map(Key::Group));
    Some((named.or_else(plain)?, value))
}

/// Whether `line` gives players, cards or a group their names.
pub(in crate::text) fn introduces_names(line: &str) -> bool {
    matches!(split(Span::new(&tokenize(line))), Some((Key::Players | Key::Category(_) | Key::Group(_), _)))
}

/// `line` without emphasis, other than what belongs to the names that it introduces.
pub(in crate::text) fn plain(line: &str) -> Cow<'_, str> {
    match without_emphasis(line) {
        Cow::Owned(plain) if introduces_names(&plain) => {
            without_emphasis_but_names(line, line.find(char::is_alphabetic).unwrap_or(0))
        }
        plain => plain,
    }
}

/// Refuses a line that has nearly a header's key before its colon.
pub(in crate::text) fn check_no_mistyped_key(line: Span<'_>) -> Result<(), Problem> {
    let Some((key, _)) = line.split_once(&Token::Colon) else { return Ok(()) };
    let typed = key.text();
    let letters = typed.trim_matches(|c: char| !c.is_alphanumeric());
    let known = MAIN_KEYS.map(Phrases::usual);
    if known.iter().any(|keyword| resembles(letters, keyword))
        || NAMED_KEYS.iter().any(|&keyword| after_similar_key(key, keyword).is_some())
    {
        let message = message!("text-unknown-key", key = quote(&typed), known = known.to_vec());
        return Err(Problem::new(Code::UnknownField, message).suggesting(nearest(&typed, known)));
    }
    Ok(())
}

/// What follows the first one or two words of `line`, if they resemble `keyword`.
pub(in crate::text) fn after_similar_key<'a>(line: Span<'a>, keyword: Phrases) -> Option<Span<'a>> {
    let mut splits = (1..=line.tokens().len().min(2)).map(|index| line.split_at(index));
    let (_, rest) = splits.find(|(start, _)| resembles(&start.text(), keyword.usual()))?;
    Some(rest.after_any(EQUALS).unwrap_or(rest))
}
