//! Events and claims, each a line of text.

use whodunit_core::nearest;

use super::refusal::unreadable;
use super::token::{Span, Token, tokenize};
use crate::document::is_nobody;
use crate::json::quote;
use crate::{ClaimDocument, ClaimKind, EventDocument, EventKind, Label, Problem, ResponseDocument};

/// What follows the subject of an event. A phrase stands before the shorter ones that begin it.
pub(super) const VERBS: &[(&str, EventKind)] = &[
    ("suggests", EventKind::Suggestion),
    ("suggested", EventKind::Suggestion),
    ("accuses", EventKind::Accusation),
    ("accused", EventKind::Accusation),
    ("has one of", EventKind::HasOneOf),
    ("has at least one of", EventKind::HasOneOf),
    ("has none of", EventKind::Lacks),
    ("has", EventKind::Has),
    ("lacks", EventKind::Lacks),
    ("does not have", EventKind::Lacks),
    ("doesn't have", EventKind::Lacks),
    ("doesn’t have", EventKind::Lacks),
    ("leaves with", EventKind::Leaves),
    ("leaves", EventKind::Leaves),
];

/// What follows a player in an answer, and whether it means that they showed a card.
pub(super) const REPLIES: &[(&str, bool)] = &[
    ("shows a card", true),
    ("shows nothing", false),
    ("shows", true),
    ("showed a card", true),
    ("showed nothing", false),
    ("showed", true),
    ("passes", false),
    ("passed", false),
];

/// The answer of a suggestion whose list of responses is empty.
pub(super) const NOBODY_ASKED: &str = "nobody asked";
/// The note that makes a lone "Cy shows" say nothing of the players before Cy.
pub(super) const NOBODY_ELSE_ASKED: &str = "nobody else asked";

/// Whether the line has an event's verb before any colon.
pub(super) fn is_event(line: Span<'_>) -> bool {
    line.split_once(&Token::Colon).map_or(line, |(start, _)| start).find(VERBS).is_some()
}

pub(crate) fn read_event(line: &str) -> Result<EventDocument, Problem> {
    parse_event(Span::new(&tokenize(single_line(line)?)))
}

pub(crate) fn read_claim(line: &str) -> Result<ClaimDocument, Problem> {
    let tokens = tokenize(single_line(line)?);
    let line = Span::new(&tokens);
    let not_a_claim = || {
        unreadable(format!(
            "\"{}\" is not a claim. Write one like \"Ben has Rope\", \"Ben lacks Rope, Hall\", \
             \"Ben has one of Rope, Hall\" or \"solution is Plum, Rope, Hall\".",
            quote(&line.text())
        ))
    };
    if !is_event(line) {
        let openings = ["solution is", "the solution is", "solution"];
        let cards = openings.iter().find_map(|opening| line.after(opening)).ok_or_else(not_a_claim)?;
        let cards = Some(cards.skip_colon().names("a card")?);
        return Ok(ClaimDocument { cards, ..ClaimDocument::new(ClaimKind::Solution) });
    }
    let event = parse_event(line)?;
    match ClaimKind::find(event.kind.as_str()) {
        Some(kind) if !event.ignored && event.seen_by.is_none() => {
            Ok(ClaimDocument { kind, player: event.player, card: event.card, cards: event.cards })
        }
        _ => Err(not_a_claim()),
    }
}

/// Refuses several lines, of which a comment on the first would hide the rest.
fn single_line(text: &str) -> Result<&str, Problem> {
    let line = text.trim();
    if line.contains(['\n', '\r']) {
        Err(unreadable("Give one line of text, not several."))
    } else {
        Ok(line)
    }
}

pub(super) fn parse_event(line: Span<'_>) -> Result<EventDocument, Problem> {
    let (subject, kind, rest) = line.find(VERBS).ok_or_else(|| no_verb(line))?;
    let subject = Some(without_bare_number(subject).name("a player")?);
    let (rest, notes) =
        rest.split_at(rest.tokens().iter().take_while(|token| **token != Token::Open).count());
    let mut event = EventDocument::new(kind);
    let rest = rest.skip_colon();
    match kind {
        EventKind::Suggestion | EventKind::Accusation => {
            let (cards, outcome) = rest.split_once(&Token::Colon).ok_or_else(|| no_outcome(kind))?;
            (event.by, event.cards) = (subject, Some(cards.names("a card")?));
            if kind == EventKind::Suggestion {
                event.responses = Some(parse_responses(outcome)?);
            } else {
                event.correct = Some(parse_verdict(outcome)?);
            }
        }
        EventKind::Has if rest.items().count() > 1 => {
            return Err(unreadable("\"has\" takes one card: write a line for each, or use \"has one of\"."));
        }
        EventKind::Has => (event.player, event.card) = (subject, Some(rest.name("a card")?)),
        EventKind::Lacks | EventKind::HasOneOf | EventKind::Leaves => {
            (event.player, event.cards) = (subject, Some(rest.names("a card")?));
        }
    }
    let others_passed = !parse_notes(notes, &mut event)?;
    // A lone "Cy shows" is the usual turn, in which everyone before Cy passed.
    let is_usual = |responses: &mut Vec<ResponseDocument>| matches!(&responses[..], [only] if only.showed == Some(true) && (others_passed || is_nobody(&only.player)));
    if let Some(ResponseDocument { player, card, .. }) =
        event.responses.take_if(is_usual).and_then(|mut all| all.pop())
    {
        (event.refuted_by, event.shown) = (Some(player), card);
    }
    Ok(event)
}

/// Drops the 3 of "3 Ana suggests", but not that of "3 suggests".
fn without_bare_number(subject: Span<'_>) -> Span<'_> {
    match subject.tokens() {
        [Token::Word(first), _, ..] if first.bytes().all(|byte| byte.is_ascii_digit()) => {
            subject.split_at(1).1
        }
        _ => subject,
    }
}

fn parse_responses(answer: Span<'_>) -> Result<Vec<ResponseDocument>, Problem> {
    let mut responses = Vec::new();
    if answer.is_one_of(&[NOBODY_ASKED]) {
        return Ok(responses);
    }
    let (mut player, mut showed, mut rest) =
        answer.find(REPLIES).ok_or_else(|| no_outcome(EventKind::Suggestion))?;
    loop {
        // Between two replies stand the card of the first, if any, and the player of the second.
        let next = rest.find(REPLIES);
        let (card, next_player) = match next {
            Some((between, ..)) => between
                .split_at(between.tokens().iter().rposition(|token| *token == Token::Comma).unwrap_or(0)),
            None => (rest, rest),
        };
        let card: Option<Label> = if card.is_empty() { None } else { Some(card.name("the shown card")?) };
        let card = card.filter(|card| *card != crate::document::FORGOTTEN);
        responses.push(ResponseDocument { player: player.name("a player")?, showed: Some(showed), card });
        let Some((_, next_showed, next_rest)) = next else { return Ok(responses) };
        (player, showed, rest) = (next_player, next_showed, next_rest);
    }
}

fn parse_verdict(outcome: Span<'_>) -> Result<bool, Problem> {
    if outcome.is_one_of(&["right", "correct"]) {
        Ok(true)
    } else if outcome.is_one_of(&["wrong", "incorrect"]) {
        Ok(false)
    } else {
        Err(no_outcome(EventKind::Accusation))
    }
}

/// Reads the notes in brackets into `event`, and tells whether one was [`NOBODY_ELSE_ASKED`].
fn parse_notes(mut notes: Span<'_>, event: &mut EventDocument) -> Result<bool, Problem> {
    let mut nobody_else_asked = false;
    while !notes.is_empty() {
        let unknown = || {
            unreadable(format!(
                "Cannot read \"{}\". An event may end with (skipped: Ben), (seen by: Ana), \
                 ({NOBODY_ELSE_ASKED}) or (ignored). A name with brackets goes in quotes.",
                quote(&notes.text())
            ))
        };
        let inside = notes.tokens().strip_prefix(&[Token::Open]).map(Span::new);
        let (note, rest) = inside.and_then(|inside| inside.split_once(&Token::Close)).ok_or_else(unknown)?;
        if note.is_one_of(&["ignored"]) {
            event.ignored = true;
        } else if note.is_one_of(&[NOBODY_ELSE_ASKED]) && event.kind == EventKind::Suggestion {
            nobody_else_asked = true;
        } else if let Some(players) = note.after("skipped") {
            event.skipped.extend(players.skip_colon().names::<Vec<_>>("a player")?);
        } else if let Some(players) = note.after("seen by") {
            let players: Vec<Label> = players.skip_colon().names("a player")?;
            event.seen_by.get_or_insert_default().extend(players.into_iter().filter(|name| !is_nobody(name)));
        } else {
            return Err(unknown());
        }
        notes = rest;
    }
    Ok(nobody_else_asked)
}

fn no_outcome(kind: EventKind) -> Problem {
    unreadable(if kind == EventKind::Suggestion {
        "A suggestion ends with a colon and its answer, such as \": Cy shows\", \": Cy shows Rope\", \
         \": nobody shows\" or \": Ben passes, Cy shows\"."
    } else {
        "An accusation ends with \": wrong\" or \": right\"."
    })
}

fn no_verb(line: Span<'_>) -> Problem {
    let detail = format!(
        "Cannot read \"{}\". An event is a player and suggests, accuses, has, lacks, has one of or leaves \
         with; a comment begins with #.",
        quote(&line.text())
    );
    let meant = line.tokens().iter().skip(1).take(8).find_map(|token| match token {
        Token::Word(word) if resembles_verb(word) => Some(nearest(word, VERBS.iter().map(|verb| verb.0))),
        _ => None,
    });
    unreadable(detail).suggesting(meant.unwrap_or_default())
}

pub(super) fn resembles_verb(word: &str) -> bool {
    VERBS.iter().any(|(verb, _)| resembles(word, verb))
}

/// Whether `typed` is `keyword`, give or take a slip of the fingers.
pub(super) fn resembles(typed: &str, keyword: &str) -> bool {
    // Short keywords, and December, are a slip away from ordinary words.
    let slips = if typed.eq_ignore_ascii_case("dec") { 0 } else { (keyword.len() / 4).min(2) };
    typed.len() <= 2 * keyword.len() + 2
        && strsim::damerau_levenshtein(&typed.to_lowercase(), &keyword.to_lowercase()) <= slips
}
