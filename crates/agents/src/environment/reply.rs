//! Reading the move in a reply.

use whodunit_api::board::PlaceDocument;
use whodunit_board::Board;
use whodunit_core::{Card, CardSet, Claim, Event, Player, Setup};
use whodunit_format::json::quote;
use whodunit_format::text::{name, read_claim, read_event};
use whodunit_format::{Code, Problem};
use whodunit_play::Move;

/// The move on the last line of `reply`. A language model may reason before it, and dress it in Markdown.
pub(super) fn read_move(reply: &str, setup: &Setup, board: Option<&Board>) -> Result<Move, Problem> {
    let is_dress = |c: char| c.is_whitespace() || matches!(c, '*' | '`' | '>' | '-');
    let line = reply.lines().map(|line| line.trim_matches(is_dress)).rfind(|line| !line.is_empty());
    let line = line.unwrap_or_default().trim_end_matches(|c| is_dress(c) || c == '.');
    let (mut verb, mut rest) = first_word(line);
    // As in "Move: pass" and "I pass".
    while verb == "i" || matches!(verb.as_str(), "move:" | "action:" | "answer:") {
        (verb, rest) = first_word(rest.trim_start_matches(is_dress));
    }
    let not_a_move = || {
        let detail = format!("\"{}\" is not a move. End with a line such as \"pass\".", quote(line));
        Problem::new(Code::Unreadable, detail)
    };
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
    match read_event(&turn, setup).map(|entry| entry.event) {
        Ok(Event::Accusation { cards, .. }) => Ok(cards),
        other => Err(misnamed(other.err(), "Name one card of each category, and nothing else.")),
    }
}

fn read_card(text: &str, setup: &Setup) -> Result<Card, Problem> {
    match read_claim(&format!("the envelope has {text}"), setup) {
        Ok(Claim::Has(_, card)) => Ok(card),
        other => Err(misnamed(other.err(), "Show one card, and name nothing else.")),
    }
}

/// Only an unknown name is passed on: other problems speak of a sentence that the agent did not write.
fn misnamed(problem: Option<Problem>, detail: &str) -> Problem {
    problem.filter(|it| it.is(Code::UnknownName)).unwrap_or_else(|| Problem::new(Code::IllegalMove, detail))
}

/// The first word in lower case and without emphasis, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.replace(['*', '`'], "").to_lowercase(), rest.trim_start())
}
