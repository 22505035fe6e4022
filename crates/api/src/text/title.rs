//! Telling a title, which is passed over, from a mistyped line, which must not be.

use whodunit_core::{Edition, Setup, limits, same_name};

use super::header::{self, NAMED_KEYS};
use super::refusal::unreadable;
use super::sentence::{VERBS, resembles, resembles_verb};
use super::token::{Span, Token};
use crate::Problem;
use crate::json::quote;

/// How many words of a line are searched for a keyword, a verb or a name.
const REACH: usize = 8;
/// How many words are tried as the name of a card.
const NAME_WORDS: usize = 3;
const AS_COMMENT: &str = "If it is a title, begin it with #.";

/// Refuses a line that has nearly a header's keyword before its colon.
pub(super) fn check_no_mistyped_key(title: Span<'_>) -> Result<(), Problem> {
    if let Some((key, _)) = title.split_once(&Token::Colon) {
        let opens_named_key = |keyword: &&str| opening(key, keyword).is_some();
        let typed = key.text();
        if header::keywords().any(|keyword| resembles(&typed, keyword))
            || NAMED_KEYS.iter().any(opens_named_key)
        {
            return Err(header::unknown_key(&typed));
        }
    }
    Ok(())
}

/// Refuses a title that is a header line but for its colon.
pub(super) fn check_not_header(title: Span<'_>) -> Result<(), Problem> {
    for keyword in header::keywords() {
        let Some(value) = opening(title, keyword) else { continue };
        let is_value = |(start, _): (Span<'_>, _)| {
            keyword == "Face down" && start.number().is_some()
                || keyword == "Rules" && start.is_one_of(&["everyone", "first"])
                || keyword == "Deck" && edition(start).is_some()
        };
        if splits(value).any(is_value) || keyword == "Category" && value.items().count() > 1 {
            let detail = format!("If this is a header line, begin it with \"{keyword}:\". {AS_COMMENT}");
            return Err(unreadable(detail));
        }
    }
    Ok(())
}

/// Refuses a title that says something about the cards of this game.
pub(super) fn check_tells_nothing(title: Span<'_>, setup: &Setup) -> Result<(), Problem> {
    let is_card = |span: Span<'_>| as_name(span).is_some_and(|name| setup.deck().named(&name).is_some());
    let is_holder = |span: Span<'_>| {
        as_name(span)
            .is_some_and(|name| setup.holders().any(|holder| same_name(setup.name_of(holder), &name)))
    };
    let begins_with_card = |span: Span<'_>| splits(span).take(NAME_WORDS).any(|(start, _)| is_card(start));
    let mut sentences = splits(title).filter_map(|(subject, rest)| match rest.tokens() {
        [Token::Word(verb), object @ ..] => {
            Some((is_holder(subject), resembles_verb(verb), Span::new(object)))
        }
        _ => None,
    });
    // Two of an event's three parts are enough, since the third may be mistyped.
    let is_event = sentences
        .any(|(subject, verb, object)| subject && verb || (subject || verb) && begins_with_card(object));
    let is_event = is_event || title.find(VERBS).is_some_and(|(_, _, object)| begins_with_card(object));
    let is_setting = title.split_once(&Token::Colon).is_some_and(|(_, value)| {
        let other_edition = edition(value).is_some_and(|edition| Some(edition) != setup.deck().edition());
        other_edition
            || value.is_one_of(&["everyone", "everyone answers"])
            || value.items().next().is_some_and(is_card)
    });
    let follows_keyword = header::keywords()
        .filter_map(|keyword| opening(title, keyword))
        .any(|value| begins_with_card(value) || splits(value).any(|(start, _)| is_holder(start)));
    let lists_cards = title.items().take(REACH).filter(|&item| is_card(item)).count() > 1;
    if is_event || is_setting || follows_keyword || lists_cards {
        let line = quote(&title.text());
        return Err(unreadable(format!(
            "\"{line}\" looks like part of the game, but is no header line, and events come after the header. \
             {AS_COMMENT}"
        )));
    }
    Ok(())
}

/// The text of `span`, unless it is too short or too long to be a name.
fn as_name(span: Span<'_>) -> Option<String> {
    Some(span.text()).filter(|text| !text.is_empty() && text.chars().nth(limits::NAME_CHARS).is_none())
}

fn edition(span: Span<'_>) -> Option<Edition> {
    let name = as_name(span)?;
    Edition::all().find(|edition| same_name(edition.id(), &name))
}

/// What follows the first words of `line`, if they resemble `keyword`.
fn opening<'a>(line: Span<'a>, keyword: &str) -> Option<Span<'a>> {
    let (_, rest) = splits(line).take(2).find(|(start, _)| resembles(&start.text(), keyword))?;
    Some(["=", "-", "is"].iter().find_map(|link| rest.after(link)).unwrap_or(rest))
}

/// The ways to cut `line` after one of its first words.
fn splits(line: Span<'_>) -> impl Iterator<Item = (Span<'_>, Span<'_>)> {
    (1..=line.tokens().len().min(REACH)).map(move |index| line.split_at(index))
}
