//! One event or one claim, as a line of text.

use whodunit_core::{Claim, Entry, Event, Holder, Setup};

use super::clause::{Clause, Extent, Holding, Stance};
use super::grammar::{CLAIM, EVENT, Form};
use super::refusal::{HOW_TO_CLAIM, check_not_struck_out, in_words_of_text, unreadable};
use super::token::{tokenize, without_emphasis};
use super::turns::{Turns, solution};
use crate::json::quote;
use crate::{Code, Problem};

pub fn read_event(line: &str, setup: &Setup) -> Result<Entry, Problem> {
    let mut turns = Turns::new(setup);
    turns.add(1, clauses(line, &EVENT, setup));
    let (mut entries, faults) = turns.finish();
    match (faults.into_first(), entries.pop()) {
        (Some(problem), _) => Err(in_words_of_text(problem)),
        (None, Some((_, entry))) if entries.is_empty() => Ok(entry),
        (None, Some(_)) => {
            Err(unreadable(format!("This is {} events: give one at a time.", entries.len() + 1)))
        }
        (None, None) => Err(unreadable("This is no event.")),
    }
}

pub fn read_claim(line: &str, setup: &Setup) -> Result<Claim, Problem> {
    let deck = setup.deck();
    let in_envelope = |cards, extent| match solution(deck, cards, extent) {
        Ok(cards) => Ok(match cards.single() {
            Some(card) if extent == Extent::Part => Claim::Has(Holder::Envelope, card),
            _ => Claim::Solution(cards),
        }),
        Err(problem) if problem.is(Code::InvalidEvent) => {
            Err(Problem::new(Code::InvalidClaim, problem.detail))
        }
        Err(problem) => Err(problem),
    };
    match &clauses(line, &CLAIM, setup).map_err(in_words_of_text)?[..] {
        &[Clause::Solution(cards, extent)] => in_envelope(cards, extent),
        [Clause::Holds(Holding { holders, stance: Stance::Has, cards, except: None })]
            if holders[..] == [Holder::Envelope] && !cards.has_or =>
        {
            in_envelope(*cards, Extent::Part)
        }
        [Clause::Holds(holding)] => match holding.events(deck)?[..] {
            [Event::Has { holder, card }] => Ok(Claim::Has(holder, card)),
            [Event::Lacks { holder, cards }] => Ok(Claim::Lacks(holder, cards)),
            [Event::HasOneOf { holder, cards }] => Ok(Claim::HasOneOf(holder, cards)),
            ref several => Err(unreadable(format!("This is {} claims: give one at a time.", several.len()))),
        },
        _ => Err(unreadable(format!("\"{}\" is not a claim. {HOW_TO_CLAIM}", quote(line.trim())))),
    }
}

fn clauses(text: &str, form: &Form<Vec<Clause>>, setup: &Setup) -> Result<Vec<Clause>, Problem> {
    let line = text.trim();
    // A comment on the first of several lines would hide the rest.
    if line.contains(['\n', '\r']) {
        return Err(unreadable("Give one line of text, not several."));
    }
    check_not_struck_out(line)?;
    form.read(&tokenize(&without_emphasis(line)), setup)
}
