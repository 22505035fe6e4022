//! Recognizing a header line by the key before its colon.

use std::borrow::Cow;

use whodunit_core::{is_spelling_of, nearest};
use whodunit_messages::message;

use super::rules;
use crate::json::quote;
use crate::text::grammar::vocabulary::{EQUALS, keys, resembles};
use crate::text::markup::{without_emphasis, without_emphasis_but_names};
use crate::text::token::{Span, Token, tokenize};
use crate::{Code, Problem};

/// The most tokens in a key that no name follows: a line number, a tab and two words.
const MAX_KEY_TOKENS: usize = 6;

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

const PLAIN_KEYS: [(&str, Key<'static>); 10] = [
    (keys::DECK, Key::Deck),
    (keys::EDITION, Key::Deck),
    (keys::RULES, Key::Rules),
    (keys::PLAYERS, Key::Players),
    (keys::ME, Key::Me),
    (keys::HAND, Key::Hand),
    (keys::MY_HAND, Key::Hand),
    (keys::MY_CARDS, Key::Hand),
    (keys::FACE_UP, Key::FaceUp),
    (keys::FACE_DOWN, Key::FaceDown),
];

/// The keys that a name follows.
const NAMED_KEYS: [&str; 3] = [keys::CATEGORY, keys::HAND_OF, keys::GROUP];

/// The keys that people write in several ways.
const SYNONYMS: [(&[&str], Key<'static>); 3] = [
    (&keys::OTHER_RULES, Key::Rules),
    (&keys::DIRECTION, Key::Direction),
    (&keys::TURN_ORDER, Key::TurnOrder),
];

/// The key and the value of `line`, if it is a header line.
pub(in crate::text) fn split(line: Span<'_>) -> Option<(Key<'_>, Span<'_>)> {
    let Some((key, value)) = line.split_once(&Token::Colon) else {
        return rules::statement(line).map(|_| (Key::Rules, line));
    };
    let [category, hand_of, group] = NAMED_KEYS.map(|keyword| key.after(keyword));
    let plain = || {
        let typed = (key.tokens().len() <= MAX_KEY_TOKENS).then(|| key.text())?;
        // A spreadsheet or a bare number may put "3" and a tab before the key.
        let typed = typed.trim_start_matches(|c: char| c.is_ascii_digit());
        let synonyms =
            SYNONYMS.into_iter().flat_map(|(keywords, key)| keywords.iter().map(move |&it| (it, key)));
        PLAIN_KEYS
            .into_iter()
            .chain(synonyms)
            .find(|(keyword, _)| is_spelling_of(typed, keyword))
            .map(|key| key.1)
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
    if keys::MAIN.iter().any(|keyword| resembles(letters, keyword))
        || NAMED_KEYS.iter().any(|keyword| after_similar_key(key, keyword).is_some())
    {
        let message = message!("text-unknown-key", key = quote(&typed), known = keys::MAIN.to_vec());
        return Err(Problem::new(Code::UnknownField, message).suggesting(nearest(&typed, keys::MAIN)));
    }
    Ok(())
}

/// What follows the first one or two words of `line`, if they resemble `keyword`.
pub(in crate::text) fn after_similar_key<'a>(line: Span<'a>, keyword: &str) -> Option<Span<'a>> {
    let mut splits = (1..=line.tokens().len().min(2)).map(|index| line.split_at(index));
    let (_, rest) = splits.find(|(start, _)| resembles(&start.text(), keyword))?;
    Some(rest.after_any(EQUALS).unwrap_or(rest))
}
