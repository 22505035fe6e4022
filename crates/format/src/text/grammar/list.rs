//! Lists of cards and of players, and the punctuation around them.

use smallvec::smallvec;
use whodunit_core::{Card, Player, limits};
use winnow::Parser;
use winnow::combinator::{alt, eof, opt, peek, preceded, terminated};

use super::name::{Input, Marks, Parsed, card, player};
use super::piece::Kind::{Close, Colon, Comma, Dash, Open, Slash, Stop};
use super::vocabulary::{AND, FORGOTTEN, OR, PREPOSITION, Phrases, THEN};
use crate::text::clause::{CardList, Players};

/// Tabs are commas, and may stand anywhere.
pub(super) const COMMAS: Marks = Marks(&[Comma]);
/// What may stand between a verb and its cards.
pub(super) const LEAD_IN: Marks = Marks(&[Comma, Colon]);

/// The end of a clause, which is left for the next one.
pub(super) fn end_of_clause(input: &mut Input<'_>) -> Parsed<()> {
    peek(alt((eof.void(), Comma, Stop, Dash, Open, Close, THEN))).parse_next(input)
}

/// A player at the head of a clause.
pub(super) fn subject(input: &mut Input<'_>) -> Parsed<Player> {
    terminated(player, Marks(&[Stop, Comma])).parse_next(input)
}

/// `Ben`, `Ben, Cy` or `Ben, Cy and Dee`, and whether "and" joins the last.
pub(super) fn players(input: &mut Input<'_>) -> Parsed<(Players, bool)> {
    let mut list = Players::from_elem(player(input)?, 1);
    let mut has_and = false;
    while list.len() <= limits::PLAYERS {
        let after_comma = preceded((Comma, COMMAS), player).map(|next| (false, next));
        let after_and = preceded((COMMAS, AND), player).map(|next| (true, next));
        let Some((and, next)) = opt(alt((after_comma, after_and))).parse_next(input)? else { break };
        has_and = and;
        list.push(next);
    }
    Ok((list, has_and))
}

/// `neither Ben nor Cy`.
pub(super) fn neither_player(input: &mut Input<'_>) -> Parsed<Players> {
    let pair = (Phrases(&["neither"]), player, OR, player);
    pair.map(|((), one, (), other)| smallvec![one, other]).parse_next(input)
}

/// `Rope`, `Rope, Hall and Plum`, or `the rope or the hall`.
pub(super) fn cards(input: &mut Input<'_>) -> Parsed<CardList> {
    let mut list = CardList::default().with(Some(card(input)?));
    loop {
        let next = alt((
            preceded((Comma, COMMAS), card).map(|card| (card, false, false)),
            preceded((COMMAS, AND), card).map(|card| (card, true, false)),
            preceded((COMMAS, alt((OR, Slash))), card).map(|card| (card, false, true)),
        ));
        let Some((card, and, or)) = opt(next).parse_next(input)? else { return Ok(list) };
        list = list.with(Some(card));
        list.has_and |= and;
        list.has_or |= or;
    }
}

/// One card of a question, with what may lead up to it: `, and in the Hall`. Nothing stands for a forgotten one.
pub(super) fn named_card(input: &mut Input<'_>) -> Parsed<Option<Card>> {
    let bare = |input: &mut Input<'_>| alt((card.map(Some), FORGOTTEN.value(None))).parse_next(input);
    alt((bare, preceded(alt(((AND, opt(PREPOSITION)).void(), PREPOSITION)), bare))).parse_next(input)
}

pub(super) const BETWEEN_NAMED_CARDS: Marks = Marks(&[Comma, Dash, Slash]);
