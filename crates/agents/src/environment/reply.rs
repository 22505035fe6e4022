//! Reading the move in a reply.

use whodunit_api::board::PlaceDocument;
use whodunit_board::Board;
use whodunit_core::{Card, CardSet, Claim, Event, Player, Setup};
use whodunit_format::json::quote;
use whodunit_format::text::{name, parse_claim, parse_event};
use whodunit_format::{Code, Problem};
use whodunit_messages::{Message, message};
use whodunit_play::Move;

/// The move on the last line of `reply`. A language model may reason before it, and format it as Markdown.
pub(super) fn read_move(reply: &str, setup: &Setup, board: Option<&Board>) -> Result<Move, Problem> {
    let is_markup = |c: char| c.is_whitespace() || matches!(c, '*' | '`' | '>' | '-');
    let line = reply.lines().map(|line| line.trim_matches(is_markup)).rfind(|line| !line.is_empty());
    let line = line.unwrap_or_default().trim_end_matches(|c| is_markup(c) || c == '.');
    let (mut verb, mut rest) = first_word(line);
    // As in "Move: pass" and "I pass".
    while verb == "i" || matches!(verb.as_str(), "move:" | "action:" | "answer:") {
        (verb, rest) = first_word(rest.trim_start_matches(is_markup));
    }
    let not_a_move =
        || Problem::new(Code::Unreadable, message!("environment-not-a-move", line = quote(line).to_string()));
    // The notes that follow the moves on offer may have been copied with them.
    let is_bare = rest.is_empty() || rest.starts_with('(');
    match (verb.trim_end_matches(':'), board) {
        ("suggest", _) => read_cards(rest, setup).map(Move::Suggest),
        ("accuse", _) => read_cards(rest, setup).map(Move::Accuse),
        ("show", _) => read_card(rest, setup).map(Move::Show),
        ("pass", _) if is_bare => Ok(Move::Pass),
        ("roll", _) if is_bare => Ok(Move::Roll),
        ("passage", _) if is_bare => Ok(Move::Passage),
        ("move", Some(board)) => {
            let place = rest.strip_prefix("to ").unwrap_or(rest);
            // A square may come in round brackets, or with its note. A room's name may have brackets of its own.
            let square = place.split_once(" (").map_or(place, |(square, _note)| square);
            let place = match PlaceDocument::from(square.trim_matches(['(', ')'])) {
                square @ PlaceDocument::Square(_) => square,
                PlaceDocument::Room(_) => PlaceDocument::from(place),
            };
            place.to_place(board).map(Move::Walk)
        }
        _ => Err(not_a_move()),
    }
}

/// The grammar of logs knows every way to name a suggestion's cards, so they are read as part of a turn.
fn read_cards(text: &str, setup: &Setup) -> Result<CardSet, Problem> {
    let turn = format!("{} accuses {text}: wrong", name(setup.name_of(Player::new(0))));
    match parse_event(&turn, setup).map(|entry| entry.event) {
        Ok(Event::Accusation { cards, .. }) => Ok(cards),
        other => Err(misnamed(other.err(), message!("environment-name-cards"))),
    }
}

fn read_card(text: &str, setup: &Setup) -> Result<Card, Problem> {
    match parse_claim(&format!("the envelope has {text}"), setup) {
        Ok(Claim::Has(_, card)) => Ok(card),
        other => Err(misnamed(other.err(), message!("environment-name-card"))),
    }
}

/// Only an unknown name is passed on: other problems speak of a sentence that the agent did not write.
fn misnamed(problem: Option<Problem>, otherwise: Message) -> Problem {
    problem
        .filter(|it| it.is(Code::UnknownName))
        .unwrap_or_else(|| Problem::new(Code::IllegalMove, otherwise))
}

/// The first word in lower case and without emphasis, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.replace(['*', '`'], "").to_lowercase(), rest.trim_start())
}
