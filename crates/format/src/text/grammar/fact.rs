//! Who has which cards. These sentences are events in a log, and claims elsewhere.

use smallvec::smallvec;
use whodunit_core::{CardSet, Holder, Role};
use winnow::Parser;
use winnow::combinator::{alt, delimited, empty, eof, opt, peek, preceded, terminated};

use super::list::{COMMAS, LEAD_IN, cards, neither_player, players, subject};
use super::name::{Input, Marks, Parsed, card, category, holder, player, possessor};
use super::piece::Kind::{Colon, Comma, Open, Stop};
use super::question::named_cards;
use super::vocabulary::*;
use crate::text::clause::{CardList, Clause, Extent, Holding, Stance};

const THE: Phrases = Phrases(&["the"]);

pub(super) fn fact(input: &mut Input<'_>) -> Parsed<Clause> {
    alt((whole(holding), whole(leaving), whole(lacking_together), whole(solution), whole(whereabouts)))
        .parse_next(input)
}

/// A fact is a sentence of its own: in "Ben has Rope, Plum and Hall are in the envelope", whose is Plum?
fn whole<'a, T>(mut rule: fn(&mut Input<'a>) -> Parsed<T>) -> impl FnMut(&mut Input<'a>) -> Parsed<T> {
    move |input| terminated(rule.by_ref(), end_of_fact).parse_next(input)
}

fn end_of_fact(input: &mut Input<'_>) -> Parsed<()> {
    peek(preceded(COMMAS, alt((eof.void(), Stop, Open)))).parse_next(input)
}

fn holds(holder: Holder, stance: Stance, cards: CardList) -> Clause {
    Clause::Holds(Holding { holders: smallvec![holder], stance, cards, except: None })
}

/// `Ben has the Rope`, `the envelope does not have Plum or Hall`.
fn holding(input: &mut Input<'_>) -> Parsed<Clause> {
    let holder = terminated(holder, Marks(&[Stop, Comma])).parse_next(input)?;
    let (stance, cards) =
        alt((denial, preceded(HAS, had), preceded((SURELY, HAS), had))).parse_next(input)?;
    let except = opt(preceded(but_not, self::cards)).parse_next(input)?;
    Ok(Clause::Holds(Holding { holders: smallvec![holder], stance, cards, except }))
}

fn but_not(input: &mut Input<'_>) -> Parsed<()> {
    preceded(COMMAS, Phrases(&["but not", "and not"])).parse_next(input)
}

/// What follows "has". A card may be called "No Man's Land", so cards are tried before such words.
fn had(input: &mut Input<'_>) -> Parsed<(Stance, CardList)> {
    let listed = |input: &mut Input<'_>| {
        delimited(LEAD_IN, cards, peek(alt((end_of_fact, but_not)))).parse_next(input)
    };
    let as_listed = |stance| move |cards| (stance, cards);
    let quantified = |input: &mut Input<'_>| {
        alt((
            preceded(ONE_OF, listed).map(as_listed(Stance::HasOneOf)),
            preceded(Phrases(&["none of"]), listed).map(as_listed(Stance::HasNoneOf)),
            listed.map(as_listed(Stance::Has)),
            preceded(Phrases(&["neither", "neither of"]), listed).map(as_listed(Stance::HasNoneOf)),
            preceded(Phrases(&["no", "not got"]), listed).map(as_listed(Stance::DoesNotHave)),
            preceded(Phrases(&["either"]), listed).verify(|it| it.has_or).map(as_listed(Stance::Has)),
            preceded(Phrases(&["both", "all of"]), listed)
                .verify(|it| !it.has_or)
                .map(as_listed(Stance::Has)),
        ))
        .parse_next(input)
    };
    alt((quantified, preceded(Phrases(&["got"]), quantified))).parse_next(input)
}

/// `lacks Rope`, `cannot have Rope or Hall`, `does not have any of Rope, Hall`.
fn denial(input: &mut Input<'_>) -> Parsed<(Stance, CardList)> {
    let has_not = alt((
        (alt((DOES_NOT, CANNOT)), HAS).void(),
        Phrases(&["hasn't got", "haven't got", "must not have"]),
    ));
    let stance = alt((LACKS.value(Stance::Lacks), has_not.value(Stance::DoesNotHave)));
    let stance = delimited(opt(Phrases(&["also", "definitely"])), stance, LEAD_IN).parse_next(input)?;
    let any_of =
        preceded(Phrases(&["any of", "either of", "either"]), cards).verify(|_| stance != Stance::Lacks);
    alt((cards.map(|cards| (stance, cards)), any_of.map(|cards| (Stance::HasNoneOf, cards))))
        .parse_next(input)
}

/// `Ben and Cy lack Rope`, `neither Ben nor Cy has Rope`.
fn lacking_together(input: &mut Input<'_>) -> Parsed<Clause> {
    let (players, (stance, cards)) = alt((
        (players.verify_map(|(players, has_and)| has_and.then_some(players)), denial),
        (neither_player, preceded(HAS, cards).map(|cards| (Stance::DoesNotHave, cards))),
    ))
    .parse_next(input)?;
    let holders = players.into_iter().map(Holder::Player).collect();
    Ok(Clause::Holds(Holding { holders, stance, cards, except: None }))
}

/// `Ben leaves with Rope, Hall`.
fn leaving(input: &mut Input<'_>) -> Parsed<Clause> {
    let hand = opt(cards.verify(|cards| !cards.has_or)).map(Option::unwrap_or_default);
    (subject, LEAVES, LEAD_IN, hand)
        .map(|(player, (), _, cards)| Clause::Leaves(player, cards))
        .parse_next(input)
}

/// `solution is Plum, Rope, Hall`, `it was Plum with the Rope`, `the weapon is not the Rope`.
fn solution(input: &mut Input<'_>) -> Parsed<Clause> {
    let any = input.state.setup.deck().cards();
    let it_is = alt((
        Phrases(&["it's not"]).value((any, false)),
        Phrases(&["it's", "it happened", "the murder happened", "the murder took place"]).value((any, true)),
        (alt((Phrases(&["it"]).value(any), culprit)), alt((is_or_not, Colon.value(true)))),
    ));
    let whole_solution = preceded((THE_SOLUTION, opt(IS), LEAD_IN), named_cards);
    if let Some(cards) = opt(whole_solution).parse_next(input)? {
        return Ok(Clause::Solution(cards, Extent::Whole));
    }
    let (fitting, is) = terminated(it_is, LEAD_IN).parse_next(input)?;
    let alternatives =
        preceded(opt(Phrases(&["either"])), cards).verify(|cards| cards.has_or && cards.is_within(fitting));
    if is {
        let one_of = alternatives.map(|cards| holds(Holder::Envelope, Stance::Has, cards));
        // "The murderer is Plum with the Rope" goes on to other categories.
        let named = named_cards.verify(|cards| cards.has_any_of(fitting));
        alt((one_of, named.map(|cards| Clause::Solution(cards, Extent::Part)))).parse_next(input)
    } else {
        // "It was not Plum, Rope, Hall" denies only the three together.
        let one = card.verify(|&card| fitting.contains(card));
        let denied = alt((alternatives, one.map(|card| CardList::default().with(Some(card)))));
        denied.map(|cards| holds(Holder::Envelope, Stance::DoesNotHave, cards)).parse_next(input)
    }
}

/// `the murderer`, `the room`: the cards that it could be.
fn culprit(input: &mut Input<'_>) -> Parsed<CardSet> {
    let deck = input.state.setup.deck();
    let with = |role| deck.category_with(role).map(|category| category.cards);
    let (suspects, rooms) = (with(Role::Suspect), with(Role::Room));
    let others = deck.cards() - suspects.unwrap_or_default() - rooms.unwrap_or_default();
    let by_role = alt((
        CULPRIT.value(suspects.unwrap_or(others)),
        CRIME_SCENE.value(rooms.unwrap_or(others)),
        MURDER_WEAPON.value(others),
    ));
    preceded(opt(THE), alt((category, by_role))).parse_next(input)
}

fn is_or_not(input: &mut Input<'_>) -> Parsed<bool> {
    alt((IS_NOT.value(false), IS.value(true))).parse_next(input)
}

/// `Plum is in the envelope`, `the Rope is not in Ben's hand`, `Plum did it with the Rope`, `Plum is innocent`.
fn whereabouts(input: &mut Input<'_>) -> Parsed<Clause> {
    // Without such a verb the line is not taken to begin with a card, nor refused for an unknown one.
    let rest = input.input;
    let has_verb = |at| [IS, IS_NOT, DID_IT].iter().any(|verb| verb.length_in(&rest[at..]).is_some());
    empty.verify(|()| (0..rest.len().min(64)).any(has_verb)).parse_next(input)?;

    let list = cards(input)?;
    if opt(DID_IT).parse_next(input)?.is_some() && list.count == 1 {
        let more = opt(named_cards).parse_next(input)?.unwrap_or_default();
        return Ok(Clause::Solution(list.then(more), Extent::Part));
    }
    if opt((IS, INNOCENT)).parse_next(input)?.is_some() {
        return Ok(holds(Holder::Envelope, Stance::Lacks, list));
    }
    let place = alt((
        delimited(Phrases(&["in"]), possessor, Phrases(&["hand"])).map(Holder::Player),
        preceded(Phrases(&["in"]), holder).verify(|holder| holder.player().is_none()),
        preceded(Phrases(&["with", "held by"]), player).map(Holder::Player),
        culprit.verify(|&fitting| list.is_within(fitting)).value(Holder::Envelope),
    ));
    let (is, holder) = (is_or_not, place).parse_next(input)?;
    Ok(holds(holder, if is { Stance::Has } else { Stance::Lacks }, list))
}
