//! A line: clauses, and the punctuation between them.

use whodunit_core::{Asking, Response, limits};
use whodunit_messages::message;
use winnow::Parser;
use winnow::combinator::{alt, cond, delimited, eof, opt, peek, preceded, terminated};

use super::answer::{answer, bare_answer};
use super::fact::fact;
use super::lexeme::Kind::{Close, Colon, Comma, Dash, Open, Stop};
use super::name::{player, possessor};
use super::note::note;
use super::parser::{COMMAS, Input, Marks, Parsed, number, reject, require};
use super::question::turn;
use crate::text::clause::{CardList, Clause, Reply, showable};
use crate::text::refusal::unreadable;
use crate::text::vocabulary::{PASSES, THEN, TURN};
use crate::text::write::{card_name, player_name};
use crate::{Code, Problem};

/// The clauses of a line of a log. It may be numbered, or be no more than a heading such as `Round 2`.
pub(super) fn line(input: &mut Input<'_>) -> Parsed<Vec<Clause>> {
    let body = |input: &mut Input<'_>| {
        let lone_pass = terminated(player, (PASSES, eof)).map(|player| vec![Clause::LonePass(player)]);
        alt((lone_pass, clauses)).parse_next(input)
    };
    let numbered = preceded((opt(TURN), number, Marks(&[Colon, Stop])), body);
    alt(((TURN, number, Marks(&[Colon]), eof).value(Vec::new()), numbered, body)).parse_next(input)
}

/// The answer in a cell of a sheet. There, "none" is not about a player in another cell. But where anyone may
/// be asked, it may be about the one who was.
pub(super) fn answer_cell(input: &mut Input<'_>) -> Parsed<Vec<Clause>> {
    let mut clauses = clauses(input)?;
    if let [first @ Clause::NothingShown, ..] = &mut clauses[..]
        && input.state.setup.asking() == Asking::InOrder
    {
        *first = Clause::NobodyShows;
    }
    Ok(clauses)
}

fn clauses(input: &mut Input<'_>) -> Parsed<Vec<Clause>> {
    let mut clauses = Vec::with_capacity(2);
    while clauses.len() <= limits::EVENTS {
        let clause = next_clause(input, clauses.last())?;
        // After an answer, a closing colon is a blank that was not filled in.
        let may_go_on = matches!(clause, Clause::Suggests(..) | Clause::Accuses(..) | Clause::Move);
        clauses.push(clause);
        if opt((Marks(&[Comma, Close]), cond(may_go_on, opt(Colon)), COMMAS, eof))
            .parse_next(input)?
            .is_some()
        {
            return Ok(clauses);
        }
    }
    reject(input, || Problem::new(Code::TooLarge, message!("text-too-many-clauses", limit = limits::EVENTS)))
}

fn next_clause(input: &mut Input<'_>, previous: Option<&Clause>) -> Parsed<Clause> {
    if let Some(&Clause::Suggests(_, cards)) = previous
        && let Some(answer) = opt(bare_answer).parse_next(input)?
    {
        return check_not_card(input, answer, cards);
    }
    let begins_sentence = opt((Marks(&[Close]), Stop)).parse_next(input)?.is_some() || previous.is_none();
    let is_subordinate = if begins_sentence {
        // A sentence in brackets may be no more than a thought, so none begins with one.
        (COMMAS, opt(Dash), COMMAS).value(false).parse_next(input)?
    } else {
        separator(input)?
    };
    let clause = |input: &mut Input<'_>| {
        let fact = |input: &mut Input<'_>| require(begins_sentence).and_then(|()| fact(input));
        let heading = (possessor, TURN, peek(alt((eof.void(), Colon, Stop)))).value(Clause::Move);
        alt((note, turn, fact, answer, heading)).parse_next(input)
    };
    let clause = alt((clause, preceded((THEN, COMMAS), clause))).parse_next(input)?;
    // "Ben has Rope -> Cy has Hall" may be a condition, and "Ben has Rope | Cy has Hall" a choice.
    require(!(is_subordinate && previous.is_some_and(Clause::places_card) && clause.places_card()))?;
    Ok(clause)
}

/// The punctuation between two clauses of a sentence. Returns whether it is more than commas.
fn separator(input: &mut Input<'_>) -> Parsed<bool> {
    let mark = |kind| opt(terminated(kind, COMMAS)).map(|found| found.is_some());
    delimited(Marks(&[Comma, Close]), (mark(Colon), mark(Dash), mark(Open)), COMMAS)
        .map(|(colon, dash, bracket)| colon || dash || bracket)
        .parse_next(input)
}

/// Refuses a lone name after a suggestion if it is a player's, and also that of a card which could have been shown.
fn check_not_card(input: &Input<'_>, answer: Clause, suggested: CardList) -> Parsed<Clause> {
    let (setup, deck) = (input.state.setup, input.state.setup.deck());
    if let Clause::Reply(Reply { players, response: Response::Showed(None), .. }) = &answer
        && let Some(card) = deck.named(setup.name_of(players[0]))
        && showable(setup, suggested.set()).contains(card)
    {
        let (player, card) = (player_name(setup, players[0]), card_name(deck, card));
        return reject(input, || unreadable(message!("text-answer-is-card-or-player", player, card)));
    }
    Ok(answer)
}
