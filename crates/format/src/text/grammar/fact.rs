//! Who has which cards. These sentences are events in a log, and claims elsewhere.

use whodunit_core::{CardSet, Holder, Role};
use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, terminated};

use super::count::quantity;
use super::lexeme::Kind::{Colon, Comma, Open, Stop};
use super::list::{cards, cards_or_groups, neither_player, players, selection, subject};
use super::name::{card, category, holder, player, possessor};
use super::parser::{COMMAS, Input, LEAD_IN, Marks, Parsed, look_ahead, require};
use super::question::named_cards;
use crate::text::clause::{CardList, Clause, Extent, Holding, Identification, Predicate};
use crate::text::vocabulary::*;

/// How far into a sentence its verb is looked for.
const MAX_SUBJECT_LEXEMES: usize = 64;

pub(super) fn fact(input: &mut Input<'_>) -> Parsed<Clause> {
    alt((
        sentence(holding),
        sentence(leaving),
        sentence(lacking_together),
        sentence(solution),
        sentence(identification),
        sentence(whereabouts),
        sentence(card_first),
    ))
    .parse_next(input)
}

/// A fact is a sentence of its own: in "Ben has Rope, Plum and Hall are in the envelope", whose is Plum?
fn sentence<'a, T>(mut rule: fn(&mut Input<'a>) -> Parsed<T>) -> impl FnMut(&mut Input<'a>) -> Parsed<T> {
    move |input| terminated(rule.by_ref(), end_of_fact).parse_next(input)
}

fn end_of_fact(input: &mut Input<'_>) -> Parsed<()> {
    peek(preceded(COMMAS, alt((eof.void(), Stop, Open)))).parse_next(input)
}

/// `Ben has the Rope`, `the envelope does not have Plum or Hall`.
fn holding(input: &mut Input<'_>) -> Parsed<Clause> {
    let holder = terminated(holder, Marks(&[Stop, Comma])).parse_next(input)?;
    let (predicate, cards) =
        alt((denial, preceded(HAS, after_has), preceded((SURELY, HAS), after_has))).parse_next(input)?;
    let except = opt(preceded((COMMAS, BUT_NOT), self::cards)).parse_next(input)?;
    Ok(Clause::Holds(Holding { except, ..Holding::new([holder], predicate, cards) }))
}

/// A card may be called "No Man's Land" or "Two of Hearts", so cards are tried before words such as "no".
fn after_has(input: &mut Input<'_>) -> Parsed<(Predicate, CardList)> {
    let with = |predicate| move |cards| (predicate, cards);
    let quantified = |input: &mut Input<'_>| {
        alt((
            preceded(ONE_OF, listed(selection)).map(with(Predicate::HasOneOf)),
            preceded(NONE_OF, listed(selection)).map(with(Predicate::HasNoneOf)),
            listed(cards).map(with(Predicate::Has)),
            preceded(NEITHER_OF, listed(cards_or_groups)).map(with(Predicate::HasNoneOf)),
            preceded(NOT_GOT, listed(cards_or_groups)).map(with(Predicate::HasNo)),
            preceded(EITHER, listed(cards)).verify(|it| it.has_or).map(with(Predicate::Has)),
            preceded(ALL_OF, listed(cards)).verify(|it| !it.has_or).map(with(Predicate::Has)),
            (quantity, counted),
        ))
        .parse_next(input)
    };
    alt((quantified, preceded(GOT, quantified))).parse_next(input)
}

/// A `list` that goes on to the end of the fact.
fn listed<'a>(
    list: fn(&mut Input<'a>) -> Parsed<CardList>,
) -> impl FnMut(&mut Input<'a>) -> Parsed<CardList> {
    move |input| {
        delimited(LEAD_IN, list, peek(alt((end_of_fact, (COMMAS, BUT_NOT).void())))).parse_next(input)
    }
}

/// What follows a number: `of Plum, Rope`, or `red diamonds`.
fn counted(input: &mut Input<'_>) -> Parsed<CardList> {
    let groups = listed(cards_or_groups).verify(|list: &CardList| list.count == 1 && list.has_group());
    alt((preceded((opt(CARDS), OF), listed(selection)), groups)).parse_next(input)
}

/// `lacks Rope`, `cannot have Rope or Hall`, `does not have any of Rope, Hall`.
fn denial(input: &mut Input<'_>) -> Parsed<(Predicate, CardList)> {
    // After a list, German "nicht" may deny only the last card.
    if let Some(card) =
        opt(delimited(require_phrases(NOT_AT_END), preceded(HAS, card), NOT_AT_END)).parse_next(input)?
    {
        return Ok((Predicate::DoesNotHave, CardList::default().with(Some(card))));
    }
    let has_not = alt((HAS_NOT, (alt((DOES_NOT, CANNOT)), HAS).void()));
    let verb = alt((LACKS.value(Predicate::Lacks), has_not.value(Predicate::DoesNotHave)));
    let predicate = delimited(opt(SURELY_BEFORE_DENIAL), verb, LEAD_IN).parse_next(input)?;
    let any_group = preceded(ANY, cards_or_groups).verify(|list: &CardList| list.has_group());
    let any_of = alt((preceded(ANY_OF, selection), any_group)).verify(|_| predicate != Predicate::Lacks);
    alt((cards_or_groups.map(|cards| (predicate, cards)), any_of.map(|cards| (Predicate::HasNoneOf, cards))))
        .parse_next(input)
}

/// Fails in a language that has none of `phrases`, so that a rule for other languages costs it nothing.
fn require_phrases(phrases: Phrases) -> impl FnMut(&mut Input<'_>) -> Parsed<()> {
    move |_| require(!phrases.all().is_empty())
}

/// German `das Seil hat Ben`, or `das Seil hat Ben nicht`.
fn card_first(input: &mut Input<'_>) -> Parsed<Clause> {
    // Without such a verb the line is not refused for an unknown card.
    let rest = input.input;
    require((1..rest.len().min(MAX_SUBJECT_LEXEMES)).any(|at| HAD_BY.length_in(&rest[at..]).is_some()))?;
    let (card, player, denied) =
        (preceded(not(player), card), preceded(HAD_BY, player), opt(NOT_AT_END)).parse_next(input)?;
    let predicate = if denied.is_some() { Predicate::DoesNotHave } else { Predicate::Has };
    Ok(Clause::Holds(Holding::new([player.into()], predicate, CardList::default().with(Some(card)))))
}

/// `Ben and Cy lack Rope`, `neither Ben nor Cy has Rope`, `nobody has the Rope`.
fn lacking_together(input: &mut Input<'_>) -> Parsed<Clause> {
    let setup = input.state.setup;
    let denied = |input: &mut Input<'_>| cards.map(|cards| (Predicate::DoesNotHave, cards)).parse_next(input);
    let (players, (predicate, cards)) = alt((
        (players.verify_map(|(players, has_and)| has_and.then_some(players)), denial),
        (neither_player, preceded(HAS, denied)),
        (NO_PLAYER.map(|()| setup.players().collect()), preceded(HAS_NOW, denied)),
    ))
    .parse_next(input)?;
    Ok(Clause::Holds(Holding::new(players.into_iter().map(Holder::Player), predicate, cards)))
}

/// `Ben leaves with Rope, Hall`. A player without cards just `leaves`.
fn leaving(input: &mut Input<'_>) -> Parsed<Clause> {
    let verb = alt((LEAVES_WITH, (LEAVES, alt((Colon, Comma))).void()));
    let hand = preceded((verb, LEAD_IN), cards.verify(|cards| !cards.has_or));
    (subject, alt((hand, LEAVES.default_value())))
        .map(|(player, cards)| Clause::Leaves(player, cards))
        .parse_next(input)
}

/// `solution is Plum, Rope, Hall`.
fn solution(input: &mut Input<'_>) -> Parsed<Clause> {
    preceded((THE_SOLUTION, opt(IS), LEAD_IN), named_cards)
        .map(|cards| Clause::Solution(cards, Extent::Whole))
        .parse_next(input)
}

/// `the murderer is Plum`, `it was Plum with the Rope`, `the weapon is not the Rope`.
fn identification(input: &mut Input<'_>) -> Parsed<Clause> {
    let deck = input.state.setup.deck();
    let any = deck.cards();
    // Only these subjects must mean the envelope. "It" and "the weapon" may refer to an earlier sentence.
    let explicit = alt((IT_HAPPENED.value((any, true)), (culprit, is_or_not)));
    let vague = alt((
        IT_IS_NOT.value((any, false)),
        IT_IS.value((any, true)),
        // Without an article, "Weapon is Rope" is a label, as in a hand that is listed by category.
        (alt((IT.value(any), preceded(THE, category))), is_or_not),
    ));
    let subject = alt((explicit.map(|it| (it, true)), vague.map(|it| (it, false))));
    let ((fitting, is_affirmed), is_explicit) = terminated(subject, LEAD_IN).parse_next(input)?;

    let alternatives = preceded(opt(EITHER), cards).verify(|cards| cards.has_or && cards.is_within(fitting));
    let cards = if is_affirmed {
        // "The murderer is Plum with the Rope" goes on to other categories.
        alt((alternatives, named_cards.verify(|cards| cards.has_any_of(fitting)))).parse_next(input)?
    } else {
        // "It was not Plum, Rope, Hall" denies only the three together.
        let one = card.verify(|&card| fitting.contains(card));
        alt((alternatives, one.map(|card| CardList::default().with(Some(card))))).parse_next(input)?
    };
    let is_whole_solution = !cards.has_or && cards.count >= deck.hidden().max(2);
    let said = Identification { cards, is_affirmed };
    Ok(if is_explicit || is_whole_solution { said.about_envelope() } else { Clause::ItIs(said) })
}

/// `the murderer`, `the crime scene`: the cards that it could be.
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
    preceded(opt(THE), by_role).parse_next(input)
}

fn is_or_not(input: &mut Input<'_>) -> Parsed<bool> {
    alt((IS_NOT.value(false), IS.value(true))).parse_next(input)
}

/// `Plum is in the envelope`, `the Rope is not in Ben's hand`, `Plum did it with the Rope`, `Plum is innocent`.
fn whereabouts(input: &mut Input<'_>) -> Parsed<Clause> {
    // Without such a verb the line is not taken to begin with a card, nor refused for an unknown one.
    let rest = input.input;
    let is_verb = |at| [IS, IS_NOT, DID_IT].iter().any(|verb| verb.length_in(&rest[at..]).is_some());
    require((0..rest.len().min(MAX_SUBJECT_LEXEMES)).any(is_verb))?;

    let is_player = look_ahead(input, player).is_some();
    let list = cards(input)?;
    // German "Bloom war es nicht" says no more than "it was not Bloom", unless Bloom is a player too.
    let was_it = delimited((require_phrases(NOT_AT_END), IS, IT), opt(NOT_AT_END), end_of_fact);
    if let Some(denial) = opt(was_it).parse_next(input)? {
        require(list.count == 1 && !is_player)?;
        return Ok(Clause::ItIs(Identification { cards: list, is_affirmed: denial.is_none() }));
    }
    if opt(DID_IT).parse_next(input)?.is_some() {
        require(list.count == 1)?;
        let more = opt(named_cards).parse_next(input)?.unwrap_or_default();
        return Ok(Clause::Solution(list.then(more), Extent::Part));
    }
    if opt((IS, INNOCENT)).parse_next(input)?.is_some() {
        return Ok(Clause::Holds(Holding::new([Holder::Envelope], Predicate::Lacks, list)));
    }
    let role = alt((culprit, preceded(opt(THE), category)));
    let place = alt((
        delimited(IN, possessor, HAND).map(Holder::Player),
        preceded(IN, holder).verify(|holder| holder.player().is_none()),
        preceded(HELD_BY, player).map(Holder::Player),
        role.verify(|&fitting| list.is_within(fitting)).value(Holder::Envelope),
    ));
    let (is, holder) = (is_or_not, place).parse_next(input)?;
    Ok(Clause::Holds(Holding::new([holder], if is { Predicate::Has } else { Predicate::Lacks }, list)))
}
