//! The names of this game's cards and players.
//!
//! A name is whatever the game knows by it, so names may contain the grammar's own words. The longest wins.

use whodunit_core::{Card, CardSet, Deck, Holder, Player, Setup, is_spelling_of};
use whodunit_messages::message;
use winnow::Parser;
use winnow::combinator::{opt, peek};

use super::lexeme::{Kind, Lexeme, joined};
use super::parser::{Input, Match, Parsed, advance, is_number, look_ahead, position};
use crate::json::quote;
use crate::text::vocabulary::*;
use crate::{Code, Problem};

/// The most lexemes in a name that punctuation sets apart.
const MAX_NAME_LEXEMES: usize = 128;
/// The most lexemes in a name that runs on into other words.
const MAX_INLINE_NAME_LEXEMES: usize = 8;
/// A full stop after a longer word than "Prof" ends a sentence.
pub(super) const MAX_ABBREVIATION_BYTES: usize = 4;

/// The card that `name` stands for in text, where it may be abbreviated.
pub(in crate::text) fn find_card(deck: &Deck, name: &str) -> Result<Card, Problem> {
    let fitting = deck.named(name).map_or_else(|| deck.fitting_abbreviation(name), CardSet::from);
    if fitting.has_several() {
        let cards: Vec<String> = fitting.iter().map(|card| deck.name(card).to_string()).collect();
        let message = message!("ambiguous-card", name = quote(name), cards = cards.clone());
        let mut problem = Problem::new(Code::UnknownName, message);
        problem.suggestions = cards;
        return Err(problem);
    }
    fitting.single().map_or_else(|| Ok(deck.find(name)?), Ok)
}

/// The lexemes that a name at the start of `lexemes` could extend over.
pub(super) fn name_span<'a>(lexemes: &'a [Lexeme<'a>]) -> &'a [Lexeme<'a>] {
    let is_inner = |it: &&Lexeme<'_>| matches!(it.kind, Kind::Word | Kind::Stop | Kind::Dash | Kind::Slash);
    match lexemes.first().map(|lexeme| lexeme.kind) {
        Some(Kind::Quoted) => &lexemes[..1],
        Some(Kind::Word) => &lexemes[..lexemes.iter().take(MAX_NAME_LEXEMES).take_while(is_inner).count()],
        _ => &[],
    }
}

/// What `find` makes of the lexemes as one name. It would ignore a closing mark that belongs to the sentence.
fn look_up<T>(lexemes: &[Lexeme<'_>], find: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    match lexemes {
        [] => None,
        [only] => find(only.text),
        [.., last] if matches!(last.kind, Kind::Stop | Kind::Slash) || last.text == "&" => None,
        _ => find(&joined(lexemes)),
    }
}

/// A card by its whole name, up to the next punctuation.
pub(super) fn exact_card(input: &mut Input<'_>) -> Parsed<Card> {
    let (deck, span) = (input.state.setup.deck(), name_span(input.input));
    advance(input, look_up(span, |name| deck.named(name)).map(|card| (span.len(), card)))
}

pub(super) fn card(input: &mut Input<'_>) -> Parsed<Card> {
    exact_card(input).or_else(|_| inline_card(input))
}

/// A card whose name other words may follow. Its cost does not depend on how many do.
pub(super) fn inline_card(input: &mut Input<'_>) -> Parsed<Card> {
    input.state.expected_card.update(|furthest| furthest.max(Some(position(input))));
    opt((THE, peek(Kind::Quoted))).parse_next(input)?;
    let deck = input.state.setup.deck();
    let inline = &input.input[..input.input.len().min(MAX_INLINE_NAME_LEXEMES)];
    let span = first_of_list(deck, name_span(inline));
    let longest = (1..=span.len()).rev().find_map(|length| {
        let words = &span[..length];
        Some((length, look_up(words, |name| Some(fitting(deck, words, name)).filter(|it| !it.is_empty()))?))
    });
    // Words that fit two cards are not cut shorter until they fit one.
    advance(input, longest.and_then(|(length, cards)| Some((length, cards.single()?))))
}

/// `span` up to its first conjunction, unless that is part of a name, as in "Crabbe and Goyle".
fn first_of_list<'a>(deck: &Deck, span: &'a [Lexeme<'a>]) -> &'a [Lexeme<'a>] {
    let is_conjunction = |it: &Lexeme<'_>| it.kind == Kind::Slash || AND.has(it.text) || OR.has(it.text);
    match span.iter().position(is_conjunction) {
        Some(at @ 1..) if deck.fitting(&joined(&span[..span.len().min(at + 2)])).is_empty() => &span[..at],
        _ => span,
    }
}

/// The cards that `words`, which spell `name`, could mean.
fn fitting(deck: &Deck, words: &[Lexeme<'_>], name: &str) -> CardSet {
    if let Some(card) = deck.named(name) {
        return card.into();
    }
    if !may_be_part_of_name(words) {
        return CardSet::EMPTY;
    }
    let cards = deck.fitting_abbreviation(name);
    // In "Green may be innocent", "may" is not short for "Mayor Green".
    let is_grammar = |word: &Lexeme<'_>| {
        !ARTICLE.has(word.text)
            && is_keyword(word.text)
            && (words.len() > 1 || !ABBREVIATING_KEYWORDS.has(word.text))
    };
    if !cards.is_empty() && words.iter().any(is_grammar) { deck.fitting(name) } else { cards }
}

/// Whether the lexemes may be taken for a card whose name they are not in full.
fn may_be_part_of_name(words: &[Lexeme<'_>]) -> bool {
    let is_content = |word: &Lexeme<'_>| !FUNCTION_WORDS.has(word.text);
    let is_break = |pair: &[Lexeme<'_>]| match pair[1].kind {
        Kind::Stop => pair[0].text.len() > MAX_ABBREVIATION_BYTES,
        kind => kind != Kind::Word,
    };
    words.first().is_some_and(is_content)
        && words.last().is_some_and(is_content)
        && !words.iter().all(|word| is_number(word.text))
        && !words.windows(2).any(is_break)
}

pub(super) fn player(input: &mut Input<'_>) -> Parsed<Player> {
    let (context, lexemes, here) = (input.state, input.input, position(input));
    let found = match context.last_player.get() {
        Some((position, found)) if position == here => found,
        _ => longest_player_name(context.setup, lexemes)
            .or_else(|| player_after_article(context.setup, lexemes))
            .or_else(|| MYSELF.length_in(lexemes).zip(context.setup.me())),
    };
    context.last_player.set(Some((here, found)));
    advance(input, found)
}

pub(super) fn holder(input: &mut Input<'_>) -> Parsed<Holder> {
    let setup = input.state.setup;
    let pile = |name: &str| {
        setup.holders().filter(|holder| holder.player().is_none()).find(|&pile| {
            let words = if pile == Holder::Envelope { ENVELOPE } else { FACE_DOWN_PILE };
            is_spelling_of(name, setup.name_of(pile)) || words.has_name(name)
        })
    };
    // A player may be named like the article of Italian "la busta".
    let length = look_ahead(input, player.take()).map_or(0, <[_]>::len);
    let longer_pile = (|input: &mut Input<'_>| short_name(input, &pile))
        .with_taken()
        .verify(|(_, taken)| taken.len() > length);
    if (length == 0 || ARTICLE.has(input.input[0].text))
        && let Some((pile, _)) = opt(longer_pile).parse_next(input)?
    {
        return Ok(pile);
    }
    player(input).map(Holder::Player)
}

/// One of `phrases`, which stand for the player whose record this is.
pub(super) fn me(input: &mut Input<'_>, phrases: Phrases) -> Parsed<Player> {
    advance(input, phrases.length_in(input.input).zip(input.state.setup.me()))
}

/// The owner in "Ben's" or "my".
pub(super) fn possessor(input: &mut Input<'_>) -> Parsed<Player> {
    let setup = input.state.setup;
    let owner =
        |word: &Lexeme<'_>| match POSSESSIVE_ENDINGS.all().iter().find_map(|it| word.text.strip_suffix(it)) {
            Some(name) => setup.player_named(name),
            None => setup.me().filter(|_| MY.has(word.text)),
        };
    advance(input, input.input.first().and_then(owner).map(|player| (1, player)))
}

/// The cards of a category, by its name.
pub(super) fn category(input: &mut Input<'_>) -> Parsed<CardSet> {
    let categories = input.state.setup.deck().categories();
    short_name(input, &|name| categories.iter().find(|it| is_spelling_of(name, &it.name)).map(|it| it.cards))
}

/// The cards of a group or a category, such as `red diamonds` or `red cards`.
pub(super) fn group(input: &mut Input<'_>) -> Parsed<CardSet> {
    let (deck, span) = (input.state.setup.deck(), name_span(input.input));
    // A name that punctuation sets apart may be longer than one that runs on.
    let lengths = (1..=span.len()).rev().filter(|&it| it == span.len() || it <= MAX_INLINE_NAME_LEXEMES);
    let mut groups = lengths.filter_map(|length| {
        // "Red / Blue" and "Red. Blue" are no single name, whatever its key.
        let words = Some(&span[..length]).filter(|it| it[1..].iter().all(|word| word.kind == Kind::Word))?;
        Some((length, look_up(words, |name| deck.group(name))?))
    });
    let cards = advance(input, groups.next())?;
    opt(CARDS).value(cards).parse_next(input)
}

/// The longest name of up to three words.
fn short_name<T>(input: &mut Input<'_>, find: &dyn Fn(&str) -> Option<T>) -> Parsed<T> {
    let span = name_span(&input.input[..input.input.len().min(3)]);
    advance(input, (1..=span.len()).rev().find_map(|length| Some((length, look_up(&span[..length], find)?))))
}

/// Portuguese `o Ben`. A name that is also a card's is left to mean the card.
fn player_after_article(setup: &Setup, lexemes: &[Lexeme<'_>]) -> Match<Player> {
    let article = BEFORE_PLAYER.length_in(lexemes)?;
    let (length, player) = longest_player_name(setup, &lexemes[article..])?;
    setup.deck().fitting(setup.name_of(player)).is_empty().then_some((article + length, player))
}

/// A plain verb ends the name, unless the words before it name nobody.
fn longest_player_name(setup: &Setup, lexemes: &[Lexeme<'_>]) -> Match<Player> {
    let span = name_span(lexemes);
    let mut longest = None;
    for length in (1..=span.len()).take_while(|&length| setup.begins_player_name(&joined(&span[..length]))) {
        // French "n'" does not name a player called N.
        let is_elided = span[length - 1].kind == Kind::Word && ELIDED.has(span[length - 1].text);
        if let Some(player) = look_up(&span[..length], |name| setup.player_named(name)).filter(|_| !is_elided)
        {
            longest = Some((length, player));
        }
        if longest.is_some() && PLAIN_VERBS.length_in(&span[length..]).is_some() {
            break;
        }
    }
    longest
}
