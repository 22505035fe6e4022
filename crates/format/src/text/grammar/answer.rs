//! How a suggestion was answered, how an accusation ended, and the notes in brackets.

use whodunit_core::{Card, Player, PlayerSet, Response};
use winnow::Parser;
use winnow::combinator::{alt, delimited, empty, not, opt, peek, preceded, terminated};

use super::list::{COMMAS, LEAD_IN, end_of_clause, neither_player, players};
use super::name::{Input, Marks, Parsed, card, exact_card, player};
use super::piece::Kind::{Close, Colon, Comma, Dash, Open, Stop};
use super::vocabulary::*;
use crate::text::clause::{Clause, Note, Players, Reply};

/// A response, and to whom it was made.
type Said = (Response, Option<Player>);

const PASSED: Said = (Response::Passed, None);
const SHOWED: Said = (Response::Showed(None), None);

pub(super) fn answer(input: &mut Input<'_>) -> Parsed<Clause> {
    let others = alt((nobody, neither, shown_by, was_shown, skipped, verdict));
    alt((reply, terminated(others, end_of_clause))).parse_next(input)
}

/// `Cy shows me the Rope`, `Ben and Cy pass`.
fn reply(input: &mut Input<'_>) -> Parsed<Clause> {
    let ((players, has_and), _, (response, to)) =
        (players, Marks(&[Stop, Comma]), response).parse_next(input)?;
    // "Ben, Cy shows" may mean that Ben passed, and two players cannot show one card.
    let is_clear = players.len() == 1 || response == Response::Passed || has_and && response == SHOWED.0;
    empty.verify(|()| is_clear).parse_next(input)?;
    Ok(Clause::Reply(Reply { players, response, to }))
}

fn response(input: &mut Input<'_>) -> Parsed<Said> {
    let yes_or_no = alt((Phrases(&["yes"]).value(SHOWED), Phrases(&["no"]).value(PASSED)));
    let others = alt((
        could_not.map(|to| (Response::Passed, to)),
        (HAS, NO_CARD).value(PASSED),
        (HAS, SOME_CARD).value(SHOWED),
        preceded(HAS, card).map(|card| (Response::Showed(Some(card)), None)),
        preceded(opt(Colon), yes_or_no),
    ));
    // In "Ben answered Plum" and "Ben helped Plum", Plum may be somebody's pawn.
    let showed = alt((
        preceded(alt((SHOWS, DISPROVES, terminated(ANSWERS, not(card)))), shown),
        preceded(HELPS, shown).verify(|said: &Said| !matches!(said.0, Response::Showed(Some(_)))),
    ));
    alt((PASSES.value(PASSED), showed, terminated(others, end_of_clause))).parse_next(input)
}

fn showing(input: &mut Input<'_>) -> Parsed<()> {
    alt((SHOWS, DISPROVES, ANSWERS, HELPS)).parse_next(input)
}

/// What follows "shows". A card's whole name comes before any other reading of the same words.
fn shown(input: &mut Input<'_>) -> Parsed<Said> {
    let plain = preceded((opt(Phrases(&["a card"])), COMMAS), exact_card);
    let in_words =
        (opt(recipient), opt(alt((SOME_CARD, THE_SUGGESTION))), opt(which_card), opt(to_recipient));
    let whole = alt((
        plain.map(|card| (Response::Showed(Some(card)), None)),
        (COMMAS, FORGOTTEN).value(SHOWED),
        terminated(opt(recipient), NO_CARD).map(|to| (Response::Passed, to.flatten())),
        terminated(in_words, end_of_clause)
            .map(|(to, _, card, also)| (Response::Showed(card), to.or(also).flatten())),
        // A player may share a card's name.
        (card, to_recipient).map(|(card, to)| (Response::Showed(Some(card)), to)),
    ));
    let nothing = (Phrases(&["nothing"]), not(exact_card)).value(PASSED);
    alt((nothing, terminated(whole, end_of_clause), opt(Phrases(&["a card"])).value(SHOWED)))
        .parse_next(input)
}

/// `Rope`, `with the Rope`, `: Rope` or `(Rope)`, but not the player of the next answer.
fn which_card(input: &mut Input<'_>) -> Parsed<Card> {
    let lead = alt((Phrases(&["with", "by showing", "showing"]), Colon, Dash, Open));
    let next_answer = (players, alt((showing, PASSES, CANNOT, DOES_NOT, HAS)));
    preceded((opt(lead), not(note), not(next_answer)), card).parse_next(input)
}

/// Who is shown a card. Nothing stands for a pronoun, which can only mean the asker.
fn recipient(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    alt((player.map(Some), OBJECT_PRONOUN.value(None))).parse_next(input)
}

fn to_recipient(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    preceded(Phrases(&["to"]), recipient).parse_next(input)
}

/// `cannot`, `could not answer`, `did not show anything`, `does not have any`. Gives to whom, if that is said.
fn could_not(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let denial = alt((preceded(CANNOT, after_can), preceded(DOES_NOT, refuting)));
    terminated(denial, opt(Phrases(&["either"]))).parse_next(input)
}

/// "Can" and "cannot" are clear by themselves, so their verb may be left out.
fn after_can(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    opt(alt((refuting, answering))).map(Option::flatten).parse_next(input)
}

/// A verb of refuting, and an object that takes in all the cards. "Show it" and "have it" may mean just one.
fn refuting(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let object = alt((THE_SUGGESTION.value(None), ANY_CARD.value(None), recipient));
    alt((
        delimited(SHOWS, opt(recipient), opt(ANY_CARD)).map(Option::flatten),
        preceded(DISPROVES, opt(object)).map(Option::flatten),
        (HAS, ANY_CARD).value(None),
    ))
    .parse_next(input)
}

fn answering(input: &mut Input<'_>) -> Parsed<Option<Player>> {
    let object = alt((THE_SUGGESTION.value(None), recipient));
    preceded(alt((ANSWERS, HELPS)), opt(object)).map(Option::flatten).parse_next(input)
}

/// `nobody shows`, `no one could disprove it`, `everyone passes`.
fn nobody(input: &mut Input<'_>) -> Parsed<Clause> {
    let verb = preceded((COMMAS, opt(CAN)), alt((refuting, answering)));
    alt((
        Phrases(&["nobody asked"]).value(Clause::NobodyAsked),
        UNANSWERED.value(Clause::NobodyShows),
        delimited(NOBODY, opt(verb), opt(CAN))
            .map(|to| to.flatten().map_or(Clause::NobodyShows, Clause::NobodyShowsTo)),
        (EVERYONE, PASSES).value(Clause::NobodyShows),
    ))
    .parse_next(input)
}

/// `neither Ben nor Cy could disprove it`.
fn neither(input: &mut Input<'_>) -> Parsed<Clause> {
    let (players, to) = (neither_player, alt((preceded(CAN, after_can), refuting))).parse_next(input)?;
    Ok(Clause::Reply(Reply { players, response: Response::Passed, to }))
}

fn shows(player: Player, card: Option<Card>, to: Option<Player>) -> Clause {
    Clause::Reply(Reply { players: Players::from_elem(player, 1), response: Response::Showed(card), to })
}

/// `I was shown the Rope by Cy`.
fn was_shown(input: &mut Input<'_>) -> Parsed<Clause> {
    let to = terminated(player, WAS_SHOWN).parse_next(input)?;
    let card = alt((card.map(Some), SOME_CARD.value(None))).parse_next(input)?;
    preceded(Phrases(&["by"]), player).map(|player| shows(player, card, Some(to))).parse_next(input)
}

/// `disproved by Cy with the Rope`.
fn shown_by(input: &mut Input<'_>) -> Parsed<Clause> {
    let one = (player, opt(which_card)).map(|(player, card)| shows(player, card, None));
    let lead = (opt(THE_SUGGESTION), opt(IS), SHOWN_BY, LEAD_IN);
    preceded(lead, alt((one, NOBODY.value(Clause::NobodyShows)))).parse_next(input)
}

/// `Ben was skipped`.
fn skipped(input: &mut Input<'_>) -> Parsed<Clause> {
    terminated(player_set, WAS_SKIPPED).map(|players| Clause::Note(Note::Skipped(players))).parse_next(input)
}

/// `wrong`, `she was right`, `Ben wins`.
fn verdict(input: &mut Input<'_>) -> Parsed<Clause> {
    let outcome = |input: &mut Input<'_>| preceded(opt(IS), right_or_wrong).parse_next(input);
    let who = alt((player.map(Some), SUBJECT_PRONOUN.value(None), THE_SUGGESTION.value(None)));
    let verdict = alt((outcome.map(|correct| (None, correct)), (who, outcome)));
    verdict.map(|(who, correct)| Clause::Verdict(who, correct)).parse_next(input)
}

pub(super) fn right_or_wrong(input: &mut Input<'_>) -> Parsed<bool> {
    alt((RIGHT.value(true), WRONG.value(false))).parse_next(input)
}

/// A note, from within its brackets.
pub(super) fn note(input: &mut Input<'_>) -> Parsed<Clause> {
    let listed = |input: &mut Input<'_>| {
        let list = alt((player_set, opt(NOBODY).value(PlayerSet::EMPTY)));
        preceded(LEAD_IN, list).parse_next(input)
    };
    let note = alt((
        Phrases(&["ignored"]).value(Note::Ignored),
        Phrases(&["nobody else asked"]).value(Note::NobodyElseAsked),
        preceded(Phrases(&["skipped"]), listed).map(Note::Skipped),
        preceded(Phrases(&["seen by"]), listed).map(Note::SeenBy),
    ));
    terminated(note, (COMMAS, peek(Close))).map(Clause::Note).parse_next(input)
}

fn player_set(input: &mut Input<'_>) -> Parsed<PlayerSet> {
    players.map(|(players, _)| players.into_iter().collect()).parse_next(input)
}
