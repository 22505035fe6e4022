//! Suggestions and accusations, up to their answers.

use winnow::Parser;
use winnow::combinator::{alt, cond, delimited, not, opt, peek, preceded};

use super::answer::{answer, right_or_wrong};
use super::list::{BETWEEN_NAMED_CARDS, COMMAS, named_card, subject};
use super::name::{Input, Marks, Parsed, card};
use super::piece::Kind::{Colon, Comma, Dash, Open, Stop};
use super::vocabulary::{ABOUT, ACCUSES, ENTERS, Phrases, SUGGESTS, THEN};
use crate::text::clause::{CardList, Clause};

pub(super) fn question(input: &mut Input<'_>) -> Parsed<Clause> {
    alt((asker_first, room_first)).parse_next(input)
}

/// `Ana suggests Plum with the Rope in the Hall`, `Ben wrongly accuses ...`.
fn asker_first(input: &mut Input<'_>) -> Parsed<Clause> {
    let by = subject(input)?;
    // Without a verb, only an answer on the same line tells a suggestion from a hand.
    let answered = peek((Marks(&[Comma, Colon, Dash, Stop, Open]), answer));
    alt((
        preceded(SUGGESTS, object).map(|cards| Clause::Suggests(by, cards)),
        (opt(right_or_wrong), ACCUSES, object)
            .map(|(correct, (), cards)| Clause::Accuses(by, cards, correct)),
        delimited(Colon, named_cards, answered).map(|cards| Clause::Suggests(by, cards)),
    ))
    .parse_next(input)
}

/// `In the Hall, Ana suggests Plum with the Rope`, `Ana entered the Hall and suggested ...`.
fn room_first(input: &mut Input<'_>) -> Parsed<Clause> {
    let within = (delimited(Phrases(&["in"]), card, COMMAS), subject).map(|(room, by)| (by, room));
    let entering = (subject, delimited(ENTERS, card, (COMMAS, opt(THEN))));
    let ((by, room), others) = (alt((within, entering)), preceded(SUGGESTS, object)).parse_next(input)?;
    Ok(Clause::Suggests(by, others.with(Some(room))))
}

fn object(input: &mut Input<'_>) -> Parsed<CardList> {
    preceded(Marks(&[Comma, Colon, Dash]), alt((named_cards, preceded(ABOUT, named_cards)))).parse_next(input)
}

/// The cards of a question or a solution, in any order.
pub(super) fn named_cards(input: &mut Input<'_>) -> Parsed<CardList> {
    let categories = input.state.setup.deck().categories().len();
    let mut list = CardList::default().with(named_card(input)?);
    loop {
        // A card too many is read, so that the refusal can name it. But a player may share its name.
        let next = preceded((BETWEEN_NAMED_CARDS, cond(list.count >= categories, not(answer))), named_card);
        let Some(card) = opt(next).parse_next(input)? else { return Ok(list) };
        list = list.with(card);
    }
}
