//! Suggestions and accusations, up to their answers.

use whodunit_core::{Card, limits};
use winnow::Parser;
use winnow::combinator::{alt, cond, delimited, not, opt, peek, preceded};

use super::answer::{answer, bare_answer, right_or_wrong};
use super::lexeme::Kind::{Colon, Comma, Dash, Open, Slash, Stop};
use super::list::subject;
use super::movement::moves;
use super::name::card;
use super::parser::{COMMAS, Input, Marks, Parsed, end_of_clause, require};
use crate::text::clause::{CardList, Clause};
use crate::text::vocabulary::*;

/// What a player does on their turn.
pub(super) fn turn(input: &mut Input<'_>) -> Parsed<Clause> {
    alt((asker_first, room_first, moves_first)).parse_next(input)
}

/// `Ana suggests Plum with the Rope in the Hall`, `Ben wrongly accuses ...`, `Ana: Plum, Rope, Hall`.
fn asker_first(input: &mut Input<'_>) -> Parsed<Clause> {
    let by = subject(input)?;
    // Without a verb, only another player's answer on the same line tells a suggestion from a hand.
    let in_words = (Marks(&[Comma, Colon, Dash, Stop, Open]), not(NOTHING_SHOWN), answer);
    let answered = peek(alt((in_words.void(), bare_answer.void())));
    alt((
        preceded(SUGGESTS, object(suggested_cards)).map(|cards| Clause::Suggests(by, cards)),
        (opt(right_or_wrong), ACCUSES, object(named_cards))
            .map(|(correct, (), cards)| Clause::Accuses(by, cards, correct)),
        delimited(Colon, suggested_cards, answered).map(|cards| Clause::Suggests(by, cards)),
    ))
    .parse_next(input)
}

/// `In the Hall, Ana suggests Plum with the Rope`.
fn room_first(input: &mut Input<'_>) -> Parsed<Clause> {
    (delimited(IN, card, COMMAS), subject, preceded(SUGGESTS, object(suggested_cards)))
        .map(|(room, by, cards)| Clause::Suggests(by, cards.in_room(Some(room))))
        .parse_next(input)
}

/// `Ana rolls 7 and enters the Hall`, with or without `and suggests Plum with the Rope`.
fn moves_first(input: &mut Input<'_>) -> Parsed<Clause> {
    let (by, room) = (subject, moves).parse_next(input)?;
    let suggestion = preceded((COMMAS, opt(THEN), SUGGESTS), object(suggested_cards));
    alt((
        suggestion.map(|cards| Clause::Suggests(by, cards.in_room(room))),
        end_of_clause.value(Clause::Move),
    ))
    .parse_next(input)
}

fn object<'a>(
    cards: fn(&mut Input<'a>) -> Parsed<CardList>,
) -> impl FnMut(&mut Input<'a>) -> Parsed<CardList> {
    move |input| {
        preceded(Marks(&[Comma, Colon, Dash]), alt((cards, preceded(ABOUT, cards)))).parse_next(input)
    }
}

fn suggested_cards(input: &mut Input<'_>) -> Parsed<CardList> {
    let size = input.state.setup.suggestion_size();
    cards_expecting(input, size)
}

/// The cards of an accusation or a solution.
pub(super) fn named_cards(input: &mut Input<'_>) -> Parsed<CardList> {
    let size = input.state.setup.deck().hidden();
    cards_expecting(input, size)
}

/// Cards in any order, of which there should be `size`.
fn cards_expecting(input: &mut Input<'_>, size: usize) -> Parsed<CardList> {
    let mut list = CardList::default().with(named_card(input)?);
    loop {
        // A card too many is parsed, so that the error can name it. But a player may share its name.
        let is_complete = list.count >= size;
        let separator = (
            cond(is_complete, not(bare_answer)),
            Marks(&[Comma, Dash, Slash]),
            cond(is_complete, not(answer)),
        );
        let Some(card) = opt(preceded(separator, named_card)).parse_next(input)? else { return Ok(list) };
        list = list.with(card);
        require(list.count <= size + 2 * limits::CATEGORIES)?;
    }
}

/// One of those cards, with what may lead up to it: `and in the Hall`. `None` is a forgotten one.
fn named_card(input: &mut Input<'_>) -> Parsed<Option<Card>> {
    let bare = |input: &mut Input<'_>| alt((card.map(Some), FORGOTTEN.value(None))).parse_next(input);
    alt((bare, preceded(alt(((AND, opt(PREPOSITION)).void(), PREPOSITION)), bare))).parse_next(input)
}
