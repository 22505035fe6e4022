//! Rolls and moves. They say nothing about who has a card, but a suggestion may leave out the room just entered.

use whodunit_core::{Card, Role};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded, repeat};

use super::lexeme::Kind::Colon;
use super::name::card;
use super::parser::{COMMAS, Input, Parsed, advance, is_number, number};
use crate::text::vocabulary::*;

/// `rolls 7, moves to the Hall and ends her turn`. Returns the room in which the player ends up, if that is said.
pub(super) fn moves(input: &mut Input<'_>) -> Parsed<Option<Card>> {
    let first = action(input)?;
    let next = preceded((COMMAS, opt(THEN)), alt((action, PASSES.value(None))));
    repeat(0..8, next).fold(|| first, |_, room| room).parse_next(input)
}

fn action(input: &mut Input<'_>) -> Parsed<Option<Card>> {
    let roll = (ROLLS, opt(THE_DICE), opt((opt(Colon), pips, opt((AND, pips)))));
    let distance = (alt((number, NUMBER_WORDS)), opt(SQUARES));
    let travel = alt(((MOVES, opt(distance)).void(), (TAKES, THE_PASSAGE).void()));
    let destination = alt((preceded(INTO, place), (TOWARDS, place).value(None)));
    alt((
        roll.value(None),
        delimited((travel, opt((FROM, place))), opt(destination), opt((BY_WAY_OF, THE_PASSAGE)))
            .map(Option::flatten),
        preceded(ENTERS, place),
        preceded((STAYS, IN), place),
        (EXITS, place).value(None),
        (ENDS, THE_TURN).value(None),
        MAKES_NO_SUGGESTION.value(None),
    ))
    .parse_next(input)
}

/// `7`, `a seven` or `3+4`.
fn pips(input: &mut Input<'_>) -> Parsed<()> {
    let sum = |input: &mut Input<'_>| {
        let first = input.input.first().filter(|word| word.text.split('+').all(is_number));
        advance(input, first.map(|_| (1, ())))
    };
    preceded(opt(ARTICLE), alt((sum, NUMBER_WORDS))).parse_next(input)
}

/// A room, or `None` for the corridor.
fn place(input: &mut Input<'_>) -> Parsed<Option<Card>> {
    let deck = input.state.setup.deck();
    let rooms = deck.category_with(Role::Room).map_or(deck.cards(), |category| category.cards);
    alt((card.verify(|&card| rooms.contains(card)).map(Some), CORRIDOR.value(None))).parse_next(input)
}
