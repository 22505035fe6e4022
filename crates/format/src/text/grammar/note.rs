//! What may be added to an event: the notes in brackets, and remarks on who saw a card.

use whodunit_core::PlayerSet;
use winnow::Parser;
use winnow::combinator::{alt, eof, not, opt, peek, preceded, terminated};

use super::lexeme::Kind::{Close, Comma, Open, Stop};
use super::list::players;
use super::name::player;
use super::parser::{COMMAS, Input, LEAD_IN, Parsed};
use crate::text::clause::{Clause, Note};
use crate::text::vocabulary::*;

pub(super) fn note(input: &mut Input<'_>) -> Parsed<Clause> {
    alt((bracketed, remark)).map(Clause::Note).parse_next(input)
}

/// A note, from within its brackets.
fn bracketed(input: &mut Input<'_>) -> Parsed<Note> {
    let listed = |input: &mut Input<'_>| {
        preceded(LEAD_IN, alt((player_set, opt(NOBODY).value(PlayerSet::EMPTY)))).parse_next(input)
    };
    let note = alt((
        IGNORED.value(Note::Ignored),
        NOBODY_ELSE_ASKED.value(Note::NobodyElseAsked),
        preceded(SKIPPED, listed).map(Note::Skipped),
        preceded((ASKED_BY, LEAD_IN), player).map(Note::AskedBy),
        preceded(SEEN_BY, listed).map(Note::SeenBy),
    ));
    terminated(note, (COMMAS, peek(Close))).parse_next(input)
}

/// `I didn't see which`, `reveals it to everyone`.
fn remark(input: &mut Input<'_>) -> Parsed<Note> {
    let remark = alt((
        // A player may be called "Unknown".
        (not(player), UNSEEN).value(Note::Unseen),
        (DID_NOT_SEE, opt(WHICH)).value(Note::Unseen),
        (opt(SUBJECT_PRONOUN), SHOWS, IT, TO, alt((AUDIENCE, EVERYONE))).value(Note::Public),
    ));
    terminated(remark, peek(alt((eof.void(), Comma, Stop, Open, Close)))).parse_next(input)
}

pub(super) fn player_set(input: &mut Input<'_>) -> Parsed<PlayerSet> {
    players.map(|(players, _)| players.into_iter().collect()).parse_next(input)
}
