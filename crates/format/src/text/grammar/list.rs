//! Lists of cards and of players.

use smallvec::smallvec;
use whodunit_core::{Card, CardSet, Player, limits};
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, terminated};

use super::lexeme::Kind::{Comma, Slash, Stop};
use super::name::{card, exact_card, group, inline_card, player};
use super::parser::{COMMAS, Input, Marks, Parsed, look_ahead};
use crate::text::clause::{CardList, Players};
use crate::text::vocabulary::{AND, NEITHER, NOR, OR, THE};

/// What stands between two items of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    Comma,
    And,
    Or,
    Nor,
    Slash,
}

/// What a list of cards may name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Items {
    Cards,
    /// Groups too, but without an article: "the weapon" may be the one that was just suggested.
    Groups,
    /// Groups too, where "of the weapons" must mean them all.
    GroupsWithArticle,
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
    list_of(input, Items::Cards)
}

/// Like [`cards`], where a name may stand for a group.
pub(super) fn cards_or_groups(input: &mut Input<'_>) -> Parsed<CardList> {
    list_of(input, Items::Groups)
}

/// Like [`cards_or_groups`], after "of".
pub(super) fn selection(input: &mut Input<'_>) -> Parsed<CardList> {
    list_of(input, Items::GroupsWithArticle)
}

/// `list` with the next card or group. The longer name wins, and of two equal ones the card's.
fn item<'a>(
    input: &mut Input<'a>,
    list: CardList,
    items: Items,
    card: fn(&mut Input<'a>) -> Parsed<Card>,
) -> Parsed<CardList> {
    if items != Items::Cards && look_ahead(input, exact_card).is_none() {
        let length = look_ahead(input, card.take()).map_or(0, <[_]>::len);
        let after_article = preceded(THE, group).verify(|_: &CardSet| items == Items::GroupsWithArticle);
        let longer = alt((group, after_article)).with_taken().verify(|(_, taken)| taken.len() > length);
        if let Some((cards, _)) = opt(longer).parse_next(input)? {
            return Ok(list.with_group(cards));
        }
    }
    card(input).map(|card| list.with(Some(card)))
}

fn list_of<'a>(input: &mut Input<'a>, items: Items) -> Parsed<CardList> {
    let mut list = item(input, CardList::default(), items, card)?;
    let mut has_comma = false;
    while list.count <= limits::CARDS {
        let conjunction = alt((
            AND.value(Separator::And),
            NOR.value(Separator::Nor),
            OR.value(Separator::Or),
            Slash.value(Separator::Slash),
        ));
        let next = alt((
            ((Comma, COMMAS).value(Separator::Comma), move |input: &mut Input<'a>| {
                item(input, list, items, card)
            }),
            (preceded(COMMAS, conjunction), move |input: &mut Input<'a>| {
                item(input, list, items, inline_card)
            }),
        ));
        let Some((separator, longer)) = opt(next).parse_next(input)? else { break };
        list = longer;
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
