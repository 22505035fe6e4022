//! Bringing other languages' sentences into the order that the grammar knows: a subject, a verb, and its objects.

use whodunit_core::Setup;

use super::lexeme::{Kind, Lexeme, word_at};
use super::name::{MAX_ABBREVIATION_BYTES, player};
use super::parser::{Context, position};
use crate::text::vocabulary::*;

/// The most lexemes between the two parts of a verb.
const MAX_GAP: usize = 64;

/// Puts "I" before each verb that implies it, so that Spanish "tengo la cuerda" has a subject.
pub(super) fn with_subjects(lexemes: Vec<Lexeme<'_>>) -> Vec<Lexeme<'_>> {
    if FIRST_PERSON.all().is_empty() {
        return lexemes;
    }
    let (mut complete, mut rest): (Vec<Lexeme<'_>>, _) = (Vec::new(), &lexemes[..]);
    while !rest.is_empty() {
        let verb = FIRST_PERSON
            .length_in(rest)
            .or_else(|| FIRST_PERSON_AT_START.length_in(rest).filter(|_| complete.is_empty()));
        if verb.is_some() && complete.last().is_none_or(|last| !MYSELF.has(last.text)) {
            complete.push(Lexeme { kind: Kind::Word, text: MYSELF.usual() });
        }
        let (taken, after) = rest.split_at(verb.unwrap_or(1));
        complete.extend(taken);
        rest = after;
    }
    complete
}

/// The line in the grammar's order, if that differs.
pub(super) fn rearranged<'a>(lexemes: &[Lexeme<'a>], setup: &Setup) -> Option<Vec<Lexeme<'a>>> {
    let inverted = with_subjects_first(lexemes, setup);
    with_verbs_joined(inverted.as_deref().unwrap_or(lexemes)).or(inverted)
}

/// German "dann zeigt mir Ben" becomes "dann Ben zeigt mir". Without "dann", such a clause is a question or a condition.
fn with_subjects_first<'a>(lexemes: &[Lexeme<'a>], setup: &Setup) -> Option<Vec<Lexeme<'a>>> {
    let mut inverted: Option<Vec<_>> = None;
    for verb in 1..lexemes.len() {
        if BEFORE_VERB.length_in(&lexemes[verb - 1..verb]).is_none() || !is_verb(&lexemes[verb..=verb]) {
            continue;
        }
        let subject = verb + 1 + TO_ME.length_in(&lexemes[verb + 1..]).unwrap_or(0);
        let context = Context::new(setup, &lexemes[subject..]);
        let mut input = context.input();
        if player(&mut input).is_ok() {
            let length = position(&input);
            inverted.get_or_insert_with(|| lexemes.to_vec())[verb..subject + length].rotate_right(length);
        }
    }
    inverted
}

/// Whether `word` is a verb, or the first part of one.
fn is_verb(word: &[Lexeme<'_>]) -> bool {
    VERBS.iter().chain(&[CAN, MOVES]).any(|verb| verb.length_in(word).is_some())
        || Vocabulary::current().split_verbs().iter().any(|verb| verb.head_length(word_at(word)).is_some())
}

/// The line with the last part of each verb moved up to its first, if it has such a verb. Dutch "laat het touw zien"
/// becomes "laat zien het touw". No word is dropped, so a denial between the two parts still has to be parsed.
fn with_verbs_joined<'a>(lexemes: &[Lexeme<'a>]) -> Option<Vec<Lexeme<'a>>> {
    let mut joined: Option<Vec<_>> = None;
    let mut start = 0;
    while start < lexemes.len() {
        match split_verb(&lexemes[start..]) {
            Some([head, tail_start, tail]) => {
                let end = start + tail_start + tail;
                joined.get_or_insert_with(|| lexemes.to_vec())[start + head..end].rotate_right(tail);
                start = end;
            }
            None => start += 1,
        }
    }
    joined
}

/// For a verb that begins `lexemes`: the length of its first part, and the start and the length of its last.
fn split_verb(lexemes: &[Lexeme<'_>]) -> Option<[usize; 3]> {
    let verbs = Vocabulary::current().split_verbs();
    let begun: Vec<_> =
        verbs.iter().filter_map(|verb| Some((verb, verb.head_length(word_at(lexemes))?))).collect();
    let gap_start = begun.iter().map(|&(_, head)| head).max()?;
    for at in gap_start..lexemes.len().min(MAX_GAP) {
        let rest = word_at(&lexemes[at..]);
        let ended = begun.iter().filter_map(|(verb, head)| Some([*head, at, verb.tail_length(&rest)?])).max();
        let ends_clause = match lexemes[at].kind {
            Kind::Stop => lexemes[at - 1].text.len() > MAX_ABBREVIATION_BYTES,
            Kind::Colon => true,
            _ => verbs.iter().any(|verb| verb.head_length(&rest).is_some()),
        };
        if ended.is_some() || ends_clause {
            return ended;
        }
    }
    None
}
