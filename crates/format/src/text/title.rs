//! Telling a title, which is passed over, from a mistyped line, which must not be.

use whodunit_core::{Card, CardSet, Edition, Setup, limits, same_name};

use super::clause::Clause;
use super::grammar::EVENT;
use super::grammar::vocabulary::{FUNCTION_WORDS, MYSELF, PLAIN_VERBS, Phrases, VERBS, resembles};
use super::header::{self, NAMED_KEYS};
use super::refusal::unreadable;
use super::token::{Span, Token, tokenize};
use crate::json::quote;
use crate::{Problem, Warning, WarningKind};

/// How many words of a line are searched for a keyword, a verb or a name.
const REACH: usize = 8;
/// How many words are tried as the name of a card.
const NAME_WORDS: usize = 3;
/// The verbs whose misspellings are looked for. Others are too close to the words of titles.
const EVENT_VERBS: [&str; 7] = ["suggests", "suggested", "accuses", "accused", "has", "lacks", "leaves"];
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
pub(super) fn check_tells_nothing(text: &str, setup: &Setup) -> Result<(), Problem> {
    let tokens = tokenize(text);
    let title = Span::new(&tokens);
    let is_card = |span: Span<'_>| as_name(span).is_some_and(|name| setup.deck().named(&name).is_some());
    let is_holder = |span: Span<'_>| {
        as_name(span)
            .is_some_and(|name| setup.holders().any(|holder| same_name(setup.name_of(holder), &name)))
    };
    let begins_with_card = |span: Span<'_>| splits(span).take(NAME_WORDS).any(|(start, _)| is_card(start));
    let mut sentences = splits(title).filter_map(|(subject, rest)| match rest.tokens() {
        [Token::Word(verb), object @ ..] => Some((
            is_holder(subject),
            EVENT_VERBS.iter().any(|known| resembles(verb, known)),
            Span::new(object),
        )),
        _ => None,
    });
    // Two of an event's three parts are enough, since the third may be mistyped.
    let is_event = sentences
        .any(|(subject, verb, object)| subject && verb || (subject || verb) && begins_with_card(object));
    let words = words(title);
    let leads_to_card = |at: usize| {
        let is_filler = |word: &&&str| {
            FUNCTION_WORDS.has(word)
                || Phrases(&["the", "a", "least"]).has(word)
                || setup.player_named(word).is_some()
        };
        let object = &words[at + 1 + words[at + 1..].iter().take_while(is_filler).count()..];
        (1..=object.len().min(NAME_WORDS)).any(|length| card(&object[..length].join(" "), setup).is_some())
    };
    let is_verb = |word: &str| {
        PLAIN_VERBS.has(word) || has_player(&words, setup) && VERBS.iter().any(|it| it.has(word))
    };
    let is_event = is_event
        || (0..words.len()).any(|at| is_verb(words[at]) && leads_to_card(at))
        || EVENT.read(&tokens, setup).is_ok_and(|clauses| clauses.iter().any(Clause::is_more_than_a_word));
    let is_setting = title.split_once(&Token::Colon).is_some_and(|(key, value)| {
        let other_edition = edition(value).is_some_and(|edition| Some(edition) != setup.deck().edition());
        other_edition && key.is_one_of(&["edition", "version", "variant", "box", "set", "game", "cards"])
            || value.is_one_of(&["everyone", "everyone answers"])
            || value.items().next().is_some_and(is_card)
    });
    let follows_keyword = header::keywords()
        .filter_map(|keyword| opening(title, keyword))
        .any(|value| begins_with_card(value) || splits(value).any(|(start, _)| is_holder(start)));
    let lists_cards = title.items().take(REACH).filter(|&item| is_card(item)).count() > 1;
    if is_event || is_setting || follows_keyword || lists_cards || is_row(text, setup) {
        let line = quote(&title.text());
        return Err(unreadable(format!(
            "\"{line}\" looks like part of the game, but is no header line, and events come after the header. \
             {AS_COMMENT}"
        )));
    }
    Ok(())
}

/// Whether the line is a turn from a table, however its names are shortened.
fn is_row(line: &str, setup: &Setup) -> bool {
    let cells: Vec<&str> = line
        .split([',', ';', '\t', '|'])
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .take(REACH)
        .collect();
    let deck = setup.deck();
    let begins_a_word = |cell: &str, name: &str| {
        name.split(' ')
            .any(|word| word.get(..cell.len()).is_some_and(|start| start.eq_ignore_ascii_case(cell)))
    };
    let has_cell = |cards: CardSet| {
        let strangers = || cells.iter().filter(|cell| setup.player_named(cell).is_none());
        cards.iter().any(|card| strangers().any(|cell| begins_a_word(cell, deck.name(card))))
    };
    let is_numbered = cells.len() > 4 && cells[0].parse::<u8>().is_ok();
    is_numbered || cells.len() > 2 && deck.categories().iter().filter(|it| has_cell(it.cards)).count() > 1
}

/// Says so if a title that is passed over names another edition, or much of a turn.
pub(super) fn warning(line: usize, text: &str, setup: &Setup) -> Option<Warning> {
    let tokens = tokenize(text);
    let whole = Span::new(&tokens);
    let words = words(whole);
    let named = edition(whole.split_once(&Token::Colon).map_or(whole, |(_, value)| value));
    let (deck, title) = (setup.deck(), quote(text.trim()));
    if let Some(edition) =
        named.or_else(|| mentioned_edition(&words)).filter(|&it| deck.edition().is_some_and(|own| own != it))
    {
        let (own, id) = (deck.edition().unwrap_or_default().id(), edition.id());
        let detail =
            format!("\"{title}\" is taken as a title, and the deck is {own}. For {id}, add \"Deck: {id}\".");
        return Some(Warning::new(WarningKind::TitleNamesEdition, line, detail));
    }
    let cards: CardSet = phrases(&words).filter_map(|name| card(&name, setup)).collect();
    (cards.has_several() || !cards.is_empty() && has_player(&words, setup)).then(|| {
        let detail = format!(
            "\"{title}\" is taken as a title, so nothing follows from it. Events come after the header."
        );
        Warning::new(WarningKind::Unread, line, detail)
    })
}

/// The first words of a line.
fn words<'a>(line: Span<'a>) -> Vec<&'a str> {
    let word = |token: &'a Token<'a>| if let Token::Word(word) = token { Some(*word) } else { None };
    line.tokens().iter().filter_map(word).take(4 * REACH).collect()
}

/// The runs of up to [`NAME_WORDS`] words, the longer ones first.
fn phrases(words: &[&str]) -> impl Iterator<Item = String> {
    (1..=NAME_WORDS).rev().flat_map(|length| words.windows(length)).map(|run| run.join(" "))
}

/// The card of this name, however doubtful, unless a player has the name too.
fn card(name: &str, setup: &Setup) -> Option<Card> {
    setup.deck().named(name.trim_matches(['?', '!', '-'])).filter(|_| setup.player_named(name).is_none())
}

fn has_player(words: &[&str], setup: &Setup) -> bool {
    words.iter().any(|word| setup.player_named(word).is_some() || MYSELF.has(word))
}

/// An edition's id or title among the words. A year must follow the game's name or come before "edition".
fn mentioned_edition(words: &[&str]) -> Option<Edition> {
    phrases(words).find_map(|phrase| {
        Edition::all().skip(1).find(|edition| {
            let (id, title) = (edition.id(), edition.title().split(" (").next().unwrap_or_default());
            let is_own_title = !Edition::all().any(|other| other != *edition && other.title() == title);
            let after = |game| same_name(&phrase, &format!("{game} {id}"));
            let by_id =
                if id.starts_with(char::is_numeric) { after("Clue") || after("Cluedo") } else { after("") };
            by_id || is_own_title && same_name(&phrase, title)
        })
    })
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
