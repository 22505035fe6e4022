//! Reading the answers that name cards: a move, and a solution.

use whodunit_api::board::PlaceDocument;
use whodunit_api::table::MoveDocument;
use whodunit_board::Board;
use whodunit_core::{Card, CardSet, Claim, Event, Holder, Player, Setup};
use whodunit_format::json::quote;
use whodunit_format::text::{name, parse_claim, parse_event};
use whodunit_format::{Code, Problem, parse_json};
use whodunit_messages::{Message, message};
use whodunit_play::Move;

use super::{Reply, SENTENCE_ENDS, casts_doubt, without_markup};

impl Reply {
    /// The move with which the reply ends.
    pub(crate) fn to_move(&self, setup: &Setup, board: Option<&Board>) -> Result<Move, Problem> {
        self.final_answer(|line| read_move(line, setup, board))
    }

    /// The cards that the reply gives as those of the envelope.
    pub(crate) fn solution(&self, setup: &Setup) -> Option<CardSet> {
        self.final_answer(|line| read_solution(line, setup)).ok()
    }

    /// What `read` makes of the last line, or else of the one after the last label, unless that is denied.
    fn final_answer<T>(&self, read: impl Fn(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        let last = self.0.lines().rfind(|line| line.contains(char::is_alphanumeric));
        let unless_denied = |answer| match last {
            Some(line) if self.denies(line) => Err(Problem::new(Code::Unreadable, message!("reply-denied"))),
            _ => Ok(answer),
        };
        read(without_markup(last.unwrap_or_default())).and_then(unless_denied).or_else(|problem| {
            let after_label = |line: &str| {
                let line = without_markup(line);
                let after_verb = line.strip_prefix("is").filter(|rest| rest.starts_with([' ', ':']));
                read(without_markup(after_verb.unwrap_or(line))).ok()
            };
            let Some((answer, rest)) = self.labelled(after_label) else { return Err(problem) };
            let mut lines = rest.lines().skip_while(|line| !line.contains(char::is_alphanumeric));
            let is_denied = lines.next().is_some_and(|line| self.denies(line));
            if is_denied || lines.flat_map(|line| line.split_inclusive(SENTENCE_ENDS)).any(casts_doubt) {
                Err(problem)
            } else {
                Ok(answer)
            }
        })
    }
}

/// The envelope's cards, as a list or as a claim.
pub(crate) fn read_solution(line: &str, setup: &Setup) -> Result<CardSet, Problem> {
    let (label, rest) = first_word(line);
    let list = if label == "solution:" { without_markup(rest) } else { line };
    match parse_claim(&format!("solution is {list}"), setup)
        .or_else(|it| parse_claim(line, setup).or(Err(it)))?
    {
        Claim::Solution(cards) if cards.len() == setup.deck().hidden() => Ok(cards),
        Claim::Has(Holder::Envelope, card) if setup.deck().hidden() == 1 => Ok(card.into()),
        _ => Err(Problem::new(Code::InvalidValue, message!("grade-partial-solution"))),
    }
}

fn read_move(line: &str, setup: &Setup, board: Option<&Board>) -> Result<Move, Problem> {
    if line.starts_with('{') {
        return parse_json::<MoveDocument>(line)?.to_move(setup.deck(), board);
    }
    let (mut verb, mut rest) = first_word(line);
    // As in "Move: pass" and "I pass".
    while verb == "i" || matches!(verb.as_str(), "move:" | "action:" | "answer:") {
        (verb, rest) = first_word(without_markup(rest));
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

#[cfg(test)]
mod tests {
    use whodunit_format::GameInput;

    use super::*;

    #[test]
    fn a_move_or_a_solution_that_its_lead_denies_is_none() {
        let game = GameInput::from("Players: Ana, Ben, Cy").to_game().unwrap();
        let read = |lead: &str| {
            let reply = |answer| Reply::new(&format!("{lead}{answer}"));
            [
                reply("pass").to_move(game.setup(), None).is_ok(),
                reply("Plum, Rope, Hall").solution(game.setup()).is_some(),
            ]
        };
        for lead in ["", "Final answer: ", "I do not know more.\n", "Cy does not\nAnswer: ", "My choice:\n- "]
        {
            assert_eq!(read(lead), [true; 2], "{lead}");
        }
        for lead in [
            "Wrong answer: ",
            "Wrong answer:\n",
            "Bad idea:\n",
            "Certainly not\n",
            "Answer: !",
            "Answer: !\n",
        ] {
            assert_eq!(read(lead), [false; 2], "{lead}");
        }
    }
}
