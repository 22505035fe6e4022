//! One event or one claim, as a line of text.

use std::borrow::Cow;

use whodunit_core::{Claim, Entry, Event, Holder, Setup};
use whodunit_messages::message;

use super::citation;
use super::clause::{Clause, Extent, Holding, Predicate};
use super::grammar::{CLAIM, EVENT, Form};
use super::markup::{check_not_foreign_comment, without_emphasis};
use super::refusal::{unreadable, without_pointer};
use super::token::{Token, lines, tokenize};
use super::turns::{Record, Turns, solution};
use super::vocabulary::Vocabulary;
use crate::Problem;
use crate::document::about_claim;
use crate::json::quote;

/// Parses a line that states exactly one event.
pub fn parse_event(line: &str, setup: &Setup) -> Result<Entry, Problem> {
    let mut turns = Turns::new(setup);
    turns.add(1, single_line(line).and_then(|line| clauses(&EVENT, &tokenize(&line), setup)));
    let Record { mut entries, errors, .. } = turns.finish();
    match (errors.into_first(), entries.pop()) {
        (Some(problem), _) => Err(without_pointer(problem)),
        (None, Some((_, entry))) if entries.is_empty() => Ok(entry),
        (None, Some(_)) => Err(unreadable(message!("text-several-events", count = entries.len() + 1))),
        (None, None) => Err(unreadable(message!("text-no-event"))),
    }
}

/// Parses a line that states exactly one claim.
pub fn parse_claim(line: &str, setup: &Setup) -> Result<Claim, Problem> {
    claim(line, &tokenize(&single_line(line)?), setup)
}

/// Like [`parse_claim`], with the numbers of the turns that the line cites.
pub(crate) fn parse_cited_claim(line: &str, setup: &Setup) -> Result<(Claim, Option<Vec<usize>>), Problem> {
    let plain = single_line(line)?;
    let mut tokens = tokenize(&plain);
    let given = citation::take(&mut tokens)?;
    Ok((claim(line, &tokens, setup)?, given))
}

fn claim(line: &str, tokens: &[Token<'_>], setup: &Setup) -> Result<Claim, Problem> {
    let in_envelope = |cards, extent| match solution(setup.deck(), cards, extent) {
        Ok(cards) => Ok(match cards.single() {
            Some(card) if extent == Extent::Part => Claim::Has(Holder::Envelope, card),
            _ => Claim::Solution(cards),
        }),
        Err(problem) => Err(about_claim(problem)),
    };
    let mut clauses = clauses(&CLAIM, tokens, setup).map_err(without_pointer)?;
    if let [Clause::ItIs(said)] = clauses[..] {
        clauses[0] = said.about_envelope();
    }
    match &clauses[..] {
        &[Clause::Solution(cards, extent)] => in_envelope(cards, extent),
        [Clause::Holds(Holding { holders, predicate: Predicate::Has, cards, except: None })]
            if holders[..] == [Holder::Envelope] && !cards.has_or =>
        {
            in_envelope(*cards, Extent::Part)
        }
        [Clause::Holds(holding)] => {
            match holding.events(setup).map_err(|problem| without_pointer(about_claim(problem)))?[..] {
                [Event::Has { holder, card }] => Ok(Claim::Has(holder, card)),
                [Event::Lacks { holder, cards }] => Ok(Claim::Lacks(holder, cards)),
                [Event::HasOneOf { holder, cards }] => Ok(Claim::HasOneOf(holder, cards)),
                [Event::Count { count, .. }] => Ok(Claim::Count(count)),
                ref several => Err(unreadable(message!("text-several-claims", count = several.len()))),
            }
        }
        _ => {
            let hint = message!("text-hint-claim");
            Err(unreadable(message!("text-no-claim", text = quote(line.trim()), hint)))
        }
    }
}

/// A sentence by itself has no header, so it is in English or in the language of the cards.
fn clauses(form: &Form<Vec<Clause>>, tokens: &[Token<'_>], setup: &Setup) -> Result<Vec<Clause>, Problem> {
    form.parse(tokens, setup).or_else(|problem| {
        match Vocabulary::of(setup.deck().edition().unwrap_or_default().language()) {
            Vocabulary::ENGLISH => Err(problem),
            of_cards => of_cards.scope(|| form.parse(tokens, setup)).map_err(|_| problem),
        }
    })
}

/// `text` without its emphasis, if it is one line that counts.
fn single_line(text: &str) -> Result<Cow<'_, str>, Problem> {
    let line = text.trim();
    // A comment on the first of several lines would hide the rest.
    if lines(line).nth(1).is_some() {
        return Err(unreadable(message!("text-several-lines")));
    }
    check_not_foreign_comment(line)?;
    Ok(without_emphasis(line))
}
