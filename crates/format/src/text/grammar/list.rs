//! Lists of cards and of players.

use smallvec::smallvec;
use whodunit_core::{Player, limits};
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, terminated};

use super::lexeme::Kind::{Comma, Slash, Stop};
use super::name::{card, inline_card, player};
use super::parser::{COMMAS, Input, Marks, Parsed};
use super::vocabulary::{AND, NEITHER, NOR, OR};
use crate::text::clause::{CardList, Players};

/// What stands between two items of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    Comma,
    And,
    Or,
    Nor,
    Slash,
}

/// A player at the start of a clause.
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
    (NEITHER, player, OR, player).map(|((), one, (), other)| smallvec![one, other]).parse_next(input)
}

/// `Rope`, `Rope, Hall and Plum`, or `the rope or the hall`.
pub(super) fn cards(input: &mut Input<'_>) -> Parsed<CardList> {
    let mut list = CardList::default().with(Some(card(input)?));
    let mut has_comma = false;
    while list.count <= limits::CARDS {
        let conjunction = alt((
            AND.value(Separator::And),
            NOR.value(Separator::Nor),
            OR.value(Separator::Or),
            Slash.value(Separator::Slash),
        ));
        let next = alt((
            ((Comma, COMMAS).value(Separator::Comma), card),
            (preceded(COMMAS, conjunction), inline_card),
        ));
        let Some((separator, card)) = opt(next).parse_next(input)? else { break };
        list = list.with(Some(card));
        list.has_and |= separator == Separator::And;
        list.needs_denial |= match separator {
            Separator::Comma => list.has_or,
            Separator::Slash => has_comma,
            Separator::Nor => true,
            Separator::And | Separator::Or => false,
        };
        list.has_or |= matches!(separator, Separator::Or | Separator::Nor | Separator::Slash);
        has_comma |= separator == Separator::Comma;
    }
    Ok(list)
}
